//! The animal's offers to give up or to draw. Each is put to the player once, and then stands quietly.

use super::Play;
use crate::ai::levels::{Offer, offer};
use crate::controller::{Context, Offered, Tool};
use crate::store::GameKind;

impl Play {
    /// Call on the player's turn. A small game of the journey is there to be played out.
    pub(super) fn seek_offer(&mut self) {
        if self.board.is_at_rest() && !self.board.is_mid_chain() && !self.is_offer_fresh {
            let computer = self.computer().filter(|_| self.saved.is_ranked());
            self.offer = computer.and_then(|(side, level)| offer(level, self.game(), side));
            self.is_offer_fresh = true;
        }
    }

    /// The offer that waits for an answer.
    pub(super) fn open_offer(&self) -> Option<Offer> {
        let computer = self.saved.computer()?;
        self.offer.filter(|_| self.is_offer_fresh).filter(|offer| match offer {
            Offer::Resign => !computer.refused_resignation,
            Offer::Draw => !computer.refused_draw,
        })
    }

    /// For a player who has played on, and may think better of it.
    pub(super) fn standing_offer(&self) -> Option<Offered> {
        let tool = if self.offer? == Offer::Resign { Tool::Accept(Offer::Resign) } else { Tool::TakeDraw };
        Some(tool.when(self.is_offer_fresh))
    }

    pub(super) fn accept_offer(&mut self, context: &mut Context) {
        if let Some((offer, (side, _))) = self.offer.filter(|_| self.is_offer_fresh).zip(self.computer()) {
            self.declare(context, |game| match offer {
                Offer::Resign => game.resign(side).is_ok(),
                Offer::Draw => game.agree_draw().is_ok(),
            });
        }
    }

    /// The caller saves the game.
    pub(super) fn refuse_offer(&mut self) {
        match (self.open_offer(), &mut self.saved.kind) {
            (Some(Offer::Resign), GameKind::Computer(computer)) => computer.refused_resignation = true,
            (Some(Offer::Draw), GameKind::Computer(computer)) => computer.refused_draw = true,
            _ => {}
        }
    }
}
