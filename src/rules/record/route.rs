//! From a move as it is written to the move that is meant.

use std::collections::HashSet;

use super::error::RecordCause;
use crate::rules::{Move, Point, Position};

/// The one legal move that fits the folded text. If none does, the move as it is written, which will say why
/// not. `dead_ends` counts the work of looking for a route.
pub(super) fn meant(position: &Position, written: &str, dead_ends: &mut usize) -> Result<Move, RecordCause> {
    let files = written.match_indices(|symbol| ('a'..='i').contains(&symbol));
    let points: Result<Vec<Point>, _> = files.map(|(at, _)| written[at..at + 2].parse()).collect();
    let (from, to) = match points.unwrap_or_default()[..] {
        [] => return Err(RecordCause::NotAMove),
        [huffed] => return Ok(Move::Huff(huffed)),
        [from, to] => (from, to),
        [from, ref landings @ ..] => return Ok(Move::Chain { from, landings: landings.to_vec() }),
    };
    let (step, leap) = (Move::Step { from, to }, Move::Chain { from, landings: vec![to] });
    let legal = |played: &Move| position.play(played).is_ok();
    // An arrow, or no sign at all, may be a step or a chain.
    let either = !written.contains(['x', ':']);
    if written.contains('-') && !written.contains('>') {
        return Ok(step);
    } else if !either && legal(&leap) {
        // A legal single leap is written in full, whatever longer routes share its ends.
        return Ok(leap);
    }
    let mut search =
        RouteSearch { from, to, landings: Vec::new(), fruitless: HashSet::new(), found: Vec::new() };
    search.found.extend([step.clone()].into_iter().filter(|step| either && legal(step)));
    if position.at_fault().is_empty() && position.capturers().contains(from) {
        search.explore(position, from);
    }
    *dead_ends += search.fruitless.len();
    match &search.found[..] {
        [one, other, ..] => Err(RecordCause::AmbiguousRoute(one.clone(), other.clone())),
        [only] => Ok(only.clone()),
        [] => Ok(if either && position.leap(from, to).is_err() { step } else { leap }),
    }
}

/// Looks for two routes at most, and enters no dead end twice, so it is quick among 200,000.
struct RouteSearch {
    from: Point,
    to: Point,
    landings: Vec<Point>,
    fruitless: HashSet<(Position, Point)>,
    found: Vec<Move>,
}

impl RouteSearch {
    fn explore(&mut self, board: &Position, at: Point) {
        let found_before = self.found.len();
        if found_before >= 2 || self.fruitless.contains(&(*board, at)) {
            return;
        }
        let may_stop = board.rules().capture().may_stop_early() || !board.can_leap_from(at);
        if at == self.to && may_stop && !self.landings.is_empty() {
            self.found.push(Move::Chain { from: self.from, landings: self.landings.clone() });
        }
        for (taken, landing) in board.leaps_from(at) {
            self.landings.push(landing);
            self.explore(&board.after_leap(at, taken, landing), landing);
            self.landings.pop();
        }
        if self.found.len() == found_before {
            self.fruitless.insert((*board, at));
        }
    }
}
