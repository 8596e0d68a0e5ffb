//! What the coach notes of each finished game, unasked: the ideas in it, its best move and its mistakes.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::count::Counter;
use super::perfect::is_slip;
use super::{Exchange, Line, Puzzle, Reason, Skill, SkillUse, SourceGame, Turn, mistakes_in};
use crate::as_text;
use crate::rules::{Game, Move, Position, Side};
use crate::sort;

/// How many of the most promising moves are tried for a proof.
const MOST_TRIES: usize = 3;
/// Giving a stone first is harder to see than a leap.
const SACRIFICE_WORTH: u32 = 3;

/// How often an idea was used, and how often it was missed. It is saved as those two numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
pub struct Chances {
    pub used: u32,
    pub missed: u32,
}

pub type IdeaCounts = BTreeMap<Skill, Chances>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameNotes {
    pub ideas: IdeaCounts,
    pub best_move: Option<BestMove>,
    pub mistakes: Vec<Puzzle>,
}

/// A move that a player chose alone, and that won stones by force. It outlasts the game that it is from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestMove {
    /// The move and the captures that followed it, as they were played.
    #[serde(with = "as_text::game")]
    pub moves: Game,
    /// `None` against a person.
    pub source: Option<SourceGame>,
}

/// `unaided` has the plies whose moves were the player's own work, and only those count for or against them.
/// `None` if stopped.
pub fn note_game(game: &Game, side: Side, unaided: &[usize], stop: &AtomicBool) -> Option<GameNotes> {
    let is_running = || !stop.load(Ordering::Relaxed);
    let is_own = |&ply: &usize| ply < game.moves().len() && game.positions()[ply].turn() == side;
    let own = || unaided.iter().copied().filter(is_own).take_while(|_| is_running());

    let mut ideas = IdeaCounts::new();
    for (skill, how) in own().flat_map(|ply| chances_in(&game.positions()[ply], &game.moves()[ply])) {
        let chances = ideas.entry(skill).or_default();
        match how {
            SkillUse::Used => chances.used += 1,
            SkillUse::Missed => chances.missed += 1,
        }
    }
    let mut gains: Vec<BestMove> = own().filter_map(|ply| BestMove::at(game, ply)).collect();
    sort::by_key(&mut gains, BestMove::worth);
    let best_move = gains.into_iter().rev().take(MOST_TRIES).find(BestMove::is_forced);
    let mistakes = mistakes_in(game, side, stop);
    is_running().then_some(GameNotes { ideas, best_move, mistakes })
}

/// The ideas that a move used or missed. A use counts only where a blind move was as likely to miss, or else
/// a child who taps at random would seem to have the idea.
pub fn chances_in(before: &Position, played: &Move) -> Vec<(Skill, SkillUse)> {
    let Some(turn) = Turn::new(before) else { return Vec::new() };
    let after = before.play(played);
    let Some(place) = turn.moves().position(|other| before.play(other) == after) else { return Vec::new() };
    let chance = |skill| {
        let readings = turn.read(skill);
        let count = |how| readings.iter().filter(|reading| reading.found == Some(how)).count();
        let is_telling = |&how: &SkillUse| how == SkillUse::Missed || count(how) <= count(SkillUse::Missed);
        Some((skill, readings[place].found.filter(is_telling)?))
    };
    Skill::all().filter_map(chance).collect()
}

impl Chances {
    pub fn all(self) -> u32 {
        self.used.saturating_add(self.missed)
    }

    #[must_use]
    pub fn and(self, more: Chances) -> Chances {
        Chances { used: self.used.saturating_add(more.used), missed: self.missed.saturating_add(more.missed) }
    }

    /// Whether the idea was used two times in three, or more often.
    pub fn is_mostly_used(self) -> bool {
        self.used / 2 >= self.missed
    }
}

impl From<[u32; 2]> for Chances {
    fn from([used, missed]: [u32; 2]) -> Chances {
        Chances { used, missed }
    }
}

impl From<Chances> for [u32; 2] {
    fn from(chances: Chances) -> [u32; 2] {
        [chances.used, chances.missed]
    }
}

impl BestMove {
    /// The move at `ply`, if it was a choice and no slip, and the captures that followed left the player better off.
    fn at(game: &Game, ply: usize) -> Option<BestMove> {
        let (start, (played, later)) = (game.positions()[ply], game.moves()[ply..].split_first()?);
        let mut moves = Game::from_position(start);
        let captures = later.iter().take_while(|next| next.captures() > 0);
        [played].into_iter().chain(captures).try_for_each(|next| moves.play(next.clone())).ok()?;
        let found = BestMove { moves, source: None };
        let is_gain = found.exchange()?.net() > 0 && start.distinct_moves().len() > 1;
        (is_gain && !is_slip(&game.truncated(ply), played)).then_some(found)
    }

    /// Whether no other reply would have done better, so that it was no mere gift.
    fn is_forced(&self) -> bool {
        let counter = Counter::after(&self.moves.truncated(0), &self.moves.moves()[0]);
        counter.zip(self.exchange()).is_some_and(|(mut counter, stones)| counter.surely_reaches(stones.net()))
    }

    fn exchange(&self) -> Option<Exchange> {
        Line::played(&self.moves, 0, 0).map(|line| line.exchange())
    }

    /// `None` for a saved one that has no move.
    pub fn reason(&self) -> Option<Reason> {
        self.exchange().map(Reason::WonStones)
    }

    /// The opponent's level counts, so that a child who improves outdoes a long chain against the chick.
    pub(super) fn worth(&self) -> u32 {
        let of_stones = |stones: Exchange| {
            (2 * stones.taken).saturating_sub(stones.given) + SACRIFICE_WORTH * u32::from(!stones.takes_first)
        };
        self.exchange().map_or(0, of_stones) + self.source.map_or(1, |game| game.opponent().number().into())
    }
}
