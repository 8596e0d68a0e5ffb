//! The biases that make an ambitious search play for a win. Scores are in hundredths of a stone.

use super::SearchTask;
use crate::ai::Temper;
use crate::ai::evaluation::WHOLE_EDGE;
use crate::rules::Side;
use crate::rules::node::Node;

/// How much weight a bold or pressing search gives to the network's edge, out of [`WHOLE_EDGE`]. The edge is what a
/// position is worth to the stronger player, which such a search takes itself to be.
const CLAIMED_EDGE: i32 = 12;
/// A draw scores this much less than an even position.
const CONTEMPT: i32 = 5;
const BOLD_CONTEMPT: i32 = 10;
/// This is enough to trade stones rather than let a game stall.
const PRESSING_CONTEMPT: i32 = 20;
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
}

impl SearchBias {
    pub fn of(task: &SearchTask) -> SearchBias {
        let sign = if task.game.position().turn() == Side::White { 1 } else { -1 };
        let (kind, edge, contempt, pair_worth) = match task.limits.temper {
            Temper::Plain => (0, 0, 0, 0),
            _ if task.in_training.is_some() => (1, WHOLE_EDGE, 0, 0),
            Temper::Bold => (1, CLAIMED_EDGE, BOLD_CONTEMPT, PAIR_WORTH),
            Temper::Ambitious => (2, 0, CONTEMPT, PAIR_WORTH),
            Temper::Pressing => (3, CLAIMED_EDGE, PRESSING_CONTEMPT, PAIR_WORTH),
        };
        let [kind, white_edge, contempt, pair_worth] =
            [kind, edge, contempt, pair_worth].map(|part| sign * part);
        SearchBias { kind, white_edge, contempt, pair_worth }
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
