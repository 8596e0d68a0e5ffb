use std::collections::HashSet;
use std::slice;

use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::coach::{Analyst, Attempt, Puzzle, PuzzleTheme, puzzles, puzzles_under};
use sixteen_soldiers::internals::{PositionInternals, shape_of};
use sixteen_soldiers::rules::{CaptureRule, Rules, Side, Variant};

use crate::lessons::solve;
use crate::{RUNNING, moves, position_in};

fn count(test: impl Fn(&Puzzle) -> bool) -> usize {
    puzzles().iter().filter(|puzzle| test(puzzle)).count()
}

#[test]
fn there_are_enough_of_every_kind() {
    assert!(puzzles().len() >= 600);
    assert!(count(|puzzle| puzzle.position().rules().variant() == Variant::SholoGuti) >= 400);
    assert!(count(|puzzle| puzzle.length() == 1 && puzzle.rating <= 300) >= 50);
    assert!(count(|puzzle| puzzle.length() >= 4) >= 40);
    assert!(count(|puzzle| puzzle.length() >= 5) >= 200);
    for theme in PuzzleTheme::ALL {
        assert!(count(|puzzle| puzzle.theme == theme) >= 25, "{theme:?}");
    }
    assert!(puzzles().is_sorted_by_key(|puzzle| puzzle.rating));
}

#[test]
fn each_offers_a_choice_plays_through_and_gains_what_its_theme_promises() {
    let mut engine = Engine::new(1);
    for puzzle in puzzles() {
        assert!(puzzle.position().distinct_moves().len() > 1, "{}", puzzle.key());
        let solved = solve(puzzle.exercise(), &mut engine);
        let gain = solved.position().lead(Side::White) - puzzle.position().lead(Side::White);
        let need_not_gain =
            [PuzzleTheme::Defend, PuzzleTheme::Trap, PuzzleTheme::Ending].contains(&puzzle.theme);
        assert!(gain > 0 || need_not_gain, "{}", puzzle.key());
    }
}

#[test]
fn none_repeats_another_by_symmetry() {
    let mut seen = HashSet::new();
    for puzzle in puzzles() {
        assert!(seen.insert(shape_of(puzzle.position())), "{}", puzzle.key());
        assert!(!seen.insert(shape_of(&puzzle.position().mirrored())), "{}", puzzle.key());
    }
}

#[test]
fn in_a_sample_the_engine_agrees_and_the_runner_up_is_refused() {
    let mut engine = Engine::new(4);
    for puzzle in puzzles().iter().step_by(12) {
        let (mut exercise, solution) = (puzzle.exercise(), &puzzle.solution()[0]);
        let mut analyst = Analyst::new(&mut engine, &RUNNING, 30_000);
        let line = analyst.after(exercise.game(), solution).unwrap();
        let other = analyst.best_except(exercise.game(), slice::from_ref(solution)).unwrap();
        assert!(line.score > other.score, "{}: {line} against {other}", puzzle.key());
        let answer = exercise.attempt(other.first(), &mut engine, &RUNNING);
        assert!(matches!(answer, Some(Attempt::Wrong { .. })), "{}: {other}", puzzle.key());
    }
}

#[test]
fn a_saved_puzzle_is_checked_as_it_is_read() {
    let saved = serde_json::to_value(&puzzles()[0]).unwrap();
    assert_eq!(serde_json::from_value::<Puzzle>(saved.clone()).unwrap(), puzzles()[0]);
    for (field, value) in [("solution", "e1-e9"), ("solution", ""), ("theme", "luck"), ("position", "3/3")] {
        let mut spoiled = saved.clone();
        spoiled[field] = value.into();
        let error = serde_json::from_value::<Puzzle>(spoiled).unwrap_err().to_string();
        assert!(error.starts_with(field), "{error}");
    }
}

#[test]
fn every_puzzle_holds_against_every_defence() {
    for puzzle in CaptureRule::ALL.iter().flat_map(|&capture| puzzles_under(capture)) {
        assert!(puzzle.is_sound(), "{}", puzzle.key());
    }
}

#[test]
fn a_puzzle_with_a_second_safe_move_or_a_better_defence_is_not_sound() {
    for (position, solution, theme) in [
        ("3/1bb/w1b2/1b3/2ww1/2w2/3w1/3/3 w 0 -", "f3-f4", PuzzleTheme::Defend),
        ("bbb/bbb/2b1b/5/2w2/4b/1www1/www/ww1 w 0 -", "f3-g3 e7-d7 g3xg5", PuzzleTheme::Trap),
    ] {
        let start = position_in(Rules::new(Variant::PermainanTabal), position);
        assert!(!Puzzle::new(*start.position(), &moves(solution), theme, 100).unwrap().is_sound());
    }
}
