//! Paints marks.

use fearless_simd::{Level, Simd, dispatch};

use super::FrameBuffer;
use super::damage::Damage;
use super::marks::{Frame, Mark, Paint, Region};
use crate::view::pixel::{Pixel, blend_row, ink_row};

/// So many rows stay in the processor's cache, where painting over them again costs little.
const BAND: usize = 32;

pub fn paint(frame: &Frame, damage: &Damage, buffer: &mut FrameBuffer) {
    if damage.regions == [frame.screen] {
        buffer.reset(frame.screen.width() as usize, frame.screen.height() as usize);
    } else if let Some((rows, down)) = damage.scroll {
        buffer.scroll(rows.y_range(), down);
    }
    for region in &damage.regions {
        let marks: Vec<&Mark> = frame.marks.iter().filter(|mark| mark.visible().intersects(region)).collect();
        for top in region.y_range().step_by(BAND) {
            let mut band = *region;
            (band.min.y, band.max.y) = (top, region.max.y.min(top + BAND as i32));
            let marks: Vec<&Mark> =
                marks.iter().copied().filter(|mark| mark.visible().intersects(&band)).collect();
            paint_band(&marks, band, buffer);
        }
    }
}

/// Leaves out what the last wide, opaque mark covers.
fn paint_band(marks: &[&Mark], band: Region, buffer: &mut FrameBuffer) {
    let covers = |mark: &Mark| mark.hides(&band).filter(|hidden| 2 * hidden.width() > band.width());
    let cover = marks.iter().enumerate().rev().find_map(|(place, mark)| Some((place, covers(mark)?)));
    let (first, hidden) = cover.unwrap_or((0, band));
    let (mut left, mut right) = (band, band);
    (left.max.x, right.min.x) = (hidden.min.x, hidden.max.x);
    for (marks, region) in [(&marks[..first], left), (&marks[..first], right), (&marks[first..], band)] {
        for mark in marks {
            if let Some(part) = mark.visible().intersection(&region) {
                dispatch!(Level::new(), simd => paint_mark(simd, mark, part, buffer));
            }
        }
    }
}

#[inline(always)]
fn paint_mark<S: Simd>(simd: S, mark: &Mark, part: Region, buffer: &mut FrameBuffer) {
    let (area, columns) = (mark.area, part.min.x as usize..part.max.x as usize);
    let left = part.min.x - area.min.x;
    match &mark.paint {
        Paint::Rectangle(rounded) => {
            for y in part.y_range() {
                rounded.paint_row(
                    simd,
                    &mut buffer.row_mut(y)[columns.clone()],
                    area.size().into(),
                    left,
                    y - area.min.y,
                );
            }
        }
        Paint::Picture { bitmap, tint, opacity } => {
            let is_plain = tint.is_none() && *opacity == u8::MAX;
            let mut row = vec![Pixel::default(); if is_plain { 0 } else { columns.len() }];
            for y in part.y_range() {
                let line = &mut buffer.row_mut(y)[columns.clone()];
                let target = if is_plain { &mut *line } else { &mut row[..] };
                bitmap.0.paint_row(simd, target, left as usize, (y - area.min.y) as usize);
                if !is_plain {
                    match *tint {
                        Some(tint) => row.iter_mut().for_each(|pixel| *pixel = tint.thinned(pixel.alpha())),
                        None => row.iter_mut().for_each(|pixel| *pixel = pixel.thinned(*opacity)),
                    }
                    blend_row(simd, line, &row);
                    row.fill(Pixel::default());
                }
            }
        }
        Paint::Words { block, ink } => {
            for (place, coverage) in &block.0.glyphs {
                let place = place.translate(area.min.to_vector());
                let Some(part) = place.intersection(&part) else { continue };
                for y in part.y_range() {
                    let line = &mut buffer.row_mut(y)[part.min.x as usize..part.max.x as usize];
                    let first = (y - place.min.y) * place.width() + part.min.x - place.min.x;
                    ink_row(simd, line, &coverage[first as usize..], *ink);
                }
            }
        }
    }
}
