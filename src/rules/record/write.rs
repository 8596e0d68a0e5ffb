//! Writes a record.

use std::fmt;

use super::header::{Key, Tag};
use super::tag;
use crate::rules::{Game, Move, Position, Side};

/// Short enough that mail does not wrap it.
const LINE_WIDTH: usize = 72;

pub(super) fn write(f: &mut fmt::Formatter<'_>, game: &Game, tags: &[Tag]) -> fmt::Result {
    let usual_start = game.positions()[0] == Position::start(game.rules());
    for key in Key::ALL.into_iter().filter(|&key| key != Key::Fen || !usual_start) {
        f.write_str(&tag::line(key.name(), &key.value_in(game)))?;
    }
    tags.iter().try_for_each(|(name, value)| f.write_str(&tag::line(name, value)))?;

    let mut width = LINE_WIDTH;
    for word in numbered_moves(game).chain([Key::Result.value_in(game)]) {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        width = if fits { width + 1 } else { 0 } + word.len();
        write!(f, "{}{word}", if fits { ' ' } else { '\n' })?;
    }
    writeln!(f)
}

/// Each of White's turns has a number. A huff and the move after it are one turn.
fn numbered_moves(game: &Game) -> impl Iterator<Item = String> {
    let (mut number, mut after_huff) = (0, false);
    game.moves().iter().zip(game.positions()).map(move |(played, before)| {
        let mid_turn = std::mem::replace(&mut after_huff, matches!(played, Move::Huff(_)));
        let dots = match before.turn() {
            Side::White if !mid_turn => ".",
            Side::Black if number == 0 => "...",
            _ => return played.to_string(),
        };
        number += 1;
        format!("{number}{dots} {played}")
    })
}
