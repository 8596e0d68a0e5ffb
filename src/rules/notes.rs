//! What a study holds about one move, and about the position after it.

use super::Point;
use crate::sort;

/// A judgement of a move, written as `!` or `?` and their pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveMark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Doubtful,
}

impl MoveMark {
    /// In the order of PGN's `$1` to `$6`.
    pub const ALL: [MoveMark; 6] = {
        use MoveMark::*;
        [Good, Mistake, Brilliant, Blunder, Interesting, Doubtful]
    };

    pub const fn sign(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }
}

/// Something drawn on the board. An arrow may join any two points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BoardMark {
    Point(Point),
    Arrow(Point, Point),
}

impl BoardMark {
    /// An arrow that would end where it starts marks that point.
    pub fn between(from: Point, to: Point) -> BoardMark {
        if from == to { BoardMark::Point(from) } else { BoardMark::Arrow(from, to) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// It has no braces, since it is written between them.
    pub(super) comment: String,
    pub(super) move_mark: Option<MoveMark>,
    /// Sorted, so that the same marks are always written alike.
    board_marks: Vec<BoardMark>,
}

impl Notes {
    /// With so many in every position, a full study's record is still under a record's limit.
    pub const MOST_BOARD_MARKS: usize = 16;

    pub fn move_mark(&self) -> Option<MoveMark> {
        self.move_mark
    }

    pub fn board_marks(&self) -> &[BoardMark] {
        &self.board_marks
    }

    /// Adds all of the marks, or none if there is no room, and says which.
    pub fn draw(&mut self, marks: &[BoardMark]) -> bool {
        let mut all = [&self.board_marks, marks].concat();
        sort::ascending(&mut all);
        all.dedup();
        let has_room = all.len() <= Notes::MOST_BOARD_MARKS;
        if has_room {
            self.board_marks = all;
        }
        has_room
    }

    /// Draws the mark, or rubs it out if it is there. Returns false if there is no room.
    pub fn toggle(&mut self, mark: BoardMark) -> bool {
        let count = self.board_marks.len();
        self.board_marks.retain(|&other| other != mark);
        self.board_marks.len() < count || self.draw(&[mark])
    }

    /// The comment stays.
    pub fn clear_marks(&mut self) {
        (self.move_mark, self.board_marks) = (None, Vec::new());
    }

    pub fn has_marks(&self) -> bool {
        self.move_mark.is_some() || !self.board_marks.is_empty()
    }

    /// Whether all that `other` says is here too.
    pub(super) fn includes(&self, other: &Notes) -> bool {
        (other.comment.is_empty() || other.comment == self.comment)
            && (other.move_mark.is_none() || other.move_mark == self.move_mark)
            && other.board_marks.iter().all(|mark| self.board_marks.contains(mark))
    }
}
