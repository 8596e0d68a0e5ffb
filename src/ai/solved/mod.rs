//! The games that are solved outright.
//!
//! A full solution has millions of positions, so the app carries a [`Digest`] of it: a network that guesses each
//! result, and a list of every position that a short search over those guesses would get wrong.

mod choice;
mod digest;
mod guess;
mod key;
mod making;
mod outlook;

use std::ops::Neg;
use std::sync::OnceLock;

use super::tables::TableResult;
use crate::rules::layout::{Layout, with_layout};
use crate::rules::{CaptureRule, Game, Position, QUIET_LIMIT, Rules, Side, StallRule, Variant};
pub use digest::Digest;
pub use making::FullSolution;
pub(super) use outlook::Lookout;

/// With perfect play, no win in a solved game needs more plies than this to its next capture.
pub const LONGEST_WIN: u32 = 50;
/// The same for the app's own way of winning, against any defence.
pub const LONGEST_PLAN: u32 = 70;

static SHIPPED: [(Variant, &[u8]); 2] = [
    (Variant::LauKataKati, include_bytes!("../../../assets/engine/lau-kata-kati.solved")),
    (Variant::Pretwa, include_bytes!("../../../assets/engine/pretwa.solved")),
];

/// How a game ends for the mover, with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Neg for Verdict {
    type Output = Verdict;

    fn neg(self) -> Verdict {
        match self {
            Verdict::Loss => Verdict::Win,
            Verdict::Draw => Verdict::Draw,
            Verdict::Win => Verdict::Loss,
        }
    }
}

impl From<TableResult> for Verdict {
    fn from(result: TableResult) -> Verdict {
        match result {
            TableResult::Loss(_) => Verdict::Loss,
            TableResult::Draw => Verdict::Draw,
            TableResult::Win(_) => Verdict::Win,
        }
    }
}

fn number_for(rules: Rules) -> Option<usize> {
    let is_plain = rules.capture() == CaptureRule::Compulsory
        && rules.stall() == StallRule::Draw
        && Side::ALL.iter().all(|&side| rules.beaten_at(side) == 0);
    SHIPPED.iter().position(|&(variant, _)| is_plain && variant == rules.variant())
}

/// Whether the game is solved under exactly these rules.
pub fn is_solved(rules: Rules) -> bool {
    number_for(rules).is_some()
}

impl Digest {
    /// The one that the app carries for these rules.
    pub fn shipped(rules: Rules) -> Option<&'static Digest> {
        static OPENED: [OnceLock<Option<Digest>>; SHIPPED.len()] = [const { OnceLock::new() }; SHIPPED.len()];
        let number = number_for(rules)?;
        OPENED[number].get_or_init(|| Digest::from_bytes(rules.board(), SHIPPED[number].1)).as_ref()
    }
}

/// The result of perfect play for the mover, leaving stalls aside. `None` unless the game is solved.
pub fn value(position: &Position) -> Option<Verdict> {
    fn value<L: Layout>(digest: &Digest, position: &Position) -> Verdict {
        Lookout::new(digest).verdict::<L>(&position.into())
    }
    let digest = Digest::shipped(position.rules())?;
    Some(match position.beaten_side() {
        Some(loser) if loser == position.turn() => Verdict::Loss,
        Some(_) => Verdict::Win,
        None => with_layout!(position.rules().variant(), value(digest, position)),
    })
}

/// The result of perfect play for the mover, if the game is solved and no stall can change that result.
pub fn verdict(game: &Game) -> Option<Verdict> {
    let value = value(game.position())?;
    match game.outcome().map(|outcome| outcome.winner) {
        Some(None) => Some(Verdict::Draw),
        Some(Some(winner)) => {
            Some(if winner == game.position().turn() { Verdict::Win } else { Verdict::Loss })
        }
        None => (value == Verdict::Draw || has_room_to_win(game)).then_some(value),
    }
}

/// Whether any win would reach its next capture before the game could stall. The shortest way meets no position
/// twice, so only one that has already arisen twice can stop it.
pub(super) fn has_room_to_win(game: &Game) -> bool {
    let (position, quiet_moves) = (game.position(), game.position().quiet_moves());
    let earlier = || game.positions().iter().rev().skip(1).take(quiet_moves as usize);
    let arose_twice = |one: &Position| earlier().filter(|other| other.repeats(one)).count() > 1;
    position.must_capture() || quiet_moves <= QUIET_LIMIT - LONGEST_WIN && !earlier().any(arose_twice)
}
