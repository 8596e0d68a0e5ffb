use super::{CaptureRule, ParsePointError, Point, PointSet, Rules, Side, Variant};

/// What stands on a point.
///
/// ```
/// use sixteen_soldiers::rules::{Piece, Position, Rules, Side, Variant};
///
/// let position = Position::parse(Rules::new(Variant::PermainanTabal), "W2/3/5/5/2b2/5/5/3/3 b 0 -")?;
/// assert_eq!(position.piece_at("c9".parse()?), Some(Piece { side: Side::White, king: true }));
/// assert_eq!(position.kings().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// Whether it has been crowned.
    pub king: bool,
}

/// The pieces and whose move it is, under one set of rules. It has no history: see [`Game`](super::Game).
///
/// ```
/// use sixteen_soldiers::rules::{Position, Rules, Side};
///
/// let position = Position::parse(Rules::default(), "b2/3/5/5/5/5/2b2/w2/3 w 0 -")?;
/// let after = position.play(&"d2xf4".parse()?)?;
/// assert_eq!(after.pieces(Side::Black).len(), 1);
/// assert_eq!(after.to_string(), "b2/3/5/5/5/3w1/5/3/3 b 0 -");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) pieces: [PointSet; 2],
    pub(crate) kings: PointSet,
    pub(crate) at_fault: PointSet,
    pub(crate) turn: Side,
    pub(crate) quiet_moves: u32,
}

/// Why a position is refused.
///
/// ```
/// use sixteen_soldiers::rules::{Position, Rules};
///
/// let error = Position::parse(Rules::default(), "b3/3/5/5/5/5/5/3/w2 w 0 -").unwrap_err();
/// assert_eq!(error.to_string(), "rank 9 has 3 points, not 4");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum PositionError {
    #[error("a position has 4 fields (pieces, side to move, quiet moves, pieces at fault), not {0}")]
    FieldCount(usize),
    #[error("this board has {expected} ranks, not {found}")]
    RankCount { expected: usize, found: usize },
    #[error("rank {rank} has {expected} points, not {found}")]
    RankLength { rank: u8, expected: usize, found: usize },
    #[error("{0:?} is not a piece (w, b, W, B) or a run of empty points (1 to 9)")]
    Symbol(char),
    #[error("the side to move is w or b, not \"{0}\"")]
    Turn(String),
    #[error("the count of quiet moves is a whole number, not \"{0}\"")]
    QuietMoves(String),
    #[error("pieces at fault: {0}")]
    FaultPoint(#[from] ParsePointError),
    #[error("{0} is not on this board")]
    OffBoard(Point),
    #[error("{side} has {count} pieces, more than its army of {army}")]
    TooManyPieces { side: Side, count: u32, army: u32 },
    #[error("{0} has no kings")]
    NoKings(Variant),
    #[error("a piece can be at fault only under the huff rule")]
    NoHuffing,
    #[error("the piece at fault on {0} must be the opponent's")]
    FaultNotOpponent(Point),
}

