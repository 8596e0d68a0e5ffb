use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::coach::{Find, Hint, Idea, Verdict, Warning, endangered, hint, judge, lead};
use sixteen_soldiers::rules::{CaptureRule, Game, PointSet, Position, Rules, Side, Variant};

use crate::{RUNNING, STOPPED, game, moves, one, played_on, random_game, set_up};

fn verdict(game: &Game, played: &str) -> Verdict {
    judge(game, &one(played), &mut Engine::new(1), &RUNNING)
}

#[test]
fn a_hint_names_the_tactic() {
    for (white, black, play, idea) in [
        ("e3 c1 e1 g1", "d4 f4 g6 g7", "e3xc5", Idea::Take),
        ("e3 c1 g1", "d4 e4 f5 g6 c9 e9", "e3xe5xg5xg7", Idea::Chain(3)),
        ("g3 g4 g6", "d4 e7 f5", "g4-f4", Idea::Sacrifice),
        ("c3 d5 d6", "d7 f7 g6", "d6-e7", Idea::DoubleThreat),
        ("d2 d4 g4", "d7 f3 g9", "g4-g3", Idea::Trap),
        ("c3 c4 e6 g6", "c6 d8 e8 f4", "e6-e5", Idea::Combination),
        ("d5 g1", "e5 f5", "d5-c5", Idea::Escape),
        ("d8 e7 e8 g9", "c9", "e8-e9", Idea::Block),
        ("c5 d7", "f8", "d7-e7", Idea::Win),
    ] {
        let given = hint(&game(white, black), &mut Engine::new(1), &RUNNING);
        assert_eq!(given, Some(Hint { idea, play: one(play) }));
    }
}

#[test]
fn a_player_with_a_forced_win_is_never_told_to_save_what_they_can() {
    let (mut won, mut engine) = (game("c3 d2 f2 g3", "c9"), Engine::new(1));
    while let Some(Hint { idea, play }) = hint(&won, &mut engine, &RUNNING) {
        if won.position().turn() == Side::White {
            assert_ne!(idea, Idea::BestTry, "{}", won.position());
            assert_eq!(judge(&won, &play, &mut engine, &RUNNING).warning, None);
        }
        won.play(play).unwrap();
    }
    assert_eq!(won.outcome().unwrap().winner, Some(Side::White));
}

#[test]
fn nothing_is_said_once_stopped_or_after_the_end() {
    let (start, mut engine) = (game("e4 c3", "e6 e7"), Engine::new(1));
    assert_eq!(hint(&start, &mut engine, &STOPPED), None);
    assert_eq!(judge(&start, &one("e4-e5"), &mut engine, &STOPPED), Verdict::default());
    assert_eq!(verdict(&start, "e4-e9"), Verdict::default());
    assert_eq!(hint(&played_on(&game("e4", "e5"), &moves("e4xe6")), &mut engine, &RUNNING), None);
}

#[test]
fn a_stone_given_for_nothing_is_questioned_with_the_reply() {
    let warning = Warning { line: moves("e6xe4"), stones_lost: 1 };
    assert_eq!(verdict(&game("e4 c1 g1", "e6 e7 c9"), "e4-e5").warning, Some(warning));
    let huffing = set_up(Rules::default().with_capture(CaptureRule::Huff), "d4 g3 g1", "d5 e9 c9");
    assert_eq!(verdict(&huffing, "g3-g4").warning, Some(Warning { line: moves("*d4"), stones_lost: 1 }));
}

#[test]
fn a_stone_that_changes_nothing_in_a_decided_game_is_not_questioned() {
    assert_eq!(verdict(&game("e4 c1 e1 g1 d2 f2 c3", "e6"), "e4-e5").warning, None);
    assert_eq!(verdict(&game("e4 c1 g1", "e6 e7 c9 e9 g9 d8 e8 f8 c7 g7 d7 f7"), "e4-e5").warning, None);
}

#[test]
fn the_last_stone_is_guarded_even_in_a_lost_game() {
    let warning = Warning { line: moves("e6xe4"), stones_lost: 1 };
    assert_eq!(verdict(&game("e4", "e6 c9 g9"), "e4-e5").warning, Some(warning));
}

#[test]
fn sacrifices_trades_and_unavoidable_losses_are_not_questioned() {
    let praised = |find| Verdict { warning: None, praise: Some(find) };
    assert_eq!(verdict(&game("g3 g4 g6", "d4 e7 f5"), "g4-f4"), praised(Find::Sacrifice));
    assert_eq!(verdict(&game("c3 c4 e6 g6", "c6 d8 e8 f4"), "e6-e5"), praised(Find::Combination));
    assert_eq!(verdict(&Game::new(Rules::default()), "d4-e5").warning, None);
    let forked = played_on(&game("c3 e4 g3", "d5 f5 e9"), &moves("e4-e5"));
    assert_eq!(verdict(&forked, "d5-c5"), Verdict::default());
}

#[test]
fn a_chain_is_praised_only_if_it_was_chosen() {
    assert_eq!(verdict(&game("e3 c1 g1", "d4 e4 f5 g6 c9 e9"), "e3xe5xg5xg7").praise, Some(Find::Chain(3)));
    assert_eq!(verdict(&game("e3 c1 g1", "e4 f5 g6 c9 e9"), "e3xe5xg5xg7").praise, None);
}

#[test]
fn advice_is_legal_and_counts_rightly_in_every_game_and_house_rule() {
    let (mut engine, mut warnings) = (Engine::new(1), 0);
    for (seed, &variant) in Variant::ALL.iter().enumerate() {
        for &capture in CaptureRule::ALL {
            let game = random_game(Rules::new(variant).with_capture(capture), seed as u64, 20);
            played_on(&game, &[hint(&game, &mut engine, &RUNNING).unwrap().play]);
            for ply in [9, 14, 19] {
                let (before, played) = (game.truncated(ply), &game.moves()[ply]);
                let Some(warning) = judge(&before, played, &mut engine, &RUNNING).warning else { continue };
                let shown = played_on(&game.truncated(ply + 1), &warning.line);
                let side = before.position().turn();
                assert!(
                    lead(before.position(), side) - lead(shown.position(), side)
                        >= warning.stones_lost as i32
                );
                warnings += 1;
            }
        }
    }
    assert!(warnings >= 5);
}

#[test]
fn the_endangered_stones_are_those_that_some_legal_move_would_take() {
    for (seed, &variant) in Variant::ALL.iter().enumerate() {
        for position in random_game(Rules::new(variant), seed as u64, 80).positions() {
            for side in Side::ALL.into_iter().filter(|&side| !position.pieces(side).is_empty()) {
                let attack = position.with_turn(!side);
                let taken: PointSet =
                    attack.legal_moves().iter().flat_map(|any| attack.taken_by(any)).collect();
                assert_eq!(endangered(position, side), taken, "{position}");
            }
        }
    }
}

#[test]
fn danger_is_found_among_two_hundred_thousand_routes() {
    let text = "2b/b2/1b1b1/1bbbb/bbW2/1bbbb/1b1b1/3/3 w 0 -";
    let position = Position::parse(Rules::new(Variant::PermainanTabal), text).unwrap();
    let taken = |(_, after): &(_, Position)| position.pieces(Side::Black) - after.pieces(Side::Black);
    let all = position.distinct_moves().iter().map(taken).fold(PointSet::EMPTY, |all, some| all | some);
    assert_eq!(endangered(&position, Side::Black), all);
}
