//! What is particular to a game by message.

use super::Play;
use crate::controller::{Context, Guidance, LiveBoard, Pace};
use crate::store::Post;

impl Play {
    /// Whether the player is to say if their message has gone.
    pub fn asks_if_sent(&self) -> bool {
        self.saved.owes_message()
            && self.saved.message().is_some_and(|message| message.post == Post::HandedOver)
    }

    pub(super) fn answer_if_sent(&mut self, has_gone: bool, context: &mut Context) {
        let moves = self.game().moves().len();
        let Some(message) = self.saved.message_mut() else { return };
        if has_gone {
            // Only a move is an answer to their offer.
            message.is_offered_draw &= moves == message.moves_sent;
            (message.post, message.moves_sent, self.saved.redo) = (Post::Sent, moves, Vec::new());
        } else {
            message.post = Post::Unsent;
        }
        self.save(context);
    }

    /// The player has done something that the other side must be told.
    pub(super) fn note_news(&mut self) {
        self.saved.message_mut().into_iter().for_each(|message| message.post = Post::Unsent);
    }

    /// Takes the other side's offer if there is one.
    pub(super) fn offer_draw_by_message(&mut self, context: &mut Context) {
        let is_open = self.game().outcome().is_none();
        let Some(message) = self.saved.message_mut().filter(|_| is_open) else { return };
        if message.is_offered_draw {
            self.declare(context, |game| game.agree_draw().is_ok());
        } else if !std::mem::replace(&mut message.offers_draw, true) {
            self.note_news();
            self.save(context);
        }
    }

    pub(super) fn message_guidance(&self) -> Option<Guidance> {
        let message = self.saved.message()?;
        match self.game().outcome() {
            _ if self.asks_if_sent() => Some(Guidance::HasItGone),
            Some(_) => self.saved.owes_message().then_some(Guidance::SendTheEnd),
            None if self.saved.owes_message() && message.offers_draw => Some(Guidance::SendYourOffer),
            None if self.saved.owes_message() => Some(Guidance::SendYourMove),
            None if self.turn() != message.side => Some(Guidance::AwaitingReply),
            None if self.board.entry().is_some() || self.board.refusal().is_some() => None,
            None if message.is_offered_draw => Some(Guidance::DrawOffered(!message.side)),
            None => message.offers_draw.then_some(Guidance::OfferGoesWithMove),
        }
    }

    /// Plays the moves that a message brought, for the player to see.
    pub(in crate::controller) fn show_moves_after(&mut self, known: usize) {
        if let Some(news @ [_, ..]) = self.saved.game.moves().get(known..) {
            self.board = LiveBoard::new(&self.saved.game.truncated(known), self.board.near());
            self.ending = super::Ending::AfterMove;
            self.board.wait(super::PAUSE_BEFORE_REPLY);
            news.iter().for_each(|played| self.board.play(played, Pace::Gentle));
        }
    }
}
