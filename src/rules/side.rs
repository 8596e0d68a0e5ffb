use std::{fmt, ops::Not};

/// One of the two players. White sits at rank 1, whatever its stones look like.
///
/// ```
/// use sixteen_soldiers::rules::Side;
///
/// assert_eq!(!Side::White, Side::Black);
/// assert_eq!(Side::ALL[Side::Black.index()].to_string(), "Black");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The side at the bottom.
    White,
    /// The side at the top.
    Black,
}

impl Side {
    /// White, then Black.
    pub const ALL: [Side; 2] = [Side::White, Side::Black];

    /// 0 for White and 1 for Black.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Side::White => "White",
            Side::Black => "Black",
        })
    }
}
