//! The clock of a game between two people. It runs only while they can see the board.

use std::time::Duration;

use super::Play;
use crate::controller::context::Context;
use crate::rules::Side;

impl Play {
    /// `None` in a game with no clock.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        Some(Duration::from_millis(self.saved.clock?.milliseconds[side.index()]))
    }

    /// The side whose time has run out, which ended the game.
    pub fn out_of_time(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.time_left(side) == Some(Duration::ZERO))
    }

    /// How long until the running clock shows another second.
    pub(in crate::controller) fn time_to_tick(&self) -> Option<Duration> {
        let (side, _) = self.clock_runs?;
        Some(Duration::from_millis(u64::from((self.time_left(side)?.subsec_millis() + 999) % 1000) + 1))
    }

    pub(in crate::controller) fn stop_clock(&mut self, context: &mut Context) {
        if self.clock_runs.is_some() {
            self.charge_clock(context);
            self.clock_runs = None;
            self.save(context);
        }
    }

    /// It starts with the first move, and waits while a question is open.
    pub(super) fn run_clock(&mut self, context: &mut Context) {
        self.charge_clock(context);
        let is_under_way = !self.game().moves().is_empty() && self.game().outcome().is_none();
        let runs =
            self.saved.clock.is_some() && is_under_way && context.dialog.is_none() && self.request.is_none();
        self.clock_runs = runs.then(|| (self.turn(), context.clock.uptime()));
    }

    /// Takes the time that has passed from whoever was to move, and ends the game if they have none left.
    pub(super) fn charge_clock(&mut self, context: &mut Context) {
        let (Some((side, since)), Some(clock)) = (&mut self.clock_runs, &mut self.saved.clock) else {
            return;
        };
        let (now, side) = (context.clock.uptime(), *side);
        let spent =
            u64::try_from(now.saturating_sub(std::mem::replace(since, now)).as_millis()).unwrap_or(u64::MAX);
        let left = &mut clock.milliseconds[side.index()];
        *left = left.saturating_sub(spent);
        if *left == 0 {
            self.clock_runs = None;
            self.declare(context, |game| game.resign(side).is_ok());
        }
    }

    /// Call after a move by `mover`. A huff and the move after it earn one increment between them.
    pub(super) fn add_increment(&mut self, mover: Side) {
        let has_passed = self.turn() != mover;
        if let Some(clock) = self.saved.clock.as_mut().filter(|_| has_passed) {
            let left = &mut clock.milliseconds[mover.index()];
            *left = left.saturating_add(1000 * u64::from(clock.increment_seconds));
        }
    }
}
