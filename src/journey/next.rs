//! Choosing the next stop.

use super::stop::main_path;
use super::{Stop, StopOutcome, Task, Traveller, stops};

/// After this many failures the journey goes on without a stop, so that nobody is stuck at it.
const TRIES: u32 = 3;
const MATCH_TRIES: u32 = 5;
/// Once the path is walked, a stop that is done waits as if it had been visited this many times more.
const DONE_WAITS: u64 = 3;

impl Traveller<'_> {
    /// The stop that the big button leads to.
    pub fn next(&self) -> &'static Stop {
        self.relief().or_else(|| self.onward()).unwrap_or_else(|| self.encore())
    }

    /// What follows two failures: the stop that teaches the missing idea, and after lost games an easy one.
    fn relief(&self) -> Option<&'static Stop> {
        let is_army = |stop: &&Stop| matches!(stop.task, Task::Army { .. });
        let (last, outcome) = self.record.latest().next()?;
        let losses = self.record.losses_in_a_row();
        // An army game that was the third loss was the easy one, and offering it again would be a loop.
        let lost = self.record.latest_games().next().map(|(lost, _)| lost);
        if let Some(lost) = lost.filter(|lost| losses == 2 || (losses > 2 && !is_army(lost))) {
            let army = [lost].into_iter().chain(lost.earlier()).find(is_army);
            return if last.is_game() { lost.easier() } else { army };
        }
        let is_stuck = outcome == StopOutcome::Failed && self.record.of(last).failed.is_multiple_of(2);
        last.easier().filter(|_| is_stuck && !last.is_game())
    }

    /// The first stop that is still to do, beyond the home of the strongest friend.
    fn onward(&self) -> Option<&'static Stop> {
        let friend = main_path().rfind(|stop| matches!(stop.task, Task::Match) && self.is_done(stop));
        let mut ahead = main_path().filter(|stop| friend.is_none_or(|friend| stop.home > friend.home));
        ahead.find(|stop| !self.is_passed(stop))
    }

    fn is_passed(&self, stop: &Stop) -> bool {
        let record = self.record.of(stop);
        if matches!(stop.task, Task::Match) {
            return self.is_done(stop) || record.failed >= MATCH_TRIES;
        }
        self.is_done(stop) || record.failed >= TRIES || record.skipped || self.record.may_skip(stop)
    }

    /// Once the path is walked: the side paths, the lessons left out, and matches and puzzles for ever. The
    /// least visited comes first, and of those the hardest.
    fn encore(&self) -> &'static Stop {
        let is_worth_a_visit = |stop: &&Stop| match stop.task {
            Task::Match | Task::Puzzle(_) | Task::OtherGame(_) => true,
            Task::Lesson(_) => !self.is_done(stop),
            Task::SmallGame(_) | Task::Army { .. } => false,
        };
        let wait = |stop: &&Stop| self.record.of(stop).visits() + DONE_WAITS * u64::from(self.is_done(stop));
        stops().iter().rev().filter(is_worth_a_visit).min_by_key(wait).unwrap_or(&stops()[0])
    }
}
