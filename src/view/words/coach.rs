//! The coach's sentences, translated.

use crate::coach::{Exchange, Find, Idea, Mistake, PuzzleTheme, Reason, Sentence};
use crate::view::language::{digits, tr, translate, translate_count};

pub(super) fn translated(sentence: Sentence) -> String {
    match sentence {
        Sentence::Plain(text, numbers) => translate(text, &numbers.iter().map(digits).collect::<Vec<_>>()),
        Sentence::Counted { one, many, count } => translate_count(one, many, count),
    }
}

/// The first step of a hint.
pub fn idea(idea: Idea) -> String {
    translated(idea.sentence())
}

/// Praise.
pub fn find(find: Find) -> String {
    translated(find.sentence())
}

/// Goes with "Are you sure?".
pub fn warning(stones: Exchange) -> String {
    translated(stones.as_loss())
}

/// Why a move in a lesson or a puzzle is not the answer.
pub fn mistake(mistake: Mistake) -> String {
    translated(mistake.sentence())
}

/// Why a review picks a move out.
pub fn reason(reason: Reason) -> String {
    translated(reason.sentence())
}

pub fn theme(theme: PuzzleTheme) -> String {
    match theme {
        PuzzleTheme::Capture => tr!("Leaps"),
        PuzzleTheme::Chain => tr!("Chains"),
        PuzzleTheme::Defend => tr!("Stay safe"),
        PuzzleTheme::Sacrifice => tr!("Give and take"),
        PuzzleTheme::DoubleThreat => tr!("Two at once"),
        PuzzleTheme::Trap => tr!("Traps"),
        PuzzleTheme::Combination => tr!("Long plans"),
        PuzzleTheme::Ending => tr!("Last stones"),
    }
}
