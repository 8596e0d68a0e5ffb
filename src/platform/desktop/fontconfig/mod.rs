//! Keeps Linux's fonts away from the app, which brings its own.
//!
//! Slint asks fontconfig for fonts as it starts, and panics if there are none, as on a bare
//! machine. The configuration beside this file always lists exactly one, which is never drawn.
//! `.cargo/config.toml` gives the tests the same configuration.

use std::fs;
use std::path::{Path, PathBuf};

const CONFIGURATION: &str = "fonts.conf";
const FILES: [(&str, &[u8]); 2] =
    [("placeholder.bdf", include_bytes!("placeholder.bdf")), (CONFIGURATION, include_bytes!("fonts.conf"))];

/// Puts the configuration under `parent`, and returns the value for `FONTCONFIG_FILE`.
pub fn write_into(parent: &Path) -> Option<PathBuf> {
    let folder = std::path::absolute(parent.join("fontconfig")).ok()?;
    fs::create_dir_all(&folder).ok()?;
    for (name, content) in FILES {
        let path = folder.join(name);
        if fs::read(&path).ok().as_deref() != Some(content) {
            fs::write(path, content).ok()?;
        }
    }
    Some(folder.join(CONFIGURATION))
}
