//! The outlook of every calm position of an ending at once, and the corrections that make it right.

use super::super::Verdict;
use super::super::digest::corrected;
use super::super::outlook::{DEPTH, ENDED, cost};
use super::endings::{Steps, Worth};
use crate::ai::tables::TableResult;

/// Errors are corrected a few at a time, since each correction mends others that can see it. A win or loss waits for
/// the round that its plies to the next capture fall within, and one drawn position in this many is taken each round.
const ROUNDS: [u8; 14] = [2, 4, 6, 8, 10, 12, 14, 16, 19, 22, 25, 28, 32, 36];
const DRAWS_APART: usize = 9;

/// A position's outlook at each depth.
#[derive(Clone, Copy)]
pub(super) struct Outlooks(pub [i16; DEPTH + 1]);

impl Worth for Outlooks {
    const LOST: Outlooks = {
        let (mut outlooks, mut depth) = ([0; DEPTH + 1], 0);
        while depth <= DEPTH {
            outlooks[depth] = -ENDED - depth as i16;
            depth += 1;
        }
        Outlooks(outlooks)
    };

    #[inline]
    fn or_move_to(self, next: Outlooks, _: bool) -> Outlooks {
        Outlooks(std::array::from_fn(|depth| self.0[depth].max(next.0[depth].wrapping_neg())))
    }
}

/// What the outlooks of an ending's positions are worked out from, each by its number.
pub(super) struct Survey<'a> {
    pub steps: &'a Steps,
    pub truth: &'a [TableResult],
    pub gifts_are_free: bool,
    pub guesses: Vec<i16>,
    /// The best of the steps that leave the ending.
    pub exits: Vec<Outlooks>,
}

impl Survey<'_> {
    /// The outlooks, which are right at the full depth, and the numbers of the positions that had to be corrected.
    pub fn corrected(self) -> (Vec<Outlooks>, Vec<usize>) {
        let count = self.guesses.len();
        let by_depth = |depth| self.exits.iter().map(|exit| exit.0[depth]).collect();
        let exits: [Vec<i16>; DEPTH + 1] = std::array::from_fn(by_depth);
        // A corrected position is never looked beyond.
        let mut leaves: Vec<(i16, usize)> = self.guesses.iter().map(|&guess| (guess, cost(guess))).collect();
        let (mut rounds, mut corrections) = (ROUNDS.into_iter(), Vec::new());
        loop {
            let outlooks = self.look(&leaves, &exits);
            let is_wrong =
                |&number: &usize| Verdict::of_outlook(outlooks[DEPTH][number]) != self.truth[number].into();
            let wrong: Vec<usize> = (0..count).filter(is_wrong).collect();
            if wrong.is_empty() {
                let of = |number| Outlooks(std::array::from_fn(|depth| outlooks[depth][number]));
                return ((0..count).map(of).collect(), corrections);
            }
            let due = rounds.by_ref().map(|plies| self.due(&wrong, plies)).find(|due| !due.is_empty());
            for number in due.unwrap_or(wrong) {
                leaves[number] = (corrected(Verdict::from(self.truth[number]) as u8), usize::MAX);
                corrections.push(number);
            }
        }
    }

    fn due(&self, wrong: &[usize], plies: u8) -> Vec<usize> {
        let is_due = |&(nth, &number): &(usize, &usize)| match self.truth[number] {
            TableResult::Win(distance) | TableResult::Loss(distance) => distance.to_progress <= plies,
            TableResult::Draw => (nth + usize::from(plies)).is_multiple_of(DRAWS_APART),
        };
        wrong.iter().enumerate().filter(is_due).map(|(_, &number)| number).collect()
    }

    /// The outlooks by depth, from each position's guess and cost.
    fn look(&self, leaves: &[(i16, usize)], exits: &[Vec<i16>]) -> Vec<Vec<i16>> {
        let mut outlooks: Vec<Vec<i16>> = Vec::new();
        for depth in 0..=DEPTH {
            let outlook = |(number, &(guess, cost)): (usize, &(i16, usize))| {
                let Some(left) = depth.checked_sub(cost) else { return guess };
                let exit = exits[if self.gifts_are_free { depth } else { left }][number];
                self.steps.from(number).fold(exit, |best, next| best.max(-outlooks[left][next]))
            };
            outlooks.push(leaves.iter().enumerate().map(outlook).collect());
        }
        outlooks
    }
}
