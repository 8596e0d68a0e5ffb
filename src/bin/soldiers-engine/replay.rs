//! `replay FILE`: plays a game record through, and prints its last position and its result.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use sixteen_soldiers::rules::Record;

use crate::session::result_word;

/// `-` stands for standard input.
pub fn run(path: &Path) -> Result<(), String> {
    let named = |error: &dyn std::error::Error| format!("{}: {error}", path.display());
    let record = if path == Path::new("-") {
        Record::from_reader(io::stdin().lock())
    } else {
        Record::from_reader(File::open(path).map_err(|error| named(&error))?)
    };
    let record = record.map_err(|error| named(&error))?;
    let game = record.game();
    writeln!(io::stdout(), "{}\n{}", game.position(), result_word(game)).map_err(|error| error.to_string())
}
