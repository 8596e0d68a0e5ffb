//! How the state of the game changes a character's habits, so that no game goes on for ever.

use super::small::waited;
use super::style::Style;
use crate::rules::Position;

/// How many moves ahead it plans when it has a game to finish.
pub(super) const HUNT_PLIES: usize = 4;
/// An opponent with this few stones is nearly beaten.
const LAST_STONES: u32 = 3;
/// When the opponent is nearly beaten there is little to watch, so a character overlooks leaps this many
/// times less often.
const FOCUS: u8 = 4;
/// After this many moves with no capture, the side that is ahead goes after the other.
const CHASE_AFTER: u32 = 16;
/// After this many moves with no capture, a side that is well ahead counts as stuck.
const STUCK_AFTER: u32 = 24;
/// Once [`Style::patience`] has run out, a character notices replies less and less. After this many more
/// quiet moves it notices none.
const FADING_MOVES: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    /// Normal play. The chance of noticing an opponent's leap is multiplied by `care` / [`FADING_MOVES`].
    Playing { care: u32 },
    /// It is ahead, and the opponent keeps away.
    Chasing,
    /// It is ahead, and the opponent is nearly beaten.
    Finishing,
    /// It comes out to be taken, since running or waiting would only drag the game out.
    Yielding,
}

impl Mood {
    /// The mood of the side to move.
    pub fn of(position: &Position, style: &Style) -> Mood {
        let (side, quiet) = (position.turn(), waited(position));
        if position.lead(side) <= 0 {
            let care = FADING_MOVES.saturating_sub(quiet.saturating_sub(style.patience));
            if care == 0 || is_hopeless(position) { Mood::Yielding } else { Mood::Playing { care } }
        } else if position.pieces(!side).len() <= LAST_STONES {
            Mood::Finishing
        } else if quiet >= CHASE_AFTER {
            Mood::Chasing
        } else {
            Mood::Playing { care: FADING_MOVES }
        }
    }

    pub fn is_hunting(self) -> bool {
        matches!(self, Mood::Chasing | Mood::Finishing)
    }

    /// The chances of noticing a leap at each ply: [`Style::sight`], adjusted for this mood.
    pub fn sight(self, style: &Style) -> Vec<u8> {
        let usual = style.sight.iter().copied();
        // While hunting, the chances for its own move and the reply are repeated for all later moves.
        let hunting = usual.clone().take(2).cycle().take(HUNT_PLIES + 2);
        match self {
            Mood::Playing { care } => {
                let shares = [FADING_MOVES, care].into_iter().cycle();
                usual
                    .zip(shares)
                    .map(|(sight, share)| (u32::from(sight) * share / FADING_MOVES) as u8)
                    .collect()
            }
            Mood::Chasing => hunting.collect(),
            Mood::Finishing => hunting.map(|sight| 100 - (100 - sight) / FOCUS).collect(),
            Mood::Yielding => usual.take(1).collect(),
        }
    }
}

/// Whether the side to move is outnumbered three to one, with its kings counted twice.
pub(super) fn is_hopeless(position: &Position) -> bool {
    let own = position.pieces(position.turn());
    position.pieces(!position.turn()).len() >= 3 * (own.len() + (own & position.kings()).len())
}

/// Whether the side to move leads by three to two, and has long failed to take anything.
pub(super) fn is_stuck_while_winning(position: &Position) -> bool {
    let (own, enemies) = (position.pieces(position.turn()), position.pieces(!position.turn()));
    2 * own.len() >= 3 * enemies.len() && waited(position) >= STUCK_AFTER
}
