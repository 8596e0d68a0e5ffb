//! A quick sieve for long combinations, which spares the miner a search of nearly every position.

use super::puzzle::LONG_MOVES;
use super::screen::MOST_SOLVER_MOVES;
use crate::rules::layout::{Layout, with_layout};
use crate::rules::node::Node;
use crate::rules::successors::Successors;
use crate::rules::{CaptureRule, Position};

/// Whether the mover, with compulsory captures, can win stones by forcing moves alone, and needs as many of
/// them as a long puzzle has.
pub fn has_long_combination(position: &Position) -> bool {
    let (node, mut successors) = (Node::from(position), Successors::merging(CaptureRule::Compulsory));
    let wanted = lead(&node) + 1;
    let mut wins_within =
        |moves| with_layout!(position.rules().variant(), forces(&mut successors, &node, wanted, moves));
    !position.must_capture() && wins_within(MOST_SOLVER_MOVES) && !wins_within(LONG_MOVES - 1)
}

/// Whether the mover reaches the lead within so many moves, of which all but the last leave a capture on.
fn forces<L: Layout>(successors: &mut Successors, node: &Node, wanted: i32, moves: usize) -> bool {
    moves > 0
        && any_move::<L>(successors, node, |successors, after| match after.capturers::<L>() {
            0 => -lead(after) >= wanted,
            _ => !any_move::<L>(successors, after, |successors, answered| {
                !forces::<L>(successors, answered, wanted, moves - 1)
            }),
        })
}

fn any_move<L: Layout>(
    successors: &mut Successors,
    node: &Node,
    test: impl Fn(&mut Successors, &Node) -> bool,
) -> bool {
    let first = successors.actions.len();
    successors.push_all::<L>(node, node.capturers::<L>());
    let found = (first..successors.actions.len()).any(|index| {
        let after = node.after::<L>(&successors.actions[index]);
        test(successors, &after)
    });
    successors.actions.truncate(first);
    found
}

fn lead(node: &Node) -> i32 {
    i32::from(node.own_count) - i32::from(node.foe_count)
}
