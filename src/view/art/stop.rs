//! The picture of a stop on the journey.

use sixteen_soldiers_ui::Icon;

use super::bundled::{self, art};
use super::portrait::{self, Expression};
use super::stones::FRAME;
use super::{BOX, diagram, tick};
use crate::ai::levels::Level;
use crate::coach::{Skill, StepKind};
use crate::journey::{SmallGameKind, Stop, StopKind, Traveller};
use crate::rules::{CaptureRule, Variant};
use crate::view::picture::{Picture, circle, rgb};

/// The face of a stepping stone.
const STONE: u32 = 0xFFF6E0;
/// How much wider a stepping stone's picture is than its button.
pub const REACH: f32 = FRAME[2] / BOX[2];

/// Where the player stands toward a stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopState {
    Ahead,
    Next,
    Done,
}

impl StopState {
    pub fn of(stop: &Stop, next: &Stop, traveller: &Traveller) -> StopState {
        match traveller.is_done(stop) {
            _ if stop.id == next.id => StopState::Next,
            true => StopState::Done,
            false => StopState::Ahead,
        }
    }
}

/// A round picture of what is done there, in a family that captures by this rule.
pub fn emblem(stop: &Stop, capture: CaptureRule) -> Picture {
    let prop = match stop.kind {
        StopKind::Match => return portrait::opponent(stop.home, Expression::Happy),
        StopKind::Lesson(lesson) if lesson.id == Skill::of(stop.home).lesson_id() => {
            return on_disc(bundled::skill(Skill::of(stop.home)), STONE);
        }
        StopKind::Lesson(lesson) => match lesson.steps[0].kind {
            StepKind::Challenge => art!("props/challenge"),
            StepKind::Guess => art!("props/model-game"),
            StepKind::Show | StepKind::Help | StepKind::Alone => art!("props/lesson"),
        },
        StopKind::SmallGame(game) => match game.kind {
            SmallGameKind::Fruit => art!("props/mango"),
            SmallGameKind::Sweep => art!("props/sweep"),
            SmallGameKind::Crossing => art!("props/flag"),
        },
        StopKind::Puzzle(choice) => return on_disc(bundled::theme(choice.under(capture).theme), STONE),
        StopKind::Army { .. } => art!("props/army"),
        StopKind::OtherGame(rules) if rules.board() != Variant::default().board() => {
            let lines = diagram::outline(rules.board(), rgb(0x6B431C));
            return on_disc(Picture::default(), STONE).with(lines.at([9.0, 9.0, 82.0, 82.0]));
        }
        StopKind::OtherGame(_) => art!("props/signpost"),
    };
    on_disc(prop.picture(), STONE)
}

pub fn daily_puzzle() -> Picture {
    on_disc(art!("props/puzzle").picture(), 0xFBE2A0)
}

/// The picture of the way to the map.
pub fn map() -> Picture {
    on_disc(art!("props/signpost").picture(), 0xCDE8B5)
}

/// The picture of the way to the lessons.
pub fn lessons() -> Picture {
    on_disc(art!("props/lesson").picture(), 0xBFE3F2)
}

pub fn endings() -> Picture {
    on_disc(art!("props/trophy").picture(), 0xFBDDD0)
}

fn on_disc(prop: Picture, colour: u32) -> Picture {
    Picture::new(BOX)
        .with(circle((50.0, 50.0), 50.0).fill(rgb(colour)))
        .with(prop.at([14.0, 14.0, 72.0, 72.0]))
}

/// A stepping stone for the map.
pub fn stepping_stone(stop: &Stop, state: StopState, capture: CaptureRule) -> Picture {
    let (rim, badge) = match state {
        StopState::Ahead => (0xB98B50, None),
        StopState::Next => (0xE0531C, None),
        StopState::Done => (0x1E8A44, Some(tick([86.0, 86.0, 40.0]))),
    };
    Picture::new(FRAME)
        .with_all((state == StopState::Next).then(|| circle((50.0, 50.0), 63.0).fill(rgb(0xFFE45C))))
        .with(circle((50.0, 56.0), 50.0).fill(rgb(0x3A2412).with_alpha(0.35)))
        .with(circle((50.0, 50.0), 50.0).fill(rgb(rim)))
        .with(emblem(stop, capture).at([6.0, 6.0, 88.0, 88.0]))
        .with_all(badge)
}

/// An animal's face with an arrow, for the way to its home.
pub fn signpost(animal: Level, is_onward: bool) -> Picture {
    let (icon, face_x, arrow_x) =
        if is_onward { (Icon::Forward, 2.0, 76.0) } else { (Icon::Back, 22.0, 24.0) };
    Picture::new(BOX)
        .with(portrait::opponent(animal, Expression::Calm).at([face_x, 6.0, 76.0, 76.0]))
        .with(circle((arrow_x, 74.0), 22.0).fill(rgb(0xA83F18)))
        .with(bundled::tinted(icon, rgb(0xFFFFFF)).at([arrow_x - 18.0, 56.0, 36.0, 36.0]))
}
