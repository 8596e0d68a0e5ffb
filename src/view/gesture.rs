//! Tells taps from drags, and finds the point that each means.

use sixteen_soldiers_ui::{Grid, Touch as Phase};
use slint::LogicalPosition;

use super::art::grid::{nearest, spot_at};
use crate::controller::{Activity, Touch};
use crate::rules::Point;

/// How far a finger slides before it drags, in stones.
const SLOP: f32 = 0.4;
/// A stone dropped further than this from every point goes back, in stones.
const REACH: f32 = 1.3;

#[derive(Clone, Copy, Debug, Default)]
pub enum Gesture {
    #[default]
    None,
    Pressing(Point, LogicalPosition),
    Dragging,
}

impl Gesture {
    pub fn follow(
        &mut self,
        phase: Phase,
        grid: &Grid,
        at: LogicalPosition,
        activity: &Activity,
    ) -> Option<Touch> {
        let live = activity.live_board();
        let (point, distance) = nearest(grid, live.shape(), at)?;
        let (next, touch) = match (*self, phase) {
            (_, Phase::Down) => (Gesture::Pressing(point, at), None),
            (_, Phase::Cancel) => (Gesture::None, Some(Touch::Cancel)),
            (Gesture::Pressing(pressed, start), Phase::Move)
                if (at.x - start.x).hypot(at.y - start.y) > SLOP * grid.stone
                    && (activity.is_marking()
                        || activity.awaits_move() && live.has_own_stone_on(pressed)) =>
            {
                (Gesture::Dragging, Some(Touch::Lift(pressed)))
            }
            (Gesture::Dragging, Phase::Move) => (Gesture::Dragging, Some(Touch::Drag(spot_at(grid, at)))),
            (Gesture::Dragging, Phase::Up) => {
                (Gesture::None, Some(Touch::Drop((distance < REACH).then_some(point))))
            }
            (Gesture::Pressing(pressed, start), Phase::Up) => {
                // A finger that slid off has changed its mind, unless it was pulling at a stone too early.
                let stayed = point == pressed || (at.x - start.x).hypot(at.y - start.y) <= SLOP * grid.stone;
                (
                    Gesture::None,
                    stayed
                        .then_some(Touch::Tap(pressed))
                        .or((!activity.awaits_move()).then_some(Touch::Lift(pressed))),
                )
            }
            (unchanged, _) => (unchanged, None),
        };
        *self = next;
        touch
    }
}
