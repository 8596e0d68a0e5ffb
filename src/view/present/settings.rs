use sixteen_soldiers_ui::{Choice, ChoiceGroup, LanguageState, Look, Screen, SettingsState};
use slint::ComponentHandle;

use super::{Presenter, group, key_of, list, updated};
use crate::controller::{Action, Page, Preference};
use crate::rules::{Position, Rules, Side, Variant};
use crate::store::{Colour, LookChoice};
use crate::view::art::stones::Materials;
use crate::view::art::{diagram, portrait};
use crate::view::controls::Dress;
use crate::view::language::{LANGUAGES, Language, tr};
use crate::view::words;

impl Presenter<'_> {
    pub(super) fn show_settings(&mut self) -> Screen {
        let state = self.window.global::<SettingsState>();
        let language = self.offer("language", tr!("Language"), Action::Open(Page::Language));
        state.set_language(language.detail(Language::current().name.into()).icon("language"));
        state.set_looks(group(tr!("Look"), LookChoice::ALL.map(|theme| self.look(theme))));
        state.set_stones(list([
            self.stones(Side::White, tr!("Round stones")),
            self.stones(Side::Black, tr!("Pointed stones")),
        ]));
        state.set_switches(list(self.switches()));
        Screen::Settings
    }

    fn look(&mut self, theme: LookChoice) -> Choice {
        let sample = |look| {
            diagram::position(
                &Position::start(Rules::new(Variant::Alquerque)),
                Side::White,
                Materials { look, ..self.materials },
            )
        };
        let (text, picture) = match theme {
            LookChoice::System => (tr!("Like the device"), portrait::badge("palette")),
            LookChoice::Earth => (tr!("Earth"), sample(Look::Earth)),
            LookChoice::Wood => (tr!("Wood"), sample(Look::Wood)),
            LookChoice::Night => (tr!("Night"), sample(Look::Night)),
        };
        let choice =
            self.offer(format!("theme-{}", key_of(theme)), text, Action::Prefer(Preference::Look(theme)));
        choice.picture(picture).chosen(theme == self.controller.settings().theme)
    }

    fn stones(&mut self, side: Side, title: String) -> ChoiceGroup {
        let choices = Colour::ALL.map(|colour| {
            let key = format!("{}-{}", key_of(side), key_of(colour));
            self.offer(
                key,
                words::people::colour(colour),
                Action::Prefer(Preference::StoneColour(side, colour)),
            )
            .picture(self.materials.with_colour(side, colour).bare_stone(side))
            .chosen(colour == self.materials.colours[side.index()])
        });
        group(title, choices)
    }

    fn switches(&mut self) -> [ChoiceGroup; 3] {
        let now = self.controller.settings();
        let mut switch = |icon: &str, text: String, on: bool, change: fn(bool) -> Preference| {
            self.offer(format!("switch-{icon}"), text, Action::Prefer(change(!on))).icon(icon).chosen(on)
        };
        [
            group(
                tr!("Sound and motion"),
                [
                    switch("sound", tr!("Sound"), now.sound, Preference::Sound),
                    switch("vibrate", tr!("Vibration"), now.haptics, Preference::Haptics),
                    switch("motion", tr!("Less motion"), now.reduced_motion, Preference::ReducedMotion),
                ],
            ),
            group(
                tr!("The coach"),
                [
                    switch(
                        "warning",
                        tr!("Mark stones in danger"),
                        now.danger_marks,
                        Preference::DangerMarks,
                    ),
                    switch("shield", tr!("Ask before a bad move"), now.warnings, Preference::Warnings),
                    switch("sparkle", tr!("Praise good moves"), now.praise, Preference::Praise),
                ],
            ),
            group(
                tr!("For parents and teachers"),
                [
                    switch("hint", tr!("Allow hints"), now.hints, Preference::Hints),
                    switch("undo", tr!("Allow undo"), now.undo, Preference::Undo),
                ],
            ),
        ]
    }

    pub(super) fn show_languages(&mut self) -> Screen {
        let (state, chosen) =
            (self.window.global::<LanguageState>(), self.controller.settings().language.as_deref());
        let named = LANGUAGES.map(|language| (Some(language.code), language.name.to_owned()));
        let choices = named.into_iter().chain([(None, tr!("Like the device"))]).map(|(code, name)| {
            self.offer(
                format!("language-{}", code.unwrap_or("system")),
                name,
                Action::Prefer(Preference::Language(code)),
            )
            .icon(if code == chosen { "check" } else { "language" })
            .chosen(code == chosen)
        });
        state.set_languages(updated(state.get_languages(), choices.collect()));
        Screen::Language
    }
}
