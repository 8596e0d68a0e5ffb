//! What each kind of step must look like.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::coach::{Counter, Goal, SIGHT};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::Side::{Black, White};
use sixteen_soldiers::rules::{Game, Move, Point, PointSet, Position, Side};

use super::proof;
use crate::coach::judge::{gaps, is_in_the_middle};
use crate::coach::scatter;

/// The budget of the quick count that most positions fail.
const SIEVE_NODES: u64 = 4_000;

/// A move, with the positions before and after it.
struct Turn<'a> {
    before: &'a Position,
    played: &'a Move,
    after: &'a Position,
}

pub struct Recipe {
    pub name: &'static str,
    /// White's and Black's.
    pub stones: [RangeInclusive<u32>; 2],
    pub scatter: fn([u32; 2], &mut Pcg64) -> Position,
    pub goal: Goal,
    /// How many plies the solution has.
    plies: RangeInclusive<usize>,
    /// Whether a first move is of the kind that is taught.
    is_key: fn(&Turn) -> bool,
    /// Whether only such moves may meet the goal, and all of them that look safe must be so.
    is_strict: bool,
    /// Which of the opponent's equally good replies shows the point, where that matters.
    is_reply: Option<fn(&Turn) -> bool>,
    /// What else must be so of the solution.
    shows: fn(&Game) -> bool,
}

const GAIN: Recipe = Recipe {
    name: "",
    stones: [2..=3, 2..=3],
    scatter: scatter::close,
    goal: Goal::Gain(1),
    plies: 3..=3,
    is_key: |_| true,
    is_strict: true,
    is_reply: None,
    shows: |_| true,
};
const SAFE: Recipe = Recipe { goal: Goal::Safe, plies: 1..=1, ..GAIN };
const OFFER: Recipe = Recipe {
    stones: [3..=3, 3..=3],
    is_key: |turn| is_calm(turn.before) && turn.is_exposed(),
    is_reply: Some(|turn| turn.played.captures() == 1),
    ..GAIN
};
const WIN: Recipe = Recipe { goal: Goal::Win, plies: 3..=5, is_key: |turn| is_calm(turn.before), ..GAIN };

