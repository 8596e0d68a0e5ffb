//! Makes sure that Linux lists a font, although the app brings its own.
//!
//! Slint asks fontconfig for fonts as it starts, and panics if there are none, as on a bare machine. So the
//! app adds a placeholder, which is never drawn. It keeps the system's fonts, because a file dialog inherits
//! the configuration. `.cargo/config.toml` gives the tests `fonts.conf`, which has the placeholder alone.

use std::fs;
use std::path::{Path, PathBuf};

const CONFIGURATION: &str = "with-system.conf";
const FILES: [(&str, &[u8]); 2] = [
    ("placeholder.bdf", include_bytes!("placeholder.bdf")),
    (CONFIGURATION, include_bytes!("with-system.conf")),
];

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
