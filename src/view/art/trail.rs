//! One hop drawn on the board: the track of the last move, or the coach's, the engine's or the player's arrow.

use sixteen_soldiers_ui::{Area, Grid, Overlay, Trail, TrailKind};

use super::grid::place;
use super::palette::Palette;
use crate::controller::{Spot, Track};
use crate::view::picture::{Layer, Pencil, Picture, Shape, circle, line, polygon, rgb};

/// A bent line is drawn as straight pieces, so many to a radian.
const PIECES: f32 = 16.0;

pub fn overlay(grid: &Grid, trail: &Trail, palette: &Palette) -> Overlay {
    let track = Track {
        from: Spot { file: trail.from_file, rank: trail.from_rank },
        to: Spot { file: trail.to_file, rank: trail.to_rank },
        sweep: trail.sweep,
    };
    let (from, to, margin) = (place(grid, track.from), place(grid, track.to), grid.stone * 0.85);
    let (mut least, mut most) = (from, from);
    for (x, y) in track.samples().map(|spot| place(grid, spot)) {
        (least, most) = ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)));
    }
    let area = Area {
        x: least.0 - margin,
        y: least.1 - margin,
        width: most.0 - least.0 + 2.0 * margin,
        height: most.1 - least.1 + 2.0 * margin,
    };
    // A board is turned on the screen, but never mirrored.
    let turn = -track.sweep;
    let body = match trail.kind {
        TrailKind::LastMove => {
            let way = line(shares(turn).map(|share| place(grid, track.at(share))));
            way.stroke(palette.last_move.with_alpha(0.75), grid.stone * 0.15).into()
        }
        TrailKind::Best => engines_arrow(from, to, turn, grid.stone, 1.0, palette),
        TrailKind::Second => engines_arrow(from, to, turn, grid.stone, 0.72, palette),
        TrailKind::Third => engines_arrow(from, to, turn, grid.stone, 0.52, palette),
        TrailKind::Own => own_arrow(from, to, grid.stone, palette),
        kind => {
            let course = match trail.leap {
                _ if turn != 0.0 => Course::Round(turn),
                true => Course::Leap { to_the_right: edge_is_on_left(grid, from, to) },
                false => Course::Step,
            };
            Arrow { from, to, course, bad: kind == TrailKind::Threat }.shape(grid.stone, palette)
        }
    };
    Overlay { source: Picture::new([area.x, area.y, area.width, area.height]).with(body).into(), area }
}

/// The ends of the pieces of a line that turns by this angle, from 0 to 1.
fn shares(turn: f32) -> impl Iterator<Item = f32> {
    let pieces = (turn.abs() * PIECES) as u8 + 1;
    (0..=pieces).map(move |nth| f32::from(nth) / f32::from(pieces))
}

/// A part of a circle, or a straight line, from the origin to a place on the x axis.
struct Bend {
    chord: f32,
    /// How far it turns clockwise.
    turn: f32,
}

impl Bend {
    fn radius(&self) -> f32 {
        self.chord / 2.0 / (self.turn / 2.0).sin()
    }

    fn length(&self) -> f32 {
        if self.turn == 0.0 { self.chord } else { self.radius() * self.turn }
    }

    /// The place so far along it, and so far to its right.
    fn at(&self, along: f32, aside: f32) -> (f32, f32) {
        if self.turn == 0.0 {
            return (along, aside);
        }
        let radius = self.radius();
        let (sin, cos) = (along / radius - self.turn / 2.0).sin_cos();
        (self.chord / 2.0 + (radius - aside) * sin, radius * (self.turn / 2.0).cos() - (radius - aside) * cos)
    }

    /// A line beside it, between two distances along it.
    fn beside(&self, start: f32, end: f32, aside: f32) -> impl Iterator<Item = (f32, f32)> {
        shares(self.turn).map(move |share| self.at(start + (end - start) * share, aside))
    }
}

/// A plain arrow. The lesser of the engine's choices are thinner and paler, by `weight`.
fn engines_arrow(
    from: (f32, f32),
    to: (f32, f32),
    turn: f32,
    stone: f32,
    weight: f32,
    palette: &Palette,
) -> Layer {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let bend = Bend { chord: dx.hypot(dy), turn };
    let (angle, tip, tail) = (dy.atan2(dx), bend.length(), 0.25 * stone);
    let (shaft, head) = (0.1 * stone * weight, 0.28 * stone * weight);
    let (neck, opacity) = (tip - 1.7 * head, 0.4 + 0.55 * weight);
    let Palette { guide, halo, .. } = *palette;
    let point = [bend.at(neck, -head), bend.at(tip, 0.0), bend.at(neck, head)];
    let outline = bend.beside(tail, neck, -shaft).chain(point).chain(bend.beside(neck, tail, shaft));
    let arrow = polygon(outline).fill(guide.with_alpha(opacity)).stroke(halo, 1.2);
    Picture::default().with(arrow).in_place().turned(angle).moved(from.0, from.1).into()
}

