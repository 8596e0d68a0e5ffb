//! The words of results and of the parent's page, held against a recount of the games that were played.
//!
//! The recount uses the moves and the rules, and nothing from the coach or the saved scores.

use std::collections::BTreeSet;

use regex::Regex;
use sixteen_soldiers::ai::levels::handicapped;
use sixteen_soldiers::controller::{Action, Page, ShelfAction};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Game, Move, Rules, Side, StallRule, Variant};
use sixteen_soldiers::store::{Avatar, Colour, GameKind, SavedGame, Seat, Seating};

use crate::phone::services::Peek;
use crate::phone::{Phone, game};
use crate::scenes::{computer, random_game};

const GAMES: u64 = 36;

fn screen(phone: &Phone) -> String {
    let tree = phone.app.accessibility();
    Vec::from_iter(tree.reachable().iter().map(|node| node.name.replace('\u{a0}', " "))).join("\n")
}

/// The groups of a sentence, if it is on the screen.
fn read(screen: &str, pattern: &str) -> Option<Vec<String>> {
    let found = Regex::new(pattern).unwrap().captures(screen)?;
    Some(found.iter().skip(1).flatten().map(|group| group.as_str().to_owned()).collect())
}

/// Opens a saved game and ends it: by `last`, or else by White giving up.
fn finish(phone: &Phone, saved: &SavedGame, last: Option<&Move>) -> Game {
    phone.app.act(Action::Shelf(ShelfAction::Resume(saved.id)));
    phone.settle();
    last.map_or_else(|| phone.tap("menu resign resign-white"), |played| phone.tap_move(played));
    phone.settle();
    phone.game()
}

/// A random game just before its end. The computer cannot be told to play the last move, so White gives up.
fn nearly_over(seed: u64, seats: [Seat; 2]) -> (SavedGame, Option<Move>) {
    let variant = [Variant::Alquerque, Variant::SholoGuti, Variant::PermainanTabal][seed as usize / 4 % 3];
    let rules = Rules::new(variant)
        .with_capture(CaptureRule::ALL[seed as usize / 3 % 4])
        .with_stall(StallRule::ALL[seed as usize / 2 % 2]);
    let mut played =
        random_game(rules.with_target(if seed % 5 < 2 { 6 } else { 0 }).unwrap(), seed, usize::MAX);
    let mut last = played.undo();
    while matches!(seats[1], Seat::Computer(_)) && played.position().turn() == Side::Black {
        played.undo();
        last = None;
    }
    (SavedGame::new(played, seats, seed), last)
}

/// Such a game's result is one card, which names the winner.
fn passing_the_phone(mut saved: SavedGame) -> SavedGame {
    if let GameKind::Together(shared) = &mut saved.kind {
        shared.seating = Seating::Turning;
    }
    saved
}

/// Checks each sentence of a result that is on the screen, and returns the patterns of those that were.
fn judge_result(screen: &str, played: &Game, names: [&str; 2], gave_up: bool) -> Vec<&'static str> {
    let end = played.position();
    let side = |name: &str| Side::ALL[names.iter().position(|other| *other == name).expect(screen)];
    let taken_by = |side: Side| played.positions()[0].pieces(!side).len() - end.pieces(!side).len();
    let winner = played.outcome().unwrap().winner;
    let quiet = played.moves().iter().rev().take_while(|played| matches!(played, Move::Step { .. })).count();
    let repeats = played.positions().iter().filter(|position| position.repeats(end)).count();
    type Meaning<'a> = &'a dyn Fn(&[String]) -> bool;
    let meanings: [(&str, Meaning); 12] = [
        (r"You won!", &|_| winner == Some(Side::White)),
        (r"Good try!", &|_| winner == Some(Side::Black)),
        (r"(?m)^(\w+) won$", &|words| winner == Some(side(&words[0]))),
        (r"(?m)^A draw$", &|_| winner.is_none()),
        (r"(\w+) took every stone", &|words| end.pieces(!side(&words[0])).is_empty()),
        (r"(\w+) was first to take (\d+)", &|words| {
            let (first, stones) = (side(&words[0]), words[1].parse().unwrap());
            taken_by(first) >= stones && taken_by(!first) < stones
        }),
        (r"(\w+) has no move left", &|words| end.turn() == side(&words[0]) && end.legal_moves().is_empty()),
        (r"(\w+) has more stones", &|words| {
            end.pieces(side(&words[0])).len() > end.pieces(!side(&words[0])).len()
        }),
        (r"(\w+) gave up", &|words| gave_up && side(&words[0]) == Side::White),
        (r"You took (\d+) stone", &|words| words[0] == taken_by(Side::White).to_string()),
        (r"Nothing was captured for (\d+) moves", &|words| quiet >= words[0].parse().unwrap()),
        (r"The same position came up three times", &|_| repeats == 3),
    ];
    let said = meanings.into_iter().filter_map(|(pattern, holds)| {
        assert!(holds(&read(screen, pattern)?), "{pattern} is false of {end}:\n{screen}");
        Some(pattern)
    });
    said.collect()
}

