//! Two running copies of the app on one storage.

use std::thread;

use sixteen_soldiers::ai::levels::{GameResult, Level, Suggestion};
use sixteen_soldiers::rules::{Game, Rules, Variant};
use sixteen_soldiers::store::{Avatar, Colour, Deed, GameId, LookChoice, SavedGame, Store};

use crate::storages::{StorageKind, TestSaves, on_each_storage};
use crate::{finished, played_on, start_game, unfinished, win};

on_each_storage!(
    one_game_taken_two_ways_becomes_two_games_and_no_more,
    a_copy_that_takes_up_the_others_line_keeps_its_own_too,
    the_same_win_in_both_copies_is_one_win,
    a_stale_copy_does_not_take_back_the_others_moves,
    one_copy_that_undoes_and_plays_otherwise_keeps_one_game,
    a_game_that_one_copy_deletes_lives_on_if_the_other_plays_it,
    changes_to_one_player_and_to_the_settings_are_merged,
    rules_that_cannot_be_merged_are_the_later_copys,
    a_player_is_left_when_each_copy_deletes_a_different_one,
    copies_that_start_and_write_at_the_same_time_lose_nothing,
);

/// Two copies that have both opened the same saved game.
fn both_continuing(storage: StorageKind) -> (TestSaves, [(Store, SavedGame); 2]) {
    let saves = TestSaves::new(storage);
    let id = start_game(&mut saves.open(), 2, 1).id;
    let copies = [saves.open(), saves.open()].map(|mut store| {
        let saved = store.load_game(id).unwrap();
        (store, saved)
    });
    (saves, copies)
}

fn play((store, saved): &mut (Store, SavedGame), moves: usize, seed: u64) {
    saved.game = played_on(saved.game.clone(), moves, seed);
    store.save_game(saved);
    store.flush();
}

fn games_on_the_shelf(saves: &TestSaves) -> Vec<Game> {
    let mut store = saves.open();
    unfinished(&mut store).into_iter().map(|id| store.load_game(id).unwrap().game).collect()
}

fn one_game_taken_two_ways_becomes_two_games_and_no_more(storage: StorageKind) {
    let (saves, [mut one, mut other]) = both_continuing(storage);
    for turn in 0..5 {
        play(&mut one, 5, turn);
        // Looking at the shelf must not make the other copy think that the file is its own.
        saves.refresh_copies();
        other.0.load_game(other.1.id).unwrap();
        play(&mut other, 5, 100 + turn);
        assert_eq!(games_on_the_shelf(&saves), [other.1.game.clone(), one.1.game.clone()]);
    }
}

fn a_copy_that_takes_up_the_others_line_keeps_its_own_too(storage: StorageKind) {
    let (saves, [mut one, mut other]) = both_continuing(storage);
    play(&mut other, 5, 2);
    play(&mut one, 5, 1);
    let own_line = one.1.game.clone();
    saves.refresh_copies();
    one.1 = one.0.load_game(one.1.id).unwrap();
    play(&mut one, 1, 3);
    assert_eq!(games_on_the_shelf(&saves), [one.1.game, own_line]);
}

fn the_same_win_in_both_copies_is_one_win(storage: StorageKind) {
    let (saves, copies) = both_continuing(storage);
    copies.into_iter().for_each(|(mut store, mut saved)| win(&mut store, &mut saved));
    let mut store = saves.open();
    assert_eq!((store.active_player().tally().wins, finished(&mut store).len()), (1, 1));
}

fn a_stale_copy_does_not_take_back_the_others_moves(storage: StorageKind) {
    let (saves, [mut busy, mut stale]) = both_continuing(storage);
    play(&mut busy, 10, 1);
    play(&mut stale, 0, 0);
    assert_eq!(games_on_the_shelf(&saves), [busy.1.game.clone()]);
    play(&mut busy, 1, 1);
    assert_eq!(games_on_the_shelf(&saves), [busy.1.game]);
}

fn one_copy_that_undoes_and_plays_otherwise_keeps_one_game(storage: StorageKind) {
    let (saves, [mut only, _]) = both_continuing(storage);
    for seed in 0..4 {
        only.1.game = only.1.game.truncated(0);
        play(&mut only, 6, seed);
    }
    assert_eq!(games_on_the_shelf(&saves), [only.1.game]);
}

