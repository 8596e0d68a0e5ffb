//! The running app as plain state: input in, state and effects out.

mod effect;

pub use effect::{Haptic, Sound};
