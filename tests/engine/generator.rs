//! The search's move generator, against the reference values and the checked rules.

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::perft;
use sixteen_soldiers::rules::{Position, Rules};

use crate::{every_game_and_capture_rule, random_game};

fn count(position: &Position, depth: u8) -> u64 {
    perft(position, depth, &AtomicBool::new(false)).unwrap()
}

#[test]
fn perft_matches_the_reference() {
    for line in include_str!("../rules/data/perft.tsv").lines().skip(1) {
        let row: Vec<&str> = line.split('\t').collect();
        let rules = Rules::new(row[0].parse().unwrap()).with_capture(row[1].parse().unwrap());
        let position = Position::parse(rules.with_target(row[2].parse().unwrap()).unwrap(), row[3]).unwrap();
        for (depth, expected) in (1..).zip(row[4].split(' ')) {
            assert_eq!(count(&position, depth).to_string(), expected, "{position:?} depth {depth}");
        }
    }
}

#[test]
fn perft_agrees_with_the_checked_rules_throughout_random_games() {
    let mut random = Pcg64::seed_from_u64(1);
    for rules in every_game_and_capture_rule() {
        for position in random_game(rules, &mut random).positions() {
            let replies = |played| position.play(played).unwrap().legal_moves().len() as u64;
            assert_eq!(
                count(position, 2),
                position.legal_moves().iter().map(replies).sum::<u64>(),
                "{position:?}"
            );
        }
    }
}
