//! Carries out queued jobs, under the folder's lock. No file is replaced before it has been read: it may
//! be damaged, of a newer version, or another running copy's work.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::{fs, io};

use super::folder::{Found, Name};
use super::format::{Fields, read_fields, write_fields};
use super::index::{self, Entry};
use super::merge::merge;
use super::queue::{DocumentJob, GameJob, Jobs, Shared};
use super::{Decoded, GameId, Player, SaveFile, SavedGame, Settings};

/// Tries each job, takes those that succeed off the queue, and returns the first error.
///
/// The order makes every moment safe for a kill. A game is written before the player who points to it,
/// and a result reaches the players before its game is marked as counted.
pub(super) fn write_all(shared: &Shared, jobs: Jobs) -> io::Result<()> {
    let _lock = shared.folder.lock()?;
    let mut games: Vec<(GameId, GameJob)> = jobs.games.into_iter().collect();
    games.sort_by_key(|(_, job)| job.number);
    let (counted, uncounted): (Vec<_>, Vec<_>) = games.into_iter().partition(|(_, job)| {
        job.contents.as_ref().is_some_and(|saved| saved.counted && saved.game.outcome().is_some())
    });

    let mut result = Ok(());
    for (id, job) in uncounted {
        result = result.and(run_game_job(shared, id, &job));
    }
    let mut unsaved = BTreeSet::new();
    for (name, job) in jobs.documents {
        result = result.and(run_document_job(shared, name, job).inspect_err(|_| _ = unsaved.insert(name)));
    }
    for (id, job) in counted {
        let mut players = job.contents.iter().flat_map(|saved| saved.seats).filter_map(|seat| seat.player());
        if !players.any(|player| unsaved.contains(&Name::Player(player))) {
            result = result.and(run_game_job(shared, id, &job));
        }
    }
    result.and(jobs.tidy.map_or(Ok(()), |doubted| tidy(shared, doubted)))
}

fn run_document_job(shared: &Shared, name: Name, job: DocumentJob) -> io::Result<()> {
    match name {
        Name::Settings => write_document::<Settings>(shared, name, &job),
        _ => write_document::<Player>(shared, name, &job),
    }?;
    let documents = &mut shared.state().jobs.documents;
    match documents.get_mut(&name) {
        Some(queued) if !Arc::ptr_eq(&queued.after, &job.after) => queued.before = job.after,
        _ => _ = documents.remove(&name),
    }
    Ok(())
}

fn write_document<T: SaveFile>(shared: &Shared, name: Name, job: &DocumentJob) -> io::Result<()> {
    let mut fields = (job.after)();
    if let Some(found) = shared.folder.read(name)? {
        match found.decode::<T>() {
            Decoded::Sound(_) => {
                let theirs = fields_in(&found);
                let merged = merge(&(job.before)(), &fields, theirs.clone());
                if merged == theirs {
                    return Ok(());
                }
                // Two valid changes can make an invalid whole, such as a small army with a large Target.
                if matches!(T::from_fields(merged.clone(), true), Decoded::Sound(_)) {
                    fields = merged;
                }
            }
            Decoded::Damaged(_) => set_aside(shared, name, &found, T::from_fields(fields.clone(), false))?,
            Decoded::Newer => {
                shared.state().report(name, &Decoded::<T>::Newer);
                return Ok(());
            }
        }
    }
    shared.folder.write(name, &write_fields(&fields))?;
    shared.state().reported.remove(&name);
    Ok(())
}

fn run_game_job(shared: &Shared, id: GameId, job: &GameJob) -> io::Result<()> {
    let folder = &shared.folder;
    let (shelved, deleted) = (Name::Game(id), Name::DeletedGame(id));
    if (job.contents.is_some() || !job.deleted) && !folder.has(shelved) && folder.has(deleted) {
        folder.rename(deleted, shelved)?;
    }
    if let Some(saved) = &job.contents {
        write_game(shared, saved)?;
    }
    if job.deleted && folder.has(shelved) {
        folder.rename(shelved, deleted)?;
    }
    let games = &mut shared.state().jobs.games;
    if games.get(&id).is_some_and(|queued| queued.number == job.number) {
        games.remove(&id);
    }
    Ok(())
}

