//! The search below the root.

use super::ordering::pick;
use super::path::Repetition;
use super::{INFINITE, MOST_PLIES, Search};
use crate::ai::evaluation::evaluate;
use crate::ai::score::{FORCED, WON};
use crate::ai::transposition::{Entry, code_of, key_of};
use crate::rules::layout::Layout;
use crate::rules::node::{Action, Node};
use crate::rules::{CaptureRule, QUIET_LIMIT};

/// A win by count that is not yet forced.
const LIKELY_WIN: i32 = 2000;

impl<L: Layout> Search<'_, L> {
    /// The score of `next` for the mover of `node`, who after a huff moves again.
    #[inline(always)]
    pub(super) fn search_child(
        &mut self,
        node: &Node,
        next: &Node,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if node.at_fault != 0 {
            self.search(next, depth, ply, alpha, beta)
        } else {
            -self.search(next, depth, ply, -beta, -alpha)
        }
    }

    fn search(&mut self, node: &Node, depth: i32, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        self.scratch.lines[ply].clear();
        if self.enter_node() {
            return 0;
        }
        let (key, capturers) = (key_of(node, self.salt), node.capturers::<L>());
        if let Some(score) = self.judge(node, key, capturers, ply) {
            return score;
        }
        if ply >= MOST_PLIES {
            return evaluate::<L>(node);
        }
        let free = matches!(self.rules.capture(), CaptureRule::Finish | CaptureRule::Optional);
        let mut best = -INFINITE;
        if depth <= 0 && node.at_fault == 0 && (capturers == 0 || free) {
            best = evaluate::<L>(node);
            if capturers == 0 || best >= beta {
                return best;
            }
            alpha = alpha.max(best);
        }

        let entry = if depth > 0 { self.task.table.find(key) } else { None };
        if let Some(entry) = entry.filter(|entry| entry.depth >= depth && beta - alpha == 1) {
            let score = shift_forced(entry.score, -(ply as i32));
            let near_limit = i32::from(node.quiet_moves) + entry.depth >= QUIET_LIMIT as i32;
            if !near_limit && if score >= beta { entry.at_least } else { entry.at_most } {
                return score;
            }
        }

        let first = self.scratch.successors.actions.len();
        if depth > 0 {
            self.scratch.successors.push_all::<L>(node, capturers);
        } else {
            self.scratch.successors.push_captures::<L>(node, capturers);
        }
        let end = self.scratch.successors.actions.len();
        let remembered = entry.map_or(0, |entry| entry.action);
        self.scratch.history.rank(node, &mut self.scratch.successors.actions[first..], remembered);
        self.scratch.path.push(key);
        let (next_depth, mut best_action) = (depth - i32::from(end - first > 1), None);
        for index in first..end {
            self.work_left -= ((end - index) / 16) as i32;
            let action = pick(&mut self.scratch.successors.actions[index..]);
            let next = node.after::<L>(&action);
            let mut score = INFINITE;
            if index > first {
                score = self.search_child(node, &next, next_depth, ply + 1, alpha, alpha + 1);
            }
            if index == first || (score > alpha && score < beta) {
                score = self.search_child(node, &next, next_depth, ply + 1, alpha, beta);
            }
            if self.halted {
                break;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_action) = (score, Some(action));
                if score >= beta {
                    if action.taken == 0 {
                        self.scratch.history.reward(node, &action, (depth * depth).min(2000));
                    }
                    break;
                }
                self.extend_line(ply, action);
            }
        }
        self.scratch.path.pop();
        self.scratch.successors.actions.truncate(first);
        if depth > 0 && !self.halted {
            let entry = Entry {
                action: best_action.as_ref().map_or(0, code_of),
                score: shift_forced(best, ply as i32),
                depth,
                at_least: best_action.is_some(),
                at_most: best < beta,
            };
            self.task.table.store(key, entry);
        }
        best
    }

    /// The score, if the game ends here.
    #[inline(always)]
    fn judge(&self, node: &Node, key: u64, capturers: u64, ply: usize) -> Option<i32> {
        let win = WON - ply as i32;
        if node.own_count <= self.beaten_at {
            Some(-win)
        } else if node.foe_count <= self.beaten_at {
            Some(win)
        } else if node.at_fault != 0 {
            None
        } else if capturers == 0 && !node.can_step::<L>() {
            Some(-win)
        } else if u32::from(node.quiet_moves) >= QUIET_LIMIT {
            Some(self.stall_score(node, win))
        } else {
            self.scratch.path.repetition(key).map(|repetition| match repetition {
                Repetition::Third => self.stall_score(node, win),
                Repetition::Cycle => self.stall_score(node, LIKELY_WIN),
            })
        }
    }

    fn extend_line(&mut self, ply: usize, action: Action) {
        if let [line, rest, ..] = &mut self.scratch.lines[ply..] {
            line.clear();
            line.push(action);
            line.extend(&*rest);
        }
    }
}

/// Forced results are counted from the root in the search, and from their own node in the table.
#[inline(always)]
fn shift_forced(score: i32, plies: i32) -> i32 {
    if score.abs() > FORCED { score + score.signum() * plies } else { score }
}
