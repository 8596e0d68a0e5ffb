//! Looking back over a game.

use std::collections::HashSet;
use std::slice;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::count::{Counter, GAME};
use super::danger::is_out_of_reach;
use super::graph::{Graph, HARMLESS_DROP};
use super::perfect::{Prospect, is_better};
use super::verdict::avoidable_loss;
use super::{
    Analyst, CLEAR_MARGIN, Exchange, Explanation, Find, HORIZON, Line, SIGHT, VERDICT_NODES, WON,
    winning_chances,
};
use crate::ai::Engine;
use crate::as_text;
use crate::rules::{Game, Move, Side};
use crate::sort;

/// A move turns the game if it gives up this much of the player's winning chances.
pub const TURNING_DROP: f32 = 0.05;
const MOST_TURNING_POINTS: usize = 3;
/// The share of the progress bar that scoring every position for the graph takes up.
const GRAPH_SHARE: f32 = 0.7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// From 0 to 1, for each of the game's positions.
    pub white_chances: Vec<f32>,
    /// White's and Black's, in percent. `None` for a side that never had a choice.
    pub accuracy: [Option<u8>; 2],
    /// `None` if the player never had a choice and chose well.
    pub best_move: Option<Moment>,
    /// At most three, in the order of play.
    pub turning_points: Vec<Moment>,
    /// The ply of the turning point that decided the game, or else of the one that gave up the most.
    pub turned_at: Option<usize>,
}

impl Review {
    /// The best move and the turning points, in the order of play.
    pub fn moments(&self) -> Vec<&Moment> {
        let mut moments: Vec<&Moment> = self.best_move.iter().chain(&self.turning_points).collect();
        sort::by_key(&mut moments, |moment| moment.ply);
        moments
    }
}

/// One move of the game. `game.truncated(ply)` is the game just before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub ply: usize,
    #[serde(with = "as_text::One")]
    pub played: Move,
    /// `None` for the best move.
    #[serde(with = "as_text::Optional")]
    pub better: Option<Move>,
    pub reason: Reason,
    /// Only where the game is solved, and no stall can change the result.
    pub setback: Option<Setback>,
    /// Shows the reason, from before the move. It starts with `better` for a missed gain or win, and
    /// otherwise with `played`.
    #[serde(with = "as_text::List")]
    pub line: Vec<Move>,
}

/// How a move changed the result of perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setback {
    /// The game was won, and no longer is.
    WinSlipped,
    /// The game was won or drawn, and is now lost.
    GaveWin,
}

/// Why a move is picked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reason {
    LostStones(Exchange),
    MissedStones(Exchange),
    MissedWin,
    MissedDraw,
    // The reasons for a best move follow, from the plainest to the finest.
    Solid,
    WonStones(Exchange),
    Found(Find),
}

/// One of the player's moves, searched again.
struct ReviewedMove {
    /// The game just before it.
    before: Game,
    played: Line,
    /// The best line that starts otherwise.
    other: Line,
    setback: Option<Setback>,
}

/// Reviews the moves of `player`, or of both sides. Progress runs from 0 to 1. `None` if stopped.
pub fn review(
    game: &Game,
    player: Option<Side>,
    engine: &mut Engine,
    stop: &AtomicBool,
    on_progress: &mut dyn FnMut(f32),
) -> Option<Review> {
    let mut analyst = Analyst::afresh(engine, stop, VERDICT_NODES);
    let graph = Graph::of(game, &mut analyst, |done| on_progress(GRAPH_SHARE * done))?;
    let (plies, deciding) = (graph.plies_to_look_at(player), graph.deciding_ply(player));
    let mut reviewed = Vec::new();
    for (done, &ply) in plies.iter().enumerate() {
        reviewed.extend(ReviewedMove::at(game, ply, graph.setback(ply), &mut analyst));
        on_progress(GRAPH_SHARE + (1.0 - GRAPH_SHARE) * done as f32 / plies.len() as f32);
    }
    if analyst.is_stopped() {
        return None;
    }

    sort::by(&mut reviewed, |a, b| b.drop().total_cmp(&a.drop()));
    sort::by_key(&mut reviewed, |one| Some(one.before.moves().len()) != deciding);
    // A chance that stays on the board for several turns is told once.
    let mut told = HashSet::new();
    let is_news = |moment: &Moment| told.insert(moment.line[0].clone());
    let mut turning_points: Vec<Moment> = reviewed
        .iter()
        .filter_map(ReviewedMove::as_turning_point)
        .filter(is_news)
        .take(MOST_TURNING_POINTS)
        .collect();
    let turned_at = turning_points.first().map(|moment| moment.ply);
    sort::by_key(&mut turning_points, |moment| moment.ply);
    let best_move = reviewed.iter().filter_map(ReviewedMove::as_good_move).max_by_key(|moment| moment.reason);
    on_progress(1.0);
    (!stop.load(Ordering::Relaxed)).then_some(Review {
        white_chances: graph.white_chances(),
        accuracy: Side::ALL.map(|side| graph.accuracy(side)),
        best_move,
        turning_points,
        turned_at,
    })
}

