//! The interface to wherever the saves are kept. Formats, recovery and merging all lie above it.

mod browser;
mod memory;

use std::io;

pub use browser::{BrowserSaves, FileRow};
pub use memory::MemoryStorage;

/// The most bytes that [`Storage::read`] gives. It is above the save of the largest importable record.
pub const LARGEST_FILE: u64 = 8 << 20;

/// What lies at a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileContents {
    Bytes(Vec<u8>),
    /// It is not a plain file, or it is too large. Unlike an I/O error, this will not pass.
    Unusable,
}

/// Named files of bytes. A path is relative, with `/` after its folder, and folders are made as needed.
pub trait Storage: Send + Sync {
    /// A whole file of at most [`LARGEST_FILE`] bytes, or `None` if nothing is there.
    fn read(&self, path: &str) -> io::Result<Option<FileContents>>;

    /// At most the last `length` bytes of a file of any size, or `None` if nothing is there.
    fn read_tail(&self, path: &str, length: u64) -> io::Result<Option<FileContents>>;

    /// Whether anything is at the path, usable or not.
    fn exists(&self, path: &str) -> io::Result<bool>;

    /// The names of the files in a subfolder, in any order. A missing subfolder is empty.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Creates or replaces a file in one step. After an error the file is as it was.
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()>;

    /// Adds to the end of a file, creating it if need be. An error may leave some of the bytes added.
    fn append(&self, path: &str, bytes: &[u8]) -> io::Result<()>;

    /// Moves whatever is at `from` in one step, replacing any file at `to`.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&self, path: &str) -> io::Result<()>;

    /// Calls `work` once, while no other running copy can write. It is not called if the lock cannot be had.
    fn with_lock(&self, work: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()>;

    /// The paths of the temporary files of writes that are under way or were killed.
    fn temporary_files(&self) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }
}
