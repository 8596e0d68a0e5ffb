//! The size of the menus and the depth of the screens, found by walking them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::controller::{Action, Ask, Dialog, Page};
use sixteen_soldiers::rules::{CaptureRule, Rules, Variant};
use sixteen_soldiers::view::accessibility::Node;

use crate::phone::services::Peek;
use crate::phone::{Phone, game};
use crate::scenes::{SCENES, Scene, at_stop, computer, scene};

const MOST_ENTRIES: usize = 6;
const MOST_TAPS: usize = 3;

fn controls(phone: &Phone) -> Vec<Node> {
    phone.app.accessibility().reachable().iter().filter(|node| node.action.is_some()).cloned().collect()
}

/// The entries of the menu on screen. On a page of lists or questions, those are its ways to other screens.
fn entries(phone: &Phone) -> Vec<String> {
    let (controller, mut found) = (phone.app.controller(), controls(phone));
    found.retain(|node| !["back", "close", "say-again", "dismiss-notice"].contains(&node.id.as_str()));
    match (controller.dialog(), controller.page()) {
        // A keypad, the family and the legal moves are lists.
        (
            Some(Dialog::Gate(_) | Dialog::WhoIsPlaying(_) | Dialog::AllMoves(..) | Dialog::SoundMoves(_)),
            _,
        ) => found.clear(),
        (Some(_), _) => {}
        (None, _) if controller.activity().is_some() => found.clear(),
        // Beside its two corners, Home lists whatever is waiting.
        (None, Page::Home) => {
            let others =
                ["players", "settings", "continue", "by-message-", "daily-puzzle", "install", "friends"];
            found.retain(|node| !others.iter().any(|id| node.id.starts_with(id)));
        }
        (None, Page::Learn | Page::OpeningsAndEndings | Page::Settings) => {}
        (None, Page::ChangePlayers) => found.clear(),
        // The row of quick games is one entry, for which its first tile stands.
        (None, Page::NewGame(_)) => found.retain(|node| {
            !["quick-", "seating-", "minutes-", "increment-"].iter().any(|id| node.id.starts_with(id))
        }),
        (None, _) => found.retain(|node| matches!(node.action, Some(Action::Open(_)))),
    }
    found.into_iter().map(|node| node.id).collect()
}

fn opens_a_menu(node: &Node) -> bool {
    matches!(node.action, Some(Action::Ask(Ask::GameMenu | Ask::BoardMenu | Ask::SavedGameMenu(_))))
}

#[test]
fn no_menu_in_any_scene_or_one_tap_from_it_has_more_than_six_entries() {
    let others: [Scene; 2] = [
        ("another's games", || after(scene("home"), "players player-turtle shelf everyone")),
        ("another's replay", || after(scene("home"), "players player-turtle shelf everyone game-2")),
    ];
    let mut sizes = BTreeSet::new();
    for (name, reach) in SCENES.iter().copied().chain(others) {
        let phone = reach();
        let mut check = |way: &str| {
            let entries = entries(&phone);
            assert!(entries.len() <= MOST_ENTRIES, "{name} {way}: {entries:?}");
            sizes.insert(entries.len());
        };
        check("");
        for menu in controls(&phone).into_iter().filter(|node| opens_a_menu(node) && node.enabled) {
            phone.app.activate(&menu.id);
            check(&menu.id);
            phone.app.activate("close");
        }
    }
    assert_eq!(sizes.last(), Some(&MOST_ENTRIES));
}

fn after(phone: Phone, taps: &str) -> Phone {
    phone.tap(taps);
    phone
}

/// The shortest way to each control, by real taps on whatever opens a page or a menu.
fn walk(phone: &Phone) -> BTreeMap<String, Vec<String>> {
    let (mut ways, mut queue) = (BTreeMap::new(), VecDeque::from([Vec::<String>::new()]));
    while let Some(way) = queue.pop_front() {
        phone.app.act(Action::Open(Page::Home));
        way.iter().for_each(|id| phone.tap_only(id));
        let entries = entries(phone);
        assert!(entries.len() <= MOST_ENTRIES, "{way:?}: {entries:?}");
        for node in controls(phone) {
            // The two kinds of game have pages whose controls are alike.
            let key = if let Some(Action::Open(page)) = node.action {
                format!("{page:?}")
            } else {
                node.id.clone()
            };
            let leads_on = match node.action {
                Some(Action::Open(Page::Journey(_))) => node.id == "map",
                Some(Action::Open(_) | Action::Ask(_)) => true,
                _ => false,
            };
            let longer = [way.as_slice(), &[node.id]].concat();
            ways.entry(key).or_insert_with(|| {
                queue.extend(leads_on.then(|| longer.clone()));
                longer
            });
        }
    }
    ways
}

