//! Fitting the board into a rectangle, and finding points on it.

use sixteen_soldiers_ui::{Area, Grid};
use slint::LogicalPosition;

use super::stones::FRAME;
use crate::controller::Spot;
use crate::rules::{Board, Point, Side};

/// The ground beyond the outermost points, in the lesser of the two spacings.
const MARGIN: f32 = 0.62;
/// How much less of it a ring needs, where no point lies on its outermost part.
const SPARED_BY_A_RING: f32 = 0.2;
/// How much wider apart the points may be one way than the other.
const MOST_STRETCH: f32 = 1.35;
/// The same for a board that is more than five files wide, on which stretching shows more.
const MOST_STRETCH_OF_A_WIDE_BOARD: f32 = 1.2;
const STONE: f32 = 0.88;
const STONE_ON_A_WIDE_BOARD: f32 = 0.95;

/// The radius of each of a board's rings, in files.
pub fn radii(board: Board) -> impl Iterator<Item = f32> {
    board.rings().filter_map(move |ring| Some(Spot::of(board, *ring.first()?).distance(Spot::CENTRE)))
}

/// The files and the ranks that a board spans.
pub fn extent(board: Board) -> (f32, f32) {
    let rings = radii(board).map(|radius| (radius - SPARED_BY_A_RING, radius - SPARED_BY_A_RING));
    let reaches = board.points().iter().map(|point| Spot::of(board, point).offset()).chain(rings);
    reaches.fold((0.0, 0.0), |(files, ranks), (x, y)| (f32::max(files, 2.0 * x), f32::max(ranks, 2.0 * y)))
}

/// The largest board that fits. `near` is at the bottom, or on the left if `sideways`.
pub fn fit(board: Board, near: Side, width: f32, height: f32, sideways: bool) -> Grid {
    let (files, ranks) = extent(board);
    let (across, down) = if sideways { (ranks, files) } else { (files, ranks) };
    let unit = (width / (across + 2.0 * MARGIN)).min(height / (down + 2.0 * MARGIN)).max(1.0);
    let is_wide = files > 4.0;
    let stretch = match board.rings().next() {
        Some(_) => 1.0,
        None if is_wide => MOST_STRETCH_OF_A_WIDE_BOARD,
        None => MOST_STRETCH,
    };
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
    let stone = (unit * if is_wide { STONE_ON_A_WIDE_BOARD } else { STONE }).round();
    Grid {
        slab: Area {
            x: (width - slab_width) / 2.0,
            y: (height - slab_height) / 2.0,
            width: slab_width,
            height: slab_height,
        },
        origin: LogicalPosition::new(
            width / 2.0 - (Spot::CENTRE.file * along_file.x + Spot::CENTRE.rank * along_rank.x),
            height / 2.0 - (Spot::CENTRE.file * along_file.y + Spot::CENTRE.rank * along_rank.y),
        ),
        along_file,
        along_rank,
        stone,
        frame: stone * FRAME[2] / 100.0,
    }
}

pub fn place(grid: &Grid, Spot { file, rank }: Spot) -> (f32, f32) {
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
        let (x, y) = place(grid, Spot::of(board, point));
        (point, (x - at.x).hypot(y - at.y) / grid.stone)
    };
    board.points().iter().map(with_distance).min_by(|a, b| a.1.total_cmp(&b.1))
}