pub static RECIPES: [Recipe; 25] = [
    Recipe { name: "run-away", is_key: |turn| turn.saves(1) && turn.moves_a_target(), ..SAFE },
    Recipe { name: "step-safely", stones: [2..=2, 3..=4], is_key: |turn| is_calm(turn.before), ..SAFE },
    Recipe { name: "stand-behind", is_key: |turn| turn.saves(1) && !turn.moves_a_target(), ..SAFE },
    Recipe { name: "save-both", stones: [3..=3, 2..=3], is_key: |turn| turn.saves(2), ..SAFE },
    Recipe {
        name: "keep-all-safe",
        stones: [4..=4, 5..=5],
        is_key: |turn| turn.saves(1),
        shows: |solved| can_trade(&solved.truncated(0)),
        ..SAFE
    },
    Recipe {
        name: "safe-leap",
        stones: [2..=3, 3..=4],
        plies: 1..=1,
        is_key: |turn| turn.played.captures() == 1 && !turn.is_exposed() && turn.has_rival(),
        ..GAIN
    },
    Recipe {
        name: "longest-chain",
        stones: [2..=2, 5..=6],
        goal: Goal::Take(3),
        plies: 1..=1,
        is_key: |turn| turn.played.captures() >= 3 && !turn.is_exposed(),
        shows: |solved| solved.positions()[0].capturers().len() > 1,
        ..GAIN
    },
    Recipe {
        name: "count-first",
        stones: [3..=4, 3..=4],
        plies: 2..=3,
        is_key: |turn| turn.played.captures() > 0 && turn.is_exposed() && turn.has_rival(),
        shows: |solved| solved.moves().iter().all(|played| played.captures() > 0),
        ..GAIN
    },
    Recipe {
        name: "long-exchange",
        stones: [4..=4, 4..=5],
        plies: 3..=5,
        is_key: |turn| turn.played.captures() == 1 && turn.is_exposed() && turn.has_rival(),
        shows: |solved| solved.moves()[1].captures() > 0,
        ..GAIN
    },
    Recipe { name: "give-one-take-two", ..OFFER },
    Recipe {
        name: "attack-and-offer",
        stones: [3..=4, 3..=4],
        is_key: |turn| is_calm(turn.before) && turn.is_exposed() && !turn.targets().is_empty(),
        ..OFFER
    },
    Recipe { name: "break-wall", stones: [3..=4, 4..=6], scatter: scatter::before_a_wall, ..OFFER },
    Recipe {
        name: "weak-stone",
        stones: [3..=4, 4..=6],
        scatter: scatter::before_a_wall,
        is_key: |turn| is_calm(turn.before) && !turn.targets().is_empty(),
        ..GAIN
    },
    Recipe {
        name: "threaten-two",
        is_key: |turn| is_calm(turn.before) && turn.targets().len() >= 2 && !turn.is_exposed(),
        is_reply: Some(|turn| turn.moves_a_target()),
        ..GAIN
    },
    Recipe {
        name: "trap-it",
        is_key: |turn| is_calm(turn.before) && turn.targets().len() == 1 && !turn.is_exposed(),
        ..GAIN
    },
    Recipe {
        name: "leave-the-middle",
        stones: [2..=2, 3..=4],
        is_key: |turn| {
            let (from, to) = (turn.played.origin(), turn.played.destination());
            turn.before.capturers().is_empty()
                && is_in_the_middle(turn.before, from)
                && [2, 6].contains(&to.file())
        },
        shows: |solved| solved.position().capturers().is_empty(),
        ..SAFE
    },
    Recipe {
        name: "close-the-gap",
        stones: [3..=3, 2..=3],
        scatter: scatter::across_the_middle,
        is_strict: false,
        is_key: |turn| {
            let friends = turn.before.rules().board().neighbours(turn.played.destination());
            is_calm(turn.before) && !turn.is_exposed() && (friends & turn.after.pieces(White)).len() >= 2
        },
        shows: |solved| {
            let before = &solved.positions()[0];
            let (played, board) = (&solved.moves()[0], before.rules().board());
            let joined = (board.neighbours(played.destination()) - board.neighbours(played.origin()))
                & solved.position().pieces(White);
            !joined.is_empty()
                && gaps(solved.position(), White) < gaps(before, White)
                && can_gain(&before.with_turn(Black), 2)
        },
        ..SAFE
    },
    Recipe { name: "wait", stones: [2..=4, 2..=3], is_key: Turn::waits, shows: needs_their_move, ..GAIN },
    Recipe {
        name: "trade-when-ahead",
        stones: [3..=4, 2..=3],
        goal: Goal::Trade,
        plies: 2..=3,
        is_key: |turn| turn.before.lead(White) > 0 && turn.is_exposed(),
        shows: |solved| solved.position().lost(White) == solved.positions()[0].lost(White) + 1,
        ..GAIN
    },
    Recipe { name: "two-against-one", stones: [2..=2, 1..=1], plies: 3..=7, ..WIN },
    Recipe { name: "three-against-one", stones: [3..=3, 1..=1], shows: closes_in, ..WIN },
    Recipe { name: "win-from-ahead", stones: [3..=4, 2..=2], shows: closes_in, ..WIN },
    Recipe {
        name: "win-from-behind",
        stones: [2..=3, 3..=5],
        is_key: |turn| turn.before.lead(White) < 0,
        ..WIN
    },
    Recipe {
        name: "haul",
        stones: [4..=5, 5..=7],
        goal: Goal::Gain(2),
        is_key: |turn| is_calm(turn.before),
        shows: |solved| solved.moves()[2].captures() >= 2,
        ..GAIN
    },
    Recipe {
        name: "four-down",
        stones: [4..=4, 8..=8],
        goal: Goal::HoldOut(6),
        scatter: scatter::face_to_face,
        plies: 1..=1,
        is_key: |turn| is_calm(turn.before),
        ..GAIN
    },
];

impl Recipe {
    /// A solution of the right kind and length, if the count finds one.
    pub fn solve(&self, position: &Position) -> Option<Game> {
        let (start, stones) = (Game::from_position(*position), proof::stones_for(self.goal));
        let depth = (self.plies.end() - 1).max(1);
        self.key_moves(position).into_iter().find_map(|key| {
            Counter::after(&start, &key)?.with_nodes(SIEVE_NODES).reaches(stones, depth)?.then_some(())?;
            let mut counter = Counter::after(&start, &key)?;
            let moves = match (self.goal, self.is_reply) {
                _ if *self.plies.end() == 1 => vec![key],
                (Goal::Trade, _) => counter.first_exchange()?.moves().to_vec(),
                (_, Some(is_reply)) => with_reply(position, key, is_reply, stones)?,
                _ => counter.gain(stones, depth.max(SIGHT))?.moves().to_vec(),
            };
            let mut solved = start.clone();
            moves.into_iter().try_for_each(|played| solved.play(played)).ok()?;
            let ends_as_asked = solved.outcome().is_some() == (self.goal == Goal::Win);
            let fits = ends_as_asked && self.plies.contains(&solved.moves().len()) && (self.shows)(&solved);
            fits.then_some(solved)
        })
    }

