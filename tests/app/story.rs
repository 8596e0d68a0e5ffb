//! The trip from stop to stop, the animals' stories, and their gifts.

use std::time::Duration;

use resvg::tiny_skia::{IntRect, Pixmap};
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::controller::{Action, Page, Scene};
use sixteen_soldiers::journey::{self, LAST_STEP, StoneSet, StopKind, StopOutcome, stops, stops_of};
use sixteen_soldiers::rules::{CaptureRule, Rules};
use sixteen_soldiers::store::{Avatar, Colour, Deed, GameId};
use sixteen_soldiers::view::accessibility::Node;
use sixteen_soldiers::view::{Environment, Sound};

use crate::phone::services::Peek;
use crate::phone::{DISPLAYS, FRAME, Phone, game};
use crate::scenes::travel::{having_come_to, just_after, walk_to, welcome_all};
use crate::scenes::{at_stop, computer, follow_the_hand, scene};

fn playing(phone: &Phone) -> Option<Scene> {
    phone.app.controller().screen().story()?.scene().cloned()
}

/// Every scene until the app rests, and how long they took.
fn watch(phone: &Phone) -> (Vec<Scene>, Duration) {
    let (mut scenes, mut time) = (Vec::from_iter(playing(phone)), Duration::ZERO);
    while phone.app.is_animating() && playing(phone).is_some() {
        phone.pass(FRAME);
        time += FRAME;
        scenes.extend(playing(phone));
        scenes.dedup();
    }
    (scenes, time)
}

fn on_the_board(phone: &Phone) -> Option<&'static str> {
    Some(phone.app.controller().screen().board()?.stop()?.id)
}

fn animal(name: &str) -> Level {
    Level::all().find(|level| level.animal() == name).unwrap()
}

/// How many pixels differ plainly, in these rows.
fn change(before: &Pixmap, after: &Pixmap, rows: std::ops::Range<usize>) -> usize {
    let width = before.width() as usize;
    let pixels = before.pixels().iter().zip(after.pixels()).take(rows.end * width).skip(rows.start * width);
    let gap = |a: u8, b: u8| u32::from(a.abs_diff(b));
    pixels
        .filter(|(a, b)| gap(a.red(), b.red()) + gap(a.green(), b.green()) + gap(a.blue(), b.blue()) > 60)
        .count()
}

#[test]
fn a_stop_ends_in_view_of_the_board_and_next_helps_the_animal_and_hops_on() {
    let phone = scene("stop-done");
    assert!(!phone.has("sheet") && phone.label("message") == "You picked every mango!");
    let [first, second] = [&stops()[0], &stops()[1]];
    phone.tap_only("onward");
    let (scenes, time) = watch(&phone);
    let [Scene::Help { stop, steps: [0, 1..LAST_STEP] }, hop] = &scenes[..] else { panic!("{scenes:?}") };
    assert_eq!((*stop, hop), (first, &Scene::Hop { home: first.home, from: Some(first), to: Some(second) }));
    assert!(time < Duration::from_millis(2500), "{time:?}");
    assert_eq!(on_the_board(&phone), Some(second.id));
    phone.tap("back");
    assert!(phone.app.is_at_home());
}

#[test]
fn an_animal_tells_its_trouble_once_even_to_a_child_who_backs_out() {
    let phone = Phone::new();
    phone.tap_only("onward");
    assert_eq!(playing(&phone), Some(Scene::Meeting(&stops()[0])));
    phone.tap("back");
    let phone = phone.restart();
    phone.tap_only("onward");
    assert_eq!(on_the_board(&phone), Some(stops()[0].id));
}

#[test]
fn any_tap_skips_the_trip_but_the_second_of_a_double_tap_does_not() {
    for id in ["skip", "onward"] {
        let phone = scene("stop-done");
        phone.double_tap_at(phone.centre("onward"));
        assert!(matches!(playing(&phone), Some(Scene::Help { .. })));
        phone.tap_only(id);
        assert_eq!(on_the_board(&phone), Some(stops()[1].id));
    }
}

