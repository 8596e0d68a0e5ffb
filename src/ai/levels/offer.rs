//! When the computer offers to end a game, and when it agrees to.

use super::heuristic::lead;
use super::{Level, oversight};
use crate::rules::{Game, Position, Side, StallRule};

/// A draw between equal sides is agreed after this many moves with no capture, or with this few stones each.
const DRAWN_QUIET_MOVES: u32 = 20;
const DRAWN_STONES: u32 = 3;
/// Up to this level, a character agrees to a draw whenever it is not ahead.
const LAST_EASY_GOING_LEVEL: u8 = 6;
/// After this many moves with no capture, it is making no progress.
const FRUITLESS_MOVES: u32 = 40;

/// A way to end the game early, which the opponent may take or decline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// It is lost, and will give up.
    Resign,
    /// It can make no progress.
    Draw,
}

/// What the computer, playing `side`, offers now. It may be asked on either side's turn, and is quick enough
/// for the screen's thread. An offer stands for as long as its reason does, so the caller remembers a refusal.
pub fn offer(level: Level, game: &Game, side: Side) -> Option<Offer> {
    let position = game.position();
    if game.outcome().is_some() || !position.at_fault().is_empty() || game.moves().len() < 2 {
        return None;
    }
    if is_lost(level, position, side) {
        Some(Offer::Resign)
    } else {
        let may_draw =
            lead(position, side) == 0 || lead(position, side) > 0 && game.rules().stall() == StallRule::Draw;
        (may_draw && position.quiet_moves() >= FRUITLESS_MOVES).then_some(Offer::Draw)
    }
}

fn is_lost(level: Level, position: &Position, side: Side) -> bool {
    let (own, enemies) = (position.pieces(side).len(), position.pieces(!side).len());
    let margin = if level.number() <= LAST_EASY_GOING_LEVEL { 5 } else { 3 };
    enemies >= 2 * own
        && enemies >= own + margin
        && oversight::settled_lead(position, side) <= lead(position, side)
}

/// Whether the computer, playing `side`, agrees to a draw: always when it is behind, never when it is
/// ahead, and otherwise unless it is a stronger level with a game still to play for.
pub fn accepts_draw(level: Level, game: &Game, side: Side) -> bool {
    let position = game.position();
    let played_out =
        position.quiet_moves() >= DRAWN_QUIET_MOVES || position.pieces(side).len() <= DRAWN_STONES;
    game.outcome().is_none()
        && match oversight::settled_lead(position, side) {
            ..0 => true,
            0 => played_out || level.number() <= LAST_EASY_GOING_LEVEL,
            1.. => offer(level, game, side) == Some(Offer::Draw),
        }
}
