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
pub enum Verdict {
    Loss(Distance),
    Draw,
    Win(Distance),
}

impl Verdict {
    pub(super) const LOST: Verdict = Verdict::Loss(Distance { to_end: 0, to_progress: 0 });

    /// For the other side.
    pub(super) fn reversed(self) -> Verdict {
        match self {
            Verdict::Loss(distance) => Verdict::Win(distance),
            Verdict::Draw => Verdict::Draw,
            Verdict::Win(distance) => Verdict::Loss(distance),
        }
    }

    /// For the same side, one ply earlier.
    pub(super) fn before_move(self, makes_progress: bool) -> Verdict {
        let further = |Distance { to_end, to_progress }| Distance {
            to_end: to_end + 1,
            to_progress: if makes_progress { 1 } else { to_progress + 1 },
        };
        match self {
            Verdict::Loss(distance) => Verdict::Loss(further(distance)),
            Verdict::Draw => Verdict::Draw,
            Verdict::Win(distance) => Verdict::Win(further(distance)),
        }
    }

    /// The better of two choices. Each distance is taken on its own, since they may call for different moves.
    pub(super) fn or(self, other: Verdict) -> Verdict {
        let combine = |a: Distance, b: Distance, pick: fn(u8, u8) -> u8| Distance {
            to_end: pick(a.to_end, b.to_end),
            to_progress: pick(a.to_progress, b.to_progress),
        };
        match (self, other) {
            (Verdict::Win(a), Verdict::Win(b)) => Verdict::Win(combine(a, b, u8::min)),
            (Verdict::Loss(a), Verdict::Loss(b)) => Verdict::Loss(combine(a, b, u8::max)),
            (Verdict::Win(_), _) | (_, Verdict::Loss(_)) => self,
            _ => other,
        }
    }

    /// Given the quiet moves that led to `node`: a draw if progress would come too late.
    pub(in crate::ai) fn within_quiet_limit(self, node: &Node) -> Verdict {
        // A game does not stall while a huff is due.
        let quiet_moves = if node.at_fault == 0 { node.quiet_moves } else { 0 };
        match self {
            Verdict::Loss(distance) | Verdict::Win(distance)
                if u32::from(quiet_moves) + u32::from(distance.to_progress) > QUIET_LIMIT =>
            {
                Verdict::Draw
            }
            _ => self,
        }
    }

    /// The signed distance to the end, and how much sooner progress comes, which is often nothing.
    pub(super) fn to_bytes(self) -> [u8; 2] {
        match self {
            Verdict::Loss(distance) => [!distance.to_end, distance.to_end - distance.to_progress],
            Verdict::Draw => [0, 0],
            Verdict::Win(distance) => [distance.to_end, distance.to_end - distance.to_progress],
        }
    }

    pub(super) fn from_bytes([signed, sooner]: [u8; 2]) -> Verdict {
        let distance = |to_end: u8| Distance { to_end, to_progress: to_end - sooner };
        match signed {
            0 => Verdict::Draw,
            1..128 => Verdict::Win(distance(signed)),
            128.. => Verdict::Loss(distance(!signed)),
        }
    }
}
