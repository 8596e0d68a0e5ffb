use std::sync::atomic::AtomicBool;
use std::time::Instant;

use sixteen_soldiers::ai::{Engine, Limits};
use sixteen_soldiers::rules::{CaptureRule, Game, Rules, Variant};

use crate::Fallible;

/// Times the search over the first moves of a game against itself
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t)]
    variant: Variant,
    #[arg(long, default_value_t)]
    capture: CaptureRule,
    /// Nodes for each move
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    #[arg(long, default_value_t = 60)]
    moves: u32,
}

pub fn run(args: Args) -> Fallible {
    let mut game = Game::new(Rules::new(args.variant).with_capture(args.capture));
    let (mut engine, limits) = (Engine::new(16), Limits::nodes(args.nodes));
    let (start, mut nodes, mut depths) = (Instant::now(), 0, 0);
    for _ in 0..args.moves {
        let Some(analysis) = engine.search(&game, &limits, &AtomicBool::new(false), &mut |_| {}) else {
            break;
        };
        nodes += analysis.nodes;
        depths += analysis.depth;
        game.play(analysis.best)?;
    }
    let depth = f64::from(depths) / game.moves().len().max(1) as f64;
    let speed = nodes as f64 / start.elapsed().as_secs_f64();
    println!("{nodes} nodes, {speed:.0} a second, mean depth {depth:.1}, reaching {}", game.position());
    Ok(())
}
