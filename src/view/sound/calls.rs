//! The animals' calls. Each is a few cries: the harmonics of a gliding pitch, shaped by a mouth.

use std::f32::consts::{PI, TAU};

use crate::ai::levels::Level;

/// One breath of a call.
#[derive(Clone, Copy)]
struct Cry {
    start: f32,
    seconds: f32,
    /// In hertz: at the start, in the middle and at the end.
    pitch: [f32; 3],
    /// The frequency that the mouth favours, at the same three moments. It makes the vowel.
    mouth: [f32; 3],
    /// How strongly the mouth favours it: a whistle has more than 3, and a trumpet less than 1.
    focus: f32,
    /// Shakes in a second, and the share of the loudness that each takes away.
    shake: (f32, f32),
    /// The share by which the pitch wanders, which makes a voice hoarse.
    rasp: f32,
    level: f32,
}

const fn cry(seconds: f32, pitch: [f32; 3], mouth: [f32; 3], focus: f32) -> Cry {
    Cry { start: 0.0, seconds, pitch, mouth, focus, shake: (0.0, 0.0), rasp: 0.0, level: 1.0 }
}

const fn whistle(seconds: f32, pitch: [f32; 3]) -> Cry {
    cry(seconds, pitch, pitch, 3.0)
}

impl Cry {
    /// The same cry at another time, with its pitch multiplied.
    const fn at(self, start: f32, higher: f32) -> Cry {
        let [first, middle, last] = self.pitch;
        Cry { start, pitch: [first * higher, middle * higher, last * higher], ..self }
    }

    const fn lasting(self, seconds: f32) -> Cry {
        Cry { seconds, ..self }
    }

    const fn shaken(self, each_second: f32, depth: f32) -> Cry {
        Cry { shake: (each_second, depth), ..self }
    }

    const fn hoarse(self, rasp: f32) -> Cry {
        Cry { rasp, ..self }
    }

    /// The ear is keenest at high pitches, so those need less.
    const fn soft(self, level: f32) -> Cry {
        Cry { level, ..self }
    }
}

const CHEEP: Cry = whistle(0.11, [2500.0, 3200.0, 2600.0]).soft(0.55);
const SQUEAK: Cry = whistle(0.08, [950.0, 1100.0, 1500.0]).soft(0.8);
const BLEAT: Cry =
    cry(0.62, [310.0, 350.0, 300.0], [800.0, 1700.0, 1500.0], 1.3).shaken(11.0, 0.7).hoarse(0.012);
const CHIP: Cry = cry(0.04, [2100.0, 1800.0, 1250.0], [2600.0, 2300.0, 1800.0], 1.2).soft(0.7);
const OO: Cry = cry(0.11, [380.0, 520.0, 470.0], [500.0, 600.0, 520.0], 1.8);
const AA: Cry = cry(0.15, [560.0, 800.0, 640.0], [1100.0, 1500.0, 1200.0], 1.3).hoarse(0.015);
const SQUAWK: Cry = cry(0.14, [760.0, 1020.0, 780.0], [1700.0, 2300.0, 1800.0], 1.4).hoarse(0.07).soft(0.75);
const MAY: Cry = cry(0.16, [560.0, 680.0, 720.0], [1300.0, 1900.0, 2100.0], 1.5).soft(0.7);
const AWE: Cry = cry(0.46, [820.0, 900.0, 560.0], [1900.0, 1400.0, 850.0], 1.5).soft(0.9);
const TRILL: Cry = whistle(0.24, [1250.0, 1650.0, 1500.0]).shaken(32.0, 0.95).soft(0.9);
const HOOT: Cry = whistle(0.17, [470.0, 520.0, 480.0]);
const TRUMPET: Cry =
    cry(0.54, [400.0, 600.0, 590.0], [900.0, 1500.0, 1300.0], 0.7).shaken(27.0, 0.25).hoarse(0.012);
/// A growl's pitch is too low for a phone, but the ear finds it from the harmonics.
const GROWL: Cry =
    cry(0.72, [105.0, 150.0, 95.0], [450.0, 850.0, 430.0], 1.6).shaken(24.0, 0.55).hoarse(0.04);
/// A leopard's call is like a saw in wood.
const SAW: Cry = cry(0.16, [175.0, 200.0, 140.0], [1000.0, 900.0, 600.0], 1.4).shaken(42.0, 0.7).hoarse(0.08);

