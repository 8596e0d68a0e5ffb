//! The days' puzzles.

use std::collections::HashSet;

use chrono::NaiveDate;
use sixteen_soldiers::coach::{Band, Puzzle, puzzle_of_the_day};
use sixteen_soldiers::rules::{CaptureRule, Rules, StallRule, Variant};

fn under_each_rule(variant: Variant) -> impl Iterator<Item = Rules> {
    CaptureRule::ALL.iter().map(move |&capture| Rules::new(variant).with_capture(capture))
}

/// A new game has none of its own until they are mined.
fn games_with_puzzles() -> impl Iterator<Item = Variant> {
    let day = |variant| puzzle_of_the_day(NaiveDate::default(), Rules::new(variant), Band::default());
    Variant::ALL.iter().copied().filter(move |&variant| day(variant).position().rules().variant() == variant)
}

/// The puzzles of the days from a fixed one, until they come round again.
fn round(rules: Rules, band: Band) -> Vec<Puzzle> {
    let mut days = NaiveDate::default().iter_days().map(|date| puzzle_of_the_day(date, rules, band));
    let first = days.next().unwrap();
    let rest = days.take_while(|puzzle| *puzzle != first);
    [first.clone()].into_iter().chain(rest).collect()
}

#[test]
fn every_days_puzzle_is_true_in_the_players_game_under_their_rule() {
    for rules in games_with_puzzles().flat_map(under_each_rule) {
        let mut proved = HashSet::new();
        for puzzle in Band::all().flat_map(|band| round(rules, band)) {
            assert!(puzzle.position().rules() == rules && !puzzle.is_long(), "{}", puzzle.key());
            // A mirror changes nothing that is to be proved, and proving is slow.
            let stones = puzzle.key().split_once(' ').unwrap().1.to_owned();
            let mirrored: Vec<String> = stones.split('/').map(|rank| rank.chars().rev().collect()).collect();
            if proved.insert(stones.min(mirrored.join("/"))) {
                assert!(puzzle.is_sound(), "{} under {}", puzzle.key(), rules.capture());
            }
        }
    }
}

#[test]
fn a_stronger_player_gets_harder_puzzles_and_nobody_soon_gets_one_again() {
    for rules in games_with_puzzles().flat_map(under_each_rule) {
        let rounds: Vec<Vec<Puzzle>> = Band::all().map(|band| round(rules, band)).collect();
        let fewest = if rules.variant() == Variant::SholoGuti { 56 } else { 31 };
        assert!(rounds.iter().all(|round| round.len() >= fewest), "{rules:?}");
        let mean =
            |round: &Vec<Puzzle>| round.iter().map(|puzzle| puzzle.rating).sum::<u32>() / round.len() as u32;
        let means: Vec<u32> = rounds.iter().map(mean).collect();
        assert!(means.is_sorted() && means[3] > means[0] + 150, "{rules:?}: {means:?}");
        assert!(rounds[0].iter().all(|puzzle| puzzle.length() == 1), "{rules:?}");
    }
}

#[test]
fn any_date_and_any_stored_band_have_a_puzzle_whatever_the_other_house_rules() {
    let rules = Rules::default().with_stall(StallRule::Count).with_target(3).unwrap();
    for date in [NaiveDate::MIN, NaiveDate::default(), NaiveDate::MAX] {
        let puzzle = puzzle_of_the_day(date, rules, serde_json::from_str("99").unwrap());
        assert_eq!(puzzle, puzzle_of_the_day(date, Rules::default(), Band::all().last().unwrap()));
    }
}

/// If this fails, an update would change the puzzle of a day that players have already seen.
#[test]
fn a_day_keeps_its_puzzle_in_every_release() {
    let checksum = |variant: Variant| {
        let rounds =
            under_each_rule(variant).flat_map(|rules| Band::all().flat_map(move |band| round(rules, band)));
        crc32fast::hash(rounds.map(|puzzle| puzzle.key()).collect::<String>().as_bytes())
    };
    assert_eq!(
        Vec::from_iter(games_with_puzzles().map(checksum)),
        [2925294030, 938425305, 2407074899, 4274961352, 4167202517, 303431590, 2744579294, 1947745731]
    );
}
