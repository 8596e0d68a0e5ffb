//! The slab with its lines.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sixteen_soldiers_ui::{Area, Grid};

use super::grid::place;
use super::palette::Palette;
use super::raster::layered;
use super::{document, embed};
use crate::rules::Board;

/// `page` is the colour behind the slab, with which its corners are rounded off.
pub fn picture(board: Board, grid: &Grid, palette: &Palette, page: &str) -> String {
    let Area { x, y, width, height } = grid.slab;
    let Palette { rim, line, line_light, .. } = *palette;
    let texture = embed(palette.texture, "ground", [x - 1.0, y - 1.0, width + 2.0, height + 2.0]);

    let (groove, radius) = ((grid.stone * 0.07).max(1.8), grid.stone * 0.45);
    let lines = lines(board, grid, palette.waver * grid.stone);
    let dots: String = board
        .points()
        .iter()
        .map(|point| place(grid, point))
        .map(|(x, y)| format!("M{x:.1} {y:.1}h.01"))
        .collect();
    let carved = |colour: &str, shift: f32| {
        let dot = groove * 3.2;
        format!(
            r#"<g fill="none" stroke="{colour}" transform="translate({shift} {shift})"><path d="{lines}" stroke-width="{groove}"/><path d="{dots}" stroke-width="{dot}"/></g>"#
        )
    };
    // A clip would cost a second layer as large as the board.
    let outline = |colour: &str, stroke: f32, outset: f32| {
        let (x, y, width, height) = (x - outset, y - outset, width + 2.0 * outset, height + 2.0 * outset);
        let radius = radius + outset;
        format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="none" stroke="{colour}" stroke-width="{stroke}"/>"#
        )
    };
    let body = [
        carved(line_light, groove * 0.45),
        carved(line, 0.0),
        outline(page, radius, radius / 2.0),
        outline(rim, groove, -groove / 2.0),
    ];
    layered(&document([x, y, width, height], &texture), &document([x, y, width, height], &body.concat()))
}

/// The lines as path data. They pass through every point, and stray by up to `waver` between.
pub(super) fn lines(board: Board, grid: &Grid, waver: f32) -> String {
    let mut hand = Pcg64Mcg::seed_from_u64(16);
    let mut path = String::new();
    for line in board.lines() {
        for (index, pair) in line.windows(2).enumerate() {
            let ((x0, y0), (x1, y1)) = (place(grid, pair[0]), place(grid, pair[1]));
            let mut between = |share: f32| {
                let mut stray = || hand.random_range(-2.0..=2.0) * waver;
                format!("{:.1} {:.1}", x0 + (x1 - x0) * share + stray(), y0 + (y1 - y0) * share + stray())
            };
            if index == 0 {
                path += &format!("M{x0:.1} {y0:.1}");
            }
            path += &format!("C{} {} {x1:.1} {y1:.1}", between(0.33), between(0.67));
        }
    }
    path
}
