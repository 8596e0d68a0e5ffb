//! Our own renderer for Slint's items, which paints into a buffer of the platform's.
//!
//! A frame is first listed as marks. What differs from the last list is painted, and what has scrolled is moved.

mod buffer;
mod damage;
mod glyphs;
mod images;
mod marks;
mod painter;
mod recorder;
mod rounded;

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::{Rc, Weak};

pub use buffer::FrameBuffer;
use i_slint_core::item_rendering::{PlainOrStyledText, RenderString};
use i_slint_core::item_tree::ItemRc;
use i_slint_core::items::TextWrap;
use i_slint_core::lengths::{LogicalLength, LogicalSize};
use i_slint_core::renderer::{ContentWidths, RendererSealed};
use i_slint_core::textlayout::DEFAULT_FONT_SIZE;
pub(super) use images::image_of;
use marks::Frame;
pub use marks::Region;
use slint::platform::WindowAdapter;

use super::deadline::Deadline;
use super::picture::PictureCache;
use super::text::Words;

#[derive(Default)]
pub struct Canvas {
    window: RefCell<Option<Weak<dyn WindowAdapter>>>,
    glyphs: RefCell<glyphs::Glyphs>,
    logo: RefCell<images::Logo>,
}

impl Canvas {
    /// Words and pictures that miss the deadline are left out.
    pub(super) fn record(&self, pictures: &mut PictureCache, deadline: &Deadline) -> Frame {
        let (Some(window), Some(screen)) = (self.window_adapter(), self.screen()) else {
            return Frame::default();
        };
        let (glyphs, logo) = (&mut *self.glyphs.borrow_mut(), &mut *self.logo.borrow_mut());
        recorder::record(&window, screen, recorder::Sources { pictures, glyphs, logo, deadline })
    }

    fn screen(&self) -> Option<Region> {
        let size = self.window_adapter()?.size();
        Some(Region::from_size([size.width as i32, size.height as i32].into()))
    }
}

impl FrameBuffer {
    /// Gives the parts that it changed.
    pub(super) fn paint(&mut self, frame: Frame) -> Vec<Region> {
        let damage =
            damage::between(self.shown.take().filter(|before| before.screen == frame.screen), &frame);
        painter::paint(&frame, &damage, self);
        self.shown = Some(frame);
        damage.changed()
    }
}

/// An item's words, and their size in logical pixels.
fn words_of(text: Pin<&(impl RenderString + ?Sized)>, item: &ItemRc) -> (Words, f32) {
    let font = text.font_request(item);
    let text = if let PlainOrStyledText::Plain(text) = text.text() { text } else { Default::default() };
    let words = Words { text, family: font.family.unwrap_or_default(), weight: font.weight.unwrap_or(400) };
    (words, font.pixel_size.unwrap_or(DEFAULT_FONT_SIZE).get())
}

impl RendererSealed for Canvas {
    fn text_size(
        &self,
        text: Pin<&dyn RenderString>,
        item: &ItemRc,
        width: Option<LogicalLength>,
        wrap: TextWrap,
    ) -> LogicalSize {
        let (words, size) = words_of(text, item);
        let width =
            width.filter(|_| wrap != TextWrap::NoWrap).map_or(f32::INFINITY, |width| width.get() / size);
        LogicalSize::from(words.shaped().size_within(width)) * size
    }

    fn text_content_widths(&self, text: Pin<&dyn RenderString>, item: &ItemRc) -> Option<ContentWidths> {
        let (words, size) = words_of(text, item);
        let shaped = words.shaped();
        let [min, max] = [shaped.longest_word, shaped.unwrapped[0]].map(|ems| LogicalLength::new(ems * size));
        Some(ContentWidths { min, max })
    }

    fn set_window_adapter(&self, window: &Rc<dyn WindowAdapter>) {
        self.window.replace(Some(Rc::downgrade(window)));
    }

    fn window_adapter(&self) -> Option<Rc<dyn WindowAdapter>> {
        self.window.borrow().as_ref()?.upgrade()
    }

    fn supports_transformations(&self) -> bool {
        false
    }
}
