//! The same pixels as [`super::rows`] gives, in WebAssembly's vector instructions.
//!
//! The compiler vectorises those loops well for other targets, but not for this one.

use std::arch::wasm32::*;

use super::rows;
use crate::view::Pixel;

const OPAQUE: v128 = u32x4(0xff00_0000, 0xff00_0000, 0xff00_0000, 0xff00_0000);

pub fn copy_row(line: &mut [Pixel], bytes: &[u8]) {
    let mut done = 0;
    // Four pixels are twelve bytes, but a vector is read as sixteen.
    while let Some((pixels, bytes)) = line[done..].first_chunk_mut().zip(bytes[3 * done..].first_chunk()) {
        let spread = i8x16_shuffle::<0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 11>(load(bytes), OPAQUE);
        store(pixels, v128_or(spread, OPAQUE));
        done += 4;
    }
    rows::copy_row(&mut line[done..], &bytes[3 * done..]);
}

pub fn blend_row(line: &mut [Pixel], bytes: &[u8]) {
    let (fours, rest) = line.as_chunks_mut::<4>();
    for (pixels, bytes) in fours.iter_mut().zip(bytes.as_chunks().0) {
        let over = load(bytes);
        // Most of a picture is clear.
        if v128_any_true(over) {
            // SAFETY: four pixels are sixteen bytes, and the load needs no alignment.
            let under = unsafe { v128_load(pixels.as_ptr().cast()) };
            store(pixels, blend(over, under));
        }
    }
    rows::blend_row(rest, bytes.get(16 * fours.len()..).unwrap_or_default());
}

#[inline(always)]
fn blend(over: v128, under: v128) -> v128 {
    let kept = v128_not(i8x16_shuffle::<3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15>(over, over));
    let over_255 = |product: v128| {
        let rounded = u16x8_add(product, u16x8_splat(0x80));
        u16x8_shr(u16x8_add(rounded, u16x8_shr(rounded, 8)), 8)
    };
    let low = over_255(u16x8_extmul_low_u8x16(under, kept));
    let high = over_255(u16x8_extmul_high_u8x16(under, kept));
    u32x4_add(over, u8x16_narrow_i16x8(low, high))
}

#[inline(always)]
fn load(bytes: &[u8; 16]) -> v128 {
    // SAFETY: there are sixteen bytes, and the load needs no alignment.
    unsafe { v128_load(bytes.as_ptr().cast()) }
}

#[inline(always)]
fn store(pixels: &mut [Pixel; 4], colours: v128) {
    // SAFETY: four pixels are sixteen bytes of which any value is valid, and the store needs no alignment.
    unsafe { v128_store(pixels.as_mut_ptr().cast(), colours) }
}
