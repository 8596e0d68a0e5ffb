//! The strong player's screens, by touch.

use rand::SeedableRng;
use rand_pcg::Pcg64;
use sixteen_soldiers::rules::{Move, Rules};
use sixteen_soldiers::view::Environment;
use slint::platform::Key;

use crate::access::{focused, steer_to};
use crate::phone::services::Peek;
use crate::phone::{Phone, SIDEWAYS, SMALL, game};
use crate::scenes::{computer, scene};

impl Phone {
    fn taps(&self, ids: &str) {
        ids.split_whitespace().for_each(|id| {
            self.tap(id);
            self.finish_animations();
        });
    }

    /// The list of moves, as it is read.
    fn move_list(&self) -> Vec<String> {
        let tree = self.app.accessibility();
        tree.nodes()
            .iter()
            .filter(|node| node.id.starts_with("move-"))
            .map(|node| node.name.clone())
            .collect()
    }

    fn board_in_words(&self) -> Vec<String> {
        ["white stone", "black stone"].map(|stone| self.points_that(stone)).concat()
    }

    fn tap_the_hint(&self) {
        self.taps("hint");
        let arrow: Move = self.app.controller().board().annotations.good_moves[0].clone();
        self.tap_move(&arrow);
        self.settle();
    }
}

#[test]
fn back_returns_to_the_game_review_puzzle_or_position_as_it_was() {
    for (name, way_in) in [
        ("game", "menu open-study"),
        ("review", "board-menu open-study"),
        ("replay", "board-menu open-study"),
        ("puzzle-solved", "board-menu open-study"),
        ("editor", "board-menu open-study"),
    ] {
        let phone = scene(name);
        let before = phone.board_in_words();
        phone.taps(way_in);
        assert!(phone.has("standing"), "{name}");
        assert!(name == "puzzle-solved" || phone.board_in_words() == before, "{name}");
        phone.settle();
        phone.taps("line-0 back");
        assert!(!phone.has("standing") && phone.board_in_words() == before, "{name}");
    }
}

#[test]
fn a_puzzle_has_no_study_until_it_is_solved() {
    let phone = scene("puzzle");
    phone.taps("board-menu");
    assert!(phone.has("flip-board") && !phone.has("open-study"));
}

#[test]
fn moves_for_both_sides_make_a_tree_that_outlasts_a_kill_and_travels_as_a_record() {
    let phone = Phone::new();
    phone.taps("open-study point-d4 point-e5 point-f6 point-d4 undo undo point-e4 point-e5");
    let list = ["1. d4-e5", "1. e4-e5", "1... f6xd4"];
    assert_eq!(phone.move_list(), list);
    assert!(phone.label("message").starts_with("Brown to move"));
    phone.taps("move-2");
    assert!(phone.label("point-d4").contains("black stone"));

    let phone = phone.kill();
    assert_eq!(phone.move_list(), list);
    phone.taps("back shelf game-0");
    assert_eq!(phone.move_list(), list);
    assert_eq!(phone.find("move-3").checked, Some(true));
    phone.taps("menu copy");

    let other = Phone::new();
    other.device.clipboard.replace(phone.device.clipboard.take());
    other.taps("shelf paste-game");
    assert!(other.shows("Variations: 1"));
    other.taps("keep-pasted");
    assert_eq!(other.move_list(), list);
    other.taps("back paste-game back");
    assert!(other.has("game-0") && !other.has("game-1"));
}

#[test]
fn a_level_position_has_its_count_its_trap_and_its_odds() {
    let phone = scene("level-study");
    let message = phone.label("message");
    let count = message.strip_prefix("White to move\nMoves that hold: ").unwrap();
    let [holding, all] = [0, 2].map(|word| count.split(' ').nth(word).unwrap().parse::<usize>().unwrap());
    let standing = phone.label("standing");
    let percents = standing.split([' ', ',']).filter_map(|word| word.strip_suffix('%')?.parse::<u32>().ok());
    assert!(standing.contains("players rated 600") && percents.sum::<u32>() == 100, "{standing}");

    phone.taps("all-moves");
    let moves = Vec::from_iter((0..all).map(|place| phone.find(&format!("all-{place}"))));
    assert!(0 < holding && holding < all && !phone.has(&format!("all-{all}")));
    assert!(moves[..holding].iter().all(|it| !it.description.contains("loses")));
    phone.taps("close");
    let tree = phone.app.accessibility();
    let trap = tree.nodes().iter().find(|node| node.description.contains(" loses to ")).unwrap();
    let said = trap.description.replace('\u{2060}', "");
    let answer = said.split(" loses to ").nth(1).unwrap().split(' ').next().unwrap();
    phone.taps(&trap.id);
    phone.settle();
    assert!(phone.find("line-0").description.replace('\u{2060}', "").starts_with(answer), "{said}");
}

