//! A rectangle with round corners and a border.

use fearless_simd::Simd;

use crate::view::pixel::{Pixel, fill_row};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Rounded {
    pub fill: Pixel,
    /// As it looks over the fill.
    pub border: Pixel,
    pub border_width: i32,
    /// At most half the shorter side.
    pub radius: i32,
}

impl Rounded {
    /// How far from the top and the bottom its rows differ.
    pub fn edge(&self) -> i32 {
        self.radius.max(self.border_width)
    }

    /// `line` begins at column `left` of row `y`.
    #[inline(always)]
    pub fn paint_row<S: Simd>(
        &self,
        simd: S,
        line: &mut [Pixel],
        [width, height]: [i32; 2],
        left: i32,
        y: i32,
    ) {
        let depth = y.min(height - 1 - y);
        let middle = if depth < self.border_width { self.border } else { self.fill };
        // Only these columns at each end are not plain.
        let (clear, mixed) = if depth < self.radius {
            let rise = (self.radius - depth) as f32 - 0.5;
            let inset = |radius: f32| self.radius as f32 - (radius * radius - rise * rise).max(0.0).sqrt();
            let solid = self.radius - if depth < self.border_width { 0 } else { self.border_width };
            (inset(self.radius as f32 + 0.5) as i32, inset(solid as f32 - 0.5).ceil() as i32)
        } else {
            (0, self.border_width)
        };
        let (mixed, right) = (mixed.min((width + 1) / 2), left + line.len() as i32);
        let within = |from: i32, to: i32| from.clamp(left, right)..to.max(from).clamp(left, right);
        let plain = within(mixed, width - mixed);
        fill_row(simd, &mut line[(plain.start - left) as usize..(plain.end - left) as usize], middle);
        for x in within(clear, mixed).chain(within(mixed.max(width - mixed), width - clear)) {
            let under = &mut line[(x - left) as usize];
            let colour =
                if depth < self.radius { self.colour_at(x.min(width - 1 - x), depth) } else { self.border };
            *under = colour.over(*under);
        }
    }

    /// In a corner, at these distances from its two edges.
    #[inline(always)]
    fn colour_at(&self, x: i32, y: i32) -> Pixel {
        let [across, down] = [x, y].map(|distance| ((self.radius - distance) as f32 - 0.5).max(0.0));
        let inside = self.radius as f32 - (across * across + down * down).sqrt() + 0.5;
        let share = |depth: f32| (depth.clamp(0.0, 1.0) * 255.0 + 0.5) as u8;
        let (whole, filled) = (share(inside), share(inside - self.border_width as f32));
        self.fill.thinned(filled).plus(self.border.thinned(whole - filled))
    }
}
