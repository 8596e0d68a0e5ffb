//! The first screen.

use sixteen_soldiers_ui::{Choice, HomeState, Icon, Screen};
use slint::ComponentHandle;

use super::Presenter;
use super::models::updated;
use crate::coach::{Lesson, lessons};
use crate::controller::{Action, Mode, Page};
use crate::view::art::diagram;
use crate::view::art::portrait::{self, Expression};
use crate::view::control::{ChoiceBuilder, Control};
use crate::view::language::{digits, listed, tr};
use crate::view::words;

enum HomeControl {
    Continue,
    FirstLesson(&'static Lesson),
    DeclineLesson,
    Start(Mode),
}

impl Control for HomeControl {
    fn id_and_action(self) -> (String, Action) {
        let (id, action) = match self {
            Self::Continue => ("continue", Action::Continue),
            Self::FirstLesson(lesson) => ("first-lesson", Action::Lesson(lesson.id)),
            Self::DeclineLesson => ("decline-lesson", Action::DeclineLesson),
            Self::Start(mode @ Mode::Computer) => ("play-computer", Action::Start(mode)),
            Self::Start(mode @ Mode::TwoPlayers) => ("two-players", Action::Start(mode)),
        };
        (id.into(), action)
    }
}

impl Presenter<'_> {
    pub(super) fn show_home(&mut self) -> Screen {
        let (state, controller) = (self.window.global::<HomeState>(), self.controller);
        state.set_player(self.active_player_button());
        state.set_language(self.offer(Page::Language, tr!("Language")).icon(Icon::Language));

        let resume = controller.resumable().map(|saved| {
            self.offer(HomeControl::Continue, tr!("Continue"))
                .detail(words::people::pairing(saved, controller.store()))
                .picture(diagram::position(
                    saved.game.position(),
                    controller.near_side(saved),
                    self.materials,
                ))
                .primary(true)
        });
        let is_new = !controller.settings().lesson_offered && resume.is_none();
        let first_lesson = lessons().first().filter(|_| is_new).map(|lesson| {
            self.offer(HomeControl::FirstLesson(lesson), tr!("New here? Learn in a minute"))
                .icon(Icon::Lesson)
        });
        state.set_first_lesson(first_lesson.unwrap_or_default());
        state.set_decline_lesson(self.offer(HomeControl::DeclineLesson, tr!("Not now")).icon(Icon::Close));

        let setup = controller.settings().setup;
        let handicap =
            (setup.handicap > 0).then(|| format!("{} {}", tr!("Handicap"), digits(setup.handicap)));
        let game = listed([words::rules::variant(setup.rules.variant())].into_iter().chain(handicap));
        let opponent = words::people::opponent(controller.next_level());
        let computer = self.start_button(Mode::Computer).detail(listed([opponent, game.clone()]));
        state.set_computer(computer.primary(resume.is_none()));
        state.set_computer_options(self.options_button(Mode::Computer));
        state.set_two_players(self.start_button(Mode::TwoPlayers).detail(game));
        state.set_two_player_options(self.options_button(Mode::TwoPlayers));
        state.set_resume(resume.unwrap_or_default());

        let pages = [
            (Page::Lessons, Icon::Lesson, tr!("Lessons")),
            (Page::Puzzles, Icon::Puzzle, tr!("Puzzles")),
            (Page::Opponents, Icon::Ladder, tr!("Opponents")),
            (Page::Shelf, Icon::Shelf, tr!("Saved games")),
            (Page::HowToPlay, Icon::Help, tr!("How to play")),
            (Page::Settings, Icon::Settings, tr!("Settings")),
            (Page::Progress, Icon::Parent, tr!("For parents")),
            (Page::Story, Icon::Story, tr!("The game's story")),
            (Page::About, Icon::Info, tr!("About")),
        ];
        let pages = pages.map(|(page, icon, text)| self.offer(page, text).icon(icon));
        state.set_pages(updated(state.get_pages(), pages.into()));
        Screen::Home
    }

    pub(super) fn start_button(&mut self, mode: Mode) -> Choice {
        let picture = match mode {
            Mode::Computer => portrait::opponent(self.controller.next_level(), Expression::Happy),
            Mode::TwoPlayers => portrait::badge(Icon::TwoPlayers),
        };
        self.offer(HomeControl::Start(mode), words::people::mode(mode)).picture(picture)
    }

    fn options_button(&mut self, mode: Mode) -> Choice {
        self.offer(Page::NewGame(mode), tr!("Options")).icon(Icon::Rules)
    }
}
