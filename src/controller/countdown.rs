use std::time::Duration;

/// A short animation with nothing to it but its length.
#[derive(Clone, Copy, Debug, Default)]
pub struct Countdown {
    length: Duration,
    left: Duration,
}

impl Countdown {
    /// One that has just started.
    pub fn of(length: Duration) -> Countdown {
        Countdown { length, left: length }
    }

    pub fn start(&mut self, length: Duration) {
        *self = Countdown::of(length);
    }

    pub fn stop(&mut self) {
        self.left = Duration::ZERO;
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.left = self.left.saturating_sub(elapsed);
    }

    pub fn is_running(&self) -> bool {
        !self.left.is_zero()
    }

    /// From 0 at the start to 1 once it has ended.
    pub fn progress(&self) -> f32 {
        if self.is_running() { 1.0 - self.left.div_duration_f32(self.length) } else { 1.0 }
    }
}
