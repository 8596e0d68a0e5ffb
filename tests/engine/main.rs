//! The computer player, as a library and as a program.

mod book;
mod endings;
mod generator;
mod lab;
mod protocol;
mod search;
mod solved;

use std::sync::atomic::AtomicBool;

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::{Analysis, Engine, Limits};
use sixteen_soldiers::rules::{CaptureRule, Game, Piece, Point, Position, Rules, Side, Variant};

const MANY_ROUTES: &str = "3/2b/1b1b1/bbbbb/1bwb1/bbbbb/3b1/3/3 w 0 -";
const MANY_KING_ROUTES: &str = "2b/b2/1b1b1/1bbbb/bbW2/1bbbb/1b1b1/3/3 w 0 -";

fn game_at(rules: Rules, position: &str) -> Game {
    Game::from_position(Position::parse(rules, position).unwrap())
}

fn search_with(engine: &mut Engine, game: &Game, limits: &Limits) -> Option<Analysis> {
    engine.search(game, limits, &AtomicBool::new(false), &mut |_| {})
}

fn analyse(game: &Game, limits: &Limits) -> Analysis {
    search_with(&mut Engine::new(1), game, limits).unwrap()
}

fn every_game_and_capture_rule() -> impl Iterator<Item = Rules> {
    let with_captures =
        |&variant| CaptureRule::ALL.iter().map(move |&rule| Rules::new(variant).with_capture(rule));
    Variant::ALL.iter().flat_map(with_captures)
}

fn random_game(rules: Rules, random: &mut Pcg64) -> Game {
    let mut game = Game::new(rules);
    while let Some(played) = game.legal_moves().choose(random) {
        game.play(played.clone()).unwrap();
    }
    game
}

/// White and Black men on random points, with either side to move.
fn scattered(rules: Rules, [white, black]: [usize; 2], random: &mut Pcg64) -> Position {
    let points: Vec<Point> = rules.board().points().iter().collect();
    let mut position = Position::empty(rules).with_turn(Side::ALL[random.random_range(0..2)]);
    for (index, &point) in points.choose_multiple(random, white + black).enumerate() {
        let side = if index < white { Side::White } else { Side::Black };
        position = position.with_piece(point, Some(Piece { side, king: false })).unwrap();
    }
    position
}

/// The game after the engine has played both sides to the end.
fn played_out(mut game: Game, limits: &Limits) -> Game {
    let mut engine = Engine::new(1);
    while let Some(analysis) = search_with(&mut engine, &game, limits) {
        game.play(analysis.best).unwrap();
    }
    game
}
