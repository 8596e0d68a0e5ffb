//! How far up the ladder each idea takes a learner who always applies it, and those before it.

use sixteen_soldiers::rules::Rules;

use super::arena::{Arena, Player};
use super::learner::{Idea, Learner};
use super::{Effort, table};

const LAST_LEVEL: u8 = 10;

pub fn report(arena: &mut Arena, effort: Effort) {
    let levels = effort.levels().filter(|level| level.number() <= LAST_LEVEL);
    table::heading("A learner's score in percent against each level", "It has learnt to", levels.clone());
    for knows in Idea::ALL {
        let learner = Player::Learner(Learner { care: 100, knows });
        let score = |level| {
            let games = effort.games_at(level).div_ceil(4);
            table::whole(arena.pairing(Rules::default(), learner, Player::Level(level), games).score())
        };
        table::row(knows, levels.clone().map(score));
    }
}
