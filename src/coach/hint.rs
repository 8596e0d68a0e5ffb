//! Choosing a move that a child can be told the reason for.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::count::Counter;
use super::danger::{attacked, is_out_of_reach, newly_attacked};
use super::perfect::{Prospect, is_better, perfect_result, result_of_move};
use super::{Analyst, CLEAR_MARGIN, Claim, Explanation, Idea, Line, TURNING_DROP, WON, winning_chances};
use crate::ai::{Engine, Score, solved, tables};
use crate::as_text;
use crate::rules::{Game, Move, PointSet, Position};

pub const HINT_NODES: u64 = 60_000;
/// The budget for telling whether one capture wins a stone outright.
const EXCHANGE_NODES: u64 = 500;
/// Captures past this many are not looked into, since a crowded board has thousands.
const MOST_CAPTURES: usize = 40;

/// A hint, which is revealed in three steps: the idea, then the piece to move, and then the whole move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub idea: Idea,
    #[serde(with = "as_text::One")]
    pub play: Move,
    /// What the idea is about, to be ringed with it. Never empty.
    #[serde(with = "as_text::points")]
    pub marks: PointSet,
    /// `play`, and then the moves of both sides that show the idea.
    #[serde(with = "as_text::List")]
    pub line: Vec<Move>,
}

/// A good move and its point. `None` if the game is over or the search is stopped.
pub fn hint(game: &Game, engine: &mut Engine, stop: &AtomicBool) -> Option<Hint> {
    let mut analyst = Analyst::afresh(engine, stop, HINT_NODES);
    let moves = game.position().distinct_moves();
    let at_fault = moves.iter().filter(|(_, after)| !after.at_fault().is_empty());
    let is_won =
        solved::is_solved(game.rules()) && perfect_result(game, game.position().turn()) > Some(Score::DRAW);
    let mut best =
        analyst.best_except(game, &at_fault.map(|(played, _)| played.clone()).collect::<Vec<_>>())?;
    if is_won && !(best.score >= WON && best.wins()) {
        best = analyst.finishing(game)?;
    }
    let mut chosen = Explanation::of(game, &best);
    // A forced win is followed by its shortest way, or the hints could go round in circles.
    if difficulty(chosen.idea) > 0 && best.score < WON && !is_won {
        let others = moves.iter().enumerate().filter(|(place, (played, after))| {
            played == best.first() || !is_plain(game, played, after, *place)
        });
        let others: Vec<Move> = others.map(|(_, (played, _))| played.clone()).collect();
        let plain =
            analyst.best_except(game, &others).filter(|plain| keeps_result(&best, chosen.idea, plain));
        let plain = plain.map(|plain| Explanation::of(game, &plain));
        chosen = plain.filter(|plain| difficulty(plain.idea) < difficulty(chosen.idea)).unwrap_or(chosen);
    }
    let Explanation { idea, line } = chosen;
    let idea = by_the_result(game, idea, line.first()).unwrap_or(idea);
    let hint = Hint { idea, play: line.first().clone(), marks: marks(idea, &line), line: line.moves };
    (!analyst.is_stopped()).then_some(hint)
}

/// Where the result is certain, it says more than an idea that is vague. In a drawn ending any quiet step is.
fn by_the_result(game: &Game, idea: Idea, played: &Move) -> Option<Idea> {
    let is_quiet = matches!(idea, Idea::Threaten | Idea::Approach | Idea::SafeStep);
    let is_vague = matches!(idea, Idea::Unexplained | Idea::BestTry);
    let before = Prospect::of(perfect_result(game, game.position().turn())?);
    match Prospect::of(result_of_move(game, played)?) {
        Prospect::Won if is_vague => Some(Idea::Winning),
        Prospect::Drawn if before == Prospect::Drawn => {
            let is_ending = tables::look_up(game.position()).is_some();
            (idea == Idea::Unexplained || is_quiet && is_ending).then_some(Idea::Draw)
        }
        _ => None,
    }
}

/// How hard an idea is to follow.
fn difficulty(idea: Idea) -> u8 {
    match idea {
        Idea::Sacrifice | Idea::Trap | Idea::Combination => 1,
        Idea::Unexplained => 2,
        _ => 0,
    }
}

/// A move after which nothing can be taken, or a capture that wins a stone in its own exchange.
fn is_plain(game: &Game, played: &Move, after: &Position, place: usize) -> bool {
    let wins_outright =
        || Counter::after(game, played).and_then(|counter| counter.with_nodes(EXCHANGE_NODES).reaches(1, 1));
    let is_capture = played.captures() > 0 && place < MOST_CAPTURES;
    after.at_fault().is_empty() && (is_out_of_reach(after) || is_capture && wins_outright() == Some(true))
}

/// A proved gain gives way only to a move that scores as well. A move with no reason also gives way to one
/// that a review would not pick out.
fn keeps_result(best: &Line, idea: Idea, plain: &Line) -> bool {
    let chances = |line: &Line| winning_chances(line.score, line.start());
    let is_close = idea.claim() == Claim::Nothing && chances(best) - chances(plain) < TURNING_DROP;
    plain.score > -WON
        && !is_better(best.result, plain.result)
        && (best.score - plain.score < CLEAR_MARGIN || is_close)
}

fn marks(idea: Idea, line: &Line) -> PointSet {
    let (before, played) = (line.start(), line.first());
    let about = match idea {
        Idea::Escape | Idea::Unexplained | Idea::Winning | Idea::Draw => played.origin().into(),
        Idea::Guard | Idea::BestTry => attacked(before, line.mover()),
        Idea::DoubleThreat | Idea::Threaten => newly_attacked(before, &line.positions[1]),
        _ => before.taken_by(played).into_iter().collect(),
    };
    if about.is_empty() { played.destination().into() } else { about }
}
