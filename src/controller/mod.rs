//! The running app as plain state: actions in, state and effects out.
//!
//! It does no I/O. The platform hands it [`Services`] for the saves, the engine and the clock. It keeps a stack of
//! [`Screen`]s, gives each action to the one on top, and goes where that one says.

mod action;
mod activity;
mod backup;
mod bin;
mod board_screen;
mod captures;
mod commands;
mod context;
mod countdown;
mod dialog;
mod editor;
mod effect;
mod engine;
mod explorer;
mod family;
mod front_door;
mod gate;
mod guidance;
mod hand;
mod home;
mod journey;
mod live_board;
mod notebook;
mod notice;
mod page;
mod play;
mod progress;
mod replay;
mod screen;
mod services;
mod settings;
mod setup;
mod sharing;
mod shelf;
mod stack;
mod starting;
mod story;
mod study;
mod task;
mod tournament;
mod trip;

use std::time::Duration;

pub use action::{Action, BoardAction};
use activity::BoardActivity;
pub use activity::{Activity, Offered, Panel, Title, Tool};
pub use backup::{BackupAction, FileSaved, PickedFile};
pub use bin::{Bin, BinAction};
pub use board_screen::{BoardDescription, BoardScreen};
pub use captures::{CaptureQuestion, Captures};
use context::Context;
use countdown::Countdown;
pub use dialog::{Ask, Dialog, PasteDoubt, PasteOffer, Shareable};
pub use editor::Editor;
pub use effect::{Effect, Haptic, ScreenHold, Sound};
pub use engine::{Answer, EngineDied, EngineLink, Question, Solver};
pub use explorer::{BookLine, BookNote, Explorer, OpeningsAction, TrapId};
pub use family::FamilyAction;
pub use gate::Gate;
pub use guidance::{Aim, AnimalPose, Annotations, Guidance, Reaction, Scenery};
pub use hand::{Fingertip, Pointing};
pub use home::Home;
pub use journey::{JourneyAction, StopVisit};
use live_board::Pace;
pub use live_board::{LiveBoard, Refusal, Spot, Sprite, Touch, Track};
pub use notice::Notice;
pub use page::Page;
pub use play::{Play, Request, Reveal};
pub use progress::{Class, ProgressAction, Pupil};
pub use replay::Replay;
pub use screen::{Content, Screen};
pub use services::{Clock, Services, Wake};
pub use settings::Preference;
pub use setup::{INCREMENTS, MINUTES, Mode, Preset, SetupChange};
pub use shelf::{Shelf, ShelfAction};
use stack::{Go, Stack};
pub use story::{Scene, Story, TURNING_POINT};
pub use study::{Study, StudyAction, StudyMenu};
pub use task::{DrillStage, ExerciseJudge, Subject, Task, TrapPrompt, TrapRole};
pub use tournament::{PlanChange, StepInDoubt, TournamentAction, TournamentCommand, tournament_animals};

pub use trip::Trip;

use crate::ai::levels::Level;
use crate::store::Store;

pub struct Controller {
    stack: Stack,
    context: Context,
}

impl Controller {
    /// Opens what is saved, on the board if the app was left there.
    pub fn new(services: Services) -> Controller {
        let mut context = Context::new(services);
        let mut controller = Controller { stack: Stack::at_launch(&mut context), context };
        controller.ask_who_is_back();
        controller.context.fade.stop();
        controller.do_what_is_due();
        controller
    }

    pub fn act(&mut self, action: Action) {
        self.context.last_touched = self.clock().uptime();
        self.context.sends_names = std::mem::take(&mut self.context.names_are_ticked);
        // A link may come before the app has been told that it is back on the screen.
        if self.context.is_paused && matches!(action, Action::Pasted(_)) {
            self.ask_who_is_back();
        }
        // A touch was meant for the board as it was shown.
        if !(self.stack.catch_up(&mut self.context) && matches!(action, Action::Board(_) | Action::Study(_)))
        {
            self.stack.go(Go::Act(action), &mut self.context);
        }
        self.do_what_is_due();
    }

    /// The system's Back. Returns false if there was nothing to close, and the app should leave.
    pub fn back(&mut self) -> bool {
        let closes = !self.is_at_home();
        self.act(Action::Back);
        closes
    }

    /// Takes in what the engine and the saves have to report.
    pub fn poll(&mut self) {
        self.stack.catch_up(&mut self.context);
        while self.receive(false) {}
        self.do_what_is_due();
    }

    /// Blocks until the engine answers. Returns false at once if it was asked nothing.
    pub fn await_answer(&mut self) -> bool {
        let answered = self.receive(true);
        self.do_what_is_due();
        answered
    }

