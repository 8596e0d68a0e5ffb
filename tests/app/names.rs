//! Players' names: typing them, showing them, and keeping them on the phone.

use parley::{FontContext, FontFamilyName, FontWeight, GenericFamily, LayoutContext, StyleProperty};
use sixteen_soldiers::controller::{Action, Page, Preference};
use sixteen_soldiers::rules::{Record, Rules};
use sixteen_soldiers::store::{Avatar, Colour, Name, Seat, tag_in};
use skrifa::{FontRef, MetadataProvider};

use crate::phone::class::NAMES;
use crate::phone::services::Peek;
use crate::phone::{Phone, game, leave_open};
use crate::scenes::{computer, scene};

/// Each could be taken for something else, somewhere.
const AWKWARD: [&str; 14] = [
    "{0}",
    "{} {1} {n}",
    "You",
    "e4-e5",
    "1-0",
    "a\"] [Result \"1-0",
    "a”] [Target “3",
    "C:\\",
    "[[slnc 9999]]",
    "<b>&amp;</b>",
    "(x) {y} ; #z *",
    "check",
    "0000000000000001",
    "ශ්\u{200d}රියානි",
];

fn saved_names(phone: &Phone) -> Vec<String> {
    let controller = phone.app.controller();
    controller.store().players().iter().filter_map(|player| Some(player.name.as_ref()?.to_string())).collect()
}

fn named(name: &str, other: Seat) -> Phone {
    Phone::with_saves(|store| {
        store.update_player(store.active_player().id, |player| player.name = Name::new(name));
        leave_open(store, game(Rules::default(), None, "e4-e5 e6xe4"), other);
    })
}

fn note(phone: &Phone) -> (String, String) {
    phone.device.asked.borrow().clone().map(|asked| (asked.note, asked.text)).expect("it asks again")
}

#[test]
fn twenty_pupils_take_one_tap_each_and_back_adds_nobody() {
    let phone = Phone::new();
    phone.tap("players add-player animal-fox back add-player name");
    for number in 1..=20 {
        phone.type_in(&format!("Pupil {number}"));
        phone.tap_only("add-another");
    }
    phone.type_in("Never added");
    phone.tap("back");
    let phone = phone.restart();
    assert_eq!(saved_names(&phone), Vec::from_iter((1..=20).map(|number| format!("Pupil {number}"))));
    assert_eq!(phone.app.controller().store().players().len(), 21);
}

#[test]
fn a_name_is_tidied_can_be_removed_and_is_asked_for_again_with_what_is_wrong() {
    let phone = Phone::new();
    phone.tap("players edit-player-cat name");
    phone.type_in("Aisha عا");
    assert!(note(&phone).0.ends_with("cannot show:\nعا") && note(&phone).1 == "Aisha عا");
    phone.type_in("க\u{301}");
    assert!(note(&phone).0.ends_with("\nக\u{301}"), "each is in a font, but no font has both");
    phone.type_in(&"a".repeat(25));
    assert_eq!(note(&phone), ("That is 25 characters, and a name can have 24.".into(), "a".repeat(25)));
    assert!(saved_names(&phone).is_empty());

    phone.type_in(" \u{202e}Zoe\u{308}\r\n\tRoy\u{200f}\0 ");
    assert_eq!(saved_names(&phone), ["Zoë Roy"]);
    phone.tap("name");
    assert_eq!(note(&phone).1, "Zoë Roy");
    phone.type_in(" \u{200d} ");
    assert_eq!(phone.restart().label("players"), "Cat");
}

#[test]
fn a_class_is_in_order_and_nobody_in_it_is_called_as_another_is() {
    let phone = Phone::with_class(60);
    phone.tap("players");
    let tree = phone.app.accessibility();
    let tiles = tree.nodes().iter().filter(|node| node.id.starts_with("player-"));
    let mut labels = Vec::from_iter(tiles.map(|node| node.name.as_str()));
    assert_eq!(labels[..3], ["Asha", "Asha\u{a0}2", "Åse"]);
    assert!(!phone.has("add-player") && labels.contains(&"Venkatanarasimharajuvari"));
    labels.sort();
    labels.dedup();
    assert_eq!(labels.len(), 60);

    phone.tap("change-players edit-player-deer name");
    phone.type_in("frog");
    phone.tap("close back back two-players partners partner-0 start");
    assert!(phone.shows("Asha\u{a0}2 has taken 0 of 16."));
    phone.tap("back players");
    assert_eq!([phone.label("player-deer"), phone.label("player-frog")], ["frog", "Frog\u{a0}2"]);
}

