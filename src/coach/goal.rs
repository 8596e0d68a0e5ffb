use std::str::FromStr;

use super::table::{self, DataError};
use crate::rules::Point;

/// What the learner must bring about. Any move that does is accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Make any move.
    Move,
    /// End the move on this point.
    Reach(Point),
    /// Take at least this many stones with one move.
    Take(u32),
    /// Make a king.
    Crown,
    /// Make a move that loses nothing.
    Safe,
    /// End at least this many stones better off, and stay so.
    Gain(u32),
    /// Take a stone, and lose no more than are taken.
    Trade,
    /// Leave the opponent stones but no move.
    Block,
    /// Win the game.
    Win,
}

impl FromStr for Goal {
    type Err = DataError;

    fn from_str(text: &str) -> Result<Goal, DataError> {
        Ok(match text.split_once(' ').unwrap_or((text, "")) {
            ("move", "") => Goal::Move,
            ("reach", point) => Goal::Reach(table::parse("goal", point)?),
            ("take", stones) => Goal::Take(table::parse("goal", stones)?),
            ("crown", "") => Goal::Crown,
            ("safe", "") => Goal::Safe,
            ("gain", stones) => Goal::Gain(table::parse("goal", stones)?),
            ("trade", "") => Goal::Trade,
            ("block", "") => Goal::Block,
            ("win", "") => Goal::Win,
            _ => return Err(DataError::new("goal", format!("\"{text}\" is not a goal"))),
        })
    }
}
