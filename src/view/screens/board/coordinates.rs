//! The names of the points. They are written as in the moves' text, whatever the language.

use std::f32::consts::TAU;

use sixteen_soldiers_ui::{Coordinate, CoordinateKind};

use crate::controller::{Spot, Track};
use crate::rules::{Board, Point};

/// How far a point's own name stands from it, in files: on the rim of a stone.
const REACH: f32 = 0.52;
/// It keeps this far from the lines, in hundredths of a file, since arrows lie on them.
const OFF_THE_LINES: u32 = 25;
/// It is tried in so many directions.
const DIRECTIONS: u8 = 24;

/// Letters and numbers along the board's edges, if its files and ranks are straight. Otherwise each point is named.
pub fn labels(board: Board) -> Vec<Coordinate> {
    let in_line = |a: Point, b: Point| {
        let (here, there) = (board.place(a), board.place(b));
        (a.file() == b.file()) == (here.x == there.x) && (a.rank() == b.rank()) == (here.y == there.y)
    };
    let is_straight = board.points().iter().all(|a| board.points().iter().all(|b| in_line(a, b)));
    if is_straight { along_the_edges(board) } else { beside_each_point(board) }
}

fn along_the_edges(board: Board) -> Vec<Coordinate> {
    let label = |is_rank: bool, line: u8| {
        let point =
            board.points().iter().find(|point| line == if is_rank { point.rank() } else { point.file() })?;
        let (text, Spot { file, rank }) = (point.to_string().remove(is_rank.into()), Spot::of(board, point));
        let kind = if is_rank { CoordinateKind::Rank } else { CoordinateKind::File };
        Some(Coordinate { text: text.into(), kind, file, rank })
    };
    (0..9).flat_map(|line| [label(false, line), label(true, line)]).flatten().collect()
}

/// Each name stands off the lines, and as far as it can from the other points and names.
fn beside_each_point(board: Board) -> Vec<Coordinate> {
    let mut named: Vec<Spot> = Vec::new();
    let label = |point: Point| {
        let beside = (0..DIRECTIONS).map(|nth| {
            let (sin, cos) = (TAU * f32::from(nth) / f32::from(DIRECTIONS)).sin_cos();
            Spot::of(board, point).moved(REACH * cos, REACH * sin)
        });
        let others = Vec::from_iter(board.points().without(point).iter().map(|it| Spot::of(board, it)));
        let leaving = |neighbour| {
            let track = Track::between(board, point, neighbour);
            track.at(REACH / track.from.distance(track.to))
        };
        let lines = Vec::from_iter(board.neighbours(point).iter().map(leaving));
        let room = |&spot: &Spot| {
            let to_a_line = lines.iter().map(|&it| apart(spot, it)).fold(OFF_THE_LINES, u32::min);
            (to_a_line, others.iter().chain(&named).map(|&it| apart(spot, it)).min())
        };
        let spot = beside.max_by_key(room)?;
        named.push(spot);
        let (text, kind) = (point.to_string().into(), CoordinateKind::Point);
        Some(Coordinate { text, kind, file: spot.file, rank: spot.rank })
    };
    // The middle has the least room, so it chooses first.
    let mut left = board.points();
    let outward = std::iter::from_fn(|| {
        let point = left.iter().min_by_key(|&point| apart(Spot::of(board, point), Spot::CENTRE))?;
        left = left.without(point);
        Some(point)
    });
    outward.filter_map(label).collect()
}

/// In whole hundredths of a file, so that a tie is a tie on every device.
fn apart(a: Spot, b: Spot) -> u32 {
    (100.0 * a.distance(b)) as u32
}
