//! The screens that are asked for by name.

use super::{CaptureQuestion, Mode};
use crate::ai::levels::Level;
use crate::rules::CaptureRule;
use crate::store::{GameId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    Home,
    /// One animal's home on the journey.
    #[strum(serialize = "map")]
    Journey(Level),
    /// The presets for a game.
    NewGame(Mode),
    /// Its rules, one by one.
    Custom(Mode),
    /// The two people of a game.
    #[strum(serialize = "two-players")]
    Pair,
    /// The choices for a new tournament, and the earlier ones.
    NewTournament,
    TournamentRules,
    /// A tournament's next pair or its podium, and its table.
    Tournament(GameId),
    /// The pairs and results of one of its rounds.
    TournamentRound(GameId, usize),
    /// Who is at it.
    Attendance(GameId),
    /// How this family captures.
    Captures(CaptureQuestion),
    Opponents,
    Players,
    /// Someone who is not yet a player, and may be the other player of the next game.
    #[strum(serialize = "add-player")]
    NewPlayer {
        is_partner: bool,
    },
    /// Which of a class is to be changed.
    ChangePlayers,
    /// Which of a class is the other player.
    Partners,
    EditPlayer(PlayerId),
    Shelf,
    Bin,
    Backup,
    /// How to give the web app a safer home than the browser that it is in.
    Install,
    /// The journey, lessons, puzzles and study.
    Learn,
    Lessons,
    Puzzles,
    /// The daily puzzles.
    Calendar,
    Progress,
    /// Every player's place on the journey.
    Class,
    /// The parent's page of a player who may not have the phone.
    Pupil(PlayerId),
    /// The ways into the opening book, and the drills against perfect play.
    #[strum(serialize = "endings")]
    OpeningsAndEndings,
    /// The opening book's traps under one rule.
    Traps(CaptureRule),
    HowToPlay,
    Story,
    Settings,
    SoundAndLook,
    RulesAndHelp,
    Language,
    About,
}

impl Page {
    /// The accessible id of a control that opens it.
    pub fn id(self) -> &'static str {
        match self {
            Page::NewGame(Mode::Computer) => "computer-options",
            Page::NewGame(Mode::TwoPlayers) => "two-player-options",
            _ => self.into(),
        }
    }
}
