//! The services of a system that has files and threads: the desktop, Android and iOS.

mod engine_thread;
mod files;
mod save_thread;

use std::path::PathBuf;
use std::rc::Rc;

pub use engine_thread::EngineThread;
pub use files::Files;
pub use save_thread::open_store;

use super::SystemClock;
use crate::controller::{Services, Wake};

/// Saves in `data_dir`, an engine on a thread, the system's clock and a fresh seed.
pub fn services(data_dir: PathBuf, wake: Wake) -> Services {
    Services {
        store: open_store(data_dir, wake.clone()),
        engine: Box::new(EngineThread::new(wake)),
        clock: Rc::new(SystemClock::default()),
        seed: getrandom::u64().unwrap_or_default(),
    }
}
