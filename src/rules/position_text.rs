//! A position as four fields of text.

use std::fmt::{self, Write};

use super::{Piece, Point, Position, PositionError, Rules, Side, excerpt};
use crate::sort;

const SYMBOLS: [(char, Piece); 4] = [
    ('w', Piece { side: Side::White, king: false }),
    ('b', Piece { side: Side::Black, king: false }),
    ('W', Piece { side: Side::White, king: true }),
    ('B', Piece { side: Side::Black, king: true }),
];

impl Position {
    /// Reads the text that `Display` writes.
    ///
    /// The fields are the ranks from the top down, the side to move, the count of quiet moves, and the pieces
    /// at fault or `-`.
    ///
    /// # Errors
    ///
    /// The first of these that applies:
    ///
    /// - [`PositionError::FieldCount`] unless white space divides the text into four fields.
    /// - [`PositionError::RankCount`] unless `/` divides the first field into as many ranks as the board has.
    /// - Rank by rank, [`PositionError::Symbol`] for any character but `w`, `b`, `W`, `B` and `1` to `9`, and
    ///   [`PositionError::RankLength`] for too many points or too few.
    /// - [`PositionError::Turn`] unless the second field is `w` or `b`.
    /// - [`PositionError::QuietMoves`] unless the third is a `u32`.
    /// - [`PositionError::FaultPoint`] unless the fourth is `-`, or points with commas between them.
    /// - [`PositionError::TooManyPieces`] if a side has more pieces than it starts with.
    /// - [`PositionError::NoKings`] for a king in a game that has none.
    /// - [`PositionError::NoHuffing`] for a piece at fault under any capture rule but the huff.
    /// - [`PositionError::FaultNotOpponent`] if a point at fault holds no piece of the side that is waiting.
    ///
    /// # Examples
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Position, PositionError, Rules, Variant};
    ///
    /// let text = "bbbbb/bbbbb/bb1ww/wwwww/wwwww w 0 -";
    /// let rules = Rules::new(Variant::Alquerque);
    /// assert_eq!(Position::parse(rules, text)?, Position::start(rules));
    /// let on_another_board = Position::parse(Rules::default(), text);
    /// assert_eq!(on_another_board, Err(PositionError::RankCount { expected: 9, found: 5 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(rules: Rules, text: &str) -> Result<Position, PositionError> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        let [pieces, turn, quiet_moves, at_fault] = fields[..] else {
            return Err(PositionError::FieldCount(fields.len()));
        };
        let mut position = Position::empty(rules);
        let (expected, found) = (rules.board().ranks().count(), pieces.split('/').count());
        if expected != found {
            return Err(PositionError::RankCount { expected, found });
        }
        for (points, symbols) in rules.board().ranks().zip(pieces.split('/')) {
            position.read_rank(&points, symbols)?;
        }
        position.turn = match turn {
            "w" => Side::White,
            "b" => Side::Black,
            _ => return Err(PositionError::Turn(excerpt(turn))),
        };
        position.quiet_moves =
            quiet_moves.parse().map_err(|_| PositionError::QuietMoves(excerpt(quiet_moves)))?;
        if at_fault != "-" {
            position.at_fault = at_fault.split(',').map(str::parse::<Point>).collect::<Result<_, _>>()?;
        }
        position.validated()
    }

    fn read_rank(&mut self, points: &[Point], symbols: &str) -> Result<(), PositionError> {
        let mut found = 0;
        for symbol in symbols.chars() {
            if let Some(run @ 1..) = symbol.to_digit(10) {
                found += run as usize;
                continue;
            }
            let (_, piece) =
                SYMBOLS.iter().find(|(known, _)| *known == symbol).ok_or(PositionError::Symbol(symbol))?;
            if let Some(&point) = points.get(found) {
                self.put(point, *piece);
            }
            found += 1;
        }
        if found != points.len() {
            return Err(PositionError::RankLength {
                rank: points[0].rank() + 1,
                expected: points.len(),
                found,
            });
        }
        Ok(())
    }

    fn write_rank(&self, points: &[Point], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol_at =
            |&point: &Point| SYMBOLS.iter().find(|(_, piece)| self.piece_at(point) == Some(*piece));
        points.chunk_by(|a, b| symbol_at(a).is_none() && symbol_at(b).is_none()).try_for_each(|run| {
            match symbol_at(&run[0]) {
                Some((symbol, _)) => f.write_char(*symbol),
                None => write!(f, "{}", run.len()),
            }
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, points) in self.rules.board().ranks().enumerate() {
            if index > 0 {
                f.write_char('/')?;
            }
            self.write_rank(&points, f)?;
        }
        let turn = if self.turn == Side::White { 'w' } else { 'b' };
        let mut at_fault: Vec<String> = self.at_fault.iter().map(|point| point.to_string()).collect();
        sort::ascending(&mut at_fault);
        let at_fault = if at_fault.is_empty() { "-".to_owned() } else { at_fault.join(",") };
        write!(f, " {turn} {} {at_fault}", self.quiet_moves)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ({:?})", self.rules)
    }
}
