//! Which games are rated.

use sixteen_soldiers::ai::levels::{Level, StarReason, handicapped, is_small};
use sixteen_soldiers::journey::stop;
use sixteen_soldiers::rules::{Game, Rules, Side, Variant};
use sixteen_soldiers::store::{GameKind, SavedGame, Seat};

use crate::{open, win};

#[test]
fn a_match_in_which_the_animal_played_down_earns_a_star_but_no_rating() {
    for (id, stones, is_rated) in [("owl", 4, true), ("leopard", 0, true), ("leopard", 4, false)] {
        let dir = tempfile::tempdir().unwrap();
        let mut store = open(&dir);
        let game = Game::from_position(handicapped(Rules::default(), Side::Black, stones));
        let seats = [Seat::Player(store.active_player().id), Seat::Computer(stop(id).unwrap().home)];
        let mut saved = SavedGame::new(game, seats, 7);
        let GameKind::Computer(computer) = &mut saved.kind else { panic!("no animal plays") };
        computer.stop = Some(id.to_owned());
        win(&mut store, &mut saved);
        assert_eq!(saved.star_reason(&store), Some(StarReason::FirstWin), "{id} {stones}");
        assert_eq!(saved.rating_change(&store).is_some(), is_rated, "{id} {stones}");
    }
}

#[test]
fn a_small_game_earns_a_star_but_no_rating_even_after_a_restart() {
    for rules in Variant::ALL.iter().map(|&variant| Rules::new(variant)) {
        let dir = tempfile::tempdir().unwrap();
        let mut store = open(&dir);
        let seats = [Seat::Player(store.active_player().id), Seat::Computer(Level::TIGER)];
        let mut saved = SavedGame::new(Game::new(rules), seats, 7);
        win(&mut store, &mut saved);
        assert_eq!(saved.rating_change(&store).is_none(), is_small(rules), "{rules:?}");
        drop(store);
        let standing = open(&dir).active_player().standing().clone();
        assert_eq!((standing.stars(Level::TIGER), standing.ratings().is_empty()), (1, is_small(rules)));
    }
}
