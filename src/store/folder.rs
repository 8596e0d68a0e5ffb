//! The layout of the saves in a [`Storage`]: where each file lies, and how a damaged one is set aside.

use std::io;
use std::str::FromStr;
use std::sync::Arc;

use super::{Decoded, FileContents, GameId, PlayerId, SaveFile, Storage};

pub(super) const PLAYERS: &str = "players";
pub(super) const GAMES: &str = "games";
pub(super) const DELETED: &str = "deleted";
const DAMAGED: &str = "damaged";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum SaveName {
    Player(PlayerId),
    Settings,
    Game(GameId),
    DeletedGame(GameId),
    ShelfLog,
}

impl SaveName {
    fn path(self) -> String {
        match self {
            SaveName::Player(id) => format!("{PLAYERS}/{id}.json"),
            SaveName::Settings => "settings.json".to_owned(),
            SaveName::Game(id) => format!("{GAMES}/{id}.json"),
            SaveName::DeletedGame(id) => format!("{DELETED}/{id}.json"),
            SaveName::ShelfLog => "shelf-1.log".to_owned(),
        }
    }
}

impl FileContents {
    /// An unusable file reads as an empty one, which is damaged beyond recovery.
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            FileContents::Bytes(bytes) => bytes,
            FileContents::Unusable => &[],
        }
    }

    pub(super) fn decode<T: SaveFile>(&self) -> Decoded<T> {
        T::decode(self.bytes())
    }

    pub(super) fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.bytes())
    }
}

pub(super) struct SaveFolder {
    storage: Arc<dyn Storage>,
}

impl SaveFolder {
    pub fn new(storage: Arc<dyn Storage>) -> SaveFolder {
        SaveFolder { storage }
    }

    /// `None` if there is no such file. One that is there but cannot be read counts as unusable.
    pub fn read(&self, name: SaveName) -> io::Result<Option<FileContents>> {
        match self.storage.read(&name.path()) {
            Err(_) if self.has(name) => Ok(Some(FileContents::Unusable)),
            result => result,
        }
    }

    pub fn read_tail(&self, name: SaveName, length: u64) -> io::Result<Option<FileContents>> {
        self.storage.read_tail(&name.path(), length)
    }

    /// A game's file, whether or not the game has been deleted.
    pub fn read_game_anywhere(&self, id: GameId) -> Option<FileContents> {
        // The first place is tried again, in case the game was restored between the other two reads.
        [SaveName::Game(id), SaveName::DeletedGame(id), SaveName::Game(id)]
            .into_iter()
            .find_map(|name| self.read(name).ok()?)
    }

    /// An error counts as no file.
    pub fn has(&self, name: SaveName) -> bool {
        self.storage.exists(&name.path()).unwrap_or(false)
    }

    /// The ids of the saves in a subfolder. One that cannot be listed counts as empty.
    pub fn list<Id: FromStr>(&self, subfolder: &str) -> impl Iterator<Item = Id> {
        let names = self.storage.list(subfolder).unwrap_or_default();
        names.into_iter().filter_map(|name| name.strip_suffix(".json")?.parse().ok())
    }

    pub fn write(&self, name: SaveName, bytes: &[u8]) -> io::Result<()> {
        self.storage.write(&name.path(), bytes)
    }

    pub fn append(&self, name: SaveName, bytes: &[u8]) -> io::Result<()> {
        self.storage.append(&name.path(), bytes)
    }

    pub fn rename(&self, from: SaveName, to: SaveName) -> io::Result<()> {
        self.storage.rename(&from.path(), &to.path())
    }

    pub fn remove(&self, name: SaveName) -> io::Result<()> {
        self.storage.remove(&name.path())
    }

    /// Keeps a damaged file in a folder of its own. One that can be read also stays where it is, so that
    /// there is no moment without a file before its replacement is written.
    pub fn set_aside(&self, name: SaveName, contents: &FileContents) -> io::Result<()> {
        let stem = match name {
            SaveName::Player(id) => format!("{DAMAGED}/player-{id}"),
            SaveName::Settings => format!("{DAMAGED}/settings"),
            SaveName::Game(id) | SaveName::DeletedGame(id) => format!("{DAMAGED}/game-{id}"),
            SaveName::ShelfLog => format!("{DAMAGED}/shelf"),
        };
        match contents {
            // The copy is named by its contents, so that a retry makes no second one.
            FileContents::Bytes(bytes) => {
                self.storage.write(&format!("{stem}-{:08x}.json", contents.fingerprint()), bytes)
            }
            FileContents::Unusable => {
                self.storage.rename(&name.path(), &format!("{stem}-{}", GameId::fresh()))
            }
        }
    }

    pub fn has_temporary_files(&self) -> bool {
        self.storage.temporary_files().is_ok_and(|paths| !paths.is_empty())
    }

    /// This needs the lock, or it could remove the file of another copy's write.
    pub fn remove_temporary_files(&self) {
        for path in self.storage.temporary_files().unwrap_or_default() {
            // One that cannot be removed does no harm.
            let _ = self.storage.remove(&path);
        }
    }

    pub fn with_lock(&self, mut work: impl FnMut() -> io::Result<()>) -> io::Result<()> {
        self.storage.with_lock(&mut work)
    }
}
