//! What the tags mean: the rules, the first position and the result.

use std::str::FromStr;

use super::symbols::{FOREIGN, Span, Symbols, fold, folded};
use super::tag::Tag;
use super::{RecordCause, RecordError, names, scan};
use crate::rules::{CaptureRule, Game, Position, Rules, Side, StallRule, UnknownName, Variant};

/// The tags that a game itself supplies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Variant,
    Capture,
    Target,
    Stall,
    Fen,
    Result,
}

impl Key {
    const ALL: [Key; 6] = [Key::Variant, Key::Capture, Key::Target, Key::Stall, Key::Fen, Key::Result];

    pub fn name(self) -> &'static str {
        ["Variant", "Capture", "Target", "Stall", "FEN", "Result"][self as usize]
    }

    pub fn named(name: &str) -> Option<Key> {
        let name = folded(name);
        Key::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(&name))
    }

    /// Whether the text could be this tag's value.
    pub fn accepts(self, text: &str) -> bool {
        if self == Key::Fen { text.contains('/') } else { matches!(self.read(text), Ok(Some(_))) }
    }

    /// `None` for a value that is left blank.
    fn read(self, text: &str) -> Result<Option<Value>, RecordCause> {
        let plain = folded(text);
        let plain = plain.trim_matches([' ', '"']);
        Ok(Some(match self {
            _ if matches!(plain, "" | "?" | "-") => return Ok(None),
            Key::Variant => Value::Variant(names::game(text).map_or_else(|| choice(text, text), Ok)?),
            Key::Capture => Value::Capture(choice(plain, text)?),
            Key::Stall => Value::Stall(choice(plain, text)?),
            Key::Target if plain == "all" => Value::Target(0),
            Key::Target => Value::Target(plain.parse().map_err(|_| RecordCause::BadTarget)?),
            Key::Fen => Value::Fen(position_text(text)),
            Key::Result => match scan::score(&Symbols::new(plain), 0) {
                Some((score, end)) if end == plain.len() => Value::Score(score),
                _ => return Err(RecordCause::BadResult),
            },
        }))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Score {
    WhiteWon,
    BlackWon,
    Drawn,
    Unfinished,
}

impl Score {
    pub fn of(game: &Game) -> Score {
        match game.outcome().map(|outcome| outcome.winner) {
            Some(Some(Side::White)) => Score::WhiteWon,
            Some(Some(Side::Black)) => Score::BlackWon,
            Some(None) => Score::Drawn,
            None => Score::Unfinished,
        }
    }

    pub fn text(self) -> &'static str {
        ["1-0", "0-1", "1/2-1/2", "*"][self as usize]
    }
}

#[derive(PartialEq, Eq)]
enum Value {
    Variant(Variant),
    Capture(CaptureRule),
    Target(u32),
    Stall(StallRule),
    Fen(String),
    Score(Score),
}

pub(super) struct Header<'a> {
    symbols: &'a Symbols<'a>,
    /// By [`Key`], which is also the order in which they depend on each other.
    values: [Option<(Value, Span)>; 6],
    others: Vec<(String, String)>,
    empty: bool,
}

