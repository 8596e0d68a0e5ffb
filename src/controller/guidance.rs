//! What to tell and show the player beside the stones, as data.

use super::{BookNote, DrillStage, LiveBoard, Refusal, Request, TrapPrompt};
use crate::ai::Score;
use crate::ai::levels::{Level, Offer};
use crate::coach::{Exchange, Find, Idea, Mistake, Prompt, Reason, Setback, Skill};
use crate::journey::{Misstep, SmallGameKind};
use crate::rules::{Move, Outcome, Point, PointSet, Side, StallRule};
use crate::study::{BoardMark, DrillKind};

/// The one sentence that matters now.
#[derive(Clone, Debug, PartialEq)]
pub enum Guidance {
    Refused(Refusal),
    YourTurn,
    TurnOf(Side),
    Thinking(Side),
    MustCapture,
    /// The player is to remove a piece at fault.
    Huff,
    /// The player missed a capture, and the computer is about to huff.
    Huffed,
    LeapAgain,
    LeapOrStop,
    /// Moves left until the game stalls.
    StallIn(u32, StallRule),
    /// The position has arisen twice.
    Repeating,
    DrawDeclined,
    /// By the animal that plays this side.
    Offered(Side, Offer),
    Asked(Request),
    /// Either of two people who pass the phone has asked to undo this side's move.
    TakeBackMoveOf(Side),
    LowTime(Side),
    /// In a game by message.
    SendYourMove,
    SendYourOffer,
    SendTheEnd,
    HasItGone,
    AwaitingReply,
    DrawOffered(Side),
    OfferGoesWithMove,
    Over(Outcome),

    SeekingHint,
    HintIdea(Idea),
    HintStone,
    HintMove,
    AreYouSure {
        stones: Exchange,
    },
    Praise(Find),
    /// The host has seen its home's idea used.
    Noticed(Skill),

    /// Moves are being played for the learner.
    Watch,
    Prompt(Prompt),
    Mistake(Mistake),
    SmallGame(SmallGameKind),
    Slip(Misstep),
    Solved,

    MoveNumber {
        shown: usize,
        of: usize,
    },
    /// Per cent done.
    Reviewing(u32),
    Moment(Reason, Option<Setback>),
    NoTurningPoint,

    /// In so many of the winner's moves, where that is known.
    ForcedWin {
        winner: Side,
        moves: Option<u32>,
    },
    SolvedDraw,
    StudyIsFull,
    /// With the point where the next mark starts, once that is chosen.
    Marking(Option<Point>),
    NoRoomForMark,
    /// With the moves that the player has made.
    Drill {
        kind: DrillKind,
        stage: DrillStage,
        moves: u32,
        par: u32,
    },
    Book(BookNote),
    Trap(TrapPrompt),

    Editing,
    /// A side has its whole army on the board already.
    ArmyIsFull(u32),
    SideHasNoStone,
    StarterHasNoMove,
}

impl Guidance {
    /// What the move being entered needs said, whatever the activity.
    pub(super) fn for_entry(board: &LiveBoard) -> Option<Guidance> {
        match board.refusal() {
            Some(refusal) => Some(Guidance::Refused(refusal)),
            None if board.can_stop() => Some(Guidance::LeapOrStop),
            None => board.is_mid_chain().then_some(Guidance::LeapAgain),
        }
    }
}

/// What the coach draws on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotations {
    pub endangered: PointSet,
    pub highlighted: PointSet,
    pub good_moves: Vec<Move>,
    /// Only the good moves get a dot, though the others may still be made.
    pub shows_one_way: bool,
    pub bad_moves: Vec<Move>,
    /// The engine's choices, the best first.
    pub ranked_moves: Vec<Move>,
    /// Moves of a solved ending, each with its result for the mover.
    pub results: Vec<(Move, Score)>,
    /// What the player has drawn in a study, and where the next mark starts.
    pub own_marks: Vec<BoardMark>,
    pub mark_start: Option<Point>,
}

/// What lies on the board beside the stones.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scenery {
    pub fruit: PointSet,
    pub flag: Option<Point>,
    /// The stones that are to be saved.
    pub shielded: PointSet,
    /// Stones that are there only because the rules need one, and are not drawn.
    pub offstage: PointSet,
    /// Only one side moves, so there is no last move that could be missed.
    pub is_solitary: bool,
    /// A game's clock has stopped, so neither stones nor marks are to be shown.
    pub is_hidden: bool,
}

/// What an animal does as it guides a task or plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnimalPose {
    pub animal: Level,
    pub reaction: Option<Reaction>,
}

/// Each is shown as a picture in a bubble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Greeting,
    /// At the player's chain or find.
    Amazement,
    /// At the player's use of its home's idea.
    Noticed(Skill),
    /// After a wrong try.
    Encouragement,
    /// After the player has lost several stones, or the game.
    Comfort,
    Applause,
    /// It offers to give up.
    Surrender,
    /// It offers a draw, or has drawn.
    Handshake,
}

/// What the player is to bring about, to be shown as a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Step,
    Fruit { gathered: u32, all: u32 },
    Stones { taken: u32, all: u32 },
    Moves { held: u32, all: u32 },
    Flag,
    Safety,
    Crown,
    Block,
    Victory,
}