fn judge_parents_page(page: &str, games: &[(Seat, Game)], fox: Seat) {
    let winner = |played: &Game| played.outcome().unwrap().winner;
    let score = |against: &dyn Fn(Seat) -> bool| {
        let [won, lost, drawn] = [Some(Side::White), Some(Side::Black), None]
            .map(|end| games.iter().filter(|(seat, played)| against(*seat) && winner(played) == end).count());
        (won + lost + drawn > 0).then(|| format!("Won {won} · Lost {lost} · Drawn {drawn}"))
    };
    let shown = |pattern| read(page, pattern).map(|words| words.concat());
    let computers = score(&|seat| matches!(seat, Seat::Computer(_)));
    assert_eq!(shown(r"(?m)^(Won .*)$"), computers, "{page}");
    assert_eq!(shown(r"With Fox: (.*)"), score(&|seat| seat == fox), "{page}");

    let beaten = games.iter().filter(|(_, played)| winner(played) == Some(Side::White));
    let best =
        beaten.filter_map(|(seat, _)| if let Seat::Computer(level) = seat { Some(*level) } else { None });
    let named = shown(r"Best win: (\w+)").map(|animal| animal.to_lowercase());
    assert_eq!(named.as_deref(), best.max().map(|level| level.animal()), "{page}");
    if let Some(counted) = shown(r"From the last (\d+) game") {
        assert_eq!(counted, games.len().min(10).to_string(), "{page}");
    }
}

#[test]
fn every_result_and_the_parents_page_after_it_agree_with_a_recount() {
    let (mut waiting, mut fox) = (Vec::new(), Seat::Guest);
    let phone = Phone::with_saves(|store| {
        let cat = Seat::Player(store.active_player().id);
        fox = Seat::Player(store.add_player(Avatar::Fox, Colour::Blue));
        for seed in 0..GAMES {
            let rival = [computer(1), fox, computer(3), Seat::Guest, computer(2), computer(4), fox];
            let (saved, last) = nearly_over(seed, [cat, rival[seed as usize % rival.len()]]);
            let saved = passing_the_phone(saved);
            store.save_game(&saved);
            waiting.push((saved, last));
        }
        // Random games seldom end in a repetition or a block.
        for (position, moves, last) in [
            ("b2/3/5/5/5/5/5/3/w2 w 0 -", "c1-e1 c9-e9 e1-c1 e9-c9 c1-e1 c9-e9 e1-c1", "e9-c9"),
            ("bww/w2/1w3/5/5/5/5/3/3 w 0 -", "", "d7-e7"),
        ] {
            let saved = SavedGame::new(game(Rules::default(), Some(position), moves), [cat, fox], 0);
            let saved = passing_the_phone(saved);
            store.save_game(&saved);
            waiting.push((saved, last.parse().ok()));
        }
    });
    let (mut games, mut kinds) = (Vec::new(), BTreeSet::new());
    for (saved, last) in waiting {
        let played = finish(&phone, &saved, last.as_ref());
        let rival = match saved.seats()[1] {
            Seat::Computer(level) => ["Chick", "Rabbit", "Goat", "Squirrel"][usize::from(level.number()) - 1],
            Seat::Player(_) => "Fox",
            Seat::Guest | Seat::Distant => "Guest",
        };
        let said = judge_result(&screen(&phone), &played, ["Cat", rival], last.is_none());
        assert!(said.len() >= 2, "a result says who won and why:\n{}", screen(&phone));
        kinds.extend(said);
        games.push((saved.seats()[1], played));
        phone.app.act(Action::Open(Page::Progress));
        phone.settle();
        judge_parents_page(&screen(&phone), &games, fox);
    }
    assert_eq!(kinds.len(), 12, "every sentence is met: {kinds:?}");
}

