//! The animal that guides an exercise, and the picture of its goal.

use sixteen_soldiers_ui::{BoardScreenState, Drawing, Guide};
use slint::Model;

use crate::controller::{Aim, AnimalPose, BoardDescription, Guidance, Reaction};
use crate::view::art::{bubble, goal};
use crate::view::screens::models::list;
use crate::view::screens::prelude::*;

pub fn guide(p: &Presenter, shown: &BoardDescription, aim: Aim) -> Option<Guide> {
    let AnimalPose { animal, reaction } = shown.pose?;
    let is_met = shown.guidance == Guidance::Solved && shown.board.is_at_rest();
    let expression = match reaction {
        Some(Reaction::Applause | Reaction::Greeting) => Expression::Happy,
        Some(Reaction::Encouragement) => Expression::Thinking,
        _ => Expression::Calm,
    };
    let pictures: Vec<Drawing> =
        goal::pictures(aim, is_met, p.materials).into_iter().map(Into::into).collect();
    // Slint can miss a row that changes between frames in a list inside a struct, so a change makes a new list.
    let shown = p.window.global::<BoardScreenState>().get_guide().goal;
    let goal = if shown.iter().eq(pictures.iter().cloned()) { shown } else { list(pictures) };
    Some(Guide {
        portrait: portrait::opponent(animal, expression).into(),
        bubble: reaction.map(bubble::saying).unwrap_or_default().into(),
        goal,
        summary: words::journey::aim(aim).into(),
        is_met,
    })
}
