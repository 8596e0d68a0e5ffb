//! The samples that are waiting for the device.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// One channel of samples. Clones share it, so that one thread can add while another plays.
#[derive(Clone, Default)]
pub struct Mixer(Arc<Mutex<VecDeque<f32>>>);

impl Mixer {
    /// Lays a sound over whatever is waiting, starting now.
    pub fn add(&self, sound: &[f32]) {
        let mut waiting = self.waiting();
        let length = waiting.len().max(sound.len());
        waiting.resize(length, 0.0);
        for (sum, sample) in waiting.iter_mut().zip(sound) {
            *sum += sample;
        }
    }

    /// Hands the next sample to each of a device's frames, and silence once they run out.
    pub fn fill<Frame>(&self, frames: impl Iterator<Item = Frame>, write: impl Fn(Frame, f32)) {
        let mut waiting = self.waiting();
        for frame in frames {
            write(frame, waiting.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
        }
    }

    pub fn time_left(&self, sample_rate: u32) -> Duration {
        Duration::from_secs(self.waiting().len() as u64) / sample_rate.max(1)
    }

    fn waiting(&self) -> MutexGuard<'_, VecDeque<f32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take<const N: usize>(mixer: &Mixer) -> [f32; N] {
        let mut frames = [f32::NAN; N];
        mixer.fill(frames.iter_mut(), |frame, sample| *frame = sample);
        frames
    }

    #[test]
    fn sounds_overlap_within_full_scale_and_end_in_silence() {
        let mixer = Mixer::default();
        mixer.add(&[0.25, 0.5, 0.75]);
        assert_eq!(take(&mixer), [0.25]);
        mixer.add(&[0.25, 0.75, -0.5]);
        assert_eq!(mixer.time_left(6), Duration::from_millis(500));
        assert_eq!(take(&mixer), [0.75, 1.0, -0.5, 0.0]);
    }
}
