//! A player's rating against the computer, by Glickman's Glicko method.

use std::f64::consts::LN_10;

use super::{GameReport, GameResult};

/// A newcomer is taken to be as strong as the rabbit, give or take a great deal.
const FIRST_POINTS: i32 = 600;
const FIRST_DOUBT: i32 = 400;
const LOWEST_POINTS: i32 = 100;
const HIGHEST_POINTS: i32 = 4000;
/// How far a player's strength may move between two games.
const DRIFT: f64 = 20.0;
pub(super) const POINTS_PER_STONE: f64 = 80.0;
/// The log-odds that one point is worth.
const SLOPE: f64 = LN_10 / 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rating {
    pub points: i32,
    /// The standard deviation of the estimate.
    pub doubt: i32,
}

impl Rating {
    /// It takes whatever a file holds. `None` stands for a newcomer's.
    pub fn new(points: Option<i32>, doubt: Option<i32>) -> Rating {
        Rating {
            points: points.unwrap_or(FIRST_POINTS).clamp(LOWEST_POINTS, HIGHEST_POINTS),
            doubt: doubt.unwrap_or(FIRST_DOUBT).clamp(1, FIRST_DOUBT),
        }
    }

    /// `None` for a game that is not rated: undo or a hint may have saved it, or it is a small game, in which the
    /// levels play below their ratings and a draw comes cheaply.
    pub fn after(self, game: GameReport) -> Option<Rating> {
        let scored = match game.result {
            _ if game.small => return None,
            GameResult::Loss => 0.0,
            _ if game.assisted => return None,
            GameResult::Draw => 0.5,
            GameResult::Win => 1.0,
        };
        let opponent = f64::from(game.level.rating()) - POINTS_PER_STONE * f64::from(game.handicap);
        let expected = 1.0 / (1.0 + (SLOPE * (opponent - f64::from(self.points))).exp());
        let before = f64::from(self.doubt).powi(2) + DRIFT.powi(2);
        let variance = 1.0 / (1.0 / before + SLOPE.powi(2) * expected * (1.0 - expected));
        let change = (SLOPE * variance * (scored - expected)).round() as i32;
        Some(Rating::new(Some(self.points + change), Some(variance.sqrt().round() as i32)))
    }
}
