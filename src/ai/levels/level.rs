use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::excerpt;

/// A rung of the ladder: one of the animals from 1 (the chick) to 12 (the leopard), at one of its strengths.
///
/// The top animals have strengths above their usual one. They are written as `11+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredLevel", into = "StoredLevel")]
pub struct Level {
    number: u8,
    plus: u8,
}

/// An animal at its usual strength is saved as its bare number.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredLevel {
    Number(u8),
    Text(String),
}

/// The text names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are 1 to {}, not {}", Level::COUNT, .0)]
pub struct NoSuchLevel(String);

/// Each animal's rating at each of its strengths. The gaps follow the scores that `docs/figures.md` gives.
const RATINGS: [&[i32]; Level::COUNT] = [
    &[400],
    &[600],
    &[760],
    &[910],
    &[1070],
    &[1210],
    &[1370],
    &[1500, 1650],
    &[1790, 1920],
    &[2080, 2250, 2410],
    &[2610, 2780, 2960, 3110, 3290],
    &[3450],
];

impl Level {
    /// How many animals there are.
    pub const COUNT: usize = 12;
    pub const RUNGS: usize = {
        let (mut rungs, mut animal) = (0, 0);
        while animal < Level::COUNT {
            rungs += RATINGS[animal].len();
            animal += 1;
        }
        rungs
    };
    pub const EASIEST: Level = Level { number: 1, plus: 0 };
    pub const HARDEST: Level = Level { number: Level::COUNT as u8, plus: 0 };
    /// The easiest animal with several strengths.
    pub const MONGOOSE: Level = Level { number: 8, plus: 0 };
    pub const OWL: Level = Level { number: 9, plus: 0 };
    pub const ELEPHANT: Level = Level { number: 10, plus: 0 };
    pub const TIGER: Level = Level { number: 11, plus: 0 };

    pub const fn new(number: u8) -> Option<Level> {
        let exists = Level::EASIEST.number <= number && number <= Level::HARDEST.number;
        if exists { Some(Level { number, plus: 0 }) } else { None }
    }

    pub const fn number(self) -> u8 {
        self.number
    }

    /// How many strengths above the animal's usual one it is.
    pub const fn plus(self) -> u8 {
        self.plus
    }

    /// The same animal at this strength, or at its greatest if it has fewer.
    #[must_use]
    pub fn with_plus(self, plus: u8) -> Level {
        Level { plus: plus.min(RATINGS[self.index()].len() as u8 - 1), ..self }
    }

    /// The animal's place in a list that starts with the easiest.
    pub const fn index(self) -> usize {
        self.number as usize - 1
    }

    /// Every animal at its usual strength, the easiest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> + ExactSizeIterator + Clone {
        (Level::EASIEST.number..=Level::HARDEST.number).map(|number| Level { number, plus: 0 })
    }

    /// Every strength of every animal, the easiest first.
    pub fn rungs() -> impl DoubleEndedIterator<Item = Level> + Clone {
        Level::all()
            .flat_map(|usual| (0..RATINGS[usual.index()].len() as u8).map(move |plus| usual.with_plus(plus)))
    }

    /// The animal before, at its usual strength.
    pub const fn easier(self) -> Option<Level> {
        Level::new(self.number - 1)
    }

    /// The animal after, at its usual strength.
    pub const fn harder(self) -> Option<Level> {
        Level::new(self.number + 1)
    }

    pub fn rung_below(self) -> Option<Level> {
        Level::rungs().rfind(|&rung| rung < self)
    }

    pub fn rung_above(self) -> Option<Level> {
        Level::rungs().find(|&rung| rung > self)
    }

    pub const fn rating(self) -> i32 {
        RATINGS[self.index()][self.plus as usize]
    }

    /// The character's name in file names and reports.
    pub const fn animal(self) -> &'static str {
        const ANIMALS: [&str; Level::COUNT] = [
            "chick", "rabbit", "goat", "squirrel", "monkey", "parrot", "peacock", "mongoose", "owl",
            "elephant", "tiger", "leopard",
        ];
        ANIMALS[self.index()]
    }

    pub(crate) fn nearest(number: i64) -> Level {
        Level {
            number: number.clamp(Level::EASIEST.number.into(), Level::HARDEST.number.into()) as u8,
            plus: 0,
        }
    }
}

impl Default for Level {
    fn default() -> Level {
        Level::EASIEST
    }
}

impl FromStr for Level {
    type Err = NoSuchLevel;

    fn from_str(text: &str) -> Result<Level, NoSuchLevel> {
        Level::rungs().find(|rung| rung.to_string() == text).ok_or_else(|| NoSuchLevel(excerpt(text)))
    }
}

impl TryFrom<StoredLevel> for Level {
    type Error = NoSuchLevel;

    fn try_from(stored: StoredLevel) -> Result<Level, NoSuchLevel> {
        match stored {
            StoredLevel::Number(number) => Level::new(number).ok_or_else(|| NoSuchLevel(number.to_string())),
            StoredLevel::Text(text) => text.parse(),
        }
    }
}

impl From<Level> for StoredLevel {
    fn from(level: Level) -> StoredLevel {
        if level.plus == 0 { StoredLevel::Number(level.number) } else { StoredLevel::Text(level.to_string()) }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.plus == 0 { self.number.fmt(f) } else { write!(f, "{}+{}", self.number, self.plus) }
    }
}
