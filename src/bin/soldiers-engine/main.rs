//! The engine as a program that speaks UGI on standard input and output, or replays a game record.

mod command;
mod input;
mod options;
mod replay;
mod session;
mod worker;

use std::io;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let result = match &arguments[..] {
        [] => session::run(io::stdin().lock()).map_err(|error| error.to_string()),
        [command, file] if command == "replay" => replay::run(file.as_ref()),
        [command, ..] if command == "replay" => Err("replay takes one file: replay FILE".to_owned()),
        [unknown, ..] => Err(format!(
            "unknown argument {unknown:?}; give \"replay FILE\", or none to speak UGI on standard input"
        )),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
