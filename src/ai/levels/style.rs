//! What each character sees and likes. `soldiers-lab ladder` measures the effect of any change here.

use rand::Rng;

use super::Level;
use crate::rules::QUIET_LIMIT;

/// How a level finds its move.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// It imagines the next few moves, and overlooks some leaps.
    Oversight(&'static Style),
    /// The engine at its boldest, stopped after this many nodes.
    Nodes(u64),
    /// The engine, stopped by the clock.
    FullStrength,
}

/// The habits of a character that overlooks things.
pub(super) struct Style {
    /// The chance, in percent, of noticing a first leap forward: on its own move, in the reply, on its
    /// next move, and so on. It imagines nothing beyond the end of the list.
    pub sight: &'static [u8],
    pub difficulty: LeapDifficulty,
    /// For how many moves ahead it imagines steps too, and not only captures.
    pub steps_ahead: usize,
    /// The share of its turns, in percent, on which it sets a stone out to be taken.
    pub generosity: u32,
    /// The bonus for each line along which one of its stones cannot be jumped. A negative value makes it
    /// prefer the open middle of the board.
    pub shelter: i32,
    /// The penalty for each point that the opponent can walk to without coming next to one of its stones.
    pub crowding: i32,
    /// After this many moves with no capture it grows careless, unless it is ahead.
    pub patience: u32,
}

/// How much harder some leaps are to notice than a first leap forward. Each number is the power to which the
/// chance of noticing is raised: at 80%, a leap of difficulty 2 is noticed 64% of the time.
#[derive(Clone, Copy)]
pub(super) struct LeapDifficulty {
    pub sideways: u32,
    pub backward: u32,
    /// Added for each leap of a chain after the first.
    pub further: u32,
}

const USUAL: Style = Style {
    sight: &[],
    difficulty: LeapDifficulty { sideways: 2, backward: 3, further: 2 },
    steps_ahead: 1,
    generosity: 0,
    shelter: 0,
    crowding: 0,
    patience: 10,
};

/// Walks up to be taken, and takes the first stone that it sees.
const CHICK: Style = Style { sight: &[80, 32], generosity: 16, ..USUAL };
/// Hops forward, and misses most threats.
const RABBIT: Style = Style { sight: &[88, 45], ..USUAL };
/// Watches the front, and hardly ever the sides or the back.
const GOAT: Style =
    Style { sight: &[94, 72], difficulty: LeapDifficulty { sideways: 4, backward: 6, further: 3 }, ..USUAL };
/// Looks all round, but not every time.
const SQUIRREL: Style =
    Style { sight: &[96, 79], difficulty: LeapDifficulty { further: 3, ..USUAL.difficulty }, ..USUAL };
/// Sees most single leaps, and few second ones.
const MONKEY: Style =
    Style { sight: &[98, 89], difficulty: LeapDifficulty { further: 16, ..USUAL.difficulty }, ..USUAL };
/// Sees the reply, but not what its own capture leads to.
const PARROT: Style = Style { sight: &[99, 95, 50], ..USUAL };
/// Follows a short exchange, and struts in the open.
const PEACOCK: Style = Style { sight: &[100, 98, 90, 70], shelter: -2, patience: 20, ..USUAL };
/// Follows captures, but never imagines a quiet move of the opponent's, so it can be trapped.
const MONGOOSE: Style = Style { sight: &[100, 99, 90, 80], patience: 30, ..USUAL };
/// Plans three moves, and never tires of defending.
const OWL: Style =
    Style { sight: &[100, 99, 96, 92, 85], steps_ahead: 3, crowding: 1, patience: QUIET_LIMIT, ..USUAL };
/// Plans like the owl, keeps to sheltered points, and overlooks only the far end of an exchange.
const ELEPHANT: Style = Style { sight: &[100, 100, 99, 97, 95, 93, 90], shelter: 1, ..OWL };

/// Overlooks nothing in an exchange of captures.
pub(super) const CLEAR_SIGHTED: Style = Style { sight: &[100; 8], ..USUAL };

const METHODS: [Method; Level::COUNT] = [
    Method::Oversight(&CHICK),
    Method::Oversight(&RABBIT),
    Method::Oversight(&GOAT),
    Method::Oversight(&SQUIRREL),
    Method::Oversight(&MONKEY),
    Method::Oversight(&PARROT),
    Method::Oversight(&PEACOCK),
    Method::Oversight(&MONGOOSE),
    Method::Oversight(&OWL),
    Method::Oversight(&ELEPHANT),
    Method::Nodes(500),
    Method::FullStrength,
];

/// The tiger's nodes at each of its greater strengths.
const TIGER_NODES: [u64; 4] = [1_000, 1_800, 5_000, 17_000];
/// At each of their greater strengths, the mongoose, the owl and the elephant play this percentage of their
/// turns as the next animal would.
const BORROWED_TURNS: [&[u32]; 3] = [&[55], &[55], &[45, 78]];

impl Level {
    /// How it plays this turn.
    pub(super) fn method(self, dice: &mut impl Rng) -> Method {
        let Some(extra) = usize::from(self.plus()).checked_sub(1) else { return METHODS[self.index()] };
        match BORROWED_TURNS.get(self.index() - Level::MONGOOSE.index()) {
            Some(shares) => METHODS[self.index() + usize::from(dice.random_ratio(shares[extra], 100))],
            None => Method::Nodes(TIGER_NODES[extra]),
        }
    }
}
