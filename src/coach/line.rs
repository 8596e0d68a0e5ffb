//! A line of play, read by counting stones and not by the engine's evaluation.

use std::fmt;

use super::danger::{attacked, is_out_of_reach};
use super::perfect::{Prospect, is_better};
use super::{Exchange, WON};
use crate::ai::Score;
use crate::rules::{Game, Move, Outcome, Position, Side};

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
    /// The engine's score for the side that starts the line; 0 in a line that a count has found.
    pub score: i32,
    /// What the first move leads to with perfect play, where that is known. A count does not ask.
    pub(super) result: Option<Score>,
}

/// A change in the count of stones that lasts to the end of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing {
    pub stones: u32,
    /// How many moves of the line bring it about.
    pub plies: usize,
}

impl Line {
    /// The moves of `game` after its first `first`, if there are any.
    pub(super) fn played(game: &Game, first: usize, score: i32) -> Option<Line> {
        let (positions, moves) = (game.positions()[first..].to_vec(), game.moves()[first..].to_vec());
        (!moves.is_empty()).then(|| Line { positions, moves, outcome: game.outcome(), score, result: None })
    }

    /// The first `plies` moves, of which there must be at least one.
    pub(super) fn shortened(&self, plies: usize) -> Line {
        let outcome = self.outcome.filter(|_| plies == self.moves.len());
        let (positions, moves) = (self.positions[..=plies].to_vec(), self.moves[..plies].to_vec());
        Line { positions, moves, outcome, ..*self }
    }

    /// The stones that leave the board from its start to its end.
    pub fn exchange(&self) -> Exchange {
        let lost = |side| self.positions[self.moves.len()].lost(side) - self.start().lost(side);
        let takes_first = self.first().captures() > 0;
        Exchange { taken: lost(!self.mover()), given: lost(self.mover()), takes_first }
    }

    /// Whether a stone is attacked, and the first move is a step after which none is.
    pub(super) fn is_rescue(&self) -> bool {
        self.first().captures() == 0
            && !attacked(self.start(), self.mover()).is_empty()
            && is_out_of_reach(&self.positions[1])
    }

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
        let gained = |ply: usize| self.positions[ply].lead(side) - self.start().lead(side);
        let counts = |&later: &usize| later > rest && !self.is_forced_win_for(side);
        self.rests().filter(counts).map(gained).fold(gained(rest), i32::min)
    }

    /// How many of the first `plies` moves are the mover's.
    pub(super) fn own_moves(&self, plies: usize) -> usize {
        self.positions[..plies].iter().filter(|position| position.turn() == self.mover()).count()
    }

    /// How much better the first move is than another line's. A better result outweighs any stones.
    pub(super) fn edge_over(&self, other: &Line) -> i32 {
        match (is_better(self.result, other.result), is_better(other.result, self.result)) {
            (true, _) => WON,
            (_, true) => -WON,
            _ => self.score - other.score,
        }
    }

    pub(super) fn prospect(&self) -> Option<Prospect> {
        self.result.map(Prospect::of)
    }

    /// Whether the first move is certain to win, whether or not the end is in sight.
    pub(super) fn surely_wins(&self) -> bool {
        self.prospect().map_or(self.score >= WON, |prospect| prospect == Prospect::Won)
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
