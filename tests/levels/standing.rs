use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use sixteen_soldiers::ai::levels::GameResult::{self, Draw, Loss, Win};
use sixteen_soldiers::ai::levels::{GameReport, Level, Standing, Suggestion};

use crate::level;

fn report(number: u8, result: GameResult) -> GameReport {
    GameReport { level: level(number), result, ..GameReport::default() }
}

fn after(reports: &[GameReport]) -> Standing {
    let mut standing = Standing::default();
    reports.iter().for_each(|&report| standing.record(report));
    standing
}

#[test]
fn each_win_is_a_star_and_an_aided_win_is_half_of_one() {
    let win = report(4, Win);
    let stars = |report, times| after(&vec![report; times]).stars(level(4));
    assert_eq!([0, 1, 2, 3, 4].map(|times| stars(win, times)), [0, 1, 2, 3, 3]);
    for aided in [GameReport { assisted: true, ..win }, GameReport { handicap: 2, ..win }] {
        assert_eq!([1, 2, 3, 4, 5].map(|times| stars(aided, times)), [1, 1, 2, 2, 3]);
    }
    assert_eq!(stars(GameReport { handicap: -2, ..win }, 3), 3);
    assert_eq!(after(&[report(4, Draw), report(4, Loss), report(5, Win)]).stars(level(4)), 0);
}

#[test]
fn stars_outlast_the_memory_of_games() {
    let mut standing = after(&[report(2, Win)]);
    (0..500).for_each(|_| standing.record(report(9, Loss)));
    assert_eq!(standing.stars(level(2)), 1);
    assert!(serde_json::to_string(&standing).unwrap().len() < 4_000);
}

#[test]
fn two_losses_suggest_an_easier_level_and_three_wins_the_next() {
    let (win, loss) = (report(5, Win), report(5, Loss));
    let cases: [(&[GameReport], _); 10] = [
        (&[], None),
        (&[win, loss], None),
        (&[win, loss, loss], Some(Suggestion::Easier(level(4)))),
        (&[loss, report(4, Loss)], Some(Suggestion::Easier(level(3)))),
        (&[loss, report(5, Draw), loss], None),
        (&[loss, win, win, win], Some(Suggestion::Harder(level(6)))),
        (&[win, win, win, report(6, Win)], None),
        (&[GameReport { assisted: true, ..win }; 3], None),
        (&[report(1, Loss); 2], None),
        (&[report(12, Win); 3], None),
    ];
    for (reports, expected) in cases {
        assert_eq!(after(reports).suggestion(), expected, "{reports:?}");
    }
}

#[test]
fn just_right_starts_low_and_finds_any_player_within_ten_games() {
    assert!(Standing::default().just_right() <= level(2));
    for best_beaten in 0..=Level::RUNGS {
        // The eight children's levels are found within six.
        let patience = if best_beaten <= 8 { 6 } else { 10 };
        let mut standing = Standing::default();
        for game in 0..20 {
            let level = standing.just_right();
            let height = Level::rungs().filter(|&rung| rung <= level).count();
            assert!(
                game < patience || height.abs_diff(best_beaten) <= 1,
                "{level} for {best_beaten} in game {game}"
            );
            standing
                .record(GameReport { level, ..report(1, if height <= best_beaten { Win } else { Loss }) });
        }
    }
}

#[test]
fn a_greater_strength_is_saved_as_text_and_earns_its_animals_stars() {
    let stronger = level(11).with_plus(2);
    assert_eq!(serde_json::to_value([level(11), stronger]).unwrap(), json!([11, "11+2"]));
    assert_eq!(serde_json::from_value::<[Level; 2]>(json!([11, "11+2"])).unwrap(), [level(11), stronger]);
    assert!(serde_json::from_value::<Level>(json!("3+1")).is_err());
    let standing = after(&[GameReport { level: stronger, ..report(1, Win) }; 3]);
    let stored: Standing = serde_json::from_value(serde_json::to_value(&standing).unwrap()).unwrap();
    assert_eq!(
        (stored.stars(level(11)), stored.suggestion()),
        (3, Some(Suggestion::Harder(level(11).with_plus(3))))
    );
}

#[test]
fn a_rating_settles_at_the_opponent_who_is_held_even_and_its_past_never_changes() {
    for even in [level(3), level(8), level(11)] {
        let (mut standing, mut history) = (Standing::default(), Vec::new());
        for result in [Win, Loss, Draw].repeat(40) {
            standing.record(GameReport { level: even, ..report(1, result) });
            history.extend(standing.ratings().last().copied());
            assert_eq!(standing.ratings(), history);
        }
        assert!(history[119].abs_diff(even.rating()) < 40, "{even}: {history:?}");
    }
    assert!(after(&[GameReport { assisted: true, ..report(9, Win) }]).ratings().is_empty());
}

#[test]
fn wins_with_help_raise_just_right_less() {
    let after_wins =
        |win: GameReport| after(&[report(5, Loss), report(4, Loss), win, win, win, win]).just_right();
    let win = report(5, Win);
    assert!(after_wins(GameReport { assisted: true, ..win }) < after_wins(win));
    assert!(after_wins(GameReport { handicap: 6, ..win }) < after_wins(win));
}

#[test]
fn just_right_steps_down_after_two_losses_however_good_the_past() {
    let mut standing = after(&[report(8, Win); 30]);
    (0..2).for_each(|_| standing.record(report(6, Loss)));
    assert!(standing.just_right() < level(6));
}

#[test]
fn the_stored_form_stays_readable() {
    let stored = json!({
        "wins_by_level": {"3": {"unaided": 0, "aided": 1}},
        "recent_games": [
            {"level": 3, "result": "win", "assisted": true, "handicap": 0},
            {"level": 4, "result": "loss", "assisted": false, "handicap": -2},
        ],
    });
    let standing = after(&[
        GameReport { assisted: true, ..report(3, Win) },
        GameReport { handicap: -2, ..report(4, Loss) },
    ]);
    assert_eq!(serde_json::to_value(&standing).unwrap(), stored);
    assert_eq!(serde_json::from_value::<Standing>(stored).unwrap(), standing);
    assert_eq!(serde_json::from_str::<Standing>("{}").unwrap(), Standing::default());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_stored_values_still_give_a_working_standing(
        games in prop::collection::vec((prop_oneof![-2..15_i64, any::<i64>()], "win|loss|draw|other", any::<bool>(), any::<i32>()), 0..60),
        wins in prop_oneof![Just(u32::MAX), any::<u32>()],
    ) {
        let game = |(level, result, assisted, handicap)| json!({"level": level, "result": result, "assisted": assisted, "handicap": handicap, "new": 1});
        let stored = json!({
            "wins_by_level": {"1": {"unaided": wins, "aided": wins}, "99": {}, "x": {}},
            "recent_games": games.into_iter().map(game).collect::<Vec<_>>(),
        });
        let mut standing: Standing = serde_json::from_value(stored).unwrap();
        standing.record(report(1, Win));
        prop_assert!((1..=3).contains(&standing.stars(Level::EASIEST)));
        (0..3).for_each(|_| standing.record(report(7, Win)));
        prop_assert_eq!(standing.suggestion(), Some(Suggestion::Harder(level(8))));
        prop_assert!(standing.just_right() > level(3));
    }
}
