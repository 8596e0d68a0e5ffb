//! The rules in brief.

use super::about;
use super::prelude::*;
use crate::view::art::diagram::{ring_leap, row_move};

pub fn how_to_play(p: &Presenter) -> PageLayout {
    let blocks = [
        fact_with_picture(
            Icon::Step,
            tr!("Step"),
            row_move(&[1, 2], &[], p.materials),
            tr!("Take turns. Move one stone along a line to the next empty point."),
        ),
        fact_with_picture(
            Icon::Leap,
            tr!("Leap"),
            row_move(&[1, 3], &[2], p.materials),
            tr!("Leap straight over the other side's stone, onto the empty point behind it, to take it."),
        ),
        fact_with_picture(
            Icon::Chain,
            tr!("Chain"),
            row_move(&[0, 2, 4], &[1, 3], p.materials),
            tr!("The same stone may leap again and again in one move, turning as it goes."),
        ),
        fact_with_picture(
            Icon::Rematch,
            tr!("Circles"),
            ring_leap(p.materials),
            tr!("On a board with circles, a stone may also step and leap along a circle."),
        ),
        fact(
            Icon::Trophy,
            tr!("Winning"),
            tr!("Take all the other side's stones, or as many as you agreed, or leave them no move."),
        ),
        fact(
            Icon::Huff,
            tr!("Must you capture?"),
            tr!(
                "Families differ, so you choose. With huffing you may pass a capture by, but the other player then removes the stone that could have leapt, and moves again."
            ),
        ),
        fact(
            Icon::Hourglass,
            tr!("Stalled games"),
            tr!(
                "A game stalls when the same position comes up three times, or after 100 moves with no capture. It is a draw, unless you chose to count the stones."
            ),
        ),
        fact(
            Icon::Crown,
            tr!("Kings"),
            tr!(
                "Only Permainan-Tabal has them. Stones there never step back. One that ends its move on the far row becomes a king, which steps and leaps any distance along a line."
            ),
        ),
        about::story_button(p),
    ];
    page(tr!("How to play"), blocks)
}
