//! The card that ends a game, and leads on.

use super::prelude::*;
use super::{journey, summary};
use crate::ai::levels::{GameResult, Level, Suggestion};

use crate::controller::{JourneyAction, Reaction, ShelfAction};

use crate::rules::{EndReason, Outcome, Side};
use crate::store::{Opponent, SavedGame};
use crate::view::art::bubble;

pub fn result(p: &Presenter, saved: &SavedGame, outcome: Outcome) -> Card {
    let names = p.names(saved);
    let mut card = Card {
        title: words::guidance::result(outcome, &names),
        text: vec![reason(saved, outcome, &names)],
        picture: match (outcome.winner, outcome.reason) {
            (Some(side), _) => p.portrait_in(saved, side, Expression::Happy),
            (None, EndReason::Repetition) => portrait::badge(Icon::Rematch),
            (None, EndReason::QuietLimit) => portrait::badge(Icon::Hourglass),
            (None, _) => portrait::badge(Icon::Draw),
        },
        festive: outcome.winner.is_some(),
        is_result: true,
        is_spoken: true,
        ..Card::default()
    };
    summary::show(p, saved, outcome);
    let rematch = p.offer("rematch", Action::Rematch(None), tr!("Play again")).icon(Icon::Rematch);
    let mut review = tr!("Review");
    if let Some((computer, level)) = saved.computer().map(|game| (!game.side, game.level)) {
        tell_of_animal(p, saved, outcome, (computer, level), &mut card);
        if outcome.winner == Some(computer) {
            review = tr!("See where it turned");
        }
        if saved.journey_stop().is_some() {
            card.lead = journey::onward_button(p, tr!("Next"));
        } else {
            let rematch = with_opponent(rematch, level);
            let next = next_opponent(p, saved, level, GameResult::of(outcome, !computer));
            card.choices.push(rematch.primary(next.as_ref().is_none_or(|next| !next.primary)));
            card.choices.extend(next);
            let onward = p.offer("onward", JourneyAction::Onward, tr!("Go on with the journey"));
            card.links.extend(p.player.leads_with_journey().then(|| onward.icon(Icon::Map)));
        }
    } else {
        let loser = outcome.winner.map(|winner| !winner).filter(|&loser| saved.seat(loser).is_here());
        card.text.extend(loser.map(|loser| tr!("Well played, {}!", names[loser.index()])));
        card.text.extend(running_score(p, saved).map(|score| format!("\n{score}")));
        let send = p.offer("share", ShelfAction::Share(saved.id), tr!("Send")).icon(Icon::Send);
        card.choices.extend(saved.owes_message().then(|| send.primary(true)));
        card.choices.push(rematch.primary(!saved.owes_message()));
    }
    card.links.push(p.offer("review", ShelfAction::Review(saved.id), review).icon(Icon::Review));
    card.links.push(home_button(p));
    card
}

/// The result as one of two who sit face to face reads it: a heading, and what follows.
pub fn at_end(p: &Presenter, saved: &SavedGame, outcome: Outcome, side: Side) -> (String, String) {
    let names = p.names(saved);
    let mut text = vec![reason(saved, outcome, &names)];
    let title = match outcome.winner {
        Some(winner) if winner == side => tr!("You won!"),
        Some(_) => {
            text.extend(stones_taken(saved, side));
            tr!("Well played, {}!", names[side.index()])
        }
        None => tr!("A draw"),
    };
    text.extend(running_score(p, saved).map(|score| format!("\n{score}")));
    (title, text.join(" "))
}

fn reason(saved: &SavedGame, outcome: Outcome, names: &[String; 2]) -> String {
    match saved.out_of_time() {
        Some(side) => tr!("{} ran out of time.", names[side.index()]),
        None => words::rules::end_reason(outcome, &saved.game, names),
    }
}

pub fn stones_taken(saved: &SavedGame, side: Side) -> Option<String> {
    let (taken, _) = saved.captures(saved.game.position(), side);
    (taken > 0).then(|| trn!("You took {n} stone!" | "You took {n} stones!" % taken))
}

fn running_score(p: &Presenter, saved: &SavedGame) -> Option<String> {
    let [white, black] = saved.seats().map(|seat| p.store.player(seat.player()?));
    Some(words::people::running_score(white?, black?, p.store))
}

/// An animal that has won comforts the child, and is not shown cheering.
fn tell_of_animal(
    p: &Presenter,
    saved: &SavedGame,
    outcome: Outcome,
    (side, level): (Side, Level),
    card: &mut Card,
) {
    if outcome.winner == Some(side) {
        card.text.extend(stones_taken(saved, !side));
        (card.title, card.festive, card.picture) = (tr!("Good try!"), false, Picture::default());
        card.companion = bubble::with_speaker(level, Reaction::Comfort);
    } else if outcome.winner.is_some() {
        card.title = tr!("You won!");
        card.triumphant = saved.is_first_win(p.store);
        card.companion = bubble::with_speaker(level, Reaction::Applause);
    }
    if saved.is_against_perfect_play() {
        card.text.push(tr!("Nobody can beat it at this game. A draw is great!"));
    } else {
        card.text.extend(saved.star_reason(p.store).map(words::coach::stars));
    }
}

/// Whom the results call for, or else the next animal after a win. After two losses it outshines the rematch.
fn next_opponent(p: &Presenter, saved: &SavedGame, played: Level, result: GameResult) -> Option<Choice> {
    // A second try is no part of the results.
    let player = Some(p.player).filter(|player| player.last_counted(saved))?;
    let suggestion = player.standing().suggestion();
    let (opponent, level) = match (player.opponent, suggestion) {
        (Opponent::JustRight, _)
            if player.next_level() != played
                && (player.next_level() < played) == (result == GameResult::Loss) =>
        {
            (Opponent::JustRight, player.next_level())
        }
        (_, Some(Suggestion::Easier(level) | Suggestion::Harder(level))) => (Opponent::Level(level), level),
        _ => played
            .rung_above()
            .filter(|_| result == GameResult::Win)
            .map(|level| (Opponent::Level(level), level))?,
    };
    let text = if level > played { tr!("Next") } else { tr!("Easier") };
    let choice = with_opponent(p.offer("suggestion", Action::Rematch(Some(opponent)), text), level);
    Some(choice.primary(matches!(suggestion, Some(Suggestion::Easier(_)))))
}

fn with_opponent(choice: Choice, level: Level) -> Choice {
    choice.detail(words::people::opponent(level)).picture(portrait::opponent(level, Expression::Happy))
}

fn home_button(p: &Presenter) -> Choice {
    p.link(Page::Home, tr!("Home")).icon(Icon::Home)
}
