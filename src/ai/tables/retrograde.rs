//! Building the tables.

use super::packing::{BLOCK_LENGTH, Entry, flip_by, pack};
use super::{Block, Family, InitialResult, TableResult, Tables, append_section, work_backwards};
use crate::rules::Variant;
use crate::rules::layout::{Layout, bits, with_layout};
use crate::rules::node::Node;
use crate::rules::successors::Successors;

/// The longest distance to the end, in plies, that fits in the first byte of a stored result.
const LONGEST: u8 = 127;

/// Counts of how one ending turns out, over the positions in which the mover can step and has no capture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// The mover's pieces and the opponent's.
    pub material: (u8, u8),
    pub positions: u32,
    pub won: u32,
    pub lost: u32,
    /// The longest win or loss, in plies.
    pub longest: u8,
}

pub struct BuiltTables {
    pub bytes: Vec<u8>,
    pub censuses: Vec<Census>,
}

/// Solves a family from nothing. It fails if a result is too distant for the format or the quiet limit.
pub fn build(family: Family) -> Result<BuiltTables, String> {
    let on_board = |variant: &&Variant| variant.board() == family.board && !variant.has_kings();
    let variant =
        Variant::ALL.iter().find(on_board).ok_or("no game is played on this board without kings")?;
    let (mut blocks, censuses) = with_layout!(*variant, solve_family(family))?;
    if let Some(twin) = family.twin() {
        let (bases, _) = with_layout!(*variant, solve_family(twin))?;
        blocks.iter_mut().zip(bases).for_each(|(block, base)| flip_by(block, &base));
    }
    let mut bytes = Vec::new();
    for block in blocks {
        append_section(&mut bytes, &pack(&block).ok_or("a block has too many different results")?);
    }
    Ok(BuiltTables { bytes, censuses })
}

/// The family's blocks, in order.
fn solve_family<L: Layout>(family: Family) -> Result<(Vec<Vec<Entry>>, Vec<Census>), String> {
    let (mut tables, mut all_blocks, mut censuses) = (Tables::empty(family), Vec::new(), Vec::new());
    for (more, fewer) in family.materials() {
        let ending = EndingSolver::new(&tables, more, fewer);
        let results =
            ending.solve::<L>().ok_or(format!("{more} against {fewer} takes too long in {family:?}"))?;
        censuses.extend(ending.census::<L>(&results));
        let blocks = ending.blocks::<L>(&results);
        all_blocks.extend_from_slice(&blocks);
        let open = |block: Vec<Entry>| Block { deflated: &[], base: None, inflated: block.into() };
        tables.blocks[usize::from(more)][usize::from(fewer)] = blocks.into_iter().map(open).collect();
    }
    Ok((all_blocks, censuses))
}

/// Solves all the positions with given numbers of pieces.
///
/// Symmetric positions get separate numbers here, so that each step from a position is met exactly once when
/// working backwards. Positions in which the side with more pieces is to move are numbered first.
struct EndingSolver<'a> {
    /// The smaller endings, already solved, that a capture can lead to.
    tables: &'a Tables,
    counts: [u8; 2],
    sets: [Vec<u64>; 2],
    half: usize,
}

