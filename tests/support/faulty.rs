//! A storage whose operations fail when a test says so.

#![allow(dead_code, reason = "each test program uses a part")]

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use sixteen_soldiers::store::{FileContents, MemoryStorage, Storage};

pub const OPERATIONS: [&str; 10] = [
    "read",
    "read_tail",
    "exists",
    "list",
    "write",
    "append",
    "rename",
    "remove",
    "with_lock",
    "temporary_files",
];

/// Given an operation and its path, says whether it fails.
type Fault = Box<dyn FnMut(&str, &str) -> bool + Send>;

#[derive(Default)]
pub struct FaultyStorage {
    pub inner: Arc<MemoryStorage>,
    fault: Mutex<Option<Fault>>,
    failures: Mutex<usize>,
}

/// Every save, by its path.
pub fn files_of(storage: &MemoryStorage) -> BTreeMap<String, String> {
    let mut paths = ["settings.json", "shelf-1.log", "bin-1.log"].map(str::to_owned).to_vec();
    for folder in ["players", "games", "deleted", "damaged"] {
        paths.extend(storage.list(folder).unwrap().iter().map(|name| format!("{folder}/{name}")));
    }
    let read = |path: String| match storage.read(&path).unwrap()? {
        FileContents::Bytes(bytes) => Some((path, String::from_utf8(bytes).unwrap())),
        FileContents::Unusable => panic!("{path} is unusable"),
    };
    paths.into_iter().filter_map(read).collect()
}

impl FaultyStorage {
    pub fn holding(files: &BTreeMap<String, String>) -> Arc<FaultyStorage> {
        let storage = FaultyStorage::default();
        files.iter().for_each(|(path, text)| storage.inner.write(path, text.as_bytes()).unwrap());
        Arc::new(storage)
    }

    pub fn fail(&self, fault: impl FnMut(&str, &str) -> bool + Send + 'static) {
        *self.fault.lock().unwrap() = Some(Box::new(fault));
    }

    /// Ends the fault, and says how many calls it has failed.
    pub fn heal(&self) -> usize {
        *self.fault.lock().unwrap() = None;
        std::mem::take(&mut self.failures.lock().unwrap())
    }

    fn attempt(&self, operation: &str, path: &str) -> io::Result<&MemoryStorage> {
        if self.fault.lock().unwrap().as_mut().is_some_and(|fails| fails(operation, path)) {
            *self.failures.lock().unwrap() += 1;
            return Err(io::Error::other("the test's fault"));
        }
        Ok(&self.inner)
    }
}

impl Storage for FaultyStorage {
    fn read(&self, path: &str) -> io::Result<Option<FileContents>> {
        self.attempt("read", path)?.read(path)
    }

    fn read_tail(&self, path: &str, length: u64) -> io::Result<Option<FileContents>> {
        self.attempt("read_tail", path)?.read_tail(path, length)
    }

    fn exists(&self, path: &str) -> io::Result<bool> {
        self.attempt("exists", path)?.exists(path)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.attempt("list", folder)?.list(folder)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.attempt("write", path)?.write(path, bytes)
    }

    /// One that fails leaves half of its bytes, as the interface allows.
    fn append(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let half = |_: &io::Error| self.inner.append(path, &bytes[..bytes.len() / 2]).unwrap();
        self.attempt("append", path).inspect_err(half)?.append(path, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.attempt("rename", from)?.rename(from, to)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.attempt("remove", path)?.remove(path)
    }

    fn with_lock(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        self.attempt("with_lock", "")?.with_lock(work)
    }

    fn temporary_files(&self) -> io::Result<Vec<String>> {
        self.attempt("temporary_files", "")?.temporary_files()
    }
}
