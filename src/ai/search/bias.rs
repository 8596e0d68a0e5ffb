//! The biases that make an ambitious search play for a win. Scores are in hundredths of a stone.

use super::SearchTask;
use crate::ai::Temper;
use crate::ai::evaluation::WHOLE_EDGE;
use crate::rules::Side;
use crate::rules::board::Place;
use crate::rules::layout::{Layout, bits};
use crate::rules::node::Node;

/// How much weight a bold or pressing search gives to the network's edge, out of [`WHOLE_EDGE`]. The edge is what a
/// position is worth to the stronger player, which such a search takes itself to be.
const CLAIMED_EDGE: i32 = 12;
/// A draw scores this much less than an even position.
const CONTEMPT: i32 = 5;
const BOLD_CONTEMPT: i32 = 10;
/// This outweighs what a pressing army is charged for staying at home, so that it trades rather than let a game stall.
const PRESSING_CONTEMPT: i32 = 70;
/// With less, the search that checks a proposal would refuse the trade that keeps a crowded game from stalling.
const CHECKING_CONTEMPT: i32 = 50;
/// What a pressing search gives for each three ranks that a stone comes forward, as far as one past the middle.
/// Without it both sides wait, and a network never learns the worth of a squeeze.
const ADVANCE_WORTH: i32 = 10;
/// The penalty for each piece by which the smaller army differs from the size that the search wants. It mostly
/// discourages trades, because even endings with few pieces are drawn.
const PAIR_WORTH: i32 = 8;
const PRESSING_PAIR_WORTH: i32 = 12;
/// The size that is wanted. A larger army counts as this size.
const PAIRS_WANTED: u8 = 10;
/// After this many plies a pressing search wants one pair fewer every [`PLIES_A_TRADE`]. So it keeps stones on
/// against an opponent who trades for a draw, and takes them off against one who waits.
const PLIES_BEFORE_TRADES: usize = 20;
const PLIES_A_TRADE: usize = 11;

/// An unbiased search has the default.
#[derive(Clone, Copy, Default)]
pub(super) struct SearchBias {
    /// It differs between biases, so that they do not share cached scores.
    pub kind: i32,
    /// This and the next two are from White's side.
    pub white_edge: i32,
    contempt: i32,
    pair_worth: i32,
    /// How many pairs fewer than [`PAIRS_WANTED`] it wants by now.
    trades_due: u8,
    advancing: Option<Side>,
}

impl SearchBias {
    pub fn of(task: &SearchTask) -> SearchBias {
        let (side, none) = (task.game.position().turn(), SearchBias::default());
        let advancing = (task.limits.temper == Temper::Pressing).then_some(side);
        let own = match task.limits.temper {
            Temper::Plain => none,
            _ if task.in_training.is_some() => {
                SearchBias { kind: 1, white_edge: WHOLE_EDGE, advancing, ..none }
            }
            Temper::Bold => SearchBias {
                kind: 1,
                white_edge: CLAIMED_EDGE,
                contempt: BOLD_CONTEMPT,
                pair_worth: PAIR_WORTH,
                ..none
            },
            Temper::Ambitious if task.proposal.is_none() => {
                SearchBias { kind: 2, contempt: CONTEMPT, pair_worth: PAIR_WORTH, ..none }
            }
            Temper::Ambitious => SearchBias { kind: 3, contempt: CHECKING_CONTEMPT, ..none },
            Temper::Pressing => {
                let trades_due = trades_due(task.game.moves().len());
                SearchBias {
                    kind: 4 + i32::from(trades_due),
                    white_edge: CLAIMED_EDGE,
                    contempt: PRESSING_CONTEMPT,
                    pair_worth: PRESSING_PAIR_WORTH,
                    trades_due,
                    advancing,
                }
            }
        };
        if side == Side::White { own } else { own.for_black() }
    }

    fn for_black(self) -> SearchBias {
        SearchBias {
            kind: -self.kind,
            white_edge: -self.white_edge,
            contempt: -self.contempt,
            pair_worth: -self.pair_worth,
            ..self
        }
    }

    /// The adjustment, from the mover's side, for how far the searching side has come forward.
    #[inline(always)]
    pub fn advance<L: Layout>(self, node: &Node) -> i32 {
        let Some(side) = self.advancing else { return 0 };
        let (stones, sign) = if (side == Side::White) == node.white { (node.own, 1) } else { (node.foe, -1) };
        sign * advance_worth(side, bits(stones).map(|bit| L::GEOMETRY.places[bit]))
    }

    /// The adjustment, from the mover's side, for how many pieces are left.
    #[inline(always)]
    pub fn piece_adjustment(self, node: &Node) -> i32 {
        let trades_made = PAIRS_WANTED.saturating_sub(node.own_count.min(node.foe_count));
        for_mover(node, -self.pair_worth * i32::from(trades_made.abs_diff(self.trades_due)))
    }

    /// The score of a draw for the mover. It includes the adjustment for pieces, as every estimate does.
    /// Otherwise that adjustment would change how much the search gives up to avoid a draw.
    #[inline(always)]
    pub fn draw(self, node: &Node) -> i32 {
        self.piece_adjustment(node) - for_mover(node, self.contempt)
    }
}

fn trades_due(plies: usize) -> u8 {
    (plies.saturating_sub(PLIES_BEFORE_TRADES) / PLIES_A_TRADE).min(PAIRS_WANTED.into()) as u8
}

/// What a pressing search adds for its stones in these places. Its network learns only what that leaves out.
#[inline(always)]
pub fn advance_worth(side: Side, places: impl Iterator<Item = Place>) -> i32 {
    let (forward, unit) = (if side == Side::White { 1 } else { -1 }, i32::from(Place::UNIT));
    ADVANCE_WORTH * places.map(|place| (forward * i32::from(place.y)).min(unit)).sum::<i32>() / (3 * unit)
}

#[inline(always)]
fn for_mover(node: &Node, white_score: i32) -> i32 {
    if node.white { white_score } else { -white_score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Rules};

    #[test]
    fn a_pressing_search_shuns_a_trade_early_and_seeks_the_same_trade_late() {
        let gain_from_trading = |plies| {
            let bias = SearchBias { pair_worth: 12, trades_due: trades_due(plies), ..SearchBias::default() };
            let [before, after] =
                ["bbb/bbb/b4/5/5/5/w4/www/www", "bbb/bbb/5/5/5/5/5/www/www"].map(|pieces| {
                    let position = Position::parse(Rules::default(), &format!("{pieces} w 0 -")).unwrap();
                    bias.piece_adjustment(&Node::from(&position))
                });
            after - before
        };
        assert_eq!([0, 63, 64, usize::MAX].map(gain_from_trading), [-12, -12, 12, 12]);
    }
}
