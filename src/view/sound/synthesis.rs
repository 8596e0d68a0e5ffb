//! The game's own sounds, each a few struck things: pebbles, bells and the bars of a small xylophone.
//!
//! Nothing lies below about 300 Hz, which a phone's loudspeaker cannot play.

use std::f32::consts::TAU;

use super::calls;
use crate::view::Sound;

/// One way in which a struck thing rings.
struct Mode {
    /// As a multiple of the strike's pitch.
    ratio: f32,
    level: f32,
    /// Seconds in which it falls to 1/e.
    decay: f32,
}

const fn mode(ratio: f32, level: f32, decay: f32) -> Mode {
    Mode { ratio, level, decay }
}

/// Short and out of tune with itself, so that it is heard as a click and not as a note.
const PEBBLE: &[Mode] =
    &[mode(0.31, 0.35, 0.014), mode(1.0, 0.35, 0.008), mode(1.73, 0.2, 0.005), mode(2.91, 0.1, 0.003)];
const BAR: &[Mode] = &[mode(1.0, 0.78, 0.11), mode(3.93, 0.17, 0.03), mode(9.2, 0.05, 0.008)];
const BELL: &[Mode] = &[mode(1.0, 0.7, 0.26), mode(2.0, 0.2, 0.15), mode(3.01, 0.1, 0.08)];
const MUFFLED: &[Mode] = &[mode(1.0, 0.8, 0.035), mode(2.3, 0.2, 0.015)];

/// Seconds that a strike takes to reach full strength; a sudden start would crackle.
const ATTACK: f32 = 0.0008;
/// A mode is cut off after this many of its decay times, 60 dB down.
const DECAYS_HEARD: f32 = 7.0;
/// The leap of a chain at which the pitch stops rising, two octaves and a third above the first.
const HIGHEST_LEAP: u8 = 12;

struct Strike {
    thing: &'static [Mode],
    start: f32,
    pitch: f32,
    level: f32,
}

/// The pitch of a step of the major pentatonic scale on G, in which no two notes clash.
fn note(step: u8) -> f32 {
    let semitones = 12 * (step / 5) + [0, 2, 4, 7, 9][usize::from(step % 5)];
    392.0 * (f32::from(semitones) / 12.0).exp2()
}

fn tune(thing: &'static [Mode], steps: &[u8], beat: f32, level: f32) -> Vec<Strike> {
    let strike = |(index, &step)| Strike { thing, start: index as f32 * beat, pitch: note(step), level };
    steps.iter().enumerate().map(strike).collect()
}

/// Three runs, each higher than the last, and then a chord with a sparkle above it.
fn fanfare() -> Vec<Strike> {
    let parts = [
        (0.0, tune(BELL, &[0, 2, 3, 5], 0.1, 0.3)),
        (0.0, tune(BAR, &[0, 2, 3], 0.45, 0.2)),
        (0.45, tune(BELL, &[2, 3, 5, 7], 0.1, 0.3)),
        (0.9, tune(BELL, &[3, 5, 7, 8], 0.1, 0.3)),
        (1.42, tune(BELL, &[0, 3, 5, 7, 10], 0.012, 0.24)),
        (1.66, tune(BELL, &[12, 10, 13, 12, 15], 0.07, 0.11)),
    ];
    let delay = |by: f32| move |strike: Strike| Strike { start: strike.start + by, ..strike };
    parts.into_iter().flat_map(|(start, part)| part.into_iter().map(delay(start))).collect()
}

