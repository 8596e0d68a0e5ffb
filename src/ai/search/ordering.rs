//! Which move to try first.

use crate::ai::transposition::code_of;
use crate::rules::node::{Node, SearchMove};

const HISTORY_LIMIT: i32 = 16_000;

/// How well each side's steps have done lately, by their two ends.
pub(super) struct History(Box<[[[i16; 64]; 64]; 2]>);

impl History {
    pub fn new() -> History {
        History(Box::new([[[0; 64]; 64]; 2]))
    }

    pub fn clear(&mut self) {
        self.0.as_flattened_mut().as_flattened_mut().fill(0);
    }

    pub fn reward(&mut self, node: &Node, step: &SearchMove, bonus: i32) {
        let merit =
            &mut self.0[usize::from(node.white)][usize::from(step.from & 63)][usize::from(step.to & 63)];
        *merit += (bonus - i32::from(*merit) * bonus.abs() / HISTORY_LIMIT) as i16;
    }

    /// Sets each action's priority. The transposition table's move, `remembered`, comes first, and then
    /// captures by size. Next is `killer`, the step that last caused a cut-off at this ply, and then the
    /// other steps by their history. A move that can be huffed ranks as if it took two pieces fewer.
    pub fn rank(&self, node: &Node, actions: &mut [SearchMove], remembered: u16, killer: u16) {
        let merits = &self.0[usize::from(node.white)];
        for action in actions {
            action.priority = if code_of(action) == remembered {
                i32::MAX
            } else if code_of(action) == killer && !action.faulty {
                2 * HISTORY_LIMIT
            } else {
                let merit = merits[usize::from(action.from & 63)][usize::from(action.to & 63)];
                i32::from(merit) + ((i32::from(action.taken_count) - 2 * i32::from(action.faulty)) << 16)
            };
        }
    }
}

/// Brings the action of the highest priority to the front, and returns it.
#[inline(always)]
pub(super) fn pick(actions: &mut [SearchMove]) -> SearchMove {
    let (mut best, mut highest) = (0, i32::MIN);
    for (index, action) in actions.iter().enumerate() {
        if action.priority > highest {
            (best, highest) = (index, action.priority);
        }
    }
    actions.swap(0, best);
    actions[0]
}
