//! The levels through their interface. The guard of their calibration is in `soldiers-lab`'s `ladder`.

mod endings;
mod handicap;
mod moves;
mod offers;
mod protocol;
mod small;
mod standing;

use std::sync::atomic::AtomicBool;

use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::ai::levels::{Level, choose_move};
use sixteen_soldiers::rules::{CaptureRule, Game, Move, Position, Rules, Variant};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn game_at(rules: Rules, text: &str) -> Game {
    Game::from_position(Position::parse(rules, text).unwrap())
}

fn every_game_and_capture_rule() -> impl Iterator<Item = Rules> {
    let under_each =
        |&variant| CaptureRule::ALL.iter().map(move |&rule| Rules::new(variant).with_capture(rule));
    Variant::ALL.iter().flat_map(under_each)
}

/// Asks levels for moves.
struct Table(Engine);

impl Table {
    fn new() -> Table {
        Table(Engine::new(1))
    }

    fn ask(&mut self, level: Level, game: &Game, seed: u64) -> Move {
        choose_move(level, game, seed, &mut self.0, &AtomicBool::new(false)).expect("the game is not over")
    }
}
