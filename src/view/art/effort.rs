//! Marks for puzzles that have been finished: a star for one solved alone, and a tick for one with help.

use std::f32::consts::TAU;

use sixteen_soldiers_ui::Icon;

use super::{centred, portrait};
use crate::coach::DayMark;
use crate::view::picture::{Picture, Placed, circle, line, polygon, rgb};

const BOX: [f32; 4] = [0.0, 0.0, 120.0, 120.0];
/// How many marks fit round a badge.
const MOST_MARKS: usize = 10;

/// A picture with a tick in its corner, and a star as well if it was solved alone.
pub fn ticked(picture: &Picture, alone: bool) -> Picture {
    Picture::new(BOX)
        .with(picture.at(BOX))
        .with_all(alone.then(|| star(24.0, 96.0, 24.0)))
        .with(tick(96.0, 96.0, 24.0))
}

/// A day of the calendar: a hollow that its puzzle fills, or a faint one if the day is still to come.
pub fn day(mark: Option<DayMark>, can_play: bool) -> Picture {
    let hollow = circle((60.0, 60.0), 40.0).fill(rgb(0xDDB57C)).stroke(rgb(0x8A6230), 6.0);
    Picture::new(BOX).with(match mark {
        Some(DayMark::SolvedAlone) => star(60.0, 60.0, 62.0),
        Some(DayMark::SolvedWithHelp) => tick(60.0, 60.0, 56.0),
        _ => Picture::new(BOX).with(hollow).in_place().faded(if can_play { 1.0 } else { 0.2 }),
    })
}

/// A badge with a mark round it for each puzzle. Stars never crowd out the last tick.
pub fn badge(icon: Icon, alone: usize, with_help: usize) -> Picture {
    let stars = alone.min(MOST_MARKS - with_help.min(1));
    let mark = |place: usize| {
        let (sin, cos) = (TAU * place as f32 / MOST_MARKS as f32).sin_cos();
        (if place < stars { star } else { tick })(60.0 + 45.0 * sin, 60.0 - 45.0 * cos, 14.0)
    };
    Picture::new(BOX)
        .with(portrait::badge(icon).at([20.0, 20.0, 80.0, 80.0]))
        .with_all((0..(alone + with_help).min(MOST_MARKS)).map(mark))
}

fn star(x: f32, y: f32, radius: f32) -> Placed {
    let right = [(0.0, -9.0), (2.9, -3.5), (9.0, -2.5), (4.7, 2.0), (5.6, 8.2), (0.0, 5.4)];
    let left = right[1..5].iter().rev().map(|&(x, y): &(f32, f32)| (-x, y));
    Picture::new(centred(0.0, 0.0, 20.0))
        .with(polygon(right.into_iter().chain(left)).fill(rgb(0xFFD84D)).stroke(rgb(0x8C5A0B), 1.4))
        .at(centred(x, y, 2.0 * radius))
}

fn tick(x: f32, y: f32, radius: f32) -> Placed {
    let cream = rgb(0xFFFBF0);
    Picture::new(centred(0.0, 0.0, 20.0))
        .with(circle((0.0, 0.0), 9.0).fill(rgb(0x24673A)).stroke(cream, 1.0))
        .with(line([(-4.5, 0.0), (-1.3, 3.5), (4.5, -3.5)]).stroke(cream, 2.4))
        .at(centred(x, y, 2.0 * radius))
}
