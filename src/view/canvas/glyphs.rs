//! Words as the coverage of each letter's pixels.

use std::num::NonZeroUsize;
use std::rc::Rc;

use clru::CLruCache;
use foldhash::HashMap;
use foldhash::fast::RandomState;
use parley::Alignment;
use vello_cpu::kurbo::{Affine, BezPath};
use vello_cpu::{Pixmap, RenderContext, ResetOptions, Resources};

use super::marks::Region;
use crate::view::deadline::Deadline;
use crate::view::text::{Glyph, Words};

const REMEMBERED_BLOCKS: NonZeroUsize = NonZeroUsize::new(300).unwrap();
/// About two megabytes.
const REMEMBERED_LETTERS: usize = 2000;
const LARGEST_SIZE: f32 = 1000.0;

/// A letter's place, and a byte for each of its pixels.
type Letter = (Region, Rc<[u8]>);

pub struct Block {
    pub glyphs: Vec<Letter>,
    pub bounds: Region,
}

/// How words lie in their item, in device pixels.
pub struct Setting {
    pub size: f32,
    pub room: [f32; 2],
    pub wraps: bool,
    /// The share of the spare width that is on the left, and of the spare height that is above.
    pub alignment: [f32; 2],
}

pub struct Glyphs {
    blocks: CLruCache<(Words, [u32; 5], bool), Rc<Block>, RandomState>,
    /// By font, weight, glyph, size and the fraction of a pixel at which it begins.
    letters: HashMap<(u64, i32, u32, u32, u32), Letter>,
    context: RenderContext,
}

impl Default for Glyphs {
    fn default() -> Glyphs {
        let blocks = CLruCache::with_hasher(REMEMBERED_BLOCKS, RandomState::default());
        Glyphs { blocks, letters: HashMap::default(), context: RenderContext::new(1, 1) }
    }
}

impl Glyphs {
    pub fn block(&mut self, words: Words, setting: &Setting, deadline: &Deadline) -> Option<Rc<Block>> {
        let Setting { size, room: [width, height], wraps, alignment: [left, above] } = *setting;
        let key = (words, [size, width, height, left, above].map(f32::to_bits), wraps);
        if let Some(block) = self.blocks.get(&key) {
            return Some(block.clone());
        }
        if !(1.0..LARGEST_SIZE).contains(&size) || !deadline.allows_work() {
            return None;
        }
        let block = Rc::new(self.set(&key.0, setting));
        deadline.note_work();
        self.blocks.put(key, block.clone());
        Some(block)
    }

    fn set(&mut self, words: &Words, setting: &Setting) -> Block {
        let Setting { size, room, wraps, alignment: [left, above] } = *setting;
        let shaped = words.shaped();
        let width = if wraps { room[0] / size } else { (room[0] / size).max(shaped.unwrapped[0]) };
        let top = (room[1] - shaped.size_within(width)[1] * size) * above;
        let alignment = [Alignment::Left, Alignment::Center, Alignment::Right][(left * 2.0) as usize];
        // Small letters look unevenly spaced unless they are placed more finely.
        let fractions = if size < 28.0 { 4.0 } else { 2.0 };
        if self.letters.len() > REMEMBERED_LETTERS {
            self.letters.clear();
        }
        let mut glyphs = Vec::new();
        shaped.each_glyph(width, alignment, |glyph| {
            let (x, y) = ((glyph.x * size * fractions).round() / fractions, (top + glyph.y * size).round());
            let fraction = x - x.floor();
            let key = (glyph.font.data.id(), words.weight, glyph.id, size.to_bits(), fraction.to_bits());
            let (place, coverage) =
                self.letters.entry(key).or_insert_with(|| draw(&glyph, size, fraction, &mut self.context));
            if !place.is_empty() {
                glyphs.push((place.translate([x.floor() as i32, y as i32].into()), coverage.clone()));
            }
        });
        Block { bounds: glyphs.iter().fold(Region::zero(), |all, (place, _)| all.union(place)), glyphs }
    }
}

fn draw(glyph: &Glyph<'_>, size: f32, fraction: f32, context: &mut RenderContext) -> Letter {
    let mut outline = BezPath::new();
    glyph.trace(size, (fraction, 0.0), &mut outline);
    let bounds = outline.control_box().expand();
    if bounds.is_zero_area() {
        return (Region::zero(), Rc::default());
    }
    // Rows are painted eight pixels at a time.
    let bounds = bounds.with_size(((bounds.width() / 8.0).ceil() * 8.0, bounds.height()));
    let mut pixels = Pixmap::new(bounds.width() as u16, bounds.height() as u16);
    context.reset_with(ResetOptions { size: Some((pixels.width(), pixels.height())), shrink: false });
    context.set_transform(Affine::translate(-bounds.origin().to_vec2()));
    context.fill_path(&outline);
    context.flush();
    context.render(&mut pixels, &mut Resources::new());
    let [left, top, right, bottom] = [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|edge| edge as i32);
    (
        Region::new([left, top].into(), [right, bottom].into()),
        pixels.data().iter().map(|pixel| pixel.a).collect(),
    )
}
