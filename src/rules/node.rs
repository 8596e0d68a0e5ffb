//! Positions and moves as the search holds them: bare bitboards, from the mover's side, unchecked.

use super::generator::Chain;
use super::layout::Layout;
use super::{Position, QUIET_LIMIT, Side};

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

    #[inline(always)]
    pub fn chain(chain: Chain, faulty: bool) -> SearchMove {
        let ends = SearchMove::step(chain.from, chain.at, faulty);
        SearchMove { taken: chain.taken, taken_count: chain.leaps, ..ends }
    }

    #[inline(always)]
    pub fn huff(at: usize) -> SearchMove {
        SearchMove::chain(Chain { from: at, at, taken: 1 << at, leaps: 1 }, false)
    }
}

impl From<&Position> for Node {
    #[inline(always)]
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
    /// Men alone, with no quiet move played.
    #[inline(always)]
    pub fn of_stones(own: u64, foe: u64) -> Node {
        Node {
            own,
            foe,
            own_count: own.count_ones() as u8,
            foe_count: foe.count_ones() as u8,
            ..Node::default()
        }
    }

    #[inline(always)]
    pub fn vacant<L: Layout>(&self) -> u64 {
        L::GEOMETRY.points & !(self.own | self.foe)
    }

    #[inline(always)]
    pub fn own_kings<L: Layout>(&self) -> u64 {
        if L::KINGS { self.own & self.kings } else { 0 }
    }

    /// White's and Black's values as the mover's and the opponent's.
    #[inline(always)]
    pub fn movers_first(&self, [white, black]: [u8; 2]) -> [u8; 2] {
        if self.white { [white, black] } else { [black, white] }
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
            let crowns = if self.white { L::GEOMETRY.far_ranks[0] } else { L::GEOMETRY.far_ranks[1] };
            next.kings = next.kings & !from | if self.kings & from != 0 { to } else { to & crowns };
        }
        if action.faulty {
            let failed = if action.taken == 0 { self.capturers::<L>() } else { from };
            next.at_fault = if failed & from != 0 { failed ^ from | to } else { failed };
        }
        next.passed()
    }
}
