//! What each sentence means in a game whose every position has been solved.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Move, Position, QUIET_LIMIT, Side};

use super::advice::finds_fault;
use super::board::played_out;
use super::{Advice, Truth, any, pattern_of};

/// What a solution says of one position, leaving stalls aside.
pub struct Solved {
    /// For the mover: [`Greater`] for a win, [`Equal`] for a draw and [`Less`] for a loss.
    pub result: Ordering,
    /// In plies, and 0 for a draw.
    pub to_end: u32,
    pub to_capture: u32,
}

#[derive(Clone, Copy)]
pub struct Perfect<'a> {
    pub solve: &'a dyn Fn(&Position) -> Solved,
}

impl Perfect<'_> {
    /// Besides what a sentence says of stones, approval promises that the move keeps the result, and blame that another
    /// does. A sentence about the result is decided here, however far off the end is.
    pub fn truth(&self, advice: &Advice, sentence: &str) -> Truth {
        let (game, played, by_stones) = (advice.game, advice.played, advice.truth(sentence));
        let side = game.position().turn();
        let moves = game.position().distinct_moves();
        let others = || {
            let is_other = |(_, after): &&(Move, Position)| game.position().play(played) != Ok(*after);
            moves.iter().filter(is_other).map(|(other, _)| other)
        };
        let is_fair = match finds_fault(sentence) {
            true => any(others().map(|other| self.keeps(game, other))),
            false => self.keeps(game, played),
        };
        if by_stones == Some(false) || is_fair == Some(false) {
            return Some(false);
        }
        let after = |played, is_so| self.after(game, played, is_so);
        let (pattern, numbers) = pattern_of(sentence);
        let is_so = match pattern.as_str() {
            "With care, you can win." => after(played, Ordering::is_gt),
            "With care, this is a draw." => after(played, Ordering::is_eq),
            "You can win in # move." => self.ends_within(game, played, Greater, numbers[0] as u32),
            "Another move wins the game." => {
                Some(after(played, Ordering::is_le)? && any(others().map(|it| after(it, Ordering::is_gt)))?)
            }
            "Another move keeps the draw." => {
                Some(after(played, Ordering::is_lt)? && any(others().map(|it| after(it, Ordering::is_ge)))?)
            }
            "A sure win slipped here." => {
                Some(self.is(game, side, Ordering::is_gt)? && after(played, Ordering::is_le)?)
            }
            "This gave them a way to win." => {
                Some(self.is(game, side, Ordering::is_ge)? && after(played, Ordering::is_lt)?)
            }
            _ => by_stones,
        };
        Some(is_so? && is_fair?)
    }

    /// Whether the result for `side` is so. It is undecided if a stall might come first, and would change the answer.
    pub fn is(&self, game: &Game, side: Side, is_so: impl Fn(Ordering) -> bool) -> Truth {
        let answer = is_so(self.result(game, side));
        (!self.may_stall(game) || answer == is_so(Equal)).then_some(answer)
    }

    /// The same for whoever plays this move.
    pub fn after(&self, game: &Game, played: &Move, is_so: fn(Ordering) -> bool) -> Truth {
        let after = played_out(game, std::slice::from_ref(played));
        after.map_or(Some(false), |after| self.is(&after, game.position().turn(), is_so))
    }

    /// Whether the move gives up neither a win nor a draw.
    pub fn keeps(&self, game: &Game, played: &Move) -> Truth {
        let (side, Some(after)) = (game.position().turn(), played_out(game, std::slice::from_ref(played)))
        else {
            return Some(false);
        };
        let keeps = self.result(&after, side) >= self.result(game, side);
        (keeps || !self.may_stall(game)).then_some(keeps)
    }

    /// The result for `side`, leaving aside a stall that is still to come.
    pub fn result(&self, game: &Game, side: Side) -> Ordering {
        match game.outcome() {
            Some(end) => end.winner.map_or(Equal, |winner| if winner == side { Greater } else { Less }),
            None if game.position().turn() == side => (self.solve)(game.position()).result,
            None => (self.solve)(game.position()).result.reverse(),
        }
    }

    /// Whether the move has this result, which the winner can force in so many of its own moves.
    pub fn ends_within(&self, game: &Game, played: &Move, result: Ordering, moves: u32) -> Truth {
        let after = played_out(game, std::slice::from_ref(played))?;
        let plies = 1 + if after.outcome().is_some() { 0 } else { (self.solve)(after.position()).to_end };
        Some(plies.div_ceil(2) <= moves && self.is(&after, game.position().turn(), |found| found == result)?)
    }

    fn may_stall(&self, game: &Game) -> bool {
        let quiet_moves = game.position().quiet_moves();
        let mut since_a_capture = game.moves().len().saturating_sub(quiet_moves as usize)..game.moves().len();
        game.outcome().is_none()
            && (quiet_moves + (self.solve)(game.position()).to_capture > QUIET_LIMIT
                || since_a_capture.any(|ply| game.truncated(ply).occurrences() > 1))
    }
}
