use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::events::Events;
use super::format::{self, Decoded, Fields, SaveFile};
use super::merge::Policy::{self, Chosen, Each, Given, Greatest, LedBy, Local, United};
use super::{
    Avatar, Choices, Experience, FileKind, GameId, History, Name, OpenPuzzle, PlayerId, SavedGame, Setup,
    Tally, erasure, migration, name,
};
use crate::ai::levels::{Level, Standing};
use crate::coach::LearningRecord;
use crate::journey::{JourneyRecord, Traveller};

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
    #[serde(with = "name::AsText")]
    pub name: Option<Name>,
    #[serde(rename = "animal")]
    pub avatar: Avatar,
    pub colour: Colour,
    pub opponent: Opponent,
    pub choices: Choices,
    /// The choices for a game with each partner, as this player sees them. Only one of a pair keeps theirs.
    pub(super) pairs: BTreeMap<String, Setup>,
    #[serde(flatten)]
    pub history: History,
    pub progress: LearningRecord,
    /// The animals whose trouble the player has been shown, and those that they have seen come to the banyan.
    pub(super) met: BTreeSet<String>,
    pub(super) welcomed: BTreeSet<String>,
    /// The dance at the end of the journey has begun for them.
    pub has_seen_finale: bool,
    /// The game that Continue opens.
    pub current_game: Option<GameId>,
    /// The player may have a game by message under way, so Home is to look for one.
    pub plays_by_message: bool,
    /// The latest last.
    pub open_puzzles: Vec<OpenPuzzle>,
    /// What the editor showed, the present position last. Each is a game's id and a position.
    pub editor_positions: Vec<String>,
    /// The player's place in the list.
    pub(super) order: u32,
    pub(super) deleted: bool,
    /// Nothing else is known of such a player.
    pub(super) erased: bool,
    /// The first player's id in backups, since their own is the same on every phone.
    pub(super) identity: Option<PlayerId>,
}

impl Player {
    /// The player's own colour, or a free one if one of `others` has both that colour and that animal.
    pub(super) fn colour_apart_from(&self, others: &[Player]) -> Colour {
        let namesakes = others.iter().filter(|other| other.id != self.id && other.avatar == self.avatar);
        let is_free = |colour: &Colour| namesakes.clone().all(|other| other.colour != *colour);
        [self.colour].into_iter().chain(Colour::ALL.into_iter().rev()).find(is_free).unwrap_or(self.colour)
    }

    /// Against the computer.
    pub fn tally(&self) -> Tally {
        self.history.totals().tally
    }

    /// Those of the tally's wins that had a hint, an undo or a handicap in the player's favour.
    pub fn helped_wins(&self) -> u32 {
        self.history.totals().helped_wins
    }

    /// The running score against each other player.
    pub fn against(&self) -> &BTreeMap<PlayerId, Tally> {
        &self.history.totals().against
    }

    pub fn standing(&self) -> &Standing {
        &self.history.totals().standing
    }

    pub fn journey(&self) -> &JourneyRecord {
        &self.history.totals().journey
    }

    pub fn traveller(&self) -> Traveller<'_> {
        Traveller { record: self.journey(), learning: &self.progress, standing: self.standing() }
    }

    pub fn has_met(&self, animal: Level) -> bool {
        self.met.contains(animal.animal())
    }

    pub fn meet(&mut self, animal: Level) {
        self.met.insert(animal.animal().to_owned());
    }

    pub fn has_welcomed(&self, friend: Level) -> bool {
        self.welcomed.contains(friend.animal())
    }

    pub fn welcome(&mut self, friend: Level) {
        self.welcomed.insert(friend.animal().to_owned());
    }

    /// The level of the player's next game against the computer.
    pub fn next_level(&self) -> Level {
        match self.opponent {
            Opponent::Level(level) => level,
            // A child's first whole game is against the chick.
            Opponent::JustRight if self.is_beginner() && self.standing().games().next().is_none() => {
                Level::EASIEST
            }
            Opponent::JustRight => self.matched_level(),
        }
    }

    /// The level that the player's results suit, whoever they have chosen to play.
    pub fn matched_level(&self) -> Level {
        if self.experience() == Experience::Knows {
            self.standing().just_right_if_experienced()
        } else {
            self.standing().just_right()
        }
    }

    /// Whether this game is the last against the computer that went into the player's scores.
    pub fn last_counted(&self, saved: &SavedGame) -> bool {
        self.history.totals().last_result == Some(saved.result_id())
    }
}

const PROGRESS: Policy = Policy::Fields(&[
    ("lessons_done", United),
    ("puzzles", Greatest),
    ("puzzles_played", Greatest),
    ("puzzle_rating", LedBy("puzzles_played")),
    ("missed_chances", United),
    ("best_moves", United),
    ("difficulty", Chosen),
    ("drills", Greatest),
    ("calendar", Each(&Policy::Fields(&[("band", Chosen), ("finished", Greatest), ("alone", Greatest)]))),
]);

const EARLIER_TOTALS: Policy = Policy::Fields(&[
    ("shares", Greatest),
    ("played", Greatest),
    ("standing", LedBy("played")),
    ("stops", Greatest),
    ("visits", LedBy("played")),
]);

impl SaveFile for Player {
    const KIND: FileKind = FileKind::Player;
    const POLICY: Policy = Policy::Fields(&[
        ("name", Given),
        ("animal", Chosen),
        ("colour", Chosen),
        ("opponent", Chosen),
        ("choices", Each(&Chosen)),
        ("pairs", Each(&Chosen)),
        ("history", United),
        ("earlier", EARLIER_TOTALS),
        ("progress", PROGRESS),
        ("met", United),
        ("welcomed", United),
        ("has_seen_finale", Greatest),
        ("current_game", Local),
        ("plays_by_message", Local),
        ("open_puzzles", Chosen),
        ("editor_positions", Chosen),
        ("order", Local),
        ("deleted", Chosen),
        ("erased", Greatest),
        ("identity", Local),
    ]);

    fn migrate(fields: &mut Fields) -> bool {
        migration::player(fields)
    }

    fn settle(merged: Fields) -> Fields {
        erasure::settle(merged)
    }

    fn decode(bytes: &[u8]) -> Decoded<Player> {
        if let Some((rest, events)) = format::split_off_list(bytes, "history")
            && let Decoded::Sound(mut player) = format::decode_whole::<Player>(rest.as_bytes())
        {
            player.history.events = Events::unread(events);
            return Decoded::Sound(player);
        }
        format::decode_whole(bytes)
    }

    fn to_fields(&self) -> Fields {
        format::fields_of(self)
    }

    fn from_fields(fields: Fields, intact: bool) -> Decoded<Player> {
        format::document_from(fields, intact)
    }
}
