//! Estimates a player's strength from their results, on the scale of the levels.
//!
//! The estimate is a likelihood for each possible strength. Every game sharpens it, and between games it
//! is blurred again, more upward than downward, because children improve.

use super::{GameReport, GameResult, Level};

/// The score that the chosen opponent should allow.
const AIM: f64 = 0.57;
/// The log-odds that one level adds: each scores about 75% against the one below.
const SLOPE: f64 = 1.1;
/// The share of games that go either way, whoever plays.
const UPSETS: f64 = 0.04;
/// How many levels a stone of handicap is worth.
const LEVELS_PER_STONE: f64 = 0.3;
/// The weight of a win or draw with undo or hints. A loss in spite of them counts in full.
const ASSISTED_WEIGHT: f64 = 0.4;
/// Each level up is this much less likely for a newcomer.
const RARITY: f64 = 0.85;
/// The chances that, between two games, a player grows or slips by one point of the scale.
const GROWTH: f64 = 0.3;
const SLIP: f64 = 0.15;
/// The chance that between two games they change altogether, as when an elder takes over the phone.
const UPHEAVAL: f64 = 0.005;

const POINTS_PER_LEVEL: usize = 4;
/// From one level below the easiest to one above the hardest.
const POINTS: usize = (Level::COUNT + 1) * POINTS_PER_LEVEL + 1;

/// The level to play after these games, the oldest first.
pub(super) fn level_for(games: impl Iterator<Item = GameReport>) -> Level {
    let mut belief = Belief::newcomer();
    // A first game is against the easiest level that is a real opponent, and it climbs by steps.
    let mut highest = FIRST_LEVEL;
    for game in games {
        belief.learn(game);
        belief.let_time_pass();
        highest = highest.max(game.level.number() + LONGEST_CLIMB);
    }
    let miss = |level: &Level| (belief.expected_score(*level) - AIM).abs();
    let within_reach = Level::all().filter(|level| level.number() <= highest);
    within_reach.min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or_default()
}

/// A newcomer starts here, whatever the odds, so that a beginner's first game is not a rout.
const FIRST_LEVEL: u8 = 2;
/// No game is more than this many levels above the hardest so far.
const LONGEST_CLIMB: u8 = 3;

/// The chance of each strength, in all 1.
struct Belief([f64; POINTS]);

fn strength(point: usize) -> f64 {
    point as f64 / POINTS_PER_LEVEL as f64
}

fn score(strength: f64, opponent: f64) -> f64 {
    UPSETS / 2.0 + (1.0 - UPSETS) / (1.0 + (SLOPE * (opponent - strength)).exp())
}

impl Belief {
    fn newcomer() -> Belief {
        Belief::scaled(std::array::from_fn(|point| RARITY.powf(strength(point))))
    }

    fn scaled(weights: [f64; POINTS]) -> Belief {
        let total: f64 = weights.iter().sum();
        Belief(weights.map(|weight| weight / total))
    }

    fn learn(&mut self, game: GameReport) {
        let opponent = f64::from(game.level.number()) - LEVELS_PER_STONE * f64::from(game.handicap);
        let (won, lost) = match game.result {
            GameResult::Win => (1.0, 0.0),
            GameResult::Draw => (0.5, 0.5),
            GameResult::Loss => (0.0, 1.0),
        };
        let won = if game.assisted { won * ASSISTED_WEIGHT } else { won };
        *self = Belief::scaled(std::array::from_fn(|point| {
            let score = score(strength(point), opponent);
            self.0[point] * score.powf(won) * (1.0 - score).powf(lost)
        }));
    }

    fn let_time_pass(&mut self) {
        let mut later = [UPHEAVAL / POINTS as f64; POINTS];
        for (point, chance) in self.0.into_iter().enumerate() {
            later[(point + 1).min(POINTS - 1)] += chance * GROWTH;
            later[point.saturating_sub(1)] += chance * SLIP;
            later[point] += chance * (1.0 - GROWTH - SLIP);
        }
        *self = Belief::scaled(later);
    }

    fn expected_score(&self, level: Level) -> f64 {
        let opponent = f64::from(level.number());
        self.0.iter().enumerate().map(|(point, chance)| chance * score(strength(point), opponent)).sum()
    }
}
