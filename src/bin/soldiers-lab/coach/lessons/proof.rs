//! Proving that a solution meets its goal, by the coach's count and by the engine.

use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::coach::{Analyst, Counter, GAME, Goal, SIGHT, WON};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Move, Side};

use crate::coach::RUNNING;

const ENGINE_NODES: u64 = 40_000;
const LASTING_PLIES: usize = 14;

/// What the count must reach.
pub fn stones_for(goal: Goal) -> i32 {
    match goal {
        Goal::Gain(stones) => stones as i32,
        Goal::Win | Goal::Block => GAME,
        _ => 0,
    }
}

/// Whether a first move does what is asked, however it goes about it. What the count cannot decide may do so.
pub fn may_meet(goal: Goal, start: &Game, played: &Move) -> bool {
    let Ok(after) = start.position().play(played) else { return false };
    let is_exposed = !after.capturers().is_empty() || !after.at_fault().is_empty();
    let reaches =
        || Counter::after(start, played).is_some_and(|mut counter| !counter.surely_misses(stones_for(goal)));
    match goal {
        Goal::Take(stones) => played.captures() >= stones as usize,
        Goal::Safe => !is_exposed && reaches(),
        Goal::Trade => is_exposed && reaches(),
        _ => reaches(),
    }
}

/// Whether each of White's moves forces the goal by the solution's end, no move does better, and the engine agrees.
pub fn is_proved(goal: Goal, solved: &Game, engine: &mut Engine) -> bool {
    let (start, stones) = (solved.truncated(0), stones_for(goal));
    let turns = (0..solved.moves().len()).rev().filter(|&ply| solved.positions()[ply].turn() == Side::White);
    let is_forced = turns.zip(1..).all(|(ply, moves_left)| {
        let gained = solved.positions()[ply].lead(Side::White) - start.position().lead(Side::White);
        let owed = if stones == GAME { GAME } else { stones - gained };
        Counter::after(&solved.truncated(ply), &solved.moves()[ply]).is_some_and(|mut counter| {
            counter.reaches(owed, 2 * moves_left) == Some(true) && (ply > 0 || counter.surely_reaches(owed))
        })
    });
    let is_best = || {
        matches!(goal, Goal::Take(_) | Goal::Win)
            || Counter::before(&start).reaches(stones + 1, SIGHT) == Some(false)
    };
    let mut analyst = Analyst::afresh(engine, &RUNNING, ENGINE_NODES);
    let mut plies = |moves| goal.plies_to_meet(&analyst.following(&start, moves)?);
    is_forced
        && plies(&solved.moves()[..1]).is_some_and(|plies| plies <= solved.moves().len())
        && plies(solved.moves()) == Some(solved.moves().len())
        && is_best()
}

/// Whether the engine sees no stone lost for a long time. A defence that only puts a loss off teaches nothing.
pub fn lasts(start: &Game, played: &Move, engine: &mut Engine) -> bool {
    [ENGINE_NODES / 10, ENGINE_NODES * 4].into_iter().all(|nodes| {
        let line = Analyst::afresh(engine, &RUNNING, nodes).seeing(LASTING_PLIES).after(start, played);
        line.is_some_and(|line| line.score > -WON && line.loss(1, LASTING_PLIES).is_none())
    })
}

pub fn is_safe_if_it_looks_so(start: &Game, played: &Move, engine: &mut Engine) -> bool {
    let line = Analyst::afresh(engine, &RUNNING, ENGINE_NODES).after(start, played);
    line.is_some_and(|line| Goal::Safe.plies_to_meet(&line).is_some()) || !may_meet(Goal::Safe, start, played)
}

/// As the lesson file has it.
pub fn goal_text(goal: Goal) -> String {
    match goal {
        Goal::Take(stones) => format!("take {stones}"),
        Goal::Gain(stones) => format!("gain {stones}"),
        Goal::HoldOut(moves) => format!("hold-out {moves}"),
        _ => format!("{goal:?}").to_lowercase(),
    }
}
