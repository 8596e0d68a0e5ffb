//! What a finished game adds to its players' histories.

use super::{Deed, GameId, GameKind, Player, PlayerId, SavedGame, Scoring, Store};
use crate::ai::levels::{GameReport, GameResult, Level, StarReason, is_small};
use crate::ai::solved::is_solved;
use crate::journey::StopKind;
use crate::rules::{Move, Position, Side};

impl SavedGame {
    /// The same for every copy of a game that has ended in the same way.
    pub(super) fn result_id(&self) -> GameId {
        GameId::of_text(&format!("{} {}", self.first_id(), GameId::of_game(&self.game)))
    }

    /// How a game against the computer went for its player.
    pub fn report(&self) -> Option<GameReport> {
        let (computer, start) = (self.computer()?, self.game.positions()[0]);
        Some(GameReport {
            level: computer.level,
            result: GameResult::of(self.game.outcome()?, computer.side),
            assisted: self.assisted,
            handicap: start.lost(!computer.side).cast_signed() - start.lost(computer.side).cast_signed(),
            small: is_small(start.rules()),
        })
    }

    /// Of the journey's games, only a whole one against a home's animal says how strong the player is.
    pub fn is_ranked(&self) -> bool {
        self.journey_stop().is_none_or(|stop| stop.kind == StopKind::Match)
    }

    /// Whether it is a solved game from its start against the leopard, who cannot lose that.
    pub fn is_against_perfect_play(&self) -> bool {
        let (start, rules) = (self.game.positions()[0], self.game.rules());
        self.computer().is_some_and(|computer| computer.level == Level::HARDEST)
            && is_solved(rules)
            && start == Position::start(rules).with_turn(start.turn())
    }

    /// Why a game that has just ended earned a star or did not. `None` for a loss, or between two people.
    pub fn star_reason(&self, store: &Store) -> Option<StarReason> {
        let report = self.report().filter(|_| self.is_ranked())?;
        match self.computer()?.scoring {
            Scoring::Scored | Scoring::Earlier => {
                self.player_just_scored(store)?.standing().star_reason(report)
            }
            Scoring::Retry(_) | Scoring::Unscored => {
                (report.result == GameResult::Win).then_some(StarReason::NotCounted)
            }
        }
    }

    /// Whether a game that has just ended is the player's first win of all, or their first against its animal.
    pub fn is_first_win(&self, store: &Store) -> bool {
        let is_won = self.report().is_some_and(|report| report.result == GameResult::Win);
        let is_first_of_all =
            is_won && self.player_just_scored(store).is_some_and(|player| player.tally().wins == 1);
        is_first_of_all || self.star_reason(store) == Some(StarReason::FirstWin)
    }

    /// The player's rating before and after a game that has just ended, if that was rated.
    pub fn rating_change(&self, store: &Store) -> Option<[i32; 2]> {
        let is_scored = self.is_ranked() && self.computer()?.scoring == Scoring::Scored;
        self.player_just_scored(store).filter(|_| is_scored)?.standing().last_rating_change()
    }

    /// A side's longest chain of two leaps or more, with the position that it began in. The latest wins a tie.
    pub fn best_chain(&self, side: Side) -> Option<(&Position, &Move)> {
        let played = self.game.positions().iter().zip(self.game.moves());
        let chains = played.filter(|(before, played)| before.turn() == side && played.captures() > 1);
        chains.max_by_key(|(_, chain)| chain.captures())
    }

    /// The best chain of anyone at this phone.
    pub fn best_chain_here(&self) -> Option<(&Position, &Move)> {
        let sides = Side::ALL.into_iter().filter(|&side| self.seat(side).is_here());
        sides.filter_map(|side| self.best_chain(side)).max_by_key(|(_, chain)| chain.captures())
    }

    /// The computer's opponent, if this game is the latest in their scores.
    fn player_just_scored<'a>(&self, store: &'a Store) -> Option<&'a Player> {
        store.player(self.computer()?.player?).filter(|player| player.last_counted(self))
    }

    /// The side whose time has run out, which ended the game.
    pub fn out_of_time(&self) -> Option<Side> {
        let clock = self.together()?.clock?;
        Side::ALL.into_iter().find(|side| clock.milliseconds[side.index()] == 0)
    }

    /// How many stones a side has taken in `seen`, and how many win the game. Stones that were missing at the
    /// start count in neither.
    pub fn captures(&self, seen: &Position, side: Side) -> (u32, u32) {
        let missing = self.game.positions()[0].lost(!side);
        let target = seen.rules().captures_to_win().saturating_sub(missing);
        (seen.lost(!side).saturating_sub(missing).min(target), target)
    }

    /// The visit to a stop that this game belongs to.
    pub fn visit_id(&self) -> GameId {
        match self.computer().map(|computer| computer.scoring) {
            Some(Scoring::Retry(first_try)) => first_try,
            _ => self.first_id(),
        }
    }

    fn events(&self) -> Option<Vec<(PlayerId, GameId, Deed)>> {
        let outcome = self.game.outcome()?;
        match &self.kind {
            GameKind::Computer(computer)
                if matches!(computer.scoring, Scoring::Scored | Scoring::Retry(_)) =>
            {
                let (player, report) = (computer.player?, self.report()?);
                let GameReport { level, result, assisted, handicap, small } = report;
                // A match in which the animal plays down counts as helped, so that winning it is not rated.
                let start = &self.game.positions()[0];
                let is_played_down =
                    self.journey_stop().is_some_and(|stop| stop.skill_taught(start).is_some());
                let assisted = assisted || (is_played_down && self.is_ranked());
                let game =
                    Deed::Computer { level, result, assisted, handicap, ranked: self.is_ranked(), small };
                let game = (computer.scoring == Scoring::Scored).then(|| (player, self.result_id(), game));
                let visit = self.journey_stop().map(|stop| {
                    let outcome = stop.outcome_of(start, report);
                    (player, self.visit_id(), Deed::Visit { stop: stop.id.to_owned(), outcome })
                });
                Some(game.into_iter().chain(visit).collect())
            }
            GameKind::Together(shared) if shared.is_scored => {
                let players = [shared.players[0]?, shared.players[1]?];
                let event = |side: Side| {
                    let deed = Deed::Person {
                        other: players[(!side).index()],
                        result: GameResult::of(outcome, side),
                    };
                    (players[side.index()], self.result_id(), deed)
                };
                Some(Side::ALL.map(event).into())
            }
            _ => None,
        }
    }
}

impl Store {
    /// Enters a finished game in its players' histories and its tournament, unless it is there. Saving a game does this, and so does
    /// opening it, since a kill may have come between its file and theirs.
    pub fn count_result(&mut self, saved: &SavedGame) {
        self.count_in_tournament(saved);
        for (player, id, deed) in saved.events().unwrap_or_default() {
            self.update_player(player, |player| player.history.record(id, deed));
        }
    }
}
