//! Fitting the curve of chances to games between the levels, and checking it on fresh ones.

mod check;
mod fit;

use std::path::PathBuf;

use indicatif::ProgressBar;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::coach::{Curve, Terms};
use sixteen_soldiers::rules::{CaptureRule, Game, Rules, StallRule, Variant};

use super::{RUNNING, games, write_tsv};
use crate::Fallible;

/// Fits the chances of a win, a draw and a loss to games between equal levels, or checks them on fresh games
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "assets/chances.tsv")]
    out: PathBuf,
    /// Fits nothing, and checks the curve in this file on games that no fit has seen, whatever the seed
    #[arg(long, conflicts_with = "out", value_name = "FILE")]
    check: Option<PathBuf>,
    /// Games between equal levels
    #[arg(long, default_value_t = 9_000, value_parser = clap::value_parser!(u64).range(40..=1_000_000))]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Neighbouring positions say much the same, so only one in this many is searched.
const SAMPLE_GAP: usize = 15;

/// One game, and some of its positions.
struct Trial {
    rating: i32,
    rules: Rules,
    positions: Vec<Terms>,
    /// 0 if White won, 1 for a draw and 2 if Black won.
    result: usize,
}

pub fn run(args: Args) -> Fallible {
    if let Some(path) = &args.check {
        let named = |error: &dyn std::fmt::Display| format!("cannot read {}: {error}", path.display());
        let text = std::fs::read_to_string(path).map_err(|error| named(&error))?;
        let curve = Curve::read_tsv(&text).map_err(|error| named(&error))?;
        // A stream of its own keeps these games apart from those of any fit.
        return check::report(&curve, &play_trials(args.games, Pcg64::new(args.seed.into(), 1)));
    }
    write_tsv(&args.out, &format!("rating {}", Terms::NAMES).replace(' ', "\t"), || {
        let trials = play_trials(args.games, Pcg64::seed_from_u64(args.seed));
        let curve = fit::fit(&trials).ok_or("the fit did not settle; raise --games")?;
        println!("Fitted to {} positions", trials.iter().map(|trial| trial.positions.len()).sum::<usize>());
        let row = |(rating, weights): (&i32, &[f64; Terms::COUNT])| {
            format!("{rating}\t{}", weights.map(|weight| format!("{weight:.3}")).join("\t"))
        };
        Ok(Curve::RATINGS.iter().zip(&curve.0).map(row).collect())
    })
}

fn play_trials(games: u64, mut dice: Pcg64) -> Vec<Trial> {
    let levels = Level::rungs().filter(|level| Some(&level.rating()) <= Curve::RATINGS.last());
    let trials = (0..games).zip(levels.cycle()).map(|(_, level)| play_trial(level, &mut dice));
    ProgressBar::new(games).wrap_iter(trials).collect()
}

/// Half of the games are begun by a middling level, since a study also meets positions that its player would avoid.
fn play_trial(level: Level, dice: &mut Pcg64) -> Trial {
    let rules = any_rules(dice);
    let opening = if dice.random() { dice.random_range(0..2 * rules.variant().army() as usize) } else { 0 };
    let (opener, mut game) = (games::any_level(3..=8, dice), Game::new(rules));
    games::play_on(&mut game, [opener; 2], opening, dice);
    games::play_on(&mut game, [level; 2], usize::MAX, dice);
    let plies = (opening + dice.random_range(0..SAMPLE_GAP)..game.moves().len()).step_by(SAMPLE_GAP);
    Trial {
        rating: level.rating(),
        rules,
        positions: plies.filter_map(|ply| Terms::of(&game.truncated(ply), &RUNNING)).collect(),
        result: game.outcome().and_then(|outcome| outcome.winner).map_or(1, |side| 2 * side.index()),
    }
}

/// The usual rules come most often, and then the usual board.
fn any_rules(dice: &mut Pcg64) -> Rules {
    if dice.random_ratio(1, 3) {
        return Rules::default();
    }
    let variant = Variant::ALL.choose(dice).copied().filter(|_| dice.random()).unwrap_or_default();
    let rules = Rules::new(variant).with_capture(CaptureRule::ALL.choose(dice).copied().unwrap_or_default());
    // A quick game has both a Target and counted stalls.
    let is_quick = dice.random_ratio(1, 4);
    let is_counted = is_quick != dice.random_ratio(1, 12);
    let rules = rules.with_stall(if is_counted { StallRule::Count } else { StallRule::Draw });
    rules.with_target(if is_quick { variant.army() / 2 } else { 0 }).unwrap_or(rules)
}
