//! Copies or blends one row of a picture.

use slint::platform::software_renderer::{PremultipliedRgbaColor, TargetPixel};

use crate::view::Pixel;

pub fn copy_row(line: &mut [Pixel], bytes: &[u8]) {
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

pub fn blend_row(line: &mut [Pixel], bytes: &[u8]) {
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
