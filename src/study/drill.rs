//! Endings to practise against perfect play, drawn by lot from the tables.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IteratorRandom;

use super::solved_moves;
use crate::ai::Score;
use crate::coach::Prospect;
use crate::rules::{Game, Piece, Position, Rules, Side};

/// A draw counts as held after this many of the player's moves.
const MOVES_TO_HOLD: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DrillKind {
    TwoAgainstOne,
    ThreeAgainstTwo,
    /// Two stones against three.
    HoldTheDraw,
}

impl DrillKind {
    pub const ALL: [DrillKind; 3] =
        [DrillKind::TwoAgainstOne, DrillKind::ThreeAgainstTwo, DrillKind::HoldTheDraw];

    /// The name in saves.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// White's stones and Black's. The player is White.
    pub const fn stones(self) -> [usize; 2] {
        match self {
            DrillKind::TwoAgainstOne => [2, 1],
            DrillKind::ThreeAgainstTwo => [3, 2],
            DrillKind::HoldTheDraw => [2, 3],
        }
    }

    /// How many moves the shortest win may take; `None` where a draw is the aim.
    const fn pars(self) -> Option<RangeInclusive<u32>> {
        match self {
            DrillKind::TwoAgainstOne => Some(6..=16),
            DrillKind::ThreeAgainstTwo => Some(12..=28),
            DrillKind::HoldTheDraw => None,
        }
    }

    /// Whether a move with this result may still do what the drill asks.
    pub fn is_kept_by(self, score: Score) -> bool {
        if self.pars().is_some() { score > Score::DRAW } else { Prospect::of(score) > Prospect::Lost }
    }

    /// A position with no capture on for either side, and its par: the moves of the shortest win against the best
    /// defence, or those for which the draw must be held.
    pub fn deal(self, dice: &mut impl Rng) -> (Position, u32) {
        loop {
            let position = self.scattered(dice);
            let is_calm = Side::ALL.into_iter().all(|side| position.with_turn(side).capturers().is_empty());
            if let Some(par) = is_calm.then(|| self.par_of(position)).flatten() {
                return (position, par);
            }
        }
    }

    fn par_of(self, position: Position) -> Option<u32> {
        let moves = solved_moves(&Game::from_position(position));
        let (best, worst) = (moves.first()?.score, moves.last()?.score);
        match self.pars() {
            Some(pars) => best.moves_to_end().filter(|par| best > Score::DRAW && pars.contains(par)),
            None => (best == Score::DRAW && worst < best).then_some(MOVES_TO_HOLD),
        }
    }

    fn scattered(self, dice: &mut impl Rng) -> Position {
        let sides =
            Side::ALL.into_iter().flat_map(|side| std::iter::repeat_n(side, self.stones()[side.index()]));
        sides.fold(Position::empty(Rules::default()), |position, side| {
            let point = position.vacant().iter().choose(dice);
            point
                .and_then(|point| position.with_piece(point, Some(Piece { side, king: false })).ok())
                .unwrap_or(position)
        })
    }
}
