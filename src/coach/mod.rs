//! Teaching: hints, verdicts on moves, reviews, lessons, puzzles and a player's progress.
//!
//! Reasons are data, and only the view turns them into words. Whatever searches takes an engine and a
//! stop flag, works within a node budget, and belongs on a worker thread.

mod analyst;
mod chances;
mod compose;
mod danger;
mod exercise;
mod goal;
mod idea;
mod lesson;
mod line;
mod progress;
mod prompt;
mod puzzle;
mod report;
mod review;
mod table;
mod theme;
mod verdict;

pub use analyst::{Analyst, CLEAR_MARGIN, WON};
pub use chances::{Curve, winning_chances};
pub use danger::endangered;
pub use exercise::{Attempt, Exercise};
pub use goal::{Goal, Mistake};
pub use idea::{Claim, HINT_NODES, Hint, Idea, hint};
pub use lesson::{Lesson, LessonStep, lessons};
pub use line::{HORIZON, Line, Swing, lead};
pub use progress::{LearningRecord, ThemeScore};
pub use prompt::Prompt;
pub use puzzle::{Puzzle, puzzle_of_the_day, puzzles};
pub use report::{Recommendation, Report};
pub use review::{GRAPH_NODES, Moment, Reason, Review, TURNING_DROP, review};
pub use table::DataError;
pub use theme::PuzzleTheme;
pub use verdict::{Find, LOSS_HORIZON, VERDICT_NODES, Verdict, Warning, judge};
