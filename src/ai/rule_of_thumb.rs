//! Evaluates a game that has no network, by terms that any board has. Each is in hundredths of a stone.

use crate::rules::layout::Layout;
use crate::rules::node::Node;

/// For each empty point beside a side's stones.
const REACH: i32 = 6;
/// For each empty point that a side can walk to before the other.
const GROUND: i32 = 2;
/// For each stone of the opponent's that threatens a leap.
const THREAT: i32 = 40;
const CROWN: i32 = 60;
/// For being the one to move.
const TURN: i32 = 16;
/// For a lead as large as both armies, so that a lead counts for more as the board empties.
const LEAD: i32 = 600;

/// What the position adds to the count of stones, for the mover.
#[inline(never)]
pub(super) fn evaluate<L: Layout>(node: &Node) -> i32 {
    let (passed, vacant) = (node.passed(), node.vacant::<L>());
    let (own, foe) = (i32::from(node.own_count), i32::from(node.foe_count));
    TURN + REACH * excess(beside::<L>(node.own) & vacant, beside::<L>(node.foe) & vacant)
        + GROUND * ground::<L>(node)
        + CROWN * excess(node.own_kings::<L>(), passed.own_kings::<L>())
        + LEAD * (own - foe) / (own + foe)
        - THREAT * passed.capturers::<L>().count_ones() as i32
}

/// How many more empty points the mover is the nearer to than its opponent is.
fn ground<L: Layout>(node: &Node) -> i32 {
    let (mut own_rim, mut foe_rim, mut open, mut lead) = (node.own, node.foe, node.vacant::<L>(), 0);
    while own_rim | foe_rim != 0 {
        let (own, foe) = (beside::<L>(own_rim) & open, beside::<L>(foe_rim) & open);
        (own_rim, foe_rim, open) = (own & !foe, foe & !own, open & !(own | foe));
        lead += excess(own_rim, foe_rim);
    }
    lead
}

/// The neighbours of these points.
#[inline(always)]
fn beside<L: Layout>(points: u64) -> u64 {
    let mut found = 0;
    // Where men may not step back, it takes both sides' steps to cover every line.
    for white in [true, false] {
        L::for_each_step_shift(L::GEOMETRY.points, points, white, |_, from| found |= from);
    }
    found
}

#[inline(always)]
fn excess(own: u64, foe: u64) -> i32 {
    own.count_ones() as i32 - foe.count_ones() as i32
}
