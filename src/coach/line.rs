//! The engine's line of play, read by counting stones and not by its evaluation.

use std::fmt;

use super::WON;
use crate::rules::{Move, Outcome, Position, Side};

/// The coach explains nothing that takes more plies than this to happen.
pub const HORIZON: usize = 8;

/// Legal moves from a position, ending when no exchange is under way.
#[derive(Clone, Debug)]
pub struct Line {
    /// One more than there are moves.
    pub(super) positions: Vec<Position>,
    /// At least one.
    pub(super) moves: Vec<Move>,
    /// How the game ends, if it does within the line.
    pub(super) outcome: Option<Outcome>,
    /// The engine's score for the side that starts the line.
    pub score: i32,
}

/// A change in the count of stones that lasts to the end of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing {
    pub stones: u32,
    /// How many moves of the line bring it about.
    pub plies: usize,
}

/// How many more stones `side` has than its opponent.
pub fn lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(!side).len() as i32
}

impl Line {
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn first(&self) -> &Move {
        &self.moves[0]
    }

    pub(super) fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub(super) fn mover(&self) -> Side {
        self.start().turn()
    }

    /// Whether the mover has won when the line ends.
    pub fn wins(&self) -> bool {
        self.is_won_by(self.mover())
    }

    /// The mover's first lasting gain of at least `stones`, if it comes within `plies`.
    pub fn gain(&self, stones: u32, plies: usize) -> Option<Swing> {
        self.swing(self.mover(), stones, plies)
    }

    /// The mover's first lasting loss of at least `stones`, if it comes within `plies`. Stones given on
    /// the way to a forced win are not lost.
    pub fn loss(&self, stones: u32, plies: usize) -> Option<Swing> {
        self.swing(!self.mover(), stones, plies).filter(|_| !self.is_forced_win_for(self.mover()))
    }

    /// The line's rests, each as a number of moves played. A rest is a moment when no exchange is under way,
    /// because the next move takes nothing or the line has ended.
    pub(super) fn rests(&self) -> impl Iterator<Item = usize> {
        (1..=self.moves.len()).filter(|&ply| self.moves.get(ply).is_none_or(|next| next.captures() == 0))
    }

    /// The first rest that comes after at least this many moves, or else the end.
    pub(super) fn rest_from(&self, plies: usize) -> usize {
        self.rests().find(|&rest| rest >= plies).unwrap_or(self.moves.len())
    }

    /// The least that `side` has gained since the start, at this rest or any later one. A side with a
    /// forced win may hand stones back to be quicker, which does not count against it.
    pub(super) fn kept(&self, side: Side, rest: usize) -> i32 {
        let gained = |ply: usize| lead(&self.positions[ply], side) - lead(self.start(), side);
        let counts = |&later: &usize| later > rest && !self.is_forced_win_for(side);
        self.rests().filter(counts).map(gained).fold(gained(rest), i32::min)
    }

    /// Whether the first exchange leaves the mover worse off.
    pub(super) fn gives_at_once(&self) -> bool {
        lead(&self.positions[self.rest_from(1)], self.mover()) < lead(self.start(), self.mover())
    }

    /// How many of the first `plies` moves are the mover's.
    pub(super) fn own_moves(&self, plies: usize) -> usize {
        self.positions[..plies].iter().filter(|position| position.turn() == self.mover()).count()
    }

    pub(super) fn is_forced_win_for(&self, side: Side) -> bool {
        if side == self.mover() { self.score >= WON } else { self.score <= -WON }
    }

    pub(super) fn is_won_by(&self, side: Side) -> bool {
        self.outcome.is_some_and(|outcome| outcome.winner == Some(side))
    }

    /// The first rest within `plies` from which `side` stays at least `stones` better off. There is none if
    /// `side` loses the game within the line.
    fn swing(&self, side: Side, stones: u32, plies: usize) -> Option<Swing> {
        let lasting = |plies| Some(Swing { stones: self.kept(side, plies).try_into().ok()?, plies });
        let mut swings = self.rests().take_while(|&rest| rest <= plies).filter_map(lasting);
        swings.find(|swing| swing.stones >= stones && !self.is_won_by(!side))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|played| write!(f, "{played} "))?;
        write!(f, "({:+})", self.score)
    }
}
