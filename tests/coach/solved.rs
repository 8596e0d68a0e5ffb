//! What is said of games and endings whose results are known. `soldiers-lab coach solved` judges far more, by the full
//! solution.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sixteen_soldiers::ai::solved::{Verdict, is_solved, value};
use sixteen_soldiers::ai::{Engine, Limits, Score};
use sixteen_soldiers::coach::{
    Idea, LearningRecord, Prospect, Reason, Setback, hint, judge, mistakes_in, perfect_result, puzzles,
    puzzles_under, results_of_moves, review,
};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Game, Move, Position, Rules, Side, StallRule, Variant};

use crate::{RUNNING, game, played_on, position_in, random_game};

fn solved_rules() -> impl Iterator<Item = Rules> {
    Variant::ALL.iter().map(|&variant| Rules::new(variant)).filter(|&rules| is_solved(rules))
}

/// Short enough that no stall is near.
fn careless_games(each: u64) -> impl Iterator<Item = Game> {
    solved_rules().flat_map(move |rules| (0..each).map(move |seed| random_game(rules, seed, 24)))
}

/// The mover's result before the move, and after it.
fn values(game: &Game, played: &Move) -> (Verdict, Verdict) {
    let after = played_on(game, std::slice::from_ref(played));
    let result = match after.outcome() {
        Some(end) => end.winner.map_or(Verdict::Draw, |_| Verdict::Win),
        None => -value(after.position()).unwrap(),
    };
    (value(game.position()).unwrap(), result)
}

fn keeps(game: &Game, played: &Move) -> bool {
    let (before, after) = values(game, played);
    before == after
}

#[test]
fn no_hint_praise_or_puzzle_from_a_mistake_gives_up_the_result() {
    let (mut engine, mut slips) = (Engine::new(1), 0);
    for game in careless_games(3) {
        for (ply, played) in game.moves().iter().enumerate() {
            let before = game.truncated(ply);
            let given = hint(&before, &mut engine, &RUNNING).unwrap();
            assert!(keeps(&before, &given.play), "{}", before.position());
            if !keeps(&before, played) {
                slips += 1;
                assert_eq!(
                    judge(&before, played, &mut engine, &RUNNING).praise,
                    None,
                    "{}",
                    before.position()
                );
            }
        }
        for puzzle in mistakes_in(&game, Side::White, &RUNNING) {
            assert!(keeps(&puzzle.solved().truncated(0), &puzzle.solution()[0]), "{}", puzzle.key());
        }
    }
    assert!(slips >= 6, "{slips}");
}

#[test]
fn hints_finish_a_won_game_against_the_engine() {
    let (mut engine, mut finished) = (Engine::new(1), 0);
    for game in careless_games(3) {
        let is_won = |game: &Game| value(game.position()) == Some(Verdict::Win);
        let Some(mut won) = (0..game.moves().len()).map(|ply| game.truncated(ply)).find(is_won) else {
            continue;
        };
        let winner = won.position().turn();
        while let Some(defence) = engine.search(&won, &Limits::nodes(5_000), &RUNNING, &mut |_| {}) {
            let given = (won.position().turn() == winner).then(|| hint(&won, &mut engine, &RUNNING).unwrap());
            assert!(given.as_ref().is_none_or(|given| ![Idea::BestTry, Idea::Draw].contains(&given.idea)));
            won.play(given.map_or(defence.best, |given| given.play)).unwrap();
        }
        assert_eq!(won.outcome().unwrap().winner, Some(winner), "{}", won.position());
        finished += 1;
    }
    assert!(finished >= 4, "{finished}");
}

