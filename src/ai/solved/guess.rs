//! A small network that guesses how a calm position ends, and how soon. It works in whole numbers, because the
//! corrections are for exactly its answers.

use crate::rules::node::Node;

/// The key is read in groups of three digits, and each group has a row of weights for each of its values.
const GROUPS: usize = 7;
const GROUP_VALUES: usize = 27;
/// One more row is chosen by the numbers of stones.
pub(super) const MOST_STONES: usize = 9;
pub(super) const ACTIVE_ROWS: usize = GROUPS + 1;
pub(super) const ROWS: usize = GROUPS * GROUP_VALUES + MOST_STONES * MOST_STONES;
pub(super) const WIDE: usize = 128;
pub(super) const NARROW: usize = 32;

/// A weight of one, in every layer, and so also a unit that has an output of one.
pub(super) const ONE: i32 = 32;
/// The output for the result is in log-odds. A draw lies within this of zero.
pub(super) const DRAWN_ODDS: i32 = 4;
/// An output of one for the length stands for this many plies to the end.
pub(super) const PLIES: i32 = 16;

/// A guess is a draw within this of zero, and a sure win beyond [`SURE`], where a shorter win scores more.
pub(super) const DRAWN: i32 = DRAWN_ODDS * ONE;
pub(super) const SURE: i32 = DRAWN + 3 * ONE;
const LONGEST: i32 = 8 * ONE * 4;

/// The weights of the three layers.
pub(super) struct Guesser {
    pub rows: Vec<[i16; WIDE]>,
    pub narrow: [[i16; WIDE]; NARROW],
    /// The narrow layer's biases, and then its weights for the result and for the length.
    pub last: [[i16; NARROW]; 3],
}

/// The rows of the first layer that a position adds up.
#[inline]
pub(super) fn active_rows(mut key: u32, node: &Node) -> [usize; ACTIVE_ROWS] {
    let stones = usize::from(node.own_count - 1) * MOST_STONES + usize::from(node.foe_count - 1);
    let mut rows = [GROUPS * GROUP_VALUES + stones; ACTIVE_ROWS];
    for (group, row) in rows[..GROUPS].iter_mut().enumerate() {
        *row = group * GROUP_VALUES + key as usize % GROUP_VALUES;
        key /= GROUP_VALUES as u32;
    }
    rows
}

impl Guesser {
    /// How good a position with no capture on is for the mover.
    pub fn guess(&self, key: u32, node: &Node) -> i16 {
        let mut wide = [0_i16; WIDE];
        for row in active_rows(key, node) {
            let weights = &self.rows[row];
            for unit in 0..WIDE {
                wide[unit] = wide[unit].wrapping_add(weights[unit]);
            }
        }
        let wide = wide.map(|sum| sum.max(0));
        let (mut result, mut length) = (0, 0);
        for (unit, weights) in self.narrow.iter().enumerate() {
            let product = |lane: usize| i32::from(wide[lane]).wrapping_mul(weights[lane].into());
            let sum = (0..WIDE).map(product).fold(0, i32::wrapping_add);
            let level = (sum / ONE + i32::from(self.last[0][unit])).max(0);
            result += level * i32::from(self.last[1][unit]);
            length += level * i32::from(self.last[2][unit]);
        }
        let (result, length) = (result / ONE, (4 * length / ONE).clamp(0, LONGEST));
        let sureness = result.abs().min(SURE);
        let haste = (sureness - DRAWN).max(0) * (LONGEST - length) / (SURE - DRAWN);
        (result.signum() * (sureness + haste)) as i16
    }

    /// Every weight, as a byte.
    pub fn to_bytes(&self) -> Vec<u8> {
        let layers = [self.rows.as_flattened(), self.narrow.as_flattened(), self.last.as_flattened()];
        layers.concat().into_iter().map(|weight| weight as u8).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Guesser> {
        let weights: Vec<i16> = bytes.iter().map(|&byte| (byte as i8).into()).collect();
        let (rows, rest) = weights.split_at_checked(ROWS * WIDE)?;
        let (narrow, last) = rest.split_at_checked(NARROW * WIDE)?;
        Some(Guesser {
            rows: rows.as_chunks().0.to_vec(),
            narrow: narrow.as_chunks().0.try_into().ok()?,
            last: last.as_chunks().0.try_into().ok()?,
        })
    }
}
