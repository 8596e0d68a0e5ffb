//! Exact endings.
//!
//! A table holds the positions where the mover has at least as many pieces as the opponent and need not
//! capture; the others are one move away. Tables ship as deflated blocks, and a block is inflated when it is first needed.

mod backwards;
mod index;
mod packing;
mod result;
mod retrograde;

use std::sync::OnceLock;

use crate::rules::layout::{Layout, with_layout};
use crate::rules::node::{Node, SearchMove};
use crate::rules::successors::Successors;
use crate::rules::{Board, CaptureRule, Position, Rules, Side, StallRule};
pub(super) use backwards::{InitialResult, work_backwards};
use index::Index;
use packing::{BLOCK_LENGTH, Entry, flip_by, unpack};
pub use result::{Distance, TableResult};
pub use retrograde::{BuiltTables, Census, build};

/// The table file. It has one section for each of [`FAMILIES`], which in turn has one section for each block.
/// Every section starts with its length.
pub static SHIPPED: &[u8] = include_bytes!("../../../assets/engine/endings.bin");

/// The tables for one board and capture rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    pub board: Board,
    pub capture: CaptureRule,
    pub most_pieces: u8,
}

/// The tables of every board, under each capture rule.
pub const FAMILIES: [Family; Board::ALL.len() * CaptureRule::ALL.len()] = {
    let first = Family { board: Board::ALL[0], capture: CaptureRule::ALL[0], most_pieces: 4 };
    let (mut families, mut number) = ([first; _], 0);
    while number < Board::ALL.len() * CaptureRule::ALL.len() {
        let board = Board::ALL[number / CaptureRule::ALL.len()];
        let capture = CaptureRule::ALL[number % CaptureRule::ALL.len()];
        // Only the default game is worth the room that a fifth piece takes.
        let is_default = matches!((board, capture), (Board::TwoTriangles, CaptureRule::Compulsory));
        families[number] = Family { board, capture, most_pieces: if is_default { 5 } else { 4 } };
        number += 1;
    }
    families
};

impl Family {
    /// The family whose results are nearly the same. This one's blocks are stored as their differences from its.
    fn twin(self) -> Option<Family> {
        let capture = match self.capture {
            CaptureRule::Huff => CaptureRule::Compulsory,
            CaptureRule::Optional => CaptureRule::Finish,
            CaptureRule::Compulsory | CaptureRule::Finish => return None,
        };
        Some(Family { capture, ..self })
    }

    /// Where its tables are among [`FAMILIES`], whatever their number of pieces.
    fn number(self) -> Option<usize> {
        FAMILIES.iter().position(|other| (other.board, other.capture) == (self.board, self.capture))
    }

    fn shipped_blocks(self) -> impl Iterator<Item = &'static [u8]> {
        sections(self.number().and_then(|number| sections(SHIPPED).nth(number)).unwrap_or_default())
    }

    /// Whether the node's own result is in a table.
    #[inline(always)]
    fn stores<L: Layout>(self, node: &Node) -> bool {
        let may_decline = self.capture.is_free();
        node.at_fault == 0 && node.own_count >= node.foe_count && (may_decline || node.capturers::<L>() == 0)
    }

    /// The family's endings, as the larger and the smaller number of pieces. Each is listed after all those
    /// that a capture can turn it into, which is the order in which they must be solved.
    fn materials(self) -> impl Iterator<Item = (u8, u8)> {
        (2..=self.most_pieces).flat_map(|total| (1..=total / 2).map(move |fewer| (total - fewer, fewer)))
    }
}

/// The result of perfect play, if a table covers the position. It allows for the quiet moves already played,
/// but not for repetitions of earlier positions.
pub fn look_up(position: &Position) -> Option<TableResult> {
    fn probe<L: Layout>(tables: &Tables, node: &Node) -> Option<TableResult> {
        let result = tables.probe::<L>(node, &mut Successors::every_route(tables.family.capture), &mut 0)?;
        Some(result.within_quiet_limit(node))
    }
    let node = Node::from(position);
    let tables = Tables::for_rules(position.rules()).filter(|tables| tables.covers(&node))?;
    with_layout!(position.rules().variant(), probe(tables, &node))
}

struct Block {
    deflated: &'static [u8],
    /// The twin family's block, if this one holds only its differences from that.
    base: Option<&'static [u8]>,
    inflated: OnceLock<Vec<Entry>>,
}