#[test]
fn every_stop_of_the_main_path_changes_its_homes_picture() {
    for home in Level::all() {
        let path = stops().iter().filter(|stop| !stop.is_side_path).skip_while(|stop| stop.home != home);
        let stages = path.take(stops_of(home).filter(|stop| !stop.is_side_path).count() + 1);
        let pictures =
            stages.map(|stop| stop.id).chain((home == Level::HARDEST).then_some("the end")).map(|id| {
                let mut phone = having_come_to(id);
                phone.app.act(Action::Open(Page::Journey(home)));
                phone.settle();
                // The animal stands to the right of this.
                let (picture, host) = (phone.screenshot(), phone.find("host").bounds);
                let story = IntRect::from_xywh(0, 56, host.x as u32, (host.y + host.height) as u32 - 48);
                (id, picture.clone_rect(story.unwrap()).unwrap())
            });
        for pair in Vec::from_iter(pictures).windows(2) {
            let changed = change(&pair[0].1, &pair[1].1, 0..pair[0].1.height() as usize);
            assert!(changed > 100, "{} changes {changed} pixels", pair[0].0);
        }
    }
}

#[test]
fn a_stop_that_is_done_again_or_lost_helps_no_further() {
    let phone = just_after("fruit-2");
    phone.tap("back");
    phone.tap("stop-fruit-1");
    phone.settle();
    let phone = follow_the_hand(phone);
    phone.tap_only("onward");
    assert!(matches!(watch(&phone).0[..], [Scene::Hop { .. }]));

    let phone = having_come_to("army-3");
    phone.tap("onward menu resign resign-white");
    phone.settle();
    assert!(!phone.has("sheet") && phone.label("message") == "Good try!");
    phone.tap_only("onward");
    assert_eq!((playing(&phone), on_the_board(&phone)), (None, Some("army-3")));
}

#[test]
fn a_match_ends_the_story_and_the_friend_brings_stones_that_the_next_stop_is_played_with() {
    let (phone, rabbit) = (just_after("rabbit"), animal("rabbit"));
    phone.tap_only("onward");
    let (scenes, _) = watch(&phone);
    assert!(matches!(scenes[0], Scene::Help { steps: [9, LAST_STEP], .. }));
    assert_eq!(scenes[1..], [Scene::MovingIn(vec![rabbit])]);
    assert!(phone.label("message").contains("Tamarind seeds") && !phone.app.is_animating());

    phone.tap_only("onward");
    let (scenes, _) = watch(&phone);
    assert!(matches!(scenes[..], [Scene::Meeting(stop)] if stop.home == animal("goat")), "{scenes:?}");
    let spoken = phone.device.spoken.take();
    assert!(spoken.iter().any(|(text, _)| text.contains("little goat")), "{spoken:?}");

    let phone = phone.restart();
    assert_eq!((playing(&phone), phone.app.controller().choices().stones), (None, Some(StoneSet::Seeds)));
    phone.tap("sound-and-look stones-pebbles");
    assert!(phone.app.controller().choices().stones.is_none() && !phone.has("stones-cowries"));
}

#[test]
fn a_child_in_a_hurry_still_sees_the_gift_and_a_kill_before_it_only_puts_it_off() {
    let phone = just_after("chick");
    ["onward", "skip"].into_iter().for_each(|id| phone.tap_only(id));
    assert_eq!(playing(&phone), Some(Scene::MovingIn(vec![Level::EASIEST])));

    let phone = just_after("chick");
    phone.tap_only("onward");
    let phone = phone.kill();
    assert_eq!(watch(&phone).0, [Scene::MovingIn(vec![Level::EASIEST])]);
    assert_eq!(playing(&phone.restart()), None);
}

