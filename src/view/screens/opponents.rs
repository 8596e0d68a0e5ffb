//! The one picker of the computer's characters and strengths.

use super::new_game;
use super::prelude::*;
use crate::ai::levels::Level;
use crate::controller::Mode;
use crate::store::{Opponent, Seat};

pub fn opponents(p: &Presenter) -> PageLayout {
    let (player, travels) = (p.player, p.player.leads_with_journey());
    let just_right = p
        .offer("just-right", Action::Challenge(Opponent::JustRight), tr!("Just right"))
        .detail(tr!("Picks the friend who suits you, game by game."))
        .picture(portrait::badge(Icon::Scales))
        .chosen(player.opponent == Opponent::JustRight)
        .primary(player.is_beginner());
    let stops = Level::all().map(|level| {
        let (stars, mut choice) = (player.standing().stars(level), strength(p, level));
        if !travels {
            choice.text = listed([words::people::opponent(level), digits(level.rating())]).into();
        }
        TrailStop { choice: choice.detail(words::people::manner(level)), done: stars > 0, stars: Some(stars) }
    });
    let stronger = Level::rungs().filter(|level| level.plus() > 0);
    let stronger = stronger.map(|level| strength(p, level).detail(digits(level.rating())));
    let (title, key) = (tr!("More strengths of the top animals"), tr!("The number is each one's rating."));
    let blocks = [button(just_right)].into_iter().chain(trail(stops.collect()));
    PageLayout {
        // A Home that leads with the journey has no room for them.
        footer: travels.then(|| new_game::options_button(p, Mode::Computer)),
        ..page(tr!("Opponents"), blocks.chain([tiles_with_note(title, TileStyle::Medium, stronger, key)]))
    }
}

fn strength(p: &Presenter, level: Level) -> Choice {
    let (id, opponent) = (format!("level-{level}"), Opponent::Level(level));
    p.person(id, Action::Challenge(opponent), Seat::Computer(level)).chosen(p.player.opponent == opponent)
}
