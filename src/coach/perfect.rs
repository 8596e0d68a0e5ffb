//! How a game ends with perfect play. Whatever the coach or the study board knows of that, it learns here, from the
//! endgame tables or the solution of a whole game.
//!
//! A result is a [`Score`]: a forced one where the distance is known, [`Score::SURE`] or more where it is not, and an
//! estimate where a stall might come first. [`Prospect`] tells them apart.

use std::cmp::Ordering;

use crate::ai::Score;
use crate::ai::solved::{self, Verdict};
use crate::ai::tables::{self, Distance, TableResult};
use crate::rules::{Game, Move, Position, QUIET_LIMIT, Side};
use crate::sort;

/// The estimate that stands for a win which a stall might spoil.
const LIKELY_WIN: i32 = 500;

/// What a result promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Prospect {
    Lost,
    LostOrDrawn,
    Drawn,
    WonOrDrawn,
    Won,
}

impl Prospect {
    pub fn of(result: Score) -> Prospect {
        match (result.cmp(&Score::DRAW), result.verdict()) {
            (_, Some(Verdict::Win)) => Prospect::Won,
            (_, Some(Verdict::Loss)) => Prospect::Lost,
            (Ordering::Greater, _) => Prospect::WonOrDrawn,
            (Ordering::Less, _) => Prospect::LostOrDrawn,
            (Ordering::Equal, _) => Prospect::Drawn,
        }
    }

    pub fn is_certain(self) -> bool {
        !matches!(self, Prospect::LostOrDrawn | Prospect::WonOrDrawn)
    }
}

/// The result for `side`, if the game is over or solved.
pub fn perfect_result(game: &Game, side: Side) -> Option<Score> {
    let (result, owner) = match game.outcome().map(|outcome| outcome.winner) {
        Some(Some(winner)) => (Score::win_in(0), winner),
        Some(None) => (Score::DRAW, side),
        None => (by_tables(game).or_else(|| by_solution(game))?, game.position().turn()),
    };
    Some(if owner == side { result } else { -result })
}

/// The result for whoever plays this move, counted from before it.
pub fn result_of_move(game: &Game, played: &Move) -> Option<Score> {
    let mut after = game.clone();
    after.play(played.clone()).ok()?;
    perfect_result(&after, game.position().turn()).map(Score::a_ply_earlier)
}

/// Every move with its result, the best first. There are none unless the game is solved, and still going.
pub fn results_of_moves(game: &Game) -> Vec<(Move, Score)> {
    if game.outcome().is_some() || perfect_result(game, Side::White).is_none() {
        return Vec::new();
    }
    let with_result = |(played, _)| result_of_move(game, &played).map(|result| (played, result));
    let results: Option<Vec<_>> = game.position().distinct_moves().into_iter().map(with_result).collect();
    let mut results = results.unwrap_or_default();
    sort::by_key(&mut results, |&(_, result)| -result);
    results
}

/// These moves, and all that have a worse prospect than the best of the rest.
pub fn with_worse_moves(game: &Game, excluded: &[Move]) -> Vec<Move> {
    let reached = |played: &Move| game.position().play(played).ok();
    let mut rest = results_of_moves(game);
    rest.retain(|(played, _)| excluded.iter().all(|other| reached(other) != reached(played)));
    let best = rest.first().map(|&(_, result)| Prospect::of(result));
    let worse = rest.into_iter().filter(|&(_, result)| Some(Prospect::of(result)) < best);
    worse.map(|(played, _)| played).chain(excluded.iter().cloned()).collect()
}

/// Whether one result is a win where the other is not, or a draw where the other is a loss, stalls aside.
pub(super) fn is_better(one: Option<Score>, other: Option<Score>) -> bool {
    one.zip(other).is_some_and(|(one, other)| one.cmp(&Score::DRAW) > other.cmp(&Score::DRAW))
}

/// Whether the move is known to give up a win or a draw.
pub(super) fn is_slip(game: &Game, played: &Move) -> bool {
    let before = perfect_result(game, game.position().turn());
    before.is_some() && is_better(before, result_of_move(game, played))
}

/// How many moves of a line come before either side slips. The first is taken as given.
pub fn plies_without_a_slip(game: &Game, line: &[Move]) -> usize {
    let mut ahead = game.clone();
    let is_sound = |&(ply, played): &(usize, &Move)| {
        (ply == 0 || !is_slip(&ahead, played)) && ahead.play(played.clone()).is_ok()
    };
    line.iter().enumerate().take_while(is_sound).count()
}

fn by_solution(game: &Game) -> Option<Score> {
    let (verdict, win) = match solved::verdict(game) {
        Some(verdict) => (verdict, Score::SURE),
        None => (solved::value(game.position())?, Score::estimate(LIKELY_WIN)),
    };
    Some(match verdict {
        Verdict::Win => win,
        Verdict::Draw => Score::DRAW,
        Verdict::Loss => -win,
    })
}

/// The tables allow for the quiet limit, but not for repetitions. A winner who comes nearer with every move meets each
/// position once, so only one that is nearer still, and has been seen twice, can spoil the win.
fn by_tables(game: &Game) -> Option<Score> {
    let position = game.position();
    let Some((winner, distance)) = winner_of(position, tables::look_up(position)?) else {
        return Some(Score::DRAW);
    };
    // A huff that is due starts the count afresh.
    let quiet_moves = if position.at_fault().is_empty() { position.quiet_moves() } else { 0 };
    let earlier = Vec::from_iter(game.positions().iter().rev().skip(1).take(quiet_moves as usize));
    let seen_twice = (1..earlier.len()).filter(|&at| earlier[..at].iter().any(|it| it.repeats(earlier[at])));
    let in_the_way: Vec<Distance> = seen_twice
        .filter_map(|at| winner_of(earlier[at], tables::look_up(earlier[at])?))
        .filter_map(|(side, distance)| (side == winner).then_some(distance))
        .collect();
    let is_clear = |plies: fn(&Distance) -> u8| {
        quiet_moves + u32::from(plies(&distance)) <= QUIET_LIMIT
            && in_the_way.iter().all(|other| plies(other) >= plies(&distance))
    };
    // Without a distance to the end, the move that is nearest to a capture comes first.
    let nearness = QUIET_LIMIT.saturating_sub(distance.to_progress.into()) as i32;
    let win = if is_clear(|distance| distance.to_end) {
        Score::win_in(distance.to_end.into())
    } else if is_clear(|distance| distance.to_progress) {
        Score::estimate(Score::SURE.centistones() + nearness)
    } else {
        Score::estimate(LIKELY_WIN + nearness)
    };
    Some(if winner == position.turn() { win } else { -win })
}

fn winner_of(position: &Position, result: TableResult) -> Option<(Side, Distance)> {
    match result {
        TableResult::Win(distance) => Some((position.turn(), distance)),
        TableResult::Loss(distance) => Some((!position.turn(), distance)),
        TableResult::Draw => None,
    }
}
