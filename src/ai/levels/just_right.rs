//! Estimates a player's strength from their results, on the scale of the ladder's rungs.
//!
//! The estimate is a chance for each possible strength, both for a player who is steady and for one in a
//! spurt of learning. Every game sharpens it, and the time between games blurs it again.

use super::small::WEIGHT;
use super::{GameReport, GameResult, Level};

/// The share of the points that the player should expect against the chosen level. A player who is not
/// improving scores a little less, because the estimate always allows that they might be.
const AIM: f64 = 0.63;
/// A newcomer starts here, whatever the odds, so that a beginner's first game is not a rout.
const FIRST_LEVEL: u8 = 2;
/// No game is more than this many animals above the hardest so far.
const LONGEST_CLIMB: u8 = 2;

/// The log-odds that one level adds: each scores about 75% against the one below.
const SLOPE: f64 = 1.1;
/// The share of games that go either way, whoever plays.
const UPSETS: f64 = 0.04;
/// How many levels a stone of handicap is worth.
const LEVELS_PER_STONE: f64 = 0.5;
/// The weight of a win with undo or hints. A loss in spite of them counts in full.
const ASSISTED_WEIGHT: f64 = 0.4;
/// How likely a newcomer is to have a strength, relative to one a level lower.
const RARITY: f64 = 0.8;
/// Above this strength, none is rarer than another.
const RAREST: f64 = 9.0;

/// How a player's strength may change between two games, as (steps along the scale, probability).
const STEADY_DRIFT: [(isize, f64); 3] = [(-1, 0.05), (0, 0.9), (1, 0.05)];
const SPURT_DRIFT: [(isize, f64); 3] = [(1, 0.3), (2, 0.4), (3, 0.3)];
/// The chances that a spurt begins, and that one ends.
const SPURT_BEGINS: f64 = 0.04;
const SPURT_ENDS: f64 = 0.02;
/// How likely a newcomer is to be in a spurt, relative to being steady.
const FIRST_SPURT: f64 = 0.1;
/// The chance that the player changes altogether, as when an elder takes over the phone.
const UPHEAVAL: f64 = 0.002;

const POINTS_PER_LEVEL: usize = 4;
/// From one level below the easiest to one above the hardest.
const POINTS: usize = (Level::RUNGS + 1) * POINTS_PER_LEVEL + 1;

/// The level to play after these games, the oldest first.
pub(super) fn level_for(games: impl Iterator<Item = GameReport>) -> Level {
    let (mut estimate, mut highest) = (StrengthEstimate::newcomer(), FIRST_LEVEL);
    for game in games {
        estimate.learn(game);
        estimate.let_time_pass();
        highest = highest.max(game.level.number() + LONGEST_CLIMB);
    }
    let with_miss = |level: Level| (level, (estimate.expected_score(level) - AIM).abs());
    let within_reach = Level::rungs().filter(|level| level.number() <= highest);
    within_reach.map(with_miss).min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Level::EASIEST, |(level, _)| level)
}

/// How likely the player is to have each strength on the scale, both if they are steady and if they are
/// learning fast. The weights need not add up to 1.
struct StrengthEstimate {
    steady: [f64; POINTS],
    in_a_spurt: [f64; POINTS],
}

/// The level's place on the ladder, from 1.
fn height(level: Level) -> f64 {
    Level::rungs().take_while(|&rung| rung <= level).count() as f64
}

fn strength(point: usize) -> f64 {
    point as f64 / POINTS_PER_LEVEL as f64
}

fn score(point: usize, opponent: f64) -> f64 {
    UPSETS / 2.0 + (1.0 - UPSETS) / (1.0 + (SLOPE * (opponent - strength(point))).exp())
}

impl StrengthEstimate {
    fn newcomer() -> StrengthEstimate {
        let weights: [f64; POINTS] = std::array::from_fn(|point| RARITY.powf(strength(point).min(RAREST)));
        StrengthEstimate { steady: weights, in_a_spurt: weights.map(|weight| weight * FIRST_SPURT) }
    }

    fn total(&self) -> f64 {
        self.steady.iter().chain(&self.in_a_spurt).sum()
    }

    fn learn(&mut self, game: GameReport) {
        let stones = f64::from(game.handicap) * f64::from(if game.small { WEIGHT } else { 1 });
        let opponent = height(game.level) - LEVELS_PER_STONE * stones;
        let (won, lost) = match game.result {
            GameResult::Win => (1.0, 0.0),
            GameResult::Draw => (0.5, 0.5),
            GameResult::Loss => (0.0, 1.0),
        };
        let won = if game.assisted { won * ASSISTED_WEIGHT } else { won };
        for point in 0..POINTS {
            let score = score(point, opponent);
            let likelihood = score.powf(won) * (1.0 - score).powf(lost);
            self.steady[point] *= likelihood;
            self.in_a_spurt[point] *= likelihood;
        }
    }

    fn let_time_pass(&mut self) {
        let total = self.total();
        let drifted = |of_steady: f64, of_spurt: f64, drift: [(isize, f64); 3]| {
            let mut later = [UPHEAVAL / (2 * POINTS) as f64; POINTS];
            for point in 0..POINTS {
                let weight = self.steady[point] * of_steady + self.in_a_spurt[point] * of_spurt;
                for (by, chance) in drift {
                    later[point.saturating_add_signed(by).min(POINTS - 1)] += chance * weight / total;
                }
            }
            later
        };
        *self = StrengthEstimate {
            steady: drifted(1.0 - SPURT_BEGINS, SPURT_ENDS, STEADY_DRIFT),
            in_a_spurt: drifted(SPURT_BEGINS, 1.0 - SPURT_ENDS, SPURT_DRIFT),
        };
    }

    fn expected_score(&self, level: Level) -> f64 {
        let opponent = height(level);
        let at = |point| (self.steady[point] + self.in_a_spurt[point]) * score(point, opponent);
        (0..POINTS).map(at).sum::<f64>() / self.total()
    }
}
