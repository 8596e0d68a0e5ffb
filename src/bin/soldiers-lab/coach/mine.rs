//! Filling the puzzle file from played games.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use indicatif::ProgressBar;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::coach::{
    Counter, Puzzle, PuzzleTheme, has_long_combination, puzzle_in, puzzles, puzzles_under,
};
use sixteen_soldiers::internals::{PositionInternals, shape_of};
use sixteen_soldiers::journey::SMALL_PUZZLE_STONES;
use sixteen_soldiers::rules::{Board, CaptureRule, Game, Move, Position, Rules, Side, Variant};

use super::{RUNNING, games, rate, scatter, write_tsv};
use crate::Fallible;

/// Mines puzzles from games between the levels, and rates them
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "assets/puzzles.tsv")]
    out: PathBuf,
    /// How many sholo-guti puzzles to look for; each other game gets a twelfth as many
    #[arg(long, default_value_t = 480, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    puzzles: u32,
    /// Give up on the rarer kinds after this many games for each puzzle sought
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=1_000))]
    patience: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Keep the app's puzzles that a count of stones bears out, and look only for as many as are then lacking
    #[arg(long)]
    keep: bool,
    /// Keep all the app's puzzles, and add only this many of six stones or fewer
    #[arg(long, value_name = "PUZZLES", conflicts_with_all = ["keep", "puzzles", "patience"], value_parser = clap::value_parser!(u32).range(1..=1_000))]
    add_small: Option<u32>,
    /// Keep all the app's puzzles, and add only this many of five moves or more
    #[arg(long, value_name = "PUZZLES", conflicts_with_all = ["keep", "puzzles", "patience", "add_small"], value_parser = clap::value_parser!(u32).range(1..=1_000))]
    add_long: Option<u32>,
    /// Keep all the app's puzzles, and add only this many of each rare theme with free captures, and with huffing
    #[arg(long, value_name = "PUZZLES", conflicts_with_all = ["keep", "puzzles", "patience", "add_small", "add_long"], value_parser = clap::value_parser!(u32).range(1..=1_000))]
    add_rare: Option<u32>,
    /// Keep all the app's puzzles, and try the short ones under the other capture rules
    #[arg(long, conflicts_with_all = ["keep", "puzzles", "patience", "add_small", "add_long"])]
    other_rules: bool,
    /// Keep all the app's puzzles, and add only this game's share, under every capture rule
    #[arg(long, value_name = "GAME", conflicts_with_all = ["keep", "add_small", "add_long", "add_rare", "other_rules"])]
    add_game: Option<Variant>,
}

/// A theme, and whether the solver makes four moves or more.
type Kind = (PuzzleTheme, bool);

/// The percentage of the puzzles that each kind gets.
const MIX: [(Kind, u32); 10] = [
    ((PuzzleTheme::Capture, false), 15),
    ((PuzzleTheme::Chain, false), 15),
    ((PuzzleTheme::Defend, false), 12),
    ((PuzzleTheme::Sacrifice, false), 15),
    ((PuzzleTheme::DoubleThreat, false), 8),
    ((PuzzleTheme::Trap, false), 7),
    ((PuzzleTheme::Combination, false), 11),
    ((PuzzleTheme::Combination, true), 9),
    ((PuzzleTheme::Ending, false), 6),
    ((PuzzleTheme::Ending, true), 2),
];
/// The same for small puzzles, by theme and the solver's moves. With so few stones, whatever takes more than
/// one move is an ending.
const SMALL_MIX: [((PuzzleTheme, usize), u32); 4] = [
    ((PuzzleTheme::Capture, 1), 25),
    ((PuzzleTheme::Chain, 1), 25),
    ((PuzzleTheme::Defend, 1), 25),
    ((PuzzleTheme::Ending, 2), 25),
];
/// How many scatterings are tried for each small puzzle that is sought.
const SMALL_PATIENCE: u32 = 2_000;
/// How many games are searched for each long puzzle that is sought.
const LONG_PATIENCE: u32 = 100;
/// A long puzzle that is rated lower than this plays itself.
const EASIEST_LONG: u32 = 800;
/// The themes of which few hold unless captures are compulsory, each with the stones that a side has in the search for it.
const RARE_THEMES: [(PuzzleTheme, RangeInclusive<u32>); 4] = [
    (PuzzleTheme::Ending, 2..=3),
    (PuzzleTheme::Sacrifice, 4..=5),
    (PuzzleTheme::DoubleThreat, 4..=5),
    (PuzzleTheme::Trap, 4..=5),
];
/// How many scatterings are tried for each of those that is sought.
const RARE_PATIENCE: u32 = 4_000;
/// The budget of the quick count that spares the engine most scatterings.
const SIEVE_NODES: u64 = 1_000;
/// The count cannot prove a longer puzzle where the opponent may decline.
const LONGEST_UNDER_OTHER_RULES: usize = 3;
const OTHER_GAME_SHARE: u32 = 12;
/// Positions after more quiet moves than this are skipped, because a game that has stopped making progress
/// offers the same chance again and again.
pub const MOST_QUIET_MOVES: u32 = 30;

