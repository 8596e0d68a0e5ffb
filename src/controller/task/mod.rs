//! A task on the board: the player tries a move, a judge rules on it, and success is celebrated.
//!
//! Lessons and puzzles, small games, drills and opening traps differ only in their [`Judge`].

mod drill;
mod exercise;
mod opening;
mod showing;
mod small_game;
mod trap;

use std::any::Any;

pub use drill::DrillStage;
pub(super) use drill::open_drill;
pub use exercise::{ExerciseJudge, Subject};
pub(super) use opening::{open_daily_puzzle, open_exercise, open_lesson, open_puzzle};
pub(super) use small_game::open_small_game;
pub(super) use trap::practise_trap;
pub use trap::{TrapPrompt, TrapRole};

use super::{
    Action, Activity, AnimalPose, Annotations, Answer, BoardAction, BoardActivity, Context, Dialog, Go,
    Guidance, JourneyAction, LiveBoard, Offered, Pace, Panel, Pointing, Reaction, Scenery, Sound, StopVisit,
    Tool, journey,
};
use crate::ai::levels::Level;
use crate::journey::StopOutcome;
use crate::rules::{Game, Move, Side};
use crate::store::Store;

/// The owl guides whatever is no stop of the journey.
const TEACHER: Level = Level::new(9).unwrap();
/// The first shows the stone to move, and the second the move.
const HINT_STEPS: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    /// With what was wrong with the last try.
    Trying(Option<Guidance>),
    /// The player's move is on the board, and awaits its ruling.
    Judging(Move),
    /// It can no longer be done, unless a move is taken back.
    Lost,
    /// The success is celebrated once the stones have come to rest.
    Solved,
    Celebrated,
}

/// What a judge makes of a move.
enum Ruling {
    /// The move, and the line that shows why not, are played and put back. A slip counts against the visit.
    Wrong { why: Guidance, line: Vec<Move>, is_slip: bool },
    /// The move stands, and these replies follow it.
    Stands(Vec<Move>, Stage),
}

/// How the player is getting on, which a judge may look at.
pub(super) struct Tries {
    pub(super) board: LiveBoard,
    stage: Stage,
    hint_steps: u8,
    /// The animal greets the player until a move has stood.
    is_new: bool,
    visit: Option<StopVisit>,
}

/// What is particular to one kind of task. The player is White, unless the judge sets the board for Black.
trait Judge: Any {
    /// The moves that have stood.
    fn game(&self) -> &Game;
    fn panel(&self, tries: &Tries) -> Panel<'_>;
    fn instruction(&self, tries: &Tries) -> Guidance;
    /// What is drawn, a hint included, while a move is awaited.
    fn annotations(&self, tries: &Tries) -> Annotations;

    /// `None` if the engine has been asked. It is then called again, with the answer or after a pause.
    fn rule_on(&mut self, played: &Move, answer: Option<Answer>, context: &mut Context) -> Option<Ruling>;

    /// Called after each hint and each ruling, to save what is to be saved.
    fn record(&mut self, _tries: &mut Tries, _context: &mut Context) {}

    /// The buttons, given the usual ones.
    fn tools(&self, usual: Vec<Offered>, _tries: &Tries, _store: &Store) -> Vec<Offered> {
        usual
    }

    /// The judge's turn at an action, before the task's. `None` lets it pass.
    fn act(&mut self, _action: &Action, _tries: &mut Tries, _context: &mut Context) -> Option<Go> {
        None
    }

    fn do_what_is_due(&mut self, _tries: &mut Tries, _context: &mut Context) {}

    fn scenery(&self, _tries: &Tries) -> Scenery {
        Scenery::default()
    }

    fn pointing(&self, _is_stuck: bool, _tries: &Tries, _store: &Store) -> Option<Pointing> {
        None
    }

    /// How many steps of a hint one tap shows.
    fn hint_stride(&self) -> u8 {
        HINT_STEPS
    }

    /// The sound of success, in proportion to it.
    fn cheer(&self) -> Sound {
        Sound::Win
    }

    /// Whether it finishes its lesson or stop, with no step to follow.
    fn is_last(&self) -> bool {
        true
    }

