use serde::{Deserialize, Serialize};

/// How far a player got in a puzzle that they have neither solved nor skipped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OpenPuzzle {
    /// The puzzle's own [`crate::coach::Puzzle::key`].
    pub key: String,
    /// The player's right moves so far.
    pub moves: Vec<String>,
    /// How much of a hint is shown for the next move.
    pub hint_steps: u8,
    /// There has been a mistake or a hint, which is in the player's progress already.
    pub missed: bool,
}
