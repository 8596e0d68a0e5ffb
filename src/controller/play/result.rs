//! What follows from a game's end.

use crate::ai::levels::{GameReport, GameResult};
use crate::controller::context::Context;
use crate::controller::{Dialog, Sound};
use crate::rules::{Outcome, Side};
use crate::store::{SavedGame, Seat, Store};

/// Saves a finished game, and enters it in its players' scores unless that has been done.
pub(super) fn count_and_save(saved: &mut SavedGame, store: &mut Store) {
    let Some(outcome) = saved.game.outcome() else { return };
    let (seats, assisted, start) = (saved.seats, saved.assisted, saved.game.positions()[0]);
    store.count_result(saved, |player, side| match seats[(!side).index()] {
        Seat::Computer(level) => {
            let result = match outcome.winner {
                Some(winner) if winner == side => GameResult::Win,
                Some(_) => GameResult::Loss,
                None => GameResult::Draw,
            };
            let handicap = start.lost(!side).cast_signed() - start.lost(side).cast_signed();
            player.tally.add(outcome, side);
            player.standing.record(GameReport { level, result, assisted, handicap });
        }
        Seat::Player(other) => player.against.entry(other).or_default().add(outcome, side),
        Seat::Guest => {}
    });
}

pub(super) fn announce(outcome: Outcome, computer: Option<Side>, context: &mut Context) {
    context.dialog = Some(Dialog::GameOver);
    match outcome.winner {
        None => context.cue(Sound::Draw),
        winner if winner == computer => context.cue(Sound::Loss),
        Some(_) => context.celebrate(),
    }
}
