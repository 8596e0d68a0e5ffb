//! Which leaps each level overlooks, judged from outside by its moves in set positions.

use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::internals::{BoardInternals, PositionInternals};
use sixteen_soldiers::rules::{CaptureRule, Game, Move, Position, Rules, Side};

use super::SampleSize;
use super::arena::{Arena, Contestant, percent};
use super::learner::Learner;
use crate::markdown;

/// The highest level that is measured. Those above it sacrifice stones on purpose, which would look like an
/// oversight.
const LAST_LEVEL: u8 = 8;
/// With fewer stones a side, or under half of a smaller army, a level may be hunting or giving in.
const FEWEST_STONES: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeapDirection {
    Forward,
    Sideways,
    Backward,
}

/// A capture or a threat that a level may notice or overlook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// The mover's only capture, a single leap.
    Chance(LeapDirection),
    /// The leap with this number in the mover's only chain.
    Leap(usize),
    /// The opponent's only capture, a single leap that wins a stone and can be prevented.
    Threat(LeapDirection),
}

const COLUMNS: [(Tactic, &str); 8] = [
    (Tactic::Chance(LeapDirection::Forward), "Own leap forward"),
    (Tactic::Chance(LeapDirection::Sideways), "sideways"),
    (Tactic::Chance(LeapDirection::Backward), "backward"),
    (Tactic::Leap(2), "Own second leap"),
    (Tactic::Leap(3), "third leap"),
    (Tactic::Threat(LeapDirection::Forward), "Threat forward"),
    (Tactic::Threat(LeapDirection::Sideways), "sideways"),
    (Tactic::Threat(LeapDirection::Backward), "backward"),
];

/// A position, with the capture that is there to be noticed.
pub struct Trial {
    game: Game,
    tactic: Tactic,
    capture: Move,
}

pub fn report(arena: &mut Arena, effort: SampleSize) {
    let trials = gather(arena, effort.rules(), effort.games * 10);
    markdown::heading("How often a level overlooks each, in percent", "Level", COLUMNS.map(|(_, name)| name));
    for level in effort.levels().filter(|level| level.number() <= LAST_LEVEL) {
        let rates = COLUMNS.map(|(tactic, _)| miss_rate(arena, level, &trials, tactic, effort.games * 5));
        markdown::row(markdown::name(level), rates.map(markdown::whole));
    }
}

/// Collects trials from games between learners. They are played under `huff`, where overlooking a capture is
/// legal and so shows in the move.
pub fn gather(arena: &mut Arena, rules: Rules, games: u32) -> Vec<Trial> {
    let start = Position::start(rules.with_capture(CaptureRule::Huff));
    let learner = Contestant::Learner(Learner::checking(50));
    let trials_in = |number| {
        let game = arena.play(start, Side::White, learner, learner, &mut arena.dice(number));
        game.positions().iter().flat_map(trials_at).collect::<Vec<Trial>>()
    };
    (0..games).flat_map(trials_in).collect()
}

/// The share of tries, in percent, on which the level overlooks this tactic.
pub fn miss_rate(arena: &mut Arena, level: Level, trials: &[Trial], tactic: Tactic, tries: u32) -> f64 {
    let (mut missed, mut counted) = (0, 0);
    let dice = &mut arena.dice(0);
    for trial in trials.iter().filter(|trial| trial.tactic == tactic).cycle().take(tries as usize) {
        let Some(played) = arena.choose(Contestant::Level(level), &trial.game, dice) else { continue };
        missed += u32::from(match tactic {
            Tactic::Chance(_) => played.captures() == 0,
            Tactic::Leap(number) if played.captures() + 1 < number => continue,
            Tactic::Leap(number) => played.captures() < number,
            Tactic::Threat(_) => {
                trial.game.position().play(&played).is_ok_and(|after| is_quiet_after(&after, &trial.capture))
            }
        });
        counted += 1;
    }
    percent(missed, counted)
}

fn trials_at(position: &Position) -> Vec<Trial> {
    let fewest = FEWEST_STONES.min(position.rules().variant().army() / 2);
    let plain = position.at_fault().is_empty()
        && position.quiet_moves() < 8
        && Side::ALL.into_iter().all(|side| position.pieces(side).len() >= fewest);
    if !plain {
        return Vec::new();
    }
    let trial = |tactic, capture: &Move| Trial {
        game: Game::from_position(*position),
        tactic,
        capture: capture.clone(),
    };
    let passed = position.with_turn(!position.turn());
    match (only_capture(position), only_capture(&passed)) {
        (Some(own), _) if own.captures() == 1 => {
            vec![trial(Tactic::Chance(way(position, &own)), &own)]
        }
        (Some(own), _) => (2..=own.captures()).map(|number| trial(Tactic::Leap(number), &own)).collect(),
        (None, Some(threat)) if position.capturers().is_empty() && threat.captures() == 1 => {
            let preventable = position.legal_moves().iter().any(|step| is_quiet_after(position, step));
            let counts = preventable && is_quiet_after(&passed, &threat);
            counts.then(|| trial(Tactic::Threat(way(&passed, &threat)), &threat)).into_iter().collect()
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

/// The way that the mover's leap sets off, which on a ring need not be the way to its landing.
fn way(position: &Position, leap: &Move) -> LeapDirection {
    let height = |point| position.rules().board().place(point).y;
    let rise = position.taken_by(leap).first().map_or(0, |&over| height(over) - height(leap.origin()));
    match if position.turn() == Side::White { rise } else { -rise } {
        1.. => LeapDirection::Forward,
        0 => LeapDirection::Sideways,
        ..0 => LeapDirection::Backward,
    }
}
