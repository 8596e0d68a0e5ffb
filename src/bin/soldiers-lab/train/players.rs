//! Who plays the games that a network learns from.

use std::sync::atomic::AtomicBool;

use rand::Rng;
use rand::seq::IndexedRandom;
use sixteen_soldiers::ai::{Analysis, Engine, Limits, Temper};
use sixteen_soldiers::internals::CaptureRuleInternals;
use sixteen_soldiers::rules::{Game, Position, Rules, Side};

use crate::Fallible;

/// Where captures can be forced, a rival plays this share of its games as boldly as the tiger. Where they are free
/// it always does, since a careful one hardly ever loses.
const BOLD_SHARE: f64 = 0.4;
/// Where captures are free a lead is rare, and hard to turn into a win. So a network that learns to press starts this
/// share of its games a stone ahead.
const HEAD_START_SHARE: f64 = 0.35;

pub struct Players {
    /// It judges by the network that is being trained.
    pub learner: Engine,
    /// It judges by the game's usual network, and takes the weaker side against a network that learns to press.
    pub rival: Option<Engine>,
    pub nodes: u64,
    /// The weaker side has this many times fewer nodes.
    pub odds: u64,
}

/// How the sides stand in one game.
#[derive(Clone, Copy)]
pub struct Seating {
    /// `None` between equals.
    pub stronger: Option<Side>,
    rival_is_bold: bool,
}

impl Seating {
    /// 1 for the stronger side, -1 for the weaker, and 0 between equals.
    pub fn edge_of(self, side: Side) -> f32 {
        self.stronger.map_or(0.0, |stronger| if side == stronger { 1.0 } else { -1.0 })
    }
}

impl Players {
    pub fn presses(&self) -> bool {
        self.rival.is_some()
    }

    /// Half of the games are between equals, or a fifth for a network that learns to press.
    pub fn seat(&mut self, rules: Rules, random: &mut impl Rng) -> Seating {
        let is_even = random.random_ratio(1, if self.presses() { 5 } else { 2 });
        self.rival.iter_mut().chain([&mut self.learner]).for_each(|engine| engine.set_seed(random.random()));
        Seating {
            stronger: Side::ALL.choose(random).copied().filter(|_| !is_even),
            rival_is_bold: rules.capture().is_free() || random.random_bool(BOLD_SHARE),
        }
    }

    pub fn start(&self, rules: Rules, seating: Seating, random: &mut impl Rng) -> Fallible<Game> {
        let mut position = Position::start(rules);
        if let Some(side) = seating.stronger.filter(|_| self.presses() && rules.capture().is_free())
            && random.random_bool(HEAD_START_SHARE)
            && let Some(&point) = Vec::from_iter(position.pieces(!side).iter()).choose(random)
        {
            position = position.with_piece(point, None)?;
        }
        Ok(Game::from_position(position))
    }

    pub fn search(&mut self, game: &Game, seating: Seating) -> Option<Analysis> {
        let is_stronger = seating.stronger.map(|side| side == game.position().turn());
        let (all, few) = (Limits::nodes(self.nodes), Limits::nodes(self.nodes / self.odds));
        let (engine, limits) = match (is_stronger, &mut self.rival) {
            (None, None) => (&mut self.learner, all),
            (None, Some(_)) => (&mut self.learner, Limits::nodes(self.nodes / 2)),
            (Some(true), None) => (&mut self.learner, all.ambitious()),
            (Some(true), Some(_)) => (&mut self.learner, Limits { temper: Temper::Pressing, ..all }),
            (Some(false), None) => (&mut self.learner, few),
            (Some(false), Some(rival)) => {
                (rival, if seating.rival_is_bold { few.bold() } else { few.ambitious() })
            }
        };
        engine.search(game, &limits, &AtomicBool::new(false), &mut |_| {})
    }
}
