//! The ways in which a game comes onto the board.

use super::{Activity, Controller, JourneyAction, Mode, Page, Play};
use crate::ai::levels::{Level, handicapped};
use crate::rules::{Game, Position, Side};
use crate::store::{Opponent, SavedGame, Seat, ShelfFilter};

impl Controller {
    /// The level that the active player's next game against the computer would have.
    pub fn next_level(&self) -> Level {
        match self.player().opponent {
            Opponent::Level(level) => level,
            Opponent::JustRight => self.player().standing.just_right(),
        }
    }

    /// Whom the active player would face in a new game.
    pub fn seat_opposite(&self, mode: Mode) -> Seat {
        match mode {
            Mode::Computer => Seat::Computer(self.next_level()),
            Mode::TwoPlayers => self.partner().map_or(Seat::Guest, |partner| Seat::Player(partner.id)),
        }
    }

    pub(super) fn start(&mut self, mode: Mode) {
        let setup = self.settings().setup;
        let mut seats = [self.seat_opposite(mode); 2];
        let saved = match &self.activity {
            Some(Activity::Editor(editor)) if editor.is_playable() => {
                seats[editor.game().position().turn().index()] = Seat::Player(self.player().id);
                self.uncounted(editor.game().clone(), seats)
            }
            Some(_) => return,
            None => {
                seats[setup.side.index()] = Seat::Player(self.player().id);
                let start =
                    handicapped(setup.rules, setup.handicap_side, setup.handicap).with_turn(setup.first);
                let fresh = self.context.new_game(Game::from_position(start), seats);
                SavedGame { handicap: setup.handicap, ..fresh }
            }
        };
        self.pages.retain(|page| !matches!(page, Page::NewGame(_)));
        self.open_new_game(saved);
    }

    pub(super) fn challenge(&mut self, opponent: Opponent) {
        self.context.update_active_player(|player| player.opponent = opponent);
        if self.pages.contains(&Page::NewGame(Mode::Computer)) {
            self.open_page(Page::NewGame(Mode::Computer));
        } else {
            self.start(Mode::Computer);
        }
    }

    pub(super) fn rematch(&mut self, opponent: Option<Opponent>) {
        let Some(Activity::Play(play)) = &self.activity else { return };
        let last = play.saved();
        if let Some(stop) = last.journey_stop() {
            return self.act_on_journey(JourneyAction::Open(stop.id));
        }
        let (first, handicap, mut seats) = (last.game.positions()[0], last.handicap, last.seats);
        // A position that was set up by hand gives way to the usual one.
        let start = if handicap > 0 { first } else { Position::start(first.rules()).with_turn(first.turn()) };
        if let Some(opponent) = opponent {
            self.context.update_active_player(|player| player.opponent = opponent);
        }
        if opponent.is_some() || self.player().opponent == Opponent::JustRight {
            let level = self.next_level();
            seats = seats
                .map(|seat| if matches!(seat, Seat::Computer(_)) { Seat::Computer(level) } else { seat });
        }
        let fresh = self.context.new_game(Game::from_position(start), seats);
        self.open_new_game(SavedGame { handicap, ..fresh });
    }

    pub(super) fn play_on(&mut self) {
        let Some(Activity::Replay(replay)) = &self.activity else { return };
        let (game, seats, handicap) = (replay.shown().clone(), replay.saved().seats, replay.saved().handicap);
        if replay.can_play_on(self.settings()) {
            let saved = SavedGame { handicap, ..self.uncounted(game, seats) };
            self.open_new_game(saved);
        }
    }

    /// A game that does not start from the usual position is marked as counted, which keeps it out of the scores.
    fn uncounted(&mut self, game: Game, seats: [Seat; 2]) -> SavedGame {
        SavedGame { counted: true, ..self.context.new_game(game, seats) }
    }

    pub(super) fn open_new_game(&mut self, saved: SavedGame) {
        if let Some(current) = self.player().current_game {
            self.context.store.drop_game_if_unplayed(current);
        }
        self.context.store.save_game(&saved);
        self.offer_to_its_players(&saved);
        self.open_game(saved);
    }

    pub(super) fn open_game(&mut self, saved: SavedGame) {
        // Opening someone else's game hands them the phone, since the result will be theirs.
        if !saved.seats.contains(&Seat::Player(self.player().id)) {
            saved.seats.into_iter().filter_map(Seat::player).rev().for_each(|id| self.make_active(id));
        }
        if self.player().current_game != Some(saved.id) {
            self.context.update_active_player(|player| player.current_game = Some(saved.id));
        }
        let near = self.near_side(&saved);
        let play = Play::new(saved, near, &mut self.context);
        self.set_activity(Some(Activity::Play(Box::new(play))));
    }

    /// The game that the active player had open last. If that has ended or gone, their latest unfinished one
    /// takes its place for good, so that a launch need not list the shelf. A read that fails changes nothing.
    pub(super) fn find_resumable(&mut self) -> Option<SavedGame> {
        let (id, current) = (self.player().id, self.player().current_game?);
        let store = &mut self.context.store;
        if let Some(saved) = store.try_load_game(current).ok()?.filter(|saved| saved.game.outcome().is_none())
        {
            return Some(saved);
        }
        let others = store.list_shelf(ShelfFilter { player: Some(id), finished: false });
        if !others.complete {
            return None;
        }
        let latest = others.games.into_iter().find_map(|game| store.try_load_game(game).transpose());
        let latest = latest.transpose().ok()?;
        store.update_player(id, |player| player.current_game = latest.as_ref().map(|saved| saved.id));
        latest
    }

    /// Makes a game the one to continue, for those of its players who have none.
    pub(super) fn offer_to_its_players(&mut self, saved: &SavedGame) {
        for id in saved.seats.into_iter().filter_map(Seat::player) {
            self.context.store.update_player(id, |player| _ = player.current_game.get_or_insert(saved.id));
        }
    }

    /// The person plays from the bottom of the screen; of two people, the one whose phone it is now.
    pub fn near_side(&self, saved: &SavedGame) -> Side {
        let [white, black] = saved.seats;
        if matches!(white, Seat::Computer(_)) || black == Seat::Player(self.player().id) {
            Side::Black
        } else {
            Side::White
        }
    }
}
