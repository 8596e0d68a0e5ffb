use std::fmt;

use sixteen_soldiers::rules::{Game, Side};

use crate::statistics::mean_and_error;

/// A draw with this many stones on the board was hardly fought.
const CROWDED: u32 = 14;

/// The first player's points in each game, in pairs that share an opening.
#[derive(Default)]
pub struct MatchScore {
    points: Vec<f64>,
    plies: Vec<usize>,
    crowded_draws: usize,
}

impl MatchScore {
    /// Counts a finished game, and returns the first player's points from it.
    pub fn add(&mut self, game: &Game, first_played: Side) -> f64 {
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let points = winner.map_or(0.5, |winner| f64::from(winner == first_played));
        self.points.push(points);
        self.plies.push(game.moves().len());
        let stones: u32 = Side::ALL.iter().map(|&side| game.position().pieces(side).len()).sum();
        self.crowded_draws += usize::from(winner.is_none() && stones >= CROWDED);
        points
    }

    pub fn record(&self) -> String {
        format!("+{} ={} -{}", self.count(1.0), self.count(0.5), self.count(0.0))
    }

    fn count(&self, points: f64) -> usize {
        self.points.iter().filter(|&&scored| scored == points).count()
    }

    fn median_plies(&self) -> usize {
        let mut plies = self.plies.clone();
        plies.sort_unstable();
        plies.get(plies.len() / 2).copied().unwrap_or(0)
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
        let crowded = 100.0 * self.crowded_draws as f64 / self.count(0.5).max(1) as f64;
        write!(f, "a median of {} plies, ", self.median_plies())?;
        write!(f, "{crowded:.0}% of draws with {CROWDED} stones or more")
    }
}

#[cfg(test)]
mod tests {
    use sixteen_soldiers::rules::{Position, Rules};

    use super::*;

    #[test]
    fn the_interval_comes_from_the_pairs() {
        let (points, plies) = ([1.0, 1.0, 1.0, 0.0].repeat(50), vec![100; 200]);
        let report = MatchScore { points, plies, crowded_draws: 0 }.to_string();
        let expected = "200 games: +150 =0 -50, 75.0% of the points, Elo +191 (95%: +148 to +240), ";
        assert!(report.starts_with(expected), "{report}");
    }

    #[test]
    fn only_draws_count_as_crowded_and_one_long_game_does_not_move_the_median() {
        let mut tally = MatchScore::default();
        for position in ["bbb/bbb/b4/5/5/5/w4/www/www w 100 -", "3/bbb/b4/5/5/5/w4/www/3 w 100 -"] {
            let position = Position::parse(Rules::default(), position).unwrap();
            tally.add(&Game::from_position(position), Side::White);
        }
        let won = Position::parse(Rules::default(), "3/3/5/5/5/wwwww/wwwww/www/www b 0 -").unwrap();
        tally.add(&Game::from_position(won), Side::White);
        tally.plies = vec![900, 40, 60];
        let report = tally.to_string();
        assert!(report.ends_with("a median of 60 plies, 50% of draws with 14 stones or more"), "{report}");
    }
}
