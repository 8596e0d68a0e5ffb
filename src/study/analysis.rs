//! What the engine makes of one position.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::ai::{Engine, Limits, Score};
use crate::as_text;
use crate::coach::{plies_without_a_slip, results_of_moves, with_worse_moves};
use crate::rules::{Game, Move};
use crate::sort;

const LINES: usize = 3;
/// Shallower searches take no time, and their lines would only flicker past.
const FIRST_DEPTH: u32 = 6;
const DEEPEST: u32 = 60;
/// The budget of each line where the results are known.
const SOLVED_NODES: u64 = 150_000;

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
    /// Where the game is solved, every move with its result, the best first. Otherwise it is empty. A result may not
    /// be certain: see [`Prospect`](crate::coach::Prospect).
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
    engine.clear();
    let solved = solved_moves(game);
    if !solved.is_empty() {
        return assess_solved(game, solved, engine, stop);
    }
    let ((mut nodes_left, time), start) = (effort.nodes_and_time(), Instant::now());
    let mut assessment = Assessment::default();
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

/// Each move alone with its result under perfect play, the best first; none unless the game is solved.
pub fn solved_moves(game: &Game) -> Vec<ScoredLine> {
    results_of_moves(game)
        .into_iter()
        .map(|(played, score)| ScoredLine { score, moves: vec![played] })
        .collect()
}

/// The search chooses among moves with the same result, and may find a distance that was not known.
fn assess_solved(
    game: &Game,
    mut solved: Vec<ScoredLine>,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Assessment {
    let reached = |played: &Move| game.position().play(played).ok();
    let mut lines: Vec<ScoredLine> = Vec::new();
    while lines.len() < LINES {
        let shown = Vec::from_iter(lines.iter().map(|line| line.moves[0].clone()));
        let limits = Limits::nodes(SOLVED_NODES).excluding(with_worse_moves(game, &shown));
        let Some(mut found) = engine.search(game, &limits, stop, &mut |_| {}) else { break };
        // Only the leopard's way is sure to finish a win whose end is out of sight.
        if found.score >= Score::SURE && found.score.plies_to_win().is_none() {
            found = engine.search(game, &limits.ambitious(), stop, &mut |_| {}).unwrap_or(found);
        }
        let Some(at) = solved.iter().position(|line| reached(&line.moves[0]) == reached(&found.best)) else {
            break;
        };
        let mut known = solved.remove(at);
        // Until the search is twice as deep as the end, it may have passed over a quicker way.
        let plies = found.score.plies_to_win().or(found.score.plies_to_loss());
        if known.score.moves_to_end().is_none() && plies.is_some_and(|plies| 2 * plies <= found.depth) {
            known.score = found.score;
        }
        found.line.truncate(plies_without_a_slip(game, &found.line));
        let score = known.score;
        solved.insert(lines.len(), known);
        lines.push(ScoredLine { score, moves: found.line });
    }
    Assessment { lines, depth: 0, solved }
}
