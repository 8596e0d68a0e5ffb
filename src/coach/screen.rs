//! Deciding whether a position is a puzzle.

use std::slice;
use std::sync::atomic::AtomicBool;

use super::count::{Counter, GAME};
use super::danger::is_out_of_reach;
use super::perfect::{is_better, is_slip, results_of_moves};
use super::{
    Analyst, Attempt, Goal, HORIZON, LOSS_HORIZON, Line, Prompt, Puzzle, PuzzleTheme, SIGHT, WON, endangered,
};
use crate::ai::{Engine, solved};
use crate::rules::{Game, Position, Side};

/// Every position is searched with `GLANCE_NODES`. One that still looks like a puzzle is then searched with
/// each of `PROOF_NODES` in turn, until one rejects it.
const GLANCE_NODES: u64 = 1_500;
const PROOF_NODES: [u64; 3] = [1_500, 8_000, 60_000];
/// Each solver move beats every other by this much: most of a stone.
const ONLY_MOVE_MARGIN: i32 = 80;
/// With a greater lead for either side, one stone more or less hardly matters.
const MOST_LEAD: i32 = 2;
/// A solution must not leave the solver with a lost game.
const LOWEST_SCORE: i32 = -160;
/// The budget of each count of stones.
const SOUNDNESS_NODES: u64 = 400_000;
pub(super) const MOST_SOLVER_MOVES: usize = 7;

/// The puzzle in this position, if there is one and `wanted` takes it.
pub fn puzzle_in(
    position: &Position,
    engine: &mut Engine,
    stop: &AtomicBool,
    wanted: impl Fn(&Puzzle) -> bool,
) -> Option<Puzzle> {
    let game = Game::from_position(*position);
    if position.lead(Side::White).abs() > MOST_LEAD || !has_choice(&game) || has_rival_answers(&game) {
        return None;
    }
    let glance = Analyst::new(engine, stop, GLANCE_NODES).best(&game)?;
    let mut puzzle = compose(&glance, position).filter(&wanted)?;
    for nodes in PROOF_NODES {
        let mut analyst = Analyst::new(engine, stop, nodes).seeing(2 * puzzle.length() + 4);
        let line = analyst.best(&puzzle.solved().truncated(0)).filter(|line| line.score >= LOWEST_SCORE)?;
        puzzle = compose(&line, puzzle.position()).filter(&wanted)?;
        if puzzle.theme == PuzzleTheme::DoubleThreat {
            puzzle = with_one_stone_saved(&puzzle, &mut analyst)?;
        }
        puzzle.solver_turns().try_for_each(|ply| prove_only_move(&puzzle, ply, &mut analyst))?;
    }
    (puzzle.is_sound() && is_played_as_proved(&puzzle, engine, stop)).then_some(puzzle)
}

impl Puzzle {
    /// Whether a count of stones against every reply bears the puzzle out. Each move of the solution must force
    /// the goal by the solution's end, so that no defence is better than the one that the app plays. A
    /// defensive puzzle must have one move that loses nothing and no other, and a best leap must be the best. No
    /// move of the solver's may give up a known result.
    pub fn is_sound(&self) -> bool {
        let (solved, goal) = (self.solved(), self.exercise().goal());
        let after = |ply: usize, played| {
            Counter::after(&solved.truncated(ply), played).map(|counter| counter.with_nodes(SOUNDNESS_NODES))
        };
        if self.solver_turns().any(|ply| is_slip(&solved.truncated(ply), &self.solution()[ply])) {
            return false;
        }
        if goal == Goal::Safe {
            return self.position().distinct_moves().iter().all(|(played, reached)| {
                let is_solution = *reached == solved.positions()[1];
                after(0, played).and_then(|mut counter| counter.reaches(0, SIGHT)) == Some(is_solution)
            }) && is_out_of_reach(&solved.positions()[1]);
        }
        if self.exercise().prompt() == Prompt::BestLeap {
            let value = after(0, &self.solution()[0]).and_then(|mut counter| counter.value());
            let mut any_move = Counter::before(&solved.truncated(0)).with_nodes(SOUNDNESS_NODES);
            if !value.is_some_and(|value| value == GAME || any_move.surely_misses(value + 1)) {
                return false;
            }
        }
        // The last moves are the cheapest to refute.
        let turns: Vec<usize> = self.solver_turns().collect();
        turns.iter().rev().zip(1..).all(|(&ply, moves_left)| {
            let Some(mut counter) = after(ply, &self.solution()[ply]) else { return false };
            let gain = solved.position().lead(Side::White) - solved.positions()[ply].lead(Side::White);
            let stones = if goal == Goal::Win { GAME } else { gain };
            let lasts = ply > 0 || 2 * moves_left >= SIGHT || counter.surely_reaches(stones);
            lasts && counter.reaches(stones, 2 * moves_left) == Some(true)
        })
    }
}

