//! Playing through a lesson's step or a puzzle.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::goal::GoalInProgress;
use super::marking::Marking;
use super::{
    Analyst, Goal, Lesson, LessonStep, Mistake, Prompt, Puzzle, PuzzleTheme, StepKind, VERDICT_NODES,
};
use crate::ai::Engine;
use crate::as_text;
use crate::rules::{Game, Move, PointSet, Position, Side};

/// A task on the real board. The learner is White, and is to move until it is solved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    step: LessonStep,
    #[serde(with = "as_text::game")]
    game: Game,
    /// One way to the goal from here, with both sides' moves. Empty once solved.
    #[serde(with = "as_text::List")]
    plan: Vec<Move>,
    moves_left: usize,
}

/// What came of the learner's move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attempt {
    /// The move and these replies have been played, and the learner moves again.
    Continue {
        #[serde(with = "as_text::List")]
        replies: Vec<Move>,
    },
    /// The move and these replies have been played, and the goal is met.
    Solved {
        #[serde(with = "as_text::List")]
        replies: Vec<Move>,
    },
    /// Nothing has been played. `line` is what would have followed the move, and is empty only if nothing could.
    Wrong {
        #[serde(with = "as_text::List")]
        line: Vec<Move>,
        why: Mistake,
    },
}

impl Lesson {
    /// A step, counted from 0; the last one for any number past it.
    pub fn exercise(&self, step: usize) -> Exercise {
        Exercise::new(self.steps[step.min(self.steps.len() - 1)].clone())
    }
}

impl Puzzle {
    pub fn exercise(&self) -> Exercise {
        let solved = self.solved().clone();
        let gain = solved.position().lead(Side::White) - self.position().lead(Side::White);
        let (goal, prompt) = match (self.theme, u32::try_from(gain)) {
            _ if solved.outcome().is_some_and(|end| end.winner == Some(Side::White)) => {
                (Goal::Win, Prompt::WinGame)
            }
            (PuzzleTheme::Defend, _) if !self.blunder.is_empty() => (Goal::Safe, Prompt::StepSafely),
            (PuzzleTheme::Defend, _) | (_, Ok(0) | Err(_)) => (Goal::Safe, Prompt::OnlySafeMove),
            (PuzzleTheme::Capture | PuzzleTheme::Chain, Ok(stones)) => (Goal::Gain(stones), Prompt::BestLeap),
            (_, Ok(stones)) => (Goal::Gain(stones), Prompt::WinStones(stones)),
        };
        let (kind, lead_in, marks) = (StepKind::Alone, solved.truncated(0), PointSet::EMPTY);
        Exercise::new(LessonStep { kind, prompt, goal, lead_in, solved, arrows: self.blunder.clone(), marks })
    }
}

impl Exercise {
    fn new(step: LessonStep) -> Exercise {
        let plan = step.solved.moves().to_vec();
        let moves_left = plan.len().div_ceil(2) + step.goal.spare_moves();
        Exercise { game: step.solved.truncated(0), plan, moves_left, step }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn goal(&self) -> Goal {
        self.step.goal
    }

    pub fn kind(&self) -> StepKind {
        self.step.kind
    }

    /// The moves of a model game that lead to the exercise, from the start of the one before.
    pub fn lead_in(&self) -> &Game {
        &self.step.lead_in
    }

    /// One way to the goal from here, with both sides' moves.
    pub fn plan(&self) -> &[Move] {
        &self.plan
    }

    /// How many more moves the learner may make.
    pub fn moves_left(&self) -> usize {
        self.moves_left
    }

    pub fn prompt(&self) -> Prompt {
        if self.is_under_way() { Prompt::KeepGoing } else { self.step.prompt }
    }

    /// Moves of either side to draw before the first move. They may be choices, a threat or a sequence,
    /// so they are only to be drawn, in order, and never played.
    pub fn arrows(&self) -> Vec<Move> {
        if self.is_under_way() { Vec::new() } else { self.step.arrows.clone() }
    }

    /// Points to draw a ring on.
    pub fn marks(&self) -> PointSet {
        if self.is_under_way() { PointSet::EMPTY } else { self.step.marks }
    }

    /// How many stones have been taken in `seen`, and how many are to be. Those that are given count against
    /// them only where the words say so.
    pub fn tally(&self, seen: &Position) -> (u32, u32) {
        let start = &self.game.positions()[0];
        let lost = |position: &Position, side| position.lost(side).saturating_sub(start.lost(side));
        let taken = lost(seen, Side::Black);
        if let Prompt::WinStones(all) = self.step.prompt {
            return (taken.saturating_sub(lost(seen, Side::White)), all);
        }
        (taken, lost(&self.planned_end(), Side::Black))
    }

    /// A right move now; `None` once solved.
    pub fn solution_move(&self) -> Option<Move> {
        self.plan.first().cloned()
    }

    /// Tries a move. It searches only when the move is not the planned one, or has no planned reply. `None`, with
    /// nothing changed, if the search is stopped.
    pub fn attempt(&mut self, played: &Move, engine: &mut Engine, stop: &AtomicBool) -> Option<Attempt> {
        let position = self.game.position();
        let (Some(planned), Ok(reached)) = (self.plan.first(), position.play(played)) else {
            return Some(Attempt::Wrong { line: Vec::new(), why: Mistake::Illegal });
        };
        let (origin, moves_left) = (self.game.positions()[0], self.moves_left);
        let goal = GoalInProgress { goal: self.goal(), origin, moves_left };
        let mut marking = None;
        if position.play(planned) != Ok(reached) {
            let mut analyst = Analyst::afresh(engine, stop, VERDICT_NODES).seeing(2 * moves_left);
            let is_as_asked = self.prompt().is_obeyed_by(played, position, self.marks());
            let prey = position.pieces(Side::Black) - self.planned_end().pieces(Side::Black);
            marking = Some(goal.mark(&self.game, played, is_as_asked, prey, &mut analyst)?);
        }
        let needs_way_on = match marking {
            Some(Marking::Right(_)) => true,
            Some(Marking::Wrong(..)) => false,
            None => self.plan.len() == 1,
        };
        if needs_way_on && matches!(self.goal(), Goal::HoldOut(_)) {
            marking =
                Some(goal.hold_on(&self.game, played, &mut Analyst::afresh(engine, stop, VERDICT_NODES))?);
        }
        match marking {
            Some(Marking::Right(line)) => self.plan = line.moves,
            Some(Marking::Wrong(why, line)) => {
                return Some(Attempt::Wrong { line: line.moves[1..].to_vec(), why });
            }
            None => self.plan[0] = played.clone(),
        }
        Some(self.follow_plan())
    }

    fn planned_end(&self) -> Position {
        self.plan.iter().fold(*self.game.position(), |at, played| at.play(played).unwrap_or(at))
    }

    /// Plays the learner's planned move, and the replies up to the learner's next turn.
    fn follow_plan(&mut self) -> Attempt {
        let first_reply = self.game.moves().len() + 1;
        while !self.plan.is_empty()
            && (self.game.moves().len() < first_reply || self.game.position().turn() == Side::Black)
        {
            if self.game.play(self.plan.remove(0)).is_err() {
                self.plan.clear();
            }
        }
        self.moves_left = self.moves_left.saturating_sub(1);
        let replies = self.game.moves().iter().skip(first_reply).cloned().collect();
        if self.plan.is_empty() { Attempt::Solved { replies } } else { Attempt::Continue { replies } }
    }

    fn is_under_way(&self) -> bool {
        !self.game.moves().is_empty()
    }
}
