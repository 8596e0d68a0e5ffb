//! Turns the `.po` files into one list of English messages, and each language's translations in the same order.
//!
//! NUL parts a list's items. U+0004 follows a message's context, and U+0001 stands between a singular and its plural.
//! One more message, `zero`, says which of those the number 0 takes.

use std::collections::HashMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Outcome<T> = Result<T, Box<dyn Error>>;

const SOURCE: &str = "lang";

pub fn compile_all() -> Outcome<()> {
    println!("cargo::rerun-if-changed={SOURCE}");
    let compiled = PathBuf::from(env::var("OUT_DIR")?).join("lang");
    fs::create_dir_all(&compiled)?;
    let mut folders = fs::read_dir(SOURCE)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    folders.sort();
    // The order of the files keeps like sentences together, which compresses better than an alphabetical one.
    let mut messages = Vec::new();
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        let path = folder.join("LC_MESSAGES/sixteen-soldiers.po");
        let entries = read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        for (message, _) in &entries {
            if !messages.contains(message) {
                messages.push(message.clone());
            }
        }
        let translations: HashMap<_, _> = entries.into_iter().collect();
        let in_order = messages.iter().map(|message| translations.get(message).map_or("", String::as_str));
        fs::write(
            compiled.join(folder.file_name().unwrap_or_default()),
            Vec::from_iter(in_order).join("\0"),
        )?;
    }
    Ok(fs::write(compiled.join("messages"), messages.join("\0"))?)
}

fn read(path: &Path) -> Outcome<Vec<(String, String)>> {
    let file = rspolib::pofile(path)?;
    let rule = file.metadata.get("Plural-Forms").map(|rule| rule.replace(' ', ""));
    let zero = match rule.as_deref() {
        Some("nplurals=2;plural=(n>1);") => "singular",
        Some("nplurals=2;plural=(n!=1);") => "plural",
        _ => return Err("its Plural-Forms must be nplurals=2, with plural=(n > 1) or plural=(n != 1)".into()),
    };
    let entries = file.entries.into_iter().filter(|entry| !entry.obsolete).map(|entry| {
        let context = entry.msgctxt.map(|context| context + "\u{4}").unwrap_or_default();
        let forms = entry.msgid_plural.as_ref().map(|_| entry.msgstr_plural.join("\u{1}"));
        let plural = entry.msgid_plural.map(|plural| format!("\u{1}{plural}")).unwrap_or_default();
        (context + &entry.msgid + &plural, forms.or(entry.msgstr).unwrap_or_default())
    });
    Ok([("\u{4}zero".to_owned(), zero.to_owned())].into_iter().chain(entries).collect())
}
