//! Paints marks.

use super::damage::Damage;
use super::marks::{Frame, Mark, Paint, Region};
use crate::view::pixel::{Pixel, blend_row, ink_row};

/// So many rows stay in the processor's cache, where painting over them again costs little.
const BAND: usize = 32;

pub fn paint(frame: &Frame, damage: &Damage, pixels: &mut [Pixel]) {
    let mut buffer = Buffer { pixels, width: frame.screen.width() as usize, row: Vec::new() };
    if let Some((view, down)) = damage.scroll {
        buffer.scroll(view, down);
    }
    for region in &damage.regions {
        let marks: Vec<&Mark> = frame.marks.iter().filter(|mark| mark.visible().intersects(region)).collect();
        for top in region.y_range().step_by(BAND) {
            let band = Region::new(
                [region.min.x, top].into(),
                [region.max.x, region.max.y.min(top + BAND as i32)].into(),
            );
            buffer.paint_all(&marks, band);
        }
    }
}

struct Buffer<'a> {
    pixels: &'a mut [Pixel],
    width: usize,
    /// For a picture that is changed as it is painted.
    row: Vec<Pixel>,
}

impl Buffer<'_> {
    /// Leaves out what the last wide, opaque mark covers.
    fn paint_all(&mut self, marks: &[&Mark], band: Region) {
        let covers = |mark: &Mark| mark.hides(&band).filter(|hidden| 2 * hidden.width() > band.width());
        let cover = marks.iter().enumerate().rev().find_map(|(place, mark)| Some((place, covers(mark)?)));
        let (first, hidden) = cover.unwrap_or((0, band));
        let (mut left, mut right) = (band, band);
        (left.max.x, right.min.x) = (hidden.min.x, hidden.max.x);
        for (marks, region) in [(&marks[..first], left), (&marks[..first], right), (&marks[first..], band)] {
            for mark in marks {
                if let Some(part) = mark.visible().intersection(&region) {
                    self.paint(mark, part);
                }
            }
        }
    }

    fn scroll(&mut self, view: Region, down: i32) {
        let kept = view.translate([0, down].into()).intersection_unchecked(&view);
        for row in 0..kept.height() {
            // Each row is read before it is written.
            let y = if down > 0 { kept.max.y - 1 - row } else { kept.min.y + row };
            let [from, to] = [y - down, y].map(|y| y as usize * self.width + view.min.x as usize);
            self.pixels.copy_within(from..from + view.width() as usize, to);
        }
    }

    /// Gives each row of `part`, with the column and the row of `whole` at which it begins.
    #[inline(always)]
    fn each_row(&mut self, part: Region, whole: Region, mut paint: impl FnMut(&mut [Pixel], usize, usize)) {
        for y in part.y_range() {
            let line = &mut self.pixels[y as usize * self.width..][part.min.x as usize..part.max.x as usize];
            paint(line, (part.min.x - whole.min.x) as usize, (y - whole.min.y) as usize);
        }
    }

    fn paint(&mut self, mark: &Mark, part: Region) {
        let area = mark.area;
        match &mark.paint {
            Paint::Rectangle(rounded) => self.each_row(part, area, |line, x, y| {
                rounded.paint_row(line, area.size().into(), x as i32, y as i32)
            }),
            Paint::Picture { bitmap, tint: None, opacity: u8::MAX } => {
                self.each_row(part, area, |line, x, y| bitmap.0.paint_row(line, x, y))
            }
            Paint::Picture { bitmap, tint, opacity } => {
                let mut row = std::mem::take(&mut self.row);
                self.each_row(part, area, |line, x, y| {
                    row.clear();
                    row.resize(line.len(), Pixel::default());
                    bitmap.0.paint_row(&mut row, x, y);
                    match *tint {
                        Some(tint) => row.iter_mut().for_each(|pixel| *pixel = tint.thinned(pixel.alpha())),
                        None => row.iter_mut().for_each(|pixel| *pixel = pixel.thinned(*opacity)),
                    }
                    blend_row(line, &row);
                });
                self.row = row;
            }
            Paint::Words { block, ink } => {
                for (place, coverage) in &block.0.glyphs {
                    let place = place.translate(area.min.to_vector());
                    let Some(part) = place.intersection(&part) else { continue };
                    self.each_row(part, place, |line, x, y| {
                        ink_row(line, &coverage[y * place.width() as usize + x..], *ink)
                    });
                }
            }
        }
    }
}
