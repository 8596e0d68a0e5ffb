use std::collections::HashSet;
use std::mem::discriminant;

use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::coach::{Skill, lessons, puzzles};
use sixteen_soldiers::journey::{Round, Stop, StopKind, StopOutcome, small_games, stops};
use sixteen_soldiers::rules::CaptureRule::Compulsory;
use sixteen_soldiers::rules::{CaptureRule, Game, Position, Rules, Side};

use crate::{Player, main_path, named};

fn stones(position: &Position) -> [u32; 2] {
    Side::ALL.map(|side| position.pieces(side).len())
}

#[test]
fn each_home_fits_a_screen_and_ends_in_its_match() {
    assert!(main_path().count() >= 60);
    assert!(stops().is_sorted_by_key(|stop| stop.home));
    assert_eq!(stops().iter().map(|stop| stop.id).collect::<HashSet<_>>().len(), stops().len());
    for home in Level::all() {
        let (side, main): (Vec<&Stop>, Vec<&Stop>) =
            stops().iter().filter(|stop| stop.home == home).partition(|stop| stop.is_side_path);
        assert!(main.len() <= 10 && side.len() <= 3, "{home}");
        assert_eq!(main.iter().position(|stop| stop.kind == StopKind::Match), Some(main.len() - 1), "{home}");
    }
}

#[test]
fn every_lesson_and_small_game_has_one_stop() {
    let tasks = lessons().iter().map(StopKind::Lesson).chain(small_games().iter().map(StopKind::SmallGame));
    for task in tasks {
        assert_eq!(stops().iter().filter(|stop| stop.kind == task).count(), 1, "{task:?}");
    }
}

#[test]
fn the_main_path_keeps_to_the_familys_own_game() {
    let player = Player::default();
    for (stop, &capture) in main_path().flat_map(|stop| CaptureRule::ALL.iter().map(move |rule| (stop, rule)))
    {
        let rules: Vec<Rules> = match stop.kind {
            StopKind::Lesson(lesson) => {
                let lesson = lesson.under(capture);
                (0..lesson.steps.len()).map(|step| lesson.exercise(step).game().rules()).collect()
            }
            StopKind::SmallGame(game) => vec![Round::new(game, capture).position().rules()],
            StopKind::Puzzle(_) => vec![player.traveller().puzzle(stop, capture).unwrap().position().rules()],
            _ => vec![player.traveller().game(stop, capture).unwrap().start.rules()],
        };
        assert!(rules.iter().all(|&rules| rules == Rules::default().with_capture(capture)), "{}", stop.id);
    }
}

#[test]
fn each_homes_lesson_lies_in_it_and_the_last_homes_are_as_rich_as_the_first() {
    let in_home = |home| main_path().filter(move |stop| stop.home == home);
    for skill in Skill::all() {
        assert!(in_home(skill.home()).any(|stop| stop.kind == StopKind::Lesson(skill.lesson())), "{skill:?}");
    }
    let kinds = |home| HashSet::<_>::from_iter(in_home(home).map(|stop| discriminant(&stop.kind)));
    for home in [Level::TIGER, Level::HARDEST] {
        assert!(in_home(home).count() >= in_home(Level::EASIEST).count());
        assert!(kinds(home).is_superset(&kinds(Level::EASIEST)));
    }
}

/// The main path of the first release. Saves hold these ids.
const RELEASED: &str = "fruit-1 fruit-2 leap sweep-1 army-3 fruit-3 army-4 chick chains sweep-2 crossing-1 \
    staying-safe fruit-4 chain-puzzle-1 army-5 rabbit forced-capture crossing-2 guarding \
    defend-puzzle-1 sweep-3 army-6 goat best-leap capture-puzzle-1 fruit-5 edges \
    crossing-3 army-7 squirrel sweep-4 triangles chain-puzzle-2 two-against-one \
    ending-puzzle-1 army-8 monkey give-one-get-two ending-puzzle-2 fruit-6 \
    sacrifice-puzzle-1 army-10 parrot crossing-4 double-threat double-threat-puzzle-1 \
    sweep-5 defend-puzzle-2 army-11 peacock traps trap-puzzle-1 crossing-5 trading \
    capture-puzzle-2 army-13 mongoose three-against-two ending-puzzle-3 blocking sweep-6 \
    owl combinations sacrifice-puzzle-2 sweep-7 combination-puzzle-1 elephant \
    defend-puzzle-3 double-threat-puzzle-2 chain-puzzle-3 combination-puzzle-2 tiger \
    trap-puzzle-2 ending-puzzle-4 sacrifice-puzzle-3 combination-puzzle-3 leopard";

#[test]
fn a_player_of_the_first_release_is_never_sent_back() {
    let place = |id| stops().iter().position(|stop| stop.id == id).unwrap();
    let (mut player, ids) = (Player::default(), Vec::from_iter(RELEASED.split_whitespace()));
    for pair in ids.windows(2) {
        player.record.record(named(pair[0]), StopOutcome::Done);
        let next = place(player.next().id);
        assert!(place(pair[0]) < next && next <= place(pair[1]), "after {}", pair[0]);
    }
}

#[test]
fn every_stop_but_the_first_has_an_earlier_one_that_teaches_its_idea() {
    for (place, stop) in stops().iter().enumerate().skip(1) {
        let easier = stop.easier().expect(stop.id);
        assert!(
            stops()[..place].contains(easier) && !easier.is_side_path && !easier.is_game(),
            "{}",
            stop.id
        );
    }
}

