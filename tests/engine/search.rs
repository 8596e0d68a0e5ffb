use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::{Engine, Limits, Score};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Game, Position, Rules, Side, StallRule, Variant};

use crate::{
    MANY_KING_ROUTES, MANY_ROUTES, analyse, every_game_and_capture_rule, game_at, random_game, scattered,
    search_with,
};

#[test]
fn every_line_is_legal_under_every_rule() {
    let (mut random, mut engine) = (Pcg64::seed_from_u64(2), Engine::new(1));
    for rules in every_game_and_capture_rule() {
        let whole = random_game(rules, &mut random);
        for length in (0..whole.moves().len()).step_by(7) {
            let mut game = whole.truncated(length);
            let analysis = search_with(&mut engine, &game, &Limits::nodes(500)).unwrap();
            assert_eq!(analysis.line[0], analysis.best);
            for played in analysis.line {
                game.play(played).unwrap();
            }
        }
        assert_eq!(search_with(&mut engine, &whole, &Limits::nodes(500)), None);
    }
}

#[test]
fn excluding_each_best_move_visits_every_outcome_once() {
    let mut random = Pcg64::seed_from_u64(3);
    for rules in every_game_and_capture_rule() {
        let whole = random_game(rules, &mut random);
        for length in (0..whole.moves().len()).step_by(23) {
            let (game, mut limits, mut engine) = (whole.truncated(length), Limits::depth(1), Engine::new(0));
            while let Some(analysis) = search_with(&mut engine, &game, &limits) {
                limits.exclude.push(analysis.best);
            }
            assert_eq!(limits.exclude.len(), game.position().distinct_moves().len(), "{:?}", game.position());
        }
    }
}

#[test]
fn crowded_positions_give_the_longest_chain() {
    for (variant, position) in
        [(Variant::SholoGuti, MANY_ROUTES), (Variant::PermainanTabal, MANY_KING_ROUTES)]
    {
        for &capture in CaptureRule::ALL {
            let game = game_at(Rules::new(variant).with_capture(capture), position);
            let longest = game.position().distinct_moves().iter().map(|(played, _)| played.captures()).max();
            assert_eq!(
                Some(analyse(&game, &Limits::depth(2)).best.captures()),
                longest,
                "{variant} {capture}"
            );
        }
    }
}

#[test]
fn a_search_that_is_stopped_at_once_still_gives_a_move() {
    let game = Game::new(Rules::default());
    let analysis =
        Engine::new(1).search(&game, &Limits::default(), &AtomicBool::new(true), &mut |_| {}).unwrap();
    assert!(game.legal_moves().contains(&analysis.best));
    assert_eq!(analysis.depth, 0);
}

#[test]
fn reaching_the_target_is_a_win() {
    let mut game = Game::new(Rules::default().with_target(1).unwrap());
    game.play("d4-e5".parse().unwrap()).unwrap();
    assert_eq!(analyse(&game, &Limits::depth(3)).score, Score::win_in(1));
}

#[test]
fn the_quiet_limit_is_judged_by_the_stall_rule() {
    let position = "bb1/3/5/5/5/5/5/www/www w 99 -";
    assert_eq!(analyse(&game_at(Rules::default(), position), &Limits::depth(4)).score, Score::DRAW);
    let counted = game_at(Rules::default().with_stall(StallRule::Count), position);
    assert_eq!(analyse(&counted, &Limits::depth(4)).score, Score::win_in(1));
}

#[test]
fn the_side_that_is_behind_takes_a_third_repetition() {
    let mut game = game_at(Rules::default(), "bbb/bbb/5/5/5/5/5/3/ww1 b 0 -");
    for played in "d8-e7 e1-g1 e7-d8 g1-e1 d8-e7 e1-g1 e7-d8".split(' ') {
        game.play(played.parse().unwrap()).unwrap();
    }
    let analysis = analyse(&game, &Limits::depth(4));
    assert_eq!((analysis.best.to_string().as_str(), analysis.score), ("g1-e1", Score::DRAW));
}

#[test]
fn a_cleared_engine_repeats_itself() {
    let (game, mut engine) = (Game::new(Rules::default()), Engine::new(1));
    let first = search_with(&mut engine, &game, &Limits::nodes(20_000));
    engine.clear();
    assert_eq!(search_with(&mut engine, &game, &Limits::nodes(20_000)), first);
}

