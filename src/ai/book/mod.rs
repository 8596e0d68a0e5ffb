//! The opening book of Sholo Guti: the sound moves of its first positions, and traps. `soldiers-lab openings` makes it.

mod choice;
mod trap;

use std::collections::HashMap;
use std::sync::OnceLock;

pub use choice::book_move;
pub use trap::Trap;

use super::Score;
use crate::rules::{CaptureRule, Game, Move, Position, Rules, Side};
use crate::sort;
use crate::tsv::{self, DataError};

/// A position, whichever way round it is seen and whichever colour is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey([u64; 2]);

impl PositionKey {
    pub fn of(position: &Position) -> PositionKey {
        let own = if position.turn() == Side::White { *position } else { position.with_sides_swapped() };
        let key = |seen: Position| PositionKey(Side::ALL.map(|side| seen.pieces(side).bits()));
        key(own).min(key(own.mirrored()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoundMove {
    pub played: Move,
    /// For the mover.
    pub score: Score,
}

pub struct Book {
    rules: Rules,
    /// Where each sound move leads, the best first. That names the move in a mirrored game too.
    sound: HashMap<PositionKey, Vec<(PositionKey, Score)>>,
    traps: Vec<Trap>,
}

impl Book {
    /// The rules that there is a book for.
    pub const CAPTURES: [CaptureRule; 2] = [CaptureRule::Compulsory, CaptureRule::Optional];
    pub const TSV_HEADER: &str = "captures\tline\tsound moves";

    /// `None` unless it was made for these very rules.
    pub fn for_rules(rules: Rules) -> Option<&'static Book> {
        static SHIPPED: [OnceLock<Book>; Book::CAPTURES.len()] = [const { OnceLock::new() }; _];
        let place =
            Book::CAPTURES.iter().position(|&capture| rules == Rules::default().with_capture(capture))?;
        let files = [include_str!("../../../assets/openings.tsv"), include_str!("../../../assets/traps.tsv")];
        let read = || Book::read(rules.capture(), files[0], files[1]).expect("a test reads the book");
        Some(SHIPPED[place].get_or_init(read))
    }

    /// This rule if it has a book, and otherwise the one that plays most like it.
    pub fn nearest_rule(capture: CaptureRule) -> CaptureRule {
        if capture.is_free() { CaptureRule::Optional } else { CaptureRule::Compulsory }
    }

    pub fn nearest(capture: CaptureRule) -> &'static Book {
        Book::for_rules(Rules::default().with_capture(Book::nearest_rule(capture)))
            .expect("both rules have a book")
    }

    /// Reads one rule's rows of the two files.
    pub fn read(capture: CaptureRule, openings: &str, traps: &str) -> Result<Book, DataError> {
        let rules = Rules::default().with_capture(capture);
        let is_wanted = |cell| tsv::parse("captures", cell).map(|rule: CaptureRule| rule == capture);
        let sound = tsv::read(openings, |[captures, line, moves]| {
            is_wanted(captures)?.then(|| read_position(rules, line, moves)).transpose()
        })?;
        let traps = tsv::read(traps, |[captures, line, reply, win, stones, plies]| {
            is_wanted(captures)?.then(|| Trap::read(rules, [line, reply, win, stones, plies])).transpose()
        })?;
        Ok(Book {
            rules,
            sound: sound.into_iter().flatten().collect(),
            traps: traps.into_iter().flatten().collect(),
        })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many positions have their sound moves listed.
    pub fn position_count(&self) -> usize {
        self.sound.len()
    }

    /// The best first. There are none where the book has ended.
    pub fn sound_moves(&self, position: &Position) -> Vec<SoundMove> {
        let Some(listed) = self.sound.get(&PositionKey::of(position)) else { return Vec::new() };
        let mut found = Vec::new();
        for (played, after) in position.distinct_moves() {
            let key = PositionKey::of(&after);
            let place = listed.iter().position(|(reached, _)| *reached == key);
            found.extend(place.map(|place| (place, SoundMove { played, score: listed[place].1 })));
        }
        sort::by_key(&mut found, |(place, _)| *place);
        found.into_iter().map(|(_, sound)| sound).collect()
    }

    /// The sound moves that repeat no position of the game, and where each leads.
    pub fn fresh_moves(&self, game: &Game) -> Vec<(Move, Position)> {
        let fresh = |sound: SoundMove| {
            let after = game.position().play(&sound.played).ok()?;
            (!game.positions().iter().any(|earlier| earlier.repeats(&after))).then_some((sound.played, after))
        };
        let sound = if game.outcome().is_none() { self.sound_moves(game.position()) } else { Vec::new() };
        sound.into_iter().filter_map(fresh).collect()
    }

    /// Whether a move is listed as sound, by this route or another that ends alike.
    pub fn is_sound(&self, position: &Position, played: &Move) -> bool {
        let listed = self.sound.get(&PositionKey::of(position)).map_or(&[][..], Vec::as_slice);
        position.play(played).is_ok_and(|after| listed.iter().any(|(key, _)| *key == PositionKey::of(&after)))
    }

    pub fn traps(&self) -> &[Trap] {
        &self.traps
    }
}

fn read_position(
    rules: Rules,
    line: &str,
    moves: &str,
) -> Result<(PositionKey, Vec<(PositionKey, Score)>), DataError> {
    let position = *played_on(Game::new(rules), "line", line)?.position();
    let read_move = |word: &str| {
        let (played, score) = word.split_once(':').unwrap_or((word, ""));
        let after =
            position.play(&tsv::parse("move", played)?).map_err(|cause| DataError::new("move", cause))?;
        Ok((PositionKey::of(&after), Score::estimate(tsv::parse("score", score)?)))
    };
    Ok((PositionKey::of(&position), moves.split(' ').map(read_move).collect::<Result<_, _>>()?))
}

/// The game after the moves in a cell.
fn played_on(mut game: Game, field: &'static str, cell: &str) -> Result<Game, DataError> {
    for played in tsv::parse_list::<Move, Vec<Move>>(field, cell)? {
        game.play(played).map_err(|cause| DataError::new(field, cause))?;
    }
    Ok(game)
}