    /// How many moves a study of it starts after. `None` while it may not be studied.
    fn moves_shown_in_a_study(&self, _tries: &Tries) -> Option<usize> {
        None
    }
}

impl Tries {
    fn new(game: &Game, visit: Option<StopVisit>) -> Tries {
        let board = LiveBoard::new(game, Side::White);
        Tries { board, stage: Stage::Trying(None), hint_steps: 0, is_new: visit.is_some(), visit }
    }

    fn is_trying(&self) -> bool {
        matches!(self.stage, Stage::Trying(_))
    }

    fn has_slipped(&self) -> bool {
        matches!(self.stage, Stage::Trying(Some(_)))
    }

    fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Celebrated)
    }

    fn can_hint(&self, store: &Store) -> bool {
        store.settings().hints && self.is_trying() && !self.board.is_mid_chain()
    }

    /// What is said of a task that has one instruction.
    fn guidance(&self, instruction: Guidance) -> Guidance {
        match (&self.stage, self.hint_steps) {
            (Stage::Solved | Stage::Celebrated, _) => Guidance::Solved,
            (Stage::Trying(_), HINT_STEPS) => Guidance::HintMove,
            (Stage::Trying(_), 1) => Guidance::HintStone,
            (Stage::Trying(Some(why)), _) if self.board.selected().is_none() => why.clone(),
            _ => instruction,
        }
    }
}

pub struct Task {
    judge: Box<dyn Judge>,
    pub(super) tries: Tries,
}

fn begin(judge: impl Judge, tries: Tries) -> Go {
    Go::Board(activity(judge, tries))
}

fn activity(judge: impl Judge, tries: Tries) -> Activity {
    Activity::Task(Box::new(Task { judge: Box::new(judge), tries }))
}

impl Task {
    pub fn game(&self) -> &Game {
        self.judge.game()
    }

    pub fn is_solved(&self) -> bool {
        self.tries.is_solved()
    }

    /// Whether it is solved, with no step to follow.
    pub(super) fn is_finished(&self) -> bool {
        self.is_solved() && self.judge.is_last()
    }

    pub fn visit(&self) -> Option<StopVisit> {
        self.tries.visit
    }

    /// `None` unless it is a lesson or a puzzle.
    pub fn exercise(&self) -> Option<&ExerciseJudge> {
        (&*self.judge as &dyn Any).downcast_ref()
    }

    pub(super) fn name(&self) -> String {
        let name = self.exercise().map(|_| self.game().position().to_string());
        name.or(self.visit().map(|visit| visit.stop.id.to_owned())).unwrap_or_default()
    }

    pub(super) fn count_help(&mut self) {
        self.tries.visit.iter_mut().for_each(StopVisit::count_help);
    }

    fn seek_ruling(&mut self, answer: Option<Answer>, context: &mut Context) {
        let Task { judge, tries } = self;
        let Stage::Judging(played) = tries.stage.clone() else { return };
        match judge.rule_on(&played, answer, context) {
            None => return,
            Some(Ruling::Wrong { why, line, is_slip }) => {
                let mut attempted = judge.game().clone();
                // The board makes only legal moves.
                attempted.play(played).ok();
                tries.board.demonstrate(&attempted, &line, 1);
                tries.stage = Stage::Trying(Some(why));
                tries.visit.iter_mut().filter(|_| is_slip).for_each(|visit| visit.count_slip(context));
            }
            Some(Ruling::Stands(replies, stage)) => {
                replies.iter().for_each(|reply| tries.board.play(reply, Pace::Gentle));
                (tries.stage, tries.is_new) = (stage, false);
            }
        }
        tries.board.continue_from(*judge.game().position());
        judge.record(tries, context);

        if let Some(visit) = tries.visit.filter(|_| tries.is_solved() && judge.is_last()) {
            visit.finish(context);
        }
    }
}

impl BoardActivity for Task {
    fn awaits_move(&self) -> bool {
        self.tries.is_trying()
    }

    fn guidance(&self) -> Guidance {
        Guidance::for_entry(&self.tries.board).unwrap_or_else(|| self.judge.instruction(&self.tries))
    }

