//! Naming the point of a move. The engine's line suggests it, and a count of stones has to prove it.

use serde::{Deserialize, Serialize};

use super::count::{Counter, GAME};
use super::danger::{attacked, is_out_of_reach, newly_attacked};
use super::{HORIZON, Line, SIGHT};
use crate::rules::{EndReason, Game, Move, Point, PointSet, Position};

/// Why a move is good. What each sentence promises is defined by the judge of `soldiers-lab coach`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Idea {
    /// The game is won by force, and soon.
    Win,
    /// A solved ending is won in at most this many moves.
    WinIn(u32),
    /// A solved game is won, and there is nothing plainer to say.
    Winning,
    /// A solved game is drawn.
    Draw,
    /// The game is won by force, and the best defence ends with no move.
    Block,
    Huff,
    /// One leap, which ends ahead.
    Take,
    /// A chain over this many stones, which ends ahead.
    Chain(u32),
    /// A step that gives one stone, and takes more in the same exchange.
    Sacrifice,
    /// A step that attacks two stones, and wins one.
    DoubleThreat,
    /// Any other step after which the opponent cannot avoid a loss.
    Trap,
    /// An exchange that leads to a gain later.
    Combination,
    /// An attacked stone steps away.
    Escape,
    /// Another stone's step stops the attack.
    Guard,
    /// An even exchange by the side that is ahead.
    TradeAhead,
    /// Any other even exchange.
    Trade,
    Crown,
    /// A safe step that attacks a stone.
    Threaten,
    /// A safe step towards the nearest enemy.
    Approach,
    /// Any other safe step.
    SafeStep,
    /// Every move loses stones and leaves the player with no lead, and this one loses the fewest.
    BestTry,
    /// Nothing could be proved, so only the stone is named.
    Unexplained,
}

/// What an idea tells the player will happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Wins,
    GainsStones,
    LosesNothing,
    /// Only that no move is better.
    Nothing,
}

/// A move's idea, and the moves that show it.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub idea: Idea,
    pub line: Line,
}

impl Explanation {
    /// Explains the first move of `expected`, which is the engine's line in `game`. A move that gets a stone huffed
    /// is given no idea.
    pub fn of(game: &Game, expected: &Line) -> Explanation {
        let is_lawful = expected.positions[1].at_fault().is_empty();
        let proved = Counter::after(game, expected.first()).filter(|_| is_lawful).and_then(|mut counter| {
            win(expected, &mut counter)
                .or_else(|| gain(expected, &mut counter))
                .or_else(|| no_loss(expected, &mut counter))
                .or_else(|| least_loss(game, expected, &mut counter))
        });
        let (idea, line) = proved.unwrap_or_else(|| (Idea::Unexplained, expected.shortened(1)));
        let is_huff = matches!(line.first(), Move::Huff(_)) && idea.claim() != Claim::Wins;
        Explanation { idea: if is_huff { Idea::Huff } else { idea }, line }
    }
}

fn win(expected: &Line, counter: &mut Counter) -> Option<(Idea, Line)> {
    if !expected.is_forced_win_for(expected.mover()) {
        return None;
    }
    let soon = expected.wins().then(|| counter.gain(GAME, SIGHT - 1)).flatten();
    let Some(line) = soon else {
        return Some((Idea::WinIn(expected.result?.plies_to_win()?.div_ceil(2)), expected.clone()));
    };
    let blocks = line.outcome.is_some_and(|outcome| outcome.reason == EndReason::Blocked);
    Some((if blocks { Idea::Block } else { Idea::Win }, line))
}

