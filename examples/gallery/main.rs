//! Renders the app's screens with no display: contact sheets to look through, and the published pictures.

mod boards;
mod lessons;
#[path = "../../tests/support/phone.rs"]
mod phone;
mod published;
#[path = "../../tests/support/scenes.rs"]
mod scenes;
mod sheets;
mod stops;
mod story;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Every screen in every language, theme and size, unless some are named.
    Sheets(sheets::Options),
    /// Lau Kata Kati and Pretwa in every theme and size, on one sheet.
    Boards {
        /// The file to write.
        #[arg(long, default_value = "docs/pictures/boards.png")]
        out: std::path::PathBuf,
        /// The height of each screen, in pixels.
        #[arg(long, default_value_t = 160, value_parser = clap::value_parser!(u16).range(50..=1280))]
        height: u16,
    },
    /// Every step of every lesson.
    Lessons {
        /// The folder to write to.
        #[arg(long, default_value = "target/gallery")]
        out: std::path::PathBuf,
    },
    /// Home and the journey's first stops, with every word painted out.
    Stops {
        /// The folder to write to.
        #[arg(long, default_value = "target/gallery")]
        out: std::path::PathBuf,
        #[arg(long, default_value_t = 15)]
        count: usize,
    },
    /// Each animal's story as a strip of frames, with every word painted out.
    Story {
        /// The folder to write to.
        #[arg(long, default_value = "target/gallery")]
        out: std::path::PathBuf,
        /// Only these animals.
        #[arg(long, value_delimiter = ',')]
        animal: Vec<String>,
    },
    /// The README's pictures and animation, and the store listing's screenshots.
    Published,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match Command::parse() {
        Command::Sheets(options) => sheets::write(&options),
        Command::Boards { out, height } => boards::write(&out, height),
        Command::Lessons { out } => lessons::write(&out),
        Command::Stops { out, count } => stops::write(&out, count),
        Command::Story { out, animal } => story::write(&out, &animal),
        Command::Published => published::write(),
    }
}
