//! From a move as it is written to the move that is meant.

use std::collections::HashSet;

use super::RecordCause;
use crate::rules::{Game, IllegalMove, Move, Point, Position};

/// What joins the points of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Joint {
    Step,
    Leap,
    /// An arrow, or nothing.
    Either,
}

pub(super) enum Written {
    Huff(Point),
    Path { from: Point, joint: Joint, landings: Vec<Point> },
}

pub(super) fn play(game: &mut Game, written: &Written) -> Result<(), RecordCause> {
    let meant = match written {
        _ if game.outcome().is_some() => return Err(RecordCause::Illegal(IllegalMove::GameOver)),
        Written::Huff(point) => Move::Huff(*point),
        Written::Path { from, joint, landings } => match landings[..] {
            [to] => by_its_ends(game.position(), *from, *joint, to)?,
            _ => Move::Chain { from: *from, landings: landings.clone() },
        },
    };
    game.play(meant).map_err(RecordCause::Illegal)
}

/// The one legal move that fits. If none does, the move as it is written, which will say why not.
fn by_its_ends(position: &Position, from: Point, joint: Joint, to: Point) -> Result<Move, RecordCause> {
    let (step, leap) = (Move::Step { from, to }, Move::Chain { from, landings: vec![to] });
    let legal = |played: &Move| position.play(played).is_ok();
    match joint {
        Joint::Step => return Ok(step),
        // A legal single leap is written in full, whatever longer routes share its ends.
        Joint::Leap if legal(&leap) => return Ok(leap),
        Joint::Leap | Joint::Either => {}
    }
    let mut search =
        RouteSearch { from, to, landings: Vec::new(), fruitless: HashSet::new(), found: Vec::new() };
    search.found.extend([step.clone()].into_iter().filter(|step| joint == Joint::Either && legal(step)));
    if position.at_fault().is_empty() && position.capturers().contains(from) {
        search.explore(position, from);
    }
    let mut found = search.found.into_iter();
    match (found.next(), found.next()) {
        (Some(one), Some(other)) => Err(RecordCause::AmbiguousRoute(one, other)),
        (Some(only), None) => Ok(only),
        _ if joint == Joint::Either && position.leap(from, to).is_err() => Ok(step),
        _ => Ok(leap),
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
