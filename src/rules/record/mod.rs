//! The game record: tag pairs and numbered moves. `docs/records.md` lists all that the reader accepts.

mod encoding;
mod error;
mod header;
mod names;
mod route;
mod scan;
mod symbols;
mod tag;
mod title;
mod write;

use std::io::Read;
use std::str::FromStr;

pub use error::{RecordCause, RecordError};
use header::{Header, Score};
use scan::{Item, Scanner};
use symbols::Symbols;

use super::Game;

/// The most bytes that a record may have.
const SIZE_LIMIT: usize = 1 << 20;

/// A game as text that people can share, with tags that say who played it, when and where.
///
/// `Display` writes it. The reader also takes what chat apps, editors and typists make of it.
///
/// ```
/// use sixteen_soldiers::rules::{Record, Variant};
///
/// let record: Record = "[variant “Baro Guti”] [White \"Cat\"] 1.D4–E5!? {bold}".parse()?;
/// assert_eq!(record.game().rules().variant(), Variant::Alquerque);
/// assert_eq!(record.tags(), [("White".to_owned(), "Cat".to_owned())]);
/// assert!(record.to_string().ends_with("1. d4-e5 *\n"));
///
/// let error = "1. d4-e5\nc6-c5".parse::<Record>().unwrap_err();
/// assert_eq!((error.line(), error.text()), (Some(2), Some("c6-c5")));
/// # Ok::<(), sixteen_soldiers::rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    tags: Vec<(String, String)>,
}

impl Record {
    /// A record of a game, with further tags as (name, value).
    ///
    /// No tag can change how the game is read back. The tags that the game itself supplies (`Variant`,
    /// `Capture`, `Target`, `Stall`, `FEN` and `Result`) are dropped, a space or a sign in a name becomes
    /// `_`, and a line break or other control character in a value becomes a space.
    pub fn new(game: Game, tags: Vec<(String, String)>) -> Record {
        let tags = tags.iter().map(|(name, value)| (tag::clean_name(name), tag::clean_value(value)));
        Record { game, tags: tags.filter(|(name, _)| header::Key::named(name).is_none()).collect() }
    }

    /// Reads a record in UTF-8, UTF-16, UTF-32 or Windows-1252, of at most 1 MB.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        check_size(bytes.len())?;
        read(&encoding::decode(bytes))
    }

    /// As [`Record::from_bytes`]. It stops reading as soon as it has passed the limit.
    pub fn from_reader(reader: impl Read) -> Result<Record, RecordError> {
        let mut bytes = Vec::new();
        match reader.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes) {
            Ok(_) => Record::from_bytes(&bytes),
            Err(error) => Err(RecordError::whole(RecordCause::Unreadable(error.kind()))),
        }
    }

    /// The game. A result that its moves do not bring about stands as a resignation or an agreed draw.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The tags that the game itself does not supply, in their order.
    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        check_size(text.len())?;
        read(text)
    }
}

fn check_size(bytes: usize) -> Result<(), RecordError> {
    if bytes > SIZE_LIMIT { Err(RecordError::whole(RecordCause::TooLarge)) } else { Ok(()) }
}

/// Plays each move as it is met, so that the first fault in the text is the one reported.
fn read(text: &str) -> Result<Record, RecordError> {
    // Old editors end a file with Ctrl-Z, and some clipboards with a NUL.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if !encoding::is_plain_text(text) {
        return Err(RecordError::whole(RecordCause::NotText));
    }
    let symbols = Symbols::new(text);
    let title = title::find(&symbols);
    let mut scanner = Scanner::new(&symbols, title.end);
    let mut header = Header::new(&symbols);
    let mut game: Option<Game> = None;
    while let Some((item, span)) = scanner.next_item()? {
        match item {
            Item::Tag(tag) => header.add(tag, span, game.is_some() || scanner.is_past_result())?,
            Item::Move(_) | Item::Other if scanner.is_past_result() => {
                return Err(symbols.error(span, RecordCause::MoveAfterResult));
            }
            Item::Move(written) => {
                let game = match &mut game {
                    Some(game) => game,
                    None => game.insert(header.start()?),
                };
                route::play(game, &written).map_err(|cause| symbols.error(span, cause))?;
            }
            Item::Score(score) => header.declare(score, span)?,
            Item::Other => return Err(symbols.error(span, RecordCause::NotAMove)),
        }
    }
    let mut game = match (game, title.line_with_move) {
        (Some(game), _) => game,
        (None, Some(line)) => return Err(symbols.error(line, RecordCause::NotAMove)),
        (None, None) if header.is_empty() => return Err(RecordError::whole(RecordCause::NoGame)),
        (None, None) => header.start()?,
    };
    let tags = header.finish(&mut game)?;
    Ok(Record::new(game, tags))
}
