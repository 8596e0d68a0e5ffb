//! A child who has come some way along the journey.

#![allow(dead_code, reason = "the tests and the gallery each use a part")]

use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::controller::JourneyAction;
use sixteen_soldiers::journey::{self, StopOutcome, stops};
use sixteen_soldiers::rules::Rules;
use sixteen_soldiers::store::{Deed, GameId, GameKind, Player, Seat, Store};

use super::super::phone::{Phone, game, leave_open};
use super::{LAST_CHAIN, follow_the_hand, playing};

/// Every stop of the main path before this one is done, but no friend has been seen to come to the banyan.
pub fn walk_to(store: &mut Store, id: &str) {
    store.update_player(store.active_player().id, |player| {
        for stop in stops().iter().take_while(|stop| stop.id != id).filter(|stop| !stop.is_side_path) {
            let visit = Deed::Visit { stop: stop.id.to_owned(), outcome: StopOutcome::Done };
            player.history.record(GameId::fresh(), visit);
            player.meet(stop.home);
        }
        put_off_returns(player);
    });
}

/// After a return none is due for three stops, so Next leads on.
pub fn put_off_returns(player: &mut Player) {
    if player.journey().is_return(&stops()[0]) {
        let visit = Deed::Visit { stop: stops()[0].id.to_owned(), outcome: StopOutcome::Done };
        player.history.record(GameId::fresh(), visit);
    }
}

pub fn welcome_all(store: &mut Store) {
    store.update_player(store.active_player().id, |player| {
        Vec::from_iter(player.traveller().friends()).into_iter().for_each(|friend| player.welcome(friend));
        player.has_seen_finale = player.traveller().is_friend(Level::HARDEST);
    });
}

/// At Home, with this stop still to do.
pub fn having_come_to(id: &str) -> Phone {
    Phone::with_saves(|store| {
        walk_to(store, id);
        welcome_all(store);
    })
}

/// On the board of a stop that has just been done. A game is joined at its last move.
pub fn just_after(id: &str) -> Phone {
    let stop = journey::stop(id).unwrap();
    let arrive = |store: &mut Store| {
        walk_to(store, id);
        welcome_all(store);
        store.update_player(store.active_player().id, |player| player.meet(stop.home));
    };
    if !stop.is_game() {
        let phone = playing(Phone::with_saves(arrive), "map");
        phone.app.act(JourneyAction::Open(stop.id).into());
        phone.settle();
        return follow_the_hand(phone);
    }
    let phone = Phone::with_saves(|store| {
        arrive(store);
        let mut saved =
            leave_open(store, game(Rules::default(), Some(LAST_CHAIN), ""), Seat::Computer(stop.home));
        let GameKind::Computer(computer) = &mut saved.kind else { unreachable!() };
        computer.stop = Some(stop.id.to_owned());
        store.save_game(&saved);
    });
    playing(phone, "point-d4 point-f6 point-d6 point-d4")
}
