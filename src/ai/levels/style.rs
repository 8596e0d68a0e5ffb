//! What each character sees and likes. `soldiers-lab ladder` measures the effect of any change here.

use super::Level;

/// How a level finds its move.
pub(super) enum Method {
    /// It imagines the next few moves, and overlooks some leaps.
    Oversight(&'static Style),
    /// The engine, stopped after this many nodes.
    Nodes(u64),
    /// The engine, stopped by the clock.
    FullStrength,
}

/// The habits of a character that overlooks things.
pub(super) struct Style {
    /// The chance, in percent, of noticing a first leap forward: on its own move, in the reply, on its
    /// next move, and so on. It imagines nothing beyond the end of the list.
    pub sight: &'static [u8],
    pub glances: Glances,
    /// For how many moves ahead it imagines steps too, and not only captures.
    pub steps_ahead: usize,
    /// The share of its turns, in percent, on which it sets a stone out to be taken.
    pub generosity: u32,
    /// What a stone gains for each line along which it cannot be jumped. Negative loves the open middle.
    pub shelter: i32,
    /// What it costs to leave the opponent one more point to roam on.
    pub crowding: i32,
    /// After this many moves with no capture it grows careless, unless it is ahead.
    pub patience: u32,
}

/// A leap that is harder to see takes several lucky glances, each as likely as the one that a first
/// leap forward takes.
#[derive(Clone, Copy)]
pub(super) struct Glances {
    pub sideways: u32,
    pub backward: u32,
    /// Added for each leap of a chain after the first.
    pub further: u32,
}

const USUAL: Style = Style {
    sight: &[],
    glances: Glances { sideways: 2, backward: 3, further: 2 },
    steps_ahead: 1,
    generosity: 0,
    shelter: 0,
    crowding: 0,
    patience: 10,
};

const CHICK: Style = Style { sight: &[80], generosity: 60, ..USUAL };
const RABBIT: Style = Style { sight: &[85, 10], ..USUAL };
const GOAT: Style =
    Style { sight: &[92, 60], glances: Glances { sideways: 4, backward: 6, further: 3 }, ..USUAL };
const SQUIRREL: Style =
    Style { sight: &[96, 75], glances: Glances { sideways: 2, backward: 3, further: 6 }, ..USUAL };
const MONKEY: Style = Style { sight: &[98, 90], ..USUAL };
const PARROT: Style = Style { sight: &[99, 96, 50], ..USUAL };
const PEACOCK: Style = Style { sight: &[100, 98, 90, 70], shelter: -2, patience: 20, ..USUAL };
const MONGOOSE: Style = Style { sight: &[100, 99, 97, 95, 90, 85], shelter: 1, patience: 30, ..USUAL };
const OWL: Style = Style {
    sight: &[100, 100, 99, 97, 95, 93, 90, 90],
    steps_ahead: 3,
    shelter: 1,
    crowding: 2,
    patience: 40,
    ..USUAL
};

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
    Method::Nodes(2_000),
    Method::Nodes(12_000),
    Method::FullStrength,
];

impl Level {
    pub(super) fn method(self) -> &'static Method {
        &METHODS[self.index()]
    }
}
