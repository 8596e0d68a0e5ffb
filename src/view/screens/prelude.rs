//! What every screen is written with.

pub use sixteen_soldiers_ui::{Block, Choice, Icon, TileStyle};
pub use slint::ComponentHandle;

pub use super::blocks::*;
pub use super::choice::ChoiceBuilder;
pub use super::dialogs::{Card, grid, menu};
pub use super::models::updated;
pub use super::presenter::{Presenter, side_id};
pub use crate::controller::{Action, Page};
pub(super) use crate::view::art::portrait;
pub use crate::view::art::portrait::Expression;
pub(super) use crate::view::language::{digits, listed, tr, trn};
pub use crate::view::picture::Picture;
pub(super) use crate::view::words;
