//! Holding the app's own search of a digest against the full solution, position by position.

use super::super::{Digest, Lookout, Verdict};
use super::FullSolution;
use crate::rules::layout::{Layout, with_layout};

impl FullSolution {
    /// Asks the digest for the value of one calm position in every `apart`, and gives how many it asked for and how
    /// many were wrong. Every other position takes its value from these, by its captures.
    pub fn audit(&self, digest: &Digest, apart: usize) -> (usize, usize) {
        fn audit<L: Layout>(solution: &FullSolution, digest: &Digest, apart: usize) -> (usize, usize) {
            let keys = solution.endings.all.iter().flat_map(|ending| &ending.keys);
            let (mut lookout, mut asked, mut wrong) = (Lookout::with_memory(digest, 22), 0, 0);
            for (&key, &result) in keys.zip(solution.results.iter().flatten()).step_by(apart) {
                asked += 1;
                wrong += usize::from(lookout.verdict::<L>(&digest.keys.node(key)) != Verdict::from(result));
            }
            (asked, wrong)
        }
        with_layout!(self.variant, audit(self, digest, apart))
    }
}
