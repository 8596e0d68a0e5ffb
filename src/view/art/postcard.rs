//! A game as a picture to send.

use parley::Alignment;

use sixteen_soldiers_ui::Area;

use super::grid::{fit, place};
use super::lettering::Lettering;
use super::palette::Palette;
use super::stones::Materials;
use super::{centred, ground};
use crate::controller::Spot;
use crate::rules::{Position, Side};
use crate::view::picture::{Picture, rectangle, rgb};

const WIDTH: f32 = 720.0;
const HEIGHT: f32 = 1160.0;
const BAND: f32 = 130.0;

pub struct Postcard<'a> {
    pub position: &'a Position,
    /// White's and Black's.
    pub portraits: [Picture; 2],
    pub heading: String,
    pub caption: String,
}

impl Postcard<'_> {
    pub fn png(&self, materials: Materials) -> Option<Vec<u8>> {
        let (board, palette) = (self.position.rules().board(), materials.palette());
        let grid = fit(board, Side::White, WIDTH - 40.0, HEIGHT - 2.0 * BAND, false);
        let (Area { x, y, width, height }, Palette { ground, rim, line, .. }) = (grid.slab.clone(), palette);
        let stone = |point| {
            let (x, y) = place(&grid, Spot::of(board, point));
            Some(materials.stone(self.position.piece_at(point)?).at(centred(x, y, grid.frame)).apart())
        };
        let drawing = Picture::default()
            .with(rectangle([x, y, width, height], 28.0).fill(ground).stroke(rim, 5.0))
            .with_all(
                ground::lines(board, &grid, palette.waver * grid.stone).iter().map(|it| it.stroke(line, 5.0)),
            )
            .with_all(board.points().iter().filter_map(stone));
        let words = |text, size, area| {
            Lettering { text, size, colour: rgb(0x3A2412), alignment: Alignment::Center }.within(area)
        };
        let card = Picture::new([0.0, 0.0, WIDTH, HEIGHT])
            .with(rectangle([0.0, 0.0, WIDTH, HEIGHT], 0.0).fill(rgb(0xFAF0DC)))
            .with(drawing.in_place().moved(20.0, BAND))
            .with(self.portraits[0].at([20.0, 17.0, 96.0, 96.0]))
            .with(self.portraits[1].at([WIDTH - 116.0, 17.0, 96.0, 96.0]))
            .with(words(&self.heading, 42.0, [128.0, 10.0, WIDTH - 256.0, BAND - 20.0]))
            .with(words(&self.caption, 32.0, [20.0, HEIGHT - BAND + 10.0, WIDTH - 40.0, BAND - 20.0]));
        card.png()
    }
}
