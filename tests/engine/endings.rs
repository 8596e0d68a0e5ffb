//! The endgame tables, and endings without them.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::tables::{self, Distance, FAMILIES, Family, TableResult, look_up};
use sixteen_soldiers::ai::{Limits, Score};
use sixteen_soldiers::rules::{
    CaptureRule, Game, Move, Position, QUIET_LIMIT, Rules, Side, StallRule, Variant,
};

use crate::{analyse, game_at, played_out, scattered};

fn rules_of(family: Family) -> Rules {
    let variant = Variant::ALL.iter().find(|variant| variant.board() == family.board).unwrap();
    Rules::new(*variant).with_capture(family.capture)
}

fn random_ending(family: Family, random: &mut Pcg64) -> Position {
    let total = random.random_range(3..=usize::from(family.most_pieces));
    let white = random.random_range(1..total);
    scattered(rules_of(family), [white, total - white], random)
}

fn score_of(position: &Position) -> Score {
    match look_up(position).unwrap() {
        TableResult::Win(distance) => Score::win_in(distance.to_end.into()),
        TableResult::Draw => Score::DRAW,
        TableResult::Loss(distance) => Score::loss_in(distance.to_end.into()),
    }
}

fn with_quiet_moves(position: &Position, quiet_moves: u32) -> Position {
    let text =
        position.to_string().replace(&format!(" {} ", position.quiet_moves()), &format!(" {quiet_moves} "));
    Position::parse(position.rules(), &text).unwrap()
}

/// Wins of three against two that take a while to bring the first capture.
fn slow_wins(seed: u64) -> impl Iterator<Item = (Position, Distance)> {
    let mut random = Pcg64::seed_from_u64(seed);
    let positions = std::iter::repeat_with(move || scattered(Rules::default(), [3, 2], &mut random));
    positions.filter_map(|position| match look_up(&position) {
        Some(TableResult::Win(distance)) if distance.to_progress > 20 => Some((position, distance)),
        _ => None,
    })
}

fn winner(game: &Game) -> Option<Side> {
    game.outcome().unwrap().winner
}

#[test]
fn the_smaller_tables_rebuild_to_what_is_shipped() {
    assert_eq!(tables::sections(tables::SHIPPED).count(), FAMILIES.len());
    for (family, shipped) in FAMILIES.into_iter().zip(tables::sections(tables::SHIPPED)) {
        let most_pieces =
            if family.board.points().len() == 25 && family.capture == CaptureRule::Huff { 4 } else { 3 };
        assert!(
            shipped.starts_with(&tables::build(Family { most_pieces, ..family }).unwrap().bytes),
            "{family:?}"
        );
    }
}

#[test]
fn two_against_one_has_the_figures_of_a_separate_solver() {
    let censuses = tables::build(Family { most_pieces: 3, ..FAMILIES[4] }).unwrap().censuses;
    let census = censuses.iter().find(|census| census.material == (2, 1)).unwrap();
    assert_eq!(
        (census.positions, (census.won * 2000 / census.positions).div_ceil(2), census.longest),
        (19_694, 998, 41)
    );
}

#[test]
fn each_verdict_follows_from_those_after_the_legal_moves() {
    let mut random = Pcg64::seed_from_u64(1);
    for family in FAMILIES {
        for _ in 0..300 {
            let position = random_ending(family, &mut random);
            let through = |played| {
                let next = position.play(played).unwrap();
                let score = score_of(&with_quiet_moves(&next, 0));
                let own = if next.turn() == position.turn() { score } else { -score };
                let later = (own.plies_to_win(), own.plies_to_loss());
                later
                    .0
                    .map(|plies| Score::win_in(plies + 1))
                    .or(later.1.map(|plies| Score::loss_in(plies + 1)))
            };
            let best =
                position.legal_moves().iter().map(|played| through(played).unwrap_or(Score::DRAW)).max();
            assert_eq!(score_of(&position), best.unwrap_or(Score::loss_in(0)), "{position:?}");
        }
    }
}

