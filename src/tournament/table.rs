//! Stars and places.

use std::cmp::Reverse;

use super::facts::Facts;
use super::{BoardState, Format, Outcome, Round};
use crate::sort;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row<P> {
    pub who: P,
    /// From 1. Equals share a place, and none is skipped.
    pub place: usize,
    pub stars: usize,
    pub is_here: bool,
    /// They have lost in a knockout.
    pub is_out: bool,
}

pub(super) fn rows<P: Copy + Eq>(
    format: Format,
    rounds: &[Round<P>],
    facts: &Facts<P>,
    is_ended: bool,
) -> Vec<Row<P>> {
    let current = rounds.iter().position(Round::is_open).unwrap_or(rounds.len());
    let row = |(&who, left_in): (&P, &Option<usize>)| {
        let mut row = Row { who, place: 1, stars: 0, is_here: left_in.is_none(), is_out: false };
        for (number, round) in rounds.iter().enumerate() {
            let counts = number < current || round.has_begun();
            if !counts && number > current {
                continue;
            }
            let board = round.boards.iter().rfind(|board| board.fixture.pair.contains(&who));
            match format {
                // A round with no game counts as a draw, so that the table is fair after any round.
                Format::RoundRobin if counts => {
                    row.stars += match board.map(|board| board.state) {
                        Some(BoardState::Played(Outcome::Won(winner))) => 2 * usize::from(winner == who),
                        Some(BoardState::Played(Outcome::Drawn)) => 1,
                        Some(BoardState::Open) => usize::from(is_ended),
                        Some(BoardState::Missed(_)) | None => {
                            usize::from(left_in.is_none_or(|it| number < it))
                        }
                    }
                }
                // There is a star for each round that lies behind them.
                Format::Knockout if board.is_some() || round.resting.contains(&who) => {
                    let winner = board.map_or(Some(who), |board| board.winner()).filter(|_| counts);
                    row.stars = number + usize::from(winner == Some(who));
                    row.is_out = winner.is_some_and(|winner| winner != who);
                }
                _ => {}
            }
        }
        row
    };
    let mut rows = Vec::from_iter(facts.players.iter().zip(&facts.left_in).map(row));
    let merit = |row: &Row<P>| (Reverse(row.stars), row.is_out);
    sort::by_key(&mut rows, merit);
    for at in 1..rows.len() {
        rows[at].place = rows[at - 1].place + usize::from(merit(&rows[at]) != merit(&rows[at - 1]));
    }
    rows
}
