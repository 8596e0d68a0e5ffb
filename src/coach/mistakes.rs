//! Making puzzles of a player's own mistakes.
//!
//! A mined puzzle needs an even game and a single answer, which a child's game seldom offers. These need only a
//! count of stones: the move that was played fails the task, and the solution meets it against every reply.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};

use super::count::Counter;
use super::danger::is_out_of_reach;
use super::perfect::is_slip;
use super::{Puzzle, PuzzleTheme, SIGHT};
use crate::rules::{Game, Move, Point, Position, Side};
use crate::sort;

/// Every move of every turn is counted this far, and within this budget, to find those worth a proof.
const GLANCE_PLIES: usize = 3;
const GLANCE_NODES: u64 = 3_000;
/// A game's work is bounded by trying only so many turns for each kind of puzzle, and so many solutions in each.
const MOST_TRIES: usize = 3;
/// A greater mistake makes no better puzzle.
const GRAVE: i32 = 2;
const SAFE_STEP_RATING: u32 = 150;

/// A turn at which another move looks better than the one played. It is turned so that the player is White.
struct Suspect {
    start: Game,
    played: Move,
    /// The stones that the played move seems to gain.
    value: i32,
    /// Each move that is no slip, with what it seems to gain, the best first.
    choices: Vec<(Move, i32)>,
}

/// At most one stone that `side` need not have lost, and one gain that it passed over.
pub fn mistakes_in(game: &Game, side: Side, stop: &AtomicBool) -> Vec<Puzzle> {
    let is_running = || !stop.load(Ordering::Relaxed);
    let turns = game.positions().iter().zip(game.moves()).filter(|(before, _)| before.turn() == side);
    let suspects: Vec<Suspect> = turns
        .take_while(|_| is_running())
        .filter_map(|(before, played)| Suspect::at(before, played))
        .collect();

    let best_of = |answers: fn(&Suspect) -> Vec<&Move>, prove: fn(&Suspect) -> Option<Puzzle>| {
        let mut likely = Vec::from_iter(suspects.iter().filter(|suspect| !answers(suspect).is_empty()));
        // A puzzle that most moves solve teaches little.
        sort::by_cached_key(&mut likely, |suspect| {
            let percent_right = 100 * answers(suspect).len() / suspect.choices.len();
            (percent_right > 50, Reverse((suspect.choices[0].1 - suspect.value).min(GRAVE)), percent_right)
        });
        likely.into_iter().take(MOST_TRIES).take_while(|_| is_running()).find_map(prove)
    };
    let loss = best_of(Suspect::safe_steps, Suspect::as_safe_step);
    let gain = best_of(Suspect::gains, Suspect::as_gain);
    let mut puzzles = Vec::from_iter(loss.into_iter().chain(gain));
    puzzles.dedup_by_key(|puzzle| puzzle.key());
    puzzles
}

impl Suspect {
    fn at(before: &Position, played: &Move) -> Option<Suspect> {
        let (turned, played) = match before.turn() {
            Side::White => (*before, played.clone()),
            Side::Black => (before.with_sides_swapped(), played.mapped(Point::turned)),
        };
        // A puzzle has no past, so no repetition or stall may bear on its proof.
        let start = Game::from_position(Position { quiet_moves: 0, ..turned });
        let moves = start.position().distinct_moves();
        if moves.len() < 2 || !turned.at_fault().is_empty() {
            return None;
        }
        let glance = |played: &Move| {
            Counter::after(&start, played)?.with_nodes(GLANCE_NODES).value_after(GLANCE_PLIES)
        };
        let value = glance(&played)?;
        // Most moves are as good as any, which one question shows.
        if Counter::before(&start).with_nodes(GLANCE_NODES).reaches(value + 1, GLANCE_PLIES) == Some(false) {
            return None;
        }
        let mut choices: Vec<(Move, i32)> = moves
            .into_iter()
            .filter(|(other, _)| !is_slip(&start, other))
            .filter_map(|(other, _)| glance(&other).map(|value| (other, value)))
            .collect();
        sort::by_key(&mut choices, |&(_, value)| Reverse(value));
        (choices.first()?.1 > value).then_some(Suspect { start, played, value, choices })
    }

    fn safe_steps(&self) -> Vec<&Move> {
        let is_safe = |(other, value): &&(Move, i32)| {
            let after = self.start.position().play(other);
            *value >= 0 && other.captures() == 0 && after.is_ok_and(|after| is_out_of_reach(&after))
        };
        self.choices.iter().filter(|_| self.value < 0).filter(is_safe).map(|(step, _)| step).collect()
    }

    fn gains(&self) -> Vec<&Move> {
        self.choices.iter().filter(|(_, value)| *value > self.value.max(0)).map(|(gain, _)| gain).collect()
    }

    fn as_safe_step(&self) -> Option<Puzzle> {
        let blunder = self.loss()?;
        let holds = |step: &&Move| {
            Counter::after(&self.start, step).is_some_and(|mut counter| counter.surely_reaches(0))
        };
        let step = self.safe_steps().into_iter().take(MOST_TRIES).find(holds)?.clone();
        let mut puzzle =
            Puzzle::new(*self.start.position(), &[step], PuzzleTheme::Defend, SAFE_STEP_RATING).ok()?;
        puzzle.blunder = blunder;
        Some(puzzle)
    }

    fn as_gain(&self) -> Option<Puzzle> {
        let (best, _) = self.choices.first()?;
        let line = Counter::after(&self.start, best)?.gain(self.value.max(0) + 1, SIGHT)?;
        let mut puzzle = Puzzle::from_line(&line)?;
        let stones = puzzle.solved().position().lead(Side::White) - puzzle.position().lead(Side::White);
        let was_missed = stones > 0 && Counter::after(&self.start, &self.played)?.surely_misses(stones);
        if !was_missed || !puzzle.is_sound() {
            return None;
        }
        puzzle.blunder = self.loss().unwrap_or_default();
        Some(puzzle)
    }

    /// The played move, and the replies that are proved to cost it stones.
    fn loss(&self) -> Option<Vec<Move>> {
        let mut counter = Counter::after(&self.start, &self.played).filter(|_| self.value < 0)?;
        Some(counter.loss()?.moves)
    }
}
