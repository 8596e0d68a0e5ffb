//! Proving that the app's way of winning ends. Where it would go round in circles, or take too long, it is given a
//! step of the shortest way instead.

use super::super::LONGEST_PLAN;
use super::endings::Steps;
use crate::ai::tables::TableResult;

/// A step that makes the other side capture, and that capture.
const EXIT_PLIES: u32 = 2;

/// The winner's step in each won position of an ending, against every reply.
pub(super) struct Plan<'a> {
    pub steps: &'a Steps,
    pub truth: &'a [TableResult],
    /// The number of the position that the step leads to; `None` if it leaves the ending, or the position is not won.
    pub choices: Vec<Option<u32>>,
}

impl Plan<'_> {
    /// The positions whose step must be [`Self::shortest`], for every win to reach a capture within
    /// [`LONGEST_PLAN`] plies without repeating a position.
    pub fn mended(&mut self) -> Vec<usize> {
        let (backwards, mut detours) = (self.steps.reversed(), Vec::new());
        loop {
            let plies = self.plies(&backwards);
            let (mut walked, before) = (vec![usize::MAX; plies.len()], detours.len());
            let has_circles = plies.contains(&u32::MAX);
            let is_at_fault = |&start: &usize| match plies[start] {
                u32::MAX => true,
                plies => !has_circles && (LONGEST_PLAN + 1..=LONGEST_PLAN + 2).contains(&plies),
            };
            for start in (0..plies.len()).filter(is_at_fault) {
                if let Some(culprit) = self.culprit(start, &plies, &mut walked) {
                    self.choices[culprit] = self.shortest(culprit);
                    detours.push(culprit);
                }
            }
            if detours.len() == before {
                assert!(
                    plies.iter().all(|&plies| plies <= LONGEST_PLAN),
                    "a long way always has a wasteful step"
                );
                return detours;
            }
        }
    }

    /// The step of a won position that reaches a capture soonest.
    fn shortest(&self, number: usize) -> Option<u32> {
        let is_nearer = |&next: &usize| {
            matches!(self.truth[next], TableResult::Loss(_)) && self.needed(next) + 1 == self.needed(number)
        };
        self.steps.from(number).find(is_nearer).map(|next| next as u32)
    }

    /// The plies that perfect play takes to the next capture.
    fn needed(&self, number: usize) -> u32 {
        match self.truth[number] {
            TableResult::Win(distance) | TableResult::Loss(distance) => distance.to_progress.into(),
            TableResult::Draw => 0,
        }
    }

    /// The most plies that the plan takes to a capture from each position, or `u32::MAX` if it may never get there.
    fn plies(&self, backwards: &Steps) -> Vec<u32> {
        let open_steps = |number: usize| match self.truth[number] {
            TableResult::Win(_) => u8::from(self.choices[number].is_some()),
            TableResult::Loss(_) => self.steps.from(number).len() as u8,
            TableResult::Draw => 0,
        };
        let mut open: Vec<u8> = (0..self.truth.len()).map(open_steps).collect();
        let mut plies = vec![u32::MAX; open.len()];
        let (mut done, mut length) =
            (Vec::from_iter((0..open.len()).filter(|&at| open[at] == 0)), EXIT_PLIES);
        while !done.is_empty() {
            for number in std::mem::take(&mut done) {
                plies[number] = length;
                for earlier in backwards.from(number) {
                    let leads_here = self.choices[earlier].is_none_or(|choice| choice as usize == number);
                    if open[earlier] > 0 && leads_here {
                        open[earlier] -= 1;
                        done.extend((open[earlier] == 0).then_some(earlier));
                    }
                }
            }
            length += 1;
        }
        plies
    }

    /// Follows the longest defence from `start`, and gives the position of the most wasteful step: within the circle,
    /// if it finds one. `None` if it meets an earlier walk, whose mending may do for both.
    fn culprit(&self, start: usize, plies: &[u32], walked: &mut [usize]) -> Option<usize> {
        let (mut path, mut next) = (Vec::new(), Some(start));
        while let Some(number) = next {
            if walked[number] == start {
                path.drain(..path.iter().position(|&earlier| earlier == number)?);
                break;
            } else if walked[number] != usize::MAX {
                return None;
            }
            walked[number] = start;
            path.push(number);
            next = match self.truth[number] {
                TableResult::Win(_) => self.choices[number].map(|choice| choice as usize),
                _ => self.steps.from(number).max_by_key(|&reply| (plies[reply], self.needed(reply))),
            };
        }
        let waste = |number: usize| {
            let lost = (self.needed(self.choices[number]? as usize) + 1).checked_sub(self.needed(number))?;
            let then = self.shortest(number).map_or(0, |next| plies[next as usize]);
            (lost > 0)
                .then(|| (then < plies[number], plies[number].saturating_sub(then).min(lost), lost, number))
        };
        path.into_iter().filter_map(waste).max().map(|(.., number)| number)
    }
}
