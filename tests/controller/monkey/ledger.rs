//! The monkey's own account of what was played, to hold against what the app has kept.

use std::collections::{BTreeMap, BTreeSet};

use crate::services::Peek;
use sixteen_soldiers::ai::levels::GameResult;
use sixteen_soldiers::controller::{Action, Activity, BinAction, Controller, Notice, ShelfAction};
use sixteen_soldiers::rules::Side;
use sixteen_soldiers::store::{GameId, GameKind, MessageGame, PlayerId, SavedGame, Scoring, Seat, Tally};

#[derive(Default)]
pub struct Ledger {
    /// In the order in which they appeared, since ids differ from run to run.
    pub ids: Vec<GameId>,
    games: BTreeMap<GameId, SavedGame>,
    deleted: BTreeSet<GameId>,
    /// A deleted game's own record brings it out of the bin.
    is_pasting: bool,
    /// By player and opponent, where `None` is the computer.
    scores: BTreeMap<(PlayerId, Option<PlayerId>), Tally>,
    results: usize,
}

/// Leaves out what changes off the board: the clock, and how much of a game by message has been sent.
pub fn as_played(mut saved: SavedGame) -> SavedGame {
    match &mut saved.kind {
        GameKind::Message(message) => {
            *message = MessageGame { player: message.player, side: message.side, ..MessageGame::default() };
            saved.redo.clear();
        }
        GameKind::Together(shared) => shared.clock = None,
        _ => {}
    }
    SavedGame { played_at: 0, ..saved }
}

fn is_scored(saved: &SavedGame) -> bool {
    saved.computer().is_some_and(|game| game.scoring == Scoring::Scored)
        || saved.together().is_some_and(|game| game.is_scored)
        || saved.message().is_some()
}

impl Ledger {
    /// Notes what an action that is about to be made will do to the shelf.
    pub fn expect(&mut self, action: &Action, app: &Controller) {
        self.is_pasting = matches!(action, Action::Pasted(_));
        match (action, app.notice()) {
            (Action::Shelf(ShelfAction::Delete(id)), _) => _ = self.deleted.insert(*id),
            (Action::Undelete, Some(Notice::GameDeleted(id))) => _ = self.deleted.remove(id),
            (Action::Bin(BinAction::Restore(id)), _)
                if app.activity().is_none() && app.bin().games().iter().any(|saved| saved.id == *id) =>
            {
                self.deleted.remove(id);
            }
            _ => {}
        }
    }

    /// Notes the game on the board, and checks that it is saved as it stands.
    pub fn observe(&mut self, app: &mut Controller) {
        let saved = match app.activity() {
            Some(Activity::Play(play)) => play.saved(),
            Some(Activity::Replay(replay)) => replay.saved(),
            _ => return,
        };
        let saved = as_played(saved.clone());
        if std::mem::take(&mut self.is_pasting) {
            self.deleted.remove(&saved.id);
        }
        if self.games.get(&saved.id) == Some(&saved) {
            return;
        }
        assert_eq!(app.saved_game(saved.id).map(as_played).as_ref(), Some(&saved));
        match self.games.insert(saved.id, saved.clone()) {
            Some(earlier) if earlier.game.outcome().is_some() => assert_eq!(earlier.game, saved.game),
            Some(earlier) if is_scored(&earlier) => self.score(&saved),
            Some(_) => {}
            None => self.ids.push(saved.id),
        }
    }

    fn score(&mut self, saved: &SavedGame) {
        let Some(outcome) = saved.game.outcome() else { return };
        self.results += 1;
        for side in Side::ALL {
            let (seat, opposite) = (saved.seats()[side.index()], saved.seats()[(!side).index()]);
            if let Some(player) = seat.player().filter(|_| !matches!(opposite, Seat::Guest | Seat::Distant)) {
                self.scores
                    .entry((player, opposite.player()))
                    .or_default()
                    .add(GameResult::of(outcome, side));
            }
        }
    }

    /// Every result has been counted, once.
    pub fn audit_scores(&self, app: &Controller) {
        let mut kept = BTreeMap::new();
        for player in app.store().players().iter().chain(app.store().deleted_players()) {
            kept.insert((player.id, None), player.tally());
            kept.extend(player.against().iter().map(|(&other, &tally)| ((player.id, Some(other)), tally)));
        }
        kept.retain(|_, tally| *tally != Tally::default());
        assert_eq!(kept, self.scores);
    }

    /// Every game that was played and not deleted is read back as it was last seen.
    pub fn audit_games(&self, app: &mut Controller) {
        for (id, saved) in &self.games {
            let kept = app.saved_game(*id).map(as_played);
            let only_looked_at = saved.game.moves().is_empty()
                && saved.redo.is_empty()
                && is_scored(saved)
                && saved.game.outcome().is_none();
            if self.deleted.contains(id) {
                assert_eq!(kept, None);
            } else if kept.is_some() || !only_looked_at {
                assert_eq!(kept.as_ref(), Some(saved));
            }
        }
        assert!(self.results > 0 && !self.deleted.is_empty());
    }

    pub fn summary(&self) -> String {
        format!("{} games, {} results, {} deleted", self.games.len(), self.results, self.deleted.len())
    }
}
