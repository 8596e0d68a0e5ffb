//! The two people of a game, and how their family captures.

use super::prelude::*;
use super::{new_game, players, shelf};
use crate::controller::{Captures, FamilyAction, Mode};
use crate::rules::CaptureRule;
use crate::store::Seat;
use crate::view::art::capture_story;

pub fn pair(p: &Presenter) -> PageLayout {
    let (other, unusual) =
        (Mode::TwoPlayers.opponent(p.store), new_game::what_is_unusual(p, Mode::TwoPlayers));
    let mut blocks = vec![tiles(tr!("Who is playing?"), TileStyle::Medium, players::all(p)), partners(p)];
    if other == Seat::Distant {
        blocks.push(note(tr!("You send each move through any chat app, and paste the reply.")));
        blocks.push(button(shelf::paste_button(p)));
    } else if let Some(partner) = other.player().and_then(|id| p.store.player(id)) {
        blocks.push(fact(
            Icon::Trophy,
            tr!("Score"),
            words::people::running_score(p.player, partner, p.store),
        ));
    }
    blocks.push(button(new_game::options_button(p, Mode::TwoPlayers).detail(unusual.clone())));
    let start = new_game::start_footer(p, Mode::TwoPlayers).detail(unusual);
    PageLayout { footer: Some(start), ..page(words::people::mode(Mode::TwoPlayers), blocks) }
}

fn partners(p: &Presenter) -> Block {
    let others = p.store.players().iter().filter(|player| player.id != p.player.id).enumerate();
    let others = others.map(|(place, player)| (place.to_string(), Seat::Player(player.id)));
    let seats = others.chain([("guest".into(), Seat::Guest), ("distant".into(), Seat::Distant)]);
    let choices = seats.map(|(id, seat)| {
        let choice = p.person(format!("partner-{id}"), FamilyAction::Partner(seat), seat);
        choice.chosen(seat == Mode::TwoPlayers.opponent(p.store))
    });
    let add = players::add_button(p).map(|add| add.picture(portrait::badge(Icon::Plus)));
    tiles(tr!("Who is the other player?"), TileStyle::Medium, choices.chain(add))
}

pub fn captures(p: &Presenter, captures: &Captures) -> PageLayout {
    let rules = CaptureRule::ALL.iter().map(|&rule| {
        let choice = p.offer(rule.id(), Action::Captures(rule), words::rules::capture(rule));
        let choice = choice.picture(capture_story::picture(rule, captures.picture_time(), p.materials));
        scene_button(
            choice.detail(words::rules::capture_note(rule)).chosen(p.settings.family_capture == Some(rule)),
        )
    });
    page(tr!("How does your family capture?"), rules)
}
