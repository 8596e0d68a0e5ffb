//! Output on Linux, through PulseAudio or PipeWire's server for it.

use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use futures::executor::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::{Device, Mixer};

const SAMPLE_RATE: u32 = 48_000;
const SAMPLE_BYTES: usize = size_of::<f32>();
/// 50 ms. The server's own choice is two seconds, which every click would have to wait for.
const BUFFER_BYTES: u32 = SAMPLE_RATE / 20 * SAMPLE_BYTES as u32;

struct Pulse {
    stream: PlaybackStream,
    _connection: Connection,
}

/// Hangs up when dropped, which ends the client's thread.
struct Connection(UnixStream);

impl Drop for Connection {
    fn drop(&mut self) {
        let _ = self.0.shutdown(Shutdown::Both);
    }
}

pub fn open(mixer: Mixer) -> Option<impl Device> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    socket.set_read_timeout(Some(Duration::from_secs(2))).ok()?;
    let connection = Connection(socket.try_clone().ok()?);
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    let client = Client::new_unix(c"Sixteen Soldiers", socket, cookie).ok()?;

    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: SAMPLE_RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let source = move |bytes: &mut [u8]| {
        let (frames, _) = bytes.as_chunks_mut::<SAMPLE_BYTES>();
        mixer.fill(frames.iter_mut(), |frame, sample| *frame = sample.to_le_bytes());
        frames.len() * SAMPLE_BYTES
    };
    let stream = block_on(client.create_playback_stream(parameters, source.as_playback_source())).ok()?;
    Some(Pulse { stream, _connection: connection })
}

impl Device for Pulse {
    fn sample_rate(&self) -> u32 {
        SAMPLE_RATE
    }

    fn is_connected(&self) -> bool {
        block_on(self.stream.timing_info()).is_ok()
    }
}
