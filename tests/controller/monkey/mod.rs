//! A seeded monkey: 100,000 inputs, sensible and not, with the app checked after each.
//!
//! Answers from the thinking thread are awaited or cancelled, never raced, so a seed repeats its run.

mod actions;
mod ledger;

use std::collections::BTreeMap;
use std::time::Duration;

use ledger::Ledger;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::controller::{
    Action, Activity, BoardAction, Dialog, Effect, Guidance, Notice, Page, ShelfAction, Spot, Subject, Touch,
};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Move, Point, Position};

use crate::services::Peek;
use crate::{Phone, tap};

const INPUTS: usize = 100_000;
/// More than the pages that can be open at once, with an activity and a dialog over them.
const MOST_BACKS: usize = 30;

struct Monkey {
    phone: Phone,
    random: Pcg64,
    ledger: Ledger,
    clipboard: Option<String>,
    inputs: usize,
    /// How often each thing worth reaching was reached.
    reached: BTreeMap<&'static str, usize>,
}

/// The game whose position the board must show.
fn game_shown(activity: &Activity) -> Option<&Game> {
    match activity {
        Activity::Play(play) => Some(play.game()),
        Activity::Replay(replay) => Some(replay.shown()),

        Activity::Study(study) => Some(study.game()),

        Activity::Editor(editor) => Some(editor.game()),
        Activity::Explorer(explorer) => Some(explorer.game()),
        // A move that is being checked is on the board before it is in the exercise.
        Activity::Task(task) => {
            (activity.awaits_move() || task.is_solved() && task.exercise().is_some()).then(|| task.game())
        }
    }
}

fn is_out_of_our_hands(activity: &Activity) -> bool {
    matches!(
        activity.guidance(),
        Guidance::SendYourMove | Guidance::SendYourOffer | Guidance::HasItGone | Guidance::AwaitingReply
    ) || matches!(activity, Activity::Task(task) if task.is_solved() && task.exercise().is_none())
}

impl Monkey {
    fn note(&mut self, what: &'static str, happened: bool) {
        *self.reached.entry(what).or_default() += usize::from(happened);
    }

    fn act(&mut self, action: Action) {
        self.ledger.expect(&action, &self.phone.app);
        self.phone.app.act(action);
        self.check();
    }

    /// The view filters double taps, but a screen reader's go straight through, and must break nothing.
    fn act_once_or_twice(&mut self, action: Action) {
        if self.random.random_ratio(1, 8) {
            self.act(action.clone());
        }
        self.act(action);
    }

    /// What must hold after every input.
    fn check(&mut self) {
        self.inputs += 1;
        let app = &mut self.phone.app;
        self.ledger.observe(app);
        assert!(!matches!(app.notice(), Some(Notice::Store(_))), "{:?}", app.notice());
        for effect in app.take_effects() {
            if let Effect::Copy(text) | Effect::Share(text) = effect {
                self.clipboard = Some(text);
            }
        }
        let Some(activity) = app.activity() else {
            return assert!(
                !app.is_thinking()
                    && matches!(
                        app.dialog(),
                        None | Some(Dialog::SavedGameMenu(..) | Dialog::ConfirmPaste(_) | Dialog::Sharing(_))
                    )
            );
        };
        let (board, position) = (activity.live_board(), activity.live_board().position());
        assert!(game_shown(activity).is_none_or(|game| game.position() == position));
        assert_eq!(
            Position::parse(position.rules(), &board.backdrop().0.to_string()),
            Ok(board.backdrop().0)
        );
        assert!(board.sprites(false).iter().all(|sprite| (sprite.spot.file + sprite.spot.rank).is_finite()));
        if let Activity::Play(_) | Activity::Replay(_) = activity {
            // Arrows that are drawn while the stones move belong to the position that they return to.
            let arrows = app.board().annotations.good_moves;
            assert!(arrows.iter().all(|arrow| position.play(arrow).is_ok()), "{arrows:?} in {position}");
        }
        let guidance = activity.guidance();
        self.note("a warning", matches!(guidance, Guidance::AreYouSure { .. }));
        self.note("a hint", matches!(guidance, Guidance::HintIdea(_)));
        self.note("a huff", guidance == Guidance::Huff);
        self.note("a solved exercise", guidance == Guidance::Solved);
        self.note(
            "a finished lesson",
            guidance == Guidance::Solved
                && self.phone.app.exercise().is_some_and(|judge| {
                    matches!(judge.subject, Subject::Lesson(..)) && judge.is_last_step()
                }),
        );
        self.note("a turning point", matches!(guidance, Guidance::Moment(..)));
    }

