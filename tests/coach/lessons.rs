use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::coach::{
    Analyst, Attempt, Counter, Exercise, Explanation, Goal, Idea, Prompt, Puzzle, PuzzleTheme, Skill,
    StepKind, endangered, lessons, lessons_under, puzzles_under,
};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Game, Move, Position, Side};

use crate::{RUNNING, played_on};

fn steps_under(capture: CaptureRule) -> impl Iterator<Item = (String, Exercise)> {
    lessons_under(capture).iter().flat_map(move |lesson| {
        (0..lesson.steps.len())
            .map(move |step| (format!("{} {step} {capture}", lesson.id), lesson.exercise(step)))
    })
}

fn every_step() -> impl Iterator<Item = (String, Exercise)> {
    steps_under(CaptureRule::Compulsory)
}

fn every_familys_steps() -> impl Iterator<Item = (String, Exercise)> {
    CaptureRule::ALL.iter().flat_map(|&capture| steps_under(capture))
}

fn own_moves(game: &Game) -> u32 {
    game.positions()[..game.moves().len()].iter().filter(|before| before.turn() == Side::White).count() as u32
}

/// Follows the hints to the end.
pub fn solve(mut exercise: Exercise, engine: &mut Engine) -> Game {
    while let Some(played) = exercise.solution_move() {
        assert_eq!(exercise.game().position().turn(), Side::White);
        let before = played_on(exercise.game(), std::slice::from_ref(&played));
        let (replies, solved) = match exercise.attempt(&played, engine, &RUNNING).unwrap() {
            Attempt::Continue { replies } => (replies, false),
            Attempt::Solved { replies } => (replies, true),
            wrong => panic!("{played}: {wrong:?}"),
        };
        assert_eq!(exercise.game(), &played_on(&before, &replies));
        assert_eq!(exercise.solution_move().is_none(), solved);
    }
    exercise.game().clone()
}

#[test]
fn the_path_has_distinct_lessons_and_one_for_every_theme() {
    let ids: HashSet<&str> = lessons().iter().map(|lesson| lesson.id).collect();
    assert!(ids.len() >= 16 && ids.len() == lessons().len());
    assert!(PuzzleTheme::ALL.iter().all(|theme| ids.contains(theme.lesson())));
}

#[test]
fn every_family_has_the_same_lessons_and_each_idea_is_shown_then_helped_then_left_alone() {
    for &capture in CaptureRule::ALL {
        assert!(
            lessons_under(capture)
                .iter()
                .map(|lesson| lesson.id)
                .eq(lessons().iter().map(|lesson| lesson.id))
        );
        for skill in Skill::all() {
            let mut kinds = Vec::from_iter(skill.lesson().under(capture).steps.iter().map(|step| step.kind));
            assert_eq!(kinds.len(), if skill == Skill::Take { 3 } else { 6 }, "{skill:?} {capture}");
            kinds.dedup();
            assert_eq!(kinds, [StepKind::Show, StepKind::Help, StepKind::Alone], "{skill:?} {capture}");
        }
    }
    for (name, exercise) in every_familys_steps().filter(|(_, exercise)| exercise.kind() >= StepKind::Alone) {
        assert!(exercise.arrows().is_empty() && exercise.marks().is_empty(), "{name}");
    }
}

#[test]
fn a_model_game_is_one_whole_game_which_the_learner_wins() {
    let all = CaptureRule::ALL.iter().flat_map(|&capture| lessons_under(capture));
    let games = Vec::from_iter(all.filter(|lesson| lesson.steps[0].kind == StepKind::Guess));
    assert_eq!(games.len(), 3 * CaptureRule::ALL.len());
    for lesson in games {
        let (mut game, mut guessed) = (lesson.exercise(0).lead_in().truncated(0), 0);
        for exercise in (0..lesson.steps.len()).map(|step| lesson.exercise(step)) {
            game = played_on(&game, &exercise.lead_in().moves()[guessed..]);
            assert_eq!(game.position(), exercise.game().position(), "{}", lesson.id);
            (game, guessed) = (played_on(&game, exercise.plan()), exercise.plan().len());
        }
        assert_eq!(game.outcome().and_then(|end| end.winner), Some(Side::White), "{}", lesson.id);
    }
}

