use std::{cmp::Ordering, fmt, str::FromStr};

use super::definitions::PLANS;
use super::excerpt;

/// A point of one of the boards, named by its file and rank. Points sort by name.
///
/// ```
/// use sixteen_soldiers::rules::Point;
///
/// let centre: Point = "e5".parse()?;
/// assert_eq!((centre.file(), centre.rank()), (4, 4));
/// assert!("d1".parse::<Point>().is_err());
/// # Ok::<(), sixteen_soldiers::rules::ParsePointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Point(u8);

/// The bit of a point of the largest board.
///
/// Files b to h are seven bits a rank, so that one shift moves every piece one way. The six points of
/// files a and i take spare bits, placed so that turning the board half round still reverses the bits.
const fn grid_bit(file: u8, rank: u8) -> Option<u8> {
    match (file, rank) {
        (2..=6, 2..=6) | (3..=5, 1 | 7) | (2 | 4 | 6, 0 | 8) | (1 | 7, 3..=5) => Some(rank * 7 + file - 1),
        (0, 2 | 6) => Some(rank * 7),
        (8, 2 | 6) => Some(rank * 7 + 6),
        (0, 4) => Some(7),
        (8, 4) => Some(55),
        _ => None,
    }
}

/// The file and rank of the name that starts at this byte.
pub(super) const fn cell_named(text: &[u8], at: usize) -> (u8, u8) {
    (text[at] - b'a', text[at + 1] - b'1')
}

/// The bit that stands for a point, by its rank and file. A point that only another board has takes the lowest bit
/// that is left, and its opposite the highest.
const BITS: [[Option<u8>; 9]; 9] = {
    let (mut bits, mut used, mut cell) = ([[None; 9]; 9], 0_u64, 0);
    while cell < 81 {
        if let Some(bit) = grid_bit(cell % 9, cell / 9) {
            bits[cell as usize / 9][cell as usize % 9] = Some(bit);
            used |= 1 << bit;
        }
        cell += 1;
    }
    let mut list = 0;
    while list < 2 * PLANS.len() {
        let plan = &PLANS[list / 2];
        let (text, mut at) = (if list % 2 == 0 { plan.lines } else { plan.rings }.as_bytes(), 0);
        while at < text.len() {
            if text[at].is_ascii_lowercase() {
                let (file, rank) = cell_named(text, at);
                if bits[rank as usize][file as usize].is_none() {
                    let bit = used.trailing_ones() as u8;
                    assert!(bit < 31, "the boards may have only 63 names of points between them");
                    bits[rank as usize][file as usize] = Some(bit);
                    bits[8 - rank as usize][8 - file as usize] = Some(62 - bit);
                    used |= 1 << bit;
                }
            }
            at += 1;
        }
        list += 1;
    }
    bits
};

const FILE_AND_RANK: [(u8, u8); 64] = {
    let mut places = [(0, 0); 64];
    let mut cell = 0;
    while cell < 81 {
        if let Some(point) = Point::new(cell % 9, cell / 9) {
            places[point.index()] = (cell % 9, cell / 9);
        }
        cell += 1;
    }
    places
};

impl Point {
    /// The point at this file and rank, both counted from 0, if any board has one there.
    ///
    /// ```
    /// use sixteen_soldiers::rules::Point;
    ///
    /// assert_eq!(Point::new(2, 0), Some("c1".parse()?));
    /// // No board has a point at d1.
    /// assert_eq!(Point::new(3, 0), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn new(file: u8, rank: u8) -> Option<Point> {
        match if file < 9 && rank < 9 { BITS[rank as usize][file as usize] } else { None } {
            Some(bit) => Some(Point(bit)),
            None => None,
        }
    }

    /// 0 for file a, up to 8 for file i.
    pub const fn file(self) -> u8 {
        FILE_AND_RANK[self.index()].0
    }

    /// 0 for rank 1, up to 8 for rank 9.
    pub const fn rank(self) -> u8 {
        FILE_AND_RANK[self.index()].1
    }

    /// The point's bit in a [`PointSet`](super::PointSet), below 63.
    pub(crate) const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    /// The inverse of [`Point::index`].
    pub(crate) const fn from_index(index: usize) -> Point {
        Point(index as u8)
    }

    /// The same point with left and right exchanged.
    pub(crate) fn mirrored(self) -> Point {
        Point::new(8 - self.file(), self.rank()).unwrap_or(self)
    }

    /// The same point with the board turned half round.
    pub(crate) const fn turned(self) -> Point {
        Point(62 - self.0)
    }
}

impl Ord for Point {
    fn cmp(&self, other: &Point) -> Ordering {
        FILE_AND_RANK[self.index()].cmp(&FILE_AND_RANK[other.index()])
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Point) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text names no point.
///
/// ```
/// use sixteen_soldiers::rules::Point;
///
/// let error = "z9".parse::<Point>().unwrap_err();
/// assert_eq!(error.to_string(), r#""z9" is not a point of any board"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a point of any board")]
pub struct ParsePointError(String);

impl FromStr for Point {
    type Err = ParsePointError;

    /// Reads a name such as `e5`.
    ///
    /// # Errors
    ///
    /// [`ParsePointError`] unless the text is exactly a small letter from `a` to `i` and a digit from `1` to
    /// `9` that name a point of some board. Capitals and spaces are refused.
    ///
    /// # Examples
    ///
    /// ```
    /// use sixteen_soldiers::rules::Point;
    ///
    /// assert_eq!("a5".parse::<Point>()?.file(), 0);
    /// for text in ["a1", "E5", " e5", ""] {
    ///     assert!(text.parse::<Point>().is_err());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn from_str(text: &str) -> Result<Point, ParsePointError> {
        match *text.as_bytes() {
            [file @ b'a'..=b'i', rank @ b'1'..=b'9'] => Point::new(file - b'a', rank - b'1'),
            _ => None,
        }
        .ok_or_else(|| ParsePointError(excerpt(text)))
    }
}
