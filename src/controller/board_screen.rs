//! A screen with a board: what all its activities share, and the one description that the view is given.

use std::time::Duration;

use super::hand::Hand;
use super::{
    Action, Activity, AnimalPose, Annotations, Answer, Ask, BoardAction, Context, Dialog, Fingertip, Go,
    Guidance, JourneyAction, LiveBoard, Offered, Panel, Play, Pointing, Reaction, Replay, Scenery, Sound,
    StudyAction, Tool, Touch, starting, study, trip,
};
use crate::ai::levels::Level;
use crate::coach::Review;
use crate::journey::Stop;
use crate::rules::Side;
use crate::store::{HeldGame, SavedGame, Store};

pub struct BoardScreen {
    activity: Activity,
    /// The player has turned the board round.
    pub(super) is_flipped: bool,
    hand: Hand,
    /// What the animal last did.
    pose: Option<AnimalPose>,
}

pub struct BoardDescription<'a> {
    pub board: &'a LiveBoard,
    /// The side that is drawn nearest the player.
    pub near: Side,
    pub awaits_move: bool,
    pub guidance: Guidance,
    pub annotations: Annotations,
    pub scenery: Scenery,
    pub pose: Option<AnimalPose>,
    /// The stop of the journey that it is.
    pub stop: Option<&'static Stop>,
    pub panel: Panel<'a>,
    pub tools: Vec<Offered>,
    pub can_explain: bool,
    /// The game whose people play the two sides. Without one, the sides go by their stones.
    pub people: Option<&'a SavedGame>,
    /// Tells one task from the next, though both have the same instruction.
    pub task_name: String,
}

impl BoardScreen {
    pub(super) fn new(activity: Activity, is_flipped: bool) -> BoardScreen {
        BoardScreen { activity, is_flipped, hand: Hand::default(), pose: None }
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn live_board(&self) -> &LiveBoard {
        self.activity.live_board()
    }

    /// The animal that stands by the board, whole.
    pub fn host(&self) -> Option<AnimalPose> {
        let activity = self.activity.inner();
        activity.panel().shows_whole_animal().then(|| activity.pose()).flatten()
    }

    /// The animal that is in view, whole or as the face in its seat.
    fn animal(&self) -> Option<AnimalPose> {
        if let Activity::Play(_) = self.activity { self.activity.inner().pose() } else { self.host() }
    }

    pub fn stop(&self) -> Option<&'static Stop> {
        match &self.activity {
            Activity::Play(play) => play.saved().journey_stop(),
            Activity::Task(task) => task.visit().map(|visit| visit.stop),
            _ => None,
        }
    }

    /// The home whose story the stop on the board has just taken further.
    pub fn helped_home(&self, store: &Store) -> Option<Level> {
        let is_over = !matches!(&self.activity, Activity::Task(task) if !task.is_finished());
        let (stop, traveller) = (self.stop().filter(|_| is_over)?, store.active_player().traveller());
        traveller.steps_taken_by(stop).map(|_| stop.home)
    }

    /// What the graph under a reviewed game shows.
    pub fn review(&self) -> Option<&Review> {
        if let Activity::Replay(replay) = &self.activity { replay.review() } else { None }
    }

