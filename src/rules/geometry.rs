//! The lookups that are derived from a board's plan at compile time.

use super::Point;
use super::board::{Place, Plan};
use super::point::cell_named;

/// A bit that stands for no point, and so is never vacant.
const NOWHERE: u8 = 63;

/// One kind of step. A piece on any point in the mask `from` can make it, by adding `by` to its bit index.
#[derive(Clone, Copy)]
pub(crate) struct StepShift {
    pub by: i8,
    pub from: u64,
    /// The points from which it does not go back, for White and for Black.
    pub onward_from: [u64; 2],
}

/// One kind of leap. A piece on any point in the mask `from` can make it. Adding `over` to its bit index
/// gives the point leapt, and adding `to` gives the landing.
#[derive(Clone, Copy)]
pub(crate) struct LeapShift {
    pub over: i8,
    pub to: i8,
    pub from: u64,
}

/// One board's lookups. The lists of shifts end in entries with an empty mask, which fold away when the
/// geometry is a constant.
pub(crate) struct Geometry {
    pub points: u64,
    pub places: [Place; 64],
    /// The points that are furthest ahead for White, and for Black.
    pub far_ranks: [u64; 2],
    pub neighbours: [u64; 64],
    /// Where a man lands, by its point and the point that it leaps; [`NOWHERE`] if the line ends there.
    pub landing: [[u8; 64]; 64],
    pub steps: [StepShift; 32],
    pub leaps: [LeapShift; 64],
}

/// Moves every bit up by `by`, or down if that is negative.
#[inline(always)]
pub(crate) const fn shift(bits: u64, by: i8) -> u64 {
    if by >= 0 { bits << by } else { bits >> -by }
}

const fn point_named(text: &[u8], at: usize) -> Point {
    let (file, rank) = cell_named(text, at);
    Point::new(file, rank).expect("every name in a plan is given a bit")
}

const fn place_in(plan: &Plan, point: Point) -> Place {
    let (across, up) = (point.file() as i16 - 4, point.rank() as i16 - 4);
    let mut index = 0;
    while index < plan.places.len() {
        let (name, x, y) = plan.places[index];
        let (file, rank) = cell_named(name.as_bytes(), 0);
        if file as i16 - 4 == across.abs() && rank as i16 - 4 == up.abs() {
            return Place { x: x * across.signum(), y: y * up.signum() };
        }
        index += 1;
    }
    Place { x: Place::UNIT * across, y: Place::UNIT * up }
}

impl Geometry {
    pub(super) const EMPTY: Geometry = Geometry {
        points: 0,
        places: [Place { x: 0, y: 0 }; 64],
        far_ranks: [0; 2],
        neighbours: [0; 64],
        landing: [[NOWHERE; 64]; 64],
        steps: [StepShift { by: 0, from: 0, onward_from: [0; 2] }; 32],
        leaps: [LeapShift { over: 0, to: 0, from: 0 }; 64],
    };

    pub(super) const fn new(plan: &Plan) -> Geometry {
        let (mut geometry, mut index) = (Geometry::EMPTY, 0);
        while index < 64 {
            geometry.places[index] = place_in(plan, Point::from_index(index));
            index += 1;
        }
        geometry.add_lines(plan.lines.as_bytes(), false);
        geometry.add_lines(plan.rings.as_bytes(), true);
        let (mut furthest, mut index) = (0, 0);
        while index < 63 {
            let y = geometry.places[index].y;
            if geometry.points >> index & 1 != 0 && y >= furthest {
                let [white, black] = if y > furthest { [0; 2] } else { geometry.far_ranks };
                let turned = Point::from_index(index).turned().index();
                (geometry.far_ranks, furthest) = ([white | 1 << index, black | 1 << turned], y);
            }
            index += 1;
        }
        geometry
    }

    const fn add_lines(&mut self, text: &[u8], are_closed: bool) {
        let mut first = 0;
        while first < text.len() {
            // A name and its space take three bytes, and a comma stands before the space at the end of a line.
            let mut count = 1;
            while first + 3 * count <= text.len() && text[first + 3 * count - 1] == b' ' {
                count += 1;
            }
            let mut nth = 1;
            while nth < if are_closed { count + 2 } else { count } {
                let point = point_named(text, first + 3 * (nth % count));
                let last = point_named(text, first + 3 * ((nth - 1) % count));
                self.add_step(point, last);
                self.add_step(last, point);
                if nth > 1 {
                    let beyond = point_named(text, first + 3 * (nth - 2));
                    self.add_leap(point, last, beyond);
                    self.add_leap(beyond, last, point);
                }
                nth += 1;
            }
            first += 3 * count + 1;
        }
    }

    const fn add_step(&mut self, from: Point, to: Point) {
        let (bit, by) = (1 << from.index(), to.index() as i8 - from.index() as i8);
        self.points |= bit;
        self.neighbours[from.index()] |= 1 << to.index();
        let mut slot = 0;
        while self.steps[slot].from != 0 && self.steps[slot].by != by {
            slot += 1;
            assert!(slot < self.steps.len(), "the board has too many kinds of step");
        }
        let (step, rise) = (&mut self.steps[slot], self.places[to.index()].y - self.places[from.index()].y);
        step.by = by;
        step.from |= bit;
        step.onward_from[0] |= if rise >= 0 { bit } else { 0 };
        step.onward_from[1] |= if rise <= 0 { bit } else { 0 };
    }

    const fn add_leap(&mut self, from: Point, over: Point, to: Point) {
        self.landing[from.index()][over.index()] = to.index() as u8;
        let (over, to) = (over.index() as i8 - from.index() as i8, to.index() as i8 - from.index() as i8);
        let mut slot = 0;
        while self.leaps[slot].from != 0 && (self.leaps[slot].over != over || self.leaps[slot].to != to) {
            slot += 1;
            assert!(slot < self.leaps.len(), "the board has too many kinds of leap");
        }
        self.leaps[slot] = LeapShift { over, to, from: self.leaps[slot].from | 1 << from.index() };
    }

    /// The point that comes after `from` and its neighbour `over` on their line.
    #[inline(always)]
    pub fn beyond(&self, from: usize, over: usize) -> Option<usize> {
        Some(self.landing[from & 63][over & 63]).filter(|&to| to != NOWHERE).map(usize::from)
    }

    /// The points that follow `from` along the line through its neighbour `first`. A ring ends where it began.
    #[inline(always)]
    pub fn ray(&self, from: usize, first: usize) -> impl Iterator<Item = usize> {
        let next = move |&(last, at): &(usize, usize)| {
            self.beyond(last, at).filter(|&to| to != from).map(|to| (at, to))
        };
        std::iter::successors(Some((from, first)), next).map(|(_, at)| at)
    }
}
