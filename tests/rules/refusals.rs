use sixteen_soldiers::rules::{CaptureRule, Move, Position, Rules};

use crate::game_from;

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let huffing = Rules::default().with_capture(CaptureRule::Huff);
    let cases = [
        (huffing, "", "4 fields"),
        (huffing, "3/3 w 0 -", "9 ranks, not 2"),
        (huffing, "bbbb/3/5/5/5/5/5/3/3 w 0 -", "rank 9 has 3 points, not 4"),
        (huffing, "b0b/3/5/5/5/5/5/3/3 w 0 -", "'0' is not a piece"),
        (huffing, "b2/3/5/5/5/5/5/3/w2 x 0 -", "w or b"),
        (huffing, "b2/3/5/5/5/5/5/3/w2 w -1 -", "whole number"),
        (huffing, "bbb/bbb/bbbbb/bbbbb/b4/5/5/3/w2 w 0 -", "Black has 17 pieces"),
        (huffing, "B2/3/5/5/5/5/5/3/w2 w 0 -", "no kings"),
        (huffing, "b2/3/5/5/5/5/5/3/w2 w 0 c1", "must be the opponent's"),
        (huffing, "b2/3/5/5/5/5/5/3/w2 w 0 c9,", "not a point"),
        (Rules::default(), "b2/3/5/5/5/5/5/3/w2 w 0 c9", "only under the huff rule"),
    ];
    for (rules, text, cause) in cases {
        let error = Position::parse(rules, text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn an_illegal_move_is_refused_with_its_cause_and_changes_nothing() {
    let before = game_from(Rules::default(), "b2/3/5/5/3b1/1b3/w4/3/3 w 0 -", "");
    let cases = [
        ("c3-c4", "a capture is compulsory, and the piece on c3 has one"),
        ("c3xe5", "the chain must go on from e5"),
        ("c3-d4", "d4 is occupied"),
        ("c3-g3", "the piece on c3 cannot step to g3"),
        ("c3xc5", "there is no leap from c3 to c5"),
        ("d4-d5", "White has no piece on d4"),
        ("c3-a3", "a3 is not on this board"),
        ("*d4", "no piece on d4 is at fault"),
    ];
    for (text, cause) in cases {
        let mut game = before.clone();
        assert_eq!(game.play(text.parse().unwrap()).unwrap_err().to_string(), cause);
        assert_eq!(game, before);
    }
}

#[test]
fn malformed_moves_are_refused() {
    for text in ["", "d4", "d4-", "d4-e5-f6", "d4xf6-f4", "d4x", "*", "*e5x", "z9-a1", "d4–e5", "d1-e1"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn the_largest_quiet_count_does_not_overflow() {
    let position = Position::parse(Rules::default(), "b2/3/5/5/5/5/5/3/w2 w 4294967295 -").unwrap();
    assert_eq!(position.play(&"c1-d2".parse().unwrap()).unwrap().quiet_moves(), u32::MAX);
}
