//! The first ply, and the loop that deepens it.

use std::sync::atomic::Ordering::Relaxed;

use super::endings::RootProbe;
use super::tree::NodeVisit;
use super::{INFINITE, Search};
use crate::ai::score::{FORCED, WON};
use crate::ai::transposition::{key_of, mix};
use crate::ai::{Analysis, Score, Temper};
use crate::rules::layout::Layout;
use crate::rules::node::{Node, SearchMove};
use crate::sort;

const MOST_DEPTH: u32 = 100;
/// The first ply may run this far past a node limit, so that even a tiny budget gives a judged move.
const FIRST_PLY_NODES: u64 = 100_000;
/// For this many plies of a game, an ambitious search gives each move a bonus below `VARIETY` that depends on
/// the seed, so that its openings vary.
const OPENING_PLIES: usize = 10;
const VARIETY: u64 = 12;
const FIRST_WINDOW: i32 = 16;

pub(super) struct RootMove {
    pub action: SearchMove,
    pub next: Node,
    bonus: i32,
    is_proposed: bool,
}

/// The best line so far, and its score without the bonus.
pub(super) struct BestLine {
    pub line: Vec<SearchMove>,
    pub score: i32,
}

impl<L: Layout> Search<'_, L> {
    /// Searches ever deeper. Thread 0 is the main one.
    pub fn deepen(mut self, thread: usize, on_iteration: &mut dyn FnMut(&Analysis)) -> Option<Analysis> {
        let (limits, root) = (self.task.limits, Node::from(self.task.game.position()));
        let mut moves = self.root_moves(&root);
        let known = self.consult(&root, &mut moves);
        if let RootProbe::Decided(best) = known {
            return self.analysis(&best, best.score, 1).inspect(|analysis| on_iteration(analysis));
        } else if let RootProbe::Draw = known {
            self.tables = None;
        }
        let (deepest, reported) =
            (known.depth().unwrap_or(MOST_DEPTH), |best: &BestLine| known.reported(best.score));
        let mut best = BestLine { line: vec![moves.first()?.action], score: self.evaluate(&root) };
        self.evaluator.keep();
        self.nodes +=
            self.task.proposal.as_ref().filter(|_| thread == 0).map_or(0, |proposal| proposal.nodes);
        let (node_limit, mut finished_depth, mut shared_nodes) = (limits.nodes.unwrap_or(u64::MAX), 0, 0);
        for depth in 1..=limits.depth.unwrap_or(deepest).clamp(1, deepest) {
            self.node_limit = if depth == 1 { node_limit.max(FIRST_PLY_NODES) } else { node_limit };
            // Odd-numbered threads search one ply deeper, so that the threads do not all repeat the same
            // work.
            self.search_in_windows(&root, &mut moves, (depth as usize + thread % 2) as i32, &mut best);
            if thread > 0 {
                self.task.nodes.fetch_add((self.nodes - shared_nodes) as usize, Relaxed);
                shared_nodes = self.nodes;
            }
            if self.halted {
                break;
            }
            finished_depth = depth;
            if let Some(proposal) = &self.task.proposal {
                let leeway = proposal.leeway_at(best.score);
                moves.iter_mut().filter(|it| it.is_proposed).for_each(|it| it.bonus = leeway);
            }
            on_iteration(&self.analysis(&best, reported(&best), depth)?);
            // A forced result is final only at twice its length in depth, because reduced moves may hide a
            // shorter one until then.
            let proved = best.score.abs() > FORCED && 2 * (WON - best.score.abs()) <= depth as i32;
            let no_choice = moves.len() == 1
                && limits.temper != Temper::Plain
                && (limits.time.is_some() || self.is_pressing || self.task.proposal.is_some());
            if proved || no_choice {
                break;
            }
        }
        self.analysis(&best, reported(&best), finished_depth)
    }

    fn root_moves(&mut self, root: &Node) -> Vec<RootMove> {
        let (game, limits) = (self.task.game, self.task.limits);
        let outcome = |played| game.position().play(played).ok().map(|next| Node::from(&next));
        let mut excluded: Vec<Node> = limits.exclude.iter().filter_map(outcome).collect();
        sort::ascending(&mut excluded);
        let varied = limits.temper != Temper::Plain
            && game.moves().len() < OPENING_PLIES
            && game.position().lost(game.position().turn()) < 4;
        let proposal = self.task.proposal.as_ref();
        let proposed = proposal.and_then(|proposal| outcome(&proposal.played));
        let actions = self.actions_of(root);
        let root_move = |action: SearchMove| {
            let next = root.after::<L>(&action);
            let is_proposed = proposed == Some(next);
            let bonus = match proposal {
                Some(proposal) if is_proposed => proposal.leeway,
                None if varied => (mix(key_of(&next, mix(self.task.seed))) % VARIETY) as i32,
                _ => 0,
            };
            RootMove { action, next, bonus, is_proposed }
        };
        let mut moves: Vec<RootMove> = actions.into_iter().map(root_move).collect();
        moves.retain(|candidate| excluded.binary_search(&candidate.next).is_err());
        sort::by_key(&mut moves, |candidate| {
            let stones = candidate.next.own_count + candidate.next.foe_count;
            (!candidate.is_proposed, stones, candidate.next)
        });
        moves.dedup_by_key(|candidate| candidate.next);
        moves
    }

    /// Expects a score near the last one, and widens the window until the score falls inside it.
    fn search_in_windows(&mut self, root: &Node, moves: &mut [RootMove], depth: i32, best: &mut BestLine) {
        // A proposal that fell below the window would lose its place, however small the fall.
        let leeway = self.task.proposal.as_ref().map_or(0, |proposal| proposal.leeway);
        let mut width = if depth < 5 { 2 * INFINITE } else { FIRST_WINDOW + leeway + best.score.abs() / 8 };
        let (mut alpha, mut beta) = (best.score - width, best.score + width);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score = self.search_root(root, moves, depth, alpha, beta, best);
            width = (width * 3).min(2 * INFINITE);
            if self.halted || (alpha < score && score < beta) {
                return;
            } else if score <= alpha {
                alpha = score - width;
            } else {
                beta = score + width;
            }
        }
    }

    /// Searches each root move, and moves the best to the front. If the search is halted, `best` keeps the
    /// best line among those that were searched to the end.
    fn search_root(
        &mut self,
        root: &Node,
        moves: &mut [RootMove],
        depth: i32,
        floor: i32,
        beta: i32,
        best: &mut BestLine,
    ) -> i32 {
        // The best score so far, and its move's bonus.
        let (mut highest, mut leading_bonus) = (-INFINITE, 0);
        for index in 0..moves.len() {
            let RootMove { action, next, bonus, .. } = moves[index];
            let handicap = if highest.abs() > FORCED { 0 } else { leading_bonus - bonus };
            let alpha = (highest + handicap).clamp(floor, beta - 1);
            let visit = NodeVisit { depth, ply: 1, alpha, beta };
            let reduction = if depth >= 3 { self.reduction(&action, &next, index, visit) } else { 0 };
            let visit = NodeVisit { depth: depth - 1, ..visit };
            let score = self.search_move(root, &next, visit, (index > 0).then_some(reduction));
            if self.halted {
                break;
            }
            if score > alpha {
                (highest, leading_bonus) = (score, bonus);
                best.score = score;
                best.line.clear();
                best.line.push(action);
                best.line.extend(&self.scratch.lines[1]);
                moves[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        highest.max(floor)
    }

    fn analysis(&self, best: &BestLine, score: i32, depth: u32) -> Option<Analysis> {
        let mut position = *self.task.game.position();
        let play = |action| {
            let played = position.route_of(action)?;
            position = position.play(&played).ok()?;
            Some(played)
        };
        let line: Vec<_> = best.line.iter().map_while(play).collect();
        let nodes = self.nodes + self.task.nodes.load(Relaxed) as u64;
        Some(Analysis { best: line.first()?.clone(), score: Score(score), line, depth, nodes })
    }
}
