//! The running app as plain state: input in, state and effects out.

mod action;
mod activity;
mod choices;
mod countdown;
mod editor;
mod effect;
mod family;
mod guidance;
mod navigation;
mod play;
mod practice;
mod replay;
mod services;
mod shelf;
mod starting;
mod table;
mod thinker;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use action::{Action, FamilyAction, Preference, SetupChange, ShelfAction, TableAction};
pub use activity::Activity;
pub use choices::is_quick_game;
use countdown::Countdown;
pub use editor::Editor;
pub use effect::{Effect, Haptic, Sound};
pub use guidance::{Annotations, Guidance};
pub use navigation::{Dialog, Mode, Notice, Page};
pub use play::Play;
pub use practice::{Practice, Subject};
use rand::SeedableRng;
pub use replay::Replay;
use services::Services;
pub use shelf::Shelf;
use table::Pace;
pub use table::{Refusal, Spot, Sprite, Table, Touch};
use thinker::Thinker;

use crate::store::{self, Player, SavedGame, Settings, Store};

/// Called from any thread when [`Controller::poll`] has something to do.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

pub struct Controller {
    services: Services,
    wake: Wake,
    /// The way from Home, which is not listed, to the page on top.
    pages: Vec<Page>,
    activity: Option<Activity>,
    shelf: Shelf,
    /// What Home's Continue would open.
    resumable: Option<SavedGame>,
    fade: Countdown,
    paused: bool,
}

