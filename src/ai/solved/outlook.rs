//! The outlook of a position: the network's guesses, a few steps ahead.
//!
//! It is plain minimax, in which captures cost no depth. So it depends on the position alone, and `making` can work
//! it out for every position at once, to list those where it is wrong.

use super::Verdict;
use super::digest::{Digest, corrected};
use super::guess::{DRAWN, ONE, SURE};
use crate::rules::CaptureRule;
use crate::rules::layout::Layout;
use crate::rules::node::Node;
use crate::rules::successors::Successors;

/// How far an outlook reaches.
pub(super) const DEPTH: usize = 15;
/// Above every guess. A game that is seen to end scores this, and more the sooner it does.
pub(super) const ENDED: i16 = 2000;
/// A guess from here up to [`SURE`], of either sign, may well be wrong.
const DOUBTFUL: i32 = DRAWN - 5 * ONE / 2;
const CROWD: u8 = 12;
const MEMORY_BITS: u32 = 13;

/// How much depth a step from a position with this guess uses up. Doubtful positions are followed furthest.
#[inline]
pub(super) fn cost(guess: i16) -> usize {
    if (DOUBTFUL..SURE).contains(&guess.abs().into()) { 2 } else { 3 }
}

/// Whether a step that makes the opponent capture uses up no depth. In a crowded position there are few steps, and
/// those decide the game, so this halves the corrections for little time.
#[inline]
pub(super) fn gifts_are_free(node: &Node) -> bool {
    node.own_count + node.foe_count >= CROWD
}

impl Verdict {
    pub(super) fn of_outlook(outlook: i16) -> Verdict {
        match i32::from(outlook) {
            DRAWN.. => Verdict::Win,
            outlook if outlook > -DRAWN => Verdict::Draw,
            _ => Verdict::Loss,
        }
    }
}

/// What is known of one position: its guess, and bounds on its outlook at one depth.
#[derive(Clone, Copy, Default)]
struct Memory {
    key: u32,
    guess: i16,
    /// A corrected position is never looked beyond.
    cost: u8,
    depth: u8,
    least: i16,
    most: i16,
}

/// Works out outlooks by alpha-beta search.
pub(in crate::ai) struct Lookout<'a> {
    pub(super) digest: &'a Digest,
    successors: Successors,
    memory: Vec<Memory>,
}

impl<'a> Lookout<'a> {
    pub fn new(digest: &'a Digest) -> Self {
        Lookout::with_memory(digest, MEMORY_BITS)
    }

    /// One that remembers two to the power of `bits` positions.
    pub(super) fn with_memory(digest: &'a Digest, bits: u32) -> Self {
        let successors = Successors::every_route(CaptureRule::Compulsory);
        Lookout { digest, successors, memory: vec![Memory::default(); 1 << bits] }
    }

    /// The outlook for the mover if it lies between `alpha` and `beta`, and otherwise a bound on it.
    pub(super) fn outlook<L: Layout>(&mut self, node: &Node, depth: usize, alpha: i16, beta: i16) -> i16 {
        if node.own_count == 0 {
            return -ENDED - depth as i16;
        }
        let capturers = node.capturers::<L>();
        if capturers != 0 {
            return self.best_move::<L>(node, capturers, [depth; 2], alpha, beta);
        }
        let key = self.digest.keys.key(node);
        let slot = ((u64::from(key.wrapping_mul(0x9e37_79b1)) * self.memory.len() as u64) >> 32) as usize;
        if self.memory[slot].key != key {
            let correction = self.digest.corrections.get(key).map(corrected);
            let guess = correction.unwrap_or_else(|| self.digest.guesser.guess(key, node));
            let cost = if correction.is_some() { u8::MAX } else { cost(guess) as u8 };
            self.memory[slot] = Memory { key, guess, cost, ..Memory::default() };
        }
        let mut known = self.memory[slot];
        let Some(left) = depth.checked_sub(known.cost.into()) else { return known.guess };
        if usize::from(known.depth) != depth {
            known = Memory { depth: depth as u8, least: -i16::MAX, most: i16::MAX, ..known };
        } else if known.least >= beta || known.least == known.most {
            return known.least;
        } else if known.most <= alpha {
            return known.most;
        }
        let depths = [left, if gifts_are_free(node) { depth } else { left }];
        let best = self.best_move::<L>(node, 0, depths, alpha, beta);
        known.least = if best > alpha { best } else { known.least };
        known.most = if best < beta { best } else { known.most };
        self.memory[slot] = known;
        best
    }

    /// The best outlook among a node's moves: at `depth`, or at `gift_depth` if the opponent must then capture.
    fn best_move<L: Layout>(
        &mut self,
        node: &Node,
        capturers: u64,
        [depth, gift_depth]: [usize; 2],
        alpha: i16,
        beta: i16,
    ) -> i16 {
        let first = self.successors.actions.len();
        self.successors.push_all::<L>(node, capturers);
        let end = self.successors.actions.len();
        if depth > 1 && end - first > 1 {
            for index in first..end {
                let next = node.after::<L>(&self.successors.actions[index]);
                self.successors.actions[index].priority =
                    self.outlook::<L>(&next, 0, -i16::MAX, i16::MAX).into();
            }
            self.successors.actions[first..].sort_unstable_by_key(|action| action.priority);
        }
        let mut best = -ENDED - gift_depth as i16;
        for index in first..end {
            let next = node.after::<L>(&self.successors.actions[index]);
            let depth = if gift_depth != depth && next.capturers::<L>() != 0 { gift_depth } else { depth };
            best = best.max(-self.outlook::<L>(&next, depth, -beta, -alpha.max(best)));
            if best >= beta {
                break;
            }
        }
        self.successors.actions.truncate(first);
        best
    }
}
