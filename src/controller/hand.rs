//! The hand that shows a child what to tap.

use std::time::Duration;

use super::{Activity, Annotations, Context, Countdown, LiveBoard, Spot, Touch, Track};
use crate::rules::{Move, Point, Position};
use crate::store::Store;

/// A child who does nothing for this long is shown what to do.
const IDLE: Duration = Duration::from_secs(7);
/// The hand then rests, so that it neither nags nor keeps the screen drawing.
const MOST_REMINDERS: u8 = 3;
const TIME_PER_TAP: Duration = Duration::from_millis(650);
/// The share of that time in which the hand travels. In the rest it presses.
const TRAVEL: f32 = 0.55;

/// What an activity would have the hand show.
#[derive(Clone, Debug, PartialEq)]
pub enum Pointing {
    Along(Move),
    AtHint,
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
    pub pointing: Option<Pointing>,
    pub showing: Countdown,
}

impl Hand {
    pub fn time_to_reminder(&self, activity: &Activity, store: &Store) -> Option<Duration> {
        let is_due = self.reminders < MOST_REMINDERS && activity.awaits_move();
        (is_due && activity.inner().pointing(true, store).is_some()).then_some(IDLE)
    }

    pub fn remind(&mut self) {
        self.reminders = self.reminders.saturating_add(1);
        self.route.clear();
    }

    pub fn follow(&mut self, activity: &Activity, is_covered: bool, context: &Context) {
        let board = activity.live_board();
        if self.position != Some(*board.position()) {
            *self = Hand { position: Some(*board.position()), ..Hand::default() };
        }
        let is_free = board.is_at_rest() && !is_covered && activity.awaits_move();
        self.pointing =
            is_free.then(|| activity.inner().pointing(self.reminders > 0, &context.store)).flatten();
        let route = self.shown_move().map(|played| taps_left(played, board)).unwrap_or_default();
        if self.route != route {
            // The last leg brings the hand back to the first point, where it stays.
            self.showing.start(TIME_PER_TAP * (route.len() + usize::from(route.len() > 1)) as u32);
            self.route = route;
        }
        if context.is_paused || context.reduces_motion() {
            self.showing.stop();
        }
    }

    /// What the coach draws, with an arrow for the move that the hand shows.
    pub fn with_arrow(&self, mut drawn: Annotations) -> Annotations {
        let arrow = self.shown_move().filter(|played| !drawn.good_moves.contains(played));
        drawn.good_moves.extend(arrow.cloned());
        drawn
    }

    pub fn shown_move(&self) -> Option<&Move> {
        if let Some(Pointing::Along(played)) = &self.pointing { Some(played) } else { None }
    }

    /// The touches that a touch stands for. A tap where an arrow points makes that move.
    pub fn touches_meant_by(&self, touch: Touch, activity: &Activity, store: &Store) -> Vec<Touch> {
        let board = activity.live_board();
        let along_arrow = match touch {
            Touch::Tap(point)
                if activity.awaits_move() && !board.is_mid_chain() && !board.is_target(point) =>
            {
                taps_along_arrow(
                    &self.with_arrow(activity.inner().annotations(store)).good_moves,
                    board,
                    point,
                )
            }
            _ => None,
        };
        along_arrow.map_or(vec![touch], |points| points.into_iter().map(Touch::Tap).collect())
    }

    pub fn fingertip(&self) -> Option<Fingertip> {
        let (first, board) = (*self.route.first()?, self.position?.rules().board());
        if !self.showing.is_running() {
            return Some(Fingertip { spot: Spot::of(board, first), is_pressing: true });
        }
        let stops: Vec<Point> =
            self.route.iter().copied().chain((self.route.len() > 1).then_some(first)).collect();
        let time = self.showing.progress() * stops.len() as f32;
        let leg = (time as usize).min(stops.len() - 1);
        let track = Track::between(board, stops[leg.saturating_sub(1)], stops[leg]);
        let along = ((time - leg as f32) / TRAVEL).min(1.0);
        Some(Fingertip { spot: track.at(along * along * (3.0 - 2.0 * along)), is_pressing: along >= 1.0 })
    }
}

/// The taps that finish `played` from what has been entered of it. A chain that has strayed has none.
fn taps_left(played: &Move, board: &LiveBoard) -> Vec<Point> {
    let whole: Vec<Point> = [played.origin()].iter().chain(played.landings()).copied().collect();
    match whole.strip_prefix(board.entered_points().as_slice()) {
        Some(rest) => rest.to_vec(),
        None if board.is_mid_chain() => Vec::new(),
        None => whole,
    }
}

/// The taps that a tap on an arrow stands for: those of its move, as far as the hop that was touched.
fn taps_along_arrow(arrows: &[Move], board: &LiveBoard, point: Point) -> Option<Vec<Point>> {
    let mut routes =
        arrows.iter().filter(|played| board.position().play(played).is_ok()).filter_map(|played| {
            let taken = board.position().taken_by(played);
            let is_touched =
                |hop: &usize| played.landings()[*hop] == point || taken.get(*hop) == Some(&point);
            let hop = (0..played.landings().len()).find(is_touched).filter(|_| played.origin() != point)?;
            Some([played.origin()].iter().chain(&played.landings()[..=hop]).copied().collect::<Vec<Point>>())
        });
    let route = routes.next()?;
    routes.all(|other| other == route).then_some(route)
}
