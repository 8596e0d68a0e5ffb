//! An animal's home round a board. It takes no room: it lies behind the panels, and where the slab has no line.

use sixteen_soldiers_ui::{Area, Grid, Look};

use super::grid::{place, radii};
use super::palette::Palette;
use super::{bundled, ground, home, night};
use crate::ai::levels::Level;
use crate::controller::Spot;
use crate::rules::{Board, Point};
use crate::sort;
use crate::view::picture::{Pencil, Picture, rectangle};

const SKYLINE: (f32, f32) = (720.0, 120.0);
/// Less sky than this above the slab would show nothing, so it then stands on either side.
const LEAST_SKY: f32 = 40.0;
const MOST_SKY: f32 = 170.0;
/// The grass round the slab, where that reaches into the sky.
const VERGE: f32 = 6.0;
/// How far a flower reaches, and the most that the panels take of a tall screen.
const BIT: f32 = 16.0;
const PANELS: f32 = 190.0;
/// How near the grass comes to a line, in stones. A stone and its marks need this much.
const CLEARANCE: f32 = 0.68;

/// All that lies behind the slab.
pub fn backdrop(animal: Level, (width, height): (f32, f32), slab: &Area, look: Look) -> Picture {
    let (frame, grass) = ([0.0, 0.0, width, height], bundled::ground_of(animal));
    let sky = if slab.y < LEAST_SKY { height * 0.3 } else { slab.y }.min(MOST_SKY);
    let stretch = sky * SKYLINE.0 / SKYLINE.1;
    let skyline = bundled::skyline(animal);
    // They overlap by a pixel, so that no seam shows.
    let starts = (1..).map(|nth| width - nth as f32 * (stretch - 1.0)).take_while(|x| x + stretch > 1.0);
    let is_near = |at: f32, start: f32, length: f32| (start - BIT..start + length + BIT).contains(&at);
    let verge = [slab.x - VERGE, slab.y - VERGE, slab.width + 2.0 * VERGE, slab.height + 2.0 * VERGE];
    // The panels stand at the sides of a wide screen, and at the foot of a tall one.
    let is_clear = |&(x, y): &(f32, f32)| {
        let (is_beside, is_level) = (!is_near(x, slab.x, slab.width), is_near(y, slab.y, slab.height));
        let has_no_panel = if width > height { !is_beside } else { y < height - PANELS };
        y > sky + BIT && has_no_panel && (is_beside || !is_level)
    };
    let bits = home::bits(animal);
    let bits = home::scattered((width, height)).filter(is_clear).zip(bits.iter().cycle());
    let land = Picture::new(frame)
        .with(rectangle(frame, 0.0).fill(grass))
        .with_all(starts.map(|x| skyline.at([x, 0.0, stretch, sky])))
        .with_all((slab.y < sky).then(|| rectangle(verge, 4.0 * VERGE).fill(grass)))
        .with_all(bits.map(|((x, y), bit)| bit.in_place().moved(x, y)));
    Picture::new(frame).with(night::scenery(land, frame, look).in_place())
}

/// The lines, with grass that has grown in from the slab's edge wherever it is clear of them.
pub fn clearing(animal: Level, board: Board, grid: &Grid, look: Look) -> Picture {
    let (palette, grass) = (Palette::of(look), bundled::ground_of(animal));
    let (tufts, rim) = (tufts(board, grid), ground::groove(grid));
    let Area { x, y, width, height } = grid.slab;
    // The widest tufts that stand apart each have a flower, drawn toward the middle so that all of it shows.
    let mut flowering: Vec<((f32, f32), f32)> = Vec::new();
    for &(at, radius) in tufts.iter().filter(|(_, radius)| *radius > 0.55 * grid.stone) {
        if flowering.iter().all(|(other, reach)| (other.0 - at.0).hypot(other.1 - at.1) > 1.2 * reach) {
            flowering.push((at, radius));
        }
    }
    let bits = home::bits(animal);
    let flowers = flowering.iter().zip(bits.iter().skip(1).cycle()).map(|(&((left, top), radius), bit)| {
        let (inset, scale) = (radius * 0.42, radius.min(1.2 * grid.stone) / 40.0);
        let within = |at: f32, start: f32, length: f32| at.min(start + length - inset).max(start + inset);
        bit.in_place().scaled(scale, scale).moved(within(left, x, width), within(top, y, height))
    });
    // One outline is drawn much sooner than the many circles that overlap in it.
    let grown = |more: f32| {
        tufts.iter().fold(Pencil::default(), |all, &(at, radius)| all.circle(at, radius + more)).shape()
    };
    let growth =
        Picture::default().with(ground::corners(grid, grass)).with(grown(0.0).fill(grass)).with_all(flowers);
    ground::picture(board, grid, &palette, grass)
        .with(grown(rim).fill(palette.rim))
        .with(if look == Look::Night { growth.moonlit() } else { growth }.in_place())
}

/// The widest circles round points of the slab's edge that keep clear of every line, the widest first.
fn tufts(board: Board, grid: &Grid) -> Vec<((f32, f32), f32)> {
    let Area { x, y, width, height } = grid.slab;
    let at = |&point: &Point| place(grid, Spot::of(board, point));
    let ends = |line: Vec<Point>| Some((at(line.first()?), at(line.last()?)));
    let segments = Vec::from_iter(board.lines().filter_map(ends));
    let centre = place(grid, Spot::CENTRE);
    let radii = Vec::from_iter(radii(board).map(|files| files * grid.along_file.x.hypot(grid.along_file.y)));
    // Where a ring runs along the edge the circles are small, and would look like bites unless more lay between them.
    let between: u32 = if radii.is_empty() { 1 } else { 4 };
    let along = |length: f32| {
        let count = (4.0 * length / grid.stone.max(8.0)).ceil().max(1.0) * between as f32;
        (0..=count as u32).map(move |nth| (length * nth as f32 / count, !nth.is_multiple_of(between)))
    };
    let across = along(width).flat_map(|(step, extra)| [y, y + height].map(|y| ((x + step, y), extra)));
    let down = along(height).flat_map(|(step, extra)| [x, x + width].map(|x| ((x, y + step), extra)));
    let room = |at: (f32, f32)| {
        let to_rings = radii.iter().map(|radius| ((at.0 - centre.0).hypot(at.1 - centre.1) - radius).abs());
        segments.iter().map(|&(from, to)| distance(at, from, to)).chain(to_rings).fold(f32::MAX, f32::min)
    };
    let tuft = |(at, is_extra): ((f32, f32), bool)| {
        let radius = room(at) - CLEARANCE * grid.stone;
        (radius > 0.02 * grid.stone && (!is_extra || radius < 0.4 * grid.stone)).then_some((at, radius))
    };
    let mut tufts = Vec::from_iter(across.chain(down).filter_map(tuft));
    sort::by(&mut tufts, |a, b| b.1.total_cmp(&a.1));
    tufts
}

fn distance(at: (f32, f32), from: (f32, f32), to: (f32, f32)) -> f32 {
    let (line, offset) = ((to.0 - from.0, to.1 - from.1), (at.0 - from.0, at.1 - from.1));
    let along =
        ((offset.0 * line.0 + offset.1 * line.1) / (line.0 * line.0 + line.1 * line.1)).clamp(0.0, 1.0);
    (offset.0 - along * line.0).hypot(offset.1 - along * line.1)
}
