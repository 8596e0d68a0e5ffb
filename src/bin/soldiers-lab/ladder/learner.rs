//! Stand-ins for a child. They are built on the rules alone, and share no code with the levels.

use std::fmt;

use rand::Rng;
use rand::seq::IndexedRandom;
use sixteen_soldiers::internals::{BoardInternals, Place, PositionInternals};
use sixteen_soldiers::rules::{Move, Point, Position, Side};

/// The ideas of the game, in the order that the ladder teaches them. The last four are each added alone to
/// [`Skill::DoubleJump`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Take,
    Guard,
    DoubleJump,
    GiveOneGetTwo,
    Edges,
    Trap,
    Finish,
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Skill::Take => "take what is offered",
            Skill::Guard => "leave nothing hanging",
            Skill::DoubleJump => "see the double jump",
            Skill::GiveOneGetTwo => "give one to get two",
            Skill::Edges => "use the edges",
            Skill::Trap => "trap",
            Skill::Finish => "finish an ending",
        })
    }
}

/// Thinks on some of its moves, and on the others plays any legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Learner {
    /// The share of moves, in percent, on which it thinks.
    pub care: u32,
    pub knows: Skill,
}

impl Learner {
    /// The learners that the ladder is calibrated against.
    pub const STAND_INS: [Learner; 5] = [
        Learner::checking(0),
        Learner::checking(25),
        Learner::checking(50),
        Learner::checking(75),
        Learner::checking(100),
    ];

    /// The closest match of each, in the calibration.
    pub const MATCHING_LEVELS: [u8; 5] = [2, 3, 4, 6, 8];

    /// A learner that checks the reply on `care` percent of its moves. It then picks the move that takes the
    /// most stones, less the most that the reply can take back.
    pub const fn checking(care: u32) -> Learner {
        Learner { care, knows: Skill::DoubleJump }
    }

    pub fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<Move> {
        let mut moves = position.distinct_moves();
        if rng.random_ratio(self.care, 100) {
            let merits: Vec<_> =
                moves.iter().map(|(played, after)| self.merit(position.turn(), played, after)).collect();
            let best = *merits.iter().max()?;
            let mut merits = merits.into_iter();
            moves.retain(|_| merits.next() == Some(best));
        }
        moves.choose(rng).map(|(played, _)| played.clone())
    }

    /// How good a move looks, as the stones that it gains and then a positional score that only breaks ties.
    fn merit(self, side: Side, played: &Move, after: &Position) -> (i32, i32) {
        let taken = played.captures() as i32;
        let stones = match self.knows {
            _ if after.turn() == side => taken,
            Skill::Take => taken.min(1),
            Skill::Guard => taken.min(1) - exchange(after, 1).min(1),
            Skill::GiveOneGetTwo => taken - exchange(after, 4),
            _ => taken - exchange(after, 1),
        };
        let ahead = after.pieces(side).len() > after.pieces(!side).len();
        let place = match self.knows {
            Skill::Edges => -after.pieces(side).iter().map(|stone| ways_to_jump(after, stone)).sum::<i32>(),
            Skill::Trap if stones >= 0 => -escapes(after, !side),
            Skill::Finish if ahead && stones >= 0 => -escapes(after, !side).min(3) * 4 - gap(after, side),
            _ => 0,
        };
        (stones, place)
    }
}

/// What the side to move gains from the captures of the next `turns` turns.
fn exchange(position: &Position, turns: u32) -> i32 {
    if turns == 0 || (position.capturers().is_empty() && position.at_fault().is_empty()) {
        return 0;
    }
    let gain = |(played, after): (Move, Position)| match played {
        Move::Step { .. } => 0,
        Move::Huff(_) => 1 + exchange(&after, turns),
        Move::Chain { landings, .. } => landings.len() as i32 - exchange(&after, turns - 1),
    };
    position.distinct_moves().into_iter().map(gain).max().unwrap_or(0)
}

/// How many of a side's moves would not cost it a stone. A move that wins a stone counts as `WINNING_ESCAPE`
/// moves, so that it outweighs the rest.
fn escapes(position: &Position, side: Side) -> i32 {
    const WINNING_ESCAPE: i32 = 50;
    let worth = |(played, after): (Move, Position)| match played.captures() as i32 - exchange(&after, 2) {
        ..0 => 0,
        0 => 1,
        1.. => WINNING_ESCAPE,
    };
    position.with_turn(side).distinct_moves().into_iter().map(worth).sum()
}

/// Along how many lines and rings a stone on this point could be jumped.
fn ways_to_jump(position: &Position, point: Point) -> i32 {
    position.rules().board().crossings(point).count() as i32
}

/// How far a side's stones seem from their nearest enemies, in all, in the widths of a point.
fn gap(position: &Position, side: Side) -> i32 {
    let place = |point| position.rules().board().place(point);
    let apart = |a: Place, b: Place| i32::from(a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)));
    let nearest = |stone| position.pieces(!side).iter().map(|enemy| apart(place(stone), place(enemy))).min();
    position.pieces(side).iter().filter_map(nearest).sum::<i32>() / i32::from(Place::UNIT)
}
