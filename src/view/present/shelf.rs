use sixteen_soldiers_ui::{Choice, Screen, ShelfRow, ShelfState};
use slint::ComponentHandle;

use super::{Presenter, updated};
use crate::controller::{Action, Controller, Dialog, ShelfAction};
use crate::store::SavedGame;
use crate::view::art::diagram;
use crate::view::art::stones::Materials;
use crate::view::controls::Dress;
use crate::view::language::{listed, tr, trn};
use crate::view::words;

impl Presenter<'_> {
    pub(super) fn show_shelf(&mut self) -> Screen {
        let (state, shelf) = (self.window.global::<ShelfState>(), self.controller.shelf());
        let mut tab = |key, text, icon, action, chosen| {
            self.offer(key, text, Action::Shelf(action)).icon(icon).chosen(chosen)
        };
        let mut tabs = vec![
            tab(
                "unfinished",
                tr!("Unfinished"),
                "hourglass",
                ShelfAction::ShowFinished(false),
                !shelf.finished,
            ),
            tab("finished", tr!("Finished"), "trophy", ShelfAction::ShowFinished(true), shelf.finished),
            tab(
                "everyone",
                tr!("Everyone's"),
                "two-players",
                ShelfAction::ShowEveryone(!shelf.everyone),
                shelf.everyone,
            ),
        ];
        tabs.truncate(if self.controller.store().players().len() > 1 { 3 } else { 2 });
        state.set_tabs(updated(state.get_tabs(), tabs));
        state.set_count(shelf.games.len().try_into().unwrap_or(i32::MAX));
        state.set_revision(format!("{} {:?} {}", shelf.revision, self.materials, tr!("Saved games")).into());
        Screen::Shelf
    }
}

/// Reads the game of one row, as it comes into view.
pub fn shelf_row(controller: &mut Controller, index: usize, materials: Materials) -> Option<ShelfRow> {
    let row = Choice { key: format!("game-{index}").into(), ..Choice::default() };
    let Some(saved) = controller.saved_game(*controller.shelf().games.get(index)?) else {
        let choice =
            Choice { text: tr!("This game cannot be opened.").into(), ..row }.picture("icons/warning".into());
        return Some(ShelfRow { choice, ..ShelfRow::default() });
    };
    let (game, store) = (&saved.game, controller.store());
    let state = match game.outcome() {
        Some(outcome) => words::guidance::result(outcome, &words::people::names(&saved, store)),
        None => trn!("{n} move" | "{n} moves" % game.moves().len()),
    };
    let choice = Choice { text: words::people::pairing(&saved, store).into(), ..row }
        .detail(listed(words::date::day(saved.played_at).into_iter().chain([state])))
        .picture(diagram::position(game.position(), controller.near_side(&saved), materials));
    Some(ShelfRow { choice, rules: listed(words::rules::summary(game.rules())).into() })
}

/// The game whose menu is open.
pub fn menu_game(controller: &mut Controller) -> Option<SavedGame> {
    let Dialog::SavedGameMenu(id) = controller.dialog()? else { return None };
    controller.saved_game(id)
}