#[test]
fn a_game_between_two_engines_lasts_exactly_as_the_table_says() {
    let mut random = Pcg64::seed_from_u64(2);
    let endings =
        FAMILIES.into_iter().flat_map(|family| [family; 6]).map(|family| random_ending(family, &mut random));
    for position in endings.chain(slow_wins(2).take(5).map(|(position, _)| position)) {
        let (score, game) =
            (score_of(&position), played_out(Game::from_position(position), &Limits::nodes(1)));
        let plies = game.moves().len() as u32;
        let result = match winner(&game) {
            Some(side) if side == position.turn() => Score::win_in(plies),
            Some(_) => Score::loss_in(plies),
            None => Score::DRAW,
        };
        assert_eq!(result, score, "{position:?}");
    }
}

#[test]
fn a_win_is_claimed_and_taken_up_to_the_last_quiet_move() {
    for (position, distance) in slow_wins(3).take(12) {
        let latest = QUIET_LIMIT - u32::from(distance.to_progress);
        for (quiet_moves, expected) in [(latest, Some(position.turn())), (latest + 1, None)] {
            let game = Game::from_position(with_quiet_moves(&position, quiet_moves));
            assert_eq!(analyse(&game, &Limits::nodes(1)).score.plies_to_win().is_some(), expected.is_some());
            assert_eq!(winner(&played_out(game, &Limits::nodes(1))), expected, "{position:?} {quiet_moves}");
        }
    }
}

#[test]
fn a_huff_that_is_due_outlasts_the_quiet_limit() {
    let huffing = Rules::default().with_capture(CaptureRule::Huff);
    let game = game_at(huffing, "b2/3/5/5/5/5/5/3/ww1 w 100 c9");
    assert_eq!(analyse(&game, &Limits::nodes(1)).score, Score::win_in(1));
}

#[test]
fn a_win_is_not_thrown_away_by_repeating_earlier_moves() {
    let start = game_at(Rules::default(), "b2/3/5/5/5/5/5/1w1/w1w w 0 -");
    let line = analyse(&start, &Limits::nodes(1)).line;
    let back = |index: usize| Move::Step { from: line[index].destination(), to: line[index].origin() };
    // After these moves the shortest way leads to a position that has arisen twice.
    let mut game = Game::from_position(start.position().play(&line[0]).unwrap());
    for played in [line[1].clone(), back(0), back(1), line[0].clone()].into_iter().cycle().take(7) {
        game.play(played).unwrap();
    }
    assert_ne!(analyse(&game, &Limits::nodes(1)).best, line[0]);
    assert_eq!(winner(&played_out(game, &Limits::nodes(1))), Some(Side::White));
}

#[test]
fn tables_serve_only_the_rules_that_they_were_made_for() {
    let covered = |rules| look_up(&Position::parse(rules, "b2/3/5/5/5/5/5/3/www w 0 -").unwrap()).is_some();
    let rules = Rules::default();
    assert!(covered(rules) && covered(rules.with_target(16).unwrap()));
    assert!(!covered(rules.with_stall(StallRule::Count)));
    assert!(!covered(rules.with_target(15).unwrap()));
    assert!(!covered(Rules::new(Variant::PermainanTabal)));
    let game = game_at(rules, "bb1/3/5/5/5/5/5/3/www w 0 -");
    assert!(analyse(&game, &Limits::depth(2)).score.plies_to_win().is_some());
    assert!(
        analyse(&game, &Limits { without_tables: true, ..Limits::depth(2) }).score.plies_to_win().is_none()
    );
}

#[test]
fn a_lead_of_two_is_converted_where_no_table_applies() {
    let rules = Rules::default();
    for (rules, position) in [
        (rules, "b1b/3/5/5/5/5/5/1w1/www w 0 -"),
        (rules, "bbb/3/5/5/5/5/5/w1w/www w 0 -"),
        (rules.with_capture(CaptureRule::Optional), "1b1/3/5/5/5/5/5/3/www w 0 -"),
        (rules.with_target(15).unwrap(), "b1b/3/5/5/5/5/5/1w1/www w 0 -"),
        (Rules::new(Variant::SixteenSoldiers), "b1b/3/7/7/9/7/7/1w1/www w 0 -"),
        (Rules::new(Variant::Alquerque), "b3b/5/5/5/ww1ww w 0 -"),
        (Rules::new(Variant::PermainanTabal), "b1b/3/5/5/5/5/5/1w1/www w 0 -"),
    ] {
        let limits = Limits { without_tables: true, ..Limits::nodes(5000).ambitious() };
        assert_eq!(
            winner(&played_out(game_at(rules, position), &limits)),
            Some(Side::White),
            "{rules:?} {position}"
        );
    }
}
