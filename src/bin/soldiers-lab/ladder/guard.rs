//! A small seeded ladder, which fails if a change to the rules, the engine or a level upsets it.

use sixteen_soldiers::ai::levels::{Level, is_small};
use sixteen_soldiers::rules::{CaptureRule, Rules, Side, Variant};

use super::arena::{Arena, Contestant, PairingResults};
use super::calibration::{Calibration, LevelResults};
use super::endings::scattered;
use super::learner::Learner;
use super::lengths::EvenGames;
use super::oversights::{self, LeapDirection, Tactic};
use super::{SampleSize, chart};

fn arena() -> Arena {
    Arena::new(1, 1)
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn against(player: Contestant, number: u8, games: u32) -> PairingResults {
    arena().pairing(Rules::default(), player, Contestant::Level(level(number)), games)
}

#[test]
fn a_beginner_who_never_looks_ahead_beats_the_easiest_level() {
    let score = against(Contestant::Learner(Learner::checking(0)), 1, 200).score();
    assert!(score >= 70.0, "{score}");
}

#[test]
fn each_level_beats_the_one_below_and_the_low_steps_are_gentle() {
    for number in 2..=11 {
        let (games, steepest) = if number <= 9 { (60, 90.0) } else { (40, 100.0) };
        let score = against(Contestant::Level(level(number)), number - 1, games).score();
        assert!(score > 50.0 && score <= steepest, "level {number} scores {score}");
    }
}

#[test]
fn each_learner_has_an_even_match_that_rarely_stalls() {
    for (learner, number) in Learner::STAND_INS.into_iter().zip(Learner::MATCHING_LEVELS) {
        let tally = against(Contestant::Learner(learner), number, 60);
        assert!((33.0..=67.0).contains(&tally.score()), "{learner:?} scores {}", tally.score());
        assert!(tally.stall_percent() < 15.0, "{learner:?} stalls {}", tally.stall_percent());
    }
}

#[test]
fn the_careful_levels_trade_so_that_even_games_end_and_their_offers_hold() {
    let (mut made, mut overturned) = (0, 0);
    for capture in [CaptureRule::Compulsory, CaptureRule::Optional] {
        for (number, games) in [(8, 60), (9, 20), (10, 20), (11, 20)] {
            let even =
                EvenGames::play(&mut arena(), Rules::default().with_capture(capture), level(number), games);
            let missed: Vec<String> = even.missed_targets(level(number)).collect();
            assert_eq!(missed, [""; 0], "level {number}, {capture}");
            made += even.resignations.made + even.draws.made;
            overturned += even.resignations.overturned + even.draws.overturned;
        }
    }
    assert!(made >= 150 && 100 * overturned <= 6 * made, "{overturned} of {made}");
}

#[test]
fn the_careful_levels_keep_their_order_with_free_captures() {
    let rules = Rules::default().with_capture(CaptureRule::Optional);
    for number in 8..=11 {
        let [above, below] = [number, number - 1].map(|number| Contestant::Level(level(number)));
        let score = arena().pairing(rules, above, below, 20).score();
        assert!(score > 50.0, "level {number} scores {score}");
    }
}

#[test]
fn low_levels_overlook_the_harder_sights_first() {
    let arena = &mut arena();
    let trials = oversights::gather(arena, Rules::default(), 150);
    for number in 1..=5 {
        let mut missed = |tactic| oversights::miss_rate(arena, level(number), &trials, tactic, 500);
        for (easier, harder) in [
            (Tactic::Chance(LeapDirection::Forward), Tactic::Chance(LeapDirection::Sideways)),
            (Tactic::Chance(LeapDirection::Forward), Tactic::Chance(LeapDirection::Backward)),
            (Tactic::Chance(LeapDirection::Forward), Tactic::Leap(2)),
            (Tactic::Chance(LeapDirection::Forward), Tactic::Threat(LeapDirection::Forward)),
            (Tactic::Threat(LeapDirection::Forward), Tactic::Threat(LeapDirection::Backward)),
        ] {
            assert!(missed(easier) < missed(harder), "level {number}: {easier:?} and {harder:?}");
        }
    }
}

#[test]
fn a_ladder_out_of_order_misses_its_targets() {
    let upside_down = against(Contestant::Level(level(1)), 4, 10);
    let row = LevelResults { level: level(2), step: Some(upside_down), learners: Vec::new() };
    let missed = Calibration { rules: Rules::default(), levels: vec![row] }.missed_targets();
    assert!(matches!(&missed[..], [only] if only.starts_with("level 2 against the one below")), "{missed:?}");
}

#[test]
fn a_seed_repeats_the_chart() {
    let effort = SampleSize {
        games: 4,
        from: level(1),
        up_to: level(3),
        capture: None,
        variant: None,
        house: Rules::default(),
    };
    let draw = |seed| chart::draw(&Calibration::measure(&mut Arena::new(seed, 1), effort));
    assert_eq!(draw(1), draw(1));
    assert_ne!(draw(1), draw(2));
}

fn small_games() -> impl Iterator<Item = Rules> {
    Variant::ALL.iter().map(|&variant| Rules::new(variant)).filter(|&rules| is_small(rules))
}

#[test]
fn in_small_games_a_beginner_beats_the_chick_and_each_level_beats_the_second_below() {
    for rules in small_games() {
        let beginner = Contestant::Learner(Learner::checking(0));
        let score = arena().pairing(rules, beginner, Contestant::Level(level(1)), 200).score();
        assert!(score >= 58.0, "the beginner scores {score} in {rules:?}");
        for rules in [rules, rules.with_capture(CaptureRule::Optional)] {
            for number in 3..=11 {
                let [above, below] = [number, number - 2].map(|number| Contestant::Level(level(number)));
                let score = arena().pairing(rules, above, below, if number < 10 { 100 } else { 24 }).score();
                assert!(score > 50.0, "level {number} scores {score} in {rules:?}");
            }
        }
    }
}

#[test]
fn small_games_between_careful_levels_are_short() {
    for (rules, number) in small_games().flat_map(|rules| [8, 10, 11].map(|number| (rules, number))) {
        let median = EvenGames::play(&mut arena(), rules, level(number), 10).within(50);
        assert!(median <= 30, "level {number} takes {median} moves each in {rules:?}");
    }
}

#[test]
fn with_no_network_and_no_solution_the_engine_beats_the_elephant_and_finishes_won_endings() {
    let [top, elephant] = [Level::HARDEST, Level::ELEPHANT].map(Contestant::Level);
    for rules in small_games().map(|rules| rules.with_capture(CaptureRule::Optional)) {
        let arena = &mut Arena::new(1, 2_000);
        let tally = arena.pairing(rules, top, elephant, 12);
        assert!(tally.score() > 55.0, "{} in {rules:?}", tally.score());
        for number in 0..6 {
            let dice = &mut arena.dice(number);
            let start = scattered(rules, (6, 2), dice);
            let game = arena.play(start, Side::White, top, top, dice);
            assert_eq!(game.outcome().unwrap().winner, Some(Side::White), "{start} in {rules:?}");
        }
    }
}
