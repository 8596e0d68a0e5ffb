//! Saves and game records.

mod keeping;

use std::path::Path;
use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::rules::{Game, Rules};
use sixteen_soldiers::store::{GameId, PlayerId, SavedGame, Seat, ShelfFilter, Store};

fn open(dir: impl AsRef<Path>) -> Store {
    Store::open(dir.as_ref().to_owned(), Arc::new(|| {}))
}

/// The game after this many more random moves, or at its end if that comes first.
fn played_on(mut game: Game, moves: usize, seed: u64) -> Game {
    let mut random = Pcg64::seed_from_u64(seed);
    for _ in 0..moves {
        let Some(played) = game.legal_moves().choose(&mut random).cloned() else { break };
        game.play(played).unwrap();
    }
    game
}

fn random_game(moves: usize, seed: u64) -> Game {
    played_on(Game::new(Rules::default()), moves, seed)
}

fn against_computer(player: PlayerId, game: Game) -> SavedGame {
    SavedGame::new(game, [Seat::Player(player), Seat::Computer(Level::EASIEST)], 7)
}

/// Saves a new game of the active player's.
fn start_game(store: &mut Store, moves: usize, seed: u64) -> SavedGame {
    let saved = against_computer(store.active_player().id, random_game(moves, seed));
    store.save_game(&saved);
    saved
}

fn unfinished(store: &mut Store) -> Vec<GameId> {
    store.shelf(ShelfFilter { player: None, finished: false })
}

fn finished(store: &mut Store) -> Vec<GameId> {
    store.shelf(ShelfFilter { player: None, finished: true })
}
