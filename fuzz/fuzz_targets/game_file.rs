#![no_main]

use sixteen_soldiers::store::SavedGame;
use sixteen_soldiers_fuzz::read_save;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(saved) = read_save::<SavedGame>(bytes) {
        let mut game = saved.game.truncated(usize::MAX);
        saved.redo.into_iter().rev().for_each(|played| game.play(played).unwrap());
    }
});
