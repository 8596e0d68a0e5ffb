//! One hop drawn on the board: the track of the last move, or the coach's or the engine's arrow.

use sixteen_soldiers_ui::{Area, Grid, Overlay, Trail, TrailKind};

use super::document;
use super::grid::place;
use super::palette::Palette;
use crate::controller::Spot;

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
        TrailKind::LastMove => format!(
            r#"<path d="M{} {} {} {}" stroke="{}" stroke-width="{}" stroke-opacity=".75"/>"#,
            from.0,
            from.1,
            to.0,
            to.1,
            palette.last_move,
            grid.stone * 0.15
        ),
        TrailKind::Best => engines_arrow(from, to, grid.stone, 1.0, palette),
        TrailKind::Second => engines_arrow(from, to, grid.stone, 0.72, palette),
        TrailKind::Third => engines_arrow(from, to, grid.stone, 0.52, palette),
        kind => {
            let bad = kind == TrailKind::Threat;
            Arrow { from, to, leap: trail.leap, mirrored: edge_is_on_left(grid, from, to), bad }
                .shape(grid.stone, palette)
        }
    };
    Overlay { source: document([area.x, area.y, area.width, area.height], &body).into(), area }
}

/// A plain arrow. The lesser of the engine's choices are thinner and paler, by `weight`.
fn engines_arrow(from: (f32, f32), to: (f32, f32), stone: f32, weight: f32, palette: &Palette) -> String {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let (angle, tip, tail) = (dy.atan2(dx).to_degrees(), dx.hypot(dy), 0.25 * stone);
    let (shaft, head) = (0.1 * stone * weight, 0.28 * stone * weight);
    let (neck, opacity) = (tip - 1.7 * head, 0.4 + 0.55 * weight);
    let Palette { guide, halo, .. } = *palette;
    format!(
        r#"<path transform="translate({} {}) rotate({angle})" d="M{tail} -{shaft}H{neck}V-{head}L{tip} 0 {neck} {head}V{shaft}H{tail}Z" fill="{guide}" fill-opacity="{opacity}" stroke="{halo}" stroke-width="1.2"/>"#,
        from.0, from.1
    )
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
    pub fn shape(&self, stone: f32, palette: &Palette) -> String {
        let (dx, dy) = (self.to.0 - self.from.0, self.to.1 - self.from.1);
        // From here on a stone is 100 wide, and the arrow runs along the x axis.
        let (angle, length) = (dy.atan2(dx).to_degrees(), dx.hypot(dy) * 100.0 / stone);
        let (bend_x, bend_y) = (length / 2.0, if self.leap { -105.0 } else { 0.0 });
        let scale = stone / 100.0;
        let slope = f32::atan2(-bend_y, bend_x);
        let (sin, cos) = slope.sin_cos();
        let shaft = format!(
            "M{} {}Q{bend_x} {bend_y} {} {}",
            30.0 * cos,
            -30.0 * sin,
            length - 30.0 * cos,
            -30.0 * sin
        );
        let head = format!(
            r#"d="M-30 -21 6 0-30 21Z" transform="translate({length} 0) rotate({})""#,
            slope.to_degrees()
        );
        let (colour, dashes) = if self.bad { (palette.alarm, "8 22") } else { (palette.guide, "none") };
        // A pale landing invites a tap, so a threat has none.
        let landing = if self.bad { 0 } else { 40 };
        let layer = |colour: &str, extra: f32| {
            format!(
                r#"<g stroke="{colour}"><path d="{shaft}" fill="none" stroke-width="{}" stroke-dasharray="{dashes}"/><path {head} fill="{colour}" stroke-width="{}"/></g>"#,
                extra + 12.0,
                extra + 2.0
            )
        };
        format!(
            r##"<g transform="translate({} {}) rotate({angle}) scale({scale} {})"><circle cx="{length}" r="{landing}" fill="#fff" fill-opacity=".15" stroke="#fff" stroke-width="6"/>{}{}</g>"##,
            self.from.0,
            self.from.1,
            if self.mirrored { -scale } else { scale },
            layer(palette.halo, 7.0),
            layer(colour, 0.0)
        )
    }
}
