use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::coach::{Exchange, Find, Hint, Idea, Verdict, Warning, endangered, hint, judge};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Game, PointSet, Position, Rules, Side, Variant};

use crate::{RUNNING, STOPPED, game, losing, moves, one, played_on, position_in, random_game, set_up};

fn verdict(game: &Game, played: &str) -> Verdict {
    judge(game, &one(played), &mut Engine::new(1), &RUNNING)
}

#[test]
fn a_hint_names_the_tactic() {
    for (white, black, play, idea, marks) in [
        ("e3 c1 e1 g1", "d4 f4 g6 g7", "e3xc5", Idea::Take, "d4"),
        ("e3 c1 g1", "d4 e4 f5 g6 c9 e9", "e3xe5xg5xg7", Idea::Chain(3), "e4 f5 g6"),
        ("g3 g4 g6", "d4 e7 f5", "g4-f4", Idea::Sacrifice, "f4"),
        ("c3 d5 d6", "d7 f7 g6", "d6-e7", Idea::DoubleThreat, "d7 f7"),
        ("d2 d4 g4", "d7 f3 g9", "g4-g3", Idea::Trap, "g3"),
        ("c3 c4 e6 g6", "c6 d8 e8 f4", "e6-e5", Idea::Combination, "e5"),
        ("d5 g1", "e5 f5", "d5-c5", Idea::Escape, "d5"),
        ("d8 e7 e8 g9", "c9", "e8-e9", Idea::Block, "e9"),
        ("c5 d7", "f8", "d7-e7", Idea::Win, "e7"),
    ] {
        let given = hint(&game(white, black), &mut Engine::new(1), &RUNNING).unwrap();
        let marks = marks.split(' ').map(|point| point.parse().unwrap()).collect();
        assert_eq!((given.idea, &given.play, given.marks), (idea, &one(play), marks));
        assert_eq!(given.line[0], given.play);
        played_on(&game(white, black), &given.line);
    }
}

