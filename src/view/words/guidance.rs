//! The sentence beside the board.

use sixteen_soldiers_ui::{Message, Tone};

use super::{coach, lessons};
use crate::coach::Reason;
use crate::controller::{Guidance, Refusal};
use crate::rules::Outcome;
use crate::view::language::{digits, tr, trn};

/// `names` are White's and Black's.
pub fn message(guidance: &Guidance, names: &[String; 2]) -> Message {
    use Tone::{Good, Plain, Urgent};
    let (tone, icon, text) = match *guidance {
        Guidance::Refused(refusal) => (Urgent, "warning", refused(refusal)),
        Guidance::YourTurn => (Plain, "", tr!("Your turn")),
        Guidance::TurnOf(side) => (Plain, "", tr!("{} to move", names[side.index()])),
        Guidance::Thinking(side) => (Plain, "", tr!("{} is thinking…", names[side.index()])),
        Guidance::MustCapture => (Urgent, "leap", tr!("You must capture!")),
        Guidance::Huff => (Urgent, "huff", tr!("Huff! Tap a stone that missed its leap.")),
        Guidance::Huffed => (Urgent, "huff", tr!("Huffed! Your stone missed a leap.")),
        Guidance::LeapAgain => (Good, "chain", tr!("Leap again!")),
        Guidance::LeapOrStop => (Good, "chain", tr!("Leap again, or tap Done.")),
        Guidance::StallIn(moves) => (
            Urgent,
            "hourglass",
            trn!("The game stalls in {n} move." | "The game stalls in {n} moves." % moves),
        ),
        Guidance::Repeating => (Urgent, "hourglass", tr!("This position once more, and the game stalls.")),
        Guidance::DrawDeclined => (Plain, "draw", tr!("No draw yet. Play on!")),
        Guidance::Over(outcome) => {
            (Good, if outcome.winner.is_some() { "trophy" } else { "draw" }, result(outcome, names))
        }

        Guidance::SeekingHint => (Plain, "hint", tr!("Looking for an idea…")),
        Guidance::HintIdea(idea) => (Good, "hint", coach::idea(idea)),
        Guidance::HintStone => (Good, "hint", tr!("Look at the stone in the ring.")),
        Guidance::HintMove => (Good, "hint", tr!("Try this move.")),
        Guidance::AreYouSure { stones } => {
            (Urgent, "warning", tr!("Are you sure? {}", coach::warning(stones)))
        }
        Guidance::Praise(find) => (Good, "sparkle", coach::find(find)),

        Guidance::Prompt(prompt) => (Plain, "", lessons::prompt(prompt)),
        Guidance::Mistake(mistake) => (Urgent, "rematch", tr!("{} Try again.", coach::mistake(mistake))),
        Guidance::Solved => (Good, "star-filled", tr!("Well done!")),

        Guidance::MoveNumber { shown, of } => (Plain, "", move_number(shown, of)),
        Guidance::Reviewing(percent) => {
            (Plain, "review", tr!("Looking through the game… {}%", digits(percent)))
        }
        Guidance::Moment(reason @ (Reason::Solid | Reason::WonStones(_) | Reason::Found(_))) => {
            (Good, "star-filled", tr!("Best move: {}", coach::reason(reason)))
        }
        Guidance::Moment(reason) => (Urgent, "warning", coach::reason(reason)),
        Guidance::NoTurningPoint => (Good, "check", tr!("No move turned this game.")),

        Guidance::Editing => (Plain, "edit", tr!("Tap a point to change what stands on it.")),
        Guidance::Unplayable => {
            (Urgent, "warning", tr!("Both sides need a stone, and the first needs a move."))
        }
    };
    Message { text: text.into(), icon: icon.into(), tone }
}

pub fn move_number(shown: usize, of: usize) -> String {
    tr!("Move {0} of {1}", digits(shown), digits(of))
}

pub fn result(outcome: Outcome, names: &[String; 2]) -> String {
    match outcome.winner {
        Some(side) => tr!("{} won", names[side.index()]),
        None => tr!("A draw"),
    }
}

fn refused(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotYourTurn => tr!("Wait for your turn."),
        Refusal::PickOwnStone => tr!("Tap one of your own stones."),
        Refusal::StoneIsStuck => tr!("That stone has nowhere to go."),
        Refusal::MustCapture => tr!("You must capture, with a marked stone."),
        Refusal::LandBehind => tr!("Tap the empty point behind that stone."),
        Refusal::OutOfReach => tr!("Tap one of the dots."),
        Refusal::ChainUnfinished => tr!("This stone is still leaping. Tap a dot."),
        Refusal::HuffFirst => tr!("First tap a marked stone to huff it."),
    }
}
