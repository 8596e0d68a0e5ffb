//! All of the coach's use of the engine goes through this module.

use std::slice;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Line;
use super::perfect::{plies_without_a_slip, result_of_move, with_worse_moves};
use crate::ai::{Analysis, Engine, Limits, Score, solved, tables};
use crate::rules::{Game, Move, Side};

/// Half a stone: a difference in score that is not the evaluation's noise.
pub const CLEAR_MARGIN: i32 = 50;
/// The least score of a forced win.
pub const WON: i32 = 3000;
/// A quicker win scores more, so that two moves sooner is a clear margin.
const PLY_WORTH: i32 = 15;
const LONGEST_WIN: u32 = 200;
/// A line runs a little past the horizon, to show whether a gain made there is kept.
const LINE_PLIES: usize = super::HORIZON + 2;
/// The last moves of a search's line have hardly been looked into, and may walk into a simple trap.
const UNTRUSTED_PLIES: u32 = 3;
/// A line that is too short is carried on by searches this many times smaller.
const EXTENSION_SHARE: u64 = 8;

/// Searches within a node budget, and turns the results into lines. Each method returns `None` if stopped.
///
/// In a solved game its lines are perfect play, but its scores are in stones as in any other: a stone lost for nothing
/// is a mistake even where the result stays the same.
pub struct Analyst<'a> {
    engine: &'a mut Engine,
    stop: &'a AtomicBool,
    nodes: u64,
    line_plies: usize,
}

impl<'a> Analyst<'a> {
    pub fn new(engine: &'a mut Engine, stop: &'a AtomicBool, nodes: u64) -> Analyst<'a> {
        Analyst { engine, stop, nodes, line_plies: LINE_PLIES }
    }

    /// With an engine that has forgotten every earlier search, so that a position always gets the same words.
    pub fn afresh(engine: &'a mut Engine, stop: &'a AtomicBool, nodes: u64) -> Analyst<'a> {
        engine.clear();
        Analyst::new(engine, stop, nodes)
    }

    /// The same engine with another budget.
    pub fn with_nodes(&mut self, nodes: u64) -> Analyst<'_> {
        Analyst { engine: self.engine, stop: self.stop, nodes, line_plies: self.line_plies }
    }

    /// Makes lines at least this long.
    #[must_use]
    pub fn seeing(self, plies: usize) -> Analyst<'a> {
        Analyst { line_plies: self.line_plies.max(plies), ..self }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// The score for `side`, also of a game that is over.
    pub fn score(&mut self, game: &Game, side: Side) -> Option<i32> {
        Some(self.score_and_line(game, side, 0)?.0)
    }

    /// The best line; `None` once the game is over.
    pub fn best(&mut self, game: &Game) -> Option<Line> {
        self.best_except(game, &[])
    }

    /// The best line that starts with none of these moves, nor another route to the same end, if any does.
    pub fn best_except(&mut self, game: &Game, excluded: &[Move]) -> Option<Line> {
        let analysis = self.search(game, excluded, self.nodes)?;
        self.line(game, rescaled(analysis.score, 0), analysis.line)
    }

    /// The line of the leopard's move. In a solved game only that is sure to finish a win whose end is out of sight.
    pub(super) fn finishing(&mut self, game: &Game) -> Option<Line> {
        let chosen =
            self.engine.search(game, &Limits::nodes(self.nodes).ambitious(), self.stop, &mut |_| {})?.best;
        self.after(game, &chosen)
    }

    /// The best line that starts with this move, if it is legal.
    pub fn after(&mut self, game: &Game, played: &Move) -> Option<Line> {
        self.following(game, slice::from_ref(played))
    }

    /// The best line that starts with these moves, if they are legal.
    pub fn following(&mut self, game: &Game, opening: &[Move]) -> Option<Line> {
        let mut next = game.clone();
        opening.iter().try_for_each(|played| next.play(played.clone())).ok()?;
        let (score, rest) = self.score_and_line(&next, game.position().turn(), opening.len() as u32)?;
        self.line(game, score, [opening, &rest].concat())
    }

    /// The score for `side`, and the best moves from here. A forced result is counted from `plies_ago` moves
    /// earlier, so that it can be compared with scores from that position.
    fn score_and_line(&mut self, game: &Game, side: Side, plies_ago: u32) -> Option<(i32, Vec<Move>)> {
        let (owner, score, moves) = match game.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => (winner, Score::win_in(0), Vec::new()),
            Some(None) => (side, Score::DRAW, Vec::new()),
            None => {
                let analysis = self.search(game, &[], self.nodes)?;
                (game.position().turn(), analysis.score, analysis.line)
            }
        };
        Some((rescaled(if owner == side { score } else { -score }, plies_ago), moves))
    }

    fn search(&mut self, game: &Game, excluded: &[Move], nodes: u64) -> Option<Analysis> {
        let is_solved = solved::is_solved(game.rules()) && tables::look_up(game.position()).is_none();
        let exclude = if is_solved { with_worse_moves(game, excluded) } else { excluded.to_vec() };
        let limits = Limits { without_tables: is_solved, ..Limits::nodes(nodes).excluding(exclude) };
        let mut analysis = self.engine.search(game, &limits, self.stop, &mut |_| {})?;
        analysis.line.truncate(analysis.depth.saturating_sub(UNTRUSTED_PLIES).max(1) as usize);
        if is_solved {
            analysis.line.truncate(plies_without_a_slip(game, &analysis.line));
        }
        (!self.is_stopped()).then_some(analysis)
    }

    /// Plays `moves`, and as many more as it takes to be long enough and to end outside an exchange.
    fn line(&mut self, game: &Game, score: i32, moves: Vec<Move>) -> Option<Line> {
        let (mut ahead, first) = (game.clone(), game.moves().len());
        let mut planned = moves.into_iter();
        while ahead.outcome().is_none() {
            let long_enough = ahead.moves().len() - first >= self.line_plies;
            let position = ahead.position();
            if long_enough && position.capturers().is_empty() && position.at_fault().is_empty() {
                break;
            }
            if planned.len() == 0 {
                planned = self.search(&ahead, &[], self.nodes / EXTENSION_SHARE)?.line.into_iter();
            }
            let next = planned.next()?;
            if long_enough && next.captures() == 0 {
                break;
            }
            ahead.play(next).ok()?;
        }
        let line = Line::played(&ahead, first, score)?;
        Some(Line { result: result_of_move(game, line.first()), ..line })
    }
}

fn rescaled(score: Score, plies_ago: u32) -> i32 {
    let forced = |plies: u32| WON + PLY_WORTH * LONGEST_WIN.saturating_sub(plies + plies_ago) as i32;
    match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(plies), _) => forced(plies),
        (_, Some(plies)) => -forced(plies),
        _ => score.centistones().clamp(1 - WON, WON - 1),
    }
}
