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
        let allowed = puzzles().iter().filter(|puzzle| self.allows(puzzle));
        let mut choices: Vec<_> = allowed.map(|puzzle| (learning.has_finished(puzzle), puzzle)).collect();
        // The choices of the earlier tries are made again, so as to leave them out.
        let mut chosen = None;
        for earlier in 0..=failures.checked_rem(choices.len() as u32)? {
            let rating = self.rating.saturating_sub(earlier * EASING);
            choices.sort_by_key(|&(is_finished, puzzle)| (is_finished, puzzle.rating.abs_diff(rating)));
            chosen = Some(choices.remove(0).1);
        }
        chosen.cloned()
    }

    fn allows(self, puzzle: &Puzzle) -> bool {
        let position = puzzle.position();
        let stones = (position.pieces(Side::White) | position.pieces(Side::Black)).len();
        puzzle.theme == self.theme
            && position.rules() == Rules::default()
            && (!self.is_small || stones <= SMALL_PUZZLE_STONES)
    }
}
