//! Lists what each catalogue calls the games, so that records can name them in any of the app's languages.

use std::path::PathBuf;
use std::{env, fs, io};

/// Each line has a game's English name, a colon and a translation. The engine alone needs this too, so it takes no
/// parser, and a test holds it against one.
pub fn list_all() -> io::Result<()> {
    println!("cargo::rerun-if-changed=lang");
    let mut lines = Vec::new();
    for folder in fs::read_dir("lang")? {
        let Ok(text) = fs::read_to_string(folder?.path().join("LC_MESSAGES/sixteen-soldiers.po")) else {
            continue;
        };
        lines.extend(text.split(r#"msgctxt "game""#).skip(1).filter_map(|entry| {
            let mut quoted = entry.split('"').skip(1).step_by(2);
            Some(format!("{}: {}\n", quoted.next()?, quoted.next()?))
        }));
    }
    lines.sort();
    fs::write(
        PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("game-names.txt"),
        lines.concat(),
    )
}
