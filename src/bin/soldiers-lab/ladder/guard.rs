//! A small seeded ladder, which fails if a change to the rules, the engine or a level upsets it.

use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::rules::{CaptureRule, Rules};

use super::arena::{Arena, Contestant, PairingResults};
use super::calibration::{Calibration, LevelResults};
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
    let trials = oversights::gather(arena, 150);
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
    let missed = Calibration { levels: vec![row] }.missed_targets();
    assert!(matches!(&missed[..], [only] if only.starts_with("level 2 against the one below")), "{missed:?}");
}

#[test]
fn a_seed_repeats_the_chart() {
    let effort = SampleSize { games: 4, from: level(1), up_to: level(3), capture: None, variant: None };
    let draw = |seed| chart::draw(&Calibration::measure(&mut Arena::new(seed, 1), effort));
    assert_eq!(draw(1), draw(1));
    assert_ne!(draw(1), draw(2));
}
