//! The one question, and the Home that follows from the answer and from what the player does.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use sixteen_soldiers::ai::levels::{GameResult, Level};
use sixteen_soldiers::journey::StopOutcome;
use sixteen_soldiers::rules::{CaptureRule, Rules};
use sixteen_soldiers::store::{Deed, Experience, GameId, Help, MemoryStorage, Storage};

use crate::phone::services::Peek;
use crate::phone::{Phone, SMALL, game, leave_open};
use crate::scenes::{computer, follow_the_hand, scene};

impl Phone {
    fn opponent(&self) -> u8 {
        self.play(|play| play.computer().unwrap().1.number())
    }

    fn leads_with_a_game(&self) -> bool {
        assert!(self.app.is_at_home() && self.has("play-computer") != self.has("onward"));
        self.has("play-computer")
    }
}

fn against(number: u8, result: GameResult) -> Deed {
    Deed::Computer {
        level: Level::new(number).unwrap(),
        result,
        assisted: false,
        handicap: 0,
        ranked: true,
        small: false,
    }
}

fn visit(stop: &str) -> Deed {
    Deed::Visit { stop: stop.to_owned(), outcome: StopOutcome::Done }
}

fn having_done(experience: Experience, deeds: &[Deed]) -> Phone {
    Phone::with_saves(|store| {
        store.set_experience(experience);
        store.update_player(store.active_player().id, |player| {
            deeds.iter().for_each(|deed| player.history.record(GameId::fresh(), deed.clone()))
        });
    })
}

#[test]
fn a_first_launch_asks_one_question_aloud_until_it_is_answered() {
    let phone = Phone::first_launch().restart();
    assert_eq!(phone.ids(), ["say-again", "settings", "onward", "knows-game"]);
    assert!(phone.shows("Do you know this game?") && !phone.shows("Cat"));
    phone.tap_only("say-again");
    let spoken = phone.device.spoken.take();
    assert!(spoken.len() == 2 && spoken.iter().all(|(text, _)| text.starts_with("Do you know this game?")));

    phone.tap("knows-game back");
    assert!(phone.has("knows-game"), "Back takes a stray tap back");
    phone.tap("onward");
    assert!(phone.app.controller().fingertip().is_some());
    let phone = phone.restart();
    assert!(!phone.has("knows-game") && !phone.leads_with_a_game());
}

#[test]
fn one_who_knows_the_game_has_moved_after_four_taps_by_their_own_rule_and_is_not_coached() {
    for &rule in CaptureRule::ALL {
        let phone = Phone::first_launch();
        phone.device.spoken.take();
        ["knows-game", rule.id(), "point-d4", "point-e5"].into_iter().for_each(|id| phone.tap_only(id));
        assert_eq!((phone.moves().as_str(), phone.game().rules().capture()), ("d4-e5", rule));
        assert_eq!(phone.opponent(), 5);
        phone.settle();
        assert_eq!((phone.game().moves().len(), phone.label("message").as_str()), (2, "Your turn"));
        assert!(phone.shows("You have taken 0 of 16.") && !phone.shows("Cat"));

        phone.tap("menu resign resign-white");
        phone.settle();
        assert!(phone.shows("You gave up.") && !phone.has("onward") && !phone.shows("Cat"));
        phone.tap("home");
        assert!(phone.leads_with_a_game() && phone.device.spoken.take().is_empty());
        assert!(!phone.shows("Cat") && !phone.shows("Lesson"));
    }
}

#[test]
fn a_forced_capture_is_announced_only_to_a_learner_but_a_refusal_is_explained_to_all() {
    for (experience, message) in [(Experience::New, "You must capture!"), (Experience::Knows, "Your turn")] {
        let phone = Phone::with_saves(|store| {
            store.set_experience(experience);
            leave_open(store, game(Rules::default(), None, "d4-e5 f6xd4"), computer(5));
        });
        assert_eq!(phone.label("message"), message);
        phone.tap_points("g4");
        assert_eq!(phone.label("message"), "You must capture, with a marked stone.");
    }
}

#[test]
fn just_right_stays_near_the_monkey_after_one_game_and_then_follows_the_results() {
    let next = |deeds: &[Deed]| {
        having_done(Experience::Knows, deeds).app.controller().player().next_level().number()
    };
    assert!((4..=5).contains(&next(&[against(5, GameResult::Loss)])));
    assert!((5..=6).contains(&next(&[against(5, GameResult::Win)])));
    assert!(next(&[5, 4, 3, 2].map(|level| against(level, GameResult::Loss))) <= 2);
    assert!(next(&[5, 6, 7, 8].map(|level| against(level, GameResult::Win))) >= 8);
}

