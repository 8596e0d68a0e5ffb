use sixteen_soldiers::coach::{LearningRecord, Recommendation, Slip, SlipCost, costliest_slip};
use sixteen_soldiers::rules::{CaptureRule, Rules, Side};

use crate::{game, moves, played_on, set_up};

#[test]
fn each_way_of_losing_a_stone_is_told_apart_and_has_a_lesson_and_puzzles() {
    use CaptureRule::{Compulsory, Huff, Optional};
    use Side::{Black, White};
    for (capture, white, black, line, side, slip) in [
        (Compulsory, "e4 c1", "e6 e7", "e4-e5 e6xe4", White, Slip::SteppedIntoLeap),
        (Compulsory, "e5 c1", "e6 e7", "c1-e1 e6xe4", White, Slip::IgnoredAttack),
        (Compulsory, "c5 c4 g1", "c6 c7", "c4-c3 c6xc4", White, Slip::MovedGuard),
        (Compulsory, "d5 f5 c1", "e5 c9", "d5-c5 e5xg5", White, Slip::Trapped),
        (Compulsory, "g3 g4 g6", "d4 e7 f5", "g4-f4 f5xf3 g3xe3xc5", Black, Slip::Baited),
        (Optional, "g3 g4 g6", "d4 e7 f5", "g4-f4 f5xf3 g3xe3xc5", Black, Slip::PoorLeap),
        (Huff, "d4 g3", "e5 c9", "g3-g4 *d4", White, Slip::Huffed),
    ] {
        let played = played_on(&set_up(Rules::default().with_capture(capture), white, black), &moves(line));
        assert_eq!(costliest_slip(&[(&played, side)]), Some(SlipCost { slip, stones: 1 }));
        assert_eq!(costliest_slip(&[(&played, !side)]), None, "{slip:?}");

        let mut progress = LearningRecord::default();
        let Recommendation::Lesson(lesson) = progress.remedy_for(slip) else { panic!("{slip:?}") };
        progress.finish_lesson(lesson.id);
        assert!(matches!(progress.remedy_for(slip), Recommendation::Puzzles(_)));
    }
}

#[test]
fn an_even_trade_costs_nothing() {
    let trade = played_on(&game("e4 e3 e2", "e6 e7"), &moves("e4-e5 e6xe4 e3xe5"));
    assert_eq!(Side::ALL.map(|side| costliest_slip(&[(&trade, side)])), [None, None]);
}

#[test]
fn a_slip_counts_in_each_game_but_not_again_in_a_second_try() {
    let stones = |line: &str| {
        let played = played_on(&game("e4 c1 g1", "e6 e7 c9"), &moves(line));
        costliest_slip(&[(&played, Side::White); 2]).map(|cost| cost.stones)
    };
    assert_eq!(stones("e4-e5 e6xe4"), Some(2));
    assert_eq!(stones("e4-e5 e6xe4 c1-e1 c9-e9 e1-c1 e9-g9 c1-e1 g9-f8 e1-c1 f8-e8"), Some(1));
}
