//! The text folded to lower-case ASCII, so that the grammar need know only one dash, one quote and one set
//! of digits. Tag values and error messages go back to the original.

use std::ops::Range;

use super::{RecordCause, RecordError};

pub(super) type Span = Range<usize>;

/// Stands for any character with no meaning in a record, such as a letter of another script.
pub(super) const FOREIGN: u8 = 0x80;

/// The zeros of Arabic, Persian, Devanagari, Bengali, Tamil and Sinhala, and where the old Sinhala one would be.
const ZEROS: [u32; 7] = [0x660, 0x6f0, 0x966, 0x9e6, 0xbe6, 0xde6, 0x111e0];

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
        '…' | '।' | '॥' | '·' | '•' => b'.',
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
    pub ascii: Vec<u8>,
    /// Where in the text each symbol starts, and then the text's length.
    starts: Vec<usize>,
}

impl<'a> Symbols<'a> {
    pub fn new(text: &'a str) -> Symbols<'a> {
        let (mut ascii, mut starts) = (Vec::new(), Vec::new());
        for (start, symbol) in text.char_indices() {
            match symbol {
                '\r' if text[start + 1..].starts_with(['\n']) => {}
                '½' => ascii.extend(b"1/2"),
                _ => ascii.extend(fold(symbol)),
            }
            starts.resize(ascii.len(), start);
        }
        starts.push(text.len());
        Symbols { text, ascii, starts }
    }

    pub fn get(&self, at: usize) -> Option<u8> {
        self.ascii.get(at).copied()
    }

    /// The first place from `at` on whose symbol is not wanted.
    pub fn skip(&self, at: usize, wanted: impl Fn(u8) -> bool) -> usize {
        at + self.ascii.iter().skip(at).take_while(|&&symbol| wanted(symbol)).count()
    }

    pub fn skip_any(&self, at: usize, wanted: &[u8]) -> usize {
        self.skip(at, |symbol| wanted.contains(&symbol))
    }

    pub fn line_end(&self, at: usize) -> usize {
        self.skip(at, |symbol| symbol != b'\n')
    }

    /// The text as it was written, with the invisible characters that follow its last symbol.
    pub fn original(&self, span: Span) -> &'a str {
        &self.text[self.starts[span.start]..self.starts[span.end]]
    }

    /// The original of all that lies between two symbols.
    pub fn between(&self, before: usize, after: usize) -> &'a str {
        let mut text = self.original(before..after).chars();
        text.next();
        text.as_str()
    }

    pub fn error(&self, span: Span, cause: RecordCause) -> RecordError {
        let line = 1 + self.ascii[..span.start].iter().filter(|&&symbol| symbol == b'\n').count();
        let end = span.end.min(self.line_end(span.start));
        RecordError::at(line, self.original(span.start..end).trim(), cause)
    }
}

/// A short text folded in the same way, with white space as spaces.
pub(super) fn folded(text: &str) -> String {
    let plain = |symbol| if symbol == b'\n' { ' ' } else { char::from(symbol) };
    Symbols::new(text).ascii.into_iter().map(plain).collect()
}
