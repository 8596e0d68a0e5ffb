//! Counting move sequences, to check and time the move generator.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::rules::Position;
use crate::rules::layout::{Layout, with_layout};
use crate::rules::node::{Node, SearchMove};
use crate::rules::successors::Successors;

/// The sequences of `depth` moves, route by route, ignoring stalls. `None` if it was stopped.
pub fn perft(position: &Position, depth: u8, stop: &AtomicBool) -> Option<u64> {
    let rules = position.rules();
    let mut counter = Counter {
        successors: Successors::every_route(rules.capture()),
        beaten_at: (rules.variant().army() - rules.captures_to_win()) as u8,
        may_decline: rules.capture().may_decline(),
        stop,
    };
    let count = with_layout!(rules.variant(), count(&mut counter, &position.into(), depth));
    (!stop.load(Relaxed)).then_some(count)
}

struct Counter<'a> {
    successors: Successors,
    beaten_at: u8,
    may_decline: bool,
    stop: &'a AtomicBool,
}

fn count<L: Layout>(counter: &mut Counter, node: &Node, depth: u8) -> u64 {
    match depth {
        0 => return 1,
        1 => return count_moves::<L>(counter, node),
        _ if node.own_count.min(node.foe_count) <= counter.beaten_at || counter.stop.load(Relaxed) => {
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
    if node.own_count.min(node.foe_count) <= counter.beaten_at {
        return 0;
    }
    let (capturers, mut total) = (node.capturers::<L>(), 0);
    if capturers | node.at_fault != 0 {
        let first = counter.successors.actions.len();
        counter.successors.push_captures::<L>(node, capturers);
        total = (counter.successors.actions.len() - first) as u64;
        counter.successors.actions.truncate(first);
        if node.at_fault != 0 || !counter.may_decline {
            return total;
        }
    }
    if node.own_kings::<L>() == 0 {
        let vacant = node.vacant::<L>();
        L::for_each_step_shift(node.own, vacant, node.white, |_, men| total += u64::from(men.count_ones()));
    } else {
        node.for_each_step::<L>(|_, _| total += 1);
    }
    total
}
