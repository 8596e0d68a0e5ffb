//! Two people at one phone: their ends, the nod, the clock and the family's rules.

use std::time::Duration;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use resvg::tiny_skia::Pixmap;
use sixteen_soldiers::controller::{Action, Preference};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Rules, Side, Variant};
use sixteen_soldiers::view::accessibility::Bounds;
use sixteen_soldiers::view::{LANGUAGES, ScreenHold, Sound};

use crate::phone::{Display, Phone, SIDEWAYS, SMALL};
use crate::scenes::scene;

fn seconds(phone: &Phone, count: u32) {
    (0..count).for_each(|_| phone.pass(Duration::from_secs(1)));
}

#[test]
fn whole_games_are_played_from_both_ends_upright_and_sideways_and_scored() {
    let mut phone = Phone::new();
    phone.tap("two-players add-player animal-nani close two-player-options quick optional start");
    let (mut random, mut wins, mut stops) = (Pcg64Mcg::seed_from_u64(3), [0; 2], [0; 2]);
    for display in [SMALL, SIDEWAYS, SMALL] {
        phone.resize(display);
        while let Some(played) = phone.game().legal_moves().choose(&mut random).cloned() {
            let (turn, middle) = (phone.game().position().turn(), phone.centre("point-e5"));
            let (x, y) = phone.centre("message");
            let is_near = if display == SIDEWAYS { x < middle.0 } else { y > middle.1 };
            assert_eq!(is_near, turn == Side::White, "the message is at the mover's end");
            phone.tap_move(&played);
            stops[turn.index()] += usize::from(
                phone.game().position().with_turn(turn).capturers().contains(played.destination())
                    && played.captures() > 0,
            );
            assert_eq!(phone.game().moves().last(), Some(&played));
            phone.settle();
        }
        phone.game().outcome().unwrap().winner.into_iter().for_each(|side| wins[side.index()] += 1);
        let score = format!("Cat {} : {} Nani", wins[0], wins[1]).replace(' ', "\u{a0}");
        assert!(phone.shows(&score));
        phone.tap("far-play-again");
    }
    assert!(stops.iter().all(|&count| count > 0), "each end's Done was used: {stops:?}");
}

/// How dark each pixel of an area is, row by row.
fn ink(picture: &Pixmap, area: Bounds) -> Vec<bool> {
    let rows = area.y.round() as u32..(area.y + area.height).round() as u32;
    let columns = area.x.round() as u32..(area.x + area.width).round() as u32;
    rows.flat_map(|y| columns.clone().map(move |x| picture.pixel(x, y).unwrap().green() < 140)).collect()
}

#[test]
fn the_far_ends_words_are_the_near_ends_turned_round_in_every_language() {
    let [mut near, mut far] = ["give-up", "far-give-up"].map(|asker| {
        let phone = Phone::new();
        phone.tap(&format!("two-players start {asker}"));
        phone.settle();
        phone
    });
    for language in LANGUAGES {
        let [upright, mut turned] = [(&mut near, "decline"), (&mut far, "far-decline")].map(|(phone, id)| {
            phone.resize(Display(364.0, 600.0, 1.0));
            phone.app.act(Action::Prefer(Preference::Language(Some(language.code))));
            let (button, message) = (phone.find(id).bounds, phone.find("message").bounds);
            let y = if id == "decline" { message.y + 3.0 } else { message.y + message.height - 29.0 };
            assert!(button.height >= 48.0);
            ink(&phone.screenshot(), Bounds { x: 20.0, y, width: 324.0, height: 26.0 })
        });
        let differing = |other: &[bool]| upright.iter().zip(other).filter(|(a, b)| a != b).count();
        let as_it_lies = differing(&turned);
        turned.reverse();
        assert!(as_it_lies > 300 && differing(&turned) * 4 < as_it_lies, "{}", language.code);
    }
}

#[test]
fn a_move_is_taken_back_only_with_the_others_nod() {
    let phone = scene("take-back");
    assert_eq!(
        (phone.label("message").as_str(), phone.has("allow")),
        ("Cat asks to take a move back.", false)
    );
    phone.tap("far-decline");
    assert_eq!(phone.moves(), "e4-e5");
    phone.tap("point-e6 point-e4 undo far-allow");
    assert_eq!(phone.moves(), "", "the reply goes back with it");
    assert!(!phone.find("far-undo").enabled);
}

#[test]
fn each_gives_up_at_their_own_end_and_a_draw_shows_in_the_score() {
    let phone = scene("facing-result");
    assert!(phone.label("message").starts_with("You won!\nFox gave up."));
    phone.tap("play-again menu offer-draw agree");
    assert!(phone.shows(&"Cat 1 : 0 Fox".replace(' ', "\u{a0}")) && phone.shows("Drawn\u{a0}1"));
}

