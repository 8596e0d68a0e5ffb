//! The files on the disk: where each lies, and how it is read, replaced and set aside.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use super::{Decoded, GameId, PlayerId, SaveFile};

/// Above the save of the largest record that can be imported.
const LARGEST_FILE: u64 = 8 << 20;

/// How long to wait for another copy's writes, before trying again later.
const LOCK_TRIES: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

pub(super) const PLAYERS: &str = "players";
pub(super) const GAMES: &str = "games";
pub(super) const DELETED: &str = "deleted";
const DAMAGED: &str = "damaged";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Name {
    Player(PlayerId),
    Settings,
    Game(GameId),
    DeletedGame(GameId),
    Index,
}

/// What lies under a name.
pub(super) enum Found {
    Bytes(Vec<u8>),
    /// Too large, not a plain file, or refused by the system.
    Unreadable,
}

impl Found {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Found::Bytes(bytes) => bytes,
            Found::Unreadable => &[],
        }
    }

    pub fn decode<T: SaveFile>(&self) -> Decoded<T> {
        T::decode(self.bytes())
    }

    pub fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.bytes())
    }
}

#[derive(Clone)]
pub(super) struct Folder {
    root: PathBuf,
}

impl Folder {
    pub fn new(root: PathBuf) -> Folder {
        Folder { root }
    }

    pub fn path(&self, name: Name) -> PathBuf {
        match name {
            Name::Player(id) => self.root.join(PLAYERS).join(format!("{id}.json")),
            Name::Settings => self.root.join("settings.json"),
            Name::Game(id) => self.root.join(GAMES).join(format!("{id}.json")),
            Name::DeletedGame(id) => self.root.join(DELETED).join(format!("{id}.json")),
            Name::Index => self.root.join("shelf-1.log"),
        }
    }

    /// `None` if there is no such file, and an error if the folder does not tell.
    pub fn read(&self, name: Name) -> io::Result<Option<Found>> {
        let path = self.path(name);
        let metadata = match fs::metadata(&path) {
            Ok(metadata) => metadata,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(error),
        };
        if !metadata.is_file() || metadata.len() > LARGEST_FILE {
            return Ok(Some(Found::Unreadable));
        }
        Ok(match fs::read(&path) {
            Ok(bytes) => Some(Found::Bytes(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(_) => Some(Found::Unreadable),
        })
    }

    /// A game's file, whether or not the game has been deleted.
    pub fn read_game_anywhere(&self, id: GameId) -> Option<Found> {
        // The shelf is tried again in case the file was on its way back there.
        [Name::Game(id), Name::DeletedGame(id), Name::Game(id)]
            .into_iter()
            .find_map(|name| self.read(name).ok()?)
    }

    pub fn has(&self, name: Name) -> bool {
        self.path(name).exists()
    }

    /// The ids of the saves in a subfolder.
    pub fn list<Id: FromStr>(&self, subfolder: &str) -> impl Iterator<Item = Id> {
        self.file_names(subfolder).filter_map(|name| name.strip_suffix(".json")?.parse().ok())
    }

    /// Replaces a file in one step, and returns when the disk has it.
    pub fn write(&self, name: Name, bytes: &[u8]) -> io::Result<()> {
        write_atomically(&self.path(name), bytes)
    }

    pub fn rename(&self, from: Name, to: Name) -> io::Result<()> {
        move_file(&self.path(from), &self.path(to))
    }

    /// Keeps a damaged file in a folder of its own. One that can be read also stays where it is, so that
    /// there is no moment without a file before its replacement is written.
    pub fn set_aside(&self, name: Name, found: &Found) -> io::Result<()> {
        let kind = match name {
            Name::Player(id) => format!("player-{id}"),
            Name::Settings => "settings".to_owned(),
            Name::Game(id) | Name::DeletedGame(id) => format!("game-{id}"),
            Name::Index => "shelf".to_owned(),
        };
        let aside = |mark: String| self.root.join(DAMAGED).join(format!("{kind}-{mark}"));
        match found {
            // Named by its contents, so that a retry makes no second copy.
            Found::Bytes(bytes) => {
                write_atomically(&aside(format!("{:08x}.json", found.fingerprint())), bytes)
            }
            Found::Unreadable => move_file(&self.path(name), &aside(GameId::fresh().to_string())),
        }
    }

    /// The temporary files of writes that are under way, or that were killed.
    pub fn litter(&self) -> Vec<PathBuf> {
        let is_temporary = |name: &String| {
            let saved_as = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'));
            saved_as.is_some_and(|(name, mark)| {
                mark.len() == 6 && (name.ends_with(".json") || name.ends_with(".log"))
            })
        };
        let in_subfolder = |subfolder: &'static str| {
            self.file_names(subfolder)
                .filter(is_temporary)
                .map(move |name| self.root.join(subfolder).join(name))
        };
        ["", PLAYERS, GAMES, DAMAGED].into_iter().flat_map(in_subfolder).collect()
    }

    /// Keeps other running copies from writing, until the result is dropped or the process ends.
    pub fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.root)?;
        for _ in 0..LOCK_TRIES {
            if let Some(lock) = try_lock(&self.root)? {
                return Ok(lock);
            }
            std::thread::sleep(LOCK_PAUSE);
        }
        Err(ErrorKind::TimedOut.into())
    }

    fn file_names(&self, subfolder: &str) -> impl Iterator<Item = String> + use<> {
        let entries = fs::read_dir(self.root.join(subfolder)).into_iter().flatten().map_while(Result::ok);
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }
}

fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_parent(path)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    // Some file systems cannot sync a folder. The file is in place by then, and a retry would add a
    // change to the tallies twice.
    file.commit()
        .or_else(|error| if fs::read(path).is_ok_and(|now| now == bytes) { Ok(()) } else { Err(error) })
}

fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    create_parent(to)?;
    fs::rename(from, to)
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// `None` while another copy has the lock. A file system with no locks is written to without one.
///
/// The standard library's file locks are not implemented on Android, although its `flock` works.
#[cfg(unix)]
fn try_lock(root: &Path) -> io::Result<Option<File>> {
    use rustix::fs::{FlockOperation, flock};
    let folder = File::open(root)?;
    let taken =
        flock(&folder, FlockOperation::NonBlockingLockExclusive) == Err(rustix::io::Errno::WOULDBLOCK);
    Ok((!taken).then_some(folder))
}

#[cfg(not(unix))]
fn try_lock(root: &Path) -> io::Result<Option<File>> {
    let file = File::options().append(true).read(true).create(true).open(root.join("lock"))?;
    let taken = matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
    Ok((!taken).then_some(file))
}
