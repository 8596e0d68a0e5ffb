//! What sets a small game apart from those that the levels' numbers were chosen for.

use crate::rules::{Position, QUIET_LIMIT, Rules};

const MOST_POINTS: u32 = 20;
/// In a small game a move with no capture, and a stone of handicap, count this many times.
pub(super) const WEIGHT: u32 = 2;

/// Whether the board has so few points that a game takes minutes, and a short look ahead finds nearly every danger.
pub fn is_small(rules: Rules) -> bool {
    rules.board().points().len() <= MOST_POINTS
}

/// How long it seems since the last capture, in the moves of a large game.
pub(super) fn waited(position: &Position) -> u32 {
    let quiet = position.quiet_moves();
    if is_small(position.rules()) { quiet.saturating_mul(WEIGHT).min(QUIET_LIMIT) } else { quiet }
}
