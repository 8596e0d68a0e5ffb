//! The search's use of a game's solution, which leaves it only the moves that keep the game's value.

use super::Search;
use super::endings::RootProbe;
use super::root::RootMove;
use crate::ai::Temper;
use crate::ai::solved::{Digest, Lookout, Verdict, has_room_to_win};
use crate::rules::layout::Layout;
use crate::rules::node::Node;
use crate::sort;

impl<L: Layout> Search<'_, L> {
    /// `None` unless the game is solved. The bold temper is the tiger's, which must be able to go wrong.
    pub(super) fn consult_solution(&mut self, root: &Node, moves: &mut Vec<RootMove>) -> Option<RootProbe> {
        let limits = self.task.limits;
        // No larger board can be solved, so its search need not carry this code.
        if const { !Digest::fits(L::GEOMETRY.points) }
            || limits.without_tables
            || limits.temper == Temper::Bold
        {
            return None;
        }
        let (mut lookout, plays_to_win) =
            (Lookout::new(Digest::shipped(self.rules)?), limits.temper != Temper::Plain);
        let value = keep_best(moves, |candidate| -lookout.verdict::<L>(&candidate.next))?;
        match value {
            Verdict::Draw if plays_to_win && moves.len() > 1 => {
                keep_best(moves, |candidate| self.ways_to_go_wrong(&mut lookout, &candidate.next));
            }
            Verdict::Win => {
                keep_best(moves, |candidate| !self.may_repeat(&candidate.next, true));
                let choices = Vec::from_iter(moves.iter().map(|candidate| candidate.next));
                if let Some(chosen) = plays_to_win.then(|| lookout.way_to_win::<L>(root, &choices)).flatten()
                {
                    moves.retain(|candidate| candidate.next == choices[chosen]);
                }
            }
            _ => {}
        }
        let is_certain = has_room_to_win(self.task.game);
        Some(match value {
            Verdict::Draw => RootProbe::Draw,
            _ => RootProbe::Solved { value, is_certain, is_chosen: plays_to_win && value == Verdict::Win },
        })
    }

    /// How many of the opponent's replies lose a drawn game; `None` if the game ends before any, or the time is up.
    fn ways_to_go_wrong(&mut self, lookout: &mut Lookout, next: &Node) -> Option<usize> {
        self.poll();
        if self.halted || self.may_repeat(next, false) {
            return None;
        }
        let mut replies = Vec::from_iter(self.actions_of(next).iter().map(|reply| next.after::<L>(reply)));
        sort::ascending(&mut replies);
        replies.dedup();
        Some(replies.iter().filter(|after| lookout.wins::<L>(after)).count())
    }
}

/// Keeps the moves of the highest merit, and returns that.
fn keep_best<M: Ord + Copy>(moves: &mut Vec<RootMove>, merit: impl FnMut(&RootMove) -> M) -> Option<M> {
    let merits = Vec::from_iter(moves.iter().map(merit));
    let (best, mut merits) = (merits.iter().copied().max(), merits.iter());
    moves.retain(|_| merits.next().copied() == best);
    best
}
