//! Turns the controller's state into what each screen shows. Nothing here changes that state.

mod board;
mod dialogs;
mod home;
mod learning;
mod new_game;
mod people;
mod seats;
mod settings;
mod shelf;
mod table;
mod tools;

pub use shelf::{menu_game, shelf_row};
use sixteen_soldiers_ui::{AboutState, AppWindow, Choice, ChoiceGroup, Screen, Sheet, Shell, Theme};
use slint::{ComponentHandle, Model, ModelRc, VecModel};

use super::Environment;
use super::art::stones::Materials;
use super::controls::{Controls, Dress};
use super::language::{Language, digits, tr};
use super::words;
use crate::controller::{Action, Controller, Notice, Page};
use crate::store::SavedGame;

pub struct Presenter<'a> {
    pub window: &'a AppWindow,
    pub controller: &'a Controller,
    pub controls: &'a mut Controls,
    pub materials: Materials,
    pub can_share: bool,
}

impl Presenter<'_> {
    pub fn show(&mut self, environment: &Environment, menu_game: Option<&SavedGame>) {
        let theme = self.window.global::<Theme>();
        theme.set_look(self.materials.look);
        theme.set_font(Language::current().font.into());
        theme.set_font_scale(if environment.font_scale.is_finite() {
            environment.font_scale.clamp(0.85, 2.0)
        } else {
            1.0
        });

        let shell = self.window.global::<Shell>();
        shell.set_inset_top(environment.insets.top);
        shell.set_inset_right(environment.insets.right);
        shell.set_inset_bottom(environment.insets.bottom);
        shell.set_inset_left(environment.insets.left);
        shell.set_screen(self.show_screen());

        let notice = self.controller.notice();
        shell.set_notice(notice.map(words::notices::notice).unwrap_or_default().into());
        shell.set_notice_action(match notice {
            Some(Notice::GameDeleted(_) | Notice::PlayerDeleted(_)) => {
                self.offer("undelete", tr!("Undo"), Action::Undelete).icon("undo")
            }
            _ => Choice::default(),
        });
        self.show_dialog(menu_game);
    }

    fn show_screen(&mut self) -> Screen {
        if let Some(activity) = self.controller.activity() {
            return self.show_table(activity);
        }
        match self.controller.page() {
            Page::Home => self.show_home(),
            Page::NewGame(mode) => self.show_new_game(mode),
            Page::Opponents => self.show_opponents(),
            Page::Players => self.show_players(),
            Page::EditPlayer(id) => self.show_player(id),
            Page::Shelf => self.show_shelf(),
            Page::Lessons => self.show_lessons(),
            Page::Puzzles => self.show_puzzles(),
            Page::Progress => self.show_progress(),
            Page::HowToPlay => self.show_how_to_play(),
            Page::Settings => self.show_settings(),
            Page::Language => self.show_languages(),
            Page::Story => Screen::Story,
            Page::About => {
                self.window
                    .global::<AboutState>()
                    .set_version(tr!("Version {}", digits(env!("CARGO_PKG_VERSION"))).into());
                Screen::About
            }
        }
    }

    fn offer(&mut self, key: impl Into<String>, text: String, action: Action) -> Choice {
        self.controls.offer(key, text, action)
    }
}

/// Shows only what changes from one frame of an animation to the next.
pub fn show_frame(window: &AppWindow, controller: &Controller, materials: Materials) {
    window.global::<Shell>().set_veil(1.0 - controller.fade_progress());
    let sheet = window.global::<Sheet>();
    if sheet.get_celebration() >= 0.0 {
        sheet.set_celebration(controller.celebration_progress());
    }
    board::show_sprites(window, controller, materials);
}

/// Puts `rows` into the model on screen, touching only those that differ, so that the rest are neither
/// repainted nor rebuilt under a finger.
fn updated<T: Clone + PartialEq + 'static>(shown: ModelRc<T>, rows: Vec<T>) -> ModelRc<T> {
    let Some(model) = shown.as_any().downcast_ref::<VecModel<T>>() else { return list(rows) };
    while model.row_count() > rows.len() {
        model.remove(model.row_count() - 1);
    }
    for (index, row) in rows.into_iter().enumerate() {
        match model.row_data(index) {
            None => model.push(row),
            Some(old) if old != row => model.set_row_data(index, row),
            Some(_) => {}
        }
    }
    shown
}

fn list<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(rows))
}

fn group(title: String, choices: impl IntoIterator<Item = Choice>) -> ChoiceGroup {
    ChoiceGroup { title: title.into(), choices: list(choices), ..ChoiceGroup::default() }
}

/// The lower-case name of an enum's value, for a control's key.
fn key_of(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").to_lowercase()
}
