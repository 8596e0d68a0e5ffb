//! The top of the ladder: each strength from the mongoose up against the one below.

use std::ops::RangeInclusive;

use sixteen_soldiers::ai::levels::Level;

use super::SampleSize;
use super::arena::{Arena, Contestant};
use crate::markdown;

const STEP: RangeInclusive<f64> = 60.0..=80.0;

/// Level 12 is left out unless it is the real one, since the strength below it outsearches its stand-in.
pub fn report(arena: &mut Arena, effort: SampleSize) -> Vec<String> {
    markdown::heading("Each strength against the one below", "Level", ["Won", "Drawn", "Lost", "Score"]);
    let (mut missed, has_top) = (Vec::new(), arena.has_real_top());
    let is_wanted = |level: Level| {
        level > Level::MONGOOSE
            && (effort.from..=effort.up_to).contains(&level)
            && (has_top || level < Level::HARDEST)
    };
    for (below, level) in Level::rungs().zip(Level::rungs().skip(1)).filter(|&(_, level)| is_wanted(level)) {
        let games = effort.games_at(level);
        let tally = arena.pairing(effort.rules(), Contestant::Level(level), Contestant::Level(below), games);
        let counts = [tally.wins, tally.draws, games - tally.wins - tally.draws].map(f64::from);
        markdown::row(markdown::name(level), counts.into_iter().chain([tally.score()]).map(markdown::whole));
        if !STEP.contains(&tally.score()) {
            missed.push(format!("level {level} scores {:.1}% against level {below}", tally.score()));
        }
    }
    missed
}
