//! When the computer offers to end a game, and when it agrees to. `soldiers-lab ladder lengths` measures how
//! often playing on would have changed the result.

use super::exchange::settled_lead;
use super::heuristic::stones;
use super::small::{is_small, waited};
use super::{Level, is_usual_start};
use crate::ai::solved::{self, Verdict};
use crate::ai::tables::{self, TableResult};
use crate::rules::{Game, Position, Side, StallRule};

/// Up to this level, a character agrees to a draw whenever it is not ahead, and its games turn so often that
/// only a great lead decides them.
const LAST_EASY_GOING_LEVEL: u8 = 6;
/// A draw between equal sides is agreed after this many moves with no capture, or with this few stones each.
const DRAWN_QUIET_MOVES: u32 = 20;
const DRAWN_STONES: u32 = 3;
/// From the owl up, a level knows which endings of this many stones are drawn.
const KNOWN_STONES: u32 = 4;
/// With no more stones than this each, a level that overlooks nothing has too few to set a trap.
const TOO_FEW_STONES: u32 = 4;
const TOO_FEW_IN_A_SMALL_GAME: u32 = 2;
/// How many moves with no capture it tries for before it offers a draw: in an ending that it knows to be drawn,
/// with too few stones, in a solved game that it knows to be drawn, with equal sides, and at all.
const TRIES_WHEN_DRAWN: u32 = 2;
const TRIES_WITH_TOO_FEW: u32 = 8;
const TRIES_WHEN_SOLVED: u32 = 24;
const TRIES_WHEN_EQUAL: u32 = 40;
const MOST_TRIES: u32 = 60;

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
    if game.outcome().is_some() || !position.at_fault().is_empty() {
        return None;
    }
    let lead = position.lead(side);
    if is_dead_draw(level, game) {
        Some(Offer::Draw)
    } else if lead < 0 {
        // The lower levels could never hold a rout that only the solution knows to be drawn.
        let despairs = level.number() <= LAST_EASY_GOING_LEVEL && solved::is_solved(game.rules());
        let best_hope = if despairs { Verdict::Draw } else { Verdict::Loss };
        let is_lost = is_far_behind(level, game, side)
            && settled_lead(position, side) <= lead
            && known(game, side).is_none_or(|verdict| verdict <= best_hope);
        is_lost.then_some(Offer::Resign)
    } else {
        let is_drawn = is_getting_nowhere(level, position, side)
            && settled_lead(position, side) == lead
            && known(game, side).is_none_or(|verdict| verdict == Verdict::Draw);
        is_drawn.then_some(Offer::Draw)
    }
}

/// Whether the computer, playing `side`, agrees to a draw: always when it is behind or would offer one, never
/// otherwise when it is ahead, and with equal sides unless it is a stronger level with a game still to play for.
/// The leopard goes by the result of perfect play instead, where it knows the game to be won or lost.
pub fn accepts_draw(level: Level, game: &Game, side: Side) -> bool {
    let position = game.position();
    let played_out = waited(position) >= DRAWN_QUIET_MOVES || position.pieces(side).len() <= DRAWN_STONES;
    let verdict = if level == Level::HARDEST { known(game, side) } else { None };
    let is_content = match (verdict, settled_lead(position, side)) {
        (Some(Verdict::Win), _) => false,
        (Some(Verdict::Loss), _) | (_, ..0) => true,
        (_, 0) => played_out || level.number() <= LAST_EASY_GOING_LEVEL,
        (_, 1..) => false,
    };
    game.outcome().is_none() && (is_content || offer(level, game, side) == Some(Offer::Draw))
}

/// Whether the level knows this ending to be drawn. It then holds the draw, or its offer of one would be empty.
pub(super) fn is_known_draw(level: Level, position: &Position) -> bool {
    level >= Level::OWL
        && stones(position) <= KNOWN_STONES
        && tables::look_up(position) == Some(TableResult::Draw)
}

/// Whether the leopard has tried for long enough in a solved game that is drawn, whoever has more stones.
fn is_dead_draw(level: Level, game: &Game) -> bool {
    level == Level::HARDEST
        && waited(game.position()) >= TRIES_WHEN_SOLVED
        && solved::is_solved(game.rules())
        && known(game, Side::White) == Some(Verdict::Draw)
}

/// The elephant's greater strengths trade one more pair first, which the tiger's turns alone would seldom do.
pub(super) fn has_too_few_each(level: Level, position: &Position) -> bool {
    let most = match is_small(position.rules()) {
        true => TOO_FEW_IN_A_SMALL_GAME,
        false => TOO_FEW_STONES - u32::from(Level::ELEPHANT < level && level < Level::TIGER),
    };
    Side::ALL.iter().all(|&side| position.pieces(side).len() <= most) && position.kings().is_empty()
}

/// Its kings count twice. The stones that it gave as a handicap do not count against it.
fn is_far_behind(level: Level, game: &Game, side: Side) -> bool {
    let (position, start) = (game.position(), &game.positions()[0]);
    let given = if is_usual_start(start) { start.lost(side) } else { 0 };
    let own = position.pieces(side).len() + (position.pieces(side) & position.kings()).len();
    let gap = position.pieces(!side).len().saturating_sub(own + given);
    // Where it cannot be made to capture, the engine often holds a few stones against a few more.
    let holds_out = level > Level::ELEPHANT && game.rules().capture().is_free();
    if level.number() <= LAST_EASY_GOING_LEVEL || holds_out {
        gap >= 3 && gap > own
    } else {
        gap >= 2 && 2 * gap >= own
    }
}

/// For a side that is not behind.
pub(super) fn is_getting_nowhere(level: Level, position: &Position, side: Side) -> bool {
    let (lead, is_free) = (position.lead(side), position.rules().capture().is_free());
    if lead > 0 && position.rules().stall() == StallRule::Count {
        return false;
    }
    let has_too_few = has_too_few_each(level, position);
    // The leopard may still find a way, and the elephant may still walk into a forced capture.
    let is_tigerish = Level::ELEPHANT < level && level < Level::HARDEST;
    let tries = match lead {
        _ if is_known_draw(level, position) => TRIES_WHEN_DRAWN,
        0 if has_too_few && (is_tigerish || is_free && level == Level::ELEPHANT) => TRIES_WITH_TOO_FEW,
        1 if has_too_few && is_free && level.number() == Level::TIGER.number() => 2 * TRIES_WITH_TOO_FEW,
        0 if level >= Level::OWL => TRIES_WHEN_EQUAL,
        _ => MOST_TRIES,
    };
    waited(position) >= tries
}

/// The result of perfect play for `side`, if the tables or the solution have it. Where a stall may come first, the
/// solution's value is still reason enough not to offer anything else.
fn known(game: &Game, side: Side) -> Option<Verdict> {
    let position = game.position();
    let verdict = (tables::look_up(position).map(Verdict::from))
        .or_else(|| solved::verdict(game))
        .or_else(|| solved::value(position))?;
    Some(if position.turn() == side { verdict } else { -verdict })
}
