//! Play without touch, without colour and with poor sight.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use resvg::tiny_skia::Pixmap;
use sixteen_soldiers::controller::{Action, Page, Preference};
use sixteen_soldiers::rules::{Game, Rules, Variant};
use sixteen_soldiers::store::{Colour, LookChoice, Seat};
use sixteen_soldiers::view::Palette;
use sixteen_soldiers::view::accessibility::{Announcement, Node, Role};
use sixteen_soldiers_ui::{Shell, Theme as Tokens};
use slint::platform::Key;
use slint::{Color, ComponentHandle};

use crate::boards::editor;
use crate::phone::{Display, Phone, SIDEWAYS, SMALL, TABLET, game, leave_open};
use crate::scenes::SCENES;

const THEMES: [LookChoice; 3] = [LookChoice::Earth, LookChoice::Wood, LookChoice::Night];

pub fn focused(phone: &Phone) -> Option<Node> {
    let ring = phone.app.screens().global::<Shell>().get_focus();
    let is_ringed =
        |Node { bounds, .. }: &Node| (bounds.x, bounds.y, bounds.width) == (ring.x, ring.y, ring.width);
    phone.in_view().into_iter().filter(|control| control.action.is_some()).rfind(is_ringed)
}

/// Walks to a control with the four arrows of a D-pad, and presses the centre.
pub fn steer_to(phone: &Phone, id: &str, random: &mut Pcg64Mcg) {
    for _ in 0..200 {
        let now = focused(phone);
        if now.as_ref().is_some_and(|control| control.id == id) {
            phone.key(Key::Return);
            return phone.settle();
        }
        let goal = phone.in_view().into_iter().rfind(|control| control.id == id);
        let (dx, dy) = now.zip(goal).map_or((0.0, 2.0), |(now, goal)| {
            (goal.bounds.centre().0 - now.bounds.centre().0, goal.bounds.centre().1 - now.bounds.centre().1)
        });
        let ways = [(Key::RightArrow, dx), (Key::LeftArrow, -dx), (Key::DownArrow, dy), (Key::UpArrow, -dy)];
        phone.key(ways.choose_weighted(random, |(_, gain)| if *gain > 1.0 { 20 } else { 1 }).unwrap().0);
    }
    panic!("the arrows never reached {id}");
}

#[test]
fn a_whole_game_is_played_with_a_d_pad() {
    let (phone, random) = (Phone::new(), &mut Pcg64Mcg::seed_from_u64(1));
    for id in ["two-players", "two-player-options", "quick", "start", "compulsory"] {
        steer_to(&phone, id, random);
    }
    while let Some(played) = phone.game().legal_moves().choose(random).cloned() {
        for point in [played.origin()].iter().chain(played.landings()) {
            steer_to(&phone, &format!("point-{point}"), random);
        }
        assert_eq!(phone.game().moves().last(), Some(&played));
    }
    steer_to(&phone, "back", random);
    assert!(phone.app.is_at_home());
}

#[test]
fn the_arrows_reach_every_point_of_every_board() {
    let random = &mut Pcg64Mcg::seed_from_u64(1);
    for &variant in Variant::ALL {
        let mut phone = editor(variant);
        for display in [SMALL, SIDEWAYS] {
            phone.resize(display);
            for point in variant.board().points() {
                steer_to(&phone, &format!("point-{point}"), random);
            }
        }
    }
}

#[test]
fn the_arrows_follow_the_lines_and_the_circles() {
    use Key::{DownArrow as Down, LeftArrow as Left, RightArrow as Right, UpArrow as Up};
    let walks = [
        (Variant::Pretwa, [Up, Up, Up, Right, Down, Left], "e6 e7 e8 h8 h2 g3"),
        (Variant::LauKataKati, [Down, Left, Left, Down, Right, Up], "e4 d4 c3 b2 e2 e3"),
    ];
    for ((variant, keys, points), display) in
        walks.into_iter().flat_map(|walk| [(walk, SMALL), (walk, TABLET)])
    {
        let mut phone = editor(variant);
        phone.resize(display);
        phone.key(Key::Tab);
        let reached = keys.map(|key| {
            phone.key(key);
            focused(&phone).and_then(|node| node.point()).unwrap().to_string()
        });
        assert_eq!(reached.join(" "), points, "{display:?}");
    }
}

