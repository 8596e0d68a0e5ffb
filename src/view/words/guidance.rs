//! The sentence beside the board.

use sixteen_soldiers_ui::{Icon, Message, Tone};

use super::coach::translated;
use super::{journey, openings, people, study};
use crate::ai::levels::Offer;
use crate::coach::Reason;
use crate::controller::{DrillStage, Guidance, Refusal, Request};
use crate::rules::{Outcome, StallRule};
use crate::store::SavedGame;
use crate::view::language::{digits, listed, tr, trn};

/// The count to a stall turns urgent with so many moves left.
const LAST_MOVES: u32 = 20;

/// `names` are White's and Black's.
pub fn message(guidance: &Guidance, names: &[String; 2]) -> Message {
    use Tone::{Good, Plain, Urgent};
    let (tone, icon, text) = match *guidance {
        Guidance::Refused(refusal) => (Plain, Icon::Hand, refused(refusal)),
        Guidance::YourTurn => (Plain, Icon::None, tr!("Your turn")),
        Guidance::TurnOf(side) => (Plain, Icon::None, tr!("{} to move", names[side.index()])),
        Guidance::Thinking(side) => (Plain, Icon::None, tr!("{} is thinking…", names[side.index()])),
        Guidance::MustCapture => (Urgent, Icon::Leap, tr!("You must capture!")),
        Guidance::Huff => (Urgent, Icon::Huff, tr!("Huff! Tap a stone that missed its leap.")),
        Guidance::Huffed => (Urgent, Icon::Huff, tr!("Huffed! Your stone missed a leap.")),
        Guidance::LeapAgain => (Good, Icon::Chain, tr!("Leap again!")),
        Guidance::LeapOrStop => (Good, Icon::Chain, tr!("Leap again, or tap Done.")),
        Guidance::StallIn(moves, rule) => (
            if moves <= LAST_MOVES { Urgent } else { Plain },
            Icon::Hourglass,
            match rule {
                StallRule::Draw => trn!(
                    "Capture within {n} move, or it is a draw."
                        | "Capture within {n} moves, or it is a draw." % moves
                ),
                StallRule::Count => trn!(
                    "Capture within {n} move, or the stones are counted."
                        | "Capture within {n} moves, or the stones are counted." % moves
                ),
            },
        ),
        Guidance::Offered(side, Offer::Resign) => {
            (Good, Icon::Flag, tr!("{} gives up. Win now, or play on?", names[side.index()]))
        }
        Guidance::Repeating => {
            (Urgent, Icon::Hourglass, tr!("This position once more, and the game stalls."))
        }
        Guidance::DrawDeclined => (Plain, Icon::Draw, tr!("No draw yet. Play on!")),
        Guidance::Asked(Request::TakeBack(side)) => {
            (Urgent, Icon::Undo, tr!("{} asks to take a move back.", names[side.index()]))
        }
        Guidance::Asked(Request::GiveUp(_)) => (Urgent, Icon::Flag, tr!("Give up this game?")),
        Guidance::TakeBackMoveOf(side) => {
            (Urgent, Icon::Undo, tr!("{} moved last. Take that move back?", names[side.index()]))
        }
        Guidance::LowTime(side) => {
            (Urgent, Icon::Clock, tr!("{} has little time left!", names[side.index()]))
        }
        Guidance::SendTheEnd => (Good, Icon::Send, tr!("The game is over. Send it, so that they know.")),
        Guidance::HasItGone => (Urgent, Icon::Send, tr!("Did you send the message?")),
        Guidance::DrawOffered(side) | Guidance::Offered(side, Offer::Draw) => {
            (Urgent, Icon::Draw, tr!("{} offers a draw. Take it, or play on.", names[side.index()]))
        }
        Guidance::OfferGoesWithMove => (Plain, Icon::Draw, tr!("Move, then tap Send to offer the draw.")),
        Guidance::SendYourOffer => (Good, Icon::Send, tr!("Tap Send to offer the draw.")),
        Guidance::SendYourMove => (Good, Icon::Send, tr!("Now send the game.")),
        Guidance::AwaitingReply => {
            (Plain, Icon::Hourglass, tr!("When the reply comes, copy it and paste it here."))
        }
        Guidance::Over(outcome) => {
            (Good, if outcome.winner.is_some() { Icon::Trophy } else { Icon::Draw }, result(outcome, names))
        }

        Guidance::SeekingHint => (Plain, Icon::Hint, tr!("Looking for an idea…")),
        Guidance::HintIdea(idea) => (Good, Icon::Hint, translated(idea.sentence())),
        Guidance::HintStone => (Good, Icon::Hint, tr!("Look at the stone in the ring.")),
        Guidance::HintMove => (Good, Icon::Hint, tr!("Try this move.")),
        Guidance::AreYouSure { stones } => {
            (Urgent, Icon::Warning, tr!("Are you sure? {}", translated(stones.as_loss())))
        }
        Guidance::Praise(find) => (Good, Icon::Sparkle, translated(find.sentence())),
        Guidance::Noticed(skill) => (Good, Icon::Sparkle, super::skills::noticed(skill)),

        Guidance::Watch => (Plain, Icon::Eye, tr!("Watch closely.")),
        Guidance::Prompt(prompt) => (Plain, Icon::None, translated(prompt.sentence())),
        Guidance::SmallGame(kind) => (Plain, Icon::None, journey::instruction(kind)),
        Guidance::Slip(slip) => (Plain, Icon::Rematch, tr!("{} Try again.", journey::slip(slip))),
        Guidance::Mistake(mistake) => {
            (Plain, Icon::Rematch, tr!("{} Try again.", translated(mistake.sentence())))
        }
        Guidance::Solved => (Good, Icon::StarFilled, tr!("Well done!")),

        Guidance::MoveNumber { shown, of } => (Plain, Icon::None, move_number(shown, of)),
        Guidance::Reviewing(percent) => {
            (Plain, Icon::Review, tr!("Looking through the game… {}%", digits(percent)))
        }
        Guidance::Moment(reason @ (Reason::Solid | Reason::WonStones(_) | Reason::Found(_)), _) => {
            (Good, Icon::StarFilled, tr!("Best move: {}", translated(reason.sentence())))
        }
        Guidance::Moment(reason, setback) => {
            let sentences = setback.map(|it| it.sentence()).into_iter().chain([reason.sentence()]);
            (Urgent, Icon::Warning, Vec::from_iter(sentences.map(translated)).join(" "))
        }
        Guidance::NoTurningPoint => (Good, Icon::Check, tr!("No turning point was found.")),

        Guidance::ForcedWin { winner, moves: None } => {
            (Good, Icon::Target, tr!("{} wins with best play", names[winner.index()]))
        }
        Guidance::ForcedWin { winner, moves: Some(moves) } => {
            (Good, Icon::Target, tr!("{0} wins in {1}", names[winner.index()], digits(moves)))
        }
        Guidance::SolvedDraw => (Plain, Icon::Draw, tr!("A draw with best play")),
        Guidance::StudyIsFull => (Urgent, Icon::Warning, tr!("This study is full. Delete a line first.")),
        Guidance::Marking(None) => (Plain, Icon::Edit, tr!("Tap a point to mark it or to start an arrow.")),
        Guidance::Marking(Some(start)) => {
            (Plain, Icon::Edit, tr!("Tap where the arrow ends, or {} again to mark it.", start))
        }
        Guidance::NoRoomForMark => (Urgent, Icon::Warning, tr!("There is no room for more marks here.")),
        Guidance::Drill { kind, stage, moves, par } => {
            let (tone, icon) = match stage {
                DrillStage::Playing => (Plain, Icon::None),
                DrillStage::Slipped => (Urgent, Icon::Warning),
                DrillStage::Done => (Good, Icon::Trophy),
            };
            (tone, icon, study::drill_progress(kind, stage, moves, par))
        }
        Guidance::Book(ref note) => openings::note(note, names),
        Guidance::Trap(ref prompt) => openings::prompt(prompt),

        Guidance::Editing => (Plain, Icon::Edit, tr!("Tap a point to change what stands on it.")),
        Guidance::ArmyIsFull(army) => {
            (Urgent, Icon::Warning, tr!("A side cannot have more than {} stones.", digits(army)))
        }
        Guidance::SideHasNoStone => (Urgent, Icon::Warning, tr!("Each side needs a stone.")),
        Guidance::StarterHasNoMove => (Urgent, Icon::Warning, tr!("The side that starts has no move.")),
    };
    Message { text: text.into(), icon, tone }
}

/// Who is to do what in a game by message that is not finished.
pub fn turn_by_message(saved: &SavedGame, names: &[String; 2]) -> Option<String> {
    let distant = saved.distant_side().filter(|_| !saved.is_finished())?;
    let turn = match saved.game.position().turn() {
        _ if saved.owes_message() => Some(tr!("Your turn to send")),
        _ if saved.game.outcome().is_some() => None,
        turn if turn == distant => Some(tr!("Their turn to send")),
        _ => Some(tr!("Your turn")),
    };
    Some(listed(saved.game.outcome().map(|outcome| result(outcome, names)).into_iter().chain(turn)))
}

pub fn move_number(shown: usize, of: usize) -> String {
    tr!("Move {0} of {1}", digits(shown), digits(of))
}

pub fn result(outcome: Outcome, names: &[String; 2]) -> String {
    match outcome.winner {
        Some(side) if people::is_you(&names[side.index()]) => tr!("You won!"),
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
