//! The kinds of saved game, each with the fields that only it has. A player who is `None` is a guest.

use serde::{Deserialize, Serialize};

use super::{GameId, PlayerId, Seat, Seating, text};
use crate::ai::levels::Level;
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Computer(ComputerGame),
    /// Two people at this phone.
    Together(SharedGame),
    Message(MessageGame),
    /// A record of a game that was played elsewhere.
    Pasted(PastedGame),
    Study(StudyNotes),
}

impl Default for GameKind {
    fn default() -> GameKind {
        GameKind::Together(SharedGame::default())
    }
}

impl GameKind {
    /// A new game between White's seat and Black's.
    pub fn between(seats: [Seat; 2], seed: u64) -> GameKind {
        let side = if seats[0].is_here() { Side::White } else { Side::Black };
        let player = seats[side.index()].player();
        match seats[(!side).index()] {
            Seat::Computer(level) => {
                GameKind::Computer(ComputerGame { player, side, level, seed, ..ComputerGame::default() })
            }
            Seat::Distant => GameKind::Message(MessageGame { player, side, ..MessageGame::default() }),
            Seat::Player(_) | Seat::Guest => GameKind::Together(SharedGame {
                players: seats.map(Seat::player),
                is_scored: true,
                ..SharedGame::default()
            }),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ComputerGame {
    pub player: Option<PlayerId>,
    /// The player's.
    #[serde(with = "text::SideName")]
    pub side: Side,
    pub level: Level,
    /// For the computer's choices.
    pub seed: u64,
    /// The coach is to look at the last move before the computer replies, and the player has not kept it yet.
    pub unconfirmed: bool,
    /// The id of the journey's stop that it is played for.
    pub stop: Option<String>,
    pub scoring: Scoring,
    /// The player has played on after the computer offered to give up, or offered a draw, and is not asked again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub refused_resignation: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub refused_draw: bool,
}

impl Default for ComputerGame {
    fn default() -> ComputerGame {
        let (player, level, seed, unconfirmed, stop, scoring, refused_resignation, refused_draw) =
            Default::default();
        ComputerGame {
            player,
            side: Side::White,
            level,
            seed,
            unconfirmed,
            stop,
            scoring,
            refused_resignation,
            refused_draw,
        }
    }
}

/// What the result of a game against the computer goes into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    #[default]
    Scored,
    /// Only the visit that began with this game, of which it is another try.
    Retry(GameId),
    /// Nothing, since it began from a position that was set up or taken from another game.
    Unscored,
    /// It is in the player's earlier totals already.
    Earlier,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SharedGame {
    /// White, then Black.
    pub players: [Option<PlayerId>; 2],
    pub seating: Seating,
    pub clock: Option<GameClock>,
    /// Whether its result is to go into the players' running score.
    pub is_scored: bool,
}

/// The time that White and Black have left, and what each move earns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameClock {
    pub milliseconds: [u64; 2],
    pub increment_seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MessageGame {
    pub player: Option<PlayerId>,
    /// The player's.
    #[serde(with = "text::SideName")]
    pub side: Side,
    /// How many moves the other player has been sent, and so cannot be taken back.
    pub moves_sent: usize,
    pub post: Post,
    /// The player offers a draw, until the other side moves.
    pub offers_draw: bool,
    /// The other side offers one, until the player's next move has gone.
    pub is_offered_draw: bool,
    /// Its end came while someone else had the phone, and the player has not opened it since.
    pub is_unseen: bool,
    pub tags: Vec<(String, String)>,
}

impl Default for MessageGame {
    fn default() -> MessageGame {
        let (player, moves_sent, post, offers_draw, is_offered_draw, is_unseen, tags) = Default::default();
        MessageGame {
            player,
            side: Side::White,
            moves_sent,
            post,
            offers_draw,
            is_offered_draw,
            is_unseen,
            tags,
        }
    }
}

/// What has become of the player's latest news.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Post {
    #[default]
    Unsent,
    /// It went to a share sheet or the clipboard. Neither tells whether it was sent on, so the player is asked.
    HandedOver,
    Sent,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PastedGame {
    pub owner: Option<PlayerId>,
    pub tags: Vec<(String, String)>,
}

/// What a study has beside its main line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StudyNotes {
    pub owner: Option<PlayerId>,
    /// Every move, with the variations, comments and marks as in a record.
    pub moves: String,
    /// Which of those moves is on the board, counted from 1.
    pub place: usize,
    /// The game that it is a study of, or a digest of the text that it was pasted from.
    pub source: Option<GameId>,
    /// A digest of that game as it was last taken in, so that a line which was deleted since stays deleted.
    pub source_seen: Option<GameId>,
    /// Who played White and Black in that game. Their names are never copied, so they can be changed or erased.
    pub players: [Option<PlayerId>; 2],
    pub tags: Vec<(String, String)>,
}

impl StudyNotes {
    /// It is counted in the text, since a list of studies has no time to play their moves.
    pub fn variation_count(&self) -> usize {
        self.moves
            .split('}')
            .flat_map(|part| part.split('{').next())
            .map(|moves| moves.matches('(').count())
            .sum()
    }
}
