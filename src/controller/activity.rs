//! What a board is being used for, and what each use must be able to say.

use std::time::Duration;

use super::{
    Action, Aim, AnimalPose, Annotations, Answer, Ask, BoardAction, Context, Dialog, Editor, Explorer, Go,
    Guidance, LiveBoard, Play, Pointing, Replay, Request, Scenery, ScreenHold, Study, Subject, Task, TrapId,
    TrapRole,
};
use crate::ai::levels::Offer;
use crate::journey::SmallGameKind;
use crate::rules::{Game, Side, Variant};
use crate::store::{GameId, SavedGame, Store};
use crate::study::DrillKind;

pub enum Activity {
    Play(Box<Play>),
    Task(Box<Task>),
    Replay(Box<Replay>),
    Editor(Box<Editor>),
    Study(Box<Study>),
    Explorer(Box<Explorer>),
}

pub(super) trait BoardActivity {
    fn guidance(&self) -> Guidance;
    fn panel(&self) -> Panel<'_>;
    fn tools(&self, store: &Store) -> Vec<Offered>;
    fn act(&mut self, action: BoardAction, context: &mut Context);

    /// An action that is not on the board. `None` leaves it to the screen.
    fn command(&mut self, _action: &Action, _context: &mut Context) -> Option<Go> {
        None
    }

    /// Whether the side to move is to be moved by touch now.
    fn awaits_move(&self) -> bool {
        false
    }

    /// The saved game or study that is on the board.
    fn saved(&self) -> Option<&SavedGame> {
        None
    }

    /// The moves that a study of it starts with, and how many of them are shown. `None` while a task is to be done.
    fn moves_to_study(&self) -> Option<(&Game, usize)>;

    /// The moves on the board, if a new game may go on from them.
    fn moves_to_play_on(&self, _store: &Store) -> Option<&Game> {
        None
    }

    fn annotations(&self, _store: &Store) -> Annotations {
        Annotations::default()
    }

    fn scenery(&self) -> Scenery {
        Scenery::default()
    }

    /// Whether the line behind what the coach has said can be played out.
    fn can_explain(&self) -> bool {
        false
    }

    /// What the hand is to show. A player is stuck who has been idle, or has had a tap refused.
    fn pointing(&self, _is_stuck: bool, _store: &Store) -> Option<Pointing> {
        None
    }

    fn pose(&self) -> Option<AnimalPose> {
        None
    }

    /// Whether something of its own, beside the stones, takes time.
    fn is_animating(&self) -> bool {
        false
    }

    /// Lets that time pass. Returns whether something has fallen due.
    fn advance(&mut self, _elapsed: Duration) -> bool {
        false
    }

    fn screen_hold(&self, _context: &Context) -> ScreenHold {
        ScreenHold::default()
    }

    /// How long until something is due by the clock.
    fn time_to_wake(&self, _context: &Context) -> Option<Duration> {
        None
    }

    fn receive(&mut self, _answer: Answer, _context: &mut Context) {}

    /// Does whatever is due without the player. It is called after every change while the app is on screen, and
    /// must ask again any question that a pause has cancelled.
    fn do_what_is_due(&mut self, _dialog: &mut Option<Dialog>, _context: &mut Context) {}
}

