//! Learning the networks from self-play.

mod model;
mod players;
mod self_play;

use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::ai::network::Network;
use sixteen_soldiers::rules::{CaptureRule, Rules, Variant};

use crate::{Fallible, write_whole};
use model::{Model, TrainingSample};
use players::Players;

/// Each sample is drawn about this many times.
const REUSE: usize = 12;
const BATCH: usize = 512;
const LAST_RATE: f32 = 0.0001;

/// Learns one network by playing against itself
#[derive(clap::Args)]
pub struct Args {
    /// The games to play in turn, which must share a network
    #[arg(long, value_delimiter = ',', default_value = "sholo-guti")]
    variant: Vec<Variant>,
    #[arg(long, default_value_t)]
    capture: CaptureRule,
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    rounds: u32,
    /// New positions in each round, after which the network is refitted
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(100..=100_000))]
    positions: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 400)]
    nodes: u64,
    /// In the uneven games, one side has this many times fewer nodes. The edge is learned from its losses
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=1_000))]
    odds: u64,
    /// Learn how to beat the game's usual network, and write the result beside it
    #[arg(long)]
    pressing: bool,
    /// A network to start from, instead of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// Give each phase of the game its own hidden layer, which is stronger and six times as large
    #[arg(long)]
    split: bool,
    /// The learning rate of the first round, from which it falls evenly
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder that the network is written to, under its own name
    #[arg(long, default_value = "assets/engine")]
    out: PathBuf,
}

pub fn run(args: Args) -> Fallible {
    let games: Vec<Rules> =
        args.variant.iter().map(|&variant| Rules::new(variant).with_capture(args.capture)).collect();
    let name = Network::name_for(*games.first().ok_or("no game to play")?);
    if let Some(other) = games.iter().find(|&&rules| Network::name_for(rules) != name) {
        return Err(format!("{} does not use the network {name}", other.variant()).into());
    } else if !args.out.is_dir() {
        return Err(format!("{} is not a folder", args.out.display()).into());
    }
    if !(LAST_RATE..=1.0).contains(&args.rate) {
        return Err(format!("--rate must lie between {LAST_RATE} and 1").into());
    }
    let mut random = Pcg64::seed_from_u64(args.seed);
    let mut model = match &args.from {
        Some(path) => Model::from_network(&*read(path)?),
        None => Model::random(&mut random),
    };
    model.is_split = args.split;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg} ({eta} left)")?;
    let progress = ProgressBar::new(args.rounds.into()).with_style(style);
    let rival = args.pressing.then(|| Engine::new(0));
    let mut players = Players { learner: Engine::new(0), rival, nodes: args.nodes, odds: args.odds };
    let (mut samples, mut next_game) = (Vec::new(), games.iter().cycle());
    let (fresh, mut error) = (args.positions as usize, 0.0);
    for round in 0..args.rounds {
        players.learner.train_with(model.network());
        while let Some(&rules) = next_game.next().filter(|_| samples.len() < (round as usize + 1) * fresh) {
            self_play::play(rules, &mut players, &mut random, &mut samples)?;
        }
        let left = 1.0 - round as f32 / args.rounds as f32;
        error = fit(&mut model, &samples, fresh, LAST_RATE + (args.rate - LAST_RATE) * left, &mut random);
        progress.set_message(format!("squared error {error:.4}"));
        progress.inc(1);
    }
    progress.finish_and_clear();
    let name = if args.pressing { Network::pressing_name_for(games[0]) } else { name };
    println!("{name}: {} positions, squared error {error:.4}", samples.len());
    write_whole(&args.out.join(&name).with_extension("net"), &model.network().to_bytes())
}

fn read(path: &Path) -> Fallible<Box<Network>> {
    let bytes = std::fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    Ok(Network::from_bytes(&bytes).ok_or(format!("{} is not a network", path.display()))?)
}

/// Runs gradient descent on the newest third of the samples, or on the last `fresh` if that is more. The
/// older ones came from a weaker network. Returns the mean squared error.
fn fit(model: &mut Model, samples: &[TrainingSample], fresh: usize, rate: f32, random: &mut impl Rng) -> f32 {
    let recent = &samples[(samples.len() * 2 / 3).min(samples.len().saturating_sub(fresh))..];
    let (batches, mut total) = (fresh * REUSE / BATCH, 0.0);
    for _ in 0..batches {
        let batch: Vec<TrainingSample> =
            (0..BATCH).map(|_| recent[random.random_range(0..recent.len())]).collect();
        total += batch.iter().map(|sample| model.observe(sample)).sum::<f32>();
        model.step(rate);
    }
    total / (batches * BATCH) as f32
}
