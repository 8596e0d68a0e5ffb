//! What comes above a record: a title, a greeting, or a chat app's heading.

use super::scan::{self, Item, Scanner, has_move};
use super::symbols::{Span, Symbols};
use super::tag;

pub(super) struct Title {
    /// Where the record proper begins.
    pub end: usize,
    /// A line of the title that mentions a move. If no moves follow, it cannot have been only a title.
    pub line_with_move: Option<Span>,
}

/// A line is passed over only where that cannot lose a move: if it has none, or if the tags are still to come.
pub(super) fn find(symbols: &Symbols<'_>) -> Title {
    let length = symbols.ascii.len();
    let first_tag = |span: Span| span.into_iter().find(|&at| tag::bracketed(symbols, at).is_some());
    let last_tag = (0..length).rfind(|&at| starts_quoted_tag(symbols, at));
    let mut title = Title { end: 0, line_with_move: None };
    while title.end < length {
        let start = symbols.skip_any(title.end, scan::FILLER);
        let end = symbols.line_end(start);
        let line = &symbols.ascii[start..end];
        let tags_follow = last_tag.is_some_and(|last| last >= start);
        let bracketed = matches!(line, [b'[' | b'(', ..]) || tag::bracketed(symbols, start).is_some();
        if let Some(after) = if bracketed { None } else { scan::comment(symbols, start).flatten() } {
            title.end = after;
            continue;
        }
        let tag = first_tag(start..end);
        let first_move = symbols.skip_any(start, b"0123456789.):- ");
        let numbered = line.starts_with(b"1.") && !line.get(2).is_some_and(u8::is_ascii_digit);
        let moves = scan::written_move(symbols, first_move).is_some();
        if (moves && !(tags_follow && is_prose(symbols, start..end)))
            || tag::bare(symbols, after_chat_heading(symbols, start).unwrap_or(start)).is_some()
            || (numbered && !tags_follow)
        {
            title.end = start;
            break;
        }
        if has_move(&line[..tag.unwrap_or(end) - start]) {
            if !tags_follow {
                title.end = start + lead_in(line);
                break;
            }
            title.line_with_move = Some(start..end);
        }
        title.end = tag.unwrap_or(end);
        if tag.is_some() {
            break;
        }
    }
    title
}

/// Whether a line has words besides its moves, as `1. d4-e5, the usual opening` has.
fn is_prose(symbols: &Symbols<'_>, line: Span) -> bool {
    let mut scanner = Scanner::new(symbols, line.start);
    let items = std::iter::from_fn(|| scanner.next_item().ok()?);
    items.take_while(|(_, span)| span.start < line.end).any(|(item, _)| matches!(item, Item::Other))
}

fn starts_quoted_tag(symbols: &Symbols<'_>, at: usize) -> bool {
    symbols.ascii[at] == b'[' && {
        let stop = symbols.skip(at + 1, |symbol| !b"[]\"\n".contains(&symbol));
        symbols.get(stop) == Some(b'"')
    }
}

/// The length of words such as `Our game:` before the first move of a line.
fn lead_in(line: &[u8]) -> usize {
    let before_moves = &line[..scan::find_move(line).unwrap_or(line.len())];
    before_moves.iter().rposition(|&symbol| symbol == b':').map_or(0, |colon| colon + 1)
}

/// Where a line's text begins, if a chat app has put the time and the sender before it, as in
/// `[10:15, 3/12/2026] Cat: ` or `3/12/26, 10.15 - Cat: `.
pub(super) fn after_chat_heading(symbols: &Symbols<'_>, start: usize) -> Option<usize> {
    let line = &symbols.ascii[start..symbols.line_end(start)];
    let heading = &line[..line.windows(2).position(|pair| pair == b": ")?];
    let digit = u8::is_ascii_digit;
    let timed = heading.windows(4).any(|w| digit(&w[0]) && b":.".contains(&w[1]) && w[2..].iter().all(digit));
    let dated = heading.strip_prefix(b"[").unwrap_or(heading).first().is_some_and(digit);
    (timed && dated && !heading.contains(&b'"') && !has_move(heading)).then_some(start + heading.len() + 1)
}
