use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use sixteen_soldiers::ai::{Engine, Limits};
use sixteen_soldiers::rules::{CaptureRule, Game, Position, Rules, Variant};

use crate::Fallible;

/// Times the search over the first moves of a game against itself
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t)]
    variant: Variant,
    #[arg(long, default_value_t)]
    capture: CaptureRule,
    /// Where the game starts, if not as usual
    #[arg(long)]
    position: Option<String>,
    #[arg(long, default_value_t = 60)]
    moves: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// Milliseconds for each move instead; it then measures how late the search ends
    #[arg(long, conflicts_with = "nodes", value_parser = clap::value_parser!(u64).range(1..=60_000))]
    movetime: Option<u64>,
    #[arg(long, default_value_t = 1, requires = "movetime")]
    threads: usize,
}

pub fn run(args: Args) -> Fallible {
    let rules = Rules::new(args.variant).with_capture(args.capture);
    let start = args.position.map_or(Ok(Position::start(rules)), |text| Position::parse(rules, &text))?;
    let (mut game, mut engine) = (Game::from_position(start), Engine::new(32));
    engine.set_threads(args.threads);
    let time = args.movetime.map(Duration::from_millis);
    let limits = time.map_or(Limits::nodes(args.nodes), Limits::time);
    let (mut spent, mut nodes, mut depths) = (Duration::ZERO, 0, 0);
    let (mut overruns, mut stops) = (Vec::new(), Vec::new());
    for _ in 0..args.moves {
        let started = Instant::now();
        let Some(analysis) = engine.search(&game, &limits, &AtomicBool::new(false), &mut |_| {}) else {
            break;
        };
        let taken = started.elapsed();
        (spent, nodes, depths) = (spent + taken, nodes + analysis.nodes, depths + analysis.depth);
        if let Some(time) = time {
            overruns.extend(taken.checked_sub(time));
            stops.extend(time_to_stop(&mut engine, &game, time / 4));
        }
        game.play(analysis.best)?;
    }
    let depth = f64::from(depths) / game.moves().len().max(1) as f64;
    let speed = nodes as f64 / spent.as_secs_f64();
    println!("{nodes} nodes, {speed:.0} a second, mean depth {depth:.1}, reaching {}", game.position());
    for (what, mut delays) in [("past its time", overruns), ("to stop", stops)] {
        delays.sort();
        if let Some(longest) = delays.last() {
            println!(
                "{what}: median {:.2?}, longest {longest:.2?} of {}",
                delays[delays.len() / 2],
                delays.len()
            );
        }
    }
    Ok(())
}

/// How long a search goes on once it is told to stop, if it was still running `after` its start.
fn time_to_stop(engine: &mut Engine, game: &Game, after: Duration) -> Option<Duration> {
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        let stopper = scope.spawn(|| {
            thread::sleep(after);
            let told = Instant::now();
            stop.store(true, Relaxed);
            told
        });
        engine.search(game, &Limits::default(), &stop, &mut |_| {});
        Instant::now().checked_duration_since(stopper.join().ok()?)
    })
}
