//! The search's use of the endgame tables.

use super::Search;
use super::path::Repetition;
use super::root::{BestLine, RootMove};
use crate::ai::Score;
use crate::ai::score::{FORCED, WON};
use crate::ai::solved::Verdict;
use crate::ai::tables::{TableResult, Tables};
use crate::ai::transposition::key_of;
use crate::rules::QUIET_LIMIT;
use crate::rules::layout::Layout;
use crate::rules::node::{Node, SearchMove};

/// The reported line has at most this many plies, since each may need another block of the tables to be
/// decompressed.
const LONGEST_LINE: usize = 12;

/// A root whose result is known, but not its move, is searched this deep to choose one and to find a line.
const KNOWN_DEPTH: u32 = 8;

/// What a table, or the game's solution, says of the root.
pub(super) enum RootProbe {
    Nothing,
    /// The root is drawn, and the moves that would lose have been removed from its list.
    Draw,
    Decided(BestLine),
    /// The solution has it as won or lost, and only the moves that keep that value are left.
    Solved {
        value: Verdict,
        /// No stall can change the value.
        is_certain: bool,
        /// The one move that is left is the way to win.
        is_chosen: bool,
    },
}

impl RootProbe {
    /// How deep the root is still worth searching, if there is a limit.
    pub fn depth(&self) -> Option<u32> {
        matches!(self, RootProbe::Draw | RootProbe::Solved { is_chosen: true, .. }).then_some(KNOWN_DEPTH)
    }

    /// The score to report in place of the search's own.
    pub fn reported(&self, score: i32) -> i32 {
        match *self {
            RootProbe::Draw => 0,
            RootProbe::Solved { value, is_certain: true, .. } if score.abs() <= FORCED => {
                let sign = if value == Verdict::Win { 1 } else { -1 };
                sign * (Score::SURE.centistones() + (sign * score).max(0))
            }
            _ => score,
        }
    }
}

impl<L: Layout> Search<'_, L> {
    /// The exact score of a node, if a table has it.
    #[inline(always)]
    pub(super) fn table_score(&mut self, node: &Node, ply: usize) -> Option<i32> {
        let tables = self.tables.filter(|tables| tables.covers(node))?;
        let mut inflations = 0;
        let result = tables.probe::<L>(node, &mut self.scratch.successors, &mut inflations)?;
        // Decompressing a block takes as long as searching many nodes, so the clock is checked at the next
        // node.
        self.work_left = if inflations > 0 { 0 } else { self.work_left - 4 };
        Some(forced_score(result.within_quiet_limit(node), ply).unwrap_or(self.bias.draw(node)))
    }

    /// Removes the root moves that are known to give something away.
    pub(super) fn consult(&mut self, root: &Node, moves: &mut Vec<RootMove>) -> RootProbe {
        match self.consult_tables(root, moves) {
            decided @ RootProbe::Decided(_) => decided,
            known => self.consult_solution(root, moves).unwrap_or(known),
        }
    }

    fn consult_tables(&mut self, root: &Node, moves: &mut Vec<RootMove>) -> RootProbe {
        let Some(tables) = self.tables.filter(|tables| tables.covers(root)) else {
            return RootProbe::Nothing;
        };
        let result_of = |candidate: &RootMove| {
            let result = self.result_on(tables, root, &candidate.action)?;
            Some(if self.may_repeat(&candidate.next, matches!(result, TableResult::Win(_))) {
                TableResult::Draw
            } else {
                result
            })
        };
        let Some(results) = moves.iter().map(result_of).collect::<Option<Vec<_>>>() else {
            return RootProbe::Nothing;
        };
        let Some(index) = choose(root, &results) else { return RootProbe::Nothing };
        let Some(score) = forced_score(results[index], 0) else {
            let mut holds = results.iter().map(|&result| result == TableResult::Draw);
            moves.retain(|_| holds.next() == Some(true));
            return RootProbe::Draw;
        };
        let (mut line, mut node) = (vec![moves[index].action], moves[index].next);
        while let Some(action) = (line.len() < LONGEST_LINE).then(|| self.table_move(tables, &node)).flatten()
        {
            line.push(action);
            node = node.after::<L>(&action);
        }
        RootProbe::Decided(BestLine { line, score })
    }

    fn result_on(&mut self, tables: &Tables, node: &Node, action: &SearchMove) -> Option<TableResult> {
        self.nodes += 1;
        let result = tables.probe_action::<L>(node, action, &mut self.scratch.successors, &mut 0)?;
        Some(result.within_quiet_limit(node))
    }

    /// Whether the game's history lets this move, or with `replies_too` a reply to it, end the game as a draw.
    pub(super) fn may_repeat(&mut self, next: &Node, replies_too: bool) -> bool {
        let replies = if replies_too { self.actions_of(next) } else { Vec::new() };
        let is_third = |node: Node| {
            matches!(self.scratch.path.repetition(key_of(&node, self.salt)), Some(Repetition::Third))
        };
        is_third(*next) || replies.iter().any(|reply| is_third(next.after::<L>(reply)))
    }

    fn table_move(&mut self, tables: &Tables, node: &Node) -> Option<SearchMove> {
        self.poll();
        if self.halted || node.foe_count == 0 {
            return None;
        }
        let actions = self.actions_of(node);
        let results: Option<Vec<_>> =
            actions.iter().map(|action| self.result_on(tables, node, action)).collect();
        Some(actions[choose(node, &results?)?])
    }
}

fn forced_score(result: TableResult, ply: usize) -> Option<i32> {
    match result {
        TableResult::Win(distance) => Some(WON - ply as i32 - i32::from(distance.to_end)),
        TableResult::Loss(distance) => Some(ply as i32 + i32::from(distance.to_end) - WON),
        TableResult::Draw => None,
    }
}

/// The shortest win, else a draw, else the longest loss. Where the shortest win might run past the quiet
/// limit, the winner makes for the next capture instead.
fn choose(node: &Node, results: &[TableResult]) -> Option<usize> {
    let room = QUIET_LIMIT as i32 - if node.at_fault == 0 { i32::from(node.quiet_moves) } else { 0 };
    let merit = |result| match result {
        TableResult::Win(distance) if i32::from(distance.to_end) <= room => {
            (2, -i32::from(distance.to_end), 0)
        }
        TableResult::Win(distance) => (1, -i32::from(distance.to_progress), -i32::from(distance.to_end)),
        TableResult::Draw => (0, 0, 0),
        TableResult::Loss(distance) => (-1, distance.to_end.into(), distance.to_progress.into()),
    };
    (0..results.len()).max_by_key(|&index| merit(results[index]))
}
