//! Naming the point of a move, from the line that follows it.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::danger::attacked;
use super::{Analyst, HORIZON, Line, lead};
use crate::ai::Engine;
use crate::as_text;
use crate::rules::{EndReason, Game, Move, Point, PointSet, Side};

pub const HINT_NODES: u64 = 60_000;
/// A plain win is announced only when it takes no more plies than this.
const WIN_HORIZON: usize = 5;
/// At this score or below, no trade or later gain is given as a move's point. A trade only helps the
/// opponent, who may also give stones away to simplify.
const HOPELESS: i32 = -400;

/// A hint, which is revealed in three steps: the idea, then the piece to move, and then the whole move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub idea: Idea,
    #[serde(with = "as_text::One")]
    pub play: Move,
}

/// Why a move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Idea {
    /// The game is won within three moves, or by force after giving stones.
    Win,
    /// The opponent is left with no move within three moves.
    Block,
    Huff,
    /// One leap, which ends ahead.
    Take,
    /// A chain over this many stones, which ends ahead.
    Chain(u32),
    /// A step that gives stones, and takes more in the same exchange.
    Sacrifice,
    /// A step that attacks two stones, one of which falls.
    DoubleThreat,
    /// A step that gives nothing, after which a loss cannot be avoided.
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
    /// The move is the best there is, but stones or the game are still lost.
    BestTry,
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

/// The best move and its point. `None` if the game is over or the search is stopped.
pub fn hint(game: &Game, engine: &mut Engine, stop: &AtomicBool) -> Option<Hint> {
    let line = Analyst::new(engine, stop, HINT_NODES).best(game)?;
    Some(Hint { idea: Idea::of(&line), play: line.first().clone() })
}

impl Idea {
    /// The point of a line's first move.
    pub fn of(line: &Line) -> Idea {
        let is_hopeless = line.score <= HOPELESS;
        if line.wins() && line.moves.len() <= WIN_HORIZON {
            let blocked = line.outcome.is_some_and(|outcome| outcome.reason == EndReason::Blocked);
            if blocked { Idea::Block } else { Idea::Win }
        } else if matches!(line.first(), Move::Huff(_)) {
            Idea::Huff
        } else if let Some(gain) = line.gain(1, HORIZON) {
            if is_hopeless && gain.plies > line.rest_from(1) {
                Idea::BestTry
            } else {
                Idea::by_gain(line, gain.plies)
            }
        } else if line.is_forced_win_for(line.mover()) && line.gives_at_once() {
            Idea::Win
        } else if line.loss(1, HORIZON).is_some() || line.is_won_by(!line.mover()) {
            Idea::BestTry
        } else if line.moves.iter().take(2).any(|played| played.captures() > 0) {
            match lead(line.start(), line.mover()) {
                _ if is_hopeless => Idea::BestTry,
                1.. => Idea::TradeAhead,
                _ => Idea::Trade,
            }
        } else {
            point_of_safe_step(line)
        }
    }

    /// How a line gains what it has gained after `plies` moves.
    pub(super) fn by_gain(line: &Line, plies: usize) -> Idea {
        let exchange = line.rest_from(1);
        match line.first().captures() {
            0 if exchange == 1 => {
                let targets = attacked(&line.positions[1], !line.mover());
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
            Win | Block => Claim::Wins,
            Take | Chain(_) | Sacrifice | DoubleThreat | Trap | Combination => Claim::GainsStones,
            Escape | Guard | TradeAhead | Trade | Crown | Threaten | Approach | SafeStep => {
                Claim::LosesNothing
            }
            Huff | BestTry => Claim::Nothing,
        }
    }
}

fn point_of_safe_step(line: &Line) -> Idea {
    let (before, after, side) = (line.start(), &line.positions[1], line.mover());
    let (from, to) = (line.first().origin(), line.first().destination());
    let enemies = before.pieces(!side);
    let newly_attacked = |side: Side| attacked(after, side) - attacked(before, side);
    if !attacked(before, side).is_empty() && attacked(after, side).is_empty() {
        if attacked(before, side).contains(from) { Idea::Escape } else { Idea::Guard }
    } else if after.kings().len() > before.kings().len() {
        Idea::Crown
    } else if !newly_attacked(!side).is_empty() {
        Idea::Threaten
    } else if distance_to_nearest(to, enemies) < distance_to_nearest(from, enemies) {
        Idea::Approach
    } else {
        Idea::SafeStep
    }
}

/// The squared distance to the nearest of `others`, measured straight across the board and not along its
/// lines.
fn distance_to_nearest(point: Point, others: PointSet) -> Option<u8> {
    let distance = |other: Point| {
        point.file().abs_diff(other.file()).pow(2) + point.rank().abs_diff(other.rank()).pow(2)
    };
    others.iter().map(distance).min()
}
