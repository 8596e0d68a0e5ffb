//! Solving the small games, and checking what the app carries of their solutions.

mod trial;

use std::path::PathBuf;

use sixteen_soldiers::ai::solved::{Digest, FullSolution, LONGEST_PLAN, LONGEST_WIN};
use sixteen_soldiers::rules::{Position, Rules, Variant};

use crate::{Fallible, write_whole};

const COUNTED: [(u32, u32); 4] = [(2, 1), (3, 3), (5, 4), (9, 9)];

/// Solves a small game under compulsory captures, and counts the mover's wins, draws and losses
#[derive(clap::Args)]
pub struct Args {
    variant: Variant,
    /// Also write the digest that the app carries, with a network trained on this many million positions
    #[arg(long, value_name = "MILLIONS", value_parser = clap::value_parser!(u16).range(1..=4000))]
    digest: Option<u16>,
    /// The folder that the digest is written to
    #[arg(long, default_value = "assets/engine")]
    out: PathBuf,
    /// Ask the shipped digest for the value of every Nth position with no capture on
    #[arg(long, value_name = "N", conflicts_with = "digest", value_parser = clap::value_parser!(u32).range(1..))]
    audit: Option<u32>,
    /// Have the engine move in this many different positions from careless games, and play out some of its wins
    #[arg(long, value_name = "POSITIONS", conflicts_with = "digest")]
    trial: Option<usize>,
    /// Chooses the trial's games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    source: Source,
}

/// Where a command gets a full solution.
#[derive(clap::Args)]
pub struct Source {
    /// A folder that keeps full solutions, of up to 320 MB each, so that a game is solved only once
    #[arg(long, value_name = "FOLDER")]
    solutions: Option<PathBuf>,
}

impl Source {
    pub fn solution(&self, variant: Variant) -> Fallible<FullSolution> {
        let solve = || {
            FullSolution::of(variant).ok_or(format!(
                "{variant} cannot be solved: that takes at most 20 points and 9 stones a side, and no kings"
            ))
        };
        let Some(folder) = &self.solutions else { return Ok(solve()?) };
        let path = folder.join(variant.id()).with_extension("full");
        if !folder.is_dir() {
            Err(format!("{} is not a folder", folder.display()).into())
        } else if path.exists() {
            let file =
                std::fs::read(&path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
            let solution = FullSolution::from_bytes(variant, &file);
            Ok(solution.ok_or(format!("{} is not a whole solution of {variant}", path.display()))?)
        } else {
            let solution = solve()?;
            write_whole(&path, &solution.to_bytes())?;
            Ok(solution)
        }
    }
}

pub fn run(args: Args) -> Fallible {
    let (variant, rules) = (args.variant, Rules::new(args.variant));
    if args.digest.is_some() && !args.out.is_dir() {
        return Err(format!("{} is not a folder", args.out.display()).into());
    }
    let shipped = || Digest::shipped(rules).ok_or(format!("the app carries no digest of {variant}"));
    let solution = args.source.solution(variant)?;
    let (to_capture, to_end) = solution.longest_wins();
    println!("{variant}: {:?} from the start", solution.value(&Position::start(rules)));
    println!(
        "{} positions with no capture on, counting reflections and rotations as one",
        solution.calm_positions()
    );
    println!("the longest win takes {to_capture} plies to a capture, and {to_end} to the end");
    for (own, foe) in COUNTED.into_iter().filter(|&(own, _)| own <= variant.army()) {
        let [wins, draws, losses] = solution.count(own, foe);
        println!("{own} against {foe}: {wins} wins, {draws} draws, {losses} losses");
    }
    if let Some(millions) = args.digest {
        if u32::from(to_capture) > LONGEST_WIN {
            return Err(format!("the app takes no win to need over {LONGEST_WIN} plies to a capture").into());
        }
        let digest = solution.digest(usize::from(millions) * 1_000_000);
        let ([corrections, detours], bytes) = (digest.list_lengths(), digest.to_bytes());
        println!("{} bytes, with {corrections} corrections and {detours} detours", bytes.len());
        println!("every value is right, and every win reaches a capture within {LONGEST_PLAN} plies");
        write_whole(&args.out.join(variant.id()).with_extension("solved"), &bytes)?;
    }
    if let Some(positions) = args.trial {
        shipped()?;
        trial::run(&solution, rules, positions, args.seed)?;
    }
    if let Some(apart) = args.audit {
        let (asked, wrong) = solution.audit(shipped()?, apart as usize);
        println!("audit: {wrong} wrong of {asked}");
        if wrong > 0 {
            return Err("the digest disagrees with the solution".into());
        }
    }
    Ok(())
}
