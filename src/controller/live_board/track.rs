//! Places on the board, and the ways between them.

use crate::rules::board::Place;
use crate::rules::{Board, Move, Point};

/// A place on the board or between its points, in the files and ranks of an even grid. A point lies where its
/// board puts it, which need not be where its name says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub file: f32,
    pub rank: f32,
}

impl Spot {
    /// The centre of every board, and of every ring.
    pub const CENTRE: Spot = Spot { file: 4.0, rank: 4.0 };

    pub fn of(board: Board, point: Point) -> Spot {
        let (Place { x, y }, unit) = (board.place(point), f32::from(Place::UNIT));
        Spot::CENTRE.moved(f32::from(x) / unit, f32::from(y) / unit)
    }

    pub fn moved(self, files: f32, ranks: f32) -> Spot {
        Spot { file: self.file + files, rank: self.rank + ranks }
    }

    pub fn distance(self, other: Spot) -> f32 {
        (other.file - self.file).hypot(other.rank - self.rank)
    }

    /// The files and ranks from the centre to it.
    pub fn offset(self) -> (f32, f32) {
        (self.file - Spot::CENTRE.file, self.rank - Spot::CENTRE.rank)
    }
}

/// The way from one place to another: straight, or round the centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    pub from: Spot,
    pub to: Spot,
    /// The angle that it goes round, anticlockwise. It is 0 for a straight track.
    pub sweep: f32,
}

impl Track {
    pub fn straight(from: Spot, to: Spot) -> Track {
        Track { from, to, sweep: 0.0 }
    }

    /// The shorter way round.
    pub fn round(from: Spot, to: Spot) -> Track {
        let ((x, y), (next_x, next_y)) = (from.offset(), to.offset());
        Track { from, to, sweep: f32::atan2(x * next_y - y * next_x, x * next_x + y * next_y) }
    }

    /// It follows a ring if nothing else joins the points.
    pub fn between(board: Board, from: Point, to: Point) -> Track {
        let joins = |points: Vec<Point>| points.contains(&from) && points.contains(&to);
        let is_round = board.rings().any(joins) && !board.lines().any(joins);
        let track = if is_round { Track::round } else { Track::straight };
        track(Spot::of(board, from), Spot::of(board, to))
    }

    /// One for a step, one for each leap of a chain, and none for a huff.
    pub fn of_move(board: Board, played: &Move) -> impl Iterator<Item = Track> {
        let hop = move |at: &mut Point, &to| Some(Track::between(board, std::mem::replace(at, to), to));
        played.landings().iter().scan(played.origin(), hop)
    }

    /// The place that lies this share of the way along it.
    pub fn at(self, share: f32) -> Spot {
        let Track { from, to, sweep } = self;
        if sweep == 0.0 || share >= 1.0 {
            return from.moved((to.file - from.file) * share, (to.rank - from.rank) * share);
        }
        let ((x, y), (sin, cos)) = (from.offset(), (sweep * share).sin_cos());
        Spot::CENTRE.moved(x * cos - y * sin, x * sin + y * cos)
    }

    /// Places along it, its ends included, that are close enough together to show how far it reaches.
    pub fn samples(self) -> impl Iterator<Item = Spot> {
        (0..=8_u8).map(move |eighths| self.at(f32::from(eighths) / 8.0))
    }
}
