//! Choosing a puzzle.

use sixteen_soldiers_ui::{Choice, Icon, TileStyle};

use super::Presenter;
use super::blocks::{PageLayout, big_button, page, tiles};
use crate::coach::PuzzleTheme;
use crate::controller::Action;
use crate::rules::Side;
use crate::view::art::{diagram, effort, portrait};
use crate::view::control::{ChoiceBuilder, Control};
use crate::view::language::{digits, tr, trn};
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
        let (player, todays) = (self.controller.player(), self.controller.daily_puzzle());
        // A puzzle that was left half done comes before the next one.
        let coming = player.open_puzzles.is_empty().then(|| player.progress.next_puzzle(None)).flatten();
        let source = coming.and_then(|puzzle| words::coach::missed_chance(&puzzle, self.controller));
        let next = self
            .offer(PuzzleControl::Next, tr!("A puzzle for you"))
            .detail(source.unwrap_or_else(|| tr!("Not too easy, not too hard")))
            .picture(portrait::badge(Icon::Puzzle))
            .primary(true);
        let board = diagram::position(todays.position(), Side::White, self.materials);
        let (detail, picture) = if player.progress.has_solved(todays) {
            (tr!("Well done!"), effort::ticked(&board, true))
        } else if player.progress.has_finished(todays) {
            (tr!("Solved with help"), effort::ticked(&board, false))
        } else {
            (words::coach::theme(todays.theme), board)
        };
        let daily =
            self.offer(PuzzleControl::Daily, tr!("Puzzle of the day")).detail(detail).picture(picture);
        let themes = PuzzleTheme::ALL.map(|theme| self.theme_button(theme));
        page(
            tr!("Puzzles"),
            [big_button(next), big_button(daily), tiles(tr!("Pick a kind"), TileStyle::Wide, themes)],
        )
    }

    pub(super) fn theme_button(&mut self, theme: PuzzleTheme) -> Choice {
        let score = self.controller.player().progress.theme_score(theme);
        let solved = score.solved + score.solved_with_help;
        let mut detail = trn!("{n} puzzle solved" | "{n} puzzles solved" % solved);
        if score.solved_with_help > 0 {
            detail = format!("{detail}\n{}", tr!("{} with help", digits(score.solved_with_help)));
        }
        let icon = words::lessons::lesson_icon(theme.lesson());
        self.offer(PuzzleControl::OfTheme(theme), words::coach::theme(theme))
            .detail(detail)
            .picture(effort::badge(icon, score.solved, score.solved_with_help))
            .enabled(score.available > 0)
    }
}
