//! A full solution as a file, since solving takes minutes.

use super::super::Verdict;
use super::super::key::Keys;
use super::FullSolution;
use super::endings::{Ending, Endings, ending_of};
use crate::ai::tables::{Distance, TableResult, append_section, sections};
use crate::rules::Variant;

/// A position's key, its verdict, and its plies to the end and to a capture.
type Entry = [u8; 7];

fn entry((key, &result): (&u32, &TableResult)) -> Entry {
    let ([a, b, c, d], verdict) = (key.to_le_bytes(), Verdict::from(result) as u8);
    match result {
        TableResult::Win(plies) | TableResult::Loss(plies) => {
            [a, b, c, d, verdict, plies.to_end, plies.to_progress]
        }
        TableResult::Draw => [a, b, c, d, verdict, 0, 0],
    }
}

fn read(&[a, b, c, d, verdict, to_end, to_progress]: &Entry) -> Option<(u32, TableResult)> {
    let plies = Distance { to_end, to_progress };
    let results = [TableResult::Loss(plies), TableResult::Draw, TableResult::Win(plies)];
    Some((u32::from_le_bytes([a, b, c, d]), *results.get(usize::from(verdict))?))
}

impl FullSolution {
    /// A section for each ending, and then a checksum of those and the game's id.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = Vec::new();
        for (ending, results) in self.endings.all.iter().zip(&self.results) {
            append_section(
                &mut file,
                Vec::from_iter(ending.keys.iter().zip(results).map(entry)).as_flattened(),
            );
        }
        file.extend(checksum(self.variant, &file));
        file
    }

    /// `None` unless this is the whole of that game's file.
    pub fn from_bytes(variant: Variant, file: &[u8]) -> Option<FullSolution> {
        let (file, _) = file.split_last_chunk().filter(|&(file, &sum)| sum == checksum(variant, file))?;
        let (mut endings, mut results) =
            (Endings { keys: Keys::of(variant.board())?, all: Vec::new() }, Vec::new());
        for section in sections(file) {
            let (keys, ending_results) =
                section.as_chunks().0.iter().map(read).collect::<Option<(_, Vec<_>)>>()?;
            endings.all.push(Ending::new(keys));
            results.push(ending_results);
        }
        let army = variant.army() as u8;
        (results.len() == ending_of(army, army) + 1).then_some(FullSolution { variant, endings, results })
    }
}

fn checksum(variant: Variant, file: &[u8]) -> [u8; 4] {
    (crc32fast::hash(file) ^ crc32fast::hash(variant.id().as_bytes())).to_le_bytes()
}
