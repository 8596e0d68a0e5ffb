//! The lessons' titles, and what each exercise asks.

use sixteen_soldiers_ui::Icon;

use super::coach::{idea, theme};
use crate::coach::{Idea, Prompt, PuzzleTheme};
use crate::view::language::{tr, trn};

/// The title, the sentence that sums the lesson up, and the icon.
fn card(id: &str) -> Option<(String, String, Icon)> {
    Some(match id {
        "steps" => (tr!("Steps"), tr!("Stones step along the lines."), Icon::Step),
        "leap" => (theme(PuzzleTheme::Capture), prompt(Prompt::LeapOver), Icon::Leap),
        "chains" => (theme(PuzzleTheme::Chain), tr!("One move can leap many stones."), Icon::Chain),
        "forced-capture" => (tr!("You must leap"), prompt(Prompt::MustLeap), Icon::Bolt),
        "huffing" => (tr!("Huffing"), prompt(Prompt::LeapOrBeHuffed), Icon::Huff),
        "staying-safe" => {
            (theme(PuzzleTheme::Defend), tr!("Before you step, look for their leaps."), Icon::Warning)
        }
        "guarding" => (tr!("Guarding"), tr!("A stone is safer with a friend behind it."), Icon::Shield),
        "best-leap" => (tr!("Look, then leap"), prompt(Prompt::SafeLeap), Icon::Eye),
        "double-threat" => {
            (theme(PuzzleTheme::DoubleThreat), tr!("Attack two, and they can save only one."), Icon::Target)
        }
        "give-one-get-two" => (theme(PuzzleTheme::Sacrifice), idea(Idea::Sacrifice), Icon::Swap),
        "traps" => (theme(PuzzleTheme::Trap), prompt(Prompt::TrapIt), Icon::Trap),
        "edges" => (tr!("Edges and corners"), tr!("Edges are safer, and corners are safest."), Icon::Board),
        "triangles" => (tr!("The triangles"), prompt(Prompt::LeapIntoTriangle), Icon::Play),
        "trading" => (tr!("Trading"), tr!("Trade when you have more stones."), Icon::Scales),
        "blocking" => (tr!("Blocking"), tr!("A player with no move loses."), Icon::Lock),
        "two-against-one" => (tr!("Two against one"), tr!("Chase the last stone to a corner."), Icon::Flag),
        "three-against-two" => {
            (tr!("Three against two"), tr!("Trade or trap one, then catch the other."), Icon::Trophy)
        }
        "combinations" => (theme(PuzzleTheme::Combination), idea(Idea::Combination), Icon::Sparkle),
        "free-capture" => {
            (tr!("Leap if you like"), tr!("In some homes, leaping is your choice."), Icon::Rules)
        }
        "other-boards" => {
            (tr!("Other boards"), tr!("Every board has the same steps and leaps."), Icon::Shelf)
        }
        "kings" => (tr!("Kings"), prompt(Prompt::KingLeapsFar), Icon::Crown),
        _ => return None,
    })
}

pub fn lesson_title(id: &str) -> String {
    card(id).map(|(title, ..)| title).unwrap_or_default()
}

/// What the lesson teaches: for its end, and for the parent's page.
pub fn lesson_summary(id: &str) -> String {
    card(id).map(|(_, summary, _)| summary).unwrap_or_default()
}

pub fn lesson_icon(id: &str) -> Icon {
    card(id).map_or(Icon::Lesson, |(.., icon)| icon)
}

pub fn prompt(prompt: Prompt) -> String {
    match prompt {
        Prompt::StepAlongLine => tr!("Tap your stone, then step along a line."),
        Prompt::StepToMark => tr!("Step onto the ring."),
        Prompt::StepBack => tr!("You can step back too."),
        Prompt::LeapOver => tr!("Leap over a stone to take it."),
        Prompt::LeapAnyWay => tr!("You can leap along any line."),
        Prompt::FindLeap => tr!("Find a leap with room to land."),
        Prompt::LeapAgain => tr!("Leap, then leap again!"),
        Prompt::ChainTurns => tr!("You can turn after each leap."),
        Prompt::LongestChain => tr!("Take as many stones as you can."),
        Prompt::MustLeap => tr!("If you can leap, you must."),
        Prompt::TheyMustLeap => tr!("They must leap too. Give one, take one."),
        Prompt::LeapOrBeHuffed => tr!("With huffing, a missed leap costs your stone."),
        Prompt::HuffIt => idea(Idea::Huff),
        Prompt::FinishChain => tr!("Make every leap, or lose your stone."),
        Prompt::RunAway => idea(Idea::Escape),
        Prompt::StepSafely => idea(Idea::SafeStep),
        Prompt::StandBehind => tr!("Step behind your stone to guard it."),
        Prompt::SaveBoth => tr!("Save both stones with one step."),
        Prompt::SafeLeap => tr!("Leap to where they cannot take you."),
        Prompt::ThreatenTwo => idea(Idea::DoubleThreat),
        Prompt::GiveOneTakeTwo => tr!("Give one stone, then take two."),
        Prompt::GiveToGetMore => idea(Idea::Sacrifice),
        Prompt::GiveTwoTakeThree => tr!("Give two stones, then take three."),
        Prompt::EdgeIsSafe => tr!("Step to the edge to be safe."),
        Prompt::CornerIsSafe => tr!("Step into the corner. Nobody can leap it."),
        Prompt::LeapIntoTriangle => tr!("You can leap into the triangles too."),
        Prompt::TrapIt => tr!("Attack a stone that cannot get away."),
        Prompt::TradeWhenAhead => idea(Idea::TradeAhead),
        Prompt::LeaveNoMove => idea(Idea::Block),
        Prompt::CatchTheLast => tr!("Use both stones to catch the last one."),
        Prompt::MayDecline => tr!("Here you may skip a leap. Stay safe!"),
        Prompt::MayStop => tr!("Here you may stop after one leap."),
        Prompt::SideTriangles => tr!("This board has four triangles. Take two stones."),
        Prompt::SmallBoard => tr!("This board has no triangles. Take three stones."),
        Prompt::CrownIt => tr!("Here stones never step back. Make a king!"),
        Prompt::KingLeapsFar => tr!("A king can leap from far away."),
        Prompt::BestLeap => tr!("Find the best leap."),
        Prompt::OnlySafeMove => tr!("Only one move is safe. Find it!"),
        Prompt::WinGame => idea(Idea::Win),
        Prompt::WinStones(stones) => {
            trn!("Take {n} more stone than you give." | "Take {n} more stones than you give." % stones)
        }
        Prompt::KeepGoing => tr!("Good! Keep going."),
    }
}
