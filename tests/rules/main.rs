//! The rules, against values from a separate implementation and against their own invariants.

mod endings;
mod properties;
mod refusals;
mod tables;

use sixteen_soldiers::rules::{Game, Position, Rules};

fn game_from(rules: Rules, position: &str, moves: &str) -> Game {
    let mut game = Game::from_position(Position::parse(rules, position).unwrap());
    for text in moves.split_whitespace() {
        game.play(text.parse().unwrap()).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
    game
}
