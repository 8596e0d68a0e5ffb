//! Carries out queued jobs, under the storage's lock. No file is replaced before it has been read: it may
//! be damaged, of a newer version, or another running copy's work.

use std::collections::BTreeSet;
use std::io;

use super::folder::{SaveFolder, SaveName};
use super::format::{Fields, fields_in, write_fields};
use super::jobs::{DocumentJob, GameJob, RoundOutcome, SaveJobs};
use super::lineage::{Place, place};
use super::merge::merge;
use super::shelf_log::{self, ShelfEntry};
use super::{
    BackupFault, Decoded, FileContents, GameId, Player, SaveFault, SaveFile, SaveQueue, SavedGame, Settings,
    Tournaments, backup, bin, erasure,
};
use crate::sort;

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
    /// The order makes every moment safe for a kill: a game is written before the player who points to it, and its
    /// result can be counted again from it.
    fn run_jobs(&mut self, jobs: &SaveJobs) -> io::Result<()> {
        let mut games: Vec<(&GameId, &GameJob)> = jobs.games.iter().collect();
        sort::by_key(&mut games, |(_, job)| job.number);
        let mut result = Ok(());
        for (&id, job) in games {
            result = result.and(self.run_game_job(id, job));
        }
        for (&name, job) in &jobs.documents {
            result = result.and(self.run_document_job(name, job));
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
            SaveName::Tournaments => self.write_document::<Tournaments>(name, job),
            _ => self.write_document::<Player>(name, job),
        }?;
        self.outcome.done.documents.insert(name, job.clone());
        Ok(())
    }

    fn write_document<T: SaveFile>(&mut self, name: SaveName, job: &DocumentJob) -> io::Result<()> {
        let (mut fields, file) = ((job.after)(), self.folder.read(name)?);
        let erases = erasure::says_erased(&fields);
        if let Some(file) = &file {
            match file.decode::<T>() {
                Decoded::Sound(stored) => {
                    let before = (job.before)();
                    self.outcome.is_behind |= stored.to_fields() != before;
                    fields = merge::<T>(&before, fields, fields_in::<T>(file.bytes()));
                    if write_fields(&fields) == file.bytes() {
                        return Ok(());
                    }
                }
                Decoded::Damaged(_) => self.set_aside(name, file, T::from_fields(fields.clone(), false))?,
                Decoded::Newer => {
                    self.queue.report(name, &Decoded::<T>::Newer);
                    return Ok(());
                }
            }
        }
        if let (SaveName::Player(id), true) = (name, erases) {
            let stored = file.map(|file| fields_in::<T>(file.bytes())).unwrap_or_default();
            erasure::sweep(self.folder, id, &[&(job.before)(), &stored])?;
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
        let folder = self.folder;
        let Place { id, stored, fields } = place(saved, true, saved.to_fields(), |id| folder.find_game(id))?;
        let Some(fields) = fields else {
            self.outcome.is_behind = true;
            return Ok(());
        };
        self.outcome.is_behind |=
            id != saved.id || fields["edits"].as_object().map(Fields::len) > Some(saved.lineage.edits.len());
        let name = SaveName::Game(id);
        if let Some((old_name, file)) = stored {
            if old_name != name {
                folder.rename(old_name, name)?;
            }
            if !file.is_sound::<SavedGame>() {
                self.set_aside(name, &file, Decoded::Damaged(Some(saved.clone())))?;
            }
        }
        // The game matters more than its place on the shelf, so it is written even if this fails.
        let logged = shelf_log::make_most_recent(folder, ShelfEntry::new(id, saved));
        folder.write(name, &write_fields(&fields))?;
        self.outcome.rewritten.push(name);
        logged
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
            Some(saved) => self.folder.write(name, &saved.encode()),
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
