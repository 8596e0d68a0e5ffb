//! Carries out queued jobs, under the storage's lock. No file is replaced before it has been read: it may
//! be damaged, of a newer version, or another running copy's work.

use std::collections::BTreeSet;
use std::io;

use super::folder::{SaveFolder, SaveName};
use super::format::{fields_in, write_fields};
use super::jobs::{DocumentJob, GameJob, RoundOutcome, SaveJobs};
use super::merge::merge;
use super::shelf_log::{self, ShelfEntry};
use super::{
    BackupFault, Decoded, FileContents, GameId, Player, SaveFault, SaveFile, SaveQueue, SavedGame, Settings,
    backup, bin,
};

impl SaveQueue {
    /// Tries every queued job once, on a storage where a write that has returned is kept.
    pub fn write_round(&self) {
        self.commit_round(self.begin_round());
    }

    /// Tries every queued job once, and leaves them all queued.
    pub(super) fn begin_round(&self) -> RoundOutcome {
        let jobs = self.jobs();
        if jobs.is_empty() {
            return RoundOutcome::default();
        }
        let mut writer = RoundWriter { queue: self, folder: &self.folder, outcome: RoundOutcome::default() };
        let result = self.folder.with_lock(|| writer.run_jobs(&jobs));
        let fault = result.as_ref().err().map(SaveFault::from);
        let not_begun = jobs.restore.as_ref().and(fault).map(|fault| Err(BackupFault::CannotSave(fault)));
        RoundOutcome { fault, restored: writer.outcome.restored.or(not_begun), ..writer.outcome }
    }
}

struct RoundWriter<'a> {
    queue: &'a SaveQueue,
    folder: &'a SaveFolder,
    outcome: RoundOutcome,
}