impl Position {
    /// The usual first position, with White to move.
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Position, Rules, Side};
    ///
    /// let start = Position::start(Rules::default());
    /// assert_eq!(start.to_string(), "bbb/bbb/bbbbb/bbbbb/5/wwwww/wwwww/www/www w 0 -");
    /// assert_eq!((start.pieces(Side::White).len(), start.vacant().len()), (16, 5));
    /// ```
    pub fn start(rules: Rules) -> Position {
        Position::parse(rules, rules.variant().start_text()).expect("every game's start position is valid")
    }

    /// The board with nothing on it, and White to move.
    pub const fn empty(rules: Rules) -> Position {
        let none = PointSet::EMPTY;
        Position { rules, pieces: [none; 2], kings: none, at_fault: none, turn: Side::White, quiet_moves: 0 }
    }

    /// The same pieces with this side to move, and no huff due.
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Position, Rules, Side};
    ///
    /// let position = Position::start(Rules::default()).with_turn(Side::Black);
    /// assert_eq!(position.play(&"d6-e5".parse()?)?.turn(), Side::White);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_turn(self, turn: Side) -> Position {
        Position { turn, at_fault: PointSet::EMPTY, ..self }
    }

    /// The position with one point filled or emptied, and no huff due.
    ///
    /// # Errors
    ///
    /// - [`PositionError::OffBoard`] if this board lacks the point.
    /// - [`PositionError::TooManyPieces`] if the piece's side would have more pieces than it starts with.
    /// - [`PositionError::NoKings`] for a king in a game that has none.
    ///
    /// # Examples
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Piece, Position, PositionError, Rules, Side, Variant};
    ///
    /// let (empty, centre) = (Position::empty(Rules::new(Variant::Alquerque)), "e5".parse()?);
    /// let man = Piece { side: Side::Black, king: false };
    /// assert_eq!(empty.with_piece(centre, Some(man))?.to_string(), "5/5/2b2/5/5 w 0 -");
    /// let crowned = empty.with_piece(centre, Some(Piece { king: true, ..man }));
    /// assert_eq!(crowned, Err(PositionError::NoKings(Variant::Alquerque)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_piece(self, point: Point, piece: Option<Piece>) -> Result<Position, PositionError> {
        if !self.rules.board().points().contains(point) {
            return Err(PositionError::OffBoard(point));
        }
        let mut position = self.with_turn(self.turn);
        position.remove(point);
        if let Some(piece) = piece {
            position.put(point, piece);
        }
        position.validated()
    }

    /// The rules that the position is played under.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// Where a side's men and kings stand.
    #[inline]
    pub const fn pieces(&self, side: Side) -> PointSet {
        self.pieces[side.index()]
    }

    /// Where the kings of both sides stand.
    #[inline]
    pub const fn kings(&self) -> PointSet {
        self.kings
    }

    /// The board's points that hold no piece.
    #[inline]
    pub fn vacant(&self) -> PointSet {
        self.rules.board().points() - self.pieces[0] - self.pieces[1]
    }

    /// What stands on a point.
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Position, Rules, Side};
    ///
    /// let start = Position::start(Rules::default());
    /// assert_eq!(start.piece_at("e6".parse()?).map(|piece| piece.side), Some(Side::Black));
    /// assert_eq!(start.piece_at("e5".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        let side = Side::ALL.into_iter().find(|&side| self.pieces(side).contains(point))?;
        Some(Piece { side, king: self.kings.contains(point) })
    }

    /// The opponent's pieces of which the side to move must now huff one.
    ///
    /// ```
    /// use sixteen_soldiers::rules::{CaptureRule, Position, Rules, Side};
    ///
    /// let start = Position::start(Rules::default().with_capture(CaptureRule::Huff));
    /// let declined = start.play(&"d4-e5".parse()?)?.play(&"c6-c5".parse()?)?;
    /// assert!(declined.at_fault().contains("f6".parse()?));
    /// // After the huff, the same side moves.
    /// let huffed = declined.play(&"*f6".parse()?)?;
    /// assert!(huffed.at_fault().is_empty());
    /// assert_eq!(huffed.turn(), Side::White);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn at_fault(&self) -> PointSet {
        self.at_fault
    }

    /// Moves since the last capture or huff.
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Position, Rules};
    ///
    /// let stepped = Position::start(Rules::default()).play(&"d4-e5".parse()?)?;
    /// assert_eq!(stepped.quiet_moves(), 1);
    /// assert_eq!(stepped.play(&"f6xd4".parse()?)?.quiet_moves(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn quiet_moves(&self) -> u32 {
        self.quiet_moves
    }

    /// How many pieces a side lacks of its full army.
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Position, Rules, Side};
    ///
    /// let position = Position::start(Rules::default()).play(&"d4-e5".parse()?)?.play(&"f6xd4".parse()?)?;
    /// assert_eq!((position.lost(Side::White), position.lost(Side::Black)), (1, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn lost(&self, side: Side) -> u32 {
        self.rules.variant().army_of(side) - self.pieces(side).len()
    }

    /// How many more stones a side has than its opponent.
    pub(crate) fn lead(&self, side: Side) -> i32 {
        self.pieces(side).len() as i32 - self.pieces(!side).len() as i32
    }

    /// The side that has lost its Target, or all its pieces. Where both have, it is the side to move.
    #[inline]
    pub(crate) fn beaten_side(&self) -> Option<Side> {
        [self.turn, !self.turn]
            .into_iter()
            .find(|&side| self.pieces(side).len() <= self.rules.beaten_at(side))
    }

    /// Whether the same pieces stand on the same points with the same side to move.
    pub(crate) fn repeats(&self, other: &Position) -> bool {
        (self.pieces, self.kings, self.turn) == (other.pieces, other.kings, other.turn)
    }

    /// The same stones under another capture rule. Only huffing has pieces at fault.
    pub(crate) fn with_capture(&self, capture: CaptureRule) -> Position {
        let at_fault = if capture == CaptureRule::Huff { self.at_fault } else { PointSet::EMPTY };
        Position { rules: self.rules.with_capture(capture), at_fault, ..*self }
    }

    /// The position with left and right exchanged.
    pub(crate) fn mirrored(&self) -> Position {
        self.mapped(Point::mirrored)
    }

    /// The position as the other player would have it: turned half round, with the colours exchanged.
    pub(crate) fn with_sides_swapped(&self) -> Position {
        let turned = self.mapped(Point::turned);
        Position { pieces: [turned.pieces[1], turned.pieces[0]], turn: !self.turn, ..turned }
    }

    fn mapped(&self, map: fn(Point) -> Point) -> Position {
        let map = |points: PointSet| points.iter().map(map).collect();
        Position {
            pieces: self.pieces.map(map),
            kings: map(self.kings),
            at_fault: map(self.at_fault),
            ..*self
        }
    }

    pub(super) fn remove(&mut self, point: Point) {
        self.pieces = self.pieces.map(|pieces| pieces.without(point));
        self.kings = self.kings.without(point);
    }

    pub(super) fn put(&mut self, point: Point, piece: Piece) {
        self.pieces[piece.side.index()] = self.pieces(piece.side).with(point);
        if piece.king {
            self.kings = self.kings.with(point);
        }
    }

    pub(super) fn validated(self) -> Result<Position, PositionError> {
        let variant = self.rules.variant();
        for side in Side::ALL {
            let (count, army) = (self.pieces(side).len(), variant.army_of(side));
            if count > army {
                return Err(PositionError::TooManyPieces { side, count, army });
            }
        }
        if !self.kings.is_empty() && !variant.has_kings() {
            return Err(PositionError::NoKings(variant));
        }
        if !self.at_fault.is_empty() && self.rules.capture() != CaptureRule::Huff {
            return Err(PositionError::NoHuffing);
        }
        match (self.at_fault - self.pieces(!self.turn)).iter().min() {
            Some(point) => Err(PositionError::FaultNotOpponent(point)),
            None => Ok(self),
        }
    }
}