    pub fn describe(&self, store: &Store) -> BoardDescription<'_> {
        let (activity, board) = (self.activity.inner(), self.activity.live_board());
        let mut tools = if board.is_mid_chain() { board.chain_tools(false) } else { activity.tools(store) };
        let stopped = board.entry().and_then(|entry| entry.stop());
        for offered in &mut tools {
            offered.is_pointed |= match offered.tool {
                Tool::Hint => self.hand.pointing == Some(Pointing::AtHint),
                Tool::Done => stopped.is_some() && stopped.as_ref() == self.hand.shown_move(),
                _ => false,
            };
            // A child taps whatever is bright, and stopping a chain is seldom what a lesson wants.
            if offered.tool == Tool::Done && self.host().is_some() {
                offered.is_primary = offered.is_pointed;
            }
        }
        BoardDescription {
            board,
            near: self.side_in_front(),
            awaits_move: activity.awaits_move(),
            guidance: activity
                .panel()
                .play()
                .map_or_else(|| activity.guidance(), |play| play.guidance_for_mover(store)),
            annotations: self.hand.with_arrow(activity.annotations(store)),
            scenery: activity.scenery(),
            pose: self.animal(),
            stop: self.stop(),
            panel: activity.panel(),
            tools,
            can_explain: activity.can_explain(),
            people: activity.saved().filter(|saved| saved.study().is_none()),
            task_name: match &self.activity {
                Activity::Task(task) => task.name(),
                Activity::Play(_) => board.position().to_string(),
                _ => String::new(),
            },
        }
    }

    pub fn side_in_front(&self) -> Side {
        let near = self.live_board().near();
        if self.is_flipped { !near } else { near }
    }

    /// The side whose captives go to the near pile. Only a game has a pile for each, which follows its player round.
    pub fn near_pile(&self) -> Side {
        if let Activity::Play(_) = self.activity { self.side_in_front() } else { self.live_board().near() }
    }

    pub fn fingertip(&self) -> Option<Fingertip> {
        self.hand.fingertip()
    }

    /// `None` leaves the action to the commands that every screen has.
    pub(super) fn act(&mut self, action: &Action, is_covered: bool, context: &mut Context) -> Option<Go> {
        if let Some(next) = self.activity.inner_mut().command(action, context) {
            return Some(next);
        }
        let game =
            self.activity.inner().moves_to_play_on(&context.store).filter(|game| game.outcome().is_none());
        Some(match (action, game) {
            (Action::Board(BoardAction::Touch(touch)), _) if *touch == Touch::Cancel || !is_covered => {
                self.touch(*touch, context)
            }
            (Action::Board(action), _) if !is_covered => {
                self.activity.inner_mut().act(*action, context);
                Go::Stay
            }
            (Action::Journey(JourneyAction::Onward), _) if self.stop().is_some() => {
                trip::set_out(self.stop(), context)
            }
            (Action::FlipBoard, _) => {
                self.is_flipped ^= true;
                Go::Stay
            }
            (Action::Ask(Ask::BoardMenu), _) => {
                // A game has Study in its own menu.
                let is_game = matches!(self.activity, Activity::Play(_));
                Go::Ask(Dialog::BoardOptions { may_study: !is_game && self.may_study(&context.store) })
            }
            (Action::Ask(Ask::ChooseMode), Some(_)) => Go::Ask(Dialog::ChooseMode),
            (Action::Challenge(opponent), _)
                if self.activity.inner().panel().play().is_some_and(Play::may_change_opponent) =>
            {
                Go::Act(Action::Rematch(Some(*opponent)))
            }
            (Action::Start(mode), Some(game)) => starting::start_from(game.clone(), *mode, context),
            (Action::Study(StudyAction::Open | StudyAction::OpenGame(_)), _)
                if self.may_study(&context.store) =>
            {
                study::of_the_board(&mut self.activity, context)
            }
            (Action::Ask(_) | Action::Start(_) | Action::Study(_), _) => Go::Stay,
            _ => return None,
        })
    }

    fn may_study(&self, store: &Store) -> bool {
        let activity = self.activity.inner();
        activity.moves_to_study().is_some()
            && activity.saved().is_none_or(|saved| saved.may_be_studied(store.settings()))
    }

    fn touch(&mut self, touch: Touch, context: &mut Context) -> Go {
        for touch in self.hand.touches_meant_by(touch, &self.activity, &context.store) {
            self.activity.inner_mut().act(BoardAction::Touch(touch), context);
            if matches!(touch, Touch::Tap(_) | Touch::Drop(_)) && self.live_board().refusal().is_some() {
                context.play(Sound::Refused);
                self.count_as_stuck();
            }
        }
        if let Activity::Play(play) = &mut self.activity { play.offer_other_rule(context) } else { Go::Stay }
    }

    fn count_as_stuck(&mut self) {
        self.hand.remind();
        if let Activity::Task(task) = &mut self.activity {
            task.count_help();
        }
    }

    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) {
        self.activity.inner_mut().receive(answer, context);
    }

    pub(super) fn do_what_is_due(&mut self, dialog: &mut Option<Dialog>, context: &mut Context) {
        if !context.is_paused {
            self.activity.inner_mut().do_what_is_due(dialog, context);
        }
        self.hand.follow(&self.activity, dialog.is_some(), context);
        let animal = self.animal();
        // The animal moves once as each reaction begins, and calls out. A wrong try passes in silence.
        if (self.live_board().is_at_rest()
            || animal.is_some_and(|pose| {
                matches!(pose.reaction, Some(Reaction::Amazement | Reaction::Noticed(_)))
            }))
            && std::mem::replace(&mut self.pose, animal) != self.pose
            && let Some(AnimalPose { animal, reaction: Some(reaction) }) = self.pose
        {
            if reaction != Reaction::Encouragement {
                context.play(Sound::Call(animal));
            }
            if !context.reduces_motion() && self.host().is_some() {
                context.stir(Some(animal));
            }
        }
    }

    /// Follows another tab's changes to the game, and says whether there were any. `None` if the game is gone.
    pub(super) fn catch_up(&mut self, context: &mut Context) -> Option<bool> {
        let saved = match self.activity.inner().saved().map(|held| context.store.follow(held)) {
            None | Some(Err(_) | Ok(HeldGame::Unchanged)) => return Some(false),
            Some(Ok(HeldGame::Deleted)) => return None,
            Some(Ok(HeldGame::Changed(saved))) => *saved,
        };
        let near = self.live_board().near();
        context.engine.cancel();
        self.activity = match self.activity {
            Activity::Play(_) => Activity::Play(Box::new(Play::new(saved, near, context))),
            Activity::Replay(_) => Activity::Replay(Box::new(Replay::new(saved, near, false))),
            _ => study::from_the_shelf(saved, near, context)?,
        };
        Some(true)
    }

    pub(super) fn is_animating(&self) -> bool {
        !self.live_board().is_at_rest()
            || self.hand.showing.is_running()
            || self.activity.inner().is_animating()
    }

    pub(super) fn advance(&mut self, elapsed: Duration, context: &mut Context) -> bool {
        let (was_showing, mut sounds) = (self.hand.showing.is_running(), Vec::new());
        self.hand.showing.advance(elapsed);
        let changed = self.activity.inner_mut().advance(elapsed)
            | self.activity.live_board_mut().advance(elapsed, &mut sounds);
        sounds.into_iter().for_each(|sound| context.play(sound));
        changed || (was_showing && !self.hand.showing.is_running())
    }

    pub(super) fn stop_clock(&mut self, context: &mut Context) {
        if let Activity::Play(play) = &mut self.activity {
            play.stop_clock(context);
        }
    }

    pub(super) fn pause(&mut self, context: &mut Context) {
        self.stop_clock(context);
        if let Activity::Study(study) = &mut self.activity {
            study.save_place(context);
        }
        self.hand.showing.stop();
        self.activity.live_board_mut().freeze();
    }

    pub(super) fn time_to_wake(&self, is_covered: bool, context: &Context) -> Option<Duration> {
        let activity = self.activity.inner();
        let is_still = !(self.is_animating() || context.is_animating());
        let reminder =
            self.hand.time_to_reminder(&self.activity, &context.store).filter(|_| is_still && !is_covered);
        reminder.or(activity.time_to_wake(context)).filter(|_| !context.is_paused)
    }

    pub(super) fn wake(&mut self, is_covered: bool, context: &Context) {
        if !is_covered && self.hand.time_to_reminder(&self.activity, &context.store).is_some() {
            self.count_as_stuck();
        }
    }
}
