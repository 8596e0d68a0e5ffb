//! A seeded monkey on the study board and in the drills.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::controller::{
    Action, Activity, Ask, BackupAction, BinAction, BoardAction, DrillStage, Guidance, Mode, Page,
    SetupChange, ShelfAction, Study, StudyAction,
};
use sixteen_soldiers::rules::{CaptureRule, Move, Variant};
use sixteen_soldiers::study::{DrillKind, MoveMark, NodeId, Notes};

use crate::backup::{back_up, pick};
use crate::services::{Peek, UPTIME};
use crate::{Phone, tap};

impl Phone {
    fn study(&self) -> &Study {
        let Some(Activity::Study(study)) = self.app.activity() else { panic!("no study is on the board") };
        study
    }
}

fn taps(played: &Move) -> Vec<Action> {
    let points = [played.origin()].into_iter().chain(played.landings().iter().copied());
    points.map(tap).chain([Action::Board(BoardAction::Done)]).collect()
}

#[test]
fn whatever_is_done_the_board_shows_the_place_in_the_tree_and_a_restart_finds_the_same_tree() {
    let mut random = Pcg64::seed_from_u64(17);
    let mut variations = 0;
    for (&variant, &capture) in Variant::ALL.iter().zip(CaptureRule::ALL.iter().cycle()) {
        let mut phone = Phone::new();
        phone.act([Action::Open(Page::NewGame(Mode::Computer))]);
        phone.act([SetupChange::Variant(variant), SetupChange::Capture(capture)].map(Action::Setup));
        phone.act([StudyAction::Open, StudyAction::Save].map(Action::Study));
        for _ in 0..500 {
            let legal = phone.study().game().legal_moves().choose(&mut random).cloned();
            let node = NodeId(random.random_range(0..phone.study().tree().move_count() + 3));
            let actions = match (random.random_range(0..44), legal) {
                (0, _) => vec![Action::Ask(Ask::CutLine), Action::Study(StudyAction::Cut)],
                (1, _) => vec![Action::Study(StudyAction::Promote)],
                (2..5, _) => vec![Action::Study(StudyAction::GoTo(node))],
                (5..10, _) => vec![Action::Board(BoardAction::Undo)],
                (10..13, _) => vec![Action::Board(BoardAction::Redo)],
                (13..16, Some(played)) => taps(&played).into_iter().take(2).collect(),
                (16..26, Some(played)) => vec![Action::Study(StudyAction::Play(played))],
                (40, _) => vec![StudyAction::MarkMove(*MoveMark::ALL.choose(&mut random).unwrap()).into()],
                (41, _) => vec![StudyAction::ClearMarks.into()],
                (42.., Some(played)) => [vec![StudyAction::StartMarking.into()], taps(&played)].concat(),
                (_, played) => played.iter().flat_map(taps).collect(),
            };
            phone.act(actions);
            let (study, board) = (phone.study(), phone.app.activity().unwrap().live_board());
            assert_eq!([board.position(), study.game().position()], [study.tree().position(study.node()); 2]);
        }
        let (id, words) = (phone.study().id(), phone.study().tree().words());
        let count = phone.study().tree().variation_count();
        variations += count;
        phone.restart();
        assert_eq!(phone.app.store_mut().load_game(id).unwrap().study().unwrap().variation_count(), count);
        phone.act([Action::Shelf(ShelfAction::Resume(id))]);
        assert_eq!(phone.study().tree().words(), words);
    }
    assert!(variations > 60, "{variations}");
}

impl Phone {
    fn mark(&mut self, points: &str) {
        let taps = points.split(' ').map(|name| tap(name.parse().unwrap()));
        self.act(
            [StudyAction::StartMarking.into()].into_iter().chain(taps).chain([BoardAction::Done.into()]),
        );
    }

    fn restore(&mut self, backup: &[u8]) {
        self.act([Action::Open(Page::Backup), pick(backup), Action::Backup(BackupAction::Confirm)]);
        self.app.poll();
    }

    fn studies(&mut self) -> Vec<String> {
        let mut studies = Vec::from_iter(self.shelf(false).into_iter().map(|id| {
            self.act([Action::Shelf(ShelfAction::Resume(id))]);
            self.study().tree().words().join(" ")
        }));
        studies.sort();
        studies
    }
}

#[test]
fn marks_made_on_two_phones_in_one_study_all_outlast_a_backup() {
    let (mut one, mut other) = (Phone::new(), Phone::new());
    one.act([Action::Study(StudyAction::Open)]);
    one.play("d4-e5");
    one.act([StudyAction::MarkMove(MoveMark::Interesting).into()]);
    other.restore(&back_up(&mut one));
    for (phone, points) in [(&mut one, "f6 d4"), (&mut other, "e5 e5")] {
        assert_eq!(phone.studies(), ["1. d4-e5!?"]);
        phone.mark(points);
    }
    one.restore(&back_up(&mut other));
    assert_eq!(one.studies(), ["1. d4-e5!? {[%cal Gf6d4]}", "1. d4-e5!? {[%csl Ge5]}"]);
}

#[test]
fn a_mark_that_was_cleared_does_not_come_back_with_an_older_backup() {
    let mut phone = Phone::new();
    phone.act([Action::Study(StudyAction::Open)]);
    phone.play("d4-e5");
    phone.mark("f6 d4");
    let older = back_up(&mut phone);
    phone.studies();
    phone.act([StudyAction::ClearMarks.into()]);
    phone.restore(&older);
    assert_eq!(phone.studies(), ["1. d4-e5"]);
}

