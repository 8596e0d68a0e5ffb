//! The thread that writes the saves. It sleeps without a timer unless a write has failed.

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use super::Files;
use crate::store::{SaveQueue, SaveScheduler, Store};

/// Opens the saves in a folder, with a thread to write them. Dropping the store waits for that thread.
///
/// `wake` is called from the writing thread when the store has a new notice.
pub fn open_store(dir: PathBuf, wake: Arc<dyn Fn() + Send + Sync>) -> Store {
    let queue = Arc::new(SaveQueue::new(Arc::new(Files::new(dir))));
    Store::open(queue.clone(), Box::new(SaveThread::start(queue, wake)))
}

/// Counts the requests for a round of writes, and how many of them a finished round has answered.
#[derive(Default)]
struct RoundRequests {
    asked: u64,
    answered: u64,
    closing: bool,
}

/// What the writing thread shares with the store's thread.
struct SaveLoop {
    queue: Arc<SaveQueue>,
    requests: Mutex<RoundRequests>,
    requests_changed: Condvar,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl SaveLoop {
    fn run(&self) {
        let _guard = UnblockFlushOnExit(self);
        while self.wait_for_work() {
            self.write_round();
        }
    }

    /// Sleeps until a round is asked for or a retry is due. It returns false if the thread is to end.
    fn wait_for_work(&self) -> bool {
        let idle = |requests: &mut RoundRequests| requests.asked == requests.answered && !requests.closing;
        match self.queue.retry_delay() {
            Some(delay) => drop(self.requests_changed.wait_timeout_while(self.requests(), delay, idle)),
            None => drop(self.requests_changed.wait_while(self.requests(), idle)),
        }
        !self.requests().closing
    }

    fn write_round(&self) {
        // This is read first, because a later request's job may miss the round.
        let asked = self.requests().asked;
        self.queue.write_round();
        let has_notices = self.queue.has_notices();
        self.answer(asked);
        // This comes last, because `wake` may wait for a thread that is flushing.
        if has_notices {
            (self.wake)();
        }
    }

    fn answer(&self, requests: u64) {
        self.requests().answered = requests;
        self.requests_changed.notify_all();
    }

    fn requests(&self) -> MutexGuard<'_, RoundRequests> {
        self.requests.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Lets `flush` return however the writing thread ends, even by a panic.
struct UnblockFlushOnExit<'a>(&'a SaveLoop);

impl Drop for UnblockFlushOnExit<'_> {
    fn drop(&mut self) {
        self.0.answer(u64::MAX);
    }
}

struct SaveThread {
    save_loop: Arc<SaveLoop>,
    /// `None` if the system refused a thread. The caller's thread then writes.
    thread: Option<JoinHandle<()>>,
}

impl SaveThread {
    fn start(queue: Arc<SaveQueue>, wake: Arc<dyn Fn() + Send + Sync>) -> SaveThread {
        let save_loop =
            Arc::new(SaveLoop { queue, requests: Mutex::default(), requests_changed: Condvar::new(), wake });
        let for_thread = Arc::clone(&save_loop);
        let thread = thread::Builder::new().name("saves".to_owned()).spawn(move || for_thread.run()).ok();
        SaveThread { save_loop, thread }
    }
}

impl SaveScheduler for SaveThread {
    fn writes_are_waiting(&self) {
        self.save_loop.requests().asked += 1;
        match self.thread {
            Some(_) => self.save_loop.requests_changed.notify_all(),
            None => self.save_loop.write_round(),
        }
    }

    fn flush(&self) {
        self.writes_are_waiting();
        let unanswered = |requests: &mut RoundRequests| requests.answered < requests.asked;
        drop(self.save_loop.requests_changed.wait_while(self.save_loop.requests(), unanswered));
    }
}

impl Drop for SaveThread {
    fn drop(&mut self) {
        self.save_loop.requests().closing = true;
        self.save_loop.requests_changed.notify_all();
        if let Some(thread) = self.thread.take() {
            // A panic there has been printed already, and there is nothing left to save.
            let _ = thread.join();
        }
    }
}
