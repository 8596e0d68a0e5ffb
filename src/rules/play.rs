//! Checking a move, and making it.

use super::generator::Chain;
use super::layout::{Layout, with_layout};
use super::node::{Node, SearchMove};
use super::{Move, Piece, Point, PointSet, Position, Side};

/// Why a move cannot be played.
///
/// ```
/// use sixteen_soldiers::rules::{IllegalMove, Position, Rules};
///
/// let position = Position::start(Rules::default()).play(&"d4-e5".parse()?)?;
/// let error = position.play(&"c6-c5".parse()?).unwrap_err();
/// assert_eq!(error, IllegalMove::MustCapture("f6".parse()?));
/// assert_eq!(error.to_string(), "a capture is compulsory, and the piece on f6 has one");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("{0} is not on this board")]
    OffBoard(Point),
    #[error("a piece at fault must be huffed first")]
    HuffDue,
    #[error("no piece on {0} is at fault")]
    NotAtFault(Point),
    #[error("{side} has no piece on {point}")]
    NoPiece { side: Side, point: Point },
    #[error("{0} is occupied")]
    Occupied(Point),
    #[error("the piece on {from} cannot step to {to}")]
    NoStep { from: Point, to: Point },
    #[error("there is no leap from {from} to {to}")]
    NoLeap { from: Point, to: Point },
    #[error("a capture is compulsory, and the piece on {0} has one")]
    MustCapture(Point),
    #[error("the chain must go on from {0}")]
    MustGoOn(Point),
}

