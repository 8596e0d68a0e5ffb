//! A small moving picture of each capture rule: what happens if a stone does not leap, or stops half way.

use sixteen_soldiers_ui::Icon;

use super::stones::Materials;
use super::{bundled, centred, tick};
use crate::rules::{CaptureRule, Side};
use crate::view::picture::{Picture, Placed, circle, line, rectangle, rgb};

const STONE: f32 = 32.0;
const LINE_Y: f32 = 36.0;
/// White's stone begins on the second of six points, and can leap Black's on the third and fifth.
const HOME: f32 = 1.0;
const PREY: [f32; 2] = [2.0, 4.0];

/// What the picture says of a stone that has come to rest.
#[derive(Clone, Copy)]
enum Verdict {
    Allowed,
    Forbidden,
    Huffed,
}

/// The stone goes to a point, and gets a verdict there.
type Beat = (f32, Verdict);

fn story(rule: CaptureRule) -> [Beat; 3] {
    use Verdict::*;
    let (declining, stopping) = match rule {
        CaptureRule::Compulsory => (Forbidden, Forbidden),
        CaptureRule::Huff => (Huffed, Huffed),
        CaptureRule::Finish => (Allowed, Forbidden),
        CaptureRule::Optional => (Allowed, Allowed),
    };
    [(0.0, declining), (3.0, stopping), (5.0, Allowed)]
}

/// The story at a `time` from 0 to 1. With none, all three verdicts are shown at once.
pub fn picture(rule: CaptureRule, time: Option<f32>, materials: Materials) -> Picture {
    let (palette, beats) = (materials.palette(), story(rule));
    let (beat, within) = time.map_or((0, 0.0), |time| ((time * 3.0) as usize % 3, (time * 3.0).fract()));
    let (from, (to, _)) = (if beat == 2 { beats[1].0 } else { HOME }, beats[beat]);
    let along = (within / 0.4).min(1.0);
    let at = from + (to - from) * along;
    let lift = if beat > 0 { 68.0 * along * (1.0 - along) } else { 0.0 };

    let track = Picture::new([0.0, 14.0, 260.0, 42.0])
        .with(rectangle([0.0, 14.0, 260.0, 42.0], 14.0).fill(palette.ground))
        .with(line([(x_of(0.0), LINE_Y), (x_of(5.0), LINE_Y)]).stroke(palette.line, 2.5))
        .with_all((0..6_u8).map(|point| circle((x_of(point.into()), LINE_Y), 4.0).fill(palette.line)));
    let stone = |side, point: f32, lift: f32| {
        materials.bare_stone(side).at(centred(x_of(point), LINE_Y - lift, STONE)).apart()
    };
    let is_gone = matches!(beats[beat].1, Verdict::Huffed) && within > 0.7;
    let shown = if time.is_none() { &beats[..] } else { &beats[beat..beat + usize::from(along >= 1.0)] };
    let badge_y = if time.is_none() { LINE_Y } else { 13.0 };
    Picture::new([0.0, 0.0, 260.0, 56.0])
        .with(track.in_place().apart())
        .with_all(PREY.into_iter().filter(|&prey| at < prey + 0.8).map(|prey| stone(Side::Black, prey, 0.0)))
        .with_all((!is_gone).then(|| stone(Side::White, at, lift)))
        .with_all(shown.iter().map(|&(point, verdict)| badge(verdict, x_of(point), badge_y).apart()))
}

fn x_of(point: f32) -> f32 {
    25.0 + 42.0 * point
}

fn badge(verdict: Verdict, x: f32, y: f32) -> Placed {
    let red = rgb(0xAE1607);
    let (icon, disc, ink) = match verdict {
        Verdict::Allowed => return tick([x, y, 26.0]),
        Verdict::Forbidden => (Icon::Close, red, rgb(0xFFFFFF)),
        Verdict::Huffed => (Icon::Huff, rgb(0xFFFBF0), red),
    };
    Picture::new(centred(0.0, 0.0, 26.0))
        .with(circle((0.0, 0.0), 12.0).fill(disc).stroke(red, 1.5))
        .with(bundled::tinted(icon, ink).at(centred(0.0, 0.0, 18.0)))
        .at(centred(x, y, 26.0))
}
