#![no_main]

// The engine is a program, so its parsers are compiled in here, without the rest of it.
#[allow(dead_code)]
#[path = "../../src/bin/soldiers-engine/command.rs"]
mod command;
#[path = "../../src/bin/soldiers-engine/input.rs"]
mod input;
#[allow(dead_code)]
#[path = "../../src/bin/soldiers-engine/options.rs"]
mod options;

use sixteen_soldiers::rules::{Rules, Side};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut bytes, mut rules, mut options) = (bytes, Rules::default(), options::Options::default());
    while let Some(line) = input::next_line(&mut bytes).unwrap() {
        let Ok(line) = line else { continue };
        let refusal = match &line.split_whitespace().collect::<Vec<_>>()[..] {
            ["setoption", rest @ ..] => {
                options.set(rest, rules).map(|new| rules = new.unwrap_or(rules)).err()
            }
            ["position", rest @ ..] => command::parse_position(rest, rules).err(),
            ["go", rest @ ..] => command::parse_go(rest, Side::White).err(),
            _ => None,
        };
        // A refusal is one short line of the protocol.
        assert!(refusal.is_none_or(|cause| cause.len() < 1_000 && !cause.contains(['\n', '\r'])));
    }
});
