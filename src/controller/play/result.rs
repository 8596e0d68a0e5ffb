//! What follows from a game's end.

use super::Play;
use crate::ai::levels::{GameReport, GameResult, Level, StarReason};
use crate::controller::context::Context;
use crate::controller::{Dialog, Sound};
use crate::rules::{Outcome, Side};
use crate::store::{SavedGame, Seat, Store};

impl Play {
    /// Why the game that has just ended earned a star or did not. `None` for a loss, or between two people.
    pub fn star_reason(&self, store: &Store) -> Option<StarReason> {
        let (outcome, (computer, level)) = (self.game().outcome()?, self.computer()?);
        let player = store.player(self.saved.seats[(!computer).index()].player()?)?;
        if player.last_counted(self.saved.id) {
            return player.standing.star_reason(report(&self.saved, outcome, !computer, level));
        }
        let is_uncounted_win = outcome.winner == Some(!computer) && !player.lately_counted(self.saved.id);
        is_uncounted_win.then_some(StarReason::NotCounted)
    }
}

/// The game as it went for the person who played `side`.
fn report(saved: &SavedGame, outcome: Outcome, side: Side, level: Level) -> GameReport {
    let result = match outcome.winner {
        Some(winner) if winner == side => GameResult::Win,
        Some(_) => GameResult::Loss,
        None => GameResult::Draw,
    };
    let start = saved.game.positions()[0];
    let handicap = start.lost(!side).cast_signed() - start.lost(side).cast_signed();
    GameReport { level, result, assisted: saved.assisted, handicap }
}

/// Saves a finished game, and enters it in its players' scores unless that has been done.
pub(super) fn count_and_save(saved: &mut SavedGame, store: &mut Store) {
    let Some(outcome) = saved.game.outcome() else { return };
    let finished = saved.clone();
    store.count_result(saved, |player, side| match finished.seats[(!side).index()] {
        Seat::Computer(level) => {
            player.tally.add(outcome, side);
            player.standing.record(report(&finished, outcome, side, level));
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
