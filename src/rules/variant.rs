//! What a game's definition says, and what follows from it.

use strum::{VariantArray, VariantNames};

use super::definitions::{GAME_PLANS, Variant};
use super::{Board, Side, UnknownName};

/// What a game adds to its board.
pub(super) struct GamePlan {
    /// The first position, as text. It also gives the size of each side's army.
    pub start: &'static str,
    /// Whether men step only forward or sideways, and become kings on the far rank.
    pub kings: bool,
    /// What the app calls it, in English. The catalogues in `lang` translate this and the note.
    pub name: &'static str,
    /// A line about it, for whoever chooses a game.
    pub note: &'static str,
}

/// Declares [`Variant`], with a value for each [`GamePlan`], and `with_layout`.
macro_rules! games {
    ($($(#[$attribute:meta])* $name:ident on $board:ident = $plan:expr;)+) => {
        /// One of the games. Each is a board and a start position on the same rules engine.
        ///
        /// ```
        /// use sixteen_soldiers::rules::{Board, Variant};
        ///
        /// let variant: Variant = "kotu-ellima".parse()?;
        /// assert_eq!((variant.board(), variant.army()), (Board::FourTriangles, 24));
        /// assert!(!variant.has_kings());
        /// assert_eq!(Variant::default().id(), "sholo-guti");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(strum::Display, strum::EnumString, strum::VariantArray, strum::VariantNames)]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        #[strum(parse_err_ty = super::UnknownName, parse_err_fn = Variant::unknown)]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[$attribute])* $name,)+
        }

        pub(super) const GAME_PLANS: &[(Board, GamePlan)] = &[$((Board::$board, $plan)),+];

        /// Calls a function that is generic over [`Layout`](super::layout::Layout) with the layout of a variant.
        macro_rules! with_layout {
            ($variant:expr, $function:ident $arguments:tt) => {{
                use $crate::rules::{Board, Variant, layout::On};
                match $variant {
                    $(Variant::$name => {
                        $function::<On<{ Board::$board as usize }, { Variant::$name.has_kings() }>> $arguments
                    })+
                }
            }};
        }
        pub(crate) use with_layout;
    };
}
pub(super) use games;

/// White's and Black's pieces at the start of each game.
const ARMIES: [[u8; 2]; GAME_PLANS.len()] = {
    let (mut armies, mut game) = ([[0; 2]; GAME_PLANS.len()], 0);
    while game < armies.len() {
        let (start, mut at) = (GAME_PLANS[game].1.start.as_bytes(), 0);
        while start[at] != b' ' {
            match start[at].to_ascii_lowercase() {
                b'w' => armies[game][0] += 1,
                b'b' => armies[game][1] += 1,
                _ => {}
            }
            at += 1;
        }
        game += 1;
    }
    armies
};

impl Variant {
    /// Every value, the default first.
    pub const ALL: &'static [Variant] = <Self as VariantArray>::VARIANTS;

    /// The name in records, saves and the engine's options.
    pub const fn id(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    pub(super) fn unknown(text: &str) -> UnknownName {
        UnknownName::among::<Self>("game", text)
    }

    /// The board that the game is played on.
    #[inline]
    pub const fn board(self) -> Board {
        GAME_PLANS[self as usize].0
    }

    /// How many pieces each side starts with.
    #[inline]
    pub const fn army(self) -> u32 {
        let [white, black] = ARMIES[self as usize];
        (if white < black { white } else { black }) as u32
    }

    /// How many pieces this side starts with. The rules ask here, so that they would allow unequal sides.
    #[inline]
    pub(crate) const fn army_of(self, side: Side) -> u32 {
        ARMIES[self as usize][side.index()] as u32
    }

    /// Whether men step only forward or sideways, and become kings on the far rank.
    #[inline]
    pub const fn has_kings(self) -> bool {
        GAME_PLANS[self as usize].1.kings
    }

    /// What the app calls the game, in English.
    pub const fn name(self) -> &'static str {
        GAME_PLANS[self as usize].1.name
    }

    /// A line about the game, in English.
    pub const fn note(self) -> &'static str {
        GAME_PLANS[self as usize].1.note
    }

    pub(super) const fn start_text(self) -> &'static str {
        GAME_PLANS[self as usize].1.start
    }
}
