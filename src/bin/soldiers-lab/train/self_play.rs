//! Games against itself, turned into samples by temporal differences.

use std::sync::atomic::AtomicBool;

use rand::Rng;
use rand::seq::IndexedRandom;
use sixteen_soldiers::ai::network::value_of;
use sixteen_soldiers::ai::{Engine, Limits, Score, tables};
use sixteen_soldiers::internals::{CaptureRuleInternals, PositionInternals};
use sixteen_soldiers::rules::{Game, Rules, Side};

use super::model::TrainingSample;
use crate::Fallible;

/// A result is worth this much less for each ply that it lies ahead, so that progress counts.
const DISCOUNT: f32 = 0.996;
/// The share of a position's value that comes from the later play. The rest comes from its own search. This
/// is the λ of TD(λ).
const TRACE: f32 = 0.85;
/// Where captures are free, these quick games seldom turn a lead into a win, and would price a stone at next
/// to nothing. So there, this share of each value comes from the count of stones.
const COUNTED_SHARE: f32 = 0.03;
const RANDOM_OPENING_PLIES: usize = 8;
const RANDOM_MOVE_CHANCE: f64 = 0.02;
/// A game is abandoned after this many plies in positions that the endgame tables cover.
const SETTLED_PLIES: u32 = 10;

/// What the search made of one position.
struct Turn {
    /// The search's value for the mover. It is `None` on the weaker side's turns, whose smaller searches are
    /// not learned from.
    value: Option<f32>,
    /// The move was random, so what followed says nothing of this position.
    strayed: bool,
    /// No capture or huff is pending. The search evaluates only such positions, so only they become samples.
    at_rest: bool,
}

fn value_of_score(score: Score) -> f32 {
    let discounted = |plies| (0..plies).fold(1.0, |value, _| value * DISCOUNT);
    match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(plies), _) => discounted(plies),
        (_, Some(plies)) => -discounted(plies),
        _ => score.expectation() * discounted(4),
    }
}

/// Plays one game, and adds its samples. In half of the games, one side has `odds` times fewer nodes.
pub fn play(
    rules: Rules,
    engine: &mut Engine,
    nodes: u64,
    odds: u64,
    random: &mut impl Rng,
    samples: &mut Vec<TrainingSample>,
) -> Fallible {
    let stronger = *[None, None, Some(Side::White), Some(Side::Black)].choose(random).unwrap_or(&None);
    let edge_of = |side| stronger.map_or(0.0, |stronger| if side == stronger { 1.0 } else { -1.0 });
    let (mut game, mut turns, mut settled) = (Game::new(rules), Vec::new(), 0);
    let opening = random.random_range(1..=RANDOM_OPENING_PLIES);
    engine.set_seed(random.random());
    while settled < SETTLED_PLIES {
        let position = *game.position();
        let limits = match stronger {
            None => Limits::nodes(nodes),
            Some(side) if side == position.turn() => Limits::nodes(nodes).ambitious(),
            Some(_) => Limits::nodes(nodes / odds),
        };
        let Some(analysis) = engine.search(&game, &limits, &AtomicBool::new(false), &mut |_| {}) else {
            break;
        };
        let declined = rules.capture().is_free() && analysis.best.captures() == 0;
        let at_rest = position.at_fault().is_empty() && (position.capturers().is_empty() || declined);
        let strays = position.capturers().is_empty()
            && (turns.len() < opening || random.random_bool(RANDOM_MOVE_CHANCE));
        let stray = if strays { game.legal_moves().choose(random).cloned() } else { None };
        let value = (edge_of(position.turn()) >= 0.0).then(|| value_of_score(analysis.score));
        turns.push(Turn { value, strayed: stray.is_some(), at_rest });
        settled += u32::from(tables::look_up(&position).is_some());
        game.play(stray.unwrap_or(analysis.best))?;
    }

    // Works back from the end. `later` is the value of the following position for White. In an abandoned game
    // it is unknown until the first turn that has a search value.
    let sign = |side| if side == Side::White { 1.0 } else { -1.0 };
    let mut later = game.outcome().map(|outcome| outcome.winner.map_or(0.0, sign));
    for (turn, &position) in turns.iter().zip(game.positions()).rev() {
        let searched = turn.value.map(|value| value * sign(position.turn()));
        let followed = later.filter(|_| !turn.strayed).map(|value| value * DISCOUNT);
        later = match (searched, followed) {
            (Some(searched), Some(followed)) => Some(searched + TRACE * (followed - searched)),
            _ => searched.or(followed),
        };
        if rules.capture().is_free() {
            let counted = value_of(position.lost(Side::Black) as f32 - position.lost(Side::White) as f32);
            later = later.map(|value| value + COUNTED_SHARE * (counted - value));
        }
        if let Some(value) = later.filter(|_| turn.at_rest) {
            samples.push(TrainingSample {
                position,
                edge: edge_of(position.turn()),
                value: value * sign(position.turn()),
            });
        }
    }
    Ok(())
}