#[test]
fn each_added_player_is_asked_but_the_familys_rule_only_once() {
    let phone = scene("first-game");
    phone.tap("back players add-player close player-deer");
    assert_eq!(phone.label("players"), "Deer");
    phone.tap_only("knows-game");
    assert_eq!((phone.opponent(), phone.game().rules().capture()), (5, CaptureRule::Optional));
    assert!(phone.shows("Deer has taken 0 of 16."), "in a family, everyone has a name");
}

#[test]
fn either_kind_of_player_changes_their_mind_with_no_gate() {
    let mut phone = having_done(Experience::New, &[]);
    for (answer, knows) in [("knows-game", true), ("new-to-game", false)] {
        ["settings", "rules-and-help", answer, "back", "back"].into_iter().for_each(|id| phone.tap_only(id));
        phone = phone.restart();
        assert_eq!(phone.leads_with_a_game(), knows);
        let choices = phone.app.controller().choices().clone();
        assert_eq!((choices.voice, choices.help()), (!knows, if knows { Help::Off } else { Help::Warnings }));
    }
}

#[test]
fn home_follows_what_a_player_does_until_they_say_otherwise() {
    use Experience::{Knows, New};
    let (won, stop) = (against(2, GameResult::Win), visit("fruit-1"));
    let [one, two, three] = [1, 2, 3].map(|count| vec![won.clone(); count]);
    let stops = |count| vec![stop.clone(); count];
    for (experience, deeds, leads_with_a_game) in [
        (New, two.clone(), false),
        (New, three.clone(), true),
        (New, [three.clone(), stops(2)].concat(), true),
        (New, [three.clone(), stops(3), two.clone()].concat(), false),
        (New, [two.clone(), stops(1), one].concat(), false),
        (New, [three.clone(), vec![visit("rabbit")]].concat(), false),
        (New, vec![against(1, GameResult::Loss); 3], false),
        (Knows, stops(2), true),
        (Knows, stops(3), false),
        (Knows, vec![against(5, GameResult::Loss); 3], true),
    ] {
        assert_eq!(having_done(experience, &deeds).leads_with_a_game(), leads_with_a_game, "{deeds:?}");
    }
    let phone = having_done(New, &three);
    phone.tap("rules-and-help new-to-game back back");
    assert!(!phone.leads_with_a_game());
}

#[test]
fn someone_who_cannot_play_after_all_is_led_to_the_journey_and_spoken_to() {
    let phone = scene("first-game");
    phone.tap("menu resign resign-white home");
    for _ in 0..3 {
        if phone.leads_with_a_game() {
            phone.tap("play-computer menu resign resign-white home");
        }
    }
    phone.device.spoken.take();
    phone.tap_only("onward");
    phone.settle();
    assert_eq!(phone.device.spoken.take().len(), 2);
    assert_eq!(follow_the_hand(phone).label("message"), "You picked every mango!");
}

#[test]
fn a_player_of_the_last_release_is_never_asked() {
    let saves = Path::new("tests/store/data/version-2-household/phone-a");
    let storage = Arc::new(MemoryStorage::default());
    for file in fs::read_dir(saves.join("players")).unwrap().flatten() {
        storage
            .write(&format!("players/{}", file.file_name().display()), &fs::read(file.path()).unwrap())
            .unwrap();
    }
    let phone = Phone::launch(storage, SMALL);
    let players = phone.app.controller().store().players().to_vec();
    assert!(players.len() > 1);
    for player in players {
        phone.tap(&format!("players player-{}", player.avatar.id()));
        assert!(!phone.has("knows-game") && phone.has("learn"));
    }
}

#[test]
fn every_mixture_of_the_old_switches_holds_until_an_amount_of_help_is_chosen() {
    for (version, bits) in [2, 3].into_iter().flat_map(|version| (0..16).map(move |bits| (version, bits))) {
        let [praise, warnings, danger_marks, journey] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        let choices = serde_json::json!({
            "praise": praise, "warnings": warnings, "danger_marks": danger_marks, "journey": journey
        });
        let file = serde_json::json!({ "version": version, "choices": choices });
        let storage = Arc::new(MemoryStorage::default());
        storage.write("players/0000000000000001.json", file.to_string().as_bytes()).unwrap();
        let phone = Phone::launch(storage, SMALL).restart();
        let coach = || {
            let choices = phone.app.controller().choices().clone();
            [choices.praise, choices.warnings, choices.danger_marks]
        };
        assert_eq!((phone.has("knows-game"), phone.leads_with_a_game()), (false, !journey));
        phone.tap("rules-and-help");
        let tree = phone.app.accessibility();
        let says = |part| tree.nodes().iter().any(|node| node.name.contains(part));
        assert_eq!(coach(), [praise, warnings, danger_marks]);
        assert_eq!(
            ["Praise good moves", "Ask before a bad move", "Mark stones in danger"].map(says),
            coach()
        );
        phone.tap("help-warnings");
        assert_eq!(coach(), [true, true, false]);
    }
}
