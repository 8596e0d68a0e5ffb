//! The move of a character who plays the best that it sees, and does not see everything.

use rand::Rng;
use rand_pcg::Pcg32;

use super::attention::Attention;
use super::exchange::loses_nothing;
use super::heuristic::{Heuristic, PositionalWeights};
use super::lookahead::{Lookahead, NODES, WIN, steps};
use super::mood::{HUNT_PLIES, Mood};
use super::style::Style;
use crate::rules::{Game, Move, MoveEntry, Position, Progress, Side};

/// Each move gets a random bonus of up to this many hundredths of a stone, so that play varies between moves
/// that are about equally good.
const WHIM: i32 = 8;
/// The cost of going back to a position, for each time that it has already arisen.
const REPETITION: i32 = 20;
/// The cost, when it is ahead, of letting a position arise for the third time.
const STALLING: i32 = 90;
/// The cost of stepping straight back to where a stone has just come from.
const DITHERING: i32 = 15;
/// The value that replaces [`Style::crowding`] while a character is hunting down its opponent.
const HUNT_CROWDING: i32 = 4;

/// A legal move, for a game that is not over.
pub(super) fn choose(style: &Style, game: &Game, rng: &mut Pcg32) -> Option<Move> {
    let position = game.position();
    let mood = Mood::of(position, style);
    let crowding = if mood.is_hunting() { HUNT_CROWDING } else { style.crowding };
    // A yielding character means to be taken, so it must not prefer sheltered points.
    let shelter = if mood == Mood::Yielding { style.shelter.min(0) } else { style.shelter };
    let heuristic =
        Heuristic { side: position.turn(), weights: Some(PositionalWeights { shelter, crowding }) };
    let score_now = heuristic.score(position);
    let attention = Attention::new(mood.sight(style), style.difficulty, rng);
    let mut lookahead = Lookahead::new(attention, heuristic, game.rules().capture(), NODES);

    let mut candidates = lookahead.candidates(position);
    let generous = mood == Mood::Yielding || rng.random_ratio(style.generosity, 100);
    if generous && candidates.iter().all(|(step, _)| step.captures() == 0) {
        let plainest = candidates.iter().map(|(step, after)| plainness_of_gift(step, after)).max()?;
        candidates.retain(|(step, after)| plainness_of_gift(step, after) == plainest);
    }
    let urge = if mood == Mood::Yielding { 0 } else { style.urge.in_position(position) };
    let mut trades = |played: &Move, after: &Position| {
        (played.captures() > 0 || lookahead.invites_capture(after, score_now))
            && (!style.checks_trades || loses_nothing(position, after))
    };
    let bias = |(played, after): (Move, Position)| Candidate {
        bias: rng.random_range(0..=WHIM) + if urge > 0 && trades(&played, &after) { urge } else { 0 }
            - if mood == Mood::Yielding { 0 } else { staleness(game, &played, &after) },
        played,
        after,
    };
    let mut candidates: Vec<Candidate> = candidates.into_iter().map(bias).collect();
    let steps_ahead = if mood.is_hunting() { HUNT_PLIES } else { style.steps_ahead };
    for steps_ahead in 1..=steps_ahead {
        lookahead.steps_ahead = steps_ahead;
        let best = favourite(&mut lookahead, &candidates, position.turn())?;
        if lookahead.nodes_left > 0 || steps_ahead == 1 {
            candidates.swap(0, best);
        }
    }
    finish_chain(position, candidates.swap_remove(0).played, rng)
}

struct Candidate {
    played: Move,
    after: Position,
    /// What is added to the move's score: its random bonus, less the cost of repeating earlier play.
    bias: i32,
}

/// The index of the candidate with the highest score, its bias included.
fn favourite(lookahead: &mut Lookahead, candidates: &[Candidate], side: Side) -> Option<usize> {
    let (mut best, mut most) = (None, -2 * WIN);
    for (index, candidate) in candidates.iter().enumerate() {
        // After a huff the same side moves.
        let ply = usize::from(candidate.after.turn() != side);
        let expected = lookahead.expect(&candidate.after, ply, most - candidate.bias, 2 * WIN);
        if expected + candidate.bias > most {
            (best, most) = (Some(index), expected + candidate.bias);
        }
    }
    best
}

/// How easy a step makes it to win the stone that has moved: 0 if it cannot be jumped, and more if the
/// jump is free of risk, and forward.
fn plainness_of_gift(step: &Move, after: &Position) -> u8 {
    let plainness = |from, landing| {
        let (_, taken) = after.leap(from, landing).ok()?;
        let free = taken.with_turn(!after.turn()).capturers().is_empty();
        let board = after.rules().board();
        let rise = board.place(landing).y - board.place(from).y;
        let forward = if after.turn() == Side::White { rise > 0 } else { rise < 0 };
        Some(1 + 2 * u8::from(free) + u8::from(forward))
    };
    let jumps =
        after.capturers().iter().flat_map(|from| after.leaps_from(from).map(move |leap| (from, leap)));
    jumps
        .filter(|&(_, (taken, _))| taken == step.destination())
        .filter_map(|(from, (_, landing))| plainness(from, landing))
        .max()
        .unwrap_or(0)
}

/// The penalty for a move that repeats a position, lets a lead end in a stall, or takes back the mover's last
/// step.
fn staleness(game: &Game, played: &Move, after: &Position) -> i32 {
    let since_last_capture = || game.positions().iter().rev().take(after.quiet_moves() as usize);
    let times_seen =
        |position: &Position| since_last_capture().filter(|earlier| earlier.repeats(position)).count();
    let allows_a_stall = || times_seen(after) >= 2 || steps(after).any(|(_, next)| times_seen(&next) >= 2);
    // A third repetition takes eight quiet moves, so with fewer than seven not even the reply can bring one
    // about.
    let throws_away_a_lead = after.quiet_moves() >= 7 && after.lead(!after.turn()) > 0 && allows_a_stall();
    let back = Move::Step { from: played.destination(), to: played.origin() };
    REPETITION * times_seen(after) as i32
        + STALLING * i32::from(throws_away_a_lead)
        + DITHERING * i32::from(game.moves().iter().rev().nth(1) == Some(&back))
}

/// The planned move, made legal. If it is a chain that the rules do not let stop, random further leaps finish
/// it.
fn finish_chain(position: &Position, planned: Move, rng: &mut Pcg32) -> Option<Move> {
    if position.play(&planned).is_ok() {
        return Some(planned);
    }
    let mut entry = MoveEntry::begin(position, planned.origin())?;
    let mut landings = planned.landings().iter().copied();
    loop {
        let landing = landings.next().or_else(|| {
            let targets = entry.leap_targets();
            targets.iter().nth(rng.random_range(0..targets.len().max(1)) as usize)
        })?;
        if let Progress::Complete(chain) = entry.advance(landing)? {
            return Some(chain);
        }
    }
}
