//! The ladder in one game, and the targets that it must meet there.

use std::ops::RangeInclusive;

use sixteen_soldiers::ai::levels::{Level, is_small};
use sixteen_soldiers::internals::CaptureRuleInternals;
use sixteen_soldiers::rules::Rules;

use super::arena::{Arena, Contestant, PairingResults};
use super::learner::Learner;
use super::{LAST_CHILDS_LEVEL, SampleSize};
use crate::markdown;

const BEGINNER_AGAINST_EASIEST: RangeInclusive<f64> = 70.0..=100.0;
const LOW_STEP: RangeInclusive<f64> = 60.0..=80.0;
const HIGH_STEP: RangeInclusive<f64> = 55.0..=100.0;
/// In a small game, luck and draws leave less room.
const SMALL_BEGINNER_AGAINST_EASIEST: RangeInclusive<f64> = 60.0..=100.0;
const SMALL_STEP: RangeInclusive<f64> = 55.0..=100.0;
pub const EVEN_MATCH: RangeInclusive<f64> = 40.0..=60.0;
const MOST_STALLS: f64 = 15.0;
/// The highest level that the learners meet. The most careful must score less than this against it.
const LEARNERS_LAST_LEVEL: u8 = 10;
const CAREFUL_AGAINST_LAST: f64 = 35.0;

pub struct Calibration {
    pub rules: Rules,
    pub levels: Vec<LevelResults>,
}

pub struct LevelResults {
    pub level: Level,
    /// The level's results against the one below.
    pub step: Option<PairingResults>,
    /// The results of each of [`Learner::STAND_INS`] against the level, if they meet it.
    pub learners: Vec<PairingResults>,
}

impl Calibration {
    pub fn measure(arena: &mut Arena, effort: SampleSize) -> Calibration {
        let row = |level: Level| {
            let mut play = |player, opponent| {
                arena.pairing(effort.rules(), player, Contestant::Level(opponent), effort.games_at(level))
            };
            let step = level.easier().map(|below| play(Contestant::Level(level), below));
            let learners = Learner::STAND_INS.into_iter().filter(|_| level.number() <= LEARNERS_LAST_LEVEL);
            LevelResults {
                level,
                step,
                learners: learners.map(|learner| play(Contestant::Learner(learner), level)).collect(),
            }
        };
        Calibration { rules: effort.rules(), levels: effort.levels().map(row).collect() }
    }

    /// A learner's results against each level that it met.
    pub fn results_of(&self, learner: usize) -> impl Iterator<Item = (Level, &PairingResults)> {
        self.levels.iter().filter_map(move |row| Some((row.level, row.learners.get(learner)?)))
    }

    /// Each learner, with the level against which it scores nearest to half.
    fn matches(&self) -> impl Iterator<Item = (Learner, Level, &PairingResults)> {
        Learner::STAND_INS.into_iter().enumerate().filter_map(|(index, learner)| {
            let unevenness = |tally: &PairingResults| (tally.score() - 50.0).abs();
            let (level, tally) =
                self.results_of(index).min_by(|a, b| unevenness(a.1).total_cmp(&unevenness(b.1)))?;
            Some((learner, level, tally))
        })
    }

    pub fn print(&self) {
        let learners = Learner::STAND_INS.map(|learner| format!("Learner {}%", learner.care));
        let columns =
            ["Games", "Against the level below", "Stalled"].map(String::from).into_iter().chain(learners);
        markdown::heading("Scores in percent: the level's, then each learner's against it", "Level", columns);
        for LevelResults { level, step, learners } in &self.levels {
            let games = step.iter().chain(learners).next().map(|tally| f64::from(tally.games()));
            let of_step = [
                games,
                step.as_ref().map(PairingResults::score),
                step.as_ref().map(PairingResults::stall_percent),
            ];
            let of_learners =
                (0..Learner::STAND_INS.len()).map(|index| learners.get(index).map(PairingResults::score));
            let cells =
                of_step.into_iter().chain(of_learners).map(|cell| cell.map_or("".into(), markdown::whole));
            markdown::row(markdown::name(*level), cells);
        }
        markdown::heading(
            "Each learner's matching level",
            "Learner",
            ["Level", "Score", "Stalled", "Median moves"],
        );
        for (learner, level, tally) in self.matches() {
            let figures =
                [tally.score(), tally.stall_percent(), tally.median_length() as f64].map(markdown::whole);
            markdown::row(format!("{}%", learner.care), [markdown::name(level)].into_iter().chain(figures));
        }
    }

    pub fn missed_targets(&self) -> Vec<String> {
        // Where nothing makes it capture, a learner that never looks takes too few stones to beat anyone.
        let is_free = self.rules.capture().is_free();
        let mut missed = Vec::new();
        let mut expect = |what: String, tally: &PairingResults, target: RangeInclusive<f64>| {
            if !target.contains(&tally.score()) {
                missed.push(format!(
                    "{what} scores {:.1}%, not {} to {}%",
                    tally.score(),
                    target.start(),
                    target.end()
                ));
            }
        };
        for LevelResults { level, step, learners } in &self.levels {
            if let Some(step) = step {
                let target = match level.number() {
                    _ if is_small(self.rules) => SMALL_STEP,
                    ..=LAST_CHILDS_LEVEL => LOW_STEP,
                    _ => HIGH_STEP,
                };
                expect(format!("level {level} against the one below"), step, target);
            }
            if let (Level::EASIEST, Some(beginner)) = (*level, learners.first())
                && !is_free
            {
                let target = if is_small(self.rules) {
                    SMALL_BEGINNER_AGAINST_EASIEST
                } else {
                    BEGINNER_AGAINST_EASIEST
                };
                expect("the 0% learner against level 1".into(), beginner, target);
            }
            if let (LEARNERS_LAST_LEVEL, Some(careful)) = (level.number(), learners.last())
                && !is_small(self.rules)
            {
                let below = 0.0..=CAREFUL_AGAINST_LAST.next_down();
                expect(format!("the 100% learner against level {level}"), careful, below);
            }
        }
        // The ratings rest on the learners' matches, and small games are not rated.
        let matches = || self.matches().filter(|_| !is_small(self.rules));
        for (learner, level, tally) in matches().filter(|(learner, ..)| learner.care > 0 || !is_free) {
            expect(
                format!("the {}% learner against level {level}, its closest,", learner.care),
                tally,
                EVEN_MATCH,
            );
        }
        for (learner, level, tally) in matches().filter(|(.., tally)| tally.stall_percent() >= MOST_STALLS) {
            let (care, stalled) = (learner.care, tally.stall_percent());
            missed
                .push(format!("the {care}% learner stalls {stalled:.1}% of its games against level {level}"));
        }
        missed
    }
}
