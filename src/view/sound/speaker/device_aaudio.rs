//! Output on Android, through AAudio.
//!
//! The `ndk` crate's stream is not used, since it panics if closing fails, as it may once a device has gone.

use std::ffi::c_void;
use std::ptr::{self, NonNull};
use std::time::Duration;
use std::{slice, thread};

use ndk_sys::{
    AAUDIO_CALLBACK_RESULT_CONTINUE, AAUDIO_FORMAT_PCM_FLOAT, AAUDIO_OK, AAUDIO_PERFORMANCE_MODE_LOW_LATENCY,
    AAUDIO_STREAM_STATE_DISCONNECTED, AAudioStream,
};

use super::{Device, Mixer};

struct AAudio {
    stream: NonNull<AAudioStream>,
    /// A box that is lent to the stream's callback.
    mixer: *mut Mixer,
}

pub fn open(mixer: Mixer) -> Option<impl Device> {
    let (mut builder, mut stream) = (ptr::null_mut(), ptr::null_mut());
    // SAFETY: the pointer is to a local.
    if unsafe { ndk_sys::AAudio_createStreamBuilder(&mut builder) } != AAUDIO_OK {
        return None;
    }
    let mixer = Box::into_raw(Box::new(mixer));
    // The sample rate is left to the phone, whose own is the quickest.
    // SAFETY: the builder was made above and is not used after its deletion. The mixer outlives the stream.
    let opened = unsafe {
        ndk_sys::AAudioStreamBuilder_setFormat(builder, AAUDIO_FORMAT_PCM_FLOAT);
        ndk_sys::AAudioStreamBuilder_setPerformanceMode(builder, AAUDIO_PERFORMANCE_MODE_LOW_LATENCY as i32);
        ndk_sys::AAudioStreamBuilder_setDataCallback(builder, Some(play), mixer.cast());
        let status = ndk_sys::AAudioStreamBuilder_openStream(builder, &mut stream);
        ndk_sys::AAudioStreamBuilder_delete(builder);
        status == AAUDIO_OK
    };
    let Some(stream) = NonNull::new(stream).filter(|_| opened) else {
        // SAFETY: the box was made above, and there is no stream to use it.
        drop(unsafe { Box::from_raw(mixer) });
        return None;
    };
    let output = AAudio { stream, mixer };
    // SAFETY: the stream is open until `output` is dropped.
    let playing = unsafe {
        ndk_sys::AAudioStream_getFormat(stream.as_ptr()) == AAUDIO_FORMAT_PCM_FLOAT
            && ndk_sys::AAudioStream_requestStart(stream.as_ptr()) == AAUDIO_OK
    };
    playing.then_some(output)
}

unsafe extern "C" fn play(
    stream: *mut AAudioStream,
    mixer: *mut c_void,
    buffer: *mut c_void,
    frames: i32,
) -> i32 {
    // SAFETY: AAudio calls with an open stream, the mixer that it was given, and `frames` frames of the
    // stream's format. The stream is started only after that format is found to be `f32`.
    unsafe {
        let channels = ndk_sys::AAudioStream_getChannelCount(stream).max(1) as usize;
        let samples = slice::from_raw_parts_mut(buffer.cast(), frames.max(0) as usize * channels);
        (*mixer.cast::<Mixer>()).fill(samples.chunks_exact_mut(channels), <[f32]>::fill);
    }
    AAUDIO_CALLBACK_RESULT_CONTINUE as i32
}

impl Device for AAudio {
    fn sample_rate(&self) -> u32 {
        // SAFETY: the stream is open.
        unsafe { ndk_sys::AAudioStream_getSampleRate(self.stream.as_ptr()) }.max(1) as u32
    }

    fn is_connected(&self) -> bool {
        // SAFETY: the stream is open.
        let state = unsafe { ndk_sys::AAudioStream_getState(self.stream.as_ptr()) };
        state != AAUDIO_STREAM_STATE_DISCONNECTED as i32
    }
}

impl Drop for AAudio {
    fn drop(&mut self) {
        // SAFETY: the stream is open.
        unsafe { ndk_sys::AAudioStream_requestStop(self.stream.as_ptr()) };
        // Before Android 12 a callback can still be under way when the stream is closed.
        thread::sleep(Duration::from_millis(20));
        // SAFETY: the stream is not used again. If it would not close it may still call back, so the mixer is
        // freed only when it did.
        unsafe {
            if ndk_sys::AAudioStream_close(self.stream.as_ptr()) == AAUDIO_OK {
                drop(Box::from_raw(self.mixer));
            }
        }
    }
}
