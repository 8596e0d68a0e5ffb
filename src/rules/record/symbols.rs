//! The text folded to lower-case ASCII, so that the grammar need know only one dash, one quote and one set
//! of digits. Tag values and error messages go back to the original.

use super::error::{Fault, RecordError};

pub(super) type Span = std::ops::Range<usize>;

/// The only capital stands for any character with no meaning in a record, such as a letter of another script.
pub(super) const FOREIGN: u8 = b'Z';

/// The zeros of Arabic, Persian, Devanagari, Bengali, Tamil and Sinhala, and where the old Sinhala one would be.
const ZEROS: [u32; 7] = [0x660, 0x6f0, 0x966, 0x9e6, 0xbe6, 0xde6, 0x111e0];

/// A regular expression that is compiled once. Matching one takes time in step with the text.
macro_rules! pattern {
    ($pattern:literal) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("the pattern is valid"));
        &*PATTERN
    }};
}
pub(super) use pattern;

/// What a character counts as; `None` if it is invisible.
pub(super) fn fold(symbol: char) -> Option<u8> {
    Some(match symbol {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        _ if symbol.is_whitespace() => b' ',
        '\0'..='\u{7f}' => (symbol as u8).to_ascii_lowercase(),
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        // Full-width forms.
        '\u{ff01}'..='\u{ff5e}' => ((symbol as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        '\u{2010}'..='\u{2015}' | '−' | '⁃' | '﹘' | '﹣' | '─' | '➖' => b'-',
        // The last two are Cyrillic.
        '×' | '✕' | '✖' | '⨯' | '❌' | 'х' | 'Х' => b'x',
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' => b'"',
        '‘' | '’' | '‚' | '‛' | '‹' | '›' | '′' | '´' => b'\'',
        '∗' | '⁎' | '✱' | '﹡' => b'*',
        '…' | '।' | '॥' | '·' | '•' | '‣' | '■'..='◿' => b'.',
        '‼' | '⁇' | '⁈' | '⁉' | '±' | '∓' | '❗' | '❓' => b'!',
        '→' | '➔' | '➡' | '⇒' => b'>',
        // Emoji count as marks.
        '\u{2600}'..='\u{27bf}' | '\u{1f300}'..='\u{1faff}' => b'!',
        '⁄' | '∕' => b'/',
        _ => {
            let digit = |zero: &u32| (symbol as u32).checked_sub(*zero).filter(|&value| value < 10);
            ZEROS.iter().find_map(digit).map_or(FOREIGN, |value| b'0' + value as u8)
        }
    })
}

pub(super) struct Symbols<'a> {
    text: &'a str,
    pub ascii: String,
    /// Where in the text each symbol starts, and then the text's length.
    starts: Vec<usize>,
    line_ends: Vec<usize>,
}

impl<'a> Symbols<'a> {
    pub fn new(text: &'a str) -> Symbols<'a> {
        let (mut ascii, mut starts) = (String::new(), Vec::new());
        for (start, symbol) in text.char_indices() {
            match symbol {
                '\r' if text[start + 1..].starts_with('\n') => {}
                '½' => ascii.push_str("1/2"),
                _ => ascii.extend(fold(symbol).map(char::from)),
            }
            starts.resize(ascii.len(), start);
        }
        starts.push(text.len());
        let line_ends = ascii.match_indices('\n').map(|(at, _)| at).chain([ascii.len()]).collect();
        Symbols { text, ascii, starts, line_ends }
    }

    pub fn get(&self, at: usize) -> Option<u8> {
        self.ascii.as_bytes().get(at).copied()
    }

    /// If the pattern matches from `at` on, where the last of its groups that took part ends.
    pub fn read(&self, at: usize, pattern: &regex_lite::Regex) -> Option<usize> {
        Some(at + pattern.captures(&self.ascii[at..])?.iter().flatten().last()?.end())
    }

    pub fn skip_any(&self, at: usize, wanted: &[u8]) -> usize {
        at + self.ascii[at..].bytes().take_while(|symbol| wanted.contains(symbol)).count()
    }

    pub fn skip_to(&self, at: usize, stops: &[u8]) -> usize {
        at + self.ascii[at..].bytes().take_while(|symbol| !stops.contains(symbol)).count()
    }

    pub fn line_end(&self, at: usize) -> usize {
        self.line_ends[self.line_ends.partition_point(|&end| end < at)]
    }

    /// As far as the reader looks ahead for a hint. With no limit, it could take quadratic time.
    pub fn ahead(&self, at: usize) -> &str {
        &self.ascii[at..self.ascii.len().min(at + 100)]
    }

    /// The text as it was written, with the invisible characters that follow its last symbol.
    pub fn original(&self, span: Span) -> &'a str {
        &self.text[self.starts[span.start]..self.starts[span.end]]
    }

    pub fn error(&self, (span, cause): Fault) -> RecordError {
        let line = 1 + self.line_ends.partition_point(|&end| end < span.start);
        let end = span.end.min(self.line_end(span.start));
        RecordError::new(Some((line, self.original(span.start..end).trim())), cause)
    }
}
