//! What all saves share: a JSON object with a field on each line, the version first and a checksum last.
//! Because each field has its own line, damage loses only the fields that it touches.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::merge::Policy;
use super::{FileKind, text};
use crate::sort;

const LATEST_VERSION: u64 = 3;
const VERSION_KEY: &str = "version";
const CHECK_KEY: &str = "check";

/// Fields that grow come last, so that a file cut short keeps what is needed to make sense of them.
const LAST_FIELDS: [&str; 5] = ["moves", "undone", "edits", "progress", "history"];

/// No sound file has nearly so many; the limit keeps the recovery of a huge file quick.
const MOST_FIELDS: usize = 200;

pub type Fields = serde_json::Map<String, Value>;

/// What a file turned out to hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Decoded<T> {
    Sound(T),
    /// With what could be recovered, if anything.
    Damaged(Option<T>),
    /// A newer version of the app wrote it.
    Newer,
}

impl<T> Decoded<T> {
    /// The contents, whole or recovered.
    pub fn usable(self) -> Option<T> {
        match self {
            Decoded::Sound(value) => Some(value),
            Decoded::Damaged(recovered) => recovered,
            Decoded::Newer => None,
        }
    }
}

/// A kind of file. An id is in the file's name alone, so a decoded value has the default one.
pub trait SaveFile: Sized {
    const KIND: FileKind;
    const POLICY: Policy;

    /// Brings the fields of an earlier version up to date, and returns whether they all made sense.
    fn migrate(_fields: &mut Fields) -> bool {
        true
    }

    /// Has the last word on what a merge keeps.
    fn settle(merged: Fields) -> Fields {
        merged
    }

    fn to_fields(&self) -> Fields;

    /// `intact` is false if the fields were recovered from a damaged file.
    fn from_fields(fields: Fields, intact: bool) -> Decoded<Self>;

    fn encode(&self) -> Vec<u8> {
        write_fields(&self.to_fields())
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        decode_whole(bytes)
    }
}

pub(super) fn decode_whole<T: SaveFile>(bytes: &[u8]) -> Decoded<T> {
    read_fields::<T>(bytes).map_or(Decoded::Newer, |(fields, intact)| T::from_fields(fields, intact))
}

/// A file without its last field, and that field's list unread. `None` unless it is just as this version wrote it.
pub(super) fn split_off_list<'a>(bytes: &'a [u8], key: &str) -> Option<(String, &'a str)> {
    let text = str::from_utf8(bytes).ok().filter(|_| is_latest(bytes))?;
    let (covered, check) = text.strip_suffix("\"\n}\n")?.rsplit_once(&format!("\"{CHECK_KEY}\": \""))?;
    let (rest, list) = covered.strip_suffix(",\n")?.split_once(&format!(",\n\"{key}\": "))?;
    let is_sound = list.starts_with('[') && !list.contains('\n') && check == checksum(covered);
    is_sound.then(|| (format!("{rest}}}"), list))
}

pub(super) fn write_fields(fields: &Fields) -> Vec<u8> {
    let mut ordered: Vec<_> = fields.iter().collect();
    sort::by_key(&mut ordered, |&(key, _)| (LAST_FIELDS.iter().position(|last| last == key), key));
    let mut text = first_lines();
    for (key, value) in ordered {
        text += &format!("{}: {value},\n", Value::from(key.as_str()));
    }
    text += &format!("\"{CHECK_KEY}\": \"{}\"\n}}\n", checksum(&text));
    text.into_bytes()
}

fn first_lines() -> String {
    format!("{{\n\"{VERSION_KEY}\": {LATEST_VERSION},\n")
}

/// Whether this version of the app wrote the file.
pub(super) fn is_latest(bytes: &[u8]) -> bool {
    bytes.starts_with(first_lines().as_bytes())
}

