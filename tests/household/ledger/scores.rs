//! Results and visits, and the scores that follow from them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use sixteen_soldiers::ai::levels::{GameReport, GameResult, Standing, is_small};
use sixteen_soldiers::journey::StopKind;
use sixteen_soldiers::rules::{Game, Side};

use super::{Item, Ledger, Person, Purpose, Seat};

/// Wins, losses and draws.
pub type Score = [u32; 3];

#[derive(Clone)]
pub struct Ending {
    origin: u64,
    purpose: Purpose,
    seats: [Seat; 2],
    game: Game,
    is_helped: Option<bool>,
}

/// A visit to a stop that is no game, and that had an outcome.
#[derive(Clone, Copy)]
pub struct Visit {
    pub person: Person,
    pub stop: &'static str,
    pub is_done: bool,
}

impl Ending {
    fn is(&self, other: &Ending) -> bool {
        self.origin == other.origin && self.game == other.game
    }

    /// The person's side, their opponent and their result, if they played.
    fn for_person(&self, person: Person) -> Option<(Side, Seat, GameResult)> {
        let side = Side::ALL.into_iter().find(|side| self.seats[side.index()] == Seat::Person(person))?;
        let result = match self.game.outcome()?.winner {
            Some(winner) if winner == side => GameResult::Win,
            Some(_) => GameResult::Loss,
            None => GameResult::Draw,
        };
        Some((side, self.seats[(!side).index()], result))
    }

    /// `None` unless it is a whole game of this person's against the computer.
    fn report(&self, person: Person, if_in_doubt: bool) -> Option<GameReport> {
        let (side, Seat::Computer(level), result) = self.for_person(person)? else { return None };
        let is_whole = self.purpose == Purpose::Scored
            || matches!(self.purpose, Purpose::Stop(stop) if stop.kind == StopKind::Match);
        let stones = |side| self.game.positions()[0].pieces(side).len().cast_signed();
        let (assisted, handicap) = (self.is_helped.unwrap_or(if_in_doubt), stones(side) - stones(!side));
        is_whole.then_some(GameReport {
            level,
            result,
            assisted,
            handicap,
            small: is_small(self.game.rules()),
        })
    }
}

impl Ledger {
    /// Notes the result of a game, if it has one. Returns whether it had been noted before.
    pub fn note_ending(&mut self, item: &Item) -> bool {
        let Some(game) = item.look.game().filter(|game| game.outcome().is_some()).cloned() else {
            return false;
        };
        let (origin, purpose, seats) = (item.origin, item.purpose.clone(), item.look.seats);
        self.add_ending(&Ending { origin, purpose, seats, game, is_helped: item.is_helped })
    }

    pub(super) fn endings_of(&self, origin: u64) -> impl Iterator<Item = ([Seat; 2], &Game)> {
        self.endings.iter().filter(move |ending| ending.origin == origin).map(|it| (it.seats, &it.game))
    }

    fn add_ending(&mut self, ending: &Ending) -> bool {
        let Some(known) = self.endings.iter_mut().find(|known| known.is(ending)) else {
            self.endings.push(ending.clone());
            return false;
        };
        known.is_helped = known.is_helped.filter(|_| known.is_helped == ending.is_helped);
        true
    }

    pub(super) fn unite_scores(&mut self, backup: &Ledger) {
        for &person in backup.people.keys() {
            let is_rated = |ending: &&Ending| ending.report(person, false).is_some();
            let mut pairs = self.endings.iter().filter(is_rated).zip(backup.endings.iter().filter(is_rated));
            if backup.unordered.contains(&person) || pairs.any(|(ours, theirs)| !ours.is(theirs)) {
                self.unordered.insert(person);
            }
        }
        backup.endings.iter().for_each(|ending| _ = self.add_ending(ending));
        self.visits.extend(&backup.visits);
    }

    pub fn score(&self, person: Person, is_opponent: impl Fn(Seat) -> bool) -> Score {
        let counts = |ending: &&Ending| {
            matches!(ending.purpose, Purpose::Scored | Purpose::Stop(_) | Purpose::EasedStop(_))
        };
        let games = self.endings.iter().filter(counts).filter_map(|ending| ending.for_person(person));
        let results: Vec<GameResult> = games.filter(|game| is_opponent(game.1)).map(|game| game.2).collect();
        [GameResult::Win, GameResult::Loss, GameResult::Draw]
            .map(|kind| results.iter().filter(|&&result| result == kind).count() as u32)
    }

    /// How many games the rating rests on, and its course if that is beyond doubt.
    pub fn ratings(&self, person: Person) -> (RangeInclusive<usize>, Option<Vec<i32>>) {
        let [fewest, most] = [true, false].map(|if_in_doubt| {
            let mut standing = Standing::default();
            let reports = self.endings.iter().filter_map(|ending| ending.report(person, if_in_doubt));
            reports.for_each(|report| standing.record(report));
            standing.ratings()
        });
        let is_certain = fewest == most && !self.unordered.contains(&person);
        (fewest.len()..=most.len(), is_certain.then_some(most))
    }

    /// How often each stop was done, and how often failed. A lost eased game may count or not.
    pub fn stops(&self, person: Person) -> BTreeMap<&'static str, (u64, RangeInclusive<u64>)> {
        let mut stops = BTreeMap::new();
        let mut add = |stop, done: bool, surely_failed: bool, perhaps_failed: bool| {
            let (wins, failures) = stops.entry(stop).or_insert((0, 0..=0));
            *wins += u64::from(done);
            *failures =
                failures.start() + u64::from(surely_failed)..=failures.end() + u64::from(perhaps_failed);
        };
        for visit in self.visits.values().filter(|visit| visit.person == person) {
            add(visit.stop, visit.is_done, !visit.is_done, !visit.is_done);
        }
        let is_won = |ending: &Ending| matches!(ending.for_person(person), Some((.., GameResult::Win)));
        let mut seen = BTreeSet::new();
        for ending in self.endings.iter().filter(|ending| ending.for_person(person).is_some()) {
            match ending.purpose {
                // A game that went two ways, or was tried again, is still one visit.
                Purpose::Stop(stop) if seen.insert(ending.origin) => {
                    let is_same_visit = |other: &&Ending| match other.purpose {
                        Purpose::Retry(origin, _) => origin == ending.origin,
                        _ => other.origin == ending.origin,
                    };
                    let done = self.endings.iter().filter(is_same_visit).any(is_won);
                    add(stop.id, done, !done, !done);
                }
                Purpose::EasedStop(stop) => add(stop.id, false, false, !is_won(ending)),
                _ => {}
            }
        }
        stops
    }
}
