//! Lists Slint's items as marks. It knows what our screens use: flat colours, rectangles, pictures and plain words.

use std::pin::Pin;
use std::rc::Rc;

use i_slint_core::graphics::euclid::default::{Point2D, Vector2D};

use i_slint_core::item_rendering::{
    CachedRenderingData, ItemRenderer, RenderBorderRectangle, RenderImage, RenderRectangle, RenderText,
    render_component_items,
};
use i_slint_core::item_tree::ItemRc;
use i_slint_core::items::{
    BoxShadow, Flickable, Path, TextHorizontalAlignment, TextInput, TextVerticalAlignment, TextWrap,
};
use i_slint_core::lengths::{
    LogicalBorderRadius, LogicalPoint, LogicalRect, LogicalSize, LogicalVector, ScaleFactor,
};
use i_slint_core::window::WindowInner;
use slint::platform::WindowAdapter;
use slint::{Brush, Color, Image};

use super::glyphs::{Glyphs, Setting};
use super::images::{self, Logo};
use super::marks::{Frame, Mark, Paint, Region, Same, Scroller};
use super::rounded::Rounded;
use crate::view::Pixel;
use crate::view::deadline::Deadline;
use crate::view::picture::PictureCache;

const EVERYWHERE: Region = Region::new(Point2D::new(-1 << 29, -1 << 29), Point2D::new(1 << 29, 1 << 29));

/// Where pixels come from, and how long they may take.
pub struct Sources<'a> {
    pub pictures: &'a mut PictureCache,
    pub glyphs: &'a mut Glyphs,
    pub logo: &'a mut Logo,
    pub deadline: &'a Deadline,
}

pub fn record(window: &Rc<dyn WindowAdapter>, screen: Region, sources: Sources<'_>) -> Frame {
    let inner = WindowInner::from_pub(window.window());
    let mut recorder = Recorder {
        window: inner,
        scale: inner.scale_factor(),
        frame: Frame { screen, ..Frame::default() },
        state: State { clip: screen, view: screen, opacity: 1.0, ..State::default() },
        saved: Vec::new(),
        sources,
    };
    inner.draw_contents(|trees, _| {
        for (tree, origin) in trees {
            tree.upgrade().inspect(|tree| render_component_items(tree, &mut recorder, *origin, window));
        }
    });
    recorder.frame
}

struct Recorder<'a> {
    window: &'a WindowInner,
    scale: f32,
    frame: Frame,
    state: State,
    saved: Vec<State>,
    sources: Sources<'a>,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// Where the scroller's content begins. It is on a whole pixel, so that scrolling changes nothing within.
    origin: Vector2D<i32>,
    /// From there.
    offset: Vector2D<f32>,
    clip: Region,
    view: Region,
    scroller: Option<usize>,
    /// The next item is a scroller's content.
    is_scroller: bool,
    opacity: f32,
}

impl Recorder<'_> {
    fn region(&self, area: LogicalRect) -> Region {
        let corner = |at: LogicalPoint| {
            let at = (at.to_untyped() * self.scale + self.state.offset).round();
            Point2D::new(at.x as i32, at.y as i32).clamp(EVERYWHERE.min, EVERYWHERE.max) + self.state.origin
        };
        Region::new(corner(area.min()), corner(area.max()))
    }

    fn visible(&self) -> Region {
        self.state.clip.intersection_unchecked(&self.state.view)
    }

    fn pixel(&self, brush: Brush) -> Pixel {
        Pixel::of(brush.color()).thinned(self.opacity())
    }

    fn opacity(&self) -> u8 {
        (self.state.opacity * 255.0).round() as u8
    }

    fn mark(&mut self, area: Region, clip: Region, paint: Paint) {
        let State { view, scroller, .. } = self.state;
        let mark =
            Mark { area, clipped: clip.intersection_unchecked(&self.state.clip), view, scroller, paint };
        self.frame.marks.extend((!mark.visible().is_empty()).then_some(mark));
    }

    fn rectangle(&mut self, area: Region, rounded: Rounded) {
        if rounded.fill.alpha() > 0 || rounded.border_width > 0 {
            self.mark(area, area, Paint::Rectangle(rounded));
        }
    }
}

