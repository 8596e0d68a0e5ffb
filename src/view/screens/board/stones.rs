//! The stones, and the marks round them.

use sixteen_soldiers_ui::{AppWindow, Board, Cell, Fingertip, ResultMark, Sprite, Trail, TrailKind, Verdict};

use super::coordinates;
use crate::ai::Score;
use crate::controller::{
    Activity, Annotations, BoardAction, BoardDescription, BoardScreen, Panel, Play, Spot, Title, Touch, Track,
};
use crate::rules::{Board as Shape, Move, Point, PointSet};
use crate::study::BoardMark;
use crate::view::art::marks;
use crate::view::art::marks::PointMark;
use crate::view::art::stones::Materials;
use crate::view::screens::prelude::*;
use crate::view::screens::summary;

pub fn point_key(point: Point) -> String {
    format!("point-{point}")
}

pub fn show(p: &Presenter, shown: &BoardDescription) {
    let (live, scenery, board) = (shown.board, shown.scenery, p.window.global::<Board>());
    let ((backdrop, airborne), ghosts, is_hidden) = (live.backdrop(), live.ghosts(), scenery.is_hidden);
    let shape = backdrop.rules().board();
    board.set_style(
        format!("{:?}", (shape, shown.near, p.materials.look, shown.stop.map(|stop| stop.home))).into(),
    );

    // Marks describe the position that the stones are on their way to, so they wait for them.
    let at_rest = live.is_at_rest() && !is_hidden;
    let annotations = if at_rest { &shown.annotations } else { &Annotations::default() };
    let shows_last = at_rest && !live.is_mid_chain() && !scenery.is_solitary;
    let last = live.last_move().filter(|_| shows_last);
    let mut marked = if at_rest { choice_marks(shown) } else { Vec::new() };
    let selected = live.selected().filter(|&point| backdrop.piece_at(point).is_some());
    marked.push((PointMark::Selected, PointSet::from_iter(selected) - airborne));
    if let Some((before, played)) = last {
        let vacant =
            backdrop.vacant() - marked.iter().fold(PointSet::EMPTY, |all, (_, points)| all | *points);
        marked.insert(
            0,
            (PointMark::Taken, before.taken_by(played).into_iter().collect::<PointSet>() & vacant),
        );
        if !played.landings().is_empty() {
            marked.insert(0, (PointMark::Departed, PointSet::from(played.origin()) & vacant));
            marked.insert(0, (PointMark::Arrived, played.destination().into()));
        }
    }
    let (mut own_points, mut own_arrows) = (PointSet::EMPTY, Vec::new());
    for mark in &annotations.own_marks {
        match *mark {
            BoardMark::Point(point) => own_points = own_points.with(point),
            BoardMark::Arrow(from, to) => {
                own_arrows.push(own_arrow(Spot::of(shape, from), Spot::of(shape, to)))
            }
        }
    }
    marked.push((PointMark::Selected, annotations.mark_start.into_iter().collect()));
    marked.push((PointMark::Marked, own_points));
    marked.push((PointMark::Shielded, scenery.shielded));
    marked.insert(0, (PointMark::Fruit, scenery.fruit));
    marked.insert(0, (PointMark::Flag, scenery.flag.into_iter().collect()));

    let palette = p.materials.palette();
    let cell = |point: Point| {
        let here: Vec<PointMark> =
            marked.iter().filter(|(_, points)| points.contains(point)).map(|(mark, _)| *mark).collect();
        let layer = |over| {
            marks::picture(here.iter().copied().filter(|mark| mark.lies_over_stone() == over), &palette)
        };
        let piece = backdrop.piece_at(point).filter(|_| !is_hidden && !scenery.offstage.contains(point));
        let spot = Spot::of(shape, point);
        let stone = piece.filter(|_| !airborne.contains(point)).map(|piece| p.materials.stone(piece));
        Cell {
            key: p.offer(point_key(point), BoardAction::Touch(Touch::Tap(point)), String::new()).key,
            label: words::spoken::point(point, piece, &here, &annotations.own_marks).into(),
            file: spot.file,
            rank: spot.rank,
            under: layer(false).into(),
            stone: stone.unwrap_or_default().into(),
            over: layer(true).into(),
            ghost: ghosts.contains(point),
        }
    };
    board.set_cells(updated(board.get_cells(), in_reading_order(shape).map(cell).collect()));

    let entered = live
        .entry()
        .filter(|_| at_rest)
        .map(|entry| Move::Chain { from: entry.origin(), landings: entry.landings() });
    let tracks = last.map(|(_, played)| played).into_iter().chain(&entered);
    let tracks = tracks.flat_map(|played| trails(shape, played, TrailKind::LastMove));
    board.set_trails(updated(board.get_trails(), tracks.collect()));
    let bad = annotations.bad_moves.iter().flat_map(|played| trails(shape, played, TrailKind::Threat));
    let good = annotations.good_moves.iter().flat_map(|played| trails(shape, played, TrailKind::Hint));
    let ranked = annotations.ranked_moves.iter().zip([TrailKind::Best, TrailKind::Second, TrailKind::Third]);
    let ranked = ranked.rev().flat_map(|(played, kind)| trails(shape, played, kind));
    let arrows = bad.chain(good).chain(ranked).chain(own_arrows).filter(|_| !live.is_mid_chain());
    board.set_arrows(updated(board.get_arrows(), arrows.collect()));
    let counted = shown.panel.play().and_then(Play::long_chain).into_iter().flat_map(|(_, taken)| taken);
    let counts = (1..).zip(counted).map(|(nth, point)| count_mark(nth, Spot::of(shape, point)));
    let results = annotations.results.iter().map(|result| result_mark(shape, result)).chain(counts);
    board.set_results(updated(board.get_results(), results.collect()));
    let names_moves =
        matches!(shown.panel, Panel::Analysis(_) | Panel::Title(Title::Opening(_) | Title::Trap(_), _));
    let is_labelled = p.player.choices.coordinates || names_moves;
    let labels = if is_labelled { coordinates::labels(shape) } else { Vec::new() };
    board.set_coordinates(updated(board.get_coordinates(), labels));
}

