//! Choosing the puzzle for a stop.

use crate::coach::{LearningRecord, Puzzle, PuzzleTheme, puzzles_under};
use crate::rules::{CaptureRule, Side, Variant};
use crate::sort;

/// A small puzzle has no more stones than this on the board.
pub const SMALL_PUZZLE_STONES: u32 = 6;
/// Each failure at a stop lowers the rating that is sought by this much.
const EASING: u32 = 100;
/// With free captures there are only enough sacrifices for a stop up to this rating.
const HARDEST_BAIT: u32 = 500;

/// The kind of puzzle that a stop serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleChoice {
    pub theme: PuzzleTheme,
    pub rating: u32,
    /// Whether it serves only small puzzles.
    pub is_small: bool,
}

impl PuzzleChoice {
    /// What a family with this rule is served. Combinations and most sacrifices need the reply to be forced, so
    /// without compulsory captures the nearest theme stands in.
    #[must_use]
    pub fn under(self, capture: CaptureRule) -> PuzzleChoice {
        let theme = match self.theme {
            PuzzleTheme::Combination if capture.is_free() => PuzzleTheme::DoubleThreat,
            PuzzleTheme::Combination if capture == CaptureRule::Huff => PuzzleTheme::Sacrifice,
            PuzzleTheme::Sacrifice if capture.is_free() && self.rating > HARDEST_BAIT => PuzzleTheme::Trap,
            theme => theme,
        };
        PuzzleChoice { theme, ..self }
    }

    /// An unfinished puzzle near the rating. After a failure it is another, and as a rule an easier one.
    pub(super) fn pick(
        self,
        learning: &LearningRecord,
        capture: CaptureRule,
        failures: u32,
    ) -> Option<Puzzle> {
        let allowed = puzzles_under(capture).iter().filter(|puzzle| self.under(capture).allows(puzzle));
        let mut choices: Vec<_> = allowed.map(|puzzle| (learning.has_finished(puzzle), puzzle)).collect();
        // The choices of the earlier tries are made again, so as to leave them out.
        let mut chosen = None;
        for earlier in 0..=failures.checked_rem(choices.len() as u32)? {
            let rating = self.rating.saturating_sub(earlier * EASING);
            sort::by_key(&mut choices, |&(is_finished, puzzle)| {
                (is_finished, puzzle.rating.abs_diff(rating))
            });
            chosen = Some(choices.remove(0).1);
        }
        chosen.cloned()
    }

    fn allows(self, puzzle: &Puzzle) -> bool {
        let position = puzzle.position();
        let stones = (position.pieces(Side::White) | position.pieces(Side::Black)).len();
        puzzle.theme == self.theme
            && position.rules().variant() == Variant::SholoGuti
            && (!self.is_small || stones <= SMALL_PUZZLE_STONES)
    }
}
