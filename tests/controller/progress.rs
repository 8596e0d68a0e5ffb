//! What the coach notes of a player's games, and the pages that show it.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::levels::{GameResult, Level};
use sixteen_soldiers::coach::{Chances, IdeaCounts, SkillUse, chances_in};
use sixteen_soldiers::controller::{
    Action, BackupAction, BoardAction, Content, Effect, Page, PickedFile, ProgressAction, ShelfAction,
};
use sixteen_soldiers::journey::{StopOutcome, stops};
use sixteen_soldiers::rules::{Game, Move, Position, Rules, Side};
use sixteen_soldiers::store::{Avatar, Colour, Deed, GameId, GameKind, SavedGame, Scoring, Seat, Store};

use crate::services::Peek;
use crate::{Phone, launch};

/// White gives up just after losing a stone.
fn having_lost() -> Phone {
    let start = Position::parse(Rules::default(), "b2/3/2b2/2b2/5/2w2/5/3/w1w w 0 -").unwrap();
    let mut id = GameId::default();
    let mut phone = prepared(|store| {
        let seats = [Seat::Player(store.active_player().id), Seat::Guest];
        let saved = SavedGame::new(Game::from_position(start), seats, 0);
        store.save_game(&saved);
        id = saved.id;
    });
    phone.act([Action::Shelf(ShelfAction::Resume(id))]);
    phone.play("e4-e5 e6xe4");
    phone.act([Action::Board(BoardAction::Resign(Side::White))]);
    phone
}

fn backup_of(phone: &mut Phone) -> Vec<u8> {
    phone.app.take_effects();
    phone.act([Action::Open(Page::Backup), Action::Backup(BackupAction::Save)]);
    let Some(Effect::SaveFile { bytes, .. }) = phone.app.take_effects().pop() else { panic!("no file") };
    bytes
}

fn restore(phone: &mut Phone, bytes: &[u8]) {
    let picked = BackupAction::Picked(PickedFile::read(bytes, None));
    phone.act([Action::Open(Page::Backup), Action::Backup(picked), Action::Backup(BackupAction::Confirm)]);
    phone.app.poll();
}

fn prepared(prepare: impl FnOnce(&mut Store)) -> Phone {
    let mut phone = Phone::new();
    prepare(&mut Store::with_immediate_writes(phone.storage.clone()));
    phone.app = launch(&phone.storage);
    phone
}

/// The games that have been counted, and the mistakes that wait.
fn noted(phone: &mut Phone) -> (usize, usize) {
    phone.settle();
    (phone.app.player().traveller().games_counted(), phone.app.player().progress.mistakes_waiting())
}

#[test]
fn a_game_that_is_never_reviewed_gives_a_puzzle_though_the_child_hurries_on_and_then_all_rests() {
    let mut phone = having_lost();
    phone.act([Action::Open(Page::Home), Action::Lesson("leap")]);
    assert_eq!(noted(&mut phone), (1, 1));
    assert!(phone.app.is_engine_idle());
}

#[test]
fn a_pause_ends_the_work_and_a_game_left_by_a_kill_is_noted_once_from_either_page() {
    let mut phone = having_lost();
    phone.act([Action::Open(Page::Home)]);
    assert!(!phone.app.is_engine_idle());
    phone.app.pause();
    assert!(phone.app.is_engine_idle());
    phone.restart();
    assert_eq!(noted(&mut phone), (0, 0));
    for page in [Page::Puzzles, Page::Progress] {
        phone.act([Action::Open(page)]);
        assert_eq!(noted(&mut phone), (1, 1));
    }
}

