//! Simulated players meet the "Just right" opponent, game after game.

use std::ops::{Range, RangeInclusive};

use sixteen_soldiers::ai::levels::{GameReport, Standing};
use sixteen_soldiers::rules::{Position, Rules, Side};

use super::arena::{Arena, Player, Tally, result_for};
use super::learner::Learner;
use super::{Effort, table};

const GAMES: usize = 24;
const SPELLS: [Range<usize>; 5] = [0..3, 3..6, 6..12, 12..18, 18..GAMES];
/// It has settled if, in each spell from this game on, the players score a little over half.
const SETTLED_AFTER: usize = 6;
const A_LITTLE_OVER_HALF: RangeInclusive<f64> = 50.0..=65.0;

/// A player's care in their first game and in their last; it grows evenly between.
const PLAYERS: [(&str, u32, u32); 4] =
    [("weak", 0, 0), ("middling", 50, 50), ("strong", 100, 100), ("improving", 0, 100)];

pub fn report(arena: &mut Arena, effort: Effort) -> Vec<String> {
    let spells = SPELLS.map(|spell| format!("Games {} to {}", spell.start + 1, spell.end));
    let title = "The players' score in percent, and the levels of the middle 80% of their games";
    table::heading(title, "Player", spells.clone());
    let mut missed = Vec::new();
    for (name, first_care, last_care) in PLAYERS {
        let mut results = SPELLS.map(|_| (Tally::default(), Vec::new()));
        for player in 0..effort.games / 2 {
            let (mut standing, mut dice) = (Standing::default(), arena.dice(player));
            for (spell, (tally, levels)) in SPELLS.into_iter().zip(&mut results) {
                for number in spell {
                    let care = first_care + (last_care - first_care) * number as u32 / (GAMES as u32 - 1);
                    let (level, side) = (standing.just_right().min(effort.up_to), Side::ALL[number % 2]);
                    let learner = Player::Learner(Learner::checking(care));
                    let game = arena.play(
                        Position::start(Rules::default()),
                        side,
                        learner,
                        Player::Level(level),
                        &mut dice,
                    );
                    standing.record(GameReport {
                        level,
                        result: result_for(side, &game),
                        ..GameReport::default()
                    });
                    tally.add(&game, side);
                    levels.push(level);
                }
            }
        }
        for ((spell, games), (tally, _)) in SPELLS.iter().zip(&spells).zip(&results) {
            if spell.start >= SETTLED_AFTER && !A_LITTLE_OVER_HALF.contains(&tally.score()) {
                missed.push(format!(
                    "the {name} player scores {:.1}% in {}",
                    tally.score(),
                    games.to_lowercase()
                ));
            }
        }
        let cell = |(tally, mut levels): (Tally, Vec<_>)| {
            levels.sort_unstable();
            format!("{:.0} ({}–{})", tally.score(), levels[levels.len() / 10], levels[levels.len() * 9 / 10])
        };
        table::row(name, results.map(cell));
    }
    missed
}