impl<'a> Header<'a> {
    pub fn new(symbols: &'a Symbols<'a>) -> Header<'a> {
        Header { symbols, values: Default::default(), others: Vec::new(), empty: true }
    }

    pub fn is_empty(&self) -> bool {
        self.empty
    }

    pub fn add(&mut self, tag: Tag, span: Span, after_moves: bool) -> Result<(), RecordError> {
        let refuse = |cause| self.symbols.error(span.clone(), cause);
        self.empty = false;
        let key = Key::named(&tag.name);
        if after_moves && key != Some(Key::Result) {
            return Err(refuse(RecordCause::TagAfterMoves));
        }
        let Some(key) = key else {
            self.others.push((tag.name, tag.value));
            return Ok(());
        };
        match (key.read(&tag.value).map_err(refuse)?, &mut self.values[key as usize]) {
            (Some(Value::Score(score)), _) => return self.declare(score, span),
            (Some(value), Some((earlier, _))) if value != *earlier => {
                return Err(refuse(RecordCause::ConflictingTag));
            }
            (Some(value), slot) => *slot = Some((value, span)),
            (None, _) => {}
        }
        Ok(())
    }

    /// Notes a result, from the tag or from the end of the moves. `*` gives way to any other.
    pub fn declare(&mut self, score: Score, span: Span) -> Result<(), RecordError> {
        match &mut self.values[Key::Result as usize] {
            _ if score == Score::Unfinished => {}
            Some((earlier, _)) if *earlier != Value::Score(score) => {
                return Err(self.symbols.error(span, RecordCause::WrongResult));
            }
            slot => *slot = Some((Value::Score(score), span)),
        }
        Ok(())
    }

    /// The game before its first move.
    pub fn start(&self) -> Result<Game, RecordError> {
        let mut rules = Rules::default();
        for (value, span) in self.values.iter().flatten() {
            let refuse = |cause| self.symbols.error(span.clone(), cause);
            rules = match value {
                Value::Variant(variant) => Rules::new(*variant),
                Value::Capture(capture) => rules.with_capture(*capture),
                Value::Target(target) => {
                    rules.with_target(*target).map_err(RecordCause::TargetTooHigh).map_err(refuse)?
                }
                Value::Stall(stall) => rules.with_stall(*stall),
                Value::Fen(text) => return position(rules, text).map(Game::from_position).map_err(refuse),
                Value::Score(_) => rules,
            };
        }
        Ok(Game::new(rules))
    }

    /// Applies the result to the game, and gives the other tags.
    pub fn finish(self, game: &mut Game) -> Result<Vec<(String, String)>, RecordError> {
        if let Some((Value::Score(score), span)) = &self.values[Key::Result as usize] {
            let declared = match score {
                _ if *score == Score::of(game) => Ok(()),
                Score::WhiteWon => game.resign(Side::Black),
                Score::BlackWon => game.resign(Side::White),
                Score::Drawn => game.agree_draw(),
                Score::Unfinished => Ok(()),
            };
            declared.map_err(|_| self.symbols.error(span.clone(), RecordCause::WrongResult))?;
        }
        Ok(self.others)
    }
}

/// The error quotes the text as it was written.
fn choice<T: FromStr<Err = UnknownName>>(plain: &str, written: &str) -> Result<T, RecordCause> {
    plain.parse().or_else(|_| written.parse()).map_err(RecordCause::UnknownName)
}

/// A position with plain digits and dashes, its letters in their own case, and any missing last fields added.
fn position_text(written: &str) -> String {
    let plain = |symbol: char| match fold(symbol)? {
        b'"' => None,
        plain if plain == FOREIGN || plain.is_ascii_alphabetic() => Some(symbol),
        plain => Some(char::from(plain)),
    };
    let text: String = written.chars().filter_map(plain).collect();
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = text.replace(" /", "/").replace("/ ", "/").replace(", ", ",");
    let missing = [" w", " 0", " -"].into_iter().skip(text.matches(' ').count());
    [text.as_str()].into_iter().chain(missing).collect()
}

/// Capitals mean kings, unless the side to move is in capitals too, when the text has lost its case.
fn position(rules: Rules, text: &str) -> Result<Position, RecordCause> {
    let (pieces, rest) = text.split_once(' ').unwrap_or((text, ""));
    let parse = |pieces: &str| {
        Position::parse(rules, &format!("{pieces} {}", rest.to_lowercase())).map_err(RecordCause::Position)
    };
    let has_kings = rules.variant().has_kings();
    if !rest.starts_with(['W', 'B']) || (has_kings && pieces.contains(['w', 'b'])) {
        return parse(pieces);
    }
    let men = parse(&pieces.to_lowercase())?;
    let usual = men.repeats(&Position::start(rules).with_turn(men.turn()));
    if has_kings && !usual { Err(RecordCause::KingsUnclear) } else { Ok(men) }
}
