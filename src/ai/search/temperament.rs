//! How an ambitious search leans. Scores are in hundredths of a stone.

use super::Task;
use crate::ai::evaluation::WHOLE_EDGE;
use crate::rules::Side;
use crate::rules::node::Node;

/// How much of the network's edge it claims, out of [`WHOLE_EDGE`].
const CLAIMED_EDGE: i32 = 12;
/// How much worse than level it finds a draw.
const CONTEMPT: i32 = 10;
/// What it gives to keep each of the last few pairs of pieces, since small level endings are drawn.
const PAIR_WORTH: i32 = 8;
const PAIRS_WANTED: u8 = 10;

/// Each part is from White's side, and all are zero in an unbiased search.
#[derive(Clone, Copy, Default)]
pub(super) struct Temperament {
    pub white_edge: i32,
    contempt: i32,
    pair_worth: i32,
}

impl Temperament {
    pub fn of(task: &Task) -> Temperament {
        let sign = if task.game.position().turn() == Side::White { 1 } else { -1 };
        if !task.limits.ambitious {
            Temperament::default()
        } else if task.in_training.is_some() {
            Temperament { white_edge: sign * WHOLE_EDGE, ..Temperament::default() }
        } else {
            Temperament {
                white_edge: sign * CLAIMED_EDGE,
                contempt: sign * CONTEMPT,
                pair_worth: sign * PAIR_WORTH,
            }
        }
    }

    /// For the mover.
    #[inline(always)]
    pub fn liking_for_pieces(self, node: &Node) -> i32 {
        let pairs_lacking = PAIRS_WANTED.saturating_sub(node.own_count.min(node.foe_count));
        for_mover(node, -self.pair_worth * i32::from(pairs_lacking))
    }

    /// It counts the pieces too, or that liking would add to what the search gives away to escape a draw.
    #[inline(always)]
    pub fn draw(self, node: &Node) -> i32 {
        self.liking_for_pieces(node) - for_mover(node, self.contempt)
    }
}

#[inline(always)]
fn for_mover(node: &Node, white_score: i32) -> i32 {
    if node.white { white_score } else { -white_score }
}
