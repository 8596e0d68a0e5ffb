//! Every move of a position: whether it holds, what answers it, and how much it tempts.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::ScoredLine;
use crate::ai::levels::{Level, choose_move};
use crate::ai::{Engine, Limits, Score};
use crate::coach::{CLEAR_MARGIN, Prospect, plies_without_a_slip, result_of_move};
use crate::rules::{Game, Move, Position};
use crate::sort;

/// A crowded board may have thousands of chains, and then only the best are looked at.
const MOST_MOVES: usize = 100;
/// A move that gives up this much fails: a stone, less what the position may give back for it.
const FAILING_DROP: i32 = 90;
/// Beyond this lead a game is decided, and more stones make no difference.
const DECIDED: i32 = 500;
/// About how many times the levels are asked for their move.
const POLLS: usize = 27;
/// So many moves show why another fails.
const ANSWER_PLIES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    /// It keeps the result where that is known, and elsewhere is within half a stone of the best.
    Holds,
    /// It gives up a little, or a stall may change its result.
    Doubtful,
    Fails,
}

impl Grade {
    /// Where the game is lost already, no move holds.
    fn of(score: Score, best: Score, is_solved: bool) -> Grade {
        if is_solved {
            return match (Prospect::of(best) == Prospect::Won, Prospect::of(score)) {
                (_, Prospect::Won) | (false, Prospect::WonOrDrawn | Prospect::Drawn) => Grade::Holds,
                (true, Prospect::WonOrDrawn) | (false, Prospect::LostOrDrawn) => Grade::Doubtful,
                _ => Grade::Fails,
            };
        }
        let [score, best] = [score, best].map(|score| score.centistones().clamp(-DECIDED, DECIDED));
        // The further a score is from level, the more two searches differ about it.
        match best - score - best.abs() / 5 {
            _ if score == -DECIDED => Grade::Fails,
            ..CLEAR_MARGIN => Grade::Holds,
            CLEAR_MARGIN..FAILING_DROP => Grade::Doubtful,
            _ => Grade::Fails,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GradedMove {
    /// The move, and then the best play that was found after it.
    pub line: ScoredLine,
    pub grade: Grade,
    /// How many times a level chose it.
    pub appeal: u32,
}

impl GradedMove {
    pub fn played(&self) -> &Move {
        &self.line.moves[0]
    }

    /// The first moves that follow it.
    pub fn answer(&self) -> &[Move] {
        &self.line.moves[1..self.line.moves.len().min(1 + ANSWER_PLIES)]
    }

    /// Whether it leaves its player clearly behind. Where results are known, only a certain loss counts.
    pub fn loses(&self, is_solved: bool) -> bool {
        let score = self.line.score;
        if is_solved { Prospect::of(score) == Prospect::Lost } else { score.centistones() <= -CLEAR_MARGIN }
    }
}

struct Entry {
    /// Two routes to the same position are one move.
    reached: Position,
    line: ScoredLine,
    appeal: u32,
}

pub(super) struct Survey<'a> {
    game: &'a Game,
    stop: &'a AtomicBool,
    entries: Vec<Entry>,
    pub is_solved: bool,
}

impl<'a> Survey<'a> {
    /// `solved` has every move's result, or is empty. Without it the moves have no scores until they are searched.
    pub fn new(game: &'a Game, solved: Vec<ScoredLine>, stop: &'a AtomicBool) -> Survey<'a> {
        let (is_solved, mut lines) = (!solved.is_empty(), solved);
        if !is_solved {
            let moves = Some(game.position().distinct_moves()).filter(|moves| moves.len() <= MOST_MOVES);
            let unscored = |(played, _)| ScoredLine { score: Score::DRAW, moves: vec![played] };
            lines.extend(moves.into_iter().flatten().map(unscored));
        }
        let entry = |line: ScoredLine| {
            Some(Entry { reached: game.position().play(&line.moves[0]).ok()?, line, appeal: 0 })
        };
        Survey { game, stop, entries: lines.into_iter().filter_map(entry).collect(), is_solved }
    }

    /// It is 0 if there are too many moves to survey.
    pub fn move_count(&self) -> usize {
        self.entries.len()
    }

    /// Scores each move but the first moves of `known`, until it `is_late`.
    pub fn search(
        &mut self,
        nodes: u64,
        known: &[ScoredLine],
        engine: &mut Engine,
        is_late: &dyn Fn() -> bool,
    ) {
        for place in self.places_beside(known) {
            let known = &mut self.entries[place].line;
            let Some(line) = line_after(self.game, &known.moves[0], nodes, engine, self.stop) else { return };
            *known = line;
            if is_late() {
                return;
            }
        }
    }

    /// In a solved game, finds perfect play after each move that fails. The solution is too slow to ask for more.
    pub fn answer_failures(&mut self, nodes: u64, best: &[ScoredLine], engine: &mut Engine) {
        for place in self.places_beside(best) {
            let known = &mut self.entries[place].line;
            if best.first().is_some_and(|best| Grade::of(known.score, best.score, true) == Grade::Fails) {
                let found = line_after(self.game, &known.moves[0], nodes, engine, self.stop);
                let Some(ScoredLine { mut moves, .. }) = found else { return };
                moves.truncate(1 + ANSWER_PLIES);
                moves.truncate(plies_without_a_slip(self.game, &moves));
                known.moves = moves;
            }
        }
    }

    /// Those of the moves that start none of these lines.
    fn places_beside(&self, lines: &[ScoredLine]) -> Vec<usize> {
        let taken = Vec::from_iter(lines.iter().filter_map(|line| self.place_of(&line.moves[0])));
        (0..self.entries.len()).filter(|place| !taken.contains(place)).collect()
    }

    /// Asks the levels what they would play, from a little below this rating up to the elephant. The engine's own
    /// levels fall for too little, and the chick gives stones away on purpose.
    pub fn poll(&mut self, rating: i32, engine: &mut Engine) {
        let peer = Level::all().min_by_key(|level| level.rating().abs_diff(rating)).unwrap_or_default();
        let weakest = peer.number().saturating_sub(2).clamp(2, Level::MONGOOSE.number());
        let levels = Vec::from_iter((weakest..=Level::ELEPHANT.number()).filter_map(Level::new));
        for (seed, &level) in (0..).zip(levels.iter().cycle().take(POLLS)) {
            if self.entries.len() < 2 || self.stop.load(Ordering::Relaxed) {
                return;
            }
            let chosen = choose_move(level, self.game, seed, engine, self.stop);
            if let Some(place) = chosen.and_then(|chosen| self.place_of(&chosen)) {
                self.entries[place].appeal += 1;
            }
        }
    }

    /// The `best` lines, which a deeper search has found, and then every other move, the better first.
    pub fn graded(&self, best: &[ScoredLine]) -> Vec<GradedMove> {
        let (Some(first), Some(last)) = (best.first(), best.last()) else { return Vec::new() };
        let graded = |line: ScoredLine, appeal| GradedMove {
            grade: Grade::of(line.score, first.score, self.is_solved),
            line,
            appeal,
        };
        let (mut moves, mut rest) = (Vec::new(), Vec::from_iter(self.entries.iter().map(Some)));
        for line in best {
            let entry = self.place_of(&line.moves[0]).and_then(|place| rest[place].take());
            moves.push(graded(line.clone(), entry.map_or(0, |entry| entry.appeal)));
        }
        for Entry { line, appeal, .. } in rest.into_iter().flatten() {
            // The deeper search has found that none of these is better than its last line.
            let score = if self.is_solved { line.score } else { line.score.min(last.score) };
            moves.push(graded(ScoredLine { score, ..line.clone() }, *appeal));
        }
        sort::by_key(&mut moves[best.len()..], |it| -it.line.score);
        moves
    }

    /// What is known of a move.
    pub fn line_of(&self, played: &Move) -> Option<&ScoredLine> {
        Some(&self.entries[self.place_of(played)?].line)
    }

    fn place_of(&self, played: &Move) -> Option<usize> {
        let reached = self.game.position().play(played).ok()?;
        self.entries.iter().position(|entry| entry.reached == reached)
    }
}

/// `None` if the search is stopped.
fn line_after(
    game: &Game,
    played: &Move,
    nodes: u64,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Option<ScoredLine> {
    let (mut after, mut moves) = (game.clone(), vec![played.clone()]);
    after.play(played.clone()).ok()?;
    let Some(found) = engine.search(&after, &Limits::nodes(nodes), stop, &mut |_| {}) else {
        return Some(ScoredLine { score: result_of_move(game, played)?, moves });
    };
    // After a huff the same side moves.
    let score = if after.position().turn() == game.position().turn() { found.score } else { -found.score };
    moves.extend(found.line);
    (!stop.load(Ordering::Relaxed)).then_some(ScoredLine { score: score.a_ply_earlier(), moves })
}
