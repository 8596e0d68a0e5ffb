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
    /// A player is known by their animal, so one that is taken cannot be chosen. Only a player who comes
    /// back from the bin or from a backup may share one.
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

    pub(super) fn restore_player(&mut self, id: PlayerId) {
        if self.store().deleted_players().iter().any(|player| player.id == id) {
            self.context.store.restore_player(id);
            self.context.notices.retain(|notice| *notice != Notice::PlayerDeleted(id));
            if self.page() == Page::Bin {
                self.context.tell(Notice::PlayerRestored(id));
            }
        }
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
