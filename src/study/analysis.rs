//! What the engine makes of one position.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::ai::tables::{self, TableResult};
use crate::ai::{Engine, Limits, Score};
use crate::as_text;
use crate::rules::{Game, Move};
use crate::sort;

const LINES: usize = 3;
/// Shallower searches take no time, and their lines would only flicker past.
const FIRST_DEPTH: u32 = 6;
const DEEPEST: u32 = 60;

/// How long the engine thinks before it rests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    #[default]
    Usual,
    Longer,
}

impl Effort {
    /// The nodes end the search on most devices, so that they agree. The time ends it on a slow one.
    const fn nodes_and_time(self) -> (u64, Duration) {
        match self {
            Effort::Usual => (1_500_000, Duration::from_secs(5)),
            Effort::Longer => (12_000_000, Duration::from_secs(30)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoredLine {
    /// For the mover.
    pub score: Score,
    #[serde(with = "as_text::List")]
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// The best first.
    pub lines: Vec<ScoredLine>,
    pub depth: u32,
    /// In a solved ending, every move with its exact result, the best first. Otherwise it is empty.
    pub solved: Vec<ScoredLine>,
}

/// Finds the best lines at ever greater depths, and reports each depth that it finishes. Returns the last.
pub fn assess(
    game: &Game,
    effort: Effort,
    engine: &mut Engine,
    stop: &AtomicBool,
    on_depth: &mut dyn FnMut(&Assessment),
) -> Assessment {
    let solved = solved_moves(game);
    if !solved.is_empty() {
        let lines = solved.iter().take(LINES).map(|first| played_out(game, first)).collect();
        return Assessment { lines, depth: 0, solved };
    }
    let ((mut nodes_left, time), start) = (effort.nodes_and_time(), Instant::now());
    let mut assessment = Assessment::default();
    engine.clear();
    for depth in FIRST_DEPTH..=DEEPEST {
        let mut lines: Vec<ScoredLine> = Vec::new();
        while lines.len() < LINES {
            let limits = Limits {
                nodes: Some(nodes_left),
                time: Some(time.saturating_sub(start.elapsed())),
                ..Limits::depth(depth).excluding(lines.iter().map(|line| line.moves[0].clone()).collect())
            };
            let Some(found) = engine.search(game, &limits, stop, &mut |_| {}) else { break };
            nodes_left = nodes_left.saturating_sub(found.nodes);
            let is_cut_short = nodes_left == 0 || start.elapsed() >= time || stop.load(Ordering::Relaxed);
            if is_cut_short && !assessment.lines.is_empty() {
                return assessment;
            }
            lines.push(ScoredLine { score: found.score, moves: found.line });
        }
        sort::by_key(&mut lines, |line| -line.score);
        assessment = Assessment { lines, depth, solved: Vec::new() };
        on_depth(&assessment);
    }
    assessment
}

/// Each move alone with its result under perfect play, the best first; none if no table covers the position.
pub fn solved_moves(game: &Game) -> Vec<ScoredLine> {
    if game.outcome().is_some() || tables::look_up(game.position()).is_none() {
        return Vec::new();
    }
    let (mover, mut ahead) = (game.position().turn(), game.clone());
    let with_result = |(played, _): (Move, _)| {
        ahead.play(played.clone()).ok()?;
        let score = match (ahead.outcome().map(|end| end.winner), ahead.position().turn() == mover) {
            (Some(None), _) => Some(Score::DRAW),
            (Some(Some(winner)), _) => {
                Some(if winner == mover { Score::win_in(1) } else { Score::loss_in(1) })
            }
            (None, moves_again) => tables::look_up(ahead.position())
                .map(|result| if moves_again { one_ply_before(result) } else { -one_ply_before(result) }),
        };
        ahead.undo();
        Some(ScoredLine { score: score?, moves: vec![played] })
    };
    let mut moves: Vec<ScoredLine> =
        game.position().distinct_moves().into_iter().filter_map(with_result).collect();
    sort::by_key(&mut moves, |line| -line.score);
    moves
}

fn one_ply_before(result: TableResult) -> Score {
    match result {
        TableResult::Win(distance) => Score::win_in(u32::from(distance.to_end) + 1),
        TableResult::Draw => Score::DRAW,
        TableResult::Loss(distance) => Score::loss_in(u32::from(distance.to_end) + 1),
    }
}

/// A solved move with some of the perfect play that follows it. A draw has no line worth showing.
fn played_out(game: &Game, first: &ScoredLine) -> ScoredLine {
    const PLIES: usize = 8;
    let (mut line, mut ahead) = (first.clone(), game.clone());
    while first.score != Score::DRAW
        && line.moves.len() < PLIES
        && line.moves.last().is_some_and(|last| ahead.play(last.clone()).is_ok())
        && let Some(best) = solved_moves(&ahead).into_iter().next()
    {
        line.moves.extend(best.moves);
    }
    line
}
