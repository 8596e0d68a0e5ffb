//! Finding the days' puzzles for every game, each proved under the capture rules that it is given for.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::coach::{Band, DAILY_TSV_HEADER, Puzzle, puzzle_in, puzzles};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Move, Position, Rules, Variant};

use super::mine::{MOST_QUIET_MOVES, Shape, shapes_of};
use super::{RUNNING, games, rate, write_tsv};
use crate::{Fallible, markdown};

/// Mines puzzles for the days. The app's rows must never change, so this is for a game that has none yet
#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    out: PathBuf,
    #[arg(long, value_name = "GAME")]
    variant: Variant,
    /// How many to look for in each band, under each capture rule
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u32).range(1..=1_000))]
    puzzles: u32,
    /// Give up on the rarer bands after this many games under each rule
    #[arg(long, default_value_t = 100)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// What holds with free captures usually holds with the others too, so those come first and the file stays short.
const RULES: [CaptureRule; 4] =
    [CaptureRule::Optional, CaptureRule::Finish, CaptureRule::Huff, CaptureRule::Compulsory];

struct DailyMiner {
    sought: u32,
    dice: Pcg64,
    engine: Engine,
    rows: Vec<String>,
    shapes: HashSet<Shape>,
    /// By the capture rule's id.
    found: BTreeMap<(&'static str, Band), u32>,
}

pub fn run(args: Args) -> Fallible {
    write_tsv(&args.out, DAILY_TSV_HEADER, || {
        let mut miner = DailyMiner {
            sought: args.puzzles,
            dice: Pcg64::seed_from_u64(args.seed),
            engine: Engine::new(4),
            rows: Vec::new(),
            shapes: HashSet::new(),
            found: BTreeMap::new(),
        };
        for capture in RULES {
            miner.fill(Rules::new(args.variant).with_capture(capture), args.games);
        }
        markdown::heading(
            "Puzzles in each band",
            "Capture rule",
            (1..).zip(Band::all()).map(|(number, _)| number),
        );
        for capture in RULES {
            markdown::row(capture, Band::all().map(|band| miner.count(capture, band)));
        }
        miner.rows.shuffle(&mut miner.dice);
        Ok(miner.rows)
    })
}

impl DailyMiner {
    /// The app's other puzzles are tried first, as they are far likelier to hold than any position of a game.
    fn fill(&mut self, rules: Rules, most_games: u32) {
        let is_near =
            |puzzle: &&Puzzle| puzzle.position().rules().variant() == rules.variant() && !puzzle.is_long();
        let mut known: Vec<&Puzzle> = puzzles().iter().filter(is_near).collect();
        known.shuffle(&mut self.dice);
        for puzzle in known {
            if self.has_room(rules.capture(), Band::nearest(puzzle.rating)) {
                self.try_position(&puzzle.position().with_capture(rules.capture()));
            }
        }
        for _ in 0..most_games {
            if !Band::all().any(|band| self.has_room(rules.capture(), band)) {
                break;
            }
            // Careless players leave more of the simple chances that a beginner's puzzles need.
            let players = if self.has_room(rules.capture(), Band::default()) { 1..=5 } else { 4..=8 };
            let levels = [(); 2].map(|()| games::any_level(players.clone(), &mut self.dice));
            let game = games::play(rules, levels, &mut self.dice);
            // A chance that both players overlook stays on the board until the next capture.
            for stretch in game.positions().chunk_by(|_, later| later.quiet_moves() > 0) {
                let in_play = |position: &&Position| {
                    position.quiet_moves() <= MOST_QUIET_MOVES && position.at_fault().is_empty()
                };
                _ = stretch.iter().filter(in_play).any(|position| self.try_position(position));
            }
        }
    }

    fn try_position(&mut self, position: &Position) -> bool {
        let capture = position.rules().capture();
        let open: Vec<Band> = Band::all().filter(|&band| self.has_room(capture, band)).collect();
        let (dice, rated) = (self.dice.clone(), OnceCell::new());
        let wanted = |puzzle: &Puzzle| {
            let band = || Band::nearest(*rated.get_or_init(|| rate::rating(puzzle, &mut dice.clone())));
            !puzzle.is_long()
                && !puzzle.solution().iter().any(|played| matches!(played, Move::Huff(_)))
                && shapes_of(puzzle).all(|shape| !self.shapes.contains(&shape))
                && open.contains(&band())
                // A beginner's puzzle has one move.
                && (band() > Band::default() || puzzle.length() == 1)
        };
        let Some(puzzle) = puzzle_in(position, &mut self.engine, &RUNNING, wanted) else { return false };
        self.add(&puzzle, rated.get().copied().unwrap_or(puzzle.rating));
        true
    }

    fn add(&mut self, puzzle: &Puzzle, rating: u32) {
        let (start, band, mut letters) = (puzzle.position(), Band::nearest(rating), String::new());
        for capture in RULES {
            let is_same =
                |other: &Puzzle| other.solution() == puzzle.solution() && other.theme == puzzle.theme;
            if capture == start.rules().capture()
                || puzzle_in(&start.with_capture(capture), &mut self.engine, &RUNNING, is_same).is_some()
            {
                letters += &capture.id()[..1];
                *self.found.entry((capture.id(), band)).or_default() += 1;
            }
        }
        self.shapes.extend(shapes_of(puzzle));
        let solution = puzzle.solution().iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        let place = puzzle.key().replace(' ', &format!("\t{letters}\t"));
        self.rows.push(format!("{place}\t{solution}\t{}\t{rating}", puzzle.theme.id()));
    }

    fn count(&self, capture: CaptureRule, band: Band) -> u32 {
        self.found.get(&(capture.id(), band)).copied().unwrap_or(0)
    }

    fn has_room(&self, capture: CaptureRule, band: Band) -> bool {
        self.count(capture, band) < self.sought
    }
}
