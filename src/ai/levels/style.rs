//! What each character sees and likes. `soldiers-lab ladder` measures the effect of any change here.

use rand::Rng;

use super::Level;
use super::heuristic::stones;
use super::offer::{has_too_few_each, is_getting_nowhere};
use super::small::is_small;
use super::trading::Urge;
use crate::rules::{Position, QUIET_LIMIT};

/// How a level finds its move.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// It imagines the next few moves, and overlooks some leaps.
    Oversight(&'static Style),
    /// The engine at its boldest, stopped after this many nodes, with an urge to trade.
    Nodes(u64, Urge),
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
    /// It stays well below a stone, so that no stone is given for nothing.
    pub urge: Urge,
    /// Whether it counts an exchange through, overlooking nothing, before it gives way to the urge.
    pub checks_trades: bool,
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
    urge: Urge::NONE,
    checks_trades: false,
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
const MONGOOSE: Style = Style {
    sight: &[100, 99, 90, 80],
    patience: 30,
    urge: Urge { at_first: -24, growth: 4, most: 60 },
    ..USUAL
};
/// Plans three moves, and never tires of defending.
const OWL: Style = Style {
    sight: &[100, 99, 96, 92, 85],
    steps_ahead: 3,
    crowding: 1,
    patience: QUIET_LIMIT,
    urge: MONGOOSE.urge,
    checks_trades: true,
    ..USUAL
};
/// Plans like the owl, keeps to sheltered points, and overlooks only the far end of an exchange.
const ELEPHANT: Style = Style {
    sight: &[100, 100, 99, 97, 95, 93, 90],
    shelter: 1,
    urge: Urge { at_first: 5, growth: 5, most: 70 },
    ..OWL
};

/// Overlooks nothing in an exchange of captures.
pub(super) const CLEAR_SIGHTED: Style = Style { sight: &[100; 8], ..USUAL };

/// The animals up to the elephant.
const STYLES: [&Style; 10] =
    [&CHICK, &RABBIT, &GOAT, &SQUIRREL, &MONKEY, &PARROT, &PEACOCK, &MONGOOSE, &OWL, &ELEPHANT];

/// The same animals in a small game. There a level that sees every reply can hardly be beaten, and long chains decide
/// so many games by luck that close levels would not differ. So they spread over a wider range, and each sees less.
const SMALL_STYLES: [&Style; 10] = [
    &Style { generosity: 65, ..CHICK.seeing(&[70, 20], [2, 3, 9]) },
    &Style { generosity: 27, ..RABBIT.seeing(&[88, 32], [2, 3, 2]) },
    &Style { generosity: 7, ..GOAT.seeing(&[94, 56, 8], [3, 4, 2]) },
    &SQUIRREL.seeing(&[96, 69, 28], [2, 2, 2]),
    &MONKEY.seeing(&[99, 85, 58], [2, 2, 3]),
    &PARROT.seeing(&[100, 90, 70], [2, 3, 1]),
    &PEACOCK.seeing(&[100, 93, 78, 60], [2, 3, 1]),
    &MONGOOSE.seeing(&[100, 95, 94, 90], [2, 3, 1]),
    &OWL.seeing(&[100, 94, 98, 96, 90], [2, 3, 1]),
    &Style {
        urge: ELEPHANT.urge.scaled(SMALL_URGE),
        ..ELEPHANT.seeing(&[100, 98, 96, 95, 93, 90], [2, 3, 1])
    },
];
/// The percentage of their urge that the elephant and the tiger keep there, where a few trades leave a dead draw.
const SMALL_URGE: i32 = 30;

impl Style {
    /// With other eyes: a [`Style::sight`], and the fields of a [`LeapDifficulty`].
    const fn seeing(self, sight: &'static [u8], [sideways, backward, further]: [u32; 3]) -> Style {
        Style { sight, difficulty: LeapDifficulty { sideways, backward, further }, ..self }
    }
}

/// The tiger's nodes at each of its strengths, and the percentage of its urge that it keeps. Whoever chooses a
/// greater strength wants the better move more than the shorter game.
const TIGER: [(u64, i32); 5] = [(700, 100), (1_100, 10), (1_900, 0), (5_000, 0), (17_000, 0)];
/// The tiger's urge where captures can be forced, and where they are free. It may pass a stone, since the tiger
/// checks every trade and its judgement of a position swings widely.
const TIGER_URGES: [Urge; 2] =
    [Urge { at_first: 68, growth: 8, most: 160 }, Urge { at_first: 15, growth: 8, most: 130 }];
/// At each of their greater strengths, the mongoose, the owl and the elephant play this percentage of their
/// turns as the next animal would.
const BORROWED_TURNS: [&[u32]; 3] = [&[55], &[55], &[44, 72]];
/// Free captures force nothing, so an elephant that never overlooked a reply could hardly be beaten. While more
/// than `HASTY_STONES` are on the board, it plays this percentage of such turns as the owl would.
const HASTY_TURNS: u32 = 30;
const HASTY_STONES: u32 = 8;
/// In a small game the tiger would hardly ever lose either. At each of its strengths it plays this percentage of its
/// turns as the owl would, until it would offer a draw.
const SMALL_HASTY_TURNS: [u32; 5] = [16, 12, 8, 4, 0];

impl Level {
    /// How it plays this turn.
    pub(super) fn method(self, position: &Position, dice: &mut impl Rng) -> Method {
        if self == Level::HARDEST {
            return Method::FullStrength;
        }
        let (level, rules) = (self.for_one_turn(position, dice), position.rules());
        let (styles, kept) = if is_small(rules) { (&SMALL_STYLES, SMALL_URGE) } else { (&STYLES, 100) };
        if let Some(style) = styles.get(level.index()) {
            return Method::Oversight(style);
        }
        let (nodes, keenness) = TIGER[usize::from(level.plus())];
        Method::Nodes(
            nodes,
            TIGER_URGES[usize::from(rules.capture().is_free())].scaled(keenness * kept / 100),
        )
    }

    /// The level that it plays this turn as.
    fn for_one_turn(self, position: &Position, dice: &mut impl Rng) -> Level {
        let borrows = self < Level::TIGER
            && usize::from(self.plus()).checked_sub(1).is_some_and(|extra| {
                dice.random_ratio(BORROWED_TURNS[self.index() - Level::MONGOOSE.index()][extra], 100)
            });
        // Above the elephant a level offers a draw here, so it must play well enough to mean it.
        let holds = Level::ELEPHANT < self && self < Level::TIGER && has_too_few_each(self, position);
        let level = self.harder().filter(|_| borrows || holds).unwrap_or(self);
        let hurries = if is_small(position.rules()) {
            level >= Level::TIGER
                && !has_too_few_each(self, position)
                && !is_getting_nowhere(self, position, position.turn())
                && dice.random_ratio(SMALL_HASTY_TURNS[usize::from(level.plus())], 100)
        } else {
            level.number() == Level::ELEPHANT.number()
                && position.rules().capture().is_free()
                && stones(position) > HASTY_STONES
                && dice.random_ratio(HASTY_TURNS, 100)
        };
        if hurries { Level::OWL } else { level }
    }
}
