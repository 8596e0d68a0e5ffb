//! Whole games, and the ways in which they end.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, EndReason, Game, Rules, Side, StallRule, Variant};
use sixteen_soldiers::store::Seat;
use sixteen_soldiers::view::{Haptic, Sound};

use crate::phone::services::Peek;
use crate::phone::{Phone, SIDEWAYS, game};
use crate::scenes::{CHAIN, computer, with};

fn play_to_the_end(phone: &Phone, seed: u64) -> Game {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    phone.settle();
    while phone.game().outcome().is_none() {
        phone.tap_something_marked(&mut random);
    }
    assert!(phone.has("sheet") || phone.has("far-play-again"));
    phone.game()
}

#[test]
fn a_whole_game_against_the_computer_is_scored_and_can_be_played_again() {
    let phone = Phone::new();
    phone.tap("play-computer");
    let played = play_to_the_end(&phone, 1);
    assert!(played.moves().len() > 20);
    let tally = phone.app.controller().player().tally();
    let winner = played.outcome().unwrap().winner;
    let expected = [Some(Side::White), Some(Side::Black), None].map(|result| u32::from(result == winner));
    assert_eq!([tally.wins, tally.losses, tally.draws], expected);
    phone.tap("rematch");
    assert_eq!(phone.game(), Game::new(Rules::default()));
}

#[test]
fn two_players_finish_a_game_of_each_kind() {
    for (seed, (variant, capture)) in (0..).zip(Variant::ALL.iter().zip(CaptureRule::ALL.iter().cycle())) {
        let mut phone = Phone::new();
        phone.tap(&format!("two-player-options quick {variant} {capture} start"));
        if seed % 2 == 1 {
            phone.resize(SIDEWAYS);
        }
        let rules =
            Rules::new(*variant).with_capture(*capture).with_stall(StallRule::Count).with_target(8).unwrap();
        assert_eq!(play_to_the_end(&phone, seed).rules(), rules);
    }
}

#[test]
fn the_last_choices_are_remembered_and_the_computer_can_start_as_white() {
    let phone = Phone::new();
    phone.tap(
        "computer-options alquerque side-black first-white target-less choose-opponent level-3 start back",
    );
    let phone = phone.restart();
    phone.tap("play-computer");
    phone.settle();
    assert_eq!(phone.game().rules(), Rules::new(Variant::Alquerque).with_target(11).unwrap());
    assert_eq!((phone.play(|play| play.saved().seats()[0]), phone.game().moves().len()), (computer(3), 1));
    assert!(
        phone.find("point-e7").bounds.y > phone.find("point-e3").bounds.y,
        "the player's own side is nearest"
    );
}

#[test]
fn a_handicap_leaves_fewer_stones_to_take() {
    let phone = Phone::new();
    phone.tap("two-player-options handicap-more handicap-more handicap-white start");
    assert!(phone.shows("Guest has taken 0 of 14.") && phone.shows("Cat has taken 0 of 16."));
}

#[test]
fn a_huff_is_announced_tapped_and_followed_by_a_move_of_the_same_player() {
    let phone = Phone::new();
    phone.tap("two-player-options huff start");
    phone.tap_points("d4 e5 c6 c5");
    phone.settle();
    assert_eq!(phone.label("message"), "Huff! Tap a stone that missed its leap.");
    assert_eq!(phone.points_that("can be huffed"), ["f6"]);
    phone.tap_points("c4");
    assert_eq!(phone.label("message"), "First tap a marked stone to huff it.");
    phone.tap_points("f6 c4 c6");
    assert_eq!(phone.moves(), "d4-e5 c6-c5 *f6 c4xc6");
    assert!(play_to_the_end(&phone, 2).moves().len() > 4);
}

#[test]
fn the_computer_huffs_and_the_player_is_told_why() {
    let phone = Phone::with_game(
        game(with(CaptureRule::Huff), Some("b2/3/5/5/5/1b3/w4/3/2w w 0 -"), "g1-e1"),
        computer(8),
    );
    phone.settle();
    assert_eq!(phone.game().moves()[1].to_string(), "*c3");
    assert_eq!(phone.label("message"), "Huffed! Your stone missed a leap.");
}

#[test]
fn a_circular_chain_ends_where_it_began_with_a_rising_sound() {
    let phone = Phone::with_game(game(Rules::default(), Some(CHAIN), ""), Seat::Guest);
    phone.tap_points("d4 f6 d6 d4");
    phone.settle();
    assert_eq!(phone.moves(), "d4xf6xd6xd4");
    let leaps = [0, 1, 2].map(|nth| Sound::Leap { nth });
    assert_eq!(*phone.device.sounds.borrow(), [&leaps[..], &[Sound::Chain]].concat());
    assert_eq!(*phone.device.haptics.borrow(), [Haptic::Capture; 3]);
    assert_eq!(phone.label("announcement"), "Cat moved from d4 to d4. 3 stones taken.");
    play_to_the_end(&phone, 3);
}