/// The fields as the latest version has them and whether the file is intact, or `None` if it is of a newer one.
pub(super) fn read_fields<T: SaveFile>(bytes: &[u8]) -> Option<(Fields, bool)> {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}');
    let (mut fields, parsed) = match serde_json::from_str::<Fields>(text) {
        Ok(fields) => (fields, true),
        Err(_) => (recover_fields(text), false),
    };
    let version = fields.remove(VERSION_KEY).and_then(|version| version.as_u64());
    if version > Some(LATEST_VERSION) {
        return None;
    }
    // A file that is edited by hand may leave the checksum out.
    let verified = fields.remove(CHECK_KEY).is_none_or(|check| {
        let covered = text.rsplit_once(&format!("\"{CHECK_KEY}\""));
        covered.is_some_and(|(covered, _)| check == checksum(covered))
    });
    let intact = parsed && verified && version >= Some(1);
    // Damage to one choice must not cost a whole player, but a game is never played by other rules than its own.
    if (intact || T::KIND == FileKind::Game) && text::names_unknown_rule(&fields) {
        return None;
    }
    let is_understood = version == Some(LATEST_VERSION) || T::migrate(&mut fields);
    Some((fields, intact && is_understood))
}

/// The fields that can be read, the unknown ones included.
pub(super) fn fields_in<T: SaveFile>(bytes: &[u8]) -> Fields {
    read_fields::<T>(bytes).map(|(fields, _)| fields).unwrap_or_default()
}

/// White space is left out, so that a file survives a change of line ends or of indentation.
fn checksum(text: &str) -> String {
    let mut hasher = crc32fast::Hasher::new();
    text.split_ascii_whitespace().for_each(|word| hasher.update(word.as_bytes()));
    format!("{:08x}", hasher.finalize())
}

fn recover_fields(text: &str) -> Fields {
    let lines = text.split(['\n', '\0']).map(|line| line.trim().trim_start_matches('{'));
    lines.filter(|line| line.starts_with('"')).take(MOST_FIELDS).filter_map(recover_line).flatten().collect()
}

/// The line's fields, or as much of them as lies before the damage.
fn recover_line(line: &str) -> Option<Fields> {
    if let Ok(fields) = serde_json::from_str(&format!("{{{}}}", line.trim_end_matches(','))) {
        return Some(fields);
    }
    let whole = format!("{{{line}");
    let damage = match serde_json::from_str::<Fields>(&whole) {
        Ok(fields) => return Some(fields),
        Err(error) if error.is_eof() => whole.len(),
        Err(error) => error.column().saturating_sub(1),
    };
    // Cut after the last whole element, and close the brackets that are open there.
    let (mut open, mut cut) = (String::new(), None);
    let (mut in_string, mut escaped) = (false, false);
    for (at, byte) in whole.bytes().enumerate().take(damage) {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'{' => open.insert(0, '}'),
            b'[' => open.insert(0, ']'),
            b'}' | b']' if !open.is_empty() => {
                open.remove(0);
                cut = Some((at + 1, open.clone()));
            }
            b',' => cut = Some((at, open.clone())),
            _ => {}
        }
    }
    let (end, closers) = cut?;
    serde_json::from_str(&format!("{}{closers}", &whole[..end])).ok()
}

pub(super) fn fields_of(value: &impl Serialize) -> Fields {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("every save is a struct whose maps have text for keys"),
    }
}

/// Reads the fields that make sense, and counts those that do not. They get their defaults.
pub(super) fn read_leniently<T: DeserializeOwned + Default>(mut fields: Fields) -> (T, usize) {
    if let Ok(value) = T::deserialize(&fields) {
        return (value, 0);
    }
    let given = fields.len();
    // Each is lent, as above, since an owned map would need a second copy of all the code that reads a `T`.
    fields.retain(|key, value| T::deserialize(&Fields::from_iter([(key.clone(), value.clone())])).is_ok());
    T::deserialize(&fields).map_or((T::default(), given), |value| (value, given - fields.len()))
}

/// Decodes the settings or a player, where each field stands by itself.
pub(super) fn document_from<T>(fields: Fields, intact: bool) -> Decoded<T>
where
    T: Serialize + DeserializeOwned + Default,
{
    let known = fields_of(&T::default()).keys().filter(|key| fields.contains_key(*key)).count();
    match read_leniently(fields) {
        (document, 0) if intact => Decoded::Sound(document),
        (document, refused) => Decoded::Damaged((known > refused).then_some(document)),
    }
}
