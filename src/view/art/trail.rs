//! One hop drawn on the board: the track of the last move, or the coach's or the engine's arrow.

use sixteen_soldiers_ui::{Area, Grid, Overlay, Trail, TrailKind};

use super::grid::place;
use super::palette::Palette;
use crate::controller::Spot;
use crate::view::picture::{Layer, Pencil, Picture, circle, line, polygon, rgb};

pub fn overlay(grid: &Grid, trail: &Trail, palette: &Palette) -> Overlay {
    let from = place(grid, Spot { file: trail.from_file, rank: trail.from_rank });
    let to = place(grid, Spot { file: trail.to_file, rank: trail.to_rank });
    let margin = grid.stone * 0.85;
    let area = Area {
        x: from.0.min(to.0) - margin,
        y: from.1.min(to.1) - margin,
        width: (from.0 - to.0).abs() + 2.0 * margin,
        height: (from.1 - to.1).abs() + 2.0 * margin,
    };
    let body = match trail.kind {
        TrailKind::LastMove => {
            line([from, to]).stroke(palette.last_move.with_alpha(0.75), grid.stone * 0.15).into()
        }
        TrailKind::Best => engines_arrow(from, to, grid.stone, 1.0, palette),
        TrailKind::Second => engines_arrow(from, to, grid.stone, 0.72, palette),
        TrailKind::Third => engines_arrow(from, to, grid.stone, 0.52, palette),
        kind => {
            let bad = kind == TrailKind::Threat;
            Arrow { from, to, leap: trail.leap, mirrored: edge_is_on_left(grid, from, to), bad }
                .shape(grid.stone, palette)
        }
    };
    Overlay { source: Picture::new([area.x, area.y, area.width, area.height]).with(body).into(), area }
}

/// A plain arrow. The lesser of the engine's choices are thinner and paler, by `weight`.
fn engines_arrow(from: (f32, f32), to: (f32, f32), stone: f32, weight: f32, palette: &Palette) -> Layer {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let (angle, tip, tail) = (dy.atan2(dx), dx.hypot(dy), 0.25 * stone);
    let (shaft, head) = (0.1 * stone * weight, 0.28 * stone * weight);
    let (neck, opacity) = (tip - 1.7 * head, 0.4 + 0.55 * weight);
    let Palette { guide, halo, .. } = *palette;
    let side = [(tail, shaft), (neck, shaft), (neck, head)];
    let outline = side.map(|(x, y)| (x, -y)).into_iter().chain([(tip, 0.0)]).chain(side.into_iter().rev());
    let arrow = polygon(outline).fill(guide.with_alpha(opacity)).stroke(halo, 1.2);
    Picture::default().with(arrow).in_place().turned(angle).moved(from.0, from.1).into()
}

/// Whether an arc to the left would leave the slab.
fn edge_is_on_left(grid: &Grid, from: (f32, f32), to: (f32, f32)) -> bool {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let reach = 1.2 * grid.stone / dx.hypot(dy);
    let (x, y) = (from.0 + dx / 2.0 + dy * reach - grid.slab.x, from.1 + dy / 2.0 - dx * reach - grid.slab.y);
    !((0.0..grid.slab.width).contains(&x) && (0.0..grid.slab.height).contains(&y))
}

/// An arrow from the edge of a stone to a ghost of it.
pub(super) struct Arrow {
    pub from: (f32, f32),
    pub to: (f32, f32),
    /// It arcs, which leaves the stone that it takes in view.
    pub leap: bool,
    /// It arcs to its right, not to its left.
    pub mirrored: bool,
    /// Its shaft is broken as well as of another colour.
    pub bad: bool,
}

impl Arrow {
    pub fn shape(&self, stone: f32, palette: &Palette) -> Layer {
        let (dx, dy) = (self.to.0 - self.from.0, self.to.1 - self.from.1);
        // From here on a stone is 100 wide, and the arrow runs along the x axis.
        let (angle, length) = (dy.atan2(dx), dx.hypot(dy) * 100.0 / stone);
        let (bend_x, bend_y) = (length / 2.0, if self.leap { -105.0 } else { 0.0 });
        let scale = stone / 100.0;
        let slope = f32::atan2(-bend_y, bend_x);
        let (sin, cos) = slope.sin_cos();
        let shaft = Pencil::default()
            .start((30.0 * cos, -30.0 * sin))
            .quad((bend_x, bend_y), (length - 30.0 * cos, -30.0 * sin))
            .shape();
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
        let scaled = arrow.in_place().scaled(scale, if self.mirrored { -scale } else { scale });
        scaled.turned(angle).moved(self.from.0, self.from.1).into()
    }
}
