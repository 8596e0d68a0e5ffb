//! The family's players: who has the phone, and how each one looks.

use sixteen_soldiers_ui::{Choice, Icon, TileStyle};

use super::Presenter;
use super::blocks::{PageLayout, button, button_with_tile, page, quiet_button, tiles};
use crate::controller::{Action, FamilyAction, Page};
use crate::store::{Animal, Colour, Player, PlayerId, Seat};
use crate::view::art::portrait::{self, Expression};
use crate::view::control::{ChoiceBuilder, Common, Control};
use crate::view::language::tr;
use crate::view::words;

enum PlayerControl<'a> {
    /// These two have the player's number among those of the same animal.
    Choose(&'a Player, Option<u32>),
    Edit(&'a Player, Option<u32>),
    Add,
    Animal(PlayerId, Animal),
    Colour(PlayerId, Colour),
    Delete(PlayerId),
}

impl Control for PlayerControl<'_> {
    fn id_and_action(self) -> (String, Action) {
        let (id, action) = match self {
            Self::Edit(player, namesake) => {
                return (
                    format!("edit-{}", player_id(player, namesake)),
                    Action::Open(Page::EditPlayer(player.id)),
                );
            }
            Self::Choose(player, namesake) => (player_id(player, namesake), FamilyAction::Choose(player.id)),
            Self::Add => ("add-player".into(), FamilyAction::Add),
            Self::Animal(id, animal) => (format!("animal-{}", animal.id()), FamilyAction::Animal(id, animal)),
            Self::Colour(id, colour) => (format!("colour-{}", colour.id()), FamilyAction::Colour(id, colour)),
            Self::Delete(id) => ("delete-player".into(), FamilyAction::Delete(id)),
        };
        (id, Action::Family(action))
    }
}

fn player_id(player: &Player, namesake: Option<u32>) -> String {
    format!(
        "player-{}{}",
        player.animal.id(),
        namesake.map(|number| format!("-{number}")).unwrap_or_default()
    )
}

impl Presenter<'_> {
    pub(super) fn portrait(&self, seat: Seat, expression: Expression) -> String {
        match (seat, seat.player().and_then(|id| self.controller.store().any_player(id))) {
            (Seat::Computer(level), _) => portrait::opponent(level, expression),
            (_, Some(player)) => portrait::player(player.animal, player.colour, expression),
            (_, None) => portrait::badge(Icon::Player),
        }
    }

    pub(super) fn active_player_button(&mut self) -> Choice {
        let player = self.controller.player();
        self.offer(Page::Players, words::people::name(player, self.controller.store()))
            .detail(tr!("Tap to change"))
            .picture(self.portrait(Seat::Player(player.id), Expression::Calm))
    }

    pub(super) fn players(&mut self) -> PageLayout {
        let (controller, mut blocks) = (self.controller, Vec::new());
        let (store, players) = (controller.store(), controller.store().players());
        for player in players {
            let namesake = store.namesake_number(player.id);
            let rivals = players.iter().filter(|rival| player.against.contains_key(&rival.id));
            let scores = rivals.map(|rival| words::people::running_score(player, rival, store));
            let lines: Vec<String> = [words::people::tally(player.tally)].into_iter().chain(scores).collect();
            let choose = self
                .offer(PlayerControl::Choose(player, namesake), words::people::name(player, store))
                .detail(lines.join("\n"))
                .picture(self.portrait(Seat::Player(player.id), Expression::Calm))
                .chosen(player.id == controller.player().id);
            let edit = self.offer(PlayerControl::Edit(player, namesake), tr!("Change")).icon(Icon::Edit);
            blocks.push(button_with_tile(choose, edit));
        }
        if controller.free_animal().is_some() {
            blocks.push(button(self.offer(PlayerControl::Add, tr!("Add a player")).icon(Icon::Plus)));
        }
        if !store.deleted_players().is_empty() {
            blocks.push(quiet_button(self.offer(Page::Bin, tr!("Bin")).icon(Icon::Trash)));
        }
        page(tr!("Who is playing?"), blocks)
    }

    pub(super) fn edit_player(&mut self, id: PlayerId) -> PageLayout {
        let controller = self.controller;
        let Some(player) = controller.store().player(id) else { return self.players() };
        let free = Animal::ALL
            .into_iter()
            .filter(|&animal| animal == player.animal || controller.is_animal_free(animal));
        let animals = free.map(|animal| {
            let expression = if animal == player.animal { Expression::Happy } else { Expression::Calm };
            self.offer(PlayerControl::Animal(id, animal), words::people::animal(animal))
                .picture(portrait::player(animal, player.colour, expression))
                .chosen(animal == player.animal)
        });
        let mut blocks = vec![tiles(tr!("Animal"), TileStyle::Narrow, animals)];
        let colours = Colour::ALL.map(|colour| {
            self.offer(PlayerControl::Colour(id, colour), words::people::colour(colour))
                .picture(portrait::player(player.animal, colour, Expression::Calm))
                .chosen(colour == player.colour)
        });
        blocks.push(tiles(tr!("Colour"), TileStyle::Small, colours));
        blocks.push(button(self.offer(Common::Close, tr!("Done")).icon(Icon::Check).primary(true)));
        if controller.store().players().len() > 1 {
            blocks.push(button(
                self.offer(PlayerControl::Delete(id), tr!("Delete this player")).icon(Icon::Trash),
            ));
        }
        page(tr!("Player"), blocks)
    }
}
