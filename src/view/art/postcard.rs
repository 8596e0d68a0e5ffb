//! A game as a picture to send.

use parley::Alignment;

use super::grid::{fit, place};
use super::lettering::Lettering;
use super::stones::Materials;
use super::{document, embed, ground};
use crate::rules::{Position, Side};

const WIDTH: f32 = 720.0;
const HEIGHT: f32 = 1160.0;
const BAND: f32 = 130.0;

pub struct Postcard<'a> {
    pub position: &'a Position,
    /// White's and Black's.
    pub portraits: [String; 2],
    pub heading: String,
    pub caption: String,
}

impl Postcard<'_> {
    pub fn png(&self, materials: Materials) -> Option<Vec<u8>> {
        let tree =
            resvg::usvg::Tree::from_str(&self.svg(materials), &resvg::usvg::Options::default()).ok()?;
        let mut canvas = resvg::tiny_skia::Pixmap::new(WIDTH as u32, HEIGHT as u32)?;
        resvg::render(&tree, resvg::tiny_skia::Transform::identity(), &mut canvas.as_mut());
        canvas.encode_png().ok()
    }

    fn svg(&self, materials: Materials) -> String {
        let (board, palette) = (self.position.rules().board(), materials.palette());
        let grid = fit(board, Side::White, WIDTH - 40.0, HEIGHT - 2.0 * BAND, false);
        let slab = &grid.slab;
        let mut table = format!(
            r#"<rect x="{}" y="{}" width="{}" height="{}" rx="28" fill="{}" stroke="{}" stroke-width="5"/><path d="{}" fill="none" stroke="{}" stroke-width="5"/>"#,
            slab.x,
            slab.y,
            slab.width,
            slab.height,
            palette.ground,
            palette.rim,
            ground::lines(board, &grid, palette.waver * grid.stone),
            palette.line
        );
        for (point, piece) in
            board.points().iter().filter_map(|point| Some((point, self.position.piece_at(point)?)))
        {
            let ((x, y), size) = (place(&grid, point), grid.frame);
            table += &embed(
                &materials.stone(piece),
                &point.to_string(),
                [x - size / 2.0, y - size / 2.0, size, size],
            );
        }
        let words = |text, size, area| {
            Lettering { text, size, colour: "#3A2412", alignment: Alignment::Center }.within(area)
        };
        let body = [
            format!(
                r##"<rect width="{WIDTH}" height="{HEIGHT}" fill="#FAF0DC"/><g transform="translate(20 {BAND})">{table}</g>"##
            ),
            embed(&self.portraits[0], "white", [20.0, 17.0, 96.0, 96.0]),
            embed(&self.portraits[1], "black", [WIDTH - 116.0, 17.0, 96.0, 96.0]),
            words(&self.heading, 42.0, [128.0, 10.0, WIDTH - 256.0, BAND - 20.0]),
            words(&self.caption, 32.0, [20.0, HEIGHT - BAND + 10.0, WIDTH - 40.0, BAND - 20.0]),
        ];
        document([0.0, 0.0, WIDTH, HEIGHT], &body.concat())
    }
}
