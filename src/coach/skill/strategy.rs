//! The ideas that choose among safe steps, when no move wins a stone at once.

use super::tally::{Tally, steps};
use super::turn::{Choice, Reading, Turn};
use crate::coach::idea::steps_to_an_enemy;
use crate::rules::{Point, PointSet, Position, Side};

/// A step misses the wall if it opens this many lines, where another leaves fewer stones open.
const WIDE_GAP: i32 = 3;
/// A side that leads is drifting once nothing has been taken for this many moves.
const DRIFTING: u32 = 6;

impl Turn {
    /// Steps out of the middle, and to no point that more lines cross. It is missed by a step into the middle that
    /// attacks nothing. The middle is the centre and its neighbours, as far as they are open to more than one line.
    pub(super) fn edges(&self) -> Vec<Reading> {
        let board = self.before.rules().board();
        let lines = |point| lines_between(&self.before, point, board.points());
        let is_centre = |point| board.place(point).x == 0 && board.place(point).y == 0;
        let is_middle = |point| board.neighbours(point).with(point).iter().any(is_centre) && lines(point) > 1;
        let ranks = self
            .rank_calm(|choice| (lines(choice.played.origin()) - lines(choice.played.destination())).min(0));
        self.read_ranks(&ranks, |choice, rank, top| {
            let (from, to) = (is_middle(choice.played.origin()), is_middle(choice.played.destination()));
            (from && !to && rank >= 0, to && !from && rank < top && !self.attacks(choice))
        })
    }

    /// Steps beside a friend and closes a gap, so that as few stones as possible have an open line. It counts stones
    /// and not lines, since one open line is enough to lose a stone.
    pub(super) fn wall(&self) -> Vec<Reading> {
        let stones =
            |position: &Position| open_lines(position, self.side()).filter(|&lines| lines > 0).count() as i32;
        let lines = |position: &Position| open_lines(position, self.side()).sum::<i32>();
        let (open_stones, open) = (stones(&self.before), lines(&self.before));
        let ranks = self.rank_calm(|choice| open_stones - stones(&choice.after));
        self.read_ranks(&ranks, |choice, rank, top| {
            let beside = self.before.rules().board().neighbours(choice.played.destination());
            let has_friend = !(beside & choice.after.pieces(self.side())).is_empty();
            let closed = open - lines(&choice.after);
            let is_missed = closed <= -WIDE_GAP && rank < top && top >= 0 && !self.attacks(choice);
            (closed > 0 && rank == top && has_friend, is_missed)
        })
    }

    /// Leaves them no safe move, and they have to move. It is missed by passing that over, or by a step after which
    /// a quiet one of theirs could do the same.
    pub(super) fn tempo(&self) -> Option<Vec<Reading>> {
        let is_trap = |tally: &mut Tally, after: &Position| {
            Some(after.capturers().is_empty() && !tally.reaches(after, 1, 0)?)
        };
        let mut ranks = self.rank_by_replies(is_trap)?;
        let mut tally = Tally::new();
        for (choice, rank) in self.choices.iter().zip(&mut ranks) {
            if let Some(rank) = rank {
                *rank = if is_trap(&mut tally, &choice.after)? { 1 } else { (*rank).max(-1) };
            }
        }
        Some(self.read_ranks(&ranks, |_, rank, top| (rank > 0, rank < top)))
    }

    /// When behind, turns a trade down for the step that leaves them the fewest ways to offer one.
    pub(super) fn defend(&self) -> Option<Vec<Reading>> {
        if self.before.lead(self.side()) >= 0 || !self.any(|choice| self.is_calm(choice)) {
            return None;
        }
        let ranks = self.rank_by_replies(|tally, next| {
            Some(!next.capturers().is_empty() && !tally.reaches(next, 0, 1)?)
        })?;
        let (can_trade, top) = (self.any(Choice::is_trade), ranks.iter().flatten().copied().max());
        let read = |(choice, &rank): (&Choice, &Option<i32>)| match choice.is_trade() {
            true => Reading::new(Some(i32::MIN), false, true),
            false => Reading::new(rank, can_trade && rank == top, false),
        };
        Some(self.choices.iter().zip(&ranks).map(read).collect())
    }

    /// When ahead, steps closer to the nearest enemy. It is missed by stepping away while the game drifts.
    pub(super) fn convert(&self) -> Vec<Reading> {
        if self.before.lead(self.side()) <= 0 {
            return self.each(|_| Reading::default());
        }
        let distance = |point| steps_to_an_enemy(&self.before, point);
        let ranks = self.rank_calm(|choice| {
            let closer = distance(choice.played.origin()).cmp(&distance(choice.played.destination())) as i32;
            // A stone that stays as near is closing in too, if it attacks.
            if closer == 0 { i32::from(self.attacks(choice)) } else { closer }
        });
        let is_drifting = self.before.quiet_moves() >= DRIFTING;
        self.read_ranks(&ranks, |_, rank, top| (rank > 0, rank < 0 && top > 0 && is_drifting))
    }

    fn is_calm(&self, choice: &Choice) -> bool {
        self.best == 0 && choice.is_safe_step()
    }

    fn rank_calm(&self, rank: impl Fn(&Choice) -> i32) -> Vec<Option<i32>> {
        self.choices.iter().map(|choice| self.is_calm(choice).then(|| rank(choice))).collect()
    }

    /// A calm step ranks lower for each reply that `counts`, which is given the position after that reply.
    fn rank_by_replies(
        &self,
        counts: impl Fn(&mut Tally, &Position) -> Option<bool>,
    ) -> Option<Vec<Option<i32>>> {
        let (mut tally, mut ranks) = (Tally::new(), Vec::new());
        for choice in &self.choices {
            let mut replies = steps(&choice.after);
            ranks.push(match self.is_calm(choice) {
                true => Some(
                    replies.try_fold(0, |rank, next| Some(rank - i32::from(counts(&mut tally, &next)?)))?,
                ),
                false => None,
            });
        }
        Some(ranks)
    }

    /// `judge` is given a step's rank and the highest, and says whether it is used and whether it is missed.
    fn read_ranks(
        &self,
        ranks: &[Option<i32>],
        judge: impl Fn(&Choice, i32, i32) -> (bool, bool),
    ) -> Vec<Reading> {
        let top = ranks.iter().flatten().copied().max().unwrap_or(0);
        let read = |(choice, &rank): (&Choice, &Option<i32>)| {
            let (is_used, is_missed) = rank.map_or((false, false), |rank| judge(choice, rank, top));
            Reading::new(rank, is_used, is_missed)
        };
        self.choices.iter().zip(ranks).map(read).collect()
    }
}

/// For each of a side's stones, how many lines run through it with an empty point on each side.
fn open_lines(position: &Position, side: Side) -> impl Iterator<Item = i32> {
    position.pieces(side).iter().map(|stone| lines_between(position, stone, position.vacant()))
}

/// How many lines run through a point with one of `ends` on each side.
fn lines_between(position: &Position, point: Point, ends: PointSet) -> i32 {
    let crossings = position.rules().board().crossings(point);
    crossings.filter(|&(from, to)| ends.contains(from) && ends.contains(to)).count() as i32
}
