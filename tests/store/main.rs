//! Saves and game records.

mod backup;
mod backup_refusals;
mod browser;
mod copies;
mod damage;
mod database;
#[cfg(unix)]
mod failing_disk;
#[path = "../support/faulty.rs"]
mod faulty;
mod interface;
mod keeping;
mod kills;
mod names;
mod properties;
mod rating;
mod record_decorations;
mod record_forms;
mod record_refusals;
mod record_skipping;
mod released;
mod replay;
mod small_games;
mod storages;
mod versions;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::platform::native::open_store;
use sixteen_soldiers::rules::{Game, Record, Rules, Side};
use sixteen_soldiers::store::{GameId, PlayerId, SavedGame, Seat, ShelfFilter, Store};

fn open(dir: impl AsRef<Path>) -> Store {
    open_store(dir.as_ref().to_owned(), Arc::new(|| {}))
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

fn game_path(id: GameId) -> String {
    format!("games/{id}.json")
}

fn player_path(id: PlayerId) -> String {
    format!("players/{id}.json")
}

/// The paths in a folder, which need not exist.
fn files_in(dir: impl AsRef<Path>) -> Vec<PathBuf> {
    fs::read_dir(dir).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

fn names_in(dir: impl AsRef<Path>) -> Vec<String> {
    files_in(dir).iter().map(|path| path.file_name().unwrap().to_str().unwrap().to_owned()).collect()
}

/// Ends the game as a win for White, and counts it.
fn win(store: &mut Store, saved: &mut SavedGame) {
    saved.game.resign(Side::Black).unwrap();
    store.save_game(saved);
}

const CHILD_FOLDER: &str = "SOLDIERS_TEST_CHILD_FOLDER";

/// Runs the calling test again in a process of its own, where [`child_folder`] gives `dir`.
fn this_test_as_a_child(dir: &Path) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let name = std::thread::current().name().unwrap().to_owned();
    command.args(["--exact", "--nocapture", &name]).env(CHILD_FOLDER, dir);
    command
}

fn child_folder() -> Option<PathBuf> {
    std::env::var_os(CHILD_FOLDER).map(PathBuf::from)
}

fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{error}, in:\n{text}"))
}
