use std::sync::atomic::AtomicBool;
use std::time::Instant;

use sixteen_soldiers::ai::{Engine, Limits};
use sixteen_soldiers::rules::{Game, Rules, Variant};

use crate::Fallible;
use crate::statistics::mean_and_error;

/// Positions closer than this would be too alike to count as separate trials.
const PLIES_APART: usize = 8;

/// Compares the time to reach a depth on one thread and on several
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=Engine::MOST_THREADS as i64))]
    threads: u8,
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u32).range(1..=40))]
    depth: u32,
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(2..))]
    positions: u16,
}

pub fn run(args: Args) -> Fallible {
    let mut engine = Engine::new(32);
    let mut log_gains = Vec::new();
    for game in positions(args.positions.into())? {
        let [alone, shared] = [1, args.threads].map(|threads| {
            engine.set_threads(threads.into());
            engine.clear();
            let started = Instant::now();
            engine.search(&game, &Limits::depth(args.depth), &AtomicBool::new(false), &mut |_| {});
            started.elapsed()
        });
        log_gains.push(alone.div_duration_f64(shared).ln());
    }
    let count = log_gains.len();
    let (mean, error) = mean_and_error(&log_gains);
    let [low, gain, high] = [mean - error, mean, mean + error].map(f64::exp);
    println!("{gain:.2} times as fast as one thread (95%: {low:.2} to {high:.2}) in {count} positions");
    Ok(())
}

/// Five positions from each of several quick games against itself.
fn positions(count: usize) -> Fallible<Vec<Game>> {
    let (mut engine, mut found) = (Engine::new(1), Vec::new());
    let limits = Limits::nodes(5000).ambitious();
    for seed in 0..count.div_ceil(5) {
        engine.set_seed(seed as u64);
        let mut game = Game::new(Rules::new(Variant::default()));
        for ply in 1..=5 * PLIES_APART {
            let Some(analysis) = engine.search(&game, &limits, &AtomicBool::new(false), &mut |_| {}) else {
                break;
            };
            game.play(analysis.best)?;
            if ply % PLIES_APART == 0 && game.outcome().is_none() {
                found.push(game.clone());
            }
        }
    }
    found.truncate(count);
    Ok(found)
}
