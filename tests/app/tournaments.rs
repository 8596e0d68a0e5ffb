//! Tournaments, by touch.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use sixteen_soldiers::controller::{Action, BoardAction, FamilyAction, Page, SetupChange};
use sixteen_soldiers::rules::{CaptureRule, Side, Variant};
use sixteen_soldiers::store::{FileContents, PlayerId, SavedTournament, Seat, Seating};
use sixteen_soldiers::tournament::{Format, Outcome, Schedule};

use crate::phone::Phone;
use crate::phone::services::Peek;
use crate::scenes::cups::class_with_cup;
use crate::scenes::scene;

fn saved(phone: &Phone) -> SavedTournament {
    phone.app.controller().store().tournaments()[0].clone()
}

fn schedule(phone: &Phone) -> Schedule<Seat> {
    saved(phone).play.schedule()
}

fn outcomes(phone: &Phone) -> Vec<Outcome<Seat>> {
    schedule(phone).rounds.iter().flat_map(|round| &round.boards).filter_map(|it| it.outcome()).collect()
}

fn holder(phone: &Phone) -> PlayerId {
    phone.app.controller().player().id
}

fn tap(phone: &Phone, ids: &str) {
    for id in ids.split_whitespace() {
        phone.tap(id);
        phone.settle();
    }
}

#[test]
fn five_play_a_whole_tournament_by_one_button_through_kills_and_share_their_podium() {
    let (mut phone, random) = (Phone::with_class(4), &mut Pcg64Mcg::seed_from_u64(5));
    let owner = holder(&phone);
    tap(&phone, "two-players new-tournament");
    assert!(!phone.find("begin-tournament").enabled);
    tap(&phone, "everyone here-level-2 quick seating-turning");
    phone = phone.kill();
    tap(&phone, "two-players new-tournament begin-tournament compulsory");
    for played in 0..10 {
        let pair = schedule(&phone).open_boards().next().unwrap().fixture.pair;
        tap(&phone, "next-pair");
        let game = phone.play(|play| play.saved().clone());
        assert_eq!((game.seats(), game.game.rules().target()), (pair, 8));
        assert!(pair.contains(&Seat::Player(holder(&phone))) && game.seating() != Some(Seating::Facing));
        assert!(!phone.has("opponents"));
        phone = phone.kill();
        phone.settle();
        while phone.game().outcome().is_none() {
            if phone.has("allow") { tap(&phone, "allow") } else { phone.tap_something_marked(random) }
        }
        let winner = phone.game().outcome().unwrap().winner.map(|side| pair[side.index()]);
        assert!(!phone.has("rematch") && !phone.has("play-again"));
        phone = phone.kill();
        phone.settle();
        tap(&phone, "to-tournament");
        assert_eq!((outcomes(&phone).len(), holder(&phone)), (played + 1, owner));
        assert_eq!(outcomes(&phone)[played], winner.map_or(Outcome::Drawn, Outcome::Won));
    }
    assert!(phone.label("poster").starts_with("First place: ") && !phone.has("next-pair"));
    phone.tap_only("share-podium");
    assert!(phone.device.files.borrow().is_empty());
    phone.pass_the_gate();
    let (_, file) = phone.device.files.take().pop().unwrap();
    assert_eq!(resvg::tiny_skia::Pixmap::decode_png(&file).unwrap().width(), 960);
    if let Some(folder) = std::env::var_os("SCREENSHOTS") {
        std::fs::write(std::path::Path::new(&folder).join("podium.png"), &file).unwrap();
    }
    tap(&phone, "with-names share-podium share-podium");
    let files = phone.device.files.take();
    assert!(files[0].1 != file && files[1].1 == file, "names go only where they were ticked");
    tap(&phone, "back");
    assert!(phone.app.is_at_home() && !phone.has("continue-tournament"));
}

#[test]
fn it_is_put_aside_for_an_ordinary_game_and_its_own_game_waits() {
    let phone = scene("cup");
    tap(&phone, "next-pair point-e4 point-e5");
    let (id, start) = phone.play(|play| (play.saved().id, play.game().positions()[0]));
    assert_eq!(Side::ALL.map(|side| start.lost(side)), [0, 1], "the stronger gives a stone");
    tap(&phone, "back back two-players start point-d4 point-e5 menu resign resign-white");
    assert!(phone.has("play-again") && outcomes(&phone).is_empty());
    phone.app.act(Action::Open(Page::Home));
    tap(&phone, "continue-tournament next-pair");
    assert_eq!((phone.play(|play| play.saved().id), phone.moves().as_str()), (id, "e4-e5"));
    tap(&phone, "give-up really-give-up far-see-tournament");
    assert_eq!(outcomes(&phone).len(), 1);
}

