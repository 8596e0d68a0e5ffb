//! Runs one test body on each storage.

use std::fs;
use std::sync::{Arc, Mutex, Weak};

use sixteen_soldiers::store::{FileRow, MemoryStorage, Storage, Store};
use tempfile::TempDir;

use crate::database::{Database, Tab};

/// Makes three tests of each function that takes a [`StorageKind`].
macro_rules! on_each_storage {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use crate::storages::StorageKind;

            #[test]
            fn files() {
                super::$test(StorageKind::Files);
            }

            #[test]
            fn memory() {
                super::$test(StorageKind::Memory);
            }

            #[test]
            fn browser() {
                super::$test(StorageKind::Browser);
            }
        }
    )+};
}
pub(crate) use on_each_storage;

#[derive(Clone, Copy, Debug)]
pub enum StorageKind {
    Files,
    Memory,
    Browser,
}

/// One device's saves. A test can open copies of the app on them, and change them behind the app's back.
pub enum TestSaves {
    Files(TempDir),
    Memory(Arc<MemoryStorage>),
    Browser { database: Arc<Mutex<Database>>, tabs: Mutex<Vec<Weak<Mutex<Option<Tab>>>>> },
}

impl TestSaves {
    pub fn new(kind: StorageKind) -> TestSaves {
        match kind {
            StorageKind::Files => TestSaves::Files(tempfile::tempdir().unwrap()),
            StorageKind::Memory => TestSaves::Memory(Arc::default()),
            StorageKind::Browser => TestSaves::Browser { database: Arc::default(), tabs: Mutex::default() },
        }
    }

    pub fn open(&self) -> Store {
        match self {
            TestSaves::Files(dir) => crate::open(dir),
            TestSaves::Memory(storage) => Store::with_immediate_writes(storage.clone()),
            TestSaves::Browser { database, tabs } => {
                // This tab commits as soon as it is asked to. The tests in `browser` delay and abort.
                let slot = Arc::new(Mutex::new(None::<Tab>));
                tabs.lock().unwrap().push(Arc::downgrade(&slot));
                let (own_slot, own_database) = (slot.clone(), database.clone());
                let save = move || {
                    if let Some(tab) = own_slot.lock().unwrap().as_mut() {
                        tab.save(&mut own_database.lock().unwrap());
                    }
                };
                let (mut store, tab) = Tab::open(&database.lock().unwrap(), save);
                *slot.lock().unwrap() = Some(tab);
                store.flush();
                store
            }
        }
    }

    /// Lets each open copy read what the others have saved. Only a browser's tabs need this.
    pub fn refresh_copies(&self) {
        if let TestSaves::Browser { database, tabs } = self {
            for slot in tabs.lock().unwrap().iter().filter_map(Weak::upgrade) {
                slot.lock().unwrap().as_mut().unwrap().refresh(&database.lock().unwrap());
            }
        }
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        match self {
            TestSaves::Files(dir) => fs::read(dir.path().join(path)).unwrap(),
            TestSaves::Memory(storage) => match storage.read_tail(path, u64::MAX).unwrap() {
                Some(sixteen_soldiers::store::FileContents::Bytes(bytes)) => bytes,
                other => panic!("{path} is {other:?}"),
            },
            TestSaves::Browser { database, .. } => database.lock().unwrap().files().remove(path).unwrap(),
        }
    }

    pub fn read_text(&self, path: &str) -> String {
        String::from_utf8(self.read(path)).unwrap()
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        match self {
            TestSaves::Files(dir) => {
                let path = dir.path().join(path);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, bytes).unwrap();
            }
            TestSaves::Memory(storage) => storage.write(path, bytes.as_ref()).unwrap(),
            TestSaves::Browser { database, .. } => {
                let row = FileRow { path: path.to_owned(), bytes: Some(bytes.as_ref().to_vec()) };
                database.lock().unwrap().put(vec![row]);
            }
        }
    }

    /// The paths of the files in a subfolder.
    pub fn paths_in(&self, folder: &str) -> Vec<String> {
        let names: Vec<String> = match self {
            TestSaves::Files(dir) => crate::names_in(dir.path().join(folder)),
            TestSaves::Memory(storage) => storage.list(folder).unwrap(),
            TestSaves::Browser { database, .. } => {
                let paths = database.lock().unwrap().files().into_keys();
                paths
                    .filter_map(|path| Some(path.strip_prefix(folder)?.strip_prefix('/')?.to_owned()))
                    .collect()
            }
        };
        names.iter().map(|name| format!("{folder}/{name}")).collect()
    }
}