#[test]
fn sound_and_vibration_can_be_turned_off() {
    let phone = Phone::new();
    phone.tap("settings switch-sound switch-haptics back two-players start point-d4 point-e5");
    phone.settle();
    assert_eq!(phone.moves(), "d4-e5");
    assert!(phone.device.sounds.borrow().is_empty() && phone.device.haptics.borrow().is_empty());
}

#[test]
fn a_leap_can_be_taken_back_and_a_chain_stopped_only_where_the_rules_allow() {
    let phone = Phone::with_game(game(Rules::default(), Some(CHAIN), ""), Seat::Guest);
    phone.tap_points("d4 f6");
    assert!(!phone.find("done").enabled);

    let phone = Phone::with_game(game(with(CaptureRule::Optional), Some(CHAIN), ""), Seat::Guest);
    phone.tap("point-d4 point-f6 point-d6 undo done");
    assert_eq!(phone.moves(), "d4xf6");
}

#[test]
fn the_far_player_has_a_done_button_of_their_own() {
    let start = game(with(CaptureRule::Optional), Some("3/3/b4/1w3/3w1/5/5/3/w2 b 0 -"), "");
    let phone = Phone::with_game(start, Seat::Guest);
    phone.tap_points("c7 e5");
    assert!(phone.find("far-done").bounds.y < phone.find("point-e9").bounds.y);
    phone.tap("far-done");
    assert_eq!(phone.moves(), "c7xe5");
}

#[test]
fn a_stall_is_counted_down_and_explained() {
    let counted = Rules::default().with_stall(StallRule::Count);
    let phone = Phone::with_game(game(counted, Some("bb1/3/5/5/5/5/5/3/w2 w 98 -"), ""), Seat::Guest);
    assert_eq!(phone.label("message"), "Capture within 2 moves, or the stones are counted.");
    phone.tap_points("c1 d2 c9 d8");
    phone.settle();
    assert!(phone.label("other-message").starts_with("You won!"));
    assert!(phone.shows("Nothing was captured for 100 moves. Guest has more stones."));
}

#[test]
fn players_can_resign_or_agree_a_draw() {
    for (taps, reason, words) in [
        ("menu resign resign-black", EndReason::Resignation, "Guest gave up."),
        ("menu offer-draw agree", EndReason::Agreement, "Both sides agreed."),
    ] {
        let phone = Phone::new();
        phone.tap("two-players start menu resign keep-playing");
        assert_eq!(phone.game().outcome(), None);
        phone.tap(taps);
        assert_eq!(phone.game().outcome().unwrap().reason, reason);
        assert!(phone.shows(words));
    }
}

#[test]
fn a_draw_is_not_offered_to_the_computer_without_asking() {
    let phone =
        Phone::with_game(game(Rules::default(), Some("b2/3/5/5/5/5/5/www/www w 0 -"), ""), computer(2));
    phone.tap("decline menu offer-draw");
    assert_eq!((phone.game().outcome(), phone.label("sheet").as_str()), (None, "End this game as a draw?"));
    phone.tap("keep-playing menu offer-draw agree");
    assert_eq!(phone.game().outcome().unwrap().reason, EndReason::Agreement);
}

#[test]
fn a_computer_that_is_ahead_declines_a_draw() {
    let phone =
        Phone::with_game(game(Rules::default(), Some("bbb/bbb/5/5/5/5/5/3/w2 w 0 -"), ""), computer(6));
    phone.tap("point-e5 menu offer-draw agree");
    assert_eq!((phone.game().outcome(), phone.label("message").as_str()), (None, "No draw yet. Play on!"));
}

#[test]
fn positions_with_huge_numbers_of_routes_are_played_by_hand_and_by_the_computer() {
    let crowded = [
        (Variant::SholoGuti, "3/2b/1b1b1/bbbbb/1bwb1/bbbbb/3b1/3/3 w 0 -"),
        (Variant::PermainanTabal, "2b/b2/1b1b1/1bbbb/bbW2/1bbbb/1b1b1/3/3 w 0 -"),
    ];
    for (variant, position) in crowded {
        let start = game(Rules::new(variant), Some(position), "");
        assert!(play_to_the_end(&Phone::with_game(start.clone(), Seat::Guest), 4).moves()[0].captures() > 1);

        let phone = Phone::with_game(Game::from_position(start.position().with_sides_swapped()), computer(9));
        phone.settle();
        assert!(phone.game().moves()[0].captures() > 8);
    }
}