fn write_game(shared: &Shared, saved: &SavedGame) -> io::Result<()> {
    let (folder, id) = (&shared.folder, saved.id);
    let seen = shared.state().seen.get(&id).copied();
    let (mut name, mut fields) = (id, saved.to_fields());
    if let Some(found) = folder.read(Name::Game(id))? {
        match found.decode::<SavedGame>() {
            Decoded::Sound(theirs) => {
                if seen != Some(found.fingerprint()) && !saved.contains(&theirs) {
                    keep_fork(shared, id, &found, &theirs)?;
                }
                // Fields that this version does not know are kept.
                fields = fields_in(&found).into_iter().chain(fields).collect();
            }
            Decoded::Damaged(_) => {
                set_aside(shared, Name::Game(id), &found, Decoded::Damaged(Some(saved.clone())))?
            }
            Decoded::Newer => {
                shared.state().report(Name::Game(id), &Decoded::<SavedGame>::Newer);
                name = id.fork(found.fingerprint());
            }
        }
    }
    // The game matters more than its place on the shelf, so it is written even if this fails.
    let noted = index::note(folder, Entry::new(name, saved));
    let written = Found::Bytes(write_fields(&fields));
    folder.write(Name::Game(name), written.bytes())?;
    remember(shared, name, &written);
    // Another copy may have moved this copy's last save out of its way. It goes if this one carries it on.
    if let Some(seen) = seen {
        let fork = Name::Game(id.fork(seen));
        let unchanged = folder.read(fork)?.filter(|found| found.fingerprint() == seen);
        if unchanged.and_then(|found| found.decode().usable()).is_some_and(|moved| saved.contains(&moved)) {
            fs::remove_file(folder.path(fork))?;
        }
    }
    noted
}

/// Another running copy has taken the same game another way. Its line becomes a game of its own.
fn keep_fork(shared: &Shared, id: GameId, found: &Found, theirs: &SavedGame) -> io::Result<()> {
    let mut fork = id.fork(found.fingerprint());
    if shared.folder.read(Name::Game(fork))?.is_some_and(|there| there.bytes() != found.bytes()) {
        fork = GameId::fresh();
    }
    // If this fails, the shelf finds the file without it.
    let _ = index::note(&shared.folder, Entry::new(fork, theirs));
    shared.folder.write(Name::Game(fork), found.bytes())
}

/// Mends damaged games, brings the index up to date, and sweeps up after killed writes.
fn tidy(shared: &Shared, doubted: BTreeSet<GameId>) -> io::Result<()> {
    for litter in shared.folder.litter() {
        // Litter that will not go does no harm.
        let _ = fs::remove_file(litter);
    }
    doubted.iter().try_for_each(|&id| mend_game(shared, id))?;
    index::rebuild(&shared.folder, &doubted)?;
    shared.state().jobs.tidy.take_if(|queued| *queued == doubted);
    Ok(())
}

fn mend_game(shared: &Shared, id: GameId) -> io::Result<()> {
    let (folder, name) = (&shared.folder, Name::Game(id));
    let Some(found) = folder.read(name)? else { return Ok(()) };
    let Decoded::Damaged(recovered) = found.decode::<SavedGame>() else { return Ok(()) };
    set_aside(shared, name, &found, Decoded::Damaged(recovered.clone()))?;
    match recovered {
        Some(saved) => {
            let mended = Found::Bytes(saved.encode());
            folder.write(name, mended.bytes())?;
            shared.state().seen.insert(id, mended.fingerprint());
        }
        None if folder.has(name) => fs::remove_file(folder.path(name))?,
        None => {}
    }
    Ok(())
}

fn set_aside<T: SaveFile>(shared: &Shared, name: Name, found: &Found, kept: Decoded<T>) -> io::Result<()> {
    shared.state().report(name, &kept);
    shared.folder.set_aside(name, found)
}

fn remember(shared: &Shared, id: GameId, written: &Found) {
    let mut state = shared.state();
    state.seen.insert(id, written.fingerprint());
    state.reported.remove(&Name::Game(id));
}

fn fields_in(found: &Found) -> Fields {
    read_fields(found.bytes()).map(|(fields, _)| fields).unwrap_or_default()
}
