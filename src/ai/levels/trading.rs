//! How the careful levels bring about exchanges. Left to themselves, two of them would wait for each other.

use std::sync::atomic::AtomicBool;

use rand::Rng;
use rand_pcg::Pcg32;

use super::exchange::{is_even_trade, loses_nothing};
use super::lookahead::steps;
use super::small::waited;
use crate::ai::{Analysis, Engine, Limits};
use crate::rules::{Game, Move, Position, QUIET_LIMIT};

/// The engine's urge varies from turn to turn, down to this percentage, so that its games differ.
const LEAST_URGE: i32 = 70;
/// An ending with one stone more is often drawn, so with that lead the engine first tries for this many moves
/// to gain another.
const PRESSING_MOVES: u32 = 8;

/// How much of its position a level will give up to start an exchange, in hundredths of a stone.
#[derive(Clone, Copy)]
pub(super) struct Urge {
    /// Just after a capture. Below zero, it waits a while.
    pub at_first: i32,
    /// Added for each move with no capture.
    pub growth: i32,
    pub most: i32,
}

impl Urge {
    pub const NONE: Urge = Urge { at_first: 0, growth: 0, most: 0 };

    pub fn in_position(self, position: &Position) -> i32 {
        let quiet = waited(position).min(QUIET_LIMIT) as i32;
        (self.at_first + self.growth * quiet).clamp(0, self.most)
    }

    pub const fn scaled(self, percent: i32) -> Urge {
        let Urge { at_first, growth, most } = self;
        Urge {
            at_first: at_first * percent / 100,
            growth: growth * percent / 100,
            most: most * percent / 100,
        }
    }
}

/// The bold engine's move, or its best exchange if that is worse by no more than the urge.
pub(super) fn search(
    nodes: u64,
    urge: Urge,
    game: &Game,
    rng: &mut Pcg32,
    stop: &AtomicBool,
) -> Option<Move> {
    let (position, limits, mut engine) = (game.position(), Limits::nodes(nodes).bold(), Engine::new(1));
    engine.set_seed(rng.random());
    let best = engine.search(game, &limits, stop, &mut |_| {})?;
    let urge = urge.in_position(position) * rng.random_range(LEAST_URGE..=100) / 100;
    let is_pressing = position.lead(position.turn()) == 1 && waited(position) < PRESSING_MOVES;
    if urge == 0 || is_pressing || !matches!(best.best, Move::Step { .. }) {
        return Some(best.best);
    }
    let trades = |after: &Position| is_even_trade(position, after);
    let idle: Vec<Move> = steps(position).filter(|(_, after)| !trades(after)).map(|(step, _)| step).collect();
    if !idle.contains(&best.best) {
        return Some(best.best);
    }
    let trade = engine.search(game, &limits.excluding(idle), stop, &mut |_| {});
    let is_worth_it = |trade: &Analysis| {
        trade.score.centistones() + urge >= best.score.centistones()
            && trade.score.plies_to_loss().is_none()
            && best.score.plies_to_win().is_none()
            && position.play(&trade.best).is_ok_and(|after| loses_nothing(position, &after))
    };
    Some(trade.filter(is_worth_it).unwrap_or(best).best)
}
