//! How long the screen's thread may go on drawing before it looks for touches again.

use std::cell::Cell;
use std::time::Duration;

use web_time::Instant;

const SLICE: Duration = Duration::from_millis(2);

/// Outside [`Deadline::run_slice`] it allows everything.
#[derive(Default)]
pub struct Deadline {
    end: Cell<Option<Instant>>,
    has_worked: Cell<bool>,
    has_refused: Cell<bool>,
}

impl Deadline {
    /// Gives `None` if some of the work had to be left for another slice.
    pub fn run_slice<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        self.end.set(Some(Instant::now() + SLICE));
        self.has_worked.set(false);
        let result = work();
        // What is to be done with the result waits too, if the time is up.
        self.allows_work();
        self.end.set(None);
        (!self.has_refused.take()).then_some(result)
    }

    /// Each slice gets something done, however slow the phone is.
    pub fn allows_work(&self) -> bool {
        if self.has_worked.get() && self.end.get().is_some_and(|end| Instant::now() > end) {
            self.has_refused.set(true);
        }
        !self.has_refused.get()
    }

    pub fn note_work(&self) {
        self.has_worked.set(true);
    }
}
