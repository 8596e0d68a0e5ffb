//! Moves as the search lists them: one growing stack of actions, with equal routes merged.

use super::CaptureRule;
use super::generator::{Chain, Visitor};
use super::layout::Layout;
use super::node::{Node, SearchMove};

/// The stack starts with room for this many actions. It has to grow only in a position with a huge number of
/// chains.
const STACK_CAPACITY: usize = 4096;
const MIDWAY_BITS: u32 = 12;

/// An unfinished chain: the pieces that it has taken, the point that it has reached, and the number of the
/// walk that found it. A walk is the listing of one piece's chains, and its number keeps older cache entries
/// from matching.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct PartialChain {
    taken: u64,
    at_and_walk: u64,
}

/// The move lists of all the plies being searched, kept in one vector so that no node allocates. A caller
/// pushes its list, and truncates the vector again when it is done.
pub(crate) struct Successors {
    pub actions: Vec<SearchMove>,
    rule: CaptureRule,
    /// The unfinished chains already seen, so that two routes that meet are followed only once. If an entry
    /// is overwritten, an action may be listed twice, but none is lost. It is left empty to list every route.
    met: Vec<PartialChain>,
    walk: u64,
}

impl Successors {
    /// Merges routes with the same result. Among thousands of routes, a few duplicates may remain.
    pub fn merging(rule: CaptureRule) -> Successors {
        Successors { met: vec![PartialChain::default(); 1 << MIDWAY_BITS], ..Successors::every_route(rule) }
    }

    /// Lists an action for each route.
    pub fn every_route(rule: CaptureRule) -> Successors {
        Successors { actions: Vec::with_capacity(STACK_CAPACITY), rule, met: Vec::new(), walk: 0 }
    }

    /// Empties the stack for a new search.
    pub fn restart(&mut self, rule: CaptureRule) {
        self.actions.clear();
        self.rule = rule;
    }

    /// Pushes every legal action. `capturers` must be [`Node::capturers`] of this node.
    #[inline(always)]
    pub fn push_all<L: Layout>(&mut self, node: &Node, capturers: u64) {
        node.visit_moves::<L>(self.rule, capturers, self);
    }

    /// Pushes the huffs if one is due, and otherwise the chains.
    #[inline(always)]
    pub fn push_captures<L: Layout>(&mut self, node: &Node, capturers: u64) {
        node.visit_captures::<L>(self.rule, capturers, self);
    }

    fn already_met(&mut self, at: usize, taken: u64) -> bool {
        let midway = PartialChain { taken, at_and_walk: self.walk << 6 | at as u64 };
        let slot = (taken ^ taken >> 29).wrapping_add(at as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let entry = self.met.get_mut((slot >> (64 - MIDWAY_BITS)) as usize);
        entry.is_some_and(|entry| std::mem::replace(entry, midway) == midway)
    }
}

impl Visitor for Successors {
    #[inline(always)]
    fn enter<L: Layout>(&mut self, chain: Chain) -> bool {
        self.walk += u64::from(chain.leaps == 0);
        // Two routes on a grid cannot meet in fewer leaps than this.
        let may_meet = chain.leaps >= if L::KINGS { 2 } else { 3 };
        !(may_meet && self.already_met(chain.at, chain.taken))
    }

    #[inline(always)]
    fn found(&mut self, action: SearchMove) {
        self.actions.push(action);
    }
}
