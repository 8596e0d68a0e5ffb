//! The app's languages. One catalogue serves both `@tr` in the screens and `tr!` in the view.

use std::cell::Cell;
use std::fmt::Display;

use ::tr::{PoTranslator, Translator};
use i_slint_core::window::WindowInner;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub code: &'static str,
    /// In its own script.
    pub name: &'static str,
    /// The text of its `.po` file; `None` for English, in which the source is written.
    pub catalogue: Option<&'static str>,
    /// The family that its text is set in. After a change of font, Slint's line breaker mismeasures
    /// conjuncts and cuts off the ends of lines, so as little as possible is left to fallback.
    pub(super) font: &'static str,
    /// The first of the ten digits that its readers expect.
    zero: char,
}

macro_rules! translated {
    ($code:literal, $name:literal, $font:literal, $zero:literal) => {{
        let catalogue = include_str!(concat!("../../lang/", $code, "/LC_MESSAGES/sixteen-soldiers.po"));
        Language { code: $code, name: $name, catalogue: Some(catalogue), font: $font, zero: $zero }
    }};
}

pub const LANGUAGES: [Language; 6] = [
    Language { code: "en", name: "English", catalogue: None, font: "Nunito", zero: '0' },
    translated!("bn", "বাংলা", "Noto Sans Bengali", '০'),
    translated!("hi", "हिन्दी", "Noto Sans Devanagari", '0'),
    translated!("si", "සිංහල", "Noto Sans Sinhala", '0'),
    translated!("ta", "தமிழ்", "Noto Sans Tamil", '0'),
    translated!("nb", "Norsk bokmål", "Nunito", '0'),
];

thread_local! {
    /// Like Slint's own translator, it belongs to the thread of the window.
    static CURRENT: Cell<Language> = const { Cell::new(LANGUAGES[0]) };
}

impl Language {
    /// The language of a locale such as `bn-BD` or `nb_NO.UTF-8`, or else English.
    pub fn of_locale(locale: &str) -> Language {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default().to_ascii_lowercase();
        let code = if matches!(code.as_str(), "no" | "nn") { "nb" } else { &code };
        LANGUAGES.into_iter().find(|language| language.code == code).unwrap_or(LANGUAGES[0])
    }

    pub(super) fn current() -> Language {
        CURRENT.get()
    }

    pub(super) fn select(self, window: &slint::Window) {
        // A catalogue that does not parse leaves English, and fails a test.
        let translator = self.catalogue.and_then(parse);
        let context = WindowInner::from_pub(window).context();
        context.set_external_translator(translator.map(|found| Box::new(found) as Box<dyn Translator>));
        CURRENT.set(self);
    }
}

fn parse(catalogue: &str) -> Option<PoTranslator> {
    // The crate misses a plural rule that follows a space. Its `from_vec_u8` ignores the bytes, whereas
    // a path that names no file is read as the contents.
    PoTranslator::from_path(catalogue.replacen("; plural=", ";plural=", 1).as_ref()).ok()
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
    i_slint_core::translations::translate(text, "", "", arguments, 1, "").into()
}

pub(super) fn translate_count(one: &str, many: &str, count: impl TryInto<i32>) -> String {
    let none: &[String] = &[];
    digits(i_slint_core::translations::translate(
        one,
        "",
        "",
        none,
        count.try_into().unwrap_or(i32::MAX),
        many,
    ))
}

/// Translates a sentence, as `@tr` does. Pass numbers through [`digits`].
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
