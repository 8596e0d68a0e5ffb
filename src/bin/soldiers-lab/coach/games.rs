//! Seeded games between ladder levels, which make the kinds of mistake that people do.

use std::ops::RangeInclusive;

use rand::Rng;
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::ai::levels::{Level, choose_move};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Rules};

use super::RUNNING;

pub fn any_level(numbers: RangeInclusive<u8>, dice: &mut Pcg64) -> Level {
    Level::new(dice.random_range(numbers)).expect("the range holds only levels")
}

/// A whole game. `levels` are White's and Black's.
pub fn play(rules: Rules, levels: [Level; 2], dice: &mut Pcg64) -> Game {
    let mut game = Game::new(rules);
    play_on(&mut game, levels, usize::MAX, dice);
    game
}

/// Until the game is over, or has this many moves.
pub fn play_on(game: &mut Game, levels: [Level; 2], moves: usize, dice: &mut Pcg64) {
    let (mut engine, seed) = (Engine::new(1), dice.random());
    while game.moves().len() < moves
        && let Some(chosen) =
            choose_move(levels[game.position().turn().index()], game, seed, &mut engine, &RUNNING)
    {
        game.play(chosen).expect("a level chooses among the legal moves");
    }
}

pub fn has_choice(game: &Game) -> bool {
    game.outcome().is_none() && game.position().distinct_moves().len() > 1
}
