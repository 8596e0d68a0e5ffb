use sixteen_soldiers_ui::Icon;
use slint::Color;

use super::bundled;
use super::palette::tones;
use crate::ai::levels::Level;
use crate::store::{Avatar, Colour};
use crate::view::picture::{Picture, circle, rgb};

const BOX: [f32; 4] = [0.0, 0.0, 120.0, 120.0];
const BACKGROUNDS: [u32; Level::COUNT] = [
    0xBFE3F2, 0xCDE8B5, 0xBFDDF0, 0xFBE2A0, 0xC6E8C9, 0xFCE0B0, 0xFBDDD0, 0xCFE8D8, 0xCBC8EE, 0xFCE3B0,
    0xBFE5D6, 0xD9C4EA,
];

/// Each is the id of a group in a face's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Expression {
    Calm,
    Thinking,
    Happy,
    Surprised,
}

pub fn opponent(level: Level, expression: Expression) -> Picture {
    face(level.animal(), expression, rgb(BACKGROUNDS[level.index()]))
}

pub fn player(avatar: Avatar, colour: Colour, expression: Expression) -> Picture {
    let [light, base, _] = tones(colour);
    face(&face_of(avatar), expression, light).with(circle((60.0, 60.0), 57.0).stroke(base, 6.0))
}

/// The name of an avatar's file. Both grandmothers have one face, and so do both grandfathers.
pub(super) fn face_of(avatar: Avatar) -> String {
    match avatar {
        Avatar::Ma => "mother".into(),
        Avatar::Baba => "father".into(),
        Avatar::Dadu | Avatar::Nana => "grandfather".into(),
        Avatar::Dadi | Avatar::Nani => "grandmother".into(),
        Avatar::Auntie => "aunt".into(),
        _ => avatar.id(),
    }
}

/// A child and a grandmother, for a game between two people.
pub fn pair() -> Picture {
    Picture::new(BOX)
        .with(face("grandmother", Expression::Happy, rgb(0xFBDDD0)).at([44.0, 2.0, 76.0, 76.0]))
        .with(face("brother", Expression::Happy, rgb(0xBFE3F2)).at([0.0, 42.0, 76.0, 76.0]))
}

/// A round picture for whoever, or whatever, has no face.
pub fn badge(icon: Icon) -> Picture {
    disc(rgb(0xF6D9A0)).with(bundled::icon(icon).at([26.0, 26.0, 68.0, 68.0]).faded(0.72))
}

fn disc(colour: Color) -> Picture {
    Picture::new(BOX).with(circle((60.0, 60.0), 60.0).fill(colour))
}

fn face(animal: &str, expression: Expression, ground: Color) -> Picture {
    disc(ground)
        .with(bundled::animal(animal).showing(Expression::Calm, false).showing(expression, true).at(BOX))
}
