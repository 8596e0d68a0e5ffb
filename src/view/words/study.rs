//! Scores, lines of moves, marks and ending drills.

use crate::ai::Score;
use crate::coach::{Prospect, Review};
use crate::controller::DrillStage;
use crate::rules::{Move, Side};
use crate::study::{Assessment, DrillKind, Grade, GradedMove, Holding, MoveMark};
use crate::view::language::{digits, listed, tr};

/// In stones, or as a result, in the winner's moves where they are known. Only in a solved game is a level score
/// surely a draw.
pub fn score(score: Score, is_solved: bool) -> String {
    match (Prospect::of(score), score.moves_to_end().filter(|&moves| moves > 0)) {
        (Prospect::Won, Some(moves)) => tr!("Win in {}", digits(moves)),
        (Prospect::Won, None) => tr!("A win"),
        (Prospect::Lost, Some(moves)) => tr!("Loss in {}", digits(moves)),
        (Prospect::Lost, None) => tr!("A loss"),
        (Prospect::Drawn, _) if is_solved => tr!("A draw"),
        (Prospect::Drawn, _) => digits("0.00"),
        _ if is_solved => tr!("Not certain"),
        _ => digits(format!("{:+.2}", f64::from(score.centistones()) / 100.0)),
    }
}

/// What a move leads to for its player. An estimate is for White, so that its sign does not change at every turn.
pub fn score_of_move(for_mover: Score, mover: Side, is_solved: bool) -> String {
    let is_estimate = for_mover.verdict().is_none();
    score(if is_estimate && mover == Side::Black { -for_mover } else { for_mover }, is_solved)
}

/// A longer chain is given by its ends and its number of leaps.
pub fn short_move(played: &Move) -> String {
    match played.captures() {
        ..=2 => played.to_string(),
        leaps => format!("{}x{}/{leaps}", played.origin(), played.destination()),
    }
}

/// The first moves of a line. A row never ends inside a move, since each dash is tied to what follows it.
pub fn line(moves: &[Move]) -> String {
    const MOST_PLIES: usize = 10;
    let tied = |played| short_move(played).replace('-', "-\u{2060}").replace('/', "/\u{2060}");
    Vec::from_iter(moves.iter().take(MOST_PLIES).map(tied)).join(" ")
}

/// What a failing move runs into, or else its line. Only a move that leaves its player behind is said to lose.
pub fn judgement(it: &GradedMove, assessment: &Assessment) -> String {
    if it.grade != Grade::Fails || it.answer().is_empty() || assessment.holding().is_none() {
        return line(&it.line.moves);
    }
    let (played, answer) = (line(&it.line.moves[..1]), line(it.answer()));
    let said = match it.loses(assessment.is_solved) {
        true => tr!("{0} loses to {1}", played, answer),
        false => tr!("{0} lets them off with {1}", played, answer),
    };
    if it.appeal > 0 { tr!("Tempting, but {}", said) } else { said }
}

pub fn holding(Holding { holding, of, wins }: Holding) -> String {
    match wins {
        true => tr!("Moves that win: {0} of {1}", digits(holding), digits(of)),
        false => tr!("Moves that hold: {0} of {1}", digits(holding), digits(of)),
    }
}

pub fn percent(share: u8) -> String {
    digits(format!("{share}%"))
}

pub fn move_mark(mark: MoveMark) -> String {
    match mark {
        MoveMark::Good => tr!("Good move"),
        MoveMark::Mistake => tr!("Poor move"),
        MoveMark::Brilliant => tr!("Brilliant move"),
        MoveMark::Blunder => tr!("Very poor move"),
        MoveMark::Interesting => tr!("Interesting move"),
        MoveMark::Doubtful => tr!("Doubtful move"),
    }
}

/// `None` if neither side ever had a choice.
pub fn accuracy(review: &Review, names: &[String; 2]) -> Option<String> {
    let of = |side: Side| {
        Some(format!("{}\u{a0}{}%", names[side.index()], digits(review.accuracy[side.index()]?)))
    };
    let both = listed(Side::ALL.into_iter().filter_map(of));
    (!both.is_empty()).then(|| tr!("Accuracy: {}", both))
}

pub fn drill(kind: DrillKind) -> String {
    match kind {
        DrillKind::TwoAgainstOne => tr!("Two against one"),
        DrillKind::ThreeAgainstTwo => tr!("Three against two"),
        DrillKind::HoldTheDraw => tr!("Hold the draw"),
    }
}

pub fn drill_progress(kind: DrillKind, stage: DrillStage, moves: u32, par: u32) -> String {
    let (moves, par) = (digits(moves), digits(par));
    match (stage, kind == DrillKind::HoldTheDraw) {
        (DrillStage::Playing, false) => tr!("Win it. Par is {0} moves, and you have made {1}.", par, moves),
        (DrillStage::Playing, true) => tr!("Hold the draw for {0} moves. You have made {1}.", par, moves),
        (DrillStage::Slipped, false) => tr!("The win has slipped. Par was {} moves.", par),
        (DrillStage::Slipped, true) => tr!("The draw has slipped. They can now force a win."),
        (DrillStage::Done, false) => tr!("You won in {0} moves. Par was {1}.", moves, par),
        (DrillStage::Done, true) => tr!("You held the draw!"),
    }
}