#[test]
fn the_leopards_match_leads_to_the_finale_and_the_journey_goes_on() {
    let phone = just_after("leopard");
    phone.tap("onward");
    phone.tap_only("onward");
    assert_eq!(watch(&phone).0, [Scene::Finale]);
    assert!(phone.device.sounds.take().contains(&Sound::Triumph));
    phone.tap("onward");
    assert!(on_the_board(&phone).is_some());
}

#[test]
fn friends_from_before_the_story_come_once_with_their_gifts_and_only_to_their_own_player() {
    let mut phone = Phone::with_saves(|store| {
        walk_to(store, "parrot");
        store.add_player(Avatar::Fox, Colour::Blue);
    });
    let (bare, next) = (phone.screenshot(), phone.app.controller().player().traveller().next().id);
    assert_eq!(watch(&phone).0, [Scene::MovingIn(Level::all().take(5).collect())]);
    assert!(change(&bare, &phone.screenshot(), 60..300) > 3000);
    // Nobody's stones change unasked at a launch.
    assert_eq!((phone.app.controller().choices().stones, next), (None, "parrot"));
    phone.tap("players player-fox");
    assert!(playing(&phone).is_none() && !phone.has("friends"));
    phone.tap("players player-cat backup save-backup");
    let other = Phone::new();
    other.device.files.replace(phone.device.files.take());
    other.tap("backup open-backup restore");
    other.app.act(Action::Open(Page::Home));
    assert!(playing(&other).is_none() && other.has("friends"));
}

#[test]
fn an_animal_that_is_beaten_off_the_journey_comes_to_the_banyan_at_home() {
    let phone = scene("won");
    phone.tap("home");
    assert_eq!(watch(&phone).0, [Scene::MovingIn(vec![animal("squirrel")])]);
}

#[test]
fn a_visitor_is_introduced_before_its_game() {
    let phone = Phone::with_saves(|store| {
        store.update_player(store.active_player().id, |player| {
            let earlier = stops().iter().take_while(|stop| stop.id != "army-6");
            for stop in earlier.filter(|stop| !stop.is_side_path) {
                let outcome = if stop.is_game() { StopOutcome::Flawless } else { StopOutcome::Done };
                player.history.record(GameId::fresh(), Deed::Visit { stop: stop.id.to_owned(), outcome });
                player.meet(stop.home);
            }
            crate::scenes::travel::put_off_returns(player);
        });
        welcome_all(store);
    });
    phone.tap_only("onward");
    let (scenes, _) = watch(&phone);
    let opponent = phone.play(|play| play.computer().unwrap().1);
    assert!(opponent > animal("goat"));
    assert_eq!(scenes, [Scene::Visitor(journey::stop("army-6").unwrap(), opponent)]);
}

#[test]
fn with_less_motion_the_story_is_told_in_a_few_stills() {
    let mut phone = just_after("chick");
    phone.app.set_environment(Environment { reduced_motion: true, ..Environment::default() });
    phone.tap_only("onward");
    let mut stills = Vec::new();
    while phone.app.is_animating() {
        phone.pass(4 * FRAME);
        if phone.draw(false) {
            stills.push(playing(&phone).unwrap());
        }
    }
    let count = |is_it: fn(&Scene) -> bool| stills.iter().filter(|scene| is_it(scene)).count();
    assert!((2..=4).contains(&count(|scene| matches!(scene, Scene::Help { .. }))), "{stills:?}");
    assert!((3..=7).contains(&count(|scene| matches!(scene, Scene::MovingIn(_)))), "{stills:?}");
}

