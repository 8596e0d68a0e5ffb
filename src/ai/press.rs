//! How an ambitious search divides its budget. A pressing search proposes the move that makes the most trouble, and
//! a careful one plays it unless it finds a clearly better one.

use super::solved::is_solved;
use super::{Analysis, Limits, Temper};
use crate::rules::{Move, Position};

/// A time limit is taken to buy this many nodes a millisecond, which even a cheap phone reaches.
const NODES_A_MILLISECOND: u64 = 100;
/// A smaller search cannot tell a trap from a blunder, so it only takes care.
const FEWEST_NODES: u64 = 4_000;
/// The leeway, in hundredths of a stone, grows by this each time the budget doubles.
const LEEWAY_STEP: i32 = 10;
/// This is well under a stone, so that a move which drops one is refused.
const MOST_LEEWAY: i32 = 70;
/// The percentage of the budget that goes to the proposal.
const PROPOSING_SHARE: u32 = 60;
/// A side that is this many stones ahead needs no mistake from the other, and a risk could only spoil its win.
const WINNING_LEAD: i32 = 2;
/// After this many quiet plies such a side presses again, since care alone does not break a wall.
const STUCK_PLIES: u32 = 20;
/// An army as small as this wins nothing by pressing, and would give a stone away only to put off the draw.
const TOO_FEW_TO_PRESS: u32 = 3;

/// A move that is played unless another is better by more than the leeway.
pub(super) struct Proposal {
    pub played: Move,
    pub leeway: i32,
    /// The nodes that it took to find.
    pub nodes: u64,
}

impl Proposal {
    /// What is left of the leeway for a side with this score. It counts from level, or small concessions would add up.
    pub fn leeway_at(&self, score: i32) -> i32 {
        (self.leeway + score.min(0)).max(0)
    }
}

/// A search that is deep enough to press.
pub(super) struct Press {
    leeway: i32,
    pub proposing: Limits,
}

impl Press {
    /// A solved game has a better way to set problems, and a search with no budget has none to divide.
    pub fn of(limits: &Limits, position: &Position) -> Option<Press> {
        let side = position.turn();
        let is_winning = position.lead(side) >= WINNING_LEAD && position.quiet_moves() < STUCK_PLIES;
        let takes_care = is_winning || position.pieces(side).len() <= TOO_FEW_TO_PRESS;
        let timed = limits.time.map(|time| u64::try_from(time.as_millis()).unwrap_or(u64::MAX));
        let reach =
            limits.nodes.into_iter().chain(timed.map(|time| time.saturating_mul(NODES_A_MILLISECOND)));
        let doublings = (reach.min()? / FEWEST_NODES).checked_ilog2()? as i32;
        let proposing = Limits {
            nodes: limits.nodes.map(|nodes| nodes / 100 * u64::from(PROPOSING_SHARE)),
            time: limits.time.map(|time| time / 100 * PROPOSING_SHARE),
            temper: Temper::Pressing,
            ..limits.clone()
        };
        (limits.temper == Temper::Ambitious && !is_solved(position.rules()) && !takes_care)
            .then(|| Press { leeway: (LEEWAY_STEP * (doublings + 2)).min(MOST_LEEWAY), proposing })
    }

    pub fn proposal(&self, found: Analysis) -> Proposal {
        Proposal { played: found.best, leeway: self.leeway, nodes: found.nodes }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::rules::{Rules, Variant};

    #[test]
    fn the_leeway_follows_the_budget_and_only_an_ambitious_search_has_any() {
        let leeway =
            |limits: Limits| Press::of(&limits, &Position::start(Rules::default())).map(|press| press.leeway);
        let by_nodes = [3_999, 4_000, 16_000, u64::MAX].map(|nodes| leeway(Limits::nodes(nodes).ambitious()));
        assert_eq!(by_nodes, [None, Some(20), Some(40), Some(70)]);
        let by_time = [Duration::ZERO, Duration::from_millis(40), Duration::MAX];
        assert_eq!(by_time.map(|time| leeway(Limits::time(time).ambitious())), [None, Some(20), Some(70)]);
        let others = [Limits::nodes(150_000), Limits::nodes(150_000).bold(), Limits::depth(9).ambitious()];
        assert_eq!(others.map(leeway), [None; 3]);
    }

    #[test]
    fn a_side_that_is_worse_off_has_used_that_much_of_its_leeway() {
        let proposal = Proposal { played: "d4-e5".parse().unwrap(), leeway: 50, nodes: 0 };
        assert_eq!([200, 0, -30, -200].map(|score| proposal.leeway_at(score)), [50, 50, 20, 0]);
    }

    fn presses(position: Position) -> bool {
        Press::of(&Limits::nodes(150_000).ambitious(), &position).is_some()
    }

    #[test]
    fn there_is_no_pressing_in_a_solved_game() {
        assert!(!presses(Position::start(Rules::new(Variant::Pretwa))));
    }

    #[test]
    fn a_side_takes_care_with_three_stones_and_from_two_ahead_until_it_is_stuck() {
        for (rest, expected) in [
            ("3/www w 0", false),
            ("1w1/www w 0", true),
            ("w1w/www w 0", true),
            ("www/www w 19", false),
            ("www/www w 20", true),
            ("www/www b 0", true),
        ] {
            let position = Position::parse(Rules::default(), &format!("bbb/1b1/5/5/5/5/5/{rest} -"));
            assert_eq!(presses(position.unwrap()), expected, "{rest}");
        }
    }
}