impl<'a> EndingSolver<'a> {
    fn new(tables: &'a Tables, more: u8, fewer: u8) -> EndingSolver<'a> {
        let sets = [more, fewer].map(|size| tables.index.sets(size));
        EndingSolver { tables, counts: [more, fewer], half: sets[0].len() * sets[1].len(), sets }
    }

    fn length(&self) -> usize {
        if self.counts[0] == self.counts[1] { self.half } else { 2 * self.half }
    }

    /// The position with this number, or `None` if two of its pieces would share a point.
    fn node(&self, number: usize) -> Option<Node> {
        let (within, width) = (number % self.half, self.sets[0].len());
        let (own, foe, [own_count, foe_count]) =
            (self.sets[0][within % width], self.sets[1][within / width], self.counts);
        let node = Node { own, foe, own_count, foe_count, ..Node::default() };
        (own & foe == 0).then(|| if number < self.half { node } else { node.passed() })
    }

    fn number(&self, node: &Node) -> usize {
        let (more, fewer, half) = if node.own_count >= node.foe_count {
            (node.own, node.foe, 0)
        } else {
            (node.foe, node.own, self.half)
        };
        half + self.tables.index.rank(fewer) * self.sets[0].len() + self.tables.index.rank(more)
    }

    fn solve<L: Layout>(&self) -> Option<Vec<TableResult>> {
        let mut successors = Successors::every_route(self.tables.family.capture);
        let unused = InitialResult { steps: 0, otherwise: TableResult::Draw };
        let start =
            |number| self.node(number).map_or(Some(unused), |node| self.start::<L>(&node, &mut successors));
        let starts: Vec<InitialResult> = (0..self.length()).map(start).collect::<Option<_>>()?;
        let results = work_backwards(&starts, |number, visit| {
            self.node(number).iter().for_each(|node| self.for_each_predecessor::<L>(node, &mut *visit));
        })?;
        let fits = |result: &TableResult| match result {
            TableResult::Win(distance) | TableResult::Loss(distance) => distance.to_end <= LONGEST,
            TableResult::Draw => true,
        };
        results.iter().all(fits).then_some(results)
    }

    fn start<L: Layout>(&self, node: &Node, successors: &mut Successors) -> Option<InitialResult> {
        let mut start = InitialResult { steps: 0, otherwise: TableResult::LOST };
        successors.push_all::<L>(node, node.capturers::<L>());
        while let Some(action) = successors.actions.pop() {
            if action.taken == 0 && !action.faulty {
                start.steps += 1;
            } else {
                start.otherwise =
                    start.otherwise.or(self.tables.probe_action::<L>(node, &action, successors, &mut 0)?);
            }
        }
        Some(start)
    }

    /// Calls `visit` with the number of each position that is one step before this one, even if a capture
    /// would have forbidden that step.
    fn for_each_predecessor<L: Layout>(&self, node: &Node, mut visit: impl FnMut(usize)) {
        let last = node.passed();
        for to in bits(last.own) {
            for from in bits(L::GEOMETRY.neighbours[to] & node.vacant::<L>()) {
                visit(self.number(&Node { own: last.own ^ 1 << to ^ 1 << from, ..last }));
            }
        }
    }

    fn census<L: Layout>(&self, results: &[TableResult]) -> Vec<Census> {
        let mut censuses = vec![Census::default(); self.length() / self.half];
        for (number, result) in results.iter().enumerate() {
            let quiet = |node: &Node| node.capturers::<L>() == 0 && node.steppers::<L>() != 0;
            let Some(node) = self.node(number).filter(quiet) else { continue };
            let census = &mut censuses[number / self.half];
            census.material = (node.own_count, node.foe_count);
            census.positions += 1;
            census.won += u32::from(matches!(result, TableResult::Win(_)));
            census.lost += u32::from(matches!(result, TableResult::Loss(_)));
            if let TableResult::Win(distance) | TableResult::Loss(distance) = result {
                census.longest = census.longest.max(distance.to_end);
            }
        }
        censuses
    }

    /// The blocks to store, which hold only the positions that the family stores. A slot that no position
    /// uses repeats the one before, because that compresses well.
    fn blocks<L: Layout>(&self, results: &[TableResult]) -> Vec<Vec<Entry>> {
        let ([more, fewer], index) = (self.counts, &self.tables.index);
        let mut slots = vec![None; index.table_length(more, fewer)];
        for (number, result) in results[..self.half].iter().enumerate() {
            if let Some(node) = self.node(number).filter(|node| self.tables.family.stores::<L>(node)) {
                slots[index.slot((node.own, more), (node.foe, fewer))] = Some(result.to_bytes());
            }
        }
        let mut last = [0; 2];
        let filled: Vec<Entry> = slots
            .into_iter()
            .map(|slot| {
                last = slot.unwrap_or(last);
                last
            })
            .collect();
        filled.chunks(BLOCK_LENGTH).map(<[Entry]>::to_vec).collect()
    }
}
