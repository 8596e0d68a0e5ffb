//! The twelve opponents, and a player's progress against them.
//!
//! The lower levels look a few moves ahead and overlook some leaps, as a child does. The top two are
//! the engine, with the opening book. From the mongoose up, further strengths lie between one animal and the next.

mod attention;
mod duel;
mod exchange;
mod handicap;
mod heuristic;
mod just_right;
mod level;
mod lookahead;
mod mood;
mod offer;
mod oversight;
mod rating;
mod small;
mod standing;
mod style;
mod trading;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub use duel::duel;
pub use handicap::{fair_handicap, handicapped, is_usual_start, max_handicap};
pub use level::{Level, NoSuchLevel};
pub use offer::{Offer, accepts_draw, offer};
pub use small::is_small;
pub use standing::{GameReport, GameResult, Standing, StarReason, Suggestion, WinsByLevel};
use style::Method;

use super::book::book_move;
use super::{Engine, Limits};
use crate::rules::{Game, Move, Side};

/// Leaves a margin, so that the hardest level answers within two seconds.
pub const THINKING_TIME: Duration = Duration::from_millis(1_800);
/// The size of the hardest level's cache of transpositions in the app.
pub const HASH_MEGABYTES: usize = 16;
/// A lower level that is winning but makes no progress lets the engine choose its move, with this many nodes.
/// That gets at an opponent who has walled itself in. The same search holds a drawn ending.
const SIEGE_NODES: u64 = 5_000;

/// The level's move, or `None` if the game is over. Once `stop` is set it answers at once, still with a
/// legal move.
///
/// Below the hardest level the move depends on the level, the game and the seed alone. Only the hardest
/// uses `engine`.
pub fn choose_move(
    level: Level,
    game: &Game,
    seed: u64,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Option<Move> {
    if game.outcome().is_some() {
        return None;
    }
    if let Some(played) = (level >= Level::TIGER).then(|| book_move(game, seed)).flatten() {
        return Some(played);
    }
    let position = game.position();
    let mut rng = dice(seed, game);
    match level.method(position, &mut rng) {
        Method::Oversight(_)
            if mood::is_stuck_while_winning(position) || offer::is_known_draw(level, position) =>
        {
            let limits = Limits::nodes(SIEGE_NODES);
            // A bold search never asks the solution of a small game, which is the leopard's alone.
            let limits = if is_small(game.rules()) { limits.bold() } else { limits.ambitious() };
            search(&mut Engine::new(1), &limits, game, rng.random(), stop)
        }
        Method::Oversight(style) => oversight::choose(style, game, &mut rng),
        // In a hopeless game the engine would flee for as long as it could, so a character that lets itself
        // be caught plays instead.
        Method::Nodes(..) if mood::is_hopeless(position) && !offer::is_known_draw(level, position) => {
            oversight::choose(&style::CLEAR_SIGHTED, game, &mut rng)
        }
        Method::Nodes(nodes, urge) => trading::search(nodes, urge, game, &mut rng, stop),
        Method::FullStrength => {
            search(engine, &Limits::time(THINKING_TIME).ambitious(), game, rng.random(), stop)
        }
    }
}

/// The full engine's move after this many nodes. The engine is a new one, since what an engine remembers and the
/// size of its cache both change its answer.
pub fn search_nodes(nodes: u64, game: &Game, seed: u64, stop: &AtomicBool) -> Option<Move> {
    search(&mut Engine::new(1), &Limits::nodes(nodes).ambitious(), game, seed, stop)
}

fn search(engine: &mut Engine, limits: &Limits, game: &Game, seed: u64, stop: &AtomicBool) -> Option<Move> {
    engine.set_seed(seed);
    engine.search(game, limits, stop, &mut |_| {}).map(|analysis| analysis.best)
}

/// The random numbers for one turn. One seed serves a whole game, because the pieces and the number of moves
/// are mixed into it.
pub(crate) fn dice(seed: u64, game: &Game) -> Pcg32 {
    let [white, black] = Side::ALL.map(|side| game.position().pieces(side).bits());
    let stir = |state: u64, word: u64| Pcg32::seed_from_u64(state ^ word).random();
    Pcg32::seed_from_u64([seed, white, black, game.moves().len() as u64].into_iter().fold(0, stir))
}
