//! What the platform hands the controller, which itself opens no file, starts no thread and reads no clock.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;

use super::EngineLink;
use crate::store::Store;

/// A service calls this, from any thread, when [`super::Controller::poll`] has something to do.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

pub struct Services {
    pub store: Store,
    pub engine: Box<dyn EngineLink>,
    pub clock: Rc<dyn Clock>,
    /// Decides all chance in the games.
    pub seed: u64,
}

pub trait Clock {
    /// Seconds since 1970. A phone's date can be wrong, so nothing is ordered or dropped by it.
    fn now(&self) -> i64;

    /// The local day of a moment in seconds since 1970; `None` if it lies outside the calendar.
    fn local_date(&self, moment: i64) -> Option<NaiveDate>;

    /// The first day of 1970, if the clock is outside the calendar.
    fn today(&self) -> NaiveDate {
        self.local_date(self.now()).unwrap_or_default()
    }

    /// The time since some fixed moment. It never goes back, and animations run by it.
    fn uptime(&self) -> Duration;
}
