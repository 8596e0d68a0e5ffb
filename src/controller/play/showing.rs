//! What a game shows a child who cannot read: the opponent's reactions, and the hand.

use super::{Play, Remark};
use crate::controller::{Cue, Performance, Reaction};
use crate::store::Store;

/// Up to this animal's home, a hint on the journey goes straight to the move.
const LAST_HOME_WITH_SHORT_HINTS: u8 = 2;

impl Play {
    pub(super) fn opponents_performance(&self) -> Option<Performance> {
        let (side, animal) = self.computer()?;
        let game = self.game();
        // A reaction to the player's move lasts through the reply, so that there is time to see it.
        let chain_by = |mover| {
            let mut latest = game.positions().iter().zip(game.moves()).rev().take(2);
            latest.any(|(before, played)| before.turn() == mover && played.captures() > 1)
        };
        let has_player_moved =
            game.positions()[..game.moves().len()].iter().any(|before| before.turn() != side);
        let reaction = match game.outcome().filter(|_| self.table.is_at_rest()) {
            Some(outcome) if outcome.winner == Some(side) => Some(Reaction::Comfort),
            Some(_) => Some(Reaction::Applause),
            None if self.is_questioned() => None,
            None if chain_by(!side) || matches!(self.remark, Some(Remark::Praise(_))) => {
                Some(Reaction::Amazement)
            }
            None if chain_by(side) => Some(Reaction::Comfort),
            None => (!has_player_moved).then_some(Reaction::Greeting),
        };
        Some(Performance { animal, reaction })
    }

    pub(super) fn has_short_hints(&self) -> bool {
        self.saved.journey_stop().is_some_and(|stop| stop.home.number() <= LAST_HOME_WITH_SHORT_HINTS)
    }

    /// On the journey the hand shows a move that is forced or hinted. It guesses at no other.
    pub(super) fn journey_cue(&self, is_stuck: bool, store: &Store) -> Option<Cue> {
        self.saved.journey_stop()?;
        let hinted = self.coach_annotations(store).good_moves.pop();
        let forced = <[_; 1]>::try_from(self.game().legal_moves()).ok().map(|[only]| only);
        let shown = hinted.or(forced.filter(|_| is_stuck || self.has_short_hints()));
        shown.map(Cue::Play).or((is_stuck && self.can_hint(store.settings())).then_some(Cue::AskForHint))
    }
}
