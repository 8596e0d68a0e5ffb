//! A sentence before it is translated, so that the lab can judge the very words that the view shows.

use std::fmt;

/// Its English text is also its key in the catalogues. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sentence {
    /// With the numbers that stand for `{0}`, `{1}` and so on.
    Plain(&'static str, Vec<u32>),
    /// About `{n}` things.
    Counted { one: &'static str, many: &'static str, count: u32 },
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Sentence::Plain(text, numbers) => {
                numbers.iter().enumerate().fold((*text).to_owned(), |text, (place, number)| {
                    text.replace(&format!("{{{place}}}"), &number.to_string())
                })
            }
            Sentence::Counted { one, many, count } => {
                if *count == 1 { one } else { many }.replace("{n}", &count.to_string())
            }
        })
    }
}

/// These have the names of the view's macros, by which the test of the catalogues finds every message.
macro_rules! plain {
    ($text:literal $(, $number:expr)*) => {
        $crate::coach::Sentence::Plain($text, vec![$($number),*])
    };
}

macro_rules! counted {
    ($one:literal | $many:literal % $count:expr) => {
        $crate::coach::Sentence::Counted { one: $one, many: $many, count: $count }
    };
}

pub(super) use {counted as trn, plain as tr};
