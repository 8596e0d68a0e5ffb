//! The days' puzzles, a month at a time.

use chrono::{Datelike, NaiveDate};

use super::prelude::*;
use crate::coach::DayMark;
use crate::view::art::{effort, stop};

/// `month` is any day of the month to show, or `None` for this one.
pub fn calendar(p: &Presenter, month: Option<NaiveDate>) -> PageLayout {
    let (calendar, today) = (&p.player.progress.calendar, p.clock.today());
    let month = month.unwrap_or(today);
    let days = Vec::from_iter((1..=31).filter_map(|day| month.with_day(day)));
    let turn = |id, to: Option<NaiveDate>, text| {
        p.offer(id, Action::CalendarMonth(to.unwrap_or(month)), text).enabled(to.is_some())
    };
    let earlier = days.first().and_then(NaiveDate::pred_opt);
    let later = days.last().and_then(|&last| calendar.next_playable(last, today));
    let months = pager(
        words::date::month(month),
        turn("earlier-month", earlier, tr!("Earlier month")).icon(Icon::Back),
        turn("later-month", later, tr!("Later month")).icon(Icon::Forward),
    );
    let day_tile = |&date: &NaiveDate| {
        let (mark, can_play) = (calendar.mark(date), calendar.can_play(date, today));
        p.offer(format!("day-{}", date.day()), Action::CalendarDay(date), digits(date.day()))
            .picture(effort::day(mark, can_play))
            .detail(praise(mark).unwrap_or_default())
            .chosen(date == today)
            .enabled(can_play)
    };
    let note = tr!("Missed a day? Its puzzle waits for you.");
    let layout = page(
        tr!("Calendar"),
        [months, tiles_with_note(String::new(), TileStyle::Tiny, days.iter().map(day_tile), note)],
    );
    // Late in a month, today lies below the edge of a small screen.
    let is_waiting = praise(calendar.mark(today)).is_none();
    PageLayout { footer: is_waiting.then(|| daily_puzzle_button(p).primary(true)), ..layout }
}

/// It opens today's puzzle, or the calendar once that is solved.
pub fn daily_puzzle_button(p: &Presenter) -> Choice {
    let (mark, picture) = (p.player.progress.calendar.mark(p.clock.today()), stop::daily_puzzle());
    let (action, picture) = match mark {
        None | Some(DayMark::Opened) => (Action::DailyPuzzle, picture),
        Some(mark) => (Page::Calendar.into(), effort::ticked(&picture, mark == DayMark::SolvedAlone)),
    };
    p.offer("daily-puzzle", action, tr!("Puzzle of the day"))
        .picture(picture)
        .detail(praise(mark).unwrap_or_default())
}

fn praise(mark: Option<DayMark>) -> Option<String> {
    match mark? {
        DayMark::Opened => None,
        DayMark::SolvedWithHelp => Some(tr!("Solved with help")),
        DayMark::SolvedAlone => Some(tr!("Well done!")),
    }
}
