use std::fmt;

use sixteen_soldiers::rules::{Game, Side};

use crate::statistics::mean_and_error;

/// The first player's points in each game, in pairs that share an opening.
#[derive(Default)]
pub struct MatchScore {
    points: Vec<f64>,
    plies: usize,
}

impl MatchScore {
    /// Counts a finished game, and returns the first player's points from it.
    pub fn add(&mut self, game: &Game, first_played: Side) -> f64 {
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let points = winner.map_or(0.5, |winner| f64::from(winner == first_played));
        self.points.push(points);
        self.plies += game.moves().len();
        points
    }

    pub fn record(&self) -> String {
        let count = |points| self.points.iter().filter(|&&scored| scored == points).count();
        format!("+{} ={} -{}", count(1.0), count(0.5), count(0.0))
    }

    /// The share of the points, and half the width of its 95% interval. A pair is one sample, since its
    /// two games are not independent.
    fn share(&self) -> (f64, f64) {
        let pairs: Vec<f64> = self.points.chunks(2).map(|pair| pair.iter().sum::<f64>() / 2.0).collect();
        mean_and_error(&pairs)
    }
}

fn elo(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((share, error), games) = (self.share(), self.points.len());
        write!(f, "{games} games: {}, {:.1}% of the points, ", self.record(), 100.0 * share)?;
        write!(
            f,
            "Elo {:+.0} (95%: {:+.0} to {:+.0}), ",
            elo(share),
            elo(share - error),
            elo(share + error)
        )?;
        write!(f, "{} plies a game", self.plies / games.max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_comes_from_the_pairs() {
        let tally = MatchScore { points: [1.0, 1.0, 1.0, 0.0].repeat(50), plies: 20_000 };
        let expected =
            "200 games: +150 =0 -50, 75.0% of the points, Elo +191 (95%: +148 to +240), 100 plies a game";
        assert_eq!(tally.to_string(), expected);
    }
}
