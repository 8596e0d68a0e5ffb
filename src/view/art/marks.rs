//! What is drawn under and over a stone. Each mark has its own shape, so none depends on colour.

use std::f32::consts::TAU;

use sixteen_soldiers_ui::Icon;

use super::bundled::art;
use super::palette::Palette;
use super::stones::FRAME;
use super::{bundled, goal};
use crate::view::picture::{Pencil, Picture, Shape, circle, polygon, rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointMark {
    Movable,
    MustCapture,
    Selected,
    StepTarget,
    LeapTarget,
    /// Where the last move began.
    Departed,
    /// Where it ended.
    Arrived,
    /// Where it took a stone.
    Taken,
    AtFault,
    Endangered,
    /// A stone that landed here would be leapt.
    Unsafe,
    /// The coach points here.
    Highlighted,
    Fruit,
    Flag,
    Shielded,
    /// The player has marked it in a study.
    Marked,
}

impl PointMark {
    pub fn lies_over_stone(self) -> bool {
        matches!(
            self,
            PointMark::Arrived
                | PointMark::AtFault
                | PointMark::Endangered
                | PointMark::Unsafe
                | PointMark::Shielded
                | PointMark::Marked
        )
    }

    fn shape(self, palette: &Palette) -> Picture {
        let Palette { guide, alarm, last_move, pen, halo, .. } = *palette;
        let (mark, pencil) = (Picture::new(FRAME), Pencil::default());
        let haloed =
            |shape: Shape, colour, width: f32| [shape.stroke(halo, width + 6.0), shape.stroke(colour, width)];
        let ring = |radius| circle((50.0, 50.0), radius);
        let dot = |radius| ring(radius).fill(guide).stroke(halo, 5.0);
        match self {
            // Most stones can move, so this is the quietest mark.
            PointMark::Movable => {
                let crescent = pencil
                    .start((8.0, 84.0))
                    .quad((50.0, 114.0), (92.0, 84.0))
                    .quad((50.0, 134.0), (8.0, 84.0));
                mark.with(crescent.shape().fill(guide))
            }
            PointMark::MustCapture => mark.with(petals().fill(rgb(0xFFD23F)).stroke(guide, 4.0)),
            PointMark::Shielded => mark.with(art!("props/shield").at([-15.0, -15.0, 60.0, 60.0])),
            PointMark::Unsafe => {
                mark.with(PointMark::Endangered.shape(palette).in_place().scaled(1.2, 1.2).moved(-54.0, 28.0))
            }
            PointMark::Fruit => mark.with(goal::FRUIT.at([-2.0, -4.0, 104.0, 104.0])),
            PointMark::Marked => {
                let diamond = polygon([(50.0, -7.0), (107.0, 50.0), (50.0, 107.0), (-7.0, 50.0)]);
                mark.with_all(haloed(diamond, pen, 10.0))
            }
            PointMark::Flag => goal::flag_on_ring(),
            PointMark::Selected => mark.with_all(haloed(ring(55.0), guide, 9.0)),
            PointMark::StepTarget => mark.with(dot(19.0)),
            PointMark::LeapTarget => mark.with_all(haloed(ring(36.0), guide, 7.0)).with(dot(17.0)),
            PointMark::Departed => mark.with(ring(13.0).fill(halo).stroke(last_move, 7.0)),
            PointMark::Arrived => {
                let bracket = |pencil: Pencil, (x, y): (f32, f32)| {
                    let at = |across: f32, down: f32| (50.0 + x * across, 50.0 + y * down);
                    pencil.line([at(54.0, 34.0), at(54.0, 54.0), at(34.0, 54.0)])
                };
                let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
                mark.with_all(haloed(corners.into_iter().fold(pencil, bracket).shape(), last_move, 6.0))
            }
            PointMark::Taken => {
                let cross = pencil.line([(34.0, 34.0), (66.0, 66.0)]).line([(66.0, 34.0), (34.0, 66.0)]);
                mark.with_all(haloed(cross.shape(), last_move, 8.0))
            }
            PointMark::AtFault => mark
                .with_all(haloed(ring(52.0), alarm, 8.0))
                .with(circle((91.0, 9.0), 22.0).fill(rgb(0xFFFBF0)).stroke(alarm, 3.0))
                .with(bundled::icon(Icon::Huff).at([74.0, -8.0, 34.0, 34.0])),
            PointMark::Endangered => mark
                .with(polygon([(87.0, -9.0), (111.0, 34.0), (63.0, 34.0)]).fill(alarm).stroke(halo, 5.0))
                .with(pencil.line([(87.0, 6.0), (87.0, 17.0)]).shape().stroke(halo, 6.0))
                .with(circle((87.0, 26.5), 3.0).fill(halo)),
            PointMark::Highlighted => mark.with_all(haloed(ring(55.0).dashed(24.0, 19.2), guide, 10.0)),
        }
    }
}

/// A flower of ten petals round a stone, small enough not to touch its neighbour's.
fn petals() -> Shape {
    let at = |petal: f32, radius: f32| {
        let (sin, cos) = (petal * TAU / 10.0).sin_cos();
        (50.0 + radius * cos, 50.0 + radius * sin)
    };
    let petal = |flower: Pencil, from: f32| {
        flower.cubic(at(from + 0.23, 58.5), at(from + 0.77, 58.5), at(from + 1.0, 49.0))
    };
    (0..10_u8).map(f32::from).fold(Pencil::default().start(at(0.0, 49.0)), petal).close().shape()
}

/// The marks as one picture in a stone's frame; empty if there are none.
pub fn picture(marks: impl Iterator<Item = PointMark>, palette: &Palette) -> Picture {
    Picture::new(FRAME).with_all(marks.map(|mark| mark.shape(palette).in_place()))
}
