use serde::{Deserialize, Serialize};

use super::{GameId, PlayerId};
use crate::ai::levels::Level;
use crate::journey::{self, Stop};
use crate::rules::{Game, Move, Point};

/// Who plays a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    Player(PlayerId),
    #[default]
    Guest,
    Computer(Level),
}

impl Seat {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Seat::Player(id) => Some(id),
            Seat::Guest | Seat::Computer(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    /// With any resignation or agreement.
    pub game: Game,
    /// Undone moves, the next one last.
    pub redo: Vec<Move>,
    /// A move that is being entered: its origin, then its landings so far.
    pub entry: Vec<Point>,
    /// The coach is to look at the last move before the computer replies, and the player has not kept it yet.
    pub unconfirmed: bool,
    /// How many steps of a hint have been asked for in this position.
    pub hint_steps: u8,
    /// White's, then Black's.
    pub seats: [Seat; 2],
    /// For the computer's choices.
    pub seed: u64,
    /// Whether hints or undo were used.
    pub assisted: bool,
    pub handicap: u32,
    /// The result is in the players' tallies already, or is never to be.
    pub counted: bool,
    /// The id of the journey's stop that it is played for.
    pub stop: Option<String>,
    /// The other tags of an imported record.
    pub tags: Vec<(String, String)>,
    /// Seconds since 1970. It is only ever shown: nothing is ordered or dropped by the clock.
    pub played_at: i64,
}

impl SavedGame {
    /// A game with an id of its own. The caller sets its date.
    pub fn new(game: Game, seats: [Seat; 2], seed: u64) -> SavedGame {
        SavedGame {
            id: GameId::fresh(),
            game,
            redo: Vec::new(),
            entry: Vec::new(),
            unconfirmed: false,
            hint_steps: 0,
            seats,
            seed,
            assisted: false,
            handicap: 0,
            counted: false,
            stop: None,
            tags: Vec::new(),
            played_at: 0,
        }
    }

    pub fn journey_stop(&self) -> Option<&'static Stop> {
        journey::stop(self.stop.as_deref()?)
    }

    /// Whether the game was only looked at. A position that was set up or pasted is more than that.
    pub(super) fn is_unplayed(&self) -> bool {
        self.game.moves().is_empty() && self.redo.is_empty() && self.entry.len() < 2 && !self.counted
    }

    /// Whether every move of `other`, undone ones and its ending included, is in this game too.
    pub(super) fn contains(&self, other: &SavedGame) -> bool {
        let mut line = self.line();
        self.game.positions()[0] == other.game.positions()[0]
            && other.line().all(|played| line.next() == Some(played))
            && (other.game.outcome().is_none() || other.game == self.game)
    }

    fn line(&self) -> impl Iterator<Item = &Move> {
        self.game.moves().iter().chain(self.redo.iter().rev())
    }
}
