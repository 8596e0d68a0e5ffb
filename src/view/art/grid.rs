//! Fitting the board into a rectangle, and finding points on it.

use sixteen_soldiers_ui::{Area, Grid};
use slint::LogicalPosition;

use super::stones::FRAME;
use crate::controller::Spot;
use crate::rules::{Board, Point, Side};

/// The ground beyond the outermost points, in the lesser of the two spacings.
const MARGIN: f32 = 0.62;
/// How much wider apart the points may be one way than the other.
const MOST_STRETCH: f32 = 1.35;
/// The same for a board that is as wide as it is long, on which stretching shows more.
const MOST_STRETCH_OF_A_SQUARE: f32 = 1.2;
const STONE: f32 = 0.88;
const STONE_ON_A_SQUARE: f32 = 0.95;

/// The largest board that fits. `near` is at the bottom, or on the left if `sideways`.
pub fn fit(board: Board, near: Side, width: f32, height: f32, sideways: bool) -> Grid {
    let span = |coordinate: fn(Point) -> u8| {
        8.0 - 2.0 * f32::from(board.points().iter().map(coordinate).min().unwrap_or(0))
    };
    let (files, ranks) = (span(Point::file), span(Point::rank));
    let (across, down) = if sideways { (ranks, files) } else { (files, ranks) };
    let unit = (width / (across + 2.0 * MARGIN)).min(height / (down + 2.0 * MARGIN)).max(1.0);
    let is_wide = files > 4.0;
    let stretch = if is_wide { MOST_STRETCH_OF_A_SQUARE } else { MOST_STRETCH };
    let spacing = |room: f32, gaps: f32| ((room - 2.0 * MARGIN * unit) / gaps).clamp(unit, stretch * unit);
    let (dx, dy) = (spacing(width, across), spacing(height, down));
    let side = |room: f32, gaps: f32, spacing: f32| {
        (gaps * spacing + 2.0 * MARGIN * spacing).min(room).max(1.0).floor()
    };
    let (slab_width, slab_height) = (side(width, across, dx), side(height, down, dy));

    let facing = if near == Side::White { 1.0 } else { -1.0 };
    let vector = |x: f32, y: f32| LogicalPosition::new(x * facing, y * facing);
    let (along_file, along_rank) =
        if sideways { (vector(0.0, dy), vector(dx, 0.0)) } else { (vector(dx, 0.0), vector(0.0, -dy)) };
    let stone = (unit * if is_wide { STONE_ON_A_SQUARE } else { STONE }).round();
    Grid {
        slab: Area {
            x: (width - slab_width) / 2.0,
            y: (height - slab_height) / 2.0,
            width: slab_width,
            height: slab_height,
        },
        // Every board is centred on e5.
        origin: LogicalPosition::new(
            width / 2.0 - 4.0 * (along_file.x + along_rank.x),
            height / 2.0 - 4.0 * (along_file.y + along_rank.y),
        ),
        along_file,
        along_rank,
        stone,
        frame: stone * FRAME[2] / 100.0,
    }
}

pub fn place(grid: &Grid, spot: impl Into<Spot>) -> (f32, f32) {
    let Spot { file, rank } = spot.into();
    (
        grid.origin.x + file * grid.along_file.x + rank * grid.along_rank.x,
        grid.origin.y + file * grid.along_file.y + rank * grid.along_rank.y,
    )
}

/// The inverse of [`place`].
pub fn spot_at(grid: &Grid, at: LogicalPosition) -> Spot {
    let (x, y) = (at.x - grid.origin.x, at.y - grid.origin.y);
    let along = |axis: LogicalPosition| (x * axis.x + y * axis.y) / (axis.x * axis.x + axis.y * axis.y);
    Spot { file: along(grid.along_file), rank: along(grid.along_rank) }
}

/// The point nearest to a touch, and how far away it is, in stones.
pub fn nearest(grid: &Grid, board: Board, at: LogicalPosition) -> Option<(Point, f32)> {
    let with_distance = |point: Point| {
        let (x, y) = place(grid, point);
        (point, (x - at.x).hypot(y - at.y) / grid.stone)
    };
    board.points().iter().map(with_distance).min_by(|a, b| a.1.total_cmp(&b.1))
}
