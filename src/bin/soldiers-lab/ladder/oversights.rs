//! Which leaps each level overlooks, judged from outside by its moves in set positions.

use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::rules::{CaptureRule, Game, Move, Point, Position, Rules, Side};

use super::arena::{Arena, Player, percent};
use super::learner::Learner;
use super::{Effort, table};

/// The highest level that is measured. Those above it sacrifice stones on purpose, which would look like an
/// oversight.
const LAST_LEVEL: u8 = 8;
/// With fewer stones a side, a level may be hunting or giving in.
const FEWEST_STONES: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Forward,
    Sideways,
    Backward,
}

/// A capture or a threat that a level may notice or overlook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// The mover's only capture, a single leap.
    Chance(Way),
    /// The leap with this number in the mover's only chain.
    Leap(usize),
    /// The opponent's only capture, a single leap that wins a stone and can be prevented.
    Threat(Way),
}

const COLUMNS: [(Sight, &str); 8] = [
    (Sight::Chance(Way::Forward), "Own leap forward"),
    (Sight::Chance(Way::Sideways), "sideways"),
    (Sight::Chance(Way::Backward), "backward"),
    (Sight::Leap(2), "Own second leap"),
    (Sight::Leap(3), "third leap"),
    (Sight::Threat(Way::Forward), "Threat forward"),
    (Sight::Threat(Way::Sideways), "sideways"),
    (Sight::Threat(Way::Backward), "backward"),
];

/// A position, with the capture that is there to be noticed.
pub struct Trial {
    game: Game,
    sight: Sight,
    capture: Move,
}

pub fn report(arena: &mut Arena, effort: Effort) {
    let trials = gather(arena, effort.games * 10);
    table::heading("How often a level overlooks each, in percent", "Level", COLUMNS.map(|(_, name)| name));
    for level in effort.levels().filter(|level| level.number() <= LAST_LEVEL) {
        let rates = COLUMNS.map(|(sight, _)| miss_rate(arena, level, &trials, sight, effort.games * 5));
        table::row(table::name(level), rates.map(table::whole));
    }
}

/// Collects trials from games between learners. They are played under `huff`, where overlooking a capture is
/// legal and so shows in the move.
pub fn gather(arena: &mut Arena, games: u32) -> Vec<Trial> {
    let start = Position::start(Rules::default().with_capture(CaptureRule::Huff));
    let learner = Player::Learner(Learner::checking(50));
    let trials_in = |number| {
        let game = arena.play(start, Side::White, learner, learner, &mut arena.dice(number));
        game.positions().iter().flat_map(trials_at).collect::<Vec<Trial>>()
    };
    (0..games).flat_map(trials_in).collect()
}

/// The share of tries, in percent, on which the level overlooks this sight.
pub fn miss_rate(arena: &mut Arena, level: Level, trials: &[Trial], sight: Sight, tries: u32) -> f64 {
    let (mut missed, mut counted) = (0, 0);
    let dice = &mut arena.dice(0);
    for trial in trials.iter().filter(|trial| trial.sight == sight).cycle().take(tries as usize) {
        let Some(played) = arena.choose(Player::Level(level), &trial.game, dice) else { continue };
        missed += u32::from(match sight {
            Sight::Chance(_) => played.captures() == 0,
            Sight::Leap(number) if played.captures() + 1 < number => continue,
            Sight::Leap(number) => played.captures() < number,
            Sight::Threat(_) => {
                trial.game.position().play(&played).is_ok_and(|after| is_quiet_after(&after, &trial.capture))
            }
        });
        counted += 1;
    }
    percent(missed, counted)
}

fn trials_at(position: &Position) -> Vec<Trial> {
    let plain = position.at_fault().is_empty()
        && position.quiet_moves() < 8
        && Side::ALL.into_iter().all(|side| position.pieces(side).len() >= FEWEST_STONES);
    if !plain {
        return Vec::new();
    }
    let trial = |sight, capture: &Move| Trial {
        game: Game::from_position(*position),
        sight,
        capture: capture.clone(),
    };
    let passed = position.with_turn(!position.turn());
    match (only_capture(position), only_capture(&passed)) {
        (Some(own), _) if own.captures() == 1 => vec![trial(Sight::Chance(way(position.turn(), &own)), &own)],
        (Some(own), _) => (2..=own.captures()).map(|number| trial(Sight::Leap(number), &own)).collect(),
        (None, Some(threat)) if position.capturers().is_empty() && threat.captures() == 1 => {
            let preventable = position.legal_moves().iter().any(|step| is_quiet_after(position, step));
            let counts = preventable && is_quiet_after(&passed, &threat);
            counts.then(|| trial(Sight::Threat(way(passed.turn(), &threat)), &threat)).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// Whether a move is legal, and leaves nothing to take in reply.
fn is_quiet_after(position: &Position, played: &Move) -> bool {
    position.play(played).is_ok_and(|after| after.capturers().is_empty())
}

/// The mover's whole chain, if every capture is a part of it.
fn only_capture(position: &Position) -> Option<Move> {
    let captures: Vec<Move> =
        position.legal_moves().into_iter().filter(|played| played.captures() > 0).collect();
    captures.iter().find(|longest| longest.captures() == captures.len()).cloned()
}

fn way(side: Side, leap: &Move) -> Way {
    let progress = |point: Point| if side == Side::White { point.rank() } else { 8 - point.rank() };
    match progress(leap.destination()).cmp(&progress(leap.origin())) {
        std::cmp::Ordering::Greater => Way::Forward,
        std::cmp::Ordering::Equal => Way::Sideways,
        std::cmp::Ordering::Less => Way::Backward,
    }
}
