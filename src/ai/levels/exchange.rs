//! What the captures on the board come to, when none is overlooked.

use rand_pcg::Pcg32;

use super::attention::Attention;
use super::heuristic::{Heuristic, STONE};
use super::lookahead::{Lookahead, NODES, WIN, unforced};
use super::style::CLEAR_SIGHTED;
use crate::rules::{Position, Side};

/// How many stones a side will lead by, once the captures now on the board have been made.
pub(super) fn settled_lead(position: &Position, side: Side) -> i32 {
    let huff = match position.at_fault().is_empty() {
        true => 0,
        false if position.turn() == side => 1,
        false => -1,
    };
    counter(position, side).expect(&unforced(position), 0, -WIN, WIN) / STONE + huff
}

/// Whether the move between these positions keeps the mover's lead, once the captures after it have been made.
pub(super) fn loses_nothing(before: &Position, after: &Position) -> bool {
    settled_lead(after, before.turn()) >= before.lead(before.turn())
}

/// Whether the step between these positions offers a capture that costs neither side anything.
pub(super) fn is_even_trade(before: &Position, after: &Position) -> bool {
    let side = before.turn();
    !after.capturers().is_empty()
        && counter(before, side).invites_capture(&unforced(after), STONE * before.lead(side))
        && loses_nothing(before, after)
}

/// A look ahead that only counts stones.
fn counter(position: &Position, side: Side) -> Lookahead {
    let attention =
        Attention::new(CLEAR_SIGHTED.sight.to_vec(), CLEAR_SIGHTED.difficulty, &mut Pcg32::new(0, 0));
    Lookahead::new(attention, Heuristic { side, weights: None }, position.rules().capture(), NODES)
}