fn a_game_that_one_copy_deletes_lives_on_if_the_other_plays_it(storage: StorageKind) {
    let (saves, [mut playing, (mut deleting, saved)]) = both_continuing(storage);
    deleting.delete_game(saved.id);
    deleting.flush();
    play(&mut playing, 3, 1);
    assert_eq!(games_on_the_shelf(&saves), [playing.1.game]);
}

fn changes_to_one_player_and_to_the_settings_are_merged(storage: StorageKind) {
    let (saves, [(mut one, _), (mut other, _)]) = both_continuing(storage);
    let (cat, fox) = (one.active_player().id, one.add_player(Avatar::Fox, Colour::Gold));
    let (level, result) = (Level::EASIEST, GameResult::Win);
    for (turn, lesson) in ["step", "leap", "chain"].into_iter().enumerate() {
        let store = if turn == 1 { &mut other } else { &mut one };
        store.update_player(cat, |player| {
            let win =
                Deed::Computer { level, result, assisted: false, handicap: 0, ranked: true, small: false };
            player.history.record(GameId::fresh(), win);
            player.history.record(GameId::fresh(), Deed::Person { other: fox, result: GameResult::Loss });
            player.progress.finish_lesson(lesson);
        });
        store.flush();
    }
    one.update_player(cat, |player| player.colour = Colour::Blue);
    other.update_player(cat, |player| player.avatar = Avatar::Frog);
    one.update_settings(|settings| settings.theme = LookChoice::Night);
    other.update_settings(|settings| settings.sound = false);
    drop((one, other));

    let store = saves.open();
    let player = store.player(cat).unwrap();
    assert_eq!((player.avatar, player.colour), (Avatar::Frog, Colour::Blue));
    assert_eq!(
        (player.tally().wins, player.against()[&fox].losses, player.standing().stars(level)),
        (3, 3, 3)
    );
    assert!(matches!(player.standing().suggestion(), Some(Suggestion::Harder(_))));
    assert!(["step", "leap", "chain"].iter().all(|lesson| player.progress.is_lesson_done(lesson)));
    assert_eq!((store.settings().theme, store.settings().sound), (LookChoice::Night, false));
}

fn rules_that_cannot_be_merged_are_the_later_copys(storage: StorageKind) {
    let (saves, [(mut one, _), (mut other, _)]) = both_continuing(storage);
    one.update_choices(|choices| choices.setup.rules = Rules::default().with_target(16).unwrap());
    one.flush();
    other.update_choices(|choices| choices.setup.rules = Rules::new(Variant::Alquerque));
    other.flush();
    let mut store = saves.open();
    assert_eq!((store.choices().setup.rules, store.take_notices()), (Rules::new(Variant::Alquerque), vec![]));
}

fn a_player_is_left_when_each_copy_deletes_a_different_one(storage: StorageKind) {
    let saves = TestSaves::new(storage);
    let fox = saves.open().add_player(Avatar::Fox, Colour::Gold);
    let (mut one, mut other) = (saves.open(), saves.open());
    let cat = one.active_player().id;
    assert!(one.delete_player(cat) && other.delete_player(fox));
    drop((one, other));
    assert_eq!(saves.open().active_player().id, cat);
}

fn copies_that_start_and_write_at_the_same_time_lose_nothing(storage: StorageKind) {
    let saves = TestSaves::new(storage);
    let play_twenty = || {
        let mut store = saves.open();
        for seed in 0..20 {
            let mut saved = start_game(&mut store, 4, seed);
            win(&mut store, &mut saved);
            store.flush();
        }
        // On a slow disk, one copy may have given up waiting for the other, until its next try.
        store
    };
    let stores =
        thread::scope(|scope| [scope.spawn(play_twenty), scope.spawn(play_twenty)].map(|copy| copy.join()));
    drop(stores);
    let mut store = saves.open();
    assert_eq!((store.players().len(), store.active_player().tally().wins), (1, 40));
    assert_eq!(finished(&mut store).len(), 40);
}
