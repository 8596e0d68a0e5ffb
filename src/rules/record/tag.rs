//! How one tag is spelled.

use std::fmt::{self, Write};

use super::header::Key;
use super::scan::has_move;
use super::symbols::{FOREIGN, Symbols, fold, folded};

/// With the tags that a game supplies, these are taken for tags even with no quotes.
const COMMON_NAMES: [&str; 6] = ["event", "site", "date", "round", "white", "black"];

pub(super) struct Tag {
    pub name: String,
    pub value: String,
}

/// A tag begins here, but is not written as one.
pub(super) struct Malformed;

/// The tag and where it ends.
type Found = Result<(Tag, usize), Malformed>;

fn in_name(symbol: u8) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, b'_' | FOREIGN)
}

fn is_blank(symbol: char) -> bool {
    matches!(fold(symbol), None | Some(b' '))
}

/// Reads `[Name "value"]`, if that is what starts at `at`.
pub(super) fn bracketed(symbols: &Symbols<'_>, at: usize) -> Option<Found> {
    let bracket = symbols.get(at).filter(|bracket| b"[({".contains(bracket))?;
    let start = symbols.skip_any(at + 1, b" ");
    let name_end = symbols.skip(start, |symbol| in_name(symbol) || b" -.".contains(&symbol));
    let name = symbols.original(start..name_end).trim_matches(is_blank).to_owned();
    let open = symbols.skip_any(name_end, b" :=\n");
    match symbols.get(open) {
        _ if name.is_empty() => None,
        // As a comment, `(Target "8")` would change the game without a word.
        next if bracket != b'[' => {
            (next == Some(b'"') && Key::named(&name).is_some()).then_some(Err(Malformed))
        }
        Some(b'"') => Some(quoted(symbols, name, open)),
        // Not an apostrophe, as in [Cat's game].
        Some(b'\'') if !in_name(symbols.ascii[open - 1]) => Some(quoted(symbols, name, open)),
        _ => {
            let word_end = symbols.skip(start, in_name);
            let name = symbols.original(start..word_end);
            (Key::named(name).is_some() || COMMON_NAMES.contains(&folded(name).as_str())).then_some(())?;
            let end = symbols.skip(word_end, |symbol| !b"[]\n".contains(&symbol));
            let closed = symbols.get(end) == Some(b']');
            Some(if closed { Ok((unquoted(symbols, name, word_end, end), end + 1)) } else { Err(Malformed) })
        }
    }
}

/// Reads a line such as `Capture: huff`, which must not be passed over as a title. It may be bold, or have
/// a star or an emoji before it and a remark in round brackets after it.
pub(super) fn bare(symbols: &Symbols<'_>, at: usize) -> Option<(Tag, usize)> {
    let at = symbols.skip_any(at, b"*_! ");
    let word_end = symbols.skip(at, |symbol| in_name(symbol) && symbol != b'_');
    let name = symbols.original(at..word_end);
    let key = Key::named(name)?;
    let (sign, end) = (symbols.skip_any(word_end, b" *_"), symbols.line_end(word_end));
    let (marked, start) = match (symbols.get(sign), symbols.get(sign + 1)) {
        (Some(b':' | b'='), _) => (true, sign + 1),
        (Some(b',' | b';'), _) | (Some(b'-'), Some(b' ')) => (false, sign + 1),
        (next, _) => (next == Some(b'"'), word_end),
    };
    let remark = symbols.skip(start, |symbol| !b"(\n".contains(&symbol));
    let mut tag =
        unquoted(symbols, name, start, if has_move(&symbols.ascii[remark..end]) { end } else { remark });
    let plain = tag.value.trim_matches(|symbol| fold(symbol).is_none_or(|symbol| b" *_,;".contains(&symbol)));
    // A star alone is the result of an unfinished game.
    if !plain.is_empty() {
        tag.value = plain.to_owned();
    }
    // A title may well say `Result: Cat won`.
    ((marked && key != Key::Result) || key.accepts(&tag.value)).then_some((tag, end))
}

