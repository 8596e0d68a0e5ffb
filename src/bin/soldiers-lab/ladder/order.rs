//! Checks that each level beats the one below in every game, under every capture rule.

use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::rules::{Position, Rules, Side};

use super::SampleSize;
use super::arena::{Arena, Contestant, PairingResults};
use crate::markdown;

/// A pairing stops once the higher level leads by this many standard deviations of a fair coin. The bar is
/// high because the lead is looked at again after every pair of games.
const CLEAR_LEAD: f64 = 2.5;

pub fn report(arena: &mut Arena, effort: SampleSize) -> Vec<String> {
    let steps = || effort.levels().filter_map(|level| Some((level, level.easier()?)));
    let title = "Each level's score in percent against the one below (games); ? where the lead is not clear";
    markdown::heading(title, "Game and capture rule", steps().map(|(level, _)| level));
    let mut missed = Vec::new();
    for variant in effort.variants() {
        for capture in effort.captures() {
            let rules = effort.rules_of(variant, capture);
            let cell = |(level, below)| {
                let tally = play_until_clear(arena, rules, level, below, effort.games_at(level));
                let score = tally.score();
                if score <= 50.0 {
                    missed.push(format!(
                        "in {variant}, {capture}, level {level} scores {score:.1}% against level {below}"
                    ));
                }
                format!("{score:.0}{} ({})", if leads_clearly(&tally) { "" } else { "?" }, tally.games())
            };
            markdown::row(format!("{variant}, {capture}"), steps().map(cell));
        }
    }
    missed
}

fn play_until_clear(
    arena: &mut Arena,
    rules: Rules,
    level: Level,
    below: Level,
    most: u32,
) -> PairingResults {
    let mut tally = PairingResults::default();
    while tally.games() < most && !leads_clearly(&tally) {
        for side in Side::ALL {
            let dice = &mut arena.dice(tally.games());
            tally.add(
                &arena.play(
                    Position::start(rules),
                    side,
                    Contestant::Level(level),
                    Contestant::Level(below),
                    dice,
                ),
                side,
            );
        }
    }
    tally
}

fn leads_clearly(tally: &PairingResults) -> bool {
    let decided = f64::from(tally.games() - tally.draws);
    2.0 * f64::from(tally.wins) - decided > CLEAR_LEAD * decided.sqrt()
}
