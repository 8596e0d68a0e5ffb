//! Adding, changing and deleting players.

use super::{Controller, Notice, Page};
use crate::store::{Animal, Colour, Player, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FamilyAction {
    Choose(PlayerId),
    Add,
    Animal(PlayerId, Animal),
    Colour(PlayerId, Colour),
    Delete(PlayerId),
    Restore(PlayerId),
}

impl Controller {
    /// A player is known by their animal, so no two share one.
    pub fn is_animal_free(&self, animal: Animal) -> bool {
        self.store().players().iter().all(|player| player.animal != animal)
    }

    /// The first animal that a new player could be.
    pub fn free_animal(&self) -> Option<Animal> {
        Animal::ALL.into_iter().find(|&animal| self.is_animal_free(animal))
    }

    /// Who sits opposite in a two-player game; `None` for a guest.
    pub(super) fn partner(&self) -> Option<&Player> {
        let partner = self.store().player(self.settings().setup.partner?)?;
        (partner.id != self.player().id).then_some(partner)
    }

    pub(super) fn act_on_family(&mut self, action: FamilyAction) {
        match action {
            FamilyAction::Choose(id) if self.page() == Page::Players && self.activity.is_none() => {
                self.make_active(id);
                self.go_back();
            }
            FamilyAction::Choose(_) => {}
            FamilyAction::Add => {
                let Some(animal) = self.free_animal() else { return };
                let colour = Colour::ALL[(self.store().players().len() + 2) % Colour::ALL.len()];
                let id = self.context.store.add_player(animal, colour);
                self.open_page(Page::EditPlayer(id));
            }
            FamilyAction::Animal(id, animal) => {
                if self.is_animal_free(animal) {
                    self.context.store.update_player(id, |player| player.animal = animal);
                }
            }
            FamilyAction::Colour(id, colour) => {
                self.context.store.update_player(id, |player| player.colour = colour)
            }
            FamilyAction::Restore(id) => self.restore_player(id),
            FamilyAction::Delete(id) => {
                if self.context.store.delete_player(id) {
                    self.reload_page();
                    self.context.tell(Notice::PlayerDeleted(id));
                }
            }
        }
    }

    /// The deleted players who had played, while there is room to bring one back.
    pub fn restorable_players(&self) -> impl Iterator<Item = &Player> {
        let has_played = |player: &&Player| {
            let scored = player.tally != Default::default() || !player.against.is_empty();
            scored || player.current_game.is_some() || player.progress != Default::default()
        };
        self.store().deleted_players().iter().filter(has_played).filter(|_| self.free_animal().is_some())
    }

    /// A player whose animal has been taken meanwhile comes back as another.
    pub(super) fn restore_player(&mut self, id: PlayerId) {
        let deleted = self.store().deleted_players().iter().find(|player| player.id == id);
        let (Some(own), Some(free)) = (deleted.map(|player| player.animal), self.free_animal()) else {
            return;
        };
        let animal = if self.is_animal_free(own) { own } else { free };
        self.context.store.update_player(id, |player| player.animal = animal);
        self.context.store.restore_player(id);
        self.context.notices.retain(|notice| *notice != Notice::PlayerDeleted(id));
    }

    pub(super) fn make_active(&mut self, id: PlayerId) {
        let before = self.player().id;
        if self.store().player(id).is_some() {
            self.context.store.update_settings(|settings| {
                settings.active_player = Some(id);
                // When the partner takes the phone, the pair stays a pair, and each keeps their part.
                let setup = &mut settings.setup;
                if setup.partner == Some(id) && id != before {
                    (setup.partner, setup.first, setup.handicap_side) =
                        (Some(before), !setup.first, !setup.handicap_side);
                }
            });
        }
    }
}
