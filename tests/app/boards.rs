//! What must hold on any board, and the two small games from their first move to their review.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use sixteen_soldiers::controller::{Action, BoardAction, Page, Spot, Track};
use sixteen_soldiers::journey::{self, StopKind};
use sixteen_soldiers::rules::{Board, Game, Point, Position, Rules, Side, Variant};
use sixteen_soldiers::store::{GameKind, Seat};
use sixteen_soldiers_ui::{Board as BoardState, CoordinateKind};
use slint::{ComponentHandle, Model};

use crate::phone::services::Peek;
use crate::phone::{FRAME, Phone, SIDEWAYS, SMALL, game, leave_open};
use crate::scenes::{ROUND_CHAIN, at_stop, computer, follow_the_hand};

const SMALL_GAMES: [Variant; 2] = [Variant::LauKataKati, Variant::Pretwa];

fn position(phone: &Phone) -> Position {
    *phone.app.controller().activity().unwrap().live_board().position()
}

/// The editor, with this game's board empty.
pub fn editor(variant: Variant) -> Phone {
    let phone = Phone::new();
    phone.tap("shelf editor");
    while position(&phone).rules().variant() != variant {
        phone.app.act(Action::Board(BoardAction::NextBoard));
    }
    phone
}

#[test]
fn on_every_board_the_stones_lie_apart_on_the_slab_and_circles_are_round() {
    for &variant in Variant::ALL {
        let phone = editor(variant);
        let state = phone.app.screens().global::<BoardState>();
        for (width, height) in [(312.0, 380.0), (392.0, 620.0), (304.0, 312.0), (900.0, 500.0)] {
            for sideways in [false, true] {
                let grid = state.invoke_fit(state.get_style(), width, height, sideways);
                let (slab, case) = (&grid.slab, format!("{variant} {width} {height} {sideways}"));
                assert!(slab.x >= 0.0 && slab.y >= 0.0, "{case}");
                assert!(width - slab.width < 2.0 || height - slab.height < 2.0, "{case} leaves room");
                let place = |file, rank| state.invoke_place(grid.clone(), file, rank);
                let centres = Vec::from_iter(state.get_cells().iter().map(|it| place(it.file, it.rank)));
                for (nth, at) in centres.iter().enumerate() {
                    let (x, y) = (at.x - slab.x, at.y - slab.y);
                    assert!(x.min(y).min(slab.width - x).min(slab.height - y) > grid.stone / 2.0, "{case}");
                    let apart = |other: &slint::LogicalPosition| (other.x - at.x).hypot(other.y - at.y);
                    assert!(centres[..nth].iter().all(|other| apart(other) >= grid.stone), "{case}");
                }
                let [file, rank] = [grid.along_file, grid.along_rank].map(|step| step.x.hypot(step.y));
                assert!(variant.board().rings().next().is_none() || file == rank, "{case}");
            }
        }
    }
}

#[test]
fn on_every_board_a_touch_at_a_stones_edge_finds_its_point() {
    for &variant in Variant::ALL {
        let mut phone = editor(variant);
        for display in [SMALL, SIDEWAYS] {
            phone.resize(display);
            for (turn, point) in (0_u8..).zip(variant.board().points()) {
                let bounds = phone.find(&format!("point-{point}")).bounds;
                let ((x, y), (sin, cos)) = (bounds.centre(), f32::from(turn).sin_cos());
                phone.wait_a_moment();
                phone.tap_at((x + 0.48 * bounds.width * cos, y + 0.48 * bounds.width * sin));
                assert_eq!(variant.board().points() - position(&phone).vacant(), point.into(), "{variant}");
                phone.app.act(Action::Board(BoardAction::Undo));
            }
            phone.app.act(Action::FlipBoard);
        }
    }
}

