//! The engine as a program that speaks UGI on standard input and output.

mod command;
mod input;
mod options;
mod session;
mod worker;

use std::io;
use std::process::ExitCode;

fn main() -> ExitCode {
    if let Some(argument) = std::env::args_os().nth(1) {
        eprintln!("error: unknown argument {argument:?}; with none, the engine speaks UGI on standard input");
        return ExitCode::FAILURE;
    }
    match session::run(io::stdin().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
