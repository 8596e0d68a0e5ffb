//! The code that Slint generates from the `.slint` files beside this one.
//!
//! It is a crate of its own so that a change to the app's Rust does not compile it again, and so
//! that it can be built with less optimisation than the search needs.

use std::sync::OnceLock;

use slint::private_unstable_api::re_exports::Slice;
use slint::{Image, Window};

slint::include_modules!();

/// Draws Slint's logo, given its SVG and the device pixels in a logical one. `build.rs` says why Slint does not.
pub static LOGO_PAINTER: OnceLock<fn(&str, f32) -> Option<Image>> = OnceLock::new();

fn logo(window: &Window, svg: Slice<u8>, _format: Slice<u8>) -> Image {
    let painted = || LOGO_PAINTER.get()?(str::from_utf8(&svg).ok()?, window.scale_factor());
    painted().unwrap_or_default()
}
