use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use sixteen_soldiers::ai::levels::{Level, accepts_draw, choose_move};
use sixteen_soldiers::ai::{Engine, Limits};
use sixteen_soldiers::rules::{CaptureRule, Game, Move, Rules, Side, Variant};

use crate::{Table, every_game_and_capture_rule, game_at, level};

fn untimed_levels() -> impl Iterator<Item = Level> {
    Level::all().filter(|&level| level < Level::HARDEST)
}

#[test]
fn a_level_is_stored_as_its_number_and_no_other_number_is_read() {
    assert_eq!(serde_json::to_string(&level(7)).unwrap(), "7");
    assert_eq!(serde_json::from_str::<Level>("12").unwrap(), Level::HARDEST);
    let error = serde_json::from_str::<Level>("13").unwrap_err().to_string();
    assert!(error.contains("the levels are 1 to 12, not 13"), "{error}");
    for text in ["0", "-1", "300", "\"goat\""] {
        assert!(serde_json::from_str::<Level>(text).is_err(), "{text}");
    }
    assert_eq!((Level::EASIEST.easier(), Level::HARDEST.harder()), (None, None));
}

#[test]
fn whole_games_are_legal_in_every_game_under_every_capture_rule() {
    let mut table = Table::new();
    for (seed, rules) in (0..).zip(every_game_and_capture_rule()) {
        let mut game = Game::new(rules);
        for level in (1..=10).map(level).cycle() {
            let chosen = table.ask(level, &game, seed);
            assert_eq!(
                game.play(chosen.clone()),
                Ok(()),
                "level {level} chose {chosen} in {}",
                game.position()
            );
            if game.outcome().is_some() {
                break;
            }
        }
        for level in Level::all() {
            assert_eq!(choose_move(level, &game, seed, &mut table.0, &AtomicBool::new(false)), None);
        }
    }
}

#[test]
fn a_seed_repeats_a_move_whatever_the_engine_is_and_has_searched() {
    let (mut fresh, mut used) = (Table::new(), Table(Engine::new(4)));
    let mut game = Game::new(Rules::default());
    for _ in 0..8 {
        used.0.search(&game, &Limits::nodes(20_000), &AtomicBool::new(false), &mut |_| {});
        for level in untimed_levels() {
            assert_eq!(fresh.ask(level, &game, 5), used.ask(level, &game, 5), "level {level}");
        }
        game.play(fresh.ask(level(6), &game, 1)).unwrap();
    }
}

#[test]
fn other_seeds_give_other_games() {
    let mut table = Table::new();
    for level in untimed_levels() {
        let opening = |seed| {
            let mut game = Game::new(Rules::default());
            (0..8).for_each(|_| game.play(table.ask(level, &game, seed)).unwrap());
            game.moves().to_vec()
        };
        let openings: HashSet<Vec<Move>> = (0..6).map(opening).collect();
        assert!(openings.len() >= 3, "level {level} played {} openings", openings.len());
    }
}

#[test]
fn every_level_answers_among_hundreds_of_thousands_of_routes_and_when_stopped() {
    let crowded = [
        (Variant::SholoGuti, "3/2b/1b1b1/bbbbb/1bwb1/bbbbb/3b1/3/3 w 0 -"),
        (Variant::PermainanTabal, "2b/b2/1b1b1/1bbbb/bbW2/1bbbb/1b1b1/3/3 w 0 -"),
        (Variant::PermainanTabal, "2b/b2/1b1b1/1bbbb/bbW2/1bbbb/1b1b1/www/www w 0 -"),
        (Variant::PermainanTabal, "2b/b2/1b1b1/1bbbb/bbW2/1bbbb/1b1b1/3/3 b 0 -"),
    ];
    let mut engine = Engine::new(1);
    for (variant, text) in crowded {
        for &capture in CaptureRule::ALL {
            let game = game_at(Rules::new(variant).with_capture(capture), text);
            for level in Level::all() {
                let stop = AtomicBool::new(level == Level::HARDEST);
                let chosen = choose_move(level, &game, 1, &mut engine, &stop).unwrap();
                assert!(game.position().play(&chosen).is_ok(), "level {level} chose {chosen} in {text}");
            }
        }
    }
}

#[test]
fn under_huffing_low_levels_sometimes_forget_a_capture_and_high_ones_do_not() {
    let mut game = Game::new(Rules::default().with_capture(CaptureRule::Huff));
    game.play("d4-e5".parse().unwrap()).unwrap();
    let mut table = Table::new();
    let mut forgotten =
        |number| (0..200).filter(|&seed| table.ask(level(number), &game, seed).captures() == 0).count();
    for number in 1..=3 {
        assert!((4..=80).contains(&forgotten(number)), "level {number}");
    }
    assert_eq!(forgotten(8), 0);
}

#[test]
fn a_draw_is_accepted_when_behind_and_refused_when_ahead() {
    let white_leads = game_at(Rules::default(), "bbb/b2/5/5/5/5/5/www/www w 0 -");
    // White is a stone down, but is about to take two.
    let white_will_lead = game_at(Rules::default(), "bb1/3/5/3b1/3b1/1b3/w4/3/www w 0 -");
    for level in Level::all() {
        for game in [&white_leads, &white_will_lead] {
            assert!(accepts_draw(level, game, Side::Black), "level {level}");
            assert!(!accepts_draw(level, game, Side::White), "level {level}");
        }
    }
}

#[test]
fn with_equal_sides_a_strong_level_plays_on_until_the_game_is_played_out() {
    let start = Game::new(Rules::default());
    assert!(accepts_draw(level(3), &start, Side::Black));
    assert!(!accepts_draw(level(9), &start, Side::Black));
    for text in ["bb1/3/5/5/5/5/5/3/ww1 w 0 -", "bbb/bbb/5/5/5/5/5/www/www w 30 -"] {
        assert!(accepts_draw(level(12), &game_at(Rules::default(), text), Side::Black), "{text}");
    }
    let mut over = start;
    over.resign(Side::Black).unwrap();
    assert!(!accepts_draw(level(3), &over, Side::Black));
}