#[test]
fn a_win_says_why_it_earned_a_star_or_did_not() {
    let quick = Rules::new(Variant::Alquerque).with_target(2).unwrap();
    let won_by_white = |handicap: u32| {
        let play_out = |seed: usize| {
            let mut played = Game::from_position(handicapped(quick, Side::Black, handicap));
            while played.outcome().is_none() {
                let moves = played.legal_moves();
                played.play(moves[(seed + played.moves().len() * seed / 3) % moves.len()].clone()).unwrap();
            }
            played
        };
        let white_takes_last = |played: &Game| played.position().lost(Side::Black) >= 2;
        (0..100).map(play_out).find(white_takes_last).unwrap()
    };
    // The level, hints, the handicap and a set-up start; then what is said, and the stars afterwards.
    let cases = [
        (3, false, 0, true, "A set-up game or a second try earns no star.", 0),
        (3, true, 0, false, "A first win always earns a star.", 1),
        (3, true, 0, false, "A win with hints or undo counts half. Win again for the next star.", 1),
        (3, false, 1, false, "A win with a handicap counts half. This one earns a star.", 2),
        (3, false, 1, false, "A win with a handicap counts half. Win again for the next star.", 2),
        (3, false, 0, false, "A win with no help earns a star.", 3),
        (3, false, 0, false, "You already have all three stars.", 3),
        (4, false, 0, false, "A first win always earns a star.", 1),
    ];
    let mut waiting = Vec::new();
    let phone = Phone::with_saves(|store| {
        for (level, assisted, handicap, counted, ..) in cases {
            let mut played = won_by_white(handicap);
            let (last, seats) = (played.undo(), [Seat::Player(store.active_player().id), computer(level)]);
            let saved = SavedGame { assisted, ..SavedGame::new(played, seats, 0) };
            let saved = if counted { saved.unscored() } else { saved };
            store.save_game(&saved);
            waiting.push((saved, last));
        }
    });
    for ((saved, last), (.., sentence, stars)) in waiting.iter().zip(cases) {
        finish(&phone, saved, last.as_ref());
        assert!(screen(&phone).contains(sentence), "{sentence}\n{}", screen(&phone));
        let Seat::Computer(level) = saved.seats()[1] else { unreachable!() };
        assert_eq!(phone.app.controller().player().standing().stars(level), stars, "{sentence}");
    }
}

#[test]
fn a_game_against_perfect_play_asks_for_no_win() {
    for (level, capture, is_perfect) in [
        (12, CaptureRule::Compulsory, true),
        (11, CaptureRule::Compulsory, false),
        (12, CaptureRule::Huff, false),
    ] {
        let phone =
            Phone::with_game(Game::new(Rules::new(Variant::Pretwa).with_capture(capture)), computer(level));
        phone.tap("menu resign resign-white");
        phone.settle();
        let shown = screen(&phone);
        assert!(shown.contains("Good try!") && shown.contains("Nobody can beat it") == is_perfect, "{shown}");
    }
}
