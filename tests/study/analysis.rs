use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::levels::{Level, choose_move};
use sixteen_soldiers::ai::solved::{Verdict, is_solved, value};
use sixteen_soldiers::ai::{Engine, Score};
use sixteen_soldiers::coach::{Odds, Prospect};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Position, Rules, Side, Variant};
use sixteen_soldiers::study::{Assessment, DrillKind, Effort, Grade, assess, solved_moves};

/// Whether White wins within this many plies whatever Black does, by trying every move.
fn white_wins_within(position: &Position, plies: u32) -> bool {
    let moves = position.distinct_moves();
    let wins = |(_, after): &(_, Position)| plies > 0 && white_wins_within(after, plies - 1);
    if position.turn() == Side::White { moves.iter().any(wins) } else { moves.iter().all(wins) }
}

#[test]
fn three_different_legal_lines_come_best_first_at_rising_depths_and_then_it_rests() {
    let (game, mut depths) = (Game::new(Rules::default()), Vec::new());
    let found =
        assess(&game, Effort::Usual, 1_500, &mut Engine::new(4), &AtomicBool::new(false), &mut |found| {
            depths.push(found.depth)
        });
    assert!(depths.len() > 2 && depths.is_sorted() && depths.last() == Some(&found.depth), "{depths:?}");
    assert_eq!(found.lines().iter().map(|it| it.played()).collect::<HashSet<_>>().len(), 3);
    assert!(found.moves.is_sorted_by_key(|it| -it.line.score));
    assert_eq!(found.moves.len(), game.legal_moves().len());
    for line in found.moves.into_iter().map(|it| it.line) {
        let mut ahead = game.clone();
        assert!(line.moves.len() > 2 && line.moves.into_iter().all(|played| ahead.play(played).is_ok()));
    }
}

fn assessed(game: &Game, rating: i32) -> Assessment {
    assess(game, Effort::Usual, rating, &mut Engine::new(4), &AtomicBool::new(false), &mut |_| {})
}

/// How many stones ahead the mover comes out, by trying every move for so many plies and then every capture.
fn stones_ahead(position: &Position, plies: u32) -> i32 {
    let count = |side| position.pieces(side).len() as i32;
    let mut moves = position.distinct_moves();
    moves.retain(|(played, _)| plies > 0 || played.captures() > 0);
    let best = moves.iter().map(|(_, after)| -stones_ahead(after, plies.saturating_sub(1))).max();
    best.unwrap_or(count(position.turn()) - count(!position.turn()))
}

#[test]
fn a_move_that_a_plain_count_shows_to_lose_never_holds_and_a_trap_comes_with_its_answer() {
    let (mut losers, mut tempting) = (0, 0);
    for seed in 0..6 {
        let (mut game, level, stop) = (Game::new(Rules::default()), Level::OWL, AtomicBool::new(false));
        while game.moves().len() < 12 || game.position().must_capture() {
            game.play(choose_move(level, &game, seed, &mut Engine::new(1), &stop).unwrap()).unwrap();
        }
        let found = assessed(&game, 900);
        // Where the game is being lost anyway, so short a count only sees which move puts that off.
        if found.moves[0].line.score < Score::estimate(-100) {
            continue;
        }
        let counted = |played| -stones_ahead(&game.position().play(played).unwrap(), 2);
        let best = counted(found.moves[0].played());
        for it in found.moves.iter().filter(|it| counted(it.played()) <= best - 2) {
            assert_eq!(it.grade, Grade::Fails, "{it:?} in {}", game.position());
            losers += 1;
        }
        let traps = Vec::from_iter(found.traps().into_iter().map(|place| &found.moves[place]));
        assert!(traps.iter().all(|it| it.grade == Grade::Fails && it.line.moves.len() > 1));
        let most = found.moves.iter().filter(|it| it.grade == Grade::Fails).map(|it| it.appeal).max();
        assert_eq!(traps.first().map(|it| it.appeal), most);
        tempting += usize::from(most > Some(0));
    }
    assert!(losers > 3 && tempting > 1, "{losers} {tempting}");
}

#[test]
fn no_move_is_said_to_win_or_lose_where_a_stall_may_come_first() {
    let won = |quiet: u32| {
        let text = format!("1b1/3/3b1/5/2w2/1w1w1/5/3/3 w {quiet} -");
        assessed(&Game::from_position(Position::parse(Rules::default(), &text).unwrap()), 600)
    };
    assert!(won(0).holding().unwrap().wins);
    let late = won(99);
    assert!(late.is_solved && late.holding().is_none_or(|count| !count.wins));
    assert!(late.moves.iter().all(|it| Prospect::of(it.line.score) != Prospect::Won));
}

