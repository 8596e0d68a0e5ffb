use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::json;
use sixteen_soldiers::journey::StopOutcome::{Done, Failed, Flawless};
use sixteen_soldiers::journey::{JourneyRecord, stops};

use crate::{Player, named};

fn wanderer(dice: &mut Pcg64) -> Player {
    let mut player = Player::default();
    for _ in 0..dice.random_range(0..60) {
        player.record.record(stops().choose(dice).unwrap(), *[Flawless, Done, Failed].choose(dice).unwrap());
    }
    player
}

fn merged(ours: &Player, theirs: &Player) -> Player {
    let mut both = ours.clone();
    both.record.merge(&theirs.record);
    both
}

#[test]
fn the_saved_form_stays_as_it_is() {
    let mut record: JourneyRecord = serde_json::from_str("{}").unwrap();
    assert!(record.is_empty());
    record.record(named("leap"), Failed);
    let saved = json!({
        "stops": {"leap": {"flawless": 0, "done": 0, "failed": 1}},
        "visits": [{"stop": "leap", "outcome": "failed"}],
    });
    assert!(!record.is_empty());
    assert_eq!(serde_json::to_value(&record).unwrap(), saved);
    assert_eq!(serde_json::from_value::<JourneyRecord>(saved).unwrap(), record);
}

#[test]
fn huge_counts_and_unknown_names_are_kept_and_do_no_harm() {
    let most = json!({"flawless": u32::MAX, "done": u32::MAX, "failed": u32::MAX});
    let ids = stops().iter().map(|stop| stop.id).chain(["moon"]);
    let counts: serde_json::Map<_, _> = ids.map(|id| (id.to_owned(), most.clone())).collect();
    let visits = json!([{"stop": "moon", "outcome": "failed"}, {"stop": "owl", "outcome": "superb"}, {}]);
    let record = serde_json::from_value(json!({"stops": counts, "visits": visits})).unwrap();
    let mut player = Player { record, ..Player::default() };
    player = merged(&player, &player);
    for stop in stops() {
        player.record.record(stop, Failed);
        let traveller = player.traveller();
        assert_eq!((traveller.growth(), traveller.game(stop).is_some()), (12, stop.is_game()));
        assert!(stops().contains(traveller.next()) && !(stop.is_game() && traveller.puzzle(stop).is_some()));
    }
    assert_eq!(serde_json::to_value(&player.record).unwrap()["stops"]["moon"], most);
}

#[test]
fn a_merge_loses_nothing_and_a_second_changes_nothing() {
    let mut dice = Pcg64::seed_from_u64(1);
    for _ in 0..100 {
        let (ours, theirs) = (wanderer(&mut dice), wanderer(&mut dice));
        let both = merged(&ours, &theirs);
        for stop in stops() {
            let is_done = |player: &Player| player.traveller().is_done(stop);
            assert_eq!(is_done(&both), is_done(&ours) || is_done(&theirs));
        }
        assert_eq!(merged(&theirs, &ours).record, both.record);
        assert_eq!(merged(&merged(&both, &theirs), &ours).record, both.record);
        assert_eq!(merged(&Player::default(), &ours).record, ours.record);
    }
}
