//! What the tags mean: the rules, the first position and the result.

use std::str::FromStr;

use super::error::{Fault, RecordCause};
use super::names;
use super::notation;
use super::symbols::{Span, Symbols, fold};
use crate::rules::{
    CaptureRule, Game, Position, PositionError, Rules, Side, StallRule, UnknownName, Variant,
};

/// A name and a value.
pub(super) type Tag = (String, String);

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
    pub const ALL: [Key; 6] = [Key::Variant, Key::Capture, Key::Target, Key::Stall, Key::Fen, Key::Result];

    pub fn name(self) -> &'static str {
        ["Variant", "Capture", "Target", "Stall", "FEN", "Result"][self as usize]
    }

    pub fn named(name: &str) -> Option<Key> {
        let name = Symbols::new(name).ascii;
        Key::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(&name))
    }

    /// The value that the writer gives this tag.
    pub fn value_in(self, game: &Game) -> String {
        let win = |side: Side| ["1-0", "0-1"][side.index()];
        match self {
            Key::Variant => game.rules().variant().to_string(),
            Key::Capture => game.rules().capture().to_string(),
            Key::Target => game.rules().target().to_string(),
            Key::Stall => game.rules().stall().to_string(),
            Key::Fen => game.positions()[0].to_string(),
            Key::Result => game.outcome().map_or("*", |end| end.winner.map_or("1/2-1/2", win)).to_owned(),
        }
    }

    /// A value as the writer would spell it, or `None` if it is left blank.
    pub fn read(self, text: &str) -> Result<Option<String>, RecordCause> {
        let plain = Symbols::new(text).ascii.replace('\n', " ");
        let plain = plain.trim_matches([' ', '"']);
        Ok(Some(match self {
            _ if matches!(plain, "" | "?" | "-") => return Ok(None),
            Key::Variant => match names::game_in(text) {
                Some((variant, true)) => variant.to_string(),
                _ => choice::<Variant>(text, text)?,
            },
            Key::Capture => choice::<CaptureRule>(plain, text)?,
            Key::Stall => choice::<StallRule>(plain, text)?,
            Key::Target if plain == "all" => "0".to_owned(),
            Key::Target => plain.parse::<u32>().map_err(|_| RecordCause::BadTarget)?.to_string(),
            Key::Fen => position_text(text),
            Key::Result => match notation::result(&Symbols::new(plain), 0) {
                Some((result, end)) if end == plain.len() => result.to_owned(),
                _ => return Err(RecordCause::BadResult),
            },
        }))
    }
}

/// A rule or a result that skipped text speaks of.
#[derive(Clone)]
pub(super) struct Mention {
    pub key: Key,
    pub value: String,
    /// The text says this and nothing else, so it may stand in for a tag.
    pub plain: bool,
    pub span: Span,
}

#[derive(Default)]
pub(super) struct Header {
    values: [Option<(String, Span)>; 6],
    pub mentions: Vec<Mention>,
}

impl Header {
    pub fn get(&self, key: Key) -> Option<&str> {
        self.values[key as usize].as_ref().map(|(value, _)| value.as_str())
    }

    pub fn has_every_rule(&self) -> bool {
        self.values[..Key::Fen as usize].iter().all(Option::is_some)
    }

    pub fn has_result(&self) -> bool {
        self.get(Key::Result).is_some_and(|result| result != "*")
    }

    /// A value may be given again, but not changed. The result `*` gives way to any other.
    pub fn set(&mut self, key: Key, text: &str, span: Span) -> Result<(), Fault> {
        let Some(value) = key.read(text).map_err(|cause| (span.clone(), cause))? else { return Ok(()) };
        match (key, self.get(key)) {
            (_, None) | (Key::Result, Some("*")) => self.values[key as usize] = Some((value, span)),
            (_, Some(earlier)) if value == earlier || value == "*" => {}
            (Key::Result, _) => return Err((span, RecordCause::WrongResult)),
            _ => return Err((span, RecordCause::ConflictingTag)),
        }
        Ok(())
    }

