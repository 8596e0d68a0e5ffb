//! The lessons, the puzzles, the rules in brief and the parent's page.

use chrono::Datelike;
use sixteen_soldiers_ui::{Choice, HowToPlayState, PathState, ProgressState, PuzzlesState, Screen, Stop};
use slint::ComponentHandle;

use super::{Presenter, group, updated};
use crate::ai::levels::Level;
use crate::coach::{self, Lesson, PuzzleTheme, Recommendation, Report};
use crate::controller::Action;
use crate::rules::Side;
use crate::view::art::{diagram, portrait};
use crate::view::controls::Dress;
use crate::view::language::{digits, listed, tr, trn};
use crate::view::words;

impl Presenter<'_> {
    fn lesson_button(&mut self, lesson: &'static Lesson) -> Choice {
        self.offer(
            format!("lesson-{}", lesson.id),
            words::lessons::lesson_title(lesson.id),
            Action::Lesson(lesson.id),
        )
        .detail(words::lessons::lesson_summary(lesson.id))
        .icon(words::lessons::lesson_icon(lesson.id))
    }

    fn theme_button(&mut self, theme: PuzzleTheme) -> Choice {
        let score = self.controller.player().progress.theme_score(theme);
        self.offer(format!("puzzles-{}", theme.id()), words::coach::theme(theme), Action::Puzzle(Some(theme)))
            .detail(trn!("{n} puzzle solved" | "{n} puzzles solved" % score.solved))
            .icon(words::coach::theme_icon(theme))
            .enabled(score.available > 0)
    }

    pub(super) fn show_lessons(&mut self) -> Screen {
        let (state, progress) = (self.window.global::<PathState>(), &self.controller.player().progress);
        let next = progress.next_lesson().map(|lesson| lesson.id);
        let stops = (1..).zip(coach::lessons()).map(|(number, lesson): (u32, _)| Stop {
            choice: self.lesson_button(lesson).primary(next == Some(lesson.id)),
            number: digits(number).into(),
            done: progress.is_lesson_done(lesson.id),
            stars: 0,
        });
        state.set_stops(updated(state.get_stops(), stops.collect()));
        Screen::Lessons
    }

    pub(super) fn show_puzzles(&mut self) -> Screen {
        let (state, progress) = (self.window.global::<PuzzlesState>(), &self.controller.player().progress);
        let today = chrono::Local::now().num_days_from_ce().into();
        let daily = coach::puzzle_of_the_day(today);
        let offers = vec![
            self.offer("next-puzzle", tr!("A puzzle for you"), Action::Puzzle(None))
                .detail(tr!("Not too easy, not too hard"))
                .picture(portrait::badge("puzzle"))
                .primary(true),
            self.offer("daily-puzzle", tr!("Puzzle of the day"), Action::DailyPuzzle(today))
                .detail(if progress.has_solved(daily) {
                    tr!("Well done!")
                } else {
                    words::coach::theme(daily.theme)
                })
                .picture(diagram::position(daily.position(), Side::White, self.materials)),
        ];
        state.set_offers(updated(state.get_offers(), offers));
        state.set_themes(group(tr!("Pick a kind"), PuzzleTheme::ALL.map(|theme| self.theme_button(theme))));
        Screen::Puzzles
    }

    pub(super) fn show_how_to_play(&mut self) -> Screen {
        let state = self.window.global::<HowToPlayState>();
        state.set_step(diagram::row_move(&[1, 2], &[], self.materials).into());
        state.set_leap(diagram::row_move(&[1, 3], &[2], self.materials).into());
        state.set_chain(diagram::row_move(&[0, 2, 4], &[1, 3], self.materials).into());
        Screen::HowToPlay
    }

    pub(super) fn show_progress(&mut self) -> Screen {
        let (state, report) =
            (self.window.global::<ProgressState>(), self.controller.player().progress.report());
        state.set_player(self.active_player_button());
        state.set_facts(updated(state.get_facts(), self.facts(&report)));
        let steps = report.practise.iter().map(|practice| match *practice {
            Recommendation::Lesson(lesson) => self.lesson_button(lesson),
            Recommendation::Puzzles(theme) => self.theme_button(theme),
        });
        state.set_next_steps(updated(state.get_next_steps(), steps.collect()));
        Screen::Progress
    }

    fn facts(&self, report: &Report) -> Vec<Choice> {
        let player = self.controller.player();
        let fact = |icon, title: String, lines: Vec<Option<String>>| {
            let lines: Vec<String> = lines.into_iter().flatten().collect();
            Choice { text: title.into(), ..Choice::default() }.detail(lines.join("\n")).icon(icon)
        };
        let listed_if_any = |names: Vec<String>| (!names.is_empty()).then(|| listed(names));
        let learned = listed_if_any(
            report.lessons_done.iter().map(|lesson| words::lessons::lesson_title(lesson.id)).collect(),
        );
        let strengths =
            listed_if_any(report.strengths.iter().map(|&theme| words::coach::theme(theme)).collect());
        let beaten = Level::all().rfind(|&level| player.standing.stars(level) > 0);
        vec![
            fact(
                "lesson",
                tr!("Lessons"),
                vec![
                    Some(tr!(
                        "{0} of {1} done",
                        digits(report.lessons_done.len()),
                        digits(coach::lessons().len())
                    )),
                    learned.map(|titles| tr!("Has learned: {}", titles)),
                ],
            ),
            fact(
                "puzzle",
                tr!("Puzzles"),
                vec![
                    Some(trn!("{n} puzzle solved" | "{n} puzzles solved" % report.puzzles_solved)),
                    strengths.map(|themes| tr!("Good at: {}", themes)),
                    (report.missed_chances > 0).then(|| {
                        trn!(
                            "{n} missed chance waits as a puzzle"
                                | "{n} missed chances wait as puzzles" % report.missed_chances
                        )
                    }),
                ],
            ),
            fact(
                "ladder",
                tr!("Against the computer"),
                vec![
                    Some(words::people::tally(player.tally)),
                    beaten.map(|level| {
                        tr!(
                            "Best win: {}",
                            listed([words::people::opponent(level), words::people::level_number(level)])
                        )
                    }),
                ],
            ),
        ]
    }
}