#[test]
fn the_seed_varies_only_ambitious_openings() {
    let openings = |limits: Limits| {
        let opening = |seed| {
            let (mut game, mut engine) = (Game::new(Rules::default()), Engine::new(0));
            engine.set_seed(seed);
            for _ in 0..10 {
                game.play(search_with(&mut engine, &game, &limits).unwrap().best).unwrap();
            }
            *game.position()
        };
        (0..12).map(opening).collect::<HashSet<_>>().len()
    };
    assert_eq!(openings(Limits::nodes(1000)), 1);
    assert!(openings(Limits::nodes(1000).ambitious()) >= 4);
}

#[test]
fn a_shared_search_sees_a_large_lead() {
    let game = game_at(Rules::default().with_target(14).unwrap(), "b2/b2/5/5/2b2/5/w1w1w/3/www w 0 -");
    let mut engine = Engine::new(1);
    engine.set_threads(3);
    let analysis = search_with(&mut engine, &game, &Limits::depth(8)).unwrap();
    assert!(game.legal_moves().contains(&analysis.best));
    assert!(analysis.score > Score::estimate(100));
}

/// Whether `side` can force a win within `plies`, by trying everything under the checked rules.
fn can_force_win(game: &mut Game, side: Side, plies: u32) -> bool {
    if game.outcome().is_some() || plies == 0 {
        return game.outcome().is_some_and(|outcome| outcome.winner == Some(side));
    }
    let (chooses, moves) = (game.position().turn() == side, game.legal_moves());
    let mut wins = moves.into_iter().map(|played| {
        game.play(played).unwrap();
        let wins = can_force_win(game, side, plies - 1);
        game.undo();
        wins
    });
    if chooses { wins.any(|wins| wins) } else { wins.all(|wins| wins) }
}

#[test]
fn short_forced_results_agree_with_trying_everything() {
    const PLIES: u32 = 4;
    let (mut random, mut engine, mut decided) = (Pcg64::seed_from_u64(4), Engine::new(1), 0);
    for rules in every_game_and_capture_rule() {
        // Each side is two captures from the Target.
        let rules = rules.with_target(rules.variant().army() - 2).unwrap();
        for _ in 0..12 {
            let mut game = Game::from_position(scattered(rules, [4, 4], &mut random));
            let (mover, limits) = (game.position().turn(), Limits::depth(2 * PLIES));
            let score = search_with(&mut engine, &game, &limits).unwrap().score;
            for (side, claimed) in [(mover, score.plies_to_win()), (!mover, score.plies_to_loss())] {
                let shortest = (1..=PLIES).find(|&plies| can_force_win(&mut game, side, plies));
                assert_eq!(claimed.filter(|&plies| plies <= PLIES), shortest, "{:?}", game.position());
                decided += u32::from(shortest.is_some());
            }
        }
    }
    assert!(decided > 20, "{decided}");
}

#[test]
fn a_position_and_its_images_score_alike() {
    let mut random = Pcg64::seed_from_u64(5);
    let score = |position: Position| analyse(&Game::from_position(position), &Limits::depth(1)).score;
    for rules in every_game_and_capture_rule() {
        let game = random_game(rules, &mut random);
        for &position in game.positions()[..game.moves().len()].iter().step_by(29) {
            assert_eq!(score(position.mirrored()), score(position), "{position:?}");
            assert_eq!(score(position.with_sides_swapped()), score(position), "{position:?}");
        }
    }
}

#[test]
fn under_every_rule_the_evaluation_sees_more_than_material() {
    let mut random = Pcg64::seed_from_u64(6);
    for rules in every_game_and_capture_rule() {
        let mut estimate = |counts| {
            let game = Game::from_position(scattered(rules, counts, &mut random).with_turn(Side::White));
            let unaided = Limits { without_tables: true, ..Limits::default() };
            let stopped = Engine::new(0).search(&game, &unaided, &AtomicBool::new(true), &mut |_| {});
            stopped.unwrap().score.centistones()
        };
        assert!((0..10).map(|_| estimate([6, 6])).collect::<HashSet<_>>().len() > 5, "{rules:?}");
        assert!((0..10).map(|_| estimate([8, 5])).sum::<i32>() > 1000, "{rules:?}");
    }
}
