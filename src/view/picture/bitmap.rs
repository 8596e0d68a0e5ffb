//! A picture's pixels, as runs. What is clear or flat takes no memory, and what is solid needs no blending.

use fearless_simd::{Level, Simd, dispatch};
use slint::{Rgba8Pixel, SharedPixelBuffer};

use crate::view::pixel::{Pixel, blend_row, copy_row, fill_row, stretch_row};

/// Runs begin and end at multiples of this.
const GRAIN: usize = 8;

pub struct Bitmap {
    pub size: [usize; 2],
    /// It is opaque, and is stretched to twice its size.
    pub is_soft: bool,
    /// Where each row's runs end.
    rows: Vec<u32>,
    runs: Vec<Run>,
    pixels: Vec<Pixel>,
}

struct Run {
    left: u16,
    length: u16,
    kind: Kind,
    /// Where its pixels begin.
    first: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Flat(Pixel),
    Solid,
    SeeThrough,
}

impl Bitmap {
    /// With no rows yet.
    pub fn new(size: [usize; 2], is_soft: bool) -> Bitmap {
        // Growing would copy it into fresh memory, which is slow. What is never touched costs nothing.
        let room = size[0] * size[1] / if is_soft { 1 } else { 2 };
        let (rows, runs) = (Vec::with_capacity(size[1]), Vec::with_capacity(room / GRAIN / 4));
        Bitmap { size, is_soft, rows, runs, pixels: Vec::with_capacity(room) }
    }

    pub fn add_rows(&mut self, pixels: &[Pixel]) {
        if self.is_soft {
            return self.pixels.extend_from_slice(pixels);
        }
        dispatch!(Level::new(), _ => {
            for row in pixels.chunks(self.size[0].max(1)) {
                self.add_row(row);
            }
        });
    }

    pub fn finished(mut self) -> Bitmap {
        self.runs.shrink_to_fit();
        self.pixels.shrink_to_fit();
        self
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.rows[..]) + size_of_val(&self.runs[..]) + size_of_val(&self.pixels[..])
    }

    /// Lays it over `lines`, which begin at its column `x` and its row `y`.
    pub fn paint_rows<'a>(&self, lines: impl Iterator<Item = &'a mut [Pixel]>, [x, y]: [usize; 2]) {
        dispatch!(Level::new(), simd => {
            for (line, y) in lines.zip(y..self.size[1] << u8::from(self.is_soft)) {
                self.paint_row(simd, line, x, y);
            }
        });
    }

    /// Lays row `y` over `line`, which begins at its column `x`.
    #[inline(always)]
    pub fn paint_row<S: Simd>(&self, simd: S, line: &mut [Pixel], x: usize, y: usize) {
        if self.is_soft {
            let [width, height] = self.size;
            let rows = [y / 2, y.div_ceil(2)].map(|y| &self.pixels[y.min(height - 1) * width..][..width]);
            return stretch_row(simd, line, rows, x);
        }
        let first = y.checked_sub(1).map_or(0, |above| self.rows[above]);
        for run in &self.runs[first as usize..self.rows[y] as usize] {
            let left = usize::from(run.left);
            let (from, to) = (left.max(x), (left + usize::from(run.length)).min(x + line.len()));
            if from < to {
                let (line, pixels) = (&mut line[from - x..to - x], || {
                    &self.pixels[run.first as usize + from - left..][..to - from]
                });
                match run.kind {
                    Kind::Flat(colour) => fill_row(simd, line, colour),
                    Kind::Solid => copy_row(simd, line, pixels()),
                    Kind::SeeThrough => blend_row(simd, line, pixels()),
                }
            }
        }
    }

    /// Every pixel, premultiplied.
    pub fn unpacked(&self) -> SharedPixelBuffer<Rgba8Pixel> {
        let [width, height] = self.size.map(|side| side << u8::from(self.is_soft));
        let mut all = SharedPixelBuffer::new(width as u32, height as u32);
        let lines = bytemuck::cast_slice_mut(all.make_mut_bytes()).chunks_mut(width);
        self.paint_rows(lines, [0, 0]);
        all
    }

    #[inline(always)]
    fn add_row(&mut self, row: &[Pixel]) {
        let ((grains, rest), mut left, mut current) =
            (row.as_chunks::<GRAIN>(), 0, Kind::Flat(Pixel::default()));
        for place in 0..row.len().div_ceil(GRAIN) {
            let next = grains.get(place).map_or_else(|| kind(rest), |grain| kind(grain));
            if next != current {
                self.add_run(current, left, &row[left..place * GRAIN]);
                (left, current) = (place * GRAIN, next);
            }
        }
        self.add_run(current, left, &row[left..]);
        self.rows.push(self.runs.len() as u32);
    }

    fn add_run(&mut self, kind: Kind, left: usize, pixels: &[Pixel]) {
        if kind != Kind::Flat(Pixel::default()) {
            self.runs.push(Run {
                left: left as u16,
                length: pixels.len() as u16,
                kind,
                first: self.pixels.len() as u32,
            });
        }
        if !matches!(kind, Kind::Flat(_)) {
            self.pixels.extend_from_slice(pixels);
        }
    }
}

#[inline(always)]
fn kind(pixels: &[Pixel]) -> Kind {
    let words = pixels.iter().map(|&pixel| bytemuck::cast::<_, u32>(pixel));
    let (all, any) = words.fold((u32::MAX, 0), |(all, any), word| (all & word, any | word));
    match bytemuck::cast::<_, Pixel>(all) {
        colour if all == any => Kind::Flat(colour),
        shared if shared.alpha() == u8::MAX => Kind::Solid,
        _ => Kind::SeeThrough,
    }
}
