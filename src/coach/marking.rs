//! Marking a move in a lesson or a puzzle that is not the planned one.

use super::count::Counter;
use super::danger::is_out_of_reach;
use super::goal::GoalInProgress;
use super::{Analyst, Goal, Line, Mistake, Prospect, SIGHT, WON};
use crate::rules::{Game, Move, PointSet};

/// The budget of each count of stones. It is larger than a hint's, since a puzzle's answer lies deeper.
pub(super) const MARKING_NODES: u64 = 200_000;
/// A refused move that scores this much is searched for a forced win, with `WIN_NODES`.
const PROMISING: i32 = 450;
const WIN_NODES: u64 = 600_000;

/// Each line starts with the learner's move.
pub(super) enum Marking {
    /// With a way to the goal.
    Right(Line),
    /// With the moves that show the mistake.
    Wrong(Mistake, Line),
}

impl GoalInProgress {
    /// Marks a legal move. `prey` are the stones that the solution takes. `None` if the search is stopped.
    pub fn mark(
        &self,
        game: &Game,
        played: &Move,
        is_as_asked: bool,
        prey: PointSet,
        analyst: &mut Analyst,
    ) -> Option<Marking> {
        let expected = analyst.after(game, played)?;
        let may_win = matches!(self.goal, Goal::Gain(_) | Goal::Win) && expected.score >= PROMISING;
        let (why, shown) = match self.mark_line(game, &expected) {
            Marking::Right(way) if is_as_asked => return Some(Marking::Right(way)),
            Marking::Right(_) => (Mistake::NotAsked, expected.shortened(1)),
            Marking::Wrong(why, _)
                if why != Mistake::TooSlow
                    && may_win
                    && self.wins_too(&analyst.with_nodes(WIN_NODES).after(game, played)?) =>
            {
                (Mistake::TooSlow, expected.shortened(1))
            }
            Marking::Wrong(why, shown) => (why, shown),
        };
        let has_reply = shown.plies_before_reply().is_some();
        let line = if has_reply { shown } else { expected.up_to_reply(game, why, prey, analyst)? };
        Some(Marking::Wrong(why, line))
    }

    /// Marks the first move of `expected`, which is the engine's line in `game`.
    fn mark_line(&self, game: &Game, expected: &Line) -> Marking {
        let Some(counter) = Counter::after(game, expected.first()) else {
            return Marking::Wrong(Mistake::Illegal, expected.shortened(1));
        };
        let mut counter = counter.with_nodes(MARKING_NODES).resisted();
        let by_engine = self.plies_to_meet(expected).map(|plies| expected.shortened(plies));
        let gained = self.gained_before(expected);
        let way = match self.goal {
            Goal::Safe => (is_out_of_reach(&expected.positions[1]) && counter.surely_reaches(0))
                .then(|| expected.shortened(1)),
            Goal::Gain(stones) => self.way_to_gain(stones as i32 - gained, expected, &mut counter),
            Goal::Trade => by_engine.filter(|_| counter.surely_reaches(-gained)),
            Goal::HoldOut(_) => counter.surely_reaches(-gained).then(|| expected.shortened(1)),
            _ => by_engine,
        };
        match way {
            Some(way) if way.own_moves(way.moves.len()) <= self.moves_left => Marking::Right(way),
            Some(_) => Marking::Wrong(Mistake::TooSlow, expected.shortened(1)),
            None => self.explain(expected, &mut counter),
        }
    }

    /// Where the task is to win stones, a win of the game counts only if its end is in sight.
    fn wins_too(&self, line: &Line) -> bool {
        line.surely_wins() && (line.score >= WON || matches!(self.goal, Goal::Win | Goal::Block))
    }

    /// A proved way to the gain. It is sought as deep as the solution goes, and then deeper if the engine
    /// expects one.
    fn way_to_gain(&self, stones: i32, expected: &Line, counter: &mut Counter) -> Option<Line> {
        let as_deep = SIGHT.max(2 * self.moves_left.saturating_sub(self.goal.spare_moves()));
        counter.gain(stones, as_deep).or_else(|| {
            let moves = expected.own_moves(self.plies_however_many(expected)?);
            counter.gain(stones, (2 * moves).max(as_deep + 2))
        })
    }

    fn explain(&self, expected: &Line, counter: &mut Counter) -> Marking {
        let (side, taken) = (expected.mover(), expected.first().captures());
        let alone = expected.shortened(1);
        let exchange = counter.first_exchange().unwrap_or_else(|| alone.clone());
        let stones = exchange.exchange();
        match self.goal {
            Goal::Move | Goal::Reach(_) | Goal::Crown => return Marking::Wrong(Mistake::WrongPoint, alone),
            _ if matches!(exchange.moves.get(1), Some(Move::Huff(_)))
                && alone.positions[1].turn() != side =>
            {
                return Marking::Wrong(Mistake::Huffed, exchange.shortened(2));
            }
            Goal::Take(_) if taken == 0 => return Marking::Wrong(Mistake::NoLeap, exchange),
            Goal::Take(_) => return Marking::Wrong(Mistake::TooFew, exchange),
            Goal::Gain(_) | Goal::Win | Goal::Block if self.wins_too(expected) => {
                return Marking::Wrong(Mistake::TooSlow, alone);
            }
            _ => {}
        }
        if let Some(loss) = counter.loss() {
            return Marking::Wrong(Mistake::LosesStones(loss.exchange()), loss);
        }
        let why = match self.goal {
            Goal::Safe if !is_out_of_reach(&alone.positions[1]) => Mistake::Taken,
            Goal::Win | Goal::Block if expected.prospect().is_some_and(|it| it <= Prospect::Drawn) => {
                Mistake::GetsAway
            }
            _ if taken > 0 && stones.given > 0 && stones.net() <= 0 => Mistake::TakenBack,
            _ => Mistake::FallsShort,
        };
        Marking::Wrong(why, exchange)
    }
}