#[test]
fn holding_out_lasts_its_moves_and_the_hints_lose_nothing() {
    let (mut engine, mut furthest_behind) = (Engine::new(1), 0);
    for (name, exercise) in every_familys_steps() {
        let Goal::HoldOut(moves) = exercise.goal() else { continue };
        let (start, end) = (exercise.game().position().lead(Side::White), solve(exercise, &mut engine));
        assert_eq!(own_moves(&end), moves, "{name}");
        assert!(end.position().lead(Side::White) >= start, "{name}");
        furthest_behind = furthest_behind.min(start);
    }
    assert_eq!(furthest_behind, -4);
}

#[test]
fn a_move_that_only_puts_a_loss_off_is_wrong_and_any_other_holds_out_to_the_end() {
    let (mut engine, mut held, mut put_off) = (Engine::new(1), 0, 0);
    for (name, mut exercise) in every_familys_steps() {
        let Goal::HoldOut(moves) = exercise.goal() else { continue };
        let start = exercise.game().position().lead(Side::White);
        while let Some(planned) = exercise.solution_move() {
            let game = exercise.game();
            for (played, _) in game.position().distinct_moves() {
                let owed = start - game.position().lead(Side::White);
                if !Counter::after(game, &played).unwrap().surely_reaches(owed) {
                    continue;
                }
                let mut tried = exercise.clone();
                if let Attempt::Wrong { line, .. } = tried.attempt(&played, &mut engine, &RUNNING).unwrap() {
                    let end = played_on(&played_on(game, std::slice::from_ref(&played)), &line);
                    assert!(end.position().lead(Side::White) < start, "{name}: {played}");
                    put_off += 1;
                } else {
                    let end = solve(tried, &mut engine);
                    assert!(own_moves(&end) == moves || end.outcome().is_some(), "{name}: {played}");
                    assert!(end.position().lead(Side::White) >= start, "{name}: {played}");
                    held += 1;
                }
            }
            let answer = exercise.attempt(&planned, &mut engine, &RUNNING).unwrap();
            assert!(!matches!(answer, Attempt::Wrong { .. }), "{name}: {planned}");
        }
    }
    assert!(held > 0 && put_off > 0, "{held} {put_off}");
}

/// The judge, in `words`, checks the same of the lessons.
#[test]
fn every_wrong_move_in_a_puzzle_is_answered_on_the_board() {
    let (mut engine, mut dice, mut wrong) = (Engine::new(1), Pcg32::seed_from_u64(1), 0);
    let sample =
        CaptureRule::ALL.iter().flat_map(|&capture| puzzles_under(capture).choose_multiple(&mut dice, 4));
    let sample = sample.map(|puzzle: &Puzzle| (puzzle.key(), puzzle.exercise()));
    for (name, mut exercise) in sample {
        while let Some(planned) = exercise.solution_move() {
            for (played, _) in exercise.game().position().distinct_moves() {
                let Some(Attempt::Wrong { line, .. }) =
                    exercise.clone().attempt(&played, &mut engine, &RUNNING)
                else {
                    continue;
                };
                let tried = played_on(exercise.game(), std::slice::from_ref(&played));
                let end = played_on(&tried, &line);
                let turns = &end.positions()[tried.moves().len()..end.moves().len()];
                let has_reply = turns.iter().any(|before| before.turn() == Side::Black);
                assert!(has_reply || end.outcome().is_some(), "{name}: {played}");
                wrong += 1;
            }
            exercise.attempt(&planned, &mut engine, &RUNNING);
        }
    }
    assert!(wrong > 150, "{wrong}");
}

