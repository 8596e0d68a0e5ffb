//! The pixel of a frame or a picture, and the ways in which a row of them is painted.

mod rows;

use bytemuck::{Pod, Zeroable};
pub use rows::{blend_row, copy_row, fill_row, ink_row, stretch_row};
use slint::Color;

/// Red, green, blue and alpha, premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Pixel([u8; 4]);

impl Pixel {
    pub fn rgb(self) -> [u8; 3] {
        let [red, green, blue, _] = self.0;
        [red, green, blue]
    }

    pub(super) fn of(colour: Color) -> Pixel {
        Pixel([colour.red(), colour.green(), colour.blue(), u8::MAX]).thinned(colour.alpha())
    }

    #[inline(always)]
    pub(super) fn alpha(self) -> u8 {
        (self.word() >> 24) as u8
    }

    /// Each channel times `share` / 255.
    #[inline(always)]
    pub(super) fn thinned(self, share: u8) -> Pixel {
        const EVEN_BYTES: u32 = 0x00ff_00ff;
        let thinned = |bytes: u32| {
            let product = (bytes & EVEN_BYTES) * u32::from(share) + 0x0080_0080;
            ((product + ((product >> 8) & EVEN_BYTES)) >> 8) & EVEN_BYTES
        };
        Pixel((thinned(self.word()) | thinned(self.word() >> 8) << 8).to_le_bytes())
    }

    #[inline(always)]
    pub(super) fn over(self, under: Pixel) -> Pixel {
        self.plus(under.thinned(!self.alpha()))
    }

    /// No channel of the sum may pass 255.
    #[inline(always)]
    pub(super) fn plus(self, other: Pixel) -> Pixel {
        Pixel(self.word().wrapping_add(other.word()).to_le_bytes())
    }

    #[inline(always)]
    fn word(self) -> u32 {
        u32::from_le_bytes(self.0)
    }
}
