use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Exchange, LOSS_HORIZON, Line, endangered};
use crate::as_text;
use crate::rules::{EndReason, Point, Position};
use crate::tsv::{self, DataError};

/// What the learner must bring about. Any move that does is accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Make any move.
    Move,
    /// End the move on this point.
    Reach(#[serde(with = "as_text::One")] Point),
    /// Take at least this many stones with one move.
    Take(u32),
    /// Make a king.
    Crown,
    /// Make a move after which no stone can be taken, and none is lost soon.
    Safe,
    /// End at least this many stones better off, and stay so.
    Gain(u32),
    /// Take a stone, and lose no more than are taken.
    Trade,
    /// Leave the opponent stones but no move.
    Block,
    /// Win the game.
    Win,
    /// Make this many moves, against the engine's best replies, of which none lets its lead grow.
    HoldOut(u32),
}

/// Why a move does not meet the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    /// The rules refuse it, or the exercise is over.
    Illegal,
    WrongPoint,
    /// A capture was asked for, and it takes nothing.
    NoLeap,
    /// Another move takes more.
    TooFew,
    Huffed,
    LosesStones(Exchange),
    /// As much is taken back at once.
    TakenBack,
    /// A stone that was to be kept safe can be taken, if only in an even exchange.
    Taken,
    /// It does not force the goal in the moves that are left, and nothing more could be proved.
    FallsShort,
    /// It meets the goal, but not in the way that the prompt names.
    NotAsked,
    /// The ending is solved, and is no longer won.
    GetsAway,
    /// It wins the stones or the game by force, but not in the moves that are left.
    TooSlow,
}

/// A goal, with what is needed to judge a move part of the way through an exercise.
pub(super) struct GoalInProgress {
    pub goal: Goal,
    /// Where the exercise began, from which gains are counted.
    pub origin: Position,
    pub moves_left: usize,
}

impl Goal {
    /// How many more moves than the solution's the learner may use.
    pub(super) fn spare_moves(self) -> usize {
        match self {
            Goal::Win => 3,
            Goal::Gain(_) | Goal::Trade => 1,
            // Its solution has only the first move.
            Goal::HoldOut(moves) => moves.saturating_sub(1) as usize,
            Goal::Move | Goal::Reach(_) | Goal::Take(_) | Goal::Crown | Goal::Safe | Goal::Block => 0,
        }
    }

    /// How many moves of a line from the start of an exercise meet the goal, if any do.
    pub fn plies_to_meet(self, line: &Line) -> Option<usize> {
        GoalInProgress { goal: self, origin: *line.start(), moves_left: usize::MAX }.plies_to_meet(line)
    }
}

impl GoalInProgress {
    pub fn plies_to_meet(&self, line: &Line) -> Option<usize> {
        self.plies_however_many(line).filter(|&plies| line.own_moves(plies) <= self.moves_left)
    }

    pub fn plies_however_many(&self, line: &Line) -> Option<usize> {
        let (side, first) = (line.mover(), line.first());
        let at_once = |met: bool| met.then_some(1);
        let keeps = |rest: usize, stones: u32| {
            !line.is_won_by(!side) && self.gained_before(line) + line.kept(side, rest) >= stones as i32
        };
        let has_taken =
            |rest: usize| line.positions[rest].pieces(!side).len() < self.origin.pieces(!side).len();
        let to_win = line.wins().then_some(line.moves.len());
        match self.goal {
            Goal::Move => Some(1),
            Goal::Reach(point) => at_once(first.destination() == point),
            Goal::Take(stones) => at_once(first.captures() >= stones as usize),
            Goal::Crown => at_once(line.positions[1].kings().len() > line.start().kings().len()),
            Goal::Safe => at_once(
                endangered(&line.positions[1], side).is_empty()
                    && line.loss(1, LOSS_HORIZON).is_none()
                    && !line.is_won_by(!side),
            ),
            Goal::Gain(stones) => line.rests().find(|&rest| keeps(rest, stones)).or(to_win),
            Goal::Trade => line.rests().find(|&rest| has_taken(rest) && keeps(rest, 0)),
            Goal::Block => {
                to_win.filter(|_| line.outcome.is_some_and(|end| end.reason == EndReason::Blocked))
            }
            Goal::Win => to_win,
            Goal::HoldOut(_) => at_once(line.loss(1, LOSS_HORIZON).is_none() && !line.is_won_by(!side)),
        }
    }

    /// What the learner has gained between the start of the exercise and the start of the line.
    pub fn gained_before(&self, line: &Line) -> i32 {
        line.start().lead(line.mover()) - self.origin.lead(line.mover())
    }
}

impl FromStr for Goal {
    type Err = DataError;

    fn from_str(text: &str) -> Result<Goal, DataError> {
        Ok(match text.split_once(' ').unwrap_or((text, "")) {
            ("move", "") => Goal::Move,
            ("reach", point) => Goal::Reach(tsv::parse("goal", point)?),
            ("take", stones) => Goal::Take(tsv::parse("goal", stones)?),
            ("crown", "") => Goal::Crown,
            ("safe", "") => Goal::Safe,
            ("gain", stones) => Goal::Gain(tsv::parse("goal", stones)?),
            ("trade", "") => Goal::Trade,
            ("block", "") => Goal::Block,
            ("win", "") => Goal::Win,
            ("hold-out", moves) => Goal::HoldOut(tsv::parse("goal", moves)?),
            _ => return Err(DataError::new("goal", format!("\"{text}\" is not a goal"))),
        })
    }
}
