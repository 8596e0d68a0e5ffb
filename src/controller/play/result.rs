//! What follows from a game's end.

use super::Play;
use crate::ai::levels::{GameReport, GameResult, Level, StarReason};
use crate::controller::context::Context;
use crate::controller::{Dialog, Sound};
use crate::journey::{StopOutcome, Task};
use crate::rules::{Outcome, Side};
use crate::store::{SavedGame, Seat, Store};

impl Play {
    /// Why the game that has just ended earned a star or did not. `None` for a loss, or between two people.
    pub fn star_reason(&self, store: &Store) -> Option<StarReason> {
        let (outcome, (computer, level)) = (self.game().outcome()?, self.computer()?);
        earns_stars(&self.saved).then_some(())?;
        let player = store.player(self.saved.seats[(!computer).index()].player()?)?;
        if player.last_counted(self.saved.id) {
            return player.standing.star_reason(report(&self.saved, outcome, !computer, level));
        }
        let is_uncounted_win = outcome.winner == Some(!computer) && !player.lately_counted(self.saved.id);
        is_uncounted_win.then_some(StarReason::NotCounted)
    }

    /// Whether the game that has just ended is the player's first win of all, or their first against its animal.
    pub fn is_first_win(&self, store: &Store) -> bool {
        let winner =
            self.game().outcome().and_then(|outcome| outcome.winner).filter(|_| self.computer().is_some());
        let player = winner.and_then(|side| store.player(self.saved.seats[side.index()].player()?));
        let is_first_of_all =
            player.is_some_and(|player| player.last_counted(self.saved.id) && player.tally.wins == 1);
        is_first_of_all || self.star_reason(store) == Some(StarReason::FirstWin)
    }

    pub(super) fn announce(&self, outcome: Outcome, context: &mut Context) {
        context.dialog = Some(Dialog::GameOver);
        match outcome.winner {
            None => context.cue(Sound::Draw),
            Some(winner) if !self.is_here(winner) => context.cue(Sound::Loss),
            Some(_) if self.is_first_win(&context.store) => context.celebrate_with(Sound::Triumph),
            Some(_) => context.celebrate(),
        }
    }
}

/// Of the journey's games, only a whole one against a home's animal says how strong the player is.
fn earns_stars(saved: &SavedGame) -> bool {
    saved.journey_stop().is_none_or(|stop| stop.task == Task::Match)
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
            let report = report(&finished, outcome, side, level);
            if earns_stars(&finished) {
                player.standing.record(report);
            }
            if let Some(stop) = finished.journey_stop() {
                let outcome = match report.result {
                    GameResult::Win if report.assisted => StopOutcome::Done,
                    GameResult::Win => StopOutcome::Flawless,
                    GameResult::Loss | GameResult::Draw => StopOutcome::Failed,
                };
                player.journey.record(stop, outcome);
            }
        }
        Seat::Player(other) => player.against.entry(other).or_default().add(outcome, side),
        Seat::Guest | Seat::Distant => {}
    });
}