#[test]
fn tab_reaches_every_setting_and_the_arrows_scroll_through_text() {
    let phone = Phone::new();
    phone.tap("sound-and-look");
    let mut reached = Vec::new();
    for _ in 0..40 {
        phone.key(Key::Tab);
        reached.extend(focused(&phone).map(|control| control.id));
    }
    assert!(
        ["back", "theme-night", "black-gold", "switch-sound"]
            .iter()
            .all(|id| reached.contains(&(*id).to_owned())),
        "{reached:?}"
    );

    phone.key(Key::Escape);
    phone.tap("story");
    let last_card_shows = || phone.in_view().iter().any(|control| control.name == "Written down");
    assert!(!last_card_shows());
    (0..4).for_each(|_| phone.key(Key::DownArrow));
    assert!(last_card_shows());
}

#[test]
fn every_control_has_a_name_a_role_a_meaning_and_an_id_of_its_own() {
    for &(scene, reach) in SCENES {
        let (tree, mut ids) = (reach().app.accessibility(), BTreeSet::new());
        for node in tree.reachable() {
            let is_control = matches!(node.role, Role::Button | Role::Switch);
            assert_eq!(is_control, node.action.is_some(), "{scene}: {node:?}");
            assert!(!is_control || (!node.name.is_empty() && ids.insert(&node.id)), "{scene}: {node:?}");
        }
        assert!(!ids.is_empty(), "{scene}");
    }
}

#[test]
fn a_screen_reader_is_given_states_and_each_word_once() {
    let mut phone = Phone::new();
    phone.resize(Display(320.0, 150.0, 1.0));
    phone.app.activate("settings");
    phone.app.activate("sound-and-look");
    let vibration = || {
        let tree = phone.app.accessibility();
        let named = tree.exposed().filter(|node| node.name == "Vibration");
        named.map(|node| (node.role, node.checked, node.in_view)).collect::<Vec<_>>()
    };
    assert_eq!(vibration(), [(Role::Switch, Some(true), false)]);
    phone.app.reveal("switch-haptics");
    phone.app.activate("switch-haptics");
    assert_eq!(vibration(), [(Role::Switch, Some(false), true)]);
}

#[test]
fn what_is_disabled_or_under_a_dialog_cannot_be_activated() {
    let phone = Phone::new();
    phone.tap("two-player-options custom");
    phone.app.activate("target-more");
    phone.tap("start point-d4 point-e5 menu");
    assert_eq!(phone.game().rules(), Rules::default());
    let tree = phone.app.accessibility();
    assert_eq!(tree.exposed().next().map(|node| node.role), Some(Role::Dialog));
    assert!(tree.exposed().all(|node| !node.id.starts_with("point-")));
    phone.app.activate("back");
    assert!(phone.has("sheet"));
}

#[test]
fn each_change_of_a_message_is_announced_once() {
    let phone = Phone::new();
    let polite = |text: &str| Announcement { text: text.into(), urgent: false };
    phone.tap("two-players start");
    assert_eq!(phone.app.take_announcements(), [polite("Your turn")]);
    phone.tap_points("d4");
    assert_eq!(phone.app.take_announcements(), []);
    phone.tap_points("e5");
    assert_eq!(phone.app.take_announcements(), ["Cat moved from d4 to e5.", "You must capture!"].map(polite));
    phone.tap("menu copy");
    let copied = Announcement { urgent: true, ..polite("Copied. You can paste the game into a message.") };
    assert_eq!(phone.app.take_announcements(), [copied]);
}