#[test]
fn passing_the_phone_turns_the_board_and_names_who_must_capture() {
    let phone = scene("turning");
    assert!(phone.centre("point-e9").1 > phone.centre("point-e1").1);
    assert_eq!(phone.label("message"), "Fox: You must capture!");
    phone.tap("undo");
    assert_eq!(phone.label("message"), "Cat moved last. Take that move back?");
    phone.tap("allow");
    phone.settle();
    assert!(phone.moves().is_empty() && phone.centre("point-e9").1 < phone.centre("point-e1").1);
}

#[test]
fn the_clock_counts_adds_its_increment_stops_on_a_pause_and_ends_the_game() {
    let phone = Phone::new();
    phone.tap("two-players start");
    assert!(phone.play(|play| play.time_left(Side::White).is_none()), "it is off until it is asked for");
    phone.tap("back two-player-options clock increment-more increment-more");
    (0..9).for_each(|_| phone.tap("minutes-black-less"));
    phone.tap("start");
    seconds(&phone, 30);
    assert!(phone.shows("Cat has taken 0 of 16. 10:00") && phone.shows("Guest has taken 0 of 16. 1:00"));
    phone.tap_points("c4 c5");
    seconds(&phone, 20);
    assert!(phone.shows("Cat has taken 0 of 16. 10:02") && phone.shows("Guest has taken 0 of 16. 0:40"));

    phone.app.pause();
    seconds(&phone, 100);
    let phone = phone.kill();
    assert!(phone.shows("Guest has taken 0 of 16. 0:40"));
    phone.tap("menu");
    seconds(&phone, 100);
    phone.tap("close");
    seconds(&phone, 38);
    assert_eq!(phone.game().outcome(), None);
    seconds(&phone, 3);
    assert!(phone.label("message").starts_with("You won!") && phone.shows("Guest ran out of time."));
}

#[test]
fn a_family_is_asked_once_how_it_captures_with_pictures_that_move_and_then_rest() {
    let mut phone = Phone::new();
    phone.tap("two-players");
    phone.tap_only("start");
    phone.pass(Duration::from_millis(200));
    phone.pass(Duration::from_millis(200));
    let first = phone.screenshot();
    phone.pass(Duration::from_secs(2));
    assert!(phone.screenshot() != first);
    phone.settle();
    phone.tap_only("optional");
    assert_eq!(phone.game().rules().capture(), CaptureRule::Optional);

    let phone = phone.restart();
    phone.tap("back two-players add-player close");
    phone.tap_only("start");
    assert_eq!(phone.game().rules().capture(), CaptureRule::Optional);
}

#[test]
fn a_capture_that_is_refused_again_and_again_brings_the_choice_into_the_game() {
    let phone = Phone::new();
    phone.tap("two-players start point-e4 point-e5 point-c6 point-g6");
    assert!(phone.has("message"));
    phone.tap("point-c6");
    assert!(!phone.has("optional"), "no rule lies under the tapping finger");
    phone.tap("captures optional");
    assert_eq!(phone.label("notice"), "You need not capture, and may stop after any leap.");
    phone.tap_points("c6 c5");
    assert_eq!(
        (phone.moves().as_str(), phone.game().rules().capture()),
        ("e4-e5 c6-c5", CaptureRule::Optional)
    );

    let phone = Phone::new();
    phone.tap(
        "two-players start point-e4 point-e5 point-c6 point-g6 point-c6 captures back point-g6 point-c6 point-g6",
    );
    assert_eq!(phone.moves(), "e4-e5", "Back keeps the rule, and nobody is asked twice");
}

#[test]
fn one_tap_gives_the_traditional_game_whose_rules_can_be_read_in_it() {
    let phone = Phone::new();
    phone.tap("computer-options traditional start menu");
    assert_eq!(phone.game().rules(), Rules::new(Variant::SixteenSoldiers).with_capture(CaptureRule::Huff));
    assert!(
        phone.label("sheet") == "Sixteen Soldiers" && phone.shows("Miss a capture, and the other player")
    );
}

#[test]
fn each_end_is_in_its_own_players_language() {
    let phone = Phone::new();
    phone.tap("players add-player close player-deer language language-bn back players player-cat");
    phone.tap("two-players partner-0 start");
    assert_eq!([phone.label("give-up"), phone.label("far-give-up")], ["Give up", "হার মানো"]);
    phone.tap("menu flip-board");
    assert_eq!([phone.label("far-give-up"), phone.label("give-up")], ["Give up", "হার মানো"]);
}

