//! The players of a family or a class, and who has the phone.

use icu_normalizer::DecomposingNormalizerBorrowed;

use super::prelude::*;
use crate::controller::{FamilyAction, Shareable};
use crate::sort;
use crate::store::{Player, Seat};
use crate::view::art::chart;

const LARGEST_FAMILY: usize = 8;

pub fn players(p: &Presenter) -> PageLayout {
    let add = add_button(p, false).map(|add| add.icon(Icon::Plus));
    let mut blocks = if is_a_class(p) {
        let change = p.link(Page::ChangePlayers, tr!("Change a player")).icon(Icon::Edit);
        let tools = tiles(String::new(), TileStyle::Wide, add.into_iter().chain([change]));
        vec![tools, tiles(String::new(), TileStyle::Medium, all(p))]
    } else {
        rows(p).chain(add.map(button)).collect()
    };
    if !p.store.deleted_players().is_empty() {
        blocks.push(quiet_button(p.link(Page::Bin, tr!("Bin")).icon(Icon::Trash)));
    }
    blocks.push(rating(p));
    page(tr!("Who is playing?"), blocks)
}

fn rows(p: &Presenter) -> impl Iterator<Item = Block> {
    let players = p.store.players();
    players.iter().zip(all(p)).map(move |(player, choose)| {
        let rivals = players.iter().filter(|rival| player.against().contains_key(&rival.id));
        let scores = rivals.map(|rival| words::people::running_score(player, rival, p.store));
        let lines = Vec::from_iter([words::people::tally(player.tally())].into_iter().chain(scores));
        let edit = p.offer(format!("edit-{}", choose.key), Page::EditPlayer(player.id), tr!("Change"));
        button_with_tile(choose.detail(lines.join("\n")), edit.icon(Icon::Edit))
    })
}

pub fn change_players(p: &Presenter) -> PageLayout {
    let edit = |player: &Player| {
        p.person(format!("edit-{}", key(p, player)), Page::EditPlayer(player.id), Seat::Player(player.id))
    };
    page(tr!("Change a player"), [tiles(String::new(), TileStyle::Medium, in_order(p).into_iter().map(edit))])
}

fn rating(p: &Presenter) -> Block {
    let ratings = p.player.standing().ratings();
    let note = tr!("From your games against the computer. A win or draw with undo or a hint does not count.");
    let Some(&now) = ratings.last() else { return fact(Icon::Review, tr!("No rating yet"), note) };
    let picture =
        if ratings.len() > 1 { chart::ratings(&ratings, &p.materials.palette()) } else { Picture::default() };
    fact_with_picture(Icon::Review, tr!("Your rating: {}", digits(now)), picture, note)
}

/// Pressing one hands that player the phone.
pub fn all(p: &Presenter) -> impl Iterator<Item = Choice> {
    in_order(p).into_iter().map(|player| {
        let choice = p.person(key(p, player), FamilyAction::Choose(player.id), Seat::Player(player.id));
        choice.chosen(player.id == p.player.id)
    })
}

/// A class is too many for a row each, or for two lists on one page.
pub fn is_a_class(p: &Presenter) -> bool {
    p.store.players().len() > LARGEST_FAMILY
}

/// A family as it was added. A class is in the order of its alphabets, which is close to Unicode's once accents are
/// parted from their letters.
pub fn in_order<'a>(p: &Presenter<'a>) -> Vec<&'a Player> {
    let mut players = Vec::from_iter(p.store.players());
    if is_a_class(p) {
        let parted = DecomposingNormalizerBorrowed::new_nfd();
        sort::by_cached_key(&mut players, |player| {
            parted.normalize(&words::people::called(player)).to_lowercase()
        });
    }
    players
}

fn key(p: &Presenter, player: &Player) -> String {
    let number = p.store.number_among(player.id, |other| other.avatar == player.avatar);
    format!("player-{}{}", player.avatar.id(), number.map(|number| format!("-{number}")).unwrap_or_default())
}

pub fn active_player_button(p: &Presenter) -> Choice {
    let seat = Seat::Player(p.player.id);
    let rating = p.player.standing().ratings().pop().filter(|_| !p.player.leads_with_journey());
    // Home has only one line for it.
    p.link(Page::Players, words::people::brief(&words::people::against_computer(seat, p.store)))
        .detail(rating.map_or_else(|| tr!("Tap to change"), |rating| tr!("Rating {}", digits(rating))))
        .picture(p.portrait(seat, Expression::Calm))
}

/// `None` once the class is full.
pub fn add_button(p: &Presenter, is_partner: bool) -> Option<Choice> {
    p.store.has_room_for_a_player().then(|| p.link(Page::NewPlayer { is_partner }, tr!("Add a player")))
}

/// It lets what is sent next carry names. In a menu of ways to share, it is given what that menu is about.
pub fn names_switch(p: &Presenter, menu: Option<Shareable>) -> Choice {
    let choice = p.offer("with-names", Action::WithNames(menu), tr!("With names")).chosen(p.names_are_ticked);
    choice.icon(if p.names_are_ticked { Icon::Check } else { Icon::Lock })
}
