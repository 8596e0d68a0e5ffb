//! The store's games, and the shelf that lists them.

use std::cmp::Reverse;
use std::sync::Arc;

use super::folder::SaveName;
use super::queue::GameJob;
use super::shelf_log::{self, ShelfEntry};
use super::{Decoded, GameId, PlayerId, SavedGame, Store};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShelfFilter {
    /// `None` for everyone's games. A game with no player in it, such as an imported one, is on every shelf.
    pub player: Option<PlayerId>,
    pub finished: bool,
}

impl Store {
    /// Queues the game, and makes it the most recent on the shelf.
    pub fn save_game(&mut self, game: &SavedGame) {
        self.listed.remove(&game.id);
        let contents = Some(Arc::new(game.clone()));
        self.change_game(game.id, |job| (job.contents, job.deleted) = (contents, false));
    }

    /// The game as it was last saved, even if that has yet to be written. A damaged file gives what is
    /// legal of it, with a notice.
    pub fn load_game(&mut self, id: GameId) -> Option<SavedGame> {
        let file = match self.queue.game_job(id) {
            Some(job) if job.deleted => return None,
            Some(job) => match job.contents {
                Some(saved) => return Some(SavedGame::clone(&saved)),
                None => self.queue.folder.read_game_anywhere(id)?,
            },
            None => self.queue.folder.read(SaveName::Game(id)).ok()??,
        };
        let decoded = file.decode::<SavedGame>();
        self.queue.report(SaveName::Game(id), &decoded);
        let as_listed = match &decoded {
            Decoded::Sound(saved) => {
                self.queue.note_read(id, file.fingerprint());
                self.listed.get(&id).is_none_or(|listed| *listed == ShelfEntry::new(id, saved))
            }
            Decoded::Damaged(_) => false,
            Decoded::Newer => {
                self.to_recheck.insert(id);
                true
            }
        };
        if !as_listed {
            self.listed.remove(&id);
            self.to_recheck.insert(id);
            self.request_repair();
        }
        decoded.usable().map(|saved| SavedGame { id, ..saved })
    }

    /// Takes a game off the shelf. Its file is kept, for [`Store::restore_game`].
    pub fn delete_game(&mut self, id: GameId) {
        self.change_game(id, |job| job.deleted = true);
    }

    /// Puts a deleted game back in its place.
    pub fn restore_game(&mut self, id: GameId) {
        self.change_game(id, |job| job.deleted = false);
    }

    /// The games that match, the most recently saved first. It reads the log and not each game.
    pub fn shelf(&mut self, filter: ShelfFilter) -> Vec<GameId> {
        let entries = self.entries();
        entries.iter().filter(|entry| self.matches(entry, filter)).map(|entry| entry.id).collect()
    }

    fn change_game(&self, id: GameId, change: impl FnOnce(&mut GameJob)) {
        self.queue.change_game(id, change);
        self.scheduler.writes_are_waiting();
    }

    fn request_repair(&self) {
        self.queue.request_repair(self.to_recheck.clone());
        self.scheduler.writes_are_waiting();
    }

    fn matches(&self, entry: &ShelfEntry, filter: ShelfFilter) -> bool {
        let shown = |id: &PlayerId| match filter.player {
            Some(wanted) => *id == wanted,
            None => self.deleted_players.iter().all(|deleted| deleted.id != *id),
        };
        entry.finished == filter.finished
            && (entry.players == [None; 2] || entry.players.iter().flatten().any(shown))
    }

    /// What the storage has, overlaid with what is queued.
    fn entries(&mut self) -> Vec<ShelfEntry> {
        // The queue is read first, since a job that leaves it afterwards has been written by then.
        let queued = self.queue.game_jobs();
        let restored = queued.iter().filter(|(_, job)| !job.deleted && job.contents.is_none());
        let listing =
            shelf_log::list(&self.queue.folder, &self.to_recheck, &restored.map(|(&id, _)| id).collect());
        for &id in &listing.unsound {
            self.load_game(id);
        }
        if listing.needs_rebuild || (queued.is_empty() && self.queue.folder.has_temporary_files()) {
            self.request_repair();
        }
        let mut stored = listing.entries;
        stored.retain(|entry| queued.get(&entry.id).is_none_or(|job| !job.deleted && job.contents.is_none()));
        self.listed = stored.iter().map(|entry| (entry.id, *entry)).collect();

        let mut unwritten: Vec<_> = queued.values().filter(|job| !job.deleted).collect();
        unwritten.sort_by_key(|job| Reverse(job.number));
        let unwritten = unwritten.into_iter().filter_map(|job| job.contents.as_deref());
        unwritten.map(|saved| ShelfEntry::new(saved.id, saved)).chain(stored).collect()
    }
}
