//! A frame's pixels.

use std::ops::Range;

use super::marks::Frame;
use crate::view::Pixel;

/// Its rows may lie in any order, so that scrolling them copies nothing.
#[derive(Default)]
pub struct FrameBuffer {
    /// What the pixels show.
    pub(super) shown: Option<Frame>,
    pixels: Vec<Pixel>,
    width: usize,
    /// Where each row begins.
    starts: Vec<usize>,
}

impl FrameBuffer {
    /// The next frame is painted whole, and without delay.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The next frame is painted whole, but the last may stay on the screen until it is ready.
    pub fn outdate(&mut self) {
        self.shown.iter_mut().for_each(|shown| *shown = Frame::default());
    }

    pub(in crate::view) fn can_wait(&self) -> bool {
        self.shown.is_some()
    }

    /// Empty if there is no such row.
    pub fn row(&self, y: usize) -> &[Pixel] {
        self.starts.get(y).map_or(&[], |&start| &self.pixels[start..start + self.width])
    }

    /// These rows, in as few pieces as they lie in. Each comes with its first row.
    pub fn pieces(&self, rows: Range<usize>) -> impl Iterator<Item = (usize, &[Pixel])> {
        let pieces = self.starts[rows.clone()].chunk_by(|above, below| above + self.width == *below);
        pieces.scan(rows.start, |y, starts| {
            let first = std::mem::replace(y, *y + starts.len());
            Some((first, &self.pixels[starts[0]..][..starts.len() * self.width]))
        })
    }

    #[inline(always)]
    pub(super) fn row_mut(&mut self, y: i32) -> &mut [Pixel] {
        &mut self.pixels[self.starts[y as usize]..][..self.width]
    }

    /// For a frame that will be painted whole.
    pub(super) fn reset(&mut self, width: usize, height: usize) {
        if self.pixels.len() != width * height {
            self.pixels = bytemuck::zeroed_vec(width * height);
        }
        (self.width, self.starts) = (width, (0..height).map(|y| y * width).collect());
    }

    /// The rows that leave at one end come in at the other.
    pub(super) fn scroll(&mut self, rows: Range<i32>, down: i32) {
        self.starts[rows.start as usize..rows.end as usize]
            .rotate_right(down.rem_euclid(rows.len() as i32) as usize);
    }
}
