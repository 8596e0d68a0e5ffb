//! What is not a record is refused with the line, the text and the cause, and is never half read.

use std::io::{self, Read};

use sixteen_soldiers::rules::{IllegalMove, Position, Record, RecordCause, RecordError, Rules, Variant};

use crate::read;

const LIMIT: usize = 1 << 20;

fn refusal(text: &str) -> RecordError {
    text.parse::<Record>().expect_err(text)
}

#[test]
fn each_fault_has_its_line_its_text_and_its_cause() {
    for (text, message) in [
        ("1. d4-e5\r\n\r\nC6–C5", "line 3: C6–C5: a capture is compulsory, and the piece on f6 has one"),
        ("d4-e5 f6-d4", "line 1: f6-d4: the piece on f6 cannot step to d4"),
        ("d4xe5", "line 1: d4xe5: there is no leap from d4 to e5"),
        ("a5-b5", "line 1: a5-b5: a5 is not on this board"),
        ("*f6", "line 1: *f6: no piece on f6 is at fault"),
        ("[Target 1] d4-e5 f6xd4\nc3xe5", "line 2: c3xe5: the game is over"),
        ("[FEN \"b2/3/5/5/3b1/1b3/w4/3/3 w\"]\nc3xe5", "line 2: c3xe5: the chain must go on from e5"),
        ("Title\n1. d4-e55 f6xd4\n2. e4-e5", "line 2: d4-e55: this is not a move"),
        ("dd4-e5\ne4-e5", "line 1: dd4-e5: this is not a move"),
        ("d4-e5 f6x", "line 1: f6x: this is not a move"),
        ("d4-e5 f6xd4-c4", "line 1: f6xd4-c4: this is not a move"),
        ("d4-e5\nthen f6xd4", "line 2: then: this is not a move"),
        ("[Site \"x\"]\n1. 32-28 19-23", "line 2: 32-28: this is not a move"),
        ("d4-e5 3-0", "line 1: 3-0: this is not a move"),
        ("d4-e5\n1/2/2026", "line 2: 1/2/2026: this is not a move"),
        ("Target: -1\nd4-e5", "line 1: Target: -1: the Target is a whole number"),
        ("Target: 1 (short) d4-e5", "the Target is a whole number"),
        ("d4-e5 [f6xd4]", "line 1: [f6xd4]: this is not a move"),
        ("We played d4-e5 f6xd4\n[Result \"*\"]", "line 1: We played d4-e5 f6xd4: this is not a move"),
        ("d4-e5\n{oops f6xd4 {fine}", "line 2: {oops f6xd4 {fine}: this comment is never closed"),
        ("d4-e5 (f6xd4", "line 1: (f6xd4: this comment is never closed"),
        ("[Event \"Cup\n[Target \"1\"]", "line 1: [Event \"Cup: a tag is written like"),
        ("[Event \"Cup] [Target \"1\"]", "line 1: [Event \"Cup] [Target \"1\"]: a tag is written like"),
        (
            "[Variant \"Chess\"]",
            "line 1: [Variant \"Chess\"]: \"Chess\" is not a game; choose from sholo-guti",
        ),
        ("Title\nCapture: never\nd4-e5", "line 2: Capture: never: \"never\" is not a capture rule"),
        ("(Target \"8\")\nd4-e5", "line 1: (Target \"8\"): a tag is written like"),
        ("{Target \"8\"}\nd4-e5", "line 1: {Target \"8\"}: a tag is written like"),
        ("d4-e5 f6xd4\n[Target \"8\"]\nd4-e5", "line 2: [Target \"8\"]: a tag follows the moves"),
        ("[Stall \"x\"]", "line 1: [Stall \"x\"]: \"x\" is not a stall rule"),
        ("[Target \"-1\"]", "line 1: [Target \"-1\"]: the Target is a whole number"),
        ("[Target \"13\"]\n[Variant \"alquerque\"]", "line 1: [Target \"13\"]: a Target of 13 is more than"),
        ("[Target \"1\"]\n[Target \"2\"]", "line 2: [Target \"2\"]: this contradicts an earlier tag"),
        ("\n[FEN \"3/3 w 0 -\"]", "line 2: [FEN \"3/3 w 0 -\"]: this board has 9 ranks, not 2"),
        ("[FEN \"B2/3/5/5/5/5/5/3/w2 w 0 -\"]", "sholo-guti has no kings"),
        ("[Variant permainan-tabal][FEN B2/3/5/5/5/5/5/3/W2 W 0 -]", "cannot be told from kings"),
        ("[Result \"won\"]", "line 1: [Result \"won\"]: a result is 1-0, 0-1, 1/2-1/2 or *"),
        ("[Result \"1-0\"]\nd4-e5 0-1", "line 2: 0-1: this result contradicts"),
        ("[Target 1] d4-e5 f6xd4\n1-0", "line 2: 1-0: this result contradicts"),
        ("d4-e5 *\nf6xd4", "line 2: f6xd4: a move follows the result"),
        ("d4-e5 *\nand then f6xd4", "line 2: and then f6xd4: a move follows the result"),
        ("d4-e5 *\n\n[Variant \"alquerque\"]", "line 3: [Variant \"alquerque\"]: a tag follows the moves"),
        ("", "there is no game here"),
        ("Hello!\nHow are you?", "there is no game here"),
        ("{\\rtf1 d4-e5}", "this is not plain text"),
        ("d4-e5 \0\0\0\0 e4-e5", "this is not plain text"),
    ] {
        let said = refusal(text).to_string();
        assert!(said.contains(message), "{text:?} gave: {said}");
    }
}

