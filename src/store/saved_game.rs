use serde::{Deserialize, Serialize};

use super::{GameId, PlayerId, Seating};
use crate::ai::levels::Level;
use crate::journey::{self, Stop};
use crate::rules::{Game, Move, Point, Side};
use crate::study::MoveTree;

/// Who plays a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    Player(PlayerId),
    #[default]
    Guest,
    Computer(Level),
    /// Someone whose moves come by message.
    Distant,
}

/// The time that White and Black have left, and what each move earns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameClock {
    pub milliseconds: [u64; 2],
    pub increment_seconds: u32,
}

/// What a study has beside its main line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StudyNotes {
    /// Every move, with the variations in brackets as in a record.
    pub moves: String,
    /// Which of those moves is on the board, counted from 1.
    pub place: usize,
    /// The game that it is a study of.
    pub source: Option<GameId>,
}

impl Seat {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Seat::Player(id) => Some(id),
            Seat::Guest | Seat::Computer(_) | Seat::Distant => None,
        }
    }

    /// Whether it is a person who touches this phone.
    pub fn is_here(self) -> bool {
        matches!(self, Seat::Player(_) | Seat::Guest)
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
    pub seating: Seating,
    pub clock: Option<GameClock>,
    /// In a game by message: how many moves the other player may have seen, and so cannot be taken back.
    pub moves_sent: usize,
    /// Whoever pasted a game in which they have no seat. It is on their shelf alone.
    pub owner: Option<PlayerId>,
    /// Only a study has these.
    pub study: Option<StudyNotes>,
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
            seating: Seating::default(),
            clock: None,
            moves_sent: 0,
            owner: None,
            study: None,
            tags: Vec::new(),
            played_at: 0,
        }
    }

    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// The side whose moves come by message.
    pub fn distant_side(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|side| self.seats[side.index()] == Seat::Distant)
    }

    /// The game's moves, with its variations if it is a study.
    pub fn tree(&self) -> MoveTree {
        MoveTree::read(&self.game, self.study.as_ref().map_or("", |notes| &notes.moves))
    }

    pub fn journey_stop(&self) -> Option<&'static Stop> {
        journey::stop(self.stop.as_deref()?)
    }

    /// Whether the game was only looked at. A position that was set up or pasted is more than that.
    pub(super) fn is_unplayed(&self) -> bool {
        self.game.moves().is_empty()
            && self.redo.is_empty()
            && self.entry.len() < 2
            && !self.counted
            && self.tags.is_empty()
    }

    /// Whether every move of `other`, undone ones, variations and its ending included, is in this game too.
    pub(super) fn contains(&self, other: &SavedGame) -> bool {
        if self.study.is_some() || other.study.is_some() {
            return self.study.is_some() == other.study.is_some() && self.tree().includes(&other.tree());
        }
        let mut line = self.line();
        self.game.positions()[0] == other.game.positions()[0]
            && other.line().all(|played| line.next() == Some(played))
            && (other.game.outcome().is_none() || other.game == self.game)
    }

    fn line(&self) -> impl Iterator<Item = &Move> {
        self.game.moves().iter().chain(self.redo.iter().rev())
    }
}
