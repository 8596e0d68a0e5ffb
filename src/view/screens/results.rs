//! The cards that end a game, a lesson or a stop. Each leads on.

use super::journey;
use super::prelude::*;
use crate::ai::levels::{Level, StarReason, Suggestion};
use crate::coach::Lesson;
use crate::controller::{Reaction, ShelfAction};
use crate::journey::{Stop, StopKind};
use crate::rules::{Outcome, Side};
use crate::store::{Opponent, SavedGame, Seat};
use crate::view::art::bubble;

pub fn lesson_done(p: &Presenter, lesson: &Lesson) -> Card {
    let next = p.offer("next-lesson", Action::NextExercise, tr!("Next lesson"));
    well_done(p, Some(lesson), next.icon(Icon::Lesson).primary(true))
}

pub fn stop_done(p: &Presenter, stop: &Stop) -> Card {
    let lesson = if let StopKind::Lesson(lesson) = stop.kind { Some(lesson) } else { None };
    let companion = bubble::with_speaker(stop.home, Reaction::Applause);
    Card { companion, ..well_done(p, lesson, journey::onward_button(p, tr!("Next"))) }
}

fn well_done(p: &Presenter, lesson: Option<&Lesson>, lead: Choice) -> Card {
    Card {
        text: Vec::from_iter(lesson.map(|lesson| words::lessons::lesson_summary(lesson.id))),
        picture: p.portrait(Seat::Player(p.player.id), Expression::Happy),
        lead,
        festive: true,
        is_spoken: true,
        ..menu(tr!("Well done!"), [home_button(p)])
    }
}

pub fn result(p: &Presenter, saved: &SavedGame, outcome: Outcome) -> Card {
    let (store, names) = (p.store, p.names(saved));
    let mut card = Card {
        title: words::guidance::result(outcome, &names),
        text: vec![match saved.out_of_time() {
            Some(side) => tr!("{} ran out of time.", names[side.index()]),
            None => words::rules::end_reason(outcome, &saved.game, &names),
        }],
        picture: outcome.winner.map_or_else(
            || portrait::badge(Icon::Draw),
            |side| p.portrait_in(saved, side, Expression::Happy),
        ),
        festive: outcome.winner.is_some(),
        is_spoken: true,
        ..Card::default()
    };
    let rematch = p.offer("rematch", Action::Rematch(None), tr!("Play again")).icon(Icon::Rematch);
    if saved.journey_stop().is_some() {
        card.lead = journey::onward_button(p, tr!("Next"));
    } else if saved.owes_message() {
        let send = p.offer("share", ShelfAction::Share(saved.id), tr!("Send")).icon(Icon::Send);
        card.choices = vec![send.primary(true), rematch];
    } else {
        card.choices.push(rematch.primary(true));
    }
    let mut review = tr!("Review");
    if let Some((computer, level)) = saved.computer().map(|game| (!game.side, game.level)) {
        tell_of_animal(p, saved, outcome, (computer, level), &mut card);
        if outcome.winner == Some(computer) {
            review = tr!("See where it turned");
        }
        card.choices.extend(way_on(p, saved));
    } else if let [Some(white), Some(black)] = saved.seats().map(|seat| store.player(seat.player()?)) {
        card.text.push(format!("\n{}", words::people::running_score(white, black, store)));
    }
    card.choices.push(p.offer("review", ShelfAction::Review(saved.id), review).icon(Icon::Review));
    card.choices.push(home_button(p));
    card
}

/// An animal that has won comforts the child, and is not shown cheering.
fn tell_of_animal(
    p: &Presenter,
    saved: &SavedGame,
    outcome: Outcome,
    (side, level): (Side, Level),
    card: &mut Card,
) {
    let reason = saved.star_reason(p.store);
    if outcome.winner == Some(side) {
        let (taken, _) = saved.captures(saved.game.position(), !side);
        card.text.extend((taken > 0).then(|| trn!("You took {n} stone!" | "You took {n} stones!" % taken)));
        (card.title, card.festive, card.picture) = (tr!("Good try!"), false, Picture::default());
        card.companion = bubble::with_speaker(level, Reaction::Comfort);
    } else if outcome.winner.is_some() {
        let is_scored = reason.is_some_and(|reason| reason != StarReason::NotCounted);
        card.title = tr!("You won!");
        card.stars = is_scored.then(|| p.player.standing().stars(level));
        card.triumphant = saved.is_first_win(p.store);
        card.companion = bubble::with_speaker(level, Reaction::Applause);
    }
    card.text.extend(reason.map(words::coach::stars));
}

/// After a game off the journey: another opponent if the results call for one, or else the journey.
fn way_on(p: &Presenter, saved: &SavedGame) -> Option<Choice> {
    let player = p.player;
    if saved.journey_stop().is_some() {
        return None;
    }
    // "Just right" follows the results by itself, and a second try is no part of them.
    let chooses = player.opponent != Opponent::JustRight && player.last_counted(saved);
    let (text, level) = match player.standing().suggestion().filter(|_| chooses) {
        Some(Suggestion::Easier(level)) => (tr!("Try an easier friend"), level),
        Some(Suggestion::Harder(level)) => (tr!("Try the next friend"), level),
        None => {
            return p.player.leads_with_journey().then(|| journey::go_on(p, tr!("Go on with the journey")));
        }
    };
    let choice = p.offer("suggestion", Action::Rematch(Some(Opponent::Level(level))), text);
    Some(choice.detail(words::people::opponent(level)).picture(portrait::opponent(level, Expression::Happy)))
}

fn home_button(p: &Presenter) -> Choice {
    p.link(Page::Home, tr!("Home")).icon(Icon::Home)
}
