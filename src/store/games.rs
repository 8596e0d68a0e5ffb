//! The store's games, and the shelf that lists them.

use std::cmp::Reverse;
use std::sync::Arc;

use super::folder::SaveName;
use super::jobs::GameJob;
use super::shelf_log::{self, ShelfEntry, ShelfListing};
use super::{Decoded, GameId, PlayerId, ReadFault, SaveNotice, SavedGame, Store};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShelfFilter {
    /// `None` for everyone's games. A game with neither a player nor an owner is on every shelf.
    pub player: Option<PlayerId>,
    pub finished: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ShelfList {
    /// The most recently saved first.
    pub games: Vec<GameId>,
    /// False if a read failed, so that there may be more.
    pub complete: bool,
}

impl Store {
    /// Queues the game, and makes it the most recent on the shelf.
    pub fn save_game(&mut self, game: &SavedGame) {
        self.listed.remove(&game.id);
        let contents = Some(Arc::new(game.clone()));
        self.change_game(game.id, |job| (job.contents, job.deleted) = (contents, false));
    }

    /// As [`Store::try_load_game`], for a caller that decides nothing from a game's absence.
    pub fn load_game(&mut self, id: GameId) -> Option<SavedGame> {
        self.try_load_game(id).ok()?
    }

    /// The game as it was last saved, even if that has yet to be written. A damaged file gives what is
    /// legal of it. Damage and a read that fails both raise a notice.
    pub fn try_load_game(&mut self, id: GameId) -> Result<Option<SavedGame>, ReadFault> {
        self.read_game(id).inspect_err(|_| self.queue.tell(SaveNotice::GameUnreadable))
    }

    fn read_game(&mut self, id: GameId) -> Result<Option<SavedGame>, ReadFault> {
        let file = match self.queue.game_job(id) {
            Some(job) if job.deleted => None,
            Some(job) => match job.contents {
                Some(saved) => return Ok(Some(SavedGame::clone(&saved))),
                None => self.queue.folder.read_game_anywhere(id)?,
            },
            None => self.queue.folder.read(SaveName::Game(id))?,
        };
        let Some(file) = file else { return Ok(None) };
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
        Ok(decoded.usable().map(|saved| SavedGame { id, ..saved }))
    }

    /// Moves a game from the shelf to the bin.
    pub fn delete_game(&mut self, id: GameId) {
        self.change_game(id, |job| (job.deleted, job.unplayed) = (true, job.deleted && job.unplayed));
    }

    /// Forgets a game if nobody has moved in it. It would only clutter the shelf, or the bin.
    pub fn drop_game_if_unplayed(&mut self, id: GameId) {
        if matches!(self.read_game(id), Ok(Some(saved)) if saved.is_unplayed()) {
            self.change_game(id, |job| (job.deleted, job.unplayed) = (true, true));
        }
    }

    /// Puts a deleted game back in its place.
    pub fn restore_game(&mut self, id: GameId) {
        self.change_game(id, |job| job.deleted = false);
    }

    /// As [`Store::list_shelf`], for a caller that decides nothing from a game's absence.
    pub fn shelf(&mut self, filter: ShelfFilter) -> Vec<GameId> {
        self.list_shelf(filter).games
    }

    /// The games that match. It reads the log and not each game. An incomplete list raises a notice.
    pub fn list_shelf(&mut self, filter: ShelfFilter) -> ShelfList {
        let (entries, complete) = self.entries();
        if !complete {
            self.queue.tell(SaveNotice::ListUnreadable);
        }
        let games = entries.iter().filter(|entry| self.matches(entry, filter)).map(|entry| entry.id);
        ShelfList { games: games.collect(), complete }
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

    /// What the storage has, overlaid with what is queued, and whether that is every game.
    fn entries(&mut self) -> (Vec<ShelfEntry>, bool) {
        // The queue is read first, since a job that leaves it afterwards has been written by then.
        let queued = self.queue.game_jobs();
        let restored = queued.iter().filter(|(_, job)| !job.deleted && job.contents.is_none());
        let listing =
            shelf_log::list(&self.queue.folder, &self.to_recheck, &restored.map(|(&id, _)| id).collect())
                .unwrap_or_else(|_| ShelfListing::unreadable());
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
        (
            unwritten.map(|saved| ShelfEntry::new(saved.id, saved)).chain(stored).collect(),
            !listing.lacks_games,
        )
    }
}
