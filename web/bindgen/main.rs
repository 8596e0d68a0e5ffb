//! Usage: bindgen LIBRARY.wasm FOLDER
//!
//! Writes the module as the browser loads it, with its JavaScript glue and types. wasm-bindgen's own
//! command does the same, but brings a web server and a test runner that take minutes to compile.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [library, folder] = &arguments[..] else { bail!("usage: bindgen LIBRARY.wasm FOLDER") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(library).out_name("app").web(true)?.typescript(true);
    bindgen.remove_name_section(std::env::var_os("KEEP_NAMES").is_none()).generate(folder)
}
