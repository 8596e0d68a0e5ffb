//! Words as SVG outlines, for pictures that are turned or shared. The renderer cannot turn its own text.

use std::cell::RefCell;
use std::fmt::Write;
use std::num::NonZeroUsize;

use clru::CLruCache;
use parley::{
    Alignment, AlignmentOptions, FontContext, FontFamilyName, FontWeight, Layout, LayoutContext,
    PositionedLayoutItem, StyleProperty,
};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::view::language::Language;

const REMEMBERED: NonZeroUsize = NonZeroUsize::new(64).unwrap();
const SMALLEST: f32 = 7.0;
/// The fonts leave more room between lines than their letters take.
const SPARE_HEIGHT: f32 = 1.12;

thread_local! {
    static SHAPER: RefCell<(FontContext, LayoutContext<()>)> = RefCell::new((
        FontContext { collection: slint::fontique_011::shared_collection(), source_cache: Default::default() },
        LayoutContext::new(),
    ));
    /// A game's panels say the same few things again and again.
    static DRAWN: RefCell<CLruCache<String, String>> = RefCell::new(CLruCache::new(REMEMBERED));
}

#[derive(Debug)]
pub struct Lettering<'a> {
    pub text: &'a str,
    /// It wraps, and then shrinks until it fits.
    pub size: f32,
    pub colour: &'a str,
    pub alignment: Alignment,
}

impl Lettering<'_> {
    /// Bold letters, in the middle of the area's height.
    pub fn within(&self, area: [f32; 4]) -> String {
        let key = format!("{self:?} {area:?} {}", Language::current().font);
        DRAWN.with_borrow_mut(|drawn| {
            drawn.put_or_modify(key, |_, ()| self.draw(area), |_, _, ()| {}, ()).clone()
        })
    }

    fn draw(&self, [x, y, width, height]: [f32; 4]) -> String {
        let mut sizes =
            std::iter::successors(Some(self.size), |size| Some(size * 0.92).filter(|&size| size >= SMALLEST));
        let fits = |layout: &Layout<()>| layout.width() <= width && layout.height() <= height * SPARE_HEIGHT;
        let fitting = sizes.find_map(|size| Some(self.lay_out(size, width)).filter(fits));
        let layout = fitting.unwrap_or_else(|| self.lay_out(SMALLEST, width));
        let top = y + (height - layout.height()) / 2.0;
        format!(r#"<g fill="{}" transform="translate({x} {top})">{}</g>"#, self.colour, outlines(&layout))
    }

    fn lay_out(&self, size: f32, width: f32) -> Layout<()> {
        SHAPER.with_borrow_mut(|(fonts, layouts)| {
            let mut builder = layouts.ranged_builder(fonts, self.text, 1.0, false);
            let families = [Language::current().font, Language::of_locale("en").font];
            builder.push_default(families.map(|name| FontFamilyName::Named(name.into())).as_slice());
            builder.push_default(StyleProperty::FontSize(size));
            builder.push_default(StyleProperty::FontWeight(FontWeight::BOLD));
            let mut layout = builder.build(self.text);
            layout.break_all_lines(Some(width));
            layout.align(self.alignment, AlignmentOptions::default());
            layout
        })
    }
}

fn outlines(layout: &Layout<()>) -> String {
    let mut paths = String::new();
    for item in layout.lines().flat_map(|line| line.items().collect::<Vec<_>>()) {
        let PositionedLayoutItem::GlyphRun(run) = item else { continue };
        let (font, size) = (run.run().font(), Size::new(run.run().font_size()));
        let Ok(font) = FontRef::from_index(font.data.as_ref(), font.index) else { continue };
        for glyph in run.positioned_glyphs() {
            let mut pen = SvgPen::with_precision(2);
            let outline = font.outline_glyphs().get(GlyphId::new(glyph.id));
            if outline.is_some_and(|outline| outline.draw((size, LocationRef::default()), &mut pen).is_ok()) {
                write!(
                    paths,
                    r#"<path transform="matrix(1 0 0 -1 {:.2} {:.2})" d="{pen}"/>"#,
                    glyph.x, glyph.y
                )
                .ok();
            }
        }
    }
    paths
}
