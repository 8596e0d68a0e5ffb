//! The move generator. The search and [`Position`](super::Position) each listen to it with a [`Visitor`].

use super::CaptureRule;
use super::geometry::Geometry;
use super::layout::{Layout, bits};
use super::node::{Node, SearchMove};

/// A chain as far as it has gone.
#[derive(Clone, Copy)]
pub(crate) struct Chain {
    pub from: usize,
    pub at: usize,
    pub taken: u64,
    pub leaps: u8,
}

/// Hears of the moves of a position.
pub(crate) trait Visitor {
    /// Whether to follow a chain, which has just been begun or has just made a leap.
    fn enter<L: Layout>(&mut self, chain: Chain) -> bool;
    /// A legal move. If it is a chain, its route is the last one entered with so many leaps.
    fn found(&mut self, action: SearchMove);
}

/// The piece whose chains are being listed, and the board with that piece lifted off.
struct Leaper {
    from: usize,
    king: bool,
    foe: u64,
    vacant: u64,
    rule: CaptureRule,
}

impl Node {
    /// Visits every legal move, the captures first. `capturers` must be [`Node::capturers`], which callers have
    /// already computed.
    #[inline(always)]
    pub fn visit_moves<L: Layout>(&self, rule: CaptureRule, capturers: u64, visitor: &mut impl Visitor) {
        self.visit_captures::<L>(rule, capturers, visitor);
        if self.may_step(rule, capturers) {
            self.visit_steps::<L>(rule, capturers, visitor);
        }
    }

    /// Whether neither a huff nor a capture has to be made.
    #[inline(always)]
    pub fn may_step(&self, rule: CaptureRule, capturers: u64) -> bool {
        self.at_fault == 0 && (capturers == 0 || rule.may_decline())
    }

    /// Visits the huffs if one is due, and otherwise the chains of `capturers`.
    #[inline(always)]
    pub fn visit_captures<L: Layout>(&self, rule: CaptureRule, capturers: u64, visitor: &mut impl Visitor) {
        if self.at_fault != 0 {
            return bits(self.at_fault).for_each(|at| visitor.found(SearchMove::huff(at)));
        }
        for from in bits(capturers) {
            let king = self.own_kings::<L>() >> from & 1 != 0;
            let leaper = Leaper { from, king, foe: self.foe, vacant: self.vacant::<L>() | 1 << from, rule };
            leaper.walk::<L>(from, 0, 0, visitor);
        }
    }

    fn visit_steps<L: Layout>(&self, rule: CaptureRule, capturers: u64, visitor: &mut impl Visitor) {
        let faulty = rule.is_fault(capturers != 0);
        self.for_each_step::<L>(
            self.own,
            #[inline(always)]
            |from, to| visitor.found(SearchMove::step(from, to, faulty)),
        );
    }

    /// The mover's pieces that have a leap.
    #[inline(always)]
    pub fn capturers<L: Layout>(&self) -> u64 {
        let (vacant, kings) = (self.vacant::<L>(), self.own_kings::<L>());
        let mut found = L::leapers(self.own, self.foe, vacant);
        for king in bits(kings & !found) {
            L::GEOMETRY.for_each_king_leap(king, self.foe, vacant, |_, _| found |= 1 << king);
        }
        found
    }

    /// The mover's pieces that have a step, whether or not a capture is forced.
    #[inline(always)]
    pub fn steppers<L: Layout>(&self) -> u64 {
        let (vacant, mut found) = (self.vacant::<L>(), 0);
        L::for_each_step_shift(self.own, vacant, self.white, |_, men| found |= men);
        let is_free = |&king: &usize| L::GEOMETRY.neighbours[king] & vacant != 0;
        bits(self.own_kings::<L>() & !found).filter(is_free).fold(found, |found, king| found | 1 << king)
    }

    /// How many steps the mover has, whether or not a capture is forced.
    #[inline(always)]
    pub fn step_count<L: Layout>(&self) -> u32 {
        let (kings, mut count) = (self.own_kings::<L>(), 0);
        let vacant = self.vacant::<L>();
        L::for_each_step_shift(self.own & !kings, vacant, self.white, |_, men| count += men.count_ones());
        if kings != 0 {
            self.for_each_step::<L>(kings, |_, _| count += 1);
        }
        count
    }

    /// Calls `visit` with the two ends of each step of these pieces, whether or not a capture is forced.
    #[inline(always)]
    pub fn for_each_step<L: Layout>(&self, pieces: u64, mut visit: impl FnMut(usize, usize)) {
        let (vacant, kings) = (self.vacant::<L>(), pieces & self.own_kings::<L>());
        L::for_each_step_shift(
            pieces & !kings,
            vacant,
            self.white,
            #[inline(always)]
            |by, men| {
                for from in bits(men) {
                    visit(from, from.wrapping_add_signed(by.into()) & 63);
                }
            },
        );
        for king in bits(kings) {
            for first in bits(L::GEOMETRY.neighbours[king] & vacant) {
                let ray = L::GEOMETRY.ray(king, first);
                ray.take_while(|to| vacant >> to & 1 != 0).for_each(|to| visit(king, to));
            }
        }
    }
}

impl Leaper {
    fn walk<L: Layout>(&self, at: usize, taken: u64, leaps: u8, visitor: &mut impl Visitor) {
        let chain = Chain { from: self.from, at, taken, leaps };
        if !visitor.enter::<L>(chain) {
            return;
        }
        let (foe, vacant, mut goes_on) = (self.foe ^ taken, self.vacant | taken, false);
        L::GEOMETRY.for_each_leap(at, L::KINGS && self.king, foe, vacant, |over, to| {
            goes_on = true;
            self.walk::<L>(to, taken | 1 << over, leaps + 1, visitor);
        });
        if taken != 0 && self.rule.may_end_chain(goes_on) {
            visitor.found(SearchMove::chain(chain, self.rule.is_fault(goes_on)));
        }
    }
}

impl Geometry {
    /// Calls `visit` with the point taken and the landing of each leap of a piece on `from`.
    #[inline(always)]
    pub fn for_each_leap(
        &self,
        from: usize,
        king: bool,
        foe: u64,
        vacant: u64,
        mut visit: impl FnMut(usize, usize),
    ) {
        if king {
            return self.for_each_king_leap(from, foe, vacant, visit);
        }
        for over in bits(self.neighbours[from & 63] & foe) {
            let to = usize::from(self.landing[from & 63][over]);
            if vacant >> to & 1 != 0 {
                visit(over, to);
            }
        }
    }

    /// A king may cross empty points before and after the piece that it takes.
    #[inline]
    fn for_each_king_leap(&self, from: usize, foe: u64, vacant: u64, mut visit: impl FnMut(usize, usize)) {
        let is_vacant = |point: &usize| vacant >> point & 1 != 0;
        for first in bits(self.neighbours[from & 63] & (foe | vacant)) {
            let mut ray = self.ray(from, first);
            if let Some(over) = ray.find(|point| !is_vacant(point)).filter(|over| foe >> over & 1 != 0) {
                ray.take_while(is_vacant).for_each(|to| visit(over, to));
            }
        }
    }
}