/// What stands round the board.
pub enum Panel<'a> {
    Seats(&'a Play),
    /// With the picture of a goal, if there is one.
    Title(Title<'a>, Option<Aim>),
    Timeline(&'a Replay),
    Analysis(&'a Study),
}

impl<'a> Panel<'a> {
    pub fn play(&self) -> Option<&'a Play> {
        if let Panel::Seats(play) = self { Some(play) } else { None }
    }

    /// An animal stands beside the picture of a goal, and plays the journey's games in person.
    pub(super) fn shows_whole_animal(&self) -> bool {
        matches!(self, Panel::Title(_, Some(_)))
            || self.play().is_some_and(|play| play.saved().journey_stop().is_some())
    }
}

pub enum Title<'a> {
    Exercise(&'a Subject),
    SmallGame(SmallGameKind),
    Drill(DrillKind),
    /// The moves that have been played in the opening book.
    Opening(&'a Game),
    Trap(TrapId),
    Game(Variant),
}

/// A button beside the board. The view has each one's words and action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Undo,
    TakeBack,
    Earlier,
    Redo,
    Later,
    Hint,
    Why,
    Done,
    Insist,
    Request(Request),
    Yes,
    No,
    NotYet,
    Resign(Side),
    KeepPlaying(Side),
    TakeDraw,
    /// The answers to the animal's offer.
    Accept(Offer),
    TakeAll(Side),
    PlayOn,
    BestChain(Side),
    Send(GameId),
    Paste,
    Result,
    PlayAgain,
    Tournament(GameId),
    Review(GameId),
    Back,
    Menu(Ask),
    Next,
    Skip,
    Onward,
    Easier,
    NextDrill(DrillKind),
    SoundMoves,
    Practise(TrapId, TrapRole),
    Study,
    Watch,
    Pause,
    NextMoment,
    TryAgain,
    NextBoard,
    Fill,
    Clear,
    Starts(Side),
    PlayPosition,
    Mark,
    ClearMarks,
    RestoreMarks,
}

#[derive(Clone, Copy, Debug)]
pub struct Offered {
    pub tool: Tool,
    pub is_enabled: bool,
    pub is_primary: bool,
    /// The hand points at it.
    pub is_pointed: bool,
}

impl Tool {
    pub(super) fn when(self, is_enabled: bool) -> Offered {
        Offered { tool: self, is_enabled, is_primary: false, is_pointed: false }
    }

    pub fn always(self) -> Offered {
        self.when(true)
    }
}

impl Offered {
    pub(super) fn primary(self, is_primary: bool) -> Offered {
        Offered { is_primary, ..self }
    }

    pub(super) fn pointed(self, is_pointed: bool) -> Offered {
        Offered { is_pointed, ..self }
    }
}

impl Activity {
    pub fn live_board(&self) -> &LiveBoard {
        match self {
            Activity::Play(play) => &play.board,
            Activity::Task(task) => &task.tries.board,
            Activity::Replay(replay) => &replay.board,
            Activity::Editor(editor) => &editor.board,
            Activity::Explorer(explorer) => &explorer.board,
            Activity::Study(study) => &study.board,
        }
    }

    pub(super) fn live_board_mut(&mut self) -> &mut LiveBoard {
        match self {
            Activity::Play(play) => &mut play.board,
            Activity::Task(task) => &mut task.tries.board,
            Activity::Replay(replay) => &mut replay.board,
            Activity::Editor(editor) => &mut editor.board,
            Activity::Explorer(explorer) => &mut explorer.board,
            Activity::Study(study) => &mut study.board,
        }
    }

    pub fn guidance(&self) -> Guidance {
        self.inner().guidance()
    }

    pub fn awaits_move(&self) -> bool {
        self.inner().awaits_move()
    }

    /// Whether touches draw on the board.
    pub fn is_marking(&self) -> bool {
        matches!(self, Activity::Study(study) if study.is_marking())
    }

    pub(super) fn inner(&self) -> &dyn BoardActivity {
        match self {
            Activity::Play(play) => &**play,
            Activity::Task(task) => &**task,
            Activity::Replay(replay) => &**replay,
            Activity::Editor(editor) => &**editor,
            Activity::Explorer(explorer) => &**explorer,
            Activity::Study(study) => &**study,
        }
    }

    pub(super) fn inner_mut(&mut self) -> &mut dyn BoardActivity {
        match self {
            Activity::Play(play) => &mut **play,
            Activity::Task(task) => &mut **task,
            Activity::Replay(replay) => &mut **replay,
            Activity::Editor(editor) => &mut **editor,
            Activity::Explorer(explorer) => &mut **explorer,
            Activity::Study(study) => &mut **study,
        }
    }
}
