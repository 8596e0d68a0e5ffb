use std::{fmt, io};

use crate::rules::{IllegalMove, Move, PositionError, TargetError, UnknownName, excerpt};

/// Why a record is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    place: Option<(usize, String)>,
    cause: RecordCause,
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum RecordCause {
    #[error("the record is larger than 1 MB")]
    TooLarge,
    #[error("the record cannot be read: {0}")]
    Unreadable(io::ErrorKind),
    #[error("this is not plain text; save the record as a text file")]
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
}

impl RecordError {
    pub(super) fn whole(cause: RecordCause) -> RecordError {
        RecordError(Box::new(Details { place: None, cause }))
    }

    pub(super) fn at(line: usize, text: &str, cause: RecordCause) -> RecordError {
        RecordError(Box::new(Details { place: Some((line, excerpt(text))), cause }))
    }

    /// The line at fault, counted from 1. `None` if the fault is with the record as a whole.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|(line, _)| *line)
    }

    /// The move, tag or word at fault as it was written, shortened if it is long.
    pub fn text(&self) -> Option<&str> {
        self.0.place.as_ref().map(|(_, text)| text.as_str())
    }

    /// What is wrong.
    pub fn cause(&self) -> &RecordCause {
        &self.0.cause
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, text)) = &self.0.place {
            write!(f, "line {line}: {text}: ")?;
        }
        self.0.cause.fmt(f)
    }
}

impl std::error::Error for RecordError {}
