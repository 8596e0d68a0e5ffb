use std::time::Duration;

use crate::rules::Move;

/// When a search ends, and how it judges. By default it runs until it is stopped or has proved the
/// result, and its scores favour neither side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub depth: Option<u32>,
    /// A search with this limit runs on one thread, and may overrun it to finish its first ply.
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    /// Moves that the search may not choose. Any other route to the same position is excluded too.
    pub exclude: Vec<Move>,
    /// Play to win: shun draws, and vary the opening by the engine's seed. It biases the scores.
    pub ambitious: bool,
    /// With `ambitious`, take risks to keep the game open. It loses more games, and draws fewer.
    pub bold: bool,
    /// Search without the endgame tables.
    pub without_tables: bool,
}

impl Limits {
    pub fn depth(depth: u32) -> Limits {
        Limits { depth: Some(depth), ..Limits::default() }
    }

    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), ..Limits::default() }
    }

    #[must_use]
    pub fn ambitious(self) -> Limits {
        Limits { ambitious: true, ..self }
    }

    #[must_use]
    pub fn excluding(self, exclude: Vec<Move>) -> Limits {
        Limits { exclude, ..self }
    }
}
