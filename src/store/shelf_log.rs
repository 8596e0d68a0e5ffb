//! The order of the shelf, and what it is filtered by: a log with a line for each time that play moved
//! to another game or a game ended. A later line is a more recent game, whatever the clock said.
//!
//! A line is written before its game, so a kill can leave the last line wrong, but no other. Where the
//! log is damaged or disagrees with the games' files, it is rebuilt from them.

use std::collections::{BTreeSet, HashMap};
use std::io;

use super::folder::{DELETED, GAMES, SaveFolder, SaveName};
use super::{Decoded, FileContents, GameId, PlayerId, SavedGame};
use crate::sort;

/// How many bytes to read at the log's end. They hold more than two lines.
const TAIL_LENGTH: u64 = 250;

/// The log is rewritten when it has this many more superseded lines than games.
const SPARE_LINES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Unfinished,
    /// Unfinished, and played by message.
    ByMessage,
    Finished,
    /// The line has another word, so only the game's file can say.
    Unknown,
}

const STAGES: [(Stage, &str); 4] = [
    (Stage::Unfinished, "here"),
    (Stage::ByMessage, "away"),
    (Stage::Finished, "done"),
    (Stage::Unknown, "?"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ShelfEntry {
    pub id: GameId,
    pub stage: Stage,
    pub players: [Option<PlayerId>; 2],
    pub subject: Option<GameId>,
}

impl ShelfEntry {
    pub fn new(id: GameId, saved: &SavedGame) -> ShelfEntry {
        let stage = match saved.message() {
            _ if saved.is_finished() => Stage::Finished,
            Some(_) => Stage::ByMessage,
            None => Stage::Unfinished,
        };
        ShelfEntry { id, stage, players: saved.owners(), subject: saved.subject() }
    }

    fn line(&self) -> String {
        let word = |id: Option<String>| id.unwrap_or_else(|| "-".to_owned());
        let [white, black] = self.players.map(|id| word(id.map(|id| id.to_string())));
        let (stage, subject) = (STAGES[self.stage as usize].1, word(self.subject.map(|id| id.to_string())));
        let text = format!("{} {stage} {white} {black} {subject}", self.id);
        format!("{text} {:08x}\n", crc32fast::hash(text.as_bytes()))
    }

    fn parse(line: &str) -> Option<ShelfEntry> {
        let (text, check) = line.rsplit_once(' ')?;
        (u32::from_str_radix(check, 16) == Ok(crc32fast::hash(text.as_bytes()))).then_some(())?;
        let mut words = text.split(' ');
        let (id, stage) = (words.next()?.parse().ok()?, words.next()?);
        Some(ShelfEntry {
            id,
            stage: STAGES.iter().find(|(_, word)| *word == stage).map_or(Stage::Unknown, |&(stage, _)| stage),
            players: [words.next()?.parse().ok(), words.next()?.parse().ok()],
            subject: words.next().and_then(|id| id.parse().ok()),
        })
    }
}

/// A game's line as its file has it.
fn entry_in(id: GameId, saved: SavedGame) -> ShelfEntry {
    ShelfEntry::new(id, &SavedGame { id, ..saved })
}

/// Makes a game the most recent. It reads only the end of the log, and writes only if that must change.
pub(super) fn make_most_recent(folder: &SaveFolder, entry: ShelfEntry) -> io::Result<()> {
    let tail = folder.prepare_log(SaveName::ShelfLog, TAIL_LENGTH)?;
    let last = tail.lines().next_back().and_then(ShelfEntry::parse);
    if last == Some(entry) {
        return Ok(());
    }
    let mut lines = String::from(if tail.is_empty() || tail.ends_with('\n') { "" } else { "\n" });
    if let Some(last) = last.filter(|last| last.id != entry.id) {
        // Only the last line is checked when listing, so it is corrected before another follows it.
        // If its game cannot be read, that must not hold up this one: it is corrected when its row is shown.
        let file = folder.read_game_anywhere(last.id).ok().flatten();
        let saved = file.and_then(|file| file.decode().usable());
        let actual = saved.map(|saved| entry_in(last.id, saved));
        lines.extend(actual.filter(|actual| *actual != last).map(|actual| actual.line()));
    }
    lines += &entry.line();
    folder.append(SaveName::ShelfLog, lines.as_bytes())
}

/// Makes several games the most recent, the last of them most of all.
pub(super) fn add_all(folder: &SaveFolder, entries: &[ShelfEntry]) -> io::Result<()> {
    let Some((&first, rest)) = entries.split_first() else { return Ok(()) };
    make_most_recent(folder, first)?;
    folder.append(SaveName::ShelfLog, rest.iter().map(ShelfEntry::line).collect::<String>().as_bytes())
}

/// For each game in the log, a number that is higher the more recently it was played.
pub(super) fn recency(folder: &SaveFolder) -> io::Result<HashMap<GameId, usize>> {
    let file = folder.read(SaveName::ShelfLog)?;
    let text = String::from_utf8_lossy(file.as_ref().map_or(&[], FileContents::bytes));
    Ok(text.lines().filter_map(ShelfEntry::parse).map(|entry| entry.id).zip(0..).collect())
}

#[derive(Default)]
pub(super) struct ShelfListing {
    /// The most recent first, each with whether it is deleted. Those are in the places that they would return to.
    pub entries: Vec<(ShelfEntry, bool)>,
    /// Games whose files were read, and were damaged or of a newer version.
    pub unsound: Vec<GameId>,
    /// Whether [`rebuild`] would spare the next listing some work.
    pub needs_rebuild: bool,
    /// Whether a game is left out because it could not be read.
    pub lacks_games: bool,
    /// `entries`, and games that cannot be used.
    kept: Vec<ShelfEntry>,
}

impl ShelfListing {
    pub fn unreadable() -> ShelfListing {
        ShelfListing { lacks_games: true, ..ShelfListing::default() }
    }
}

/// Lists the games. It reads the files of the `to_recheck` ones, of the most recent, and of any that the
/// log lacks. The `restored` ones are listed even if their files have yet to be moved back.
pub(super) fn list(
    folder: &SaveFolder,
    to_recheck: &BTreeSet<GameId>,
    restored: &BTreeSet<GameId>,
) -> io::Result<ShelfListing> {
    // Without the log, the games are still found by their files.
    let file = folder.read(SaveName::ShelfLog);
    let mut all_read = file.is_ok();
    let file = file.unwrap_or(None);
    let text = String::from_utf8_lossy(file.as_ref().map_or(&[], FileContents::bytes));
    let lines: Vec<Option<ShelfEntry>> = text.lines().rev().map(ShelfEntry::parse).collect();
    // A lost line may have superseded any other.
    let log_damaged = lines.contains(&None) || matches!(file, Some(FileContents::Unusable));
    let mut unlisted = folder.list::<GameId>(GAMES)?;
    let mut deleted = folder.list::<GameId>(DELETED)?;
    for &id in restored {
        if deleted.contains(&id) || folder.has(SaveName::Game(id))? {
            unlisted.insert(id);
        }
    }

    let mut unsound = Vec::new();
    let mut read = |id: GameId| -> io::Result<_> {
        let Some(file) = folder.read_game_anywhere(id).inspect_err(|_| all_read = false)? else {
            return Ok(None);
        };
        let decoded = file.decode::<SavedGame>();
        if !matches!(decoded, Decoded::Sound(_)) {
            unsound.push(id);
        }
        Ok(decoded.usable().map(|saved| (saved.played_at, entry_in(id, saved))))
    };
    let (mut entries, mut kept, mut needs_rebuild) = (Vec::new(), Vec::new(), log_damaged);
    for (age, &line) in lines.iter().flatten().enumerate() {
        let is_shelved = unlisted.remove(&line.id);
        if deleted.remove(&line.id) || is_shelved {
            let is_doubtful = age == 0 || log_damaged || to_recheck.contains(&line.id);
            let entry = if line.stage == Stage::Unknown || (is_shelved && is_doubtful) {
                read(line.id).map_or(Some(line), |found| found.map(|(_, entry)| entry))
            } else {
                Some(line)
            };
            needs_rebuild |= entry.is_some_and(|entry| entry != line);
            entries.extend(entry.map(|entry| (entry, !is_shelved)));
            kept.push(entry.unwrap_or(line));
        }
    }
    // Games that the log lacks follow the rest, in the order of their dates.
    let unlogged: Vec<_> = unlisted.into_iter().map(read).collect();
    let lacks_games = unlogged.iter().any(Result::is_err);
    let mut unlogged: Vec<(i64, ShelfEntry)> = unlogged.into_iter().flatten().flatten().collect();
    sort::by_key(&mut unlogged, |&(played_at, entry)| std::cmp::Reverse((played_at, entry.id)));
    needs_rebuild |= !unlogged.is_empty() || lines.len() > 2 * kept.len() + SPARE_LINES;
    entries.extend(unlogged.iter().map(|&(_, entry)| (entry, false)));
    kept.extend(unlogged.iter().map(|(_, entry)| entry));
    // A log is never rebuilt from part of what is there.
    Ok(ShelfListing { entries, unsound, needs_rebuild: needs_rebuild && all_read, lacks_games, kept })
}

/// Writes the log afresh, with one correct line for each game.
pub(super) fn rebuild(folder: &SaveFolder, to_recheck: &BTreeSet<GameId>) -> io::Result<()> {
    let listing = list(folder, to_recheck, &BTreeSet::new())?;
    if !listing.needs_rebuild {
        return Ok(());
    }
    if let Some(file @ FileContents::Unusable) = folder.read(SaveName::ShelfLog)? {
        folder.set_aside(SaveName::ShelfLog, &file)?;
    }
    folder.write(
        SaveName::ShelfLog,
        listing.kept.iter().rev().map(ShelfEntry::line).collect::<String>().as_bytes(),
    )
}