/// Plays at random against a guest, with hints and moves taken back. Gives White's ideas in the moves made alone.
fn play_carelessly(phone: &mut Phone, dice: &mut Pcg64) -> (GameId, IdeaCounts) {
    let (id, mut helped) = (phone.start(""), Vec::new());
    while phone.board().game().moves().len() < 16 && phone.board().game().outcome().is_none() {
        let (ply, moves) = (phone.board().game().moves().len(), phone.board().game().legal_moves());
        if dice.random_ratio(1, 12) {
            phone.act([Action::Board(BoardAction::Hint)]);
            helped.push(ply);
        }
        phone.play(&moves.choose(dice).unwrap().to_string());
        if dice.random_ratio(1, 12) {
            phone.act([BoardAction::Undo, BoardAction::Allow].map(Action::Board));
            assert_eq!(phone.board().game().moves().len(), ply);
            helped.push(ply);
        }
    }
    phone.act([Action::Board(BoardAction::Resign(Side::White))]);
    let (game, mut counts) = (phone.board().game(), IdeaCounts::new());
    for ply in
        (0..game.moves().len()).step_by(2).filter(|ply| helped.iter().all(|at| !(*at..at + 3).contains(ply)))
    {
        for (skill, how) in chances_in(&game.positions()[ply], &game.moves()[ply]) {
            let chances = counts.entry(skill).or_default();
            *(if how == SkillUse::Used { &mut chances.used } else { &mut chances.missed }) += 1;
        }
    }
    (id, counts)
}

#[test]
fn the_counts_agree_with_a_recount_through_help_restarts_tabs_deletions_and_backups() {
    for seed in 0..4 {
        // Whoever has beaten the last animal is told of every idea.
        let mut phone = prepared(|store| {
            let (level, result) = (Level::HARDEST, GameResult::Win);
            let win =
                Deed::Computer { level, result, assisted: false, handicap: 0, ranked: true, small: false };
            store.update_player(store.active_player().id, |player| {
                player.history.record(GameId::fresh(), win)
            });
        });
        let (mut dice, mut expected, mut backups) =
            (Pcg64::seed_from_u64(seed), IdeaCounts::new(), Vec::new());
        for games in 1..=6 {
            let (id, counts) = play_carelessly(&mut phone, &mut dice);
            for (skill, chances) in counts {
                expected.entry(skill).and_modify(|sum| *sum = sum.and(chances)).or_insert(chances);
            }
            match (seed + games) % 6 {
                0 => phone.restart(),
                1 => phone.act([Action::Shelf(ShelfAction::Delete(id))]),
                2 => {
                    let mut tab = Phone { app: launch(&phone.storage), storage: phone.storage.clone() };
                    tab.act([Action::Open(Page::Progress)]);
                    tab.settle();
                }
                3 => phone.act([Action::Shelf(ShelfAction::Review(id)), Action::Back]),
                _ => backups.push(backup_of(&mut phone)),
            }
            for backup in backups.iter().chain(&backups) {
                restore(&mut phone, backup);
            }
            phone.act([Action::Open(Page::Progress)]);
            assert_eq!(noted(&mut phone).0, games as usize, "seed {seed}");
            let ideas = phone.app.player().traveller().ideas();
            assert_eq!(IdeaCounts::from_iter(ideas.iter().map(|idea| (idea.skill, idea.in_games))), expected);
        }
        assert!(expected.values().copied().fold(Chances::default(), Chances::and).all() > 0);

        let (backup, before, mut new) = (backup_of(&mut phone), noted(&mut phone), Phone::new());
        for _ in 0..2 {
            restore(&mut new, &backup);
            new.act([Action::Open(Page::Progress)]);
            assert_eq!(noted(&mut new), before);
            assert_eq!(new.app.player().progress.best_move(), phone.app.player().progress.best_move());
        }
    }
}

fn sacrifice(player: Seat) -> SavedGame {
    let start = Position::parse(Rules::default(), "3/3/2b2/4w/3b1/1b2w/4w/3/3 w 0 -").unwrap();
    let mut game = Game::from_position(start);
    ["g4-f4", "f5xf3", "g3xe3xc5"].iter().for_each(|text| game.play(text.parse::<Move>().unwrap()).unwrap());
    game.resign(Side::Black).unwrap();
    SavedGame::new(game, [player, Seat::Computer(Level::EASIEST)], 0)
}

