//! Puts everything that the coach says in whole games before the judge.

use std::slice;

use indicatif::ProgressBar;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::ai::levels::{choose_move, handicapped, max_handicap};
use sixteen_soldiers::coach::{Review, Verdict, hint, judge, mistakes_in, review};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{CaptureRule, Game, Move, Position, Rules, Side, StallRule, Variant};

use super::judge::{Advice, Perfect};
use super::tally::TruthTally;
use super::{RUNNING, games, tasks};
use crate::Fallible;
use crate::ladder::learner::Learner;

/// Judges the sentences of hints, warnings, praise and reviews in whole games, and fails if any is false
#[derive(clap::Args)]
pub struct Args {
    /// Play games until this many statements have been judged
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    statements: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Look this many plies beyond what the sentences promise
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(0..=6))]
    further: u32,
    /// Play only this game. It may be given more than once
    #[arg(long, value_name = "GAME")]
    variant: Vec<Variant>,
}

/// After this many moves with no capture the coach is no longer asked, or stalled games would swamp the rest.
const MOST_QUIET_MOVES: u32 = 20;
/// The lead from which a player counts as far ahead.
const FAR: u32 = 3;

pub struct Hearing {
    pub engine: Engine,
    pub dice: Pcg64,
    further: u32,
    pub tally: TruthTally,
    far_ahead: u32,
    far_behind: u32,
}

pub fn run(args: Args) -> Fallible {
    let mut hearing = Hearing::new(args.seed, args.further);
    let variants = if args.variant.is_empty() { Variant::ALL } else { &args.variant };
    let (progress, mut games) = (ProgressBar::new(args.statements.into()), 0);
    while hearing.tally.statements() < args.statements {
        let start = any_start(variants, games + args.seed as usize % 24, &mut hearing.dice)?;
        hearing.hear_game(start, None)?;
        games += 1;
        progress.set_position(hearing.tally.statements().into());
    }
    progress.finish_and_clear();
    let Hearing { far_ahead, far_behind, .. } = hearing;
    println!(
        "{games} games; {far_ahead} statements {FAR} or more stones ahead, and {far_behind} as far behind\n"
    );
    hearing.tally.report()
}

/// Every game under every capture rule in turn. A third have a Target, and half a handicap for either side.
fn any_start(variants: &[Variant], number: usize, dice: &mut Pcg64) -> Fallible<Position> {
    let variant = variants[number % variants.len()];
    let capture = CaptureRule::ALL[(number / variants.len()) % CaptureRule::ALL.len()];
    let stall = if dice.random_ratio(1, 4) { StallRule::Count } else { StallRule::Draw };
    let target = if dice.random_ratio(1, 3) { dice.random_range(3..variant.army()) } else { 0 };
    let rules = Rules::new(variant).with_capture(capture).with_stall(stall).with_target(target)?;
    let stones = if dice.random() { max_handicap(rules) } else { 0 };
    Ok(handicapped(rules, Side::ALL[dice.random_range(0..2)], stones))
}

impl Hearing {
    pub fn new(seed: u64, further: u32) -> Hearing {
        let (engine, dice, tally) = (Engine::new(1), Pcg64::seed_from_u64(seed), TruthTally::default());
        Hearing { engine, dice, further, tally, far_ahead: 0, far_behind: 0 }
    }

    /// A learner plays a level. It is given a hint at every turn, and follows one in three. Returns the game, the
    /// learner's side and its review.
    pub fn hear_game(&mut self, start: Position, perfect: Option<Perfect>) -> Fallible<(Game, Side, Review)> {
        let learner = Learner::checking(self.dice.random_range(25..=100));
        let (level, seed) = (games::any_level(2..=7, &mut self.dice), self.dice.random());
        let (mut game, side) = (Game::from_position(start), Side::ALL[self.dice.random_range(0..2)]);
        while game.outcome().is_none() {
            let played = if game.position().turn() != side {
                choose_move(level, &game, seed, &mut self.engine, &RUNNING)
            } else if game.position().quiet_moves() > MOST_QUIET_MOVES {
                learner.choose(game.position(), &mut self.dice)
            } else {
                self.hear_turn(&game, learner, perfect)
            };
            game.play(played.ok_or("a game that is not over got no move")?)?;
        }
        let review = review(&game, Some(side), &mut self.engine, &RUNNING, &mut |_| {}).ok_or("no review")?;
        for moment in review.best_move.iter().chain(&review.turning_points) {
            let sentence = moment.reason.sentence().to_string();
            let sentence = if moment.better.is_none() { format!("Best move: {sentence}") } else { sentence };
            for sentence in moment.setback.map(|it| it.sentence().to_string()).into_iter().chain([sentence]) {
                self.hear(&sentence, &game.truncated(moment.ply), &moment.played, &moment.line, perfect);
            }
        }
        for puzzle in mistakes_in(&game, side, &RUNNING) {
            tasks::hear_prompt(
                &puzzle.exercise(),
                game.rules().capture(),
                &mut self.engine,
                &mut self.tally,
            )?;
        }
        Ok((game, side, review))
    }

    /// Hears the hint, and the verdicts on the move that is played and on one picked blindly.
    fn hear_turn(&mut self, game: &Game, learner: Learner, perfect: Option<Perfect>) -> Option<Move> {
        let hint = hint(game, &mut self.engine, &RUNNING)?;
        self.hear(&hint.idea.sentence().to_string(), game, &hint.play, &hint.line, perfect);
        let own = learner.choose(game.position(), &mut self.dice)?;
        let played = if self.dice.random_ratio(1, 3) { hint.play } else { own };
        let (blind, _) = game.position().distinct_moves().choose(&mut self.dice)?.clone();
        for candidate in [&played].into_iter().chain((blind != played).then_some(&blind)) {
            let Verdict { warning, praise } = judge(game, candidate, &mut self.engine, &RUNNING);
            if let Some(warning) = warning {
                let line = [slice::from_ref(candidate), &warning.line].concat();
                self.hear(
                    &format!("Are you sure? {}", warning.stones.as_loss()),
                    game,
                    candidate,
                    &line,
                    perfect,
                );
            }
            if let Some(praise) = praise {
                self.hear(&praise.find.sentence().to_string(), game, candidate, &praise.line, perfect);
            }
        }
        Some(played)
    }

    fn hear(&mut self, sentence: &str, game: &Game, played: &Move, line: &[Move], perfect: Option<Perfect>) {
        let advice = Advice { game, played, line, further: self.further };
        let truth =
            perfect.map_or_else(|| advice.truth(sentence), |perfect| perfect.truth(&advice, sentence));
        self.tally.add(sentence, truth, game, line);
        let side = game.position().turn();
        let [own, theirs] = [side, !side].map(|side| game.position().pieces(side).len());
        self.far_ahead += u32::from(own >= theirs + FAR);
        self.far_behind += u32::from(theirs >= own + FAR);
    }
}