fn white_has(phone: &Phone) -> u64 {
    phone.play(|play| play.time_left(Side::White).unwrap().as_secs())
}

#[test]
fn no_undo_question_or_menu_gains_time_or_a_look_at_the_board() {
    let phone = Phone::new();
    phone.tap("two-player-options clock");
    (0..30).for_each(|_| phone.tap("increment-more"));
    phone.tap("start");
    (0..3).for_each(|_| phone.tap("point-c4 point-c5 undo far-allow"));
    assert_eq!(white_has(&phone), 600);

    phone.tap("point-e4 point-e5 point-e6 point-e4 give-up far-undo");
    let before = white_has(&phone);
    seconds(&phone, 10);
    assert!(white_has(&phone) <= before - 10);
    phone.tap("decline decline menu");
    assert!(phone.points_that(" stone").is_empty() && !phone.has("open-study") && !phone.has("picture"));
    phone.tap("close back shelf game-0-menu");
    assert!(phone.has("resume") && !phone.has("replay") && !phone.has("review"));
}

#[test]
fn a_low_clock_is_heard_and_announced_once_in_a_turn() {
    let phone = scene("clock");
    let warnings = || phone.device.sounds.take().iter().filter(|&&sound| sound == Sound::LowTime).count();
    phone.pass(Duration::from_secs(9 * 60 - 30));
    phone.app.take_announcements();
    assert_eq!(warnings(), 0);
    seconds(&phone, 15);
    assert_eq!(warnings(), 1);
    assert!(format!("{:?}", phone.app.take_announcements()).contains("Fox has little time left!"));
}

#[test]
fn nothing_at_the_waiting_players_end_undoes_a_half_made_chain() {
    let phone = scene("chain");
    phone.tap("far-give-up");
    assert!(phone.has("done") && phone.has("far-really-give-up"));
    phone.tap_points("d6 d4");
    assert_eq!(phone.moves(), "d4xf6xd6xd4");

    let phone = Phone::new();
    phone.tap("two-players start point-e4 point-e5 point-e6 undo");
    assert!(!phone.find("menu").enabled && !phone.find("back").enabled);
    phone.tap_points("e4");
    assert_eq!(phone.moves(), "e4-e5 e6xe4");
}

#[test]
fn the_screen_is_held_while_a_game_is_being_played_and_no_longer() {
    let (phone, [none, awake, both]) = (
        Phone::new(),
        [(false, false), (true, false), (true, true)].map(|(awake, still)| ScreenHold { awake, still }),
    );
    let hold_after = |taps| {
        phone.tap(taps);
        phone.settle();
        phone.device.hold.get()
    };
    assert_eq!(["two-players", "start", "back", "play-computer"].map(hold_after), [none, both, none, awake]);
    seconds(&phone, 290);
    assert_eq!(phone.device.hold.get(), awake);
    seconds(&phone, 20);
    assert_eq!((phone.device.hold.get(), slint::platform::duration_until_next_timer_update()), (none, None));
    assert_eq!(["point-d4", "menu resign resign-white"].map(hold_after), [awake, none]);

    let phone = scene("clock");
    seconds(&phone, 400);
    assert_eq!(phone.device.hold.get(), both);
    phone.app.pause();
    assert_eq!(phone.device.hold.get(), none);
}

#[test]
fn the_familys_rule_is_one_setting_which_the_computer_keeps_and_the_traditional_game_leaves_alone() {
    let phone = Phone::new();
    let rule_after = |taps| {
        phone.tap(taps);
        let rule = phone.game().rules().capture();
        phone.tap("back");
        rule
    };
    assert_eq!(rule_after("two-player-options huff finish start"), CaptureRule::Finish);
    assert_eq!(rule_after("play-computer"), CaptureRule::Compulsory, "a tile in the options is no answer");
    phone.tap("settings captures optional");
    assert_eq!(phone.find("captures").description, "Free choice");
    assert_eq!(["back play-computer", "two-players start"].map(rule_after), [CaptureRule::Optional; 2]);
    assert_eq!(rule_after("computer-options traditional start"), CaptureRule::Huff);
    assert_eq!(rule_after("settings captures finish back play-computer"), CaptureRule::Huff);
    assert_eq!(rule_after("computer-options usual start"), CaptureRule::Finish);
}

#[test]
fn a_kill_gives_back_at_most_three_seconds() {
    let phone = Phone::new();
    phone.tap("two-player-options clock start point-e4 point-e5 point-e6 point-e4");
    seconds(&phone, 40);
    let before = white_has(&phone);
    assert!(white_has(&phone.kill()) <= before + 3);
}
