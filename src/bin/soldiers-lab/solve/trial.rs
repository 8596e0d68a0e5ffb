//! The engine and the leopard, tried on positions from play in which both sides sometimes err.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::levels::{Level, choose_move};
use sixteen_soldiers::ai::solved::{FullSolution, Verdict};
use sixteen_soldiers::ai::tables::TableResult;
use sixteen_soldiers::ai::{Engine, Limits};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Move, Position, Rules, Side};

use crate::Fallible;

const NODES: u64 = 150_000;
/// The share of turns on which a player moves at random. On the others it keeps the value.
const CARELESS: f64 = 0.15;
/// One won position in this many is played out, and so is each that is further from a capture than any before it.
const WINS_APART: usize = 100;

static RUNNING: AtomicBool = AtomicBool::new(false);

pub fn run(solution: &FullSolution, rules: Rules, count: usize, seed: u64) -> Fallible {
    let (mut engine, mut tried, mut times) = (Engine::new(1), [0; 3], Vec::new());
    let (mut played_out, mut longest, mut furthest) = (0, 0, 0);
    for position in positions(solution, rules, count, seed)? {
        let (game, result) = (Game::from_position(position), solution.result(&position));
        let (value, start) = (Verdict::from(result), Instant::now());
        tried[value as usize] += 1;
        let chosen = ask(&mut engine, &game, times.len())?;
        times.push(start.elapsed());
        if -solution.value(&position.play(&chosen)?) != value {
            return Err(format!("{chosen} throws away the {value:?} in {position}").into());
        }
        if let TableResult::Win(distance) = result
            && (tried[value as usize] % WINS_APART == 0 || distance.to_progress > furthest)
        {
            furthest = furthest.max(distance.to_progress);
            let ended = play_out(solution, &mut engine, game)?;
            if ended.outcome().and_then(|outcome| outcome.winner) != Some(position.turn()) {
                return Err(format!("the win in {position} was not finished").into());
            }
            played_out += 1;
            longest = ended.positions().iter().map(Position::quiet_moves).fold(longest, u32::max);
        }
    }
    times.sort();
    let [median, most] = [times.len() / 2, times.len().saturating_sub(1)]
        .map(|at| times.get(at).copied().unwrap_or(Duration::ZERO));
    println!("trial: the value was kept in all {} won and {} drawn positions", tried[2], tried[1]);
    println!("a move took {median:.1?} at the median, and {most:.1?} at most");
    println!(
        "all {played_out} wins that were played out were finished, with at most {longest} quiet moves in a row"
    );
    Ok(())
}

/// The move of the engine on its nodes, or on every other turn of the leopard on its clock.
fn ask(engine: &mut Engine, game: &Game, turn: usize) -> Fallible<Move> {
    let chosen = if turn.is_multiple_of(2) {
        engine
            .search(game, &Limits::nodes(NODES).ambitious(), &RUNNING, &mut |_| {})
            .map(|analysis| analysis.best)
    } else {
        choose_move(Level::HARDEST, game, turn as u64, engine, &RUNNING)
    };
    Ok(chosen.ok_or("the engine gave no move")?)
}

/// The winner is the engine, and the loser puts off each capture for as long as it can.
fn play_out(solution: &FullSolution, engine: &mut Engine, mut game: Game) -> Fallible<Game> {
    let winner = game.position().turn();
    while game.outcome().is_none() {
        let delay = |(_, after): &(Move, Position)| match solution.result(after) {
            TableResult::Win(distance) => (distance.to_progress, distance.to_end),
            _ => (u8::MAX, u8::MAX),
        };
        let chosen = if game.position().turn() == winner {
            ask(engine, &game, game.moves().len() / 2)?
        } else {
            game.position().distinct_moves().into_iter().max_by_key(delay).ok_or("the loser has no move")?.0
        };
        game.play(chosen)?;
    }
    Ok(game)
}

/// Different positions in which a move could go wrong: the mover is not lost, and has a choice.
fn positions(solution: &FullSolution, rules: Rules, count: usize, seed: u64) -> Fallible<Vec<Position>> {
    let (mut random, mut seen, mut found) = (Pcg64::seed_from_u64(seed), HashSet::new(), Vec::new());
    for number in 0..count.saturating_mul(10) {
        let mut game = Game::from_position(Position::start(rules).with_turn(Side::ALL[number % 2]));
        while game.outcome().is_none() && found.len() < count {
            let position = *game.position();
            let (value, mut moves) = (solution.value(&position), position.distinct_moves());
            let stones = [position.turn(), !position.turn()].map(|side| position.pieces(side));
            if value != Verdict::Loss && moves.len() > 1 && seen.insert(stones) {
                found.push(position);
            }
            if !random.random_bool(CARELESS) {
                moves.retain(|(_, after)| -solution.value(after) == value);
            }
            game.play(moves.choose(&mut random).ok_or("no move keeps the value")?.0.clone())?;
        }
        if found.len() == count {
            break;
        }
    }
    if found.len() < count {
        Err(format!("play gave only {} positions", found.len()).into())
    } else {
        Ok(found)
    }
}
