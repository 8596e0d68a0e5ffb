//! What a host means when it says that it has seen its home's idea used.

use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Move, Position};

use super::board::{gaps, is_exposed, is_in_the_middle, lead, new_targets, steps_between, under_attack};
use super::search::SearchQuestion;
use super::{Truth, any};

/// A remark speaks of one move, and promises nothing beyond the captures that follow it unless it says so.
pub struct Remark<'a> {
    /// As it stands before the move.
    pub game: &'a Game,
    pub played: &'a Move,
}

impl Remark<'_> {
    /// A sentence that has no meaning here is false.
    pub fn truth(&self, sentence: &str) -> Truth {
        let (before, played) = (self.game.position(), self.played);
        let Ok(after) = before.play(played) else { return Some(false) };
        let (side, from, to) = (before.turn(), played.origin(), played.destination());
        let is_safe_step = matches!(played, Move::Step { .. }) && !is_exposed(&after);
        let (danger, moves) = (under_attack(before, side), before.distinct_moves());
        Some(match sentence {
            "You went after my stones!" if played.captures() > 0 => self.gains(played, 1, 1)?,
            "You went after my stones!" => is_safe_step && !new_targets(before, &after).is_empty(),
            "You kept that stone safe!" => {
                let is_leapt = |(other, then): &(Move, Position)| {
                    other.origin() == from && under_attack(then, side).contains(other.destination())
                };
                is_safe_step && (danger.contains(from) || moves.iter().any(is_leapt))
            }
            "You guarded your stone!" => is_safe_step && !danger.without(from).is_empty(),
            "You chose the safe leap!" => {
                let is_unsafe = |(other, then): &(Move, Position)| other.captures() > 0 && is_exposed(then);
                let is_safe = !is_exposed(&after) || self.after(played)?.outcome().is_some();
                played.captures() > 0 && is_safe && moves.iter().any(is_unsafe)
            }
            "You made a chain!" => played.captures() > 1 && self.gains(played, 1, 1)?,
            "You offered a stone, to take more!" => {
                let (offered, mut takes) = (self.after(played)?, after.distinct_moves());
                takes.retain(|(reply, _)| reply.captures() > 0);
                let question = SearchQuestion::gain(self.game, 1);
                let fails =
                    takes.iter().map(|(reply, _)| question.after(&offered, reply, 1).map(|pays| !pays));
                played.captures() == 0 && !takes.is_empty() && !any(fails)?
            }
            "You left the open middle!" => {
                is_safe_step && is_in_the_middle(before, from) && !is_in_the_middle(before, to)
            }
            "You closed a gap in your wall!" => {
                let has_friend = !(before.rules().board().neighbours(to) & after.pieces(side)).is_empty();
                is_safe_step && has_friend && gaps(&after, side) < gaps(before, side)
            }
            "You left me no safe move!" => is_safe_step && self.gains(played, 1, 2)?,
            // It keeps what it takes through a move each, and another that takes as much does not.
            "You counted ahead!" => {
                let mut kept = 0;
                while kept <= before.pieces(!side).len() as i32 && self.gains(played, kept + 1, 1)? {
                    kept += 1;
                }
                let is_worse = |(other, _): &(Move, Position)| {
                    Some(!self.gains(other, kept, 1)? || !self.gains(other, kept, 3)?)
                };
                self.gains(played, kept, 3)? && any(moves.iter().map(is_worse))?
            }
            "You were behind, so you did not trade!" => {
                let trades = |(other, then): &(Move, Position)| {
                    Some(is_exposed(then) && self.gains(other, 0, 1)? && !self.gains(other, 1, 1)?)
                };
                lead(before, side) < 0 && is_safe_step && any(moves.iter().map(trades))?
            }
            "You were ahead, so you closed in!" => {
                let distance = |point| steps_between(before, point, before.pieces(!side));
                let attacks = distance(to) == distance(from) && !new_targets(before, &after).is_empty();
                lead(before, side) > 0 && is_safe_step && (distance(to) < distance(from) || attacks)
            }
            _ => false,
        })
    }

    fn gains(&self, played: &Move, stones: i32, turns: u32) -> Truth {
        SearchQuestion::gain(self.game, stones).after(self.game, played, turns)
    }

    fn after(&self, played: &Move) -> Option<Game> {
        let mut game = self.game.clone();
        game.play(played.clone()).ok().map(|()| game)
    }
}
