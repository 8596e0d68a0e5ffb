//! For the strong player: trees of variations, the engine's view of a position, and ending drills.

mod analysis;
mod drill;
mod notation;
mod tree;

pub use analysis::{Assessment, Effort, ScoredLine, assess, solved_moves};
pub use drill::DrillKind;
pub use notation::{Item, Label};
pub use tree::{MoveTree, NodeId};
