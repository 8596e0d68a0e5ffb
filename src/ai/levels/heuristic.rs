//! The simple evaluation that the lower levels use, in hundredths of a stone.

use crate::rules::board::Place;
use crate::rules::{Board, PointSet, Position, Side};

pub(super) const STONE: i32 = 100;
const CROWN: i32 = 60;
/// The cost of each step between one of its stones and the nearest enemy. This is what keeps it from
/// shuffling behind its lines.
const DISTANCE: i32 = 3;
/// The bonus for each stone taken, multiplied by the lead up to three stones. It makes the side that is ahead
/// want to trade.
const TRADE: i32 = 4;

/// Scores positions from one side's point of view.
pub(super) struct Heuristic {
    pub side: Side,
    /// With `None`, only the number of stones counts.
    pub weights: Option<PositionalWeights>,
}

/// The weights of the same names in [`Style`](super::style::Style).
#[derive(Clone, Copy)]
pub(super) struct PositionalWeights {
    pub shelter: i32,
    pub crowding: i32,
}

impl Heuristic {
    pub fn score(&self, position: &Position) -> i32 {
        let lead = position.lead(self.side);
        let Some(PositionalWeights { shelter, crowding }) = self.weights else { return STONE * lead };
        let (own, enemies) = (position.pieces(self.side), position.pieces(!self.side));
        let kings = position.kings();
        let mut score = STONE * lead + CROWN * ((own & kings).len() as i32 - (enemies & kings).len() as i32);
        score += TRADE * lead.clamp(0, 3) * position.lost(!self.side) as i32;
        score -= DISTANCE * distance_to_enemy(position, self.side);
        if position.rules().variant().has_kings() {
            // A man cannot step back, so once it has passed the enemy it can only make progress by being
            // crowned. Each rank that it has still to go is penalised.
            score -= DISTANCE * ranks_to_go(position.rules().board(), own - kings, self.side);
        }
        if shelter != 0 {
            let board = position.rules().board();
            score += shelter * own.iter().map(|point| 2 - board.crossings(point).count() as i32).sum::<i32>();
        }
        if crowding != 0 {
            score -= crowding * room(position, !self.side);
        }
        score
    }
}

/// How many stones are on the board.
pub(super) fn stones(position: &Position) -> u32 {
    (position.pieces(Side::White) | position.pieces(Side::Black)).len()
}

/// How far these men are from the far end of the board, in all.
fn ranks_to_go(board: Board, men: PointSet, side: Side) -> i32 {
    let advance = |point| i32::from(board.place(point).y) * if side == Side::White { 1 } else { -1 };
    let far_rank = PointSet::from_bits(board.geometry().far_ranks[side.index()]);
    let end = far_rank.iter().next().map_or(0, advance);
    men.iter().map(|man| end - advance(man)).sum::<i32>() / i32::from(Place::UNIT)
}

/// The steps that a side's stones must take, in all, for each to stand next to an enemy.
fn distance_to_enemy(position: &Position, side: Side) -> i32 {
    let (mut far, mut steps) = (position.pieces(side), 0);
    let (mut near, mut rim) = (position.pieces(!side), position.pieces(!side));
    while !far.is_empty() && !rim.is_empty() {
        rim = around(position, rim) - near;
        (near, far) = (near | rim, far - rim);
        steps += far.len();
    }
    steps as i32
}

/// How many points a side can walk to without coming next to an enemy.
fn room(position: &Position, side: Side) -> i32 {
    let calm = position.vacant() - around(position, position.pieces(!side));
    let (mut reached, mut rim) = (PointSet::EMPTY, position.pieces(side));
    while !rim.is_empty() {
        rim = (around(position, rim) & calm) - reached;
        reached = reached | rim;
    }
    reached.len() as i32
}

/// The points next to any of `points`.
fn around(position: &Position, points: PointSet) -> PointSet {
    let board = position.rules().board();
    points.iter().fold(PointSet::EMPTY, |found, point| found | board.neighbours(point))
}
