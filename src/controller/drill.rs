//! An ending played out against the tables. The player is White.

use super::activity::BoardActivity;
use super::context::Context;
use super::{Annotations, Answer, Guidance, Pace, Question, Sound, Table, TableAction};
use crate::ai::levels::Level;
use crate::rules::{Game, Move, Side};
use crate::store::{Settings, Store};
use crate::study::{DrillKind, solved_moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillStage {
    Playing,
    /// The win, or the draw that was to be held, is gone.
    Slipped,
    Done,
}

pub struct Drill {
    kind: DrillKind,
    par: u32,
    game: Game,
    table: Table,
    stage: DrillStage,
    /// The defender's move, which waits for the stones to come to rest.
    reply: Option<Move>,
    hint: Option<Move>,
    /// A hint was asked for, or a move taken back.
    is_aided: bool,
}

impl Drill {
    pub(super) fn new(kind: DrillKind, context: &mut Context) -> Drill {
        let (position, par) = kind.deal(&mut context.random);
        let game = Game::from_position(position);
        let table = Table::new(&game, Side::White);
        Drill { kind, par, game, table, stage: DrillStage::Playing, reply: None, hint: None, is_aided: false }
    }

    pub fn kind(&self) -> DrillKind {
        self.kind
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> DrillStage {
        self.stage
    }

    pub fn has_ended(&self) -> bool {
        self.stage != DrillStage::Playing
    }

    /// A slip can always be taken back, as a wrong try in a puzzle is.
    pub fn can_undo(&self, settings: &Settings) -> bool {
        match self.stage {
            DrillStage::Playing => settings.undo && !self.game.moves().is_empty(),
            DrillStage::Slipped => true,
            DrillStage::Done => false,
        }
    }

    fn own_moves(&self) -> u32 {
        self.game.moves().len().div_ceil(2) as u32
    }

    /// Records a move that the player made on the table.
    fn commit(&mut self, played: Move, context: &mut Context) {
        let after = |played: &Move| self.game.position().play(played).ok();
        let result =
            solved_moves(&self.game).into_iter().find(|line| after(&line.moves[0]) == after(&played));
        self.game.play(played).ok();
        self.hint = None;
        if !result.is_some_and(|line| self.kind.is_kept_by(line.score)) {
            self.slip(context);
        }
    }

    fn slip(&mut self, context: &mut Context) {
        self.stage = DrillStage::Slipped;
        context.cue(Sound::Refused);
    }

    fn undo(&mut self, context: &mut Context) {
        self.table.hurry();
        if self.table.take_back_leap() || !self.can_undo(context.store.settings()) {
            return;
        }
        context.engine.cancel();
        (self.stage, self.reply, self.hint, self.is_aided) = (DrillStage::Playing, None, None, true);
        while let Some(undone) = self.game.undo() {
            self.table.unplay(&undone, &self.game);
            if self.game.position().turn() == Side::White {
                break;
            }
        }
    }

    fn finish(&mut self, context: &mut Context) {
        self.stage = DrillStage::Done;
        let is_perfect = !self.is_aided && self.own_moves() <= self.par;
        context.update_active_player(|player| player.progress.record_drill(self.kind.id(), is_perfect));
        context.celebrate();
    }
}

impl BoardActivity for Drill {
    fn table(&self) -> &Table {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn awaits_move(&self) -> bool {
        !self.has_ended() && self.game.outcome().is_none() && self.game.position().turn() == Side::White
    }

    fn guidance(&self) -> Guidance {
        let (kind, stage, moves, par) = (self.kind, self.stage, self.own_moves(), self.par);
        Guidance::for_entry(&self.table).unwrap_or(Guidance::Drill { kind, stage, moves, par })
    }

    fn annotations(&self, _store: &Store) -> Annotations {
        Annotations { good_moves: self.hint.iter().cloned().collect(), ..Annotations::default() }
    }

    fn act(&mut self, action: TableAction, context: &mut Context) {
        match action {
            TableAction::Undo => self.undo(context),
            TableAction::Touch(touch) if self.awaits_move() => {
                self.table.touch(touch).into_iter().for_each(|played| self.commit(played, context));
            }
            TableAction::Touch(touch) if !self.has_ended() => self.table.touch_early(touch, Side::White),
            TableAction::Hint if self.awaits_move() && context.store.settings().hints => {
                self.table.put_down();
                self.hint = solved_moves(&self.game).into_iter().flat_map(|line| line.moves).next();
                self.is_aided = true;
            }
            _ => {}
        }
    }

    fn receive(&mut self, answer: Answer, _context: &mut Context) {
        if let Answer::Reply(reply) = answer {
            self.reply = reply;
        }
    }

    fn proceed(&mut self, context: &mut Context) {
        if let Some(reply) = self.reply.take_if(|_| self.table.is_at_rest()) {
            self.table.play(&reply, Pace::Brisk);
            self.game.play(reply).ok();
        }
        let (is_holding, outcome) = (self.kind == DrillKind::HoldTheDraw, self.game.outcome());
        if self.has_ended() {
            self.table.forget_early_pick();
        } else if outcome.is_some_and(|end| end.winner.is_none()) && !is_holding {
            // The defender has brought a position about for the third time.
            self.slip(context);
        } else if outcome.is_some() || (is_holding && self.own_moves() >= self.par) {
            if self.table.is_at_rest() {
                self.finish(context);
            }
        } else if self.awaits_move() {
            self.table.open_turn();
        } else if self.reply.is_none() && !context.engine.is_busy() {
            context.engine.ask(Question::Reply { level: Level::HARDEST, game: self.game.clone(), seed: 0 });
        }
    }
}
