//! Turns a picture into pixels: a band of rows at a time, and in each a few shapes at a time.

use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, Cap, Join, Point, Rect, Stroke};
use vello_cpu::{PixmapMut, RasterizerSettings, RenderContext, ResetOptions, Resources, TargetInit, peniko};

use super::commands::{self, Command};
use super::format::{Ink, Pen};
use super::order::Order;
use super::{Bitmap, Shape};
use crate::view::Pixel;

/// A band stays in the processor's cache.
const PIXELS_IN_A_BAND: usize = 130_000;
/// Under a millisecond's work on a fast core.
const SEGMENTS_IN_A_STEP: usize = 400;

/// A picture that is being drawn.
pub struct Job {
    commands: Vec<Command>,
    /// The first command that the band has not had.
    next: usize,
    /// The band's first row.
    top: usize,
    is_band_clear: bool,
    pub band: Vec<Pixel>,
    pub bitmap: Bitmap,
}

impl Job {
    /// `band` is only room to work in.
    pub fn new(order: &Order, band: Vec<Pixel>) -> Job {
        let bitmap = Bitmap::new(order.size.map(usize::from), order.is_soft);
        Job { commands: commands::of(order), next: 0, top: 0, is_band_clear: true, band, bitmap }
    }

    pub fn is_done(&self) -> bool {
        self.rows() == 0
    }

    /// The part that must be pasted next, if it is a part's turn.
    pub fn wanted(&self) -> Option<&Order> {
        if let Some(Command::Paste(order, _)) = self.commands.get(self.next) { Some(order) } else { None }
    }

    pub fn paste(&mut self, part: &Bitmap) {
        let Some(&Command::Paste(_, [x, y])) = self.commands.get(self.next) else { return };
        let (width, y) = (self.bitmap.size[0], y - self.top as isize);
        let [left, top, cut_left, cut_top] = [x, y, -x, -y].map(|length| length.max(0) as usize);
        self.band.resize(width * self.rows(), Pixel::default());
        if std::mem::take(&mut self.is_band_clear) {
            self.band.fill(Pixel::default());
        }
        part.paint_rows(
            self.band.chunks_mut(width).skip(top).map(|line| &mut line[left.min(width)..]),
            [cut_left, cut_top],
        );
        self.next += 1;
        self.end_band_if_full();
    }

    /// Draws the next few shapes.
    pub fn step(&mut self, context: &mut RenderContext) {
        let [width, height] = [self.bitmap.size[0], self.rows()];
        context.reset_with(ResetOptions { size: Some((width as u16, height as u16)), shrink: false });
        let (raise, band) =
            (Affine::translate((0.0, -(self.top as f64))), Rect::new(0.0, 0.0, width as f64, height as f64));
        let (mut segments, mut are_layers) = (0, Vec::new());
        while segments < SEGMENTS_IN_A_STEP || !are_layers.is_empty() {
            match self.commands.get(self.next) {
                Some(Command::Draw(shape, transform)) => {
                    let reach = shape.pen.as_ref().map_or(0.0, |pen| f64::from(pen.width));
                    let bounds = shape.outline.control_box().inflate(reach, reach);
                    if (raise * *transform).transform_rect_bbox(bounds).overlaps(band) {
                        segments += shape.outline.elements().len();
                        context.set_transform(raise * *transform);
                        draw(shape, context);
                    }
                }
                Some(Command::Begin(clip, transform, opacity)) => {
                    context.set_transform(raise * *transform);
                    are_layers.push(*opacity < 1.0);
                    match clip.as_deref() {
                        Some(clip) if *opacity >= 1.0 => context.push_clip_path(clip),
                        clip => context.push_layer(clip, None, Some(*opacity), None, None),
                    }
                }
                Some(Command::End) if are_layers.pop() == Some(true) => context.pop_layer(),
                Some(Command::End) => context.pop_clip(),
                Some(Command::Paste(..)) | None => break,
            }
            self.next += 1;
        }
        context.flush();
        self.band.resize(width * height, Pixel::default());
        if let Some(target) =
            PixmapMut::new(width as u16, height as u16, bytemuck::cast_slice_mut(&mut self.band))
        {
            let mut settings = RasterizerSettings::default();
            if !std::mem::take(&mut self.is_band_clear) {
                settings.target_init = TargetInit::SrcOver;
            }
            context.render_with(target, &mut Resources::new(), settings);
        }
        self.end_band_if_full();
    }

    /// Of the band.
    fn rows(&self) -> usize {
        let [width, height] = self.bitmap.size;
        (PIXELS_IN_A_BAND / width).next_multiple_of(4).min(height - self.top)
    }

    fn end_band_if_full(&mut self) {
        if self.next == self.commands.len() {
            self.bitmap.add_rows(&self.band);
            (self.next, self.top, self.is_band_clear) = (0, self.top + self.rows(), true);
        }
    }
}

fn draw(shape: &Shape, context: &mut RenderContext) {
    if let Some(ink) = &shape.fill {
        set_ink(ink, context);
        context.fill_path(&shape.outline);
    }
    if let Some(Pen { ink, width, has_round_ends, has_round_corners, dashes }) = &shape.pen {
        let stroke = Stroke::new(f64::from(*width))
            .with_caps(if *has_round_ends { Cap::Round } else { Cap::Butt })
            .with_join(if *has_round_corners { Join::Round } else { Join::Miter })
            .with_dashes(0.0, dashes.iter().map(|&length| f64::from(length)));
        set_ink(ink, context);
        context.set_stroke(stroke);
        context.stroke_path(&shape.outline);
    }
}

fn set_ink(ink: &Ink, context: &mut RenderContext) {
    let colour = |argb: u32| {
        let [alpha, red, green, blue] = argb.to_be_bytes();
        AlphaColor::<Srgb>::from_rgba8(red, green, blue, alpha)
    };
    match ink {
        Ink::Flat(argb) => context.set_paint(colour(*argb)),
        Ink::Gradient(it) => {
            let [from, to] = [it.from, it.to].map(|[x, y]| Point::new(x.into(), y.into()));
            let gradient = match it.radius {
                Some(radius) => peniko::Gradient::new_two_point_radial(from, 0.0, to, radius),
                None => peniko::Gradient::new_linear(from, to),
            };
            let stops: Vec<_> = it.stops.iter().map(|&(offset, argb)| (offset, colour(argb))).collect();
            context.set_paint_transform(Affine::new(it.transform.map(f64::from)));
            context.set_paint(gradient.with_stops(&stops[..]));
        }
    }
}
