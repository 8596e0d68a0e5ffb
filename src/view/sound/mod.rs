//! The app's sounds, which are computed rather than recorded.

mod calls;
// A browser has no threads, and plays the samples itself.
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
mod synthesis;

#[cfg(not(target_arch = "wasm32"))]
pub use speaker::Speaker;
pub use synthesis::samples;
