//! The coach's reasons, in words that a child of seven can read. The lab's judge defines what each promises,
//! and refuses a sentence that it has no meaning for.

use super::sentence::{tr, trn};
use super::{Exchange, Find, Idea, Mistake, Reason, Sentence, Setback, Skill};

impl Idea {
    /// The first step of a hint.
    pub fn sentence(self) -> Sentence {
        match self {
            Idea::Win => tr!("You can win the game!"),
            Idea::WinIn(moves) => trn!("You can win in {n} move." | "You can win in {n} moves." % moves),
            Idea::Winning => tr!("With care, you can win."),
            Idea::Draw => tr!("With care, this is a draw."),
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
            Idea::Unexplained => tr!("Try moving the stone in the ring."),
        }
    }
}

impl Find {
    /// Praise.
    pub fn sentence(self) -> Sentence {
        match self {
            Find::Rescue => tr!("Well saved!"),
            Find::Chain(stones) => trn!("{n} stone in one move!" | "{n} stones in one move!" % stones),
            Find::Block => tr!("Clever! They will have no move."),
            Find::Trap => tr!("What a good trap!"),
            Find::DoubleThreat => tr!("You attack two stones at once!"),
            Find::Sacrifice => tr!("Clever! You give to take more."),
            Find::Combination => tr!("What a clever plan!"),
        }
    }
}

impl Skill {
    /// What the host says on seeing the idea used. Each is true under every capture rule, and after the reply.
    pub fn remark(self) -> Sentence {
        match self {
            Skill::Take => tr!("You went after my stones!"),
            Skill::StaySafe => tr!("You kept that stone safe!"),
            Skill::Guard => tr!("You guarded your stone!"),
            Skill::BestLeap => tr!("You chose the safe leap!"),
            Skill::Chain => tr!("You made a chain!"),
            Skill::Sacrifice => tr!("You offered a stone, to take more!"),
            Skill::Edges => tr!("You left the open middle!"),
            Skill::Wall => tr!("You closed a gap in your wall!"),
            Skill::Tempo => tr!("You left me no safe move!"),
            Skill::CountExchange => tr!("You counted ahead!"),
            Skill::Defend => tr!("You were behind, so you did not trade!"),
            Skill::Convert => tr!("You were ahead, so you closed in!"),
        }
    }
}

impl Exchange {
    /// For a move that gives more than it takes.
    pub fn as_loss(self) -> Sentence {
        match self {
            Exchange { taken: 0, given, .. } => {
                trn!("That move loses {n} stone." | "That move loses {n} stones." % given)
            }
            Exchange { taken, given, takes_first: true } => {
                tr!("You take {0}, but they take {1}.", taken, given)
            }
            Exchange { taken, given, .. } => tr!("They take {0}, you take {1} back.", given, taken),
        }
    }
}

impl Mistake {
    /// Why a move in a lesson or a puzzle is not the answer.
    pub fn sentence(self) -> Sentence {
        match self {
            Mistake::Illegal => tr!("That move is not allowed."),
            Mistake::WrongPoint => tr!("Step onto the ring."),
            Mistake::NoLeap => tr!("Leap over a stone to take it."),
            Mistake::TooFew => tr!("You can take more."),
            Mistake::Huffed => tr!("You missed a leap, so your stone goes."),
            Mistake::LosesStones(stones) => stones.as_loss(),
            Mistake::TakenBack => tr!("They take right back."),
            Mistake::Taken => tr!("They can take your stone."),
            Mistake::FallsShort => tr!("There is a better move."),
            Mistake::NotAsked => tr!("That is not the task this time."),
            Mistake::GetsAway => tr!("They get away."),
            Mistake::TooSlow => tr!("That wins too, but there is a quicker way."),
        }
    }
}

impl Setback {
    /// It comes before the reason, and is true however the game went on.
    pub fn sentence(self) -> Sentence {
        match self {
            Setback::WinSlipped => tr!("A sure win slipped here."),
            Setback::GaveWin => tr!("This gave them a way to win."),
        }
    }
}

impl Reason {
    /// Why a review picks a move out.
    pub fn sentence(self) -> Sentence {
        match self {
            Reason::LostStones(stones) => stones.as_loss(),
            Reason::MissedStones(Exchange { taken, given: given @ 1.., .. }) => {
                tr!("Another move takes {0} and gives {1}.", taken, given)
            }
            Reason::MissedStones(Exchange { taken: stones, .. }) => {
                trn!("Another move wins {n} stone." | "Another move wins {n} stones." % stones)
            }
            Reason::MissedWin => tr!("Another move wins the game."),
            Reason::MissedDraw => tr!("Another move keeps the draw."),
            Reason::Solid => tr!("A good, careful move."),
            Reason::WonStones(Exchange { taken, given: given @ 1.., .. }) => {
                tr!("This move takes {0} and gives {1}.", taken, given)
            }
            Reason::WonStones(Exchange { taken: stones, .. }) => {
                trn!("This move wins {n} stone." | "This move wins {n} stones." % stones)
            }
            Reason::Found(found) => found.sentence(),
        }
    }
}
