//! Warnings and praise for a move that is about to be played.

use std::slice;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{Analyst, CLEAR_MARGIN, Idea, Line, WON};
use crate::ai::Engine;
use crate::as_text;
use crate::rules::{Game, Move};

/// The budget of each search that a verdict rests on.
pub const VERDICT_NODES: u64 = 30_000;
/// The budget of a quick first search. Most moves deserve no remark, and this spares them the larger
/// searches.
const GLANCE_NODES: u64 = 5_000;
/// A loss is pointed out only if it is complete within this many plies, the player's own move included.
pub const LOSS_HORIZON: usize = 6;
/// A little more than a clear margin, so that a larger search still finds it clear.
const WARNING_MARGIN: i32 = CLEAR_MARGIN + 20;
/// Where another move forces a win, a move that scores this much nearly always wins too, so it gets no
/// warning.
const STILL_WINNING: i32 = 400;
/// If the best other move scores this or less, the game is lost anyway, and only a move that ends it at once
/// gets a warning.
const LOST_ANYWAY: i32 = -700;
/// A warning is searched again from this far along its line, to see what the player could win back.
const FURTHER_LOOKS: [usize; 2] = [2, 5];
const FURTHER_LINE_PLIES: usize = 14;

/// What the coach has to say about a move. Most moves get neither a warning nor praise, and none gets both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub warning: Option<Warning>,
    pub praise: Option<Find>,
}

/// The move loses stones for nothing, and another move does not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    /// What follows the move, from the opponent's reply until the stones are gone.
    #[serde(with = "as_text::List")]
    pub line: Vec<Move>,
    /// How many stones the player loses, less any that they take in return.
    pub stones_lost: u32,
}

/// A move with a point, clearly better than every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Find {
    /// The only way to save an attacked stone.
    Rescue,
    /// A chain over this many stones.
    Chain(u32),
    Block,
    Trap,
    DoubleThreat,
    Sacrifice,
    Combination,
}

/// Judges a move in the game as it stands before it. An illegal move or a stopped search gets no remark.
pub fn judge(game: &Game, played: &Move, engine: &mut Engine, stop: &AtomicBool) -> Verdict {
    let mut analyst = Analyst::new(engine, stop, VERDICT_NODES);
    let glance = analyst.with_nodes(GLANCE_NODES).after(game, played);
    let remarkable = |line: &Line| Warning::of(line).is_some() || Find::of(line).is_some();
    glance.filter(remarkable).and_then(|glance| weigh(game, &glance, &mut analyst)).unwrap_or_default()
}

fn weigh(game: &Game, glance: &Line, analyst: &mut Analyst) -> Option<Verdict> {
    let other = analyst.best_except(game, slice::from_ref(glance.first()))?;
    let line = analyst.after(game, glance.first())?;
    let praise = Find::of(&line).filter(|_| line.score - other.score >= CLEAR_MARGIN);
    Some(Verdict { warning: confirmed_warning(game, glance, line, &other, analyst), praise })
}

/// A warning, if the quick search, the full one and each further look all find a loss. It reports the
/// smallest of those losses, so that it does not exaggerate.
fn confirmed_warning(
    game: &Game,
    glance: &Line,
    mut line: Line,
    other: &Line,
    analyst: &mut Analyst,
) -> Option<Warning> {
    let mut warnings = vec![Warning::avoided_by(other, &line)?];
    let mut further = analyst.with_nodes(VERDICT_NODES).seeing(FURTHER_LINE_PLIES);
    for plies in FURTHER_LOOKS {
        line = further.following(game, line.moves.get(..plies).unwrap_or(&line.moves))?;
        warnings.push(Warning::avoided_by(other, &line)?);
    }
    warnings.push(Warning::of(glance)?);
    warnings.into_iter().min_by_key(|warning| warning.stones_lost)
}

impl Warning {
    /// The warning for `line`, if `other` is clearly better and does not lose as many stones. A sacrifice
    /// that scores about as well as `other` gets none. Nor does a move in a game that stays won, or in one
    /// that is lost anyway, unless it loses at once.
    fn avoided_by(other: &Line, line: &Line) -> Option<Warning> {
        let stays_won = other.score >= WON && line.score >= STILL_WINNING;
        let is_lost = other.score <= LOST_ANYWAY && !(line.outcome.is_some() && line.moves.len() <= 2);
        let is_worse = other.score - line.score >= WARNING_MARGIN && !stays_won && !is_lost;
        Warning::of(line)
            .filter(|warning| is_worse && other.loss(warning.stones_lost, LOSS_HORIZON).is_none())
    }

    fn of(line: &Line) -> Option<Warning> {
        // After a huff the player moves again, so there is no reply to show yet.
        let loss = line.loss(1, LOSS_HORIZON).filter(|_| !matches!(line.first(), Move::Huff(_)))?;
        Some(Warning { line: line.moves[1..loss.plies].to_vec(), stones_lost: loss.stones })
    }
}

impl Find {
    /// The idea that was found.
    pub fn idea(self) -> Idea {
        match self {
            Find::Rescue => Idea::Escape,
            Find::Chain(stones) => Idea::Chain(stones),
            Find::Block => Idea::Block,
            Find::Trap => Idea::Trap,
            Find::DoubleThreat => Idea::DoubleThreat,
            Find::Sacrifice => Idea::Sacrifice,
            Find::Combination => Idea::Combination,
        }
    }

    pub(super) fn of(line: &Line) -> Option<Find> {
        match Idea::of(line) {
            Idea::Escape | Idea::Guard => Some(Find::Rescue),
            Idea::Chain(stones) => Some(Find::Chain(stones)),
            Idea::Block => Some(Find::Block),
            Idea::Trap => Some(Find::Trap),
            Idea::DoubleThreat => Some(Find::DoubleThreat),
            Idea::Sacrifice => Some(Find::Sacrifice),
            Idea::Combination => Some(Find::Combination),
            _ => None,
        }
    }
}
