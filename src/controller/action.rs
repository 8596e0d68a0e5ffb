//! Everything that a player can ask for. An action that makes no sense just now does nothing.

use chrono::NaiveDate;

use super::{
    Ask, BackupAction, BinAction, FamilyAction, JourneyAction, Mode, OpeningsAction, Page, Preference,
    ProgressAction, Request, SetupChange, Shareable, ShelfAction, StudyAction, Touch, TournamentAction,
};
use crate::coach;
use crate::rules::{CaptureRule, Side};
use crate::store::{Experience, Opponent};
use crate::study::DrillKind;

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum Action {
    #[from]
    Open(Page),
    #[from]
    Ask(Ask),
    /// Closes the dialog, or else the screen.
    Back,
    DismissNotice,
    /// Restores what the notice says was deleted.
    Undelete,
    /// Reads again whatever could not be read.
    TryAgain,
    /// Leaves saves that cannot be read as they are, and plays on in memory.
    PlayWithoutSaving,

    /// Answers whether a new player knows the game, and sets them off.
    Begin(Experience),
    #[from]
    Setup(SetupChange),
    /// Answers how this family captures.
    Captures(CaptureRule),
    GateDigit(u8),
    #[from]
    Prefer(Preference),
    #[from]
    Family(FamilyAction),
    #[from]
    Shelf(ShelfAction),
    #[from]
    Bin(BinAction),
    #[from]
    Backup(BackupAction),
    #[from]
    Journey(JourneyAction),
    #[from]
    Study(StudyAction),
    #[from]
    Openings(OpeningsAction),
    #[from]
    Progress(ProgressAction),
    #[from]
    Tournament(TournamentAction),

    /// Starts a game with the last choices, or from the position in the editor.
    Start(Mode),
    /// Chooses an opponent, and starts a game unless the choices are still being made.
    Challenge(Opponent),
    Continue,
    /// A new game like the one on the board, with the same opponent unless another is given.
    Rematch(Option<Opponent>),
    /// A new game from the move that a replay shows.
    PlayOn,
    Lesson(&'static str),
    Puzzle(Option<coach::PuzzleTheme>),
    /// Today's.
    DailyPuzzle,
    CalendarDay(NaiveDate),
    /// Turns the calendar to the month that this day is in.
    CalendarMonth(NaiveDate),
    Difficulty(coach::Difficulty),
    Drill(DrillKind),
    /// The lesson step, lesson, puzzle or trap after the one just solved.
    NextExercise,
    OpenEditor,

    #[from]
    Board(BoardAction),
    FlipBoard,

    /// The view's voice repeats what it last said.
    SayAgain,

    /// Lets the very next action send players' names, or takes that back. With a game, its ways to share stay open.
    WithNames(Option<Shareable>),

    /// What was typed for the name that was last asked for.
    Typed(String),
    Copied(bool),
    Pasted(Option<String>),
}

impl Action {
    /// Whether a player may mean to ask for this several times in quick succession.
    pub(super) fn repeats(&self, is_editing: bool) -> bool {
        use BoardAction::{Hint, NextBoard, NextMoment, Redo, Undo};
        use SetupChange::{CapturesToWin, Handicap, Increment, Minutes};
        match self {
            Action::Board(BoardAction::Touch(_)) => is_editing,
            Action::Board(action) => matches!(action, Undo | Redo | Hint | NextMoment | NextBoard),
            Action::CalendarMonth(_) | Action::Journey(JourneyAction::Greet(_)) => true,
            Action::Setup(change) => {
                matches!(change, CapturesToWin(_) | Handicap(_) | Minutes(..) | Increment(_))
            }
            _ => false,
        }
    }

    pub(super) fn closes_dialog(&self) -> bool {
        match self {
            // The list may still be gliding under a menu that has just opened.
            Action::Shelf(action) => !matches!(action, ShelfAction::ShowRows { .. }),
            Action::Board(action) => matches!(action, BoardAction::Resign(_) | BoardAction::OfferDraw),
            Action::Backup(action) => matches!(action, BackupAction::Picked(_)),
            _ => matches!(self, Action::Study(_) | Action::Openings(_) | Action::FlipBoard),
        }
    }
}

/// For whatever is on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardAction {
    Touch(Touch),
    /// Ends a chain that could go on.
    Done,
    Undo,
    Redo,
    Hint,
    /// Plays out the line behind what the coach has said.
    Why,
    /// Keeps a move that the coach questioned.
    Insist,
    /// In a game between two people here. It waits for an answer.
    Request(Request),
    /// Yes to the question beside the board: a move to take back, a message that has gone, or the animal's offer.
    Allow,
    /// No to that question.
    Decline,
    /// This side does not give up after all.
    KeepPlaying(Side),
    Resign(Side),
    OfferDraw,
    /// Shows this side's longest chain again, once the game is over.
    BestChain(Side),
    /// Jumps to a fraction of a replayed game.
    Seek(f32),
    ToggleAutoplay,
    NextMoment,
    NextBoard,
    SwitchTurn,
    /// Empties the editor's board, or fills an empty one.
    ClearOrFill,
}