/// From the chick to the leopard.
const CALLS: [&[Cry]; Level::COUNT] = [
    &[CHEEP, CHEEP.at(0.19, 1.05)],
    &[SQUEAK, SQUEAK.at(0.14, 1.15).lasting(0.13)],
    &[BLEAT],
    &[
        CHIP,
        CHIP.at(0.07, 1.05),
        CHIP.at(0.14, 1.1),
        CHIP.at(0.21, 1.05),
        CHIP.at(0.28, 1.0),
        CHIP.at(0.35, 0.95),
    ],
    &[OO, OO.at(0.16, 1.08), AA.at(0.33, 1.0), AA.at(0.53, 1.1)],
    &[SQUAWK, SQUAWK.at(0.2, 1.1).lasting(0.27)],
    &[MAY, AWE.at(0.19, 1.0)],
    &[TRILL, TRILL.at(0.3, 1.12)],
    &[HOOT, HOOT.at(0.3, 0.92).lasting(0.44).shaken(7.0, 0.2)],
    &[TRUMPET.at(0.0, 0.75).lasting(0.13).soft(0.8), TRUMPET.at(0.23, 1.0)],
    &[GROWL],
    &[SAW, SAW.at(0.23, 0.95), SAW.at(0.46, 0.88).lasting(0.22)],
];

/// The root mean square of a cry at its fullest.
const LOUDNESS: f32 = 0.13;
/// Harmonics fade out over the last hertz before these ends: a phone cannot play lower, and higher is shrill.
const LOWEST: f32 = 280.0;
const HIGHEST: f32 = 5000.0;
/// The share by which the pitch dips in the deepest shake.
const SHAKE_BEND: f32 = 0.07;

/// One channel of the call of `level`'s animal.
pub fn samples(level: Level, rate: f32) -> Vec<f32> {
    let mut samples = Vec::new();
    for cry in CALLS[level.index()] {
        let start = (cry.start * rate) as usize;
        // A little silence follows, so that the last sample is nought at any rate.
        let end = start + ((cry.seconds + 0.005) * rate) as usize;
        samples.resize(samples.len().max(end), 0.0);
        cry.add_to(&mut samples[start..end], rate);
    }
    samples
}

impl Cry {
    fn add_to(&self, samples: &mut [f32], rate: f32) {
        let highest = HIGHEST.min(rate / 2.0).min(4.0 * self.mouth[1]);
        // Each harmonic is turned a little further than the last. In step, they would add up to a spike.
        let spread = turn(PI * self.pitch[1] / self.mouth[1]);
        let (attack, release) = ((0.2 * self.seconds).min(0.05), 0.4 * self.seconds);
        let mut phase = 0.0;
        for (index, sample) in samples.iter_mut().enumerate() {
            let time = index as f32 / rate;
            let along = (time / self.seconds).min(1.0);
            let dip = self.shake.1 * (PI * self.shake.0 * time).sin().powi(2);
            // Waves that never fall into step wander as noise does, and the same way each time.
            let wander: f32 = [43.0, 71.0, 113.0].map(|hertz| (TAU * hertz * time).sin()).iter().sum();
            let pitch = glide(self.pitch, along) * (1.0 - SHAKE_BEND * dip + self.rasp * wander);
            phase = (phase + TAU * pitch / rate) % TAU;
            let swell = ease(time / attack) * ease((self.seconds - time) / release) * (1.0 - dip);
            let wave = self.wave(phase, spread, pitch, glide(self.mouth, along), highest);
            *sample += LOUDNESS * self.level * swell * wave;
        }
    }

    /// The sum of the harmonics, with a root mean square of 1.
    fn wave(&self, phase: f32, spread: (f32, f32), pitch: f32, mouth: f32, highest: f32) -> f32 {
        let (mut step, mut harmonic) = (turn(phase), (1.0, 0.0));
        let (mut sum, mut power) = (0.0, f32::MIN_POSITIVE);
        for number in 1..=(highest / pitch) as u16 {
            (harmonic, step) = (rotate(harmonic, step), rotate(step, spread));
            let hertz = f32::from(number) * pitch;
            let off = self.focus * (hertz / mouth - mouth / hertz);
            let gain = ease((hertz - LOWEST) / 120.0) * ease((highest - hertz) / 800.0) / (1.0 + off * off);
            sum += gain * harmonic.1;
            power += gain * gain / 2.0;
        }
        sum / power.sqrt()
    }
}