struct PuzzleMiner {
    dice: Pcg64,
    engine: Engine,
    found: Vec<Puzzle>,
    /// Those that are proved under another rule than compulsory captures, once for each rule.
    others: Vec<Puzzle>,
    /// Every position in which the solver of a found puzzle moves.
    shapes: HashSet<Shape>,
}

pub fn run(args: Args) -> Fallible {
    write_tsv(&args.out, Puzzle::TSV_HEADER, || {
        let dice = Pcg64::seed_from_u64(args.seed);
        let mut mine = PuzzleMiner {
            dice,
            engine: Engine::new(4),
            found: Vec::new(),
            others: Vec::new(),
            shapes: HashSet::new(),
        };
        if args.keep
            || args.other_rules
            || args.add_game.is_some()
            || args.add_small.or(args.add_long).or(args.add_rare).is_some()
        {
            let shipped = CaptureRule::ALL.iter().flat_map(|&capture| puzzles_under(capture));
            (mine.found, mine.others) = shipped
                .filter(|puzzle| !args.keep || puzzle.is_sound())
                .cloned()
                .partition(|puzzle| puzzle.position().rules().capture() == CaptureRule::Compulsory);
            mine.shapes.extend(mine.found.iter().chain(&mine.others).flat_map(shapes_of));
            println!("Kept {} of {} puzzles\n", mine.found.len(), puzzles().len());
        }
        if args.other_rules || args.add_rare.is_some() {
            mine.found
                .clone()
                .iter()
                .filter(|_| args.other_rules)
                .for_each(|known| mine.try_other_rules(known));
            if let Some(sought) = args.add_rare {
                mine.add_rare(sought, CaptureRule::Optional);
                mine.add_rare(sought, CaptureRule::Huff);
            }
        } else if let Some(variant) = args.add_game {
            let kept = mine.found.len();
            mine.fill(variant, args.puzzles.div_ceil(OTHER_GAME_SHARE), args.patience);
            mine.found.clone()[kept..].iter().for_each(|known| mine.try_other_rules(known));
        } else if let Some(sought) = args.add_small {
            mine.add_small(sought);
        } else if let Some(sought) = args.add_long {
            mine.add_long(sought);
        } else {
            for &variant in Variant::ALL {
                let share = if variant == Variant::SholoGuti { 1 } else { OTHER_GAME_SHARE };
                mine.fill(variant, args.puzzles.div_ceil(share), args.patience);
            }
        }
        if mine.found.is_empty() {
            return Err("no puzzle was found; raise --patience".into());
        }
        mine.found.sort_by_key(|puzzle| (puzzle.rating, stones(puzzle)));
        print_summary(&mine.found);
        Ok(rows([mine.found, mine.others].concat()))
    })
}

/// One row for each puzzle, with all the rules that it holds under.
fn rows(mut puzzles: Vec<Puzzle>) -> Vec<String> {
    puzzles.sort_by_key(|puzzle| (puzzle.rating, stones(puzzle)));
    let mut letters: HashMap<String, String> = HashMap::new();
    for puzzle in &puzzles {
        *letters.entry(puzzle.key()).or_default() += &puzzle.position().rules().capture().id()[..1];
    }
    puzzles.iter().filter_map(|puzzle| Some(puzzle.tsv_row(&letters.remove(&puzzle.key())?))).collect()
}

impl PuzzleMiner {
    fn fill(&mut self, variant: Variant, sought: u32, patience: u32) {
        let mut room: BTreeMap<Kind, u32> =
            MIX.into_iter().map(|(kind, percent)| (kind, (sought * percent).div_ceil(100))).collect();
        for kept in self.found.iter().filter(|puzzle| puzzle.position().rules().variant() == variant) {
            room.entry(kind_of(kept)).and_modify(|left| *left = left.saturating_sub(1));
        }
        let progress = ProgressBar::new((sought * patience).into());
        for _ in progress.wrap_iter(0..sought * patience) {
            if room.values().all(|&left| left == 0) {
                break;
            }
            let levels = [(); 2].map(|()| games::any_level(4..=8, &mut self.dice));
            let game = games::play(Rules::new(variant), levels, &mut self.dice);
            self.search_game(&game, &mut room);
        }
    }

