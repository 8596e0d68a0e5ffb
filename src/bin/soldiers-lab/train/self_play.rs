//! Games, turned into samples by temporal differences.

use rand::Rng;
use rand::seq::IndexedRandom;
use sixteen_soldiers::ai::network::value_of;
use sixteen_soldiers::ai::{Score, advance_worth, tables};
use sixteen_soldiers::internals::{BoardInternals, CaptureRuleInternals, PositionInternals};
use sixteen_soldiers::rules::{Position, Rules, Side};

use super::model::TrainingSample;
use super::players::Players;
use crate::Fallible;

/// A result is worth this much less for each ply that it lies ahead, so that progress counts.
const DISCOUNT: f32 = 0.996;
/// The share of a position's value that comes from the later play. The rest comes from its own search. This
/// is the λ of TD(λ).
const TRACE: f32 = 0.85;
const RANDOM_OPENING_PLIES: usize = 8;
/// A game is abandoned after this many plies in positions that the endgame tables cover, or that are dead draws.
const SETTLED_PLIES: u32 = 10;
/// A quiet game between two armies as small as this is a dead draw.
const DRAWN_ARMY: u32 = 3;

#[derive(Clone, Copy)]
struct Schedule {
    random_move_chance: f64,
    /// Where captures are free, these quick games seldom turn a lead into a win, and would price a stone at next
    /// to nothing. So there, this share of each value comes from the count of stones.
    counted_share: f32,
}

const USUAL: Schedule = Schedule { random_move_chance: 0.02, counted_share: 0.03 };
/// A squeeze takes many moves, which must be neither interrupted nor forgotten.
const PRESSING: Schedule = Schedule { random_move_chance: 0.006, counted_share: 0.016 };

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

/// What a pressing search adds to its network's score, in stones for the mover.
fn advance(position: &Position, side: Side) -> f32 {
    let places = position.pieces(side).iter().map(|point| position.rules().board().place(point));
    advance_worth(side, places) as f32 / if side == position.turn() { 100.0 } else { -100.0 }
}

fn is_settled(position: &Position) -> bool {
    let is_few = position.pieces(Side::White).len() <= DRAWN_ARMY && position.lead(Side::White) == 0;
    tables::look_up(position).is_some() || is_few && position.quiet_moves() > SETTLED_PLIES
}

/// Plays one game, and adds its samples.
pub fn play(
    rules: Rules,
    players: &mut Players,
    random: &mut impl Rng,
    samples: &mut Vec<TrainingSample>,
) -> Fallible {
    let (seating, schedule) = (players.seat(rules, random), if players.presses() { PRESSING } else { USUAL });
    let edge_of = |side| seating.edge_of(side);
    let (mut game, mut turns, mut settled) = (players.start(rules, seating, random)?, Vec::new(), 0);
    let opening = random.random_range(1..=RANDOM_OPENING_PLIES);
    while settled < SETTLED_PLIES {
        let position = *game.position();
        let Some(analysis) = players.search(&game, seating) else { break };
        let declined = rules.capture().is_free() && analysis.best.captures() == 0;
        let at_rest = position.at_fault().is_empty() && (position.capturers().is_empty() || declined);
        let strays = position.capturers().is_empty()
            && (turns.len() < opening || random.random_bool(schedule.random_move_chance));
        let stray = if strays { game.legal_moves().choose(random).cloned() } else { None };
        let value = (edge_of(position.turn()) >= 0.0).then(|| value_of_score(analysis.score));
        turns.push(Turn { value, strayed: stray.is_some(), at_rest });
        settled += u32::from(is_settled(&position));
        game.play(stray.unwrap_or(analysis.best))?;
    }

    // Works back from the end. `later` is the value of the following position for White. In an abandoned game
    // it is unknown until the first turn that has a search value.
    let sign = |side| if side == Side::White { 1.0 } else { -1.0 };
    let advancing = seating.stronger.filter(|_| players.presses());
    let mut later = game.outcome().map(|outcome| outcome.winner.map_or(0.0, sign));
    for (turn, &position) in turns.iter().zip(game.positions()).rev() {
        let searched = turn.value.map(|value| value * sign(position.turn()));
        let followed = later.filter(|_| !turn.strayed).map(|value| value * DISCOUNT);
        later = match (searched, followed) {
            (Some(searched), Some(followed)) => Some(searched + TRACE * (followed - searched)),
            _ => searched.or(followed),
        };
        if rules.capture().is_free() {
            let counted = value_of(position.lead(Side::White) as f32);
            later = later.map(|value| value + schedule.counted_share * (counted - value));
        }
        if let Some(value) = later.filter(|_| turn.at_rest) {
            samples.push(TrainingSample {
                position,
                given: advancing.map_or(0.0, |side| advance(&position, side)),
                edge: edge_of(position.turn()),
                value: value * sign(position.turn()),
            });
        }
    }
    Ok(())
}
