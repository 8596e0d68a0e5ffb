//! Choosing a move in a solved game.

use super::guess::DRAWN;
use super::key::Keys;
use super::outlook::DEPTH;
use super::{Lookout, Verdict};
use crate::rules::layout::Layout;
use crate::rules::node::{Node, SearchMove};
use crate::sort;

/// What follows each step of a calm position, in the order by which a detour counts them.
pub(super) fn followers<L: Layout>(keys: &Keys, node: &Node) -> Vec<Node> {
    let mut followers = Vec::new();
    node.for_each_step::<L>(node.own, |from, to| {
        followers.push(node.after::<L>(&SearchMove::step(from, to, false)))
    });
    sort::by_key(&mut followers, |next| keys.key(next));
    followers
}

impl Lookout<'_> {
    /// The result of perfect play for the mover, whose opponent has a stone left.
    pub fn verdict<L: Layout>(&mut self, node: &Node) -> Verdict {
        Verdict::of_outlook(self.outlook::<L>(node, DEPTH, -DRAWN as i16, DRAWN as i16))
    }

    /// Whether the mover wins, which takes less work to find out than the whole verdict.
    pub fn wins<L: Layout>(&mut self, node: &Node) -> bool {
        self.outlook::<L>(node, DEPTH, DRAWN as i16 - 1, DRAWN as i16) >= DRAWN as i16
    }

    /// Which of the positions that can follow a won one to go to. `making` proves that this always ends the game.
    pub fn way_to_win<L: Layout>(&mut self, node: &Node, choices: &[Node]) -> Option<usize> {
        let (keys, detours) = (&self.digest.keys, &self.digest.detours);
        let detour = detours.get(keys.key(node)).and_then(|number| {
            let meant = keys.key(followers::<L>(keys, node).get(usize::from(number))?);
            choices.iter().position(|choice| keys.key(choice) == meant)
        });
        detour.or_else(|| {
            let mut order = Vec::from_iter(0..choices.len());
            sort::by_key(&mut order, |&at| keys.key(&choices[at]));
            let (mut best, mut highest) = (None, DRAWN as i16 - 1);
            for at in order {
                let outlook = -self.outlook::<L>(&choices[at], DEPTH, -i16::MAX, -highest);
                if outlook > highest {
                    (best, highest) = (Some(at), outlook);
                }
            }
            best
        })
    }
}
