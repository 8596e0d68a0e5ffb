//! `soldiers-lab coach`: makes the coach's data, and measures its advice.

mod benefit;
mod chances;
mod check;
mod daily;
mod games;
pub mod judge;
mod lessons;
mod mine;
mod mistakes;
mod rate;
mod remarks;
mod scatter;
mod solved;
mod tally;
mod tasks;
mod words;

use std::io::Write;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use atomic_write_file::AtomicWriteFile;

use crate::Fallible;

/// The stop flag for every search here. It is never set.
pub static RUNNING: AtomicBool = AtomicBool::new(false);

/// Mines the puzzles, fits the curve of winning chances, or checks the coach's advice
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: CoachCommand,
}

#[derive(clap::Subcommand)]
enum CoachCommand {
    Puzzles(mine::Args),
    Daily(daily::Args),
    Lessons(lessons::Args),
    ModelGames(lessons::model_games::Args),
    Chances(chances::Args),
    Check(check::Args),
    Words(words::Args),
    Solved(solved::Args),
    Tasks(tasks::Args),
    Remarks(remarks::Args),
    Benefit(benefit::Args),
    Mistakes(mistakes::Args),
}

pub fn run(args: Args) -> Fallible {
    match args.task {
        CoachCommand::Puzzles(args) => mine::run(args),
        CoachCommand::Daily(args) => daily::run(args),
        CoachCommand::Lessons(args) => lessons::run(args),
        CoachCommand::ModelGames(args) => lessons::model_games::run(args),
        CoachCommand::Chances(args) => chances::run(args),
        CoachCommand::Check(args) => check::run(args),
        CoachCommand::Words(args) => words::run(args),
        CoachCommand::Solved(args) => solved::run(args),
        CoachCommand::Tasks(args) => tasks::run(args),
        CoachCommand::Mistakes(args) => mistakes::run(args),
        CoachCommand::Remarks(args) => remarks::run(args),
        CoachCommand::Benefit(args) => benefit::run(args),
    }
}

/// Opens the file first, so that a bad path is found before the work and a failure leaves the old file.
pub fn write_tsv(path: &Path, header: &str, rows: impl FnOnce() -> Fallible<Vec<String>>) -> Fallible {
    let named = |error| format!("cannot write {}: {error}", path.display());
    let mut file = AtomicWriteFile::open(path).map_err(named)?;
    let rows = rows()?.join("\n");
    Ok(writeln!(file, "{header}\n{rows}").and_then(|()| file.commit()).map_err(named)?)
}
