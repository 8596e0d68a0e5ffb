use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::{Engine, Limits};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Move, Rules, Side};

use crate::Fallible;

const PLIES: std::ops::RangeInclusive<usize> = 4..=10;
/// A quick search sifts the openings. About one in a hundred that it passes is lost, so a deep one follows.
const JUDGING_NODES: [u64; 2] = [5000, 250_000];
const MOST_IMBALANCE: i32 = 40;
/// After this many failures in a row, the rules are taken to have no more balanced openings.
const PATIENCE: u32 = 20_000;

/// Different random openings that leave equal armies, nothing to take, and a score near zero.
pub fn balanced(rules: Rules, count: usize, seed: u64) -> Fallible<Vec<Game>> {
    let (mut random, mut judges) =
        (Pcg64::seed_from_u64(seed), JUDGING_NODES.map(|nodes| (Engine::new(1), Limits::nodes(nodes))));
    let (mut seen, mut openings) = (HashSet::new(), Vec::new());
    let mut is_balanced = |game: &Game| {
        let position = game.position();
        position.lost(Side::White) == position.lost(Side::Black)
            && (position.capturers() | position.at_fault()).is_empty()
            && !seen.contains(&position.mirrored())
            && seen.insert(*position)
            && judges.iter_mut().all(|(engine, limits)| {
                engine
                    .search(game, limits, &AtomicBool::new(false), &mut |_| {})
                    .is_some_and(|analysis| analysis.score.centistones().abs() <= MOST_IMBALANCE)
            })
    };
    while openings.len() < count {
        let found = (0..PATIENCE).map(|_| random_opening(rules, &mut random)).find(&mut is_balanced);
        openings.push(found.ok_or(format!("these rules gave only {} balanced openings", openings.len()))?);
    }
    Ok(openings)
}

/// A few random moves from the start. Each takes as many pieces as it can, because otherwise few openings
/// would leave the armies equal.
fn random_opening(rules: Rules, random: &mut Pcg64) -> Game {
    let mut game = Game::new(rules);
    for _ in 0..random.random_range(PLIES) {
        let mut moves = game.legal_moves();
        let most = moves.iter().map(Move::captures).max();
        moves.retain(|played| Some(played.captures()) == most);
        if moves.choose(random).is_none_or(|played| game.play(played.clone()).is_err()) {
            break;
        }
    }
    game
}
