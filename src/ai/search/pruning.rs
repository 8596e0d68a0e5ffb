//! Pruning and reductions, which save work on moves that are unlikely to matter. Margins are in hundredths of
//! a stone, and widen with the score.

use super::Search;
use super::tree::{NodeVisit, OpenNode};
use crate::ai::score::FORCED;
use crate::ai::transposition::TranspositionEntry;
use crate::rules::layout::Layout;
use crate::rules::node::{Node, SearchMove};

/// Up to this depth, a node is cut off with no search if its estimate exceeds beta by `STATIC_MARGIN` for
/// each ply.
const STATIC_DEPTH: i32 = 4;
const STATIC_MARGIN: i32 = 25;
/// From this depth, a node is cut off if a shallow search exceeds beta by `PROBE_MARGIN` for each ply.
const PROBE_DEPTH: i32 = 4;
const PROBE_MARGIN: i32 = 6;
/// That search is tried only if the estimate is within this of what it must show.
const PROBE_REACH: i32 = 30;
/// From this depth, a node that has never had a best move is searched one ply less deep.
pub(super) const UNKNOWN_DEPTH: i32 = 3;
/// Up to this depth, a step is assumed to gain at most `FUTILE_MARGIN` for each ply, and is skipped if that
/// would not reach alpha.
const FUTILE_DEPTH: i32 = 2;
const FUTILE_MARGIN: i32 = 40;
/// At those depths, steps are also skipped once this many moves, times one more than the depth, have been
/// tried.
const FUTILE_STEPS: i32 = 4;

impl<L: Layout> Search<'_, L> {
    /// A score of at least beta, if the mover stands so well that a full search would be wasted.
    #[inline(always)]
    pub(super) fn shortcut(
        &mut self,
        opened: &OpenNode,
        visit: NodeVisit,
        entry: Option<TranspositionEntry>,
    ) -> Option<i32> {
        let (estimate, NodeVisit { depth, beta, .. }) = (opened.estimate?, visit);
        if visit.is_principal() || estimate < beta || beta.abs() > FORCED / 2 {
            return None;
        }
        let (margin, is_threatened) = (beta.abs() / 8, || opened.node.passed().capturers::<L>() != 0);
        if depth <= STATIC_DEPTH && estimate - margin - STATIC_MARGIN * depth >= beta && !is_threatened() {
            return Some(estimate);
        }
        let raised = beta + margin + PROBE_MARGIN * depth;
        if depth < PROBE_DEPTH || estimate < raised - PROBE_REACH {
            return None;
        }
        let probe = NodeVisit { depth: depth * 2 / 5, alpha: raised - 1, beta: raised, ..visit };
        let score = self.expand(opened, probe, entry);
        (score >= raised).then_some(if score > FORCED { score } else { score - (raised - beta) })
    }

    /// Whether a step near the horizon is not worth a look. One that forces a capture always is, since
    /// that is how combinations start.
    #[inline(always)]
    pub(super) fn is_futile(
        &self,
        opened: &OpenNode,
        action: &SearchMove,
        next: &Node,
        index: usize,
        visit: NodeVisit,
    ) -> bool {
        let NodeVisit { depth, alpha, .. } = visit;
        if action.taken != 0 || depth > FUTILE_DEPTH || visit.is_principal() {
            return false;
        }
        let too_low = |estimate| estimate + FUTILE_MARGIN * depth + alpha.abs() / 8 <= alpha;
        let unpromising = opened.estimate.is_some_and(too_low) || index as i32 >= FUTILE_STEPS * (depth + 1);
        action.faulty || (unpromising && (self.free_captures || next.capturers::<L>() == 0))
    }

    /// How much less deep a late move is searched at first. A step that offers a capture may start a combination,
    /// so it loses one ply fewer, except in a pressing search.
    #[inline(always)]
    pub(super) fn reduction(&self, action: &SearchMove, next: &Node, index: usize, visit: NodeVisit) -> i32 {
        let depth = visit.depth;
        if action.faulty {
            return 2 + depth / 4;
        } else if action.taken != 0 || depth < 2 {
            return 0;
        }
        let lateness = i32::from(LOG[depth.min(63) as usize]) * i32::from(LOG[index.min(63)]) * 24 / 1024;
        let sixteenths = lateness + if visit.is_principal() { -4 } else { 8 };
        let is_spared = !self.is_pressing && next.capturers::<L>() != 0;
        ((sixteenths / 16).min(depth - 1) - i32::from(is_spared)).max(0)
    }
}

/// Sixteen times the natural logarithm, in whole numbers so that every device agrees.
const LOG: [u8; 64] = {
    let (mut logarithms, mut n, mut sum) = ([0; 64], 2, 0);
    while n < 64 {
        sum += 2 * 16 * 256 / (2 * n - 1);
        logarithms[n] = ((sum + 128) / 256) as u8;
        n += 1;
    }
    logarithms
};