    fn advance(&mut self, milliseconds: u64) {
        self.phone.app.advance(Duration::from_millis(milliseconds));
        self.check();
    }

    /// Waits for an answer. A review takes long, so it is mostly left unfinished.
    fn wait(&mut self) {
        let reviewing = matches!(self.phone.app.activity(), Some(Activity::Replay(_)));
        if !reviewing {
            self.phone.app.await_answer();
        } else if self.random.random_ratio(1, 60) {
            while self.phone.app.await_answer() {}
        }
        if !self.phone.app.is_thinking() {
            self.phone.app.poll();
        }
        self.advance(1_500);
    }

    /// The next tap of a legal move, or in an exercise often of the right one.
    fn sensible_tap(&mut self) -> Option<Point> {
        let activity = self.phone.app.activity().filter(|activity| activity.awaits_move())?;
        let board = activity.live_board();
        if let Some(judge) = self.phone.app.exercise()
            && let Some(solution) = judge.exercise.solution_move().filter(|_| self.random.random_ratio(9, 10))
        {
            return match board.entry().filter(|entry| entry.origin() == solution.origin()) {
                Some(entry) => solution.landings().get(entry.landings().len()).copied(),
                None => Some(solution.origin()),
            };
        }
        let targets = board
            .entry()
            .map_or(board.position().origins(), |entry| entry.leap_targets() | entry.step_targets());
        targets.iter().collect::<Vec<_>>().choose(&mut self.random).copied()
    }

    /// What somebody who wants to play would do now.
    fn play_along(&mut self) {
        let app = &self.phone.app;
        let action = match app.activity() {
            _ if matches!(app.dialog(), Some(Dialog::ConfirmPaste(_))) => {
                Action::Shelf(ShelfAction::KeepPasted)
            }
            None if self.random.random_ratio(1, 4) => {
                actions::anything(&mut self.random, app, &self.ledger, &self.clipboard)
            }
            None => actions::opening(&mut self.random, app, &self.ledger),
            Some(Activity::Task(task))
                if task.is_solved() && app.exercise().is_some() && !app.is_animating() =>
            {
                if self.random.random() { Action::NextExercise } else { Action::Back }
            }
            Some(Activity::Editor(_)) => actions::in_the_editor(&mut self.random),
            Some(_) if app.dialog().is_some() => Action::Back,
            Some(Activity::Play(play)) if play.is_questioned() => Action::Board(BoardAction::Insist),
            Some(activity) if is_out_of_our_hands(activity) => Action::Back,
            Some(activity) if activity.guidance() == Guidance::SeekingHint && self.random.random() => {
                return self.wait();
            }
            Some(Activity::Play(play)) if play.game().outcome().is_some() && !app.is_animating() => {
                Action::Back
            }
            Some(Activity::Replay(_)) if self.random.random_ratio(3, 4) => {
                actions::in_a_replay(&mut self.random)
            }
            Some(_) => match self.sensible_tap() {
                Some(point) if self.random.random_ratio(1, 5) => return self.drag_to(point),
                Some(point) => tap(point),
                None => return self.wait(),
            },
        };
        self.act_once_or_twice(action);
    }

    fn drag_to(&mut self, point: Point) {
        let board = self.phone.app.activity().map(Activity::live_board);
        let from = board.and_then(|board| board.selected()).unwrap_or(point);
        let spot = board.map_or(Spot::CENTRE, |board| Spot::of(board.shape(), point));
        for touch in [Touch::Lift(from), Touch::Drag(spot), Touch::Drop(Some(point))] {
            self.act(Action::Board(BoardAction::Touch(touch)));
        }
    }

    fn restart(&mut self) {
        let state = |phone: &Phone| {
            let app = &phone.app;
            let board = match app.activity() {
                Some(Activity::Play(play)) => {
                    let chain = app.activity().and_then(|activity| activity.live_board().entry().cloned());
                    Some((
                        ledger::as_played(play.saved().clone()),
                        chain.filter(|entry| entry.is_under_way()),
                    ))
                }
                _ => None,
            };
            (board, app.settings().clone(), app.player().id)
        };
        let before = state(&self.phone);
        // The phone changes hands under an open game only when the monkey deletes the player who has it.
        let own_game =
            before.0.as_ref().is_none_or(|(saved, _)| self.phone.app.player().current_game == Some(saved.id));
        self.note("a restart in mid-chain", matches!(before.0, Some((_, Some(_)))));
        self.phone.restart();
        if own_game && (before.0.is_some() || !before.1.game_open) {
            assert_eq!(state(&self.phone), before);
        }
        self.ledger.audit_scores(&self.phone.app);
        self.check();
    }

