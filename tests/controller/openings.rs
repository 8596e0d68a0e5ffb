//! Every trap practised from both sides, and a seeded monkey in the explorer and the practices.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::book::{Book, Trap};
use sixteen_soldiers::coach::{DrillScore, Mistake};
use sixteen_soldiers::controller::{
    Action, Activity, Ask, BackupAction, BoardAction, FamilyAction, Guidance, OpeningsAction, Page,
    StudyAction, TrapId, TrapPrompt, TrapRole,
};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Game, Move};
use sixteen_soldiers::store::{Avatar, Colour};

use crate::backup::{back_up, pick};
use crate::services::Peek;
use crate::{Phone, tap};

fn traps() -> impl Iterator<Item = (TrapId, &'static Trap)> {
    Book::CAPTURES.map(Book::nearest).into_iter().flat_map(TrapId::all)
}

impl Phone {
    fn practise(&mut self, id: TrapId, role: TrapRole) {
        self.act([OpeningsAction::Practise(id, role).into()]);
        self.settle();
    }

    /// Taps a move, and stops a chain that could go on.
    fn try_move(&mut self, played: &Move) {
        self.play(&played.to_string());
        self.act([BoardAction::Done.into()]);
        self.settle();
    }

    fn task_game(&self) -> Game {
        let Some(Activity::Task(task)) = self.app.activity() else { panic!("no task is on the board") };
        task.game().clone()
    }

    fn spring(&mut self, id: TrapId, trap: &Trap) {
        self.practise(id, TrapRole::Spring);
        assert_eq!(self.app.board().near, trap.setter());
        [trap.setting_move()]
            .into_iter()
            .chain(trap.win().iter().step_by(2))
            .for_each(|it| self.try_move(it));
    }

    fn trap_score(&self, trap: &Trap, role: TrapRole) -> (u32, u32) {
        let DrillScore { done, perfect, .. } = self.app.player().progress.drill_score(&role.drill_id(trap));
        (done, perfect)
    }
}

#[test]
fn every_trap_can_be_sprung_to_the_end_of_its_line() {
    let mut phone = Phone::new();
    for (id, trap) in traps() {
        phone.spring(id, trap);
        assert_eq!(
            (phone.app.board().guidance, &phone.task_game()),
            (Guidance::Solved, trap.game()),
            "{id:?}"
        );
        assert_eq!(TrapRole::ALL.map(|role| phone.trap_score(trap, role)), [(1, 1), (0, 0)]);
    }
}

#[test]
fn where_the_board_is_the_same_from_both_sides_a_trap_can_be_sprung_from_either() {
    let (mut phone, mut mirrored) = (Phone::new(), 0);
    let image = |played: &Move| {
        let name = |letter: char| {
            if ('a'..='i').contains(&letter) { (b'a' + b'i' - letter as u8) as char } else { letter }
        };
        String::from_iter(played.to_string().chars().map(name)).parse::<Move>().unwrap()
    };
    for (id, trap) in traps() {
        phone.practise(id, TrapRole::Spring);
        let before = *phone.task_game().position();
        if before == before.mirrored() && image(trap.setting_move()) != *trap.setting_move() {
            for played in [trap.setting_move()].into_iter().chain(trap.win().iter().step_by(2)) {
                phone.try_move(&image(played));
            }
            assert_eq!(*phone.task_game().position(), trap.game().position().mirrored());
            assert_eq!(phone.trap_score(trap, TrapRole::Spring), (1, 1));
            mirrored += 1;
        }
    }
    assert!(mirrored > 0);
}

#[test]
fn a_move_that_lets_the_trap_go_is_taken_back_and_the_hints_then_win_the_stones() {
    let (mut phone, mut refused) = (Phone::new(), 0);
    for (id, trap) in traps().step_by(3) {
        phone.practise(id, TrapRole::Spring);
        let before = phone.task_game();
        let is_no_image = |other: &&Move| {
            let after = before.position().play(other).unwrap();
            ![after, after.mirrored()].contains(trap.set().position())
        };
        phone.try_move(before.legal_moves().iter().find(is_no_image).unwrap());
        assert_eq!(phone.task_game(), before);
        phone.try_move(trap.setting_move());
        if let Some(other) = trap.entered().legal_moves().iter().rfind(|&other| *other != trap.win()[0]) {
            phone.try_move(other);
            refused += usize::from(matches!(phone.app.board().guidance, Guidance::Mistake(_)));
        }
        while phone.app.board().awaits_move {
            assert_eq!(phone.app.board().board.position(), phone.task_game().position());
            phone.act([BoardAction::Hint; 2].map(Action::Board));
            phone.try_move(&phone.app.board().annotations.good_moves[0].clone());
        }
        assert!(phone.task_game().position().lead(trap.setter()) >= trap.stones as i32, "{id:?}");
        assert_eq!(phone.trap_score(trap, TrapRole::Spring), (1, 0));
    }
    assert!(refused >= 4, "{refused}");
}