#[test]
fn every_screen_opens_within_three_taps_of_either_home() {
    let pages = "Journey NewGame(Computer) NewGame(TwoPlayers) Custom(Computer) Custom(TwoPlayers) Pair Captures \
        Opponents Players EditPlayer Shelf Bin Backup Learn Lessons Puzzles Calendar Progress Class OpeningsAndEndings Traps HowToPlay Story Settings \
        SoundAndLook RulesAndHelp Language About NewTournament TournamentRules";
    let things = "continue level-1 level-11+4 just-right start partner-distant lesson-steps next-puzzle daily-puzzle \
        drill-hold-the-draw explore-compulsory explore-optional open-study editor paste-game game-0 finished review sharing delete NewPlayer save-backup \
        open-backup language-ta switch-sound switch-voice theme-night black-gold help-off knows-game new-to-game \
        switch-hints switch-gate quick quick-lau-kata-kati quick-pretwa traditional clock";
    for home in ["home", "home-without-journey"] {
        let ways = walk(&scene(home));
        let shortest =
            |name: &str| ways.iter().filter(|(key, _)| key.starts_with(name)).map(|(_, way)| way.len()).min();
        for name in pages.split_whitespace().chain(things.split_whitespace()) {
            assert!(
                shortest(name).is_some_and(|taps| taps <= MOST_TAPS),
                "{home}: {name} takes {:?}",
                shortest(name)
            );
        }
        // Whatever else there is lies on one of those screens. The map's later homes are its own pages.
        for (key, way) in &ways {
            assert!(way.len() <= MOST_TAPS + 1, "{home}: {key} is at {way:?}");
        }
    }
}

#[test]
fn the_opponents_face_opens_the_one_picker_which_holds_every_strength() {
    for phone in [Phone::new(), scene("home-without-journey"), scene("game")] {
        phone.tap_only("opponents");
        assert!(phone.has("just-right") && Level::rungs().all(|level| phone.has(&format!("level-{level}"))));
        phone.tap_only("level-9+1");
        assert_eq!(phone.play(|play| play.computer().unwrap().1.to_string()), "9+1");
        phone.tap_only("back");
        assert!(phone.app.is_at_home());
    }
    assert!(!at_stop("army-3").has("opponents") && !scene("turning").has("opponents"));
}

#[test]
fn the_picker_leaves_a_game_as_it_was_or_starts_another_by_its_rules() {
    let rules = Rules::new(Variant::Alquerque).with_capture(CaptureRule::Optional);
    let first = game(rules, None, "").legal_moves()[0].to_string();
    let phone = Phone::with_game(game(rules, None, &first), computer(2));
    phone.tap("menu flip-board opponents back");
    phone.settle();
    let (moves, is_flipped) = (phone.moves(), phone.centre("point-e3").1 < phone.centre("point-e7").1);
    assert!(is_flipped && phone.game().moves().len() == 2, "the reply that was due has come");
    phone.tap("opponents");
    let phone = phone.restart();
    assert_eq!(phone.moves(), moves);
    phone.tap("opponents level-6");
    assert_eq!(
        (phone.game(), phone.play(|play| play.saved().seats()[1])),
        (game(rules, None, ""), computer(6))
    );
    phone.tap("back shelf");
    assert_eq!(phone.app.controller().shelf().games.len(), 2);
}

#[test]
fn one_preset_or_custom_is_always_the_chosen_one_and_a_preset_clears_a_handicap() {
    let phone = Phone::new();
    let chosen = |taps| {
        phone.tap(taps);
        let presets = ["usual", "quick", "quick-pretwa", "traditional", "custom"].into_iter();
        Vec::from_iter(presets.filter(|id| phone.find(id).checked == Some(true)))
    };
    assert_eq!(chosen("computer-options"), ["usual"]);
    assert_eq!(chosen("quick"), ["quick"]);
    assert_eq!(chosen("quick-pretwa"), ["quick-pretwa"]);
    assert_eq!(chosen("traditional"), ["traditional"]);
    assert_eq!(chosen("usual optional back"), ["custom"]);
    assert_eq!(chosen("handicap-more first-black back"), ["custom"]);
    assert_eq!(chosen("usual"), ["usual"]);
    phone.tap("start");
    assert_eq!(phone.game(), game(Rules::default(), None, ""));
}

#[test]
fn a_tap_beside_a_menu_closes_it_but_not_a_question_or_a_result() {
    for (name, closes) in [("menu", true), ("board-options", true), ("give-up", false), ("lost", false)] {
        let phone = scene(name);
        let card = phone.find("sheet").bounds;
        for (at, is_open) in [((card.x + 3.0, card.centre().1), true), ((2.0, card.centre().1), !closes)] {
            phone.wait_a_moment();
            phone.tap_at(at);
            assert_eq!(phone.has("sheet"), is_open, "{name}, {at:?}");
        }
    }
}
