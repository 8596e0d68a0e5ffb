//! The opening book and its traps, by touch.

use sixteen_soldiers::ai::book::Book;
use sixteen_soldiers::rules::CaptureRule;

use crate::phone::Phone;
use crate::phone::services::Peek;

fn after(phone: &Phone, taps: &str) -> String {
    for id in taps.split_whitespace() {
        phone.tap(id);
        phone.settle();
    }
    phone.label("message")
}

#[test]
fn the_explorer_names_the_sound_moves_and_says_when_one_is_not() {
    let phone = Phone::new();
    assert!(after(&phone, "endings explore-compulsory").starts_with("Sound moves: "));
    assert_eq!(after(&phone, "point-c4 point-c5"), "The book has better moves than c4-c5.");
    assert_eq!(after(&phone, "point-c6 point-c4"), "The book ends here. Tap Study to go on.");
    assert!(!phone.find("sound-moves").enabled);
    assert_eq!(after(&phone, "undo undo sound-moves sound-e4-e5"), "Sound moves: e6xe4");
    assert!(phone.shows("e4-e5") && !phone.has("sheet"));
    after(&phone, "redo undo undo study");
    assert!(phone.has("move-2") && !phone.has("move-3"), "the study has the line that was come back from");
    after(&phone, "back redo redo");
    assert_eq!(phone.label("message"), "Sound moves: e3xe5");
}

#[test]
fn a_trap_is_shown_then_practised_and_back_returns_to_the_same_place() {
    let (phone, trap) = (Phone::new(), &Book::nearest(CaptureRule::Compulsory).traps()[0]);
    let warning = after(&phone, "endings traps trap-1");
    assert!(warning.starts_with(&format!("Trap 1: {}? It looks safe", trap.reply())), "{warning}");
    assert_eq!(after(&phone, "why redo"), "Trap 1: White takes 1 and gives nothing.");
    assert!(phone.has("study"));
    assert!(after(&phone, "undo undo").contains(&format!("{} sets trap 1.", trap.setting_move())));

    after(&phone, "redo board-menu flip-board avoid");
    assert_eq!(phone.app.controller().board().near, !trap.setter());
    phone.tap_move(trap.reply());
    assert_eq!(after(&phone, ""), "That is the trap! Try again.");
    after(&phone, "hint hint");
    let escape = phone.app.controller().board().annotations.good_moves[0].clone();
    phone.tap_move(&escape);
    assert_eq!(after(&phone, "why"), format!("Well done! The trap was {}.", trap.reply()));
    assert_eq!(after(&phone, "next back"), warning);
    phone.tap("back");
    assert_eq!(["spring-1", "avoid-1"].map(|id| phone.find(id).description), ["", "Finished: 1"]);
}

#[test]
fn a_family_that_captures_freely_is_shown_that_book_first() {
    let phone = Phone::with_saves(|store| {
        store.update_settings(|settings| settings.family_capture = Some(CaptureRule::Finish));
    });
    phone.tap("endings");
    assert!(phone.centre("explore-optional").1 < phone.centre("explore-compulsory").1);
    phone.tap("traps");
    assert_eq!(phone.find("traps-optional").checked, Some(true));
    phone.tap("traps-compulsory back");
    assert!(phone.has("explore-optional"));
}
