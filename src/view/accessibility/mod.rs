//! The accessibility tree: what is on screen, where it lies and what it does.
//!
//! The keyboard, the tests and the platforms all read the screen through it. It is built from Slint's own
//! items, which only Slint's private crates can reach, so their use is kept to this module.

mod announcer;
#[cfg(all(target_os = "android", feature = "android"))]
mod exporter;
mod node;
mod scrolling;

use std::ops::ControlFlow;

pub use announcer::Announcement;
pub(super) use announcer::Announcer;
#[cfg(all(target_os = "android", feature = "android"))]
pub use exporter::Exporter;
use i_slint_core::item_tree::ItemRc;
use i_slint_core::window::WindowInner;
pub use node::{Bounds, Liveness, Node, Role, TextSize};
pub use scrolling::ScrollArea;

use crate::controller::Action;

/// The screen at one moment.
pub struct Tree {
    nodes: Vec<Node>,
    /// The first node that no dialog covers.
    uncovered: usize,
}

impl Tree {
    pub(super) fn of(window: &slint::Window, action_of: &dyn Fn(&str) -> Option<Action>) -> Tree {
        let window = WindowInner::from_pub(window);
        // Slint puts off making new items until it draws them.
        window.ensure_tree_instantiated();
        let mut nodes = Vec::new();
        if let Some(items) = window.try_component() {
            ItemRc::new_root(items).visit_descendants(|item| {
                nodes.extend(Node::of(item, action_of));
                ControlFlow::<()>::Continue(())
            });
        }
        let uncovered = nodes.iter().position(|node| node.role == Role::Dialog).unwrap_or(0);
        Tree { nodes, uncovered }
    }

    /// Every node in drawing order, even those that are scrolled out of view or lie under a dialog.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The nodes that no dialog covers.
    pub fn reachable(&self) -> &[Node] {
        &self.nodes[self.uncovered..]
    }

    /// What a screen reader is given, in reading order. The words on a control are in its name already.
    pub fn exposed(&self) -> impl Iterator<Item = &Node> {
        self.reachable().iter().filter(|node| !node.name.is_empty() && node.owner.is_none())
    }

    /// The topmost node with this id.
    pub fn find(&self, id: &str) -> Option<&Node> {
        self.nodes.iter().rfind(|node| node.id == id)
    }
}
