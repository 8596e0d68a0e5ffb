use std::fmt;

use serde::{Deserialize, Serialize};

/// A rung of the ladder, from 1 (the chick) to 12 (the leopard).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// The number names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are 1 to {}, not {}", Level::COUNT, .0)]
pub struct NoSuchLevel(u8);

impl Level {
    pub const COUNT: usize = 12;
    pub const EASIEST: Level = Level(1);
    pub const HARDEST: Level = Level(Level::COUNT as u8);

    pub const fn new(number: u8) -> Option<Level> {
        if Level::EASIEST.0 <= number && number <= Level::HARDEST.0 { Some(Level(number)) } else { None }
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The level's place in a table that starts with the easiest.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// Every level, the easiest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> + ExactSizeIterator + Clone {
        (Level::EASIEST.0..=Level::HARDEST.0).map(Level)
    }

    pub const fn easier(self) -> Option<Level> {
        Level::new(self.0 - 1)
    }

    pub const fn harder(self) -> Option<Level> {
        Level::new(self.0 + 1)
    }

    /// The character's name in file names and tables.
    pub const fn animal(self) -> &'static str {
        const ANIMALS: [&str; Level::COUNT] = [
            "chick", "rabbit", "goat", "squirrel", "monkey", "parrot", "peacock", "mongoose", "owl",
            "elephant", "tiger", "leopard",
        ];
        ANIMALS[self.index()]
    }

    pub(crate) fn nearest(number: i64) -> Level {
        Level(number.clamp(Level::EASIEST.0.into(), Level::HARDEST.0.into()) as u8)
    }
}

impl Default for Level {
    fn default() -> Level {
        Level::EASIEST
    }
}

impl TryFrom<u8> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: u8) -> Result<Level, NoSuchLevel> {
        Level::new(number).ok_or(NoSuchLevel(number))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
