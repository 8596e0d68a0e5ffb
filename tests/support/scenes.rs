//! Every screen and state worth looking at, each reached by tapping.

#[path = "cups.rs"]
pub mod cups;
#[path = "faulty.rs"]
pub mod faulty;
#[path = "pupils.rs"]
pub mod pupils;
#[path = "travel.rs"]
pub mod travel;

use std::sync::{Arc, LazyLock};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use sixteen_soldiers::ai::levels::{GameResult, Level};
use sixteen_soldiers::coach::lessons;
use sixteen_soldiers::controller::{Activity, Spot, Tool};
use sixteen_soldiers::journey::stops_of;
use sixteen_soldiers::rules::{CaptureRule, Game, Rules, Variant};
use sixteen_soldiers::store::{
    Avatar, Colour, Deed, Experience, GameClock, GameId, GameKind, Opponent, SavedGame, Seat, Store,
};
use sixteen_soldiers::tournament::Format::{Knockout, RoundRobin};
use sixteen_soldiers::view::BrowserLimit;

use self::cups::class_with_cup;
use super::phone::services::NOON_ON_A_NEW_YEARS_DAY;
use super::phone::services::Peek;
use super::phone::{FRAME, Phone, SMALL, class, game, leave_open};

/// White can take three stones in one chain: d4, f6, d6, d4.
pub const CHAIN: &str = "bbb/b1b/b3b/2b1b/1bb2/ww1ww/w1w1w/www/www w 0 -";
/// The same chain, which ends the game.
pub const LAST_CHAIN: &str = "3/3/5/2b2/1bb2/ww1ww/w1w1w/www/www w 0 -";
/// On Pretwa, White takes every stone: round the outer circle, in along a line, and round the inner circle.
pub const ROUND_CHAIN: &str = "3/2b/1b1/1/3/w2/wwb w 0 -";
const FAR_AHEAD: &str = "b1b/3/5/5/5/5/wwwww/www/www w 0 -";
const GOING_NOWHERE: &str = "bbb/3/5/5/5/5/5/3/www w 58 -";
const MIDDLE: &str = "bbb/bbb/b1b1b/1b1b1/5/1w2w/ww1ww/www/w1w w 0 -";

/// Three against two, which White wins.
pub const ENDING: &str = "1b1/3/3b1/5/2w2/1w1w1/5/3/3 w 0 -";
pub const STUDY: &str = "[Event \"Study\"] 1. d4-e5 f6xd4 2. c3xe5 e6-f6 ( 2... g6-f6 ) *";

/// With marks, arrows, comments and variations.
pub const NOTED_STUDY: &str = "[Event \"Study\"] 1. d4-e5! f6xd4 2. c3xe5 e6-f6?! {[%csl Gf6] [%cal Ge5d4,Gg3e5] Brown \
    leaves the middle, and White has time to close the gap.} ( 2... g6-f6 {Sounder} ) *";

