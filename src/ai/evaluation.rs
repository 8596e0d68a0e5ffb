//! The worth of a quiet position.

use crate::rules::layout::{Layout, bits};
use crate::rules::node::Node;

/// Material, worth more as the board empties, and the number of lines that each piece stands on.
pub(super) fn evaluate<L: Layout>(node: &Node) -> i32 {
    let placing = |pieces: u64| {
        let lines: u32 = bits(pieces).map(|point| L::GEOMETRY.neighbours[point].count_ones()).sum();
        (lines + 150 * (pieces & node.kings).count_ones()) as i32
    };
    let (own, foe) = (i32::from(node.own_count), i32::from(node.foe_count));
    (own - foe) * (100 + (32 - own - foe).max(0)) + placing(node.own) - placing(node.foe)
}
