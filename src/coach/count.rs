//! Proof by counting stones. The engine's search is selective and its scores are estimates, so whatever the
//! coach says of a move is first proved here, against every reply.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Line;
use crate::rules::{Game, Move, Position, Side};
use crate::sort;

/// What the coach says holds for this many plies, which is three moves each, and for the captures that then
/// follow. A huff is not counted as a ply.
pub const SIGHT: usize = 6;
/// The budget of one question. A question that runs out of it has no answer.
const COUNT_NODES: u64 = 80_000;
/// All the questions about one move together get this many budgets.
const BUDGETS_IN_ALL: u64 = 4;
/// What a won game counts as: more than any army.
pub const GAME: i32 = 100;
/// Listing this many moves takes about as long as playing one.
const MOVES_TO_A_NODE: usize = 8;
/// Among moves that end equally well, a line shows the one that looks best after this many plies.
const FIRST_SIGHT: usize = 2;

/// The stones that leave the board in a line, from the side of the player who starts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Exchange {
    pub taken: u32,
    pub given: u32,
    /// Whether the player's own move takes the first of them.
    pub takes_first: bool,
}

impl Exchange {
    pub fn net(self) -> i32 {
        self.taken as i32 - self.given as i32
    }
}

/// Answers questions about how many stones a player ends better off, when both sides play for stones.
pub struct Counter {
    game: Game,
    /// How many moves the game had before the player's.
    first: usize,
    player: Side,
    /// How many plies have been played since.
    plies_played: usize,
    budget: u64,
    nodes_used: u64,
    /// The value of `nodes_used` at which the present question is given up.
    node_limit: u64,
    /// For each number of plies left, the move that last settled the matter there.
    killers: Vec<Option<Move>>,
    is_resisted: bool,
}

impl Counter {
    /// For the side to move, whose move is still open.
    pub fn before(game: &Game) -> Counter {
        Counter {
            game: game.clone(),
            first: game.moves().len(),
            player: game.position().turn(),
            plies_played: 0,
            budget: COUNT_NODES,
            nodes_used: 0,
            node_limit: 0,
            killers: Vec::new(),
            is_resisted: false,
        }
    }

    /// For the side that plays this move, if it is legal.
    pub fn after(game: &Game, played: &Move) -> Option<Counter> {
        let mut counter = Counter { plies_played: plies_of(played), ..Counter::before(game) };
        counter.game.play(played.clone()).ok()?;
        Some(counter)
    }

    #[must_use]
    pub fn with_nodes(self, budget: u64) -> Counter {
        Counter { budget, ..self }
    }

    /// For lines that are to be played, and not just watched. In them the opponent puts a loss off for as long as it
    /// can, so a gain is forced in no more moves than its line has.
    #[must_use]
    pub fn resisted(self) -> Counter {
        Counter { is_resisted: true, ..self }
    }

    /// Whether the player can make sure of ending at least `stones` better off after `plies`.
    pub fn reaches(&mut self, stones: i32, plies: usize) -> Option<bool> {
        self.begin_question();
        Some(self.gain_within(plies, stones - 1, stones)? >= stones)
    }

    pub fn surely_reaches(&mut self, stones: i32) -> bool {
        self.reaches(stones, SIGHT) == Some(true)
    }

    pub fn surely_misses(&mut self, stones: i32) -> bool {
        self.reaches(stones, SIGHT) == Some(false)
    }

    /// How many stones better off the player ends, or [`GAME`] for a win.
    pub fn value(&mut self) -> Option<i32> {
        self.value_after(SIGHT)
    }

    pub fn value_after(&mut self, plies: usize) -> Option<i32> {
        self.begin_question();
        self.gain_within(plies, -GAME, GAME)
    }

    /// The shortest line that shows a gain of at least `stones`, or a win, which still stands after `plies`.
    pub fn gain(&mut self, stones: i32, plies: usize) -> Option<Line> {
        self.reaches(stones, plies).filter(|&reached| reached)?;
        self.shortest_line(plies, |counter, gain, shown| {
            // A gain that comes and goes on the way has not yet been made.
            let is_resisted = counter.is_resisted;
            let on_the_way = (shown + 1..plies).filter(|later| is_resisted && later.is_multiple_of(2));
            gain >= stones
                && on_the_way.chain([plies]).all(|later| counter.reaches(gain, later) == Some(true))
        })
    }

    /// The shortest line that shows a loss of stones which cannot be made good within [`SIGHT`].
    pub fn loss(&mut self) -> Option<Line> {
        self.reaches(0, SIGHT).filter(|&reached| !reached)?;
        let line =
            self.shortest_line(SIGHT, |counter, gain, _| gain < 0 && counter.surely_misses(gain + 1))?;
        (line.exchange().net() < 0).then_some(line)
    }

    /// The move and the captures that follow it at once.
    pub fn first_exchange(&mut self) -> Option<Line> {
        self.shortest_line(1, |_, _, _| true)
    }

    fn begin_question(&mut self) {
        self.node_limit = (self.nodes_used + self.budget).min(BUDGETS_IN_ALL * self.budget);
    }

    fn shortest_line(
        &mut self,
        most: usize,
        shows: impl Fn(&mut Counter, i32, usize) -> bool,
    ) -> Option<Line> {
        for plies in 1..=most {
            self.begin_question();
            let gain = self.gain_within(plies, -GAME, GAME)?;
            if shows(self, gain, plies) {
                let start = self.game.clone();
                self.begin_question();
                let played_out = self.play_out(plies.saturating_sub(self.plies_played), gain);
                let end = std::mem::replace(&mut self.game, start);
                return played_out.and_then(|()| Line::played(&end, self.first, 0));
            }
        }
        None
    }

