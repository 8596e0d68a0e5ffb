//! Which leaps a character notices while it thinks about one move.

use std::cmp::Ordering;

use rand::RngCore;

use super::style::LeapDifficulty;
use crate::rules::{Board, Point, Side};

/// One leap of an imagined move.
#[derive(Clone, Copy)]
pub(super) struct Leap {
    pub board: Board,
    pub side: Side,
    pub from: Point,
    pub taken: Point,
    /// How many leaps of the chain come before it.
    pub earlier: u32,
}

/// The blind spots of one turn. They are drawn once, so a leap that is overlooked after one candidate
/// move is overlooked after all of them, as it would be by a child who has not looked that way.
pub(super) struct Attention {
    sight: Vec<u8>,
    difficulty: LeapDifficulty,
    /// A random byte for each leap, by the point jumped and the compass direction. A leap is noticed if its
    /// byte, as a fraction of 256, is below the chance of noticing it.
    hidden: [u8; 64 * 9],
}

impl Attention {
    /// `sight` is as in [`Style`](super::style::Style).
    pub fn new(sight: Vec<u8>, difficulty: LeapDifficulty, rng: &mut impl RngCore) -> Attention {
        let mut hidden = [0; 64 * 9];
        rng.fill_bytes(&mut hidden);
        Attention { sight, difficulty, hidden }
    }

    /// Whether anything is imagined this many moves from now.
    pub fn reaches(&self, ply: usize) -> bool {
        ply < self.sight.len()
    }

    pub fn notices(&self, leap: Leap, ply: usize) -> bool {
        let percent = self.sight.get(ply).map_or(0, |&percent| u32::from(percent));
        let (from, taken) = (leap.board.place(leap.from), leap.board.place(leap.taken));
        let (up, across) = (taken.y.cmp(&from.y), taken.x.cmp(&from.x));
        let first = match if leap.side == Side::White { up } else { up.reverse() } {
            Ordering::Greater => 1,
            Ordering::Equal => self.difficulty.sideways,
            Ordering::Less => self.difficulty.backward,
        };
        // The chance is computed in integers, so that every device makes the same move from the same seed.
        let difficulty = first + leap.earlier * self.difficulty.further;
        let chance = (0..difficulty).fold(1 << 16, |chance, _| chance * percent / 100);
        let compass = (up as i8 * 3 + across as i8 + 4) as usize;
        (u32::from(self.hidden[leap.taken.index() * 9 + compass]) << 8) + 128 < chance
    }
}