#[test]
fn every_trap_refuses_its_reply_and_is_avoided_by_each_sound_move() {
    let mut phone = Phone::new();
    for (id, trap) in traps() {
        let sound = Book::nearest(id.capture).sound_moves(trap.set().position());
        for (nth, escape) in sound.iter().enumerate() {
            phone.practise(id, TrapRole::Avoid);
            assert_eq!(phone.app.board().near, !trap.setter());
            if nth == 0 {
                phone.try_move(trap.reply());
                assert_eq!(phone.app.board().guidance, Guidance::Trap(TrapPrompt::WalkedIn));
                assert_eq!(phone.app.board().board.position(), trap.set().position());
            }
            phone.try_move(&escape.played);
            assert_eq!(phone.app.board().guidance, Guidance::Trap(TrapPrompt::Avoided(trap.reply().clone())));
        }
        assert_eq!(phone.trap_score(trap, TrapRole::Avoid), (sound.len() as u32, sound.len() as u32 - 1));
    }
}

#[test]
fn another_blunder_is_shown_for_what_it_loses() {
    let (mut phone, mut shown) = (Phone::new(), 0);
    for (id, trap) in traps().step_by(12) {
        phone.practise(id, TrapRole::Avoid);
        let (set, book) = (trap.set(), Book::nearest(id.capture));
        for played in set.legal_moves().iter().filter(|played| !book.is_sound(set.position(), played)) {
            phone.try_move(played);
            assert_eq!(phone.task_game(), set);
            shown +=
                usize::from(matches!(phone.app.board().guidance, Guidance::Mistake(Mistake::LosesStones(_))));
        }
    }
    assert!(shown >= 2, "{shown}");
}

#[test]
fn a_practice_is_its_players_own_and_outlasts_a_restart_and_two_restores() {
    let (mut phone, (id, trap)) = (Phone::new(), traps().next().unwrap());
    phone.spring(id, trap);
    phone.restart();
    assert_eq!(phone.trap_score(trap, TrapRole::Spring), (1, 1));
    let (bytes, mut other) = (back_up(&mut phone), Phone::new());
    for _ in 0..2 {
        other.act([Action::Open(Page::Backup), pick(&bytes), Action::Backup(BackupAction::Confirm)]);
        other.app.poll();
        assert_eq!(other.trap_score(trap, TrapRole::Spring), (1, 1));
    }
    let second = phone.app.store_mut().add_player(Avatar::Fox, Colour::Blue);
    phone.act([Action::Open(Page::Players), FamilyAction::Choose(second).into()]);
    assert_eq!(phone.trap_score(trap, TrapRole::Spring), (0, 0));
}

#[test]
fn next_goes_through_both_sides_of_every_trap_and_ends_at_their_list() {
    let (mut phone, capture) = (Phone::new(), CaptureRule::Optional);
    phone.practise(TrapId { capture, number: 1 }, TrapRole::Spring);
    for _ in 0..2 * Book::nearest(capture).traps().len() {
        assert!(phone.app.activity().is_some());
        phone.act([Action::NextExercise]);
    }
    assert!(phone.app.activity().is_none() && phone.app.page() == Page::Traps(capture));
}

#[test]
fn the_board_keeps_to_the_game_whatever_is_tapped_in_the_book() {
    let (mut random, mut phone, mut checked) = (Pcg64::seed_from_u64(3), Phone::new(), [0, 0]);
    for _ in 0..1_500 {
        let capture = *CaptureRule::ALL.choose(&mut random).unwrap();
        let id = TrapId { capture, number: random.random_range(0..15) };
        let board = phone.app.activity().map(Activity::live_board);
        let legal = board.and_then(|board| board.position().legal_moves().choose(&mut random).cloned());
        let action: Action = match (random.random_range(0..40), legal) {
            (0, _) => OpeningsAction::Explore(capture).into(),
            (1 | 2, _) | (_, None) => OpeningsAction::ShowTrap(id).into(),
            (3, _) => OpeningsAction::Practise(id, *TrapRole::ALL.choose(&mut random).unwrap()).into(),
            (4, _) => Action::Back,
            (5, _) => Ask::SoundMoves.into(),
            (6, _) => Action::FlipBoard,
            (7, _) => StudyAction::Open.into(),
            (8, _) => BoardAction::Why.into(),
            (9, _) => BoardAction::Hint.into(),
            (10, _) => BoardAction::Done.into(),
            (11, _) => OpeningsAction::Play("e1xe9".parse().unwrap()).into(),
            (12..17, _) => BoardAction::Undo.into(),
            (17..24, _) => BoardAction::Redo.into(),
            (24..27, Some(played)) => OpeningsAction::Play(played).into(),
            (_, Some(played)) => {
                phone.act([tap(played.origin())]);
                tap(played.landings()[0])
            }
        };
        phone.act([action]);
        if let Some(Activity::Study(_)) = phone.app.activity() {
            phone.act([Action::Back]);
        }
        if random.random_ratio(1, 8) {
            phone.app.await_answer();
        }
        phone.app.advance(Duration::from_millis(random.random_range(0..900)));
        let (kind, game) = match phone.app.activity() {
            Some(Activity::Explorer(explorer)) => (0, explorer.game()),
            Some(activity @ Activity::Task(task)) if activity.awaits_move() => (1, task.game()),
            _ => continue,
        };
        let shown = phone.app.board();
        assert_eq!(shown.board.position(), game.position());
        let mut arrows = shown.annotations.good_moves.iter().chain(&shown.annotations.bad_moves);
        assert!(arrows.all(|arrow| game.position().play(arrow).is_ok()));
        checked[kind] += 1;
    }
    assert!(checked.iter().all(|&count| count > 80), "{checked:?}");
}
