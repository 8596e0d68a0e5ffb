//! What is kept on the device: settings, players and games. `docs/saves.md` describes the files.
//!
//! [`Store`] answers from memory or from one small file, and hands every write to a thread of its own.

mod folder;
mod format;
mod game_file;
mod games;
mod ids;
mod index;
mod merge;
mod notice;
mod player;
mod players;
mod queue;
mod saved_game;
mod settings;
mod text;
mod writes;

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use folder::{Folder, Name};
pub use format::{Decoded, SaveFile};
pub use games::ShelfFilter;
pub use ids::{GameId, PlayerId};
pub use notice::{FileKind, SaveFault, SaveNotice};
pub use player::{Animal, Colour, Opponent, Player, Tally};
use queue::Writer;
pub use saved_game::{SavedGame, Seat};
pub use settings::{LookChoice, Settings, Setup};

/// The saves in one folder. Dropping it waits until what is queued has been tried.
pub struct Store {
    folder: Folder,
    writer: Writer,
    settings: Settings,
    /// Never empty, and in the order in which they were added.
    players: Vec<Player>,
    deleted_players: Vec<Player>,
    /// What the index said of each game when the shelf was last listed.
    listed: HashMap<GameId, index::Entry>,
    /// Games for which the index is not to be believed.
    doubted: BTreeSet<GameId>,
}

impl Store {
    /// Reads the settings and the players, and no game. Whatever goes wrong becomes a [`SaveNotice`].
    ///
    /// `wake` is called from the writing thread when that has a new notice.
    pub fn open(dir: PathBuf, wake: Arc<dyn Fn() + Send + Sync>) -> Store {
        let folder = Folder::new(dir);
        let mut store = Store {
            writer: Writer::start(folder.clone(), wake),
            folder,
            settings: Settings::default(),
            players: Vec::new(),
            deleted_players: Vec::new(),
            listed: HashMap::new(),
            doubted: BTreeSet::new(),
        };
        store.settings = store.load_document(Name::Settings).unwrap_or_default();
        store.load_players();
        store
    }

    /// What the player has yet to be told. Each is given once.
    pub fn take_notices(&mut self) -> Vec<SaveNotice> {
        self.writer.take_notices()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn update_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.writer.change(Name::Settings, before, self.settings.clone());
        }
    }

    /// Waits until every queued write has been tried, those that failed earlier included.
    pub fn flush(&mut self) {
        self.writer.flush();
    }

    /// Reads the settings or a player. A damaged file is replaced by what could be recovered of it.
    fn load_document<T: SaveFile + Clone + Default + Send + Sync + 'static>(&self, name: Name) -> Option<T> {
        let decoded = self.folder.read(name).ok()??.decode::<T>();
        self.writer.report(name, &decoded);
        match decoded {
            Decoded::Sound(document) => Some(document),
            Decoded::Damaged(recovered) => {
                let document = recovered.unwrap_or_default();
                self.writer.change(name, document.clone(), document.clone());
                Some(document)
            }
            Decoded::Newer => None,
        }
    }
}
