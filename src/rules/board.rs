//! What a board's definition says, and what follows from it.

use std::f32::consts::TAU;

use super::definitions::{Board, PLANS};
use super::geometry::Geometry;
use super::{Point, PointSet};

/// A board as it is written down. Its points are those that its lines name. Their names are centred on e5, and the
/// board is the same when mirrored or turned half round.
pub(super) struct Plan {
    /// The straight lines, with commas between them. Each lists its points in order.
    pub lines: &'static str,
    /// The closed lines, likewise. Each is a circle about e5.
    pub rings: &'static str,
    /// The [`Place`] of each point that is not where its name puts it, in the upper right quarter of the board. The
    /// other quarters mirror it.
    pub places: &'static [(&'static str, i16, i16)],
    /// In how many equal turns the board comes full circle, looking the same after each.
    pub turns: u8,
}

impl Plan {
    pub const ON_THE_GRID: Plan = Plan { lines: "", rings: "", places: &[], turns: 2 };
}

/// Declares [`Board`], with a value for each [`Plan`].
macro_rules! boards {
    ($($(#[$attribute:meta])* $name:ident = $plan:expr;)+) => {
        /// One of the boards.
        ///
        /// ```
        /// use sixteen_soldiers::rules::{Board, Variant};
        ///
        /// assert_eq!(Variant::SholoGuti.board(), Board::TwoTriangles);
        /// assert_eq!(Board::TwoTriangles.points().len(), 37);
        /// assert!(!Board::Square.points().contains("e1".parse()?));
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Board {
            $($(#[$attribute])* $name,)+
        }

        impl Board {
            /// Every board.
            pub const ALL: &'static [Board] = &[$(Board::$name),+];
        }

        pub(super) const PLANS: &[Plan] = &[$($plan),+];
    };
}
pub(super) use boards;

/// Where a point is drawn: to the right of e5, and towards Black. No two points are less than [`Place::UNIT`] apart.
/// The numbers are whole, so that every device agrees on which way a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// To the right.
    pub x: i16,
    /// Towards Black.
    pub y: i16,
}

impl Place {
    /// The distance between two files, or two ranks, of a board on the grid.
    pub const UNIT: i16 = 100;
}

const GEOMETRIES: &[Geometry; PLANS.len()] = &{
    let (mut geometries, mut board) = ([Geometry::EMPTY; PLANS.len()], 0);
    while board < PLANS.len() {
        geometries[board] = Geometry::new(&PLANS[board]);
        board += 1;
    }
    geometries
};

impl Board {
    #[inline]
    pub(crate) const fn geometry(self) -> &'static Geometry {
        &GEOMETRIES[self as usize]
    }

    /// Every point of the board.
    #[inline]
    pub const fn points(self) -> PointSet {
        PointSet::from_bits(self.geometry().points)
    }

    /// The points that a line joins to this one, with none between.
    ///
    /// The set is empty for a point that is not on this board.
    ///
    /// ```
    /// use sixteen_soldiers::rules::Board;
    ///
    /// // Diagonals pass through e5, but not through e4.
    /// assert_eq!(Board::Square.neighbours("e5".parse()?).len(), 8);
    /// assert_eq!(Board::Square.neighbours("e4".parse()?).len(), 4);
    /// assert!(Board::Square.neighbours("e1".parse()?).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn neighbours(self, point: Point) -> PointSet {
        PointSet::from_bits(self.geometry().neighbours[point.index()])
    }

    /// The straight lines as drawn, each with its points in order.
    ///
    /// ```
    /// use sixteen_soldiers::rules::Board;
    ///
    /// // Five ranks, five files and six diagonals.
    /// assert_eq!(Board::Square.lines().count(), 16);
    /// let longest = Board::TwoTriangles.lines().max_by_key(Vec::len).unwrap();
    /// assert_eq!((longest[0], longest[8]), ("e1".parse()?, "e9".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lines(self) -> impl Iterator<Item = Vec<Point>> {
        listed(PLANS[self as usize].lines)
    }

    /// The circles about e5, each with its points in order. The last is a neighbour of the first, and a leap may
    /// follow the circle.
    ///
    /// ```
    /// use sixteen_soldiers::rules::Board;
    ///
    /// assert!(Board::Circles.rings().map(|ring| ring.len()).eq([6, 6, 6]));
    /// assert_eq!(Board::Square.rings().count(), 0);
    /// ```
    pub fn rings(self) -> impl Iterator<Item = Vec<Point>> {
        listed(PLANS[self as usize].rings)
    }

    /// Where a point is drawn.
    #[inline]
    pub(crate) const fn place(self, point: Point) -> Place {
        self.geometry().places[point.index()]
    }

    /// The two neighbours of a point on each line or ring that runs through it: where a leap over it can start
    /// and end.
    pub(crate) fn crossings(self, point: Point) -> impl Iterator<Item = (Point, Point)> {
        self.neighbours(point).iter().filter_map(move |from| {
            let to = self.geometry().beyond(from.index(), point.index())?;
            (from.index() < to).then(|| (from, Point::from_index(to)))
        })
    }

    /// The ranks from the top down, each from left to right: the order of a position's text.
    pub(crate) fn ranks(self) -> impl Iterator<Item = Vec<Point>> {
        let points_of = move |rank| {
            (0..9).filter_map(|file| Point::new(file, rank)).filter(|&p| self.points().contains(p)).collect()
        };
        (0..9).rev().map(points_of).filter(|rank: &Vec<Point>| !rank.is_empty())
    }

    /// Each way to turn or mirror the board onto itself, as the image of each point by its [`Point::index`]. The
    /// first moves nothing.
    pub(crate) fn symmetries(self) -> Vec<[Point; 64]> {
        let turns = PLANS[self as usize].turns;
        let at = |point| (f32::from(self.place(point).x), f32::from(self.place(point).y));
        let symmetry = |number: u8| {
            let (sin, cos) = (TAU * f32::from(number / 2) / f32::from(turns)).sin_cos();
            std::array::from_fn(|index| {
                let (x, y) = at(Point::from_index(index));
                let x = if number.is_multiple_of(2) { x } else { -x };
                let miss = |&to: &Point| (x * cos - y * sin - at(to).0).hypot(x * sin + y * cos - at(to).1);
                self.points().iter().min_by_key(|to| miss(to) as u32).expect("a board has points")
            })
        };
        (0..2 * turns).map(symmetry).collect()
    }
}

