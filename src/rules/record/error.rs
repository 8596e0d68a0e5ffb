use crate::rules::{IllegalMove, Move, PositionError, TargetError, UnknownName, Variant, excerpt};

/// Why a record is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", .place.as_ref().map_or(String::new(), |(line, text)| format!("line {line}: {text}: ")))]
pub struct RecordError {
    place: Option<(usize, String)>,
    cause: Box<RecordCause>,
}

/// A refusal inside the reader: the symbols at fault, and the cause.
pub(super) type Fault = (std::ops::Range<usize>, RecordCause);

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum RecordCause {
    #[error("the record is larger than 1 MB")]
    TooLarge,
    #[error("the record cannot be read: {0}")]
    Unreadable(std::io::ErrorKind),
    #[error("this is not plain text in UTF-8; save the record as a text file in UTF-8")]
    NotText,
    #[error("there is no game here: no tags and no moves")]
    NoGame,
    #[error("a tag is written like [Variant \"sholo-guti\"]")]
    BadTag,
    #[error("this contradicts an earlier tag")]
    ConflictingTag,
    #[error("a tag follows the moves; a record holds one game, with its tags first")]
    TagAfterMoves,
    #[error(transparent)]
    UnknownName(UnknownName),
    #[error("the Target is a whole number of pieces")]
    BadTarget,
    #[error(transparent)]
    TargetTooHigh(TargetError),
    #[error(transparent)]
    Position(PositionError),
    #[error("the position is all in capitals, so men (w, b) cannot be told from kings (W, B)")]
    KingsUnclear,
    #[error("this comment is never closed")]
    UnclosedComment,
    #[error("this is not a move like d4-e5, d4xf6xf4 or *e5")]
    NotAMove,
    #[error(transparent)]
    Illegal(IllegalMove),
    #[error("more than one route fits, such as {0} and {1}; give every landing point")]
    AmbiguousRoute(Move, Move),
    #[error("a move follows the result; a record holds one game")]
    MoveAfterResult,
    #[error("a result is 1-0, 0-1, 1/2-1/2 or *")]
    BadResult,
    #[error("this result contradicts the moves, or the result given earlier")]
    WrongResult,
    #[error("this may hold the game's next move; put that among the moves, or put this in {{braces}}")]
    UnclearMove,
    #[error("this may give the game's rules or position; use a tag, or put this in {{braces}}")]
    UnclearRule,
    #[error("this may give the result; end the moves with 1-0, 0-1, 1/2-1/2 or *")]
    UnclearResult,
    #[error("the record seems cut short: its moves neither bring this result about nor end with it")]
    CutShort,
    #[error("this position fits both {0} and {1}; name its game, as in [Variant \"{0}\"]")]
    SeveralGamesFit(Variant, Variant),
}

impl RecordError {
    pub(super) fn new(place: Option<(usize, &str)>, cause: RecordCause) -> RecordError {
        RecordError { place: place.map(|(line, text)| (line, excerpt(text))), cause: Box::new(cause) }
    }

    /// The line at fault, counted from 1. `None` if the fault is with the record as a whole.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|(line, _)| *line)
    }

    /// The move, tag or word at fault as it was written, shortened if it is long.
    pub fn text(&self) -> Option<&str> {
        self.place.as_ref().map(|(_, text)| text.as_str())
    }

    /// What is wrong.
    pub fn cause(&self) -> &RecordCause {
        &self.cause
    }
}
