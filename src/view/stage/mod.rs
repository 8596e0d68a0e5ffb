//! The two places where the story plays: an animal's home, and the banyan.
//!
//! Each is one large picture that seldom changes, and small ones that move over it.

mod banyan;
mod map;

use std::f32::consts::PI;

use sixteen_soldiers_ui::{Area, Overlay};

use super::art::figure::Figure;
use super::art::portrait::Expression;
use super::art::{centred, props};
use super::picture::Picture;
use super::screens::Presenter;
use crate::ai::levels::Level;
use crate::controller::{Content, Controller, Page, Scene, Screen, Story};
use crate::store::Seat;

type Size = (f32, f32);
type Place = (f32, f32);

pub trait Stage {
    /// It changes whenever [`Stage::scenery`] or [`Stage::touch_area`] would, which is never between two refreshes.
    fn style(&self) -> String;
    fn scenery(&self, size: Size) -> Overlay;
    /// From the back to the front.
    fn cast(&self, size: Size) -> Vec<Overlay>;
    fn touch_area(&self, size: Size) -> Area;
    /// Whom a tap was meant for.
    fn animal_at(&self, size: Size, at: Place) -> Option<Level>;
}

/// The home that is on the screen's stage, or `None` within for the banyan.
fn setting(screen: &Screen) -> Option<Option<Level>> {
    match (&screen.content, screen.page) {
        (Content::Trip(trip), _) => trip.story.scene().map(Scene::home),
        (Content::Home(_), _) => Some(None),
        (Content::Plain, Page::Journey(home)) => Some(Some(home)),
        _ => None,
    }
}

pub fn is_on(screen: &Screen) -> bool {
    setting(screen).is_some()
}

/// `None` on a screen that has none.
pub fn of<'a>(p: &'a Presenter, controller: &'a Controller) -> Option<Box<dyn Stage + 'a>> {
    let (screen, story) = (controller.screen(), controller.screen().story());
    let home = setting(screen)?;
    let moment = Moment {
        scene: story.and_then(Story::scene),
        time: story.map_or(1.0, Story::progress),
        stir: controller.stir(),
        is_still: controller.reduces_motion(),
        face: p.portrait(Seat::Player(p.player.id), Expression::Happy),
    };
    Some(match home {
        Some(home) => Box::new(map::MapStage::new(p, home, moment)),
        None => Box::new(banyan::BanyanStage::new(p, matches!(screen.content, Content::Trip(_)), moment)),
    })
}

struct Moment<'a> {
    scene: Option<&'a Scene>,
    /// From 0 to 1 through the scene.
    time: f32,
    stir: Option<(Option<Level>, f32)>,
    /// With less motion, each thing is first as it was and then as it ends.
    is_still: bool,
    /// The player's.
    face: Picture,
}

impl Moment<'_> {
    /// From 0 to 1 through this stretch of the scene.
    fn between(&self, start: f32, end: f32) -> f32 {
        let share = ((self.time - start) / (end - start)).clamp(0.0, 1.0);
        if self.is_still { share.round() } else { share }
    }

    /// How far this animal is through its answer to a tap.
    fn answer_of(&self, animal: Level) -> Option<f32> {
        let (_, time) = self.stir.filter(|(who, _)| who.is_none_or(|who| who == animal))?;
        Some(if self.is_still { 0.0 } else { time })
    }
}

fn area([x, y, width, height]: [f32; 4]) -> Area {
    Area { x: x.round(), y: y.round(), width: width.round(), height: height.round() }
}

fn actor(picture: Picture, place: [f32; 4]) -> Overlay {
    Overlay { source: picture.into(), area: area(place) }
}

fn animal(figure: Figure, [x, y, width, height]: [f32; 4]) -> Overlay {
    actor(figure.picture, [x + figure.shift.0 * height, y + figure.shift.1 * height, width, height])
}

fn centre([x, y, width, height]: [f32; 4]) -> Place {
    (x + width / 2.0, y + height / 2.0)
}

/// Part of the way from one place to another, in so many hops of this height.
fn hopping(from: Place, to: Place, along: f32, hops: f32, height: f32) -> Place {
    let lift = (along * hops * PI).sin().abs() * height;
    (from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * along - lift)
}

/// Sparkles that spread from something new as `time` goes from 0 to 1, and then mark it.
fn sparkles(new: [f32; 4], size: f32, time: f32) -> impl Iterator<Item = Overlay> {
    let ((x, y), reach) = (centre(new), 0.45 + 0.55 * (3.0 * time).min(1.0));
    let corners = [(-1.0, -0.8, 1.0), (1.0, -0.4, 0.7), (0.5, 1.0, 0.85)];
    corners.into_iter().map(move |(across, down, share)| {
        let (x, y) = (x + across * reach * (new[2] + size) / 2.0, y + down * reach * (new[3] + size) / 2.0);
        actor(props::sparkle(), centred(x, y, size * share))
    })
}
