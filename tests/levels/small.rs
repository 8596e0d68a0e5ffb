//! Offers, handicaps and ratings in the small games. `soldiers-lab`'s `ladder` guards the levels' order in them.

use sixteen_soldiers::ai::levels::{
    GameReport, GameResult, Level, Offer, Standing, accepts_draw, fair_handicap, is_small, offer,
};
use sixteen_soldiers::ai::solved::{self, Verdict};
use sixteen_soldiers::rules::{Game, Position, Rules, Side, Variant};

use crate::{Table, game_at, level};

fn every_game() -> impl Iterator<Item = Rules> {
    Variant::ALL.iter().map(|&variant| Rules::new(variant))
}

/// The positions of some games between levels that err, as if nothing had been taken for so many moves.
fn after_waiting(rules: Rules, quiet: u32) -> Vec<Game> {
    let (mut table, mut found) = (Table::new(), Vec::new());
    for seed in 0..30 {
        let mut game = Game::new(rules);
        while game.outcome().is_none() {
            let text = game.position().to_string();
            let fields: Vec<&str> = text.split(' ').collect();
            found.push(game_at(rules, &format!("{} {} {quiet} -", fields[0], fields[1])));
            game.play(table.ask(level(3 + seed as u8 % 7), &game, seed)).unwrap();
        }
    }
    found
}

fn verdict_for(side: Side, game: &Game) -> Option<Verdict> {
    solved::verdict(game).map(|verdict| if game.position().turn() == side { verdict } else { -verdict })
}

fn lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).len().cast_signed() - position.pieces(!side).len().cast_signed()
}

#[test]
fn no_offer_contradicts_the_solution() {
    for rules in every_game().filter(|&rules| solved::is_solved(rules)) {
        let (mut resignations, mut draws) = (0, 0);
        for (game, side) in
            after_waiting(rules, 30).iter().flat_map(|game| Side::ALL.map(|side| (game, side)))
        {
            let Some(verdict) = verdict_for(side, game) else { continue };
            for level in [1, 7, 12].map(level) {
                let is_honest = match offer(level, game, side) {
                    Some(Offer::Resign) => {
                        resignations += 1;
                        verdict == Verdict::Loss || level == Level::EASIEST && verdict == Verdict::Draw
                    }
                    Some(Offer::Draw) => {
                        draws += 1;
                        verdict == Verdict::Draw
                    }
                    None => true,
                };
                assert!(is_honest, "level {level} as {side} in {}", game.position());
            }
        }
        assert!(resignations > 20 && draws > 20, "{resignations} and {draws} in {rules:?}");
    }
}

#[test]
fn the_leopard_keeps_a_won_game_and_soon_offers_a_dead_draw() {
    for rules in every_game().filter(|&rules| solved::is_solved(rules)) {
        assert!(!accepts_draw(Level::HARDEST, &Game::new(rules), Side::Black), "it first tries");
        let mut wins_with_no_lead = 0;
        for (game, side) in
            after_waiting(rules, 12).iter().flat_map(|game| Side::ALL.map(|side| (game, side)))
        {
            let Some(verdict) = verdict_for(side, game) else { continue };
            let position = game.position();
            let offers_draw = offer(Level::HARDEST, game, side) == Some(Offer::Draw);
            assert_eq!(offers_draw, verdict == Verdict::Draw, "{side} in {position}");
            assert_eq!(
                accepts_draw(Level::HARDEST, game, side),
                verdict != Verdict::Win,
                "{side} in {position}"
            );
            wins_with_no_lead += u32::from(verdict == Verdict::Win && lead(position, side) <= 0);
        }
        assert!(wins_with_no_lead > 0, "{rules:?}");
    }
}

#[test]
fn a_stone_of_handicap_makes_up_for_twice_as_much() {
    for rules in every_game() {
        assert_eq!(fair_handicap(rules, [600, 930]), (Side::Black, if is_small(rules) { 2 } else { 4 }));
    }
}

#[test]
fn a_small_game_earns_a_star_and_leaves_the_rating_alone_also_once_saved() {
    let mut standing = Standing::default();
    standing.record(GameReport { level: level(3), result: GameResult::Win, ..GameReport::default() });
    let rated = standing.ratings();
    for result in [GameResult::Win, GameResult::Draw, GameResult::Loss] {
        standing.record(GameReport { level: Level::TIGER, result, small: true, ..GameReport::default() });
        standing = serde_json::from_value(serde_json::to_value(&standing).unwrap()).unwrap();
        assert_eq!((standing.ratings(), standing.last_rating_change()), (rated.clone(), None));
    }
    assert_eq!(standing.stars(Level::TIGER), 1);
}
