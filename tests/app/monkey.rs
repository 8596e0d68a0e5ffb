//! A child who taps everything.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sixteen_soldiers::controller::Activity;
use sixteen_soldiers::rules::Position;
use slint::platform::Key;

use crate::phone::services::Peek;
use crate::phone::{DISPLAYS, Display, FRAME, Phone};

fn check(phone: &Phone) {
    if let Some(activity) = phone.app.controller().activity() {
        let position = activity.live_board().position();
        assert_eq!(Position::parse(position.rules(), &position.to_string()), Ok(*position));
        if let Activity::Play(play) = activity {
            assert_eq!(play.game().position(), position);
        }
    }
}

#[test]
fn random_taps_double_taps_drags_keys_backs_resizes_and_restarts_break_nothing() {
    let (mut phone, mut random) = (Phone::first_launch(), Pcg64Mcg::seed_from_u64(16));
    let mut screens = std::collections::HashSet::new();
    for _ in 0..2500 {
        let mut anywhere = || {
            (
                random.random_range(-5.0..phone.display.0 + 5.0),
                random.random_range(-5.0..phone.display.1 + 5.0),
            )
        };
        let (here, there) = (anywhere(), anywhere());
        match random.random_range(0..100) {
            0..45 => {
                let worth_a_tap = |label: &str| !label.contains(", ") || label.contains(", can ");
                let mut controls = phone.in_view();
                controls.retain(|control| control.action.is_some() && worth_a_tap(&control.name));
                let at = controls.choose(&mut random).expect("a screen with no control").bounds.centre();
                if random.random_ratio(3, 4) {
                    phone.wait_a_moment();
                }
                if random.random_ratio(1, 4) { phone.double_tap_at(at) } else { phone.tap_at(at) }
            }
            45..57 => phone.tap_at(here),
            57..65 => {
                phone.press_at(here);
                phone.slide_to(there);
                if random.random_bool(0.3) { phone.app.cancel_touch() } else { phone.release_at(there) }
            }
            65..73 => phone.key(
                *[Key::Tab, Key::DownArrow, Key::UpArrow, Key::LeftArrow, Key::Return]
                    .choose(&mut random)
                    .unwrap(),
            ),
            73..79 => _ = phone.app.back(),
            79..90 => phone.pass(FRAME * random.random_range(1..40)),
            90..94 => _ = phone.app.await_answer(),
            94..97 => _ = phone.draw(false),
            97 => phone.resize(DISPLAYS.choose(&mut random).unwrap().1),
            98 => phone.resize(Display(
                random.random_range(1..500) as f32,
                random.random_range(1..500) as f32,
                1.0,
            )),
            _ => phone = phone.restart(),
        }
        check(&phone);
        screens.insert(format!("{:?}", phone.app.controller().page()));
        if phone.display.0.min(phone.display.1) < 300.0 {
            phone.draw(true);
            phone.resize(DISPLAYS[0].1);
        }
    }
    assert!(screens.len() > 10, "the monkey saw only {screens:?}");
    assert!((0..20).any(|_| !phone.app.back()), "Back never reached Home");
}