#[test]
fn a_player_with_a_forced_win_is_never_told_to_save_what_they_can() {
    let (mut won, mut engine) = (game("c3 d2 f2 g3", "c9"), Engine::new(1));
    while let Some(Hint { idea, play, .. }) = hint(&won, &mut engine, &RUNNING) {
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
    let warning = Warning { line: moves("e6xe4"), stones: losing(1) };
    assert_eq!(verdict(&game("e4 c1 g1", "e6 e7 c9"), "e4-e5").warning, Some(warning));
    let huffing = set_up(Rules::default().with_capture(CaptureRule::Huff), "d4 g3 g1", "d5 e9 c9");
    assert_eq!(verdict(&huffing, "g3-g4").warning, Some(Warning { line: moves("*d4"), stones: losing(1) }));
}

#[test]
fn a_stone_that_changes_nothing_in_a_decided_game_is_not_questioned() {
    assert_eq!(verdict(&game("e4 c1 e1 g1 d2 f2 c3", "e6"), "e4-e5").warning, None);
    assert_eq!(verdict(&game("e4 c1 g1", "e6 e7 c9 e9 g9 d8 e8 f8 c7 g7 d7 f7"), "e4-e5").warning, None);
}

#[test]
fn the_last_stone_is_guarded_even_in_a_lost_game() {
    let warning = Warning { line: moves("e6xe4"), stones: losing(1) };
    assert_eq!(verdict(&game("e4", "e6 c9 g9"), "e4-e5").warning, Some(warning));
}

#[test]
fn sacrifices_trades_and_unavoidable_losses_are_not_questioned() {
    let praised = |verdict: Verdict| (verdict.warning, verdict.praise.map(|praise| praise.find));
    assert_eq!(praised(verdict(&game("g3 g4 g6", "d4 e7 f5"), "g4-f4")), (None, Some(Find::Sacrifice)));
    assert_eq!(
        praised(verdict(&game("c3 c4 e6 g6", "c6 d8 e8 f4"), "e6-e5")),
        (None, Some(Find::Combination))
    );
    assert_eq!(verdict(&Game::new(Rules::default()), "d4-e5").warning, None);
    let forked = played_on(&game("c3 e4 g3", "d5 f5 e9"), &moves("e4-e5"));
    assert_eq!(verdict(&forked, "d5-c5"), Verdict::default());
}

#[test]
fn a_chain_is_praised_only_if_it_was_chosen() {
    assert_eq!(
        verdict(&game("e3 c1 g1", "d4 e4 f5 g6 c9 e9"), "e3xe5xg5xg7").praise.unwrap().find,
        Find::Chain(3)
    );
    assert_eq!(verdict(&game("e3 c1 g1", "e4 f5 g6 c9 e9"), "e3xe5xg5xg7").praise, None);
}

#[test]
fn advice_is_legal_and_counts_rightly_in_every_game_and_house_rule() {
    let (mut engine, mut warnings) = (Engine::new(1), 0);
    for (seed, &variant) in Variant::ALL.iter().enumerate() {
        for &capture in CaptureRule::ALL {
            let game = random_game(Rules::new(variant).with_capture(capture), seed as u64, 20);
            // A small game may be over by now.
            let last = game.truncated(game.moves().len() - 1);
            played_on(&last, &[hint(&last, &mut engine, &RUNNING).unwrap().play]);
            for ply in [9, 14, 19].into_iter().filter(|&ply| ply < game.moves().len()) {
                let (before, played) = (game.truncated(ply), &game.moves()[ply]);
                let Some(warning) = judge(&before, played, &mut engine, &RUNNING).warning else { continue };
                let shown = played_on(&game.truncated(ply + 1), &warning.line);
                let side = before.position().turn();
                let gone = |side| shown.position().lost(side) - before.position().lost(side);
                assert_eq!((gone(side), gone(!side)), (warning.stones.given, warning.stones.taken));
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

#[test]
fn a_player_who_is_far_ahead_and_safe_is_not_told_that_it_is_hard() {
    let ahead = position_in(Rules::default(), "bbb/1b1/2b1b/w3b/5/4w/ww2w/www/www w 1 -");
    let given = hint(&ahead, &mut Engine::new(1), &RUNNING).unwrap();
    assert!(![Idea::BestTry, Idea::Unexplained].contains(&given.idea), "{given:?}");
}

#[test]
fn a_hint_never_gets_a_stone_huffed() {
    let (rules, mut engine) = (Rules::default().with_capture(CaptureRule::Huff), Engine::new(1));
    let mut games = vec![position_in(rules, "bbb/bbb/b3b/b1b1b/2b2/www1w/ww1ww/www/ww1 w 4 -")];
    games.extend((0..60).map(|seed| random_game(rules, seed, 14)));
    games.retain(|game| !game.position().capturers().is_empty() && game.position().at_fault().is_empty());
    assert!(games.len() > 10);
    for game in games {
        let play = hint(&game, &mut engine, &RUNNING).unwrap().play;
        assert_eq!(game.position().play(&play).unwrap().at_fault(), PointSet::EMPTY, "{}", game.position());
    }
}

#[test]
fn a_warning_counts_the_stones_that_the_board_shows() {
    let start = position_in(Rules::default(), "bbb/bbb/1bbbb/2b1b/b3w/1ww1w/wwww1/www/www w 0 -");
    let stones = verdict(&start, "e3-f4").warning.unwrap().stones;
    assert_eq!(stones, Exchange { taken: 1, given: 4, takes_first: false });
    assert_eq!(stones.as_loss().to_string(), "They take 4, you take 1 back.");
}

#[test]
fn a_position_gets_the_same_advice_whatever_was_searched_before() {
    let (game, mut used) = (random_game(Rules::default(), 3, 24), Engine::new(1));
    for (ply, played) in game.moves().iter().enumerate() {
        let before = game.truncated(ply);
        assert_eq!(hint(&before, &mut used, &RUNNING), hint(&before, &mut Engine::new(1), &RUNNING));
        assert_eq!(judge(&before, played, &mut used, &RUNNING), verdict(&before, &played.to_string()));
    }
}

#[test]
fn hints_in_a_solved_ending_count_down_to_the_win() {
    let (mut ending, mut engine, mut promised) = (game("c1 e1 g1", "e7"), Engine::new(1), Vec::new());
    while let Some(Hint { idea, play, .. }) = hint(&ending, &mut engine, &RUNNING) {
        match idea {
            _ if ending.position().turn() == Side::Black => {}
            Idea::WinIn(moves) => promised.push(moves),
            _ => assert!([Idea::Win, Idea::Block].contains(&idea), "{idea:?} in {}", ending.position()),
        }
        ending.play(play).unwrap();
    }
    assert!(promised.len() > 2 && promised.is_sorted_by(|earlier, later| earlier > later), "{promised:?}");
    assert!(ending.moves().len() < 2 * promised[0] as usize);
    assert_eq!(ending.outcome().unwrap().winner, Some(Side::White));
    assert_eq!(hint(&game("c1 g1", "c9 g9"), &mut engine, &RUNNING).unwrap().idea, Idea::Draw);
}

#[test]
fn a_chain_on_a_full_board_is_hinted_with_its_stones_and_praised() {
    let start = position_in(Rules::default(), "bbb/b1b/b3b/2b1b/1bb2/ww1ww/w1w1w/www/www w 0 -");
    let given = hint(&start, &mut Engine::new(16), &RUNNING).unwrap();
    let taken: PointSet = ["d5", "e5", "e6"].into_iter().map(|point| point.parse().unwrap()).collect();
    assert_eq!(
        (given.idea, given.marks, given.play.origin()),
        (Idea::Chain(3), taken, "d4".parse().unwrap())
    );
    assert_eq!(verdict(&start, "d4xf6xd6xd4").praise.unwrap().find, Find::Chain(3));
}