#[test]
fn a_position_that_is_full_of_marks_says_so_and_one_can_still_be_rubbed_out() {
    let mut phone = Phone::new();
    phone.act([StudyAction::Open, StudyAction::StartMarking].map(Action::Study));
    let points = Vec::from_iter(phone.study().game().rules().board().points());
    phone.act(points[..=Notes::MOST_BOARD_MARKS].iter().flat_map(|&point| [tap(point), tap(point)]));
    assert_eq!(phone.app.activity().unwrap().guidance(), Guidance::NoRoomForMark);
    phone.act([tap(points[0]), tap(points[0])]);
    assert_eq!(phone.study().tree().notes(NodeId::START).board_marks().len(), Notes::MOST_BOARD_MARKS - 1);
}

#[test]
fn a_line_is_cut_only_once_that_has_been_asked() {
    let mut phone = Phone::new();
    phone.act([Action::Study(StudyAction::Open)]);
    phone.play("d4-e5 f6xd4");
    phone.act([Action::Study(StudyAction::Cut)]);
    assert_eq!(phone.study().tree().move_count(), 2);
    phone.act([Action::Ask(Ask::CutLine), Action::Study(StudyAction::Cut), Action::Study(StudyAction::Cut)]);
    assert_eq!(phone.study().tree().words(), ["1. d4-e5"]);
}

#[test]
fn a_new_study_leaves_a_deleted_one_of_the_same_position_whole_in_the_bin() {
    let mut phone = Phone::new();
    phone.act([Action::Study(StudyAction::Open)]);
    phone.play("d4-e5");
    let deleted = phone.study().id();
    phone.act([Action::Shelf(ShelfAction::Delete(deleted)), Action::Study(StudyAction::Open)]);
    phone.play("e4-e5");
    assert_eq!(phone.study().tree().words(), ["1. e4-e5"]);
    phone.act([Action::Open(Page::Bin), Action::Bin(BinAction::Restore(deleted))]);
    phone.act([Action::Shelf(ShelfAction::Resume(deleted))]);
    assert_eq!(phone.study().tree().words(), ["1. d4-e5"]);
}

#[test]
fn a_drill_played_at_random_always_ends_and_a_slip_can_be_taken_back() {
    let (mut random, mut phone, mut slips) = (Pcg64::seed_from_u64(17), Phone::new(), 0);
    for kind in DrillKind::ALL.repeat(6) {
        phone.act([Action::Drill(kind)]);
        for turn in 0.. {
            let Some(Activity::Task(drill)) = phone.app.activity() else {
                panic!("no drill is on the board")
            };
            assert!(turn < 200);
            if !matches!(
                phone.app.activity().unwrap().guidance(),
                Guidance::Drill { stage: DrillStage::Playing, .. }
            ) {
                break;
            }
            phone.act(taps(drill.game().legal_moves().choose(&mut random).unwrap()));
            phone.settle();
        }
        phone.act([Action::Board(BoardAction::Undo)]);
        slips += usize::from(phone.app.activity().unwrap().awaits_move());
    }
    assert!(slips >= 12, "{slips}");
}

#[test]
fn what_is_played_after_a_study_becomes_its_main_line() {
    let mut phone = Phone::new();
    phone.start("");
    let [tried, played] = ["d4-e5", "f4-e5"].map(|text| text.parse::<Move>().unwrap());
    phone.act([StudyAction::Open, StudyAction::Play(tried)].map(Action::Study));
    phone.act([Action::Back]);
    phone.act(taps(&played));
    phone.act([Action::Study(StudyAction::Open)]);
    assert_eq!(phone.study().tree().words().join(" "), "1. f4-e5 ( 1. d4-e5 )");
}

#[test]
fn a_games_own_line_that_was_deleted_from_its_study_stays_deleted() {
    let mut phone = Phone::new();
    phone.start("d4-e5 f6xd4");
    let tried = StudyAction::Play("f4-e5".parse().unwrap());
    let steps = [StudyAction::Open, StudyAction::GoTo(NodeId::START), tried, StudyAction::Promote];
    phone.act(steps.into_iter().chain([StudyAction::GoTo(NodeId(1))]).map(Action::Study));
    phone.act([Action::Ask(Ask::CutLine), Action::Study(StudyAction::Cut), Action::Back]);
    phone.restart();
    phone.act([Action::Study(StudyAction::Open)]);
    assert_eq!(phone.study().tree().words(), ["1. f4-e5"]);
}

#[test]
fn a_new_study_leaves_the_last_one_whole_and_both_outlast_a_restart_and_a_backup() {
    let (mut phone, mut other) = (Phone::new(), Phone::new());
    phone.act([Action::Open(Page::Learn), StudyAction::Open.into()]);
    phone.play("d4-e5");
    phone.act([Action::Ask(Ask::BoardMenu), StudyAction::New.into()]);
    assert_eq!((phone.study().tree().move_count(), phone.study().is_saved()), (0, false));
    phone.act([StudyAction::New.into()]);
    UPTIME.set(UPTIME.get() + Duration::from_secs(2));
    phone.play("e4-e5");
    phone.act([Action::Back]);
    assert!(phone.app.activity().is_none());
    phone.restart();
    phone.act([StudyAction::Open.into()]);
    assert_eq!(phone.study().tree().words(), ["1. e4-e5"]);
    other.restore(&back_up(&mut phone));
    assert_eq!([phone.studies(), other.studies()], [["1. d4-e5", "1. e4-e5"]; 2]);
}
