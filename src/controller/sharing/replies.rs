//! Reads a message that is only moves, as part of a game that is already here.

use crate::rules::{EndReason, Game, Move, Record, Side};

/// A reply is a few moves, or a game typed by hand. A longer text is not tried against every game.
const LONGEST_REPLY: usize = 4096;
/// How many moves back a reply is recognised when it comes again.
const MEMORY: usize = 12;

/// The words of a chat message that are moves.
pub(super) fn move_words(text: &str) -> Vec<&str> {
    let words = text
        .split_whitespace()
        .map(|word| word.trim_matches(|c: char| !c.is_ascii_alphanumeric() && c != '*'));
    words.filter(|word| word.to_ascii_lowercase().parse::<Move>().is_ok()).collect()
}

/// The game as `text` has it, if that is what follows the first `moves` of `game`.
fn read_after(game: &Game, moves: usize, text: &str) -> Option<Game> {
    let mut whole = game.truncated(moves);
    let blank = Record::new(Game::from_position(*whole.position()), Vec::new()).to_string();
    let tags: String =
        blank.lines().filter(|line| line.starts_with('[')).flat_map(|line| [line, "\n"]).collect();
    let record: Record = [text, &move_words(text).join(" ")]
        .into_iter()
        .find_map(|moves| format!("{tags}{moves}").parse().ok())?;
    record.game().moves().iter().try_for_each(|played| whole.play(played.clone()).ok())?;
    match record.game().outcome().map(|end| (end.reason, end.winner)) {
        Some((EndReason::Resignation, Some(winner))) => whole.resign(!winner).ok()?,
        _ => (whole.moves().len() > moves).then_some(())?,
    }
    Some(whole)
}

/// The game with the news that `text` brings: the next turn alone, or every move so far and more.
pub(super) fn continuation(game: &Game, distant: Side, text: &str) -> Option<Game> {
    let known = game.moves().len();
    (text.len() <= LONGEST_REPLY && game.outcome().is_none()).then_some(())?;
    let is_theirs = |whole: &Game| {
        whole.positions()[known..whole.moves().len()].iter().all(|before| before.turn() == distant)
    };
    let goes_on = |whole: &Game| whole.moves().starts_with(game.moves()) && whole != game;
    let readings = [known, 0].into_iter().filter_map(|moves| read_after(game, moves, text));
    readings.filter(goes_on).find(is_theirs)
}

/// The game as far as `text` has it, if its moves have been played already.
pub(super) fn repetition(game: &Game, distant: Side, text: &str) -> Option<Game> {
    let known = game.moves().len();
    (text.len() <= LONGEST_REPLY).then_some(())?;
    let their_turns =
        (known.saturating_sub(MEMORY)..known).rev().filter(|&at| game.positions()[at].turn() == distant);
    let readings = their_turns.chain([0]).filter_map(|moves| read_after(game, moves, text));
    readings.into_iter().find(|whole| game.moves().starts_with(whole.moves()))
}