fn gain(expected: &Line, counter: &mut Counter) -> Option<(Idea, Line)> {
    let is_step = expected.first().captures() == 0;
    // A step that only puts off a capture has no idea of its own.
    if is_step && (expected.gain(1, HORIZON).is_none() || !expected.start().capturers().is_empty()) {
        return None;
    }
    let line = counter.gain(1, SIGHT).filter(|line| line.exchange().net() > 0)?;
    let is_ahead_at_once = line.shortened(line.rest_from(1)).exchange().net() > 0;
    let idea = match Idea::by_gain(&line, line.moves.len()) {
        Idea::Sacrifice if line.exchange().given > 1 => Idea::Combination,
        Idea::Combination if !is_step && is_ahead_at_once => Idea::by_gain(&line, 1),
        idea => idea,
    };
    Some((idea, line))
}

fn no_loss(expected: &Line, counter: &mut Counter) -> Option<(Idea, Line)> {
    if !counter.surely_reaches(0) {
        return None;
    }
    let line = counter.first_exchange()?;
    let exchange = line.exchange();
    let idea = if exchange.taken > 0 && exchange.net() == 0 {
        if line.start().lead(line.mover()) > 0 { Idea::TradeAhead } else { Idea::Trade }
    } else if line.first().captures() == 0 && is_out_of_reach(&line.positions[1]) {
        point_of_safe_step(expected)
    } else {
        return None;
    };
    Some((idea, line))
}

fn least_loss(game: &Game, expected: &Line, counter: &mut Counter) -> Option<(Idea, Line)> {
    let value = counter.value()?;
    let is_hard = value < 0 && expected.start().lead(expected.mover()) + value <= 0 && expected.score < 0;
    (is_hard && Counter::before(game).surely_misses(value + 1))
        .then(|| (Idea::BestTry, counter.loss().unwrap_or_else(|| expected.shortened(1))))
}

impl Idea {
    /// How a line gains what it has gained after `plies` moves.
    pub(super) fn by_gain(line: &Line, plies: usize) -> Idea {
        let exchange = line.rest_from(1);
        match line.first().captures() {
            0 if exchange == 1 => {
                let targets = newly_attacked(line.start(), &line.positions[1]);
                let next_move =
                    line.moves.get(2).map(|next| line.positions[2].taken_by(next)).unwrap_or_default();
                let one_falls = next_move.first().is_some_and(|&taken| targets.contains(taken));
                if targets.len() >= 2 && one_falls { Idea::DoubleThreat } else { Idea::Trap }
            }
            _ if plies > exchange => Idea::Combination,
            0 => Idea::Sacrifice,
            1 => Idea::Take,
            stones => Idea::Chain(stones as u32),
        }
    }

    pub fn claim(self) -> Claim {
        use Idea::*;
        match self {
            Win | WinIn(_) | Block => Claim::Wins,
            Take | Chain(_) | Sacrifice | DoubleThreat | Trap | Combination => Claim::GainsStones,
            Escape | Guard | TradeAhead | Trade | Crown | Threaten | Approach | SafeStep => {
                Claim::LosesNothing
            }
            Huff | Winning | Draw | BestTry | Unexplained => Claim::Nothing,
        }
    }
}

fn point_of_safe_step(line: &Line) -> Idea {
    let (before, after, side) = (line.start(), &line.positions[1], line.mover());
    let (from, to) = (line.first().origin(), line.first().destination());
    if line.is_rescue() {
        if attacked(before, side).contains(from) { Idea::Escape } else { Idea::Guard }
    } else if after.kings().len() > before.kings().len() {
        Idea::Crown
    } else if !newly_attacked(before, after).is_empty() {
        Idea::Threaten
    } else if steps_to_an_enemy(before, to) < steps_to_an_enemy(before, from) {
        Idea::Approach
    } else {
        Idea::SafeStep
    }
}

/// Counted along the lines, as if no stone were in the way.
pub(super) fn steps_to_an_enemy(position: &Position, point: Point) -> Option<usize> {
    let (board, enemies) = (position.rules().board(), position.pieces(!position.turn()));
    let widen = |near: &PointSet| Some(near.iter().fold(*near, |all, point| all | board.neighbours(point)));
    let mut circles = std::iter::successors(Some(point.into()), widen).take(board.points().len() as usize);
    circles.position(|near| !(near & enemies).is_empty())
}
