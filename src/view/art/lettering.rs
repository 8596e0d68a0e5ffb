//! Words as outlines, for pictures that are turned or shared.

use std::cell::RefCell;
use std::num::NonZeroUsize;

use clru::CLruCache;
use parley::Alignment;
use slint::Color;
use vello_cpu::kurbo::BezPath;

use crate::view::language::Language;
use crate::view::picture::{Picture, Placed, Shape};
use crate::view::text::Words;

const REMEMBERED: NonZeroUsize = NonZeroUsize::new(64).unwrap();
const SMALLEST: f32 = 7.0;
/// The fonts leave more room between lines than their letters take.
const SPARE_HEIGHT: f32 = 1.12;

thread_local! {
    /// A game's panels say the same few things again and again.
    static DRAWN: RefCell<CLruCache<String, Picture>> = RefCell::new(CLruCache::new(REMEMBERED));
}

#[derive(Debug)]
pub struct Lettering<'a> {
    pub text: &'a str,
    /// It wraps, and then shrinks until it fits.
    pub size: f32,
    pub colour: Color,
    pub alignment: Alignment,
}

impl Lettering<'_> {
    /// Bold letters, in the middle of the area's height.
    pub fn within(&self, area: [f32; 4]) -> Placed {
        let key = format!("{self:?} {area:?} {}", Language::current().font);
        DRAWN.with_borrow_mut(|drawn| {
            drawn.put_or_modify(key, |_, ()| self.draw(area), |_, _, ()| {}, ()).in_place()
        })
    }

    fn draw(&self, area: [f32; 4]) -> Picture {
        let [x, y, width, height] = area;
        let shaped =
            Words { text: self.text.into(), family: Language::current().font.into(), weight: 700 }.shaped();
        let tall = |size: f32| shaped.size_within(width / size)[1] * size;
        let mut sizes =
            std::iter::successors(Some(self.size), |size| Some(size * 0.92).filter(|&size| size >= SMALLEST));
        let fits = |&size: &f32| shaped.longest_word * size <= width && tall(size) <= height * SPARE_HEIGHT;
        let size = sizes.find(fits).unwrap_or(SMALLEST);
        let (top, mut outlines) = (y + (height - tall(size)) / 2.0, BezPath::new());
        shaped.each_glyph(width / size, self.alignment, |glyph| {
            glyph.trace(size, (x + glyph.x * size, top + glyph.y * size), &mut outlines)
        });
        Picture::new(area).with(Shape::from(outlines).fill(self.colour))
    }
}