#[test]
fn the_odds_are_for_the_rating_of_whoever_has_the_phone() {
    let phone = scene("players");
    let rating = phone.app.controller().store().active_player().standing().ratings().pop().unwrap();
    phone.taps("back open-study");
    phone.settle();
    assert!(rating != 600 && phone.label("standing").contains(&format!("rated {},", rating.max(400))));
}

#[test]
fn marks_and_arrows_outlast_a_kill_and_travel_as_a_record() {
    let phone = Phone::new();
    phone.taps(
        "open-study point-d4 point-e5 mark mark-good mark-interesting point-f6 point-d4 point-c3 point-g7",
    );
    phone.taps("point-c3 point-g7");
    phone.wait_a_moment();
    phone.double_tap_at(phone.centre("point-e5"));
    // A drag may start on an empty point, and moves no stone.
    for (from, to) in [("point-c5", "point-e3"), ("point-f6", "point-f5")] {
        phone.wait_a_moment();
        phone.press_at(phone.centre(from));
        phone.slide_to(phone.centre(to));
        phone.release_at(phone.centre(to));
    }
    let check = |phone: &Phone| {
        assert_eq!(phone.move_list(), ["1. d4-e5!?"]);
        assert!(phone.find("move-1").description.starts_with("Interesting move"));
        assert_eq!([phone.points_that("marked").len(), phone.points_that("arrow to").len()], [1, 2]);
        assert!(
            phone.label("point-e5").ends_with("marked") && phone.label("point-c5").ends_with("arrow to e3")
        );
        assert!(["arrow to d4", "arrow to f5"].iter().all(|arrow| phone.label("point-f6").contains(arrow)));
    };
    check(&phone);
    phone.taps("undo");
    assert!(phone.points_that("arrow to").is_empty() && !phone.find("mark-good").enabled);
    phone.taps("redo done");

    let phone = phone.kill();
    check(&phone);
    phone.taps("menu copy");
    let other = Phone::new();
    other.device.clipboard.replace(phone.device.clipboard.take());
    other.taps("shelf paste-game keep-pasted move-1");
    check(&other);
    other.taps("mark clear-marks restore-marks done");
    let other = other.kill();
    check(&other);
    other.taps("mark clear-marks done point-f6 point-d4");
    assert_eq!(other.move_list(), ["1. d4-e5", "f6xd4"]);
}

#[test]
fn a_line_from_the_book_joins_a_players_study_as_a_variation() {
    let phone = Phone::new();
    phone.taps("open-study point-d4 point-e5 back endings explore-compulsory");
    phone.taps("point-e4 point-e5 redo study point-e3 point-e5");
    assert_eq!(phone.move_list(), ["1. d4-e5", "1. e4-e5", "e6xe4", "2. e3xe5"]);
}

#[test]
fn a_comment_is_shown_with_its_move_and_outlasts_the_clearing_of_marks() {
    let phone = scene("noted-study");
    let comment = "Brown leaves the middle, and White has time to close the gap.";
    assert!(phone.shows(comment) && !phone.shows("%cal"));
    phone.taps("mark clear-marks done");
    let phone = phone.restart();
    assert!(phone.shows(comment) && phone.points_that("arrow to").is_empty());
    phone.taps("undo");
    assert!(!phone.shows(comment));
}

#[test]
fn a_d_pad_draws_marks_and_reaches_the_ends_of_both_lists() {
    let (phone, random) = (scene("noted-study"), &mut rand_pcg::Pcg64Mcg::seed_from_u64(1));
    for id in ["mark", "point-c4", "point-e6", "mark-blunder", "done"] {
        steer_to(&phone, id, random);
    }
    assert!(phone.label("point-c4").ends_with("arrow to e6") && phone.label("move-4").ends_with("??"));
    let reached = Vec::from_iter((0..70).filter_map(|_| {
        phone.key(Key::Tab);
        focused(&phone).map(|node| node.id)
    }));
    for id in ["swap-lists", "line-0", "all-moves", "think-longer", "move-1", "move-5"] {
        assert!(reached.iter().any(|it| it == id), "{id}: {reached:?}");
    }
}

