//! The landscape of one animal's home, and where its stops lie on it.

use sixteen_soldiers_ui::{Area, Look};

use super::{bundled, night};
use crate::ai::levels::Level;
use crate::journey;
use crate::view::picture::{Pencil, Picture, Placed, Shape, rectangle, rgb};

/// The size of a home's picture, and how much of its sky may be cut off.
const HOME: (f32, f32) = (360.0, 220.0);
const SPARE_SKY: f32 = 50.0;
/// Where the animal stands in that picture.
const FIGURE: [f32; 4] = [208.0, 48.0, 120.0, 160.0];
const COLUMNS: usize = 3;
const SMALLEST_STOP: f32 = 48.0;
const LARGEST_STOP: f32 = 104.0;

type Place = (f32, f32);

pub struct Map {
    animal: Level,
    size: (f32, f32),
    /// Where the home's picture lies.
    scene: [f32; 4],
    /// The centre of each stop in the journey's order, and whether it is on a side path.
    stops: Vec<(Place, bool)>,
    stop_size: f32,
}

impl Map {
    /// The main path winds up from the bottom to the home, and the side paths have a row beside its start.
    pub fn new(animal: Level, width: f32, height: f32) -> Map {
        let on_side: Vec<bool> = journey::stops()
            .iter()
            .filter(|stop| stop.home == animal)
            .map(|stop| stop.is_side_path)
            .collect();
        let main = on_side.iter().filter(|&&side| !side).count();
        let (main_rows, side_rows) = (main.div_ceil(COLUMNS), usize::from(main < on_side.len()));
        let rows = (main_rows + side_rows).max(1) as f32;

        let (scene, field) = if width > height * 1.15 {
            let scale = (width * 0.48 / HOME.0).min(height / HOME.1);
            (
                [0.0, 0.0, HOME.0 * scale, HOME.1 * scale],
                [HOME.0 * scale, 0.0, width - HOME.0 * scale, height],
            )
        } else {
            let scale = width / HOME.0;
            let shortfall = HOME.1 * scale + rows * SMALLEST_STOP * 1.5 - height;
            let cut = shortfall.clamp(0.0, SPARE_SKY * scale);
            let top = (HOME.1 * scale - cut).min(height - rows * SMALLEST_STOP * 1.15).max(0.0);
            ([0.0, -cut, width, HOME.1 * scale], [0.0, top, width, height - top])
        };
        let (cell_width, cell_height) = (field[2] / (COLUMNS as f32 + 0.3), field[3] / (rows + 0.1));
        let at = |column: f32, row: usize| {
            let x = field[0] + field[2] / 2.0 + (column - 1.0) * cell_width;
            (x, field[1] + (row as f32 + 0.55) * cell_height)
        };
        let (mut passed, mut beside) = (0, 0_u8);
        let stops = on_side.into_iter().map(|is_side| {
            if is_side {
                beside += 1;
                return (at(f32::from(beside) - 0.5, main_rows), true);
            }
            passed += 1;
            // The last stop is the match, which lies at the animal's feet.
            let (row, along) = ((main - passed) / COLUMNS, (main - passed) % COLUMNS);
            (at(if row % 2 == 0 { COLUMNS - 1 - along } else { along } as f32, row), false)
        });
        let stop_size = (cell_width.min(cell_height) * 0.72).clamp(SMALLEST_STOP, LARGEST_STOP).floor();
        Map { animal, size: (width, height), scene, stops: stops.collect(), stop_size }
    }

    pub fn place(&self, stop: usize) -> Option<Area> {
        let (((x, y), _), size) = (self.stops.get(stop)?, self.stop_size);
        Some(Area { x: (x - size / 2.0).round(), y: (y - size / 2.0).round(), width: size, height: size })
    }

    pub fn landscape(&self, look: Look) -> Picture {
        let (home, (width, height)) = (bundled::home(self.animal), self.size);
        let (_, ground) = home.place("ground").unwrap_or_default();
        let [x, y, scene_width, scene_height] = self.scene;
        let (scale, edge) = (scene_width / HOME.0, scene_width - 1.0);
        // The scenery runs past the picture's edge, so the ground covers it again.
        let verge = Pencil::default()
            .line([(width, 0.0), (edge, 0.0)])
            .quad((edge - scale * 14.0, scene_height / 2.0), (edge, scene_height))
            .straight((width, scene_height));
        let [left, top, across, down] = FIGURE.map(|length| length * scale);
        let frame = [0.0, 0.0, width, height];
        let land = Picture::new(frame)
            .with(rectangle(frame, 0.0).fill(ground))
            .with(home.at(self.scene))
            .with_all((scene_width < width).then(|| verge.shape().fill(ground)))
            .with_all(self.scattered_bits());
        Picture::new(frame)
            .with(night::scenery(land, frame, look).in_place())
            .with_all(self.paths())
            .with(bundled::figure(self.animal).at([x + left, y + top, across, down]))
    }

    fn paths(&self) -> Vec<Shape> {
        let main: Vec<Place> = self.stops.iter().filter(|(_, side)| !side).map(|(place, _)| *place).collect();
        let Some(&first) = main.first() else { return Vec::new() };
        let reach = self.stop_size;
        let bend = |road: Pencil, leg: &[Place]| {
            let (from, to) = (leg[0], leg[1]);
            if from.0 == to.0 {
                let out = if from.0 > main[main.len() - 1].0 - reach { reach } else { -reach } * 0.9;
                road.cubic((from.0 + out, from.1), (to.0 + out, to.1), to)
            } else {
                road.quad(((from.0 + to.0) / 2.0, to.1 + reach * 0.22), to)
            }
        };
        let road = main.windows(2).fold(Pencil::default().start(first), bend).shape();
        let lane =
            |lanes: Pencil, &(stop, _): &(Place, bool)| lanes.start(first).quad((first.0, stop.1), stop);
        let lanes = self.stops.iter().filter(|(_, side)| *side).fold(Pencil::default(), lane).shape();
        vec![
            lanes.stroke(rgb(0xF6DFA9), reach * 0.13).dashed(0.1, reach * 0.22),
            road.stroke(rgb(0xC99B5B), reach * 0.46),
            road.stroke(rgb(0xF6DFA9), reach * 0.36),
        ]
    }

    /// Tufts and flowers, spread evenly by steps that never repeat, and kept off the home and the stops.
    fn scattered_bits(&self) -> Vec<Placed> {
        let ([_, top, scene_width, scene_height], scale) = (self.scene, self.stop_size / 72.0);
        let spots = (1..48_u8)
            .map(f32::from)
            .map(|n| ((n * 0.7549).fract() * self.size.0, (n * 0.5698).fract() * self.size.1));
        let is_clear = |&(x, y): &Place| {
            (x > scene_width + 16.0 * scale || y > top + scene_height + 8.0 * scale)
                && self.stops.iter().all(|(stop, _)| (stop.0 - x).hypot(stop.1 - y) > self.stop_size * 0.8)
        };
        let kinds = ["bit-1", "bit-2", "bit-1", "bit-3"].map(|name| bundled::home(self.animal).bit(name));
        let bit = |((x, y), kind): (Place, &Picture)| kind.in_place().scaled(scale, scale).moved(x, y);
        spots.filter(is_clear).zip(kinds.iter().cycle()).map(bit).collect()
    }
}