    fn panel(&self) -> Panel<'_> {
        self.judge.panel(&self.tries)
    }

    fn tools(&self, store: &Store) -> Vec<Offered> {
        if self.is_finished() && self.visit().is_some() {
            return vec![Tool::Onward.always().primary(true).pointed(store.active_player().is_beginner())];
        }
        let hint = store.settings().hints.then(|| Tool::Hint.when(self.tries.can_hint(store)));
        let easier = self.visit().filter(|visit| visit.has_failed() && visit.stop.easier().is_some());
        let usual = hint.into_iter().chain(easier.map(|_| Tool::Easier.always()));
        self.judge.tools(usual.collect(), &self.tries, store)
    }

    fn moves_to_study(&self) -> Option<(&Game, usize)> {
        Some((self.game(), self.judge.moves_shown_in_a_study(&self.tries)?))
    }

    fn annotations(&self, _store: &Store) -> Annotations {
        if self.awaits_move() { self.judge.annotations(&self.tries) } else { Annotations::default() }
    }

    fn scenery(&self) -> Scenery {
        self.judge.scenery(&self.tries)
    }

    fn pointing(&self, is_stuck: bool, store: &Store) -> Option<Pointing> {
        self.judge.pointing(is_stuck, &self.tries, store)
    }

    fn pose(&self) -> Option<AnimalPose> {
        let board = &self.tries.board;
        let is_chaining = board.entry().is_some_and(|entry| entry.landings().len() > 1)
            || board.last_move().is_some_and(|(before, played)| {
                before.turn() == Side::White && played.captures() > 1 && !board.is_at_rest()
            });
        let reaction = match self.tries.stage {
            Stage::Trying(None) | Stage::Judging(_) | Stage::Solved if is_chaining => {
                Some(Reaction::Amazement)
            }
            Stage::Celebrated => Some(Reaction::Applause),
            Stage::Trying(Some(_)) => Some(Reaction::Encouragement),
            Stage::Trying(None) if self.tries.is_new => Some(Reaction::Greeting),
            _ => None,
        };

        let animal = self.visit().map_or(TEACHER, |visit| visit.stop.home);
        Some(AnimalPose { animal, reaction })
    }

    fn command(&mut self, action: &Action, context: &mut Context) -> Option<Go> {
        match (action, self.visit()) {
            (Action::Board(_), _) => None,
            (Action::Journey(JourneyAction::GiveUp), Some(visit)) => {
                self.judge.act(action, &mut self.tries, context);
                visit.record(StopOutcome::Failed, context);
                Some(journey::act(JourneyAction::Open(visit.stop.easier()?.id), context))
            }
            _ => self.judge.act(action, &mut self.tries, context),
        }
    }

    fn act(&mut self, action: BoardAction, context: &mut Context) {
        if self.judge.act(&action.into(), &mut self.tries, context).is_some() || !self.awaits_move() {
            return;
        }
        let board = &mut self.tries.board;
        let played = match action {
            BoardAction::Touch(touch) => board.touch(touch),
            BoardAction::Done => board.stop_chain(),
            BoardAction::Undo => {
                board.take_back_leap();
                None
            }
            BoardAction::Hint if self.tries.can_hint(&context.store) => {
                self.tries.board.put_down();
                self.tries.hint_steps = HINT_STEPS.min(self.tries.hint_steps + self.judge.hint_stride());
                self.count_help();
                return self.judge.record(&mut self.tries, context);
            }
            _ => None,
        };
        if let Some(played) = played {
            (self.tries.stage, self.tries.hint_steps) = (Stage::Judging(played), 0);
        }
    }

    fn receive(&mut self, answer: Answer, context: &mut Context) {
        self.seek_ruling(Some(answer), context);
    }

    fn do_what_is_due(&mut self, _dialog: &mut Option<Dialog>, context: &mut Context) {
        self.judge.do_what_is_due(&mut self.tries, context);
        if !context.engine.is_busy() {
            self.seek_ruling(None, context);
        }
        if self.tries.stage == Stage::Solved && self.tries.board.is_at_rest() {
            self.tries.stage = Stage::Celebrated;
            context.celebrate(self.judge.cheer());
        }
    }
}
