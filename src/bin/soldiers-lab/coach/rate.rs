//! Rating a puzzle by the ladder levels that solve it.

use rand::Rng;
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::ai::levels::{Level, choose_move};
use sixteen_soldiers::coach::Puzzle;

use super::RUNNING;

const TIGER: u8 = 11;
const MOST_PLUS: u8 = 3;
const TRIES: u32 = 10;
/// After this many levels in a row solve it every time, those above are taken to as well.
const SURE_LEVELS: u32 = 2;

/// A puzzle's rating. It starts at 100, and each level adds 100 times the share of its tries that fail. The
/// tiger's next strengths stand in for the hardest level, which plays by the clock and would not repeat.
pub fn rating(puzzle: &Puzzle, dice: &mut Pcg64) -> u32 {
    let (mut engine, mut rating, mut sure_levels) = (Engine::new(1), 100, 0);
    let is_tried = |level: &Level| {
        level.number() == TIGER && level.plus() <= MOST_PLUS || level.number() < TIGER && level.plus() == 0
    };
    for level in Level::rungs().filter(is_tried) {
        let failures =
            (0..TRIES).filter(|_| !solves(level, puzzle, dice.random(), &mut engine)).count() as u32;
        rating += 100 * failures / TRIES;
        sure_levels = if failures == 0 { sure_levels + 1 } else { 0 };
        if sure_levels == SURE_LEVELS {
            break;
        }
    }
    rating
}

fn solves(level: Level, puzzle: &Puzzle, seed: u64, engine: &mut Engine) -> bool {
    puzzle.solver_turns().all(|ply| {
        let game = puzzle.solved().truncated(ply);
        let reached =
            choose_move(level, &game, seed, engine, &RUNNING).map(|chosen| game.position().play(&chosen));
        reached == Some(Ok(puzzle.solved().positions()[ply + 1]))
    })
}
