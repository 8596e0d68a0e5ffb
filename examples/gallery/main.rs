//! Renders the app's screens with no display: contact sheets to look through, and the published pictures.

mod lessons;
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
    /// Every step of every lesson.
    Lessons {
        /// The folder to write to.
        #[arg(long, default_value = "target/gallery")]
        out: std::path::PathBuf,
    },
    /// The README's pictures and animation, and the store listing's screenshots.
    Published,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match Command::parse() {
        Command::Sheets(options) => sheets::write(&options),
        Command::Lessons { out } => lessons::write(&out),
        Command::Published => published::write(),
    }
}
