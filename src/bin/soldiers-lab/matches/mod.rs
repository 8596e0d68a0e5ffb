//! Matches between two UGI programs.

mod openings;
mod player;
mod tally;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use sixteen_soldiers::rules::{CaptureRule, Game, Rules, Side, StallRule, Variant};

use crate::Fallible;
use player::{PlayerSpec, UgiPlayer};
use tally::MatchScore;

/// Plays two UGI programs or settings against each other, on balanced openings with both colours
///
/// A player is a comma-separated list: `go=LIMITS` for what follows `go`, `program=PATH` (by default the
/// soldiers-engine beside this program), and `NAME=VALUE` for any option. For example:
/// `soldiers-lab match "go=movetime 20,Threads=2" "program=./rival,go=depth 4"`
#[derive(clap::Args)]
pub struct Args {
    /// The player whose results are reported
    first: PlayerSpec,
    second: PlayerSpec,
    /// Each opening is played twice, so this is rounded up to an even number
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t)]
    variant: Variant,
    #[arg(long, default_value_t)]
    capture: CaptureRule,
    #[arg(long, default_value_t = 0)]
    target: u32,
    #[arg(long, default_value_t)]
    stall: StallRule,
    /// Writes a line for each game: the first player's points and colour, the last position, and the moves
    #[arg(long)]
    log: Option<PathBuf>,
}

pub fn run(args: Args) -> Fallible {
    let rules = Rules::new(args.variant)
        .with_capture(args.capture)
        .with_stall(args.stall)
        .with_target(args.target)?;
    let create = |path: &PathBuf| File::create(path).map_err(|error| format!("{}: {error}", path.display()));
    let mut log = args.log.as_ref().map(create).transpose()?;
    let mut players = [UgiPlayer::start(&args.first, rules)?, UgiPlayer::start(&args.second, rules)?];
    let openings = openings::balanced(rules, args.games.div_ceil(2) as usize, args.seed)?;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg} ({eta} left)")?;
    let progress = ProgressBar::new(2 * openings.len() as u64).with_style(style);
    let mut tally = MatchScore::default();
    for opening in &openings {
        for first_plays in Side::ALL {
            let game = play(opening.clone(), &mut players, first_plays)?;
            let points = tally.add(&game, first_plays);
            if let Some(log) = &mut log {
                let moves: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
                writeln!(log, "{points}\t{first_plays}\t{}\t{}", game.position(), moves.join(" "))?;
            }
            progress.set_message(tally.record());
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
    println!("{tally}");
    println!("time for a move: first {}; second {}", players[0].timing(), players[1].timing());
    Ok(())
}

fn play(mut game: Game, players: &mut [UgiPlayer; 2], first_plays: Side) -> Fallible<Game> {
    players.iter_mut().try_for_each(UgiPlayer::new_game)?;
    while game.outcome().is_none() {
        players[usize::from(game.position().turn() != first_plays)].play(&mut game)?;
    }
    Ok(game)
}