fn listed(lines: &'static str) -> impl Iterator<Item = Vec<Point>> {
    lines.split_terminator(',').map(|line| line.split(' ').filter_map(|name| name.parse().ok()).collect())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn leaps(board: Board, image: impl Fn(Point) -> Point) -> HashSet<(PointSet, Point)> {
        let over = |point| board.crossings(point).map(move |ends| (ends, point));
        let mapped = |((from, to), over)| (PointSet::from(image(from)).with(image(to)), image(over));
        board.points().iter().flat_map(over).map(mapped).collect()
    }

    #[test]
    fn every_symmetry_keeps_neighbours_and_leaps() {
        for &board in Board::ALL {
            let mut symmetries = board.symmetries();
            symmetries.extend(
                [Point::mirrored, Point::turned]
                    .map(|image| std::array::from_fn(|index| image(Point::from_index(index.min(62))))),
            );
            for symmetry in symmetries {
                let image = |point: Point| symmetry[point.index()];
                assert_eq!(leaps(board, image), leaps(board, |point| point), "{board:?}");
                for point in board.points() {
                    let around: PointSet = board.neighbours(point).iter().map(image).collect();
                    assert_eq!(around, board.neighbours(image(point)), "{board:?} {point}");
                }
            }
        }
    }

    #[test]
    fn places_leave_room_for_a_stone_and_keep_lines_straight_and_rings_round() {
        for &board in Board::ALL {
            let at = |point| (f32::from(board.place(point).x), f32::from(board.place(point).y));
            let apart = |a, b| (at(a).0 - at(b).0).hypot(at(a).1 - at(b).1);
            for a in board.points() {
                let nearest = board.points().without(a).iter().map(|b| apart(a, b)).fold(f32::MAX, f32::min);
                assert!(nearest > f32::from(Place::UNIT) - 1.0, "{board:?} {a}");
            }
            for line in board.lines() {
                let walked: f32 = line.windows(2).map(|pair| apart(pair[0], pair[1])).sum();
                assert!(walked - apart(line[0], line[line.len() - 1]) < 0.1, "{board:?} {line:?}");
            }
            for ring in board.rings() {
                let radius = |point| at(point).0.hypot(at(point).1);
                assert!(ring.iter().all(|&point| (radius(point) - radius(ring[0])).abs() < 1.0), "{ring:?}");
            }
        }
    }
}