#[test]
fn a_review_names_the_move_that_lost_and_still_shows_a_stone_lost_for_nothing() {
    let (mut engine, mut defeats, mut harmless_losses) = (Engine::new(1), 0, 0);
    for (game, side) in careless_games(8).flat_map(|game| Side::ALL.map(|side| (game.clone(), side))) {
        let review = review(&game, Some(side), &mut engine, &RUNNING, &mut |_| {}).unwrap();
        for moment in review.moments() {
            let before = game.truncated(moment.ply);
            assert!(keeps(&before, moment.better.as_ref().unwrap_or(&moment.played)));
            match (values(&before, &moment.played), moment.setback) {
                ((was, Verdict::Loss), Some(Setback::GaveWin)) => assert_ne!(was, Verdict::Loss),
                (change, Some(_)) => assert_eq!(change, (Verdict::Win, Verdict::Draw)),
                ((was, is), None) if was == is => {
                    assert!(![Reason::MissedWin, Reason::MissedDraw].contains(&moment.reason));
                    harmless_losses += u32::from(matches!(moment.reason, Reason::LostStones(_)));
                }
                // Only the chance of a stall excuses silence.
                _ => assert!((0..=moment.ply + 1).any(|ply| game.truncated(ply).occurrences() > 1)),
            }
        }
        if perfect_result(&game, side).map(Prospect::of) == Some(Prospect::Lost) {
            let own = (0..game.moves().len()).filter(|&ply| game.positions()[ply].turn() == side);
            let mut slips = own.filter(|&ply| !keeps(&game.truncated(ply), &game.moves()[ply]));
            assert_eq!(review.turned_at, slips.next_back());
            defeats += 1;
        }
        for (position, chances) in game.positions().iter().zip(&review.white_chances).take(game.moves().len())
        {
            let for_mover = if position.turn() == Side::White { *chances } else { 1.0 - chances };
            let third = value(position).unwrap().cmp(&Verdict::Draw) as i8 as f32;
            assert!((3.0 * (for_mover - 0.5) - third).abs() <= 0.501, "{position}: {chances}");
        }
    }
    assert!(defeats >= 8 && harmless_losses >= 3, "{defeats} {harmless_losses}");
}

#[test]
fn under_other_house_rules_no_result_is_claimed() {
    for solved in solved_rules() {
        assert_eq!(perfect_result(&Game::new(solved), Side::White), Some(Score::DRAW));
        let others = CaptureRule::ALL[1..].iter().map(|&capture| solved.with_capture(capture));
        for rules in others.chain([solved.with_stall(StallRule::Count), solved.with_target(6).unwrap()]) {
            let game = random_game(rules, 1, 8);
            assert_eq!((perfect_result(&game, Side::White), results_of_moves(&game)), (None, Vec::new()));
            let review = review(&game, None, &mut Engine::new(1), &RUNNING, &mut |_| {}).unwrap();
            assert!(review.moments().iter().all(|moment| moment.setback.is_none()));
        }
    }
}

fn after_quiet_moves(position: &Position, quiet_moves: u32) -> Game {
    let stones = position.to_string().split(' ').take(2).collect::<Vec<_>>().join(" ");
    position_in(position.rules(), &format!("{stones} {quiet_moves} -"))
}

#[test]
fn near_the_quiet_limit_a_distance_goes_first_and_then_the_win() {
    let ending = game("c1 e1 g1", "e7");
    let result = |quiet_moves| {
        perfect_result(&after_quiet_moves(ending.position(), quiet_moves), Side::White).unwrap()
    };
    let plies = result(0).plies_to_win().unwrap();
    assert_eq!(result(100 - plies), result(0));
    assert_eq!((result(101 - plies).plies_to_win(), result(99)), (None, Score::DRAW));

    let is_calm_win = |position: &&Position| {
        value(position) == Some(Verdict::Win)
            && position.capturers().is_empty()
            && position.vacant().len() < 10
    };
    let won = careless_games(8).find_map(|game| game.positions().iter().find(is_calm_win).copied()).unwrap();
    let prospect =
        |quiet_moves| perfect_result(&after_quiet_moves(&won, quiet_moves), won.turn()).map(Prospect::of);
    assert_eq!(prospect(0), Some(Prospect::Won));
    assert!(prospect(99) < Some(Prospect::Won));
}