#[test]
fn the_smallest_phone_shows_lines_and_rows_of_moves_that_grow_with_the_type() {
    for display in [SMALL, SIDEWAYS] {
        let mut sizes = Vec::new();
        for font_scale in [1.0, 2.0] {
            let mut phone = scene("study");
            phone.resize(display);
            phone.app.set_environment(Environment { font_scale, ..Environment::default() });
            let moves = phone.ids().iter().filter(|id| id.starts_with("move-")).count();
            assert!(moves >= 4, "{display:?} {font_scale}: {:?}", phone.ids());
            phone.taps("swap-lists");
            let line = phone.in_view().into_iter().find(|node| node.id == "line-0").unwrap();
            assert!(line.description.split(' ').count() > 6, "{line:?}");
            let tree = phone.app.accessibility();
            let words = tree.nodes().iter().filter(|node| node.name == line.description);
            sizes.push(words.filter_map(|node| node.text_size()).next().unwrap().font_size);
        }
        assert!(sizes[0] >= 14.0 && sizes[1] > 1.5 * sizes[0], "{sizes:?}");
    }
}

#[test]
fn a_move_is_made_while_the_engine_thinks_and_its_lines_are_for_the_new_position() {
    let phone = Phone::new();
    phone.taps("open-study");
    assert!(phone.app.controller().is_thinking());
    phone.tap_points("d4 e5");
    phone.settle();
    assert!(phone.find("line-0").description.starts_with("f6xd4") && !phone.has("line-1"));
    assert!(!phone.app.controller().is_thinking() && !phone.app.is_animating());
}

#[test]
fn an_estimate_is_for_white_whoever_is_to_move() {
    let white_is_short = "bbb/bbb/bbbbb/bbbbb/5/w3w/wwwww/www/www w 0 -";
    let phone = Phone::with_game(game(Rules::default(), Some(white_is_short), ""), computer(2));
    phone.taps("menu open-study");
    for _ in 0..2 {
        phone.settle();
        assert!(phone.label("line-0").starts_with('-'), "{}", phone.label("line-0"));
        phone.taps("line-0");
    }
}

#[test]
fn following_the_first_line_of_a_solved_ending_wins_in_the_moves_that_were_promised() {
    let phone = scene("solved-study");
    let promised: usize = phone
        .label("message")
        .lines()
        .next()
        .unwrap()
        .strip_prefix("White wins in ")
        .unwrap()
        .parse()
        .unwrap();
    for _ in 0..2 * promised - 1 {
        assert!(phone.label("message").starts_with("White wins in"));
        phone.tap("line-0");
        phone.settle();
    }
    assert_eq!(phone.label("message"), "White won");
    assert!(phone.points_that("black stone").is_empty());
}

#[test]
fn a_position_is_played_on_against_any_strength_and_that_game_opens_again() {
    let phone = scene("play-on");
    phone.taps("another-opponent level-11+2");
    let phone = phone.restart();
    assert!(phone.shows("Tiger +2") && phone.game().moves().len() == 2);
}

#[test]
fn with_hints_off_an_unfinished_game_cannot_be_studied_by_any_way() {
    let phone = Phone::with_game(game(Rules::default(), None, "d4-e5 f6xd4"), computer(2));
    phone.taps("menu open-study menu save-study back");
    assert!(phone.play(|play| play.saved().assisted));
    phone.taps("back settings switch-hints back continue menu");
    assert!(phone.has("board-options") && !phone.has("open-study"));
    phone.taps("close back shelf");
    let is_study = |id: &&str| phone.label(id).starts_with("Study");
    let (study, played) = ["game-0", "game-1"].into_iter().partition::<Vec<_>, _>(is_study);
    phone.taps(&format!("{}-menu", played[0]));
    assert!(!phone.has("open-study"));
    phone.taps("replay board-menu");
    assert!(!phone.has("open-study"));
    phone.taps(&format!("close back {}", study[0]));
    assert!(!phone.has("standing") && phone.shows("only once its game is over"));
    phone.taps(&format!("dismiss-notice {} menu resign resign-white", played[0]));
    phone.settle();
    phone.taps("close menu open-study");
    assert!(phone.has("standing"));
}

#[test]
fn every_board_can_be_flipped_and_a_tap_still_finds_its_point() {
    for name in ["game", "clock", "fruit", "lesson", "puzzle", "review", "editor", "drill"] {
        let phone = scene(name);
        let upward = || phone.centre("point-e3").1 > phone.centre("point-e7").1;
        let before = upward();
        phone.taps(if phone.has("board-menu") { "board-menu flip-board" } else { "menu flip-board" });
        assert_ne!(upward(), before, "{name}");
    }
    let phone = Phone::with_game(game(Rules::default(), None, ""), computer(1));
    phone.taps("menu flip-board");
    phone.tap_points("c4 c5");
    assert!(phone.moves().starts_with("c4-c5"));
}