impl Block {
    fn inflate(&self) -> Vec<Entry> {
        let mut entries = unpack(self.deflated).unwrap_or_default();
        flip_by(&mut entries, &self.base.and_then(unpack).unwrap_or_default());
        entries
    }
}

pub(super) struct Tables {
    family: Family,
    index: Index,
    /// Indexed by the larger number of pieces, and then by the smaller.
    blocks: [[Vec<Block>; 3]; 5],
}

impl Tables {
    /// The shipped tables, if any were made for exactly these rules.
    pub fn for_rules(rules: Rules) -> Option<&'static Tables> {
        static OPENED: [OnceLock<Option<Tables>>; FAMILIES.len()] =
            [const { OnceLock::new() }; FAMILIES.len()];
        let to_the_last_piece = Side::ALL.iter().all(|&side| rules.beaten_at(side) == 0);
        if rules.variant().has_kings() || rules.stall() != StallRule::Draw || !to_the_last_piece {
            return None;
        }
        let number = Family { board: rules.board(), capture: rules.capture(), most_pieces: 0 }.number()?;
        // A new board has none until they are built again.
        let open = || FAMILIES[number].shipped_blocks().next().map(|_| Tables::open(FAMILIES[number]));
        OPENED[number].get_or_init(open).as_ref()
    }

    fn empty(family: Family) -> Tables {
        Tables { family, index: Index::new(family.board), blocks: Default::default() }
    }

    fn open(family: Family) -> Tables {
        let mut tables = Tables::empty(family);
        let mut bases = family.twin().into_iter().flat_map(Family::shipped_blocks);
        let block = |deflated| Block { deflated, base: bases.next(), inflated: OnceLock::new() };
        let mut blocks = family.shipped_blocks().map(block);
        for (more, fewer) in family.materials() {
            let count = tables.index.table_length(more, fewer).div_ceil(BLOCK_LENGTH);
            tables.blocks[usize::from(more)][usize::from(fewer)] = blocks.by_ref().take(count).collect();
        }
        tables
    }

    #[inline(always)]
    pub fn covers(&self, node: &Node) -> bool {
        node.own_count + node.foe_count <= self.family.most_pieces
    }

    /// The result of perfect play from a node that the tables cover, as if no quiet move had been played.
    /// `inflations` is increased for each block that has to be decompressed.
    pub fn probe<L: Layout>(
        &self,
        node: &Node,
        successors: &mut Successors,
        inflations: &mut u32,
    ) -> Option<TableResult> {
        if node.own_count == 0 {
            Some(TableResult::LOST)
        } else if node.foe_count == 0 {
            Some(TableResult::LOST.reversed())
        } else if self.family.stores::<L>(node) {
            self.stored(node, inflations)
        } else {
            let first = successors.actions.len();
            successors.push_all::<L>(node, node.capturers::<L>());
            let best = (first..successors.actions.len()).try_fold(TableResult::LOST, |best, index| {
                let action = successors.actions[index];
                Some(best.or(self.probe_action::<L>(node, &action, successors, inflations)?))
            });
            successors.actions.truncate(first);
            best
        }
    }

    /// The result for a mover who chooses this action.
    pub fn probe_action<L: Layout>(
        &self,
        node: &Node,
        action: &SearchMove,
        successors: &mut Successors,
        inflations: &mut u32,
    ) -> Option<TableResult> {
        let next = self.probe::<L>(&node.after::<L>(action), successors, inflations)?;
        let own = if node.at_fault == 0 { next.reversed() } else { next };
        Some(own.before_move(action.taken != 0 || action.faulty))
    }

    fn stored(&self, node: &Node, inflations: &mut u32) -> Option<TableResult> {
        let slot = self.index.slot((node.own, node.own_count), (node.foe, node.foe_count));
        let block =
            self.blocks[usize::from(node.own_count)][usize::from(node.foe_count)].get(slot / BLOCK_LENGTH)?;
        let entries = block.inflated.get_or_init(|| {
            *inflations += 1;
            block.inflate()
        });
        entries.get(slot % BLOCK_LENGTH).copied().map(TableResult::from_bytes)
    }
}

/// Appends `section` after its length.
pub fn append_section(file: &mut Vec<u8>, section: &[u8]) {
    file.extend((section.len() as u32).to_le_bytes());
    file.extend(section);
}

/// The inverse of [`append_section`].
pub fn sections(mut file: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = file.split_first_chunk()?;
        let section;
        (section, file) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        Some(section)
    })
}
