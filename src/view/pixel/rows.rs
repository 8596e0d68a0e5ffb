//! Paints one row, eight pixels at a time. Each function stops where its shorter slice ends.

use bytemuck::cast;
use fearless_simd::prelude::*;
use fearless_simd::{Simd, u8x32, u16x16, u32x8, u64x4};

use super::Pixel;

type Eight = [Pixel; 8];

#[inline(always)]
pub fn blend_row<S: Simd>(simd: S, line: &mut [Pixel], row: &[Pixel]) {
    let length = line.len().min(row.len());
    let ((eights, rest), (overs, last)) = (line[..length].as_chunks_mut(), row[..length].as_chunks());
    for (under, colours) in eights.iter_mut().zip(overs) {
        lay(simd, load(simd, colours), under);
    }
    rest.iter_mut().zip(last).for_each(|(under, over)| *under = over.over(*under));
}

/// A picture's runs are short, so this is quicker than a call to copy memory.
#[inline(always)]
pub fn copy_row<S: Simd>(simd: S, line: &mut [Pixel], row: &[Pixel]) {
    let length = line.len().min(row.len());
    let ((eights, rest), (overs, last)) = (line[..length].as_chunks_mut::<8>(), row[..length].as_chunks());
    for (under, colours) in eights.iter_mut().zip(overs) {
        *under = cast((load(simd, colours) | load(simd, &[Pixel([0, 0, 0, u8::MAX]); 8])).to_array());
    }
    rest.iter_mut().zip(last).for_each(|(under, over)| *under = *over);
}

#[inline(always)]
pub fn fill_row<S: Simd>(simd: S, line: &mut [Pixel], colour: Pixel) {
    let (eights, rest) = line.as_chunks_mut();
    match colour.alpha() {
        0 => {}
        u8::MAX => eights.fill([colour; 8]),
        _ => {
            for under in eights {
                lay(simd, load(simd, &[colour; 8]), under);
            }
        }
    }
    rest.iter_mut().for_each(|under| *under = colour.over(*under));
}

/// Lays `ink` on each pixel, as thickly as its `coverage` says.
#[inline(always)]
pub fn ink_row<S: Simd>(simd: S, line: &mut [Pixel], coverage: &[u8], ink: Pixel) {
    const EACH_FOUR_TIMES: [u8; 32] =
        [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7];
    let length = line.len().min(coverage.len());
    let ((eights, rest), (shares, last)) = (line[..length].as_chunks_mut(), coverage[..length].as_chunks());
    for (under, shares) in eights.iter_mut().zip(shares) {
        let shares = u64x4::splat(simd, u64::from_le_bytes(*shares)).to_bytes();
        lay(simd, thinned(load(simd, &[ink; 8]), shares.swizzle_dyn_within_blocks(EACH_FOUR_TIMES)), under);
    }
    rest.iter_mut().zip(last).for_each(|(under, &share)| *under = ink.thinned(share).over(*under));
}

/// Fills `line` with the mean of two opaque rows, stretched to twice their length, from column `left` of that.
#[inline(always)]
pub fn stretch_row<S: Simd>(simd: S, line: &mut [Pixel], rows: [&[Pixel]; 2], left: usize) {
    let mean = |a: u32, b: u32| (a & b) + (((a ^ b) & 0xfefe_fefe) >> 1);
    let one = |x: usize| {
        let at = |x: usize| rows.map(|row| cast::<_, u32>(row[x.min(row.len() - 1)]));
        let ([a, b], [c, d]) = (at(x / 2), at(x.div_ceil(2)));
        cast::<_, Pixel>(mean(mean(a, b), mean(c, d)))
    };
    let first = (left % 2).min(line.len());
    line[..first].fill(one(left));
    let [upper, lower] = rows.map(|row| row.get(left.div_ceil(2)..).unwrap_or_default());
    let (sixteens, mut done) = (line[first..].as_chunks_mut::<16>().0, first);
    for (pixels, (upper, lower)) in sixteens.iter_mut().zip(upper.windows(9).zip(lower.windows(9)).step_by(8))
    {
        let here = halfway(words(simd, &upper[..8]), words(simd, &lower[..8]));
        let next = halfway(words(simd, &upper[1..9]), words(simd, &lower[1..9]));
        let (first, second) = here.interleave(halfway(here, next));
        *pixels = cast([first.to_array(), second.to_array()]);
        done += 16;
    }
    line.iter_mut().enumerate().skip(done).for_each(|(x, pixel)| *pixel = one(left + x));
}

#[inline(always)]
fn load<S: Simd>(simd: S, pixels: &Eight) -> u8x32<S> {
    u8x32::load_array(simd, cast(*pixels))
}

#[inline(always)]
fn words<S: Simd>(simd: S, eight: &[Pixel]) -> u32x8<S> {
    u8x32::from_slice(simd, bytemuck::cast_slice(eight)).bitcast()
}

#[inline(always)]
fn halfway<S: Simd>(a: u32x8<S>, b: u32x8<S>) -> u32x8<S> {
    (a & b) + (((a ^ b) & 0xfefe_fefe) >> 1_u32)
}

#[inline(always)]
fn lay<S: Simd>(simd: S, colours: u8x32<S>, under: &mut Eight) {
    const ALPHAS: [u8; 32] = [
        3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15, 3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15,
        15, 15, 15,
    ];
    *under =
        cast((colours + thinned(load(simd, under), !colours.swizzle_dyn_within_blocks(ALPHAS))).to_array());
}

/// As [`Pixel::thinned`].
#[inline(always)]
fn thinned<S: Simd>(colours: u8x32<S>, shares: u8x32<S>) -> u8x32<S> {
    let (low, high) = colours.widening_mul(shares);
    over_255(low).relaxed_narrow(over_255(high))
}

#[inline(always)]
fn over_255<S: Simd>(product: u16x16<S>) -> u16x16<S> {
    let rounded = product + 0x80_u16;
    (rounded + (rounded >> 8_u32)) >> 8_u32
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn a_row_is_blended_as_the_formula_says() {
        for (alpha, shade) in
            (0..=u8::MAX).flat_map(|alpha| (0..=u8::MAX).step_by(5).map(move |it| (alpha, it)))
        {
            let (over, under) = ([alpha, 0, 0, alpha], [shade, !shade, shade / 3, u8::MAX]);
            let kept = |channel: u8| (f32::from(channel) * f32::from(!alpha) / 255.0).round() as u8;
            let expected = Pixel(std::array::from_fn(|channel| over[channel] + kept(under[channel])));
            let mut lines = [[Pixel(under); 19]; 3];
            dispatch!(Level::new(), simd => blend_row(simd, &mut lines[0], &[Pixel(over); 19]));
            dispatch!(Level::new(), simd => fill_row(simd, &mut lines[1], Pixel(over)));
            dispatch!(Level::new(), simd => ink_row(simd, &mut lines[2], &[alpha; 19], Pixel([255, 0, 0, 255])));
            assert_eq!(lines, [[expected; 19]; 3], "{alpha} on {shade}");
        }
    }

    #[test]
    fn a_ramp_is_stretched_into_a_ramp_from_any_column() {
        let ramp = |from: u8| (0..30).map(|x| Pixel([from + 4 * x, 0, 9, 255])).collect::<Vec<_>>();
        for left in 0..12 {
            let mut line = [Pixel::default(); 47];
            dispatch!(Level::new(), simd => stretch_row(simd, &mut line, [&ramp(0), &ramp(20)], left));
            assert_eq!(line, std::array::from_fn(|x| Pixel([10 + 2 * (left + x) as u8, 0, 9, 255])));
        }
    }
}
