//! A game on the shelf, and what every kind of it has.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::lineage::Lineage;
use super::{
    ComputerGame, GameId, GameKind, MessageGame, Player, PlayerId, Post, Scoring, Seating, Settings,
    SharedGame, StudyNotes,
};
use crate::ai::levels::Level;
use crate::journey::{self, Stop};
use crate::rules::{Game, Move, Point, Record, Side};
use crate::study::MoveTree;

/// The tag that names a game on every phone.
pub const THREAD_TAG: &str = "Thread";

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
    pub kind: GameKind,
    /// With any resignation or agreement. In a study it is the main line.
    pub game: Game,
    /// Undone moves, the next one last.
    pub redo: Vec<Move>,
    /// A move that is being entered: its origin, then its landings so far.
    pub entry: Vec<Point>,
    /// How many steps of a hint have been asked for in this position.
    pub hint_steps: u8,
    /// Whether hints or undo were used.
    pub assisted: bool,
    /// The plies that had a hint or were taken back. With `None`, any move of an assisted game may have had help.
    pub helped_at: Option<BTreeSet<usize>>,
    /// Seconds since 1970. It is only ever shown: nothing is ordered or dropped by the clock.
    pub played_at: i64,
    pub lineage: Lineage,
}

impl SavedGame {
    /// A game with an id of its own, of the kind that its seats call for. The caller sets its date.
    pub fn new(game: Game, seats: [Seat; 2], seed: u64) -> SavedGame {
        SavedGame::of_kind(game, GameKind::between(seats, seed))
    }

    pub fn of_kind(game: Game, kind: GameKind) -> SavedGame {
        SavedGame {
            id: GameId::fresh(),
            kind,
            game,
            redo: Vec::new(),
            entry: Vec::new(),
            hint_steps: 0,
            assisted: false,
            helped_at: Some(BTreeSet::new()),
            played_at: 0,
            lineage: Lineage::default(),
        }
    }

    /// The same game, kept out of every score.
    pub fn unscored(mut self) -> SavedGame {
        match &mut self.kind {
            GameKind::Computer(computer) => computer.scoring = Scoring::Unscored,
            GameKind::Together(shared) => shared.is_scored = false,
            GameKind::Message(_) | GameKind::Pasted(_) | GameKind::Study(_) => {}
        }
        self
    }

    /// White's, then Black's.
    pub fn seats(&self) -> [Seat; 2] {
        let person = |player: Option<PlayerId>| player.map_or(Seat::Guest, Seat::Player);
        let facing =
            |player, own: Side, other| Side::ALL.map(|side| if side == own { person(player) } else { other });
        match &self.kind {
            GameKind::Computer(game) => facing(game.player, game.side, Seat::Computer(game.level)),
            GameKind::Message(game) => facing(game.player, game.side, Seat::Distant),
            GameKind::Together(game) => game.players.map(person),
            GameKind::Pasted(_) | GameKind::Study(_) => [Seat::Guest; 2],
        }
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.seats()[side.index()]
    }

    /// The player who has a side, or who had it in the game that this is a study of.
    pub fn player_of(&self, side: Side) -> Option<PlayerId> {
        self.study().map_or(self.seat(side).player(), |notes| notes.players[side.index()])
    }

    /// `None` unless both players are at this phone.
    pub fn seating(&self) -> Option<Seating> {
        let is_here = self.seats().iter().all(|seat| seat.is_here());
        self.together().map(|shared| shared.seating).or(is_here.then(Seating::default))
    }

    /// The person plays from the bottom of the screen; of two people, the one who has the phone.
    pub fn near_side(&self, holder: &Player) -> Side {
        let [white, black] = self.seats();
        if !white.is_here() || black == Seat::Player(holder.id) { Side::Black } else { Side::White }
    }

    /// Whether it is this player's, or has no player in it.
    pub fn may_be_played_by(&self, player: &Player) -> bool {
        self.seats().contains(&Seat::Player(player.id))
            || self.seats().iter().all(|seat| seat.player().is_none())
    }

    /// The engine's view of a game that is still being played would be a hint.
    pub fn may_be_studied(&self, settings: &Settings) -> bool {
        self.game.outcome().is_some() || (settings.hints && !self.is_contested())
    }

    /// The players on whose shelves it lies. With none, it lies on every shelf.
    pub fn owners(&self) -> [Option<PlayerId>; 2] {
        match &self.kind {
            GameKind::Pasted(pasted) => [pasted.owner, None],
            GameKind::Study(study) => [study.owner, None],
            _ => self.seats().map(Seat::player),
        }
    }

    pub fn computer(&self) -> Option<&ComputerGame> {
        if let GameKind::Computer(computer) = &self.kind { Some(computer) } else { None }
    }

    pub fn together(&self) -> Option<&SharedGame> {
        if let GameKind::Together(shared) = &self.kind { Some(shared) } else { None }
    }

    pub fn message(&self) -> Option<&MessageGame> {
        if let GameKind::Message(message) = &self.kind { Some(message) } else { None }
    }

