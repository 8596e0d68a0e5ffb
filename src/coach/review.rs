//! Looking back over a game.

use std::collections::HashSet;
use std::slice;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::count::{Counter, GAME};
use super::danger::is_out_of_reach;
use super::idea::moves_to_solved_win;
use super::verdict::avoidable_loss;
use super::{
    Analyst, CLEAR_MARGIN, Exchange, Explanation, Find, HORIZON, Line, SIGHT, VERDICT_NODES, WON, lead,
    winning_chances,
};
use crate::ai::{Engine, tables};
use crate::as_text;
use crate::rules::{Game, Move, Side};
use crate::sort;

/// The budget for each position of the graph.
pub const GRAPH_NODES: u64 = 10_000;
/// A move turns the game if it gives up this much of the player's winning chances.
pub const TURNING_DROP: f32 = 0.05;
/// A move that gives up less than this is as good as the best.
const HARMLESS_DROP: f32 = 0.02;
/// A move that gives up this much is half as accurate as the best.
const HALVING_DROP: f32 = 0.04;
const MOST_TURNING_POINTS: usize = 3;
/// How many of the worst moves, and how many of the most promising, are searched again more deeply.
const SECOND_LOOKS: usize = 8;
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
    /// The ply of the turning point that gave up the most.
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
    /// Shows the reason, from before the move. It starts with `better` for a missed gain or win, and
    /// otherwise with `played`.
    #[serde(with = "as_text::List")]
    pub line: Vec<Move>,
}

/// Why a move is picked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reason {
    LostStones(Exchange),
    MissedStones(Exchange),
    MissedWin,
    /// A solved ending that could be held is now lost.
    Slipped,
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
    let positions = game.positions();
    let mut scores = vec![0; positions.len()];
    // From the end, so that the engine already knows how each position turned out.
    for (done, ply) in (0..positions.len()).rev().enumerate() {
        scores[ply] = analyst.with_nodes(GRAPH_NODES).score(&game.truncated(ply), Side::White)?;
        on_progress(GRAPH_SHARE * (done + 1) as f32 / positions.len() as f32);
    }
    let white_chances: Vec<f32> =
        scores.iter().zip(positions).map(|(&score, position)| winning_chances(score, position)).collect();

    let plies = plies_to_look_at(game, player, &scores);
    let mut reviewed = Vec::new();
    for (done, &ply) in plies.iter().enumerate() {
        reviewed.extend(ReviewedMove::at(game, ply, &mut analyst));
        on_progress(GRAPH_SHARE + (1.0 - GRAPH_SHARE) * done as f32 / plies.len() as f32);
    }
    if analyst.is_stopped() {
        return None;
    }

    sort::by(&mut reviewed, |a, b| b.drop().total_cmp(&a.drop()));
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
        white_chances,
        accuracy: Side::ALL.map(|side| accuracy(game, side, &scores)),
        best_move,
        turning_points,
        turned_at,
    })
}

/// The plies at which `player`, or either side, had a choice.
fn choices_of(game: &Game, player: Option<Side>) -> impl Iterator<Item = usize> {
    (0..game.moves().len()).filter(move |&ply| {
        let position = game.positions()[ply];
        player.is_none_or(|side| side == position.turn()) && position.distinct_moves().len() > 1
    })
}

/// The winning chances that a move gave up. Both scores go through one position's curve, or an even trade would
/// seem to change the chances.
fn chances_lost(game: &Game, ply: usize, white_scores: &[i32]) -> f32 {
    let position = &game.positions()[ply];
    let [before, after] = [ply, ply + 1].map(|at| winning_chances(white_scores[at], position));
    if position.turn() == Side::White { before - after } else { after - before }
}

