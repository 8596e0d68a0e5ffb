//! Gathers the saves into a backup, with whatever has yet to be written.

use std::collections::{BTreeSet, HashSet};

use super::identity::{FirstPlayer, IDENTITY};
use super::{Backup, BackupFault, unreadable};
use crate::sort;
use crate::store::folder::{GAMES, PLAYERS, SaveName};
use crate::store::format::{Fields, fields_in, write_fields};
use crate::store::merge::merge;
use crate::store::tournaments::PLAN;
use crate::store::{Decoded, GameId, PlayerId, SaveFile, SavedGame, Store, shelf_log};

impl Store {
    /// The whole family as one file, dated `now`. It fails rather than leave out a save that it cannot read.
    pub fn make_backup(&mut self, now: i64) -> Result<Vec<u8>, BackupFault> {
        if !self.readable {
            return Err(BackupFault::SavesUnreadable);
        }
        self.flush();
        let first = self.identify_first_player()?;
        let mut files = Vec::new();
        let mut add = |name, fields| files.push((name, write_fields(&first.for_backup(fields))));

        add(SaveName::Settings, self.document_fields(SaveName::Settings, Some(&self.settings))?);
        let mut players: BTreeSet<PlayerId> = self.queue.folder.list(PLAYERS).map_err(unreadable)?;
        players.extend(self.players.iter().chain(&self.deleted_players).map(|player| player.id));
        for id in players {
            let mut fields = self.player_fields(id)?;
            fields.remove(IDENTITY);
            add(SaveName::Player(first.backup_id(id)), fields);
        }

        let mut tournaments = self.document_fields(SaveName::Tournaments, Some(&self.tournaments))?;
        tournaments.remove(PLAN);
        if !tournaments.is_empty() {
            add(SaveName::Tournaments, tournaments);
        }

        let shelf = self.shelved_games()?;
        let shelved: HashSet<GameId> = shelf.iter().copied().collect();
        for entry in self.bin_entries()?.into_iter().rev().filter(|entry| !shelved.contains(&entry.id)) {
            if let Some((_, fields)) =
                self.game_fields(entry.id)?.filter(|(saved, _)| entry.is_worth_keeping(saved))
            {
                add(SaveName::DeletedGame(entry.id), fields);
            }
        }
        for id in shelf {
            if let Some((_, fields)) = self.game_fields(id)? {
                add(SaveName::Game(id), fields);
            }
        }
        Backup { made_at: now, files }.encode()
    }

    /// The first player is given their id for backups when it is first needed.
    fn identify_first_player(&mut self) -> Result<FirstPlayer, BackupFault> {
        let id = PlayerId::FIRST;
        let fields = self.player_fields(id)?;
        let stored = fields.get(IDENTITY).and_then(|identity| identity.as_str()?.parse().ok());
        let identity = stored.unwrap_or_else(PlayerId::fresh);
        self.update_player(id, |player| player.identity = Some(identity));
        self.identify_erased(id, identity);
        self.flush();
        Ok(FirstPlayer(identity))
    }

    fn player_fields(&self, id: PlayerId) -> Result<Fields, BackupFault> {
        let held = self.any_player(id).or(self.erased_players.iter().find(|player| player.id == id));
        self.document_fields(SaveName::Player(id), held)
    }

    /// The file's fields, which may hold another running copy's changes, unless this copy's are unwritten.
    fn document_fields<T: SaveFile + Default>(
        &self,
        name: SaveName,
        held: Option<&T>,
    ) -> Result<Fields, BackupFault> {
        let unwritten = held.filter(|_| self.queue.is_queued(name));
        let file = self.queue.folder.read(name).map_err(unreadable)?;
        let held_or = |recovered: Option<T>| held.unwrap_or(&recovered.unwrap_or_default()).to_fields();
        let Some(file) = file else { return Ok(held_or(None)) };
        match (file.decode::<T>(), unwritten) {
            (Decoded::Sound(_), None) => Ok(fields_in::<T>(file.bytes())),
            (Decoded::Sound(_), Some(held)) => {
                Ok(merge::<T>(&Fields::new(), held.to_fields(), fields_in::<T>(file.bytes())))
            }
            (Decoded::Damaged(recovered), _) => Ok(held_or(recovered)),
            (Decoded::Newer, _) => Err(BackupFault::NewerVersion),
        }
    }

    /// Every game that is not deleted, the oldest first.
    fn shelved_games(&self) -> Result<Vec<GameId>, BackupFault> {
        let (queued, folder) = (self.queue.game_jobs(), &self.queue.folder);
        let mut games: BTreeSet<GameId> = folder.list(GAMES).map_err(unreadable)?;
        games.extend(queued.keys());
        let mut games = Vec::from_iter(games);
        games.retain(|id| queued.get(id).is_none_or(|job| !job.deleted));
        let recency = shelf_log::recency(folder).map_err(unreadable)?;
        sort::by_cached_key(&mut games, |id| (queued.get(id).map(|job| job.number), recency.get(id)));
        Ok(games)
    }

    /// A damaged game gives what can be recovered of it, with a notice.
    fn game_fields(&self, id: GameId) -> Result<Option<(SavedGame, Fields)>, BackupFault> {
        let unwritten = self.queue.game_job(id).and_then(|job| job.contents);
        let (mut saved, mut fields) = (None, Fields::new());
        if let Some(file) = self.queue.folder.read_game_anywhere(id).map_err(unreadable)? {
            let decoded = file.decode::<SavedGame>();
            match &decoded {
                Decoded::Sound(_) => fields = fields_in::<SavedGame>(file.bytes()),
                Decoded::Damaged(recovered) => fields.extend(recovered.iter().flat_map(SavedGame::to_fields)),
                Decoded::Newer => return Err(BackupFault::NewerVersion),
            }
            self.queue.report(SaveName::Game(id), &decoded);
            saved = decoded.usable();
        }
        if let Some(unwritten) = unwritten {
            fields.extend(unwritten.to_fields());
            saved = Some(SavedGame::clone(&unwritten));
        }
        Ok(saved.map(|saved| (saved, fields)))
    }
}
