use sixteen_soldiers::rules::{CaptureRule, EndReason, Outcome, Rules, Side, StallRule, Variant};

use crate::game_from;

const TWO_AGAINST_ONE: &str = "bb1/3/5/5/5/5/5/3/w2 w 0 -";
const THERE_AND_BACK: &str = "c1-d2 c9-d8 d2-c1 d8-c9 ";

fn huffing() -> Rules {
    Rules::default().with_capture(CaptureRule::Huff)
}

#[test]
fn the_third_occurrence_stalls_the_game() {
    assert_eq!(game_from(Rules::default(), TWO_AGAINST_ONE, THERE_AND_BACK).outcome(), None);
    let game = game_from(Rules::default(), TWO_AGAINST_ONE, &THERE_AND_BACK.repeat(2));
    assert_eq!(game.outcome(), Some(Outcome { winner: None, reason: EndReason::Repetition }));
}

#[test]
fn a_counted_stall_goes_to_the_side_with_more_pieces() {
    let counted = Rules::default().with_stall(StallRule::Count);
    let game = game_from(counted, "bb1/3/5/5/5/5/5/3/w2 w 99 -", "c1-d2");
    assert_eq!(game.outcome(), Some(Outcome { winner: Some(Side::Black), reason: EndReason::QuietLimit }));
    assert_eq!(game_from(counted, "b2/3/5/5/5/5/5/3/w2 w 99 -", "c1-d2").outcome().unwrap().winner, None);
}

#[test]
fn undo_reopens_the_game_and_remembers_repetition() {
    let mut game = game_from(Rules::default(), TWO_AGAINST_ONE, &THERE_AND_BACK.repeat(2));
    let last = game.undo().unwrap();
    assert_eq!(game.outcome(), None);
    game.play(last).unwrap();
    assert_eq!(game.outcome().unwrap().reason, EndReason::Repetition);
}

#[test]
fn a_due_huff_outranks_the_quiet_limit_and_the_huffer_moves_again() {
    let mut game = game_from(huffing(), "b2/3/5/5/5/1b3/w4/3/2w w 99 -", "c3-d3");
    assert_eq!(
        (game.outcome(), game.position().to_string().as_str()),
        (None, "b2/3/5/5/5/1b3/1w3/3/2w b 100 d3")
    );
    game.play("*d3".parse().unwrap()).unwrap();
    assert_eq!(game.position().to_string(), "b2/3/5/5/5/1b3/5/3/2w b 0 -");
}

#[test]
fn stopping_a_chain_faults_that_piece_alone() {
    let game = game_from(huffing(), "b2/3/5/5/3b1/1b3/ww3/3/3 w 0 -", "c3xe5");
    assert_eq!(game.position().to_string(), "b2/3/5/5/2wb1/5/1w3/3/3 b 0 e5");
}

#[test]
fn a_huffed_piece_counts_toward_the_target() {
    let rules = huffing().with_target(1).unwrap();
    let game = game_from(rules, "bbb/bbb/bbbbb/bbbbb/5/wwwww/wwwww/www/www w 0 -", "d4-e5 c6-c5 *f6");
    assert_eq!(game.outcome(), Some(Outcome { winner: Some(Side::White), reason: EndReason::TargetReached }));
}

#[test]
fn a_man_is_crowned_only_where_its_move_ends() {
    let tabal = Rules::new(Variant::PermainanTabal);
    let passing = game_from(tabal, "1b1/b2/2w2/5/5/5/5/3/b2 w 0 -", "e7xc9xg9");
    assert_eq!(passing.position().to_string(), "2W/3/5/5/5/5/5/3/b2 b 0 -");
    let through = game_from(tabal, "1b1/b1b/2w2/5/5/5/5/3/b2 w 0 -", "e7xc9xg9xe7");
    assert_eq!(through.position().to_string(), "3/3/2w2/5/5/5/5/3/b2 b 0 -");
}

#[test]
fn players_may_resign_or_agree_once() {
    let mut game = game_from(Rules::default(), TWO_AGAINST_ONE, "c1-d2");
    game.resign(Side::White).unwrap();
    assert!(game.agree_draw().is_err());
    assert_eq!(game.outcome(), Some(Outcome { winner: Some(Side::Black), reason: EndReason::Resignation }));
    assert!(game.legal_moves().is_empty());
    assert_eq!(game.truncated(1).outcome(), None);
}
