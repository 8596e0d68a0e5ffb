use serde::Deserialize;

/// What a puzzle practises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Choose the right single leap.
    Capture,
    /// Choose the right chain.
    Chain,
    /// Find the only move that loses nothing.
    Defend,
    /// Give stones, and take more with the next move.
    Sacrifice,
    /// Threaten two stones at once.
    DoubleThreat,
    /// A quiet step after which a loss cannot be avoided.
    Trap,
    /// A forcing line of several moves.
    Combination,
    /// Few stones are left.
    Ending,
}

impl Theme {
    /// Every theme, the easiest first.
    pub const ALL: [Theme; 8] = [
        Theme::Capture,
        Theme::Chain,
        Theme::Defend,
        Theme::Sacrifice,
        Theme::DoubleThreat,
        Theme::Trap,
        Theme::Combination,
        Theme::Ending,
    ];

    /// The name in the puzzle file and in saves.
    pub const fn id(self) -> &'static str {
        match self {
            Theme::Capture => "capture",
            Theme::Chain => "chain",
            Theme::Defend => "defend",
            Theme::Sacrifice => "sacrifice",
            Theme::DoubleThreat => "double-threat",
            Theme::Trap => "trap",
            Theme::Combination => "combination",
            Theme::Ending => "ending",
        }
    }

    /// The id of the lesson that teaches it.
    pub const fn lesson(self) -> &'static str {
        match self {
            Theme::Capture => "best-leap",
            Theme::Chain => "chains",
            Theme::Defend => "guarding",
            Theme::Sacrifice => "give-one-get-two",
            Theme::DoubleThreat => "double-threat",
            Theme::Trap => "traps",
            Theme::Combination => "combinations",
            Theme::Ending => "two-against-one",
        }
    }
}
