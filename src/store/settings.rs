use serde::{Deserialize, Serialize};

use super::format::{self, Decoded, Fields, SaveFile};
use super::{Colour, FileKind, PlayerId, text};
use crate::rules::{Rules, Side};

/// Which look the player has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LookChoice {
    /// Earth, or night when the system is in dark mode.
    #[default]
    System,
    Earth,
    Wood,
    Night,
}

impl LookChoice {
    pub const ALL: [LookChoice; 4] =
        [LookChoice::System, LookChoice::Earth, LookChoice::Wood, LookChoice::Night];

    pub const fn id(self) -> &'static str {
        ["system", "earth", "wood", "night"][self as usize]
    }
}

/// The choices last made for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    #[serde(with = "text::rules")]
    pub rules: Rules,
    /// The active player's side.
    #[serde(with = "text::SideName")]
    pub side: Side,
    #[serde(with = "text::SideName")]
    pub first: Side,
    /// How many pieces `handicap_side` starts without.
    pub handicap: u32,
    #[serde(with = "text::SideName")]
    pub handicap_side: Side,
    /// The other player of a two-player game; `None` for a guest.
    pub partner: Option<PlayerId>,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            rules: Rules::default(),
            side: Side::White,
            first: Side::White,
            handicap: 0,
            handicap_side: Side::Black,
            partner: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub active_player: Option<PlayerId>,
    pub setup: Setup,
    pub theme: LookChoice,
    /// White's stones, then Black's.
    pub stone_colours: [Colour; 2],
    /// `None` follows the system.
    pub language: Option<String>,
    pub sound: bool,
    pub voice: bool,
    pub haptics: bool,
    pub reduced_motion: bool,
    pub hints: bool,
    pub undo: bool,
    pub danger_marks: bool,
    pub warnings: bool,
    pub praise: bool,
    /// Home leads with the journey.
    pub journey: bool,
    /// The app was left on the board.
    pub game_open: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            active_player: None,
            setup: Setup::default(),
            theme: LookChoice::default(),
            stone_colours: [Colour::Ivory, Colour::Charcoal],
            language: None,
            sound: true,
            voice: true,
            haptics: true,
            reduced_motion: false,
            hints: true,
            undo: true,
            danger_marks: false,
            warnings: true,
            praise: true,
            journey: true,
            game_open: false,
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Sound,
    Voice,
    Haptics,
    ReducedMotion,
    Hints,
    Undo,
    DangerMarks,
    Warnings,
    Praise,
    Journey,
}

impl Switch {
    pub const fn id(self) -> &'static str {
        match self {
            Switch::Sound => "sound",
            Switch::Voice => "voice",
            Switch::Journey => "journey",
            Switch::Haptics => "haptics",
            Switch::ReducedMotion => "reduced-motion",
            Switch::Hints => "hints",
            Switch::Undo => "undo",
            Switch::DangerMarks => "danger-marks",
            Switch::Warnings => "warnings",
            Switch::Praise => "praise",
        }
    }
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        *self.clone().field(switch)
    }

    pub fn toggle(&mut self, switch: Switch) {
        *self.field(switch) ^= true;
    }

    fn field(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::Sound => &mut self.sound,
            Switch::Voice => &mut self.voice,
            Switch::Journey => &mut self.journey,
            Switch::Haptics => &mut self.haptics,
            Switch::ReducedMotion => &mut self.reduced_motion,
            Switch::Hints => &mut self.hints,
            Switch::Undo => &mut self.undo,
            Switch::DangerMarks => &mut self.danger_marks,
            Switch::Warnings => &mut self.warnings,
            Switch::Praise => &mut self.praise,
        }
    }
}

impl SaveFile for Settings {
    const KIND: FileKind = FileKind::Settings;

    fn to_fields(&self) -> Fields {
        format::fields_of(self)
    }

    fn from_fields(fields: Fields, intact: bool) -> Decoded<Settings> {
        format::document_from(fields, intact)
    }
}
