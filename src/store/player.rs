use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::backup::ResultShares;
use super::format::{self, Decoded, Fields, SaveFile};
use super::{Avatar, Choices, FileKind, GameId, OpenPuzzle, PlayerId, Setup};
use crate::ai::levels::{Level, Standing};
use crate::coach::LearningRecord;
use crate::journey::JourneyRecord;
use crate::rules::{Outcome, Side};

/// The colour of a player, or of stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Ivory,
    Charcoal,
    #[default]
    Red,
    Blue,
    Green,
    Gold,
}

impl Colour {
    pub const ALL: [Colour; 6] =
        [Colour::Ivory, Colour::Charcoal, Colour::Red, Colour::Blue, Colour::Green, Colour::Gold];

    pub const fn id(self) -> &'static str {
        ["ivory", "charcoal", "red", "blue", "green", "gold"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    /// Counts one game, played as `side`.
    pub fn add(&mut self, outcome: Outcome, side: Side) {
        let count = match outcome.winner {
            Some(winner) if winner == side => &mut self.wins,
            Some(_) => &mut self.losses,
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
    }
}

/// Which computer opponent a player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    /// Whichever level suits the player's standing.
    #[default]
    JustRight,
    Level(Level),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// Kept in the file's name alone.
    #[serde(skip)]
    pub id: PlayerId,
    #[serde(rename = "animal")]
    pub avatar: Avatar,
    pub colour: Colour,
    pub opponent: Opponent,
    /// `None` until the player changes one of those that they inherited from the settings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) choices: Option<Choices>,
    /// The choices for a game with each partner, as this player sees them. Only one of a pair keeps theirs.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) pairs: BTreeMap<String, Setup>,
    /// Against the computer.
    pub tally: Tally,
    /// The running score against each other player.
    pub against: BTreeMap<PlayerId, Tally>,
    pub standing: Standing,
    pub progress: LearningRecord,
    #[serde(skip_serializing_if = "JourneyRecord::is_empty")]
    pub journey: JourneyRecord,
    /// The game that Continue opens.
    pub current_game: Option<GameId>,
    /// The latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open_puzzles: Vec<OpenPuzzle>,
    /// What the editor showed, the present position last. Each is a game's id and a position.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub editor_positions: Vec<String>,
    /// The player's place in the list.
    pub(super) order: u32,
    pub(super) deleted: bool,
    /// The last games whose results were counted, so that none is counted twice after a kill.
    pub(super) counted_games: Vec<GameId>,
    /// The first player's id in backups, since their own is the same on every phone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) identity: Option<PlayerId>,
    /// Which of the results came in backups from other phones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) shares: Option<ResultShares>,
}

impl Player {
    /// The player's own colour, or a free one if one of `others` has both that colour and that animal.
    pub(super) fn colour_apart_from(&self, others: &[Player]) -> Colour {
        let namesakes = others.iter().filter(|other| other.id != self.id && other.avatar == self.avatar);
        let is_free = |colour: &Colour| namesakes.clone().all(|other| other.colour != *colour);
        [self.colour].into_iter().chain(Colour::ALL.into_iter().rev()).find(is_free).unwrap_or(self.colour)
    }

    /// Whether this game is among the latest that went into the player's scores.
    pub fn lately_counted(&self, game: GameId) -> bool {
        self.counted_games.contains(&game)
    }

    /// Whether this game is the last that went into the player's scores.
    pub fn last_counted(&self, game: GameId) -> bool {
        self.counted_games.last() == Some(&game)
    }
}

impl SaveFile for Player {
    const KIND: FileKind = FileKind::Player;

    fn to_fields(&self) -> Fields {
        format::fields_of(self)
    }

    fn from_fields(fields: Fields, intact: bool) -> Decoded<Player> {
        format::document_from(fields, intact)
    }
}
