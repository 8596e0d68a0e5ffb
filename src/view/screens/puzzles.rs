//! Choosing a puzzle.

use sixteen_soldiers_ui::{Choice, Icon, TileStyle};

use super::Presenter;
use super::blocks::{PageLayout, big_button, page, tiles};
use crate::coach::PuzzleTheme;
use crate::controller::Action;
use crate::rules::Side;
use crate::view::art::{diagram, portrait};
use crate::view::control::{ChoiceBuilder, Control};
use crate::view::language::{tr, trn};
use crate::view::words;

enum PuzzleControl {
    Next,
    Daily,
    OfTheme(PuzzleTheme),
}

impl Control for PuzzleControl {
    fn id_and_action(self) -> (String, Action) {
        match self {
            Self::Next => ("next-puzzle".into(), Action::Puzzle(None)),
            Self::Daily => ("daily-puzzle".into(), Action::DailyPuzzle),
            Self::OfTheme(theme) => (format!("puzzles-{}", theme.id()), Action::Puzzle(Some(theme))),
        }
    }
}

impl Presenter<'_> {
    pub(super) fn puzzles(&mut self) -> PageLayout {
        let next = self
            .offer(PuzzleControl::Next, tr!("A puzzle for you"))
            .detail(tr!("Not too easy, not too hard"))
            .picture(portrait::badge(Icon::Puzzle))
            .primary(true);
        let todays = self.controller.daily_puzzle();
        let solved = self.controller.player().progress.has_finished(todays);
        let daily = self
            .offer(PuzzleControl::Daily, tr!("Puzzle of the day"))
            .detail(if solved { tr!("Well done!") } else { words::coach::theme(todays.theme) })
            .picture(diagram::position(todays.position(), Side::White, self.materials));
        let themes = PuzzleTheme::ALL.map(|theme| self.theme_button(theme));
        page(
            tr!("Puzzles"),
            [big_button(next), big_button(daily), tiles(tr!("Pick a kind"), TileStyle::Wide, themes)],
        )
    }

    pub(super) fn theme_button(&mut self, theme: PuzzleTheme) -> Choice {
        let score = self.controller.player().progress.theme_score(theme);
        let solved = score.solved + score.solved_with_help;
        self.offer(PuzzleControl::OfTheme(theme), words::coach::theme(theme))
            .detail(trn!("{n} puzzle solved" | "{n} puzzles solved" % solved))
            .icon(words::lessons::lesson_icon(theme.lesson()))
            .enabled(score.available > 0)
    }
}
