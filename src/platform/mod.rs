//! Where the app meets a system: its entry point, data folder, lifecycle, insets and haptics.
//!
//! Nothing here knows the game.

#[cfg(all(target_os = "android", feature = "android"))]
mod android;
mod clock;
#[cfg(feature = "desktop")]
pub mod desktop;
#[cfg(all(target_os = "ios", feature = "ios"))]
pub mod ios;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
#[cfg(any(
    all(target_os = "android", feature = "android"),
    all(target_os = "ios", feature = "ios"),
    all(target_arch = "wasm32", feature = "web")
))]
mod pointer;
#[cfg(feature = "app")]
pub mod software_window;
#[cfg(any(
    all(test, feature = "app"),
    all(target_os = "android", feature = "android"),
    all(target_os = "ios", feature = "ios"),
    all(target_arch = "wasm32", feature = "web")
))]
mod touch;
#[cfg(any(feature = "desktop", all(target_os = "ios", feature = "ios")))]
mod watch;
#[cfg(all(target_arch = "wasm32", feature = "web"))]
mod web;

pub use clock::SystemClock;
