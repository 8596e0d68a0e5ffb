//! The journey's map, one animal's home at a time, the trip from stop to stop, and the button that leads on.

use sixteen_soldiers_ui::{MapState, Message, ScreenKind, StageState};

use super::prelude::*;
use crate::ai::levels::Level;
use crate::controller::{JourneyAction, Trip};
use crate::journey::{Stop, stops_of};
use crate::view::art::stop::{self, StopState};
use crate::view::narrator::Speech;

pub fn show(p: &Presenter, animal: Level) -> ScreenKind {
    let (next, name) = (p.player.traveller().place(), words::people::opponent(animal));
    let signpost = |id, home: Option<Level>, is_onward| {
        home.map_or_else(Choice::default, |home| {
            p.offer(id, Page::Journey(home), words::people::opponent(home))
                .picture(stop::signpost(home, is_onward))
        })
    };
    let story = words::story::so_far(animal, p.player.traveller().story_step(animal));
    lay_out(
        p,
        MapLayout {
            touch: p.offer("host", JourneyAction::Greet(Some(animal)), name.clone()).detail(story),
            caption: name,
            stops: stops_of(animal).map(|stop| stop_button(p, stop, next)).collect(),
            earlier: signpost("earlier-home", animal.easier(), false),
            later: signpost("later-home", animal.harder(), true),
            onward: go_on(p, p.player.traveller().next(), tr!("Play")).primary(true),
            ..MapLayout::default()
        },
    )
}

/// `speech` is given what there is to say aloud.
pub fn trip(p: &Presenter, trip: &Trip, speech: &mut Option<Speech>) -> ScreenKind {
    let (caption, home) =
        trip.story.scene().map(|scene| (words::story::scene(scene), scene.home())).unwrap_or_default();
    *speech = caption.clone().map(|text| Speech { text, task: None });
    lay_out(
        p,
        MapLayout {
            caption: caption.or(home.map(words::people::opponent)).unwrap_or_default(),
            say_again: p.say_again_button(home.is_none()),
            touch: if home.is_some() {
                p.offer("skip", JourneyAction::Onward, tr!("Skip"))
            } else {
                friends(p)
            },
            onward: go_on(p, p.player.traveller().next(), tr!("Next"))
                .primary(true)
                .pointed(trip.is_waiting()),
            is_trip: true,
            ..MapLayout::default()
        },
    )
}

/// The animals under the banyan, who answer a tap. It has no key until there is one.
pub fn friends(p: &Presenter) -> Choice {
    let names = Vec::from_iter(p.player.traveller().friends().map(words::people::opponent));
    if names.is_empty() {
        return Choice::default();
    }
    p.offer("friends", JourneyAction::Greet(None), tr!("Friends under the banyan")).detail(listed(names))
}

#[derive(Default)]
struct MapLayout {
    caption: String,
    say_again: Choice,
    touch: Choice,
    stops: Vec<Choice>,
    earlier: Choice,
    later: Choice,
    onward: Choice,
    is_trip: bool,
}

fn lay_out(p: &Presenter, layout: MapLayout) -> ScreenKind {
    let state = p.window.global::<MapState>();
    state.set_caption(Message { text: layout.caption.into(), ..Message::default() });
    state.set_say_again(layout.say_again);
    state.set_stops(updated(state.get_stops(), layout.stops));
    state.set_earlier(layout.earlier);
    state.set_later(layout.later);
    state.set_onward(layout.onward);
    state.set_is_trip(layout.is_trip);
    p.window.global::<StageState>().set_touch(layout.touch);
    ScreenKind::Map
}

/// It has a picture of where it leads.
fn go_on(p: &Presenter, next: &'static Stop, text: String) -> Choice {
    p.offer("onward", JourneyAction::Onward, text)
        .picture(stop::emblem(next, p.store.family_capture()))
        .icon(Icon::Play)
}

/// The big button.
pub fn onward_button(p: &Presenter, text: String) -> Choice {
    let traveller = p.player.traveller();
    let next = traveller.next();
    let title = words::journey::title_for(next, &traveller, p.store.family_capture());
    go_on(p, next, text).detail(title).primary(true).pointed(p.player.is_beginner())
}

fn stop_button(p: &Presenter, stop: &'static Stop, next: &Stop) -> Choice {
    let state = StopState::of(stop, next, &p.player.traveller());
    let detail = match state {
        StopState::Next => tr!("Next"),
        StopState::Done => tr!("Done"),
        StopState::Ahead => String::new(),
    };
    let title = words::journey::title_for(stop, &p.player.traveller(), p.store.family_capture());
    let choice = p.offer(format!("stop-{}", stop.id), JourneyAction::Open(stop.id), title);
    choice.detail(detail).picture(stop::stepping_stone(stop, state, p.store.family_capture()))
}