#[test]
fn a_drill_played_perfectly_ends_at_its_par_and_is_counted() {
    for (kind, ending) in [
        ("two-against-one", "You won in"),
        ("three-against-two", "You won in"),
        ("hold-the-draw", "You held"),
    ] {
        let phone = Phone::new();
        phone.taps(&format!("endings drill-{kind}"));
        let task = phone.label("message");
        let par: usize = task.split(' ').find_map(|word| word.parse().ok()).unwrap();
        (0..par).for_each(|_| phone.tap_the_hint());
        assert!(phone.label("message").starts_with(ending), "{task} {}", phone.label("message"));
        phone.taps("back");
        assert!(phone.find(&format!("drill-{kind}")).description.starts_with("Finished: 1"));
    }
}

#[test]
fn a_drill_says_at_once_when_the_win_has_slipped_and_the_study_agrees() {
    let phone = Phone::new();
    phone.taps("endings drill-three-against-two");
    let mut random = Pcg64::seed_from_u64(17);
    while !phone.label("message").starts_with("The win has slipped. Par was") {
        phone.tap_something_marked(&mut random);
    }
    phone.taps("study");
    phone.settle();
    assert!(!phone.label("message").starts_with("White wins"));
    phone.taps("undo");
    phone.settle();
    assert!(phone.label("message").starts_with("White wins"));
    phone.taps("back undo");
    assert!(phone.label("message").starts_with("Win it."));
}

#[test]
fn the_rating_and_the_accuracy_are_shown() {
    let newcomer = Phone::new();
    newcomer.taps("players");
    assert!(newcomer.shows("No rating yet") && scene("players").shows("Your rating: "));
    assert!(scene("review").shows("Accuracy: Cat"));
}

#[test]
fn back_from_a_game_that_was_played_on_returns_to_the_study_and_then_to_where_it_was_opened() {
    let phone = scene("review");
    let reviewed = phone.board_in_words();
    phone.taps("board-menu open-study");
    phone.settle();
    phone.taps("line-0");
    let studied = (phone.board_in_words(), phone.move_list());
    phone.taps("play-position another-opponent level-11+2");
    assert!(phone.shows("Tiger +2") && !phone.has("standing"));
    phone.taps("back");
    assert_eq!((phone.board_in_words(), phone.move_list()), studied);
    phone.taps("back");
    assert!(!phone.has("standing") && phone.board_in_words() == reviewed);
}

#[test]
fn a_launch_comes_back_to_the_same_place_in_a_study_and_back_leads_to_its_game() {
    let phone = Phone::with_game(game(Rules::default(), None, "d4-e5 f6xd4"), computer(2));
    let played = phone.board_in_words();
    phone.taps("menu open-study");
    phone.settle();
    phone.taps("line-0 undo undo");
    let studied = (phone.board_in_words(), phone.move_list());
    assert_ne!(studied.0, played);

    let phone = phone.restart();
    assert_eq!((phone.board_in_words(), phone.move_list()), studied);
    phone.taps("back");
    assert!(!phone.has("standing") && phone.board_in_words() == played);
    assert!(!phone.restart().has("standing"));
}

#[test]
fn a_long_comment_makes_way_for_the_lines_and_the_shelf_tells_its_study_from_others() {
    let mut phone = Phone::new();
    phone.resize(SMALL);
    let comment = "Take the middle (and keep it). ".repeat(20);
    let record = format!("1. d4-e5 {{{comment}}} ( 1. f4-e5 d6xf4 ) 1... f6xd4 2. c3xe5 *");
    phone.device.clipboard.replace(Some(record));
    phone.taps("shelf paste-game keep-pasted move-1");
    phone.settle();
    let sees_a_line = |phone: &Phone| phone.in_view().iter().any(|node| node.id == "line-0");
    assert!(!sees_a_line(&phone));
    phone.taps("swap-lists");
    assert!(sees_a_line(&phone));
    phone.taps("back");
    let row = phone.find("game-0");
    assert_eq!(row.name, "Study\u{a0}· d4-e5 f6xd4");
    assert!(row.description.contains("Variations: 1"), "{row:?}");
}

#[test]
fn learn_opens_the_last_study_with_a_new_one_in_its_menu() {
    let phone = Phone::new();
    phone.taps("open-study");
    phone.tap_points("d4 e5");
    phone.taps("back open-study");
    assert_eq!(phone.move_list().len(), 1);
    phone.taps("menu new-study");
    assert!(phone.move_list().is_empty());
}
