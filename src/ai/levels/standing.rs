//! One player's place on the ladder.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rating::Rating;
use super::{Level, just_right};
use crate::rules::{Outcome, Side};

const MOST_STARS: u32 = 3;
const LOSSES_BEFORE_EASIER: usize = 2;
const WINS_BEFORE_HARDER: u32 = 3;
/// Older games say little about a child who is learning.
const GAMES_REMEMBERED: usize = 40;
const EARLIER_RATINGS_KEPT: usize = 160;
const PARROT: i64 = 6;

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    Win,
    Loss,
    /// Also stands for a stored result that this version does not know.
    #[default]
    #[serde(other)]
    Draw,
}

impl GameResult {
    pub fn of(outcome: Outcome, side: Side) -> GameResult {
        match outcome.winner {
            Some(winner) if winner == side => GameResult::Win,
            Some(_) => GameResult::Loss,
            None => GameResult::Draw,
        }
    }
}

/// A finished game against the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameReport {
    pub level: Level,
    pub result: GameResult,
    /// Whether the player used undo or a hint.
    pub assisted: bool,
    /// How many stones the computer started without; negative if it was the player who did.
    pub handicap: i32,
    /// Whether the game [is small](super::is_small).
    pub small: bool,
}

/// Why a game earned a star, or did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarReason {
    /// It earns a star, whatever help it had.
    FirstWin,
    Unaided,
    /// A win with undo or a hint. Every other aided win earns a star.
    Assisted {
        earned: bool,
    },
    /// A win against an opponent who started with fewer stones.
    Handicap {
        earned: bool,
    },
    AlreadyThree,
    Drawn,
    /// A position that was set up, or a second try, is no part of the scores.
    NotCounted,
}

impl StarReason {
    pub fn earned_a_star(self) -> bool {
        match self {
            StarReason::FirstWin | StarReason::Unaided => true,
            StarReason::Assisted { earned } | StarReason::Handicap { earned } => earned,
            StarReason::AlreadyThree | StarReason::Drawn | StarReason::NotCounted => false,
        }
    }
}

/// An opponent to offer for the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Easier(Level),
    Harder(Level),
}

/// One player's results. Of the recent games it stores what happened and nothing that is derived from it, so a
/// later version may weigh them differently.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    wins_by_level: WinsByLevel,
    /// The oldest first.
    recent_games: Vec<StoredGame>,
    /// The rating after each of the games before those, and how uncertain the last one was.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_ratings: Vec<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier_doubt: Option<i32>,
}

pub type WinsByLevel = BTreeMap<String, Wins>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wins {
    unaided: u32,
    /// With undo, a hint or a handicap in the player's favour.
    pub aided: u32,
}

/// A [`GameReport`] as it is saved. The level may be any number, so that one out of range does not make the
/// player's other results unreadable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct StoredGame {
    level: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    plus: Option<u8>,
    result: GameResult,
    assisted: bool,
    handicap: i32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    small: bool,
}

impl StoredGame {
    fn report(self) -> GameReport {
        let StoredGame { level, plus, result, assisted, handicap, small } = self;
        GameReport {
            level: Level::nearest(level).with_plus(plus.unwrap_or(0)),
            result,
            assisted,
            handicap,
            small,
        }
    }
}

impl Wins {
    fn add(&mut self, report: &GameReport) {
        let count = self.count_of(report);
        *count = count.saturating_add(1);
    }

    fn without(mut self, report: &GameReport) -> Wins {
        let count = self.count_of(report);
        *count = count.saturating_sub(1);
        self
    }

    fn count_of(&mut self, report: &GameReport) -> &mut u32 {
        if report.assisted || report.handicap > 0 { &mut self.aided } else { &mut self.unaided }
    }

    /// An aided win is worth half, and a half is rounded up so that the first always shows.
    fn worth(self) -> u32 {
        self.unaided.saturating_add(self.aided.div_ceil(2))
    }
}

impl Standing {
    /// Adds wins of which nothing else is known.
    pub fn add_wins(&mut self, more: WinsByLevel) {
        for (level, Wins { unaided, aided }) in more {
            let wins = self.wins_by_level.entry(level).or_default();
            *wins = Wins {
                unaided: wins.unaided.saturating_add(unaided),
                aided: wins.aided.saturating_add(aided),
            };
        }
    }

