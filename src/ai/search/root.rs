//! The first ply, and the loop that deepens it.

use std::sync::atomic::Ordering::Relaxed;

use super::{INFINITE, Search};
use crate::ai::evaluation::evaluate;
use crate::ai::score::{FORCED, WON};
use crate::ai::transposition::{key_of, mix};
use crate::ai::{Analysis, Score};
use crate::rules::layout::Layout;
use crate::rules::node::{Action, Node};

const MOST_DEPTH: u32 = 100;
/// The first ply may run this far past a node limit, so that even a tiny budget gives a judged move.
const FIRST_PLY_NODES: u64 = 100_000;
/// For this many plies, an ambitious search adds up to `VARIETY` to each move by its seed.
const OPENING_PLIES: usize = 10;
const VARIETY: u64 = 12;

struct RootMove {
    action: Action,
    next: Node,
    bonus: i32,
}

/// The best line so far, and its score without the bonus.
struct Best {
    line: Vec<Action>,
    score: i32,
}

impl<L: Layout> Search<'_, L> {
    /// Searches ever deeper. Thread 0 is the main one.
    pub fn deepen(mut self, thread: usize, on_iteration: &mut dyn FnMut(&Analysis)) -> Option<Analysis> {
        let (limits, root) = (self.task.limits, Node::from(self.task.game.position()));
        let mut moves = self.root_moves(&root);
        let mut best = Best { line: vec![moves.first()?.action], score: evaluate::<L>(&root) };
        let (node_limit, mut finished_depth, mut shared_nodes) = (limits.nodes.unwrap_or(u64::MAX), 0, 0);
        for depth in 1..=limits.depth.unwrap_or(MOST_DEPTH).clamp(1, MOST_DEPTH) {
            self.node_limit = if depth == 1 { node_limit.max(FIRST_PLY_NODES) } else { node_limit };
            // Every other helper runs a ply ahead, so that the threads spread out.
            self.search_root(&root, &mut moves, (depth as usize + thread % 2) as i32, &mut best);
            if thread > 0 {
                self.task.nodes.fetch_add((self.nodes - shared_nodes) as usize, Relaxed);
                shared_nodes = self.nodes;
            }
            if self.halted {
                break;
            }
            finished_depth = depth;
            on_iteration(&self.analysis(&best, depth)?);
            let proved = best.score.abs() > FORCED && WON - best.score.abs() <= depth as i32;
            let no_choice = moves.len() == 1 && limits.ambitious && limits.time.is_some();
            if proved || no_choice {
                break;
            }
        }
        self.analysis(&best, finished_depth)
    }

    fn root_moves(&mut self, root: &Node) -> Vec<RootMove> {
        let (game, limits) = (self.task.game, self.task.limits);
        let outcome = |played| game.position().play(played).ok().map(|next| Node::from(&next));
        let mut excluded: Vec<Node> = limits.exclude.iter().filter_map(outcome).collect();
        excluded.sort_unstable();
        let varied = limits.ambitious
            && game.moves().len() < OPENING_PLIES
            && game.position().lost(game.position().turn()) < 4;
        self.scratch.successors.push_all::<L>(root, root.capturers::<L>());
        let root_move = |action: Action| {
            let next = root.after::<L>(&action);
            let bonus = if varied { mix(key_of(&next, mix(self.task.seed))) % VARIETY } else { 0 };
            RootMove { action, next, bonus: bonus as i32 }
        };
        let mut moves: Vec<RootMove> = self.scratch.successors.actions.drain(..).map(root_move).collect();
        moves.retain(|candidate| excluded.binary_search(&candidate.next).is_err());
        moves.sort_by_key(|candidate| (candidate.next.own_count + candidate.next.foe_count, candidate.next));
        moves.dedup_by_key(|candidate| candidate.next);
        moves
    }

    /// Leaves the best move first. If it is cut off, `best` holds whatever was established.
    fn search_root(&mut self, root: &Node, moves: &mut [RootMove], depth: i32, best: &mut Best) {
        let mut alpha = -INFINITE;
        for index in 0..moves.len() {
            let RootMove { action, next, bonus } = moves[index];
            let bonus = if alpha.abs() > FORCED && index > 0 { 0 } else { bonus };
            let floor = (alpha - bonus).max(-INFINITE);
            let mut score = INFINITE;
            if index > 0 {
                score = self.search_child(root, &next, depth - 1, 1, floor, floor + 1);
            }
            if score > floor {
                score = self.search_child(root, &next, depth - 1, 1, floor, INFINITE);
            }
            if self.halted {
                return;
            }
            if score > floor {
                alpha = if score.abs() > FORCED { score } else { score + bonus };
                best.score = score;
                best.line.clear();
                best.line.push(action);
                best.line.extend(&self.scratch.lines[1]);
                moves[..=index].rotate_right(1);
            }
        }
    }

    fn analysis(&self, best: &Best, depth: u32) -> Option<Analysis> {
        let mut position = *self.task.game.position();
        let play = |action| {
            let played = position.route_of(action)?;
            position = position.play(&played).ok()?;
            Some(played)
        };
        let line: Vec<_> = best.line.iter().map_while(play).collect();
        let nodes = self.nodes + self.task.nodes.load(Relaxed) as u64;
        Some(Analysis { best: line.first()?.clone(), score: Score(best.score), line, depth, nodes })
    }
}