#[test]
fn the_engine_confirms_that_every_solution_meets_its_goal_against_the_best_defence() {
    let mut engine = Engine::new(4);
    for (name, exercise) in every_step().filter(|(_, exercise)| !matches!(exercise.goal(), Goal::HoldOut(_)))
    {
        let solved = solve(exercise.clone(), &mut engine);
        let mut analyst = Analyst::new(&mut engine, &RUNNING, 60_000);
        let line = analyst.after(exercise.game(), &solved.moves()[0]).unwrap();
        let plies = exercise.goal().plies_to_meet(&line);
        assert!(plies.is_some_and(|plies| plies <= solved.moves().len()), "{name}: {line}");
        let as_written = analyst.following(exercise.game(), solved.moves()).unwrap();
        assert_eq!(exercise.goal().plies_to_meet(&as_written), Some(solved.moves().len()), "{name}");
    }
}

#[test]
fn a_prompt_that_names_a_tactic_is_solved_by_that_tactic() {
    let mut engine = Engine::new(4);
    let mut checked = 0;
    for (name, exercise) in every_step() {
        let (idea, given_and_taken) = match exercise.prompt() {
            Prompt::ThreatenTwo | Prompt::ThreatenTwoSafely => (Idea::DoubleThreat, (0, 1)),
            Prompt::TrapIt | Prompt::SetTrap => (Idea::Trap, (0, 1)),
            Prompt::GiveOneTakeTwo => (Idea::Sacrifice, (1, 2)),
            Prompt::GiveTwoTakeThree => (Idea::Combination, (2, 3)),
            Prompt::TradeWhenAhead => (Idea::TradeAhead, (1, 1)),
            Prompt::LeaveNoMove => (Idea::Block, (0, 0)),
            _ => continue,
        };
        let solved = solve(exercise.clone(), &mut engine);
        let lost = |side| solved.position().lost(side) - exercise.game().position().lost(side);
        assert_eq!((lost(Side::White), lost(Side::Black)), given_and_taken, "{name}");
        let line = Analyst::new(&mut engine, &RUNNING, 20_000).following(exercise.game(), solved.moves());
        match Explanation::of(exercise.game(), &line.unwrap()).idea {
            // A solved ending is named as that, whatever its first move does.
            Idea::WinIn(_) => assert!(exercise.game().position().vacant().len() >= 32, "{name}"),
            named => assert_eq!(named, idea, "{name}"),
        }
        checked += 1;
    }
    assert!(checked >= 12);
}

#[test]
fn every_first_move_is_either_played_out_as_wrong_or_leads_to_the_goal() {
    let mut engine = Engine::new(4);
    for (name, exercise) in every_step().filter(|(_, exercise)| !matches!(exercise.goal(), Goal::HoldOut(_)))
    {
        for (played, _) in exercise.game().position().distinct_moves() {
            let mut tried = exercise.clone();
            if let Attempt::Wrong { line, .. } = tried.attempt(&played, &mut engine, &RUNNING).unwrap() {
                assert_eq!(tried, exercise, "{name}");
                played_on(&played_on(exercise.game(), &[played]), &line);
            } else {
                let solved = solve(tried, &mut engine);
                let line =
                    Analyst::new(&mut engine, &RUNNING, 20_000).following(exercise.game(), solved.moves());
                let line = line.unwrap();
                assert!(exercise.goal().plies_to_meet(&line).is_some(), "{name}: {line}");
            }
        }
    }
}

#[test]
fn arrows_and_marks_lie_on_the_board_and_go_after_the_first_move() {
    let mut engine = Engine::new(1);
    for (name, mut exercise) in every_step() {
        let board = exercise.game().rules().board().points();
        assert!((exercise.marks() - board).is_empty(), "{name}");
        for arrow in exercise.arrows() {
            assert!(arrow.landings().iter().chain([&arrow.origin()]).all(|&point| board.contains(point)));
        }
        exercise.attempt(&exercise.solution_move().unwrap(), &mut engine, &RUNNING);
        assert!(exercise.arrows().is_empty() && exercise.marks().is_empty(), "{name}");
    }
}

