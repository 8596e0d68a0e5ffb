//! Holding out against the engine, where no line can be written down beforehand.

use super::goal::GoalInProgress;
use super::marking::{MARKING_NODES, Marking};
use super::{Analyst, Counter, Line, Mistake};
use crate::rules::{Game, Move, Side};

/// No other way is tried once the engine has made this many replies.
const MOST_REPLIES: u32 = 30;

/// The game played to the challenge's end, or else to the loss of a stone.
type Held = Result<Game, Game>;

impl GoalInProgress {
    /// Marks a move that holds for now. It is right only if there is a way on to the challenge's end against the
    /// engine's best replies. `None` if the search is stopped.
    pub fn hold_on(&self, game: &Game, played: &Move, analyst: &mut Analyst) -> Option<Marking> {
        let line = |end| Line::played(&end, game.moves().len(), 0);
        Some(match self.play_on(game, played, self.moves_left, &mut 0, analyst)? {
            Ok(end) => Marking::Right(line(end)?),
            Err(end) => Marking::Wrong(Mistake::FallsShort, line(end)?),
        })
    }

    /// `played` is the first of the learner's `moves`.
    fn play_on(
        &self,
        game: &Game,
        played: &Move,
        moves: usize,
        replies: &mut u32,
        analyst: &mut Analyst,
    ) -> Option<Held> {
        let mut game = game.clone();
        game.play(played.clone()).ok()?;
        if moves <= 1 || game.outcome().is_some() {
            return Some(Ok(game));
        }
        *replies += 1;
        let mut expected = analyst.best(&game)?.moves.into_iter();
        while game.position().turn() == Side::Black
            && let Some(reply) = expected.next()
        {
            game.play(reply).ok()?;
        }
        // The count has proved that no reply wins, so a game that ends here has been held.
        let Some(best) = expected.next() else { return Some(Ok(game)) };
        let others = game.position().distinct_moves().into_iter().map(|(other, _)| other);
        let tries = [best.clone()].into_iter().chain(others.filter(|other| *other != best));
        let mut lost = None;
        for next in tries.filter(|next| self.is_held_by(&game, next)) {
            match self.play_on(&game, &next, moves - 1, replies, analyst)? {
                Ok(end) => return Some(Ok(end)),
                Err(end) => lost.get_or_insert(end),
            };
            if *replies >= MOST_REPLIES {
                break;
            }
        }
        lost.or_else(|| played_to_a_loss(game, &best)).map(Err)
    }

    /// Whether the count proves that the move leaves the learner no further behind than at the start.
    fn is_held_by(&self, game: &Game, played: &Move) -> bool {
        let owed = self.origin.lead(Side::White) - game.position().lead(Side::White);
        Counter::after(game, played).is_some_and(|count| count.with_nodes(MARKING_NODES).surely_reaches(owed))
    }
}

fn played_to_a_loss(mut game: Game, best: &Move) -> Option<Game> {
    let loss = Counter::after(&game, best)?.with_nodes(MARKING_NODES).loss();
    loss.into_iter().flat_map(|loss| loss.moves).try_for_each(|played| game.play(played)).ok()?;
    Some(game)
}
