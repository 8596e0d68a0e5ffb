use crate::rules::QUIET_LIMIT;
use crate::rules::node::Node;

/// How far a decided position is from its end, in plies, under each kind of best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    /// To the end of the game.
    pub to_end: u8,
    /// To the next move that takes a piece, forfeits one or ends the game. The quiet limit applies to this.
    pub to_progress: u8,
}

/// The result of perfect play for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableResult {
    Loss(Distance),
    Draw,
    Win(Distance),
}

impl TableResult {
    pub(in crate::ai) const LOST: TableResult = TableResult::Loss(Distance { to_end: 0, to_progress: 0 });

    /// The same result from the other side's point of view.
    pub(crate) fn reversed(self) -> TableResult {
        match self {
            TableResult::Loss(distance) => TableResult::Win(distance),
            TableResult::Draw => TableResult::Draw,
            TableResult::Win(distance) => TableResult::Loss(distance),
        }
    }

    /// The result for the same side one ply earlier, before a move that leads here.
    pub(in crate::ai) fn before_move(self, makes_progress: bool) -> TableResult {
        let further = |Distance { to_end, to_progress }| Distance {
            to_end: to_end + 1,
            to_progress: if makes_progress { 1 } else { to_progress + 1 },
        };
        match self {
            TableResult::Loss(distance) => TableResult::Loss(further(distance)),
            TableResult::Draw => TableResult::Draw,
            TableResult::Win(distance) => TableResult::Win(further(distance)),
        }
    }

    /// The better of two choices. Each distance is taken on its own, since they may call for different moves.
    pub(in crate::ai) fn or(self, other: TableResult) -> TableResult {
        let combine = |a: Distance, b: Distance, pick: fn(u8, u8) -> u8| Distance {
            to_end: pick(a.to_end, b.to_end),
            to_progress: pick(a.to_progress, b.to_progress),
        };
        match (self, other) {
            (TableResult::Win(a), TableResult::Win(b)) => TableResult::Win(combine(a, b, u8::min)),
            (TableResult::Loss(a), TableResult::Loss(b)) => TableResult::Loss(combine(a, b, u8::max)),
            (TableResult::Win(_), _) | (_, TableResult::Loss(_)) => self,
            _ => other,
        }
    }

    /// This result, or a draw if the quiet limit would end the game first, given the quiet moves that `node`
    /// has already had.
    pub(in crate::ai) fn within_quiet_limit(self, node: &Node) -> TableResult {
        // A game does not stall while a huff is due.
        let quiet_moves = if node.at_fault == 0 { node.quiet_moves } else { 0 };
        match self {
            TableResult::Loss(distance) | TableResult::Win(distance)
                if u32::from(quiet_moves) + u32::from(distance.to_progress) > QUIET_LIMIT =>
            {
                TableResult::Draw
            }
            _ => self,
        }
    }

    /// The stored form. The first byte is the distance to the end, with its bits inverted for a loss, or zero
    /// for a draw. The second is how many plies before the end the next progress comes, which is often zero.
    pub(super) fn to_bytes(self) -> [u8; 2] {
        match self {
            TableResult::Loss(distance) => [!distance.to_end, distance.to_end - distance.to_progress],
            TableResult::Draw => [0, 0],
            TableResult::Win(distance) => [distance.to_end, distance.to_end - distance.to_progress],
        }
    }

    pub(super) fn from_bytes([signed, sooner]: [u8; 2]) -> TableResult {
        let distance = |to_end: u8| Distance { to_end, to_progress: to_end - sooner };
        match signed {
            0 => TableResult::Draw,
            1..128 => TableResult::Win(distance(signed)),
            128.. => TableResult::Loss(distance(!signed)),
        }
    }
}