    pub fn record(&mut self, report: GameReport) {
        let GameReport { level, result, assisted, handicap, small } = report;
        if result == GameResult::Win {
            self.wins_by_level.entry(level.number().to_string()).or_default().add(&report);
        }
        let plus = Some(level.plus()).filter(|&plus| plus > 0);
        self.recent_games.push(StoredGame {
            level: level.number().into(),
            plus,
            result,
            assisted,
            handicap,
            small,
        });
        let forgotten = self.recent_games.len().saturating_sub(GAMES_REMEMBERED);
        for rating in self.ratings_after(forgotten) {
            self.earlier_ratings.push(rating.points);
            self.earlier_doubt = Some(rating.doubt);
        }
        self.recent_games.drain(..forgotten);
        self.earlier_ratings.drain(..self.earlier_ratings.len().saturating_sub(EARLIER_RATINGS_KEPT));
    }

    /// The player's rating after each rated game, the oldest first.
    pub fn ratings(&self) -> Vec<i32> {
        let earlier = self.earlier_ratings.iter().map(|&points| Rating::new(Some(points), None));
        earlier.chain(self.ratings_after(self.recent_games.len())).map(|rating| rating.points).collect()
    }

    /// The player's rating now, which is a newcomer's until a game has been rated.
    pub fn rating(&self) -> i32 {
        Rating::new(self.ratings().pop(), None).points
    }

    /// The rating before and after the last game, if that was rated.
    pub fn last_rating_change(&self) -> Option<[i32; 2]> {
        let (last, earlier) = self.recent_games.split_last()?;
        let first = Rating::new(self.earlier_ratings.last().copied(), self.earlier_doubt);
        let before = self.ratings_after(earlier.len()).pop().unwrap_or(first);
        Some([before.points, before.after(last.report())?.points])
    }

    /// The rating after each that is rated of the first so many recent games.
    fn ratings_after(&self, games: usize) -> Vec<Rating> {
        let mut rating = Rating::new(self.earlier_ratings.last().copied(), self.earlier_doubt);
        let rate = |game: &StoredGame| rating.after(game.report()).inspect(|&after| rating = after);
        self.recent_games[..games].iter().filter_map(rate).collect()
    }

    /// From 0 to 3: one for each win against the animal at any of its strengths, where an aided win counts half.
    pub fn stars(&self, level: Level) -> u8 {
        self.wins_by_level
            .get(&level.number().to_string())
            .map_or(0, |wins| wins.worth().min(MOST_STARS) as u8)
    }

    /// What a game did to the stars, if it is the last that was recorded. A loss needs no reason.
    pub fn star_reason(&self, report: GameReport) -> Option<StarReason> {
        if report.result != GameResult::Win {
            return (report.result == GameResult::Draw).then_some(StarReason::Drawn);
        }
        let wins = *self.wins_by_level.get(&report.level.number().to_string())?;
        let before = wins.without(&report).worth();
        let earned = wins.worth() > before;
        Some(match before {
            0 => StarReason::FirstWin,
            MOST_STARS.. => StarReason::AlreadyThree,
            _ if report.assisted => StarReason::Assisted { earned },
            _ if report.handicap > 0 => StarReason::Handicap { earned },
            _ => StarReason::Unaided,
        })
    }

    /// The level that this player should beat a little more often than not.
    pub fn just_right(&self) -> Level {
        self.eased(just_right::level_for(self.games()))
    }

    /// As [`Standing::just_right`], for someone who knew the game already. They start at the monkey, as if they had
    /// held their own against the parrot, and their results soon outweigh that.
    pub fn just_right_if_experienced(&self) -> Level {
        let held =
            GameReport { level: Level::nearest(PARROT), result: GameResult::Draw, ..GameReport::default() };
        self.eased(just_right::level_for([held; 3].into_iter().chain(self.games())))
    }

    fn eased(&self, matched: Level) -> Level {
        match self.suggestion() {
            // A third loss in a row is where a child stops playing.
            Some(Suggestion::Easier(easier)) => matched.min(easier),
            _ => matched,
        }
    }

    /// An easier opponent after two losses in a row, or the next after three wins in a row against one.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let last = self.games().next_back()?;
        let streak = self.games().rev().take_while(|game| game.result == last.result);
        match last.result {
            GameResult::Loss if streak.clone().count() >= LOSSES_BEFORE_EASIER => {
                last.level.rung_below().map(Suggestion::Easier)
            }
            GameResult::Win => {
                let mut wins = Wins::default();
                streak.take_while(|game| game.level == last.level).for_each(|game| wins.add(&game));
                last.level.rung_above().filter(|_| wins.worth() >= WINS_BEFORE_HARDER).map(Suggestion::Harder)
            }
            _ => None,
        }
    }

    /// The games that are remembered, the oldest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = GameReport> + Clone {
        let forgotten = self.recent_games.len().saturating_sub(GAMES_REMEMBERED);
        self.recent_games[forgotten..].iter().map(|game| game.report())
    }
}
