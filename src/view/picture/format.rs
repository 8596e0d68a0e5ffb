//! A file of art, as `build/art.rs` compiles it. Each colour is `0xAARRGGBB`.

use serde::{Deserialize, Serialize};

/// How finely an outline's points are kept.
pub const STEPS_IN_A_UNIT: f32 = 100.0;

#[derive(Default, Serialize, Deserialize)]
pub struct File {
    pub size: [f32; 2],
    pub outlines: Vec<Outline>,
    pub nodes: Vec<Node>,
    pub places: Vec<Place>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub verbs: Vec<Verb>,
    /// From each point to the next, since small numbers pack well.
    pub steps: Vec<[i32; 2]>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Verb {
    Move,
    Line,
    Quad,
    Cubic,
    Close,
}

/// `outline` and `clip` are places in [`File::outlines`].
#[derive(Serialize, Deserialize)]
pub enum Node {
    Shape { outline: usize, fill: Option<Ink>, pen: Option<Pen> },
    Group { transform: [f32; 6], opacity: f32, clip: Option<usize>, part: Option<Part>, nodes: Vec<Node> },
}

/// A group that can be shown or hidden by name.
#[derive(Clone, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    pub is_shown: bool,
}

/// A rectangle with an id.
#[derive(Clone, Serialize, Deserialize)]
pub struct Place {
    pub name: String,
    pub area: [f32; 4],
    pub colour: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Ink {
    Flat(u32),
    Gradient(Box<Gradient>),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Gradient {
    pub from: [f32; 2],
    pub to: [f32; 2],
    /// Of the circle round `to`, if it is radial.
    pub radius: Option<f32>,
    pub transform: [f32; 6],
    pub stops: Vec<(f32, u32)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Pen {
    pub ink: Ink,
    pub width: f32,
    pub has_round_ends: bool,
    pub has_round_corners: bool,
    pub dashes: Vec<f32>,
}