#[test]
fn armies_grow_from_three_a_side_and_the_first_match_is_against_the_chick() {
    let player = Player::default();
    let mut sizes = Vec::new();
    for stop in main_path() {
        if let StopKind::Army { formation } = stop.kind {
            assert_eq!(
                stones(&player.traveller().game(stop, Compulsory).unwrap().start),
                formation.stones(),
                "{}",
                stop.id
            );
            sizes.push(formation.stones()[0]);
        }
    }
    assert!(sizes[0] == 3 && sizes[..6].is_sorted() && sizes.iter().all(|&size| size <= 8), "{sizes:?}");
    let whole =
        main_path().find(|stop| matches!(stop.kind, StopKind::Match | StopKind::OtherGame(_))).unwrap();
    let setup = player.traveller().game(whole, Compulsory).unwrap();
    assert_eq!((setup.level, setup.start), (Level::EASIEST, Position::start(Rules::default())));
}

#[test]
fn after_any_losses_each_game_can_be_played_and_states_its_handicap() {
    let mut player = Player::default();
    for losses in 0..4 {
        for stop in stops() {
            let setup = player.traveller().game(stop, Compulsory);
            assert_eq!(setup.is_some(), stop.is_game(), "{}", stop.id);
            let Some(setup) = setup else { continue };
            let [white, black] = stones(&setup.start);
            assert!(
                Game::from_position(setup.start).outcome().is_none() && setup.start.turn() == Side::White
            );
            let usual =
                if let StopKind::Army { formation } = stop.kind { formation.stones() } else { [0; 2] };
            assert_eq!(white.saturating_sub(black), setup.handicap, "{}", stop.id);
            assert_eq!(white + usual[1] > black + usual[0], losses > 0, "{}", stop.id);
            let is_army = matches!(stop.kind, StopKind::Army { .. });
            assert_eq!(stop.is_eased(&setup.start), is_army && losses >= 2, "{}", stop.id);
            let is_late_match = ["elephant", "tiger", "leopard"].contains(&stop.id);
            let plays_down = (is_army && losses < 2) || (is_late_match && losses > 0);
            assert_eq!(stop.skill_taught(&setup.start).is_some(), plays_down, "{}", stop.id);
        }
        player.record.record(named("chick"), StopOutcome::Failed);
    }
}

#[test]
fn there_are_many_small_puzzles_and_the_first_five_homes_serve_no_others() {
    let is_small = |position: &Position| stones(position).iter().sum::<u32>() <= 6;
    assert!(puzzles().iter().filter(|puzzle| is_small(puzzle.position())).count() >= 150);
    for stop in stops().iter().filter(|stop| matches!(stop.kind, StopKind::Puzzle(_))) {
        let (mut player, mut served) = (Player::default(), HashSet::new());
        for _ in 0..5 {
            let puzzle = player.traveller().puzzle(stop, Compulsory).unwrap();
            assert!(stop.home.number() > 5 || is_small(puzzle.position()), "{}", stop.id);
            assert!(served.insert(puzzle.key()), "{} repeats a solved puzzle", stop.id);
            player.learning.record_puzzle(&puzzle, true);
        }
    }
}

#[test]
fn a_failed_puzzle_is_followed_by_another() {
    for stop in stops().iter().filter(|stop| matches!(stop.kind, StopKind::Puzzle(_))) {
        for &capture in CaptureRule::ALL {
            let (mut player, mut served) = (Player::default(), HashSet::new());
            for _ in 0..3 {
                assert!(
                    served.insert(player.traveller().puzzle(stop, capture).unwrap().key()),
                    "{} {capture}",
                    stop.id
                );
                player.record.record(stop, StopOutcome::Failed);
            }
        }
    }
}

#[test]
fn a_family_plays_by_its_own_rule_except_where_a_side_path_shows_another() {
    let player = Player::default();
    for &capture in CaptureRule::ALL {
        for stop in stops().iter().filter(|stop| stop.is_game()) {
            let played = player.traveller().game(stop, capture).unwrap().start.rules().capture();
            let shows_another = ["huffing-game", "free-capture-game"].contains(&stop.id);
            assert_eq!(played != capture, shows_another, "{} {capture}", stop.id);
        }
    }
}

#[test]
fn each_home_has_a_game_of_its_idea_just_before_its_match() {
    let path: Vec<&Stop> = main_path().collect();
    for pair in path.windows(2).filter(|pair| pair[1].kind == StopKind::Match) {
        let setup = Player::default().traveller().game(pair[0], CaptureRule::Compulsory).expect(pair[0].id);
        assert_eq!(pair[0].skill_taught(&setup.start), Some(Skill::of(pair[1].home)));
    }
}

#[test]
fn a_beginner_is_shown_a_winning_leap_only_where_it_is_not_forced() {
    let shown = |id, capture| {
        let start = Position::parse(Rules::default().with_capture(capture), "1b1/3/5/5/2b2/2w2/w4/3/3 w 0 -");
        named(id).leap_to_show(&Game::from_position(start.unwrap())).map(|leap| leap.to_string())
    };
    assert_eq!(shown("rabbit", CaptureRule::Optional).as_deref(), Some("e4xe6"));
    assert_eq!(shown("rabbit", CaptureRule::Compulsory), None);
    assert_eq!(shown("goat", CaptureRule::Optional), None);
}