    fn search_game(&mut self, game: &Game, room: &mut BTreeMap<Kind, u32>) {
        // A chance that both players overlook stays on the board, and would be found on every turn.
        let mut key_moves: HashSet<Move> = HashSet::new();
        for position in game.positions().iter().filter(|position| position.quiet_moves() <= MOST_QUIET_MOVES)
        {
            let wanted = |puzzle: &Puzzle| {
                room.get(&kind_of(puzzle)).is_some_and(|&left| left > 0)
                    && !key_moves.contains(&puzzle.solution()[0])
                    && shapes_of(puzzle).all(|shape| !self.shapes.contains(&shape))
            };
            let Some(puzzle) = puzzle_in(position, &mut self.engine, &RUNNING, wanted) else { continue };
            room.entry(kind_of(&puzzle)).and_modify(|left| *left -= 1);
            key_moves.extend(puzzle.solver_turns().map(|ply| puzzle.solution()[ply].clone()));
            self.add(puzzle);
        }
    }

    /// Games seldom come down to a few stones that are still in touch, so small puzzles are looked for among
    /// scattered stones.
    fn add_small(&mut self, sought: u32) {
        let mut room =
            BTreeMap::from(SMALL_MIX.map(|(kind, percent)| (kind, (sought * percent).div_ceil(100))));
        let progress = ProgressBar::new(room.values().sum::<u32>().into());
        for _ in 0..sought * SMALL_PATIENCE {
            if room.values().all(|&left| left == 0) {
                break;
            }
            let position = scattered(&mut self.dice);
            let wanted = |puzzle: &Puzzle| {
                room.get(&(puzzle.theme, puzzle.length())).is_some_and(|&left| left > 0)
                    && shapes_of(puzzle).all(|shape| !self.shapes.contains(&shape))
            };
            let Some(puzzle) = puzzle_in(&position, &mut self.engine, &RUNNING, wanted) else { continue };
            room.entry((puzzle.theme, puzzle.length())).and_modify(|left| *left -= 1);
            progress.inc(1);
            self.add(puzzle);
        }
    }

    /// Deep combinations are rare in a game itself, so each other move that could have been played is tried too.
    fn add_long(&mut self, sought: u32) {
        let (progress, enough) = (ProgressBar::new(sought.into()), self.found.len() + sought as usize);
        for _ in 0..sought * LONG_PATIENCE {
            if self.found.len() >= enough {
                break;
            }
            let levels = [(); 2].map(|()| games::any_level(7..=8, &mut self.dice));
            let game = games::play(Rules::default(), levels, &mut self.dice);
            // After a capture the position is a new one, with other chances.
            for stretch in game.positions().chunk_by(|_, later| later.quiet_moves() > 0) {
                let in_play = stretch.iter().filter(|position| position.quiet_moves() <= MOST_QUIET_MOVES);
                let is_close = |position: &&Position| position.lead(Side::White).abs() <= 2;
                let branches = in_play.filter(is_close).flat_map(Position::distinct_moves);
                let mut branches = branches.map(|(_, position)| position).filter(has_long_combination);
                let wanted = |puzzle: &Puzzle| {
                    puzzle.is_long() && shapes_of(puzzle).all(|shape| !self.shapes.contains(&shape))
                };
                let Some(puzzle) =
                    branches.find_map(|position| puzzle_in(&position, &mut self.engine, &RUNNING, wanted))
                else {
                    continue;
                };
                self.add(puzzle);
                if self.found.pop_if(|puzzle| puzzle.rating < EASIEST_LONG).is_none() {
                    progress.inc(1);
                }
            }
        }
    }

