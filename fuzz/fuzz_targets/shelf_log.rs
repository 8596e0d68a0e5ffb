#![no_main]

use std::fs;
use std::sync::Arc;

use sixteen_soldiers::platform::native::open_store;
use sixteen_soldiers::store::ShelfFilter;

const GAMES: [&str; 2] = ["00000000000000a1", "00000000000000b2"];

libfuzzer_sys::fuzz_target!(|log: &[u8]| {
    let dir = tempfile::tempdir().unwrap();
    fs::create_dir(dir.path().join("games")).unwrap();
    for id in GAMES {
        fs::write(dir.path().join(format!("games/{id}.json")), r#"{"version": 1}"#).unwrap();
    }
    fs::write(dir.path().join("shelf-1.log"), log).unwrap();

    // Whatever the log says, each game is listed.
    let mut store = open_store(dir.path().to_owned(), Arc::new(|| {}));
    let mut listed =
        [false, true].map(|finished| store.shelf(ShelfFilter { player: None, finished })).concat();
    listed.sort();
    listed.dedup();
    assert_eq!(listed, GAMES.map(|id| id.parse().unwrap()));

    let saved = store.load_game(listed[0]).unwrap();
    store.save_game(&saved);
    store.flush();
    assert_eq!(store.shelf(ShelfFilter::default()).first(), Some(&saved.id));
    assert_eq!(store.take_notices(), []);
});
