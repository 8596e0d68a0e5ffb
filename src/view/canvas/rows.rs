//! Copies or blends one row of a picture.

use slint::Color;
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

/// Lays `ink` on each pixel, as thickly as its byte of `coverage` says.
#[inline]
pub fn ink_row(line: &mut [Pixel], coverage: &[u8], ink: Color) {
    const EVEN_BYTES: u32 = 0x00ff_00ff;
    let solid = u32::from_ne_bytes([ink.red(), ink.green(), ink.blue(), u8::MAX]);
    for (pixel, &cover) in line.iter_mut().zip(coverage) {
        // Two channels at once, each times `cover` / 255, rounded down as the renderer does.
        let thinned = |bytes: u32| {
            let product = (bytes & EVEN_BYTES) * u32::from(cover);
            ((product + 0x0001_0001 + ((product >> 8) & EVEN_BYTES)) >> 8) & EVEN_BYTES
        };
        let [red, green, blue, alpha] = (thinned(solid) | thinned(solid >> 8) << 8).to_ne_bytes();
        pixel.blend(PremultipliedRgbaColor { red, green, blue, alpha });
    }
}

#[inline(always)]
fn blend_each(pixels: &mut [Pixel], bytes: &[u8]) {
    for (pixel, &[red, green, blue, alpha]) in pixels.iter_mut().zip(bytes.as_chunks().0) {
        pixel.blend(PremultipliedRgbaColor { red, green, blue, alpha });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ink_is_what_the_renderer_would_blend() {
        let coverage: Vec<u8> = (0..=u8::MAX).collect();
        for shade in 0..=u8::MAX {
            let (paper, ink) = (Pixel::from_rgb(250, shade, 7), Color::from_rgb_u8(shade, !shade, shade / 3));
            let mut line = [paper; 256];
            ink_row(&mut line, &coverage, ink);
            for (got, &cover) in line.into_iter().zip(&coverage) {
                let mut expected = paper;
                expected.blend(Color::from_argb_u8(cover, ink.red(), ink.green(), ink.blue()).into());
                assert_eq!(got, expected, "{cover} of {ink}");
            }
        }
    }
}
