//! Taps and drags, turned into marks on the board.

use crate::controller::Touch;
use crate::rules::Point;
use crate::study::BoardMark;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pen {
    /// Where the mark that is being made starts.
    pub start: Option<Point>,
}

impl Pen {
    /// Two taps make a mark, so that a keyboard and a screen reader can too. A drag stands for both.
    pub fn touch(&mut self, touch: Touch) -> Option<BoardMark> {
        match (touch, self.start) {
            (Touch::Tap(point), None) | (Touch::Lift(point), _) => self.start = Some(point),
            // A finger that only slipped has made the first tap.
            (Touch::Drop(end), start) if end == start => {}
            (Touch::Tap(end) | Touch::Drop(Some(end)), _) => {
                return self.start.take().map(|start| BoardMark::between(start, end));
            }
            (Touch::Drop(None) | Touch::Cancel, _) => self.start = None,
            (Touch::Drag(_), _) => {}
        }
        None
    }
}
