//! How a study's marks are spelled, in the manner of PGN: `d4-e5!? {[%csl Ge5] [%cal Gd4e5,Gf6d4] A comment}`.

use super::symbols::pattern;
use crate::rules::notes::{BoardMark, MoveMark, Notes};
use crate::rules::{Board, Point};

pub(super) fn move_mark(text: &str) -> Option<MoveMark> {
    let ligatures = ["!", "?", "‼", "⁇", "⁉", "⁈"];
    let is_meant = |&mark: &MoveMark| {
        [mark.sign(), ligatures[mark as usize], &format!("${}", mark as usize + 1)].contains(&text)
    };
    MoveMark::ALL.into_iter().find(is_meant)
}

/// Draws the marks that a comment lists, and returns the rest of it. A list that cannot be drawn stays as text.
pub(super) fn take_board_marks(comment: &str, board: Board, notes: &mut Notes) -> String {
    let rest = pattern!(r"(?i)\[%c[as]l ([^\[\]]*)\]").replace_all(comment, |list: &regex_lite::Captures| {
        let marks: Option<Vec<_>> = list[1].split(',').map(|text| board_mark(text.trim(), board)).collect();
        if marks.is_some_and(|marks| notes.draw(&marks)) { " ".to_owned() } else { list[0].to_owned() }
    });
    Vec::from_iter(rest.split_whitespace()).join(" ")
}

/// The first letter is a colour, of which the app has only one.
fn board_mark(text: &str, board: Board) -> Option<BoardMark> {
    let text = text.to_ascii_lowercase();
    let names = text.strip_prefix(['g', 'r', 'y', 'b']).filter(|names| matches!(names.len(), 2 | 4))?;
    let point = |at: usize| {
        names.get(at..at + 2)?.parse::<Point>().ok().filter(|&point| board.points().contains(point))
    };
    Some(BoardMark::between(point(0)?, point(names.len() - 2)?))
}

/// The board's marks and the comment, in braces; `None` if there are neither.
pub(super) fn braced(notes: &Notes) -> Option<String> {
    let (mut points, mut arrows) = (Vec::new(), Vec::new());
    for mark in notes.board_marks() {
        match mark {
            BoardMark::Point(point) => points.push(format!("G{point}")),
            BoardMark::Arrow(from, to) => arrows.push(format!("G{from}{to}")),
        }
    }
    let lists = [("csl", points), ("cal", arrows)].into_iter().filter(|(_, list)| !list.is_empty());
    let mut parts = Vec::from_iter(lists.map(|(name, list)| format!("[%{name} {}]", list.join(","))));
    parts.extend((!notes.comment.is_empty()).then(|| notes.comment.clone()));
    (!parts.is_empty()).then(|| format!("{{{}}}", parts.join(" ")))
}
