//! What a screen reader says of the board.

use super::people::is_you;
use crate::rules::{Move, Piece, Point, Side};
use crate::study::BoardMark;
use crate::view::art::marks::PointMark;
use crate::view::language::{digits, tr, trn};

pub fn point(point: Point, piece: Option<Piece>, marks: &[PointMark], own_marks: &[BoardMark]) -> String {
    let holds = match piece {
        None => tr!("empty"),
        Some(Piece { side: Side::White, king: false }) => tr!("white stone"),
        Some(Piece { side: Side::Black, king: false }) => tr!("black stone"),
        Some(Piece { side: Side::White, king: true }) => tr!("white king"),
        Some(Piece { side: Side::Black, king: true }) => tr!("black king"),
    };
    let states = marks.iter().filter_map(|mark| match mark {
        PointMark::Movable | PointMark::MustCapture => Some(tr!("can move")),
        PointMark::AtFault => Some(tr!("can be huffed")),
        PointMark::Selected => Some(tr!("selected")),
        PointMark::StepTarget | PointMark::LeapTarget => Some(tr!("can go here")),
        PointMark::Endangered | PointMark::Unsafe | PointMark::Shielded => Some(tr!("in danger")),
        PointMark::Highlighted => Some(tr!("ringed")),
        PointMark::Marked => Some(tr!("marked")),
        PointMark::Fruit => Some(tr!("mango")),
        PointMark::Flag => Some(tr!("flag")),
        PointMark::Departed | PointMark::Arrived | PointMark::Taken => None,
    });
    let arrows = own_marks.iter().filter_map(|mark| match *mark {
        BoardMark::Arrow(from, to) if from == point => Some(tr!("arrow to {}", to)),
        _ => None,
    });
    [point.to_string(), holds].into_iter().chain(states).chain(arrows).collect::<Vec<_>>().join(", ")
}

pub fn played(name: &str, played: &Move) -> String {
    let moved = match is_you(name) {
        true => tr!("You moved from {0} to {1}.", played.origin(), played.destination()),
        false => tr!("{0} moved from {1} to {2}.", name, played.origin(), played.destination()),
    };
    match played {
        Move::Step { .. } => moved,
        Move::Chain { .. } => {
            format!("{moved} {}", trn!("{n} stone taken." | "{n} stones taken." % played.captures()))
        }
        Move::Huff(point) if is_you(name) => tr!("You huffed the stone on {}.", point),
        Move::Huff(point) => tr!("{0} huffed the stone on {1}.", name, point),
    }
}

pub fn seat(name: &str, taken: u32, target: u32) -> String {
    match is_you(name) {
        true => tr!("You have taken {0} of {1}.", digits(taken), digits(target)),
        false => tr!("{0} has taken {1} of {2}.", name, digits(taken), digits(target)),
    }
}
