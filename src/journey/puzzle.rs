//! Choosing the puzzle for a stop.

use crate::coach::{LearningRecord, Puzzle, PuzzleTheme, puzzles};
use crate::rules::{Rules, Side};

/// A small puzzle has no more stones than this on the board.
pub const SMALL_PUZZLE_STONES: u32 = 6;
/// Each failure at a stop lowers the rating that is sought by this much.
const EASING: u32 = 100;

/// The kind of puzzle that a stop serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleChoice {
    pub theme: PuzzleTheme,
    pub rating: u32,
    /// Whether it serves only small puzzles.
    pub is_small: bool,
}

impl PuzzleChoice {
    /// An unfinished puzzle near the rating. After a failure it is another, and as a rule an easier one.
    pub(super) fn pick(self, learning: &LearningRecord, failures: u32) -> Option<Puzzle> {
        let rating = self.rating.saturating_sub(failures.saturating_mul(EASING));
        let mut choices: Vec<&Puzzle> = puzzles().iter().filter(|puzzle| self.allows(puzzle)).collect();
        choices.sort_by_cached_key(|puzzle| (learning.has_finished(puzzle), puzzle.rating.abs_diff(rating)));
        choices.get((failures as usize).checked_rem(choices.len())?).copied().cloned()
    }

    fn allows(self, puzzle: &Puzzle) -> bool {
        let position = puzzle.position();
        let stones = (position.pieces(Side::White) | position.pieces(Side::Black)).len();
        puzzle.theme == self.theme
            && position.rules() == Rules::default()
            && (!self.is_small || stones <= SMALL_PUZZLE_STONES)
    }
}