/// A stroke of the pen with an open head, which tells it from the engine's by shape.
fn own_arrow(from: (f32, f32), to: (f32, f32), stone: f32, palette: &Palette) -> Layer {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let (tip, barb) = (dx.hypot(dy) - 0.1 * stone, 0.34 * stone);
    let shaft = Pencil::default().line([(0.15 * stone, 0.0), (tip, 0.0)]);
    let arrow = shaft.line([(tip - barb, -0.8 * barb), (tip, 0.0), (tip - barb, 0.8 * barb)]).shape();
    let coats = [arrow.stroke(palette.halo, 0.21 * stone), arrow.stroke(palette.pen, 0.13 * stone)];
    Picture::default().with_all(coats).in_place().turned(dy.atan2(dx)).moved(from.0, from.1).into()
}

/// Whether an arc to the left would leave the slab.
fn edge_is_on_left(grid: &Grid, from: (f32, f32), to: (f32, f32)) -> bool {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let reach = 1.2 * grid.stone / dx.hypot(dy);
    let (x, y) = (from.0 + dx / 2.0 + dy * reach - grid.slab.x, from.1 + dy / 2.0 - dx * reach - grid.slab.y);
    !((0.0..grid.slab.width).contains(&x) && (0.0..grid.slab.height).contains(&y))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Course {
    Step,
    /// It arcs, which leaves the stone that it takes in view.
    Leap {
        to_the_right: bool,
    },
    /// It follows a ring, and turns so far clockwise.
    Round(f32),
}

impl Course {
    /// The shaft of an arrow from the origin to `length` on the x axis, and the slope of its head.
    fn shaft(self, length: f32) -> (Shape, f32) {
        // It stops this far short of each end.
        const GAP: f32 = 30.0;
        if let Course::Round(turn) = self {
            let bend = Bend { chord: length, turn };
            let (x, y) = bend.at(bend.length() - GAP, 0.0);
            return (line(bend.beside(GAP, bend.length() - GAP, 0.0)), f32::atan2(-y, length - x));
        }
        let (bend_x, bend_y) = (length / 2.0, if self == Course::Step { 0.0 } else { -105.0 });
        let slope = f32::atan2(-bend_y, bend_x);
        let (sin, cos) = slope.sin_cos();
        let start = Pencil::default().start((GAP * cos, -GAP * sin));
        (start.quad((bend_x, bend_y), (length - GAP * cos, -GAP * sin)).shape(), slope)
    }
}

/// An arrow from the edge of a stone to a ghost of it.
pub(super) struct Arrow {
    pub from: (f32, f32),
    pub to: (f32, f32),
    pub course: Course,
    /// Its shaft is broken as well as of another colour.
    pub bad: bool,
}

impl Arrow {
    pub fn shape(&self, stone: f32, palette: &Palette) -> Layer {
        let (dx, dy) = (self.to.0 - self.from.0, self.to.1 - self.from.1);
        // From here on a stone is 100 wide, and the arrow runs along the x axis.
        let (angle, length) = (dy.atan2(dx), dx.hypot(dy) * 100.0 / stone);
        let ((shaft, slope), scale) = (self.course.shaft(length), stone / 100.0);
        let (colour, shaft) =
            if self.bad { (palette.alarm, shaft.dashed(8.0, 22.0)) } else { (palette.guide, shaft) };
        let head = polygon([(-30.0, -21.0), (6.0, 0.0), (-30.0, 21.0)]);
        let coat = |colour, extra: f32| -> [Layer; 2] {
            let head = Picture::default().with(head.fill(colour).stroke(colour, extra + 2.0));
            [
                shaft.stroke(colour, extra + 12.0).into(),
                head.in_place().turned(slope).moved(length, 0.0).into(),
            ]
        };
        // A pale landing invites a tap, so a threat has none.
        let white = rgb(0xFFFFFF);
        let landing =
            (!self.bad).then(|| circle((length, 0.0), 40.0).fill(white.with_alpha(0.15)).stroke(white, 6.0));
        let arrow = Picture::default()
            .with_all(landing)
            .with_all(coat(palette.halo, 7.0))
            .with_all(coat(colour, 0.0));
        let is_mirrored = self.course == Course::Leap { to_the_right: true };
        let scaled = arrow.in_place().scaled(scale, if is_mirrored { -scale } else { scale });
        scaled.turned(angle).moved(self.from.0, self.from.1).into()
    }
}
