//! The animal that guides an exercise, and the picture of its goal.

use sixteen_soldiers_ui::{Guide, TableState};
use slint::ComponentHandle;

use crate::controller::{Activity, Guidance, Performance, Reaction};
use crate::view::art::portrait::{self, Expression};
use crate::view::art::{bubble, goal};
use crate::view::screens::Presenter;
use crate::view::screens::models::updated;
use crate::view::words;

impl Presenter<'_> {
    /// `None` for an activity that has no goal.
    pub(super) fn guide(&self, activity: &Activity) -> Option<Guide> {
        let (aim, Performance { animal, reaction }) = activity.aim().zip(activity.performance())?;
        let is_met = activity.guidance() == Guidance::Solved && activity.table().is_at_rest();
        let expression = match reaction {
            Some(Reaction::Applause | Reaction::Greeting) => Expression::Happy,
            Some(Reaction::Encouragement) => Expression::Thinking,
            _ => Expression::Calm,
        };
        let pictures = goal::pictures(aim, is_met, self.materials).into_iter().map(Into::into).collect();
        Some(Guide {
            portrait: portrait::opponent(animal, expression).into(),
            bubble: reaction.map(bubble::saying).unwrap_or_default().into(),
            goal: updated(self.window.global::<TableState>().get_guide().goal, pictures),
            summary: words::journey::aim(aim).into(),
            is_met,
        })
    }
}
