//! What is drawn under and over a stone. Each mark has its own shape, so none depends on colour.

use sixteen_soldiers_ui::Icon;

use super::palette::Palette;
use super::stones::FRAME;
use super::{bundled, document, embed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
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
    /// The coach points here.
    Highlighted,
}

impl Mark {
    pub fn lies_over_stone(self) -> bool {
        matches!(self, Mark::Arrived | Mark::AtFault | Mark::Endangered)
    }

    fn shape(self, palette: &Palette) -> String {
        let Palette { guide, alarm, last_move, halo, .. } = *palette;
        let stroked = |shape: &str, colour: &str, width: f32| {
            let halo_width = width + 6.0;
            format!(
                r#"<g fill="none"><{shape} stroke="{halo}" stroke-width="{halo_width}"/><{shape} stroke="{colour}" stroke-width="{width}"/></g>"#
            )
        };
        let ring = |radius: u32| format!(r#"circle cx="50" cy="50" r="{radius}""#);
        let dot = |radius| format!(r#"<{} fill="{guide}" stroke="{halo}" stroke-width="5"/>"#, ring(radius));
        let spiked = || format!(r#"<path d="{}" fill="{alarm}" stroke="{halo}" stroke-width="3"/>"#, burst());
        match self {
            Mark::Movable => format!(
                r#"<{} fill="none" stroke="{guide}" stroke-width="4.5" stroke-dasharray="0.1 11.1"/>"#,
                ring(55)
            ),
            Mark::MustCapture => spiked(),
            Mark::Selected => stroked(&ring(55), guide, 9.0),
            Mark::StepTarget => dot(19),
            Mark::LeapTarget => stroked(&ring(36), guide, 7.0) + &dot(17),
            Mark::Departed => {
                format!(r#"<{} fill="{halo}" stroke="{last_move}" stroke-width="7"/>"#, ring(13))
            }
            Mark::Arrived => {
                stroked(r#"path d="M-4 16V-4H16M84-4H104V16M104 84V104H84M16 104H-4V84""#, last_move, 6.0)
            }
            Mark::Taken => stroked(r#"path d="M34 34 66 66M66 34 34 66""#, last_move, 8.0),
            Mark::AtFault => {
                let puff = embed(bundled::icon(Icon::Huff), "puff", [27.0, 27.0, 46.0, 46.0]);
                stroked(&ring(55), alarm, 9.0) + &format!(r##"<{} fill="#FFFBF0"/>{puff}"##, ring(30))
            }
            Mark::Endangered => format!(
                r#"<path d="M87-9 111 34H63Z" fill="{alarm}" stroke="{halo}" stroke-width="5"/><path d="M87 6V17M87 26.5v.1" stroke="{halo}" stroke-width="6"/>"#
            ),
            Mark::Highlighted => stroked(&format!(r#"{} stroke-dasharray="24 19.2""#, ring(55)), guide, 10.0),
        }
    }
}

/// A sun of twelve rays round a stone.
fn burst() -> String {
    let corner = |index: u8| {
        let (sin, cos) = (f32::from(index) * std::f32::consts::TAU / 24.0).sin_cos();
        let radius = if index.is_multiple_of(2) { 63.0 } else { 48.0 };
        format!("{:.1} {:.1}", 50.0 + radius * cos, 50.0 + radius * sin)
    };
    format!("M{}Z", (0..24).map(corner).collect::<Vec<_>>().join(" "))
}

/// The marks as one picture in a stone's frame; empty if there are none.
pub fn picture(marks: impl Iterator<Item = Mark>, palette: &Palette) -> String {
    let shapes: String = marks.map(|mark| mark.shape(palette)).collect();
    if shapes.is_empty() { shapes } else { document(FRAME, &shapes) }
}
