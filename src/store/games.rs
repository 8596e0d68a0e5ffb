//! The store's games, and the shelf that lists them.

use std::cmp::Reverse;
use std::sync::Arc;

use super::folder::Name;
use super::index::{self, Entry};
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
        self.writer.change_game(game.id, |job| (job.contents, job.deleted) = (contents, false));
    }

    /// The game as it was last saved, even if that has yet to reach the disk. A damaged file gives what is
    /// legal of it, with a notice.
    pub fn load_game(&mut self, id: GameId) -> Option<SavedGame> {
        let queued = self.writer.state().jobs.games.get(&id).cloned();
        let found = match queued {
            Some(job) if job.deleted => return None,
            Some(job) => match job.contents {
                Some(saved) => return Some(SavedGame::clone(&saved)),
                None => self.folder.read_game_anywhere(id)?,
            },
            None => self.folder.read(Name::Game(id)).ok()??,
        };
        let decoded = found.decode::<SavedGame>();
        self.writer.report(Name::Game(id), &decoded);
        let as_listed = match &decoded {
            Decoded::Sound(saved) => {
                // Only the first sight counts: the caller may still be playing on from that one.
                self.writer.state().seen.entry(id).or_insert(found.fingerprint());
                self.listed.get(&id).is_none_or(|listed| *listed == Entry::new(id, saved))
            }
            Decoded::Damaged(_) => false,
            Decoded::Newer => {
                self.doubted.insert(id);
                true
            }
        };
        if !as_listed {
            self.listed.remove(&id);
            self.doubted.insert(id);
            self.writer.tidy(&self.doubted);
        }
        decoded.usable().map(|saved| SavedGame { id, ..saved })
    }

    /// Takes a game off the shelf. Its file is kept, for [`Store::restore_game`].
    pub fn delete_game(&mut self, id: GameId) {
        self.writer.change_game(id, |job| job.deleted = true);
    }

    /// Puts a deleted game back in its place.
    pub fn restore_game(&mut self, id: GameId) {
        self.writer.change_game(id, |job| job.deleted = false);
    }

    /// The games that match, the most recently saved first. It reads the index and not each game.
    pub fn shelf(&mut self, filter: ShelfFilter) -> Vec<GameId> {
        let entries = self.entries();
        entries.iter().filter(|entry| self.matches(entry, filter)).map(|entry| entry.id).collect()
    }

    fn matches(&self, entry: &Entry, filter: ShelfFilter) -> bool {
        let shown = |id: &PlayerId| match filter.player {
            Some(wanted) => *id == wanted,
            None => self.deleted_players.iter().all(|deleted| deleted.id != *id),
        };
        entry.finished == filter.finished
            && (entry.players == [None; 2] || entry.players.iter().flatten().any(shown))
    }

    /// What the disk has, overlaid with what is queued.
    fn entries(&mut self) -> Vec<Entry> {
        // The queue is read first, since a job that leaves it afterwards is on the disk by then.
        let queued = self.writer.state().jobs.games.clone();
        let restored = queued.iter().filter(|(_, job)| !job.deleted && job.contents.is_none());
        let listing = index::list(&self.folder, &self.doubted, &restored.map(|(&id, _)| id).collect());
        for &id in &listing.troubled {
            self.load_game(id);
        }
        if listing.untidy || (queued.is_empty() && !self.folder.litter().is_empty()) {
            self.writer.tidy(&self.doubted);
        }
        let mut on_disk = listing.entries;
        on_disk
            .retain(|entry| queued.get(&entry.id).is_none_or(|job| !job.deleted && job.contents.is_none()));
        self.listed = on_disk.iter().map(|entry| (entry.id, *entry)).collect();

        let mut unwritten: Vec<_> = queued.values().filter(|job| !job.deleted).collect();
        unwritten.sort_by_key(|job| Reverse(job.number));
        let unwritten = unwritten.into_iter().filter_map(|job| job.contents.as_deref());
        unwritten.map(|saved| Entry::new(saved.id, saved)).chain(on_disk).collect()
    }
}
