//! How a player loses stones in their own games. It is read off the moves, with no search.

use std::collections::BTreeMap;
use std::ops::Range;

use super::danger::{attacked, is_out_of_reach};
use super::lead;
use crate::rules::{Game, Move, Side};

/// Two games that begin with this many of the same moves are one game and a second try at it.
const SECOND_TRY_PLIES: usize = 10;

/// What began a run of captures that left the player worse off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    /// They took the stone that had just stepped.
    SteppedIntoLeap,
    /// They took a stone that they were already attacking.
    IgnoredAttack,
    /// They took a stone that was safe until another stepped away.
    MovedGuard,
    /// They could have taken a stone after any move.
    Trapped,
    /// The player chose a leap, and lost more than it took.
    PoorLeap,
    /// The player's only move was a leap, and it lost more than it took.
    Baited,
    Huffed,
}

/// The kind of slip that cost the most, and how many more stones were lost than taken by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlipCost {
    pub slip: Slip,
    pub stones: u32,
}

/// Each game comes with the player's side in it. `None` if no run of captures went against them.
pub fn costliest_slip(games: &[(&Game, Side)]) -> Option<SlipCost> {
    let mut costs: BTreeMap<Slip, u32> = BTreeMap::new();
    for (index, &(game, side)) in games.iter().enumerate() {
        let others = games[..index].iter().filter(|(_, other_side)| *other_side == side);
        let repeated = others.map(|(other, _)| shared_plies(game, other)).max().unwrap_or(0);
        for run in runs_of_captures(game).filter(|run| run.end > repeated) {
            let [before, after] = [run.start, run.end].map(|ply| lead(&game.positions()[ply], side));
            if after < before
                && let Some(slip) = cause(game, side, run)
            {
                *costs.entry(slip).or_default() += before.abs_diff(after);
            }
        }
    }
    // Of two that cost the same, the plainer is the one to mend first.
    costs.into_iter().rev().map(|(slip, stones)| SlipCost { slip, stones }).max_by_key(|cost| cost.stones)
}

/// How many moves a second try has in common with its game; 0 for games that only open alike.
fn shared_plies(game: &Game, other: &Game) -> usize {
    let shared = game.moves().iter().zip(other.moves()).take_while(|(ours, theirs)| ours == theirs).count();
    if shared >= SECOND_TRY_PLIES && game.positions()[0] == other.positions()[0] { shared } else { 0 }
}

/// Each unbroken series of leaps and huffs, as places in the game's moves.
fn runs_of_captures(game: &Game) -> impl Iterator<Item = Range<usize>> {
    let is_step = |played: &Move| matches!(played, Move::Step { .. });
    let mut end = 0;
    game.moves().chunk_by(move |a, b| is_step(a) == is_step(b)).filter_map(move |moves| {
        end += moves.len();
        (!is_step(&moves[0])).then_some(end - moves.len()..end)
    })
}

/// `None` if the game was set up with the first capture already on the board.
fn cause(game: &Game, side: Side, run: Range<usize>) -> Option<Slip> {
    let (positions, moves) = (game.positions(), game.moves());
    if run.clone().any(|ply| matches!(moves[ply], Move::Huff(_)) && positions[ply].turn() != side) {
        return Some(Slip::Huffed);
    }
    let start = &positions[run.start];
    if start.turn() == side {
        return Some(if start.distinct_moves().len() > 1 { Slip::PoorLeap } else { Slip::Baited });
    }
    let step = run.start.checked_sub(1)?;
    let taken = *start.taken_by(&moves[run.start]).first()?;
    Some(if !positions[step].distinct_moves().iter().any(|(_, after)| is_out_of_reach(after)) {
        Slip::Trapped
    } else if taken == moves[step].destination() {
        Slip::SteppedIntoLeap
    } else if attacked(&positions[step], side).contains(taken) {
        Slip::IgnoredAttack
    } else {
        Slip::MovedGuard
    })
}
