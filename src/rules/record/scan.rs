//! Splits a record into tags, moves and a result, and passes over numbers, marks and comments.

use super::route::{Joint, Written};
use super::symbols::{FOREIGN, Span, Symbols};
use super::tag::{self, Tag};
use super::{RecordCause, RecordError, Score, title};
use crate::rules::Point;

/// Punctuation between items, and what mail and chat put around quoted text.
pub(super) const FILLER: &[u8] = b" \n,.:>|`_~\"'-";

/// Marks such as `!?` and `+-` start with one of these.
const MARKS: &[u8] = b"!?+=#";

pub(super) enum Item {
    Tag(Tag),
    Move(Written),
    Score(Score),
    /// A word that is none of those.
    Other,
}

pub(super) struct Scanner<'a> {
    symbols: &'a Symbols<'a>,
    at: usize,
    /// Only filler has been met on this line so far.
    line_start: bool,
    past_a_move: bool,
    /// Where the line of the result ends. A score below that is part of a signature.
    result_line_end: Option<usize>,
}

impl<'a> Scanner<'a> {
    pub fn new(symbols: &'a Symbols<'a>, at: usize) -> Scanner<'a> {
        Scanner { symbols, at, line_start: true, past_a_move: false, result_line_end: None }
    }

    pub fn is_past_result(&self) -> bool {
        self.result_line_end.is_some()
    }

    pub fn next_item(&mut self) -> Result<Option<(Item, Span)>, RecordError> {
        let symbols = self.symbols;
        loop {
            let start = symbols.skip_any(self.at, FILLER);
            let line_start =
                std::mem::take(&mut self.line_start) || symbols.ascii[self.at..start].contains(&b'\n');
            if start == symbols.ascii.len() {
                return Ok(None);
            }
            let refuse = |cause| symbols.error(start..symbols.line_end(start), cause);
            let (item, end) = if let Some(found) = tag::bracketed(symbols, start) {
                let (tag, end) = found.map_err(|_| refuse(RecordCause::BadTag))?;
                (Some(Item::Tag(tag)), end)
            } else if let Some((tag, end)) = line_start.then(|| tag::bare(symbols, start)).flatten() {
                (Some(Item::Tag(tag)), end)
            } else if let Some(end) = line_start.then(|| title::after_chat_heading(symbols, start)).flatten()
            {
                tag::bare(symbols, end).map_or((None, end), |(tag, end)| (Some(Item::Tag(tag)), end))
            } else if let Some(end) = comment(symbols, start) {
                match end {
                    Some(end) => (None, end),
                    None if self.is_past_result() && !has_move(&symbols.ascii[start..]) => return Ok(None),
                    None => return Err(refuse(RecordCause::UnclosedComment)),
                }
            } else if let Some((written, end)) = written_move(symbols, start) {
                self.past_a_move = true;
                (Some(Item::Move(written)), end)
            } else if let Some((score, end)) =
                score(symbols, start).filter(|_| self.result_line_end.is_none_or(|end| start < end))
            {
                self.result_line_end.get_or_insert_with(|| symbols.line_end(start));
                (Some(Item::Score(score)), end)
            } else if let Some(end) = number_or_mark(symbols, start) {
                (None, end)
            } else if let Some(labelled) = line_start.then(|| self.labelled(start)).flatten() {
                labelled
            } else {
                self.other(start)
            };
            self.at = end;
            if let Some(item) = item {
                return Ok(Some((item, start..end)));
            }
        }
    }

    /// Above the moves, `White: Cat` is a tag, and `Moves:` only leads in to them.
    fn labelled(&self, start: usize) -> Option<(Option<Item>, usize)> {
        let symbols = self.symbols;
        let colon = symbols.skip(start, |symbol| symbol.is_ascii_alphabetic() || symbol == FOREIGN);
        if self.past_a_move || self.is_past_result() || symbols.get(colon) != Some(b':') {
            return None;
        }
        let end = symbols.line_end(colon);
        let tag = tag::unquoted(symbols, symbols.original(start..colon), colon, end);
        let rest = &symbols.ascii[colon..end];
        let leads_in = tag.value.is_empty() || has_move(rest) || rest.contains(&b'[');
        Some(if leads_in { (None, colon + 1) } else { (Some(Item::Tag(tag)), end) })
    }

    /// After the result, the rest of the line is a greeting or a signature, unless it has a move in it.
    fn other(&self, start: usize) -> (Option<Item>, usize) {
        let end_at = |stops: &[u8]| self.symbols.skip(start + 1, |symbol| !stops.contains(&symbol));
        if !self.is_past_result() {
            return (Some(Item::Other), end_at(b" \n"));
        }
        let end = end_at(b"\n[");
        (has_move(&self.symbols.ascii[start..end]).then_some(Item::Other), end)
    }
}

