//! The order of the shelf, and what it is filtered by: a log with a line for each time that a game was
//! taken up. A later line is a more recent game, whatever the clock said.
//!
//! A line is written before its game, so a kill can leave the last line untrue, and no other. The games'
//! own files are the truth, and the log is rebuilt from them where it fails.

use std::collections::{BTreeSet, HashSet};
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};

use super::folder::{DELETED, Folder, Found, GAMES, Name};
use super::{Decoded, GameId, PlayerId, SavedGame, Seat};

/// More than two lines.
const TAIL: u64 = 200;

/// The log is rewritten when it has this many more superseded lines than games.
const SLACK: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub id: GameId,
    pub finished: bool,
    pub players: [Option<PlayerId>; 2],
}

impl Entry {
    pub fn new(id: GameId, saved: &SavedGame) -> Entry {
        Entry { id, finished: saved.game.outcome().is_some(), players: saved.seats.map(Seat::player) }
    }

    fn line(&self) -> String {
        let [white, black] = self.players.map(|id| id.map_or_else(|| "-".to_owned(), |id| id.to_string()));
        let text = format!("{} {} {white} {black}", self.id, if self.finished { "over" } else { "open" });
        format!("{text} {:08x}\n", crc32fast::hash(text.as_bytes()))
    }

    fn parse(line: &str) -> Option<Entry> {
        let (text, check) = line.rsplit_once(' ')?;
        (u32::from_str_radix(check, 16) == Ok(crc32fast::hash(text.as_bytes()))).then_some(())?;
        let mut words = text.split(' ');
        let (id, finished) = (words.next()?.parse().ok()?, words.next()? == "over");
        Some(Entry { id, finished, players: [words.next()?.parse().ok(), words.next()?.parse().ok()] })
    }
}

/// Makes a game the most recent. It reads only the end of the log, and writes only if that must change.
pub(super) fn note(folder: &Folder, entry: Entry) -> io::Result<()> {
    let path = folder.path(Name::Index);
    if path.exists() && !path.is_file() {
        folder.set_aside(Name::Index, &Found::Unreadable)?;
    }
    let mut log = File::options().read(true).append(true).create(true).open(path)?;
    let length = log.metadata()?.len();
    let mut tail = Vec::new();
    log.seek(SeekFrom::Start(length.saturating_sub(TAIL)))?;
    log.read_to_end(&mut tail)?;
    let tail = String::from_utf8_lossy(&tail);
    let last = tail.lines().next_back().and_then(Entry::parse);
    if last == Some(entry) {
        return Ok(());
    }
    let mut lines = String::from(if tail.is_empty() || tail.ends_with('\n') { "" } else { "\n" });
    if let Some(last) = last.filter(|last| last.id != entry.id) {
        // That line is about to be buried, and believed from then on.
        let saved = folder.read_game_anywhere(last.id).and_then(|found| found.decode().usable());
        let truth = saved.map(|saved| Entry::new(last.id, &saved));
        lines.extend(truth.filter(|truth| *truth != last).map(|truth| truth.line()));
    }
    lines += &entry.line();
    log.write_all(lines.as_bytes())?;
    // A file system that cannot sync still has the line.
    log.sync_data().or_else(|error| if error.kind() == ErrorKind::InvalidInput { Ok(()) } else { Err(error) })
}

pub(super) struct Listing {
    /// Every game on the shelf, the most recent first.
    pub entries: Vec<Entry>,
    /// Games whose files were read, and were damaged or of a newer version.
    pub troubled: Vec<GameId>,
    /// Whether [`rebuild`] would spare the next listing some work.
    pub untidy: bool,
    /// `entries`, and deleted games in the places that they would return to.
    kept: Vec<Entry>,
}

/// Lists the games. It reads the files of the `doubted` ones, of the most recent, and of any that the
/// log lacks. The `restored` ones are listed even if their files have yet to be moved back.
pub(super) fn list(folder: &Folder, doubted: &BTreeSet<GameId>, restored: &BTreeSet<GameId>) -> Listing {
    let found = folder.read(Name::Index).ok().flatten();
    let text = String::from_utf8_lossy(found.as_ref().map_or(&[], Found::bytes));
    let lines: Vec<Option<Entry>> = text.lines().rev().map(Entry::parse).collect();
    // A lost line may have superseded any other.
    let torn = lines.contains(&None) || matches!(found, Some(Found::Unreadable));
    let mut unlisted: HashSet<GameId> = folder.list(GAMES).collect();
    unlisted.extend(restored.iter().filter(|&&id| folder.read_game_anywhere(id).is_some()));
    let mut deleted: HashSet<GameId> = folder.list(DELETED).collect();

    let mut troubled = Vec::new();
    let mut read = |id: GameId| {
        let decoded = folder.read_game_anywhere(id)?.decode::<SavedGame>();
        if !matches!(decoded, Decoded::Sound(_)) {
            troubled.push(id);
        }
        decoded.usable().map(|saved| (Entry::new(id, &saved), saved.played_at))
    };
    let (mut entries, mut kept, mut untidy) = (Vec::new(), Vec::new(), torn);
    for (age, &line) in lines.iter().flatten().enumerate() {
        if unlisted.remove(&line.id) {
            let believed = age > 0 && !torn && !doubted.contains(&line.id);
            let entry = if believed { Some(line) } else { read(line.id).map(|(entry, _)| entry) };
            untidy |= entry.is_some_and(|entry| entry != line);
            deleted.remove(&line.id);
            entries.extend(entry);
            kept.push(entry.unwrap_or(line));
        } else if deleted.remove(&line.id) {
            kept.push(line);
        }
    }
    // With nothing better to go by, these follow in the order of their dates.
    let mut strays: Vec<(Entry, i64)> = unlisted.into_iter().filter_map(read).collect();
    strays.sort_by_key(|&(entry, played_at)| std::cmp::Reverse((played_at, entry.id)));
    untidy |= !strays.is_empty() || lines.len() > 2 * kept.len() + SLACK;
    entries.extend(strays.iter().map(|(entry, _)| entry));
    kept.extend(strays.iter().map(|(entry, _)| entry));
    Listing { entries, troubled, untidy, kept }
}

/// Writes the log afresh, with one true line for each game.
pub(super) fn rebuild(folder: &Folder, doubted: &BTreeSet<GameId>) -> io::Result<()> {
    let listing = list(folder, doubted, &BTreeSet::new());
    if !listing.untidy {
        return Ok(());
    }
    if let Some(found @ Found::Unreadable) = folder.read(Name::Index)? {
        folder.set_aside(Name::Index, &found)?;
    }
    folder.write(Name::Index, listing.kept.iter().rev().map(Entry::line).collect::<String>().as_bytes())
}
