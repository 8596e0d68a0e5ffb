//! Faults that other board-game apps have shipped.

use sixteen_soldiers::rules::{EndReason, Rules};
use sixteen_soldiers::store::{MemoryStorage, Seat, Storage};
use sixteen_soldiers::view::Sound;

use crate::phone::{FRAME, Phone, SIDEWAYS, game};
use crate::scenes::{CHAIN, computer};

const OPEN_ENDING: &str = "bbb/bbb/5/5/5/5/5/www/www w 0 -";

/// The strongest level, which takes its time, has been asked for a reply.
fn computer_thinking() -> Phone {
    let phone = Phone::with_game(game(Rules::default(), Some(OPEN_ENDING), "e2-e3"), computer(12));
    assert!(phone.app.controller().is_thinking());
    phone
}

#[test]
fn two_routes_with_the_same_ends_stay_apart_in_play_and_in_a_save() {
    for route in ["d4xf6xd6xd4", "d4xd6xf6xd4"] {
        let phone = Phone::with_game(game(Rules::default(), Some(CHAIN), ""), Seat::Guest);
        phone.tap_move(&route.parse().unwrap());
        assert_eq!(phone.restart().moves(), route);
    }
}

#[test]
fn a_late_reply_never_lands_after_undo_new_game_or_back() {
    for (taps, moves) in [("undo", ""), ("menu new-game start", ""), ("back two-players start", "")] {
        let phone = computer_thinking();
        phone.tap(taps);
        assert!(!phone.app.controller().is_thinking(), "{taps}");
        phone.settle();
        assert_eq!(phone.moves(), moves, "{taps}");
    }
}

#[test]
fn a_reply_that_is_chosen_but_not_yet_shown_is_dropped_by_undo() {
    let phone = Phone::with_game(game(Rules::default(), None, "d4-e5"), computer(3));
    assert!(phone.app.await_answer());
    phone.tap("undo");
    phone.settle();
    assert_eq!(phone.moves(), "");
}

#[test]
fn undo_takes_back_the_players_move_too_and_redo_restores_both() {
    let phone = Phone::with_game(game(Rules::default(), None, "d4-e5 f6xd4"), computer(3));
    phone.tap("undo");
    phone.settle();
    assert_eq!(phone.moves(), "");
    let phone = phone.restart();
    phone.tap("redo");
    phone.settle();
    assert_eq!(phone.moves(), "d4-e5 f6xd4");
}

#[test]
fn a_game_killed_in_mid_chain_goes_on_from_that_leap() {
    let phone = Phone::with_game(game(Rules::default(), Some(CHAIN), ""), Seat::Guest);
    phone.tap_points("d4 f6");
    let phone = phone.restart();
    assert_eq!(
        (phone.points_that("selected"), phone.label("message")),
        (vec!["f6".to_owned()], "Leap again!".to_owned())
    );
    phone.tap_points("d6 d4");
    assert_eq!(phone.moves(), "d4xf6xd6xd4");
}

#[test]
fn the_computer_takes_up_its_turn_after_a_restart() {
    let phone = Phone::with_game(game(Rules::default(), None, "d4-e5"), computer(3)).restart();
    phone.settle();
    assert_eq!(phone.moves(), "d4-e5 f6xd4");
}

#[test]
fn turning_the_phone_keeps_the_screen_the_dialog_and_the_selection() {
    let mut phone = Phone::new();
    phone.tap("two-players start point-d4 menu");
    phone.resize(SIDEWAYS);
    phone.tap("close");
    assert_eq!(phone.points_that("selected"), ["d4"]);
    phone.tap_points("e5");
    assert_eq!(phone.moves(), "d4-e5");
}

#[test]
fn repetition_is_remembered_after_an_undo_and_a_reload() {
    let there_and_back = "c1-d2 c9-d8 d2-c1 d8-c9 c1-d2 c9-d8 d2-c1";
    let phone = Phone::with_game(
        game(Rules::default(), Some("b2/3/5/5/5/5/5/3/w2 w 0 -"), there_and_back),
        Seat::Guest,
    );
    phone.tap("undo undo");
    let phone = phone.restart();
    phone.tap_points("c9 d8 d2 c1 d8 c9");
    assert_eq!(phone.game().outcome().map(|outcome| outcome.reason), Some(EndReason::Repetition));
}

