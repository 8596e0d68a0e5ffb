//! Compiles the SVG files in `assets/art`, so that the app needs no parser for them.

#[cfg(feature = "app")]
mod art;
#[cfg(feature = "app")]
#[path = "../src/view/picture/format.rs"]
mod format;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "app")]
    art::compile_all()?;
    Ok(())
}