#[test]
fn animals_answer_a_tap_on_the_map_and_under_the_banyan_and_then_rest() {
    let mut phone = having_come_to("goat");
    phone.settle();
    let (tree, at_rest) = (phone.find("friends").bounds, phone.screenshot());
    for (across, name) in [(0.2, "chick"), (0.8, "rabbit")] {
        phone.wait_a_moment();
        phone.tap_at((tree.x + across * tree.width, tree.y + 0.85 * tree.height));
        phone.pass(10 * FRAME);
        assert_eq!(phone.device.sounds.take(), [Sound::Call(animal(name))]);
        assert!(change(&at_rest, &phone.screenshot(), 0..400) > 200, "{name}");
        phone.settle();
        assert!(phone.screenshot() == at_rest);
    }
    phone.tap("map host");
    assert!(phone.app.is_animating() && phone.device.sounds.take() == [Sound::Call(animal("goat"))]);
    phone.settle();
}

#[test]
fn a_home_takes_no_room_from_the_board_and_no_grass_touches_a_stone() {
    for id in ["chick", "alquerque", "sixteen-soldiers", "lau-kata-kati", "pretwa"] {
        let mut hosted = at_stop(id);
        let rules = if let StopKind::OtherGame(rules) = journey::stop(id).unwrap().kind {
            rules
        } else {
            Rules::default()
        };
        let mut plain = Phone::with_game(game(rules, None, ""), computer(1));
        for (name, display) in DISPLAYS {
            let [there, here] = [&mut hosted, &mut plain].map(|phone| {
                phone.resize(display);
                phone.settle();
                (
                    phone.in_view().into_iter().filter(|node| node.point().is_some()).collect::<Vec<_>>(),
                    phone.screenshot(),
                )
            });
            let places = |nodes: &[Node]| Vec::from_iter(nodes.iter().map(|node| node.bounds));
            assert_eq!(places(&there.0), places(&here.0), "{id} {name}");
            // The hand and the first hint are in the near half.
            for node in there.0.iter().filter(|node| node.point().unwrap().rank() > 5) {
                for step in 0..12_u8 {
                    let ((x, y), (sin, cos)) =
                        (node.bounds.centre(), (f32::from(step) * 30.0).to_radians().sin_cos());
                    let at = |picture: &Pixmap| {
                        picture.pixel(
                            (x + 0.52 * node.bounds.width * cos) as u32,
                            (y + 0.52 * node.bounds.width * sin) as u32,
                        )
                    };
                    assert_eq!(at(&there.1), at(&here.1), "{id} {name} {}", node.id);
                }
            }
        }
    }
}

#[test]
fn with_free_captures_a_lesson_does_not_light_up_the_button_that_stops_its_chain() {
    let phone = Phone::with_saves(|store| store.set_family_capture(CaptureRule::Optional, |_| false));
    phone.tap("map stop-sweep-1");
    phone.settle();
    phone.tap_points("e3 e5");
    let tools = phone.app.controller().board().tools;
    assert!(phone.has("done") && tools.iter().all(|offered| !offered.is_primary));
}

#[test]
fn the_host_flinches_at_a_chain_and_dances_only_once_the_stones_rest() {
    use sixteen_soldiers::controller::Reaction::{Amazement, Applause};
    let phone = at_stop("sweep-1");
    let reaction = || phone.app.controller().board().pose.unwrap().reaction;
    phone.tap_points("e3 e5 e7");
    assert_eq!(reaction(), Some(Amazement));
    phone.settle();
    assert_eq!(reaction(), Some(Applause));
}

#[test]
fn back_or_a_kill_while_the_leopard_comes_only_puts_the_finale_off() {
    let leavings: [fn(Phone) -> Phone; 2] = [Phone::kill, |phone| {
        phone.app.act(Action::Open(Page::Home));
        phone
    }];
    for leave in leavings {
        let phone = just_after("leopard");
        ["onward", "skip"].into_iter().for_each(|id| phone.tap_only(id));
        assert_eq!(playing(&phone), Some(Scene::MovingIn(vec![Level::HARDEST])));
        let phone = leave(phone);
        assert_eq!(watch(&phone).0, [Scene::Finale]);
        assert_eq!(playing(&phone.restart()), None);
    }
}
