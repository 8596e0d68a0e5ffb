//! The whole app, driven by touches at real coordinates, with no display.

mod access;
mod boards;
mod child;
mod double_taps;
mod effort;
mod endings;
mod exercises;
mod face_to_face;
mod family;
mod faults;
mod front_door;
mod games;
mod gate;
mod half_done;
mod journey;
mod layout;
mod learning;
mod messages;
mod monkey;
mod names;
mod navigation;
mod openings;
mod painting;
mod parents;
mod people;
#[path = "../support/phone.rs"]
mod phone;
mod results;
mod review;
#[path = "../support/scenes.rs"]
mod scenes;
mod snapshots;
mod story;
mod study;
mod touch;
mod tournaments;
mod translations;
mod voice;

use phone::Phone;

impl Phone {
    /// The game's moves as text.
    fn moves(&self) -> String {
        self.game().moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    fn shows(&self, text: &str) -> bool {
        self.in_view().iter().any(|control| control.name.contains(text))
    }

    /// The points whose accessible name says this.
    fn points_that(&self, state: &str) -> Vec<String> {
        let marked = self.in_view().into_iter().filter(|control| control.name.contains(state));
        marked.filter_map(|control| Some(control.id.strip_prefix("point-")?.to_owned())).collect()
    }

    /// Makes one hop as a child would, knowing only what the screen shows.
    fn tap_something_marked(&self, random: &mut impl rand::Rng) {
        use rand::seq::IndexedRandom;
        if self.has("insist") {
            self.tap("insist");
        } else {
            let marked = ["can go here", "can be huffed", "can move"].map(|state| self.points_that(state));
            let choices = marked.iter().find(|points| !points.is_empty()).expect("the screen shows no move");
            self.tap_points(choices.choose(random).unwrap());
        }
        self.settle();
    }
}
