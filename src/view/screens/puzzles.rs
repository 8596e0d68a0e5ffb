//! Choosing a puzzle.

use sixteen_soldiers_ui::{Block, Choice, Icon, TileStyle};

use super::Presenter;
use super::blocks::{PageLayout, big_button, page, tiles, tiles_with_note};
use crate::coach::{Difficulty, PuzzleTheme};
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

impl Control for Difficulty {
    fn id_and_action(self) -> (String, Action) {
        let id = match self {
            Difficulty::Easier => "easier-puzzles",
            Difficulty::Usual => "usual-puzzles",
            Difficulty::Harder => "harder-puzzles",
            Difficulty::Long => "long-puzzles",
        };
        (id.into(), Action::Difficulty(self))
    }
}

impl Presenter<'_> {
    pub(super) fn puzzles(&mut self) -> PageLayout {
        let (player, todays) = (self.controller.player(), &self.controller.daily_puzzle());
        // A puzzle that was left half done comes before the next one.
        let coming = player.open_puzzles.is_empty().then(|| player.progress.next_puzzle(None)).flatten();
        let source = coming.and_then(|puzzle| words::coach::missed_chance(&puzzle, self.controller));
        let next = self
            .offer(PuzzleControl::Next, tr!("A puzzle for you"))
            .detail(source.unwrap_or_else(|| match player.progress.difficulty {
                Difficulty::Usual => tr!("Not too easy, not too hard"),
                chosen => name_of(chosen).0,
            }))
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
            [
                big_button(next),
                big_button(daily),
                tiles(tr!("Pick a kind"), TileStyle::Wide, themes),
                self.difficulties(),
            ],
        )
    }

    fn difficulties(&mut self) -> Block {
        let progress = &self.controller.player().progress;
        let choices = Difficulty::ALL.map(|difficulty| {
            let (text, icon) = name_of(difficulty);
            self.offer(difficulty, text).icon(icon).chosen(difficulty == progress.difficulty)
        });
        let rating = tr!("Your puzzle rating: {}", digits(progress.puzzle_rating()));
        tiles_with_note(tr!("How hard?"), TileStyle::Wide, choices, rating)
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

fn name_of(difficulty: Difficulty) -> (String, Icon) {
    match difficulty {
        Difficulty::Easier => (tr!("Easier"), Icon::Minus),
        Difficulty::Usual => (tr!("Just right"), Icon::Scales),
        Difficulty::Harder => (tr!("Harder"), Icon::Plus),
        Difficulty::Long => (tr!("Five moves or more"), Icon::Crown),
    }
}