/// If a comment starts here: where it ends, or `None` within if it never does.
pub(super) fn comment(symbols: &Symbols<'_>, at: usize) -> Option<Option<usize>> {
    let stands_apart = at == 0 || b" \n".contains(&symbols.ascii[at - 1]);
    let until = |close: u8, stops: &[u8]| {
        let end = symbols.skip(at + 1, |symbol| symbol != close && !stops.contains(&symbol));
        (symbols.get(end) == Some(close)).then_some(end + 1)
    };
    match (symbols.get(at)?, symbols.get(at + 1)) {
        // A comment that lost its `}` must not swallow the moves up to the next comment's.
        (b'{', _) => Some(until(b'}', b"{")),
        (b'(', _) => Some(variation_end(symbols, at)),
        (b'[', _) => {
            // With a quote it is a broken tag, and with a move it may be a move.
            let end = until(b']', b"[\n\"").filter(|&end| !has_move(&symbols.ascii[at..end]))?;
            Some(Some(end))
        }
        // In `d4-e5; f6xd4` it only parts the moves, and likewise after a tag.
        (b';', _) if !stands_apart && game_goes_on(symbols, at + 1) => Some(Some(at + 1)),
        (b';', _) if at > 0 && symbols.ascii[at - 1] == b']' => Some(Some(at + 1)),
        // `#1` is a move number.
        (b'#', Some(b'0'..=b'9')) => None,
        // A hashtag may stand on the line of the first tag.
        (b'#', Some(b'a'..=b'z' | FOREIGN)) if stands_apart => {
            Some(Some(symbols.skip(at, |symbol| !b"[\n".contains(&symbol))))
        }
        (b';', _) | (b'/', Some(b'/')) => Some(Some(symbols.line_end(at))),
        (b'%' | b'#', _) if stands_apart => Some(Some(symbols.line_end(at))),
        _ => None,
    }
}

/// Whether a move or a result comes next on the line, after nothing but a number and signs.
fn game_goes_on(symbols: &Symbols<'_>, from: usize) -> bool {
    const LONGEST_GAP: usize = 16;
    let in_gap = |symbol: u8| symbol != b'\n' && symbol != FOREIGN && !symbol.is_ascii_alphabetic();
    let gap = symbols.ascii[from..].iter().take(LONGEST_GAP).take_while(|&&symbol| in_gap(symbol)).count();
    (from..=from + gap).any(|at| written_move(symbols, at).is_some())
        || score(symbols, symbols.skip_any(from, b" \"")).is_some()
}

/// Round brackets nest, and a `{comment}` inside them may hold any.
fn variation_end(symbols: &Symbols<'_>, start: usize) -> Option<usize> {
    let (mut depth, mut at) = (0_usize, start);
    loop {
        match symbols.get(at)? {
            b'(' => depth += 1,
            b')' if depth == 1 => return Some(at + 1),
            b')' => depth -= 1,
            b'{' => at = symbols.skip(at, |symbol| symbol != b'}'),
            _ => {}
        }
        at += 1;
    }
}

fn point(symbols: &Symbols<'_>, at: usize) -> Option<Point> {
    str::from_utf8(symbols.ascii.get(at..at + 2)?).ok()?.parse().ok()
}

/// The sign after a point, and where the next point would start.
fn joint(symbols: &Symbols<'_>, at: usize) -> Option<(Joint, usize)> {
    let sign = symbols.skip_any(at, b" \n");
    let (joint, end) = match (symbols.get(sign)?, symbols.skip_any(sign, b"-")) {
        (b'x', _) => (Joint::Leap, sign + 1),
        (b':', _) if sign == at && point(symbols, sign + 1).is_some() => (Joint::Leap, sign + 1),
        (b'-' | b'>', arrow) if symbols.get(arrow) == Some(b'>') => (Joint::Either, arrow + 1),
        (b'-', end) => (Joint::Step, end),
        _ => return Some((Joint::Either, at)),
    };
    Some((joint, symbols.skip_any(end, b" \n")))
}