impl RoundWriter<'_> {
    /// Goes on past a job that fails, and returns the first error.
    ///
    /// The order makes every moment safe for a kill. A game is written before the player who points to it,
    /// and a result reaches the players before its game is marked as counted.
    fn run_jobs(&mut self, jobs: &SaveJobs) -> io::Result<()> {
        let mut games: Vec<(&GameId, &GameJob)> = jobs.games.iter().collect();
        games.sort_by_key(|(_, job)| job.number);
        let (counted, uncounted): (Vec<_>, Vec<_>) = games.into_iter().partition(|(_, job)| {
            job.contents.as_ref().is_some_and(|saved| saved.counted && saved.game.outcome().is_some())
        });

        let mut result = Ok(());
        for (&id, job) in uncounted {
            result = result.and(self.run_game_job(id, job));
        }
        let mut unsaved = BTreeSet::new();
        for (&name, job) in &jobs.documents {
            result = result.and(self.run_document_job(name, job).inspect_err(|_| _ = unsaved.insert(name)));
        }
        for (&id, job) in counted {
            let mut players =
                job.contents.iter().flat_map(|saved| saved.seats).filter_map(|seat| seat.player());
            if !players.any(|player| unsaved.contains(&SaveName::Player(player))) {
                result = result.and(self.run_game_job(id, job));
            }
        }
        // A backup is merged with the files, so they must first hold all that has been played.
        if let (Some(backup), Ok(())) = (&jobs.restore, &result) {
            self.outcome.restored = Some(backup::restore(backup, self.folder));
        }
        result.and(jobs.repair.as_ref().map_or(Ok(()), |games| self.run_repair_job(games)))
    }

    fn run_document_job(&mut self, name: SaveName, job: &DocumentJob) -> io::Result<()> {
        match name {
            SaveName::Settings => self.write_document::<Settings>(name, job),
            _ => self.write_document::<Player>(name, job),
        }?;
        self.outcome.done.documents.insert(name, job.clone());
        Ok(())
    }

    fn write_document<T: SaveFile>(&mut self, name: SaveName, job: &DocumentJob) -> io::Result<()> {
        let mut fields = (job.after)();
        if let Some(file) = self.folder.read(name)? {
            match file.decode::<T>() {
                Decoded::Sound(_) => {
                    let theirs = fields_in(file.bytes());
                    let merged = merge(&(job.before)(), &fields, theirs.clone());
                    if merged == theirs {
                        return Ok(());
                    }
                    // Two valid changes can make an invalid whole, such as a small army with a large Target.
                    if matches!(T::from_fields(merged.clone(), true), Decoded::Sound(_)) {
                        fields = merged;
                    }
                }
                Decoded::Damaged(_) => self.set_aside(name, &file, T::from_fields(fields.clone(), false))?,
                Decoded::Newer => {
                    self.queue.report(name, &Decoded::<T>::Newer);
                    return Ok(());
                }
            }
        }
        self.folder.write(name, &write_fields(&fields))?;
        self.outcome.rewritten.push(name);
        Ok(())
    }

    fn run_game_job(&mut self, id: GameId, job: &GameJob) -> io::Result<()> {
        let folder = self.folder;
        let (shelved, deleted) = (SaveName::Game(id), SaveName::DeletedGame(id));
        if (job.contents.is_some() || !job.deleted) && !folder.has(shelved)? && folder.has(deleted)? {
            folder.rename(deleted, shelved)?;
        }
        if let Some(saved) = &job.contents {
            self.write_game(saved)?;
        }
        if job.deleted && job.unplayed {
            // Another running copy may have moved in it meanwhile.
            let stored = folder.read(shelved)?.map(|file| file.decode::<SavedGame>());
            if matches!(stored, Some(Decoded::Sound(saved)) if saved.is_unplayed()) {
                folder.remove(shelved)?;
            }
        } else if job.deleted && folder.has(shelved)? {
            bin::log_deletions(folder, &[id])?;
            folder.rename(shelved, deleted)?;
        }
        self.outcome.done.games.insert(id, job.clone());
        Ok(())
    }

    fn write_game(&mut self, saved: &SavedGame) -> io::Result<()> {
        let (folder, id) = (self.folder, saved.id);
        let seen = self.outcome.fingerprints.get(&id).copied().or_else(|| self.queue.seen_fingerprint(id));
        let (mut target, mut fields) = (id, saved.to_fields());
        if let Some(file) = folder.read(SaveName::Game(id))? {
            match file.decode::<SavedGame>() {
                Decoded::Sound(theirs) => {
                    if seen != Some(file.fingerprint()) && !saved.contains(&theirs) {
                        self.keep_fork(id, &file, &theirs)?;
                    }
                    // Fields that this version does not know are kept.
                    fields = fields_in(file.bytes()).into_iter().chain(fields).collect();
                }
                Decoded::Damaged(_) => {
                    self.set_aside(SaveName::Game(id), &file, Decoded::Damaged(Some(saved.clone())))?
                }
                Decoded::Newer => {
                    self.queue.report(SaveName::Game(id), &Decoded::<SavedGame>::Newer);
                    target = id.fork(file.fingerprint());
                }
            }
        }
        // The game matters more than its place on the shelf, so it is written even if this fails.
        let logged = shelf_log::make_most_recent(folder, ShelfEntry::new(target, saved));
        self.write_game_file(target, write_fields(&fields))?;
        self.outcome.rewritten.push(SaveName::Game(target));
        // Another copy may have turned this copy's last save into a fork. If this save contains all of that
        // fork, the fork is no longer needed.
        if let Some(seen) = seen {
            let fork = SaveName::Game(id.fork(seen));
            let unchanged = folder.read(fork)?.filter(|file| file.fingerprint() == seen);
            if unchanged.and_then(|file| file.decode().usable()).is_some_and(|moved| saved.contains(&moved)) {
                folder.remove(fork)?;
            }
        }
        logged
    }

    fn write_game_file(&mut self, id: GameId, bytes: Vec<u8>) -> io::Result<()> {
        let file = FileContents::Bytes(bytes);
        self.folder.write(SaveName::Game(id), file.bytes())?;
        self.outcome.fingerprints.insert(id, file.fingerprint());
        Ok(())
    }

    /// Another running copy has played other moves in the same game. Its version becomes a game of its own.
    fn keep_fork(&self, id: GameId, file: &FileContents, theirs: &SavedGame) -> io::Result<()> {
        let mut fork = id.fork(file.fingerprint());
        if self.folder.read(SaveName::Game(fork))?.is_some_and(|there| there.bytes() != file.bytes()) {
            fork = GameId::fresh();
        }
        // If this fails, the shelf still finds the game by its file.
        let _ = shelf_log::make_most_recent(self.folder, ShelfEntry::new(fork, theirs));
        self.folder.write(SaveName::Game(fork), file.bytes())
    }

    /// Removes what killed writes left behind, repairs damaged games, and brings the shelf's log up to date.
    fn run_repair_job(&mut self, games: &BTreeSet<GameId>) -> io::Result<()> {
        self.folder.remove_temporary_files();
        games.iter().try_for_each(|&id| self.repair_game(id))?;
        shelf_log::rebuild(self.folder, games)?;
        self.outcome.done.repair = Some(games.clone());
        Ok(())
    }

    fn repair_game(&mut self, id: GameId) -> io::Result<()> {
        let name = SaveName::Game(id);
        let Some(file) = self.folder.read(name)? else { return Ok(()) };
        let Decoded::Damaged(recovered) = file.decode::<SavedGame>() else { return Ok(()) };
        self.set_aside(name, &file, Decoded::Damaged(recovered.clone()))?;
        match recovered {
            Some(saved) => self.write_game_file(id, saved.encode()),
            None if self.folder.has(name)? => self.folder.remove(name),
            None => Ok(()),
        }
    }

    fn set_aside<T: SaveFile>(
        &self,
        name: SaveName,
        file: &FileContents,
        kept: Decoded<T>,
    ) -> io::Result<()> {
        self.queue.report(name, &kept);
        self.folder.set_aside(name, file)
    }
}
