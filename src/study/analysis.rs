//! What the engine makes of one position.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::survey::{Grade, GradedMove, Survey};
use crate::ai::{Engine, Limits, Score};
use crate::as_text;
use crate::coach::{Odds, Prospect, plies_without_a_slip, results_of_moves, with_worse_moves};
use crate::rules::{Game, Move};
use crate::sort;

const LINES: usize = 3;
/// Shallower searches take no time, and their lines would only flicker past.
const FIRST_DEPTH: u32 = 6;
const DEEPEST: u32 = 60;
/// The budget of each line where the results are known.
const SOLVED_NODES: u64 = 150_000;
/// The budget for each move at the first look, and for the answer to one whose result is known.
const GLANCE_NODES: u64 = 5_000;
/// After the best lines, the other moves share a budget that is this many times smaller.
const SURVEY_SHARE: u32 = 3;
const MOST_TRAPS: usize = 2;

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
    pub moves: Vec<GradedMove>,
    /// `moves` has every move. It has only the best if there are too many.
    pub is_complete: bool,
    /// Every score is a result, though it may not be certain: see [`Prospect`].
    pub is_solved: bool,
    pub depth: u32,
    pub odds: Option<Odds>,
}

/// How many of a position's moves hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holding {
    pub holding: usize,
    pub of: usize,
    /// Each of them is certain to win.
    pub wins: bool,
}

impl Assessment {
    /// The moves that were searched deepest.
    pub fn lines(&self) -> &[GradedMove] {
        &self.moves[..self.moves.len().min(LINES)]
    }

    /// `None` where there is no choice, or nothing left to hold.
    pub fn holding(&self) -> Option<Holding> {
        let (holding, of) =
            (self.moves.iter().filter(|it| it.grade == Grade::Holds).count(), self.moves.len());
        let wins = self.is_solved && Prospect::of(self.moves.first()?.line.score) == Prospect::Won;
        (self.is_complete && holding > 0 && of > 1).then_some(Holding { holding, of, wins })
    }

    /// The places in `moves` of the failing moves that tempt most. If none tempts, it is the best of them.
    pub fn traps(&self) -> Vec<usize> {
        let fails = |&place: &usize| self.moves[place].grade == Grade::Fails;
        let mut traps = Vec::from_iter((0..self.holding().map_or(0, |count| count.of)).filter(fails));
        sort::by_key(&mut traps, |&place| Reverse(self.moves[place].appeal));
        traps.truncate(
            traps.iter().filter(|&&place| self.moves[place].appeal > 0).count().clamp(1, MOST_TRAPS),
        );
        traps
    }
}

/// Finds the best lines at ever greater depths, and reports each depth that it finishes. Then it looks again at the
/// other moves. The odds, and what tempts, are for players of this rating.
pub fn assess(
    game: &Game,
    effort: Effort,
    rating: i32,
    engine: &mut Engine,
    stop: &AtomicBool,
    on_depth: &mut dyn FnMut(&Assessment),
) -> Assessment {
    if game.outcome().is_some() {
        return Assessment::default();
    }
    engine.clear();
    let (odds, mut survey) = (Odds::of(game, rating, stop), Survey::new(game, solved_moves(game), stop));
    let assessment = |survey: &Survey, lines: &[ScoredLine], depth| Assessment {
        moves: survey.graded(lines),
        is_complete: survey.move_count() > 0,
        is_solved: survey.is_solved,
        depth,
        odds,
    };
    if survey.is_solved {
        let lines = solved_lines(game, &survey, engine, stop);
        on_depth(&assessment(&survey, &lines, 0));
        survey.answer_failures(GLANCE_NODES, &lines, engine);
        survey.poll(rating, engine);
        return assessment(&survey, &lines, 0);
    }
    survey.search(GLANCE_NODES, &[], engine, &|| false);
    let ((nodes, time), mut start) = (effort.nodes_and_time(), Instant::now());
    let (mut nodes_left, mut best, mut finished) = (nodes, Vec::new(), 0);
    'deepening: for depth in FIRST_DEPTH..=DEEPEST {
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
            if is_cut_short && !best.is_empty() {
                break 'deepening;
            }
            lines.push(ScoredLine { score: found.score, moves: found.line });
        }
        sort::by_key(&mut lines, |line| -line.score);
        (best, finished) = (lines, depth);
        on_depth(&assessment(&survey, &best, depth));
        // The first lines do not wait for the poll, and the later ones lose no time by it.
        if depth == FIRST_DEPTH {
            let asked = Instant::now();
            survey.poll(rating, engine);
            start += asked.elapsed();
        }
    }
    let each = nodes / u64::from(SURVEY_SHARE) / survey.move_count().max(LINES) as u64;
    survey.search(each, &best, engine, &|| start.elapsed() >= time + time / SURVEY_SHARE);
    assessment(&survey, &best, finished)
}

/// Each move alone with its result under perfect play, the best first; none unless the game is solved.
pub fn solved_moves(game: &Game) -> Vec<ScoredLine> {
    results_of_moves(game)
        .into_iter()
        .map(|(played, score)| ScoredLine { score, moves: vec![played] })
        .collect()
}

/// The search chooses among moves with the same result, and may find a distance that was not known.
fn solved_lines(game: &Game, survey: &Survey, engine: &mut Engine, stop: &AtomicBool) -> Vec<ScoredLine> {
    let mut lines: Vec<ScoredLine> = Vec::new();
    while lines.len() < LINES {
        let shown = Vec::from_iter(lines.iter().map(|line| line.moves[0].clone()));
        let limits = Limits::nodes(SOLVED_NODES).excluding(with_worse_moves(game, &shown));
        let Some(mut found) = engine.search(game, &limits, stop, &mut |_| {}) else { break };
        // Only the leopard's way is sure to finish a win whose end is out of sight.
        if found.score >= Score::SURE && found.score.plies_to_win().is_none() {
            found = engine.search(game, &limits.ambitious(), stop, &mut |_| {}).unwrap_or(found);
        }
        let Some(mut score) = survey.line_of(&found.best).map(|known| known.score) else { break };
        // Until the search is twice as deep as the end, it may have passed over a quicker way.
        let plies = found.score.plies_to_win().or(found.score.plies_to_loss());
        if score.moves_to_end().is_none() && plies.is_some_and(|plies| 2 * plies <= found.depth) {
            score = found.score;
        }
        found.line.truncate(plies_without_a_slip(game, &found.line));
        lines.push(ScoredLine { score, moves: found.line });
    }
    lines
}
