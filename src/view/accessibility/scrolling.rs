//! Scrolling without a finger.

use i_slint_core::item_tree::{ItemRc, ItemWeak};
use i_slint_core::items::Flickable;
use i_slint_core::lengths::LogicalLength;

use super::{Bounds, Node};

/// The room left between a revealed node and the edge of its area.
const PADDING: f32 = 8.0;

/// A part of the screen that scrolls up and down.
#[derive(Clone, PartialEq)]
pub struct ScrollArea(ItemWeak);

impl ScrollArea {
    pub(super) fn of(item: ItemRc) -> Option<ScrollArea> {
        item.downcast::<Flickable>().is_some().then(|| ScrollArea(item.downgrade()))
    }

    pub fn bounds(&self) -> Bounds {
        self.0.upgrade().as_ref().map(Bounds::of).unwrap_or_default()
    }

    /// How far down it has been scrolled, and how far it can be.
    pub fn position_and_furthest(&self) -> (f32, f32) {
        self.0.upgrade().and_then(|item| item.downcast::<Flickable>()).map_or((0.0, 0.0), |flickable| {
            let flickable = flickable.as_pin_ref();
            (-flickable.content_y().get(), (flickable.content_height().get() - self.bounds().height).max(0.0))
        })
    }

    /// Scrolls down by `distance`, or as far as it goes. Says whether it moved.
    pub fn scroll(&self, distance: f32) -> bool {
        let Some(flickable) = self.0.upgrade().and_then(|item| item.downcast::<Flickable>()) else {
            return false;
        };
        let (before, furthest) = self.position_and_furthest();
        let after = (before + distance).clamp(0.0, furthest);
        flickable.as_pin_ref().content_y.set(LogicalLength::new(-after));
        (after - before).abs() > 0.5
    }
}

impl Node {
    /// How far its area must scroll down to show it whole; `None` if it does not scroll.
    pub fn distance_to_view(&self) -> Option<f32> {
        let (area, node) = (self.scroll_area.as_ref()?.bounds(), self.bounds);
        let below = node.y + node.height + PADDING - (area.y + area.height);
        Some(below.max(0.0).min(node.y - PADDING - area.y))
    }

    /// Scrolls it into view, after which the tree's bounds are out of date. Says whether anything moved.
    pub fn reveal(&self) -> bool {
        self.scroll_area.as_ref().zip(self.distance_to_view()).is_some_and(|(area, by)| area.scroll(by))
    }
}