    /// Whether the solution is proved, few other moves would do, and those are of the same kind.
    pub fn is_clearly_met_by(&self, solved: &Game, engine: &mut Engine) -> bool {
        let start = solved.truncated(0);
        let (keys, moves) = (self.key_moves(start.position()), start.position().distinct_moves());
        let mut room = match self.goal {
            _ if !self.is_strict => moves.len() * 3 / 4,
            Goal::Safe | Goal::HoldOut(_) => moves.len() / 2,
            _ => 2.min(moves.len() - 1),
        };
        let is_fair = |(played, after): &(Move, Position)| {
            if !proof::may_meet(self.goal, &start, played) {
                // A step that does what the words say, and looks safe, must be safe.
                let looks_safe = after.capturers().is_empty() && after.at_fault().is_empty();
                return !(self.is_strict && self.goal == Goal::Safe && looks_safe && keys.contains(played));
            }
            (keys.contains(played) || !self.is_strict)
                && room.checked_sub(1).map(|left| room = left).is_some()
        };
        let is_defence =
            matches!(self.goal, Goal::Safe | Goal::HoldOut(_)) && start.position().lead(White) < 0;
        (!is_defence || proof::lasts(&start, &solved.moves()[0], engine))
            && moves.iter().all(is_fair)
            && proof::is_proved(self.goal, solved, engine)
            && (self.goal != Goal::Safe
                || keys.iter().all(|key| proof::is_safe_if_it_looks_so(&start, key, engine)))
    }

    fn key_moves(&self, before: &Position) -> Vec<Move> {
        let moves = before.distinct_moves().into_iter();
        moves
            .filter(|(played, after)| (self.is_key)(&Turn { before, played, after }))
            .map(|(key, _)| key)
            .collect()
    }
}

/// The move, a reply of this kind, and the capture that then gains exactly so many stones.
fn with_reply(start: &Position, key: Move, is_reply: fn(&Turn) -> bool, stones: i32) -> Option<Vec<Move>> {
    let before = &start.play(&key).ok()?;
    before.distinct_moves().into_iter().find_map(|(reply, after)| {
        is_reply(&Turn { before, played: &reply, after: &after }).then_some(())?;
        let owed = stones + start.lead(White) - after.lead(White);
        let line = Counter::before(&Game::from_position(after)).gain(owed, 1)?;
        (line.exchange().net() == owed).then(|| [&[key.clone(), reply], line.moves()].concat())
    })
}

impl Turn<'_> {
    fn is_exposed(&self) -> bool {
        !self.after.capturers().is_empty()
    }

    /// The opponent's stones that the mover then attacks.
    fn targets(&self) -> PointSet {
        attacked(self.after, !self.before.turn())
    }

    fn moves_a_target(&self) -> bool {
        attacked(self.before, self.before.turn()).contains(self.played.origin())
    }

    /// Whether so many stones are attacked, with nothing to take, and then none is.
    fn saves(&self, stones: u32) -> bool {
        self.before.capturers().is_empty()
            && attacked(self.before, White).len() == stones
            && !self.is_exposed()
    }

    /// Whether a leap over another stone takes as many.
    fn has_rival(&self) -> bool {
        let first = |played: &Move| self.before.taken_by(played).first().copied();
        let moves = self.before.legal_moves();
        moves
            .iter()
            .any(|other| other.captures() >= self.played.captures() && first(other) != first(self.played))
    }

    fn waits(turn: &Turn) -> bool {
        is_calm(turn.before) && is_calm(turn.after)
    }
}

fn attacked(position: &Position, side: Side) -> PointSet {
    let theirs = position.with_turn(!side);
    theirs.capturers().iter().flat_map(|from| theirs.leaps_from(from)).map(|(over, _)| over).collect()
}

fn is_calm(position: &Position) -> bool {
    attacked(position, White).is_empty() && attacked(position, Black).is_empty()
}

/// Whether the first move is a safe step toward the nearest enemy.
fn closes_in(solved: &Game) -> bool {
    let (played, after) = (&solved.moves()[0], &solved.positions()[1]);
    let apart = |a: Point, b: Point| a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank());
    let distance = |point| after.pieces(Black).iter().map(|enemy| apart(point, enemy)).min();
    after.capturers().is_empty() && distance(played.destination()) < distance(played.origin())
}

/// Whether White can let a stone be taken, and take one back.
fn can_trade(start: &Game) -> bool {
    start.position().distinct_moves().iter().any(|(played, _)| proof::may_meet(Goal::Trade, start, played))
}

/// Whether the stone is won only because the opponent may not pass.
fn needs_their_move(solved: &Game) -> bool {
    !can_gain(&solved.positions()[1].with_turn(White), solved.moves().len() - 1)
}

fn can_gain(position: &Position, plies: usize) -> bool {
    Counter::before(&Game::from_position(*position)).reaches(1, plies) != Some(false)
}
