//! What stands in for every screen while the players or the settings cannot be read.

use sixteen_soldiers_ui::Icon;

use super::Presenter;
use super::blocks::{PageLayout, button, fact, page};
use crate::controller::Action;
use crate::view::control::{ChoiceBuilder, Common, Control};
use crate::view::language::tr;

struct PlayWithoutSaving;

impl Control for PlayWithoutSaving {
    fn id_and_action(self) -> (String, Action) {
        ("play-without-saving".into(), Action::PlayWithoutSaving)
    }
}

impl Presenter<'_> {
    pub(super) fn unreadable(&mut self, retried: bool) -> PageLayout {
        let advice = tr!("They are left as they are. Try again, or restart the device.");
        let mut blocks = vec![
            fact(Icon::Warning, tr!("The saves cannot be read just now."), advice),
            button(self.offer(Common::TryAgain, tr!("Try again")).icon(Icon::Rematch).primary(true)),
        ];
        if retried {
            blocks.push(button(self.offer(PlayWithoutSaving, tr!("Play without saving")).icon(Icon::Play)));
        }
        page(tr!("Sixteen Soldiers"), blocks)
    }
}
