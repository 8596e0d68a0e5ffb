//! How the store asks the platform to write what is queued.

use std::sync::Arc;

use super::SaveQueue;

/// Decides when, and on which thread, a [`SaveQueue`] is written.
pub trait SaveScheduler: Send + Sync {
    /// A change has been queued, and a round of writes should follow soon.
    fn writes_are_waiting(&self);

    /// Tries every queued write now, and waits for that if the platform can wait.
    fn flush(&self);
}

/// Writes on the caller's thread. A write that fails is tried again at the next change or flush.
pub(super) struct ImmediateScheduler(pub Arc<SaveQueue>);

impl SaveScheduler for ImmediateScheduler {
    fn writes_are_waiting(&self) {
        self.0.write_round();
    }

    fn flush(&self) {
        self.0.write_round();
    }
}