#[test]
fn real_names_are_shaped_whole_in_every_languages_font() {
    let _fonts = Phone::new();
    let mut fonts = FontContext {
        collection: slint::fontique_011::shared_collection(),
        source_cache: Default::default(),
    };
    let mut glyphs = |text: &str, family: &str, weight: FontWeight| {
        let mut layouts = LayoutContext::<()>::new();
        let mut builder = layouts.ranged_builder(&mut fonts, text, 1.0, false);
        builder.push_default([FontFamilyName::named(family), GenericFamily::SansSerif.into()].as_slice());
        builder.push_default(StyleProperty::FontWeight(weight));
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        let mut ids = Vec::new();
        for run in layout.lines().flat_map(|line| line.runs().collect::<Vec<_>>()) {
            // A shaper puts a dotted circle under a mark that it cannot place.
            let circle = FontRef::new(run.font().data.as_ref()).unwrap().charmap().map('◌').map(u32::from);
            for glyph in run.clusters().flat_map(|cluster| cluster.glyphs().collect::<Vec<_>>()) {
                assert!(glyph.id != 0 && Some(glyph.id) != circle, "{text} in {family}");
                ids.push(glyph.id);
            }
        }
        ids
    };
    let more = "Kṛṣṇa Šimon Ștefan Gülşen Đặng Hawaiʻi র\u{200d}্যাচেল क्\u{200c}ष";
    for family in
        ["Nunito", "Noto Sans Bengali", "Noto Sans Devanagari", "Noto Sans Sinhala", "Noto Sans Tamil"]
    {
        for weight in [FontWeight::NORMAL, FontWeight::BOLD] {
            for name in NAMES.split('|').chain(more.split(' ')).filter(|name| !name.is_empty()) {
                assert!(!glyphs(name, family, weight).is_empty());
            }
            for conjunct in ["ক্ষ্ম", "क्ष", "க்ஷ"] {
                assert_eq!(glyphs(conjunct, family, weight).len(), 1, "{conjunct} in {family}");
            }
            for [one, other] in [
                ["ë", "e\u{308}"],
                ["\u{9df}", "য\u{9bc}"],
                ["\u{95b}", "ज\u{93c}"],
                ["கொ", "க\u{bc6}\u{bbe}"],
            ] {
                assert_eq!(glyphs(one, family, weight), glyphs(other, family, weight), "{one} in {family}");
            }
            for [joined, apart] in [["ශ්\u{200d}ර", "ශ්ර"], ["क्ष", "क्\u{200c}ष"]] {
                assert_ne!(
                    glyphs(joined, family, weight),
                    glyphs(apart, family, weight),
                    "{joined} in {family}"
                );
            }
        }
    }
}

#[test]
fn an_awkward_name_stays_text_on_screen_in_a_message_and_in_a_backup() {
    for name in AWKWARD {
        let phone = named(name, Seat::Distant);
        assert!(phone.shows(&format!("{name} has taken 0 of 16.")), "{name}");
        phone.tap("point-e3 point-e5");
        phone.settle();
        phone.tap("menu sharing with-names share back settings backup save-backup");
        let message = phone.device.shared.take().remove(0);
        let record: Record = message.parse().unwrap();
        assert_eq!((tag_in(record.tags(), "White"), record.game().moves().len()), (Some(name), 3));

        let other = Phone::new();
        other.device.clipboard.replace(Some(message));
        other.tap("shelf paste-game keep-pasted");
        other.settle();
        assert!(
            other.moves() == "e4-e5 e6xe4 e3xe5" && other.shows(&format!("{name} has taken 1")),
            "{name}"
        );
        other.device.files.replace(phone.device.files.take());
        other.tap("back back settings backup open-backup restore");
        assert_eq!(saved_names(&other.restart()), [name]);
    }
}

#[test]
fn a_name_is_spoken_whole_and_without_anything_that_a_voice_would_obey() {
    for (name, said) in
        [("பாலசுப்பிரமணியன்ராமசாமி", "பாலசுப்பிரமணியன்ராமசாமி"), ("<speak>[[slnc 9]]", " speak   slnc 9  ")]
    {
        let phone = named(name, Seat::Guest);
        phone.tap("menu resign resign-black");
        phone.settle();
        let spoken = phone.device.spoken.take();
        assert!(spoken.iter().any(|(text, _)| text.contains(said)), "{spoken:?}");
    }
}

#[test]
fn a_study_of_a_game_follows_its_players_name_and_keeps_no_copy_of_it() {
    let phone = named("Asha", computer(1));
    phone.tap("menu open-study menu save-study menu");
    phone.tap("sharing share");
    assert!(phone.device.shared.take()[0].contains("[White \"Cat\"]"));
    phone.app.act(Action::Open(Page::Home));
    phone.tap("players edit-player-cat name");
    phone.type_in("Meena");
    phone.tap("close back shelf");
    assert!(phone.shows("Study\u{a0}· Meena against Chick"));
}

