use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::rules::{CaptureRule, Game, Position, Record, Rules, Side, Variant};
use sixteen_soldiers::study::{MoveTree, NodeId};

fn random_tree(seed: u64) -> MoveTree {
    let dice = &mut Pcg64::seed_from_u64(seed);
    let rules =
        Rules::new(*Variant::ALL.choose(dice).unwrap()).with_capture(*CaptureRule::ALL.choose(dice).unwrap());
    let start = Position::start(rules).with_turn(*Side::ALL.choose(dice).unwrap());
    let (mut tree, mut node) = (MoveTree::of(&Game::from_position(start)), NodeId::START);
    for _ in 0..dice.random_range(0..250) {
        match tree.game_to(node).legal_moves().choose(dice) {
            Some(played) if dice.random_ratio(9, 10) => node = tree.add(node, played).unwrap(),
            _ => node = NodeId(dice.random_range(0..=tree.move_count())),
        }
    }
    tree
}

fn read(text: &str) -> Option<MoveTree> {
    MoveTree::of_record(&text.parse().unwrap(), text)
}

#[test]
fn a_study_is_written_with_each_variation_after_the_move_that_it_stands_in_for() {
    let mut tree = MoveTree::of(&Game::new(Rules::default()));
    for line in ["d4-e5 f6xd4 c3xe5", "e4-e5 e6xe4", "c4-c5", "e4-e5 e6xe4 e3xe5"] {
        line.split(' ').fold(NodeId::START, |node, played| tree.add(node, &played.parse().unwrap()).unwrap());
    }
    let moves = "1. d4-e5 ( 1. e4-e5 e6xe4 2. e3xe5 ) ( 1. c4-c5 ) 1... f6xd4 2. c3xe5 *\n";
    assert!(
        tree.record(Vec::new()).ends_with(&format!("[Event \"Study\"]\n\n{moves}")),
        "{}",
        tree.record(Vec::new())
    );
}

#[test]
fn a_record_reads_as_its_main_line_and_as_the_whole_study_however_a_chat_wraps_it() {
    for seed in 0..200 {
        let tree = random_tree(seed);
        let text = tree.record(vec![("White".into(), "Cat ] (1. e4-e5)".into())]);
        assert_eq!(
            text.parse::<Record>().unwrap_or_else(|error| panic!("{error}\n{text}")).game(),
            &tree.main_line()
        );
        for text in [text.clone(), text.replace('\n', " "), text.replace('\n', "\r\n> "), text.to_uppercase()]
        {
            assert_eq!(read(&text).unwrap().words(), tree.words(), "{text}");
        }
    }
}

#[test]
fn an_ordinary_record_with_a_variation_is_no_study() {
    assert!(read("1. d4-e5 (1. e4-e5) f6xd4").is_none());
    assert_eq!(read("[Event \"Study\"] 1. d4-e5 (1. e4-e5) f6xd4").unwrap().variation_count(), 1);
}

#[test]
fn cutting_and_promoting_keep_every_other_line() {
    for seed in 0..40 {
        let whole = random_tree(seed);
        let node = NodeId(whole.move_count() / 2);
        let mut promoted = whole.clone();
        promoted.promote(node);
        assert!(promoted.includes(&whole) && whole.includes(&promoted));
        assert!(promoted.main_line().moves().starts_with(whole.game_to(node).moves()));

        let Some(before) = whole.parent(node) else { continue };
        let mut cut = whole.clone();
        let place = cut.cut(node);
        let gone =
            whole.nodes_as_written().filter(|&other| whole.ancestry(other).any(|earlier| earlier == node));
        assert_eq!(cut.move_count() + gone.count(), whole.move_count());
        assert_eq!(cut.game_to(place), whole.game_to(before));
        assert!(whole.includes(&cut) && !cut.includes(&whole));
    }
}

#[test]
fn a_full_tree_takes_no_new_move_and_its_record_is_within_the_limit() {
    let (mut tree, mut next) = (MoveTree::of(&Game::new(Rules::default())), 0);
    while tree
        .game_to(NodeId(next))
        .legal_moves()
        .iter()
        .all(|played| tree.add(NodeId(next), played).is_some())
    {
        next += 1;
    }
    assert_eq!(tree.move_count(), MoveTree::MOST_MOVES);
    assert_eq!(read(&tree.record(Vec::new())).unwrap().move_count(), MoveTree::MOST_MOVES);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn spoilt_variations_leave_the_main_line_and_only_legal_moves(
        seed in 0..20_u64,
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[()]|d4-e5|\\*e5|é|"), 1..8),
    ) {
        let tree = random_tree(seed);
        let mut words = tree.words();
        words.push(String::new());
        edits.into_iter().for_each(|(place, word)| *place.get_mut(&mut words) = word);
        let spoilt = MoveTree::read(&tree.main_line(), &words.join(" "));
        prop_assert!(spoilt.main_line().moves().starts_with(tree.main_line().moves()));
        for node in spoilt.nodes_as_written() {
            prop_assert_eq!(*spoilt.game_to(node).position(), *spoilt.position(node));
        }
    }
}
