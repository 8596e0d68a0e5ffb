//! The opening book that ships, the lab's commands for it, and how the top animals play from it.

use std::collections::HashSet;
use std::fs;
use std::sync::atomic::AtomicBool;

use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::ai::book::{Book, PositionKey, Trap, book_move};
use sixteen_soldiers::ai::levels::{Level, choose_move};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Game, Move, Position, Rules, Side, StallRule, Variant};

use crate::lab::lab;

fn books() -> [&'static Book; 2] {
    Book::CAPTURES.map(Book::nearest)
}

fn move_of(level: Level, game: &Game, seed: u64) -> Move {
    choose_move(level, game, seed, &mut Engine::new(0), &AtomicBool::new(false)).unwrap()
}

/// A position, its mirror image, and both with the colours exchanged.
fn images(position: &Position) -> [Position; 4] {
    let swapped = position.with_sides_swapped();
    [*position, position.mirrored(), swapped, swapped.mirrored()]
}

#[test]
fn each_rule_has_ten_traps_or_more_and_every_one_is_proved() {
    let report = lab(&["openings", "check"]).unwrap();
    for book in books() {
        let (capture, traps) = (book.rules().capture(), book.traps());
        let line = format!("{capture}: {} positions, {} traps proved", book.position_count(), traps.len());
        assert!(traps.len() >= 10 && report.contains(&line), "{report}");
        assert!(Side::ALL.iter().all(|&side| traps.iter().filter(|trap| trap.setter() == side).count() >= 4));
        for trap in traps {
            let positions = trap.game().positions();
            assert_eq!(HashSet::<_>::from_iter(positions.iter().map(PositionKey::of)).len(), positions.len());
        }
    }
}

