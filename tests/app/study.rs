//! The strong player's screens, by touch.

use rand::SeedableRng;
use rand_pcg::Pcg64;
use sixteen_soldiers::rules::{Move, Rules};

use crate::phone::services::Peek;
use crate::phone::{Phone, game};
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
    assert_eq!(phone.label("message"), "Brown to move");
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
    let promised: usize = phone.label("message").strip_prefix("White wins in ").unwrap().parse().unwrap();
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
