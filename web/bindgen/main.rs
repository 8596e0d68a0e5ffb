//! Usage: bindgen LIBRARY.wasm UNUSED_FILE FOLDER
//!
//! Writes the module as the browser loads it, with its JavaScript glue and types. wasm-bindgen's own
//! command does the same, but brings a web server and a test runner that take minutes to compile.

mod order;
mod shrink;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [library, unused_file, folder] = &arguments[..] else {
        bail!("usage: bindgen LIBRARY.wasm UNUSED_FILE FOLDER")
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(library).out_name("app").web(true)?.typescript(true);
    let keeps_names = std::env::var_os("KEEP_NAMES").is_some();
    bindgen.remove_name_section(!keeps_names).generate(folder)?;
    let module = Path::new(folder).join("app_bg.wasm");
    fs::write(&module, shrink::shrink(&fs::read(&module)?, &fs::read(unused_file)?, keeps_names)?)?;
    Ok(())
}