    /// Whoever is on the board can always get on with it.
    fn prove_a_move_is_possible(&mut self) {
        if !matches!(self.phone.app.activity(), Some(Activity::Play(_)))
            && self.phone.app.exercise().is_none()
        {
            return;
        }
        for _ in 0..100 {
            let app = &self.phone.app;
            match app.activity() {
                Some(Activity::Play(play)) if play.game().outcome().is_some() => return,
                Some(Activity::Task(task)) if task.is_solved() => return,
                Some(activity) if is_out_of_our_hands(activity) => return,
                _ if app.dialog().is_some() => self.act(Action::Back),
                Some(Activity::Play(play)) if play.is_questioned() => {
                    self.act(Action::Board(BoardAction::Insist))
                }
                Some(activity) if activity.live_board().is_mid_chain() => {
                    self.act(Action::Board(BoardAction::Undo))
                }
                Some(activity) if activity.awaits_move() => {
                    return self.make_a_move(*activity.live_board().position());
                }
                _ => self.wait(),
            }
        }
        let activity = self.phone.app.activity();
        let shown = activity.map(|activity| (activity.guidance(), activity.live_board().position()));
        panic!("the player's turn never comes: {shown:?}");
    }

    fn make_a_move(&mut self, before: Position) {
        let (played, after) =
            before.distinct_moves().choose(&mut self.random).cloned().expect("a legal move");
        [played.origin()].iter().chain(played.landings()).for_each(|&point| self.act(tap(point)));
        if matches!(played, Move::Chain { .. }) && self.phone.app.activity().unwrap().live_board().can_stop()
        {
            self.act(Action::Board(BoardAction::Done));
        }
        assert_eq!(
            self.phone.app.activity().unwrap().live_board().position(),
            &after,
            "{played} in {before}"
        );
    }

    fn prove_back_leads_home(&mut self) {
        for _ in 0..MOST_BACKS {
            let closed = self.phone.app.back();
            self.check();
            if !closed {
                // New friends may be coming to the banyan, with a finale after them.
                self.advance(6_000);
                self.advance(6_000);
                let app = &self.phone.app;
                return assert!(app.page() == Page::Home && app.activity().is_none() && !app.is_animating());
            }
        }
        panic!("Back never reaches Home");
    }

    fn step(&mut self) {
        let mid_chain =
            self.phone.app.activity().is_some_and(|activity| activity.live_board().is_mid_chain());
        match self.random.random_range(0..1_000) {
            970.. if mid_chain => self.restart(),
            0..2 => self.prove_back_leads_home(),
            2..6 => self.restart(),
            6..9 => {
                self.phone.app.pause();
                assert!(!self.phone.app.is_animating() && !self.phone.app.is_thinking());
                self.phone.app.resume();
                self.check();
            }
            9..19 => self.prove_a_move_is_possible(),
            19..44 => {
                let action =
                    actions::anything(&mut self.random, &self.phone.app, &self.ledger, &self.clipboard);
                self.act_once_or_twice(action);
            }
            44..170 => {
                let action = actions::on_the_board(&mut self.random);
                self.act_once_or_twice(Action::Board(action));
            }
            170..230 => {
                let milliseconds = self.random.random_range(0..400);
                self.advance(milliseconds);
            }
            _ => self.play_along(),
        }
    }
}

/// Gives a new phone so many inputs, and says how often each thing worth reaching was reached.
fn let_loose(seed: u64, inputs: usize) -> BTreeMap<&'static str, usize> {
    let mut monkey = Monkey {
        phone: Phone::new(),
        random: Pcg64::seed_from_u64(seed),
        ledger: Ledger::default(),
        clipboard: None,
        inputs: 0,
        reached: BTreeMap::new(),
    };
    while monkey.inputs < inputs {
        monkey.step();
    }
    monkey.restart();
    monkey.ledger.audit_games(&mut monkey.phone.app);
    println!("{}; inputs at which it saw {:?}", monkey.ledger.summary(), monkey.reached);
    monkey.reached
}

#[test]
fn a_monkey_finds_no_panic_no_illegal_position_and_no_dead_end() {
    let seed: u64 = std::env::var("MONKEY_SEED").map_or(16, |seed| seed.parse().unwrap());
    // The inputs go to two phones, so that two cores can share them.
    let other = std::thread::spawn(move || let_loose(!seed, INPUTS / 2));
    let mut reached = let_loose(seed, INPUTS / 2);
    for (what, times) in other.join().unwrap() {
        *reached.entry(what).or_default() += times;
    }
    assert!(reached.values().all(|&times| times > 0), "{reached:?}");
}
