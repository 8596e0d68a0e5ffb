//! Numbering the positions of an ending.

use crate::rules::layout::bits;
use crate::rules::{Board, Point};

/// The most pieces that one side has in any table, and that the side with fewer has.
const MOST: usize = 4;
const MOST_OF_FEWER: usize = 2;

const BINOMIAL: [[u32; MOST + 1]; 64] = {
    let mut table = [[0; MOST + 1]; 64];
    let mut n = 0;
    while n < 64 {
        table[n][0] = 1;
        let mut k = 1;
        while n > 0 && k <= MOST {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// For each bit of a bitboard, the place of its point (or of its image) among the board's points.
type Places = [u8; 64];

/// Where a set of points belongs. Sets that the board's symmetries turn into each other form one orbit, and
/// share its number.
#[derive(Clone, Copy)]
struct Orbit {
    number: u16,
    /// A bit for each symmetry that takes this set to the first of its orbit.
    symmetries: u16,
}

pub(super) struct Index {
    points: Vec<usize>,
    /// The board's symmetries, starting with the one that moves nothing.
    symmetries: Vec<Places>,
    /// The orbit of each set of points, indexed by the set's size less one, and then by its [`rank`].
    orbits: [Vec<Orbit>; MOST_OF_FEWER],
    orbit_counts: [usize; MOST_OF_FEWER],
}

impl Index {
    pub fn new(board: Board) -> Index {
        let points: Vec<usize> = bits(board.points().bits()).collect();
        let place = |image: Point| points.partition_point(|&bit| bit < image.index()) as u8;
        let symmetries = board.symmetries().into_iter().map(|images| images.map(place)).collect();
        let mut index =
            Index { points, symmetries, orbits: Default::default(), orbit_counts: [0; MOST_OF_FEWER] };
        for size in 1..=MOST_OF_FEWER {
            let (mut orbits, mut count) = (Vec::<Orbit>::new(), 0);
            for set in index.sets(size as u8) {
                let ranks = || index.symmetries.iter().map(|places| rank(places, set));
                let first = ranks().min().unwrap_or(0);
                let symmetries = ranks().enumerate().map(|(bit, rank)| u16::from(rank == first) << bit).sum();
                let number = orbits.get(first).map_or(count, |orbit| orbit.number);
                count = count.max(number + 1);
                orbits.push(Orbit { number, symmetries });
            }
            (index.orbits[size - 1], index.orbit_counts[size - 1]) = (orbits, count.into());
        }
        index
    }

    pub fn set_count(&self, size: u8) -> usize {
        BINOMIAL[self.points.len()][usize::from(size)] as usize
    }

    /// Every set of `size` points, in the order of their ranks.
    pub fn sets(&self, size: u8) -> Vec<u64> {
        // The next larger number with as many bits set.
        let next = |&places: &u64| {
            let carried = places + (places & places.wrapping_neg());
            Some(carried | (places ^ carried) >> (places.trailing_zeros() + 2))
        };
        let all = std::iter::successors(Some((1 << size) - 1), next).take(self.set_count(size));
        all.map(|places| bits(places).map(|place| 1 << self.points[place]).sum()).collect()
    }

    #[inline]
    pub fn rank(&self, set: u64) -> usize {
        rank(&self.symmetries[0], set)
    }

    pub fn table_length(&self, more: u8, fewer: u8) -> usize {
        self.orbit_counts[usize::from(fewer) - 1] * self.set_count(more)
    }

    /// A position's index in its table, which it shares with its reflections and rotations. Each argument is
    /// one side's pieces and their number.
    #[inline]
    pub fn slot(&self, (more, more_count): (u64, u8), (fewer, fewer_count): (u64, u8)) -> usize {
        let orbit = self.orbits[usize::from(fewer_count) - 1][self.rank(fewer)];
        let ranks = bits(orbit.symmetries.into()).map(|symmetry| rank(&self.symmetries[symmetry], more));
        usize::from(orbit.number) * self.set_count(more_count) + ranks.min().unwrap_or(0)
    }
}

/// Applies a symmetry to a set of points, and numbers the result among all the sets of its size, from 0.
#[inline]
fn rank(places: &Places, set: u64) -> usize {
    let image = bits(set).fold(0, |image, bit| image | 1 << places[bit]);
    bits(image).zip(1..).map(|(place, nth)| BINOMIAL[place][nth] as usize).sum()
}
