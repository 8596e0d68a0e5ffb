//! How long the screen's thread may go on drawing before it looks for touches again.

use std::cell::Cell;
use std::time::Duration;

use web_time::Instant;

const SHORTEST_SLICE: Duration = Duration::from_millis(2);
const LONGEST_SLICE: Duration = Duration::from_millis(10);

/// Outside [`Deadline::run_slice`] it allows everything.
#[derive(Default)]
pub struct Deadline {
    end: Cell<Option<Instant>>,
    /// What the last slice took that had nothing new to do. Every slice pays that, so a slow phone has longer ones.
    overhead: Cell<Duration>,
    has_worked: Cell<bool>,
    has_refused: Cell<bool>,
}

impl Deadline {
    /// Gives `None` if some of the work had to be left for another slice.
    pub fn run_slice<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let start = Instant::now();
        self.end.set(Some(start + (8 * self.overhead.get()).clamp(SHORTEST_SLICE, LONGEST_SLICE)));
        self.has_worked.set(false);
        let result = work();
        if !self.has_worked.get() {
            self.overhead.set(start.elapsed());
        }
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
