//! Scoring a position without searching it: exactly if the game ends there, and otherwise by an estimate.

use super::Search;
use super::path::Repetition;
use crate::ai::evaluation::STONE;
use crate::ai::network::freshness;
use crate::ai::score::WON;
use crate::rules::layout::Layout;
use crate::rules::node::Node;
use crate::rules::{QUIET_LIMIT, StallRule};

/// The score of a stall that would be won on pieces, while the opponent may still avoid it.
const LIKELY_WIN: i32 = 8 * STONE;
/// Only an eighth of the network's score beyond this counts. A score that large says only that the game is
/// won, and its noise would outweigh whole stones.
const TRUSTED: i32 = 3 * STONE;
/// Estimates are clamped to this, so that none is mistaken for a forced result.
const LARGEST_ESTIMATE: i32 = 100 * STONE;

impl<L: Layout> Search<'_, L> {
    /// The score, if the game ends here.
    #[inline(always)]
    pub(super) fn judge(&self, node: &Node, key: u64, capturers: u64, ply: usize) -> Option<i32> {
        let (win, [own_floor, foe_floor]) = (WON - ply as i32, node.movers_first(self.beaten_at));
        if node.own_count <= own_floor {
            Some(-win)
        } else if node.foe_count <= foe_floor {
            Some(win)
        } else if node.at_fault != 0 {
            None
        } else if capturers == 0 && node.steppers::<L>() == 0 {
            Some(-win)
        } else if u32::from(node.quiet_moves) >= QUIET_LIMIT {
            Some(self.stall_score(node, win))
        } else {
            self.scratch.path.repetition(key).map(|repetition| match repetition {
                Repetition::Third => self.stall_score(node, win),
                Repetition::Cycle => self.stall_score(node, self.likely_win(node)),
            })
        }
    }

    /// The estimated score for the mover. With a Target, a side is penalised more as it comes nearer to
    /// losing. As quiet moves add up, the estimate fades towards the score of a stall.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> i32 {
        let lead = i32::from(node.own_count) - i32::from(node.foe_count);
        let mut learned = self.evaluator.evaluate::<L>(node);
        if self.task.in_training.is_none() {
            let trusted = learned.clamp(-TRUSTED, TRUSTED);
            learned = trusted + (learned - trusted) / 8;
        }
        let mut estimate =
            STONE * lead + learned + self.bias.piece_adjustment(node) + self.bias.advance::<L>(node);
        if self.beaten_at != [0; 2] {
            let [own_floor, foe_floor] = node.movers_first(self.beaten_at);
            let danger = |to_spare: u8| 2 * STONE / i32::from(to_spare);
            estimate += danger(node.foe_count - foe_floor) - danger(node.own_count - own_floor);
        }
        let stall = self.stall_score(node, self.likely_win(node));
        stall
            + (estimate.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE) - stall) * freshness(node.quiet_moves)
                / 1024
    }

    #[inline(always)]
    fn likely_win(&self, node: &Node) -> i32 {
        LIKELY_WIN + STONE * i32::from(node.own_count.abs_diff(node.foe_count))
    }

    /// The score of a stall, where a win by count is worth `win`.
    #[inline(always)]
    fn stall_score(&self, node: &Node, win: i32) -> i32 {
        if self.rules.stall() == StallRule::Count && node.own_count != node.foe_count {
            if node.own_count > node.foe_count { win } else { -win }
        } else {
            self.bias.draw(node)
        }
    }
}
