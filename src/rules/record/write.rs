use std::fmt;

use super::header::{Key, Score};
use super::{Record, tag};
use crate::rules::{Move, Position, Side};

/// Short enough that mail does not wrap it.
const LINE_WIDTH: usize = 72;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, start) = (self.game.rules(), self.game.positions()[0]);
        let score = Score::of(&self.game).text();
        tag::write(f, Key::Variant.name(), rules.variant().id())?;
        tag::write(f, Key::Capture.name(), rules.capture().id())?;
        tag::write(f, Key::Target.name(), &rules.target().to_string())?;
        tag::write(f, Key::Stall.name(), rules.stall().id())?;
        if start != Position::start(rules) {
            tag::write(f, Key::Fen.name(), &start.to_string())?;
        }
        tag::write(f, Key::Result.name(), score)?;
        self.tags.iter().try_for_each(|(name, value)| tag::write(f, name, value))?;

        let mut width = LINE_WIDTH;
        for word in self.numbered_moves().chain([score.to_owned()]) {
            let fits = width + 1 + word.len() <= LINE_WIDTH;
            width = if fits { width + 1 } else { 0 } + word.len();
            write!(f, "{}{word}", if fits { ' ' } else { '\n' })?;
        }
        writeln!(f)
    }
}

impl Record {
    /// Each of White's turns has a number. A huff and the move after it are one turn.
    fn numbered_moves(&self) -> impl Iterator<Item = String> {
        let (mut number, mut after_huff) = (0, false);
        self.game.moves().iter().zip(self.game.positions()).map(move |(played, before)| {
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
}
