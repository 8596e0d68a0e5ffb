//! The puzzle of each day, and a player's calendar of them.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::rules::{Move, Point, Rules};
use crate::sort;
use crate::tsv;

/// The days have puzzles of their own, so that adding others moves none. A row names each capture rule that it was
/// proved under by its first letter. The rows of a game must never change, since a day is found by counting them.
const SHIPPED: &str = include_str!("../../assets/daily-puzzles.tsv");
pub const DAILY_TSV_HEADER: &str = "variant\tcaptures\tstones\tsolution\ttheme\trating";

/// The rating that each band's puzzles are nearest to.
const RATINGS: [u32; 4] = [100, 400, 650, 950];
/// With their mirror images, these last a month.
const FEWEST_IN_A_BAND: usize = 16;

/// One of the few strengths that the days' puzzles come in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Band(usize);

impl Band {
    pub fn all() -> impl Iterator<Item = Band> {
        (0..RATINGS.len()).map(Band)
    }

    pub fn nearest(rating: u32) -> Band {
        Band::all().min_by_key(|band| band.rating().abs_diff(rating)).unwrap_or_default()
    }

    /// A save may hold any number.
    fn rating(self) -> u32 {
        RATINGS[self.0.min(RATINGS.len() - 1)]
    }
}

/// The day's puzzle in this game and under this capture rule. It is the same in every release, and on every phone.
/// A game that has none yet borrows the default game's.
pub fn puzzle_of_the_day(date: NaiveDate, rules: Rules, band: Band) -> Puzzle {
    let has_own = tsv::rows(SHIPPED).flatten().any(|[game, ..]: [&str; 6]| game == rules.variant().id());
    let rules =
        if has_own { Rules::new(rules.variant()) } else { Rules::default() }.with_capture(rules.capture());
    let variant = rules.variant().to_string();
    let holds =
        |[game, captures, ..]: &[&str; 6]| *game == variant && tsv::names_rule(captures, rules.capture());
    let mut rows: Vec<_> = tsv::rows(SHIPPED).flatten().filter(holds).enumerate().collect();
    // Each band has an equal share, so that none is short of puzzles where hard ones are rare. The first
    // has puzzles of one move.
    let rating = |[.., rating]: &[&str; 6]| rating.parse::<u32>().unwrap_or_default();
    let is_too_long = |[.., solution, _, _]: &[&str; 6]| band == Band::default() && solution.contains(' ');
    sort::by_key(&mut rows, |(_, row)| (is_too_long(row), rating(row).abs_diff(band.rating())));
    rows.truncate(rows.len().div_ceil(RATINGS.len()).max(FEWEST_IN_A_BAND));
    sort::ascending(&mut rows);

    // Each comes back mirrored before it comes back the same.
    let turn = date.num_days_from_ce().rem_euclid(2 * rows.len() as i32) as usize;
    let row @ [_, _, stones, solution, theme, _] = rows[turn % rows.len()].1;
    let puzzle = Puzzle::read(rules, &format!("{stones} w 0 -"), solution, theme, rating(&row));
    let puzzle = puzzle.and_then(|puzzle| {
        if turn < rows.len() {
            return Ok(puzzle);
        }
        let solution: Vec<Move> =
            puzzle.solution().iter().map(|played| played.mapped(Point::mirrored)).collect();
        Puzzle::new(puzzle.position().mirrored(), &solution, puzzle.theme, puzzle.rating)
    });
    puzzle.expect("a test reads every day's puzzle in every game")
}

/// The days whose puzzles a player has opened, by their dates as `2027-01-31`. Nothing is ever taken from it, and
/// it does not know today's date, so a missed day or a wrong clock costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar(BTreeMap<String, Day>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Day {
    band: Band,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    finished: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    alone: bool,
}

/// How far a day's puzzle has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayMark {
    Opened,
    SolvedWithHelp,
    /// With no mistake or hint.
    SolvedAlone,
}

impl Calendar {
    /// The day's band: the one that it was first opened in, so that its puzzle stays as the player improves.
    pub fn open(&mut self, date: NaiveDate, suitable: Band) -> Band {
        self.0.entry(date.to_string()).or_insert(Day { band: suitable, ..Day::default() }).band
    }

    /// A day keeps the best that it has had.
    pub fn finish(&mut self, date: NaiveDate, alone: bool) {
        let day = self.0.entry(date.to_string()).or_default();
        (day.finished, day.alone) = (true, day.alone || alone);
    }

    pub fn mark(&self, date: NaiveDate) -> Option<DayMark> {
        self.0.get(&date.to_string()).map(|day| match day {
            Day { alone: true, .. } => DayMark::SolvedAlone,
            Day { finished: true, .. } => DayMark::SolvedWithHelp,
            _ => DayMark::Opened,
        })
    }

    /// Any day up to today can be played, and so can one that was opened before the clock went back.
    pub fn can_play(&self, date: NaiveDate, today: NaiveDate) -> bool {
        date <= today || self.mark(date).is_some()
    }

    /// The first day after this one that can be played.
    pub fn next_playable(&self, after: NaiveDate, today: NaiveDate) -> Option<NaiveDate> {
        let opened = || self.0.keys().filter_map(|date| date.parse().ok()).filter(|&date| date > after).min();
        after.succ_opt().filter(|&next| next <= today).or_else(opened)
    }
}
