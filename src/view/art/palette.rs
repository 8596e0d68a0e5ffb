//! The colours of the board and the stones. Those of the screens are in `ui/theme.slint`.

use sixteen_soldiers_ui::Look;

use super::bundled::svg;
use crate::store::Colour;

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// The ground's grain, as SVG.
    pub texture: &'static str,
    /// White's stone and Black's, as SVG with placeholders for their colours.
    pub stones: [&'static str; 2],
    /// The ground's average colour, for pictures too small to show its grain.
    pub ground: &'static str,
    pub rim: &'static str,
    pub line: &'static str,
    /// The lit side of a groove.
    pub line_light: &'static str,
    /// How far a line strays from straight, in stones.
    pub waver: f32,
    /// Where a stone may go, and good moves.
    pub guide: &'static str,
    /// What must be done, and what is in danger.
    pub alarm: &'static str,
    pub last_move: &'static str,
    /// Sets a mark off from the ground and the lines.
    pub halo: &'static str,
}

impl Palette {
    pub fn of(look: Look) -> Palette {
        let earth = Palette {
            texture: svg!("ground/earth"),
            stones: [svg!("stones/earth-white"), svg!("stones/earth-black")],
            ground: "#DDB57C",
            rim: "#B98B50",
            line: "#6B431C",
            line_light: "#F8E3BA",
            waver: 0.035,
            guide: "#11632E",
            alarm: "#AE1607",
            last_move: "#1B4796",
            halo: "#FFFBF0",
        };
        match look {
            Look::Earth => earth,
            Look::Wood => Palette {
                texture: svg!("ground/wood"),
                stones: [svg!("stones/wood-white"), svg!("stones/wood-black")],
                ground: "#C99559",
                rim: "#7A4A1E",
                line: "#4E2A0E",
                line_light: "#EDC68E",
                waver: 0.0,
                guide: "#0B5223",
                alarm: "#921004",
                last_move: "#153B82",
                ..earth
            },
            Look::Night => Palette {
                texture: svg!("ground/night"),
                stones: [svg!("stones/night-white"), svg!("stones/night-black")],
                ground: "#0E1424",
                rim: "#8FA0C8",
                line: "#A9B8DC",
                line_light: "none",
                waver: 0.0,
                guide: "#7DF29B",
                alarm: "#FF9482",
                last_move: "#FFD84D",
                halo: "#05080F",
            },
        }
    }
}

/// Light, base and dark.
pub fn tones(colour: Colour) -> [&'static str; 3] {
    match colour {
        Colour::Ivory => ["#FFFDF5", "#F1E6CE", "#8F7A58"],
        Colour::Charcoal => ["#7A5343", "#45291F", "#1E100B"],
        Colour::Red => ["#F2826A", "#CC3D2E", "#6E1A14"],
        Colour::Blue => ["#7DB4F0", "#2F6FC4", "#15336B"],
        Colour::Green => ["#86CC86", "#2F8B4E", "#144526"],
        Colour::Gold => ["#FFE694", "#F2B92C", "#8C5A0B"],
    }
}
