//! A look ahead in which the leaps that a character overlooks do not exist.

use super::attention::{Attention, Leap};
use super::heuristic::{Heuristic, STONE};
use crate::rules::{CaptureRule, Move, Point, Position};

pub(super) const WIN: i32 = 1_000 * STONE;
/// The most positions that a character looks at for one move.
pub(super) const NODES: u32 = 3_000;
/// At most this many chains are considered in one position. A position can have hundreds of thousands, and no
/// person would think of them all.
const MOST_ROUTES: usize = 48;

/// A small search that considers only the leaps that a character notices.
pub(super) struct Lookahead {
    attention: Attention,
    heuristic: Heuristic,
    /// Whether a capture that is noticed must be made, because it is compulsory or because declining it would
    /// be huffed.
    captures_bind: bool,
    /// For how many moves ahead steps are imagined too.
    pub steps_ahead: usize,
    /// How many more positions may be visited. At zero, each position is scored without looking further.
    pub nodes_left: u32,
}

/// The same position with every step and every part of a chain allowed. A player who has overlooked a
/// capture does not expect the rules to force it.
pub(super) fn unforced(position: &Position) -> Position {
    Position {
        rules: position.rules().with_capture(CaptureRule::Optional),
        ..position.with_turn(position.turn())
    }
}

impl Lookahead {
    pub fn new(attention: Attention, heuristic: Heuristic, capture: CaptureRule, nodes: u32) -> Lookahead {
        let captures_bind = matches!(capture, CaptureRule::Compulsory | CaptureRule::Huff);
        Lookahead { attention, heuristic, captures_bind, steps_ahead: 0, nodes_left: nodes }
    }

    /// The moves that the character considers now, each with the [`unforced`] position that it expects to
    /// follow. A chain ends at the last leap that it notices, even where the rules would make it go on.
    pub fn candidates(&self, position: &Position) -> Vec<(Move, Position)> {
        let start = unforced(position);
        if !position.at_fault().is_empty() {
            let huffed = |point| Some((Move::Huff(point), start.with_piece(point, None).ok()?));
            return position.at_fault().iter().filter_map(huffed).collect();
        }
        let mut found = self.captures(&start, &|leap| self.attention.notices(leap, 0));
        if !position.must_capture() && (found.is_empty() || !self.captures_bind) {
            found.extend(steps(&start));
        }
        if found.is_empty() {
            // It noticed no capture but has no step to play, so it is shown the first leap of each chain.
            found = self.captures(&start, &|leap| leap.earlier == 0 || self.attention.notices(leap, 0));
        }
        found
    }

    /// The score that the character expects from an [`unforced`] position `ply` moves from now, by alpha-beta
    /// search. A score outside `floor..ceiling` is only a bound on the true one.
    pub fn expect(&mut self, position: &Position, ply: usize, mut floor: i32, mut ceiling: i32) -> i32 {
        let own_turn = position.turn() == self.heuristic.side;
        // Each ply of delay costs a whole stone, so that the random bias of a move never puts off a win.
        let win = WIN - STONE * ply as i32;
        let defeat_of = |own: bool| if own { -win } else { win };
        if let Some(loser) = position.beaten_side() {
            return defeat_of(loser == self.heuristic.side);
        }
        self.nodes_left = self.nodes_left.saturating_sub(1);
        if self.nodes_left == 0 || !self.attention.reaches(ply) {
            return self.heuristic.score(position);
        }
        let captures = self.captures(position, &|leap| self.attention.notices(leap, ply));
        let may_step = captures.is_empty() || !self.captures_bind;
        let imagines_steps = may_step && ply < self.steps_ahead;
        let mut best =
            if may_step && !imagines_steps { self.heuristic.score(position) } else { defeat_of(own_turn) };
        let steps = imagines_steps.then(|| steps(position)).into_iter().flatten();
        for (_, after) in captures.into_iter().chain(steps) {
            if own_turn {
                floor = floor.max(best);
            } else {
                ceiling = ceiling.min(best);
            }
            if floor >= ceiling {
                break;
            }
            let value = self.expect(&after, ply + 1, floor, ceiling);
            best = if own_turn { best.max(value) } else { best.min(value) };
        }
        best
    }

    /// Whether the opponent, who is to move, seems to have a capture after which the character is no stone
    /// better off than `score`. An opponent who may decline any other will do so.
    pub fn invites_capture(&mut self, position: &Position, score: i32) -> bool {
        let even = score + STONE / 2;
        let captures = self.captures(position, &|leap| self.attention.notices(leap, 1));
        captures.iter().any(|(_, taken)| self.expect(taken, 2, even - 1, even) < even)
    }

    fn captures(&self, position: &Position, seen: &dyn Fn(Leap) -> bool) -> Vec<(Move, Position)> {
        let mut found = Vec::new();
        for from in position.capturers() {
            follow_chain(position, from, &mut Vec::new(), seen, &mut found);
        }
        found
    }
}

pub(super) fn steps(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    let from_point = |from| position.steps_from(from).iter().map(move |to| Move::Step { from, to });
    let made = |step: Move| position.play(&step).ok().map(|after| (step, after));
    position.pieces(position.turn()).iter().flat_map(from_point).filter_map(made)
}

/// Adds each chain that goes on from `landings` for as long as a next leap is seen.
fn follow_chain(
    midway: &Position,
    origin: Point,
    landings: &mut Vec<Point>,
    seen: &dyn Fn(Leap) -> bool,
    found: &mut Vec<(Move, Position)>,
) {
    let (side, from) = (midway.turn(), landings.last().copied().unwrap_or(origin));
    let found_before = found.len();
    for (taken, landing) in midway.leaps_from(from) {
        if found.len() >= MOST_ROUTES {
            return;
        }
        if seen(Leap { board: midway.rules().board(), side, from, taken, earlier: landings.len() as u32 })
            && let Ok((_, after)) = midway.leap(from, landing)
        {
            landings.push(landing);
            follow_chain(&after, origin, landings, seen, found);
            landings.pop();
        }
    }
    if found.len() == found_before && !landings.is_empty() {
        found.push((Move::Chain { from: origin, landings: landings.clone() }, midway.with_turn(!side)));
    }
}
