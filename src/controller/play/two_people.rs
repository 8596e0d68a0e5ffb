//! What is particular to a game between two people, at one phone or by message.

use super::Play;
use crate::controller::context::Context;
use crate::controller::{Pace, Table};
use crate::rules::{CaptureRule, EndReason, Outcome, Side};
use crate::store::{SavedGame, Seating, Settings};

/// So many refused taps in a game's first moves suggest that the family plays by another rule.
const REFUSALS_TO_ASK: u32 = 3;
const FIRST_MOVES: usize = 16;

/// Something that one of the two has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// The other answers.
    TakeBack(Side),
    /// They confirm it themselves.
    GiveUp(Side),
}

impl Play {
    /// `None` unless both players are at this phone.
    pub fn seating(&self) -> Option<Seating> {
        self.saved.seats.iter().all(|seat| seat.is_here()).then_some(self.saved.seating)
    }

    pub fn request(&self) -> Option<Request> {
        self.request
    }

    pub fn may_ask(&self, request: Request, settings: &Settings) -> bool {
        let is_possible = match request {
            Request::TakeBack(side) => settings.undo && self.last_move_by(side).is_some(),
            Request::GiveUp(_) => true,
        };
        is_possible && self.seating().is_some() && self.game().outcome().is_none()
    }

    /// Whether there is a move, a new game or a resignation that the distant player has not been sent.
    pub fn has_news_to_send(&self) -> bool {
        let Some(distant) = self.saved.distant_side() else { return false };
        let has_given_up =
            self.game().outcome() == Some(Outcome { winner: Some(distant), reason: EndReason::Resignation });
        let is_invitation = self.saved.tags.is_empty() && self.turn() == distant;
        self.game().moves().len() > self.saved.moves_sent || has_given_up || is_invitation
    }

    pub(in crate::controller) fn note_sent(&mut self, sent: &SavedGame) {
        if sent.id == self.saved.id {
            self.saved.clone_from(sent);
        }
    }

    /// Plays the moves that a message brought, for the player to see.
    pub(in crate::controller) fn show_moves_after(&mut self, known: usize) {
        if let Some(news @ [_, ..]) = self.saved.game.moves().get(known..) {
            self.table = Table::new(&self.saved.game.truncated(known), self.table.near());
            self.table.wait(super::PAUSE_BEFORE_REPLY);
            news.iter().for_each(|played| self.table.play(played, Pace::Gentle));
        }
    }

    /// The journey teaches the rule, and a distant player could not be asked.
    pub(in crate::controller) fn disputes_captures(&self) -> bool {
        let is_open = self.saved.stop.is_none() && self.saved.distant_side().is_none();
        let is_early = self.game().moves().len() < FIRST_MOVES
            && self.game().rules().capture() == CaptureRule::Compulsory;
        is_open && is_early && self.refused_captures >= REFUSALS_TO_ASK
    }

    /// How many moves came before this side's last.
    pub(super) fn last_move_by(&self, side: Side) -> Option<usize> {
        self.game().positions()[..self.game().moves().len()].iter().rposition(|before| before.turn() == side)
    }

    pub(super) fn ask(&mut self, request: Request, context: &mut Context) {
        if self.may_ask(request, context.store.settings()) {
            self.table.put_down();
            self.request = Some(request);
            self.save(context);
        }
    }

    pub(super) fn allow(&mut self, context: &mut Context) {
        if let Some(Request::TakeBack(side)) = self.request.take()
            && let Some(kept) = self.last_move_by(side)
        {
            self.go_back_to(kept, context);
        }
    }

    pub(super) fn turn_board(&mut self, context: &mut Context) {
        let is_due = self.seating() == Some(Seating::Turning) && self.game().outcome().is_none();
        if is_due && self.table.is_at_rest() && self.table.near() != self.turn() {
            self.table.turn_to(self.turn());
            context.fade_in();
        }
    }
}
