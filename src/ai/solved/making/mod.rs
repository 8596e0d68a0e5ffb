//! Solving a game, and boiling its solution down to a [`Digest`]. Only `soldiers-lab` does either.

mod audit;
mod detours;
mod endings;
mod full;
mod keeping;
mod outlooks;
mod training;

use std::cmp::Reverse;

use super::Verdict;
use super::choice::followers;
use super::digest::{Digest, List};
use super::guess::Guesser;
use super::outlook::{DEPTH, gifts_are_free};
use crate::ai::tables::TableResult;
use crate::rules::layout::{Layout, with_layout};
use crate::rules::node::Node;
use detours::Plan;
use endings::{Settler, Worth};
pub use full::FullSolution;
use outlooks::{Outlooks, Survey};

impl FullSolution {
    /// Trains a network on this many examples, and lists everything that it gets wrong.
    pub fn digest(&self, examples: usize) -> Digest {
        with_layout!(self.variant, digest(self, training::train(self, examples)))
    }
}

fn digest<L: Layout>(solution: &FullSolution, guesser: Guesser) -> Digest {
    let (endings, keys) = (&solution.endings, &solution.endings.keys);
    let (mut corrections, mut detours) = (Vec::new(), Vec::new());
    let (mut outlooks, mut settler) = (Vec::new(), Settler::large());
    for (at, (ending, truth)) in endings.all.iter().zip(&solution.results).enumerate() {
        let mut exits = vec![Outlooks::LOST; truth.len()];
        // The app breaks a tie between outlooks by the keys of the positions that follow.
        let mut best_exits = vec![(i16::MIN, Reverse(0)); truth.len()];
        let steps = endings.steps::<L>(at, |from, next| {
            let seen = settler.worth::<L>(next, endings, &outlooks);
            exits[from] = exits[from].or_move_to(seen, false);
            best_exits[from] = best_exits[from].max((-seen.0[DEPTH], Reverse(keys.key(next))));
        });
        let guesses = ending.keys.iter().map(|&key| guesser.guess(key, &keys.node(key))).collect();
        let gifts_are_free = ending.keys.first().is_some_and(|&key| gifts_are_free(&keys.node(key)));
        let (seen, wrong) = Survey { steps: &steps, truth, gifts_are_free, guesses, exits }.corrected();
        corrections.extend(wrong.into_iter().map(|at| (ending.keys[at], Verdict::from(truth[at]) as u8)));

        let choice = |from: usize| {
            let merit = |&next: &usize| (-seen[next].0[DEPTH], Reverse(ending.keys[next]));
            let is_won = matches!(truth[from], TableResult::Win(_));
            let best = steps.from(from).filter(|_| is_won).max_by_key(merit);
            best.filter(|next| merit(next) > best_exits[from]).map(|next| next as u32)
        };
        let mut plan = Plan { steps: &steps, truth, choices: (0..truth.len()).map(choice).collect() };
        for from in plan.mended() {
            let to = plan.choices[from].map(|next| ending.keys[next as usize]);
            detours.push((ending.keys[from], step_number::<L>(solution, &keys.node(ending.keys[from]), to)));
        }
        outlooks.push(seen);
    }
    let [corrections, detours] = [corrections, detours].map(|mut list| {
        list.sort_unstable();
        List(list)
    });
    Digest { keys: keys.clone(), guesser, corrections, detours }
}

/// Where the step to this key comes among a position's steps. With no key, it is a step that wins by making the
/// opponent capture.
fn step_number<L: Layout>(solution: &FullSolution, node: &Node, key: Option<u32>) -> u8 {
    let (keys, mut settler) = (&solution.endings.keys, Settler::small());
    let is_meant = |next: &Node| match key {
        Some(key) => keys.key(next) == key,
        None => {
            next.capturers::<L>() != 0
                && matches!(solution.result_of::<L>(next, &mut settler), TableResult::Loss(_))
        }
    };
    followers::<L>(keys, node).iter().position(is_meant).expect("the shortest way is one of the steps") as u8
}
