//! What this package's own programs and tests need of `rules`, beyond its public interface.

pub use crate::rules::board::Place;
pub use crate::rules::entry::{MoveEntry, Progress};
pub use crate::rules::excerpt::excerpt;
use crate::rules::{Board, CaptureRule, Move, Point, PointSet, Position, Side};

/// The private methods of [`Board`] that have these names.
pub trait BoardInternals {
    fn place(self, point: Point) -> Place;
    fn crossings(self, point: Point) -> impl Iterator<Item = (Point, Point)>;
}

impl BoardInternals for Board {
    fn place(self, point: Point) -> Place {
        Board::place(self, point)
    }

    fn crossings(self, point: Point) -> impl Iterator<Item = (Point, Point)> {
        Board::crossings(self, point)
    }
}

/// The private methods of [`CaptureRule`] that have these names.
pub trait CaptureRuleInternals {
    fn is_free(&self) -> bool;
}

impl CaptureRuleInternals for CaptureRule {
    fn is_free(&self) -> bool {
        CaptureRule::is_free(*self)
    }
}

/// The private methods of [`Position`] that have these names.
pub trait PositionInternals {
    fn steps_from(&self, from: Point) -> PointSet;
    fn leaps_from(&self, from: Point) -> impl Iterator<Item = (Point, Point)>;
    fn capturers(&self) -> PointSet;
    fn must_capture(&self) -> bool;
    fn lead(&self, side: Side) -> i32;
    fn origins(&self) -> PointSet;
    fn distinct_moves(&self) -> Vec<(Move, Position)>;
    fn taken_by(&self, played: &Move) -> Vec<Point>;
    fn repeats(&self, other: &Position) -> bool;
    fn with_capture(&self, capture: CaptureRule) -> Position;
    fn mirrored(&self) -> Position;
    fn with_sides_swapped(&self) -> Position;
}

impl PositionInternals for Position {
    fn steps_from(&self, from: Point) -> PointSet {
        Position::steps_from(self, from)
    }

    fn leaps_from(&self, from: Point) -> impl Iterator<Item = (Point, Point)> {
        Position::leaps_from(self, from)
    }

    fn capturers(&self) -> PointSet {
        Position::capturers(self)
    }

    fn must_capture(&self) -> bool {
        Position::must_capture(self)
    }

    fn lead(&self, side: Side) -> i32 {
        Position::lead(self, side)
    }

    fn origins(&self) -> PointSet {
        Position::origins(self)
    }

    fn distinct_moves(&self) -> Vec<(Move, Position)> {
        Position::distinct_moves(self)
    }

    fn taken_by(&self, played: &Move) -> Vec<Point> {
        Position::taken_by(self, played)
    }

    fn repeats(&self, other: &Position) -> bool {
        Position::repeats(self, other)
    }

    fn with_capture(&self, capture: CaptureRule) -> Position {
        Position::with_capture(self, capture)
    }

    fn mirrored(&self) -> Position {
        Position::mirrored(self)
    }

    fn with_sides_swapped(&self) -> Position {
        Position::with_sides_swapped(self)
    }
}

/// The same for two positions just if a symmetry of their board maps the stones of one onto those of the other.
pub fn shape_of(position: &Position) -> (Board, [u64; 2]) {
    let board = position.rules().board();
    let image = |symmetry: &[Point; 64]| {
        let mapped = |side| position.pieces(side).iter().map(|point| symmetry[point.index()]);
        Side::ALL.map(|side| PointSet::from_iter(mapped(side)).bits())
    };
    (board, board.symmetries().iter().map(image).min().unwrap_or_default())
}