#[test]
fn a_result_takes_one_tap_and_a_change_is_asked_about() {
    let phone = class_with_cup(Format::RoundRobin, 4, &[], 0);
    tap(&phone, "continue-tournament tournament-round");
    let pair = schedule(&phone).rounds[0].boards[0].fixture.pair;
    phone.wait_a_moment();
    phone.double_tap_at(phone.centre("board-1-0-first"));
    assert!(!phone.has("sheet"));
    tap(&phone, "board-1-0-second cancel");
    assert_eq!(outcomes(&phone), [Outcome::Won(pair[0])]);
    tap(&phone, "board-2-0-draw next-round earlier-round board-1-0-second confirm");
    assert_eq!(outcomes(&phone), [Outcome::Won(pair[1]), Outcome::Drawn]);
    tap(&phone, "board-2-0-draw confirm");
    assert_eq!((outcomes(&phone).len(), schedule(&phone).current_round()), (1, Some(0)));
    assert!(phone.app.controller().store().players().iter().all(|player| player.against().is_empty()));
}

#[test]
fn correcting_a_knockout_says_what_no_longer_counts() {
    let phone = scene("cup-correction");
    assert!(phone.shows("Later games that will no longer count: 1"));
    tap(&phone, "confirm back");
    let tree = phone.app.accessibility();
    assert!(
        phone.has("next-pair") && tree.nodes().iter().any(|node| node.name == "Games that no longer count")
    );
}

#[test]
fn ending_and_deleting_need_the_gate_and_a_yes_and_both_can_be_undone() {
    let phone = scene("cup-of-60");
    for id in ["end-tournament", "delete-tournament"] {
        phone.tap_only(id);
        assert!(phone.app.controller().gate().is_some());
        phone.tap_only("close");
    }
    let before = schedule(&phone);
    tap(&phone, "end-tournament cancel end-tournament confirm");
    assert!(phone.find("poster").in_view);
    tap(&phone, "go-on delete-tournament confirm");
    assert!(phone.app.is_at_home() && !phone.has("continue-tournament"));
    tap(&phone, "shelf bin restore-tournament-0");
    assert_eq!(schedule(&phone), before);
}

#[test]
fn two_animals_play_unseen_and_the_stronger_wins() {
    let phone = class_with_cup(Format::Knockout, 2, &[1, 9], 0);
    tap(&phone, "continue-tournament");
    let animals = schedule(&phone).rounds[0].boards[1];
    assert_eq!(animals.outcome(), Some(Outcome::Won(animals.fixture.pair[1])));
    assert!(phone.find("next-pair").enabled && !phone.app.controller().is_thinking());
}

#[test]
fn a_latecomer_plays_whoever_rests_and_an_erased_player_has_left() {
    let phone = scene("cup");
    tap(&phone, "attendance here-level-1 close");
    assert_eq!(schedule(&phone).open_boards().count(), 2);
    let gone = phone.app.controller().store().players()[2].id;
    phone.app.act(Action::Open(Page::Home));
    phone.app.act(FamilyAction::Delete(gone).into());
    phone.pass_the_gate();
    tap(&phone, "dismiss-notice shelf bin erase-player-0 really-erase");
    phone.app.act(Action::Open(Page::Home));
    assert!(phone.app.controller().store().any_player(gone).is_none());
    tap(&phone, "continue-tournament");
    assert!(!schedule(&phone).is_here(Seat::Player(gone)) && schedule(&phone).table.len() == 4);
    assert_eq!(schedule(&phone).open_boards().count(), 1);
}

