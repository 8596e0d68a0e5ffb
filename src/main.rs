//! The desktop app.

use std::process::ExitCode;

use clap::Parser;
use sixteen_soldiers::platform::desktop::{self, Options};

fn main() -> ExitCode {
    // SAFETY: no other thread has been started.
    match unsafe { desktop::run(Options::parse()) } {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