fn has_choice(game: &Game) -> bool {
    game.outcome().is_none() && game.position().distinct_moves().len() > 1
}

/// In a solved game a move that is refused must have a worse result than the answer, whatever it does to the stones.
fn has_rival_answers(game: &Game) -> bool {
    solved::is_solved(game.rules())
        && matches!(results_of_moves(game)[..], [(_, best), (_, next), ..] if !is_better(Some(best), Some(next)))
}

fn compose(line: &Line, position: &Position) -> Option<Puzzle> {
    let is_rescue = line.is_rescue() && line.gain(1, HORIZON).is_none() && !line.wins();
    let puzzle = if is_rescue { Puzzle::from_defence(line) } else { Puzzle::from_line(line) }?;
    // If the solver starts under attack, the first move is really an escape. A stone won much later does not
    // make it a trap.
    let is_muddled = puzzle.theme == PuzzleTheme::Trap && !endangered(position, position.turn()).is_empty();
    (puzzle.length() <= MOST_SOLVER_MOVES && !is_muddled).then_some(puzzle)
}

/// Rewrites a double threat so that the opponent saves one of the two stones. The engine often leaves both,
/// since one is lost anyway. A person would save one, which is no worse and leaves the solver a single
/// answer.
fn with_one_stone_saved(puzzle: &Puzzle, analyst: &mut Analyst) -> Option<Puzzle> {
    let (start, threat) = (puzzle.solved().truncated(0), &puzzle.solution()[0]);
    let threatened = puzzle.solved().positions()[1];
    let replies = threatened.distinct_moves().into_iter().map(|(reply, _)| reply);
    let escapes = replies.filter(|reply| endangered(&threatened, Side::Black).contains(reply.origin()));
    let mut quick = analyst.with_nodes(GLANCE_NODES);
    let lines = escapes.filter_map(|escape| quick.following(&start, &[threat.clone(), escape]));
    let toughest = lines.min_by_key(|line| line.score)?;
    let line = analyst.following(&start, &toughest.moves()[..2])?;
    Puzzle::from_line(&line)
        .filter(|saved| saved.exercise().goal() == puzzle.exercise().goal() && saved.theme == puzzle.theme)
}

/// `Some` if every other move is clearly worse, both by its score and by the stones in its line.
fn prove_only_move(puzzle: &Puzzle, ply: usize, analyst: &mut Analyst) -> Option<()> {
    let (game, solution) = (puzzle.solved().truncated(ply), &puzzle.solution()[ply]);
    if !has_choice(&game) {
        return Some(());
    } else if has_rival_answers(&game) {
        return None;
    }
    let other = analyst.best_except(&game, slice::from_ref(solution))?;
    let line = analyst.after(&game, solution)?;
    let still_to_gain = puzzle.solved().position().lead(Side::White) - game.position().lead(Side::White);
    let falls_short = match (puzzle.exercise().goal(), u32::try_from(still_to_gain)) {
        (Goal::Safe, _) => other.loss(1, LOSS_HORIZON).is_some() && line.loss(1, HORIZON).is_none(),
        (Goal::Gain(_), Ok(stones @ 1..)) => {
            other.gain(stones, usize::MAX).is_none() && line.gain(stones, usize::MAX).is_some()
        }
        _ => !other.wins(),
    };
    (falls_short && other.score < WON && line.score - other.score >= ONLY_MOVE_MARGIN).then_some(())
}

/// Whether the app, with its smaller search, refuses the runner-up at every turn. In a solved game it must refuse
/// every other move, since each is a slip.
fn is_played_as_proved(puzzle: &Puzzle, engine: &mut Engine, stop: &AtomicBool) -> bool {
    let mut exercise = puzzle.exercise();
    while let Some(solution) = exercise.solution_move() {
        let other = Analyst::new(engine, stop, PROOF_NODES[1])
            .best_except(exercise.game(), slice::from_ref(&solution));
        let game = exercise.game();
        let moves = game.position().distinct_moves().into_iter().map(|(played, _)| played);
        let slips = moves.filter(|played| solved::is_solved(game.rules()) && is_slip(game, played));
        let mut others = other.map(|other| other.first().clone()).into_iter().chain(slips);
        let is_accepted = |other| {
            let answer = exercise.clone().attempt(&other, engine, stop);
            matches!(answer, Some(Attempt::Continue { .. } | Attempt::Solved { .. }))
        };
        if others.any(is_accepted) {
            return false;
        }
        if exercise.attempt(&solution, engine, stop).is_none() {
            return false;
        }
    }
    true
}