#[test]
fn an_error_gives_its_parts() {
    let error = refusal("\n\nd4-e5 c6-c5");
    let cause = RecordCause::Illegal(IllegalMove::MustCapture("f6".parse().unwrap()));
    assert_eq!((error.line(), error.text(), error.cause()), (Some(3), Some("c6-c5"), &cause));
}

#[test]
fn a_chain_by_its_ends_is_refused_where_several_routes_fit() {
    for (variant, position, origin) in [
        (Variant::SholoGuti, "3/2b/1b1b1/bbbbb/1bwb1/bbbbb/3b1/3/3 w 0 -", "e5"),
        (Variant::PermainanTabal, "2b/b2/1b1b1/1bbbb/bbW2/1bbbb/1b1b1/3/3 w 0 -", "e5"),
    ] {
        let start = Position::parse(Rules::new(variant), position).unwrap();
        let routes = start.legal_moves();
        for end in start.rules().board().points() {
            let fitting: Vec<_> = routes.iter().filter(|route| route.destination() == end).collect();
            let record = format!("[Variant {variant}] [FEN {position}] {origin}x{end}").parse::<Record>();
            match (record.as_ref().map_err(RecordError::cause), &fitting[..]) {
                (Ok(record), [only]) => assert_eq!(&&record.game().moves()[0], only),
                (Err(RecordCause::Illegal(_)), []) => {}
                (Err(RecordCause::AmbiguousRoute(one, other)), _) => {
                    assert!(one != other && fitting.contains(&one) && fitting.contains(&other));
                }
                (other, _) => panic!("{} routes to {end} gave {other:?}", fitting.len()),
            }
        }
    }
}

#[test]
fn over_a_megabyte_is_refused_without_reading_it_all() {
    let mut endless = io::repeat(b' ').take(u64::MAX);
    assert_eq!(Record::from_reader(&mut endless).unwrap_err().cause(), &RecordCause::TooLarge);
    assert_eq!(u64::MAX - endless.limit(), LIMIT as u64 + 1);

    let largest = format!("d4-e5{}", " ".repeat(LIMIT - 5));
    assert_eq!(read(&largest).game().moves().len(), 1);
    assert_eq!(format!("{largest} ").parse::<Record>().unwrap_err().cause(), &RecordCause::TooLarge);
}

/// A reader that went back over its input for each of these would take minutes.
#[test]
fn a_long_run_of_one_pattern_is_read_in_one_pass() {
    let patterns = [
        "(\n",
        "{\n",
        "[",
        "[a\"\\\"]",
        "[a:\"\\\"] ",
        "[a '\n",
        "-",
        "1 ",
        "1:",
        "a1",
        "* ",
        ";",
        "10:15 : ",
        "* \n",
        "a:\n",
        "1;",
        "#a [",
        "{a} ",
    ];
    for (start, pattern) in ["", "d4-e5 * "].into_iter().flat_map(|start| patterns.map(|each| (start, each)))
    {
        let text = format!("{start}{}", pattern.repeat(LIMIT / 4 / pattern.len()));
        match text.parse::<Record>() {
            Ok(record) => {
                assert_eq!(record.game().moves().len(), usize::from(!start.is_empty()), "{pattern}")
            }
            Err(error) => assert!(error.to_string().len() < 200, "{pattern}"),
        }
    }
}
