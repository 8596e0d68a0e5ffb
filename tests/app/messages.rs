//! A game between two phones, through a chat.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sixteen_soldiers::controller::{Action, with_link};
use sixteen_soldiers::rules::{Record, Side};

use crate::phone::Phone;
use crate::scenes::scene;

const NO_NEWS: [&str; 2] =
    ["You have this already. Nothing has changed.", "That is an older message. The game has gone further."];

fn send(phone: &Phone) -> String {
    phone.settle();
    phone.tap(if phone.has("sheet") { "share" } else { "send" });
    phone.device.shared.take().pop().unwrap()
}

/// As when text is shared to the app, on whatever screen it is.
fn deliver(phone: &Phone, text: &str) {
    phone.app.act(Action::Pasted(Some(text.to_owned())));
    phone.settle();
}

fn games(phone: &Phone) -> usize {
    phone.app.act(Action::Open(sixteen_soldiers::controller::Page::Home));
    let count = |tab| {
        phone.tap(tab);
        phone.app.controller().shelf().games.len()
    };
    count("shelf unfinished") + count("finished")
}

/// Cat has played e4-e5, and Nani has taken the game up.
fn two_phones(options: &str) -> (Phone, Phone, String) {
    let (cat, nani) = (Phone::new(), Phone::new());
    nani.tap("players edit-player-cat animal-nani close back");
    cat.tap(&format!("two-players partner-distant two-player-options {options} start point-e4 point-e5"));
    let first = send(&cat);
    deliver(&nani, &first);
    assert!(nani.label("sheet") == "Play this game?" && nani.shows("Cat against Nani"));
    nani.tap("keep-pasted");
    nani.settle();
    (cat, nani, first)
}

#[test]
fn two_phones_play_a_whole_game_with_repeated_and_late_messages() {
    for (seed, options) in [(1, "quick"), (2, "quick huff")] {
        let (cat, nani, first) = two_phones(options);
        assert!(nani.centre("point-e9").1 > nani.centre("point-e1").1, "her own side is at the bottom");
        let (mut phones, mut random, mut chat) = ([cat, nani], Pcg64Mcg::seed_from_u64(seed), vec![first]);
        let mut mover = Side::Black;
        while phones[mover.index()].game().outcome().is_none() {
            let (sender, receiver) = (&phones[mover.index()], &phones[(!mover).index()]);
            let known = sender.game().moves().len();
            while sender.game().outcome().is_none() && sender.game().position().turn() == mover {
                sender.tap_move(sender.game().legal_moves().choose(&mut random).unwrap());
            }
            let whole = send(sender);
            let bare =
                Vec::from_iter(sender.game().moves()[known..].iter().map(ToString::to_string)).join(" ");
            let forms = [
                whole.clone(),
                bare,
                format!("[10:15, 3/12/2026] Ma: {}", with_link(&whole, "https://example.org/")),
            ];
            deliver(receiver, forms.choose(&mut random).unwrap());
            assert_eq!(receiver.game(), sender.game());
            chat.push(whole);

            for _ in 0..random.random_range(0..3) {
                let (phone, old) = (phones.choose(&mut random).unwrap(), chat.choose(&mut random).unwrap());
                let before = phone.game();
                deliver(phone, old);
                assert!(phone.game() == before && NO_NEWS.contains(&phone.label("notice").as_str()));
            }
            mover = !mover;
            if random.random_ratio(1, 5) {
                phones = phones.map(Phone::restart);
            }
        }
        assert!(phones[0].game().moves().len() > 12 && phones[0].shows("Nani"));
        assert_eq!(phones.each_ref().map(games), [1, 1]);
    }
}

