//! The coach's reasons, in words that a child of seven can read.

use crate::coach::{Find, Idea, Mistake, PuzzleTheme, Reason};
use crate::view::language::{tr, trn};

/// The first step of a hint.
pub fn idea(idea: Idea) -> String {
    match idea {
        Idea::Win => tr!("You can win the game!"),
        Idea::Block => tr!("Leave them with no move."),
        Idea::Huff => tr!("They missed a leap. Take that stone away."),
        Idea::Take => tr!("You can take a stone."),
        Idea::Chain(stones) => {
            trn!("One move can take {n} stone." | "One move can take {n} stones." % stones)
        }
        Idea::Sacrifice => tr!("Give a stone to take more."),
        Idea::DoubleThreat => tr!("Attack two stones at once."),
        Idea::Trap => tr!("You can set a trap."),
        Idea::Combination => tr!("Trade stones now to win more later."),
        Idea::Escape => tr!("Your stone is in danger. Step away."),
        Idea::Guard => tr!("Guard the stone that is in danger."),
        Idea::TradeAhead => tr!("You have more stones, so trade."),
        Idea::Trade => tr!("Trade stones with them."),
        Idea::Crown => tr!("You can make a king."),
        Idea::Threaten => tr!("Attack one of their stones."),
        Idea::Approach => tr!("Step closer, but stay safe."),
        Idea::SafeStep => tr!("Find a safe step."),
        Idea::BestTry => tr!("This is hard. Save what you can."),
    }
}

/// Praise.
pub fn find(find: Find) -> String {
    match find {
        Find::Rescue => tr!("Well saved!"),
        Find::Chain(stones) => trn!("{n} stone in one move!" | "{n} stones in one move!" % stones),
        Find::Block => tr!("Clever! They will have no move."),
        Find::Trap => tr!("What a good trap!"),
        Find::DoubleThreat => tr!("You attack two stones at once!"),
        Find::Sacrifice => tr!("Clever! You give to take more."),
        Find::Combination => tr!("What a clever plan!"),
    }
}

/// Goes with "Are you sure?".
pub fn warning(stones_lost: u32) -> String {
    trn!("That move loses {n} stone." | "That move loses {n} stones." % stones_lost)
}

/// Why a move in a lesson or a puzzle is not the answer.
pub fn mistake(mistake: Mistake) -> String {
    match mistake {
        Mistake::Illegal => tr!("That move is not allowed."),
        Mistake::WrongPoint => tr!("Step onto the ring."),
        Mistake::NoLeap => tr!("Leap over a stone to take it."),
        Mistake::TooFew => tr!("You can take more."),
        Mistake::Huffed => tr!("You missed a leap, so your stone goes."),
        Mistake::LosesStones(stones) => warning(stones),
        Mistake::TakenBack => tr!("They take right back."),
        Mistake::Taken => tr!("They can take your stone."),
        Mistake::NoGain => tr!("That move wins nothing."),
        Mistake::GetsAway => tr!("They get away."),
        Mistake::TooSlow => tr!("There is a quicker way."),
    }
}

/// Why a review picks a move out.
pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::LostStones(stones) => warning(stones),
        Reason::MissedStones(stones) => {
            trn!("Another move wins {n} stone." | "Another move wins {n} stones." % stones)
        }
        Reason::MissedWin => tr!("Another move wins the game."),
        Reason::Slipped => tr!("There was a better move."),
        Reason::Solid => tr!("A good, careful move."),
        Reason::WonStones(stones) => {
            trn!("This move wins {n} stone." | "This move wins {n} stones." % stones)
        }
        Reason::Found(found) => find(found),
    }
}

pub fn theme(theme: PuzzleTheme) -> String {
    match theme {
        PuzzleTheme::Capture => tr!("Leaps"),
        PuzzleTheme::Chain => tr!("Chains"),
        PuzzleTheme::Defend => tr!("Stay safe"),
        PuzzleTheme::Sacrifice => tr!("Give and take"),
        PuzzleTheme::DoubleThreat => tr!("Two at once"),
        PuzzleTheme::Trap => tr!("Traps"),
        PuzzleTheme::Combination => tr!("Long plans"),
        PuzzleTheme::Ending => tr!("Last stones"),
    }
}
