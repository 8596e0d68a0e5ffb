//! What a player has done, as events that each have an id. Every score, star, rating and stop follows from them.
//!
//! An event is the same wherever it is made or copied, so two tabs or two phones join their lists and nothing is
//! counted twice.

use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::events::{Event, Events};
use super::{GameId, PlayerId};
use crate::ai::levels::{GameReport, GameResult, Level, Standing, WinsByLevel};
use crate::coach::IdeaCounts;
use crate::journey::{self, JourneyRecord, StopOutcome};
use crate::sort;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn add(&mut self, result: GameResult) {
        let one = |counted| u32::from(result == counted);
        self.add_all(Tally {
            wins: one(GameResult::Win),
            losses: one(GameResult::Loss),
            draws: one(GameResult::Draw),
        });
    }

    fn add_all(&mut self, other: Tally) {
        self.wins = self.wins.saturating_add(other.wins);
        self.losses = self.losses.saturating_add(other.losses);
        self.draws = self.draws.saturating_add(other.draws);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// A game against the computer. Only a `ranked` one bears on the stars, the right level and the rating.
    Computer {
        level: Level,
        result: GameResult,
        assisted: bool,
        handicap: i32,
        ranked: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        small: bool,
    },
    /// A game against another player.
    Person { other: PlayerId, result: GameResult },
    /// One visit may be recorded several times, and its best outcome stands.
    Visit { stop: String, outcome: StopOutcome },
    /// The coach has noted a game. The ideas in a second try or a set-up game are not counted.
    Notes { ideas: Option<IdeaCounts> },
}

impl Deed {
    fn outcome(&self) -> Option<StopOutcome> {
        if let Deed::Visit { outcome, .. } = self { Some(*outcome) } else { None }
    }
}

/// The totals from before a player's results were kept one by one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct EarlierTotals {
    /// By the phone on which they were played.
    shares: BTreeMap<String, Share>,
    /// How many games and visits they cover.
    played: u64,
    standing: Standing,
    #[serde(flatten)]
    journey: JourneyRecord,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Share {
    tally: Tally,
    against: BTreeMap<PlayerId, Tally>,
    wins_by_level: WinsByLevel,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Totals {
    pub tally: Tally,
    pub helped_wins: u32,
    pub against: BTreeMap<PlayerId, Tally>,
    pub standing: Standing,
    pub journey: JourneyRecord,
    pub last_result: Option<GameId>,
}

impl Totals {
    fn add(&mut self, event: &Event) {
        match event.deed {
            Deed::Computer { level, result, assisted, handicap, ranked, small } => {
                self.tally.add(result);
                let is_helped_win = result == GameResult::Win && (assisted || handicap > 0);
                self.helped_wins = self.helped_wins.saturating_add(is_helped_win.into());
                if ranked {
                    self.standing.record(GameReport { level, result, assisted, handicap, small });
                }
                self.last_result = Some(event.id);
            }
            Deed::Person { other, result } => self.against.entry(other).or_default().add(result),
            Deed::Notes { ref ideas } => ideas.iter().for_each(|ideas| self.journey.record_game(ideas)),
            Deed::Visit { ref stop, outcome } => {
                journey::stop(stop).into_iter().for_each(|stop| self.journey.record(stop, outcome))
            }
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    earlier: EarlierTotals,
    #[serde(rename = "history")]
    pub(super) events: Events,
    /// Worked out when first asked for, since a launch needs only one player's.
    #[serde(skip)]
    totals: OnceLock<Totals>,
}

impl PartialEq for History {
    fn eq(&self, other: &History) -> bool {
        self.events == other.events && self.earlier == other.earlier
    }
}

impl History {
    /// It changes nothing if the event is there already, unless it is a better outcome of a visit.
    pub fn record(&mut self, id: GameId, deed: Deed) {
        let best =
            self.events.list().iter().filter(|event| event.id == id).map(|event| event.deed.outcome()).max();
        if best >= Some(deed.outcome()) {
            return;
        }
        let event = Event { id, nth: self.events.list().len(), deed };
        match self.totals.get_mut() {
            Some(totals) if best.is_none() => totals.add(&event),
            _ => self.totals = OnceLock::new(),
        }
        self.events.push(event);
    }

    /// Records a deed in the place of another event. Without that event, it is the latest or else the oldest.
    pub(super) fn record_beside(&mut self, other: GameId, is_latest: bool, id: GameId, deed: Deed) {
        let beside = self.events.list().iter().find(|event| event.id == other).map(|event| event.nth);
        let nth = beside.unwrap_or(if is_latest { self.events.list().len() } else { 0 });
        self.events.push(Event { id, nth, deed });
        self.totals = OnceLock::new();
    }

    pub(super) fn has(&self, id: GameId) -> bool {
        self.events.list().iter().any(|event| event.id == id)
    }

    /// How much work the next question about the player's scores or journey will take.
    pub fn events_to_add_up(&self) -> usize {
        if self.totals.get().is_some() { 0 } else { self.events.list().len() }
    }

    /// All but the first `count`, the oldest first.
    pub(super) fn deeds_since(&self, count: usize) -> impl DoubleEndedIterator<Item = &Deed> {
        self.events.list().iter().skip(count).map(|event| &event.deed)
    }

    pub(super) fn totals(&self) -> &Totals {
        self.totals.get_or_init(|| {
            let EarlierTotals { shares, standing, journey, .. } = self.earlier.clone();
            let mut totals = Totals { standing, journey, ..Totals::default() };
            for share in shares.into_values() {
                totals.tally.add_all(share.tally);
                share
                    .against
                    .into_iter()
                    .for_each(|(id, tally)| totals.against.entry(id).or_default().add_all(tally));
                let helped = share.wins_by_level.values().map(|wins| wins.aided);
                totals.helped_wins = helped.fold(totals.helped_wins, u32::saturating_add);
                totals.standing.add_wins(share.wins_by_level);
            }
            let mut events = Vec::from_iter(self.events.list());
            sort::by_key(&mut events, |event| (event.deed.outcome(), std::cmp::Reverse(event.nth)));
            let best: HashMap<GameId, &Event> = events.into_iter().map(|event| (event.id, event)).collect();
            let mut events = Vec::from_iter(best.into_values());
            sort::by_key(&mut events, |event| (event.nth, event.id));
            events.into_iter().for_each(|event| totals.add(event));
            totals
        })
    }
}
