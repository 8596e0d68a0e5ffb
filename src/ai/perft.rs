//! Counting move sequences, to check and time the move generator.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::rules::layout::{Layout, with_layout};
use crate::rules::node::{Node, SearchMove};
use crate::rules::successors::Successors;
use crate::rules::{CaptureRule, Position, Side};

/// The sequences of `depth` moves, route by route, ignoring stalls. `None` if it was stopped.
pub fn perft(position: &Position, depth: u8, stop: &AtomicBool) -> Option<u64> {
    let rules = position.rules();
    let mut counter = Counter {
        successors: Successors::every_route(rules.capture()),
        beaten_at: Side::ALL.map(|side| rules.beaten_at(side) as u8),
        rule: rules.capture(),
        stop,
    };
    let count = with_layout!(rules.variant(), count(&mut counter, &position.into(), depth));
    (!stop.load(Relaxed)).then_some(count)
}

struct Counter<'a> {
    successors: Successors,
    beaten_at: [u8; 2],
    rule: CaptureRule,
    stop: &'a AtomicBool,
}

impl Counter<'_> {
    #[inline(always)]
    fn is_over(&self, node: &Node) -> bool {
        let [own, foe] = node.movers_first(self.beaten_at);
        node.own_count <= own || node.foe_count <= foe
    }
}

fn count<L: Layout>(counter: &mut Counter, node: &Node, depth: u8) -> u64 {
    match depth {
        0 => return 1,
        1 => return count_moves::<L>(counter, node),
        _ if counter.is_over(node) || counter.stop.load(Relaxed) => {
            return 0;
        }
        _ => {}
    }
    let first = counter.successors.actions.len();
    counter.successors.push_all::<L>(node, node.capturers::<L>());
    let mut total = 0;
    for index in first..counter.successors.actions.len() {
        let action: SearchMove = counter.successors.actions[index];
        let next = node.after::<L>(&action);
        total +=
            if depth == 2 { count_moves::<L>(counter, &next) } else { count::<L>(counter, &next, depth - 1) };
    }
    counter.successors.actions.truncate(first);
    total
}

#[inline(always)]
fn count_moves<L: Layout>(counter: &mut Counter, node: &Node) -> u64 {
    if counter.is_over(node) {
        return 0;
    }
    let (capturers, mut total) = (node.capturers::<L>(), 0);
    if capturers | node.at_fault != 0 {
        let first = counter.successors.actions.len();
        counter.successors.push_captures::<L>(node, capturers);
        total = (counter.successors.actions.len() - first) as u64;
        counter.successors.actions.truncate(first);
        if !node.may_step(counter.rule, capturers) {
            return total;
        }
    }
    total + u64::from(node.step_count::<L>())
}
