//! The hand that shows a child what to tap.

use std::time::Duration;

use super::countdown::Countdown;
use super::{Activity, Annotations, Controller, Spot, Table, Touch};
use crate::rules::{Move, Point, Position};

/// A child who does nothing for this long is shown what to do.
const IDLE: Duration = Duration::from_secs(7);
/// The hand then rests, so that it neither nags nor keeps the screen drawing.
const MOST_REMINDERS: u8 = 3;
const TIME_PER_TAP: Duration = Duration::from_millis(650);
/// The share of that time in which the hand travels. In the rest it presses.
const TRAVEL: f32 = 0.55;

/// What an activity would have the hand show.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Play(Move),
    AskForHint,
}

/// Where the fingertip is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fingertip {
    pub spot: Spot,
    pub is_pressing: bool,
}

#[derive(Default)]
pub(super) struct Hand {
    /// The position that `reminders` were counted in.
    position: Option<Position>,
    reminders: u8,
    /// The points that are still to be tapped.
    route: Vec<Point>,
    cue: Option<Cue>,
    pub showing: Countdown,
}

impl Hand {
    fn start_showing(&mut self) {
        // The last leg brings the hand back to the first point, where it stays.
        let legs = if self.route.len() > 1 { self.route.len() + 1 } else { self.route.len() };
        self.showing.start(TIME_PER_TAP * legs as u32);
    }

    fn fingertip(&self) -> Option<Fingertip> {
        let first = *self.route.first()?;
        if !self.showing.is_running() {
            return Some(Fingertip { spot: first.into(), is_pressing: true });
        }
        let stops: Vec<Point> =
            self.route.iter().copied().chain((self.route.len() > 1).then_some(first)).collect();
        let time = self.showing.progress() * stops.len() as f32;
        let leg = (time as usize).min(stops.len() - 1);
        let (from, to) = (Spot::from(stops[leg.saturating_sub(1)]), Spot::from(stops[leg]));
        let along = ((time - leg as f32) / TRAVEL).min(1.0);
        Some(Fingertip {
            spot: from.toward(to, along * along * (3.0 - 2.0 * along)),
            is_pressing: along >= 1.0,
        })
    }
}

/// The taps that finish `played` from what has been entered of it. A chain that has strayed has none.
fn taps_left(played: &Move, table: &Table) -> Vec<Point> {
    let whole: Vec<Point> = [played.origin()].iter().chain(played.landings()).copied().collect();
    match whole.strip_prefix(table.entered_points().as_slice()) {
        Some(rest) => rest.to_vec(),
        None if table.is_mid_chain() => Vec::new(),
        None => whole,
    }
}

/// The taps that a tap on an arrow stands for: those of its move, as far as the hop that was touched.
fn taps_along_arrow(arrows: &[Move], table: &Table, point: Point) -> Option<Vec<Point>> {
    let mut routes =
        arrows.iter().filter(|played| table.position().play(played).is_ok()).filter_map(|played| {
            let taken = table.position().taken_by(played);
            let is_touched =
                |hop: &usize| played.landings()[*hop] == point || taken.get(*hop) == Some(&point);
            let hop = (0..played.landings().len()).find(is_touched).filter(|_| played.origin() != point)?;
            Some([played.origin()].iter().chain(&played.landings()[..=hop]).copied().collect::<Vec<Point>>())
        });
    let route = routes.next()?;
    routes.all(|other| other == route).then_some(route)
}

impl Controller {
    pub fn fingertip(&self) -> Option<Fingertip> {
        self.hand.fingertip()
    }

    pub fn points_at_hint(&self) -> bool {
        self.hand.cue == Some(Cue::AskForHint)
    }

    pub fn points_at_done(&self) -> bool {
        let stopped = self.activity.as_ref().and_then(|activity| activity.table().entry()?.stop());
        stopped.is_some_and(|stopped| self.hand.cue == Some(Cue::Play(stopped)))
    }

    /// What the coach draws on the board, with an arrow for the move that the hand shows.
    pub fn annotations(&self) -> Annotations {
        let mut drawn =
            self.activity.as_ref().map(|activity| activity.annotations(self.store())).unwrap_or_default();
        if let Some(Cue::Play(played)) = &self.hand.cue
            && !drawn.good_moves.contains(played)
        {
            drawn.good_moves.push(played.clone());
        }
        drawn
    }

    pub(super) fn time_to_reminder(&self) -> Option<Duration> {
        let is_due = !self.paused && !self.is_animating() && self.hand.reminders < MOST_REMINDERS;
        let activity = self.activity.as_ref().filter(|_| is_due && self.dialog().is_none())?;
        activity.cue(true, self.store()).map(|_| IDLE)
    }

    pub(super) fn count_as_stuck(&mut self) {
        self.hand.reminders = self.hand.reminders.saturating_add(1);
        self.hand.route.clear();
        if let Some(visit) = self.activity.as_mut().and_then(|activity| activity.inner_mut().visit_mut()) {
            visit.count_help();
        }
    }

    pub(super) fn move_hand(&mut self) {
        let position = self.activity.as_ref().map(|activity| *activity.table().position());
        if self.hand.position != position {
            self.hand = Hand { position, ..Hand::default() };
        }
        let is_free = |activity: &&Activity| activity.table().is_at_rest() && self.context.dialog.is_none();
        let activity = self.activity.as_ref().filter(is_free);
        let cue = activity.and_then(|activity| activity.cue(self.hand.reminders > 0, self.store()));
        let route = match (&cue, activity) {
            (Some(Cue::Play(played)), Some(activity)) => taps_left(played, activity.table()),
            _ => Vec::new(),
        };
        self.hand.cue = cue;
        if self.hand.route != route {
            self.hand.route = route;
            self.hand.start_showing();
        }
        if self.paused || self.reduces_motion() {
            self.hand.showing.stop();
        }
    }

    /// The touches that a touch stands for. A tap where an arrow points makes that move.
    pub(super) fn touches_meant_by(&self, touch: Touch) -> Vec<Touch> {
        let along_arrow = || {
            let (Touch::Tap(point), Some(activity)) = (touch, &self.activity) else { return None };
            let table = activity.table();
            if !activity.awaits_move() || table.is_mid_chain() || table.is_target(point) {
                return None;
            }
            taps_along_arrow(&self.annotations().good_moves, table, point)
        };
        along_arrow().map_or(vec![touch], |points| points.into_iter().map(Touch::Tap).collect())
    }
}
