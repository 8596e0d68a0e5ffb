//! Compiles the SVG files in `assets/art` and the catalogues in `lang`, so that the app needs no parser for them.

#[cfg(feature = "app")]
mod art;
#[cfg(feature = "app")]
#[path = "../src/view/picture/format.rs"]
mod format;
mod game_names;
#[cfg(feature = "app")]
mod translations;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build");
    game_names::list_all()?;
    #[cfg(feature = "app")]
    art::compile_all()?;
    #[cfg(feature = "app")]
    translations::compile_all()?;
    Ok(())
}
