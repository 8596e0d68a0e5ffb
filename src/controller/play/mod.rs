//! A game in progress, against the computer or between two people.

mod coaching;
mod history;
mod result;

use std::time::Duration;

use super::activity::BoardActivity;
use super::services::Services;
use super::thinker::Answer;
use super::{Annotations, Guidance, Pace, Table, TableAction, Touch};
use crate::ai::levels::{Level, accepts_draw, choose_move};
use crate::coach::{Find, Hint, Warning};
use crate::rules::{Game, Move, QUIET_LIMIT, Side};
use crate::store::{SavedGame, Seat, Settings};

/// The least time between the end of one move and the start of the computer's.
const BREATH: Duration = Duration::from_millis(350);
/// The countdown to a stall starts this many moves before it.
const STALL_WARNING: u32 = 20;

/// What the game is waiting for, if not a player's touch.
#[derive(Debug)]
enum Wait {
    Nothing,
    Verdict,
    /// The player is to keep or take back a move that the coach questioned.
    Decision(Warning),
    Reply,
    /// The computer has chosen, and waits for the stones to come to rest.
    Stillness(Move),
    Hint,
}

/// Something said about the present turn.
#[derive(Debug)]
enum Remark {
    /// With how many of its three steps are shown.
    Hint(Hint, u8),
    Praise(Find),
    Huffed,
    DrawDeclined,
}

pub struct Play {
    saved: SavedGame,
    table: Table,
    wait: Wait,
    remark: Option<Remark>,
    /// Whether the result's dialog has been shown.
    announced: bool,
}

