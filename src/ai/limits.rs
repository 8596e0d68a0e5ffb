use std::time::Duration;

use crate::rules::Move;

/// How hard a search plays for a win. All but the first bias the scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Temper {
    #[default]
    Plain,
    /// It shuns draws, and varies the opening by the engine's seed. The larger its budget, the harder it presses.
    Ambitious,
    /// It seeks positions in which a weaker player goes wrong. An ambitious search checks its moves.
    Pressing,
    /// It also takes risks to keep the game open, so it loses more games and draws fewer.
    Bold,
}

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
    pub temper: Temper,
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
        Limits { temper: Temper::Ambitious, ..self }
    }

    #[must_use]
    pub fn bold(self) -> Limits {
        Limits { temper: Temper::Bold, ..self }
    }

    #[must_use]
    pub fn excluding(self, exclude: Vec<Move>) -> Limits {
        Limits { exclude, ..self }
    }
}