/// The point at `angle` on the unit circle.
fn turn(angle: f32) -> (f32, f32) {
    (angle.cos(), angle.sin())
}

fn rotate((x, y): (f32, f32), (cos, sin): (f32, f32)) -> (f32, f32) {
    (x * cos - y * sin, x * sin + y * cos)
}

/// The parabola through three values, as `along` goes from 0 to 1.
fn glide([first, middle, last]: [f32; 3], along: f32) -> f32 {
    first + along * (last - first) + 4.0 * along * (1.0 - along) * (middle - (first + last) / 2.0)
}

/// Rises from 0 to 1 with no corner, which would click.
fn ease(along: f32) -> f32 {
    let along = along.clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: f32 = 24_000.0;
    /// 20 ms, in which a Fourier transform has a bin every 50 Hz.
    const FRAME: usize = 480;
    const BIN: usize = 50;

    /// The power in each bin, for frames that overlap by half. The call has silence before and after it.
    fn spectrogram(level: Level) -> Vec<Vec<f32>> {
        let mut padded = [vec![0.0; FRAME], samples(level, RATE)].concat();
        padded.resize(RATE as usize, 0.0);
        let circle: Vec<_> = (0..FRAME).map(|index| (TAU * index as f32 / FRAME as f32).sin_cos()).collect();
        let power = |frame: &[f32], bin: usize| {
            let (x, y) = frame.iter().enumerate().fold((0.0, 0.0), |(x, y), (index, sample)| {
                let (windowed, (sin, cos)) = (sample * (1.0 - circle[index].1), circle[index * bin % FRAME]);
                (x + windowed * cos, y + windowed * sin)
            });
            x * x + y * y
        };
        let frames = padded.windows(FRAME).step_by(FRAME / 2);
        frames.map(|frame| (0..FRAME / 2).map(|bin| power(frame, bin)).collect()).collect()
    }

    #[test]
    fn a_call_is_short_and_neither_faint_nor_loud() {
        for level in Level::all() {
            let samples = samples(level, RATE);
            assert!((0.2..0.8).contains(&(samples.len() as f32 / RATE)), "{}", level.animal());
            let power =
                |frame: &[f32]| frame.iter().map(|sample| sample * sample).sum::<f32>() / FRAME as f32;
            let loudest = samples.chunks(FRAME).map(power).fold(0.0, f32::max).sqrt();
            assert!((0.06..0.15).contains(&loudest), "{}: {loudest}", level.animal());
        }
    }

    #[test]
    fn a_call_suits_a_small_loudspeaker_and_has_no_click() {
        for level in Level::all() {
            let frames = spectrogram(level);
            let share = |from: usize, to: usize| {
                let band: f32 = frames.iter().flat_map(|frame| &frame[from / BIN..to / BIN]).sum();
                band / frames.iter().flatten().sum::<f32>()
            };
            assert!(share(350, 4000) > 0.95, "{}: {}", level.animal(), share(350, 4000));
            // A click has power at every frequency.
            assert!(share(7000, 12_000) < 1e-8, "{}: {}", level.animal(), share(7000, 12_000));
        }
    }

    #[test]
    fn no_two_calls_are_alike_in_pitch_and_rhythm() {
        // Bands of half an octave are coarse enough that a call which was only retuned would still match.
        let outline = |level| {
            let edges = [6, 8, 12, 17, 24, 34, 48, 68, 96];
            let bands = |frame: Vec<f32>| -> Vec<f32> {
                edges.windows(2).map(|edge| frame[edge[0]..edge[1]].iter().sum::<f32>().sqrt()).collect()
            };
            spectrogram(level).into_iter().flat_map(bands).collect::<Vec<_>>()
        };
        let dot = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
        let outlines: Vec<_> = Level::all().map(|level| (level.animal(), outline(level))).collect();
        for (index, (name, one)) in outlines.iter().enumerate() {
            for (other_name, other) in &outlines[..index] {
                let likeness = dot(one, other) / (dot(one, one) * dot(other, other)).sqrt();
                assert!(likeness < 0.8, "the {name} and the {other_name}: {likeness}");
            }
        }
    }
}
