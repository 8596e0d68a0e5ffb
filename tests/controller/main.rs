//! The running app, without its screens.

mod backup;
mod bin;
mod calendar;
#[path = "../store/database.rs"]
#[allow(dead_code, reason = "the store's tests use the rest")]
mod database;
mod engine;
mod family;
#[path = "../support/faulty.rs"]
mod faulty;
mod isolation;
mod monkey;
mod notices;
mod openings;
mod progress;
#[path = "../support/services.rs"]
mod services;
mod shelf;
mod study;
mod tabs;
mod unreadable;

use std::sync::Arc;
use std::time::Duration;

use services::Peek;
use services::services;
use sixteen_soldiers::controller::{
    Action, Activity, BoardAction, Controller, Mode, Page, Play, Replay, ShelfAction, Touch,
};
use sixteen_soldiers::rules::{CaptureRule, Move, Point};
use sixteen_soldiers::store::{GameId, MemoryStorage, Store};

/// The app and its saves.
struct Phone {
    app: Controller,
    storage: Arc<MemoryStorage>,
}

fn launch(storage: &Arc<MemoryStorage>) -> Controller {
    Controller::new(services(Store::with_immediate_writes(storage.clone())))
}

fn tap(point: Point) -> Action {
    Action::Board(BoardAction::Touch(Touch::Tap(point)))
}

impl Phone {
    fn new() -> Phone {
        let storage = Arc::<MemoryStorage>::default();
        // The gate and the question about captures have tests of their own, through the screens.
        Store::with_immediate_writes(storage.clone()).update_settings(|settings| {
            (settings.gate, settings.family_capture) = (false, Some(CaptureRule::Compulsory))
        });
        Phone { app: launch(&storage), storage }
    }

    /// The app leaves the screen, and a new one starts from the files alone.
    fn restart(&mut self) {
        self.app.pause();
        self.app = launch(&self.storage);
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.app.act(action));
    }

    /// Lets every search and animation finish.
    fn settle(&mut self) {
        while self.app.await_answer() || self.app.is_animating() {
            self.app.advance(Duration::from_secs(1));
        }
    }

    /// Makes moves by tapping.
    fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            let played: Move = text.parse().unwrap();
            self.act([played.origin()].iter().chain(played.landings()).copied().map(tap));
        }
    }

    fn board(&self) -> &Play {
        let Some(Activity::Play(play)) = self.app.activity() else { panic!("no game is on the board") };
        play
    }

    fn replay(&self) -> &Replay {
        let Some(Activity::Replay(replay)) = self.app.activity() else { panic!("no replay is on the board") };
        replay
    }

    fn game_id(&self) -> GameId {
        self.board().saved().id
    }

    /// Opens the active player's shelf.
    fn shelf(&mut self, finished: bool) -> Vec<GameId> {
        self.act([Action::Open(Page::Shelf), Action::Shelf(ShelfAction::ShowFinished(finished))]);
        self.app.shelf().games.clone()
    }

    /// Goes Home, and says which game Continue would open.
    fn resumable(&mut self) -> Option<GameId> {
        self.app.act(Action::Open(Page::Home));
        self.app.resumable().map(|saved| saved.id)
    }

    /// Starts a two-player game from Home, and plays these moves.
    fn start(&mut self, moves: &str) -> GameId {
        self.act([Action::Open(Page::Home), Action::Start(Mode::TwoPlayers)]);
        self.app.act(Action::Captures(CaptureRule::Compulsory));
        self.play(moves);
        self.game_id()
    }
}