pub type Scene = (&'static str, fn() -> Phone);

pub const SCENES: &[Scene] = &[
    ("first-launch", Phone::first_launch),
    ("first-home", Phone::new),
    ("first-game", || playing(Phone::first_launch(), "knows-game optional")),
    ("home-with-a-game", || playing(scene("first-game"), "point-d4 point-e5 menu resign resign-white home")),
    ("home", || after("")),
    ("home-without-journey", || after("rules-and-help knows-game back back")),
    ("learn", || after("learn")),
    ("map", || after("map")),
    ("first-map", || playing(Phone::new(), "map")),
    ("fruit", || playing(Phone::new(), "onward")),
    ("stop-done", || follow_the_hand(scene("fruit"))),
    ("sweep", || at_stop("sweep-2")),
    ("crossing", || at_stop("crossing-2")),
    ("journey-lesson", || at_stop("staying-safe")),
    ("journey-puzzle", || at_stop("chain-puzzle-1")),
    ("army", || at_stop("army-3")),
    ("idea-noticed", || {
        let phone = at_stop("army-6");
        phone.tap_points("d3 e3");
        phone.settle();
        phone
    }),
    ("army-won", || follow_the_hand(scene("army"))),
    ("army-result", || playing(scene("army-won"), "result")),
    ("match", || playing(travel::having_come_to("owl"), "onward")),
    ("meeting", || {
        let phone = travel::having_come_to(stops_of(Level::HARDEST).next().unwrap().id);
        phone.tap_only("onward");
        phone
    }),
    ("moving-in", || playing(travel::just_after("monkey"), "onward")),
    ("finale", || playing(travel::just_after("leopard"), "onward onward")),
    ("home-with-friends", || travel::having_come_to("leopard")),
    ("gifts", || {
        scrolled(playing(scene("home-with-friends"), "sound-and-look stones-cowries"), "stones-caps")
    }),
    ("why", || {
        let phone = scene("hint");
        phone.tap("why");
        (0..80).for_each(|_| phone.pass(FRAME));
        phone
    }),
    ("new-game", || after("computer-options")),
    ("custom-game", || after("computer-options custom")),
    ("new-game-end", || scrolled(after("two-player-options handicap-more"), "handicap-black")),
    ("game", || playing(Phone::with_game(game(Rules::default(), Some(MIDDLE), ""), computer(5)), "point-d4")),
    ("forced", || {
        playing(Phone::with_game(game(Rules::default(), None, "d4-e5 f6xd4"), computer(2)), "point-g4")
    }),
    ("chain", || playing(two_players(with(CaptureRule::Optional), Some(CHAIN), ""), "point-d4 point-f6")),
    ("huff", || two_players(with(CaptureRule::Huff), None, "d4-e5 c6-c5")),
    ("four-triangles", || {
        two_players(Rules::new(Variant::Peralikatuma).with_target(8).unwrap(), None, "e4-e5")
    }),
    ("kings", || {
        two_players(Rules::new(Variant::PermainanTabal), Some("1b1/bb1/2W2/b4/b2b1/w3w/ww3/3/1B1 w 86 -"), "")
    }),
    ("small-board", || Phone::with_game(game(Rules::new(Variant::Alquerque), None, ""), computer(12))),
    ("lau-kata-kati", || {
        let opened = game(Rules::new(Variant::LauKataKati), None, "d4-e5 f6xd4");
        playing(Phone::with_game(opened, computer(2)), "point-c3")
    }),
    ("pretwa", || {
        let start = game(Rules::new(Variant::Pretwa), Some("bbb/w1b/b2/1/1w1/1ww/ww1 b 0 -"), "h8-h2");
        playing(Phone::with_game(start, computer(2)), "hint hint hint")
    }),
    ("pretwa-named", || {
        playing(two_players(Rules::new(Variant::Pretwa), None, "e4-e5"), "menu switch-coordinates close")
    }),
    ("pretwa-won", || {
        let start = game(Rules::new(Variant::Pretwa), Some(ROUND_CHAIN), "");
        playing(Phone::with_game(start, computer(4)), "point-e2 point-h8 point-f6 point-d6")
    }),
    ("hint", || {
        playing(Phone::with_game(game(Rules::default(), Some(CHAIN), ""), computer(3)), "hint hint hint")
    }),
    ("are-you-sure", || {
        let start = game(Rules::default(), Some("b2/3/2b2/2b2/5/2w2/5/3/w1w w 0 -"), "");
        playing(Phone::with_game(start, computer(1)), "point-e4 point-e5")
    }),
    ("menu", || after("continue menu")),
    ("sharing", || after("continue menu sharing")),
    ("two-player-menu", || playing(two_players(Rules::default(), None, "e4-e5"), "menu")),
    ("give-up", || playing(scene("two-player-menu"), "resign")),
    ("agree-draw", || playing(scene("two-player-menu"), "offer-draw")),
    ("pair", || after("two-players")),
    ("captures", || {
        let phone = after("two-players");
        phone.tap_only("start");
        phone.settle();
        phone
    }),
    ("clock-options", || scrolled(after("two-player-options clock minutes-black-less"), "increment-more")),
    ("clock", || after("two-player-options clock minutes-black-less start point-e4 point-e5")),
    ("take-back", || playing(two_players(Rules::default(), None, "e4-e5"), "undo")),
    ("far-gives-up", || playing(two_players(Rules::default(), None, "e4-e5"), "far-give-up")),
    ("facing-result", || playing(scene("far-gives-up"), "far-really-give-up")),
    ("facing-won", || {
        playing(two_players(Rules::default(), Some(LAST_CHAIN), ""), "point-d4 point-f6 point-d6 point-d4")
    }),
    ("turning", || after("two-player-options seating-turning clock start point-e4 point-e5")),
    ("to-send", || after("two-players partner-distant start point-e4 point-e5")),
    ("invited", || {
        let (sender, phone) = (playing(scene("to-send"), "send"), Phone::new());
        phone.device.clipboard.replace(sender.device.shared.take().pop());
        playing(phone, "shelf paste-game")
    }),
    ("other-version", || {
        let phone = playing(scene("invited"), "keep-pasted");
        let other = phone.device.clipboard.take().map(|first| first.replace("e4-e5", "d4-e5"));
        phone.device.clipboard.replace(other);
        playing(phone, "menu paste-game")
    }),
    ("far-away", || after("two-players partner-distant")),
    ("has-it-gone", || playing(scene("to-send"), "send")),
    ("home-by-message", || {
        playing(
            scene("has-it-gone"),
            "allow back two-players start point-d4 point-e5 back play-computer back",
        )
    }),
    ("doubtful-reply", || {
        let phone = playing(scene("has-it-gone"), "decline");
        phone.device.clipboard.replace(Some("e6xe4".into()));
        playing(phone, "paste-reply")
    }),
    ("draw-offered", || {
        let (sender, phone) = (playing(scene("to-send"), "menu offer-draw agree send"), Phone::new());
        phone.device.clipboard.replace(sender.device.shared.take().pop());
        playing(phone, "shelf paste-game keep-pasted")
    }),
    ("left-out", || {
        let phone = Phone::new();
        phone.device.clipboard.replace(Some("1. d4-e5 {Bold} (1. f4-e5 d6-d5) f6xd4 *".into()));
        playing(phone, "shelf paste-game")
    }),
    ("clock-paused", || playing(scene("clock"), "menu")),
    ("keep-your-games", || in_a_browser(BrowserLimit::MayForget)),
    ("inside-an-app", || in_a_browser(BrowserLimit::InsideAnApp)),
    ("family-rule", || after("settings captures huff captures")),
    ("gate", || {
        let phone = after("rules-and-help");
        phone.tap_only("switch-hints");
        phone
    }),
    ("who-is-playing", || {
        Phone::with_saves(|store| {
            [Avatar::Ma, Avatar::Nani, Avatar::Brother]
                .into_iter()
                .for_each(|who| _ = store.add_player(who, Colour::Green));
            store.update_settings(|settings| settings.left_at = Some(0));
        })
    }),
    ("missed-capture", || {
        playing(two_players(with(CaptureRule::Huff), Some("b2/3/5/5/5/wb3/5/3/2w w 0 -"), ""), "point-c4")
    }),
    ("won", || {
        let start = game(Rules::default(), Some("3/3/5/5/2b2/1w3/w1w2/www/3 w 0 -"), "");
        playing(Phone::with_game(start, computer(4)), "point-d4 point-f6")
    }),
    ("won-by-a-chain", || {
        let start = game(Rules::default(), Some(LAST_CHAIN), "");
        playing(Phone::with_game(start, computer(4)), "point-d4 point-f6 point-d6 point-d4")
    }),
    ("long-chain", || {
        playing(two_players(Rules::default(), Some(CHAIN), ""), "point-d4 point-f6 point-d6 point-d4")
    }),
    ("animal-gives-up", || {
        Phone::with_game(game(Rules::default(), Some(FAR_AHEAD), "c3-c4 c9-d8"), computer(5))
    }),
    ("animal-offers-a-draw", || {
        Phone::with_game(game(Rules::default(), Some(GOING_NOWHERE), "c1-d2 c9-d8"), computer(9))
    }),
    ("stall-count", || playing(scene("animal-offers-a-draw"), "decline")),
    ("drawn", || playing(scene("animal-offers-a-draw"), "allow")),
    ("lost", || after("continue menu resign resign-white")),
    ("review", || after("shelf finished game-0-menu review next-moment")),
    ("replay", || after("shelf finished game-0 redo redo redo")),
    ("shelf", || after("shelf finished")),
    ("shelf-menu", || after("shelf game-0-menu")),
    ("shelf-empty", || {
        let phone = Phone::new();
        phone.device.clipboard.replace(Some("1. d4-e5 c6-c5".into()));
        playing(phone, "shelf paste-game")
    }),
    ("long-shelf", || {
        let phone = Phone::with_saves(|store| {
            let seats = [Seat::Player(store.active_player().id), Seat::Guest];
            (1..8).for_each(|moves| {
                store.save_game(&SavedGame::new(random_game(Rules::default(), 0, moves), seats, 0))
            });
        });
        playing(phone, "shelf")
    }),
    ("pasted", || {
        let phone = Phone::new();
        let record = "[Capture \"huff\"] [Target \"8\"] [Stall \"count\"] 1. e4-e5 e6xe4 2. e3xe5 1-0";
        phone.device.clipboard.replace(Some(record.into()));
        playing(phone, "shelf paste-game")
    }),
    ("editor", || after("shelf editor point-e5 point-d4 point-d4")),
    ("study", || {
        let phone = Phone::new();
        phone.device.clipboard.replace(Some(STUDY.into()));
        playing(phone, "shelf paste-game keep-pasted move-3")
    }),
    ("level-study", || {
        let level = game(Rules::default(), None, "d4-e5 f6xd4 c3xe5 e6-f6");
        playing(Phone::with_game(level, computer(2)), "menu open-study")
    }),
    ("noted-study", || {
        let phone = Phone::new();
        phone.device.clipboard.replace(Some(NOTED_STUDY.into()));
        playing(phone, "shelf paste-game keep-pasted move-4")
    }),
    ("marking", || playing(scene("noted-study"), "mark point-c4")),
    ("solved-study", || {
        let ending = game(Rules::default(), Some(ENDING), "");
        playing(Phone::with_game(ending, computer(12)), "menu open-study line-0 line-0")
    }),
    ("solved-game-study", || {
        let game = game(Rules::new(Variant::Pretwa), None, "d4-e5 f6xd4");
        playing(Phone::with_game(game, computer(2)), "menu open-study")
    }),
    ("study-menu", || playing(scene("solved-study"), "menu")),
    ("all-moves", || playing(scene("solved-study"), "all-moves")),
    ("play-on", || playing(scene("solved-study"), "play-position")),
    ("every-opponent", || scrolled(playing(scene("first-game"), "opponents"), "level-11+4")),
    ("board-options", || after("puzzles next-puzzle board-menu switch-coordinates")),
    ("endings", || after("endings")),
    ("drill", || after("endings drill-three-against-two board-menu switch-coordinates flip-board")),
    ("book", || after("endings explore-compulsory point-d4 point-e5 redo redo")),
    ("book-moves", || playing(scene("book"), "sound-moves")),
    ("traps", || after("endings traps")),
    ("book-trap", || after("endings traps trap-4")),
    ("spring-trap", || after("endings traps traps-optional spring-2")),
    ("avoid-trap", || after("endings traps avoid-3")),
    ("hard-puzzles", || scrolled(after("puzzles long-puzzles"), "long-puzzles")),
    ("bin", || after("players edit-player-fox delete-player back shelf game-0-menu delete bin")),
    ("backup", || after("backup save-backup")),
    ("restore", || {
        // One file serves every use, so that two phones in this scene restore the same ids.
        static FILES: LazyLock<Vec<(String, Vec<u8>)>> =
            LazyLock::new(|| scene("backup").device.files.take());
        let phone = Phone::new();
        phone.device.files.replace(FILES.clone());
        playing(phone, "settings backup open-backup")
    }),
    ("unreadable", || {
        let storage = Arc::new(faulty::FaultyStorage::default());
        storage.fail(|_, _| true);
        playing(Phone::launch(storage, SMALL), "read-again")
    }),
    ("players", || after("players")),
    ("edit-player", || after("players edit-player-fox")),
    ("new-player", || {
        let phone = playing(Phone::with_class(3), "players add-player name");
        phone.type_in("விஜயலட்சுமி ராமகிருஷ்ணன்");
        phone
    }),
    ("named-players", || named(3, "back players")),
    ("named-home", || named(3, "back players player-deer")),
    ("named-game", || named(7, "back players player-fox opponents level-5 point-e4 point-e5")),
    ("named-facing", || named(3, "back two-player-options clock start point-e4 point-e5")),
    ("named-turning", || named(3, "back two-player-options seating-turning clock start point-e4 point-e5")),
    ("named-facing-result", || named(3, "far-give-up far-really-give-up")),
    ("named-result", || playing(scene("named-turning"), "menu resign resign-white")),
    ("named-shelf", || named(3, "back shelf game-0-menu")),
    ("with-names", || named(3, "menu sharing with-names")),
    ("named-bin", || named(3, "back players edit-player-deer delete-player bin")),
    ("erase", || playing(scene("named-bin"), "erase-player-0")),
    ("class", || playing(Phone::with_class(60), "players")),
    ("class-pair", || named(60, "back two-players")),
    ("change-players", || playing(Phone::with_class(9), "players change-players")),
    ("partners", || named(9, "back two-players partners")),
    ("class-who-is-playing", || {
        Phone::with_saves(|store| {
            class::enrol(store, 60);
            store.update_settings(|settings| settings.left_at = Some(0));
        })
    }),
    ("opponents", || after("opponents")),
    ("lessons", || after("lessons")),
    ("lesson", || playing(Phone::new(), "lessons lesson-steps")),
    ("challenge", || at_stop("hold-out")),
    ("model-game", || at_stop("model-game-1")),
    ("lesson-free", || playing(free_family(), "lessons lesson-give-one-get-two")),
    ("lesson-done", || solved(scene("lesson"))),
    ("puzzles", || after("puzzles")),
    ("puzzle", || after("puzzles next-puzzle")),
    ("puzzle-solved", || {
        let phone = scene("puzzle");
        solve_step(&phone);
        phone
    }),
    ("puzzles-done", || {
        let phone = after("puzzles");
        for taps in ["daily-puzzle hint", "puzzles-capture", "puzzles-capture", "puzzles-capture hint"] {
            phone.tap(taps);
            solve_step(&phone);
            phone.tap("back");
        }
        playing(phone, "back puzzles")
    }),
    ("calendar", || {
        let phone = after("calendar earlier-month");
        for taps in ["day-2", "day-3 hint", "day-9", "day-16"] {
            phone.tap(taps);
            solve_step(&phone);
            phone.tap("next");
        }
        phone
    }),
    ("calendar-new", || after("calendar")),
    ("parents-new", || playing(Phone::new(), "progress")),
    ("parents", || playing(pupils::class_of(3), "progress")),
    ("parents-end", || scrolled(scene("parents"), "practise-stop")),
    ("best-move", || playing(scene("parents"), "best-move")),
    ("everyone", || playing(pupils::class_of(3), "class")),
    ("everyone-in-class", || playing(pupils::class_of(60), "class")),
    ("pupil", || playing(scene("everyone"), "pupil-1")),
    ("own-mistake", || playing(scene("parents"), "back back puzzles next-puzzle")),
    ("how-to-play", || after("how-to-play")),
    ("story", || after("story")),
    ("settings", || after("settings")),
    ("sound-and-look", || after("sound-and-look")),
    ("rules-and-help", || after("rules-and-help")),
    ("language", || after("language")),
    ("about", || after("about")),
    ("new-cup", || playing(Phone::with_class(3), "two-players new-tournament everyone")),
    ("new-cup-of-60", || {
        scrolled(playing(Phone::with_class(60), "two-players new-tournament everyone"), "here-7")
    }),
    ("cup-rules", || playing(scene("new-cup"), "tournament-rules")),
    ("home-with-a-cup", || class_with_cup(RoundRobin, 3, &[], 0)),
    ("cup", || playing(scene("home-with-a-cup"), "continue-tournament")),
    ("cup-round", || playing(scene("cup"), "tournament-round board-1-0-second")),
    ("cup-replay", || {
        playing(class_with_cup(Knockout, 4, &[], 0), "continue-tournament tournament-round board-1-0-draw")
    }),
    ("cup-overruling", || {
        playing(scene("cup"), "next-pair point-e4 point-e5 back tournament-round board-1-0-first")
    }),
    ("cup-attendance", || playing(scene("cup"), "attendance")),
    ("cup-leaver", || playing(scene("cup-attendance"), "here-1")),
    ("cup-result", || {
        playing(
            class_with_cup(Knockout, 1, &[1], 0),
            "continue-tournament next-pair menu resign resign-white",
        )
    }),
    ("cup-of-60", || playing(class_with_cup(RoundRobin, 60, &[], 130), "continue-tournament")),
    ("cup-round-of-60", || {
        playing(class_with_cup(Knockout, 60, &[], 33), "continue-tournament tournament-round")
    }),
    ("cup-ending", || playing(class_with_cup(RoundRobin, 4, &[], 3), "continue-tournament end-tournament")),
    ("cup-correction", || {
        let taps = "two-players new-tournament tournament-0 tournament-round earlier-round board-1-0-first";
        playing(class_with_cup(Knockout, 3, &[], 2), taps)
    }),
    ("podium", || playing(class_with_cup(RoundRobin, 3, &[], 3), "two-players new-tournament tournament-0")),
    ("podium-of-60", || playing(scene("cup-of-60"), "end-tournament confirm")),
    // Every phone has the same clock, which would run out while the gallery made later scenes.
    ("low-time", || {
        Phone::with_saves(|store| {
            let partner = store.add_player(Avatar::Fox, Colour::Blue);
            let mut saved = leave_open(store, game(Rules::default(), None, "e4-e5"), Seat::Player(partner));
            let GameKind::Together(shared) = &mut saved.kind else { unreachable!() };
            shared.clock = Some(GameClock { milliseconds: [600_000, 19_000], increment_seconds: 0 });
            store.save_game(&saved);
        })
    }),
];

pub fn scene(name: &str) -> Phone {
    let (_, reach) = SCENES.iter().find(|(other, _)| *other == name).expect("a scene has this name");
    reach()
}

pub fn computer(level: u8) -> Seat {
    Seat::Computer(Level::new(level).unwrap())
}

pub fn with(capture: CaptureRule) -> Rules {
    Rules::default().with_capture(capture)
}

pub fn free_family() -> Phone {
    Phone::with_saves(|store| store.set_family_capture(CaptureRule::Optional, |_| false))
}

/// Taps the right moves of the lesson step or puzzle on the board.
pub fn solve_step(phone: &Phone) {
    let solution = || match phone.app.controller().activity() {
        Some(Activity::Task(task)) => task.exercise().and_then(|judge| judge.exercise.solution_move()),
        _ => panic!("no exercise is on the board"),
    };
    while let Some(played) = solution() {
        phone.tap_move(&played);
        phone.settle();
    }
}

/// Plays a lesson to its end.
pub fn solved(phone: Phone) -> Phone {
    solve_step(&phone);
    while !phone.app.controller().exercise().unwrap().is_last_step() {
        phone.tap("next");
        solve_step(&phone);
    }
    phone
}

/// A new player's phone, at a stop that they have picked on the map.
pub fn at_stop(id: &str) -> Phone {
    let (phone, stop) = (playing(Phone::new(), "map"), format!("stop-{id}"));
    while !phone.has(&stop) {
        phone.tap("later-home");
    }
    playing(phone, &stop)
}

/// Taps where the hand points, and asks for a hint where it does not, until the stop is over.
pub fn follow_the_hand(phone: Phone) -> Phone {
    while !phone.has("onward") {
        let point = phone.app.controller().fingertip().and_then(|tip| {
            let board = phone.app.controller().activity()?.live_board().shape();
            board.points().iter().find(|&point| Spot::of(board, point) == tip.spot)
        });
        match point {
            Some(point) => phone.tap_points(&point.to_string()),
            None if phone.has("next") => phone.tap("next"),
            None if phone
                .app
                .controller()
                .board()
                .tools
                .iter()
                .any(|offered| offered.tool == Tool::Done && offered.is_pointed) =>
            {
                phone.tap("done")
            }
            None if phone.has("allow") => phone.tap("allow"),
            None if phone.has("insist") => phone.tap("insist"),
            None => phone.tap("hint"),
        }
        phone.settle();
    }
    phone
}

fn playing(phone: Phone, taps: &str) -> Phone {
    for id in taps.split_whitespace() {
        phone.tap(id);
        phone.settle();
    }
    phone
}

fn scrolled(phone: Phone, id: &str) -> Phone {
    phone.find(id);
    phone
}

fn two_players(rules: Rules, position: Option<&str>, moves: &str) -> Phone {
    Phone::with_saves(|store| {
        let partner = store.add_player(Avatar::Fox, Colour::Blue);
        leave_open(store, game(rules, position, moves), Seat::Player(partner));
    })
}

/// So many players with names, after these taps from a game against the one whose name is longest.
fn named(count: usize, taps: &str) -> Phone {
    let phone = Phone::with_saves(|store| {
        let partner = class::enrol(store, count)[1];
        store.update_choices(|choices| choices.setup.partner = Some(partner));
        leave_open(store, game(Rules::default(), None, "e4-e5 e6xe4"), Seat::Player(partner));
    });
    playing(phone, taps)
}

fn in_a_browser(limit: BrowserLimit) -> Phone {
    let phone = Phone::new();
    phone.device.browser_limit.set(Some(limit));
    playing(phone, "settings back install")
}

/// A phone that a family has used for a while, after these taps from Home.
fn after(taps: &str) -> Phone {
    playing(Phone::with_saves(fill), taps)
}

/// A game of random legal moves, stopped after `moves` if it lasts that long.
pub fn random_game(rules: Rules, seed: u64, moves: usize) -> Game {
    let (mut game, mut random) = (Game::new(rules), Pcg64Mcg::seed_from_u64(seed));
    while game.moves().len() < moves
        && let Some(played) = game.legal_moves().choose(&mut random).cloned()
    {
        game.play(played).unwrap();
    }
    game
}

fn fill(store: &mut Store) {
    let (cat, fox) = (store.active_player().id, store.add_player(Avatar::Fox, Colour::Blue));
    store.add_player(Avatar::Turtle, Colour::Gold);
    let quick = Rules::default().with_target(8).unwrap();
    let games = [
        (Rules::new(Variant::KotuEllima), Seat::Player(fox)),
        (Rules::new(Variant::Alquerque), computer(2)),
        (quick, computer(3)),
    ];
    for (seed, (rules, other)) in (0..).zip(games) {
        for moves in [12, usize::MAX] {
            let saved = SavedGame::new(random_game(rules, seed, moves), [Seat::Player(cat), other], seed);
            if moves == 12 {
                store.update_player(cat, |player| player.current_game = Some(saved.id));
            }
            let saved = if moves > 12 { saved.unscored() } else { saved };
            store.save_game(&SavedGame { played_at: NOON_ON_A_NEW_YEARS_DAY, ..saved });
        }
    }
    store.update_player(cat, |player| {
        use GameResult::{Draw, Loss, Win};
        player.opponent = Opponent::Level(Level::new(4).unwrap());
        let against = |number, result| {
            let level = Level::new(number).unwrap();
            Deed::Computer {
                level,
                result,
                assisted: false,
                handicap: 0,
                ranked: result == Win,
                small: false,
            }
        };
        let wins = [1, 1, 1, 2, 2, 3].map(|number| against(number, Win));
        let others = [Loss, Loss, Loss, Draw].map(|result| against(1, result));
        let with_fox = [Win, Win, Loss].map(|result| Deed::Person { other: fox, result });
        wins.into_iter()
            .chain(others)
            .chain(with_fox)
            .for_each(|deed| player.history.record(GameId::fresh(), deed));
        lessons().iter().take(3).for_each(|lesson| player.progress.finish_lesson(lesson.id));
    });
    travel::welcome_all(store);
    store.update_choices(|choices| choices.setup.partner = Some(fox));
    // Said after those games, it keeps the journey on Home.
    store.set_experience(Experience::New);
}
