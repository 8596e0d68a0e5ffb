//! The search's move generator: one growing stack of actions, with equal routes merged.

use super::layout::{Layout, bits};
use super::node::{Node, SearchMove, for_each_king_leap, for_each_leap};
use super::{CaptureRule, Move, Point, Position};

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

/// The piece whose chains are being listed, and the board with that piece lifted off.
struct Leaper {
    from: u8,
    king: bool,
    foe: u64,
    vacant: u64,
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
    /// A generator that merges routes with the same result. Among thousands of routes, a few duplicates may
    /// remain.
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

    /// Pushes every legal action. `capturers` must be [`Node::capturers`] of this node, which callers have
    /// already computed.
    #[inline(always)]
    pub fn push_all<L: Layout>(&mut self, node: &Node, capturers: u64) {
        self.push_captures::<L>(node, capturers);
        if node.at_fault == 0 && (capturers == 0 || self.rule.may_decline()) {
            self.push_steps::<L>(node, capturers);
        }
    }

    /// Pushes the huffs if one is due, and otherwise the chains.
    #[inline(always)]
    pub fn push_captures<L: Layout>(&mut self, node: &Node, capturers: u64) {
        if node.at_fault != 0 {
            let huff =
                |at: usize| SearchMove { taken: 1 << at, taken_count: 1, ..SearchMove::step(at, at, false) };
            return self.actions.extend(bits(node.at_fault).map(huff));
        }
        for from in bits(capturers) {
            self.walk += 1;
            let king = node.own_kings::<L>() >> from & 1 != 0;
            let leaper =
                Leaper { from: from as u8, king, foe: node.foe, vacant: node.vacant::<L>() | 1 << from };
            self.walk_chains::<L>(&leaper, from, 0, 0);
        }
    }

    pub fn push_steps<L: Layout>(&mut self, node: &Node, capturers: u64) {
        let faulty = capturers != 0 && self.rule == CaptureRule::Huff;
        node.for_each_step::<L>(
            #[inline(always)]
            |from, to| self.actions.push(SearchMove::step(from, to, faulty)),
        );
    }

    fn walk_chains<L: Layout>(&mut self, leaper: &Leaper, at: usize, taken: u64, taken_count: u8) {
        // Two routes cannot meet in fewer leaps than this.
        let may_meet = taken_count >= if L::KINGS { 2 } else { 3 };
        if may_meet && self.already_met(at, taken) {
            return;
        }
        let (foe, vacant, mut goes_on) = (leaper.foe ^ taken, leaper.vacant | taken, false);
        let leap = |over: usize, to: usize| {
            goes_on = true;
            self.walk_chains::<L>(leaper, to, taken | 1 << over, taken_count + 1);
        };
        if L::KINGS && leaper.king {
            for_each_king_leap::<L>(at, foe, vacant, leap);
        } else {
            for_each_leap::<L>(at, foe, vacant, leap);
        }
        if taken != 0 && (!goes_on || self.rule.may_stop_early()) {
            let faulty = goes_on && self.rule == CaptureRule::Huff;
            self.actions.push(SearchMove {
                taken,
                from: leaper.from,
                to: at as u8,
                taken_count,
                faulty,
                priority: 0,
            });
        }
    }

    fn already_met(&mut self, at: usize, taken: u64) -> bool {
        let midway = PartialChain { taken, at_and_walk: self.walk << 6 | at as u64 };
        let slot = (taken ^ taken >> 29).wrapping_add(at as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let entry = self.met.get_mut((slot >> (64 - MIDWAY_BITS)) as usize);
        entry.is_some_and(|entry| std::mem::replace(entry, midway) == midway)
    }
}

impl Position {
    /// A move that carries out `action`, if it is one of this position's.
    pub(crate) fn route_of(&self, action: &SearchMove) -> Option<Move> {
        let (from, to) = (Point::from_index(action.from.into()), Point::from_index(action.to.into()));
        if !self.at_fault.is_empty() {
            Some(Move::Huff(from))
        } else if action.taken == 0 {
            Some(Move::Step { from, to })
        } else {
            let mut landings = self.landings_backwards(from, to, action.taken)?;
            landings.reverse();
            Some(Move::Chain { from, landings })
        }
    }

    fn landings_backwards(&self, at: Point, end: Point, to_take: u64) -> Option<Vec<Point>> {
        if to_take == 0 {
            return (at == end).then(Vec::new);
        }
        self.leaps_from(at).filter(|(taken, _)| to_take >> taken.index() & 1 != 0).find_map(|(taken, to)| {
            let midway = self.after_leap(at, taken, to);
            let mut landings = midway.landings_backwards(to, end, to_take ^ 1 << taken.index())?;
            landings.push(to);
            Some(landings)
        })
    }
}
