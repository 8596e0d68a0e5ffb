//! Teaching: hints, verdicts on moves, reviews, lessons, puzzles and a player's progress.
//!
//! Reasons are data, each with an English sentence that the view translates. Whatever searches takes an
//! engine and a stop flag, works within a node budget, and belongs on a worker thread.

mod analyst;
mod chances;
mod combinations;
mod compose;
mod count;
mod daily;
mod danger;
mod exercise;
mod goal;
mod graph;
mod hint;
mod holding;
mod idea;
mod lesson;
mod line;
mod marking;
mod missed;
mod mistakes;
mod notes;
mod perfect;
mod progress;
mod prompt;
mod puzzle;
mod refutation;
mod review;
mod screen;
mod sentence;
mod skill;
mod theme;
mod verdict;
mod words;

pub use analyst::{Analyst, CLEAR_MARGIN, WON};
pub use chances::{Curve, Odds, Terms, winning_chances};
pub use combinations::has_long_combination;
pub use count::{Counter, Exchange, GAME, SIGHT};
pub use daily::{Band, Calendar, DAILY_TSV_HEADER, DayMark, puzzle_of_the_day};
pub use danger::endangered;
pub use exercise::{Attempt, Exercise};
pub use goal::{Goal, Mistake};
pub use graph::GRAPH_NODES;
pub use hint::{HINT_NODES, Hint, hint};
pub use idea::{Claim, Explanation, Idea};
pub use lesson::{Lesson, LessonStep, StepKind, lessons, lessons_under, read_lessons};
pub use line::{HORIZON, Line, Swing};
pub use missed::SourceGame;
pub use mistakes::mistakes_in;
pub use notes::{BestMove, Chances, GameNotes, IdeaCounts, chances_in, note_game};
pub use perfect::{
    Prospect, perfect_result, plies_without_a_slip, result_of_move, results_of_moves, with_worse_moves,
};
pub use progress::{Difficulty, DrillScore, LearningRecord, ThemeScore};
pub use prompt::Prompt;
pub use puzzle::{Puzzle, puzzles, puzzles_under, read_some_puzzles};
pub use review::{Moment, Reason, Review, Setback, TURNING_DROP, review};
pub use screen::puzzle_in;
pub use sentence::Sentence;
pub use skill::{Reading, Skill, SkillUse, Turn, skills_in};
pub use theme::PuzzleTheme;
pub use verdict::{Find, LOSS_HORIZON, Praise, VERDICT_NODES, Verdict, Warning, judge};