impl ItemRenderer for Recorder<'_> {
    fn filter_item(
        &mut self,
        item: &ItemRc,
        _: &Rc<dyn WindowAdapter>,
    ) -> (bool, LogicalPoint, Option<LogicalSize>) {
        let area = item.geometry();
        if std::mem::take(&mut self.state.is_scroller) {
            let origin = self.region(area).min.to_vector();
            self.frame.scrollers.push(Scroller { view: self.visible(), top: origin.y });
            let scroller = Some(self.frame.scrollers.len() - 1);
            let (view, offset) = (self.visible(), Vector2D::zero());
            self.state = State { origin, offset, clip: EVERYWHERE, view, scroller, ..self.state };
            return (false, LogicalPoint::zero(), Some(area.size));
        }
        self.state.is_scroller = self.state.scroller.is_none() && item.downcast::<Flickable>().is_some();
        (self.region(area).intersects(&self.visible()), area.origin, Some(area.size))
    }

    fn draw_window_background(
        &mut self,
        window: Pin<&dyn RenderRectangle>,
        _: &ItemRc,
        _: LogicalSize,
        _: &CachedRenderingData,
    ) {
        self.rectangle(
            self.frame.screen,
            Rounded { fill: self.pixel(window.background()), ..Rounded::default() },
        );
    }

    fn draw_rectangle(
        &mut self,
        item: Pin<&dyn RenderRectangle>,
        _: &ItemRc,
        size: LogicalSize,
        _: &CachedRenderingData,
    ) {
        self.rectangle(
            self.region(size.into()),
            Rounded { fill: self.pixel(item.background()), ..Rounded::default() },
        );
    }

    fn draw_border_rectangle(
        &mut self,
        item: Pin<&dyn RenderBorderRectangle>,
        _: &ItemRc,
        size: LogicalSize,
        _: &CachedRenderingData,
    ) {
        let (area, fill, border) =
            (self.region(size.into()), self.pixel(item.background()), self.pixel(item.border_color()));
        let pixels = |length: f32| {
            ((length * self.scale).round() as i32).min(area.width().min(area.height()) / 2).max(0)
        };
        let border_width = if border.alpha() > 0 { pixels(item.border_width().get()) } else { 0 };
        let radius = pixels(item.border_radius().top_left);
        self.rectangle(area, Rounded { fill, border: border.over(fill), border_width, radius });
    }

    fn draw_image(
        &mut self,
        item: Pin<&dyn RenderImage>,
        _: &ItemRc,
        size: LogicalSize,
        _: &CachedRenderingData,
    ) {
        let (room, Sources { pictures, logo, deadline, .. }) =
            ((size * self.scale).round().max(LogicalSize::zero()).to_i32(), &mut self.sources);
        let Some((bitmap, own)) =
            images::bitmap(item.source(), room.to_u32().into(), pictures, logo, deadline)
        else {
            return;
        };
        let own = Vector2D::from(own);
        let corner = self.region(size.into()).min + (room.to_vector().to_untyped() - own) / 2;
        let tint = Some(item.colorize()).filter(|tint| !tint.is_transparent()).map(|tint| self.pixel(tint));
        let area = Region::new(corner, corner + own);
        self.mark(area, area, Paint::Picture { bitmap: Same(bitmap), tint, opacity: self.opacity() });
    }

    fn draw_text(
        &mut self,
        text: Pin<&dyn RenderText>,
        item: &ItemRc,
        room: LogicalSize,
        _: &CachedRenderingData,
    ) {
        let ((words, size), (across, down)) = (super::words_of(text, item), text.alignment());
        let left = match across {
            TextHorizontalAlignment::Center => 0.5,
            TextHorizontalAlignment::Right | TextHorizontalAlignment::End => 1.0,
            _ => 0.0,
        };
        let above = match down {
            TextVerticalAlignment::Center => 0.5,
            TextVerticalAlignment::Bottom => 1.0,
            _ => 0.0,
        };
        let setting = Setting {
            size: size * self.scale,
            room: (room * self.scale).into(),
            wraps: text.wrap() != TextWrap::NoWrap,
            alignment: [left, above],
        };
        let (area, ink) = (self.region(room.into()), self.pixel(text.color()));
        if let Some(block) = self.sources.glyphs.block(words, &setting, self.sources.deadline) {
            let inked = block.bounds.translate(area.min.to_vector()).intersection_unchecked(&area);
            self.mark(area, inked, Paint::Words { block: Same(block), ink });
        }
    }

    fn combine_clip(&mut self, area: LogicalRect, _: LogicalBorderRadius) -> bool {
        self.state.clip = self.state.clip.intersection_unchecked(&self.region(area));
        !self.visible().is_empty()
    }

    fn get_current_clip(&self) -> LogicalRect {
        let clip = self.visible().translate(-self.state.origin).to_f32().translate(-self.state.offset);
        (clip / self.scale).to_rect().cast_unit()
    }

    fn translate(&mut self, distance: LogicalVector) {
        self.state.offset += distance.to_untyped() * self.scale;
    }

    fn apply_opacity(&mut self, opacity: f32) {
        self.state.opacity *= opacity.clamp(0.0, 1.0);
    }

    fn global_alpha_transparent(&self) -> bool {
        self.state.opacity == 0.0
    }

    fn save_state(&mut self) {
        self.saved.push(self.state);
    }

    fn restore_state(&mut self) {
        self.state = self.saved.pop().unwrap_or(self.state);
    }

    fn scale_factor(&self) -> ScaleFactor {
        ScaleFactor::new(self.scale)
    }

    fn window(&self) -> &WindowInner {
        self.window
    }

    fn as_any(&mut self) -> Option<&mut dyn std::any::Any> {
        None
    }

    // No screen uses the rest. A test holds every scene against Slint's own renderer.
    fn draw_text_input(&mut self, _: Pin<&TextInput>, _: &ItemRc, _: LogicalSize) {}
    fn draw_path(&mut self, _: Pin<&Path>, _: &ItemRc, _: LogicalSize) {}
    fn draw_box_shadow(&mut self, _: Pin<&BoxShadow>, _: &ItemRc, _: LogicalSize) {}
    fn draw_cached_pixmap(&mut self, _: &ItemRc, _: &dyn Fn(&mut dyn FnMut(u32, u32, &[u8]))) {}
    fn draw_string(&mut self, _: &str, _: Color) {}
    fn draw_image_direct(&mut self, _: Image) {}
    fn rotate(&mut self, _: f32) {}
    fn scale(&mut self, _: f32, _: f32) {}
}
