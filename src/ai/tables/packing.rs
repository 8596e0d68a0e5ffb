//! How a block of results is stored: a list of its different results, and a byte for each position that says which
//! it has, all deflated. Neighbouring positions often end alike, so this is a third smaller than the results deflated.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

/// How many results one block holds.
pub const BLOCK_LENGTH: usize = 1 << 14;

/// A result in its two bytes, or its difference from another.
pub type Entry = [u8; 2];

/// `None` if there are more different entries than a byte can count.
pub fn pack(block: &[Entry]) -> Option<Vec<u8>> {
    let mut kinds = block.to_vec();
    kinds.sort_unstable();
    kinds.dedup();
    let mut bytes = vec![u8::try_from(kinds.len()).ok()?];
    bytes.extend(kinds.as_flattened());
    bytes.extend(block.iter().map(|entry| kinds.partition_point(|kind| kind < entry) as u8));
    Some(compress_to_vec(&bytes, 10))
}

pub fn unpack(packed: &[u8]) -> Option<Vec<Entry>> {
    let bytes = decompress_to_vec_with_limit(packed, 2 * BLOCK_LENGTH).ok()?;
    let (&count, rest) = bytes.split_first()?;
    let (listed, choices) = rest.split_at_checked(2 * usize::from(count))?;
    let mut kinds = [Entry::default(); 256];
    kinds.as_flattened_mut()[..listed.len()].copy_from_slice(listed);
    Some(choices.iter().map(|&choice| kinds[usize::from(choice)]).collect())
}

/// Turns a block into its differences from `base`, or those back into the block.
pub fn flip_by(block: &mut [Entry], base: &[Entry]) {
    block.as_flattened_mut().iter_mut().zip(base.as_flattened()).for_each(|(byte, base)| *byte ^= base);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn block_of(kinds: u16) -> Vec<Entry> {
        (0..kinds).rev().cycle().take(BLOCK_LENGTH).map(u16::to_le_bytes).collect()
    }

    #[test]
    fn a_block_comes_back_whole_or_is_refused() {
        for kinds in [1, 2, 255] {
            assert_eq!(unpack(&pack(&block_of(kinds)).unwrap()), Some(block_of(kinds)));
        }
        assert_eq!(pack(&block_of(256)), None);
    }
}
