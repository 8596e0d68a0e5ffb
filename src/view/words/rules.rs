//! The games, the house rules and the endings.

use super::people::is_you;
use crate::rules::{CaptureRule, EndReason, Game, Outcome, Rules, Side, StallRule, Variant};
use crate::view::language::{digits, tr, translate, translate_as, trn};

/// So many moves with no capture explain why a draw was agreed.
const LONG_QUIET: u32 = 20;

pub fn variant(variant: Variant) -> String {
    // Several languages call the app itself by the name of Sholo Guti, so a game's name needs a context.
    translate_as("game", variant.name())
}

pub fn variant_note(variant: Variant) -> String {
    let army = trn!("{n} stone each." | "{n} stones each." % variant.army());
    format!("{army} {}", translate(variant.note(), &[]))
}

pub fn capture(rule: CaptureRule) -> String {
    match rule {
        CaptureRule::Compulsory => tr!("Must capture"),
        CaptureRule::Huff => tr!("Huffing"),
        CaptureRule::Finish => tr!("Finish chains"),
        CaptureRule::Optional => tr!("Free choice"),
    }
}

pub fn capture_note(rule: CaptureRule) -> String {
    match rule {
        CaptureRule::Compulsory => tr!("If you can capture you must, to the end of the chain."),
        CaptureRule::Huff => tr!("Miss a capture, and the other player removes that stone."),
        CaptureRule::Finish => tr!("You need not capture, but must finish a chain that you begin."),
        CaptureRule::Optional => tr!("You need not capture, and may stop after any leap."),
    }
}

pub fn stall(rule: StallRule) -> String {
    match rule {
        StallRule::Draw => tr!("A draw"),
        StallRule::Count => tr!("Count the stones"),
    }
}

pub fn stall_note(rule: StallRule) -> String {
    match rule {
        StallRule::Draw => tr!("A game that goes nowhere is a draw."),
        StallRule::Count => tr!("A game that goes nowhere is won by the side with more stones."),
    }
}

/// The game, its capture rule and any Target. The usual capture rule gives way to a Target, to keep it short.
pub fn summary(rules: Rules) -> impl Iterator<Item = String> {
    let target = (rules.target() > 0).then(|| tr!("First to {}", digits(rules.target())));
    let usual = rules.capture() == CaptureRule::Compulsory && target.is_some();
    [variant(rules.variant())].into_iter().chain((!usual).then(|| capture(rules.capture()))).chain(target)
}

/// Every house rule of a game, a sentence each.
pub fn in_full(game: &Game) -> Vec<String> {
    let rules = game.rules();
    let target =
        (rules.target() > 0).then(|| tr!("The first to take {} stones wins.", digits(rules.target())));
    // Kings and rings are rules of the game, where the notes on the other boards only introduce them.
    let has_own_rule = rules.variant().has_kings() || rules.board().rings().next().is_some();
    let own_rule = has_own_rule.then(|| variant_note(rules.variant()));
    [capture_note(rules.capture()), stall_note(rules.stall())]
        .into_iter()
        .chain(target)
        .chain(own_rule)
        .collect()
}

/// Why a game ended. `names` are White's and Black's.
pub fn end_reason(outcome: Outcome, game: &Game, names: &[String; 2]) -> String {
    let (winner, loser) =
        outcome.winner.map_or(("", ""), |side| (&names[side.index()], &names[(!side).index()]));
    let stalled = |how: String| match outcome.winner {
        Some(_) if is_you(winner) => format!("{how} {}", tr!("You have more stones.")),
        Some(_) => format!("{how} {}", tr!("{} has more stones.", winner)),
        None => how,
    };
    let quiet = game.position().quiet_moves();
    let nothing_captured = || tr!("Nothing was captured for {} moves.", digits(quiet));
    let missing = Side::ALL.map(|side| game.positions()[0].lost(side));
    match outcome.reason {
        EndReason::AllTaken if is_you(winner) => tr!("You took every stone."),
        EndReason::TargetReached if is_you(winner) => tr!("You took enough stones to win."),
        EndReason::Blocked if is_you(loser) => tr!("You have no move left."),
        EndReason::Resignation if is_you(loser) => tr!("You gave up."),
        EndReason::AllTaken => tr!("{} took every stone.", winner),
        EndReason::TargetReached if missing == [0, 0] => {
            tr!("{0} was first to take {1}.", winner, digits(game.rules().captures_to_win()))
        }
        // Stones that were missing at the start count toward the Target, but nobody took them.
        EndReason::TargetReached => tr!("{} took enough stones to win.", winner),
        EndReason::Blocked => tr!("{} has no move left.", loser),
        EndReason::Repetition => stalled(tr!("The same position came up three times.")),
        EndReason::QuietLimit => stalled(nothing_captured()),
        EndReason::Resignation => tr!("{} gave up.", loser),
        EndReason::Agreement if quiet >= LONG_QUIET => {
            format!("{} {}", nothing_captured(), tr!("Both sides agreed."))
        }
        EndReason::Agreement => tr!("Both sides agreed."),
    }
}