#[test]
fn a_pupils_best_move_plays_after_its_game_is_deleted_and_the_teacher_keeps_the_phone() {
    let (mut pupil, mut game) = Default::default();
    let mut phone = prepared(|store| {
        pupil = store.add_player(Avatar::Fox, Colour::Blue);
        let saved = sacrifice(Seat::Player(pupil));
        store.save_game(&saved);
        game = saved.id;
    });
    let teacher = phone.app.player().id;
    phone.act([Action::Open(Page::Class), ProgressAction::Show(pupil).into()]);
    phone.settle();
    phone.act([Action::Shelf(ShelfAction::Delete(game)), ProgressAction::WatchBestMove(pupil).into()]);
    phone.settle();
    assert_eq!((phone.replay().moves_shown(), phone.replay().length()), (3, 3));
    phone.act([Action::Back]);
    assert_eq!((phone.app.page(), phone.app.player().id), (Page::Pupil(pupil), teacher));
}

#[test]
fn nothing_is_credited_from_an_older_game_that_had_help_somewhere_or_from_a_second_try() {
    let older = |saved| SavedGame { assisted: true, helped_at: None, ..saved };
    for (change, games) in [(older as fn(_) -> _, 1), (SavedGame::unscored, 0)] {
        let mut phone =
            prepared(|store| store.save_game(&change(sacrifice(Seat::Player(store.active_player().id)))));
        phone.act([Action::Open(Page::Progress)]);
        assert_eq!((noted(&mut phone).0, phone.app.player().progress.best_move()), (games, None));
    }
}

#[test]
fn a_released_players_long_shelf_is_noted_no_further_back_than_ten_games() {
    let mut phone = prepared(|store| {
        for _ in 0..25 {
            let mut saved = sacrifice(Seat::Player(store.active_player().id));
            let GameKind::Computer(computer) = &mut saved.kind else { unreachable!() };
            (computer.scoring, saved.helped_at) = (Scoring::Earlier, None);
            store.save_game(&saved);
        }
    });
    phone.act([Action::Open(Page::Progress)]);
    assert_eq!(std::iter::from_fn(|| phone.app.await_answer().then_some(())).count(), 10);
    assert!(noted(&mut phone).0 == 10 && phone.app.player().progress.best_move().is_some());
}

#[test]
fn a_class_with_long_histories_is_read_over_several_frames_with_the_stuck_first() {
    let mut ids = Vec::new();
    let mut phone = prepared(|store| {
        for (avatar, walked, failures) in [(Avatar::Fox, 3, 0), (Avatar::Turtle, 5, 0), (Avatar::Fox, 1, 2)] {
            ids.push(store.add_player(avatar, Colour::Blue));
            store.update_player(ids[ids.len() - 1], |player| {
                let mut record = |deed| player.history.record(GameId::fresh(), deed);
                (0..2_000).for_each(|_| record(Deed::Person { other: ids[0], result: GameResult::Draw }));
                let path = Vec::from_iter(stops().iter().filter(|stop| !stop.is_side_path));
                let done = path[..walked].iter().map(|stop| (stop, StopOutcome::Done));
                for (stop, outcome) in done.chain([(&path[walked], StopOutcome::Failed)].repeat(failures)) {
                    record(Deed::Visit { stop: stop.id.to_owned(), outcome });
                }
            });
        }
    });
    let order = |phone: &Phone| {
        let Content::Class(class) = &phone.app.screen().content else { panic!("another page is open") };
        class.pupils().map(|pupils| Vec::from_iter(pupils.iter().map(|pupil| pupil.id)))
    };
    phone.act([Action::Open(Page::Class)]);
    assert_eq!(order(&phone), None);
    phone.settle();
    assert_eq!(order(&phone), Some(vec![ids[2], ids[1], ids[0], phone.app.player().id]));
}
