//! What a screen reader says of the board.

use crate::rules::{Move, Piece, Point, Side};
use crate::view::art::marks::Mark;
use crate::view::language::{digits, tr, trn};

pub fn point(point: Point, piece: Option<Piece>, marks: &[Mark]) -> String {
    let holds = match piece {
        None => tr!("empty"),
        Some(Piece { side: Side::White, king: false }) => tr!("white stone"),
        Some(Piece { side: Side::Black, king: false }) => tr!("black stone"),
        Some(Piece { side: Side::White, king: true }) => tr!("white king"),
        Some(Piece { side: Side::Black, king: true }) => tr!("black king"),
    };
    let states = marks.iter().filter_map(|mark| match mark {
        Mark::Movable | Mark::MustCapture => Some(tr!("can move")),
        Mark::AtFault => Some(tr!("can be huffed")),
        Mark::Selected => Some(tr!("selected")),
        Mark::StepTarget | Mark::LeapTarget => Some(tr!("can go here")),
        Mark::Endangered | Mark::Shielded => Some(tr!("in danger")),
        Mark::Highlighted => Some(tr!("ringed")),
        Mark::Fruit => Some(tr!("mango")),
        Mark::Flag => Some(tr!("flag")),
        Mark::Departed | Mark::Arrived | Mark::Taken => None,
    });
    [point.to_string(), holds].into_iter().chain(states).collect::<Vec<_>>().join(", ")
}

pub fn played(name: &str, played: &Move) -> String {
    let moved = tr!("{0} moved from {1} to {2}.", name, played.origin(), played.destination());
    match played {
        Move::Step { .. } => moved,
        Move::Chain { .. } => {
            format!("{moved} {}", trn!("{n} stone taken." | "{n} stones taken." % played.captures()))
        }
        Move::Huff(point) => tr!("{0} huffed the stone on {1}.", name, point),
    }
}

pub fn seat(name: &str, taken: u32, target: u32) -> String {
    tr!("{0} has taken {1} of {2}.", name, digits(taken), digits(target))
}
