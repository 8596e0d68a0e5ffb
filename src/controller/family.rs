//! Who is playing, and adding, changing and deleting players.

use super::{Controller, Dialog, Notice, Page};
use crate::store::{Avatar, Colour, PlayerId, Seat};

/// After so many seconds away, the phone may be in other hands.
const LONG_PAUSE: u64 = 30 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FamilyAction {
    Choose(PlayerId),
    Partner(Seat),
    Add,
    Avatar(PlayerId, Avatar),
    Colour(PlayerId, Colour),
    Delete(PlayerId),
    Restore(PlayerId),
}

impl Controller {
    /// A player is known by their avatar, so one that is taken cannot be chosen. Only a player who comes
    /// back from the bin or from a backup may share one.
    pub fn is_avatar_free(&self, avatar: Avatar) -> bool {
        self.store().players().iter().all(|player| player.avatar != avatar)
    }

    /// The first avatar that a new player could have.
    pub fn free_avatar(&self) -> Option<Avatar> {
        Avatar::all().find(|&avatar| self.is_avatar_free(avatar))
    }

    pub(super) fn act_on_family(&mut self, action: FamilyAction) {
        match action {
            FamilyAction::Choose(id) => self.choose_player(id),
            FamilyAction::Partner(partner) => self.choose_partner(partner),
            FamilyAction::Add => {
                let Some(avatar) = self.free_avatar() else { return };
                let colour = Colour::ALL[(self.store().players().len() + 2) % Colour::ALL.len()];
                let id = self.context.store.add_player(avatar, colour);
                if self.page() == Page::Pair {
                    self.choose_partner(Seat::Player(id));
                }
                self.open_page(Page::EditPlayer(id));
            }
            FamilyAction::Avatar(id, avatar) => {
                if self.is_avatar_free(avatar) {
                    self.context.store.update_player(id, |player| player.avatar = avatar);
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

    fn choose_player(&mut self, id: PlayerId) {
        let before = self.player().id;
        match (self.dialog(), &self.activity, self.page()) {
            (Some(Dialog::WhoIsPlaying), ..) if id == before => self.context.dialog = None,
            (Some(Dialog::WhoIsPlaying), ..) => {
                self.open_page(Page::Home);
                self.make_active(id);
                self.reload_page();
            }
            (_, None, Page::Players) => {
                self.make_active(id);
                self.go_back();
            }
            (_, None, Page::Pair) => self.make_active(id),
            _ => {}
        }
    }

    pub(super) fn note_leaving(&mut self) {
        let now = self.clock().now();
        if self.store().players().len() > 1 {
            self.update_settings(|settings| _ = settings.left_at.get_or_insert(now));
        }
    }

    pub(super) fn ask_who_is_back(&mut self) {
        let Some(left_at) = self.settings().left_at else { return };
        self.update_settings(|settings| settings.left_at = None);
        if self.clock().now().abs_diff(left_at) >= LONG_PAUSE && self.store().players().len() > 1 {
            self.context.dialog = Some(Dialog::WhoIsPlaying);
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
        if self.store().player(id).is_some() {
            self.update_settings(|settings| settings.active_player = Some(id));
        }
    }
}
