//! The changes that wait to be written, and the thread that writes them.
//!
//! A change stays in the queue until it is on the disk, and a later change to the same file replaces it.
//! The thread sleeps without a timer unless a write has failed.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::folder::{Folder, Name};
use super::format::Fields;
use super::{Decoded, GameId, SaveFault, SaveFile, SaveNotice, SavedGame, writes};

const FIRST_RETRY: Duration = Duration::from_secs(1);
const SLOWEST_RETRY: Duration = Duration::from_secs(60);

/// The settings or a player at one moment. Turning them into fields is left to the writing thread.
pub(super) type Snapshot = Arc<dyn Fn() -> Fields + Send + Sync>;

/// A change to the settings or to a player. Both states are kept, so that only their difference is written.
#[derive(Clone)]
pub(super) struct DocumentJob {
    pub before: Snapshot,
    pub after: Snapshot,
}

#[derive(Clone, Default)]
pub(super) struct GameJob {
    /// `None` if the game is only to be deleted or restored.
    pub contents: Option<Arc<SavedGame>>,
    pub deleted: bool,
    /// Later jobs have higher numbers.
    pub number: u64,
}

#[derive(Clone, Default)]
pub(super) struct Jobs {
    pub documents: BTreeMap<Name, DocumentJob>,
    pub games: BTreeMap<GameId, GameJob>,
    /// The index is to be rebuilt, after mending these games.
    pub tidy: Option<BTreeSet<GameId>>,
}

impl Jobs {
    fn is_empty(&self) -> bool {
        self.documents.is_empty() && self.games.is_empty() && self.tidy.is_none()
    }
}

#[derive(Default)]
pub(super) struct State {
    pub jobs: Jobs,
    /// The fingerprint of each game's file as this copy first read it or last wrote it.
    pub seen: HashMap<GameId, u32>,
    notices: Vec<SaveNotice>,
    /// The files whose trouble has been announced.
    pub reported: HashSet<Name>,
    fault: Option<SaveFault>,
    /// Counts the calls on the thread, and how many of them it has answered.
    asked: u64,
    answered: u64,
    closing: bool,
}

impl State {
    /// Announces a file that is damaged or of a newer version, once.
    pub fn report<T: SaveFile>(&mut self, name: Name, decoded: &Decoded<T>) {
        let notice = match decoded {
            Decoded::Sound(_) => return,
            Decoded::Damaged(kept) => SaveNotice::Damaged { kind: T::KIND, recovered: kept.is_some() },
            Decoded::Newer => SaveNotice::NewerVersion,
        };
        if self.reported.insert(name) && !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

pub(super) struct Shared {
    pub folder: Folder,
    state: Mutex<State>,
    changed: Condvar,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Shared {
    /// Never held across a read or a write of the disk.
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tries every queued job once.
    fn write_round(&self) {
        let (jobs, asked) = {
            let state = self.state();
            (state.jobs.clone(), state.asked)
        };
        let result = if jobs.is_empty() { Ok(()) } else { writes::write_all(self, jobs) };
        let fault = result.as_ref().err().map(SaveFault::from);
        let mut state = self.state();
        if fault != state.fault {
            state.fault = fault;
            state.notices.push(fault.map_or(SaveNotice::SavingAgain, SaveNotice::CannotSave));
        }
        let news = !state.notices.is_empty();
        state.answered = asked;
        drop(state);
        self.changed.notify_all();
        // Last, so that it may wait for a thread that is flushing.
        if news {
            (self.wake)();
        }
    }

    fn run(&self) {
        /// Lets `flush` return however this thread ends.
        struct Farewell<'a>(&'a Shared);
        impl Drop for Farewell<'_> {
            fn drop(&mut self) {
                self.0.state().answered = u64::MAX;
                self.0.changed.notify_all();
            }
        }
        let _farewell = Farewell(self);
        let mut retry = FIRST_RETRY;
        loop {
            let state = self.state();
            let idle = |state: &mut State| state.asked == state.answered && !state.closing;
            if state.closing {
                return;
            } else if state.fault.is_some() {
                let waited = self.changed.wait_timeout_while(state, retry, idle);
                if waited.is_ok_and(|(_, wait)| wait.timed_out()) {
                    retry = (retry * 2).min(SLOWEST_RETRY);
                }
            } else {
                retry = FIRST_RETRY;
                drop(self.changed.wait_while(state, idle));
            }
            if !self.state().closing {
                self.write_round();
            }
        }
    }
}

pub(super) struct Writer {
    shared: Arc<Shared>,
    /// `None` if the system refused a thread. The caller's thread then writes.
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(folder: Folder, wake: Arc<dyn Fn() + Send + Sync>) -> Writer {
        let shared = Arc::new(Shared { folder, state: Mutex::default(), changed: Condvar::new(), wake });
        let theirs = Arc::clone(&shared);
        let thread = thread::Builder::new().name("saves".to_owned()).spawn(move || theirs.run()).ok();
        Writer { shared, thread }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.shared.state()
    }

    pub fn take_notices(&self) -> Vec<SaveNotice> {
        std::mem::take(&mut self.state().notices)
    }

    pub fn report<T: SaveFile>(&self, name: Name, decoded: &Decoded<T>) {
        self.state().report(name, decoded);
    }

    pub fn change<T: SaveFile + Send + Sync + 'static>(&self, name: Name, before: T, after: T) {
        let [before, after] =
            [before, after].map(|document| Arc::new(move || document.to_fields()) as Snapshot);
        self.submit(|jobs, _| {
            jobs.documents.entry(name).or_insert(DocumentJob { before, after: after.clone() }).after =
                after.clone();
        });
    }

    pub fn change_game(&self, id: GameId, change: impl FnOnce(&mut GameJob)) {
        self.submit(|jobs, number| {
            let job = jobs.games.entry(id).or_default();
            job.number = number;
            change(job);
        });
    }

    pub fn tidy(&self, doubted: &BTreeSet<GameId>) {
        self.submit(|jobs, _| jobs.tidy = Some(doubted.clone()));
    }

    pub fn flush(&self) {
        let number = self.submit(|_, _| {});
        drop(self.shared.changed.wait_while(self.state(), |state| state.answered < number));
    }

    fn submit(&self, change: impl FnOnce(&mut Jobs, u64)) -> u64 {
        let mut state = self.state();
        state.asked += 1;
        let number = state.asked;
        change(&mut state.jobs, number);
        drop(state);
        match self.thread {
            Some(_) => self.shared.changed.notify_all(),
            None => self.shared.write_round(),
        }
        number
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
        self.state().closing = true;
        self.shared.changed.notify_all();
        if let Some(thread) = self.thread.take() {
            // A panic there has been printed already, and there is nothing left to save.
            let _ = thread.join();
        }
    }
}
