//! Small pictures of boards and of moves.

use sixteen_soldiers_ui::Look;
use slint::Color;

use super::grid::{fit, place};
use super::stones::Materials;
use super::trail::{Arrow, Course};
use super::{BOX, centred, ground};
use crate::controller::Spot;
use crate::rules::{Board, Position, Rules, Side, Variant};
use crate::view::picture::{Pencil, Picture, circle, line, rectangle};

/// The frame of a picture of a move, the ground in it, and the width of a stone on that.
const STRIP: [f32; 4] = [0.0, 0.0, 240.0, 96.0];
const STRIP_GROUND: [f32; 4] = [0.0, 8.0, 240.0, 80.0];
const STONE: f32 = 34.0;

/// A game as it begins.
pub fn start(variant: Variant, materials: Materials) -> Picture {
    position(&Position::start(Rules::new(variant)), Side::White, materials)
}

/// A position in a square.
pub fn position(position: &Position, near: Side, materials: Materials) -> Picture {
    let (board, palette) = (position.rules().board(), materials.palette());
    let grid = fit(board, near, 100.0, 100.0, false);
    let empty = Picture::new(BOX)
        .with(rectangle([0.5, 0.5, 99.0, 99.0], 10.0).fill(palette.ground).stroke(palette.rim, 1.0))
        .with_all(ground::lines(board, &grid, 0.0).iter().map(|line| line.stroke(palette.line, 0.9).blunt()));
    let size = grid.stone * 0.46;
    let stones = |side: Side| {
        let shape = match side {
            Side::White => circle((0.0, 0.0), size),
            Side::Black => {
                let reach = size * 1.15;
                Pencil::default().polygon([(-reach, 0.0), (0.0, reach), (reach, 0.0), (0.0, -reach)]).shape()
            }
        };
        // On a dark ground the base tone of a dark stone would vanish.
        let fill = materials.tones(side)[usize::from(materials.look != Look::Night)];
        let stone = Picture::new(centred(0.0, 0.0, 2.3 * size + 1.0))
            .with(shape.fill(fill).stroke(palette.line, 0.7));
        let places = position.pieces(side).iter().map(|point| place(&grid, Spot::of(board, point)));
        places.map(move |(x, y)| stone.in_place().moved(x, y).apart())
    };
    Picture::new(BOX).with(empty.in_place().apart()).with_all(Side::ALL.into_iter().flat_map(stones))
}

/// A board's lines alone, as large as they can be in a circle that fills the picture.
pub fn outline(board: Board, ink: Color) -> Picture {
    let grid = fit(board, Side::White, 100.0, 100.0, false);
    let places = board.points().iter().map(|point| place(&grid, Spot::of(board, point)));
    let scale = 50.0 / places.map(|(x, y)| (x - 50.0).hypot(y - 50.0)).fold(1.0, f32::max);
    let lines = ground::lines(board, &grid, 0.0);
    let drawn = Picture::default().with_all(lines.iter().map(|line| line.stroke(ink, 3.8 / scale)));
    Picture::new(BOX).with(drawn.in_place().moved(-50.0, -50.0).scaled(scale, scale).moved(50.0, 50.0))
}

/// A row of five points, where White's stone on the first of `route` moves through the rest, over any of `taken`.
pub fn row_move(route: &[u8], taken: &[u8], materials: Materials) -> Picture {
    let palette = materials.palette();
    let at = |point: u8| (28.0 + 46.0 * f32::from(point), 48.0);
    let stone =
        |side, &point: &u8| materials.bare_stone(side).at(centred(at(point).0, at(point).1, STONE)).apart();
    let course = if taken.is_empty() { Course::Step } else { Course::Leap { to_the_right: false } };
    let arrow =
        |hop: &[u8]| Arrow { from: at(hop[0]), to: at(hop[1]), course, bad: false }.shape(STONE, &palette);
    Picture::new(STRIP)
        .with(rectangle(STRIP_GROUND, 14.0).fill(palette.ground))
        .with(line([at(0), at(4)]).stroke(palette.line, 2.5))
        .with_all((0..5).map(|point| circle(at(point), 4.0).fill(palette.line)))
        .with_all(route.first().map(|point| stone(Side::White, point)))
        .with_all(taken.iter().map(|point| stone(Side::Black, point)))
        .with_all(route.windows(2).map(arrow))
}

/// The top of a board with rings, where White's stone leaps along the outer one.
pub fn ring_leap(materials: Materials) -> Picture {
    const CENTRE: (f32, f32) = (120.0, 132.0);
    const RADII: [f32; 2] = [102.0, 62.0];
    const TURN: f32 = 0.85;
    let (palette, ground) = (materials.palette(), rectangle(STRIP_GROUND, 14.0));
    let places =
        [-TURN, 0.0, TURN].map(|turn| (CENTRE.0 + RADII[0] * turn.sin(), CENTRE.1 - RADII[0] * turn.cos()));
    let lines =
        RADII.map(|radius| circle(CENTRE, radius)).into_iter().chain(places.map(|at| line([CENTRE, at])));
    let lines = Picture::default().with_all(lines.map(|line| line.stroke(palette.line, 2.5)));
    let stone = |side, (x, y): (f32, f32)| materials.bare_stone(side).at(centred(x, y, STONE)).apart();
    let [from, over, to] = places;
    Picture::new(STRIP)
        .with(ground.fill(palette.ground))
        .with(lines.in_place().cut_to(&ground))
        .with(circle(to, 4.0).fill(palette.line))
        .with_all([stone(Side::White, from), stone(Side::Black, over)])
        .with(Arrow { from, to, course: Course::Round(2.0 * TURN), bad: false }.shape(STONE, &palette))
}
