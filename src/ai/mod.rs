//! The computer player: search, evaluation and endgame tables.

mod engine;
mod evaluation;
pub mod levels;
mod limits;
mod perft;
mod score;
mod search;
mod transposition;

pub use engine::{Analysis, Engine};
pub use limits::Limits;
pub use perft::perft;
pub use score::Score;
