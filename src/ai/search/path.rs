//! The positions that led to a node, for finding repetitions.

use super::MOST_PLIES;
use crate::ai::transposition::key_of;
use crate::rules::{Game, QUIET_LIMIT};

const FILTER_SIZE: usize = 2048;

pub(super) enum Repetition {
    /// The position has arisen for the third time, so the game is over.
    Third,
    /// It has arisen once before within the search: whoever let that happen can let it happen again.
    Cycle,
}

pub(super) struct Path {
    keys: Vec<u64>,
    /// Where the root is in `keys`.
    root: usize,
    /// How many of the keys have each value of their low bits. A count of zero rules out a repetition, so
    /// `keys` seldom has to be scanned.
    filter: [u8; FILTER_SIZE],
}

impl Path {
    pub fn new() -> Path {
        Path {
            keys: Vec::with_capacity(QUIET_LIMIT as usize + MOST_PLIES + 2),
            root: 0,
            filter: [0; FILTER_SIZE],
        }
    }

    /// Starts from the game's positions since its last capture, the present one included.
    pub fn restart(&mut self, game: &Game, salt: u64) {
        self.keys.clear();
        self.filter.fill(0);
        self.root = game.moves().len().min(game.position().quiet_moves().min(QUIET_LIMIT) as usize);
        for position in &game.positions()[game.moves().len() - self.root..] {
            self.push(key_of(&position.into(), salt));
        }
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
        self.filter[key as usize % FILTER_SIZE] += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.filter[key as usize % FILTER_SIZE] -= 1;
        }
    }

    /// Whether a position that follows the path repeats one on it.
    #[inline(always)]
    pub fn repetition(&self, key: u64) -> Option<Repetition> {
        if self.filter[key as usize % FILTER_SIZE] == 0 {
            return None;
        }
        let latest = self.keys.iter().rposition(|&earlier| earlier == key)?;
        if self.keys[..latest].contains(&key) {
            Some(Repetition::Third)
        } else {
            (latest >= self.root).then_some(Repetition::Cycle)
        }
    }
}
