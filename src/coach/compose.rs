//! Making a puzzle out of a line.

use super::{Idea, Line, Puzzle, PuzzleTheme};
use crate::rules::{Move, Point, Position, Side};

/// A puzzle with no more stones than this on the board is an ending.
const ENDING_STONES: u32 = 7;
/// A puzzle that the ladder has not rated is given this much for each of the solver's moves.
const RATING_PER_MOVE: u32 = 250;

impl Puzzle {
    /// The line up to its first gain, or to a win, turned so that the solver is White.
    pub fn from_line(line: &Line) -> Option<Puzzle> {
        let to_gain = line.gain(1, line.moves.len()).map(|gain| gain.plies);
        let plies = to_gain.or(line.wins().then_some(line.moves.len()))?;
        let stones: u32 = Side::ALL.iter().map(|&side| line.start().pieces(side).len()).sum();
        let theme = match (Idea::by_gain(line, plies), line.own_moves(plies)) {
            (_, moves) if moves > 1 && stones <= ENDING_STONES => PuzzleTheme::Ending,
            _ if to_gain.is_none() => PuzzleTheme::Trap,
            (Idea::Trap, _) => PuzzleTheme::Trap,
            (Idea::DoubleThreat, _) => PuzzleTheme::DoubleThreat,
            (Idea::Take, ..=2) => PuzzleTheme::Capture,
            (Idea::Chain(_), ..=2) => PuzzleTheme::Chain,
            (Idea::Sacrifice, ..=2) => PuzzleTheme::Sacrifice,
            _ => PuzzleTheme::Combination,
        };
        for_white(line, plies, theme)
    }

    /// A defensive puzzle, whose solution is the line's first move. The caller must check that no other move
    /// is safe.
    pub fn from_defence(line: &Line) -> Option<Puzzle> {
        for_white(line, 1, PuzzleTheme::Defend)
    }
}

fn for_white(line: &Line, plies: usize, theme: PuzzleTheme) -> Option<Puzzle> {
    let (mut start, mut solution) = (*line.start(), line.moves[..plies].to_vec());
    if start.turn() == Side::Black {
        start = start.with_sides_swapped();
        solution = solution.iter().map(|played: &Move| played.mapped(Point::turned)).collect();
    }
    // The count of quiet moves is reset, so that a puzzle is no nearer a stall than a new game.
    let rating = RATING_PER_MOVE * line.own_moves(plies) as u32;
    Puzzle::new(Position { quiet_moves: 0, ..start }, &solution, theme, rating).ok()
}
