//! What giving up stones costs a level.

use sixteen_soldiers::ai::levels::{Level, handicapped, max_handicap};

use super::arena::{Arena, Contestant};
use super::{LAST_CHILDS_LEVEL, SampleSize};
use crate::markdown;

pub fn report(arena: &mut Arena, effort: SampleSize) {
    let rules = effort.rules();
    let handicaps = (0..=max_handicap(rules)).step_by(max_handicap(rules).div_ceil(4).max(1) as usize);
    let title = "A level's score in percent against the one below, by the stones that it gives up";
    markdown::heading(title, "Level", handicaps.clone());
    let sampled = |level: &Level| level.number() <= LAST_CHILDS_LEVEL && level.number() % 3 == 2;
    for level in effort.levels().filter(sampled) {
        let (stronger, weaker) =
            (Contestant::Level(level), Contestant::Level(level.easier().unwrap_or(level)));
        let score = |stones| {
            let tally =
                arena.pairing_from(|side| handicapped(rules, side, stones), stronger, weaker, effort.games);
            markdown::whole(tally.score())
        };
        markdown::row(markdown::name(level), handicaps.clone().map(score));
    }
}
