//! Each person is their own.

use sixteen_soldiers::controller::Activity;
use sixteen_soldiers::rules::{Rules, Side};
use sixteen_soldiers::store::{Avatar, Colour, SavedGame, Seat};

use crate::phone::services::NOON_ON_A_NEW_YEARS_DAY;
use crate::phone::services::Peek;
use crate::phone::{Phone, game, leave_open};
use crate::scenes::{computer, random_game, scene};

#[test]
fn a_handicap_against_the_computer_shows_on_its_button_and_in_nobody_elses_game() {
    let phone = scene("home-without-journey");
    phone.tap("computer-options handicap-more handicap-more huff back back");
    assert_eq!(phone.find("play-computer").description, "Huffing\u{a0}· Squirrel has 2 fewer");
    phone.tap("two-players start");
    assert_eq!(phone.game(), game(Rules::default(), None, ""));
    phone.tap("back players player-turtle knows-game");
    assert_eq!(phone.game(), game(Rules::default(), None, ""));
}

#[test]
fn each_player_has_their_own_language_and_can_be_one_of_the_family() {
    let phone = Phone::new();
    phone.tap("players add-player animal-nani close player-nani language language-bn back back");
    assert_eq!(phone.label("players"), "নানি");
    let phone = phone.restart();
    phone.tap("players player-cat");
    assert_eq!(phone.label("players"), "Cat");
}

#[test]
fn the_language_chosen_on_a_new_phone_outlasts_a_restore() {
    let phone = scene("restore");
    phone.tap("cancel back switch-gate language language-nb back backup open-backup restore back back");
    assert_eq!(
        (phone.label("players").as_str(), phone.app.controller().store().players().len()),
        ("Katt", 3)
    );
}

#[test]
fn after_a_long_pause_a_family_is_asked_who_it_is_and_a_lone_player_is_not() {
    let returning = |minutes: i64, has_family: bool| {
        Phone::with_saves(|store| {
            has_family.then(|| store.add_player(Avatar::Ma, Colour::Blue));
            leave_open(store, game(Rules::default(), None, "e4-e5 e6xe4"), computer(1));
            store.update_settings(|settings| settings.left_at = Some(NOON_ON_A_NEW_YEARS_DAY - 60 * minutes));
        })
    };
    assert!(!returning(5, true).has("sheet") && !returning(600, false).has("sheet"));
    let phone = returning(45, true);
    phone.tap("player-cat");
    assert!(phone.moves() == "e4-e5 e6xe4" && !phone.has("sheet"));
    let phone = returning(45, true);
    phone.tap("player-ma");
    assert!(phone.label("players") == "Ma" && !phone.has("continue"));
    phone.app.pause();
    assert!(phone.app.controller().settings().left_at >= Some(NOON_ON_A_NEW_YEARS_DAY));
}

#[test]
fn someone_elses_game_is_watched_or_played_on_as_ones_own_and_taken_up_only_by_choice() {
    let phone = scene("home");
    phone.tap("players player-turtle shelf everyone game-0");
    assert!(matches!(phone.app.controller().activity(), Some(Activity::Replay(_))));
    phone.tap("menu play-on");
    let turtle = phone.app.controller().player().clone();
    assert_eq!(
        (turtle.avatar, phone.play(|play| play.saved().seats()[0])),
        (Avatar::Turtle, Seat::Player(turtle.id))
    );
    phone.tap("back game-1-menu resume-as-white");
    assert_eq!(
        (phone.app.controller().player().avatar, phone.game().moves().len() >= 12),
        (Avatar::Cat, true)
    );
}

#[test]
fn a_pasted_position_is_one_players_and_can_be_played_against_the_computer_and_again() {
    let (phone, position) = (scene("home"), "b1b/3/5/5/5/5/5/3/w1w w 0 -");
    phone.device.clipboard.replace(Some(position.to_owned()));
    phone.tap("players player-turtle shelf paste-game keep-pasted back back");
    assert!(!phone.has("continue"));
    phone.tap("shelf game-0-menu replay menu play-on play-computer menu resign resign-white rematch");
    assert_eq!(phone.game().position().to_string(), position);
    assert!(phone.shows("0/2"));
    phone.tap("menu resign resign-white close result home");
    assert_eq!(phone.app.controller().player().tally().losses, 0);
    phone.tap("players player-fox shelf unfinished");
    assert_eq!(phone.app.controller().shelf().games.len(), 1, "Fox has only the game with Cat");
}

#[test]
fn choosing_an_opponent_from_a_games_options_returns_to_them() {
    let phone = Phone::new();
    phone.tap("opponents level-1 menu new-game choose-opponent level-3");
    assert!(phone.has("start") && phone.shows("Goat"));
}

#[test]
fn a_count_never_passes_its_target_and_a_handicap_is_not_called_a_capture() {
    let rules = Rules::default().with_target(8).unwrap();
    let phone =
        Phone::with_game(game(rules, Some("bbb/bbb/b4/2b2/5/2b2/wwwww/www/www w 0 -"), ""), Seat::Guest);
    phone.tap_points("e3 e5 e7");
    phone.settle();
    assert!(phone.shows("Cat has taken 1 of 1.") && phone.shows("Cat took enough stones to win."));
}

#[test]
fn the_editor_says_why_there_is_no_seventeenth_stone_and_crowns_a_man_on_the_far_rank() {
    let phone = Phone::new();
    phone.tap("shelf editor clear point-e5");
    assert_eq!(phone.label("message"), "A side cannot have more than 16 stones.");
    phone.tap("clear board board board board point-e9");
    let controller = phone.app.controller();
    let position = controller.activity().unwrap().live_board().position();
    assert!(position.rules().variant().has_kings());
    assert!(position.pieces(Side::White) - position.kings() == sixteen_soldiers::rules::PointSet::EMPTY);
}

#[test]
fn the_shelf_keeps_its_place_while_a_game_is_open() {
    let phone = Phone::with_saves(|store| {
        let seats = [Seat::Player(store.active_player().id), Seat::Guest];
        (1..=30).for_each(|moves| {
            store.save_game(&SavedGame::new(random_game(Rules::default(), 0, moves), seats, 0))
        });
    });
    phone.tap("shelf");
    (0..20).for_each(|row| _ = phone.find(&format!("game-{row}")));
    phone.pass(std::time::Duration::ZERO);
    let place = phone.find("game-19").bounds;
    phone.tap("game-19 back");
    phone.pass(std::time::Duration::ZERO);
    assert_eq!(phone.app.accessibility().find("game-19").map(|row| row.bounds), Some(place));
}
