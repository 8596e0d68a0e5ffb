//! Each kind of board as a type, so that its shifts and masks compile to constants.

use super::Board;
pub(crate) use super::definitions::with_layout;
use super::geometry::{Geometry, shift};

/// A board, and whether it is played with kings.
pub(crate) trait Layout: Send + Sync + 'static {
    const GEOMETRY: &'static Geometry;
    const KINGS: bool;

    /// The `men` that can leap one of `enemies` onto `vacant`.
    #[inline(always)]
    fn leapers(men: u64, enemies: u64, vacant: u64) -> u64 {
        let mut found = 0;
        unrolled!(SLOT in [0 8 16 24 32 40 48 56] {
            let leap = const { Self::GEOMETRY.leaps[SLOT] };
            if const { Self::GEOMETRY.leaps[SLOT].from != 0 } {
                found |= leap.from & shift(enemies, -leap.over) & shift(vacant, -leap.to);
            }
        });
        found & men
    }

    /// Calls `visit` with each shift that a step can make, and the `men` that can make it onto `vacant`.
    #[inline(always)]
    fn for_each_step_shift(men: u64, vacant: u64, white: bool, mut visit: impl FnMut(i8, u64)) {
        unrolled!(SLOT in [0 8 16 24] {
            let step = const { Self::GEOMETRY.steps[SLOT] };
            // Men may not step back in a game with kings.
            let from = if Self::KINGS { step.onward_from[usize::from(!white)] } else { step.from };
            if const { Self::GEOMETRY.steps[SLOT].from != 0 } && from != 0 {
                visit(step.by, men & from & shift(vacant, -step.by));
            }
        });
    }
}

/// Writes out a block once for each of the eight slots from each value, so that each shift is a constant. A loop
/// would do that only if the optimiser chose to unroll it.
macro_rules! unrolled {
    ($slot:ident in [$($first:literal)+] $body:block) => {
        $(unrolled!($slot in $first + [0 1 2 3 4 5 6 7] $body);)+
    };
    ($slot:ident in $first:literal + [$($offset:literal)+] $body:block) => {
        $({
            const $slot: usize = $first + $offset;
            $body
        })+
    };
}
use unrolled;

/// The layout of the board with this place in [`Board::ALL`].
pub(crate) struct On<const BOARD: usize, const KINGS: bool>;

impl<const BOARD: usize, const KINGS: bool> Layout for On<BOARD, KINGS> {
    const GEOMETRY: &'static Geometry = Board::ALL[BOARD].geometry();
    const KINGS: bool = KINGS;
}

/// The indices of the set bits, lowest first.
#[inline(always)]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let index = set.trailing_zeros() as usize & 63;
            set &= set - 1;
            index
        })
    })
}
