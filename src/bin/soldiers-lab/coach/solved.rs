//! Holds the coach and the study board against the full solution of each solved game.

use std::cmp::Ordering;
use std::slice;

use chrono::NaiveDate;
use indicatif::ProgressBar;
use rand::Rng;
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::ai::solved::{LONGEST_WIN, is_solved};
use sixteen_soldiers::ai::tables::{Distance, TableResult};
use sixteen_soldiers::ai::{Limits, Score};
use sixteen_soldiers::coach::{
    Attempt, Band, Prospect, Puzzle, Review, Skill, hint, mistakes_in, note_game, puzzle_of_the_day, puzzles,
};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Move, Position, QUIET_LIMIT, Rules, Side, Variant};
use sixteen_soldiers::study::{Effort, assess, solved_moves};

use super::RUNNING;
use super::judge::{Perfect, Remark, Solved, Truth};
use super::words::Hearing;
use crate::Fallible;
use crate::solve::Source;

/// Judges hints, warnings, praise, reviews, puzzles and the study board by the full solution of each solved game, and
/// fails if anything is false
#[derive(clap::Args)]
pub struct Args {
    /// How many games of each kind a learner plays against the levels
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    source: Source,
}

/// The study board's lines need a search, so they are heard in one position in this many.
const LINES_EVERY: u32 = 25;
/// The budget of the side that defends against the hints.
const DEFENCE_NODES: u64 = 20_000;
/// More days than it takes for the puzzles of a band to come round.
const DAYS: usize = 64;

pub fn run(args: Args) -> Fallible {
    let mut hearing = Hearing::new(args.seed, 0);
    for rules in Variant::ALL.iter().map(|&variant| Rules::new(variant)).filter(|&rules| is_solved(rules)) {
        let solution = args.source.solution(rules.variant())?;
        let solve = |position: &Position| {
            let (result, distance) = match solution.result(position) {
                TableResult::Win(distance) => (Ordering::Greater, distance),
                TableResult::Loss(distance) => (Ordering::Less, distance),
                TableResult::Draw => (Ordering::Equal, Distance { to_end: 0, to_progress: 0 }),
            };
            Solved { result, to_end: distance.to_end.into(), to_capture: distance.to_progress.into() }
        };
        let perfect = Perfect { solve: &solve };
        for _ in ProgressBar::new(args.games.into()).wrap_iter(0..args.games) {
            let (game, side, review) = hearing.hear_game(Position::start(rules), Some(perfect))?;
            let mut trial = Trial { hearing: &mut hearing, perfect };
            trial.hear_review(&game, side, &review);
            trial.hear_notes(&game, side)?;
            trial.hear_remarks(&game, side);
            (0..game.moves().len()).for_each(|ply| trial.hear_study(&game.truncated(ply)));
            trial.follow_hints(&game)?;
        }
        let days = NaiveDate::default().iter_days().take(DAYS);
        let daily = days.flat_map(|day| Band::all().map(move |band| puzzle_of_the_day(day, rules, band)));
        let mut all = Vec::from_iter(puzzles().iter().cloned().chain(daily));
        all.retain(|puzzle| puzzle.position().rules() == rules);
        all.sort_by_key(Puzzle::key);
        all.dedup_by_key(|puzzle| puzzle.key());
        all.iter().for_each(|puzzle| Trial { hearing: &mut hearing, perfect }.hear_puzzle(puzzle));
    }
    hearing.tally.report()
}

/// What is promised with no sentence is tallied in brackets.
struct Trial<'a> {
    hearing: &'a mut Hearing,
    perfect: Perfect<'a>,
}

