//! Players, the shelf, records and the editor.

use sixteen_soldiers::controller::Activity;
use sixteen_soldiers::rules::{Record, Rules};
use sixteen_soldiers::store::{SavedGame, Seat};

use crate::phone::Phone;
use crate::scenes::{random_game, scene};

fn replayed_moves(phone: &Phone) -> usize {
    let controller = phone.app.controller();
    let Some(Activity::Replay(replay)) = controller.activity() else { panic!("no replay is on the board") };
    replay.moves_shown()
}

#[test]
fn each_player_has_their_own_games_and_a_pair_has_a_running_score() {
    let phone = Phone::new();
    phone.tap(
        "two-players point-d4 point-e5 back players add-player animal-fox colour-green close player-fox",
    );
    assert_eq!((phone.label("players").as_str(), phone.has("continue")), ("Fox", false));
    phone.tap("two-player-options partner-0 start menu resign resign-black");
    assert!(phone.in_view().iter().any(|control| control.name == "Cat gave up. Fox 1 – 0 Cat"));
    phone.tap("home players player-cat continue");
    assert_eq!(phone.moves(), "d4-e5");
}

#[test]
fn deleting_a_player_or_a_game_can_be_undone() {
    let phone = Phone::new();
    phone.tap("players add-player delete-player");
    assert!(!phone.has("player-deer"));
    phone.tap("undelete");
    assert!(phone.has("player-deer"));

    phone.tap("back two-players point-d4 point-e5 back shelf game-0-menu delete");
    assert!(!phone.has("game-0"));
    phone.tap("undelete game-0");
    assert_eq!(phone.moves(), "d4-e5");
}

#[test]
fn a_deleted_player_who_had_played_can_be_brought_back_later_with_their_game() {
    let phone = Phone::new();
    phone.tap("two-players point-d4 point-e5 back players add-player close edit-player-cat delete-player");
    let phone = phone.restart();
    phone.tap("players add-player close restore-0 player-turtle continue");
    assert_eq!(phone.moves(), "d4-e5", "the cat's place was taken, so it came back as the turtle");
}

#[test]
fn a_shared_game_can_be_pasted_replayed_and_played_on_as_a_new_one() {
    let sender = Phone::new();
    sender.tap("two-players point-d4 point-e5 point-f6 point-d4 point-c3 point-e5 menu share menu copy");
    let record = sender.device.clipboard.take().unwrap();
    assert_eq!(*sender.device.shared.borrow(), [record.as_str()]);
    assert_eq!(*record.parse::<Record>().unwrap().game(), sender.game());

    let phone = Phone::new();
    phone.device.clipboard.replace(Some(record));
    phone.tap("shelf paste-game keep-pasted autoplay");
    phone.settle();
    assert_eq!(replayed_moves(&phone), 3);
    assert!(phone.shows("White against Brown"));
    phone.tap("undo undo redo menu play-on point-e3 point-c5 back");
    phone.tap("game-1");
    assert_eq!(phone.moves(), "d4-e5 f6xd4 c3xe5");
    phone.tap("back game-0-menu replay timeline");
    assert_eq!(replayed_moves(&phone), 2);
}

#[test]
fn a_pasted_game_is_shown_as_it_was_understood_and_kept_only_if_wanted() {
    let phone = scene("pasted");
    assert!(phone.shows("Sholo Guti\u{a0}· Huffing\u{a0}· First to 8\u{a0}· Count the stones"));
    assert!(phone.shows("3 moves\u{a0}· White won"));
    phone.tap("cancel finished");
    assert!(!phone.has("game-0"));
    phone.tap("paste-game keep-pasted back");
    assert!(phone.has("game-0") && !phone.has("game-1"));
}

#[test]
fn a_bad_record_is_refused_with_its_line_move_and_cause() {
    let phone = Phone::new();
    phone.tap("shelf paste-game");
    assert_eq!(phone.label("notice"), "There is nothing to paste. Copy a game first.");
    phone.device.clipboard.replace(Some("1. d4-e5\nc6-c5".into()));
    phone.tap("paste-game");
    assert_eq!(phone.label("notice"), "Nothing was added. Line 2, “c6-c5”: The stone on f6 must capture.");
    assert!(!phone.has("game-0"));
}

#[test]
fn a_position_set_up_by_hand_can_be_played() {
    let phone = Phone::new();
    phone.tap("shelf editor point-e5 play-position");
    assert!(!phone.has("sheet"), "one side has no stone");
    phone.tap("point-d4 point-d4 turn play-position two-players");
    assert_eq!(phone.game().position().to_string(), "3/3/5/5/2w2/1b3/5/3/3 b 0 -");
}

#[test]
fn a_long_shelf_holds_only_the_rows_in_view_and_opens_the_right_game() {
    let phone = Phone::with_saves(|store| {
        let seats = [Seat::Player(store.active_player().id), Seat::Guest];
        (1..=30).for_each(|moves| {
            store.save_game(&SavedGame::new(random_game(Rules::default(), 0, moves), seats, 0))
        });
    });
    phone.tap("shelf");
    for row in 0..25 {
        phone.find(&format!("game-{row}"));
    }
    assert!(!phone.has("game-0"));
    phone.tap("game-24");
    assert_eq!(phone.game().moves().len(), 6);
}

#[test]
fn a_handicap_stays_with_its_player_when_the_phone_changes_hands() {
    let phone = Phone::new();
    phone.tap("players add-player close back two-player-options partner-0 handicap-more handicap-black back");
    phone.tap("players player-deer");
    assert!(phone.shows("Handicap 1"));
    phone.tap("two-players");
    assert!(phone.shows("Cat has taken 1 of 16.") && phone.shows("Cat to move"));
}

#[test]
fn opening_another_players_game_hands_them_the_phone() {
    let phone = Phone::new();
    phone.tap("play-computer back players add-player close player-deer shelf everyone game-0 back back");
    assert_eq!(phone.label("players"), "Cat");
}

#[test]
fn continue_returns_to_an_earlier_game_when_a_later_one_ends() {
    let phone = Phone::new();
    phone.tap("two-players point-d4 point-e5 back two-players menu resign resign-white home continue");
    assert_eq!(phone.moves(), "d4-e5");
}

#[test]
fn with_undo_off_a_replay_is_no_way_back_into_an_unfinished_game() {
    let phone = Phone::new();
    phone.tap(
        "settings switch-undo back two-players point-d4 point-e5 back shelf game-0-menu replay menu play-on",
    );
    assert_eq!(replayed_moves(&phone), 0);
}
