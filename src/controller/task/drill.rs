//! The judge of an ending that is played out against the tables.

use super::{Judge, Ruling, Stage, Tries};
use crate::ai::levels::Level;
use crate::coach::result_of_move;
use crate::controller::{
    Action, Annotations, Answer, BoardAction, Context, Go, Guidance, Offered, Panel, Question, Sound, Title,
    Tool,
};
use crate::rules::{Game, Move, Side};
use crate::store::Store;
use crate::study::{DrillKind, solved_moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillStage {
    Playing,
    /// The win, or the draw that was to be held, is gone.
    Slipped,
    Done,
}

struct DrillJudge {
    kind: DrillKind,
    par: u32,
    game: Game,
    /// A hint was asked for, or a move taken back.
    is_aided: bool,
}

pub fn open_drill(kind: DrillKind, context: &mut Context) -> Go {
    let (position, par) = kind.deal(&mut context.random);
    let game = Game::from_position(position);
    let tries = Tries::new(&game, None);
    super::begin(DrillJudge { kind, par, game, is_aided: false }, tries)
}

fn own_moves(game: &Game) -> u32 {
    game.moves().len().div_ceil(2) as u32
}

impl DrillJudge {
    /// A slip can always be taken back, as a wrong try in a puzzle is.
    fn can_undo(&self, tries: &Tries, store: &Store) -> bool {
        tries.stage == Stage::Lost
            || (!tries.is_solved() && store.settings().undo && !self.game.moves().is_empty())
    }

    /// How the drill stands in a game whose moves have all kept its result.
    fn stage_of(&self, game: &Game) -> Stage {
        match (game.outcome(), self.kind == DrillKind::HoldTheDraw) {
            // The defender has brought a position about for the third time.
            (Some(end), false) if end.winner.is_none() => Stage::Lost,
            (None, is_holding) if !is_holding || own_moves(game) < self.par => Stage::Trying(None),
            _ => Stage::Solved,
        }
    }
}

impl Judge for DrillJudge {
    fn game(&self) -> &Game {
        &self.game
    }

    fn panel(&self, _tries: &Tries) -> Panel<'_> {
        Panel::Title(Title::Drill(self.kind), None)
    }

    fn instruction(&self, tries: &Tries) -> Guidance {
        let stage = match tries.stage {
            Stage::Lost => DrillStage::Slipped,
            Stage::Celebrated => DrillStage::Done,
            _ => DrillStage::Playing,
        };
        Guidance::Drill { kind: self.kind, stage, moves: own_moves(&self.game), par: self.par }
    }

    fn annotations(&self, tries: &Tries) -> Annotations {
        let lines = if tries.hint_steps > 0 { solved_moves(&self.game) } else { Vec::new() };
        let good_moves = lines.into_iter().flat_map(|line| line.moves).take(1).collect();
        Annotations { good_moves, ..Annotations::default() }
    }

    fn tools(&self, usual: Vec<Offered>, tries: &Tries, store: &Store) -> Vec<Offered> {
        let undo = Tool::TakeBack.when(self.can_undo(tries, store)).primary(tries.stage == Stage::Lost);
        let help =
            if self.moves_shown_in_a_study(tries).is_some() { vec![Tool::Study.always()] } else { usual };
        [vec![undo], help, vec![Tool::NextDrill(self.kind).always().primary(tries.is_solved())]].concat()
    }

    fn moves_shown_in_a_study(&self, tries: &Tries) -> Option<usize> {
        (tries.is_solved() || tries.stage == Stage::Lost).then(|| self.game.moves().len())
    }

    fn rule_on(&mut self, played: &Move, answer: Option<Answer>, context: &mut Context) -> Option<Ruling> {
        let is_kept = result_of_move(&self.game, played).is_some_and(|result| self.kind.is_kept_by(result));
        let mut game = self.game.clone();
        game.play(played.clone()).ok();
        let reply = match answer {
            Some(Answer::Reply(reply)) => reply.filter(|reply| game.play(reply.clone()).is_ok()),
            _ if is_kept && self.stage_of(&game) == Stage::Trying(None) => {
                context.engine.ask(Question::Reply { level: Level::HARDEST, game, seed: 0, teaches: None });
                return None;
            }
            _ => None,
        };
        let stage = if is_kept { self.stage_of(&game) } else { Stage::Lost };
        self.game = game;
        Some(Ruling::Stands(Vec::from_iter(reply), stage))
    }

    fn record(&mut self, tries: &mut Tries, context: &mut Context) {
        self.is_aided |= tries.hint_steps > 0;
        if tries.stage == Stage::Lost {
            context.play(Sound::Refused);
        } else if tries.is_solved() {
            let is_perfect = !self.is_aided && own_moves(&self.game) <= self.par;
            context.update_player(|player| player.progress.record_drill(self.kind.id(), is_perfect));
        }
    }

    fn act(&mut self, action: &Action, tries: &mut Tries, context: &mut Context) -> Option<Go> {
        let is_free = !tries.board.is_mid_chain() && !matches!(tries.stage, Stage::Judging(_));
        if *action != BoardAction::Undo.into() || !is_free || !self.can_undo(tries, &context.store) {
            return None;
        }
        tries.board.hurry();
        (tries.stage, tries.hint_steps, self.is_aided) = (Stage::Trying(None), 0, true);
        while let Some(undone) = self.game.undo() {
            tries.board.unplay(&undone, &self.game);
            if self.game.position().turn() == Side::White {
                break;
            }
        }
        Some(Go::Stay)
    }
}
