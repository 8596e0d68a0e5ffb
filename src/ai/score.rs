use std::{fmt, ops::Neg};

use serde::{Deserialize, Serialize};

use super::network::value_of;
use super::solved::Verdict;

/// The value of having won already. A win in `n` plies is worth `n` less.
pub(super) const WON: i32 = 30_000;
/// Anything beyond this is a forced result.
pub(super) const FORCED: i32 = WON - 1000;

/// How good a position is for one side. A stone is about 100, and any forced win is above any estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Score(pub(super) i32);

impl Score {
    pub const DRAW: Score = Score(0);
    /// A win that is certain, but whose end is out of sight, scores this and its estimate. No estimate is as high.
    pub const SURE: Score = Score(10_100);

    /// An estimate, in hundredths of a stone.
    pub fn estimate(centistones: i32) -> Score {
        Score(centistones.clamp(-FORCED, FORCED))
    }

    /// A forced win. Every move of either side is a ply, and so is a huff.
    pub fn win_in(plies: u32) -> Score {
        Score(WON - plies.min((WON - FORCED - 1) as u32) as i32)
    }

    pub fn loss_in(plies: u32) -> Score {
        -Score::win_in(plies)
    }

    /// Hundredths of a stone; beyond ±29,000 for a forced result.
    pub const fn centistones(self) -> i32 {
        self.0
    }

    /// The expected result, from -1 for a loss to 1 for a win. This is the scale that the evaluation learns on, and
    /// the fair way to compare two scores: a stone counts for more as the board empties.
    pub fn expectation(self) -> f32 {
        if self.verdict().is_some() { self.0.signum() as f32 } else { value_of(self.0 as f32 / 100.0) }
    }

    /// The win or loss that it stands for, if it is more than an estimate.
    pub fn verdict(self) -> Option<Verdict> {
        (self.0.abs() >= Score::SURE.0).then_some(if self.0 > 0 { Verdict::Win } else { Verdict::Loss })
    }

    pub fn plies_to_win(self) -> Option<u32> {
        (self.0 > FORCED).then(|| (WON - self.0) as u32)
    }

    /// The moves of the winner until a forced result, whichever side that is.
    pub fn moves_to_end(self) -> Option<u32> {
        self.plies_to_win().or(self.plies_to_loss()).map(|plies| plies.div_ceil(2))
    }

    pub fn plies_to_loss(self) -> Option<u32> {
        (-self).plies_to_win()
    }

    /// The same result for the same side, counted from the position before.
    #[must_use]
    pub fn a_ply_earlier(self) -> Score {
        match (self.plies_to_win(), self.plies_to_loss()) {
            (Some(plies), _) => Score::win_in(plies + 1),
            (_, Some(plies)) => Score::loss_in(plies + 1),
            _ => self,
        }
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

/// As the protocol writes it: `cp 35`, or `mate 3` and `mate -3` in moves of the winner.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.plies_to_win(), self.plies_to_loss()) {
            (Some(plies), _) => write!(f, "mate {}", plies.div_ceil(2)),
            (_, Some(plies)) => write!(f, "mate -{}", plies.div_ceil(2)),
            _ => write!(f, "cp {}", self.0),
        }
    }
}
