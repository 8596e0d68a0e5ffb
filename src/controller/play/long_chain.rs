//! A person's chain of three or more is cheered as it lands.

use std::time::Duration;

use super::{Play, Remark};
use crate::coach::Find;
use crate::controller::{Context, Sound};
use crate::rules::{Move, Point, Side};

const LONG_CHAIN: u32 = 3;
/// The computer's reply, or the turning of the board, waits for so long.
const TIME_TO_CHEER: Duration = Duration::from_millis(1100);

/// What has become of the last move, if it was a long chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LongChain {
    InTheAir,
    Cheered,
}

impl Play {
    /// Call once a person's move is recorded.
    pub(super) fn note_chain(&mut self) {
        let stones = self.game().moves().last().map_or(0, Move::captures) as u32;
        self.long_chain = (stones >= LONG_CHAIN).then_some(LongChain::InTheAir);
        self.remark = self.long_chain.map(|_| Remark::Praise(Find::Chain(stones)));
    }

    pub(super) fn cheer_long_chain(&mut self, context: &mut Context) {
        let has_landed = self.board.backdrop().0 == *self.game().position();
        if !(has_landed && self.long_chain == Some(LongChain::InTheAir)) {
            return;
        }
        self.long_chain = Some(LongChain::Cheered);
        // The end of a game has its own fanfare.
        if self.game().outcome().is_none() {
            context.celebrate(Sound::Chain);
            if !self.is_face_to_face() {
                self.board.wait(TIME_TO_CHEER);
            }
        }
    }

    /// Whose chain is being cheered, and the points of the stones that it took, in order.
    pub fn long_chain(&self) -> Option<(Side, Vec<Point>)> {
        let is_in_view = self.board.entry().is_none() && self.board.backdrop().0 == *self.game().position();
        let (before, chain) = self.board.last_move().filter(|_| self.long_chain.is_some() && is_in_view)?;
        Some((before.turn(), before.taken_by(chain)))
    }

    /// Of two people, the next to move is not to take the other's praise for their own.
    pub(super) fn may_show_praise(&self) -> bool {
        self.computer().is_some() || !(self.is_face_to_face() || self.board.is_at_rest())
    }
}
