//! Everyone against everyone. The pairs depend on who is there, and never on a result.
//!
//! While nobody comes or goes, this is the circle method. After that the circle is a first guess, which is mended.

use super::Round;
use super::facts::{Change, Facts};
use super::matching::{Partners, find_partner};
use crate::sort;

/// What has been drawn so far, for each player.
struct Draw {
    is_here: Vec<bool>,
    has_met: Vec<Vec<bool>>,
    games: Vec<i32>,
    /// The games that they started, less those that they did not.
    extra_starts: Vec<i32>,
    /// The present round's, by number. One that was given up stays empty, so that no other is renumbered.
    boards: Vec<Option<[usize; 2]>>,
}

pub(super) fn rounds<P: Copy + Eq>(facts: &mut Facts<P>) -> Vec<Round<P>> {
    let count = facts.players.len();
    let mut draw = Draw {
        is_here: (0..count).map(|player| player < facts.starters).collect(),
        has_met: (0..count).map(|one| (0..count).map(|other| one == other).collect()).collect(),
        games: vec![0; count],
        extra_starts: vec![0; count],
        boards: Vec::new(),
    };
    let (mut rounds, mut changes) = (Vec::new(), facts.changes.clone().into_iter().peekable());
    loop {
        draw.pairs(rounds.len()).into_iter().for_each(|pair| draw.seat(pair));
        while let Some(change) = changes.next_if(|change| change.round <= rounds.len() || draw.is_empty()) {
            draw.follow(change);
        }
        if draw.is_empty() {
            return rounds;
        }
        let resting = draw.idle().map(|player| facts.players[player]).collect();
        let boards = (1..).zip(std::mem::take(&mut draw.boards));
        let boards = boards.filter_map(|(number, pair)| Some(facts.board(number, pair?, 0))).collect();
        rounds.push(Round { boards, resting });
    }
}

impl Draw {
    fn pairs(&self, round: usize) -> Vec<[usize; 2]> {
        let here = Vec::from_iter((0..self.is_here.len()).filter(|&player| self.is_here[player]));
        if here.len() < 2 {
            return Vec::new();
        }
        // An odd number sit in a ring. The one whose turn it is meets the player outside it, or rests.
        let ring = (here.len() - 1) | 1;
        let turn = round % ring;
        let opposite = |seat: usize| match seat {
            _ if seat == ring => turn,
            _ if seat == turn => ring,
            _ => (2 * turn + ring - seat) % ring,
        };
        let (seats, starts) = (0..here.len(), |seat: usize| self.extra_starts[here[seat]]);
        let may_meet = |one: usize, other: usize| !self.has_met[here[one]][here[other]];
        // Whoever has played most rests, so a latecomer never does.
        let resting = seats.clone().max_by_key(|&seat| (self.games[here[seat]], seat == turn));
        let resting = resting.filter(|_| here.len() == ring);
        let suits = |one: usize, other: usize| {
            other < here.len()
                && ![Some(one), Some(other)].contains(&resting)
                && may_meet(one, other)
                && starts(one) * starts(other) <= 0
        };
        let mut partners: Partners =
            seats.clone().map(|seat| Some(opposite(seat)).filter(|&other| suits(seat, other))).collect();
        let mut waiting = Vec::from_iter(seats.clone());
        sort::by_key(&mut waiting, |&seat| self.games[here[seat]]);
        for left_out in [resting, None] {
            let candidates = |seat: usize| {
                let others = seats.clone().filter(|&other| Some(other) != left_out && may_meet(seat, other));
                let mut others = Vec::from_iter(others);
                sort::by_key(&mut others, |&other| {
                    ((starts(seat) + starts(other)).abs(), self.games[here[other]])
                });
                others
            };
            for &seat in waiting.iter().filter(|&&seat| Some(seat) != left_out) {
                find_partner(seat, &mut partners, &candidates);
            }
        }
        // Between equals, this order leaves each pair of the next round with one who has started less.
        let leads = |seat: usize| seat == turn || (seat < ring && (seat + ring - turn) % ring % 2 == 1);
        let pair = |one: usize| {
            let other = partners[one].filter(|&other| other > one)?;
            Some(if leads(one) { [here[one], here[other]] } else { [here[other], here[one]] })
        };
        seats.filter_map(pair).collect()
    }

    /// Whoever has started less starts.
    fn seat(&mut self, [one, other]: [usize; 2]) {
        let pair =
            if self.extra_starts[other] < self.extra_starts[one] { [other, one] } else { [one, other] };
        self.count(pair, 1);
        match self.boards.iter_mut().find(|board| board.is_none()) {
            Some(free) => *free = Some(pair),
            None => self.boards.push(Some(pair)),
        }
    }

    fn count(&mut self, [first, second]: [usize; 2], games: i32) {
        for (one, other, starts) in [(first, second, games), (second, first, -games)] {
            self.has_met[one][other] = games > 0;
            self.games[one] += games;
            self.extra_starts[one] += starts;
        }
    }

    /// The round's other games go on, and those who are left with none play each other.
    fn follow(&mut self, Change { player, is_arrival, drops_game, .. }: Change) {
        self.is_here[player] = is_arrival;
        let is_dropped = |pair: &mut [usize; 2]| drops_game && pair.contains(&player);
        if let Some(pair) = self.boards.iter_mut().find_map(|board| board.take_if(is_dropped)) {
            self.count(pair, -1);
        }
        while let Some(pair) = self.idle_pair() {
            self.seat(pair);
        }
    }

    fn idle_pair(&self) -> Option<[usize; 2]> {
        let idle = Vec::from_iter(self.idle());
        idle.iter().find_map(|&one| Some([one, *idle.iter().find(|&&other| !self.has_met[one][other])?]))
    }

    fn idle(&self) -> impl Iterator<Item = usize> {
        let plays = |player: usize| self.boards.iter().flatten().any(|pair| pair.contains(&player));
        (0..self.is_here.len()).filter(move |&player| self.is_here[player] && !plays(player))
    }

    fn is_empty(&self) -> bool {
        self.boards.iter().all(Option::is_none)
    }
}
