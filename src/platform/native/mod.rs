//! The services of a system that has files and threads: the desktop, Android and iOS.

mod files;
mod save_thread;

pub use files::Files;
pub use save_thread::open_store;
