use std::path::PathBuf;
use std::time::Instant;

use sixteen_soldiers::ai::tables::{FAMILIES, append_section, build};

use crate::{Fallible, write_whole};

/// Solves the endings, writes their tables, and prints how the positions with no capture turn out
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "assets/engine/endings.bin")]
    out: PathBuf,
}

pub fn run(args: Args) -> Fallible {
    let mut file = Vec::new();
    for family in FAMILIES {
        let (start, built) = (Instant::now(), build(family)?);
        let (points, seconds) = (family.board.points().len(), start.elapsed().as_secs_f64());
        println!("{points} points, {}: {} bytes, {seconds:.1} s", family.capture, built.bytes.len());
        for census in built.censuses {
            let (own, foe) = census.material;
            let [won, lost] =
                [census.won, census.lost].map(|part| 100.0 * f64::from(part) / f64::from(census.positions));
            let (positions, longest) = (census.positions, census.longest);
            println!(
                "  {own}v{foe}: {positions} positions, won {won:.1}%, lost {lost:.1}%, longest {longest} plies"
            );
        }
        append_section(&mut file, &built.bytes);
    }
    write_whole(&args.out, &file)
}
