//! A frame buffer of our own for the software renderer to draw in.

use i_slint_renderer_software::{
    DrawTextureArgs, PhysicalRegion, PremultipliedRgbaColor, RenderingRotation, SoftwareRenderer,
    TargetPixel, TargetPixelBuffer, TexturePixelFormat,
};

use super::Pixel;

/// Draws what has changed into `pixels`, whose rows are `width` long, and says where.
pub fn render(renderer: &SoftwareRenderer, pixels: &mut [Pixel], width: usize) -> PhysicalRegion {
    renderer.render_into_buffer(&mut Canvas { pixels, width })
}

type DrawRow = fn(&mut [Pixel], &[u8]);

struct Canvas<'a> {
    pixels: &'a mut [Pixel],
    width: usize,
}

impl TargetPixelBuffer for Canvas<'_> {
    type TargetPixel = Pixel;

    fn line_slice(&mut self, line: usize) -> &mut [Pixel] {
        &mut self.pixels[line * self.width..][..self.width]
    }

    fn num_lines(&self) -> usize {
        self.pixels.len().checked_div(self.width).unwrap_or(0)
    }

    /// The renderer steps through a picture as if it might be scaled. Ours are drawn pixel for pixel, so
    /// whole rows can be copied or blended. Anything else is left to it.
    fn draw_texture(&mut self, picture: &DrawTextureArgs, clip: &PhysicalRegion) -> bool {
        let source = picture.source();
        let plain = picture.alpha == u8::MAX
            && picture.colorize.is_none()
            && picture.tiling.is_none()
            && picture.rotation == RenderingRotation::NoRotation
            && (source.width as usize, source.height as usize) == (picture.dst_width, picture.dst_height);
        let (pixel_bytes, draw_row): (usize, DrawRow) = match source.pixel_format {
            TexturePixelFormat::Rgb if plain => (3, copy_row),
            TexturePixelFormat::RgbaPremultiplied if plain => (4, blend_row),
            _ => return false,
        };
        let overlap = |start: i32, length: u32, from: isize, size: usize, limit: usize| {
            let end = (start as isize + length as isize).min(from + size as isize).min(limit as isize);
            (start as isize).max(from).max(0)..end
        };
        for (corner, size) in clip.iter() {
            let columns = overlap(corner.x, size.width, picture.dst_x, picture.dst_width, self.width);
            let rows = overlap(corner.y, size.height, picture.dst_y, picture.dst_height, self.num_lines());
            for y in rows.filter(|_| !columns.is_empty()) {
                let first = (y - picture.dst_y) as usize * source.byte_stride
                    + (columns.start - picture.dst_x) as usize * pixel_bytes;
                let line = &mut self.line_slice(y as usize)[columns.start as usize..columns.end as usize];
                draw_row(line, source.data.get(first..).unwrap_or_default());
            }
        }
        true
    }
}

fn copy_row(line: &mut [Pixel], bytes: &[u8]) {
    // Four pixels are three words, which is far quicker than twelve bytes.
    let (fours, rest) = line.as_chunks_mut::<4>();
    for (pixels, bytes) in fours.iter_mut().zip(bytes.as_chunks::<12>().0) {
        let [a, b, c] = std::array::from_fn(|word| u32::from_le_bytes(bytes.as_chunks().0[word]));
        *pixels = [a, a >> 24 | b << 8, b >> 16 | c << 16, c >> 8].map(Pixel::from_low_bytes);
    }
    let last_bytes = bytes.get(12 * fours.len()..).unwrap_or_default();
    for (pixel, &[red, green, blue]) in rest.iter_mut().zip(last_bytes.as_chunks().0) {
        *pixel = Pixel::from_rgb(red, green, blue);
    }
}

fn blend_row(line: &mut [Pixel], bytes: &[u8]) {
    // Most of a picture is clear or solid, and such a stretch needs no arithmetic.
    const STRETCH: usize = 16;
    let (stretches, rest) = line.as_chunks_mut::<STRETCH>();
    for (pixels, bytes) in stretches.iter_mut().zip(bytes.as_chunks::<{ 4 * STRETCH }>().0) {
        let words = || bytes.as_chunks().0.iter().map(|&colour| u32::from_le_bytes(colour));
        if words().fold(u32::MAX, |all, word| all & word) >> 24 == 0xff {
            pixels.iter_mut().zip(words()).for_each(|(pixel, word)| *pixel = Pixel::from_low_bytes(word));
        } else if words().fold(0, |any, word| any | word) != 0 {
            blend_each(pixels, bytes);
        }
    }
    blend_each(rest, bytes.get(4 * STRETCH * stretches.len()..).unwrap_or_default());
}

#[inline(always)]
fn blend_each(pixels: &mut [Pixel], bytes: &[u8]) {
    for (pixel, &[red, green, blue, alpha]) in pixels.iter_mut().zip(bytes.as_chunks().0) {
        pixel.blend(PremultipliedRgbaColor { red, green, blue, alpha });
    }
}
