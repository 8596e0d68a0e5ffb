//! The journey's story, told in short scenes that need no words.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Context, Countdown, Sound};
use crate::ai::levels::Level;
use crate::journey::{LAST_STEP, Stop};

/// The share of each scene that leads up to what happens in it.
pub const TURNING_POINT: f32 = 0.4;

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    /// A stop takes its animal's story from one step to another.
    Help {
        stop: &'static Stop,
        steps: [u8; 2],
    },
    /// The player's face goes from stop to stop. `None` lies beyond this home.
    Hop {
        home: Level,
        from: Option<&'static Stop>,
        to: Option<&'static Stop>,
    },
    /// The player comes to a new home, and its animal shows its trouble.
    Meeting(&'static Stop),
    /// Another animal comes to play this stop's game.
    Visitor(&'static Stop, Level),
    /// New friends come to the banyan with their gifts.
    MovingIn(Vec<Level>),
    Finale,
}

impl Scene {
    /// Where it plays. `None` is the banyan.
    pub fn home(&self) -> Option<Level> {
        match *self {
            Scene::Help { stop, .. } | Scene::Meeting(stop) | Scene::Visitor(stop, _) => Some(stop.home),
            Scene::Hop { home, .. } => Some(home),
            Scene::MovingIn(_) | Scene::Finale => None,
        }
    }

    /// The scenes for the friends whom the player has not seen come to the banyan, and the finale if it is due.
    pub(super) fn welcome(context: &Context) -> Vec<Scene> {
        let player = context.player();
        let new = Vec::from_iter(player.traveller().friends().filter(|&friend| !player.has_welcomed(friend)));
        let is_due = !player.has_seen_finale && player.traveller().is_friend(Level::HARDEST);
        let finale = is_due.then_some(Scene::Finale);
        (!new.is_empty()).then_some(Scene::MovingIn(new)).into_iter().chain(finale).collect()
    }

    /// A scene with words lasts while they are spoken.
    fn length(&self) -> Duration {
        Duration::from_millis(match self {
            Scene::Help { steps: [_, LAST_STEP], .. } => 4200,
            Scene::Help { .. } => 1300,
            Scene::Hop { .. } => 800,
            Scene::Meeting(_) | Scene::MovingIn(_) => 4500,
            Scene::Visitor(..) => 2600,
            Scene::Finale => 6000,
        })
    }

    fn sound(&self) -> Sound {
        match *self {
            Scene::Help { steps: [_, LAST_STEP], .. } | Scene::MovingIn(_) => Sound::Win,
            Scene::Help { .. } => Sound::Fruit,
            Scene::Hop { .. } => Sound::Step,
            Scene::Meeting(stop) => Sound::Call(stop.home),
            Scene::Visitor(_, visitor) => Sound::Call(visitor),
            Scene::Finale => Sound::Triumph,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Unbegun,
    Begun,
    Turned,
}

/// Scenes that are played one after another.
#[derive(Default)]
pub struct Story {
    scenes: VecDeque<Scene>,
    stage: Stage,
    time: Countdown,
}

impl Story {
    pub(super) fn of(scenes: Vec<Scene>) -> Story {
        Story { scenes: scenes.into(), ..Story::default() }
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.scenes.front()
    }

    /// From 0 to 1 through the scene.
    pub fn progress(&self) -> f32 {
        if self.stage == Stage::Unbegun { 0.0 } else { self.time.progress() }
    }

    pub fn is_moving(&self) -> bool {
        self.time.is_running()
    }

    /// Returns whether something has fallen due.
    pub(super) fn advance(&mut self, elapsed: Duration) -> bool {
        let was_moving = self.is_moving();
        self.time.advance(elapsed);
        self.is_at_turn() || was_moving != self.is_moving()
    }

    pub(super) fn leave_scene(&mut self) {
        self.scenes.pop_front();
        (self.stage, self.time) = Default::default();
    }

    /// Plays on. A scene that `waits` stays once it has ended.
    pub(super) fn play(&mut self, waits: impl Fn(&Scene) -> bool, context: &mut Context) {
        if let Some(scene) = self.scene().filter(|_| self.is_at_turn()) {
            context.play(scene.sound());
            self.stage = Stage::Turned;
        }
        if self.stage == Stage::Turned && !self.is_moving() && !self.scene().is_some_and(waits) {
            self.leave_scene();
        }
        if let Some(scene) = self.scenes.front().filter(|_| self.stage == Stage::Unbegun) {
            (self.stage, self.time) = (Stage::Begun, Countdown::of(scene.length()));
            context.update_player(|player| match scene {
                Scene::Meeting(stop) => player.meet(stop.home),
                Scene::MovingIn(friends) => friends.iter().for_each(|&friend| player.welcome(friend)),
                Scene::Finale => player.has_seen_finale = true,
                _ => {}
            });
        }
    }

    fn is_at_turn(&self) -> bool {
        self.stage == Stage::Begun && self.time.progress() >= TURNING_POINT
    }
}
