//! Positions and moves as the search holds them: bare bitboards, from the mover's side, unchecked.

use super::geometry::DIRECTIONS;
use super::layout::{Layout, bits};
use super::{Point, Position, QUIET_LIMIT, Side};

const WHITE_CROWNS: u64 = 0x7f << 56;
const BLACK_CROWNS: u64 = 0x7f;

/// A position. `own` holds the pieces of the side to move, `foe` its opponent's, and `white` says whether the
/// side to move is White.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node {
    pub own: u64,
    pub foe: u64,
    pub kings: u64,
    pub at_fault: u64,
    pub own_count: u8,
    pub foe_count: u8,
    pub quiet_moves: u8,
    pub white: bool,
}

/// A move as the search holds it: its two ends and the pieces that it takes, but not the route between them.
/// The search calls these actions. A huff has the huffed point as `from`, `to` and `taken`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SearchMove {
    pub taken: u64,
    pub from: u8,
    pub to: u8,
    pub taken_count: u8,
    /// Whether the move leaves a piece to be huffed, because it declines a capture or stops a chain early.
    pub faulty: bool,
    /// The search fills this in to order the moves, and tries the highest first.
    pub priority: i32,
}

impl SearchMove {
    #[inline(always)]
    pub fn step(from: usize, to: usize, faulty: bool) -> SearchMove {
        SearchMove { from: from as u8, to: to as u8, faulty, ..SearchMove::default() }
    }
}

impl From<&Position> for Node {
    fn from(position: &Position) -> Node {
        let (own, foe) = (position.pieces(position.turn), position.pieces(!position.turn));
        Node {
            own: own.bits(),
            foe: foe.bits(),
            kings: position.kings.bits(),
            at_fault: position.at_fault.bits(),
            own_count: own.len() as u8,
            foe_count: foe.len() as u8,
            quiet_moves: position.quiet_moves.min(QUIET_LIMIT) as u8,
            white: position.turn == Side::White,
        }
    }
}

impl Node {
    #[inline(always)]
    pub fn vacant<L: Layout>(&self) -> u64 {
        L::GEOMETRY.points & !(self.own | self.foe)
    }

    #[inline(always)]
    pub fn own_kings<L: Layout>(&self) -> u64 {
        if L::KINGS { self.own & self.kings } else { 0 }
    }

    /// The mover's pieces that have a leap.
    #[inline(always)]
    pub fn capturers<L: Layout>(&self) -> u64 {
        let (vacant, kings) = (self.vacant::<L>(), self.own_kings::<L>());
        let mut found = L::leapers(self.own, self.foe, vacant);
        for king in bits(kings & !found) {
            for_each_king_leap::<L>(king, self.foe, vacant, |_, _| found |= 1 << king);
        }
        found
    }

    #[inline(always)]
    pub fn can_step<L: Layout>(&self) -> bool {
        let (vacant, mut movers) = (self.vacant::<L>(), 0);
        L::for_each_step_shift(self.own, vacant, self.white, |_, men| movers |= men);
        movers != 0 || bits(self.own_kings::<L>()).any(|king| L::GEOMETRY.neighbours[king] & vacant != 0)
    }

    /// Calls `visit` with the two ends of each step, whether or not a capture is forced.
    #[inline(always)]
    pub fn for_each_step<L: Layout>(&self, mut visit: impl FnMut(usize, usize)) {
        let (vacant, kings) = (self.vacant::<L>(), self.own_kings::<L>());
        L::for_each_step_shift(
            self.own & !kings,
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
            for direction in 0..DIRECTIONS {
                let ray = L::GEOMETRY.ray(Point::from_index(king), direction).map(Point::index);
                ray.take_while(|to| vacant >> to & 1 != 0).for_each(|to| visit(king, to));
            }
        }
    }

    /// The same pieces with the other side to move.
    #[inline(always)]
    pub fn passed(&self) -> Node {
        Node {
            own: self.foe,
            foe: self.own,
            own_count: self.foe_count,
            foe_count: self.own_count,
            white: !self.white,
            ..*self
        }
    }

    /// The position after one of this node's own actions.
    #[inline(always)]
    pub fn after<L: Layout>(&self, action: &SearchMove) -> Node {
        let mut next = *self;
        next.foe ^= action.taken;
        next.foe_count -= action.taken_count;
        next.quiet_moves = if action.taken == 0 { self.quiet_moves.saturating_add(1) } else { 0 };
        if L::KINGS {
            next.kings &= !action.taken;
        }
        if self.at_fault != 0 {
            return Node { at_fault: 0, ..next };
        }
        let (from, to) = (1 << action.from, 1 << action.to);
        next.own ^= from ^ to;
        if L::KINGS {
            let crowns = if self.white { WHITE_CROWNS } else { BLACK_CROWNS };
            next.kings = next.kings & !from | if self.kings & from != 0 { to } else { to & crowns };
        }
        if action.faulty {
            let failed = if action.taken == 0 { self.capturers::<L>() } else { from };
            next.at_fault = if failed & from != 0 { failed ^ from | to } else { failed };
        }
        next.passed()
    }
}

/// Calls `visit` with the point taken and the landing of each leap of a man on `from`.
#[inline(always)]
pub(crate) fn for_each_leap<L: Layout>(
    from: usize,
    foe: u64,
    vacant: u64,
    mut visit: impl FnMut(usize, usize),
) {
    for over in bits(L::GEOMETRY.neighbours[from & 63] & foe) {
        let to = usize::from(L::GEOMETRY.landing[from & 63][over]);
        if vacant >> to & 1 != 0 {
            visit(over, to);
        }
    }
}

/// Like [`for_each_leap`], but for a king, which may cross empty points before and after the piece it takes.
#[inline]
pub(crate) fn for_each_king_leap<L: Layout>(
    from: usize,
    foe: u64,
    vacant: u64,
    mut visit: impl FnMut(usize, usize),
) {
    let is_vacant = |point: &usize| vacant >> point & 1 != 0;
    for direction in 0..DIRECTIONS {
        let mut ray = L::GEOMETRY.ray(Point::from_index(from), direction).map(Point::index);
        if let Some(over) = ray.find(|point| !is_vacant(point)).filter(|over| foe >> over & 1 != 0) {
            ray.take_while(is_vacant).for_each(|to| visit(over, to));
        }
    }
}
