//! Output on Windows, macOS and iOS.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{Device, Mixer};

struct Cpal {
    _stream: cpal::Stream,
    sample_rate: u32,
    failed: Arc<AtomicBool>,
}

pub fn open(mixer: Mixer) -> Option<impl Device> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (sample_rate, channels) = (config.sample_rate, usize::from(config.channels.max(1)));
    let failed = Arc::new(AtomicBool::new(false));
    let report = Arc::clone(&failed);
    let stream = device
        .build_output_stream(
            config,
            move |samples: &mut [f32], _| mixer.fill(samples.chunks_exact_mut(channels), <[f32]>::fill),
            move |_| report.store(true, Ordering::Relaxed),
            None,
        )
        .ok()?;
    stream.play().ok()?;
    Some(Cpal { _stream: stream, sample_rate, failed })
}

impl Device for Cpal {
    fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    fn is_connected(&self) -> bool {
        !self.failed.load(Ordering::Relaxed)
    }
}