#[test]
fn every_arrow_that_stands_alone_on_the_learners_stone_is_a_right_move() {
    let (mut engine, mut checked) = (Engine::new(1), 0);
    for (name, exercise) in every_step() {
        let (arrows, mut sequence) = (exercise.arrows(), exercise.game().clone());
        let theirs = exercise.game().position().pieces(Side::Black);
        let is_threat = arrows.first().is_some_and(|arrow| theirs.contains(arrow.origin()));
        if is_threat || arrows.len() > 1 && arrows.iter().all(|arrow| sequence.play(arrow.clone()).is_ok()) {
            continue;
        }
        let own = exercise.game().position().pieces(Side::White);
        for arrow in arrows.iter().filter(|arrow| own.contains(arrow.origin())) {
            let answer = exercise.clone().attempt(arrow, &mut engine, &RUNNING).unwrap();
            assert!(!matches!(answer, Attempt::Wrong { .. }), "{name}: {arrow}");
            checked += 1;
        }
    }
    assert!(checked >= 4);
}

/// Whether a move plainly does what the words say. Words about a plan or a best move say nothing plain of one
/// move, and are left to the lab's judge.
fn is_allowed(exercise: &Exercise, played: &Move, after: &Position) -> bool {
    let (before, to, taken) = (exercise.game().position(), played.destination(), played.captures());
    let is_safe = endangered(after, Side::White).is_empty();
    let most = before.legal_moves().iter().map(Move::captures).max();
    let again = after.with_turn(Side::White);
    let targets: HashSet<_> =
        again.legal_moves().iter().filter_map(|leap| again.taken_by(leap).first().copied()).collect();
    match exercise.prompt() {
        Prompt::StepAlongLine => true,
        Prompt::StepToMark => exercise.marks().contains(to),
        Prompt::StepBack => to.rank() < played.origin().rank(),
        Prompt::LeapOver
        | Prompt::LeapAnyWay
        | Prompt::FindLeap
        | Prompt::MustLeap
        | Prompt::MustLeapElsewhere
        | Prompt::LeapOrBeHuffed
        | Prompt::HuffIt
        | Prompt::KingLeapsFar
        | Prompt::LeapIntoTriangle => taken > 0,
        Prompt::LeapAgain | Prompt::ChainTurns | Prompt::SideTriangles => taken >= 2,
        Prompt::SmallBoard => taken >= 3,
        Prompt::LongestChain | Prompt::FinishChain => Some(taken) == most,
        Prompt::RunAway
        | Prompt::StepSafely
        | Prompt::SaveBoth
        | Prompt::MayDecline
        | Prompt::KeepAllSafe => is_safe,
        Prompt::EdgeIsSafe => is_safe && to.to_string().starts_with(['c', 'g']),
        Prompt::StandBehind => is_safe && !endangered(before, Side::White).contains(played.origin()),
        Prompt::CornerIsSafe => ["c1", "g1", "c3", "g3", "c7", "g7", "c9", "g9"].contains(&&*to.to_string()),
        Prompt::SafeLeap => taken > 0 && is_safe,
        Prompt::MayStop => taken == 1,
        Prompt::ThreatenTwo => targets.len() >= 2,
        Prompt::ThreatenTwoSafely => targets.len() >= 2 && is_safe,
        Prompt::LeaveNoMove => after.legal_moves().is_empty(),
        Prompt::CrownIt => after.kings().contains(to),
        _ => false,
    }
}

#[test]
fn no_move_that_the_words_allow_is_refused() {
    let (mut engine, mut allowed, mut refused) = (Engine::new(1), 0, Vec::new());
    for (name, exercise) in every_step() {
        for (played, after) in exercise.game().position().distinct_moves() {
            if is_allowed(&exercise, &played, &after) {
                allowed += 1;
                if let Some(Attempt::Wrong { .. }) = exercise.clone().attempt(&played, &mut engine, &RUNNING)
                {
                    refused.push(format!("{name}: {played}"));
                }
            }
        }
    }
    // These only look safe: a step then attacks two stones, and the refusal plays that out.
    assert_eq!(refused, ["free-capture 0 compulsory: f4-f3", "free-capture 1 compulsory: d4-d3"]);
    assert!(allowed >= 50, "{allowed}");
}

#[test]
fn a_step_forward_is_not_a_step_back() {
    let mut exercise = lessons()[0].exercise(2);
    let answer = exercise.attempt(&"e5-e6".parse().unwrap(), &mut Engine::new(1), &RUNNING);
    assert!(matches!(answer, Some(Attempt::Wrong { .. })));
}