/// One channel of `sound`, within ±1.
pub fn samples(sound: Sound, sample_rate: u32) -> Vec<f32> {
    let rate = sample_rate as f32;
    let pebble = |start, pitch, level| Strike { thing: PEBBLE, start, pitch, level };
    let strikes = match sound {
        // The second click is the stone settling.
        Sound::Step => vec![pebble(0.0, 1500.0, 0.6), pebble(0.028, 1750.0, 0.15)],
        Sound::Leap { nth } => vec![
            pebble(0.0, 1900.0, 0.5),
            Strike { thing: BAR, start: 0.012, pitch: note(nth.min(HIGHEST_LEAP)), level: 0.45 },
        ],
        Sound::Huff => tune(MUFFLED, &[7, 5, 3, 1], 0.045, 0.4),
        Sound::Refused => tune(MUFFLED, &[0, 0], 0.11, 0.35),
        Sound::Praise => tune(BELL, &[5, 8], 0.1, 0.3),
        Sound::Chain => tune(BELL, &[3, 5, 7, 5, 10], 0.08, 0.3),
        Sound::Fruit => tune(BAR, &[5, 7, 10], 0.05, 0.3),
        Sound::Win => tune(BELL, &[0, 2, 3, 5, 7, 8, 10], 0.11, 0.3),
        Sound::Triumph => fanfare(),
        Sound::Loss => tune(BAR, &[3, 2, 0], 0.24, 0.25),
        Sound::Draw => tune(BAR, &[3, 1, 3], 0.2, 0.3),
        Sound::LowTime => tune(BELL, &[10, 10, 10], 0.16, 0.3),
        Sound::Call(level) => return calls::samples(level, rate),
    };
    let mut samples = Vec::new();
    for strike in strikes {
        // A mode above half the sample rate would fold back as a wrong note.
        for mode in strike.thing.iter().filter(|mode| mode.ratio * strike.pitch < rate / 2.0) {
            let start = (strike.start * rate) as usize;
            let end = start + (DECAYS_HEARD * mode.decay * rate) as usize;
            samples.resize(samples.len().max(end), 0.0);
            ring(&mut samples[start..end], &strike, mode, rate);
        }
    }
    samples
}

/// Adds a fading sine, by turning and shrinking a point: far cheaper than `sin` and `exp`.
fn ring(samples: &mut [f32], strike: &Strike, mode: &Mode, rate: f32) {
    let (sin, cos) = (TAU * mode.ratio * strike.pitch / rate).sin_cos();
    let fade = (-1.0 / (mode.decay * rate)).exp();
    let (mut x, mut y) = (strike.level * mode.level, 0.0);
    for (index, sample) in samples.iter_mut().enumerate() {
        *sample += y * (index as f32 / (ATTACK * rate)).min(1.0);
        (x, y) = (fade * (x * cos - y * sin), fade * (x * sin + y * cos));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::levels::Level;

    const RATE: u32 = 48_000;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_audible_unclipped_short_and_fades_out() {
        use Sound::*;
        let leaps = [0, 1, 7, u8::MAX].map(|nth| Leap { nth });
        let others = [Step, Huff, Refused, Praise, Chain, Fruit, Win, Triumph, Loss, Draw, LowTime];
        for sound in others.into_iter().chain(leaps).chain(Level::all().map(Call)) {
            let seconds = if sound == Triumph { 4 } else { 3 };
            for rate in [8_000, 44_100, RATE, 192_000] {
                let samples = samples(sound, rate);
                assert!((0.1..1.0).contains(&peak(&samples)), "{sound:?} at {rate} Hz");
                assert!(samples.len() < seconds * rate as usize, "{sound:?} at {rate} Hz");
                assert!(samples[0] == 0.0 && peak(&samples[samples.len() - 20..]) < 0.002, "{sound:?}");
            }
        }
    }

    #[test]
    fn a_chain_rises_in_pitch() {
        let crossings = |nth| {
            let after_the_click = &samples(Sound::Leap { nth }, RATE)[RATE as usize / 5..];
            after_the_click.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        let pitches: Vec<_> = (0..=HIGHEST_LEAP).map(crossings).collect();
        assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
    }

    #[test]
    fn a_loss_is_softer_than_a_win() {
        assert!(peak(&samples(Sound::Loss, RATE)) < 0.7 * peak(&samples(Sound::Win, RATE)));
    }

    #[test]
    fn a_triumph_is_longer_and_fuller_than_a_win() {
        let [win, triumph] = [Sound::Win, Sound::Triumph].map(|sound| samples(sound, RATE));
        let heard = |samples: &[f32]| samples.iter().rposition(|sample| sample.abs() > 0.02).unwrap();
        let energy = |samples: &[f32]| samples.iter().map(|sample| sample * sample).sum::<f32>();
        assert!(2 * heard(&triumph) > 3 * heard(&win));
        assert!(energy(&triumph) > 2.0 * energy(&win));
    }

    #[test]
    fn an_animal_can_call_at_any_moment_of_a_result_without_clipping() {
        let peak_of = |sound| peak(&samples(sound, RATE));
        let call = Level::all().map(Sound::Call).map(peak_of).fold(0.0, f32::max);
        for result in [Sound::Win, Sound::Triumph, Sound::Loss, Sound::Draw] {
            assert!(call + peak_of(result) < 1.0, "{result:?}");
        }
    }
}