    /// With no tag for this key, skipped text that is plain stands in for one.
    fn take_plain_mentions(&mut self, key: Key) -> Result<(), Fault> {
        let open = self.get(key).is_none_or(|value| value == "*");
        let mut all = self.mentions.clone().into_iter().filter(|said| open && said.key == key && said.plain);
        all.try_for_each(|said| self.set(key, &said.value, said.span))
    }

    fn span(&self, key: Key) -> Span {
        self.values[key as usize].clone().unwrap_or_default().1
    }

    fn rule<T: FromStr + Default>(&self, key: Key) -> T {
        self.get(key).and_then(|value| value.parse().ok()).unwrap_or_default()
    }

    /// The game before its first move.
    pub fn start(&mut self) -> Result<Game, Fault> {
        self.take_plain_mentions(Key::Variant)?;
        self.take_plain_mentions(Key::Fen)?;
        let rules = Rules::new(self.rule(Key::Variant)).with_capture(self.rule(Key::Capture));
        let rules = rules.with_stall(self.rule(Key::Stall)).with_target(self.rule(Key::Target));
        let rules = rules.map_err(|error| (self.span(Key::Target), RecordCause::TargetTooHigh(error)))?;
        let start = self.get(Key::Fen).map_or(Ok(Position::start(rules)), |text| position(rules, text));
        let cause = |cause| match cause {
            RecordCause::Position(PositionError::RankCount { .. }) => {
                self.doubt_about_game().unwrap_or(cause)
            }
            _ => cause,
        };
        start.map(Game::from_position).map_err(|fault| (self.span(Key::Fen), cause(fault)))
    }

    /// A position never stands for a game's name, since several games may write theirs alike.
    fn doubt_about_game(&self) -> Option<RecordCause> {
        let text = self.get(Key::Fen).filter(|_| self.get(Key::Variant).is_none())?;
        let fits = |game: &Variant| position(Rules::new(*game).with_capture(CaptureRule::Huff), text).is_ok();
        let mut games = Variant::ALL.iter().copied().filter(fits);
        Some(RecordCause::SeveralGamesFit(games.next()?, games.next()?))
    }

    /// Ends the game as the record says. Refuses a mention that nothing has settled.
    pub fn finish(&mut self, game: &mut Game, moves: Span, unclosed: bool) -> Result<(), Fault> {
        // A score between two moves is not the game's, and none can outweigh the end of the game itself.
        let over = game.outcome().is_some();
        self.mentions.retain(|said| said.key != Key::Result || !(over || moves.contains(&said.span.start)));
        let closes = |said: &Mention| said.key == Key::Result && said.span.start >= moves.end;
        let unclosed = unclosed && !self.mentions.iter().any(closes);
        if unclosed && !over && self.has_every_rule() && self.has_result() {
            return Err((self.span(Key::Result), RecordCause::CutShort));
        }
        self.take_plain_mentions(Key::Result)?;
        let values = Key::ALL.map(|key| key.value_in(game));
        let declared = match self.get(Key::Result).filter(|&result| result != values[Key::Result as usize]) {
            Some("1-0") => game.resign(Side::Black),
            Some("0-1") => game.resign(Side::White),
            Some("1/2-1/2") => game.agree_draw(),
            _ => Ok(()),
        };
        declared.map_err(|_| (self.span(Key::Result), RecordCause::WrongResult))?;
        let mut open = self.mentions.iter().filter(|said| self.get(said.key).is_none());
        open.try_for_each(|said| match said.key {
            Key::Result => Err((said.span.clone(), RecordCause::UnclearResult)),
            key if said.value == values[key as usize] => Ok(()),
            _ => Err((said.span.clone(), RecordCause::UnclearRule)),
        })
    }
}

/// The error quotes the text as it was written.
fn choice<T: FromStr<Err = UnknownName> + ToString>(plain: &str, text: &str) -> Result<String, RecordCause> {
    plain.parse::<T>().or_else(|_| text.parse()).map(|id| id.to_string()).map_err(RecordCause::UnknownName)
}

/// A position with plain digits and dashes, its letters in their own case, and any missing last fields added.
fn position_text(written: &str) -> String {
    let plain = |symbol: char| match fold(symbol)? {
        b'"' => None,
        plain => Some(if plain.is_ascii_alphabetic() { symbol } else { char::from(plain) }),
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
