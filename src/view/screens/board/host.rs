//! The animal that stands by the board, whole.

use sixteen_soldiers_ui::{AppWindow, BoardScreenState, Host};

use crate::controller::{Activity, AnimalPose, BoardScreen, Controller, Reaction};
use crate::view::art::figure::{self, Figure, Pose};
use crate::view::art::{bubble, home};
use crate::view::screens::prelude::*;

/// It is called for every frame.
pub fn show(window: &AppWindow, screen: &BoardScreen, controller: &Controller) {
    let Some(AnimalPose { animal, reaction }) = screen.host() else {
        return window.global::<BoardScreenState>().set_host(Host::default());
    };
    let is_thinking = matches!(screen.activity(), Activity::Play(play) if play.is_computer_to_move());
    let pose = match reaction {
        Some(Reaction::Greeting | Reaction::Handshake) => Pose::Greeting,
        Some(Reaction::Amazement) => Pose::Flinching,
        Some(Reaction::Encouragement) => Pose::Thinking,
        Some(Reaction::Comfort | Reaction::Surrender) => Pose::Worried,
        Some(_) => Pose::Dancing,
        None if is_thinking => Pose::Thinking,
        None => Pose::Watching,
    };
    let Figure { picture, shift } =
        figure::moving(animal, pose, controller.stir().map_or(1.0, |(_, time)| time));
    let earned =
        (reaction == Some(Reaction::Applause)).then(|| screen.helped_home(controller.store())).flatten();
    let bubble = earned.map(|home| bubble::around(&home::token(home)));
    let bubble = bubble.or(reaction.map(bubble::saying)).or(is_thinking.then(bubble::thinking));
    window.global::<BoardScreenState>().set_host(Host {
        figure: picture.into(),
        bubble: bubble.unwrap_or_default().into(),
        across: shift.0,
        down: shift.1,
    });
}
