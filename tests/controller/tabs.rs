//! Two tabs on one database, and a database that goes away.

use std::time::Duration;

use sixteen_soldiers::ai::levels::{GameResult, Level};
use sixteen_soldiers::controller::{
    Action, Activity, Controller, FamilyAction, Mode, Notice, Page, Scene, ShelfAction,
};
use sixteen_soldiers::rules::{CaptureRule, Move};
use sixteen_soldiers::store::{Avatar, BrowserSaves, Colour, Deed, GameId, ShelfFilter};

use crate::database::{Database, Tab};
use crate::services::Peek;
use crate::services::services;
use crate::tap;

struct Window {
    app: Controller,
    tab: Tab,
}

impl Window {
    fn open(database: &Database) -> Window {
        let (store, tab) = Tab::open(database, || {});
        Window { app: Controller::new(services(store)), tab }
    }

    /// A first tab, with a game between two people on its board.
    fn playing(database: &mut Database, moves: &str) -> Window {
        let mut window = Window::open(database);
        window.app.act(Action::Start(Mode::TwoPlayers));
        window.app.act(Action::Captures(CaptureRule::Compulsory));
        window.play(moves);
        window.save(database);
        window
    }

    fn play(&mut self, moves: &str) {
        for played in moves.split_whitespace().map(|text| text.parse::<Move>().unwrap()) {
            [played.origin()].iter().chain(played.landings()).for_each(|&point| self.app.act(tap(point)));
        }
    }

    fn save(&mut self, database: &mut Database) {
        self.tab.save(database);
        self.app.poll();
    }

    fn game(&self) -> (GameId, String) {
        let Some(Activity::Play(play)) = self.app.activity() else { panic!("no game is on the board") };
        (play.saved().id, Vec::from_iter(play.game().moves().iter().map(Move::to_string)).join(" "))
    }

    fn games_on_the_shelf(&mut self) -> usize {
        self.app.act(Action::Open(Page::Shelf));
        self.app.shelf().games.len()
    }
}

#[test]
fn a_tab_that_is_behind_shows_the_others_moves_and_takes_none_back() {
    for has_heard in [true, false] {
        let mut database = Database::default();
        let mut first = Window::playing(&mut database, "");
        let mut second = Window::open(&database);
        second.play("d4-e5 f6xd4 c3xe5");
        second.save(&mut database);
        has_heard.then(|| first.tab.refresh(&database));
        first.app.act(tap("e4".parse().unwrap()));
        first.save(&mut database);
        assert_eq!(first.game(), second.game());
        assert_eq!(Window::open(&database).games_on_the_shelf(), 1);
    }
}

#[test]
fn a_tab_whose_move_crossed_the_others_goes_on_with_its_own_line() {
    let mut database = Database::default();
    let mut first = Window::playing(&mut database, "");
    let mut second = Window::open(&database);
    first.play("d4-e5");
    second.play("e4-e5");
    for _ in 0..2 {
        first.save(&mut database);
        second.save(&mut database);
    }
    second.play("e6xe4");
    second.save(&mut database);
    first.save(&mut database);
    assert_eq!([first.game().1, second.game().1], ["d4-e5", "e4-e5 e6xe4"]);
    assert_eq!(first.games_on_the_shelf(), 2);
}

#[test]
fn a_tab_learns_of_a_new_player_and_of_a_deleted_game() {
    let mut database = Database::default();
    let mut first = Window::playing(&mut database, "d4-e5");
    let mut second = Window::open(&database);
    second.app.act(Action::Family(FamilyAction::Add));
    second.app.act(Action::Shelf(ShelfAction::Delete(first.game().0)));
    second.app.gate().unwrap().code.into_iter().for_each(|digit| second.app.act(Action::GateDigit(digit)));
    second.save(&mut database);
    first.save(&mut database);
    assert!(first.app.activity().is_none() && first.app.notice() == Some(&Notice::GameMissing));
    assert_eq!(first.app.store().players().len(), 2);
}

#[test]
fn a_cleared_database_is_written_again_whole_even_if_a_new_tab_has_begun_it() {
    for has_new_tab in [false, true] {
        let mut database = Database::default();
        let mut window = Window::playing(&mut database, "d4-e5");
        for _ in 0..2 {
            window.app.act(Action::Family(FamilyAction::Add));
            window.save(&mut database);
        }
        window.app.act(Action::Continue);
        database = Database::default();
        has_new_tab.then(|| Window::playing(&mut database, "e4-e5"));
        window.play("f6xd4");
        window.save(&mut database);

        let mut next = Window::open(&database);
        assert_eq!(
            (next.app.store().players().len(), next.games_on_the_shelf()),
            (3, 1 + usize::from(has_new_tab))
        );
        assert_eq!(next.app.saved_game(window.game().0).unwrap().game.moves().len(), 2);
    }
}

#[test]
fn rows_that_could_not_be_saved_are_merged_by_the_next_page() {
    let mut database = Database::default();
    let mut lost = Window::playing(&mut database, "d4-e5");
    lost.play("f6xd4 c3xe5");
    let rescued = lost.tab.saves.unsaved_rows();
    let mut other = Window::open(&database);
    other.app.act(Action::Family(FamilyAction::Add));
    other.save(&mut database);

    let (store, mut saves) = BrowserSaves::open(database.rows_since(0), rescued, || {});
    assert!(saves.has_waiting_writes() && store.players().len() == 2);
    database.put(saves.begin_round());
    saves.finish_round(Ok(()));
    assert!(!saves.has_waiting_writes());
    let mut next = Window::open(&database);
    next.app.act(Action::Continue);
    assert_eq!(next.game(), lost.game());
}

#[test]
fn two_tabs_that_could_not_save_one_game_lose_neither_line() {
    let mut database = Database::default();
    let mut tabs = [Window::playing(&mut database, "d4-e5 f6xd4"), Window::open(&database)];
    tabs[0].play("c3xe5");
    tabs[1].play("d3xd5");
    let rescued = tabs.iter_mut().flat_map(|window| window.tab.saves.unsaved_rows()).collect();

    let (mut store, _) = BrowserSaves::open(database.rows_since(0), rescued, || {});
    let ids = store.list_shelf(ShelfFilter { player: None, finished: false }).games;
    let kept = Vec::from_iter(ids.into_iter().map(|id| store.load_game(id).unwrap().game));
    for window in &tabs {
        let Some(Activity::Play(play)) = window.app.activity() else { panic!("no game is on the board") };
        assert!(play.game().moves().len() == 3 && kept.contains(play.game()));
    }
}

#[test]
fn another_tabs_save_does_not_cut_a_friends_arrival_short() {
    let mut database = Database::default();
    let [mut first, mut second] = [(); 2].map(|()| Window::open(&database));
    let win = Deed::Computer {
        level: Level::EASIEST,
        result: GameResult::Win,
        assisted: false,
        handicap: 0,
        ranked: true,
        small: false,
    };
    let id = first.app.player().id;
    first.app.store_mut().update_player(id, |player| player.history.record(GameId::fresh(), win));
    first.save(&mut database);
    first.app.advance(Duration::from_secs(1));
    let moment =
        |app: &Controller| app.screen().story().map(|story| (story.scene().cloned(), story.progress()));
    let before = moment(&first.app);
    assert!(matches!(before, Some((Some(Scene::MovingIn(_)), 0.1..0.9))), "{before:?}");

    second.app.store_mut().add_player(Avatar::Fox, Colour::Blue);
    second.save(&mut database);
    first.tab.refresh(&database);
    first.app.poll();
    assert_eq!((first.app.store().players().len(), moment(&first.app)), (2, before));
}
