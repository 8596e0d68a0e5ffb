//! The search below the root.

use super::ordering::pick;
use super::pruning::UNKNOWN_DEPTH;
use super::{INFINITE, MOST_PLIES, Search};
use crate::ai::score::{FORCED, WON};
use crate::ai::transposition::{TranspositionEntry, code_of, key_of};
use crate::rules::QUIET_LIMIT;
use crate::rules::layout::Layout;
use crate::rules::node::{Node, SearchMove};

/// How a node is to be searched.
#[derive(Clone, Copy)]
pub(super) struct NodeVisit {
    pub depth: i32,
    pub ply: usize,
    pub alpha: i32,
    pub beta: i32,
}

impl NodeVisit {
    /// Whether it needs the exact score, and not only which side of a bound it falls.
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// A node that is to be expanded, and what is known of it so far.
pub(super) struct OpenNode<'a> {
    pub node: &'a Node,
    pub key: u64,
    pub capturers: u64,
    /// The static evaluation. It is `None` where a capture or a huff is due, since the material is about to
    /// change.
    pub estimate: Option<i32>,
}

impl<L: Layout> Search<'_, L> {
    /// The score of `next` for the mover of `node`. Given a reduction, it first tries to show cheaply that
    /// the move is no better than alpha.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        node: &Node,
        next: &Node,
        visit: NodeVisit,
        reduction: Option<i32>,
    ) -> i32 {
        if let Some(reduction) = reduction {
            let scout = NodeVisit { beta: visit.alpha + 1, ..visit };
            let mut score =
                self.search_child(node, next, NodeVisit { depth: visit.depth - reduction, ..scout });
            if score > visit.alpha && reduction > 0 {
                score = self.search_child(node, next, scout);
            }
            if score <= visit.alpha || score >= visit.beta {
                return score;
            }
        }
        self.search_child(node, next, visit)
    }

    /// Searches `next`, and gives its score for the mover of `node`. The score is negated unless the move was
    /// a huff, after which the same side moves again.
    #[inline(always)]
    fn search_child(&mut self, node: &Node, next: &Node, visit: NodeVisit) -> i32 {
        if node.at_fault != 0 {
            self.search(next, visit)
        } else {
            -self.search(next, NodeVisit { alpha: -visit.beta, beta: -visit.alpha, ..visit })
        }
    }

    pub(super) fn search(&mut self, node: &Node, visit: NodeVisit) -> i32 {
        let NodeVisit { depth, ply, alpha, beta } = visit;
        self.scratch.lines[ply].clear();
        if self.enter_node() {
            return 0;
        }
        let (key, capturers) = (key_of(node, self.salt), node.capturers::<L>());
        if depth > 0 {
            self.task.transpositions.prefetch(key);
        }
        if let Some(score) = self.judge(node, key, capturers, ply).or_else(|| self.table_score(node, ply)) {
            return score;
        }
        // No game ends sooner than the next ply, so there is nothing to find if a quicker win is already
        // known.
        let soonest = WON - ply as i32 - 1;
        if alpha >= soonest {
            return soonest;
        } else if beta <= -soonest {
            return -soonest;
        } else if ply >= MOST_PLIES {
            return self.evaluate(node);
        }

        let at_rest = node.at_fault == 0 && (capturers == 0 || self.free_captures);
        let opened = OpenNode { node, key, capturers, estimate: at_rest.then(|| self.evaluate(node)) };
        let entry = if depth > 0 { self.task.transpositions.find(key) } else { None };
        if let Some(entry) = entry.filter(|entry| entry.depth >= depth && !visit.is_principal()) {
            let score = shift_forced(entry.score, -(ply as i32));
            if holds_with_quiet_moves(entry, node)
                && if score >= beta { entry.at_least } else { entry.at_most }
            {
                return score;
            }
        }
        let Some(estimate) = opened.estimate else {
            return self.expand(&opened, visit, entry);
        };
        if depth <= 0 && (capturers == 0 || estimate >= beta) {
            return estimate;
        }
        let is_unknown = depth >= UNKNOWN_DEPTH && entry.is_none_or(|entry| entry.action == 0);
        let visit = NodeVisit { depth: depth - i32::from(is_unknown), ..visit };
        self.evaluator.keep();
        let score =
            self.shortcut(&opened, visit, entry).unwrap_or_else(|| self.expand(&opened, visit, entry));
        self.evaluator.release();
        score
    }

    /// Searches the node's moves; past the horizon, only those that take.
    pub(super) fn expand(
        &mut self,
        opened: &OpenNode,
        visit: NodeVisit,
        entry: Option<TranspositionEntry>,
    ) -> i32 {
        let (&OpenNode { node, key, capturers, estimate }, NodeVisit { depth, ply, mut alpha, beta }) =
            (opened, visit);
        let (first, mut best, mut best_action) = (self.scratch.successors.actions.len(), -INFINITE, None);
        if depth > 0 {
            self.scratch.successors.push_all::<L>(node, capturers);
        } else {
            self.scratch.successors.push_captures::<L>(node, capturers);
            best = estimate.unwrap_or(best);
            alpha = alpha.max(best);
        }
        let actions = &mut self.scratch.successors.actions[first..];
        let count = actions.len();
        if count > 1 {
            self.scratch.history.rank::<L>(
                node,
                actions,
                entry.map_or(0, |entry| entry.action),
                self.scratch.killers[ply],
            );
        }
        // A compulsory capture, or a move with no real alternative, costs no depth. So a combination is seen to
        // its end. A pressing search leaves the longer ones to its check, and sees further through quiet play.
        let forced = estimate.is_none() && actions.iter().filter(|action| !action.faulty).count() == 1;
        let must_take = !self.is_pressing && estimate.is_none() && node.at_fault == 0 && depth > 0;
        self.scratch.killers[ply + 1] = 0;
        self.scratch.path.push(key);
        for index in 0..count {
            self.work_left -= ((count - index) / 16) as i32;
            let action = pick(&mut self.scratch.successors.actions[first + index..]);
            let next = node.after::<L>(&action);
            if best > -FORCED && self.is_futile(opened, &action, &next, index, NodeVisit { alpha, ..visit }) {
                best = best.max(estimate.map_or(best, |estimate| estimate.min(alpha)));
                continue;
            }
            let reduction = (index > 0).then(|| self.reduction(&action, &next, index, visit));
            let next_depth = depth - i32::from(!(forced || must_take && !action.faulty));
            let score = self.search_move(
                node,
                &next,
                NodeVisit { depth: next_depth, ply: ply + 1, alpha, beta },
                reduction,
            );
            if self.halted {
                break;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_action) = (score, Some(action));
                if visit.is_principal() {
                    self.extend_line(ply, action);
                }
                if score >= beta {
                    self.learn_from_cut_off(node, first..=first + index, visit);
                    break;
                }
            }
        }
        self.scratch.path.pop();
        self.scratch.successors.actions.truncate(first);
        if depth > 0 && !self.halted {
            let entry = TranspositionEntry {
                action: best_action.as_ref().map_or(0, code_of),
                score: shift_forced(best, ply as i32),
                depth,
                at_least: best_action.is_some(),
                at_most: best < beta,
            };
            self.task.transpositions.store(key, entry);
        }
        best
    }

    /// Updates the move ordering after a cut-off. The last action in `tried` caused it and is rewarded if it
    /// is a step, and the steps tried before it are then penalised.
    fn learn_from_cut_off(&mut self, node: &Node, tried: std::ops::RangeInclusive<usize>, visit: NodeVisit) {
        let stacks = &mut *self.scratch;
        let Some((best, others)) = stacks.successors.actions[tried].split_last() else { return };
        if best.taken == 0 {
            let bonus = (64 * visit.depth * visit.depth).min(2000);
            stacks.killers[visit.ply] = code_of(best);
            stacks.history.reward::<L>(node, best, bonus);
            for other in others.iter().filter(|other| other.taken == 0) {
                stacks.history.reward::<L>(node, other, -bonus);
            }
        }
    }

    fn extend_line(&mut self, ply: usize, action: SearchMove) {
        if let [line, rest, ..] = &mut self.scratch.lines[ply..] {
            line.clear();
            line.push(action);
            line.extend(&*rest);
        }
    }
}

/// The cache ignores the count of quiet moves, so it is not trusted where the quiet limit could matter.
#[inline(always)]
fn holds_with_quiet_moves(entry: TranspositionEntry, node: &Node) -> bool {
    i32::from(node.quiet_moves) + entry.depth < QUIET_LIMIT as i32
}

/// Moves a forced win or loss `plies` nearer. The search counts its distance from the root, but the cache
/// counts it from the stored node, which may be reached again at another ply.
#[inline(always)]
fn shift_forced(score: i32, plies: i32) -> i32 {
    if score.abs() > FORCED { score + score.signum() * plies } else { score }
}
