//! The app's languages.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::fmt::Display;

/// The keys of every catalogue. `build/translations.rs` describes both.
const MESSAGES: &str = include_str!(concat!(env!("OUT_DIR"), "/lang/messages"));

type Catalogue = HashMap<&'static str, &'static str>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub code: &'static str,
    /// In its own script.
    pub name: &'static str,
    /// Its translations of [`MESSAGES`]. English has none, since the source is written in it.
    translations: &'static str,
    /// The family that its text is set in. A change of font costs time, so little is left to fallback.
    pub(super) font: &'static str,
    /// The first of the ten digits that its readers expect.
    zero: char,
}

macro_rules! translated {
    ($code:literal, $name:literal, $font:literal, $zero:literal) => {{
        let translations = include_str!(concat!(env!("OUT_DIR"), "/lang/", $code));
        Language { code: $code, name: $name, translations, font: $font, zero: $zero }
    }};
}

pub const LANGUAGES: [Language; 6] = [
    Language { code: "en", name: "English", translations: "", font: "Nunito", zero: '0' },
    translated!("bn", "বাংলা", "Noto Sans Bengali", '০'),
    translated!("hi", "हिन्दी", "Noto Sans Devanagari", '0'),
    translated!("si", "සිංහල", "Noto Sans Sinhala", '0'),
    translated!("ta", "தமிழ்", "Noto Sans Tamil", '0'),
    translated!("nb", "Norsk bokmål", "Nunito", '0'),
];

thread_local! {
    // These belong to the thread of the window.
    static CURRENT: Cell<Language> = const { Cell::new(LANGUAGES[0]) };
    static CATALOGUES: RefCell<HashMap<&'static str, Catalogue>> = RefCell::default();
}

impl Language {
    /// The language of a locale such as `bn-BD` or `nb_NO.UTF-8`, or else English.
    pub fn of_locale(locale: &str) -> Language {
        Language::find(locale).unwrap_or(LANGUAGES[0])
    }

    /// `None` if the app is not translated for this locale.
    pub fn find(locale: &str) -> Option<Language> {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default().to_ascii_lowercase();
        let code = if matches!(code.as_str(), "no" | "nn") { "nb" } else { &code };
        LANGUAGES.into_iter().find(|language| language.code == code)
    }

    pub fn current() -> Language {
        CURRENT.get()
    }

    pub(super) fn select(self) {
        CURRENT.set(self);
    }

    /// Puts whatever `write` says into this language.
    pub(super) fn speaking<T>(self, write: impl FnOnce() -> T) -> T {
        let before = Language::current();
        self.select();
        let written = write();
        before.select();
        written
    }
}

/// `None` if the current language has no translation of it.
fn look_up(message: &str) -> Option<&'static str> {
    let Language { code, translations, .. } = Language::current();
    let entries = || MESSAGES.split('\0').zip(translations.split('\0')).filter(|(_, text)| !text.is_empty());
    CATALOGUES
        .with_borrow_mut(|all| all.entry(code).or_insert_with(|| entries().collect()).get(message).copied())
}

/// A number, or text made of numbers, in the language's digits.
pub(super) fn digits(value: impl Display) -> String {
    let zero = u32::from(Language::current().zero);
    let local = |c: char| c.to_digit(10).and_then(|digit| char::from_u32(zero + digit)).unwrap_or(c);
    value.to_string().chars().map(local).collect()
}

/// The parts of a line of detail, with dots between, or commas where the language's font has no dot.
pub(super) fn listed(parts: impl IntoIterator<Item = String>) -> String {
    let separator = if Language::current().font == LANGUAGES[0].font { "\u{a0}· " } else { ", " };
    parts.into_iter().collect::<Vec<_>>().join(separator)
}

pub(super) fn translate(text: &str, arguments: &[String]) -> String {
    let sentence = look_up(text).unwrap_or(text);
    let mut parts = sentence.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for (place, (number, rest)) in parts.filter_map(|part| part.split_once('}')).enumerate() {
        filled += arguments.get(number.parse().unwrap_or(place)).map_or("", String::as_str);
        filled += rest;
    }
    filled
}

/// For English words that need another translation in this `context` than they have elsewhere.
pub(super) fn translate_as(context: &str, text: &str) -> String {
    look_up(&format!("{context}\u{4}{text}")).unwrap_or(text).to_owned()
}

pub(super) fn translate_count(one: &str, many: &str, count: impl TryInto<u64>) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    let translated = look_up(&format!("{one}\u{1}{many}")).and_then(|forms| forms.split_once('\u{1}'));
    let zero_is_singular = translated.is_some() && look_up("\u{4}zero") == Some("singular");
    let (one, many) = translated.unwrap_or((one, many));
    let sentence = if count == 1 || (count == 0 && zero_is_singular) { one } else { many };
    digits(sentence.replace("{n}", &count.to_string()))
}

/// Translates a sentence, and puts the arguments in place of its `{}` or `{0}`. Pass numbers through [`digits`].
macro_rules! sentence {
    ($text:literal $(, $argument:expr)* $(,)?) => {
        $crate::view::language::translate($text, &[$($argument.to_string()),*])
    };
}

/// Translates a sentence about `{n}` things.
macro_rules! counted_sentence {
    ($one:literal | $many:literal % $count:expr) => {
        $crate::view::language::translate_count($one, $many, $count)
    };
}

pub(super) use {counted_sentence as trn, sentence as tr};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_app_says_what_each_po_file_does() {
        for language in &LANGUAGES[1..] {
            let path = format!("lang/{}/LC_MESSAGES/sixteen-soldiers.po", language.code);
            let file = rspolib::pofile(std::path::Path::new(&path)).unwrap();
            let for_zero = usize::from(file.metadata["Plural-Forms"].contains("!="));
            language.select();
            for entry in file.entries {
                if let Some(many) = &entry.msgid_plural {
                    for (count, form) in [(0_u32, for_zero), (1, 0), (2, 1)] {
                        let expected = digits(entry.msgstr_plural[form].replace("{n}", &count.to_string()));
                        assert_eq!(translate_count(&entry.msgid, many, count), expected);
                    }
                } else if let Some(context) = &entry.msgctxt {
                    assert_eq!(Some(translate_as(context, &entry.msgid)), entry.msgstr);
                } else {
                    assert_eq!(look_up(&entry.msgid), entry.msgstr.as_deref());
                }
            }
            assert_eq!(translate("In no {}", &["file".into()]), "In no file");
        }
    }
}