    pub fn message_mut(&mut self) -> Option<&mut MessageGame> {
        if let GameKind::Message(message) = &mut self.kind { Some(message) } else { None }
    }

    pub fn study(&self) -> Option<&StudyNotes> {
        if let GameKind::Study(notes) = &self.kind { Some(notes) } else { None }
    }

    /// The other tags of the record that it came from or went out as.
    pub fn tags(&self) -> &[(String, String)] {
        match &self.kind {
            GameKind::Message(message) => &message.tags,
            GameKind::Pasted(pasted) => &pasted.tags,
            GameKind::Study(study) => &study.tags,
            GameKind::Computer(_) | GameKind::Together(_) => &[],
        }
    }

    /// Removes the tags with these values, and says whether there were any.
    pub(super) fn drop_tags(&mut self, is_dropped: impl Fn(&str) -> bool) -> bool {
        let tags = match &mut self.kind {
            GameKind::Message(message) => &mut message.tags,
            GameKind::Pasted(pasted) => &mut pasted.tags,
            GameKind::Study(study) => &mut study.tags,
            GameKind::Computer(_) | GameKind::Together(_) => return false,
        };
        tags.extract_if(.., |(_, value)| is_dropped(value)).count() > 0
    }

    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag_in(self.tags(), name)
    }

    /// The side whose moves come by message.
    pub fn distant_side(&self) -> Option<Side> {
        self.message().map(|message| !message.side)
    }

    /// Whether the side to move is a distant player's.
    pub fn is_distant_turn(&self) -> bool {
        self.distant_side() == Some(self.game.position().turn())
    }

    /// Whether the distant player is waiting for a message that is not known to have gone.
    pub fn owes_message(&self) -> bool {
        self.message().is_some_and(|message| {
            let is_their_turn = self.game.outcome().is_some() || self.game.position().turn() != message.side;
            is_their_turn && message.post != Post::Sent
        })
    }

    /// Whether its clock has started and the game goes on. Its stones are then seen only while that clock runs.
    pub fn is_against_the_clock(&self) -> bool {
        let has_clock = self.together().is_some_and(|shared| shared.clock.is_some());
        has_clock && !self.game.moves().is_empty() && self.game.outcome().is_none()
    }

    /// Whether looking into it with the engine, or playing on from it, would be unfair to the other player.
    pub fn is_contested(&self) -> bool {
        self.is_against_the_clock() || (self.message().is_some() && self.game.outcome().is_none())
    }

    /// A game by message is not finished until its last message has gone, and its player has seen the end.
    pub fn is_finished(&self) -> bool {
        self.game.outcome().is_some()
            && !self.owes_message()
            && self.message().is_none_or(|game| !game.is_unseen)
    }

    /// The game's moves, with its variations if it is a study.
    pub fn tree(&self) -> MoveTree {
        MoveTree::read(&self.game, self.study().map_or("", |notes| &notes.moves))
    }

    pub fn journey_stop(&self) -> Option<&'static Stop> {
        journey::stop(self.computer()?.stop.as_deref()?)
    }

    /// The id that it was made with, which stays the same if it goes two ways.
    pub fn first_id(&self) -> GameId {
        self.lineage.branch_of.unwrap_or(self.id)
    }

    /// What it is found again by: a message's thread, a pasted record, or what a study is of.
    pub fn subject(&self) -> Option<GameId> {
        let thread = self.tag(THREAD_TAG).and_then(|thread| thread.parse().ok());
        let start = self.game.positions()[0];
        Some(match &self.kind {
            GameKind::Computer(_) | GameKind::Together(_) => return None,
            GameKind::Message(_) => thread.unwrap_or(self.first_id()),
            GameKind::Pasted(pasted) => thread.unwrap_or_else(|| {
                GameId::of_text(&Record::new(self.game.clone(), pasted.tags.clone()).to_string())
            }),
            GameKind::Study(notes) => {
                let source = notes.source.unwrap_or_default();
                GameId::of_text(&format!("{source} {}", Record::new(Game::from_position(start), Vec::new())))
            }
        })
    }

    /// Whether the game was only looked at. A position that was set up or pasted is more than that.
    pub(super) fn is_unplayed(&self) -> bool {
        let is_ordinary = match &self.kind {
            GameKind::Computer(computer) => computer.scoring == Scoring::Scored,
            GameKind::Together(shared) => shared.is_scored,
            GameKind::Message(message) => {
                message.tags.is_empty() && crate::ai::levels::is_usual_start(self.game.position())
            }
            GameKind::Pasted(_) | GameKind::Study(_) => false,
        };
        is_ordinary && self.line().next().is_none() && self.entry.len() < 2 && self.game.outcome().is_none()
    }

    /// Whether every move of `other`, undone ones, variations, marks and its ending included, is in this game too.
    pub(super) fn contains(&self, other: &SavedGame) -> bool {
        if self.study().is_some() || other.study().is_some() {
            return self.study().is_some() == other.study().is_some() && self.tree().includes(&other.tree());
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

/// The value of a record's tag, whatever the case of its name.
pub fn tag_in<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}
