//! When a level offers to resign, or offers a draw.

use sixteen_soldiers::ai::levels::{Level, Offer, accepts_draw, handicapped, max_handicap, offer};
use sixteen_soldiers::ai::tables::{TableResult, look_up};
use sixteen_soldiers::rules::{CaptureRule, Game, Rules, Side, StallRule};

use crate::{Table, every_game_and_capture_rule, game_at, level};

/// White's men and Black's are far apart, after so many quiet moves.
fn apart(rules: Rules, white: &str, black: &str, quiet: u32) -> Game {
    game_at(rules, &format!("{black}/5/5/5/5/5/{white} w {quiet} -"))
}

/// The game after White's leap over four stones has left it with seven against three.
fn routed() -> Game {
    let mut game = game_at(Rules::default(), "bbb/3/5/4b/1b1b1/b4/w4/www/www w 0 -");
    game.play("c3xc5xe5xg5xg7".parse().unwrap()).unwrap();
    game
}

#[test]
fn nothing_is_offered_at_the_start_whatever_the_handicap() {
    for rules in every_game_and_capture_rule() {
        for (level, stones) in Level::rungs().flat_map(|level| [(level, 0), (level, max_handicap(rules))]) {
            let game = Game::from_position(handicapped(rules, Side::Black, stones));
            assert_eq!(Side::ALL.map(|side| offer(level, &game, side)), [None; 2], "{level} in {rules:?}");
        }
    }
}

#[test]
fn a_routed_level_offers_to_resign_until_the_move_is_taken_back() {
    let mut game = routed();
    for level in Level::rungs() {
        assert_eq!(Side::ALL.map(|side| offer(level, &game, side)), [None, Some(Offer::Resign)], "{level}");
    }
    game.undo();
    assert!(Level::rungs().all(|level| offer(level, &game, Side::Black).is_none()));
    let mut over = routed();
    over.resign(Side::Black).unwrap();
    assert_eq!(offer(level(5), &over, Side::Black), None);
}

#[test]
fn a_draw_is_offered_only_after_trying_and_never_to_escape_a_loss() {
    let rules = Rules::default();
    for level in Level::rungs() {
        let offers = |game: Game| Side::ALL.map(|side| offer(level, &game, side));
        assert_eq!(offers(apart(rules, "www/www", "bbb/bbb", 30)), [None; 2], "{level}");
        assert_eq!(offers(apart(rules, "www/www", "bbb/bbb", 60)), [Some(Offer::Draw); 2], "{level}");
        let ahead = apart(rules, "www/www", "bbb/bb1", 60);
        assert!(accepts_draw(level, &ahead, Side::White), "it agrees to what it would offer");
        assert_eq!(offers(ahead), [Some(Offer::Draw), None], "{level}");
        // The stall would be its win.
        assert_eq!(offers(apart(rules.with_stall(StallRule::Count), "www/www", "bbb/bb1", 60)), [None; 2]);
        let won = apart(rules, "3/www", "b2/3", 60);
        assert!(matches!(look_up(won.position()), Some(TableResult::Win(_))));
        assert_eq!(offer(level, &won, Side::White), None, "{level}");
    }
}

#[test]
fn from_the_owl_up_a_level_holds_the_drawn_ending_that_it_offers() {
    let (rules, mut table) = (Rules::default().with_capture(CaptureRule::Optional), Table::new());
    for level in (9..=11).map(level) {
        let mut game = apart(rules, "3/w1w", "b1b/3", 2);
        assert_eq!(offer(level, &game, Side::White), Some(Offer::Draw), "{level}");
        while game.outcome().is_none() {
            let mover = if game.position().turn() == Side::White { level } else { Level::TIGER };
            game.play(table.ask(mover, &game, 1)).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, None, "{level}");
    }
}