#[test]
fn a_page_opens_at_its_top_and_keeps_its_place_while_it_changes() {
    let phone = Phone::new();
    phone.tap("rules-and-help");
    let place = phone.find("switch-undo").bounds;
    phone.tap("switch-undo");
    assert_eq!(phone.app.accessibility().find("switch-undo").unwrap().bounds, place);
    phone.app.act(Action::Open(Page::Lessons));
    assert!(phone.ids().contains(&"lesson-steps".to_owned()));
}

/// Relative luminance, as WCAG 2 defines it.
fn luminance([red, green, blue]: [u8; 3]) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

fn contrast(a: [u8; 3], b: [u8; 3]) -> f32 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn text_and_marks_meet_wcag_aa_in_every_theme() {
    assert!((contrast([0; 3], [255; 3]) - 21.0).abs() < 0.01);
    let phone = Phone::new();
    let rgb = |colour: Color| [colour.red(), colour.green(), colour.blue()];

    for theme in THEMES {
        phone.app.act(Action::Prefer(Preference::Look(theme)));
        let tokens = phone.app.screens().global::<Tokens>();
        let mut pairs = vec![(tokens.get_on_accent(), tokens.get_accent())];
        for ink in [tokens.get_ink(), tokens.get_quiet_ink(), tokens.get_accent(), tokens.get_good()] {
            pairs.extend(
                [tokens.get_page(), tokens.get_card(), tokens.get_chosen()].map(|ground| (ink, ground)),
            );
        }
        for (ink, ground) in pairs {
            assert!(contrast(rgb(ink), rgb(ground)) >= 4.5, "{theme:?}: {ink} on {ground}");
        }
        let palette = Palette::of(tokens.get_look());
        for mark in [palette.line, palette.guide, palette.alarm, palette.last_move, palette.pen] {
            assert!(contrast(rgb(mark), rgb(palette.ground)) >= 3.0, "{theme:?}: {mark}");
        }
    }
}

/// Which pixels round a point differ between two pictures by at least `least` in brightness contrast.
fn changed(pictures: [&Pixmap; 2], point: &Node, least: f32) -> Vec<bool> {
    let (x, y) = (point.bounds.centre().0.round() as u32, point.bounds.centre().1.round() as u32);
    let differs = |x, y| {
        let [a, b] = pictures.map(|picture| {
            picture.pixel(x, y).map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).unwrap()
        });
        contrast(a, b) >= least
    };
    (y - 20..y + 20).flat_map(|y| (x - 20..x + 20).map(move |x| differs(x, y))).collect()
}

#[test]
fn the_sides_and_the_last_move_can_be_seen_in_greyscale() {
    for theme in THEMES {
        // Red and green are nearly the same grey, so only shape is left.
        let shot = |game: Game| {
            let mut phone = Phone::with_saves(|store| {
                leave_open(store, game, Seat::Guest);
                store.update_settings(|settings| {
                    (settings.theme, settings.stone_colours) = (theme, [Colour::Red, Colour::Green])
                });
            });
            phone.tap("point-c9");
            (phone.screenshot(), phone.find("point-e5"), phone.find("point-e4"))
        };
        let with_centre =
            |rank: &str| shot(game(Rules::default(), Some(&format!("b2/3/5/5/{rank}/5/5/3/w2 b 1 -")), "")).0;
        let (empty, white, black) = (with_centre("5"), with_centre("2w2"), with_centre("2b2"));
        let (moved, e5, e4) = shot(game(Rules::default(), Some("b2/3/5/5/5/2w2/5/3/w2 w 0 -"), "e4-e5"));

        let outlines = [&white, &black].map(|stone| changed([&empty, stone], &e5, 1.5));
        let unlike = outlines[0].iter().zip(&outlines[1]).filter(|(round, pointed)| round != pointed).count();
        assert!(unlike > 100, "{theme:?}: the stones' shapes differ in {unlike} pixels");
        for point in [e4, e5] {
            let marked =
                changed([&white, &moved], &point, 2.0).into_iter().filter(|&differs| differs).count();
            assert!(marked > 25, "{theme:?}: the last move marks {marked} pixels at {}", point.id);
        }
    }
}
