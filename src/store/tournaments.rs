//! The phone's tournaments, which share one file. Each has a line of it, so damage to one spares the others.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::folder::SaveName;
use super::format::{Decoded, Fields, SaveFile, fields_of};
use super::merge::Policy::{self, Chosen, United};
use super::{FileKind, GameId, ReadFault, SavedGame, Seat, Setup, Store};
use crate::ai::levels::fair_handicap;
use crate::rules::Side;
use crate::sort;
use crate::tournament::{Format, Outcome, Tournament};

/// The field that holds the plan. Every other is named by a tournament's id.
pub(super) const PLAN: &str = "plan";

/// The choices for the next tournament, which begin as those of the last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TournamentPlan {
    pub format: Format,
    pub seats: Vec<Seat>,
    pub setup: Setup,
    pub has_handicap: bool,
}

impl TournamentPlan {
    pub fn can_begin(&self) -> bool {
        self.seats.len() > 1 && self.seats.iter().any(|seat| seat.is_here())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedTournament {
    /// Kept in its field's name alone.
    #[serde(skip)]
    pub id: GameId,
    /// Its place among the others, whatever the clock says.
    #[serde(default)]
    pub order: u32,
    /// Seconds since 1970.
    #[serde(default)]
    pub begun_at: i64,
    /// For the animals' choices.
    #[serde(default)]
    pub seed: u32,
    /// Its rules, seating and clock.
    #[serde(default)]
    pub setup: Setup,
    #[serde(default)]
    pub has_handicap: bool,
    /// Its name sorts last, so that a line which is cut short loses only the latest results.
    #[serde(rename = "story")]
    pub play: Tournament<Seat, GameId>,
}

impl SavedTournament {
    /// The side that starts with fewer stones in this pair's game, and how many fewer. The first is White.
    pub fn handicap(&self, pair: [Seat; 2]) -> (Side, u32) {
        let ratings = pair.map(|seat| self.play.rating(seat).filter(|_| self.has_handicap).unwrap_or(0));
        fair_handicap(self.setup.rules, ratings)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tournaments {
    plan: TournamentPlan,
    all: BTreeMap<GameId, Arc<SavedTournament>>,
}

impl Tournaments {
    pub(super) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }
}

/// Only the log changes once a tournament has begun. The plan's fields are all chosen.
const TOURNAMENT: Policy = Policy::Fields(&[
    ("order", Chosen),
    ("begun_at", Chosen),
    ("seed", Chosen),
    ("setup", Chosen),
    ("has_handicap", Chosen),
    ("story", Policy::Fields(&[("format", Chosen), ("entrants", Chosen), ("log", United)])),
]);

impl SaveFile for Tournaments {
    const KIND: FileKind = FileKind::Tournaments;
    const POLICY: Policy = Policy::Each(&TOURNAMENT);

    fn to_fields(&self) -> Fields {
        let all = self.all.iter().map(|(id, saved)| (id.to_string(), fields_of(&**saved).into()));
        all.chain([(PLAN.to_owned(), fields_of(&self.plan).into())]).collect()
    }

    fn from_fields(fields: Fields, mut intact: bool) -> Decoded<Tournaments> {
        let plan = fields.get(PLAN).and_then(|plan| TournamentPlan::deserialize(plan).ok());
        let mut found = Tournaments { plan: plan.unwrap_or_default(), all: BTreeMap::new() };
        for (id, value) in fields.iter().filter_map(|(key, value)| Some((key.parse().ok()?, value))) {
            match SavedTournament::deserialize(value) {
                Ok(saved) => _ = found.all.insert(id, Arc::new(SavedTournament { id, ..saved })),
                Err(_) => intact = false,
            }
        }
        if intact { Decoded::Sound(found) } else { Decoded::Damaged((!found.is_empty()).then_some(found)) }
    }
}

impl Store {
    /// The latest first, with those in the bin.
    pub fn tournaments(&self) -> Vec<&SavedTournament> {
        let mut all = Vec::from_iter(self.tournaments.all.values().map(|saved| &**saved));
        sort::by_key(&mut all, |saved| std::cmp::Reverse(saved.order));
        all
    }

    /// `None` for one in the bin.
    pub fn tournament(&self, id: GameId) -> Option<&SavedTournament> {
        self.tournaments.all.get(&id).map(|saved| &**saved).filter(|saved| !saved.play.is_binned())
    }

    /// The latest that is not over.
    pub fn unfinished_tournament(&self) -> Option<&SavedTournament> {
        let goes_on = |SavedTournament { play, .. }: &&SavedTournament| {
            !play.is_binned() && !play.is_ended() && !play.schedule().is_over()
        };
        self.tournaments().into_iter().find(goes_on)
    }

    /// The one that a game was begun for, unless that is in the bin.
    pub fn tournament_of(&self, game: &SavedGame) -> Option<&SavedTournament> {
        self.tournament(self.tournament_id_of(game)?)
    }

    /// With the family's capture rule, unless another was chosen, and only players who are still here.
    pub fn tournament_plan(&self) -> TournamentPlan {
        let mut plan = self.tournaments.plan.clone();
        plan.seats.retain(|&seat| self.can_enter_tournaments(seat));
        if !plan.setup.has_own_capture {
            plan.setup.rules = plan.setup.rules.with_capture(self.family_capture());
        }
        plan
    }

    pub fn can_enter_tournaments(&self, seat: Seat) -> bool {
        matches!(seat, Seat::Computer(_)) || seat.player().is_some_and(|id| self.player(id).is_some())
    }

    pub fn update_tournament_plan(&mut self, change: impl FnOnce(&mut TournamentPlan)) {
        let mut plan = self.tournament_plan();
        change(&mut plan);
        self.update_tournaments(|tournaments| tournaments.plan = plan);
    }

    /// It becomes the latest.
    pub fn add_tournament(&mut self, saved: SavedTournament) {
        let order = self.tournaments().first().map_or(0, |latest| latest.order.saturating_add(1));
        let saved = Arc::new(SavedTournament { order, ..saved });
        self.update_tournaments(|tournaments| _ = tournaments.all.insert(saved.id, saved));
    }

    /// Changes a tournament, even one in the bin.
    pub fn update_tournament(&mut self, id: GameId, change: impl FnOnce(&mut Tournament<Seat, GameId>)) {
        self.update_tournaments(|tournaments| {
            if let Some(saved) = tournaments.all.get_mut(&id) {
                change(&mut Arc::make_mut(saved).play);
            }
        });
    }

    pub(super) fn count_in_tournament(&mut self, game: &SavedGame) {
        if let Some(end) = game.game.outcome()
            && let Some(id) = self.tournament_id_of(game)
        {
            let outcome = end.winner.map_or(Outcome::Drawn, |side| Outcome::Won(game.seat(side)));
            self.update_tournament(id, |play| play.finish(game.first_id(), outcome));
        }
    }

    pub(super) fn load_tournaments(&mut self) -> Result<(), ReadFault> {
        if !self.queue.is_queued(SaveName::Tournaments) {
            self.tournaments =
                self.load_document(SaveName::Tournaments)?.map(|(all, _)| all).unwrap_or_default();
        }
        Ok(())
    }

    fn tournament_id_of(&self, game: &SavedGame) -> Option<GameId> {
        let mut all = self.tournaments.all.values();
        all.find(|saved| saved.play.fixture_of(game.first_id()).is_some()).map(|saved| saved.id)
    }

    fn update_tournaments(&mut self, change: impl FnOnce(&mut Tournaments)) {
        let before = self.tournaments.clone();
        change(&mut self.tournaments);
        if self.tournaments != before {
            self.save_document(SaveName::Tournaments, before, self.tournaments.clone());
        }
    }
}