#[test]
fn on_every_board_each_points_name_can_be_read_and_is_spoken_in_order() {
    for &variant in Variant::ALL {
        let (phone, board) = (editor(variant), variant.board());
        let spoken = Vec::from_iter(phone.in_view().iter().filter_map(|node| node.point()));
        assert_eq!(spoken.len(), board.points().iter().count());
        assert!(spoken.is_sorted_by_key(|point| (point.rank(), point.file())), "{variant}: {spoken:?}");

        phone.tap("board-menu switch-coordinates");
        let labels = phone.app.screens().global::<BoardState>().get_coordinates();
        for point in board.points() {
            let here = Spot::of(board, point);
            let read = labels.iter().filter(|label| match label.kind {
                CoordinateKind::File => label.file == here.file,
                CoordinateKind::Rank => label.rank == here.rank,
                CoordinateKind::Point => {
                    let distance = |to| Spot { file: label.file, rank: label.rank }.distance(to);
                    let others = board.points().without(point);
                    others.iter().all(|other| distance(Spot::of(board, other)) > distance(here))
                }
            });
            let mut parts = Vec::from_iter(read.map(|label| label.text.to_string()));
            // A letter comes before a digit.
            parts.sort_by(|a, b| b.cmp(a));
            assert_eq!(parts.concat(), point.to_string(), "{variant}");
        }
    }
}

#[test]
fn on_every_board_a_leap_passes_over_its_victim() {
    for &board in Board::ALL {
        let rings = board.rings().map(|ring| [&ring[..], &ring[..2]].concat());
        for points in board.lines().chain(rings) {
            for leap in points.windows(3).flat_map(|it| [[it[0], it[1], it[2]], [it[2], it[1], it[0]]]) {
                let (track, victim) = (Track::between(board, leap[0], leap[2]), Spot::of(board, leap[1]));
                let mut way = (0..=100_u8).map(|share| track.at(f32::from(share) / 100.0));
                assert!(way.any(|spot| spot.distance(victim) < 0.05), "{board:?} {leap:?}");
            }
        }
    }
}

/// Checks what is seen on each frame, while something moves, against Pretwa's outer circle.
fn assert_goes_round_by(phone: &mut Phone, passed: &str, seen: impl Fn(&Phone) -> Option<Spot>) {
    let spot = |name: &str| Spot::of(Board::Circles, name.parse::<Point>().unwrap());
    let mut way = Vec::new();
    phone.screenshot();
    while phone.app.is_animating() {
        phone.pass(FRAME / 2);
        phone.draw(false);
        way.extend(seen(phone));
    }
    let radius = spot("e2").distance(Spot::CENTRE);
    assert!(
        way.len() > 10 && way.iter().all(|at| (at.distance(Spot::CENTRE) - radius).abs() < 0.02),
        "{way:?}"
    );
    assert!(way.iter().any(|at| at.distance(spot(passed)) < 0.5), "{way:?}");
    assert!(phone.frame() == phone.screenshot(), "partial repaints left a trace");
}

fn white_sprite(phone: &Phone) -> Option<Spot> {
    let sprites = phone.app.controller().activity()?.live_board().sprites(false);
    sprites.iter().find(|sprite| sprite.piece.side == Side::White).map(|sprite| sprite.spot)
}

#[test]
fn a_stone_stays_on_its_circle_in_a_leap_an_undo_and_a_step() {
    let rules = Rules::new(Variant::Pretwa);
    let mut phone = Phone::with_game(game(rules, Some(ROUND_CHAIN), ""), Seat::Guest);
    phone.tap_points("e2 h8");
    assert_goes_round_by(&mut phone, "h2", white_sprite);
    phone.tap("undo");
    assert_goes_round_by(&mut phone, "h2", white_sprite);

    let mut phone = Phone::with_game(game(rules, Some("3/3/1b1/1/3/3/w2 w 0 -"), ""), Seat::Guest);
    phone.tap_points("b2 b8");
    assert_goes_round_by(&mut phone, "b8", white_sprite);
    let trail = phone.app.screens().global::<BoardState>().get_trails().row_data(0).unwrap();
    assert!((trail.sweep.to_degrees() + 60.0).abs() < 0.5, "{trail:?}");
}

