//! Marks for puzzles that have been finished: a star for one solved alone, and a tick for one with help.

use std::f32::consts::TAU;

use sixteen_soldiers_ui::Icon;

use super::{document, embed, portrait};

const BOX: [f32; 4] = [0.0, 0.0, 120.0, 120.0];
/// How many marks fit round a badge.
const MOST_MARKS: usize = 10;

/// A picture with a tick in its corner, and a star as well if it was solved alone.
pub fn ticked(picture: &str, alone: bool) -> String {
    let star = if alone { star(24.0, 96.0, 24.0) } else { String::new() };
    document(BOX, &(embed(picture, "ticked", BOX) + &star + &tick(96.0, 96.0, 24.0)))
}

/// A badge with a mark round it for each puzzle. Stars never crowd out the last tick.
pub fn badge(icon: Icon, alone: usize, with_help: usize) -> String {
    let stars = alone.min(MOST_MARKS - with_help.min(1));
    let mut body = embed(&portrait::badge(icon), "badge", [20.0, 20.0, 80.0, 80.0]);
    for place in 0..(alone + with_help).min(MOST_MARKS) {
        let (sin, cos) = (TAU * place as f32 / MOST_MARKS as f32).sin_cos();
        body += &if place < stars { star } else { tick }(60.0 + 45.0 * sin, 60.0 - 45.0 * cos, 14.0);
    }
    document(BOX, &body)
}

fn star(x: f32, y: f32, radius: f32) -> String {
    let shape = r##"<path d="M0-9 2.9-3.5 9-2.5 4.7 2 5.6 8.2 0 5.4-5.6 8.2-4.7 2-9-2.5-2.9-3.5Z" fill="#FFD84D" stroke="#8C5A0B" stroke-width="1.4"/>"##;
    placed(shape, x, y, radius)
}

fn tick(x: f32, y: f32, radius: f32) -> String {
    let shape = r##"<circle r="9" fill="#24673A" stroke="#FFFBF0"/><path d="M-4.5 0-1.3 3.5 4.5-3.5" fill="none" stroke="#FFFBF0" stroke-width="2.4"/>"##;
    placed(shape, x, y, radius)
}

/// The shapes are drawn with a radius of 10.
fn placed(shape: &str, x: f32, y: f32, radius: f32) -> String {
    format!(r#"<g transform="translate({x} {y}) scale({})">{shape}</g>"#, radius / 10.0)
}
