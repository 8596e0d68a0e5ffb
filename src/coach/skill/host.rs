//! How an animal plays the game that teaches its home's idea, and when it says that it has seen the idea used.

use std::sync::atomic::AtomicBool;

use rand::Rng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use super::tally::Tally;
use super::turn::Choice;
use super::{Skill, SkillUse, Turn};
use crate::ai::Engine;
use crate::ai::levels::{Level, choose_move, dice};
use crate::coach::perfect::is_slip;
use crate::rules::{Game, Move, Side};

/// The share of its turns, in percent, on which a stronger visitor looks for a chance to give.
const VISITORS_TURNS: u32 = 15;
/// It offers no chance after this many moves with no capture, since its usual play is what ends a slow game.
const MOST_QUIET_MOVES: u32 = 10;
/// The most stones that a chance may cost it.
const DEAREST_CHANCE: i32 = 3;
/// A use of the idea goes unmentioned if there was one in this many of the player's moves before it.
const MOVES_UNMENTIONED: usize = 4;

/// How an animal plays the game of its own idea.
struct Manner {
    /// It plays down to this level.
    level: u8,
    /// The share of its turns, in percent, on which it looks for a chance to give.
    offering: u32,
    /// The share of the player's uses of the idea that it answers carelessly.
    careless: u32,
}

impl Skill {
    /// The move of an animal that makes this idea pay. It takes what it can after a move that missed the idea, is
    /// often careless after one that used it, and otherwise often gives a chance for it. Like a level's move, it
    /// depends only on the level, the game and the seed.
    pub fn host_move(
        self,
        level: Level,
        game: &Game,
        seed: u64,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<Move> {
        // A stronger visitor has come because the player keeps winning, so it does not play down.
        let visitor = Manner { level: level.number(), offering: VISITORS_TURNS, careless: 0 };
        let manner = if level > self.home() { visitor } else { self.manner() };
        let level = Level::new(manner.level).map_or(level, |most| level.min(most));
        let mut dice = dice(!seed, game);
        let last = own_moves(game, !game.position().turn()).next().and_then(|ply| self.use_at(game, ply));
        let is_careless = last == Some(SkillUse::Used) && dice.random_ratio(manner.careless, 100);
        let is_offering = dice.random_ratio(manner.offering, 100);
        let usual = choose_move(if is_careless { Level::EASIEST } else { level }, game, seed, engine, stop)?;
        let Some(turn) = Turn::new(game.position()).filter(|_| !is_careless) else { return Some(usual) };
        let instead = if last == Some(SkillUse::Missed) {
            punishment(&turn, &usual)
        } else if usual.captures() == 0 && is_offering {
            self.chance(&turn, &usual, game, &mut dice)
        } else {
            None
        };
        Some(instead.map_or(usual, |choice| choice.played.clone()))
    }

    /// Whether the host remarks on the latest move of `side`. It follows from the moves alone.
    pub fn is_noticed(self, game: &Game, side: Side) -> bool {
        let mut uses = own_moves(game, side).map(|ply| self.use_at(game, ply) == Some(SkillUse::Used));
        let has_slipped = |ply| is_slip(&game.truncated(ply), &game.moves()[ply]);
        uses.next() == Some(true)
            && !uses.take(MOVES_UNMENTIONED).any(|is_used| is_used)
            && !own_moves(game, side).next().is_some_and(has_slipped)
    }

    /// `soldiers-lab ideas games` and `soldiers-lab journey` measure the effect of any change here.
    fn manner(self) -> Manner {
        let (level, offering, careless) = match self {
            Skill::Take | Skill::StaySafe | Skill::BestLeap | Skill::Chain => (self.home().number(), 50, 50),
            // Few steps give a chance for these, so it always looks.
            Skill::Guard => (2, 100, 100),
            Skill::Sacrifice => (6, 100, 75),
            // Whoever has come this far beats a weaker owl without the idea.
            Skill::Tempo => (9, 100, 100),
            Skill::Defend => (8, 100, 50),
            // These win no stone by themselves, so it is the animal's rashness that pays.
            Skill::Edges | Skill::Wall => (5, 40, 100),
            Skill::CountExchange => (9, 50, 50),
            // Its start is the chance, and an animal that holds out is what makes closing in pay.
            Skill::Convert => (10, 0, 0),
        };
        Manner { level, offering, careless }
    }

    fn use_at(self, game: &Game, ply: usize) -> Option<SkillUse> {
        Turn::new(&game.positions()[ply])?.use_of(self, &game.moves()[ply])
    }

    /// A step after which the player can use the idea: the usual one, or else the cheapest after which it can be
    /// missed too, or else the cheapest.
    fn chance<'a>(self, turn: &'a Turn, usual: &Move, game: &Game, dice: &mut Pcg32) -> Option<&'a Choice> {
        let is_new = |choice: &Choice| !game.positions().iter().any(|earlier| earlier.repeats(&choice.after));
        let is_worth_a_look = |choice: &&Choice| {
            choice.is_step()
                && choice.net >= -DEAREST_CHANCE
                && choice.after.at_fault().is_empty()
                && is_new(choice)
        };
        let mut steps: Vec<&Choice> = turn.choices.iter().filter(is_worth_a_look).collect();
        steps.shuffle(dice);
        let merit = |choice: &'a Choice| {
            let readings = Turn::new(&choice.after)?.read(self);
            let has = |found| readings.iter().any(|reading| reading.found == Some(found));
            has(SkillUse::Used)
                .then(|| ((choice.played == *usual, has(SkillUse::Missed), choice.net), choice))
        };
        let is_lively = game.position().quiet_moves() < MOST_QUIET_MOVES;
        let chances = steps.into_iter().filter(|_| is_lively).filter_map(merit);
        chances.max_by_key(|&(merit, _)| merit).map(|(_, choice)| choice)
    }
}

/// The move that wins the most at once, or else one that leaves the player no safe answer. `None` if the usual move
/// is as good.
fn punishment<'a>(turn: &'a Turn, usual: &Move) -> Option<&'a Choice> {
    let mut best = turn.choices.iter().filter(|choice| choice.net == turn.best);
    if turn.best == 0 {
        let mut tally = Tally::new();
        let traps = |choice: &&Choice| tally.reaches(&choice.after, 1, choice.taken) == Some(false);
        if let Some(trap) = best.clone().find(traps) {
            return Some(trap);
        }
    }
    if best.clone().any(|choice| choice.played == *usual) { None } else { best.next() }
}

/// The places of a side's moves in the game, the latest first.
fn own_moves(game: &Game, side: Side) -> impl Iterator<Item = usize> {
    (0..game.moves().len()).rev().filter(move |&ply| game.positions()[ply].turn() == side)
}