    /// Lets time pass for the animations. Returns whether more changed than their frames.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.context.fade.advance(elapsed);
        self.context.celebration.advance(elapsed);
        self.context.stirring.advance(elapsed);
        let changed = self.stack.top_mut().advance(elapsed, &mut self.context);
        if changed {
            self.do_what_is_due();
        }
        changed
    }

    /// The app leaves the screen, and may be killed without another word.
    pub fn pause(&mut self) {
        (self.context.is_paused, self.context.names_are_ticked) = (true, false);
        self.stack.top_mut().pause(&mut self.context);
        family::note_leaving(&mut self.context);
        self.context.engine.end_errand();
        self.context.engine.cancel();
        self.context.fade.stop();
        self.context.celebration.stop();
        self.context.stirring.stop();
        self.context.store.flush();
    }

    pub fn resume(&mut self) {
        (self.context.is_paused, self.context.last_touched) = (false, self.clock().uptime());
        self.stack.catch_up(&mut self.context);
        if self.screen().lacks_a_read() || self.context.notices.iter().any(Notice::offers_retry) {
            self.stack.go(Go::Act(Action::TryAgain), &mut self.context);
        }
        self.ask_who_is_back();
        self.do_what_is_due();
    }

    /// How long from now [`Controller::wake`] is due, if the player does nothing.
    pub fn time_to_wake(&self) -> Option<Duration> {
        self.screen().board()?.time_to_wake(self.screen().dialog.is_some(), &self.context)
    }

    /// A second has passed on a game's clock, a child has been idle, or the screen may sleep.
    pub fn wake(&mut self) {
        self.stack.top_mut().wake(&self.context);
        self.do_what_is_due();
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    /// The one on top.
    pub fn screen(&self) -> &Screen {
        self.stack.top()
    }

    /// Whether Back has nothing left to close.
    pub fn is_at_home(&self) -> bool {
        self.screen().is_last()
    }

    /// Whether [`Controller::advance`] has anything to do. While this is false, no clock need run.
    pub fn is_animating(&self) -> bool {
        !self.context.is_paused && (self.context.is_animating() || self.screen().is_animating())
    }

    pub fn is_paused(&self) -> bool {
        self.context.is_paused
    }

    pub fn is_thinking(&self) -> bool {
        self.context.engine.is_busy() && !self.context.engine.has_given_up()
    }

    /// Whether the engine has no work at all, not even a finished game to note.
    pub fn is_engine_idle(&self) -> bool {
        self.context.engine.is_idle()
    }

    pub fn screen_hold(&self) -> ScreenHold {
        let board = self.screen().board().filter(|_| !self.context.is_paused);
        board.map(|board| board.activity().inner().screen_hold(&self.context)).unwrap_or_default()
    }

    /// The device's own setting, which applies whatever the app's is.
    pub fn set_system_reduces_motion(&mut self, reduces: bool) {
        self.context.system_reduces_motion = reduces;
    }

    pub fn reduces_motion(&self) -> bool {
        self.context.reduces_motion()
    }

    pub fn clock(&self) -> &dyn Clock {
        &*self.context.clock
    }

    pub fn store(&self) -> &Store {
        &self.context.store
    }

    /// For reading games, which the store may have to repair. What it has to tell is shown at the next poll.
    pub fn store_mut(&mut self) -> &mut Store {
        &mut self.context.store
    }

    pub fn names_are_ticked(&self) -> bool {
        self.context.names_are_ticked
    }

    /// Whether what the last action sends may carry players' names.
    pub fn sends_names(&self) -> bool {
        self.context.sends_names
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.context.notices.front()
    }

    /// How far the screen has faded in, and how far a success's petals have opened, each from 0 to 1.
    pub fn fade_and_celebration(&self) -> (f32, f32) {
        (self.context.fade.progress(), self.context.celebration.progress())
    }

    /// While an animal answers a tap or an event: which one, or `None` for all, and how far it has got.
    pub fn stir(&self) -> Option<(Option<Level>, f32)> {
        let Context { stirred, stirring, .. } = self.context;
        stirring.is_running().then(|| (stirred, stirring.progress()))
    }

    fn ask_who_is_back(&mut self) {
        let question = family::ask_who_is_back(&mut self.context);
        self.stack.go(question, &mut self.context);
    }

    fn receive(&mut self, wait: bool) -> bool {
        let Some(answer) = self.context.engine.take_answer(wait) else { return false };
        match answer {
            Answer::Notes(notes) => notebook::hear(notes, &mut self.context),
            answer => self.stack.top_mut().receive(answer, &mut self.context),
        }
        true
    }

    fn do_what_is_due(&mut self) {
        self.stack.do_what_is_due(&mut self.context);
        notebook::do_what_is_due(self.stack.top(), &mut self.context);
        notice::collect(&mut self.context);
    }
}
