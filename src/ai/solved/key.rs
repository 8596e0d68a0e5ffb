//! One number for a position and all its reflections and rotations.

use std::cmp::Reverse;

use crate::rules::layout::bits;
use crate::rules::node::Node;
use crate::rules::{Board, Point};
use crate::sort;

/// A key has a digit in base three for each point, and no more than these fit in 32 bits.
pub(super) const MOST_POINTS: usize = 20;
const MOST_SYMMETRIES: usize = 12;

#[derive(Clone)]
pub(super) struct Keys {
    /// The bit of each digit's point, the lowest digit first.
    points: Vec<usize>,
    /// What a digit of one adds on each bit, under each symmetry. The first moves nothing.
    weights: [[i32; MOST_SYMMETRIES]; 64],
}

impl Keys {
    /// `None` if the board is too large.
    pub fn of(board: Board) -> Option<Keys> {
        let (mut points, symmetries) = (Vec::from_iter(board.points()), board.symmetries());
        if points.len() > MOST_POINTS || symmetries.len() > MOST_SYMMETRIES {
            return None;
        }
        // The network reads three digits at a time, so each rank stays together and the centre comes last.
        sort::by_key(&mut points, |point| (Reverse(point.rank().abs_diff(4)), point.rank(), point.file()));
        let weight =
            |image: Point| points.iter().position(|&it| it == image).map_or(0, |at| 3_i32.pow(at as u32));
        let weights = std::array::from_fn(|bit| {
            std::array::from_fn(|lane| weight(symmetries[lane % symmetries.len()][bit]))
        });
        Some(Keys { points: points.iter().map(|point| point.index()).collect(), weights })
    }

    /// The least of the numbers of a node's images. A digit is 1 for the mover's stone, and 2 for the other's.
    #[inline]
    pub fn key(&self, node: &Node) -> u32 {
        let mut sums = [0_i32; MOST_SYMMETRIES];
        for stones in [node.foe, node.own] {
            sums = sums.map(|sum| sum.wrapping_mul(2));
            for bit in bits(stones) {
                sums = std::array::from_fn(|lane| sums[lane].wrapping_add(self.weights[bit][lane]));
            }
        }
        sums.into_iter().fold(u32::MAX, |least, sum| least.min(sum as u32))
    }

    /// A node that has this key.
    pub fn node(&self, mut key: u32) -> Node {
        let mut stones = [0_u64; 3];
        for bit in &self.points {
            stones[key as usize % 3] |= 1 << bit;
            key /= 3;
        }
        Node::of_stones(stones[1], stones[2])
    }
}
