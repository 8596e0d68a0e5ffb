use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::rules::{CaptureRule, Game, Position, Record, Rules, Side, Variant};
use sixteen_soldiers::study::{BoardMark, LeftOut, MoveMark, MoveTree, NodeId, Notes, read_text};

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
    let points = Vec::from_iter(rules.board().points());
    for _ in 0..dice.random_range(0..30) {
        let node = NodeId(dice.random_range(0..=tree.move_count()));
        let [from, to] = [(); 2].map(|()| *points.choose(dice).unwrap());
        match dice.random_range(0..3) {
            0 => tree.mark_move(node, MoveMark::ALL.choose(dice).copied()),
            1 => _ = tree.notes_mut(node).toggle(BoardMark::Point(from)),
            _ => _ = tree.notes_mut(node).toggle(BoardMark::between(from, to)),
        }
    }
    tree
}

fn read(text: &str) -> Option<MoveTree> {
    Some(read_text(text).unwrap()).filter(|reading| reading.is_study).map(|reading| reading.tree)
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

fn words(text: &str) -> String {
    read(text).unwrap().words().join(" ")
}

#[test]
fn variations_are_kept_whatever_the_event_is() {
    for event in ["", "[Event \"Study\"] ", "[Event \"Club night\"] "] {
        assert_eq!(words(&format!("{event}1. d4-e5 (1. e4-e5) f6xd4")), "1. d4-e5 ( 1. e4-e5 ) 1... f6xd4");
    }
    assert!(read("1. d4-e5! f6xd4 :)").is_none() && read("1. d4-e5 1-0 {on time}").is_none());
    assert!(read("[Event \"Study\"] 1. d4-e5").is_some());
}

#[test]
fn studies_as_people_sent_them() {
    let rest = "( 1. f4-e5 d6xf4 ) ( 1. c4-c5 ) 1... f6xd4 2. c3xe5";
    for (name, expected) in [
        ("study-mark", format!("1. d4-e5! {rest}")),
        ("study-dashes", format!("1. d4-e5 {rest}")),
        ("study-signature", format!("1. d4-e5 {rest}")),
        ("study-comment", "1. d4-e5 ( 1. f4-e5 {e4-e5 is fine too} d6xf4 ) 1... f6xd4 2. c3xe5".to_owned()),
    ] {
        assert_eq!(words(&crate::sample(name)), expected, "{name}");
        assert_eq!(read_text(&crate::sample(name)).unwrap().left_out, []);
    }
}

#[test]
fn a_variation_is_spelled_as_freely_as_the_main_line() {
    for variation in
        ["(1.F4–E5 d6×f4)", "(১. f4e5, d6:f4)", "(Hvit: f4→e5 Brun: d6 x f4)", "(1) (f4-e5\n> d6xf4)"]
    {
        let tree = read(&format!("d4-e5 {variation} f6xd4")).unwrap();
        assert!(tree.words().join(" ").ends_with("( 1. f4-e5 d6xf4 ) 1... f6xd4"), "{variation}");
    }
}

#[test]
fn comments_stay_with_their_moves() {
    let text =
        "{The start} 1. d4-e5 {খুব ভালো (really)} ; so\n(1. f4-e5 d6xf4 is level) f6xd4 {one\n> two} * {end}";
    let written =
        "{The start} 1. d4-e5 {খুব ভালো (really) so} ( 1. f4-e5 d6xf4 {is level} ) 1... f6xd4 {one two end}";
    let mut tree = read(text).unwrap();
    assert_eq!((tree.words().join(" ").as_str(), tree.comment_count()), (written, 4));
    assert_eq!(tree.comment(NodeId::START), Some("The start"));
    assert_eq!(words(&tree.record(Vec::new())), written);
    assert_eq!(MoveTree::read(&tree.main_line(), written).words(), tree.words());
    let bare = read("d4-e5 (f4-e5 d6xf4) f6xd4").unwrap();
    assert!(tree.includes(&bare) && !bare.includes(&tree));

    let node = |tree: &MoveTree, played: &str| {
        tree.nodes_as_written().find(|&node| tree.move_to(node) == Some(&played.parse().unwrap())).unwrap()
    };
    tree.promote(node(&tree, "d6xf4"));
    tree.cut(node(&tree, "f6xd4"));
    assert_eq!(
        tree.words().join(" "),
        "{The start} 1. f4-e5 ( 1. d4-e5 {খুব ভালো (really) so} ) 1... d6xf4 {is level}"
    );
}

#[test]
fn marks_and_arrows_are_read_apart_from_the_words_beside_them() {
    for (text, written) in [
        ("{[%cal Gd4e5]} 1. d4-e5?! f6xd4 $1", "{[%cal Gd4e5]} 1. d4-e5?! f6xd4!"),
        ("1. d4-e5⁉ (1. f4-e5?? {no} d6xf4‼)", "1. d4-e5!? ( 1. f4-e5?? {no} d6xf4!! )"),
        (
            "1. d4-e5 {See [%cal Rf6d4,\n> Gc3e5] and [%CSL YE5][%csl Ge5]}",
            "1. d4-e5 {[%csl Ge5] [%cal Gc3e5,Gf6d4] See and}",
        ),
        // What is no mark, or one too many, stays as it was written.
        ("1. d4-e5! ? {!} f6xd4 $14 !!!", "1. d4-e5! {? !} f6xd4 {$14 !!!}"),
        (
            "1. d4-e5 {[%cal Gd4a5] [%csl Gé5] [%csl ] [%csl Ge5,] [%clk 1:00]}",
            "1. d4-e5 {[%cal Gd4a5] [%csl Gé5] [%csl ] [%csl Ge5,] [%clk 1:00]}",
        ),
    ] {
        let tree = read(&format!("[Event \"Study\"]\n{text} *")).unwrap();
        assert_eq!(tree.words().join(" "), written);
        assert_eq!(words(&tree.record(Vec::new())), written);
    }
    let tree = read("d4-e5! {[%cal Gf6d4] [%csl Ge5] Forced}").unwrap();
    let [f6, d4, e5] = ["f6", "d4", "e5"].map(|name| name.parse().unwrap());
    assert_eq!(tree.notes(NodeId(1)).board_marks(), [BoardMark::Point(e5), BoardMark::Arrow(f6, d4)]);
    assert_eq!(
        (tree.notes(NodeId(1)).move_mark(), tree.comment(NodeId(1))),
        (Some(MoveMark::Good), Some("Forced"))
    );
}

#[test]
fn a_comment_cannot_change_how_its_study_is_read() {
    let rules = "[Variant \"sholo-guti\"] [Capture \"compulsory\"] [Target \"0\"] [Stall \"draw\"]";
    for comment in
        ["capture \"forced\"", "[Variant \"alquerque\"] 1. e4-e5 *", "1-0 :( 10:15: ) #1", "see #game=d4-e5"]
    {
        let mut tree = read(&format!("{rules} d4-e5 (f4-e5 {{{comment}}} d6xf4) *")).unwrap();
        tree.promote(NodeId(3));
        assert_eq!(
            words(&tree.record(Vec::new())),
            format!("1. f4-e5 {{{comment}}} ( 1. d4-e5 ) 1... d6xf4")
        );
    }
}

#[test]
fn what_is_not_kept_is_named() {
    let (illegal, text) =
        (|it: &str| LeftOut::IllegalVariation(it.into()), |it: &str| LeftOut::Text(it.into()));
    for (record, kept, left_out) in [
        ("d4-e5 (F4–F6 d6-d5) f6xd4", "1. d4-e5 f6xd4", vec![illegal("F4–F6")]),
        ("d4-e5 (f4-e5 c6-c5 {oh} e4-f4)", "1. d4-e5 ( 1. f4-e5 )", vec![illegal("c6-c5"), text("oh")]),
        ("d4-e5 (f4-e5 d6xf4 g3xe55)", "1. d4-e5 ( 1. f4-e5 d6xf4 )", vec![illegal("g3xe55")]),
        ("[Target 1] d4-e5 (f4-e5 d6xf4 g3xe5)", "1. d4-e5 ( 1. f4-e5 d6xf4 )", vec![illegal("g3xe5")]),
        (
            "d4-e5! ; a bold start\nf6xd4 (forced)",
            "1. d4-e5 f6xd4",
            vec![text("a bold start"), text("forced")],
        ),
    ] {
        let reading = read_text(record).unwrap();
        assert_eq!((reading.tree.words().join(" ").as_str(), reading.left_out), (kept, left_out), "{record}");
    }
    let reading = read_text(&format!("d4-e5 {{{}}} {{short}}", "long ".repeat(60_000))).unwrap();
    assert_eq!(reading.tree.words(), ["1. d4-e5", "{short}"]);
    assert!(matches!(&reading.left_out[..], [LeftOut::Text(start)] if start.starts_with("long long")));
}

#[test]
fn a_saved_study_gives_the_same_tree_with_or_without_the_numbers_of_its_huffs() {
    let huffs_number = regex::Regex::new(r"(\d) \d+\.\.\. \*").unwrap();
    for tree in (0..100).map(random_tree) {
        let saved = tree.words().join(" ");
        for saved in [&saved, &*huffs_number.replace_all(&saved, "$1 *")] {
            assert_eq!(MoveTree::read(&tree.main_line(), saved).words(), tree.words());
        }
    }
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
    let (mut drawn, points) = (tree.clone(), Vec::from_iter(Rules::default().board().points()));
    for node in tree.nodes_as_written() {
        let drew = |&&to: &&_| drawn.notes_mut(node).toggle(BoardMark::between(points[0], to));
        assert_eq!(points.iter().filter(drew).count(), Notes::MOST_BOARD_MARKS);
        drawn.mark_move(node, Some(MoveMark::Interesting));
    }
    let text = drawn.record(Vec::new()).replacen("]}", &format!("] {}}}", "long ".repeat(52_000)), 1);
    let again = read(&text).unwrap();
    assert!(again.includes(&drawn) && again.comment_count() == 1);

    let last = tree.game_to(NodeId(next));
    let missing = last.legal_moves().pop().unwrap();
    let line = last.moves().iter().chain([&missing]).map(|played| format!("{played} ")).collect::<String>();
    let first = format!("1. {} ", tree.main_line().moves()[0]);
    let reading =
        read_text(&tree.record(Vec::new()).replacen(&first, &format!("{first}( {line}) "), 1)).unwrap();
    assert_eq!(reading.tree.move_count(), MoveTree::MOST_MOVES);
    assert_eq!(reading.left_out, [LeftOut::MovesPastLimit(1)]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn spoilt_variations_leave_the_main_line_and_only_legal_moves(
        seed in 0..20_u64,
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[(){};]|8\\)|d4-e5|\\*e5|é|"), 1..8),
    ) {
        let tree = random_tree(seed);
        let mut words = tree.words();
        words.push(String::new());
        edits.into_iter().for_each(|(place, word)| *place.get_mut(&mut words) = word);
        let spoilt = MoveTree::read(&tree.main_line(), &words.join(" "));
        prop_assert_eq!(MoveTree::read(&spoilt.main_line(), &spoilt.words().join(" ")).words(), spoilt.words());
        let tags = tree.record(Vec::new()).split_inclusive("]\n").filter(|it| it.starts_with('[')).collect::<String>();
        if let Ok(pasted) = read_text(&format!("{tags}{} *", words.join(" "))) {
            prop_assert_eq!(self::words(&pasted.tree.record(Vec::new())), pasted.tree.words().join(" "));
        }
        prop_assert!(spoilt.main_line().moves().starts_with(tree.main_line().moves()));
        for node in spoilt.nodes_as_written() {
            prop_assert_eq!(*spoilt.game_to(node).position(), *spoilt.position(node));
        }
    }
}
