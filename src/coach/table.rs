//! Reading the tab-separated files that lessons and puzzles are kept in.

use std::str::FromStr;

use serde::de::{DeserializeOwned, IntoDeserializer};

use crate::rules::{Game, Move, Position, Side};

/// Why a lesson step or a puzzle is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct DataError {
    field: &'static str,
    cause: String,
}

impl DataError {
    pub(super) fn new(field: &'static str, cause: impl ToString) -> DataError {
        DataError { field, cause: cause.to_string() }
    }
}

/// The rows below the header, each with exactly `N` cells.
pub(super) fn rows<const N: usize>(text: &str) -> impl Iterator<Item = Result<[&str; N], DataError>> {
    text.lines().skip(1).filter(|row| !row.is_empty()).map(|row| {
        let cells: Vec<&str> = row.split('\t').collect();
        cells.try_into().map_err(|_| DataError::new("row", format!("\"{row}\" should have {N} cells")))
    })
}

pub(super) fn parse<T: FromStr<Err: ToString>>(field: &'static str, text: &str) -> Result<T, DataError> {
    text.parse().map_err(|cause| DataError::new(field, cause))
}

/// Values separated by spaces, or `-` for none.
pub(super) fn parse_list<T, C>(field: &'static str, text: &str) -> Result<C, DataError>
where
    T: FromStr<Err: ToString>,
    C: FromIterator<T>,
{
    text.split_whitespace().filter(|&word| word != "-").map(|word| parse(field, word)).collect()
}

/// An enum's variant, by its serde name.
pub(super) fn parse_name<T: DeserializeOwned>(field: &'static str, text: &str) -> Result<T, DataError> {
    T::deserialize(text.into_deserializer())
        .map_err(|cause: serde::de::value::Error| DataError::new(field, cause))
}

/// Checks that the learner, who is always White, starts a solution that is legal to its end.
pub(super) fn play_solution(start: Position, solution: &[Move]) -> Result<Game, DataError> {
    if start.turn() != Side::White {
        return Err(DataError::new("position", "White must be the side to move"));
    }
    if solution.is_empty() {
        return Err(DataError::new("solution", "it has no move"));
    }
    let mut game = Game::from_position(start);
    for played in solution {
        game.play(played.clone())
            .map_err(|cause| DataError::new("solution", format!("{played}: {cause}")))?;
    }
    Ok(game)
}
