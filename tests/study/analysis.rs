use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::solved::{Verdict, is_solved, value};
use sixteen_soldiers::ai::{Engine, Score};
use sixteen_soldiers::coach::Prospect;
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Position, Rules, Side, Variant};
use sixteen_soldiers::study::{DrillKind, Effort, assess, solved_moves};

/// Whether White wins within this many plies whatever Black does, by trying every move.
fn white_wins_within(position: &Position, plies: u32) -> bool {
    let moves = position.distinct_moves();
    let wins = |(_, after): &(_, Position)| plies > 0 && white_wins_within(after, plies - 1);
    if position.turn() == Side::White { moves.iter().any(wins) } else { moves.iter().all(wins) }
}

#[test]
fn three_different_legal_lines_come_best_first_at_rising_depths_and_then_it_rests() {
    let (game, mut depths) = (Game::new(Rules::default()), Vec::new());
    let found = assess(&game, Effort::Usual, &mut Engine::new(4), &AtomicBool::new(false), &mut |found| {
        depths.push(found.depth)
    });
    assert!(depths.len() > 2 && depths.is_sorted() && depths.last() == Some(&found.depth), "{depths:?}");
    assert_eq!(found.lines.iter().map(|line| &line.moves[0]).collect::<HashSet<_>>().len(), 3);
    assert!(found.lines.is_sorted_by_key(|line| -line.score));
    for line in found.lines {
        let mut ahead = game.clone();
        assert!(line.moves.len() > 2 && line.moves.into_iter().all(|played| ahead.play(played).is_ok()));
    }
}

#[test]
fn a_short_distance_on_a_move_is_the_one_that_a_plain_search_finds() {
    let (dice, mut checked) = (&mut Pcg64::seed_from_u64(17), 0);
    for _ in 0..12 {
        let (start, par) = DrillKind::TwoAgainstOne.deal(dice);
        let mut game = Game::from_position(start);
        while let Some(best) = solved_moves(&game).first().cloned() {
            let is_near = game.position().turn() == Side::White && best.score >= Score::win_in(5);
            for line in solved_moves(&game).iter().filter(|_| is_near) {
                let after = game.position().play(&line.moves[0]).unwrap();
                let searched = (1..=5).find(|plies| white_wins_within(&after, plies - 1));
                assert_eq!(line.score.plies_to_win().filter(|&plies| plies <= 5), searched, "{after}");
                checked += 1;
            }
            assert_eq!(solved_moves(&game).len(), game.position().distinct_moves().len());
            game.play(best.moves[0].clone()).unwrap();
        }
        assert_eq!(
            (game.outcome().unwrap().winner, game.moves().len().div_ceil(2)),
            (Some(Side::White), par as usize)
        );
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn a_draw_to_hold_is_a_draw_and_can_be_lost() {
    let dice = &mut Pcg64::seed_from_u64(17);
    for _ in 0..10 {
        let moves = solved_moves(&Game::from_position(DrillKind::HoldTheDraw.deal(dice).0));
        assert!(moves[0].score == Score::DRAW && moves.last().unwrap().score < Score::DRAW);
    }
}

#[test]
fn in_a_solved_game_every_move_has_its_result_and_every_line_is_perfect_play() {
    let (dice, mut engine, mut seen) = (&mut Pcg64::seed_from_u64(17), Engine::new(1), HashSet::new());
    for rules in Variant::ALL.iter().map(|&variant| Rules::new(variant)).filter(|&rules| is_solved(rules)) {
        let mut game = Game::new(rules);
        while game.outcome().is_none() && game.moves().len() < 14 {
            let found = assess(&game, Effort::Usual, &mut engine, &AtomicBool::new(false), &mut |_| {});
            assert_eq!(found.solved.len(), game.position().distinct_moves().len());
            assert_eq!(found.lines.len(), found.solved.len().min(3));
            assert_eq!(
                found.lines[0].score.cmp(&Score::DRAW),
                value(game.position()).cmp(&Some(Verdict::Draw))
            );
            for line in found.lines.iter().chain(&found.solved) {
                let (mut ahead, mut result) = (game.clone(), line.score.cmp(&Score::DRAW));
                seen.insert(Prospect::of(line.score));
                for played in &line.moves {
                    ahead.play(played.clone()).unwrap();
                    result = result.reverse();
                    let is_so = value(ahead.position()).cmp(&Some(Verdict::Draw)) == result;
                    assert!(is_so || ahead.outcome().is_some(), "{line:?} in {}", game.position());
                }
            }
            game.play(game.legal_moves().choose(dice).unwrap().clone()).unwrap();
        }
    }
    assert!([Prospect::Won, Prospect::Drawn, Prospect::Lost].iter().all(|it| seen.contains(it)), "{seen:?}");
}
