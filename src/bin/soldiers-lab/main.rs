//! The workshop: matches, training, and everything that generates the app's data.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use atomic_write_file::AtomicWriteFile;
use clap::Parser;

/// What a subcommand returns. Its error is printed, and the program exits with 1.
type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Lists the subcommands. Each module has a `clap::Args` struct `Args`, and `fn run(Args) -> Fallible`.
macro_rules! subcommands {
    ($($name:ident => $module:ident,)+) => {
        #[derive(Parser)]
        #[command(name = "soldiers-lab", version, about = "Matches, training and generated data")]
        enum Command {
            $($name($module::Args),)+
        }

        fn run(command: Command) -> Fallible {
            match command {
                $(Command::$name(args) => $module::run(args),)+
            }
        }
    };
}

mod bench;
mod coach;
mod ideas;
mod journey;
mod ladder;
mod markdown;
mod matches;
mod openings;
mod solve;
mod statistics;
mod tables;
mod threads;
mod train;

subcommands! {
    Bench => bench,
    Coach => coach,
    Ideas => ideas,
    Journey => journey,
    Ladder => ladder,
    Match => matches,
    Openings => openings,
    Solve => solve,
    Tables => tables,
    Threads => threads,
    Train => train,
}

/// Replaces a file all at once, so that a failure leaves the old one.
fn write_whole(path: &Path, bytes: &[u8]) -> Fallible {
    let written =
        AtomicWriteFile::open(path).and_then(|mut file| file.write_all(bytes).and_then(|()| file.commit()));
    Ok(written.map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
