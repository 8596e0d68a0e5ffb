//! `soldiers-lab openings`: makes the opening book, proves its traps, and measures how the animals use it.

mod check;
mod draft;
mod traps;
mod variety;

use std::fs;
use std::path::PathBuf;

use sixteen_soldiers::ai::book::{Book, Trap};
use sixteen_soldiers::rules::{CaptureRule, Move, Rules};

use crate::Fallible;
use crate::coach::write_tsv;
use draft::Draft;

/// Makes the opening book of sholo-guti and its traps, proves them, or measures the animals' openings
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: OpeningsCommand,
}

#[derive(clap::Subcommand)]
enum OpeningsCommand {
    /// Searches the first positions, and writes a book with no traps
    Search {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        effort: Effort,
        /// Positions with a choice, for each capture rule
        #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u16).range(1..))]
        positions: u16,
    },
    /// Finds traps, and adds the positions on the way to them to the book
    Traps {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        effort: Effort,
        #[command(flatten)]
        hunt: traps::Hunt,
    },
    /// Proves each trap by counting stones against every defence
    Check(Files),
    Variety(variety::Args),
}

#[derive(clap::Args)]
struct Effort {
    /// The search of each move that may be sound
    #[arg(long, default_value_t = 1_500_000)]
    nodes: u64,
}

#[derive(clap::Args)]
struct Files {
    #[arg(long, default_value = "assets/openings.tsv")]
    book: PathBuf,
    #[arg(long, default_value = "assets/traps.tsv")]
    traps: PathBuf,
}

impl Files {
    /// A book for each capture rule.
    fn read(&self) -> Fallible<Vec<Book>> {
        let [book, traps] = [&self.book, &self.traps].map(|path| {
            fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
        });
        let (book, traps) = (book?, traps?);
        Book::CAPTURES.into_iter().map(|capture| Ok(Book::read(capture, &book, &traps)?)).collect()
    }

    fn write(&self, mut make: impl FnMut(usize, CaptureRule) -> (Draft, Vec<Trap>)) -> Fallible {
        write_tsv(&self.traps, Trap::TSV_HEADER, || {
            let made =
                Vec::from_iter(Book::CAPTURES.into_iter().enumerate().map(|(at, capture)| make(at, capture)));
            write_tsv(&self.book, Book::TSV_HEADER, || {
                Ok(made.iter().flat_map(|(draft, _)| draft.rows()).collect())
            })?;
            Ok(made.iter().flat_map(|(_, traps)| traps).map(traps::row).collect())
        })
    }
}

pub fn run(args: Args) -> Fallible {
    match args.task {
        OpeningsCommand::Search { files, effort, positions } => files.write(|_, capture| {
            let mut draft = Draft::new(Rules::default().with_capture(capture), effort.nodes);
            draft.grow(positions.into());
            (draft, Vec::new())
        }),
        OpeningsCommand::Traps { files, effort, hunt } => {
            let books = files.read()?;
            files.write(|at, _| {
                let mut draft = Draft::of(&books[at], effort.nodes);
                let found = hunt.run(&mut draft);
                (draft, found)
            })
        }
        OpeningsCommand::Check(files) => files.read()?.iter().try_for_each(check::report),
        OpeningsCommand::Variety(args) => variety::run(&args),
    }
}

/// Moves as one cell of a row.
fn cell(moves: &[Move]) -> String {
    if moves.is_empty() {
        "-".to_owned()
    } else {
        Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
    }
}
