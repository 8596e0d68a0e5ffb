//! For the strong player: trees of variations, the engine's view of a position, and ending drills.

mod analysis;
mod drill;
mod survey;

pub use analysis::{Assessment, Effort, Holding, ScoredLine, assess, solved_moves};
pub use drill::DrillKind;
pub use survey::{Grade, GradedMove};

pub use crate::rules::notes::{BoardMark, MoveMark, Notes};
pub use crate::rules::record::link::with_link;
pub use crate::rules::record::message::{Reading, read_text};
pub use crate::rules::record::reply::{moves_in_reply, read_reply};
pub use crate::rules::record::variations::LeftOut;
pub use crate::rules::record::write::Item;
pub use crate::rules::tree::{MoveTree, NodeId};
