//! What each control on screen does. A control is known by its key, which is also its accessible id.

use std::collections::HashMap;

use sixteen_soldiers_ui::Choice;

use crate::controller::{
    Action, Controller, Dialog, FamilyAction, Mode, Page, ShelfAction, TableAction, Touch,
};

#[derive(Default)]
pub struct Controls {
    actions: HashMap<String, Action>,
}

impl Controls {
    /// Gives a meaning to a key that a screen spells out itself.
    pub fn bind(&mut self, key: impl Into<String>, action: Action) {
        self.actions.insert(key.into(), action);
    }

    pub fn offer(&mut self, key: impl Into<String>, text: String, action: Action) -> Choice {
        let key = key.into();
        let choice = Choice { key: key.as_str().into(), text: text.into(), ..Choice::default() };
        self.bind(key, action);
        choice
    }

    pub fn action(&self, key: &str, controller: &Controller) -> Option<Action> {
        self.actions.get(key).cloned().or_else(|| fixed(key)).or_else(|| numbered(key, controller))
    }
}

/// The keys that mean the same on every screen.
fn fixed(key: &str) -> Option<Action> {
    Some(match key {
        "back" | "close" => Action::Back,
        "dismiss-notice" => Action::DismissNotice,
        "decline-lesson" => Action::DeclineLesson,
        "add-player" => Action::Family(FamilyAction::Add),
        "paste-game" => Action::Shelf(ShelfAction::Paste),
        "editor" => Action::OpenEditor,
        "computer-options" => Action::Open(Page::NewGame(Mode::Computer)),
        "two-player-options" => Action::Open(Page::NewGame(Mode::TwoPlayers)),
        "lessons" => Action::Open(Page::Lessons),
        "puzzles" => Action::Open(Page::Puzzles),
        "opponents" => Action::Open(Page::Opponents),
        "shelf" => Action::Open(Page::Shelf),
        "progress" => Action::Open(Page::Progress),
        "how-to-play" => Action::Open(Page::HowToPlay),
        "story" => Action::Open(Page::Story),
        "settings" => Action::Open(Page::Settings),
        "language" => Action::Open(Page::Language),
        "about" => Action::Open(Page::About),
        _ => return None,
    })
}

/// The board's points and the shelf's rows, which are too many to list.
fn numbered(key: &str, controller: &Controller) -> Option<Action> {
    if let Some(point) = key.strip_prefix("point-") {
        return Some(Action::Table(TableAction::Touch(Touch::Tap(point.parse().ok()?))));
    }
    let row = key.strip_prefix("game-")?;
    let (index, menu) = row.strip_suffix("-menu").map_or((row, false), |index| (index, true));
    let shelf = controller.shelf();
    let id = *shelf.games.get(index.parse::<usize>().ok()?)?;
    Some(match (menu, shelf.finished) {
        (true, _) => Action::Ask(Dialog::SavedGameMenu(id)),
        (false, true) => Action::Shelf(ShelfAction::Replay(id)),
        (false, false) => Action::Shelf(ShelfAction::Resume(id)),
    })
}

/// Fills in a [`Choice`] one part at a time.
pub trait Dress: Sized {
    fn icon(self, name: &str) -> Choice;
    fn picture(self, source: String) -> Choice;
    fn detail(self, text: String) -> Choice;
    fn chosen(self, chosen: bool) -> Choice;
    fn primary(self, primary: bool) -> Choice;
    fn enabled(self, enabled: bool) -> Choice;
}

impl Dress for Choice {
    fn icon(self, name: &str) -> Choice {
        Choice { icon: name.into(), ..self }
    }

    fn picture(self, source: String) -> Choice {
        Choice { picture: source.into(), ..self }
    }

    fn detail(self, text: String) -> Choice {
        Choice { detail: text.into(), ..self }
    }

    fn chosen(self, chosen: bool) -> Choice {
        Choice { chosen, ..self }
    }

    fn primary(self, primary: bool) -> Choice {
        Choice { primary, ..self }
    }

    fn enabled(self, enabled: bool) -> Choice {
        Choice { disabled: !enabled, ..self }
    }
}
