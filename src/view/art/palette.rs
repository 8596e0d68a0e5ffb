//! The colours of the board and the stones. Those of the screens are in `ui/theme.slint`.

use sixteen_soldiers_ui::Look;
use slint::Color;

use super::bundled::art;
use crate::store::Colour;
use crate::view::picture::{ArtFile, rgb};

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// The ground's grain.
    pub texture: ArtFile,
    /// White's stone and Black's, with placeholders for their colours.
    pub stones: [ArtFile; 2],
    /// The ground's average colour, for pictures too small to show its grain.
    pub ground: Color,
    pub rim: Color,
    pub line: Color,
    /// The lit side of a groove.
    pub line_light: Color,
    /// How far a line strays from straight, in stones.
    pub waver: f32,
    /// Where a stone may go, and good moves.
    pub guide: Color,
    /// What must be done, and what is in danger.
    pub alarm: Color,
    pub last_move: Color,
    /// What the player draws in a study.
    pub pen: Color,
    /// Sets a mark off from the ground and the lines.
    pub halo: Color,
}

impl Palette {
    pub fn of(look: Look) -> Palette {
        let earth = Palette {
            texture: art!("ground/earth"),
            stones: [art!("stones/earth-white"), art!("stones/earth-black")],
            ground: rgb(0xDDB57C),
            rim: rgb(0xB98B50),
            line: rgb(0x6B431C),
            line_light: rgb(0xF8E3BA),
            waver: 0.035,
            guide: rgb(0x11632E),
            alarm: rgb(0xAE1607),
            last_move: rgb(0x1B4796),
            pen: rgb(0x6A1287),
            halo: rgb(0xFFFBF0),
        };
        match look {
            Look::Earth => earth,
            Look::Wood => Palette {
                texture: art!("ground/wood"),
                stones: [art!("stones/wood-white"), art!("stones/wood-black")],
                ground: rgb(0xC99559),
                rim: rgb(0x7A4A1E),
                line: rgb(0x4E2A0E),
                line_light: rgb(0xEDC68E),
                waver: 0.0,
                guide: rgb(0x0B5223),
                alarm: rgb(0x921004),
                last_move: rgb(0x153B82),
                ..earth
            },
            Look::Night => Palette {
                texture: art!("ground/night"),
                stones: [art!("stones/night-white"), art!("stones/night-black")],
                ground: rgb(0x303D68),
                rim: rgb(0x6474A8),
                line: rgb(0xB4C2EA),
                line_light: rgb(0x141B36),
                waver: 0.035,
                guide: rgb(0x7DF29B),
                alarm: rgb(0xFF9482),
                last_move: rgb(0xFFD84D),
                pen: rgb(0xF0A6FF),
                halo: rgb(0x0B1022),
            },
        }
    }
}

/// Light, base and dark.
pub fn tones(colour: Colour) -> [Color; 3] {
    match colour {
        Colour::Ivory => [rgb(0xFFFDF5), rgb(0xF1E6CE), rgb(0x8F7A58)],
        Colour::Charcoal => [rgb(0x7A5343), rgb(0x45291F), rgb(0x1E100B)],
        Colour::Red => [rgb(0xF2826A), rgb(0xCC3D2E), rgb(0x6E1A14)],
        Colour::Blue => [rgb(0x7DB4F0), rgb(0x2F6FC4), rgb(0x15336B)],
        Colour::Green => [rgb(0x86CC86), rgb(0x2F8B4E), rgb(0x144526)],
        Colour::Gold => [rgb(0xFFE694), rgb(0xF2B92C), rgb(0x8C5A0B)],
    }
}