#[test]
fn its_rules_are_the_familys_and_stay_as_they_were_chosen() {
    let phone = Phone::with_class(2);
    tap(&phone, "two-players new-tournament everyone clock minutes-white-less begin-tournament optional");
    tap(&phone, "back settings captures huff");
    phone.app.act(Action::Open(Page::Home));
    tap(&phone, "continue-tournament next-pair");
    let game = phone.play(|play| play.saved().clone());
    assert_eq!(game.game.rules().capture(), CaptureRule::Optional);
    assert_eq!(game.together().unwrap().clock.unwrap().milliseconds, [540_000; 2]);
}

#[test]
fn a_kill_between_a_games_file_and_the_tournaments_loses_no_result() {
    let phone = scene("cup");
    tap(&phone, "next-pair");
    let Ok(Some(FileContents::Bytes(before))) = phone.storage.read("tournaments.json") else { panic!() };
    tap(&phone, "give-up really-give-up back back");
    phone.storage.write("tournaments.json", &before).unwrap();
    let phone = phone.kill();
    assert!(outcomes(&phone).is_empty());
    tap(&phone, "continue-tournament");
    assert_eq!(outcomes(&phone).len(), 1);
}

#[test]
fn a_backup_carries_it_to_a_phone_with_another_first_player_once() {
    let (first, second) = (scene("cup-round"), Phone::with_class(2));
    first.app.act(Action::Open(Page::Home));
    tap(&first, "settings backup save-backup");
    second.device.files.replace(first.device.files.take());
    tap(&second, "settings backup open-backup");
    assert!(second.shows("New tournaments: 1"));
    tap(&second, "restore open-backup");
    assert!(second.shows("All of it is here already."));
    let (table, own) = (schedule(&second).table, Seat::Player(holder(&second)));
    assert!(
        table
            .iter()
            .all(|row| row.who != own && second.app.controller().store().can_enter_tournaments(row.who))
    );
    assert_eq!((table.len(), outcomes(&second).len()), (3, 1));
}

#[test]
fn a_file_that_is_cut_short_keeps_the_results_before_the_cut() {
    let phone = scene("cup-of-60");
    let Ok(Some(FileContents::Bytes(whole))) = phone.storage.read("tournaments.json") else { panic!() };
    let count = outcomes(&phone).len();
    phone.storage.write("tournaments.json", &whole[..whole.len() * 3 / 4]).unwrap();
    let phone = phone.kill();
    assert!(
        phone.shows("What could be read is kept.") && (count / 2..count).contains(&outcomes(&phone).len())
    );
    assert_eq!(saved(&phone).setup.rules.target(), 4);
}

#[test]
fn a_knockouts_replay_comes_where_its_draw_was_tapped() {
    let phone = scene("cup-replay");
    assert!(phone.find("board-1-1-first").in_view && phone.find("board-1-1-play").in_view);
    tap(&phone, "board-1-0-draw confirm");
    assert!(outcomes(&phone).is_empty() && !phone.has("board-1-1-first"));

    phone.app.reveal("board-1-0-draw");
    phone.wait_a_moment();
    phone.double_tap_at(phone.centre("board-1-0-draw"));
    assert_eq!(outcomes(&phone), [Outcome::Drawn]);
}

#[test]
fn a_result_for_a_game_that_is_under_way_here_is_asked_about() {
    let phone = scene("cup-overruling");
    assert!(phone.shows("Their game on this device is not over.") && outcomes(&phone).is_empty());
    tap(&phone, "cancel board-1-0-play");
    assert_eq!(phone.moves(), "e4-e5");
    tap(&phone, "back board-1-0-first confirm");
    assert_eq!(outcomes(&phone).len(), 1);
}

#[test]
fn every_game_can_be_a_tournaments() {
    for &variant in Variant::ALL {
        let phone = Phone::with_class(1);
        tap(&phone, "two-players new-tournament everyone here-level-1 here-level-2");
        phone.app.act(SetupChange::Variant(variant).into());
        phone.app.act(SetupChange::CapturesToWin(3).into());
        tap(&phone, "begin-tournament compulsory");
        while phone.has("next-pair") {
            tap(&phone, "next-pair");
            assert_eq!(phone.game().rules().variant(), variant);
            let side = phone.play(|play| play.saved().computer().unwrap().side);
            phone.app.act(Action::Board(BoardAction::Resign(side)));
            phone.settle();
            tap(&phone, "to-tournament");
        }
        assert!(schedule(&phone).is_over() && outcomes(&phone).len() == 3, "{variant}");
    }
}