#[test]
fn the_odds_follow_the_stones_and_the_rating_and_call_nothing_impossible() {
    let odds = |text: &str, rating| {
        let game = Game::from_position(Position::parse(Rules::default(), text).unwrap());
        Odds::of(&game, rating, &AtomicBool::new(false)).unwrap()
    };
    let (level, ahead) = ("bbb/bbb/b1b1b/5/5/5/w1w1w/www/www w 0 -", "bbb/bbb/2b2/5/5/5/w1w1w/www/www w 0 -");
    assert!(odds(level, 600).draw() < 5 && odds(level, 2_400).draw() > 20);
    assert!(odds(level, 600).wins[0] < odds(ahead, 600).wins[0]);
    assert!(odds(ahead, 600).wins[0] + 10 < odds(ahead, 2_400).wins[0]);
    assert_eq!([i32::MIN, 1_234, i32::MAX].map(|rating| odds(level, rating).rating), [400, 1_234, 2_960]);
    for &variant in Variant::ALL.iter().filter(|&&variant| !is_solved(Rules::new(variant))) {
        let odds = Odds::of(&Game::new(Rules::new(variant)), 600, &AtomicBool::new(false));
        assert_eq!(odds.is_none(), variant.has_kings());
    }
    for text in [level, ahead, "b2/3/5/5/5/wwwww/wwwww/www/www w 0 -", "b2/3/5/5/5/5/5/3/w2 w 98 -"] {
        for odds in (400..3_000).step_by(200).map(|rating| odds(text, rating)) {
            assert!(
                odds.wins.iter().chain([&odds.draw()]).all(|percent| (1..99).contains(percent)),
                "{odds:?}"
            );
        }
    }
}

#[test]
fn a_short_distance_on_a_move_is_the_one_that_a_plain_search_finds() {
    let (dice, mut checked) = (&mut Pcg64::seed_from_u64(17), 0);
    for _ in 0..12 {
        let (start, par) = DrillKind::TwoAgainstOne.deal(dice);
        let mut game = Game::from_position(start);
        while let Some(best) = solved_moves(&game).first().cloned() {
            let is_near = game.position().turn() == Side::White && best.score >= Score::win_in(5);
            for line in solved_moves(&game).iter().filter(|_| is_near) {
                let after = game.position().play(&line.moves[0]).unwrap();
                let searched = (1..=5).find(|plies| white_wins_within(&after, plies - 1));
                assert_eq!(line.score.plies_to_win().filter(|&plies| plies <= 5), searched, "{after}");
                checked += 1;
            }
            assert_eq!(solved_moves(&game).len(), game.position().distinct_moves().len());
            game.play(best.moves[0].clone()).unwrap();
        }
        assert_eq!(
            (game.outcome().unwrap().winner, game.moves().len().div_ceil(2)),
            (Some(Side::White), par as usize)
        );
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn a_draw_to_hold_is_a_draw_and_can_be_lost() {
    let dice = &mut Pcg64::seed_from_u64(17);
    for _ in 0..10 {
        let moves = solved_moves(&Game::from_position(DrillKind::HoldTheDraw.deal(dice).0));
        assert!(moves[0].score == Score::DRAW && moves.last().unwrap().score < Score::DRAW);
    }
}

#[test]
fn in_a_solved_game_every_move_has_its_result_and_every_line_is_perfect_play() {
    let (dice, mut engine, mut seen) = (&mut Pcg64::seed_from_u64(17), Engine::new(1), HashSet::new());
    for rules in Variant::ALL.iter().map(|&variant| Rules::new(variant)).filter(|&rules| is_solved(rules)) {
        let mut game = Game::new(rules);
        while game.outcome().is_none() && game.moves().len() < 14 {
            let found =
                assess(&game, Effort::Usual, 1_500, &mut engine, &AtomicBool::new(false), &mut |_| {});
            assert!(found.is_solved && found.moves.len() == game.position().distinct_moves().len());
            // The solution gives each position's value for its mover.
            let value_after = |(_, after): &(_, Position)| value(after).cmp(&Some(Verdict::Draw)).reverse();
            let values = Vec::from_iter(game.position().distinct_moves().iter().map(value_after));
            let best = values.iter().max().filter(|best| best.is_ge() && values.len() > 1);
            if game.position().pieces(!game.position().turn()).len() > 3 {
                let truth = best.map(|best| (values.iter().filter(|&it| it == best).count(), best.is_gt()));
                assert_eq!(found.holding().map(|count| (count.holding, count.wins)), truth);
            }
            assert_eq!(
                found.moves[0].line.score.cmp(&Score::DRAW),
                value(game.position()).cmp(&Some(Verdict::Draw))
            );
            for line in found.moves.iter().map(|it| &it.line) {
                let (mut ahead, mut result) = (game.clone(), line.score.cmp(&Score::DRAW));
                seen.insert(Prospect::of(line.score));
                for played in &line.moves {
                    ahead.play(played.clone()).unwrap();
                    result = result.reverse();
                    let is_so = value(ahead.position()).cmp(&Some(Verdict::Draw)) == result;
                    assert!(is_so || ahead.outcome().is_some(), "{line:?} in {}", game.position());
                }
            }
            game.play(game.legal_moves().choose(dice).unwrap().clone()).unwrap();
        }
    }
    assert!([Prospect::Won, Prospect::Drawn, Prospect::Lost].iter().all(|it| seen.contains(it)), "{seen:?}");
}
