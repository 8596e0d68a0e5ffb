use std::error::Error;
use std::path::Path;
use std::{env, fs};

use slint_build::CompilerConfiguration;

/// How the generated code loads the logo in Slint's About widget, which is the only image file that it has.
const DECODE: &str = "sp :: load_image_from_embedded_data (";
const DRAW: &str = "crate :: logo (_self . globals () . window_adapter_impl () . window () , ";

fn main() -> Result<(), Box<dyn Error>> {
    slint_build::compile_with_config("app.slint", CompilerConfiguration::new().with_style("fluent".into()))?;
    // Slint would link five decoders and a renderer of SVG for that one picture, so the app draws it instead.
    let path = Path::new(&env::var("OUT_DIR")?).join("app.rs");
    let code = fs::read_to_string(&path)?;
    if code.matches(DECODE).count() != 2 {
        return Err("the screens must load Slint's logo, in light and dark, and no other image file".into());
    }
    Ok(fs::write(path, code.replace(DECODE, DRAW))?)
}