    fn add_rare(&mut self, sought: u32, capture: CaptureRule) {
        let mut room = BTreeMap::from(RARE_THEMES.map(|(theme, _)| (theme, sought)));
        for (theme, each) in RARE_THEMES {
            for _ in 0..sought * RARE_PATIENCE {
                if room[&theme] == 0 {
                    break;
                }
                let stones = [(); 2].map(|()| self.dice.random_range(each.clone()));
                let position = scatter::close(stones, &mut self.dice).with_capture(capture);
                let mut sieve = Counter::before(&Game::from_position(position)).with_nodes(SIEVE_NODES);
                let is_calm = Side::ALL.iter().all(|&side| position.with_turn(side).capturers().is_empty());
                if !is_calm || sieve.reaches(1, 2) != Some(true) {
                    continue;
                }
                let wanted = |puzzle: &Puzzle| {
                    room.get(&puzzle.theme).is_some_and(|&left| left > 0)
                        && puzzle.length() <= LONGEST_UNDER_OTHER_RULES
                        && shapes_of(puzzle).all(|shape| !self.shapes.contains(&shape))
                };
                let Some(mut puzzle) = puzzle_in(&position, &mut self.engine, &RUNNING, wanted) else {
                    continue;
                };
                room.entry(puzzle.theme).and_modify(|left| *left -= 1);
                self.shapes.extend(shapes_of(&puzzle));
                puzzle.rating = rate::rating(&puzzle, &mut self.dice);
                self.others.push(puzzle.clone());
                self.try_other_rules(&puzzle);
            }
        }
    }

    fn try_other_rules(&mut self, known: &Puzzle) {
        for &capture in CaptureRule::ALL[1..].iter().filter(|_| known.length() <= LONGEST_UNDER_OTHER_RULES) {
            self.try_rule(known, capture);
        }
    }

    /// Adds the puzzle under this rule too, if it would be mined there with the same first move, and the rest holds.
    fn try_rule(&mut self, known: &Puzzle, capture: CaptureRule) {
        let position = known.position().with_capture(capture);
        let starts_alike = |puzzle: &Puzzle| puzzle.solution()[0] == known.solution()[0];
        if self.others.iter().all(|other| *other.position() != position)
            && let Ok(puzzle) = Puzzle::new(position, known.solution(), known.theme, known.rating)
            && puzzle.solved().positions().iter().all(|reached| reached.at_fault().is_empty())
            && let Some(mined) = puzzle_in(&position, &mut self.engine, &RUNNING, starts_alike)
            && (mined.exercise().goal(), mined.length()) == (puzzle.exercise().goal(), puzzle.length())
            && puzzle.is_sound()
        {
            self.others.push(puzzle);
        }
    }

    fn add(&mut self, mut puzzle: Puzzle) {
        self.shapes.extend(shapes_of(&puzzle));
        puzzle.rating = rate::rating(&puzzle, &mut self.dice);
        self.found.push(puzzle);
    }
}

/// Two or three white stones and at least two black ones.
fn scattered(dice: &mut Pcg64) -> Position {
    let white = dice.random_range(2..=3);
    scatter::close([white, dice.random_range(white + 2..=SMALL_PUZZLE_STONES) - white], dice)
}

fn stones(puzzle: &Puzzle) -> u32 {
    Side::ALL.map(|side| puzzle.position().pieces(side).len()).iter().sum()
}

fn kind_of(puzzle: &Puzzle) -> Kind {
    (puzzle.theme, puzzle.length() >= 4)
}

/// See [`shape_of`].
pub type Shape = (Board, [u64; 2]);

pub fn shapes_of(puzzle: &Puzzle) -> impl Iterator<Item = Shape> {
    puzzle.solver_turns().map(|ply| shape_of(&puzzle.solved().positions()[ply]))
}

/// `puzzles` are in order of rating.
fn print_summary(puzzles: &[Puzzle]) {
    println!(
        "| Theme | Puzzles | In `sholo-guti` | Six stones or fewer | One move | Five or more | Median rating |\n|---|---|---|---|---|---|---|"
    );
    for theme in PuzzleTheme::ALL.map(Some).into_iter().chain([None]) {
        let some: Vec<&Puzzle> =
            puzzles.iter().filter(|puzzle| theme.is_none_or(|theme| theme == puzzle.theme)).collect();
        let count = |test: fn(&Puzzle) -> bool| some.iter().filter(|puzzle| test(puzzle)).count();
        println!(
            "| {} | {} | {} | {} | {} | {} | {} |",
            theme.map_or("all", PuzzleTheme::id),
            some.len(),
            count(|puzzle| puzzle.position().rules().variant() == Variant::SholoGuti),
            count(|puzzle| stones(puzzle) <= SMALL_PUZZLE_STONES),
            count(|puzzle| puzzle.length() == 1),
            count(Puzzle::is_long),
            some.get(some.len() / 2).map_or(0, |puzzle| puzzle.rating),
        );
    }
}