#[test]
fn the_check_refuses_each_kind_of_false_claim() {
    let folder = tempfile::tempdir().unwrap();
    let [book, traps] = ["book", "traps"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let check = |replies: &str, trap: &str| {
        let rows = format!("compulsory\t-\td4-c5:0\ncompulsory\td4-c5\t{replies}");
        fs::write(&book, format!("{}\n{rows}\n", Book::TSV_HEADER)).unwrap();
        fs::write(&traps, format!("{}\ncompulsory\t{trap}\n", Trap::TSV_HEADER)).unwrap();
        lab(&["openings", "check", "--book", &book, "--traps", &traps])
    };
    let line = "d4-c5\tg6-g5\tg4xg6 g7xg5 c5-d5 d6xd4 c3xe5xg7";
    assert!(check("f6-g5:0", &format!("{line}\t1\t3")).unwrap().contains("1 traps proved"));
    for (replies, trap, fault) in [
        ("f6-g5:0", format!("{line}\t2\t3"), "a defence holds for 3 plies"),
        ("f6-g5:0", format!("{line}\t1\t1"), "a defence holds for 1 plies"),
        ("f6-g5:0", format!("{line}\t0\t3"), "it wins no lead"),
        ("f6-g5:0 g6-g5:0", format!("{line}\t1\t3"), "g6-g5 loses too"),
        ("f6-g5:0", "d4-c5\tf6-g5\te4-d4\t1\t3".into(), "a defence holds"),
        ("f6-g5:0", "d4-c5\te6-e5\te4xe6\t1\t3".into(), "e6-e5 loses to the captures on the board"),
        ("f6-g5:0", "d4-c5\tg6-g5\tg4xg6 g7xg5 e4-d4\t1\t3".into(), "e4-d4 lets the gain go"),
        ("f6-g5:0", "d4-c5\tg6-g5\tg4xg6 g7xg5\t1\t3".into(), "its line ends short"),
        ("f6-g5:0", "d4-d5\td6xd4\td3xd5\t1\t3".into(), "d4-d5 is not a sound move"),
        ("f6-g5:0", "d4-c5\tg6-g5\t-\t1\t3".into(), "a trap needs a line and a win"),
        ("f6-g5", format!("{line}\t1\t3"), "score: "),
    ] {
        let error = check(replies, &trap).unwrap_err();
        assert!(error.contains(fault), "{trap}: {error}");
    }
    assert!(
        lab(&["openings", "check", "--book", "no-such-book"])
            .unwrap_err()
            .contains("cannot read no-such-book")
    );
}

#[test]
fn the_lab_makes_a_small_book_whose_traps_pass_its_check() {
    let folder = tempfile::tempdir().unwrap();
    let [book, traps] = ["book", "traps"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let run = |words: &str| {
        let words = Vec::from_iter(words.split(' ').chain(["--book", &book, "--traps", &traps]));
        lab(&words).unwrap()
    };
    run("openings search --nodes 5000 --positions 4");
    run("openings traps --nodes 5000 --looks 6 --count 1");
    let report = run("openings check");
    assert!(report.lines().next().unwrap().ends_with("1 traps proved"), "{report}");
    // Under compulsory captures a step straight forward on the wing loses a stone, and e4-e5 is an even exchange.
    let text = fs::read_to_string(&book).unwrap();
    let first = text.lines().find(|row| row.starts_with("compulsory\t-\t")).unwrap();
    assert!(first.contains("e4-e5") && !first.contains("c4-c5"), "{first}");
}

#[test]
fn only_the_rules_that_it_was_made_for_have_a_book() {
    let usual = Rules::default();
    let others = Variant::ALL[1..].iter().map(|&variant| Rules::new(variant)).chain([
        usual.with_capture(CaptureRule::Huff),
        usual.with_capture(CaptureRule::Finish),
        usual.with_stall(StallRule::Count),
        usual.with_target(5).unwrap(),
    ]);
    for rules in others {
        assert_eq!(book_move(&Game::new(rules), 0), None, "{rules:?}");
    }
    let start = |text: &str| Game::from_position(Position::parse(usual, text).unwrap());
    let (handicap, stalling) = (
        "1bb/bbb/bbbbb/bbbbb/5/wwwww/wwwww/www/www w 0 -",
        "bbb/bbb/bbbbb/bbbbb/5/wwwww/wwwww/www/www w 98 -",
    );
    assert_eq!([handicap, stalling].map(|text| book_move(&start(text), 0)), [None, None]);
    let mut resigned = Game::new(usual);
    assert!(book_move(&resigned, 0).is_some());
    resigned.resign(Side::White).unwrap();
    assert_eq!(book_move(&resigned, 0), None);
}

#[test]
fn the_top_animals_keep_out_of_every_trap_and_spring_it_on_either_wing_with_either_colour() {
    for trap in books().into_iter().flat_map(Book::traps) {
        let (set, entered) = (*trap.set().position(), *trap.entered().position());
        for (image, level) in
            (0..4).zip([Level::TIGER, Level::HARDEST, Level::TIGER.with_plus(4), Level::TIGER])
        {
            let game = Game::from_position(images(&set)[image]);
            for seed in 0..20 {
                let after = game.position().play(&move_of(level, &game, seed)).unwrap();
                assert!(images(&entered).iter().all(|lost| !lost.repeats(&after)), "{after}");
            }
            let positions = &trap.game().positions()[trap.entered().moves().len()..];
            for pair in positions.windows(2).step_by(2) {
                let game = Game::from_position(images(&pair[0])[image]);
                let after = game.position().play(&move_of(level, &game, 0)).unwrap();
                assert!(images(&pair[1]).iter().any(|won| won.repeats(&after)), "{after}");
            }
        }
    }
}

#[test]
fn the_book_is_played_with_variety_and_no_repetition_and_leans_to_its_traps() {
    for book in books() {
        let mut ends = HashSet::new();
        for seed in 0..200 {
            let mut game = Game::from_position(Position::start(book.rules()).with_turn(Side::ALL[seed % 2]));
            while let Some(played) = book_move(&game, seed as u64) {
                assert!(book.is_sound(game.position(), &played));
                assert_eq!(move_of(Level::TIGER, &game, seed as u64), played);
                game.play(played).unwrap();
                assert_eq!(game.occurrences(), 1);
            }
            ends.insert(PositionKey::of(game.position()));
        }
        assert!(ends.len() >= 80, "{}", ends.len());

        let (mut chosen, mut by_chance) = (0, 0.0);
        for trap in book.traps() {
            let before = trap.game().truncated(trap.set().moves().len() - 1);
            by_chance += 100.0 / book.sound_moves(before.position()).len() as f64;
            chosen += (0..100)
                .filter(|&seed| book_move(&before, seed).as_ref() == Some(trap.setting_move()))
                .count();
        }
        assert!(chosen as f64 > 1.4 * by_chance, "{chosen} against {by_chance}");
    }
}
