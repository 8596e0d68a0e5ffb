//! The store's games, and the shelf that lists them.

use std::cmp::Reverse;
use std::sync::Arc;

use super::folder::SaveName;
use super::format::Fields;
use super::jobs::GameJob;
use super::lineage::place;
use super::shelf_log::{self, ShelfEntry, ShelfListing, Stage};
use super::{Decoded, GameId, PlayerId, ReadFault, SaveNotice, SavedGame, Seat, Store};
use crate::sort;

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

/// This running copy's edits to one game.
pub(super) struct Sitting {
    /// Its name in the game's lineage.
    name: GameId,
    edits: u32,
    /// As it was last saved.
    substance: u64,
}

pub enum HeldGame {
    Unchanged,
    /// It has another id if the game has gone two ways.
    Changed(Box<SavedGame>),
    Deleted,
}

impl Store {
    /// Queues the game, makes it the most recent on the shelf, and counts its result if it has one.
    pub fn save_game(&mut self, game: &SavedGame) {
        self.listed.remove(&game.id);
        let (substance, sitting) = (game.substance(), self.sittings.get(&game.id));
        if sitting.map(|sitting| sitting.substance).or(game.lineage.read_as) != Some(substance) {
            let (name, edits) =
                sitting.map_or_else(|| (GameId::fresh(), 1), |sitting| (sitting.name, sitting.edits + 1));
            self.sittings.insert(game.id, Sitting { name, edits, substance });
        }
        let contents = Some(Arc::new(self.as_last_saved(game)));
        self.change_game(game.id, |job| (job.contents, job.deleted) = (contents, false));
        self.count_result(game);
        self.note_if_by_message(game);
    }

    /// Makes a game that has come onto the shelf the one to continue, for those of its players who have none.
    pub fn offer_to_its_players(&mut self, game: &SavedGame) {
        self.note_if_by_message(game);
        for id in game.seats().into_iter().filter_map(Seat::player) {
            self.update_player(id, |player| _ = player.current_game.get_or_insert(game.id));
        }
    }

    /// The player is about to see the engine's view of a game.
    pub fn note_help(&mut self, game: &mut SavedGame) {
        if game.game.outcome().is_none() && (!game.assisted || game.helped_at.is_some()) {
            (game.assisted, game.helped_at) = (true, None);
            self.save_game(game);
        }
    }

    /// Tells Home to look for it.
    fn note_if_by_message(&mut self, game: &SavedGame) {
        if let Some(id) = game.message().and_then(|message| message.player).filter(|_| !game.is_finished()) {
            self.update_player(id, |player| player.plays_by_message = true);
        }
    }

    /// What has become of a game that this copy has open. Until its own save is written, nothing has.
    pub fn follow(&mut self, held: &SavedGame) -> Result<HeldGame, ReadFault> {
        if self.queue.game_job(held.id).is_some() {
            return Ok(HeldGame::Unchanged);
        }
        let held = self.as_last_saved(held);
        let id = place(&held, false, Fields::new(), |id| self.queue.folder.find_game(id))?.id;
        Ok(match self.read_game(id)? {
            Some(saved) if id == held.id && held.lineage.follows(&saved.lineage) => HeldGame::Unchanged,
            Some(saved) => HeldGame::Changed(Box::new(saved)),
            None => HeldGame::Deleted,
        })
    }

    /// The games with this [`SavedGame::subject`], the most recent first, each with whether it is in the bin.
    pub fn games_about(&mut self, subject: GameId) -> Result<Vec<(SavedGame, bool)>, ReadFault> {
        let (entries, complete) = self.entries();
        if !complete {
            self.queue.tell(SaveNotice::ListUnreadable);
            return Err(ReadFault);
        }
        let mut games = Vec::new();
        for (entry, is_deleted) in entries.into_iter().filter(|(entry, _)| entry.subject == Some(subject)) {
            let saved =
                if is_deleted { self.load_even_if_deleted(entry.id)? } else { self.try_load_game(entry.id)? };
            games.extend(saved.map(|saved| (saved, is_deleted)));
        }
        Ok(games)
    }

    /// A player's games by message that are not finished, the most recent first.
    pub fn games_by_message(&mut self, player: PlayerId) -> Result<Vec<SavedGame>, ReadFault> {
        let (entries, complete) = self.entries();
        let is_wanted =
            |entry: &ShelfEntry| entry.stage == Stage::ByMessage && entry.players.contains(&Some(player));
        let ids = entries.into_iter().filter(|(entry, is_deleted)| !is_deleted && is_wanted(entry));
        let games = ids.filter_map(|(entry, _)| self.try_load_game(entry.id).transpose()).collect();
        if complete { games } else { Err(ReadFault) }
    }

    fn as_last_saved(&self, game: &SavedGame) -> SavedGame {
        let mut saved = game.clone();
        saved.lineage.edits.extend(self.sittings.get(&game.id).map(|sitting| (sitting.name, sitting.edits)));
        saved.lineage.read_as = Some(saved.substance());
        saved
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
                // If another copy's version has the id, a save from here must not seem to follow this sitting's.
                if self.sittings.get(&id).is_some_and(|sitting| {
                    saved.lineage.edits.get(&sitting.name) != Some(&sitting.edits)
                        || sitting.substance != saved.substance()
                }) {
                    self.sittings.remove(&id);
                }
                self.listed
                    .get(&id)
                    .is_none_or(|listed| *listed == ShelfEntry::new(id, &SavedGame { id, ..saved.clone() }))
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
        let games = entries
            .iter()
            .filter(|(entry, is_deleted)| !is_deleted && self.matches(entry, filter))
            .map(|(entry, _)| entry.id);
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
            None => self.deleted_players.iter().all(|deleted| deleted.id != *id) && !self.is_erased(*id),
        };
        (entry.stage == Stage::Finished) == filter.finished
            && (entry.players == [None; 2] || entry.players.iter().flatten().any(shown))
    }

    /// What the storage has, overlaid with what is queued, each with whether it is deleted. The flag says whether that is every game.
    fn entries(&mut self) -> (Vec<(ShelfEntry, bool)>, bool) {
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
        stored.retain(|(entry, _)| queued.get(&entry.id).is_none_or(|job| job.contents.is_none()));
        for (entry, is_deleted) in &mut stored {
            *is_deleted = queued.get(&entry.id).map_or(*is_deleted, |job| job.deleted);
        }
        self.listed = stored.iter().map(|(entry, _)| (entry.id, *entry)).collect();

        let mut unwritten = Vec::from_iter(queued.values());
        sort::by_key(&mut unwritten, |job| Reverse(job.number));
        let entry = |job: &GameJob| {
            job.contents.as_ref().map(|saved| (ShelfEntry::new(saved.id, saved), job.deleted))
        };
        (unwritten.into_iter().filter_map(entry).chain(stored).collect(), !listing.lacks_games)
    }
}
