//! The list of saved games, and what can be done with one.

use super::{Activity, Controller, Effect, Notice, Replay, ShelfAction};
use crate::rules::{Record, Side};
use crate::store::{GameId, SavedGame, Seat, ShelfFilter, Store};

#[derive(Default)]
pub struct Shelf {
    pub finished: bool,
    pub everyone: bool,
    /// Only the ids: a game is read when its row comes into view.
    pub games: Vec<GameId>,
    /// Grows each time the list is read again.
    pub revision: u32,
}

impl Shelf {
    pub(super) fn reload(&mut self, store: &mut Store) {
        let player = (!self.everyone).then(|| store.active_player().id);
        self.games = store.shelf(ShelfFilter { player, finished: self.finished });
        self.revision = self.revision.wrapping_add(1);
    }
}

impl Controller {
    /// Reads a game for the shelf. If it turns out to be damaged, the controller is woken to say so.
    pub fn saved_game(&mut self, id: GameId) -> Option<SavedGame> {
        let saved = self.services.store.load_game(id);
        if self.collect_notices() {
            (self.wake)();
        }
        saved
    }

    pub(super) fn act_on_shelf(&mut self, action: ShelfAction) {
        self.services.dialog = None;
        match action {
            ShelfAction::ShowFinished(finished) => self.shelf.finished = finished,
            ShelfAction::ShowEveryone(everyone) => self.shelf.everyone = everyone,
            ShelfAction::Paste => self.services.effects.push(Effect::Paste),
            ShelfAction::Resume(id) => return self.with_game(id, Controller::open_game),
            ShelfAction::Replay(id) => {
                return self.with_game(id, |this, saved| this.open_replay(saved, false));
            }
            ShelfAction::Review(id) => {
                return self.with_game(id, |this, saved| this.open_replay(saved, true));
            }
            ShelfAction::Copy(id) => return self.export(id, Effect::Copy),
            ShelfAction::Share(id) => return self.export(id, Effect::Share),
            ShelfAction::Delete(id) => {
                if self.activity.is_some() {
                    self.set_activity(None);
                }
                self.services.store.delete_game(id);
                self.services.tell(Notice::GameDeleted(id));
            }
        }
        self.reload_page();
    }

    pub(super) fn import(&mut self, text: Option<String>) {
        let Some(text) = text.filter(|text| !text.trim().is_empty()) else {
            return self.services.tell(Notice::NothingToPaste);
        };
        match text.parse::<Record>() {
            Ok(record) => {
                let seats = [Seat::Guest; 2];
                let mut saved = SavedGame::new(record.game().clone(), seats, self.services.new_seed());
                (saved.counted, saved.tags) = (true, record.tags().to_vec());
                self.services.store.save_game(&saved);
                self.shelf.finished = saved.game.outcome().is_some();
                self.open_replay(saved, false);
            }
            Err(error) => self.services.tell(Notice::BadRecord(error)),
        }
    }

    fn with_game(&mut self, id: GameId, then: impl FnOnce(&mut Controller, SavedGame)) {
        match self.services.store.load_game(id) {
            Some(saved) => then(self, saved),
            None => {
                self.reload_page();
                self.services.tell(Notice::GameMissing);
            }
        }
    }

    fn open_replay(&mut self, mut saved: SavedGame, review: bool) {
        if review && saved.game.outcome().is_none() && !std::mem::replace(&mut saved.assisted, true) {
            self.services.store.save_game(&saved);
        }
        let near = self.near_side(&saved);
        self.set_activity(Some(Activity::Replay(Box::new(Replay::new(saved, near, review)))));
    }

    fn export(&mut self, id: GameId, effect: fn(String) -> Effect) {
        self.with_game(id, |this, saved| {
            let mut tags = saved.tags;
            for side in Side::ALL {
                if let Seat::Computer(level) = saved.seats[side.index()] {
                    tags.retain(|(name, _)| !name.eq_ignore_ascii_case(&side.to_string()));
                    tags.push((side.to_string(), format!("Computer, level {}", level.number())));
                }
            }
            this.services.effects.push(effect(Record::new(saved.game, tags).to_string()));
        });
    }
}
