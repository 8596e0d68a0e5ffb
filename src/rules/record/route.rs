//! From a move as it is written to the move that is meant.

use std::collections::HashMap;

use super::error::RecordCause;
use crate::rules::generator::Chain;
use crate::rules::{Move, Point, Position};

/// Past this many boards in one text no route is looked for, which keeps the time in step with the size.
pub(super) const MOST_WORK: usize = 200_000;

/// The one legal move that fits the folded text. If none does, the move as it is written, which will say why
/// not. `work` counts the boards that are met in looking for a route.
pub(super) fn meant(position: &Position, written: &str, work: &mut usize) -> Result<Move, RecordCause> {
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
    let mut found = Vec::from_iter((either && legal(&step)).then(|| step.clone()));
    if *work <= MOST_WORK && position.at_fault().is_empty() && position.capturers().contains(from) {
        // Two visits to each board on the way show whether there is a second route, even among 200,000.
        let mut visits = HashMap::new();
        let mut follows = |chain: Chain| {
            chain.from == from.index()
                && *visits.entry((chain.taken, chain.at)).and_modify(|n| *n += 1).or_insert(1) <= 2
        };
        for (chain, _) in position.routes(&mut follows) {
            if chain.captures() > 0 && chain.destination() == to {
                // A route comes before those that go on from it.
                let longer = found.iter().rev().take_while(|it| it.landings().starts_with(chain.landings()));
                found.insert(found.len() - longer.count(), chain);
            }
        }
        *work += visits.len();
    }
    match &found[..] {
        [one, other, ..] => Err(RecordCause::AmbiguousRoute(one.clone(), other.clone())),
        [only] => Ok(only.clone()),
        [] => Ok(if either && position.leap(from, to).is_err() { step } else { leap }),
    }
}
