//! Stand-ins for a child. They are built on the rules alone, and share no code with the levels.

use std::fmt;

use rand::Rng;
use rand::seq::IndexedRandom;
use sixteen_soldiers::rules::{Move, Point, Position, Side};

/// The ideas of the game, in the order that the ladder teaches them. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    Take,
    Guard,
    DoubleJump,
    GiveOneGetTwo,
    Edges,
    Trap,
    Finish,
}

impl Idea {
    pub const ALL: [Idea; 7] = [
        Idea::Take,
        Idea::Guard,
        Idea::DoubleJump,
        Idea::GiveOneGetTwo,
        Idea::Edges,
        Idea::Trap,
        Idea::Finish,
    ];
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Idea::Take => "take what is offered",
            Idea::Guard => "leave nothing hanging",
            Idea::DoubleJump => "see the double jump",
            Idea::GiveOneGetTwo => "give one to get two",
            Idea::Edges => "use the edges",
            Idea::Trap => "trap",
            Idea::Finish => "finish an ending",
        })
    }
}

/// Thinks on some of its moves, and on the others plays any legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Learner {
    /// The share of moves, in percent, on which it thinks.
    pub care: u32,
    pub knows: Idea,
}

impl Learner {
    /// Those that the ladder is calibrated against.
    pub const STAND_INS: [Learner; 5] = [
        Learner::checking(0),
        Learner::checking(25),
        Learner::checking(50),
        Learner::checking(75),
        Learner::checking(100),
    ];

    /// On `care` percent of its moves, it counts what it takes less the most that the reply can take.
    pub const fn checking(care: u32) -> Learner {
        Learner { care, knows: Idea::DoubleJump }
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

    /// Stones first; the rest only breaks ties.
    fn merit(self, side: Side, played: &Move, after: &Position) -> (i32, i32) {
        let taken = played.captures() as i32;
        let stones = match self.knows {
            _ if after.turn() == side => taken,
            Idea::Take => taken.min(1),
            Idea::Guard => taken.min(1) - exchange(after, 1).min(1),
            Idea::DoubleJump => taken - exchange(after, 1),
            _ => taken - exchange(after, 4),
        };
        let mut place = 0;
        if self.knows >= Idea::Edges {
            let exposed = |&stone: &Point| after.rules().board().neighbours(stone).len() > 5;
            place -= after.pieces(side).iter().filter(exposed).count() as i32;
        }
        if self.knows >= Idea::Trap && after.capturers().is_empty() {
            place -= safe_steps(after);
        }
        if self.knows >= Idea::Finish && after.pieces(side).len() > after.pieces(!side).len() {
            place = 2 * place - gap(after, side);
        }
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

/// How many moves the side to move has that offer no capture.
fn safe_steps(position: &Position) -> i32 {
    position
        .legal_moves()
        .iter()
        .filter_map(|step| position.play(step).ok())
        .filter(|after| after.capturers().is_empty())
        .count() as i32
}

/// How far a side's stones are from their nearest enemies, in all.
fn gap(position: &Position, side: Side) -> i32 {
    let apart = |a: Point, b: Point| i32::from(a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())));
    let nearest = |stone| position.pieces(!side).iter().map(|enemy| apart(stone, enemy)).min();
    position.pieces(side).iter().filter_map(nearest).sum()
}
