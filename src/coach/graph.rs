//! How each position of a game stands, and what each move gave up.

use super::perfect::{Prospect, is_better, perfect_result};
use super::{Analyst, Setback, winning_chances};
use crate::ai::Score;
use crate::rules::{Game, Side};
use crate::sort;

/// The budget for each position.
pub const GRAPH_NODES: u64 = 10_000;
/// A move that gives up less than this is as good as the best.
pub(super) const HARMLESS_DROP: f32 = 0.02;
/// A move that gives up this much is half as accurate as the best.
const HALVING_DROP: f32 = 0.04;
/// How many of the worst moves, and how many of the most promising, are searched again more deeply.
const SECOND_LOOKS: usize = 8;

pub(super) struct Graph<'a> {
    game: &'a Game,
    /// White's, for each position.
    scores: Vec<i32>,
    /// White's with perfect play, where that is known.
    results: Vec<Option<Score>>,
}

impl<'a> Graph<'a> {
    /// Progress runs from 0 to 1. `None` if stopped.
    pub fn of(game: &'a Game, analyst: &mut Analyst, mut on_progress: impl FnMut(f32)) -> Option<Graph<'a>> {
        let count = game.positions().len();
        let mut graph = Graph { game, scores: vec![0; count], results: vec![None; count] };
        // From the end, so that the engine already knows how each position turned out.
        for (done, ply) in (0..count).rev().enumerate() {
            let reached = game.truncated(ply);
            graph.scores[ply] = analyst.with_nodes(GRAPH_NODES).score(&reached, Side::White)?;
            graph.results[ply] = perfect_result(&reached, Side::White);
            on_progress((done + 1) as f32 / count as f32);
        }
        Some(graph)
    }

    pub fn white_chances(&self) -> Vec<f32> {
        (0..self.scores.len()).map(|ply| self.chances(ply, ply)).collect()
    }

    /// The mean worth of a side's choices, each of which halves with every [`HALVING_DROP`] that it gave up. Once a
    /// game is decided no move gives up much, so a choice weighs less the further the chances were from even.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        let (mut worth, mut weight) = (0.0, 0.0);
        for ply in self.choices_of(Some(side)) {
            let chances = self.chances(ply, ply);
            let at_stake = (chances * (1.0 - chances)).max(0.001);
            let given_up = if self.is_perfect(ply) { 0.0 } else { self.given_up(ply, Graph::chances) };
            worth += at_stake * 0.5_f32.powf(given_up.max(0.0) / HALVING_DROP);
            weight += at_stake;
        }
        (weight > 0.0).then(|| (100.0 * worth / weight).round() as u8)
    }

    /// The last move of `player`, or of either side, that gave up a win or a draw which never came back.
    pub fn deciding_ply(&self, player: Option<Side>) -> Option<usize> {
        let decides = |&ply: &usize| {
            let last = self.result_for_mover(ply, self.results.len() - 1);
            self.setback(ply).is_some() && is_better(self.result_for_mover(ply, ply), last)
        };
        self.choices_of(player).filter(decides).last()
    }

    /// The moves to search again, among those where the player had a choice. They are the one that decided the game,
    /// those that lost the most, and the harmless ones after which the most stones were won.
    pub fn plies_to_look_at(&self, player: Option<Side>) -> Vec<usize> {
        let (positions, deciding) = (self.game.positions(), self.deciding_ply(player));
        let drop = |ply: usize| self.given_up(ply, Graph::chances_by_stones);
        let haul = |ply: usize| {
            let (soon, mover) = (&positions[(ply + 4).min(positions.len() - 1)], positions[ply].turn());
            soon.lead(mover) - positions[ply].lead(mover)
        };
        let mut choices: Vec<usize> = self.choices_of(player).collect();
        sort::by(&mut choices, |&a, &b| drop(b).total_cmp(&drop(a)));
        sort::by_key(&mut choices, |&ply| Some(ply) != deciding);
        let (bad, mut sound): (Vec<usize>, Vec<usize>) =
            choices.iter().partition(|&&ply| drop(ply) >= HARMLESS_DROP || self.setback(ply).is_some());
        sort::by_key(&mut sound, |&ply| -haul(ply));
        bad.into_iter().take(SECOND_LOOKS).chain(sound.into_iter().take(SECOND_LOOKS)).collect()
    }

    /// What the move at this ply surely gave up.
    pub fn setback(&self, ply: usize) -> Option<Setback> {
        let [before, after] = [ply, ply + 1].map(|at| self.result_for_mover(ply, at).map(Prospect::of));
        match (before?, after?) {
            (before, Prospect::Lost) if before >= Prospect::Drawn => Some(Setback::GaveWin),
            (Prospect::Won, after) if after <= Prospect::Drawn => Some(Setback::WinSlipped),
            _ => None,
        }
    }

    /// Whether the move at this ply kept a known win or draw, whatever it did to the stones.
    fn is_perfect(&self, ply: usize) -> bool {
        let [before, after] = [ply, ply + 1].map(|at| self.result_for_mover(ply, at).map(Prospect::of));
        before >= Some(Prospect::Drawn) && after >= before
    }

    /// The result at `at`, for the side that moves at `ply`.
    fn result_for_mover(&self, ply: usize, at: usize) -> Option<Score> {
        let is_white = self.game.positions()[ply].turn() == Side::White;
        self.results[at].map(|result| if is_white { result } else { -result })
    }

    /// The plies at which `player`, or either side, had a choice.
    fn choices_of(&self, player: Option<Side>) -> impl Iterator<Item = usize> {
        (0..self.game.moves().len()).filter(move |&ply| {
            let position = self.game.positions()[ply];
            player.is_none_or(|side| side == position.turn()) && position.distinct_moves().len() > 1
        })
    }

    /// White's chances at `at`, by the curve of the position at `ply`.
    fn chances_by_stones(&self, ply: usize, at: usize) -> f32 {
        winning_chances(self.scores[at], &self.game.positions()[ply])
    }

    /// Where the result is known, a loss, a draw and a win each have a third of the range. The stones still count
    /// within it, since people do not play perfectly.
    fn chances(&self, ply: usize, at: usize) -> f32 {
        let by_stones = self.chances_by_stones(ply, at);
        let third = |result: Score| f32::from(result.cmp(&Score::DRAW) as i8 + 1);
        self.results[at].map_or(by_stones, |result| (third(result) + by_stones) / 3.0)
    }

    /// The chances that a move gave up. Both scores go through one position's curve, or an even trade would seem to
    /// change the chances.
    fn given_up(&self, ply: usize, chances: fn(&Self, usize, usize) -> f32) -> f32 {
        let fall = chances(self, ply, ply) - chances(self, ply, ply + 1);
        if self.game.positions()[ply].turn() == Side::White { fall } else { -fall }
    }
}
