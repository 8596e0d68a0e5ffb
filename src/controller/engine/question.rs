//! What the engine is asked and what it answers, as plain data that a thread or a Web Worker can carry.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::ai::Engine;
use crate::ai::levels::{HASH_MEGABYTES, Level, choose_move, duel};
use crate::as_text;
use crate::coach::{self, Attempt, Exercise, GameNotes, Hint, Puzzle, Review, Skill, Verdict};
use crate::rules::{Game, Move, Side};
use crate::study::{self, Assessment, Effort};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The computer's move.
    Reply {
        level: Level,
        #[serde(with = "as_text::game")]
        game: Game,
        seed: u64,
        /// The idea that it is to make pay.
        teaches: Option<Skill>,
    },
    /// Who wins if White's level and Black's play this game out.
    Match {
        levels: [Level; 2],
        #[serde(with = "as_text::game")]
        game: Game,
        seed: u64,
    },
    Hint(#[serde(with = "as_text::game")] Game),
    /// Whether a move deserves a warning or praise.
    Verdict {
        #[serde(with = "as_text::game")]
        before: Game,
        #[serde(with = "as_text::One")]
        played: Move,
    },
    /// Whether a move does what a lesson or a puzzle asks.
    Attempt {
        exercise: Box<Exercise>,
        #[serde(with = "as_text::One")]
        played: Move,
    },
    Review {
        #[serde(with = "as_text::game")]
        game: Game,
        /// `None` reviews both sides.
        #[serde(with = "as_text::optional_side")]
        side: Option<Side>,
    },
    /// What the coach keeps of one side's play in a finished game.
    Notes {
        #[serde(with = "as_text::game")]
        game: Game,
        is_white: bool,
        unaided: Vec<usize>,
    },
    /// Whether a missed chance that was saved with no proof holds.
    Proof(Puzzle),
    /// The best lines, for the study board.
    Assess {
        #[serde(with = "as_text::game")]
        game: Game,
        effort: Effort,
        /// The player's.
        rating: i32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Reply(#[serde(with = "as_text::Optional")] Option<Move>),
    Match {
        levels: [Level; 2],
        #[serde(with = "as_text::optional_side")]
        winner: Option<Side>,
    },
    Hint(Option<Hint>),
    Verdict(Verdict),
    /// With the exercise as the attempt left it.
    Attempt(Box<Exercise>, Option<Attempt>),
    /// The share of a review that is done.
    ReviewProgress(f32),
    Review(Option<Review>),
    Notes(Option<GameNotes>),
    Proof {
        chance: Puzzle,
        proved: Option<Puzzle>,
    },
    Assessment {
        found: Assessment,
        is_last: bool,
    },
}

impl Answer {
    /// Whether it ends its question.
    pub fn is_last(&self) -> bool {
        !matches!(self, Answer::ReviewProgress(_) | Answer::Assessment { is_last: false, .. })
    }
}

/// Works questions out, on whichever thread or worker the platform gives it.
pub struct Solver {
    engine: Engine,
}

impl Solver {
    /// Reports any progress, and then the last answer. It ends early once `stop` is set.
    pub fn solve(&mut self, question: Question, stop: &AtomicBool, report: &mut dyn FnMut(Answer)) {
        let engine = &mut self.engine;
        let last = match question {
            Question::Reply { level, game, seed, teaches } => Answer::Reply(match teaches {
                Some(skill) => skill.host_move(level, &game, seed, engine, stop),
                None => choose_move(level, &game, seed, engine, stop),
            }),
            Question::Match { levels, game, seed } => {
                Answer::Match { levels, winner: duel(levels, game, seed, engine, stop) }
            }
            Question::Hint(game) => Answer::Hint(coach::hint(&game, engine, stop)),
            Question::Verdict { before, played } => {
                Answer::Verdict(coach::judge(&before, &played, engine, stop))
            }
            Question::Attempt { mut exercise, played } => {
                let attempt = exercise.attempt(&played, engine, stop);
                Answer::Attempt(exercise, attempt)
            }
            Question::Notes { game, is_white, unaided } => {
                let side = if is_white { Side::White } else { Side::Black };
                Answer::Notes(coach::note_game(&game, side, &unaided, stop))
            }
            Question::Proof(chance) => Answer::Proof { proved: chance.proved_again(engine, stop), chance },
            Question::Assess { game, effort, rating } => {
                let mut on_depth =
                    |found: &Assessment| report(Answer::Assessment { found: found.clone(), is_last: false });
                Answer::Assessment {
                    found: study::assess(&game, effort, rating, engine, stop, &mut on_depth),
                    is_last: true,
                }
            }
            Question::Review { game, side } => {
                let mut on_progress = |done| report(Answer::ReviewProgress(done));
                Answer::Review(coach::review(&game, side, engine, stop, &mut on_progress))
            }
        };
        report(last);
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver { engine: Engine::new(HASH_MEGABYTES) }
    }
}
