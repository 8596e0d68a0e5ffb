#![no_main]

use sixteen_soldiers::store::Settings;
use sixteen_soldiers_fuzz::read_save;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_save::<Settings>(bytes);
});