#[test]
fn the_hand_and_an_imagined_move_follow_the_circle() {
    let start = game(Rules::new(Variant::Pretwa), Some("3/3/3/1/3/3/wwb w 0 -"), "");
    let mut phone = Phone::with_saves(|store| {
        let mut saved = leave_open(store, start, computer(2));
        let GameKind::Computer(against) = &mut saved.kind else { unreachable!() };
        against.stop = Some("pretwa".into());
        store.save_game(&saved);
    });
    phone.tap("hint");
    phone.app.await_answer();
    assert_goes_round_by(&mut phone, "h2", |phone| Some(phone.app.controller().fingertip()?.spot));
    phone.settle();
    phone.tap("why");
    assert_goes_round_by(&mut phone, "h2", white_sprite);
}

#[test]
fn a_stone_is_dragged_along_a_circle() {
    let phone = Phone::with_game(game(Rules::new(Variant::Pretwa), Some(ROUND_CHAIN), ""), computer(2));
    for way in [["e2", "h2", "h8"], ["h8", "g7", "f6"], ["f6", "e6", "d6"]] {
        let [from, over, to] = way.map(|point| phone.centre(&format!("point-{point}")));
        phone.press_at(from);
        [over, to].into_iter().for_each(|at| phone.slide_to(at));
        phone.release_at(to);
    }
    assert_eq!(phone.moves(), "e2xh8xf6xd6");
}

fn play_until(phone: &Phone, random: &mut Pcg64Mcg, is_enough: impl Fn(&Game) -> bool) {
    phone.settle();
    while phone.game().outcome().is_none() && !is_enough(&phone.game()) {
        phone.tap_something_marked(random);
    }
}

#[test]
fn each_small_game_is_played_to_its_end_with_an_undo_and_a_restart() {
    let random = &mut Pcg64Mcg::seed_from_u64(1);
    for (variant, options) in SMALL_GAMES.into_iter().flat_map(|it| [(it, "computer"), (it, "two-player")]) {
        let phone = Phone::new();
        phone.tap(&format!("{options}-options quick-{variant} start"));
        let start = Game::new(Rules::new(variant));
        assert!(phone.game() == start && phone.shows("taken 0 of 9."));
        play_until(&phone, random, |game| !game.moves().is_empty());
        if phone.has("insist") {
            phone.tap("insist");
            phone.settle();
        }
        phone.tap(if options == "computer" { "undo" } else { "undo far-allow" });
        assert_eq!(phone.game(), start);

        play_until(&phone, random, |game| game.moves().len() >= 4);
        let (moves, phone) = (phone.moves(), phone.restart());
        assert_eq!(phone.moves(), moves);
        play_until(&phone, random, |_| false);
        assert!(phone.has("sheet") || phone.has("far-play-again"));

        let (end, phone) = (*phone.game().position(), phone.restart());
        phone.app.act(Action::Open(Page::Home));
        phone.tap("shelf finished game-0-menu review");
        phone.settle();
        phone.app.act(Action::Board(BoardAction::Seek(1.0)));
        assert_eq!(position(&phone), end);
    }
}

#[test]
fn each_small_game_is_an_early_side_path_that_the_hand_can_lead_through() {
    for variant in SMALL_GAMES {
        let stop = journey::stop(variant.id()).unwrap();
        assert!(
            stop.is_early() && stop.is_side_path && stop.kind == StopKind::OtherGame(Rules::new(variant))
        );
        let phone = follow_the_hand(at_stop(stop.id));
        assert_eq!(phone.game().outcome().unwrap().winner, Some(Side::White), "{variant}");
        let controller = phone.app.controller();
        let traveller = controller.player().traveller();
        assert!(traveller.is_done(stop) && traveller.story_step(stop.home) == 0);
    }
}