impl Trial<'_> {
    fn add(&mut self, claim: &str, truth: Truth, game: &Game, played: &Move) {
        self.hearing.tally.add(claim, truth, game, slice::from_ref(played));
    }

    fn hear_review(&mut self, game: &Game, side: Side, review: &Review) {
        for moment in &review.turning_points {
            let (before, Some(better)) = (game.truncated(moment.ply), &moment.better) else { continue };
            self.add(
                "(The better move keeps the result)",
                self.perfect.keeps(&before, better),
                &before,
                better,
            );
        }
        let perfect = self.perfect;
        let last = perfect.result(game, side);
        let is_deciding = |&ply: &usize| {
            let (before, after) = (game.truncated(ply), game.truncated(ply + 1));
            let was = perfect.result(&before, side);
            before.position().turn() == side && perfect.result(&after, side) < was && last < was
        };
        let Some(ply) = (0..game.moves().len()).rfind(is_deciding) else { return };
        let (before, played) = (game.truncated(ply), &game.moves()[ply]);
        let is_certain = |game: &Game| {
            game.position().quiet_moves() + LONGEST_WIN <= QUIET_LIMIT
                && perfect.is(game, side, Ordering::is_eq).is_some()
        };
        let is_told = review.turned_at == Some(ply)
            && review.turning_points.iter().any(|it| it.ply == ply && it.setback.is_some());
        // Where a stall might have come first, the review is right to say nothing.
        let must_be_told = is_certain(&before) && is_certain(&game.truncated(ply + 1));
        let truth = (is_told || must_be_told).then_some(is_told);
        self.add("(The review finds the move that decided the game)", truth, &before, played);
    }

    fn hear_notes(&mut self, game: &Game, side: Side) -> Fallible {
        let plies = Vec::from_iter(0..game.moves().len());
        if let Some(best) = note_game(game, side, &plies, &RUNNING).ok_or("a game got no notes")?.best_move {
            let (before, played) = (best.moves.truncated(0), &best.moves.moves()[0]);
            self.add(
                "(A noted best move keeps the result)",
                self.perfect.keeps(&before, played),
                &before,
                played,
            );
        }
        for puzzle in mistakes_in(game, side, &RUNNING) {
            for ply in puzzle.solver_turns() {
                let (before, played) = (puzzle.solved().truncated(ply), &puzzle.solution()[ply]);
                let truth = self.perfect.keeps(&before, played);
                self.add("(The answer to a mistake keeps the result)", truth, &before, played);
            }
        }
        Ok(())
    }

    fn hear_remarks(&mut self, game: &Game, side: Side) {
        for ply in (0..game.moves().len()).filter(|&ply| game.positions()[ply].turn() == side) {
            let (before, played) = (game.truncated(ply), &game.moves()[ply]);
            for skill in Skill::all().filter(|skill| skill.is_noticed(&game.truncated(ply + 1), side)) {
                let sentence = skill.remark().to_string();
                let is_so = Remark { game: &before, played }.truth(&sentence);
                let truth = is_so.and_then(|is_so| Some(is_so && self.perfect.keeps(&before, played)?));
                self.add(&sentence, truth, &before, played);
            }
        }
    }

    fn hear_study(&mut self, game: &Game) {
        if !self.hearing.dice.random_ratio(1, LINES_EVERY) {
            return solved_moves(game)
                .iter()
                .for_each(|line| self.hear_result(game, &line.moves[0], line.score));
        }
        let found =
            assess(game, Effort::Usual, Level::OWL.rating(), &mut self.hearing.engine, &RUNNING, &mut |_| {});
        let first = found.moves[0].played();
        self.add("(Study: the first line keeps the result)", self.perfect.keeps(game, first), game, first);
        found.moves.iter().for_each(|it| self.hear_result(game, it.played(), it.line.score));
        for line in found.moves.iter().map(|it| &it.line) {
            let mut ahead = game.clone();
            for (last, next) in line.moves.iter().zip(&line.moves[1..]) {
                ahead.play(last.clone()).ok();
                self.add("(Study: a line is perfect play)", self.perfect.keeps(&ahead, next), &ahead, next);
            }
        }
    }

    fn hear_result(&mut self, game: &Game, played: &Move, score: Score) {
        let (claim, is_so): (_, fn(Ordering) -> bool) = match Prospect::of(score) {
            Prospect::Won => ("Study: A win", Ordering::is_gt),
            Prospect::Drawn => ("Study: A draw", Ordering::is_eq),
            Prospect::Lost => ("Study: A loss", Ordering::is_lt),
            Prospect::WonOrDrawn | Prospect::LostOrDrawn => return,
        };
        self.add(claim, self.perfect.after(game, played, is_so), game, played);
        if let Some(moves) = score.moves_to_end() {
            let truth = self.perfect.ends_within(game, played, score.cmp(&Score::DRAW), moves);
            self.add("Study: Win or loss in #", truth, game, played);
        }
    }

    /// From the game's first sure win, against the engine's defence.
    fn follow_hints(&mut self, game: &Game) -> Fallible {
        let is_won =
            |game: &Game| self.perfect.is(game, game.position().turn(), Ordering::is_gt) == Some(true);
        let Some(start) = (0..game.moves().len()).map(|ply| game.truncated(ply)).find(is_won) else {
            return Ok(());
        };
        let (mut ahead, winner, engine) = (start.clone(), start.position().turn(), &mut self.hearing.engine);
        while ahead.outcome().is_none() {
            let played = match ahead.position().turn() == winner {
                true => hint(&ahead, engine, &RUNNING).map(|hint| hint.play),
                false => engine
                    .search(&ahead, &Limits::nodes(DEFENCE_NODES), &RUNNING, &mut |_| {})
                    .map(|it| it.best),
            };
            ahead.play(played.ok_or("a game that is not over got no move")?)?;
        }
        let (is_won, line) =
            (self.perfect.result(&ahead, winner).is_gt(), &ahead.moves()[start.moves().len()..]);
        self.hearing.tally.add("(Hints finish a won game)", Some(is_won), &start, line);
        Ok(())
    }

    /// At each turn, the app must accept just those moves that keep the result.
    fn hear_puzzle(&mut self, puzzle: &Puzzle) {
        let mut exercise = puzzle.exercise();
        while let Some(planned) = exercise.solution_move() {
            let game = exercise.game().clone();
            for (played, _) in game.position().distinct_moves() {
                let answer = exercise.clone().attempt(&played, &mut self.hearing.engine, &RUNNING);
                let keeps = self.perfect.keeps(&game, &played);
                match answer {
                    Some(Attempt::Wrong { .. }) => self.add(
                        "(A refused move has a worse result)",
                        keeps.map(|keeps| !keeps),
                        &game,
                        &played,
                    ),
                    _ => self.add("(A puzzle's answer keeps the result)", keeps, &game, &played),
                }
            }
            exercise.attempt(&planned, &mut self.hearing.engine, &RUNNING);
        }
    }
}
