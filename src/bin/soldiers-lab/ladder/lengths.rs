//! How long even games last, and whether the offers that end them are honest.

use sixteen_soldiers::ai::levels::{GameResult, Level, Offer, offer};
use sixteen_soldiers::rules::{Game, Position, Rules, Side};

use super::SampleSize;
use super::arena::{Arena, Contestant, percent, result_for};
use super::learner::Learner;
use crate::markdown;

/// A game is idle if it goes this many plies with no capture, while at least this many stones remain.
const IDLE_PLIES: u32 = 40;
const IDLE_STONES: u32 = 7;
/// In percent, up to the elephant.
const MOST_IDLE: f64 = 5.0;
/// In moves each: the longest that the median game, and 95% of games, may last.
const LONGEST_MEDIAN: usize = 50;
const LONGEST_USUAL: usize = 90;

/// Games between two of the same level. Each is played to its end, to see what its first offer was worth.
#[derive(Default)]
pub struct EvenGames {
    /// In moves each, up to the first offer; the shortest first.
    lengths: Vec<usize>,
    idle: u32,
    pub resignations: Offers,
    pub draws: Offers,
}

#[derive(Clone, Copy, Default)]
pub struct Offers {
    pub made: u32,
    /// Those after which the game, played on, had another result.
    pub overturned: u32,
}

pub fn report(arena: &mut Arena, effort: SampleSize) -> Vec<String> {
    let mut missed = Vec::new();
    for capture in effort.captures() {
        let title = format!("Even games with {capture} captures, in moves each and in percent");
        let columns =
            ["Games", "Median", "95% within", "Idle", "Resigned", "Overturned", "Draw offered", "Overturned"];
        markdown::heading(&title, "Level", columns);
        for level in
            Level::rungs().filter(|level| (effort.from..=effort.up_to.min(Level::TIGER)).contains(level))
        {
            let (rules, games) = (effort.rules().with_capture(capture), effort.games_at(level));
            let even = EvenGames::play(arena, rules, level, games);
            let lengths = [games as usize, even.within(50), even.within(95)].map(|count| count as f64);
            let shares = [even.resignations, even.draws]
                .map(|offers| [percent(offers.made, games), percent(offers.overturned, offers.made)]);
            let cells = lengths.into_iter().chain([even.idle_percent()]).chain(shares.into_iter().flatten());
            markdown::row(markdown::name(level), cells.map(markdown::whole));
            missed.extend(even.missed_targets(level).map(|miss| format!("level {level}, {capture}: {miss}")));
        }
        if effort.from <= Level::MONGOOSE {
            report_learners(arena, effort, effort.rules().with_capture(capture));
        }
    }
    missed
}

/// A level cannot tell who its opponent is, so its offers must hold against players who are unlike it too.
fn report_learners(arena: &mut Arena, effort: SampleSize, rules: Rules) {
    let title = "The level's offers to the learner that it matches, in percent";
    markdown::heading(title, "Level", ["Learner", "Resigned", "Overturned"]);
    for (learner, number) in Learner::STAND_INS.into_iter().zip(Learner::MATCHING_LEVELS) {
        let Some(level) = effort.levels().find(|level| level.number() == number) else { continue };
        let mut even = EvenGames::default();
        for number in 0..effort.games {
            let (side, dice) = (Side::ALL[number as usize % 2], &mut arena.dice(number));
            let (own, other) = (Contestant::Level(level), Contestant::Learner(learner));
            even.add(level, &arena.play(Position::start(rules), side, own, other, dice), &[side]);
        }
        let Offers { made, overturned } = even.resignations;
        let figures = [learner.care.into(), percent(made, effort.games), percent(overturned, made)];
        markdown::row(markdown::name(level), figures.map(markdown::whole));
    }
}

impl EvenGames {
    pub fn play(arena: &mut Arena, rules: Rules, level: Level, games: u32) -> EvenGames {
        let (mut even, player) = (EvenGames::default(), Contestant::Level(level));
        for number in 0..games {
            let game =
                arena.play(Position::start(rules), Side::White, player, player, &mut arena.dice(number));
            even.add(level, &game, &Side::ALL);
        }
        even.lengths.sort_unstable();
        even
    }

    fn add(&mut self, level: Level, game: &Game, offerers: &[Side]) {
        let is_idle = |position: &Position| {
            let stones = position.pieces(Side::White) | position.pieces(Side::Black);
            position.quiet_moves() >= IDLE_PLIES && stones.len() >= IDLE_STONES
        };
        self.idle += u32::from(game.positions().iter().any(is_idle));
        let offered_at = |plies| {
            let so_far = game.truncated(plies);
            offerers.iter().find_map(|&side| Some((plies, side, offer(level, &so_far, side)?)))
        };
        let first_offer = (0..game.moves().len()).find_map(offered_at);
        self.lengths.push(first_offer.map_or(game.moves().len(), |(plies, ..)| plies).div_ceil(2));
        let (offers, side, promised) = match first_offer {
            Some((_, side, Offer::Resign)) => (&mut self.resignations, side, GameResult::Loss),
            Some((_, side, Offer::Draw)) => (&mut self.draws, side, GameResult::Draw),
            None => return,
        };
        offers.made += 1;
        offers.overturned += u32::from(result_for(side, game) != promised);
    }

    /// The moves each within which this percentage of the games end.
    pub fn within(&self, share: usize) -> usize {
        self.lengths[(self.lengths.len() * share).div_ceil(100) - 1]
    }

    fn idle_percent(&self) -> f64 {
        percent(self.idle, self.lengths.len() as u32)
    }

    pub fn missed_targets(&self, level: Level) -> impl Iterator<Item = String> + use<> {
        let (median, usual, idle) = (self.within(50), self.within(95), self.idle_percent());
        let misses = [
            (median > LONGEST_MEDIAN).then(|| format!("the median game has {median} moves each")),
            (usual > LONGEST_USUAL).then(|| format!("95% of games need {usual} moves each")),
            (idle > MOST_IDLE && level <= Level::ELEPHANT)
                .then(|| format!("{idle:.1}% of games go {IDLE_PLIES} plies with no capture")),
        ];
        misses.into_iter().flatten()
    }
}
