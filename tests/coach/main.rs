mod advice;
mod daily;
mod exercises;
mod lessons;
mod mistakes;
mod progress;
mod puzzles;
mod review;
mod skills;
mod solved;
mod summaries;
mod words;

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use sixteen_soldiers::coach::Exchange;
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Move, Piece, Position, Rules, Side};

static RUNNING: AtomicBool = AtomicBool::new(false);
static STOPPED: AtomicBool = AtomicBool::new(true);

/// Men on these points, with White to move.
fn set_up(rules: Rules, white: &str, black: &str) -> Game {
    let mut position = Position::empty(rules);
    for (side, points) in [(Side::White, white), (Side::Black, black)] {
        for point in points.split(' ') {
            position =
                position.with_piece(point.parse().unwrap(), Some(Piece { side, king: false })).unwrap();
        }
    }
    Game::from_position(position)
}

fn game(white: &str, black: &str) -> Game {
    set_up(Rules::default(), white, black)
}

fn position_in(rules: Rules, text: &str) -> Game {
    Game::from_position(Position::parse(rules, text).unwrap())
}

/// A step that gives these stones for nothing.
fn losing(given: u32) -> Exchange {
    Exchange { taken: 0, given, takes_first: false }
}

fn one(text: &str) -> Move {
    text.parse().unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(one).collect()
}

/// Panics unless every move is legal.
fn played_on(game: &Game, line: &[Move]) -> Game {
    let mut game = game.clone();
    for played in line {
        game.play(played.clone()).unwrap_or_else(|cause| panic!("{played} in {}: {cause}", game.position()));
    }
    game
}

fn random_game(rules: Rules, seed: u64, most_moves: usize) -> Game {
    let (mut game, mut rng) = (Game::new(rules), Pcg32::seed_from_u64(seed));
    while game.outcome().is_none() && game.moves().len() < most_moves {
        let (played, _) = game.position().distinct_moves().choose(&mut rng).unwrap().clone();
        game.play(played).unwrap();
    }
    game
}