impl Play {
    pub(super) fn new(saved: SavedGame, near: Side, services: &mut Services) -> Play {
        let table = Table::new(&saved.game, near);
        let mut play = Play { saved, table, wait: Wait::Nothing, remark: None, announced: false };
        if play.awaits_move() {
            play.table.restore_entry(&play.saved.entry);
        }
        if play.game().outcome().is_some() && !play.saved.counted {
            play.save(services);
        }
        play
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    /// The computer's side and level, if it plays.
    pub fn computer(&self) -> Option<(Side, Level)> {
        Side::ALL.into_iter().find_map(|side| Some((side, self.level_of(side)?)))
    }

    pub fn is_questioned(&self) -> bool {
        matches!(self.wait, Wait::Decision(_))
    }

    /// The moves left before the quiet limit, once that is near.
    pub fn moves_to_stall(&self) -> Option<u32> {
        Some(QUIET_LIMIT.saturating_sub(self.game().position().quiet_moves()))
            .filter(|&moves| moves <= STALL_WARNING)
    }

    fn level_of(&self, side: Side) -> Option<Level> {
        match self.saved.seats[side.index()] {
            Seat::Computer(level) => Some(level),
            Seat::Player(_) | Seat::Guest => None,
        }
    }

    fn turn(&self) -> Side {
        self.game().position().turn()
    }

    fn touch(&mut self, touch: Touch, services: &mut Services) {
        if self.awaits_move() {
            match self.table.touch(touch) {
                Some(played) => self.commit_own(played, services),
                None if self.table.entered_points() != self.saved.entry => self.save(services),
                None => {}
            }
        } else if self.is_questioned() {
            self.table.hurry();
        } else if self.game().outcome().is_none() {
            self.table.touch_early(touch, !self.turn());
        }
    }

    /// Records a move that a person made on the table.
    fn commit_own(&mut self, played: Move, services: &mut Services) {
        let before = self.game().clone();
        self.remark = None;
        self.commit(played.clone(), services);
        self.seek_verdict(before, played, services);
    }

    /// Records a move that the table has played.
    fn commit(&mut self, played: Move, services: &mut Services) {
        self.stop_waiting(services);
        if self.saved.redo.pop_if(|next| *next == played).is_none() {
            self.saved.redo.clear();
        }
        if self.saved.game.play(played).is_ok() {
            self.save(services);
        }
    }

    fn stop_waiting(&mut self, services: &mut Services) {
        services.thinker.cancel();
        self.wait = Wait::Nothing;
    }

    fn save(&mut self, services: &mut Services) {
        self.saved.entry = self.table.entered_points();
        self.saved.touch();
        if self.game().outcome().is_some() {
            result::count_and_save(&mut self.saved, &mut services.store);
        } else {
            services.store.save_game(&self.saved);
        }
    }

    /// Ends the game by resignation or agreement.
    fn declare(&mut self, services: &mut Services, end: impl FnOnce(&mut Game) -> bool) {
        if end(&mut self.saved.game) {
            self.stop_waiting(services);
            self.table.put_down();
            self.saved.redo.clear();
            self.save(services);
        }
    }

    fn seek_reply(&mut self, level: Level, services: &mut Services) {
        let (game, seed) = (self.game().clone(), self.saved.seed);
        services
            .thinker
            .ask(move |desk| Answer::Reply(choose_move(level, &game, seed, desk.engine, desk.stop)));
        self.wait = Wait::Reply;
        self.table.wait(BREATH);
    }

    fn turn_guidance(&self) -> Guidance {
        let position = self.game().position();
        let huff_due = !position.at_fault().is_empty();
        if let Some(moves) = self.moves_to_stall().filter(|_| !huff_due && !position.must_capture()) {
            return Guidance::StallIn(moves);
        }
        match self.level_of(self.turn()) {
            Some(_) if huff_due => Guidance::Huffed,
            Some(_) => Guidance::Thinking(self.turn()),
            None if huff_due => Guidance::Huff,
            None if position.must_capture() => Guidance::MustCapture,
            None if self.game().occurrences() > 1 => Guidance::Repeating,
            None if self.computer().is_some() => Guidance::YourTurn,
            None => Guidance::TurnOf(self.turn()),
        }
    }
}

impl BoardActivity for Play {
    fn table(&self) -> &Table {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn awaits_move(&self) -> bool {
        self.game().outcome().is_none() && self.level_of(self.turn()).is_none()
    }

    fn guidance(&self) -> Guidance {
        if let Some(outcome) = self.game().outcome() {
            return Guidance::Over(outcome);
        }
        Guidance::for_entry(&self.table)
            .or_else(|| self.coach_guidance())
            .unwrap_or_else(|| self.turn_guidance())
    }

    fn annotations(&self, settings: &Settings) -> Annotations {
        self.coach_annotations(settings)
    }

    fn act(&mut self, action: TableAction, services: &mut Services) {
        match action {
            TableAction::Touch(touch) => self.touch(touch, services),
            TableAction::Done => {
                self.table.stop_chain().into_iter().for_each(|played| self.commit_own(played, services))
            }
            TableAction::Undo => self.undo(services),
            TableAction::Redo => self.redo(services),
            TableAction::Hint => self.next_hint(services),
            TableAction::Insist if self.is_questioned() => {
                self.table.hurry();
                self.wait = Wait::Nothing;
            }
            TableAction::Resign(side) if self.level_of(side).is_none() => {
                self.declare(services, |game| game.resign(side).is_ok());
            }
            TableAction::OfferDraw => match self.computer() {
                Some((side, level)) if !accepts_draw(level, self.game(), side) => {
                    self.table.put_down();
                    self.remark = Some(Remark::DrawDeclined);
                    self.save(services);
                }
                _ => self.declare(services, |game| game.agree_draw().is_ok()),
            },
            _ => {}
        }
    }

    fn receive(&mut self, answer: Answer, services: &mut Services) {
        self.wait = Wait::Nothing;
        match answer {
            Answer::Reply(Some(reply)) => self.wait = Wait::Stillness(reply),
            Answer::Verdict(verdict) => self.hear_verdict(verdict, services),
            Answer::Hint(hint) => self.remark = hint.map(|hint| Remark::Hint(hint, 1)),
            _ => {}
        }
    }

    fn proceed(&mut self, services: &mut Services) {
        match &self.wait {
            Wait::Verdict | Wait::Reply | Wait::Hint if !services.thinker.is_busy() => {
                self.wait = Wait::Nothing
            }
            Wait::Stillness(reply) if self.table.is_at_rest() => {
                let reply = reply.clone();
                if matches!(reply, Move::Huff(_)) {
                    self.remark = Some(Remark::Huffed);
                }
                self.table.play(&reply, Pace::Gentle);
                self.commit(reply, services);
            }
            _ => {}
        }
        if let Some(outcome) = self.game().outcome() {
            if self.table.is_at_rest() && !std::mem::replace(&mut self.announced, true) {
                result::announce(outcome, self.computer().map(|(side, _)| side), services);
            }
        } else if let Some(level) = self.level_of(self.turn()) {
            if matches!(self.wait, Wait::Nothing) {
                self.seek_reply(level, services);
            }
        } else {
            self.table.open_turn();
        }
    }
}