    /// Plays the best moves of both sides, until the player's gain is `gain` and no capture is next.
    fn play_out(&mut self, mut left: usize, gain: i32) -> Option<()> {
        while self.game.outcome().is_none() {
            let position = *self.game.position();
            let sign = if position.turn() == self.player { 1 } else { -1 };
            let is_there = sign * self.standing() == gain;
            let may_resist = self.is_resisted && sign < 0 && gain > 0 && left > 1;
            if is_there
                && !may_resist
                && may_stop(&position)
                && (left == 0 || position.capturers().is_empty())
            {
                break;
            }
            let (due, mut choices) = (sign * gain, Vec::new());
            // A move that will be given as a hint must look past the line's end, or it may walk into a fork.
            let sight = if self.is_resisted && sign > 0 && gain > 0 {
                1 + FIRST_SIGHT
            } else {
                left.min(1 + FIRST_SIGHT)
            };
            for played in self.moves(left) {
                let at_first_sight = self.search_move(&played, sight, -GAME, GAME)?;
                // The side that gains takes at once, and the other starts no needless trade.
                let eagerness = if due > 0 { played.captures() as i32 } else { -(played.captures() as i32) };
                choices.push((Reverse((at_first_sight, eagerness)), played));
            }
            sort::ascending(&mut choices);
            let choices = Vec::from_iter(choices.into_iter().map(|(_, played)| played));
            let defence = if may_resist { self.longest_defence(&choices, left, due)? } else { None };
            let (is_defence, mut choices) = (defence.is_some(), defence.into_iter().chain(choices));
            let chosen = loop {
                let played = choices.next()?;
                if is_defence || self.search_move(&played, left, due - 1, due)? >= due {
                    break played;
                }
            };
            if is_there && !is_defence && chosen.captures() == 0 {
                break;
            }
            left = left.saturating_sub(plies_of(&chosen));
            self.game.play(chosen).ok()?;
        }
        Some(())
    }

    /// The first of the choices that end with at least `due`, and put off that loss the longest, if any puts it off.
    fn longest_defence(&mut self, choices: &[Move], left: usize, due: i32) -> Option<Option<Move>> {
        for sooner in (1..left).rev() {
            for played in choices {
                if self.search_move(played, sooner, due, due + 1)? > due
                    && self.search_move(played, left, due - 1, due)? >= due
                {
                    return Some(Some(played.clone()));
                }
            }
        }
        Some(None)
    }

    /// The player's gain after `plies`, exact if it lies between `low` and `high`.
    fn gain_within(&mut self, plies: usize, low: i32, high: i32) -> Option<i32> {
        self.search_for(self.player, plies.saturating_sub(self.plies_played), low, high)
    }

    fn search_for(&mut self, side: Side, left: usize, low: i32, high: i32) -> Option<i32> {
        if self.game.position().turn() == side {
            self.search(left, low, high)
        } else {
            Some(-self.search(left, -high, -low)?)
        }
    }

    fn search_move(&mut self, played: &Move, left: usize, low: i32, high: i32) -> Option<i32> {
        let mover = self.game.position().turn();
        self.game.play(played.clone()).ok()?;
        let gain = self.search_for(mover, left.saturating_sub(plies_of(played)), low, high);
        self.game.undo();
        gain
    }

    /// Alpha-beta, for the side to move.
    fn search(&mut self, left: usize, low: i32, high: i32) -> Option<i32> {
        self.nodes_used += 1;
        if self.nodes_used > self.node_limit {
            return None;
        }
        let position = self.game.position();
        let mut best = -GAME;
        if let Some(outcome) = self.game.outcome() {
            let won = |winner| if winner == position.turn() { GAME } else { -GAME };
            return Some(outcome.winner.map_or(self.standing(), won));
        } else if left == 0 && may_stop(position) {
            best = self.standing();
            if best >= high || position.capturers().is_empty() {
                return Some(best);
            }
        }
        for played in self.moves(left) {
            best = best.max(self.search_move(&played, left, low.max(best), high)?);
            if best >= high {
                self.killers[left] = Some(played);
                break;
            }
        }
        Some(best)
    }

    /// The likeliest moves first. With no plies left, only captures.
    fn moves(&mut self, left: usize) -> Vec<Move> {
        let mut moves: Vec<Move> =
            self.game.position().distinct_moves().into_iter().map(|(played, _)| played).collect();
        self.nodes_used += (moves.len() / MOVES_TO_A_NODE) as u64;
        let captures = moves.partition_point(|played| played.captures() > 0);
        sort::by_key(&mut moves[..captures], |played| Reverse(played.captures()));
        if left == 0 {
            moves.truncate(captures);
        }
        if self.killers.len() <= left {
            self.killers.resize(left + 1, None);
        }
        if let Some(place) = moves.iter().position(|played| Some(played) == self.killers[left].as_ref()) {
            moves[captures.min(place)..=place].rotate_right(1);
        }
        moves
    }

    /// What the side to move has gained so far.
    fn standing(&self) -> i32 {
        let now = self.game.position();
        now.lead(now.turn()) - self.game.positions()[self.first].lead(now.turn())
    }
}

fn plies_of(played: &Move) -> usize {
    usize::from(!matches!(played, Move::Huff(_)))
}

/// Whether the count may end here, because the rules ask for no capture or huff.
fn may_stop(position: &Position) -> bool {
    position.at_fault().is_empty()
        && (position.rules().capture().is_free() || position.capturers().is_empty())
}
