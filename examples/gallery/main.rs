//! Renders the app's screens with no display: contact sheets to look through, and the published pictures.

#[path = "../../tests/support/phone.rs"]
mod phone;
mod published;
#[path = "../../tests/support/scenes.rs"]
mod scenes;
mod sheets;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Every screen in every language, theme and size, unless some are named.
    Sheets(sheets::Options),
    /// The README's pictures and animation, and the store listing's screenshots.
    Published,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match Command::parse() {
        Command::Sheets(options) => sheets::write(&options),
        Command::Published => published::write(),
    }
}
