use super::geometry::{self, Geometry, LINES};
use super::{Point, PointSet};

/// One of the three boards.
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
    /// 25 points: c3 to g7.
    Square,
    /// 37 points: the square, with a triangle above and below.
    TwoTriangles,
    /// 49 points: the square, with a triangle on each side.
    FourTriangles,
}

impl Board {
    #[inline]
    pub(crate) const fn geometry(self) -> &'static Geometry {
        match self {
            Board::Square => &geometry::SQUARE,
            Board::TwoTriangles => &geometry::TWO_TRIANGLES,
            Board::FourTriangles => &geometry::FOUR_TRIANGLES,
        }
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
        let on_board = move |name: &str| name.parse().ok().filter(|&point| self.points().contains(point));
        LINES
            .iter()
            .map(move |line| line.split(' ').filter_map(on_board).collect::<Vec<Point>>())
            .filter(|line| line.len() > 1)
    }

    /// The ranks from the top down, each from left to right: the order of a position's text.
    pub(crate) fn ranks(self) -> impl Iterator<Item = Vec<Point>> {
        let points_of = move |rank| {
            (0..9).filter_map(|file| Point::new(file, rank)).filter(|&p| self.points().contains(p)).collect()
        };
        (0..9).rev().map(points_of).filter(|rank: &Vec<Point>| !rank.is_empty())
    }
}
