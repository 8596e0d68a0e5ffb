//! What people call the games and the sides.

use std::sync::LazyLock;

use super::symbols::{FOREIGN, fold};
use crate::rules::Variant;

/// Each line has a game's id or English name, a colon, and other names of it.
const OTHER_NAMES: &str =
    concat!(include_str!("names.txt"), include_str!(concat!(env!("OUT_DIR"), "/game-names.txt")));

static NAMES: LazyLock<Vec<(Variant, String)>> = LazyLock::new(|| {
    let names_of = |&game: &Variant| {
        let own = [game.id(), game.name()];
        let lines = OTHER_NAMES.lines().filter_map(|line| line.split_once(':'));
        let others = lines.filter(move |(key, _)| own.contains(key)).flat_map(|(_, names)| names.split(','));
        own.into_iter().chain(others).map(move |name| (game, letters(name)))
    };
    Variant::ALL.iter().flat_map(names_of).filter(|(_, name)| !name.is_empty()).collect()
});

/// The first game whose id or name is in the text, and whether the text is no more than that. Spaces, signs
/// and letter case do not count.
pub(super) fn game_in(text: &str) -> Option<(Variant, bool)> {
    let (mut joined, mut gaps) = (String::new(), vec![0]);
    for word in text.split(|symbol: char| symbol.is_whitespace() || symbol.is_ascii_punctuation()) {
        joined += &letters(word);
        gaps.push(joined.len());
    }
    // The end of one word and the start of the next may spell a name by chance, as in "interpret was".
    let is_chance = |start: usize, end: usize| matches!([start, end].map(|at| gaps.binary_search(&at)), [Err(first), Err(last)] if first != last);
    let found = NAMES.iter().filter_map(|(game, name)| {
        let (at, _) = joined.match_indices(name).find(|(at, _)| !is_chance(*at, at + name.len()))?;
        Some((at, *game, *name == joined))
    });
    found.min_by_key(|&(at, _, is_alone)| (at, !is_alone)).map(|(_, game, is_alone)| (game, is_alone))
}

/// Whether a word is the colour of a side or of its stones, in one of the app's languages.
pub(super) fn is_side(word: &str) -> bool {
    static SIDES: LazyLock<Vec<String>> =
        LazyLock::new(|| include_str!("sides.txt").split_whitespace().map(letters).collect());
    SIDES.contains(&letters(&word.to_lowercase()))
}

fn letters(name: &str) -> String {
    let letter = |symbol: char| match fold(symbol)? {
        FOREIGN => Some(symbol),
        plain => plain.is_ascii_alphanumeric().then_some(char::from(plain)),
    };
    name.chars().filter_map(letter).collect()
}
