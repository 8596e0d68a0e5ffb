//! The deleted games. A log beside them has a line for each deletion, and gives their order.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;

use super::folder::{DELETED, SaveFolder, SaveName};
use super::{FileContents, GameId, ReadFault, SaveNotice, SavedGame, Store, shelf_log};
use crate::sort;

/// A game in the bin, not yet read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BinEntry {
    pub id: GameId,
    /// The first release kept no log, and also deleted by itself the games that nobody had moved in.
    logged: bool,
}

impl BinEntry {
    pub(super) fn is_worth_keeping(self, saved: &SavedGame) -> bool {
        self.logged || !saved.is_unplayed()
    }
}

pub(super) fn log_deletions(folder: &SaveFolder, games: &[GameId]) -> io::Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    folder.prepare_log(SaveName::BinLog, 0)?;
    // The line end comes first, so that a line that was cut short does not spoil the next.
    let lines: String = games.iter().map(|id| format!("\n{id}")).collect();
    folder.append(SaveName::BinLog, lines.as_bytes())
}

impl Store {
    /// The deleted games, the most recently deleted first. It reads no game. A failure raises a notice.
    pub fn bin(&mut self) -> Result<Vec<BinEntry>, ReadFault> {
        self.bin_entries().inspect_err(|_| self.queue.tell(SaveNotice::ListUnreadable))
    }

    /// `None` if there is nothing to bring back. Damage and a read that fails both raise a notice.
    pub fn load_from_bin(&mut self, entry: BinEntry) -> Result<Option<SavedGame>, ReadFault> {
        Ok(self.load_even_if_deleted(entry.id)?.filter(|saved| entry.is_worth_keeping(saved)))
    }

    pub fn load_even_if_deleted(&mut self, id: GameId) -> Result<Option<SavedGame>, ReadFault> {
        if let Some(saved) = self.queue.game_job(id).and_then(|job| job.contents) {
            return Ok(Some(SavedGame::clone(&saved)));
        }
        let file = self.queue.folder.read_game_anywhere(id);
        let Some(file) = file.inspect_err(|_| self.queue.tell(SaveNotice::GameUnreadable))? else {
            return Ok(None);
        };
        let decoded = file.decode::<SavedGame>();
        self.queue.report(SaveName::Game(id), &decoded);
        Ok(decoded.usable().map(|saved| SavedGame { id, ..saved }))
    }

    pub(super) fn bin_entries(&self) -> Result<Vec<BinEntry>, ReadFault> {
        // The queue is read first, since a job that leaves it afterwards has been written by then.
        let (queued, folder) = (self.queue.game_jobs(), &self.queue.folder);
        let mut stored = Vec::from_iter(folder.list::<GameId>(DELETED)?);
        stored.retain(|id| !queued.contains_key(id));

        let log = folder.read(SaveName::BinLog)?;
        let log = String::from_utf8_lossy(log.as_ref().map_or(&[], FileContents::bytes));
        let deleted: HashMap<GameId, usize> = log.lines().filter_map(|id| id.parse().ok()).zip(0..).collect();
        // Games that the log lacks follow the rest, in the order that they had on the shelf.
        let all_logged = stored.iter().all(|id| deleted.contains_key(id));
        let played = if all_logged { HashMap::new() } else { shelf_log::recency(folder)? };
        sort::by_cached_key(&mut stored, |id| Reverse((deleted.get(id), played.get(id))));

        let mut unwritten: Vec<_> = queued.iter().filter(|(_, job)| job.deleted && !job.unplayed).collect();
        sort::by_key(&mut unwritten, |(_, job)| Reverse(job.number));
        let unwritten = unwritten.into_iter().map(|(&id, _)| BinEntry { id, logged: true });
        Ok(unwritten
            .chain(stored.into_iter().map(|id| BinEntry { id, logged: deleted.contains_key(&id) }))
            .collect())
    }
}
