//! The computer player: search, evaluation, the opening book and endgame tables.

pub mod book;
mod engine;
mod evaluation;
pub mod levels;
mod limits;
mod memory;
pub mod network;
mod perft;
mod press;
mod rule_of_thumb;
mod score;
mod search;
pub mod solved;
pub mod tables;
mod transposition;

pub use engine::{Analysis, Engine};
pub use limits::{Limits, Temper};
pub use perft::perft;
pub use score::Score;
pub use search::advance_worth;
