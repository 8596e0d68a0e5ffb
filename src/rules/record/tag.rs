//! How one tag is spelled.

use super::header::{Key, Tag};
use super::notation::find_move;
use super::symbols::{Span, Symbols, fold, pattern};

/// The text without these signs, or anything invisible, at its ends.
fn trim<'a>(text: &'a str, signs: &[u8]) -> &'a str {
    text.trim_matches(|symbol| fold(symbol).is_none_or(|symbol| signs.contains(&symbol)))
}

/// If `[Name "value"]` starts here: the tag and where it ends, or `None` within if it is malformed.
pub(super) fn bracketed(symbols: &Symbols<'_>, at: usize) -> Option<Option<(Tag, usize)>> {
    let bracket = symbols.get(at).filter(|bracket| b"[({".contains(bracket))?;
    let name_to = |end: usize| trim(symbols.original(at + 1..end), b" ");
    // A single quote must not be an apostrophe, as in [Cat's game].
    if let Some(end) = symbols.read(at + 1, pattern!(r#"^( *[\w.-][\w .-]*)(?:[ :=\n]*"|[ :=\n]+')"#)) {
        let open = symbols.skip_to(end, b"\"'");
        // As a comment, `(Target "8")` would change the game without a word.
        let hidden = Key::named(name_to(end)).map(|_| None);
        return if bracket == b'[' { Some(quoted(symbols, name_to(end), open)) } else { hidden };
    }
    // These names are taken for tags even with no quotes.
    let name =
        pattern!(r"^\[ *(variant|capture|target|stall|fen|result|event|site|date|round|white|black)\b");
    let name_end = symbols.read(at, name)?;
    let end = symbols.read(name_end, pattern!(r"^([^\[\]\n]*)\]"));
    Some(end.map(|end| (unquoted(symbols, name_to(name_end), name_end..end), end + 1)))
}

/// Reads a line such as `Capture: huff`. It may be bold, or have a star or an emoji before it and a remark in
/// round brackets after it.
pub(super) fn bare(symbols: &Symbols<'_>, at: usize) -> Option<(Tag, usize)> {
    let at = symbols.skip_any(at, b"*_! ");
    let name_end = symbols.read(at, pattern!(r"^([a-zZ\d]+)"))?;
    let name = symbols.original(at..name_end);
    let key = Key::named(name)?;
    let start = symbols.read(name_end, pattern!(r"^([ *_]*(?:[:=,;]|- ))")).unwrap_or(name_end);
    let (remark, end) = (symbols.skip_to(start, b"(\n"), symbols.line_end(start));
    let end = if find_move(&symbols.ascii[remark..end]).is_some() { end } else { remark };
    let (name, value) = unquoted(symbols, name, start..end);
    let plain = trim(&value, b" *_,;");
    // A star alone is the result of an unfinished game.
    let value = if plain.is_empty() { &value } else { plain };
    let fits = if key == Key::Fen { value.contains('/') } else { matches!(key.read(value), Ok(Some(_))) };
    // A title may well say `Result: Cat won`.
    let marked = key != Key::Result && pattern!(r#"^[ *_]*[:="]"#).is_match(&symbols.ascii[name_end..]);
    (marked || fits).then(|| ((name, value.to_owned()), end))
}

pub(super) fn unquoted(symbols: &Symbols<'_>, name: &str, value: Span) -> Tag {
    let value = symbols.original(symbols.skip_any(value.start, b" :=").min(value.end)..value.end);
    (name.to_owned(), trim(value, b" \"']").to_owned())
}

/// The value ends at the first quote before a `]`, so people need not escape the quotes inside it. It may
/// have been wrapped onto further lines, but never swallows another tag.
fn quoted(symbols: &Symbols<'_>, name: &str, open: usize) -> Option<(Tag, usize)> {
    let closes = |at: usize| {
        let bracket = (symbols.get(at) == symbols.get(open)).then(|| symbols.skip_any(at + 1, b" "))?;
        (symbols.get(bracket) == Some(b']')).then_some((at, bracket + 1))
    };
    let next_tag = pattern!(r#"^\[[\w .:=-]*" *[^ \]]"#);
    // The fallback is for a value such as "C:\" from a writer that escapes nothing.
    let (mut at, mut fallback) = (open + 1, None);
    let (close, end) = loop {
        match symbols.ascii.as_bytes()[at..] {
            _ if closes(at).is_some() => break closes(at),
            [b'\\', b'\\' | b'"', ..] => (at, fallback) = (at + 2, fallback.or(closes(at + 1))),
            [b'[', ..] if next_tag.is_match(&symbols.ascii[at..]) => break fallback,
            [b'\n', ..] if fallback.is_some() => break fallback,
            [] | [b'\n', b'\n' | b'[', ..] => break fallback,
            _ => at += 1,
        }
    }?;
    Some(((name.to_owned(), unescape(symbols.original(open..close))), end))
}

fn is_special(symbol: char) -> bool {
    matches!(fold(symbol), Some(b'\\' | b'"'))
}

/// The value of the text that starts with the opening quote.
fn unescape(written: &str) -> String {
    let written = written.replace("\r\n", " ");
    let (mut symbols, mut value) = (written.chars().skip(1).peekable(), String::new());
    while let Some(symbol) = symbols.next() {
        value.push(symbols.next_if(|&next| symbol == '\\' && is_special(next)).unwrap_or(symbol));
    }
    value
}

pub(super) fn line(name: &str, value: &str) -> String {
    // A typographic quote could end the value, or seem to start a tag, only near a bracket.
    let has_bracket = value.chars().any(|symbol| matches!(fold(symbol), Some(b'[' | b']')));
    let escape = |symbol| symbol == '"' || fold(symbol) == Some(b'\\') || (has_bracket && is_special(symbol));
    let value = value.chars().flat_map(|symbol| escape(symbol).then_some('\\').into_iter().chain([symbol]));
    format!("[{name} \"{}\"]\n", String::from_iter(value))
}

pub(super) fn clean_name(name: &str) -> String {
    let clean = |symbol: char| {
        let kept = fold(symbol)?.is_ascii_alphanumeric() && !symbol.is_control() && symbol != '½';
        Some(if kept { symbol } else { '_' })
    };
    let name: String = trim(name, b" ").chars().filter_map(clean).collect();
    if name.is_empty() { "_".to_owned() } else { name }
}

pub(super) fn clean_value(value: &str) -> String {
    value.replace(|symbol: char| symbol.is_control() || fold(symbol) == Some(b'\n'), " ")
}
