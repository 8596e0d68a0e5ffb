//! The parent's page.

use sixteen_soldiers_ui::{Block, Icon};

use super::Presenter;
use super::blocks::{PageLayout, button, fact, heading, page};
use crate::ai::levels::Level;
use crate::coach::{self, Recommendation, Report};
use crate::store::Player;
use crate::view::language::{digits, listed, tr, trn};
use crate::view::words;

impl Presenter<'_> {
    pub(super) fn progress(&mut self) -> PageLayout {
        let player = self.controller.player();
        let report = player.progress.report();
        let summary = [
            button(self.active_player_button()),
            lessons_done(&report),
            puzzles_solved(&report),
            games_played(player),
            heading(tr!("What to practise next")),
        ];
        let next = report.practise.iter().map(|recommendation| match *recommendation {
            Recommendation::Lesson(lesson) => self.lesson_button(lesson),
            Recommendation::Puzzles(theme) => self.theme_button(theme),
        });
        let mut blocks = Vec::from_iter(summary.into_iter().chain(next.map(button)));
        blocks.splice(1..1, self.backup_button());
        page(tr!("For parents"), blocks)
    }
}

fn lessons_done(report: &Report) -> Block {
    let count = tr!("{0} of {1} done", digits(report.lessons_done.len()), digits(coach::lessons().len()));
    let titles = report.lessons_done.iter().map(|lesson| words::lessons::lesson_title(lesson.id));
    let learned = (titles.len() > 0).then(|| tr!("Has learned: {}", listed(titles)));
    fact(Icon::Lesson, tr!("Lessons"), lines([Some(count), learned]))
}

fn puzzles_solved(report: &Report) -> Block {
    let count = trn!("{n} puzzle solved" | "{n} puzzles solved" % report.puzzles_solved);
    let themes = report.strengths.iter().map(|&theme| words::coach::theme(theme));
    let strengths = (themes.len() > 0).then(|| tr!("Good at: {}", listed(themes)));
    let missed = report.missed_chances;
    let waiting = (missed > 0)
        .then(|| trn!("{n} missed chance waits as a puzzle" | "{n} missed chances wait as puzzles" % missed));
    fact(Icon::Puzzle, tr!("Puzzles"), lines([Some(count), strengths, waiting]))
}

fn games_played(player: &Player) -> Block {
    let best = Level::all().rfind(|&level| player.standing.stars(level) > 0).map(|level| {
        tr!("Best win: {}", listed([words::people::opponent(level), words::people::level_number(level)]))
    });
    fact(Icon::Ladder, tr!("Against the computer"), lines([Some(words::people::tally(player.tally)), best]))
}

fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