pub(super) fn unquoted(symbols: &Symbols<'_>, name: &str, start: usize, end: usize) -> Tag {
    let value = symbols.original(symbols.skip_any(start, b" :=").min(end)..end);
    let wrapping = |symbol| fold(symbol).is_none_or(|symbol| b" \"']".contains(&symbol));
    Tag { name: name.to_owned(), value: value.trim_matches(wrapping).to_owned() }
}

/// The value ends at the first quote before a `]`, so people need not escape the quotes inside it. It may
/// have been wrapped onto further lines, but never swallows another tag.
fn quoted(symbols: &Symbols<'_>, name: String, open: usize) -> Found {
    let quote = symbols.ascii[open];
    let closes = |at: usize| {
        let bracket = (symbols.get(at) == Some(quote)).then(|| symbols.skip_any(at + 1, b" "))?;
        (symbols.get(bracket) == Some(b']')).then_some((at, bracket + 1))
    };
    let (mut at, mut bracket_seen) = (open + 1, false);
    // A value such as "C:\" from a writer that escapes nothing.
    let mut fallback = None;
    let ends = loop {
        if let Some(ends) = closes(at) {
            break Some(ends);
        }
        match (symbols.get(at), symbols.get(at + 1)) {
            (Some(b'\\'), Some(b'\\' | b'"')) => {
                at += 1;
                fallback = fallback.or(closes(at));
            }
            (Some(b'['), _) => bracket_seen = true,
            (Some(b'"'), _) if bracket_seen && in_a_tag_start(symbols, at) => break fallback,
            (Some(b'\n'), _) if fallback.is_some() => break fallback,
            (None, _) | (Some(b'\n'), Some(b'\n' | b'[')) => break fallback,
            _ => {}
        }
        at += 1;
    };
    let (close, end) = ends.ok_or(Malformed)?;
    Ok((Tag { name, value: unescape(symbols.between(open, close)) }, end))
}

/// Whether the quote at `at` follows `[Name `.
fn in_a_tag_start(symbols: &Symbols<'_>, at: usize) -> bool {
    symbols.ascii[..at].iter().rev().find(|&&symbol| !in_name(symbol) && !b" -.:=".contains(&symbol))
        == Some(&b'[')
}

fn is_special(symbol: char) -> bool {
    matches!(fold(symbol), Some(b'\\' | b'"'))
}

fn unescape(written: &str) -> String {
    let written = written.replace("\r\n", " ");
    let (mut symbols, mut value) = (written.chars().peekable(), String::new());
    while let Some(symbol) = symbols.next() {
        value.push(symbols.next_if(|&next| symbol == '\\' && is_special(next)).unwrap_or(symbol));
    }
    value
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    // A typographic quote could end the value, or seem to start a tag, only near a bracket.
    let has_bracket = value.chars().any(|symbol| matches!(fold(symbol), Some(b'[' | b']')));
    write!(f, "[{name} \"")?;
    for symbol in value.chars() {
        if symbol == '"' || fold(symbol) == Some(b'\\') || (has_bracket && is_special(symbol)) {
            f.write_char('\\')?;
        }
        f.write_char(symbol)?;
    }
    f.write_str("\"]\n")
}

pub(super) fn clean_name(name: &str) -> String {
    let kept = |symbol: char| fold(symbol).is_some_and(in_name) && !symbol.is_control() && symbol != '½';
    let visible = name.trim_matches(is_blank).chars().filter(|&symbol| fold(symbol).is_some());
    let name: String = visible.map(|symbol| if kept(symbol) { symbol } else { '_' }).collect();
    if name.is_empty() { "_".to_owned() } else { name }
}

pub(super) fn clean_value(value: &str) -> String {
    value.replace(|symbol: char| symbol.is_control() || fold(symbol) == Some(b'\n'), " ")
}
