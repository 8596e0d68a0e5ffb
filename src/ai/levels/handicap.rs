//! An uneven start, for a parent against a child.

use std::cmp::Reverse;

use super::rating::POINTS_PER_STONE;
use super::small::{WEIGHT, is_small};
use crate::rules::{Point, Position, Rules, Side};
use crate::sort;

/// The most stones that a side can give up: half of those that its opponent must take to win.
pub fn max_handicap(rules: Rules) -> u32 {
    rules.captures_to_win() / 2
}

/// The stronger side, by White's rating and Black's, and how many stones it must give up for an even game.
pub fn fair_handicap(rules: Rules, [white, black]: [i32; 2]) -> (Side, u32) {
    let stones = (f64::from(white.abs_diff(black)) / POINTS_PER_STONE) as u32;
    let stones = if is_small(rules) { stones / WEIGHT } else { stones };
    (if white > black { Side::White } else { Side::Black }, stones.min(max_handicap(rules)))
}

/// The usual first position, less `stones` of the stronger side's, up to [`max_handicap`]. They count
/// as already taken.
///
/// Stones are removed from the back ranks, so that the front looks as it always does. A stone is not removed
/// if that would open a capture.
pub fn handicapped(rules: Rules, stronger: Side, stones: u32) -> Position {
    let mut position = Position::start(rules);
    for _ in 0..stones.min(max_handicap(rules)) {
        let as_white = |point: Point| if stronger == Side::White { point } else { point.turned() };
        let mut spare: Vec<Point> = position.pieces(stronger).iter().collect();
        sort::by_key(&mut spare, |&point| {
            let place = rules.board().place(as_white(point));
            (place.y, Reverse(place.x.abs()), as_white(point))
        });
        let mut choices = spare.into_iter().filter_map(|point| position.with_piece(point, None).ok());
        position = choices.find(is_calm).unwrap_or(position);
    }
    position
}

/// Whether a game begins like this, with or without a handicap.
pub fn is_usual_start(start: &Position) -> bool {
    let given_by = |side| handicapped(start.rules(), side, start.lost(side)).with_turn(start.turn());
    Side::ALL.into_iter().any(|side| given_by(side) == *start)
}

fn is_calm(position: &Position) -> bool {
    Side::ALL.into_iter().all(|side| position.with_turn(side).capturers().is_empty())
}
