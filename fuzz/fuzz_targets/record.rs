#![no_main]

use sixteen_soldiers::rules::{Game, Record, Rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Record::from_bytes(bytes) {
        Ok(record) => assert_eq!(record.to_string().parse(), Ok(record)),
        Err(error) => assert!(error.to_string().len() < 1_000),
    }
    // The same bytes as a tag's name and value must stay text.
    if let Some((name, value)) = String::from_utf8_lossy(bytes).split_once(' ') {
        let record = Record::new(Game::new(Rules::default()), vec![(name.to_owned(), value.to_owned())]);
        assert_eq!(record.to_string().parse(), Ok(record));
    }
});
