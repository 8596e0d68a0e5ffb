//! The biases that make an ambitious search play for a win. Scores are in hundredths of a stone.

use super::SearchTask;
use crate::ai::Temper;
use crate::ai::evaluation::WHOLE_EDGE;
use crate::rules::Side;
use crate::rules::board::Place;
use crate::rules::layout::{Layout, bits};
use crate::rules::node::Node;

/// How much weight a bold or pressing search gives to the network's edge, out of [`WHOLE_EDGE`]. The edge is what a
/// position is worth to the stronger player, which such a search takes itself to be.
const CLAIMED_EDGE: i32 = 12;
/// A draw scores this much less than an even position.
const CONTEMPT: i32 = 5;
const BOLD_CONTEMPT: i32 = 10;
/// This outweighs what a pressing army is charged for staying at home, so that it trades rather than let a game stall.
const PRESSING_CONTEMPT: i32 = 70;
/// What a pressing search gives for each three ranks that a stone comes forward, as far as one past the middle. The
/// networks learned from players that wait, and so do not know the worth of a squeeze.
const ADVANCE_WORTH: i32 = 10;
/// The penalty for each piece by which the smaller army falls short of [`PAIRS_WANTED`]. It discourages
/// trades, because even endings with few pieces are drawn.
const PAIR_WORTH: i32 = 8;
const PAIRS_WANTED: u8 = 10;

/// Each part is from White's side, and all are zero in an unbiased search.
#[derive(Clone, Copy)]
pub(super) struct SearchBias {
    /// It differs between biases, so that they do not share cached scores.
    pub kind: i32,
    pub white_edge: i32,
    contempt: i32,
    pair_worth: i32,
    advance_worth: i32,
}

impl SearchBias {
    pub fn of(task: &SearchTask) -> SearchBias {
        let sign = if task.game.position().turn() == Side::White { 1 } else { -1 };
        let parts = match task.limits.temper {
            Temper::Plain => [0; 5],
            _ if task.in_training.is_some() => [1, WHOLE_EDGE, 0, 0, 0],
            Temper::Bold => [1, CLAIMED_EDGE, BOLD_CONTEMPT, PAIR_WORTH, 0],
            Temper::Ambitious => [2, 0, CONTEMPT, PAIR_WORTH, 0],
            Temper::Pressing => [3, CLAIMED_EDGE, PRESSING_CONTEMPT, PAIR_WORTH, ADVANCE_WORTH],
        };
        let [kind, white_edge, contempt, pair_worth, advance_worth] = parts.map(|part| sign * part);
        SearchBias { kind, white_edge, contempt, pair_worth, advance_worth }
    }

    /// The adjustment, from the mover's side, for how far the searching side has come forward.
    #[inline(always)]
    pub fn advance<L: Layout>(self, node: &Node) -> i32 {
        if self.advance_worth == 0 {
            return 0;
        }
        let (forward, unit) = (self.advance_worth.signum(), i32::from(Place::UNIT));
        let stones = if (forward > 0) == node.white { node.own } else { node.foe };
        let ahead = |bit: usize| (forward * i32::from(L::GEOMETRY.places[bit].y)).min(unit);
        for_mover(node, self.advance_worth * bits(stones).map(ahead).sum::<i32>() / (3 * unit))
    }

    /// The adjustment, from the mover's side, for how few pieces are left.
    #[inline(always)]
    pub fn piece_adjustment(self, node: &Node) -> i32 {
        let pairs_lacking = PAIRS_WANTED.saturating_sub(node.own_count.min(node.foe_count));
        for_mover(node, -self.pair_worth * i32::from(pairs_lacking))
    }

    /// The score of a draw for the mover. It includes the adjustment for few pieces, as every estimate does.
    /// Otherwise that adjustment would change how much the search gives up to avoid a draw.
    #[inline(always)]
    pub fn draw(self, node: &Node) -> i32 {
        self.piece_adjustment(node) - for_mover(node, self.contempt)
    }
}

#[inline(always)]
fn for_mover(node: &Node, white_score: i32) -> i32 {
    if node.white { white_score } else { -white_score }
}
