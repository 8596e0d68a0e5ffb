//! What one player has learned, and what to offer them next.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_with::{As, Same, VecSkipError};

use super::missed::MissedChance;
use super::{Band, BestMove, Calendar, Puzzle, PuzzleTheme, SourceGame, puzzles_under};
use crate::ai::levels::Level;
use crate::rules::{CaptureRule, Side, Variant};
use crate::sort;

/// The range of puzzle ratings. A new player starts at the bottom.
const LOWEST_RATING: u32 = 100;
const HIGHEST_RATING: u32 = 1500;
/// A failure costs as much as three successes earn, so a player settles where they solve three in four.
const RATING_GAIN: u32 = 15;
const RATING_LOSS: u32 = 45;
/// Easier and harder puzzles are rated this far from the player.
const DIFFICULTY_STEP: u32 = 250;
/// The first puzzles earn three times as much, so that a strong player soon leaves the easy ones.
const PLACEMENT_PUZZLES: u32 = 12;
/// A puzzle is rated about 100 for each level that fails it, and a player should solve most of theirs.
const RATING_PER_LEVEL: u32 = 80;
/// A failed puzzle comes back after this many others, and after as many more for each further failure.
const RETURN_GAP: u32 = 4;
/// A player's own missed chances are served no closer together than this.
const MISSED_GAP: u32 = 3;
/// A missed chance that is rated more than this above the player is not given priority until their rating has
/// risen.
const MISSED_REACH: u32 = 400;
const MOST_MISSED_KEPT: usize = 30;
/// A puzzle on another game's board is served as if it were this much further from the player's rating.
const OTHER_GAME_DISTANCE: u32 = 25;
/// Up to this rating, a player gets one-move puzzles while any are new.
const BEGINNER_RATING: u32 = 300;
/// A beginner, and anyone who is still being placed, first gets puzzles with no more stones than this.
const FEW_STONES: u32 = 6;

/// One player's lessons and puzzles. It is saved, so its field names must not change, and its methods must
/// cope with any values that a file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LearningRecord {
    /// Lesson ids.
    lessons_done: BTreeSet<String>,
    puzzle_rating: u32,
    /// How many puzzles have been recorded: the clock by which failed ones come back.
    puzzles_played: u32,
    /// By [`Puzzle::key`].
    puzzles: BTreeMap<String, PuzzleRecord>,
    /// From the player's own games, the oldest first, until they are solved.
    missed_chances: Vec<MissedChance>,
    /// One, unless two copies of the player have been merged.
    #[serde(with = "As::<VecSkipError<Same>>")]
    best_moves: Vec<BestMove>,
    pub difficulty: Difficulty,
    /// By the drill's id.
    drills: BTreeMap<String, DrillScore>,
    pub calendar: Calendar,
}

/// Which puzzles a player has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easier,
    Harder,
    /// Of five moves or more.
    Long,
    #[default]
    #[serde(other)]
    Usual,
}

impl Difficulty {
    pub const ALL: [Difficulty; 4] =
        [Difficulty::Easier, Difficulty::Usual, Difficulty::Harder, Difficulty::Long];

    pub fn allows(self, puzzle: &Puzzle) -> bool {
        self != Difficulty::Long || puzzle.is_long()
    }
}

/// How often a player has finished one kind of ending drill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DrillScore {
    pub done: u32,
    /// Within par, and with no move taken back.
    pub perfect: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct PuzzleRecord {
    theme: String,
    /// Whether it has ever been solved with no mistake or hint.
    solved: bool,
    /// Whether it has been played to its end after a mistake or a hint.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    solved_with_help: bool,
    failures: u32,
    /// `puzzles_played` just after it was last played.
    last_played: u32,
}

/// A player's results in one theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeScore {
    pub theme: PuzzleTheme,
    /// Different puzzles played.
    pub tried: usize,
    /// Those solved with no mistake or hint, at once or when they came back.
    pub solved: usize,
    /// Those that have been solved only after a mistake or a hint.
    pub solved_with_help: usize,
    /// Those never failed.
    pub solved_at_once: usize,
}

