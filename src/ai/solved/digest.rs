//! What the app carries of a solution, and its file.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;

use super::Verdict;
use super::guess::{Guesser, SURE};
use super::key::{Keys, MOST_POINTS};
use crate::ai::tables::{append_section, sections};
use crate::rules::Board;

/// A byte for each of some calm positions, in the order of their keys.
#[derive(Default)]
pub(super) struct List(pub Vec<(u32, u8)>);

impl List {
    #[inline]
    pub fn get(&self, key: u32) -> Option<u8> {
        self.0.binary_search_by_key(&key, |&(listed, _)| listed).ok().map(|at| self.0[at].1)
    }

    /// The gaps between the keys a byte at a time, and then the values. Like bytes compress best together.
    fn columns(&self) -> [Vec<u8>; 5] {
        let before = std::iter::once(0).chain(self.0.iter().map(|&(key, _)| key));
        let rows: Vec<_> = self
            .0
            .iter()
            .zip(before)
            .map(|(&(key, value), before)| ((key - before).to_le_bytes(), value))
            .collect();
        std::array::from_fn(|column| {
            rows.iter().map(|(gap, value)| *gap.get(column).unwrap_or(value)).collect()
        })
    }

    fn from_columns(columns: &[Vec<u8>]) -> Option<List> {
        let (values, mut key) = (columns.get(4)?, 0_u32);
        let entry = |(row, &value): (usize, &u8)| {
            let gap = (0..4)
                .try_fold(0, |gap, byte| Some(gap | u32::from(*columns[byte].get(row)?) << (8 * byte)))?;
            key = key.checked_add(gap)?;
            Some((key, value))
        };
        values.iter().enumerate().map(entry).collect::<Option<_>>().map(List)
    }
}

/// Enough to work out the value of any position of one game, and to win every won one.
pub struct Digest {
    pub(super) keys: Keys,
    pub(super) guesser: Guesser,
    /// The true [`Verdict`] where the outlook would be wrong.
    pub(super) corrections: List,
    /// Where the best outlook would go round in circles, the step to make, counted in the order of the keys that the
    /// steps lead to.
    pub(super) detours: List,
}

/// The outlook of a position that is among the corrections.
pub(super) fn corrected(verdict: u8) -> i16 {
    (i16::from(verdict) - Verdict::Draw as i16) * SURE as i16
}

impl Digest {
    /// Whether a board with these points is small enough to have one.
    pub(in crate::ai) const fn fits(points: u64) -> bool {
        points.count_ones() as usize <= MOST_POINTS
    }

    /// How many corrections and detours it has.
    pub fn list_lengths(&self) -> [usize; 2] {
        [self.corrections.0.len(), self.detours.0.len()]
    }

    /// Deflated sections: the network, and the columns of each list.
    pub fn to_bytes(&self) -> Vec<u8> {
        let parts = [self.guesser.to_bytes()].into_iter().chain(self.corrections.columns());
        let mut file = Vec::new();
        parts
            .chain(self.detours.columns())
            .for_each(|part| append_section(&mut file, &compress_to_vec(&part, 10)));
        file
    }

    pub(super) fn from_bytes(board: Board, file: &[u8]) -> Option<Digest> {
        let parts: Vec<Vec<u8>> =
            sections(file).map(|part| decompress_to_vec(part).ok()).collect::<Option<_>>()?;
        Some(Digest {
            keys: Keys::of(board)?,
            guesser: Guesser::from_bytes(parts.first()?)?,
            corrections: List::from_columns(parts.get(1..)?)?,
            detours: List::from_columns(parts.get(6..)?)?,
        })
    }
}
