//! The game record: tag pairs and numbered moves. `docs/records.md` lists all that the reader accepts.

mod error;
mod header;
#[doc(hidden)]
pub mod link;
mod marks;
#[doc(hidden)]
pub mod message;
mod names;
mod notation;
mod read;
#[doc(hidden)]
pub mod reply;
mod route;
mod skipped;
mod symbols;
mod tag;
#[doc(hidden)]
pub mod variations;
#[doc(hidden)]
pub mod write;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

pub use error::{RecordCause, RecordError};
use read::Reader;
use symbols::Symbols;

use super::Game;
use super::tree::MoveTree;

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
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Game, Record, Rules};
    ///
    /// let tags = [("White", "Mina\nRoy"), ("Result", "1-0")].map(|(name, value)| (name.into(), value.into()));
    /// let record = Record::new(Game::new(Rules::default()), tags.to_vec());
    /// assert_eq!(record.tags(), [("White".to_owned(), "Mina Roy".to_owned())]);
    /// assert_eq!(record.to_string().parse::<Record>()?, record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(game: Game, tags: Vec<(String, String)>) -> Record {
        let tags = tags.iter().map(|(name, value)| (tag::clean_name(name), tag::clean_value(value)));
        Record { game, tags: tags.filter(|(name, _)| header::Key::named(name).is_none()).collect() }
    }

    /// Reads a record in UTF-8, or in UTF-16 with a byte-order mark, of at most 1 MB.
    ///
    /// # Errors
    ///
    /// [`RecordCause::TooLarge`] for more than 1,048,576 bytes, and [`RecordCause::NotText`] for any other
    /// encoding. Any other error is one that [`Record::from_str`] gives for the decoded text.
    ///
    /// # Examples
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Record, RecordCause};
    ///
    /// let utf16: Vec<u8> = "\u{feff}1. d4-e5".encode_utf16().flat_map(u16::to_le_bytes).collect();
    /// assert_eq!(Record::from_bytes(&utf16)?.game().moves(), ["d4-e5".parse()?]);
    /// assert_eq!(Record::from_bytes(b"").unwrap_err().cause(), &RecordCause::NoGame);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        check_size(bytes.len())?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            return Err(RecordError::new(None, RecordCause::NotText));
        }
        Reader::new(&symbols(&text)?).record(false)
    }

    /// As [`Record::from_bytes`]. It stops reading as soon as it has passed the limit.
    ///
    /// # Errors
    ///
    /// [`RecordCause::Unreadable`] with the kind of the I/O error if the reader fails, and otherwise any
    /// error of [`Record::from_bytes`].
    ///
    /// # Examples
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Record, RecordCause};
    ///
    /// assert_eq!(Record::from_reader("1. d4-e5 f6xd4".as_bytes())?.game().moves().len(), 2);
    /// let endless = std::io::repeat(b' ');
    /// assert_eq!(Record::from_reader(endless).unwrap_err().cause(), &RecordCause::TooLarge);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_reader(reader: impl Read) -> Result<Record, RecordError> {
        let mut bytes = Vec::new();
        match reader.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes) {
            Ok(_) => Record::from_bytes(&bytes),
            Err(error) => Err(RecordError::new(None, RecordCause::Unreadable(error.kind()))),
        }
    }

    /// The game. A result that its moves do not bring about stands as a resignation or an agreed draw.
    ///
    /// ```
    /// use sixteen_soldiers::rules::{EndReason, Outcome, Record, Side};
    ///
    /// let record: Record = "1. d4-e5 1-0".parse()?;
    /// let resigned = Outcome { winner: Some(Side::White), reason: EndReason::Resignation };
    /// assert_eq!(record.game().outcome(), Some(resigned));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Reads a record, and plays its moves.
    ///
    /// # Errors
    ///
    /// A [`RecordError`] with any [`RecordCause`] but `Unreadable`. It gives the line and the text at fault,
    /// unless the fault is with the whole record.
    fn from_str(text: &str) -> Result<Record, RecordError> {
        check_size(text.len())?;
        Reader::new(&symbols(text)?).record(false)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write::write(self, &MoveTree::of(&self.game)))
    }
}

fn check_size(bytes: usize) -> Result<(), RecordError> {
    if bytes > SIZE_LIMIT { Err(RecordError::new(None, RecordCause::TooLarge)) } else { Ok(()) }
}

fn symbols(text: &str) -> Result<Symbols<'_>, RecordError> {
    // Old editors end a file with Ctrl-Z, and some clipboards with a NUL.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    // A word processor's file is binary, or begins in one of these ways.
    let is_binary = text.contains('\0') || text.starts_with("{\\rtf") || text.starts_with("%PDF");
    if is_binary { Err(RecordError::new(None, RecordCause::NotText)) } else { Ok(Symbols::new(text)) }
}
