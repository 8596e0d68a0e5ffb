//! What the store costs with 200 saved games and with 2,000.
//!
//! The two folders take turns, so that whatever else the machine is doing weighs on both alike.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use sixteen_soldiers::rules::{Game, Rules};
use sixteen_soldiers::store::{GameId, SavedGame, Seat, ShelfFilter, Store};
use tempfile::TempDir;

const SIZES: [usize; 2] = [200, 2_000];
const ROUNDS: usize = 301;
const ROWS_ON_SCREEN: usize = 8;
const FINISHED: ShelfFilter = ShelfFilter { player: None, finished: true };

struct Family {
    store: Store,
    shelf: Vec<GameId>,
    current: SavedGame,
    dir: TempDir,
}

fn open(dir: &TempDir) -> Store {
    Store::open(dir.path().to_owned(), Arc::new(|| {}))
}

fn whole_game(seed: usize) -> Game {
    let (mut game, mut random) = (Game::new(Rules::default()), Pcg64::seed_from_u64(seed as u64));
    while let Some(played) = game.legal_moves().choose(&mut random) {
        game.play(played.clone()).unwrap();
    }
    game
}

/// Both families have the same games, over and over, so that a row costs the same to replay.
fn family(games: usize) -> Family {
    let dir = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut store = open(&dir);
    let player = store.active_player().id;
    let seats = [Seat::Player(player), Seat::Guest];
    for number in 0..games {
        store.save_game(&SavedGame::new(whole_game(number % SIZES[0]), seats, 0));
    }
    let current = SavedGame::new(whole_game(0).truncated(40), seats, 0);
    store.save_game(&current);
    store.update_player(player, |player| player.current_game = Some(current.id));
    store.flush();
    let shelf = store.shelf(FINISHED);
    assert_eq!((shelf.len(), store.take_notices()), (games, vec![]));
    Family { store, shelf, current, dir }
}

/// How long `work` takes. Dropping its result is not counted.
fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    let _result = black_box(work());
    started.elapsed()
}

fn launch(family: &mut Family, _: usize) -> Duration {
    time(|| {
        let mut store = open(&family.dir);
        let current = store.active_player().current_game.unwrap();
        (store.load_game(current).unwrap(), store)
    })
}

fn save_call(family: &mut Family, round: usize) -> Duration {
    family.current.seed = round as u64;
    let taken = time(|| family.store.save_game(&family.current));
    family.store.flush();
    taken
}

fn save_to_disk(family: &mut Family, round: usize) -> Duration {
    time(|| save_call(family, round))
}

fn scroll(family: &mut Family, round: usize) -> Duration {
    let rows = family.shelf.iter().cycle().skip(round * ROWS_ON_SCREEN).take(ROWS_ON_SCREEN);
    let rows: Vec<GameId> = rows.copied().collect();
    time(|| rows.iter().map(|&id| family.store.load_game(id).unwrap()).collect::<Vec<_>>())
}

fn list(family: &mut Family, _: usize) -> Duration {
    time(|| family.store.shelf(FINISHED))
}

fn main() {
    let mut families = SIZES.map(family);
    let mut compare = |name: &str, task: fn(&mut Family, usize) -> Duration| {
        let mut times = [Vec::new(), Vec::new()];
        for round in 0..ROUNDS {
            for which in [round % 2, 1 - round % 2] {
                times[which].push(task(&mut families[which], round));
            }
        }
        let [few, many] = times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
        println!("{name:<34}{few:>12.1?}{many:>12.1?}{:>8.2}", many.div_duration_f64(few));
    };
    println!(
        "{:<34}{:>12}{:>12}{:>8}",
        format!("median of {ROUNDS}; games saved:"),
        SIZES[0],
        SIZES[1],
        "ratio"
    );
    compare("launch, with the game to continue", launch);
    compare("save a move: the caller's wait", save_call);
    compare("save a move: until on the disk", save_to_disk);
    compare("scroll the shelf by a screen", scroll);
    compare("open the shelf", list);
}
