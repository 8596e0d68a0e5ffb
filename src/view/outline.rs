//! The controls on screen, read from Slint's accessibility tree. The keyboard and the tests steer by it.

use std::ops::ControlFlow;

use i_slint_core::accessibility::AccessibleStringProperty as Property;
use i_slint_core::item_tree::{ItemRc, ensure_item_tree_instantiated};
use i_slint_core::window::WindowInner;

/// One control, placed in logical pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub id: String,
    pub label: String,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Control {
    pub fn centre(&self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn of(item: &ItemRc) -> Control {
        let text = |property| item.accessible_string_property(property).unwrap_or_default().to_string();
        let area = item.geometry();
        let origin = item.map_to_window(area.origin);
        Control {
            id: text(Property::Id),
            label: text(Property::Label),
            x: origin.x,
            y: origin.y,
            width: area.width(),
            height: area.height(),
        }
    }
}

/// Every item of the window in drawing order, whether or not it is scrolled into view.
pub fn items(window: &slint::Window) -> Vec<ItemRc> {
    let Some(tree) = WindowInner::from_pub(window).try_component() else { return Vec::new() };
    ensure_item_tree_instantiated(&tree);
    let mut found = Vec::new();
    ItemRc::new_root(tree).visit_descendants(|item| {
        found.push(item.clone());
        ControlFlow::<()>::Continue(())
    });
    found
}

pub(super) fn visible_controls(window: &slint::Window) -> Vec<Control> {
    items(window).iter().filter(|item| item.is_accessible() && item.is_visible()).map(Control::of).collect()
}
