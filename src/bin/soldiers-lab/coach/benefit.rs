//! Measures what hints are worth to a learner.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::ai::levels::{Level, choose_move};
use sixteen_soldiers::coach::hint;
use sixteen_soldiers::rules::{Game, Rules, Side};

use super::RUNNING;
use crate::Fallible;
use crate::ladder::learner::Learner;
use crate::statistics::mean_and_error;

/// Plays a learner against levels 2 to 8, alone and with a hint on every third move, and fails unless the
/// hints clearly help against each
#[derive(clap::Args)]
pub struct Args {
    /// Games against each level, with hints and again without
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

const HINT_GAP: usize = 3;
/// Each level, and the care of a learner who is about its match.
const PAIRINGS: [(u8, u32); 7] = [(2, 0), (3, 25), (4, 50), (5, 50), (6, 75), (7, 75), (8, 100)];

pub fn run(args: Args) -> Fallible {
    let (mut dice, mut engine, mut unclear) = (Pcg64::seed_from_u64(args.seed), Engine::new(1), Vec::new());
    println!("| Level | Learner's care | Alone | With hints | Gain (95%) |\n|--:|--:|--:|--:|--:|");
    for (number, care) in PAIRINGS {
        let (level, learner) = (Level::new(number).ok_or("no such level")?, Learner::checking(care));
        let mut score = |takes_hints| {
            let points = (0..args.games as usize).map(|game| {
                percent_won(learner, Side::ALL[game % 2], level, takes_hints, &mut engine, &mut dice)
            });
            points.collect::<Fallible<Vec<f64>>>().map(|points| mean_and_error(&points))
        };
        let ((alone, error), (helped, helped_error)) = (score(false)?, score(true)?);
        let (gain, error) = (helped - alone, error.hypot(helped_error));
        println!("| {number} | {care}% | {alone:.0}% | {helped:.0}% | {gain:.0} ± {error:.0} |");
        unclear.extend((gain <= error).then_some(number));
    }
    if unclear.is_empty() { Ok(()) } else { Err(format!("no clear gain against levels {unclear:?}").into()) }
}

/// The learner's share of one game, a draw counting half.
fn percent_won(
    learner: Learner,
    side: Side,
    level: Level,
    takes_hints: bool,
    engine: &mut Engine,
    dice: &mut Pcg64,
) -> Fallible<f64> {
    let (mut game, seed, mut own_moves) = (Game::new(Rules::default()), dice.random(), 0_usize);
    while game.outcome().is_none() {
        let is_learner = game.position().turn() == side;
        own_moves += usize::from(is_learner);
        let played = if !is_learner {
            choose_move(level, &game, seed, engine, &RUNNING)
        } else if takes_hints && own_moves.is_multiple_of(HINT_GAP) {
            hint(&game, engine, &RUNNING).map(|hint| hint.play)
        } else {
            learner.choose(game.position(), dice)
        };
        game.play(played.ok_or("a game that is not over got no move")?)?;
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    Ok(winner.map_or(50.0, |winner| if winner == side { 100.0 } else { 0.0 }))
}