#[test]
fn a_move_can_be_taken_back_until_it_is_sent() {
    let phone = scene("to-send");
    assert_eq!(phone.label("message"), "Now send the game.");
    phone.tap("undo point-d4 point-e5 send");
    assert!(phone.moves() == "d4-e5" && !phone.find("undo").enabled);
    phone.tap_points("f6 d4");
    assert_eq!(phone.moves(), "d4-e5", "nobody here moves for the other side");
    phone.device.clipboard.replace(Some("f6xd4".to_owned()));
    phone.tap("paste-reply");
    assert_eq!(phone.moves(), "d4-e5 f6xd4");
    deliver(&phone, "1... f6xd4");
    assert_eq!((phone.moves().as_str(), phone.label("notice").as_str()), ("d4-e5 f6xd4", NO_NEWS[0]));
}

#[test]
fn a_message_that_branches_is_kept_beside_the_game_once() {
    let (_, nani, first) = two_phones("");
    let branch = first.replace("e4-e5", "d4-e5");
    deliver(&nani, &branch);
    assert!(nani.shows("It went another way than the game here, which stays as it is."));
    nani.tap("keep-pasted");
    deliver(&nani, &branch);
    assert_eq!(nani.label("notice"), NO_NEWS[0]);
    deliver(&nani, &first);
    assert_eq!((nani.moves().as_str(), games(&nani)), ("e4-e5", 2));
}

#[test]
fn a_resignation_arrives_but_nobody_can_resign_for_the_other() {
    let (cat, nani, first) = two_phones("");
    deliver(&nani, &first.replace('*', "1-0"));
    assert_eq!((nani.label("sheet").as_str(), nani.game().outcome()), ("Add this game?", None));
    nani.tap("cancel menu resign resign-black");
    deliver(&cat, &send(&nani));
    assert!(cat.label("sheet") == "Cat won" && cat.shows("Nani gave up."));
}

#[test]
fn a_reply_finds_its_game_in_the_bin_or_with_another_player_and_never_changes_who_is_playing() {
    let (cat, nani, _) = two_phones("");
    nani.tap_points("e6 e4");
    let reply = send(&nani);
    cat.tap("back shelf game-0-menu delete back players add-player close player-deer");
    deliver(&cat, &reply);
    assert_eq!(cat.label("notice"), "That move is now in another player's game.");
    cat.tap("back");
    assert_eq!(cat.label("players"), "Deer");
    cat.tap("players player-cat shelf game-0");
    assert_eq!(cat.moves(), "e4-e5 e6xe4");
}

#[test]
fn a_bare_reply_that_fits_two_games_is_not_guessed() {
    let phone = scene("to-send");
    phone.tap("send back two-players start point-e4 point-e5 send back");
    deliver(&phone, "e6xe4");
    assert!(phone.label("notice").starts_with("That move fits several games."));
    phone.tap("continue");
    deliver(&phone, "e6xe4");
    assert_eq!(phone.moves(), "e4-e5 e6xe4");
}

#[test]
fn a_copied_game_has_its_date_and_people_and_pasting_it_twice_adds_one_row() {
    let sender = scene("home");
    sender.tap("continue menu copy");
    let text = sender.device.clipboard.take().unwrap();
    let record: Record = text.parse().unwrap();
    let tags = Vec::from_iter(record.tags()[..3].iter().map(|(name, value)| format!("{name} {value}")));
    assert_eq!(tags, ["Date 2026.01.01", "White Cat", "Black Computer, level 3"]);

    for text in [text.as_str(), "1. d4-e5 f6xd4"] {
        let phone = Phone::new();
        deliver(&phone, text);
        phone.tap("keep-pasted");
        deliver(&phone, text);
        assert_eq!((phone.label("notice").as_str(), games(&phone)), (NO_NEWS[0], 1));
    }
}

#[test]
fn a_game_is_shared_as_a_picture() {
    let phone = scene("home");
    phone.tap("continue menu picture");
    let (name, bytes) = phone.device.files.take().pop().unwrap();
    let picture = resvg::tiny_skia::Pixmap::decode_png(&bytes).unwrap();
    let colours: std::collections::HashSet<_> = picture.data().chunks(4).collect();
    assert!(name.ends_with(".png") && picture.width() == 720 && colours.len() > 500);
    assert_eq!(phone.label("notice"), "The picture is saved. You can send it from there.");
}
