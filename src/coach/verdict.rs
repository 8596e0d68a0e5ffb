//! Warnings and praise for a move that is about to be played.

use std::slice;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::count::Counter;
use super::perfect::is_better;
use super::{Analyst, CLEAR_MARGIN, Exchange, Explanation, HORIZON, Idea, Line, WON};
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
    pub praise: Option<Praise>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Praise {
    pub find: Find,
    /// The move, and then the moves of both sides that show its point.
    #[serde(with = "as_text::List")]
    pub line: Vec<Move>,
}

/// The move loses stones, and another move loses fewer or none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    /// What follows the move, from the opponent's reply until the stones are gone.
    #[serde(with = "as_text::List")]
    pub line: Vec<Move>,
    /// The stones that leave the board in the move and in `line`.
    pub stones: Exchange,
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
    let mut analyst = Analyst::afresh(engine, stop, VERDICT_NODES);
    let glance = analyst.with_nodes(GLANCE_NODES).after(game, played);
    let remarkable = |line: &Line| {
        loses_stones(line) || line.gain(1, HORIZON).is_some() || line.wins() || line.is_rescue()
    };
    glance.filter(remarkable).and_then(|glance| weigh(game, &glance, &mut analyst)).unwrap_or_default()
}

fn weigh(game: &Game, glance: &Line, analyst: &mut Analyst) -> Option<Verdict> {
    let other = analyst.best_except(game, slice::from_ref(glance.first()))?;
    let line = analyst.after(game, glance.first())?;
    let mut verdict = Verdict::default();
    if line.edge_over(&other) >= CLEAR_MARGIN {
        let Explanation { idea, line } = Explanation::of(game, &line);
        verdict.praise = Find::of(idea).map(|find| Praise { find, line: line.moves });
    } else if loses_stones(glance) {
        let looks = further_looks(game, &line, &other, analyst)?;
        let loss = avoidable_loss(game, line.first(), other.first())?;
        // The count sees three moves. If the engine sees stones come back after that, its number would mislead.
        let stones = loss.exchange().net().unsigned_abs();
        looks.iter().all(|look| look.loss(stones, HORIZON).is_some()).then_some(())?;
        verdict.warning = Some(Warning { line: loss.moves[1..].to_vec(), stones: loss.exchange() });
    }
    Some(verdict)
}

/// The line and each further look along it, if they all lose stones and deserve a warning.
fn further_looks(game: &Game, line: &Line, other: &Line, analyst: &mut Analyst) -> Option<Vec<Line>> {
    let if_bad = |line: Line| (loses_stones(&line) && is_worth_a_warning(&line, other)).then_some(line);
    let (mut further, mut looks) =
        (analyst.with_nodes(VERDICT_NODES).seeing(FURTHER_LINE_PLIES), vec![if_bad(line.clone())?]);
    for plies in FURTHER_LOOKS {
        let moves = &looks.last()?.moves;
        let look = further.following(game, moves.get(..plies).unwrap_or(moves))?;
        looks.push(if_bad(look)?);
    }
    Some(looks)
}

/// The line in which `played` is proved to lose stones, if `other` is proved to lose fewer.
pub(super) fn avoidable_loss(game: &Game, played: &Move, other: &Move) -> Option<Line> {
    let loss = Counter::after(game, played)?.loss()?;
    Counter::after(game, other)?.surely_reaches(loss.exchange().net() + 1).then_some(loss)
}

/// After a huff the player moves again, so there is no reply to show yet.
fn loses_stones(line: &Line) -> bool {
    line.loss(1, LOSS_HORIZON).is_some() && !matches!(line.first(), Move::Huff(_))
}

/// A sacrifice that scores about as well as `other` gets no warning. Nor does a move in a game that stays won,
/// or in one that is lost anyway, unless it loses at once. Giving up a known result always does.
fn is_worth_a_warning(line: &Line, other: &Line) -> bool {
    let stays_won = other.score >= WON && line.score >= STILL_WINNING;
    let is_lost = other.score <= LOST_ANYWAY && !(line.outcome.is_some() && line.moves.len() <= 2);
    is_better(other.result, line.result) || other.edge_over(line) >= WARNING_MARGIN && !stays_won && !is_lost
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

    pub(super) fn of(idea: Idea) -> Option<Find> {
        match idea {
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
