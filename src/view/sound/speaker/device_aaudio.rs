//! Output on Android, through AAudio.

use std::ffi::c_void;
use std::time::Duration;
use std::{slice, thread};

use ndk::audio::{
    AudioCallbackResult, AudioFormat, AudioPerformanceMode, AudioStream, AudioStreamBuilder, AudioStreamState,
};

use super::{Device, Mixer};

struct AAudio(AudioStream);

pub fn open(mixer: Mixer) -> Option<impl Device> {
    let play = move |stream: &AudioStream, buffer: *mut c_void, frames: i32| {
        let channels = stream.channel_count().max(1) as usize;
        // SAFETY: AAudio lends the callback `frames` frames of the stream's format, and the stream
        // is started only after that format is found to be `f32`.
        let samples = unsafe { slice::from_raw_parts_mut(buffer.cast(), frames.max(0) as usize * channels) };
        mixer.fill(samples.chunks_exact_mut(channels), <[f32]>::fill);
        AudioCallbackResult::Continue
    };
    // The sample rate is left to the phone, whose own is the quickest.
    let builder = AudioStreamBuilder::new()
        .ok()?
        .format(AudioFormat::PCM_Float)
        .performance_mode(AudioPerformanceMode::LowLatency)
        .data_callback(Box::new(play));
    let output = AAudio(builder.open_stream().ok()?);
    (output.0.format() == AudioFormat::PCM_Float && output.0.request_start().is_ok()).then_some(output)
}

impl Device for AAudio {
    fn sample_rate(&self) -> u32 {
        self.0.sample_rate().max(1) as u32
    }

    fn is_connected(&self) -> bool {
        self.0.state() != AudioStreamState::Disconnected
    }
}

impl Drop for AAudio {
    fn drop(&mut self) {
        // Before Android 12 a callback can still be under way when the stream is closed.
        let _ = self.0.request_stop();
        thread::sleep(Duration::from_millis(20));
    }
}
