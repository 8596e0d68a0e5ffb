//! `soldiers-lab ladder`: measures the levels against each other and against stand-in learners.

pub mod arena;
mod calibration;
mod chart;
mod endings;
#[cfg(test)]
mod guard;
mod handicap;
mod ideas;
mod just_right;
pub mod learner;
mod lengths;
mod order;
mod oversights;
mod steps;

use std::path::PathBuf;

use clap::ValueEnum;
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::rules::{CaptureRule, Rules, StallRule, Variant};

use crate::Fallible;
use arena::Arena;
use calibration::Calibration;

/// Measures the levels, prints Markdown tables, and fails if a target is missed.
#[derive(clap::Args)]
pub struct Args {
    /// What to measure
    #[arg(value_enum, default_value = "calibration")]
    parts: Vec<Part>,
    /// Games a pairing up to level 8; a quarter as many above it
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(4..=1_000_000))]
    games: u32,
    /// Leave out the levels below this one
    #[arg(long, default_value = "1")]
    from: Level,
    /// Leave out the levels above this one
    #[arg(long, default_value = "12")]
    up_to: Level,
    /// Play under this capture rule only. Without it, `lengths` and `order` try all four, and `calibration`
    /// and `steps` have compulsory captures
    #[arg(long, value_name = "RULE")]
    capture: Option<CaptureRule>,
    /// Play this game only. Without it, `order` tries them all, and the other parts play sholo-guti
    #[arg(long, value_name = "GAME")]
    variant: Option<Variant>,
    /// Whoever first takes this many stones wins; 0 means all
    #[arg(long, default_value_t = 0)]
    target: u32,
    /// How a stalled game ends
    #[arg(long, default_value_t, value_name = "RULE")]
    stall: StallRule,
    /// The nodes a move that stand in for level 12's two seconds
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    top_nodes: u64,
    /// Let level 12 think for its real time instead, which is slow and does not repeat
    #[arg(long, conflicts_with = "top_nodes")]
    real_top: bool,
    /// The same seed gives the same figures
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Draw the calibration in this SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    /// Each level against the one below and against the learners
    Calibration,
    /// Each strength from the mongoose up against the one below
    Steps,
    /// Each level against the one below, in every game under every capture rule
    Order,
    /// Which leaps each level overlooks
    Oversights,
    /// How far each idea of the game takes a learner
    Ideas,
    /// How the "Just right" opponent follows a player
    JustRight,
    /// How each level finishes a won game, and gives up a lost one
    Endings,
    /// How long even games last, and how often playing on overturns an offer to resign or draw
    Lengths,
    /// What a handicap is worth
    Handicap,
}

/// How much to play.
#[derive(Clone, Copy)]
struct SampleSize {
    games: u32,
    from: Level,
    up_to: Level,
    capture: Option<CaptureRule>,
    variant: Option<Variant>,
    /// The Target and the rule for stalls.
    house: Rules,
}

/// The levels up to this one are where a learner spends most time, and are cheap to play.
const LAST_CHILDS_LEVEL: u8 = 8;

impl SampleSize {
    fn levels(self) -> impl Iterator<Item = Level> + Clone {
        Level::all().filter(move |level| (self.from..=self.up_to).contains(level))
    }

    fn variants(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.iter().copied().filter(move |&game| self.variant.is_none_or(|only| only == game))
    }

    fn captures(self) -> impl Iterator<Item = CaptureRule> {
        CaptureRule::ALL.iter().copied().filter(move |&rule| self.capture.is_none_or(|only| only == rule))
    }

    /// The rules of the parts that play under one capture rule.
    fn rules(self) -> Rules {
        self.rules_of(self.variant.unwrap_or_default(), self.capture.unwrap_or_default())
    }

    /// A game whose army is smaller than the Target is played to the last stone.
    fn rules_of(self, variant: Variant, capture: CaptureRule) -> Rules {
        let rules = Rules::new(variant).with_capture(capture).with_stall(self.house.stall());
        rules.with_target(self.house.target()).unwrap_or(rules)
    }

    fn games_at(self, level: Level) -> u32 {
        if level <= Level::MONGOOSE { self.games } else { self.games / 4 }
    }
}

pub fn run(args: Args) -> Fallible {
    if args.chart.is_some() && !args.parts.contains(&Part::Calibration) {
        return Err("--chart draws the calibration, which is not among the parts to measure".into());
    }
    if args.from > args.up_to {
        return Err(format!("--from {} is above --up-to {}", args.from, args.up_to).into());
    }
    let mut arena = Arena::new(args.seed, args.top_nodes);
    if args.real_top {
        arena.use_real_top();
    }
    let effort = SampleSize {
        games: args.games,
        from: args.from,
        up_to: args.up_to,
        capture: args.capture,
        variant: args.variant,
        house: Rules::new(args.variant.unwrap_or_default())
            .with_stall(args.stall)
            .with_target(args.target)?,
    };
    let mut missed = Vec::new();
    for part in &args.parts {
        match part {
            Part::Calibration => {
                let calibration = Calibration::measure(&mut arena, effort);
                calibration.print();
                missed.extend(calibration.missed_targets());
                if let Some(path) = &args.chart {
                    std::fs::write(path, chart::draw(&calibration))
                        .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
                }
            }
            Part::Steps => missed.extend(steps::report(&mut arena, effort)),
            Part::Order => missed.extend(order::report(&mut arena, effort)),
            Part::Oversights => oversights::report(&mut arena, effort),
            Part::Ideas => ideas::report(&mut arena, effort),
            Part::JustRight => missed.extend(just_right::report(&mut arena, effort)),
            Part::Endings => endings::report(&mut arena, effort),
            Part::Lengths => missed.extend(lengths::report(&mut arena, effort)),
            Part::Handicap => handicap::report(&mut arena, effort),
        }
    }
    if missed.is_empty() { Ok(()) } else { Err(format!("targets missed:\n  {}", missed.join("\n  ")).into()) }
}
