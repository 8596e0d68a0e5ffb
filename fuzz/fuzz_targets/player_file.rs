#![no_main]

use sixteen_soldiers::ai::levels::GameReport;
use sixteen_soldiers::store::Player;
use sixteen_soldiers_fuzz::read_save;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Any numbers that a file can hold must be safe to use.
    if let Some(mut player) = read_save::<Player>(bytes) {
        player.standing.record(GameReport { level: player.standing.just_right(), ..GameReport::default() });
        player.progress.next_puzzle(None);
    }
});