#[test]
fn nothing_runs_at_rest() {
    let mut phone = Phone::new();
    phone.tap("play-computer point-d4 point-e5");
    assert!(slint::platform::duration_until_next_timer_update().is_some());
    phone.settle();
    phone.draw(false);
    // A little is prepared for the next screen.
    (0..500).for_each(|_| phone.pass(FRAME));
    // The only timer left is the one that lets the screen sleep.
    let sleep = slint::platform::duration_until_next_timer_update().unwrap();
    assert!(sleep.as_secs() > 4 * 60);
    phone.pass(sleep);
    assert_eq!(slint::platform::duration_until_next_timer_update(), None);
    assert!(!phone.app.controller().is_thinking() && !phone.app.window().has_active_animations());
    assert!(!phone.draw(false));
}

#[test]
fn nothing_runs_in_the_background() {
    let phone = computer_thinking();
    phone.app.pause();
    phone.pass(FRAME);
    assert!(!phone.app.controller().is_thinking() && !phone.app.is_animating());
    assert_eq!(slint::platform::duration_until_next_timer_update(), None);
    phone.app.resume();
    assert!(phone.app.controller().is_thinking());
}

#[test]
fn a_tap_refused_for_a_compulsory_capture_says_so_and_shows_the_stone() {
    let phone = Phone::with_game(game(Rules::default(), None, "d4-e5"), Seat::Guest);
    assert_eq!(phone.label("message"), "You must capture!");
    phone.tap_points("c6");
    assert_eq!(phone.label("message"), "You must capture, with a marked stone.");
    assert_eq!(
        (phone.points_that("can move"), phone.device.sounds.take()),
        (vec!["f6".to_owned()], vec![Sound::Refused])
    );
    phone.tap_points("f6 e5");
    assert_eq!(phone.label("message"), "Tap the empty point behind that stone.");
}

#[test]
fn a_teacher_can_turn_undo_and_hints_off() {
    let phone = Phone::new();
    phone.tap("settings switch-hints switch-undo back play-computer point-c4 point-c5");
    phone.settle();
    let phone = phone.restart();
    assert_eq!(
        ["hint", "undo", "redo", "insist", "menu"].map(|id| phone.has(id)),
        [false, false, false, false, true]
    );
    phone.tap("back puzzles next-puzzle");
    assert!(phone.has("skip") && !phone.has("hint"));
}

#[test]
fn back_closes_a_dialog_then_goes_up_and_leaves_only_from_home() {
    let phone = Phone::new();
    phone.tap("lessons lesson-steps board-menu");
    for id in ["message", "lesson-steps", "lessons", "onward"] {
        assert!(phone.app.back());
        assert!(phone.has(id) && !phone.has("sheet"), "{id}");
    }
    assert!(!phone.app.back());
}

#[test]
fn a_save_that_cannot_be_read_is_set_aside_with_a_message() {
    let storage = std::sync::Arc::new(MemoryStorage::default());
    storage.write("settings.json", b"not a save").unwrap();
    let phone = Phone::launch(storage, SIDEWAYS);
    phone.tap("two-players start");
    assert_eq!(phone.label("notice"), "The settings were damaged, and their file is set aside.");
    phone.tap("dismiss-notice");
    assert!(!phone.has("notice"));
}

#[test]
fn a_stone_picked_early_loses_its_ring_when_the_reply_ends_the_game() {
    let one_to_go = Rules::default().with_target(14).unwrap();
    let phone = Phone::with_game(game(one_to_go, Some("bbb/3/5/2b2/2w2/5/5/3/w1w b 0 -"), ""), computer(9));
    phone.tap_points("c1");
    assert_eq!(phone.points_that("selected"), ["c1"]);
    phone.settle();
    assert!(phone.game().outcome().is_some() && phone.points_that("selected").is_empty());
}