/// A screen reader and the Tab key go rank by rank from White's end, and along each rank by its letters.
fn in_reading_order(shape: Shape) -> impl Iterator<Item = Point> {
    Vec::from_iter(shape.ranks()).into_iter().rev().flatten()
}

/// It stands on the move's last hop, clear of other moves to the same point.
fn result_mark(shape: Shape, (played, score): &(Move, Score)) -> ResultMark {
    let from = played.landings().iter().nth_back(1).copied().unwrap_or(played.origin());
    let last_hop = Track::between(shape, from, played.destination());
    let Spot { file, rank } = last_hop.at(if played.captures() > 0 { 0.85 } else { 0.64 });
    let (verdict, sign) = match score.centistones() {
        1.. => (Verdict::Win, "+"),
        0 => (Verdict::Draw, "="),
        _ => (Verdict::Loss, "-"),
    };
    let text = score.moves_to_end().map_or(sign.to_owned(), digits);
    ResultMark { text: text.into(), verdict, file, rank }
}

/// It counts a stone that a long chain has taken.
fn count_mark(nth: u32, Spot { file, rank }: Spot) -> ResultMark {
    ResultMark { text: digits(nth).into(), verdict: Verdict::Win, file, rank }
}

/// What the player may do now, and what the coach points at.
fn choice_marks(shown: &BoardDescription) -> Vec<(PointMark, PointSet)> {
    let (live, position, annotations) = (shown.board, shown.board.position(), &shown.annotations);
    let advised = annotations.good_moves.iter().chain(annotations.ranked_moves.first());
    let huffs = advised.filter(|played| played.landings().is_empty()).map(Move::origin);
    let highlighted = (annotations.highlighted | huffs.collect()) - live.selected().into_iter().collect();
    let mut marked = vec![
        (PointMark::AtFault, position.at_fault()),
        (PointMark::Endangered, annotations.endangered - position.vacant()),
        (PointMark::Unsafe, annotations.endangered & position.vacant()),
    ];
    let shown_way: PointSet = annotations.good_moves.iter().flat_map(Move::landings).copied().collect();
    let dotted = |targets: PointSet| if annotations.shows_one_way { targets & shown_way } else { targets };
    match live.entry() {
        Some(entry) => marked.extend([
            (PointMark::StepTarget, dotted(entry.step_targets())),
            (PointMark::LeapTarget, dotted(entry.leap_targets())),
        ]),
        None if shown.awaits_move && position.at_fault().is_empty() && !position.must_capture() => {
            marked.push((PointMark::Movable, position.origins() - highlighted));
        }
        None => {}
    }
    if shown.awaits_move && position.must_capture() && !live.is_mid_chain() {
        marked.push((PointMark::MustCapture, position.origins() - live.selected().into_iter().collect()));
    }
    marked.push((PointMark::Highlighted, highlighted));
    marked
}

pub fn trails(shape: Shape, played: &Move, kind: TrailKind) -> impl Iterator<Item = Trail> {
    Track::of_move(shape, played).map(move |Track { from, to, sweep }| Trail {
        kind,
        leap: played.captures() > 0,
        from_file: from.file,
        from_rank: from.rank,
        to_file: to.file,
        to_rank: to.rank,
        sweep,
    })
}

/// It runs straight, whatever lines the board has.
fn own_arrow(from: Spot, to: Spot) -> Trail {
    let (from_file, from_rank, to_file, to_rank) = (from.file, from.rank, to.file, to.rank);
    Trail { kind: TrailKind::Own, from_file, from_rank, to_file, to_rank, ..Trail::default() }
}

pub fn show_sprites(window: &AppWindow, screen: &BoardScreen, reduces_motion: bool, materials: Materials) {
    let sprites =
        screen.live_board().sprites(reduces_motion).into_iter().filter(|sprite| sprite.homeward < 1.0);
    let sprites = sprites.map(|sprite| Sprite {
        source: materials.stone(sprite.piece).into(),
        file: sprite.spot.file,
        rank: sprite.spot.rank,
        lift: sprite.lift,
        homeward: sprite.homeward,
        far_pile: sprite.piece.side == screen.near_pile(),
        ghost: sprite.ghost,
    });
    let board = window.global::<Board>();
    board.set_sprites(updated(board.get_sprites(), sprites.collect()));
    board.set_fingertip(screen.fingertip().map_or_else(Fingertip::default, |tip| Fingertip {
        shown: true,
        file: tip.spot.file,
        rank: tip.spot.rank,
        pressing: tip.is_pressing,
    }));
    if let Activity::Play(play) = screen.activity() {
        summary::show_frame(window, play, materials);
    }
}
