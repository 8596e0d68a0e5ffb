//! Text that the reader skips never holds the game's continuation, its rules or its result.

use sixteen_soldiers::rules::{Game, Position, Record, RecordCause, Rules, Side, Variant};

use crate::{random_game, read};

const TEN_MOVES: &str = "e4-e5 e6xe4 e3xe5 f6-g5 e2-e3 g7-f6 e5xg7 d6-d5 d4xd6 d7xd5";

fn played(variant: Variant, moves: &str) -> Game {
    let mut game = Game::new(Rules::new(variant));
    moves.split_whitespace().for_each(|text| game.play(text.parse().unwrap()).unwrap());
    game
}

fn usual(moves: &str) -> Game {
    played(Variant::SholoGuti, moves)
}

fn won_by_white(mut game: Game) -> Game {
    game.resign(Side::Black).unwrap();
    game
}

#[test]
fn records_as_people_typed_them() {
    let four_triangles = played(Variant::SixteenSoldiers, "e4-e5 e6xe4 e3xe5");
    let position = Position::parse(Rules::default(), "3/3/5/2b2/5/2w2/5/3/3 b 0 -").unwrap();
    for (name, game) in [
        ("wink", usual(TEN_MOVES)),
        ("smileys", usual(TEN_MOVES)),
        ("semicolons", usual(TEN_MOVES)),
        ("side-labels", usual(TEN_MOVES)),
        ("bullets", usual(TEN_MOVES)),
        ("result-in-brackets", won_by_white(usual(TEN_MOVES))),
        ("game-line", four_triangles.clone()),
        ("game-as-title", four_triangles),
        ("draughts-result", won_by_white(usual("d4-e5 f6xd4 c3xe5"))),
        ("forced-mark", usual("d4-e5 f6xd4 c3xe5")),
        ("bare-position", Game::from_position(position)),
    ] {
        let path = format!("{}/tests/store/data/typed/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(read(&std::fs::read_to_string(path).unwrap()).game(), &game, "{name}");
    }
}

#[test]
fn what_is_plain_is_read() {
    let game = usual("e4-e5 e6xe4 e3xe5");
    for text in [
        "e4-e5 ; e6xe4 ; e3xe5 ; a good start",
        "1. e4-e5 e6xe4 ; 2. e3xe5",
        "e4-e5 :-( e6xe4 :D e3xe5 ;-) <3",
        "1. White e4-e5, Black e6xe4 2. W: e3xe5",
        "**e4-e5** **e6xe4** *e3xe5*",
        "e4-e5 e6xe4*\ne3xe5*\nSent from my phone",
    ] {
        assert_eq!(read(text).game(), &game, "{text}");
    }
    for end in ["[1-0]", "; 1-0", "(White won)", "\nBlack resigned", "\nResult: White wins", "*\n1-0", "2-0"]
    {
        assert_eq!(read(&format!("e4-e5 e6xe4 e3xe5 {end}")).game(), &won_by_white(game.clone()), "{end}");
    }
    for title in ["#baroguti\n", "*Baro Guti*\n", "বারো গুটি\n", "Baro Guti: ", "[Game \"Baro Guti\"]\n"]
    {
        assert_eq!(read(&format!("{title}d4-e5")).game(), &played(Variant::Alquerque, "d4-e5"), "{title}");
    }
}

#[test]
fn a_comment_that_holds_none_of_the_game_is_skipped() {
    for text in [
        "e4-e5 ; e6xe4 is forced\ne6xe4 e3xe5",
        "e4-e5 (e6xe4 e3xe5 is next) e6xe4 e3xe5",
        "e4-e5 ; d4-e5!\ne6xe4 e3xe5 {f6-g5, and White won at Baro Guti}",
        "e4-e5 e6xe4 (0-1) e3xe5",
        "Sholo Guti (16 Soldiers), no huffing, page 1/2\ne4-e5 e6xe4 e3xe5",
        "Not Baro Guti\n[Variant \"sholo-guti\"] e4-e5 e6xe4 e3xe5",
        "[Event \"Baro Guti cup\"] [Round '1-0']\nSite: Dhaka\nDate: 2026-01-01\nRound: 1\ne4-e5 e6xe4 e3xe5",
        "Cat won the last one\ne4-e5 e6xe4 e3xe5 *",
    ] {
        assert_eq!(read(text).game(), &usual("e4-e5 e6xe4 e3xe5"), "{text}");
    }
    assert_eq!(read("e4-e5 (d4-e5 f6xd4 (not e6xe4) 0-1)").game(), &usual("e4-e5"));
    assert_eq!(read("e4-e5 1-0 (e6xe4 was to come) (0-1)").game(), &won_by_white(usual("e4-e5")));
}

#[test]
fn what_is_not_plain_is_refused_and_named() {
    use RecordCause::{NotAMove, UnclearMove, UnclearResult, UnclearRule};
    for (before, named, after, cause) in [
        ("e4-e5 ", "; and then e6xe4", "", UnclearMove),
        ("", "# e4-e5 e6xe4", "", UnclearMove),
        ("e4-e5 ", "// e6xe4", "\ne3xe5", UnclearMove),
        ("e4-e5 ", "(e6xe4)", " 1-0", UnclearMove),
        ("e4-e5 ", "(not d4-e5 e6xe4 e3xe5 :)", "", UnclearMove),
        // The last move is legal both with the two skipped ones and without them.
        ("e4-e5 e6xe4 e3xe5 ", "# f6-g5 e2-e3", "\ng7-f6", UnclearMove),
        ("", "[Moves \"e4-e5 e6xe4\"]", "\ne3xe5", UnclearMove),
        ("", "Our game of Cows and Leopards", "\ne4-e5", UnclearRule),
        ("", "Sixteen Soldiers", "\ne4-e5", UnclearRule),
        ("", "Rules: huffing", "\ne4-e5", UnclearRule),
        ("", "First to 8", "\ne4-e5", UnclearRule),
        ("", "First to take 8", "\ne4-e5", UnclearRule),
        ("", "The target is 8", "\ne4-e5", UnclearRule),
        ("", "{oops Baro Guti {fine}", "\ne4-e5", UnclearRule),
        ("[White \"Cat\"]\n", "Played: Baro Guti", "\ne4-e5", UnclearRule),
        ("Target: 5\n", "Huffing: yes", "\ne4-e5", UnclearRule),
        ("Target: 5\n", "Score: 1-0", "\ne4-e5", UnclearResult),
        ("", "[White e4-e5]", " [Black e6xe4]", NotAMove),
        ("e4-e5\nResult: 1-0\ne6xe4 ", "// e3xe5", "", UnclearMove),
        ("Cat: e4-e5\n", "Threat:", " e6xe4", NotAMove),
        ("Variant: Sholo Guti ", "(Stall: count)", "\ne4-e5", UnclearRule),
        ("", "From 1bb/bbb/bbbbb/bbbbb/5/wwwww/wwwww/www/www", "\ne4-e5", UnclearRule),
        ("e4-e5 *\n", "Cows and Leopards", "", UnclearRule),
        ("", "Cat beat Fox 1-0", "\ne4-e5", UnclearResult),
        ("", "Result: Cat won", "\ne4-e5", UnclearResult),
        ("e4-e5 ", "(Fox resigned)", "", UnclearResult),
        ("*e4-e5* ", "(so 1-0, I think)", "", UnclearResult),
        ("e4-e5 e6xe4 e3xe5 ", "(1-1)", "", UnclearResult),
    ] {
        let text = format!("{before}{named}{after}");
        let error = text.parse::<Record>().expect_err(&text);
        assert_eq!(error.cause(), &cause, "{text}");
        assert!(named.starts_with(error.text().unwrap().trim_end_matches('…')), "{text}: {error}");
    }
}

#[test]
fn a_written_record_that_is_cut_anywhere_claims_no_other_ending() {
    let huffing = read(crate::record_forms::CLEAN).game().clone();
    let resigned = won_by_white(huffing.truncated(usize::MAX));
    for game in [huffing, resigned, won_by_white(random_game(12, 1)), random_game(1000, 2)] {
        let text = Record::new(game.clone(), Vec::new()).to_string();
        let mut seen_as_cut = 0;
        for length in 0..text.len() {
            match text[..length].parse::<Record>() {
                Ok(cut) if cut.game().outcome().is_none() => assert!(!text[..length].contains("[Result")),
                Ok(cut) => assert_eq!(cut.game(), &game, "{}", &text[..length]),
                Err(error) => seen_as_cut += usize::from(error.cause() == &RecordCause::CutShort),
            }
        }
        assert!(seen_as_cut >= game.moves().len());
    }
}
