//! A small count of stones, which is quick enough to run on every move as it is played.

use std::cmp::Reverse;

use crate::rules::node::SearchMove;
use crate::rules::{Point, Position, QUIET_LIMIT};
use crate::sort;

/// What a won game counts as: more than any army.
pub(super) const GAME: i32 = 100;
/// The most positions that one count looks at. A count that needs more has no answer.
const MOST_POSITIONS: u32 = 15_000;

pub(super) struct Tally {
    positions_left: u32,
}

impl Tally {
    pub fn new() -> Tally {
        Tally { positions_left: MOST_POSITIONS }
    }

    /// Each capture or huff of the side to move, as the stones that it takes and what follows. The longest is first.
    pub fn captures(&mut self, position: &Position) -> Option<Vec<(i32, Position)>> {
        let mut found = Vec::new();
        let mut follows = |_| self.spend().is_some();
        position.for_each_capture(&mut follows, &mut |action| found.push(action));
        sort::by_key(&mut found, |action| Reverse(action.taken_count));
        let with_result = |action: SearchMove| (action.taken_count.into(), position.after(&action));
        (self.positions_left > 0).then(|| found.into_iter().map(with_result).collect())
    }

    /// What the side to move gains once the captures on the board have been made.
    pub fn settle(&mut self, position: &Position) -> Option<i32> {
        self.gain(position, 0, -GAME, GAME)
    }

    /// Whether the side to move can make sure of `stones`, in `turns` of any moves and the captures that follow.
    pub fn reaches(&mut self, position: &Position, turns: u32, stones: i32) -> Option<bool> {
        Some(self.gain(position, turns, stones - 1, stones)? >= stones)
    }

    /// Alpha-beta, for the side to move.
    fn gain(&mut self, position: &Position, turns: u32, low: i32, high: i32) -> Option<i32> {
        self.spend()?;
        if let Some(loser) = position.beaten_side() {
            return Some(if loser == position.turn() { -GAME } else { GAME });
        }
        let is_huffing = !position.at_fault().is_empty();
        let can_take = is_huffing || !position.capturers().is_empty();
        if !can_take && position.origins().is_empty() {
            return Some(-GAME);
        } else if (turns == 0 && !can_take) || position.quiet_moves() >= QUIET_LIMIT {
            return Some(0);
        }
        let may_stop = turns == 0 && !is_huffing && position.rules().capture().is_free();
        let mut best = if may_stop { 0 } else { -GAME };
        let captures = if can_take && best < high { self.captures(position)? } else { Vec::new() };
        let may_step = turns > 0 && !is_huffing && !position.must_capture();
        let steps = may_step.then(|| steps(position)).into_iter().flatten().map(|after| (0, after));
        for (taken, after) in captures.into_iter().chain(steps) {
            let low = low.max(best);
            best = best.max(if is_huffing {
                taken + self.gain(&after, turns, low - taken, high - taken)?
            } else {
                taken - self.gain(&after, turns.saturating_sub(1), taken - high, taken - low)?
            });
            if best >= high {
                break;
            }
        }
        Some(best)
    }

    fn spend(&mut self) -> Option<()> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        Some(())
    }
}

/// What follows each step of the side to move, which must be free to step.
pub(super) fn steps(position: &Position) -> impl Iterator<Item = Position> {
    let faulty = position.rules().capture().is_fault(!position.capturers().is_empty());
    let after =
        move |from: Point, to: Point| position.after(&SearchMove::step(from.index(), to.index(), faulty));
    let from_point = move |from| position.steps_from(from).iter().map(move |to| after(from, to));
    position.pieces(position.turn()).iter().flat_map(from_point)
}