impl Position {
    /// The position after a move, or the reason that it is illegal.
    ///
    /// # Errors
    ///
    /// The first of these that applies:
    ///
    /// - [`IllegalMove::GameOver`] if a side has lost its Target, or all its pieces. Only a
    ///   [`Game`](super::Game) knows the other ways to end.
    /// - [`IllegalMove::OffBoard`] if the move names a point that this board lacks.
    /// - [`IllegalMove::NotAtFault`] for a huff of a point that holds no piece at fault.
    /// - [`IllegalMove::HuffDue`] for a step or a chain while a piece is at fault.
    /// - [`IllegalMove::NoPiece`] if the side to move has no piece where the move starts.
    /// - [`IllegalMove::Occupied`] if a step or a leap would land on a piece, or else [`IllegalMove::NoStep`]
    ///   or [`IllegalMove::NoLeap`] if the piece cannot get there. Leaps are checked in order, and a chain
    ///   with no landings is `NoLeap`.
    /// - [`IllegalMove::MustCapture`] for a step while a capture is possible and compulsory.
    /// - [`IllegalMove::MustGoOn`] for a chain that stops early, unless the capture rule allows that.
    ///
    /// # Examples
    ///
    /// ```
    /// use sixteen_soldiers::rules::{IllegalMove, Position, Rules, Variant};
    ///
    /// let position = Position::parse(Rules::new(Variant::Alquerque), "4b/5/1b3/b4/w4 w 0 -")?;
    /// assert_eq!(position.play(&"c3xc5xe5".parse()?)?.to_string(), "4b/5/2w2/5/5 b 0 -");
    /// assert_eq!(position.play(&"c3xc5".parse()?), Err(IllegalMove::MustGoOn("c5".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, played: &Move) -> Result<Position, IllegalMove> {
        if self.beaten_side().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let from = played.origin();
        let off_board = |point: &&Point| !self.rules.board().points().contains(**point);
        if let Some(&point) = [from].iter().chain(played.landings()).find(off_board) {
            return Err(IllegalMove::OffBoard(point));
        }
        match played {
            Move::Huff(_) if self.at_fault.contains(from) => Ok(self.after(&SearchMove::huff(from.index()))),
            Move::Huff(_) => Err(IllegalMove::NotAtFault(from)),
            _ if !self.at_fault.is_empty() => Err(IllegalMove::HuffDue),
            _ if !self.pieces(self.turn).contains(from) => {
                Err(IllegalMove::NoPiece { side: self.turn, point: from })
            }
            Move::Step { to, .. } => self.play_step(from, *to),
            Move::Chain { landings, .. } => self.play_chain(from, landings),
        }
    }

    /// The points of the pieces that a legal move takes, in order.
    pub(crate) fn taken_by(&self, played: &Move) -> Vec<Point> {
        match played {
            Move::Step { .. } => Vec::new(),
            Move::Huff(point) => vec![*point],
            Move::Chain { from, landings } => landings
                .iter()
                .scan((*self, *from), |(position, at), &to| {
                    let (taken, midway) = position.leap(*at, to).ok()?;
                    (*position, *at) = (midway, to);
                    Some(taken)
                })
                .collect(),
        }
    }

    fn play_step(&self, from: Point, to: Point) -> Result<Position, IllegalMove> {
        if !self.steps_from(from).contains(to) {
            return Err(self.unless_occupied(to, IllegalMove::NoStep { from, to }));
        }
        match self.capturers().iter().min() {
            Some(capturer) if !self.rules.capture().may_decline() => Err(IllegalMove::MustCapture(capturer)),
            capturer => {
                let faulty = self.rules.capture().is_fault(capturer.is_some());
                Ok(self.after(&SearchMove::step(from.index(), to.index(), faulty)))
            }
        }
    }

    fn play_chain(&self, from: Point, landings: &[Point]) -> Result<Position, IllegalMove> {
        if landings.is_empty() {
            return Err(IllegalMove::NoLeap { from, to: from });
        }
        let (mut midway, mut at) = (*self, from);
        for &to in landings {
            (midway, at) = (midway.leap(at, to)?.1, to);
        }
        let goes_on = midway.can_leap_from(at);
        if !self.rules.capture().may_end_chain(goes_on) {
            return Err(IllegalMove::MustGoOn(at));
        }
        let taken = self.pieces(!self.turn) - midway.pieces(!self.turn);
        let chain =
            Chain { from: from.index(), at: at.index(), taken: taken.bits(), leaps: taken.len() as u8 };
        Ok(self.after(&SearchMove::chain(chain, self.rules.capture().is_fault(goes_on))))
    }

    /// One checked leap: the piece taken, and the board in mid-move.
    pub(crate) fn leap(&self, from: Point, to: Point) -> Result<(Point, Position), IllegalMove> {
        match self.leaps_from(from).find(|&(_, landing)| landing == to) {
            Some((taken, _)) => Ok((taken, self.after_leap(from, taken, to))),
            None => Err(self.unless_occupied(to, IllegalMove::NoLeap { from, to })),
        }
    }

    fn unless_occupied(&self, to: Point, otherwise: IllegalMove) -> IllegalMove {
        if self.piece_at(to).is_some() { IllegalMove::Occupied(to) } else { otherwise }
    }

    /// The position after one of its own actions.
    pub(crate) fn after(&self, action: &SearchMove) -> Position {
        fn after<L: Layout>(position: &Position, action: &SearchMove) -> Node {
            Node::from(position).after::<L>(action)
        }
        let next = with_layout!(self.rules.variant(), after(self, action));
        Position {
            rules: self.rules,
            pieces: if next.white { [next.own, next.foe] } else { [next.foe, next.own] }
                .map(PointSet::from_bits),
            kings: PointSet::from_bits(next.kings),
            at_fault: PointSet::from_bits(next.at_fault),
            turn: if next.white { Side::White } else { Side::Black },
            quiet_moves: if next.quiet_moves == 0 { 0 } else { self.quiet_moves.saturating_add(1) },
        }
    }

    /// The board in mid-move: the turn has not passed, and nothing is crowned.
    fn after_leap(mut self, from: Point, taken: Point, to: Point) -> Position {
        let piece = Piece { side: self.turn, king: self.kings.contains(from) };
        self.remove(taken);
        self.remove(from);
        self.put(to, piece);
        Position { quiet_moves: 0, ..self }
    }
}
