//! The pixel of a frame buffer of our own.

use slint::platform::software_renderer::{PremultipliedRgbaColor, TargetPixel};

/// Red, green, blue and an unused byte, in that order in memory.
///
/// Slint's own pixel blends its channels one by one. This one does so in one word, with no branch, so that
/// a row of them can be vectorised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Pixel(u32);

impl Pixel {
    /// From red in the lowest byte, then green and blue.
    #[inline]
    pub(super) fn from_low_bytes(word: u32) -> Pixel {
        Pixel((word | 0xff00_0000).to_le())
    }

    pub fn rgb(self) -> [u8; 3] {
        let [red, green, blue, _] = self.0.to_ne_bytes();
        [red, green, blue]
    }
}

impl TargetPixel for Pixel {
    #[inline]
    fn blend(&mut self, colour: PremultipliedRgbaColor) {
        const EVEN_BYTES: u32 = 0x00ff_00ff;
        let kept = u32::from(u8::MAX - colour.alpha);
        // Two channels at once, each times `kept` / 255.
        let faded = |bytes: u32| {
            let product = (bytes & EVEN_BYTES) * kept + 0x0080_0080;
            ((product + ((product >> 8) & EVEN_BYTES)) >> 8) & EVEN_BYTES
        };
        let added = u32::from_ne_bytes([colour.red, colour.green, colour.blue, colour.alpha]);
        self.0 = added.wrapping_add(faded(self.0) | faded(self.0 >> 8) << 8);
    }

    #[inline]
    fn from_rgb(red: u8, green: u8, blue: u8) -> Pixel {
        Pixel(u32::from_ne_bytes([red, green, blue, u8::MAX]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blends_as_slints_own_pixel_does_but_for_rounding() {
        for (alpha, under) in (0..=u8::MAX).flat_map(|alpha| (0..=u8::MAX).map(move |under| (alpha, under))) {
            let colour = PremultipliedRgbaColor { red: alpha, green: alpha / 2, blue: 0, alpha };
            let mut ours = Pixel::from_rgb(under, !under, under / 3);
            let mut theirs = PremultipliedRgbaColor::from_rgb(under, !under, under / 3);
            ours.blend(colour);
            theirs.blend(colour);
            let expected = [theirs.red, theirs.green, theirs.blue];
            assert!(
                ours.rgb().iter().zip(expected).all(|(got, wanted)| got.abs_diff(wanted) <= 1),
                "{alpha} on {under}"
            );
        }
    }
}
