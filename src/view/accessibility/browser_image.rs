//! The logo in Slint's About widget, which Slint's licence asks the app to show.
//!
//! In a browser Slint leaves a picture file to an `<img>` element, whose pixels our canvas cannot read.

use i_slint_core::graphics::ImageInner;
use i_slint_core::items::ImageItem;
use slint::Image;
use wasm_bindgen::JsValue;

use super::Node;

impl Node {
    /// If the node shows an `<img>` element, puts in its place the pixels that `rasterise` makes of it.
    /// Returns false if it has none yet, and so the node must not be drawn.
    pub fn replace_browser_image(&self, rasterise: impl FnOnce(&JsValue) -> Option<Image>) -> bool {
        let Some(item) = self.item.upgrade().and_then(|item| item.downcast::<ImageItem>()) else {
            return true;
        };
        let source = item.as_pin_ref().source();
        let ImageInner::HTMLImage(image) = <&ImageInner>::from(&source) else { return true };
        rasterise(image.dom_element.as_ref()).map(|pixels| item.as_pin_ref().source.set(pixels)).is_some()
    }
}
