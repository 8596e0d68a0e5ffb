//! Boards, positions, moves, games and their text forms.
//!
//! ```
//! use sixteen_soldiers::rules::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default());
//! game.play("d4-e5".parse()?)?;
//! // Black must capture.
//! let replies: Vec<String> = game.legal_moves().iter().map(ToString::to_string).collect();
//! assert_eq!(replies, ["f6xd4"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(clippy::missing_errors_doc)]

pub(crate) mod board;
mod definitions;
pub(crate) mod entry;
pub(crate) mod excerpt;
mod game;
pub(crate) mod generator;
pub(crate) mod geometry;
mod house_rules;
pub(crate) mod layout;
mod moves;
pub(crate) mod node;
#[doc(hidden)]
pub(crate) mod notes;
mod play;
mod point;
mod point_set;
mod position;
mod position_text;
pub(crate) mod record;
mod routes;
mod side;
pub(crate) mod successors;
#[doc(hidden)]
pub(crate) mod tree;
mod variant;

pub use definitions::{Board, Variant};
pub(crate) use entry::{MoveEntry, Progress};
pub(crate) use excerpt::excerpt;
pub use game::{EndReason, Game, Outcome};
pub use house_rules::{CaptureRule, Rules, StallRule, TargetError, UnknownName};
pub use moves::{Move, ParseMoveError};
pub use play::IllegalMove;
pub use point::{ParsePointError, Point};
pub use point_set::{PointSet, Points};
pub use position::{Piece, Position, PositionError};
pub use record::{Record, RecordCause, RecordError};
pub use side::Side;

/// A game stalls after this many moves in a row with no capture or huff.
pub const QUIET_LIMIT: u32 = 100;