/// By trying every move, with the game's own past.
fn white_wins_within(game: &mut Game, plies: u32) -> bool {
    if game.outcome().is_some() || plies == 0 {
        return game.outcome().is_some_and(|end| end.winner == Some(Side::White));
    }
    let (is_white, mut moves) = (game.position().turn() == Side::White, game.legal_moves().into_iter());
    let wins = |played| {
        game.play(played).unwrap();
        let wins = white_wins_within(game, plies - 1);
        game.undo();
        wins
    };
    if is_white { moves.any(wins) } else { moves.all(wins) }
}

#[test]
fn a_win_in_an_ending_is_promised_only_if_no_repetition_can_spoil_it() {
    let (dice, mut kept, mut withheld) = (&mut Pcg32::seed_from_u64(1), 0, 0);
    for _ in 0..300 {
        let mut ending = game("c5 d7", "f8");
        while ending.outcome().is_none() {
            let fresh = perfect_result(&after_quiet_moves(ending.position(), 0), Side::White).unwrap();
            let has_repeated = (0..ending.moves().len()).any(|ply| ending.truncated(ply).occurrences() > 1);
            if has_repeated && fresh > Score::DRAW {
                match perfect_result(&ending, Side::White).unwrap().plies_to_win() {
                    Some(8..) => {}
                    Some(plies) => {
                        assert!(white_wins_within(&mut ending, plies), "{:?}", ending.moves());
                        kept += 1;
                    }
                    None => withheld += 1,
                }
            }
            // Both sides mostly go back, or else play well.
            let last = ending.moves().iter().nth_back(1);
            let back = last.map(|last| Move::Step { from: last.destination(), to: last.origin() });
            let legal = ending.legal_moves();
            let best = results_of_moves(&ending).remove(0).0;
            let choices = [back.filter(|back| legal.contains(back)), Some(best), legal.choose(dice).cloned()];
            let played = choices.choose_weighted(dice, |choice| u32::from(choice.is_some())).unwrap();
            ending.play(played.clone().unwrap()).unwrap();
        }
    }
    assert!(kept >= 10 && withheld >= 3, "{kept} {withheld}");
}

#[test]
fn each_solved_game_has_puzzles_with_one_right_answer_and_they_are_served() {
    let (mut record, mut served) = (LearningRecord::default(), Vec::new());
    for _ in 0..200 {
        let puzzle = record.next_puzzle(None, CaptureRule::Compulsory).unwrap();
        record.record_puzzle(&puzzle, puzzle.rating <= 500);
        served.push(puzzle.position().rules());
    }
    for rules in solved_rules() {
        let own = Vec::from_iter(puzzles().iter().filter(|puzzle| puzzle.position().rules() == rules));
        assert!(served.contains(&rules) && own.len() >= 20, "{rules:?}: {}", own.len());
        for &capture in CaptureRule::ALL {
            let rules = rules.with_capture(capture);
            assert!(
                puzzles_under(capture).iter().any(|puzzle| puzzle.position().rules() == rules),
                "{rules:?}"
            );
        }
        for (puzzle, ply) in own.iter().flat_map(|puzzle| puzzle.solver_turns().map(move |ply| (puzzle, ply)))
        {
            let game = puzzle.solved().truncated(ply);
            for (played, after) in game.position().distinct_moves() {
                assert_eq!(
                    keeps(&game, &played),
                    after == puzzle.solved().positions()[ply + 1],
                    "{}",
                    puzzle.key()
                );
            }
        }
    }
}

#[test]
fn a_side_that_always_keeps_the_result_is_wholly_accurate() {
    for rules in solved_rules() {
        let (mut game, mut dice) = (Game::new(rules), Pcg32::seed_from_u64(4));
        while game.moves().len() < 14 && game.outcome().is_none() {
            let mut moves = game.legal_moves();
            moves.retain(|played| game.position().turn() == Side::Black || keeps(&game, played));
            game.play(moves.choose(&mut dice).unwrap().clone()).unwrap();
        }
        let review = review(&game, None, &mut Engine::new(1), &RUNNING, &mut |_| {}).unwrap();
        assert_eq!(review.accuracy[0], Some(100), "{rules:?}");
    }
}
