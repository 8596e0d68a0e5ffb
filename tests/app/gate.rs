//! The gate before grown-ups' things.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sixteen_soldiers::controller::Page;

use crate::phone::Phone;
use crate::phone::services::Peek;
use crate::scenes::scene;

fn state(phone: &Phone) -> String {
    let (controller, device) = (phone.app.controller(), &phone.device);
    let handed_over =
        (device.shared.borrow().len(), device.clipboard.borrow().clone(), device.files.borrow().len());
    let kept = (
        controller.store().players().len(),
        if controller.page() == Page::Shelf && controller.activity().is_none() {
            controller.shelf().games.len()
        } else {
            0
        },
        controller.restore_preview().is_some(),
    );
    format!("{:?} {:?} {kept:?} {handed_over:?}", controller.settings(), controller.choices())
}

#[test]
fn it_stands_before_deleting_restoring_the_teachers_switches_and_the_first_sharing() {
    for (way, id) in [
        ("shelf game-0-menu", "delete"),
        ("players edit-player-fox", "delete-player"),
        ("settings backup", "save-backup"),
        ("settings backup save-backup back backup", "open-backup"),
        ("rules-and-help", "switch-hints"),
        ("rules-and-help", "switch-undo"),
        ("rules-and-help", "switch-gate"),
        ("continue menu sharing", "share"),
        ("continue menu sharing", "copy"),
        ("continue menu sharing", "picture"),
    ] {
        let phone = scene("home");
        phone.tap(way);
        let before = state(&phone);
        phone.tap_only(id);
        assert_eq!(
            (phone.label("sheet"), state(&phone)),
            ("For grown-ups".to_owned(), before.clone()),
            "{id}"
        );
        assert!(phone.device.spoken.take().iter().all(|(text, _)| !text.contains("numbers")));
        phone.pass_the_gate();
        assert_ne!(state(&phone), before, "{id}");
    }
}

#[test]
fn a_child_who_taps_digits_at_random_does_not_get_through() {
    let (phone, mut random) = (scene("rules-and-help"), Pcg64Mcg::seed_from_u64(6));
    for _ in 0..100 {
        phone.tap_only("switch-hints");
        (0..4).for_each(|_| phone.tap_only(&format!("digit-{}", random.random_range(1..=9))));
    }
    assert!(phone.app.controller().settings().hints);
    assert_eq!(phone.label("notice"), "Those were other numbers. Ask a grown-up.");
}

#[test]
fn it_closes_behind_a_grown_up_but_not_for_sharing_and_can_be_turned_off() {
    let phone = scene("home");
    let is_asked = |way, id| {
        phone.tap(way);
        phone.tap_only(id);
        let is_asked = phone.has("digit-1");
        is_asked.then(|| phone.pass_the_gate());
        is_asked
    };
    assert!(is_asked("continue menu sharing", "share") && !is_asked("back continue menu sharing", "share"));
    assert!(is_asked("back rules-and-help", "switch-hints") && !is_asked("", "switch-undo"));
    assert!(is_asked("back rules-and-help", "switch-gate") && !is_asked("back shelf game-0-menu", "delete"));
}

#[test]
fn a_saved_study_is_cut_only_by_a_grown_up() {
    let phone = scene("study");
    phone.tap("menu");
    phone.tap_only("cut");
    assert_eq!(phone.label("sheet"), "For grown-ups");
    phone.pass_the_gate();
    assert!(phone.has("cancel"));
}
