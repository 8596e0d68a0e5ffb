//! What a child can see by looking at the board.

use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Board, Game, Move, Point, PointSet, Position, Side};

pub fn lead(position: &Position, side: Side) -> i32 {
    position.lost(!side) as i32 - position.lost(side) as i32
}

/// The stones of `side` that the other side could leap first, if it were to move.
pub fn under_attack(position: &Position, side: Side) -> PointSet {
    let theirs = position.with_turn(!side);
    theirs.pieces(!side).iter().flat_map(|from| theirs.leaps_from(from)).map(|(over, _)| over).collect()
}

/// The stones that the mover attacks in `after` and did not in `before`.
pub fn new_targets(before: &Position, after: &Position) -> PointSet {
    under_attack(after, !before.turn()) - under_attack(before, !before.turn())
}

/// Whether the side that has just moved can lose a stone to the very next move.
pub fn is_exposed(after: &Position) -> bool {
    !after.at_fault().is_empty() || !under_attack(after, !after.turn()).is_empty()
}

/// The game after these moves, if they are legal.
pub fn played_out(game: &Game, line: &[Move]) -> Option<Game> {
    let mut game = game.clone();
    line.iter().try_for_each(|played| game.play(played.clone())).ok().map(|()| game)
}

/// The stones that the side to move takes and gives in these moves, if they are legal.
pub fn taken_and_given(game: &Game, line: &[Move]) -> Option<(i32, i32)> {
    let (end, side) = (played_out(game, line)?, game.position().turn());
    let gone = |side| (end.position().lost(side) - game.position().lost(side)) as i32;
    Some((gone(!side), gone(side)))
}

/// How many steps along the lines lead from a point to the nearest of `others`.
pub fn steps_between(position: &Position, from: Point, others: PointSet) -> u32 {
    let (mut reached, mut steps) = (others, 0);
    while !reached.contains(from) && !reached.is_empty() {
        reached =
            reached.iter().flat_map(|point| position.rules().board().neighbours(point).with(point)).collect();
        steps += 1;
    }
    steps
}

/// Every three points in a row, along a line or round a ring.
pub fn triples(board: Board) -> Vec<[Point; 3]> {
    let rings = board.rings().map(|ring| [&ring[..], &ring[..2]].concat());
    let of = |line: Vec<Point>| Vec::from_iter(line.windows(3).map(|three| [three[0], three[1], three[2]]));
    board.lines().chain(rings).flat_map(of).collect()
}

/// How often one of a side's stones stands between two empty points of a line.
pub fn gaps(position: &Position, side: Side) -> usize {
    let is_gap = |&&[one, middle, other]: &&[Point; 3]| {
        position.pieces(side).contains(middle)
            && [one, other].iter().all(|&end| position.vacant().contains(end))
    };
    triples(position.rules().board()).iter().filter(is_gap).count()
}

/// How many lines run on through a point, so that a stone there can be leapt along them.
pub fn lines_through(position: &Position, point: Point) -> usize {
    triples(position.rules().board()).iter().filter(|three| three[1] == point).count()
}

/// Whether a point is no more than a step from the centre, and open to more than one line.
pub fn is_in_the_middle(position: &Position, point: Point) -> bool {
    steps_between(position, point, Point::new(4, 4).into_iter().collect()) <= 1
        && lines_through(position, point) > 1
}

/// Whether a side has four stones or more, all joined to each other along the lines.
pub fn is_wall(position: &Position, side: Side) -> bool {
    let (stones, board) = (position.pieces(side), position.rules().board());
    let mut joined: PointSet = stones.iter().take(1).collect();
    for _ in stones {
        joined = joined.iter().fold(joined, |all, point| all | (board.neighbours(point) & stones));
    }
    stones.len() >= 4 && joined == stones
}
