//! The saves in a browser's database.
//!
//! IndexedDB is asynchronous, so the store reads a mirror in memory. The mirror holds only what the
//! database has committed, and the queue holds the rest until then, so an abort has nothing to undo.

use std::sync::Arc;
use std::time::Duration;

use super::MemoryStorage;
use crate::store::jobs::RoundOutcome;
use crate::store::{SaveFault, SaveQueue, SaveScheduler, Store};

/// A file as the database keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRow {
    pub path: String,
    /// `None` for a deleted file. Its row stays, so that other tabs learn of the deletion.
    pub bytes: Option<Vec<u8>>,
}

/// The page's handle on a [`Store`]'s writes.
///
/// To save, the page opens one read-write transaction, which keeps other tabs out. It passes the rows
/// that they have changed to [`absorb`](Self::absorb), puts the rows from
/// [`begin_round`](Self::begin_round), and calls [`finish_round`](Self::finish_round) when the transaction
/// has completed or aborted. The store may be used all the while.
pub struct BrowserSaves {
    mirror: Arc<MemoryStorage>,
    queue: Arc<SaveQueue>,
    /// The round whose transaction has yet to end, and the files that it changes.
    uncommitted: Option<(RoundOutcome, Vec<FileRow>)>,
}

impl BrowserSaves {
    /// Opens a store on all the database's rows, or on none if the database was refused.
    ///
    /// `on_writes_waiting` asks the page for a transaction. It is called from inside the store's methods,
    /// and from inside this one. A page cannot wait, so [`Store::flush`] only calls it again.
    pub fn open(
        rows: impl IntoIterator<Item = FileRow>,
        on_writes_waiting: impl Fn() + Send + Sync + 'static,
    ) -> (Store, BrowserSaves) {
        let mirror = Arc::new(MemoryStorage::default());
        mirror.apply(rows);
        let queue = Arc::new(SaveQueue::new(mirror.clone()));
        let scheduler = PageScheduler { queue: queue.clone(), on_writes_waiting };
        (Store::open(queue.clone(), Box::new(scheduler)), BrowserSaves { mirror, queue, uncommitted: None })
    }

    /// Takes in rows that other tabs have committed. It writes nothing.
    ///
    /// Rows that arrive during a round come from a later transaction, so they outlast that round's.
    pub fn absorb(&mut self, rows: impl IntoIterator<Item = FileRow>) {
        for row in rows {
            if let Some((_, changed)) = &mut self.uncommitted {
                changed.retain(|ours| ours.path != row.path);
            }
            self.mirror.apply([row]);
        }
    }

    /// Works out the rows that would save all that is queued. Nothing changes until they are committed.
    ///
    /// While an earlier round is unfinished there are none, since its changes would be made twice.
    pub fn begin_round(&mut self) -> Vec<FileRow> {
        if self.uncommitted.is_some() {
            return Vec::new();
        }
        let (outcome, rows) = self.mirror.dry_run(|| self.queue.begin_round());
        self.uncommitted = Some((outcome, rows.clone()));
        rows
    }

    /// Reports that the transaction has completed, or has aborted. The store may then have a new notice.
    ///
    /// An error with no round begun reports that no transaction could be opened.
    pub fn finish_round(&mut self, result: Result<(), SaveFault>) {
        match (result, self.uncommitted.take()) {
            (Ok(()), Some((outcome, rows))) => {
                self.mirror.apply(rows);
                self.queue.commit_round(outcome);
            }
            (Ok(()), None) => {}
            (Err(fault), _) => self.queue.abort_round(fault),
        }
    }

    /// Whether another round is needed: at once, or after [`retry_delay`](Self::retry_delay) if there is one.
    pub fn has_waiting_writes(&self) -> bool {
        self.queue.has_waiting_writes()
    }

    /// How long to wait before trying again, if the last round failed.
    pub fn retry_delay(&self) -> Option<Duration> {
        self.queue.retry_delay()
    }
}

struct PageScheduler<F> {
    queue: Arc<SaveQueue>,
    on_writes_waiting: F,
}

impl<F: Fn() + Send + Sync> SaveScheduler for PageScheduler<F> {
    fn writes_are_waiting(&self) {
        (self.on_writes_waiting)();
    }

    fn flush(&self) {
        if self.queue.has_waiting_writes() {
            self.writes_are_waiting();
        }
    }
}