impl ReviewedMove {
    fn at(game: &Game, ply: usize, setback: Option<Setback>, analyst: &mut Analyst) -> Option<ReviewedMove> {
        let (before, played) = (game.truncated(ply), &game.moves()[ply]);
        let other = analyst.best_except(&before, slice::from_ref(played))?;
        Some(ReviewedMove { played: analyst.after(&before, played)?, other, before, setback })
    }

    /// The winning chances given up, by the stones alone; below zero if no other move is as good.
    fn drop(&self) -> f32 {
        let chances = |line: &Line| winning_chances(line.score, line.start());
        chances(&self.other) - chances(&self.played)
    }

    /// A move that gave up a known result, or gave up chances in a way that a count of stones can show.
    fn as_turning_point(&self) -> Option<Moment> {
        let was_needed = is_better(self.played.result, self.other.result);
        if was_needed || self.setback.is_none() && self.drop() < TURNING_DROP {
            return None;
        }
        let (played, better) = (self.played.first(), self.other.first());
        let lost = self.played.loss(1, HORIZON).and_then(|_| avoidable_loss(&self.before, played, better));
        let (reason, line) = if let Some(loss) = lost {
            (Reason::LostStones(loss.exchange()), loss)
        } else if let Some(win) = self.quick_win_passed_over() {
            (Reason::MissedWin, win)
        } else if let Some(gain) = self.gain_passed_over() {
            (Reason::MissedStones(gain.exchange()), gain)
        } else if self.other.prospect() == Some(Prospect::Won) && !self.may_win() {
            (Reason::MissedWin, self.other.clone())
        } else if self.setback == Some(Setback::GaveWin) {
            (Reason::MissedDraw, self.played.clone())
        } else {
            return None;
        };
        Some(self.moment(Some(better.clone()), reason, line))
    }

    /// A move that the engine finds as good as any, and that no other beats by the count of stones.
    fn as_good_move(&self) -> Option<Moment> {
        let edge = self.played.edge_over(&self.other);
        // Far ahead or behind, even a blunder hardly moves the chances.
        if self.drop() >= HARMLESS_DROP
            || edge <= -CLEAR_MARGIN
            || self.played.prospect() == Some(Prospect::Lost)
            || !self.played.positions[1].at_fault().is_empty()
        {
            return None;
        }
        let mut counter = Counter::after(&self.before, self.played.first())?;
        let value = counter.value().filter(|&value| value >= 0)?;
        if value < GAME && !Counter::before(&self.before).surely_misses(value + 1) {
            return None;
        }
        let explained = (edge >= CLEAR_MARGIN).then(|| Explanation::of(&self.before, &self.played));
        let found = explained.and_then(|Explanation { idea, line }| Some((Find::of(idea)?, line)));
        let (reason, line) = if let Some((find, line)) = found {
            (Reason::Found(find), line)
        } else if let Some(gain) = counter.gain(1, SIGHT).filter(|gain| gain.exchange().net() > 0) {
            (Reason::WonStones(gain.exchange()), gain)
        } else if is_out_of_reach(&self.played.positions[1]) {
            (Reason::Solid, self.played.shortened(1))
        } else {
            return None;
        };
        Some(self.moment(None, reason, line))
    }

    /// Whether the move that was played wins, unless a stall comes first.
    fn may_win(&self) -> bool {
        self.played.score >= WON || self.played.prospect() > Some(Prospect::Drawn)
    }

    fn quick_win_passed_over(&self) -> Option<Line> {
        if self.other.score < WON || self.may_win() {
            return None;
        }
        Counter::after(&self.before, self.other.first())?.gain(GAME, SIGHT - 1)
    }

    fn gain_passed_over(&self) -> Option<Line> {
        self.other.gain(1, HORIZON)?;
        let gain = Counter::after(&self.before, self.other.first())?.gain(1, SIGHT)?;
        let stones = gain.exchange().net();
        (stones > 0 && Counter::after(&self.before, self.played.first())?.surely_misses(stones))
            .then_some(gain)
    }

    fn moment(&self, better: Option<Move>, reason: Reason, line: Line) -> Moment {
        let (ply, played) = (self.before.moves().len(), self.played.first().clone());
        Moment { ply, played, better, reason, setback: self.setback, line: line.moves }
    }
}
