//! A simulated child who always takes the journey's next stop.

use std::sync::atomic::AtomicBool;

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::ai::levels::{GameReport, GameResult, Standing};
use sixteen_soldiers::coach::{Exercise, LearningRecord, Skill};
use sixteen_soldiers::journey::{JourneyRecord, Round, RoundStep, Stop, StopKind, StopOutcome, Traveller};
use sixteen_soldiers::rules::{CaptureRule, Game, Move, Position, Side};

use crate::ideas::pupil::Pupil;
use crate::ladder::arena::{Arena, Contestant, result_for};
use crate::ladder::learner::Learner;

const WRONG_TRIES: usize = 3;
/// A child who has wandered about a small game for this many moves gives it up.
const PATIENCE: usize = 40;
/// How often, in percent, a child makes the leap that the hand shows in a game with free captures.
const HEEDS_HAND: u32 = 67;

/// How a child chooses its moves in a game.
#[derive(Clone, Copy)]
pub enum Mind {
    /// It never plays better than on its first day.
    Fixed(Learner),
    /// It has the idea of each home that it has come to.
    Learning(Pupil),
}

pub struct Child {
    mind: Mind,
    /// The family's.
    capture: CaptureRule,
    dice: Pcg64,
    engine: Engine,
    record: JourneyRecord,
    learning: LearningRecord,
    standing: Standing,
}

pub struct StopVisit {
    pub stop: &'static Stop,
    pub outcome: StopOutcome,
    pub tries: Vec<Try>,
}

/// One of the child's moves.
pub struct Try {
    pub played: Move,
    /// Whether it was the move that the app would point to.
    pub is_guided: bool,
    /// Whether it was put back.
    pub is_wrong: bool,
}

impl Child {
    pub fn new(mind: Mind, capture: CaptureRule, dice: Pcg64) -> Child {
        let (record, learning, standing) = Default::default();
        Child { mind, capture, dice, engine: Engine::new(1), record, learning, standing }
    }

    pub fn traveller(&self) -> Traveller<'_> {
        Traveller { record: &self.record, learning: &self.learning, standing: &self.standing }
    }

    pub fn visit_next(&mut self, arena: &mut Arena) -> StopVisit {
        let (stop, mut tries) = (self.traveller().next(), Vec::new());
        if let Mind::Learning(pupil) = &mut self.mind {
            pupil.latest = pupil.latest.max(Some(Skill::of(stop.home)));
        }
        let is_eased =
            self.traveller().game(stop, self.capture).is_some_and(|game| stop.is_eased(&game.start));
        let is_finished = match stop.kind {
            StopKind::Lesson(lesson) => {
                let lesson = lesson.under(self.capture);
                (0..lesson.steps.len()).all(|step| self.solve(lesson.exercise(step), &mut tries))
            }
            StopKind::SmallGame(game) => self.play_round(Round::new(game, self.capture), &mut tries),
            StopKind::Puzzle(_) => {
                let puzzle = self.traveller().puzzle(stop, self.capture).expect("a puzzle stop has a puzzle");
                let is_solved = self.solve(puzzle.exercise(), &mut tries);
                self.learning.record_puzzle(&puzzle, wrong(&tries) == 0);
                is_solved
            }
            StopKind::Army { .. } | StopKind::Match | StopKind::OtherGame(_) => {
                self.play_game(stop, arena, &mut tries)
            }
        };
        let outcome = match (is_finished, wrong(&tries)) {
            (false, _) => StopOutcome::Failed,
            (true, _) if is_eased => StopOutcome::Eased,
            (true, 0) => StopOutcome::Flawless,
            (true, _) => StopOutcome::Done,
        };
        self.record.record(stop, outcome);
        StopVisit { stop, outcome, tries }
    }

    /// The right move as often as the learner thinks, and otherwise any legal one.
    fn choose(&mut self, position: &Position, right: &Move) -> Move {
        let (Mind::Fixed(Learner { care, .. }) | Mind::Learning(Pupil { care, .. })) = self.mind;
        let thinks = self.dice.random_ratio(care, 100);
        position.legal_moves().choose(&mut self.dice).filter(|_| !thinks).unwrap_or(right).clone()
    }

    /// Any move but the solution's counts as wrong, although the app accepts some others.
    fn solve(&mut self, mut exercise: Exercise, tries: &mut Vec<Try>) -> bool {
        while let Some(right) = exercise.solution_move() {
            let played = self.choose(exercise.game().position(), &right);
            let is_guided = played == right;
            tries.push(Try { played, is_guided, is_wrong: !is_guided });
            if is_guided {
                exercise.attempt(&right, &mut self.engine, &AtomicBool::new(false));
            } else if wrong(tries) >= WRONG_TRIES {
                return false;
            }
        }
        true
    }

    fn play_round(&mut self, mut round: Round, tries: &mut Vec<Try>) -> bool {
        while let Some(right) = round.best_move() {
            if wrong(tries) >= WRONG_TRIES || tries.len() >= PATIENCE {
                return false;
            }
            let played = self.choose(round.position(), &right);
            let is_wrong = matches!(round.play(&played), RoundStep::Slip { .. });
            tries.push(Try { is_guided: played == right, played, is_wrong });
        }
        true
    }

    fn play_game(&mut self, stop: &Stop, arena: &mut Arena, tries: &mut Vec<Try>) -> bool {
        let setup = self.traveller().game(stop, self.capture).expect("a game stop has a game");
        let host = stop.skill_taught(&setup.start).map(|skill| Contestant::Host(setup.level, skill));
        let animal = host.unwrap_or(Contestant::Level(setup.level));
        let child = match self.mind {
            Mind::Fixed(learner) => Contestant::Learner(learner),
            Mind::Learning(pupil) => Contestant::Pupil(pupil),
        };
        let mut game = Game::from_position(setup.start);
        while game.outcome().is_none() {
            let is_own_turn = game.position().turn() == Side::White;
            let shown =
                stop.leap_to_show(&game).filter(|_| is_own_turn && self.dice.random_ratio(HEEDS_HAND, 100));
            let played = shown
                .or_else(|| arena.choose(if is_own_turn { child } else { animal }, &game, &mut self.dice));
            let played = played.expect("a game that is not over has a move");
            tries.extend(is_own_turn.then(|| Try {
                played: played.clone(),
                is_guided: false,
                is_wrong: false,
            }));
            game.play(played).expect("players choose among the legal moves");
        }
        let result = result_for(Side::White, &game);
        if stop.kind == StopKind::Match {
            let handicap = setup.handicap as i32;
            self.standing.record(GameReport {
                level: setup.level,
                result,
                handicap,
                ..GameReport::default()
            });
        }
        result == GameResult::Win
    }
}

fn wrong(tries: &[Try]) -> usize {
    tries.iter().filter(|tried| tried.is_wrong).count()
}
