//! A frame as a list of what is painted where, in device pixels.

use std::rc::Rc;

use i_slint_core::graphics::euclid::default::Box2D;

use super::glyphs::Block;
use super::rounded::Rounded;
use crate::view::Pixel;
use crate::view::picture::Bitmap;

pub type Region = Box2D<i32>;

#[derive(Default)]
pub struct Frame {
    pub screen: Region,
    /// From the bottom up.
    pub marks: Vec<Mark>,
    pub scrollers: Vec<Scroller>,
}

#[derive(Clone, Copy)]
pub struct Scroller {
    pub view: Region,
    /// Where its content begins.
    pub top: i32,
}

#[derive(PartialEq)]
pub struct Mark {
    pub area: Region,
    /// What is left of it by the clips that scroll with it.
    pub clipped: Region,
    /// Its scroller's, or the screen.
    pub view: Region,
    /// A place in [`Frame::scrollers`].
    pub scroller: Option<usize>,
    pub paint: Paint,
}

#[derive(PartialEq)]
pub enum Paint {
    Rectangle(Rounded),
    /// With a tint, only its shape is used.
    Picture {
        bitmap: Same<Bitmap>,
        tint: Option<Pixel>,
        opacity: u8,
    },
    Words {
        block: Same<Block>,
        ink: Pixel,
    },
}

/// It equals only what shares its memory.
pub struct Same<T>(pub Rc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Mark {
    pub fn visible(&self) -> Region {
        self.clipped.intersection_unchecked(&self.view)
    }

    /// Whether every row of it in `region` is alike.
    pub fn is_even_down(&self, region: &Region) -> bool {
        let Paint::Rectangle(rounded) = &self.paint else { return false };
        let straight = self.area.inflate(0, -rounded.edge()).intersection_unchecked(&self.visible());
        straight.min.y <= region.min.y && region.max.y <= straight.max.y
    }

    /// The columns of `region` in which nothing beneath it shows, if there are any.
    pub fn hides(&self, region: &Region) -> Option<Region> {
        let corner = match &self.paint {
            Paint::Rectangle(rounded) if rounded.fill.alpha() == u8::MAX => rounded.radius,
            Paint::Picture { bitmap, tint: None, opacity: u8::MAX } if bitmap.0.is_soft => 0,
            _ => return None,
        };
        let spans = |solid: Region| {
            let solid = solid.intersection(&self.visible())?.intersection(region)?;
            (solid.height() == region.height()).then_some(solid)
        };
        spans(self.area.inflate(0, -corner)).or_else(|| spans(self.area.inflate(-corner, 0)))
    }
}
