//! Trees of variations, the engine's assessment, and the drills' positions.

mod analysis;
mod records;
