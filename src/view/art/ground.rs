//! The slab: its grain, and the lines on it.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sixteen_soldiers_ui::{Area, Grid, Overlay};
use slint::{Color, LogicalSize};

use super::grid::place;
use super::palette::Palette;
use crate::controller::{Spot, Track};
use crate::rules::{Board, Point};
use crate::view::picture::{Pencil, Picture, Shape, circle, rectangle};

/// The most that a slab usually takes of the window's longer side.
const USUAL_SHARE: f32 = 0.8;
/// The radius of its corners, in stones.
const CORNER: f32 = 0.45;

/// The grain, which is centred on the slab and cut to it. It is the same for every slab of a usual size, so it can be
/// drawn before any board is opened.
pub fn texture(slab: &Area, window: LogicalSize, palette: &Palette) -> Overlay {
    let shares = if window.width > window.height { [USUAL_SHARE, 1.0] } else { [1.0, USUAL_SHARE] };
    let (width, height) =
        ((window.width * shares[0]).max(slab.width), (window.height * shares[1]).max(slab.height));
    let [width, height] = [width, height].map(|side| side.ceil() + 2.0);
    let source = Picture::new([0.0, 0.0, width, height]).with(palette.texture.at([
        -1.0,
        -1.0,
        width + 2.0,
        height + 2.0,
    ]));
    let area = Area { x: (slab.width - width) / 2.0, y: (slab.height - height) / 2.0, width, height };
    Overlay { source: source.soft().into(), area }
}

/// What lies over the grain. `page` is the colour behind the slab, with which its corners are rounded off.
pub fn picture(board: Board, grid: &Grid, palette: &Palette, page: Color) -> Picture {
    let Area { x, y, width, height } = grid.slab;
    let groove = groove(grid);
    let lines = lines(board, grid, palette.waver * grid.stone);
    let carved = |colour, shift: f32| {
        let dot = |point| circle(place(grid, Spot::of(board, point)), groove * 1.6).fill(colour);
        let dots = board.points().iter().map(dot);
        let lines = lines.iter().map(|line| line.stroke(colour, groove).blunt());
        Picture::default().with_all(lines).with_all(dots).in_place().moved(shift, shift)
    };

    Picture::new([x, y, width, height])
        .with(carved(palette.line_light, groove * 0.45))
        .with(carved(palette.line, 0.0))
        .with(corners(grid, page))
        .with(outline(grid, -groove / 2.0).stroke(palette.rim, groove))
}

/// The width of a line.
pub(super) fn groove(grid: &Grid) -> f32 {
    (grid.stone * 0.07).max(1.8)
}

/// Covers what lies beyond the slab's round corners.
pub(super) fn corners(grid: &Grid, colour: Color) -> Shape {
    outline(grid, grid.stone * CORNER / 2.0).stroke(colour, grid.stone * CORNER)
}

fn outline(grid: &Grid, outset: f32) -> Shape {
    let Area { x, y, width, height } = grid.slab;
    rectangle(
        [x - outset, y - outset, width + 2.0 * outset, height + 2.0 * outset],
        grid.stone * CORNER + outset,
    )
}

/// A line between each two neighbours, which strays by up to `waver`.
pub(super) fn lines(board: Board, grid: &Grid, waver: f32) -> Vec<Shape> {
    let mut hand = Pcg64Mcg::seed_from_u64(16);
    let mut line = |track: Track| {
        let (from, to) = (place(grid, track.from), place(grid, track.to));
        let between = |share: f32| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
        let is_round = track.sweep != 0.0;
        let controls =
            if is_round { controls(track).map(|spot| place(grid, spot)) } else { [0.33, 0.67].map(between) };
        let mut stray = || hand.random_range(-2.0..=2.0) * waver;
        let [first, second] = controls.map(|(x, y)| (x + stray(), y + stray()));
        let pencil = Pencil::default().start(from);
        if waver > 0.0 || is_round { pencil.cubic(first, second, to) } else { pencil.straight(to) }.shape()
    };
    let spots = |points: Vec<Point>| Vec::from_iter(points.into_iter().map(|point| Spot::of(board, point)));
    let mut all = Vec::new();
    for spots in board.lines().map(spots) {
        all.extend(spots.windows(2).map(|pair| line(Track::straight(pair[0], pair[1]))));
    }
    for spots in board.rings().map(spots) {
        all.extend(spots.iter().zip(spots.iter().cycle().skip(1)).map(|(&a, &b)| line(Track::round(a, b))));
    }
    all
}

/// The control points of a cubic curve that follows a part of a ring.
fn controls(track: Track) -> [Spot; 2] {
    let reach = 4.0 / 3.0 * (track.sweep / 4.0).tan();
    [(track.from, reach), (track.to, -reach)].map(|(end, reach)| {
        let (x, y) = end.offset();
        end.moved(-y * reach, x * reach)
    })
}