impl LearningRecord {
    pub fn is_lesson_done(&self, id: &str) -> bool {
        self.lessons_done.contains(id)
    }

    pub fn finish_lesson(&mut self, id: &str) {
        self.lessons_done.insert(id.to_owned());
    }

    /// The rating of the puzzles that suit the player.
    pub fn puzzle_rating(&self) -> u32 {
        self.puzzle_rating.clamp(LOWEST_RATING, HIGHEST_RATING)
    }

    /// The band of daily puzzles that suits a player who is a match for this level. Their games speak for them
    /// until their puzzles do.
    pub fn daily_band(&self, matched: Level) -> Band {
        let is_placed = self.puzzles_played >= PLACEMENT_PUZZLES;
        let by_games = if is_placed { 0 } else { RATING_PER_LEVEL * u32::from(matched.number()) };
        Band::nearest(self.rating_sought().max(by_games))
    }

    /// Whether the puzzle has been solved with no mistake or hint.
    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.record_of(puzzle).is_some_and(|record| record.solved)
    }

    /// Whether the puzzle has been played to its end, with or without help.
    pub fn has_finished(&self, puzzle: &Puzzle) -> bool {
        self.record_of(puzzle).is_some_and(|record| record.solved || record.solved_with_help)
    }

    /// Whether the puzzle was missed so lately that it has yet to come back. Playing it now shows only that its
    /// answer is remembered.
    pub fn is_freshly_missed(&self, puzzle: &Puzzle) -> bool {
        self.record_of(puzzle).is_some_and(|record| !record.solved && !self.is_due(record))
    }

    /// Whether the puzzle is a chance that the player missed in a game, and has yet to solve.
    pub fn is_missed_chance(&self, puzzle: &Puzzle) -> bool {
        self.missed().any(|missed| missed.key() == puzzle.key())
    }

    /// The game in which the player missed this chance, if that was saved with it.
    pub fn source_of(&self, puzzle: &Puzzle) -> Option<SourceGame> {
        let key = puzzle.key();
        self.missed_chances.iter().filter(|chance| chance.has_key(&key)).find_map(|chance| chance.game)
    }

    /// A missed chance that was saved with no proof. It is not served until [`LearningRecord::record_proof`]
    /// says that it holds.
    pub fn unproved_chance(&self) -> Option<Puzzle> {
        self.missed_chances.iter().filter(|chance| chance.proved.is_none()).find_map(MissedChance::puzzle)
    }

    /// `proved` is what [`Puzzle::proved_again`] made of the chance. One that failed is kept, and never served.
    pub fn record_proof(&mut self, chance: &Puzzle, proved: Option<&Puzzle>) {
        let key = chance.key();
        for saved in
            self.missed_chances.iter_mut().filter(|saved| saved.proved.is_none() && saved.has_key(&key))
        {
            saved.proved = Some(proved.is_some());
            if let Some(proved) = proved {
                saved.text = proved.clone().into();
            }
        }
    }

    /// One of the app's puzzles under this rule, or of the player's missed chances, by its [`Puzzle::key`].
    pub fn puzzle(&self, key: &str, capture: CaptureRule) -> Option<Puzzle> {
        let shipped = puzzles_under(capture).iter().find(|puzzle| puzzle.key() == key);
        shipped.cloned().or_else(|| self.missed().find(|puzzle| puzzle.key() == key))
    }

    /// A failed puzzle that is due, or a missed chance, or the new puzzle nearest the player's rating, or
    /// else the one played longest ago. It stays the same until [`LearningRecord::record_puzzle`] is called.
    pub fn next_puzzle(&self, theme: Option<PuzzleTheme>, capture: CaptureRule) -> Option<Puzzle> {
        let wanted = |puzzle: &&Puzzle| theme.is_none_or(|theme| puzzle.theme == theme);
        let missed: Vec<Puzzle> = self.missed().collect();
        let (mut played, mut new) = (Vec::new(), Vec::new());
        for puzzle in puzzles_under(capture).iter().chain(&missed).filter(wanted) {
            match self.record_of(puzzle) {
                Some(record) => played.push((puzzle, record)),
                None => new.push(puzzle),
            }
        }
        sort::by_key(&mut played, |(_, record)| record.last_played);

        let mut due = played.iter().filter(|(_, record)| self.is_due(record)).map(|&(puzzle, _)| puzzle);
        let is_untried = |puzzle: &&Puzzle| self.is_in_reach(puzzle) && self.record_of(puzzle).is_none();
        let own = missed.iter().filter(wanted).rfind(is_untried);
        let own = own.filter(|_| self.puzzles_played.is_multiple_of(MISSED_GAP));
        let wants_more = matches!(self.difficulty, Difficulty::Harder | Difficulty::Long);
        let is_beginner = self.rating_sought() <= BEGINNER_RATING || self.puzzles_played < PLACEMENT_PUZZLES;
        let is_beginner = is_beginner && !wants_more;
        let wrong_length = |puzzle: &Puzzle| match self.difficulty {
            Difficulty::Long => !puzzle.is_long(),
            _ => self.rating_sought() <= BEGINNER_RATING && puzzle.length() > 1,
        };
        let fits = |puzzle: &&Puzzle| self.difficulty.allows(puzzle);
        let stones = |puzzle: &Puzzle| Side::ALL.map(|side| puzzle.position().pieces(side).len());
        let crowded = |puzzle: &Puzzle| is_beginner && stones(puzzle).iter().sum::<u32>() > FEW_STONES;
        let nearest = new
            .into_iter()
            .min_by_key(|puzzle| (wrong_length(puzzle), crowded(puzzle), self.distance_to(puzzle)));
        due.find(fits).or(own.filter(fits)).or(nearest).or(played.first().map(|&(puzzle, _)| puzzle)).cloned()
    }

    /// Call once for each puzzle served. `solved_first_try` is false after a mistake, a hint or giving up.
    pub fn record_puzzle(&mut self, puzzle: &Puzzle, solved_first_try: bool) {
        if self.record_of(puzzle).is_none() {
            self.puzzle_rating = self.rating_after(puzzle, solved_first_try);
        }
        self.puzzles_played = self.puzzles_played.saturating_add(1);
        let record = self.puzzles.entry(puzzle.key()).or_default();
        record.theme = puzzle.theme.id().to_owned();
        record.last_played = self.puzzles_played;
        if solved_first_try {
            record.solved = true;
            self.missed_chances.retain(|chance| !chance.has_key(&puzzle.key()));
        } else {
            record.failures = record.failures.saturating_add(1);
        }
    }

    /// For a puzzle that was played to its end after its miss was recorded. It counts as finished, and still
    /// comes back, as long after this as after the miss.
    pub fn finish_puzzle_with_help(&mut self, puzzle: &Puzzle) {
        let record = self.puzzles.entry(puzzle.key()).or_default();
        (record.solved_with_help, record.last_played) = (true, self.puzzles_played);
    }

    /// The player's own mistakes that may be served now, the latest first.
    pub fn mistakes_due(&self) -> impl Iterator<Item = Puzzle> {
        let is_due = |puzzle: &Puzzle| self.is_in_reach(puzzle) && !self.is_freshly_missed(puzzle);
        Vec::from_iter(self.missed().filter(is_due)).into_iter().rev()
    }

    /// How many of the player's own mistakes have yet to be solved with no help.
    pub fn mistakes_waiting(&self) -> usize {
        self.missed().count()
    }

    /// How many puzzles have been played to their end, and how many of those only after a mistake or a hint.
    pub fn puzzles_finished(&self) -> (usize, usize) {
        let finished = || self.puzzles.values().filter(|record| record.solved || record.solved_with_help);
        (finished().count(), finished().filter(|record| !record.solved).count())
    }

    pub fn best_move(&self) -> Option<&BestMove> {
        self.best_moves.iter().max_by_key(|best| best.worth())
    }

    /// It takes the place of one that is no better.
    pub fn add_best_move(&mut self, new: BestMove) {
        if self.best_move().is_none_or(|best| best.worth() <= new.worth()) {
            self.best_moves = vec![new];
        }
    }

    /// Keeps a game's mistakes. One that is known already is not added again.
    pub fn add_missed_in(&mut self, game: Option<SourceGame>, missed: impl IntoIterator<Item = Puzzle>) {
        for puzzle in missed {
            if !self.has_solved(&puzzle) && self.source_of(&puzzle).is_none() {
                self.missed_chances.retain(|chance| !chance.has_key(&puzzle.key()));
                self.missed_chances.push(MissedChance { text: puzzle.into(), proved: Some(true), game });
            }
        }
        self.missed_chances.drain(..self.missed_chances.len().saturating_sub(MOST_MISSED_KEPT));
    }

    pub fn drill_score(&self, id: &str) -> DrillScore {
        self.drills.get(id).copied().unwrap_or_default()
    }

    pub fn record_drill(&mut self, id: &str, is_perfect: bool) {
        let score = self.drills.entry(id.to_owned()).or_default();
        (score.done, score.perfect) =
            (score.done.saturating_add(1), score.perfect.saturating_add(is_perfect.into()));
    }

    pub fn theme_score(&self, theme: PuzzleTheme) -> ThemeScore {
        let records = || self.puzzles.values().filter(|record| record.theme == theme.id());
        ThemeScore {
            theme,
            tried: records().count(),
            solved: records().filter(|record| record.solved).count(),
            solved_with_help: records().filter(|record| record.solved_with_help && !record.solved).count(),
            solved_at_once: records().filter(|record| record.solved && record.failures == 0).count(),
        }
    }

    /// The chances that hold and are still unsolved, each once. A backup can bring a second copy of one, or one
    /// that has been solved here.
    fn missed(&self) -> impl Iterator<Item = Puzzle> {
        let mut seen = BTreeSet::new();
        let proved = self.missed_chances.iter().filter(|chance| chance.proved == Some(true));
        proved
            .filter_map(MissedChance::puzzle)
            .filter(move |puzzle| !self.has_solved(puzzle) && seen.insert(puzzle.key()))
    }

    fn is_in_reach(&self, own: &Puzzle) -> bool {
        own.rating <= self.puzzle_rating() + MISSED_REACH
    }

    fn record_of(&self, puzzle: &Puzzle) -> Option<&PuzzleRecord> {
        self.puzzles.get(&puzzle.key())
    }

    fn is_due(&self, record: &PuzzleRecord) -> bool {
        let others_since = self.puzzles_played.saturating_sub(record.last_played);
        !record.solved && others_since >= RETURN_GAP.saturating_mul(record.failures)
    }

    fn rating_sought(&self) -> u32 {
        match self.difficulty {
            Difficulty::Easier => self.puzzle_rating().saturating_sub(DIFFICULTY_STEP),
            Difficulty::Usual | Difficulty::Long => self.puzzle_rating(),
            Difficulty::Harder => self.puzzle_rating() + DIFFICULTY_STEP,
        }
    }

    fn distance_to(&self, puzzle: &Puzzle) -> u32 {
        let familiar = puzzle.position().rules().variant() == Variant::SholoGuti;
        let distance = puzzle.rating.abs_diff(self.rating_sought());
        distance.saturating_add(if familiar { 0 } else { OTHER_GAME_DISTANCE })
    }

    /// Solving a far easier puzzle, or failing a far harder one, says nothing about the player. Solving a far
    /// harder one says much.
    fn rating_after(&self, puzzle: &Puzzle, solved: bool) -> u32 {
        const FAR: u32 = 200;
        let rating = self.puzzle_rating();
        let pace = if self.puzzles_played < PLACEMENT_PUZZLES { 3 } else { 1 };
        match solved {
            true if puzzle.rating > rating + FAR => {
                rating
                    + RATING_GAIN * pace
                    + (puzzle.rating.min(HIGHEST_RATING).saturating_sub(rating + FAR)) / 5
            }
            true if puzzle.rating.saturating_add(FAR) >= rating => rating + RATING_GAIN * pace,
            false if puzzle.rating <= rating + FAR => rating - RATING_LOSS,
            _ => rating,
        }
    }
}
