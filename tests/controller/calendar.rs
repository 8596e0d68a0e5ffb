//! The daily puzzle and its calendar.

use std::time::Duration;

use chrono::NaiveDate;
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::coach::{Band, DayMark, LearningRecord, Puzzle, puzzles};
use sixteen_soldiers::controller::{Action, BoardAction, Content, Page, Subject};
use sixteen_soldiers::rules::{CaptureRule, Rules, Variant};
use sixteen_soldiers::store::{Avatar, Colour};

use crate::Phone;
use crate::services::{Peek, UPTIME};

/// The tests' clock starts on the first.
fn january(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 1, day).unwrap()
}

fn restart_on(phone: &mut Phone, day: u64) {
    phone.app.pause();
    UPTIME.set(Duration::from_secs((day - 1) * 24 * 60 * 60));
    phone.app = crate::launch(&phone.storage);
}

fn open(phone: &mut Phone, action: Action) -> Option<Puzzle> {
    phone.act([Action::Open(Page::Home), action]);
    phone.settle();
    match &phone.app.exercise()?.subject {
        Subject::Puzzle(puzzle, _) => Some(puzzle.clone()),
        Subject::Lesson(..) => None,
    }
}

fn solve(phone: &mut Phone) {
    while let Some(right) = phone.app.exercise().unwrap().exercise.solution_move() {
        phone.play(&right.to_string());
        phone.settle();
    }
}

fn mark(phone: &Phone, day: u32) -> Option<DayMark> {
    phone.app.player().progress.calendar.mark(january(day))
}

#[test]
fn a_days_puzzle_stays_as_the_player_improves_and_the_next_days_is_harder() {
    let mut phone = Phone::new();
    let first = open(&mut phone, Action::DailyPuzzle).unwrap();
    let id = phone.app.player().id;
    phone.app.store_mut().update_player(id, |player| {
        puzzles().iter().rev().take(20).for_each(|hard| player.progress.record_puzzle(hard, true));
    });
    phone.restart();
    assert_eq!(open(&mut phone, Action::DailyPuzzle).as_ref(), Some(&first));
    restart_on(&mut phone, 2);
    assert!(open(&mut phone, Action::DailyPuzzle).unwrap().rating > first.rating + 300);
    assert_eq!(open(&mut phone, Action::CalendarDay(january(1))), Some(first));
}

#[test]
fn a_player_who_beats_strong_animals_starts_on_harder_puzzles() {
    let progress = LearningRecord::default();
    let bands = [2, 5, 8, 12].map(|number| progress.daily_band(Level::new(number).unwrap()));
    assert!(bands.into_iter().eq(Band::all()));
}

#[test]
fn the_puzzle_follows_the_players_game_and_the_familys_rule() {
    let mut phone = Phone::new();
    open(&mut phone, Action::DailyPuzzle);
    let store = phone.app.store_mut();
    store.update_choices(|choices| choices.setup.rules = Rules::new(Variant::Alquerque));
    store.set_family_capture(CaptureRule::Optional, |_| false);
    let rules = open(&mut phone, Action::DailyPuzzle).unwrap().position().rules();
    assert_eq!(rules, Rules::new(Variant::Alquerque).with_capture(CaptureRule::Optional));
}

#[test]
fn a_missed_day_is_caught_up_and_fills_only_that_day_of_that_players_calendar() {
    let mut phone = Phone::new();
    restart_on(&mut phone, 40);
    open(&mut phone, Action::CalendarDay(january(5)));
    phone.app.act(Action::Board(BoardAction::Hint));
    // Opening it again does not forget the hint.
    open(&mut phone, Action::CalendarDay(january(5)));
    solve(&mut phone);
    open(&mut phone, Action::CalendarDay(january(6)));
    solve(&mut phone);
    phone.app.act(Action::NextExercise);
    assert!(matches!(phone.app.screen().content, Content::Calendar(Some(shown)) if shown == january(6)));
    // Help with a day that is solved takes nothing away.
    open(&mut phone, Action::CalendarDay(january(6)));
    phone.app.act(Action::Board(BoardAction::Hint));
    solve(&mut phone);
    phone.restart();
    let marks = [4, 5, 6].map(|day| mark(&phone, day));
    assert_eq!(marks, [None, Some(DayMark::SolvedWithHelp), Some(DayMark::SolvedAlone)]);

    let fox = phone.app.store_mut().add_player(Avatar::Fox, Colour::Blue);
    assert_eq!(phone.app.store().player(fox).unwrap().progress.calendar.mark(january(6)), None);
}

#[test]
fn a_clock_that_goes_back_hides_no_day_that_was_played() {
    let mut phone = Phone::new();
    restart_on(&mut phone, 20);
    let played = open(&mut phone, Action::DailyPuzzle);
    solve(&mut phone);
    restart_on(&mut phone, 2);
    assert_eq!(mark(&phone, 20), Some(DayMark::SolvedAlone));
    assert_eq!(open(&mut phone, Action::CalendarDay(january(20))), played);
    assert_eq!(open(&mut phone, Action::CalendarDay(january(19))), None);
    let next = |after| phone.app.player().progress.calendar.next_playable(january(after), january(2));
    assert_eq!([1, 2, 20].map(next), [Some(january(2)), Some(january(20)), None]);
}