#[test]
fn a_name_that_cannot_be_drawn_is_kept_and_gives_way_to_a_face() {
    let phone = named("王小明", computer(1));
    assert!(phone.shows("Cat has taken") && saved_names(&phone) == ["王小明"]);
    phone.device.clipboard.replace(Some("[White \"Ali علي\"] [Black \"Zoë\"] 1. d4-e5 *".into()));
    phone.tap("back shelf paste-game");
    assert!(phone.shows("White against Zoë"));
}

#[test]
fn a_name_is_sent_only_just_after_a_grown_up_has_chosen_that_even_with_the_gate_off() {
    let [phone, nameless] = ["Asha", ""].map(|name| named(name, computer(1)));
    for phone in [&phone, &nameless] {
        phone.app.act(Action::Open(Page::Home));
        phone.tap("switch-gate back back continue menu sharing picture");
    }
    assert!(phone.device.files.take() == nameless.device.files.take(), "the picture has only the face");
    let sends_the_name = |taps: &str| {
        phone.tap(taps);
        phone.device.shared.take().remove(0).contains("Asha")
    };
    assert!(!sends_the_name("menu sharing share"));
    assert!(sends_the_name("menu sharing with-names share"));
    assert!(!sends_the_name("menu sharing share"));
    assert!(!sends_the_name("menu sharing with-names close menu sharing share"));
    assert!(!sends_the_name("menu sharing with-names with-names share"));
    phone.tap("menu sharing with-names picture");
    nameless.tap("menu sharing picture");
    assert!(phone.device.files.take() != nameless.device.files.take());

    for (way, id) in [("menu sharing", "with-names"), ("back settings backup", "save-backup")] {
        phone.tap(way);
        phone.tap_only(id);
        assert!(phone.app.controller().gate().is_some() && phone.device.files.borrow().is_empty(), "{id}");
        phone.tap("close");
    }
}

#[test]
fn a_childs_reply_does_not_pass_on_a_name_that_came_in_a_message() {
    let (sender, phone) = (named("Asha", Seat::Distant), named("Ravi", computer(1)));
    sender.tap("point-e3 point-e5 menu sharing with-names share");
    phone.device.clipboard.replace(sender.device.shared.take().pop());
    phone.tap("back shelf paste-game keep-pasted");
    phone.settle();
    phone.tap_move(&phone.game().legal_moves()[0].clone());
    phone.settle();
    phone.tap("send");
    let reply = phone.device.shared.take().remove(0);
    assert!(phone.shows("Asha") && !reply.contains("Asha") && !reply.contains("Ravi"), "{reply}");

    sender.device.clipboard.replace(Some(reply));
    sender.tap("allow paste-reply");
    sender.settle();
    sender.tap_move(&sender.game().legal_moves()[0].clone());
    sender.settle();
    sender.tap("send");
    phone.device.clipboard.replace(sender.device.shared.take().pop());
    phone.tap("allow paste-reply");
    assert!(phone.game().moves().len() == 5 && phone.shows("Asha"));
}

#[test]
fn erasing_asks_the_gate_and_then_asks_again_and_leaves_a_partners_game_whole() {
    let phone = Phone::with_saves(|store| {
        let gone = store.add_player(Avatar::Fox, Colour::Blue);
        store.update_player(gone, |player| player.name = Name::new("Meena"));
        leave_open(store, game(Rules::default(), None, "e4-e5 e6xe4"), Seat::Player(gone));
    });
    phone.tap("back players edit-player-fox delete-player bin");
    phone.tap_only("erase-player-0");
    phone.pass_the_gate();
    assert!(phone.shows("Erase Meena for good?"));
    phone.tap("cancel erase-player-0 really-erase");
    assert!(phone.shows("The bin is empty."));
    let phone = phone.restart();
    phone.tap("continue");
    assert!(phone.moves() == "e4-e5 e6xe4" && phone.shows("Guest has taken 1 of 16."));
}

#[test]
fn a_name_is_the_same_in_every_language() {
    let phone = scene("class-pair");
    phone.app.act(Action::Prefer(Preference::Language(Some("ta"))));
    assert_eq!([phone.label("players"), phone.label("partners")], ["Asha", "பாலசுப்பிரமணியன் கண்ணன்"]);
}

#[test]
fn the_restore_dialog_numbers_namesakes_as_their_own_phone_did() {
    let (first, second) = (Phone::with_class(4), Phone::new());
    first.tap("settings backup save-backup");
    second.device.files.replace(first.device.files.take());
    second.tap("settings backup open-backup");
    assert!(second.shows("Asha\u{a0}·") && second.shows("Asha\u{a0}2") && !second.shows("Asha\u{a0}1"));
}