impl Controller {
    /// Opens what is saved in `data_dir`, on the board if the app was left there. `seed` decides all chance.
    pub fn new(data_dir: PathBuf, seed: u64, wake: Wake) -> Controller {
        let services = Services {
            store: Store::open(data_dir, wake.clone()),
            thinker: Thinker::new(wake.clone()),
            random: SeedableRng::seed_from_u64(seed),
            effects: Vec::new(),
            dialog: None,
            notices: Default::default(),
            celebration: Countdown::default(),
        };
        let mut controller = Controller {
            services,
            wake,
            pages: Vec::new(),
            activity: None,
            shelf: Shelf::default(),
            resumable: None,
            fade: Countdown::default(),
            paused: false,
        };
        let left_open = controller.player().current_game.filter(|_| controller.settings().game_open);
        match left_open.and_then(|id| controller.services.store.load_game(id)) {
            Some(saved) => controller.open_game(saved),
            None => controller.reload_page(),
        }
        controller.fade.stop();
        controller.proceed();
        controller
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Open(page) => self.open_page(page),
            Action::Ask(dialog) => self.ask(dialog),
            Action::Back => _ = self.go_back(),
            Action::DismissNotice => _ = self.services.notices.pop_front(),
            Action::Undelete => self.undelete(),
            Action::Setup(change) => {
                self.update_settings(|settings| choices::change_setup(&mut settings.setup, change))
            }
            Action::Prefer(preference) => {
                self.update_settings(|settings| choices::prefer(settings, preference))
            }
            Action::Family(action) => self.act_on_family(action),
            Action::Shelf(action) => self.act_on_shelf(action),
            Action::Start(mode) => self.start(mode),
            Action::Challenge(opponent) => self.challenge(opponent),
            Action::Continue => self.find_resumable().into_iter().for_each(|saved| self.open_game(saved)),
            Action::Rematch(opponent) => self.rematch(opponent),
            Action::PlayOn => self.play_on(),
            Action::Lesson(id) => self.open_lesson(id),
            Action::DeclineLesson => self.update_settings(|settings| settings.lesson_offered = true),
            Action::Puzzle(theme) => self.open_puzzle(theme),
            Action::DailyPuzzle(day) => self.open_daily_puzzle(day),
            Action::NextExercise => self.next_exercise(),
            Action::OpenEditor => {
                let rules = self.settings().setup.rules;
                self.set_activity(Some(Activity::Editor(Box::new(Editor::new(rules.variant(), rules)))));
            }
            Action::Table(action) => self.act_on_table(action),
            Action::Copied(done) => {
                self.services.tell(if done { Notice::Copied } else { Notice::CopyFailed })
            }
            Action::Pasted(text) => self.import(text),
        }
        self.proceed();
    }

    /// The system's Back. Returns false if there was nothing to close, and the app should leave.
    pub fn back(&mut self) -> bool {
        let closed = self.go_back();
        self.proceed();
        closed
    }

    /// Takes in what the other threads have finished.
    pub fn poll(&mut self) {
        while self.receive(false) {}
        self.proceed();
    }

    /// Blocks until the thinking thread answers. Returns false at once if it was asked nothing.
    pub fn await_answer(&mut self) -> bool {
        let answered = self.receive(true);
        self.proceed();
        answered
    }

    /// Lets time pass for the animations. Returns whether more changed than their frames.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        self.fade.advance(elapsed);
        self.services.celebration.advance(elapsed);
        let Some(activity) = &mut self.activity else { return false };
        let mut sounds = Vec::new();
        let changed = activity.inner_mut().table_mut().advance(elapsed, &mut sounds);
        sounds.into_iter().for_each(|sound| self.services.cue(sound));
        if changed {
            self.proceed();
        }
        changed
    }

    /// The app leaves the screen, and may be killed without another word.
    pub fn pause(&mut self) {
        self.paused = true;
        self.services.thinker.cancel();
        self.fade.stop();
        self.services.celebration.stop();
        if let Some(activity) = &mut self.activity {
            activity.inner_mut().table_mut().freeze();
        }
        self.services.store.flush();
    }

    pub fn resume(&mut self) {
        self.paused = false;
        self.proceed();
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.services.effects)
    }

    /// Whether [`Controller::advance`] has anything to do. While this is false, no clock need run.
    pub fn is_animating(&self) -> bool {
        let moving = self.activity.as_ref().is_some_and(|activity| !activity.table().is_at_rest());
        !self.paused && (moving || self.fade.is_running() || self.services.celebration.is_running())
    }

    pub fn is_thinking(&self) -> bool {
        self.services.thinker.is_busy()
    }

    pub fn store(&self) -> &Store {
        &self.services.store
    }

    pub fn settings(&self) -> &Settings {
        self.store().settings()
    }

    /// Whoever has the phone.
    pub fn player(&self) -> &Player {
        self.store().active_player()
    }

    pub fn activity(&self) -> Option<&Activity> {
        self.activity.as_ref()
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.services.dialog
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.services.notices.front()
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn resumable(&self) -> Option<&SavedGame> {
        self.resumable.as_ref()
    }

    /// How far the screen has faded in, from 0 to 1.
    pub fn fade_progress(&self) -> f32 {
        self.fade.progress()
    }

    pub fn celebration_progress(&self) -> f32 {
        self.services.celebration.progress()
    }

    fn update_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.services.store.update_settings(change);
    }

    fn act_on_table(&mut self, action: TableAction) {
        let Some(activity) = &mut self.activity else { return };
        match action {
            TableAction::Resign(_) | TableAction::OfferDraw => self.services.dialog = None,
            TableAction::Touch(Touch::Cancel) => {}
            _ if self.services.dialog.is_some() => return,
            _ => {}
        }
        activity.inner_mut().act(action, &mut self.services);
        let tried = matches!(action, TableAction::Touch(Touch::Tap(_) | Touch::Drop(_)));
        if tried && activity.table().refusal().is_some() {
            self.services.cue(Sound::Refused);
        }
    }

    fn undelete(&mut self) {
        match self.notice() {
            Some(&Notice::GameDeleted(id)) => {
                self.services.store.restore_game(id);
                if let Some(saved) = self.services.store.load_game(id) {
                    self.offer_to_its_players(&saved);
                }
                self.services.notices.pop_front();
            }
            Some(&Notice::PlayerDeleted(id)) => self.restore_player(id),
            _ => return,
        }
        self.reload_page();
    }

    fn receive(&mut self, wait: bool) -> bool {
        let Some(answer) = self.services.thinker.take_answer(wait) else { return false };
        if let Some(activity) = &mut self.activity {
            activity.inner_mut().receive(answer, &mut self.services);
        }
        true
    }

    fn proceed(&mut self) {
        if let Some(activity) = self.activity.as_mut().filter(|_| !self.paused) {
            activity.inner_mut().proceed(&mut self.services);
        }
        self.collect_notices();
    }

    /// Returns whether the store had any.
    fn collect_notices(&mut self) -> bool {
        let notices = self.services.store.take_notices();
        let any = !notices.is_empty();
        for notice in notices {
            if notice == store::SaveNotice::SavingAgain {
                self.services
                    .notices
                    .retain(|told| !matches!(told, Notice::Store(store::SaveNotice::CannotSave(_))));
            }
            self.services.tell(Notice::Store(notice));
        }
        any
    }
}
