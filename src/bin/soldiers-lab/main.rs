//! The workshop: matches, training, and everything that generates the app's data.

use std::process::ExitCode;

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
mod ladder;
mod matches;

subcommands! {
    Bench => bench,
    Coach => coach,
    Ladder => ladder,
    Match => matches,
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
