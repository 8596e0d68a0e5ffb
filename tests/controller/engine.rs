//! Questions as plain data, and an engine that dies.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::coach::lessons;
use sixteen_soldiers::controller::{
    Action, Answer, BoardAction, Controller, EngineDied, EngineLink, Mode, Notice, Question, Services, Solver,
};
use sixteen_soldiers::rules::{CaptureRule, Game, Rules, Side, Variant};
use sixteen_soldiers::store::{MemoryStorage, Store};

use crate::Phone;
use crate::services::services;

fn carried<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// A game in which each side always makes its last legal move.
fn careless_game(rules: Rules, moves: usize) -> Game {
    let mut game = Game::new(rules);
    while let Some(played) = game.legal_moves().pop().filter(|_| game.moves().len() < moves) {
        game.play(played).unwrap();
    }
    game
}

#[test]
fn every_kind_of_question_and_answer_survives_being_carried_as_text() {
    let mut questions = Vec::new();
    for (&variant, &capture) in Variant::ALL.iter().zip(CaptureRule::ALL.iter().cycle()) {
        let game = careless_game(
            Rules::new(variant).with_capture(capture).with_target(variant.army() - 1).unwrap(),
            9,
        );
        let played = game.legal_moves().remove(0);
        questions.push(Question::Reply {
            level: Level::EASIEST,
            game: game.clone(),
            seed: u64::MAX,
            teaches: Some(sixteen_soldiers::coach::Skill::Guard),
        });
        questions.push(Question::Verdict { before: game.clone(), played });
        questions.push(Question::Hint(game));
    }
    for exercise in lessons().iter().map(|lesson| lesson.exercise(0)) {
        for played in [exercise.solution_move(), exercise.game().legal_moves().pop()].into_iter().flatten() {
            questions.push(Question::Attempt { exercise: Box::new(exercise.clone()), played });
        }
    }
    let mut resigned = careless_game(Rules::default(), 14);
    resigned.resign(Side::White).unwrap();
    questions.extend([None, Some(Side::Black)].map(|side| Question::Review { game: resigned.clone(), side }));
    questions.push(Question::Notes { game: resigned, is_white: true, unaided: (0..14).collect() });

    let (mut solver, mut moments) = (Solver::default(), 0);
    for question in questions {
        assert_eq!(carried(&question), question);
        solver.solve(question, &AtomicBool::new(false), &mut |answer| {
            assert_eq!(carried(&answer), answer);
            if let Answer::Review(Some(review)) = answer {
                moments += review.turning_points.len();
            }
        });
    }
    assert!(moments > 0, "no review had a turning point to carry");
}

/// Dies over as many questions as `deaths` says, and then works.
struct FrailEngine {
    deaths: Rc<Cell<u32>>,
    answers: VecDeque<Result<Answer, EngineDied>>,
}

impl EngineLink for FrailEngine {
    fn ask(&mut self, question: Question) {
        self.cancel();
        if let Some(left) = self.deaths.get().checked_sub(1) {
            self.deaths.set(left);
            self.answers.push_back(Err(EngineDied));
        } else {
            let report = &mut |answer| self.answers.push_back(Ok(answer));
            Solver::default().solve(question, &AtomicBool::new(false), report);
        }
    }

    fn cancel(&mut self) {
        self.answers.clear();
    }

    fn take_answer(&mut self, _wait: bool) -> Option<Result<Answer, EngineDied>> {
        self.answers.pop_front()
    }
}

/// The player has made a safe first move against the computer.
fn after_a_move_with_deaths(deaths: u32) -> (Phone, Rc<Cell<u32>>) {
    let (mut phone, deaths) = (Phone::new(), Rc::new(Cell::new(deaths)));
    let engine = Box::new(FrailEngine { deaths: deaths.clone(), answers: VecDeque::new() });
    let mut store = Store::with_immediate_writes(Arc::new(MemoryStorage::default()));
    store.update_choices(|choices| choices.warnings = false);
    phone.app = Controller::new(Services { engine, ..services(store) });
    phone.app.act(Action::Start(Mode::Computer));
    phone.play("c4-c5");
    phone.settle();
    (phone, deaths)
}

#[test]
fn an_engine_that_dies_is_asked_again_and_the_player_never_knows() {
    let (phone, deaths) = after_a_move_with_deaths(2);
    assert_eq!((phone.board().game().moves().len(), phone.app.notice(), deaths.get()), (2, None, 0));
}

#[test]
fn an_engine_that_keeps_dying_is_left_alone_until_the_player_tries_again() {
    let (mut phone, deaths) = after_a_move_with_deaths(100);
    assert_eq!((phone.app.notice(), phone.app.is_thinking()), (Some(&Notice::EngineFailed), false));
    assert_eq!(deaths.replace(0), 97);
    phone.app.act(Action::DismissNotice);
    phone.settle();
    assert_eq!((phone.board().game().moves().len(), phone.app.notice()), (2, None));

    let (mut phone, _) = after_a_move_with_deaths(100);
    phone.app.act(Action::Board(BoardAction::Undo));
    assert_eq!((phone.board().game().moves().len(), phone.app.notice()), (0, None));
}
