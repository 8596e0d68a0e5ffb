use sixteen_soldiers_ui::{Choice, HomeState, Screen};
use slint::ComponentHandle;

use super::Presenter;
use crate::coach::lessons;
use crate::controller::{Action, Mode};
use crate::view::art::diagram;
use crate::view::art::portrait::{self, Expression};
use crate::view::controls::Dress;
use crate::view::language::{digits, listed, tr};
use crate::view::words;

impl Presenter<'_> {
    pub(super) fn show_home(&mut self) -> Screen {
        let (state, controller) = (self.window.global::<HomeState>(), self.controller);
        state.set_player(self.active_player_button());

        let resume = controller.resumable().map(|saved| {
            self.offer("continue", tr!("Continue"), Action::Continue)
                .detail(words::people::pairing(saved, controller.store()))
                .picture(diagram::position(
                    saved.game.position(),
                    controller.near_side(saved),
                    self.materials,
                ))
                .primary(true)
        });
        let first_lesson = lessons()
            .first()
            .filter(|_| !controller.settings().lesson_offered && resume.is_none())
            .map(|lesson| {
                self.offer("first-lesson", tr!("New here? Learn in a minute"), Action::Lesson(lesson.id))
                    .icon("lesson")
            });
        let setup = controller.settings().setup;
        let handicap =
            (setup.handicap > 0).then(|| format!("{} {}", tr!("Handicap"), digits(setup.handicap)));
        let game = listed([words::rules::variant(setup.rules.variant())].into_iter().chain(handicap));
        let opponent = words::people::opponent(controller.next_level());
        state.set_computer(
            self.start_button(Mode::Computer)
                .detail(listed([opponent, game.clone()]))
                .primary(resume.is_none()),
        );
        state.set_two_players(self.start_button(Mode::TwoPlayers).detail(game));
        state.set_resume(resume.unwrap_or_default());
        state.set_first_lesson(first_lesson.unwrap_or_default());
        Screen::Home
    }

    pub(super) fn start_button(&mut self, mode: Mode) -> Choice {
        let (key, picture) = match mode {
            Mode::Computer => {
                ("play-computer", portrait::opponent(self.controller.next_level(), Expression::Happy))
            }
            Mode::TwoPlayers => ("two-players", portrait::badge("two-players")),
        };
        self.offer(key, words::people::mode(mode), Action::Start(mode)).picture(picture)
    }
}