/// The mean worth of a side's choices, each of which halves with every [`HALVING_DROP`] that it gave up. Once a
/// game is decided no move gives up much, so a choice weighs less the further the chances were from even.
fn accuracy(game: &Game, side: Side, white_scores: &[i32]) -> Option<u8> {
    let (mut worth, mut weight) = (0.0, 0.0);
    for ply in choices_of(game, Some(side)) {
        let chances = winning_chances(white_scores[ply], &game.positions()[ply]);
        let at_stake = (chances * (1.0 - chances)).max(0.001);
        worth += at_stake * 0.5_f32.powf(chances_lost(game, ply, white_scores).max(0.0) / HALVING_DROP);
        weight += at_stake;
    }
    (weight > 0.0).then(|| (100.0 * worth / weight).round() as u8)
}

/// The moves to search again, among those where the player had a choice. They are the ones that lost the most
/// chances, and the harmless ones after which the most stones were won.
fn plies_to_look_at(game: &Game, player: Option<Side>, white_scores: &[i32]) -> Vec<usize> {
    let positions = game.positions();
    let mover = |ply: usize| positions[ply].turn();
    let drop = |ply: usize| chances_lost(game, ply, white_scores);
    let haul = |ply: usize| {
        let soon = &positions[(ply + 4).min(positions.len() - 1)];
        lead(soon, mover(ply)) - lead(&positions[ply], mover(ply))
    };
    let mut choices: Vec<usize> = choices_of(game, player).collect();
    sort::by(&mut choices, |&a, &b| drop(b).total_cmp(&drop(a)));
    let (bad, mut sound): (Vec<usize>, Vec<usize>) =
        choices.iter().partition(|&&ply| drop(ply) >= HARMLESS_DROP);
    sort::by_key(&mut sound, |&ply| -haul(ply));
    bad.into_iter().take(SECOND_LOOKS).chain(sound.into_iter().take(SECOND_LOOKS)).collect()
}

impl ReviewedMove {
    fn at(game: &Game, ply: usize, analyst: &mut Analyst) -> Option<ReviewedMove> {
        let (before, played) = (game.truncated(ply), &game.moves()[ply]);
        let other = analyst.best_except(&before, slice::from_ref(played))?;
        Some(ReviewedMove { played: analyst.after(&before, played)?, other, before })
    }

    /// The winning chances given up; below zero if no other move is as good.
    fn drop(&self) -> f32 {
        let chances = |line: &Line| winning_chances(line.score, line.start());
        chances(&self.other) - chances(&self.played)
    }

    /// A move that gave up chances, if a count of stones or the tables can show why.
    fn as_turning_point(&self) -> Option<Moment> {
        if self.drop() < TURNING_DROP {
            return None;
        }
        let (played, better) = (self.played.first(), self.other.first());
        let lost = self.played.loss(1, HORIZON).and_then(|_| avoidable_loss(&self.before, played, better));
        let is_solved = tables::look_up(self.before.position()).is_some();
        let (reason, line) = if let Some(loss) = lost {
            (Reason::LostStones(loss.exchange()), loss)
        } else if let Some(win) = self.win_passed_over() {
            (Reason::MissedWin, win)
        } else if let Some(gain) = self.gain_passed_over() {
            (Reason::MissedStones(gain.exchange()), gain)
        } else if is_solved && self.played.score <= -WON && self.other.score > -WON {
            (Reason::Slipped, self.played.clone())
        } else {
            return None;
        };
        Some(self.moment(Some(better.clone()), reason, line))
    }

    /// A move that the engine finds as good as any, and that no other beats by the count of stones.
    fn as_good_move(&self) -> Option<Moment> {
        let edge = self.played.score - self.other.score;
        // Far ahead or behind, even a blunder hardly moves the chances.
        if self.drop() >= HARMLESS_DROP
            || edge <= -CLEAR_MARGIN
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

    fn win_passed_over(&self) -> Option<Line> {
        if self.other.score < WON || self.played.score >= WON {
            return None;
        }
        let soon = Counter::after(&self.before, self.other.first())?.gain(GAME, SIGHT - 1);
        soon.or_else(|| moves_to_solved_win(&self.before, self.other.first()).map(|_| self.other.clone()))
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
        Moment { ply, played, better, reason, line: line.moves }
    }
}
