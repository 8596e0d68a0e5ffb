//! The two solved games. Their full solutions take minutes, so these tests solve only the smaller endings.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::solved::{self, FullSolution, LONGEST_PLAN, Verdict};
use sixteen_soldiers::ai::{Limits, Score};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Game, Position, Rules, Side, StallRule, Variant};

use crate::{analyse, game_at, random_game, scattered};

const GAMES: [Rules; 2] = [Rules::new(Variant::LauKataKati), Rules::new(Variant::Pretwa)];

fn value(position: &Position) -> Verdict {
    solved::value(position).unwrap()
}

/// Positions from random games that are still going on.
fn from_play(rules: Rules, games: usize) -> Vec<Position> {
    let mut random = Pcg64::seed_from_u64(26);
    let mut before_the_end = |_| random_game(rules, &mut random).positions().split_last().unwrap().1.to_vec();
    (0..games).flat_map(&mut before_the_end).collect()
}

#[test]
fn the_solver_agrees_with_a_separate_one_and_the_app_with_the_solver() {
    let counts = [[[2_894, 13, 0], [264_002, 243_460, 35_178]], [[2_880, 27, 0], [330_298, 179_624, 32_718]]];
    let mut random = Pcg64::seed_from_u64(1);
    for (rules, counts) in GAMES.into_iter().zip(counts) {
        let solution = FullSolution::up_to(rules.variant(), 4).unwrap();
        assert_eq!([solution.count(2, 1), solution.count(3, 3)], counts);
        for _ in 0..3000 {
            let position = scattered(rules, [(); 2].map(|()| random.random_range(1..=4)), &mut random);
            assert_eq!(value(&position), solution.value(&position), "{position:?}");
        }
    }
}

#[test]
fn a_value_is_that_of_the_best_move_however_many_stones_there_are() {
    let mut random = Pcg64::seed_from_u64(2);
    for rules in GAMES {
        assert_eq!(value(&Position::start(rules)), Verdict::Draw);
        let anywhere =
            (0..300).map(|_| scattered(rules, [(); 2].map(|()| random.random_range(3..=9)), &mut random));
        for position in anywhere.chain(from_play(rules, 30)) {
            let best = position.distinct_moves().iter().map(|(_, after)| -value(after)).max();
            assert_eq!(value(&position), best.unwrap_or(Verdict::Loss), "{position:?}");
        }
    }
}

#[test]
fn the_engine_keeps_the_value_and_reports_it() {
    for rules in GAMES {
        for (turn, position) in from_play(rules, 12).into_iter().enumerate() {
            let limits = if turn % 3 == 0 { Limits::nodes(500) } else { Limits::nodes(500).ambitious() };
            let game = Game::from_position(position);
            let analysis = analyse(&game, &limits);
            assert_eq!(-value(&position.play(&analysis.best).unwrap()), value(&position), "{position:?}");
            match solved::verdict(&game) {
                Some(Verdict::Draw) => assert_eq!(analysis.score, Score::DRAW, "{position:?}"),
                Some(decided) => assert_eq!(analysis.score.verdict(), Some(decided), "{position:?}"),
                None => {}
            }
        }
    }
}

#[test]
fn in_a_draw_the_engine_leaves_the_most_ways_to_go_wrong() {
    let ways = |after: &Position| {
        after.distinct_moves().iter().filter(|(_, next)| value(next) == Verdict::Win).count()
    };
    for rules in GAMES {
        let mut with_a_choice = 0;
        for position in from_play(rules, 15).into_iter().filter(|position| value(position) == Verdict::Draw) {
            let moves = position.distinct_moves();
            let drawing = moves.iter().filter(|(_, after)| value(after) == Verdict::Draw);
            let counts = Vec::from_iter(drawing.map(|(_, after)| ways(after)));
            let chosen = analyse(&Game::from_position(position), &Limits::nodes(150_000).ambitious()).best;
            assert_eq!(Some(&ways(&position.play(&chosen).unwrap())), counts.iter().max(), "{position:?}");
            with_a_choice += usize::from(counts.iter().min() < counts.iter().max());
        }
        assert!(with_a_choice > 5, "{rules:?}");
    }
}

#[test]
fn a_won_game_is_finished_in_time_without_repeating() {
    let mut random = Pcg64::seed_from_u64(3);
    for rules in GAMES {
        let calm_wins = std::iter::repeat_with(|| scattered(rules, [4, 4], &mut random))
            .filter(|position| !position.must_capture() && value(position) == Verdict::Win);
        for start in Vec::from_iter(calm_wins.take(15)) {
            let mut game = Game::from_position(start);
            while game.outcome().is_none() {
                let moves = game.position().distinct_moves();
                // The loser keeps out of reach where it can.
                let safe = Vec::from_iter(moves.iter().filter(|(_, after)| !after.must_capture()));
                let chosen = if game.position().turn() == start.turn() {
                    analyse(&game, &Limits::nodes(150_000).ambitious()).best
                } else {
                    safe.choose(&mut random).copied().unwrap_or(&moves[0]).0.clone()
                };
                game.play(chosen).unwrap();
                assert!(game.occurrences() == 1 && game.position().quiet_moves() < LONGEST_PLAN, "{start:?}");
            }
            assert_eq!(game.outcome().unwrap().winner, Some(start.turn()), "{start:?}");
        }
    }
}

#[test]
fn nothing_is_claimed_that_a_stall_or_another_rule_could_change() {
    let rules = Rules::new(Variant::LauKataKati);
    let won = |rules, quiet_moves: u32| game_at(rules, &format!("bb1/3/3/1/3/www/www w {quiet_moves} -"));
    assert_eq!(solved::verdict(&won(rules, 50)), Some(Verdict::Win));
    assert_eq!(solved::verdict(&won(rules, 51)), None);
    assert_eq!(solved::verdict(&won(rules, 100)), Some(Verdict::Draw));
    assert_eq!(analyse(&won(rules, 99), &Limits::nodes(2000)).score, Score::DRAW);

    let mut shuffled = won(rules, 0);
    for played in ["c3-d4", "e8-h8", "d4-c3", "h8-e8", "c3-d4"] {
        assert!(solved::verdict(&shuffled).is_some());
        shuffled.play(played.parse().unwrap()).unwrap();
    }
    assert_eq!((value(shuffled.position()), solved::verdict(&shuffled)), (Verdict::Loss, None));

    let others = [
        rules.with_capture(CaptureRule::Huff),
        rules.with_stall(StallRule::Count),
        rules.with_target(8).unwrap(),
    ];
    for other in others {
        assert_eq!(solved::verdict(&won(other, 0)), None, "{other:?}");
    }
    assert!(solved::is_solved(rules.with_target(9).unwrap()) && !solved::is_solved(Rules::default()));
    assert_eq!(value(&Position::empty(rules).with_turn(Side::Black)), Verdict::Loss);
}

#[test]
fn the_two_digests_fit_their_room() {
    let size = |rules| solved::Digest::shipped(rules).unwrap().to_bytes().len();
    assert!(GAMES.into_iter().map(size).sum::<usize>() <= 300_000);
}