/// The move that starts here, and where it ends.
pub(super) fn written_move(symbols: &Symbols<'_>, at: usize) -> Option<(Written, usize)> {
    let (written, end) = if symbols.get(at)? == b'*' {
        let at = symbols.skip_any(at + 1, b" ");
        (Written::Huff(point(symbols, at)?), at + 2)
    } else {
        let from = point(symbols, at)?;
        let (first, mut end) = joint(symbols, at + 2)?;
        let mut landings = vec![point(symbols, end)?];
        end += 2;
        while let Some((Joint::Leap, next)) = joint(symbols, end).filter(|_| first == Joint::Leap) {
            landings.push(point(symbols, next)?);
            end = next + 2;
        }
        (Written::Path { from, joint: first, landings }, end)
    };
    // Digits may follow only as the next move's number.
    let after_digits = symbols.skip(end, |symbol| symbol.is_ascii_digit());
    let runs_on = match symbols.get(after_digits) {
        next if after_digits > end => next != Some(b'.'),
        Some(b'-') => symbols.get(end + 1).is_some_and(|symbol| symbol.is_ascii_alphanumeric()),
        next => next.is_some_and(|symbol| symbol.is_ascii_alphabetic() || symbol == FOREIGN),
    };
    (!runs_on).then_some((written, end))
}

/// The result that starts here, and where it ends.
pub(super) fn score(symbols: &Symbols<'_>, at: usize) -> Option<(Score, usize)> {
    let share = |at: usize| {
        let shares: [(&[u8], u8); 5] = [(b"1/2", 1), (b"0.5", 1), (b"0,5", 1), (b"1", 2), (b"0", 0)];
        let rest = symbols.ascii.get(at..)?;
        shares
            .iter()
            .find(|(text, _)| rest.starts_with(text))
            .map(|(text, halves)| (*halves, at + text.len()))
    };
    let (score, end) = if symbols.get(at)? == b'*' {
        (Score::Unfinished, at + 1)
    } else {
        let (white, end) = share(at)?;
        let dash = symbols.skip_any(end, b" ");
        let black = (symbols.skip_any(dash, b"-:") > dash).then(|| share(symbols.skip_any(dash, b"-: ")));
        match (white, black.flatten()) {
            (2, Some((0, end))) => (Score::WhiteWon, end),
            (0, Some((2, end))) => (Score::BlackWon, end),
            (1, Some((1, end))) => (Score::Drawn, end),
            (1, None) if symbols.get(dash) != Some(b'-') => (Score::Drawn, end),
            _ => return None,
        }
    };
    // As a date does, in 1/2/2026.
    let runs_on = symbols.get(end).is_some_and(|symbol| symbol.is_ascii_alphanumeric() || symbol == b'/');
    (!runs_on).then_some((score, end))
}

/// Where a move number or a mark ends.
fn number_or_mark(symbols: &Symbols<'_>, at: usize) -> Option<usize> {
    let digits = |at| symbols.skip(at, |symbol| symbol.is_ascii_digit());
    match symbols.get(at)? {
        b'/' => Some(at + 1),
        b'$' => Some(digits(at + 1)),
        b'0'..=b'9' => {
            let end = digits(at);
            // Numbers that are joined, as in 2-0 or 32x23, are a result or a move of some other game.
            let next = symbols.skip_any(end, b" -/:x");
            let joined = digits(next) > next && symbols.skip_any(end, b" ") < next;
            (!joined).then_some(end + usize::from(symbols.get(end) == Some(b')')))
        }
        first if MARKS.contains(&first) => {
            Some(symbols.skip(at, |symbol| MARKS.contains(&symbol) || symbol == b'/'))
        }
        _ => None,
    }
}

/// Where the text first has something like a move, be it only a mistyped one.
pub(super) fn find_move(text: &[u8]) -> Option<usize> {
    let is_point = |text: &[u8]| matches!(text, [b'a'..=b'z', b'0'..=b'9', ..]);
    (0..text.len()).find(|&at| match &text[at..] {
        [b'*', rest @ ..] => is_point(rest),
        rest if is_point(rest) => {
            let sign =
                rest[2..].iter().take_while(|symbol| b"0123456789 -x:>".contains(symbol)).take(8).count();
            is_point(&rest[2 + sign..])
        }
        _ => false,
    })
}

pub(super) fn has_move(text: &[u8]) -> bool {
    find_move(text).is_some()
}
