//! Threats that can be read off the board, with no search.

use std::collections::{HashSet, VecDeque};

use crate::rules::{Point, PointSet, Position, Side};

/// A crowded board has too many chains to walk in one frame. The shorter ones are walked first.
const MOST_LEAPS_WALKED: usize = 4096;

/// The stones of `side` that the opponent could take, by any chain or a huff, if it were to move now.
pub fn endangered(position: &Position, side: Side) -> PointSet {
    let attack = position.with_turn(!side);
    let mut open: VecDeque<(Position, Point)> = attack.capturers().iter().map(|at| (attack, at)).collect();
    let (mut seen, mut found) = (HashSet::new(), position.at_fault() & position.pieces(side));
    while let Some((board, at)) = open.pop_front() {
        for (taken, landing) in board.leaps_from(at) {
            found = found.with(taken);
            if seen.len() < MOST_LEAPS_WALKED
                && let Ok((_, midway)) = board.leap(at, landing)
                && seen.insert((midway, landing))
            {
                open.push_back((midway, landing));
            }
        }
    }
    found
}

/// The stones of `side` that an opponent's first leap could take.
pub(super) fn attacked(position: &Position, side: Side) -> PointSet {
    let attack = position.with_turn(!side);
    attack.capturers().iter().flat_map(|from| attack.leaps_from(from)).map(|(taken, _)| taken).collect()
}

/// The opponent's stones that a move attacks, and that were not attacked before it.
pub(super) fn newly_attacked(before: &Position, after: &Position) -> PointSet {
    attacked(after, !before.turn()) - attacked(before, !before.turn())
}

/// Whether the side to move can neither take nor huff a stone.
pub(super) fn is_out_of_reach(after: &Position) -> bool {
    after.capturers().is_empty() && after.at_fault().is_empty()
}
