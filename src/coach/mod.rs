//! Teaching: hints, verdicts on moves, reviews, lessons, puzzles and a player's progress.
//!
//! Reasons are data, and only the view turns them into words.

mod goal;
mod lesson;
mod progress;
mod prompt;
mod puzzle;
mod report;
mod table;
mod theme;

pub use goal::Goal;
pub use lesson::{Lesson, Step, lessons};
pub use progress::{Progress, ThemeScore};
pub use prompt::Prompt;
pub use puzzle::{Puzzle, puzzle_of_the_day, puzzles};
pub use report::{Practice, Report};
pub use table::DataError;
pub use theme::Theme;
