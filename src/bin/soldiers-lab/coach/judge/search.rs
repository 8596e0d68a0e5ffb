//! A plain search of every move, which counts stones and nothing else.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Game, Move, Position, Side};

use super::Truth;
use super::board::lead;

/// How far a sentence reaches, in turns of either side, unless it says otherwise.
pub const SOON: u32 = 6;
/// A gain that only winning the game amounts to.
pub const WIN: i32 = 1_000;
/// A question that needs more positions than this is left undecided.
const MOST_POSITIONS: u32 = 600_000;
/// With fewer turns left, an answer is found again as quickly as it is looked up. With more, a position on the way
/// there could come twice again, so the answer depends on that way.
const TURNS_KEPT: RangeInclusive<u32> = 2..=4;

/// Whether a side can make sure of a lead in stones, or of the game, whatever the other side does.
pub struct SearchQuestion {
    pub side: Side,
    pub lead: i32,
    /// Whether the side may go on capturing once the turns have run out, as its opponent always may.
    pub may_finish: bool,
}

impl SearchQuestion {
    /// Whether the side to move can end `stones` better off.
    pub fn gain(game: &Game, stones: i32) -> SearchQuestion {
        let side = game.position().turn();
        SearchQuestion { side, lead: lead(game.position(), side) + stones, may_finish: true }
    }

    /// The answer if `played` is the first of `turns`. An illegal move achieves nothing.
    pub fn after(&self, game: &Game, played: &Move, turns: u32) -> Truth {
        let mut game = game.clone();
        if game.play(played.clone()).is_err() {
            return Some(false);
        }
        let (settled_by, known) = (vec![None; turns as usize + 1], HashMap::new());
        let mut walk =
            Walk { question: self, first: game.moves().len(), game, positions: 0, settled_by, known };
        walk.succeeds(turns_after(played, turns))
    }
}

struct Walk<'a> {
    question: &'a SearchQuestion,
    game: Game,
    /// How many of the game's moves every line shares.
    first: usize,
    positions: u32,
    /// By position and turns left.
    known: HashMap<(Position, u32), bool>,
    /// By turns left, the move that last decided a position. It is tried first, which changes no answer.
    settled_by: Vec<Option<Move>>,
}

impl Walk<'_> {
    fn succeeds(&mut self, turns: u32) -> Truth {
        if !TURNS_KEPT.contains(&turns) || self.game.outcome().is_some() || self.has_repeated() {
            return self.tries_every_move(turns);
        }
        let key = (*self.game.position(), turns);
        let answer = self.known.get(&key).copied().or_else(|| self.tries_every_move(turns))?;
        self.known.insert(key, answer);
        Some(answer)
    }

    /// Whether this line has come back to a position. It may then end by repetition where another line to the same
    /// place goes on.
    fn has_repeated(&self) -> bool {
        let positions = self.game.positions();
        let is_repeat = |ply: usize| positions[..ply].iter().any(|earlier| earlier.repeats(&positions[ply]));
        (self.first + 1..positions.len()).any(is_repeat)
    }

    fn tries_every_move(&mut self, turns: u32) -> Truth {
        self.positions += 1;
        if self.positions > MOST_POSITIONS {
            return None;
        }
        let (position, side) = (*self.game.position(), self.question.side);
        let (is_mine, has_enough) = (position.turn() == side, lead(&position, side) >= self.question.lead);
        if let Some(outcome) = self.game.outcome() {
            return Some(outcome.winner.map_or(has_enough, |winner| winner == side));
        }
        if turns == 0 && position.at_fault().is_empty() {
            let is_obliged =
                [CaptureRule::Compulsory, CaptureRule::Huff].contains(&position.rules().capture());
            let is_content = !is_obliged && has_enough == is_mine;
            if position.capturers().is_empty() || is_content || (is_mine && !self.question.may_finish) {
                return Some(has_enough);
            }
        }
        let mut moves = position.distinct_moves();
        moves.retain(|(played, _)| turns > 0 || played.captures() > 0);
        let known = &self.settled_by[turns as usize];
        moves.sort_by_key(|(played, _)| (usize::MAX - played.captures(), known.as_ref() != Some(played)));
        for (played, _) in moves {
            let turns_left = turns_after(&played, turns);
            self.game.play(played).expect("the rules listed the move");
            let succeeds = self.succeeds(turns_left)?;
            let played = self.game.undo();
            if succeeds == is_mine {
                self.settled_by[turns as usize] = played;
                return Some(succeeds);
            }
        }
        Some(!is_mine)
    }
}

/// A huff is only the start of a turn.
fn turns_after(played: &Move, turns: u32) -> u32 {
    if let Move::Huff(_) = played { turns } else { turns.saturating_sub(1) }
}
