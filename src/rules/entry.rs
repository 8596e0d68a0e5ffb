use super::{Move, Point, PointSet, Position};

/// A move that is being entered one hop at a time. It looks only one leap ahead and never lists whole chains,
/// so it is as quick in a position with 200,000 routes as in one with a single route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveEntry {
    start: Position,
    from: Point,
    /// Each landing so far, with the board after it.
    leaps: Vec<(Point, Position)>,
}

/// What one hop led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The piece can leap again.
    GoesOn,
    /// The move is finished, and ready to be played.
    Complete(Move),
}

impl MoveEntry {
    /// Picks up the mover's piece on `from`, if it has a legal move.
    pub fn begin(position: &Position, from: Point) -> Option<MoveEntry> {
        let movable = position.origins() & position.pieces(position.turn());
        movable.contains(from).then(|| MoveEntry { start: *position, from, leaps: Vec::new() })
    }

    /// Where the piece stood before the move.
    pub fn origin(&self) -> Point {
        self.from
    }

    /// Where the piece stands now.
    pub fn at(&self) -> Point {
        self.leaps.last().map_or(self.from, |&(landing, _)| landing)
    }

    /// The landings so far.
    pub fn landings(&self) -> Vec<Point> {
        self.leaps.iter().map(|&(landing, _)| landing).collect()
    }

    /// Whether a leap has been made.
    pub fn is_under_way(&self) -> bool {
        !self.leaps.is_empty()
    }

    /// The board with the leaps so far made, and the same side to move.
    pub fn board(&self) -> &Position {
        self.leaps.last().map_or(&self.start, |(_, board)| board)
    }

    /// Where the piece can leap next.
    pub fn leap_targets(&self) -> PointSet {
        self.board().leaps_from(self.at()).map(|(_, landing)| landing).collect()
    }

    /// Where the piece can step instead.
    pub fn step_targets(&self) -> PointSet {
        if self.is_under_way() || self.start.must_capture() {
            PointSet::EMPTY
        } else {
            self.start.steps_from(self.from)
        }
    }

    /// Steps or leaps to `to`. Returns `None`, and changes nothing, if that is not a target.
    pub fn advance(&mut self, to: Point) -> Option<Progress> {
        if self.step_targets().contains(to) {
            return Some(Progress::Complete(Move::Step { from: self.from, to }));
        }
        let (_, board) = self.board().leap(self.at(), to).ok()?;
        self.leaps.push((to, board));
        Some(if board.can_leap_from(to) { Progress::GoesOn } else { Progress::Complete(self.chain()) })
    }

    /// The chain so far as a whole move, if the rules let it stop here.
    pub fn stop(&self) -> Option<Move> {
        (self.is_under_way() && self.start.rules().capture().may_stop_early()).then(|| self.chain())
    }

    /// Takes the last leap back, and says whether there was one.
    pub fn take_back(&mut self) -> bool {
        self.leaps.pop().is_some()
    }

    fn chain(&self) -> Move {
        Move::Chain { from: self.from, landings: self.landings() }
    }
}
