use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{Board, Side, Variant, excerpt};

/// The text is none of an option's values.
///
/// An option is parsed from its `id`, in capitals or small letters. Spaces are not trimmed.
///
/// ```
/// use sixteen_soldiers::rules::StallRule;
///
/// let error = "toss".parse::<StallRule>().unwrap_err();
/// assert_eq!(error.to_string(), r#""toss" is not a stall rule; choose from draw, count"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{given}\" is not a {kind}; choose from {choices}")]
pub struct UnknownName {
    kind: &'static str,
    given: String,
    choices: String,
}

impl UnknownName {
    pub(super) fn among<T: VariantNames>(kind: &'static str, text: &str) -> UnknownName {
        UnknownName { kind, given: excerpt(text), choices: T::VARIANTS.join(", ") }
    }
}

/// Whether a player must capture, and must finish a chain.
///
/// ```
/// use sixteen_soldiers::rules::{CaptureRule, Game, Rules};
///
/// let mut game = Game::new(Rules::default().with_capture(CaptureRule::Huff));
/// game.play("d4-e5".parse()?)?;
/// // Black may decline f6xd4, but White then removes the piece that could have captured.
/// game.play("c6-c5".parse()?)?;
/// assert_eq!(game.legal_moves(), ["*f6".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = CaptureRule::unknown)]
#[non_exhaustive]
pub enum CaptureRule {
    /// Whoever can capture must, and a chain goes on while it can.
    #[default]
    Compulsory,
    /// Whoever fails to capture, or stops a chain early, loses a piece at fault.
    Huff,
    /// Capturing is free, but a chain goes on while it can.
    Finish,
    /// Capturing is free, and a chain may stop after any leap.
    Optional,
}

impl CaptureRule {
    /// Every value, the default first.
    pub const ALL: &'static [CaptureRule] = <Self as VariantArray>::VARIANTS;

    /// The name in records, saves and the engine's options.
    pub const fn id(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    fn unknown(text: &str) -> UnknownName {
        UnknownName::among::<Self>("capture rule", text)
    }

    /// Whether passing a capture by costs nothing.
    pub(crate) const fn is_free(self) -> bool {
        matches!(self, CaptureRule::Finish | CaptureRule::Optional)
    }

    /// Whether a step is legal while a capture is possible.
    #[inline]
    pub const fn may_decline(self) -> bool {
        !matches!(self, CaptureRule::Compulsory)
    }

    /// Whether a chain may stop while it could go on.
    ///
    /// ```
    /// use sixteen_soldiers::rules::CaptureRule;
    ///
    /// assert!(CaptureRule::Optional.may_stop_early());
    /// assert!(CaptureRule::Finish.may_decline() && !CaptureRule::Finish.may_stop_early());
    /// ```
    #[inline]
    pub const fn may_stop_early(self) -> bool {
        matches!(self, CaptureRule::Huff | CaptureRule::Optional)
    }

    /// Whether a chain may end where it is.
    #[inline]
    pub(crate) const fn may_end_chain(self, could_go_on: bool) -> bool {
        !could_go_on || self.may_stop_early()
    }

    /// Whether a move leaves a piece to be huffed.
    #[inline]
    pub(crate) const fn is_fault(self, passes_a_leap_by: bool) -> bool {
        passes_a_leap_by && matches!(self, CaptureRule::Huff)
    }
}

/// How a stalled game is judged.
///
/// A game stalls when a position arises for the third time, or after [`QUIET_LIMIT`](super::QUIET_LIMIT)
/// moves with no capture or huff.
///
/// ```
/// use sixteen_soldiers::rules::{Game, Position, Rules, Side, StallRule};
///
/// // White has two pieces to one, after 100 quiet moves.
/// let stalled = "b2/3/5/5/5/5/5/3/ww1 w 100 -";
/// for (stall, winner) in [(StallRule::Draw, None), (StallRule::Count, Some(Side::White))] {
///     let game = Game::from_position(Position::parse(Rules::default().with_stall(stall), stalled)?);
///     assert_eq!(game.outcome().map(|outcome| outcome.winner), Some(winner));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = StallRule::unknown)]
#[non_exhaustive]
pub enum StallRule {
    /// It is drawn.
    #[default]
    Draw,
    /// The side with more pieces wins.
    Count,
}

impl StallRule {
    /// Every value, the default first.
    pub const ALL: &'static [StallRule] = <Self as VariantArray>::VARIANTS;

    /// The name in records, saves and the engine's options.
    pub const fn id(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    fn unknown(text: &str) -> UnknownName {
        UnknownName::among::<Self>("stall rule", text)
    }
}

/// The Target is more than a side's pieces.
///
/// ```
/// use sixteen_soldiers::rules::Rules;
///
/// let error = Rules::default().with_target(17).unwrap_err();
/// assert_eq!(error.to_string(), "a Target of 17 is more than the 16 pieces a side has in sholo-guti");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a Target of {target} is more than the {} pieces a side has in {variant}", variant.army())]
pub struct TargetError {
    target: u32,
    variant: Variant,
}

/// A game and its house rules.
///
/// ```
/// use sixteen_soldiers::rules::{CaptureRule, Rules, Variant};
///
/// let rules = Rules::new(Variant::Alquerque).with_capture(CaptureRule::Huff);
/// assert_eq!(rules.captures_to_win(), 12);
/// assert!(rules.with_target(13).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    capture: CaptureRule,
    target: u32,
    stall: StallRule,
}

impl Rules {
    /// The game with compulsory captures, played to the last piece, with stalls drawn.
    pub const fn new(variant: Variant) -> Rules {
        Rules { variant, capture: CaptureRule::Compulsory, target: 0, stall: StallRule::Draw }
    }

    /// The same rules with another capture rule.
    #[must_use]
    pub const fn with_capture(self, capture: CaptureRule) -> Rules {
        Rules { capture, ..self }
    }

    /// The same rules with another stall rule.
    #[must_use]
    pub const fn with_stall(self, stall: StallRule) -> Rules {
        Rules { stall, ..self }
    }

    /// The same rules, won by whoever first takes `target` pieces; 0 means all.
    ///
    /// # Errors
    ///
    /// [`TargetError`] if `target` is more than the game's [`Variant::army`].
    ///
    /// # Examples
    ///
    /// ```
    /// use sixteen_soldiers::rules::Rules;
    ///
    /// assert_eq!(Rules::default().with_target(5)?.captures_to_win(), 5);
    /// assert_eq!(Rules::default().with_target(0)?.captures_to_win(), 16);
    /// assert!(Rules::default().with_target(17).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_target(self, target: u32) -> Result<Rules, TargetError> {
        if target > self.variant.army() {
            return Err(TargetError { target, variant: self.variant });
        }
        Ok(Rules { target, ..self })
    }

    /// The same house rules in another game, if its army is large enough for the Target.
    ///
    /// # Errors
    ///
    /// [`TargetError`] if the Target is more than the other game's [`Variant::army`]. A Target of 0 fits
    /// every game.
    ///
    /// # Examples
    ///
    /// ```
    /// use sixteen_soldiers::rules::{Rules, Variant};
    ///
    /// let rules = Rules::default().with_target(14)?;
    /// assert_eq!(rules.with_variant(Variant::KotuEllima)?.target(), 14);
    /// // Alquerque has only twelve pieces a side.
    /// assert!(rules.with_variant(Variant::Alquerque).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_variant(self, variant: Variant) -> Result<Rules, TargetError> {
        Rules { variant, ..self }.with_target(self.target)
    }

    /// The game.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The game's board.
    #[inline]
    pub const fn board(self) -> Board {
        self.variant.board()
    }

    /// The capture rule.
    #[inline]
    pub const fn capture(self) -> CaptureRule {
        self.capture
    }

    /// The stall rule.
    #[inline]
    pub const fn stall(self) -> StallRule {
        self.stall
    }

    /// The Target as it was chosen, where 0 means all.
    #[inline]
    pub const fn target(self) -> u32 {
        self.target
    }

    /// How many pieces a side must take to win.
    #[inline]
    pub const fn captures_to_win(self) -> u32 {
        if self.target == 0 { self.variant.army() } else { self.target }
    }

    /// A side with this many pieces, or fewer, has lost.
    #[inline]
    pub(crate) const fn beaten_at(self, side: Side) -> u32 {
        if self.target == 0 { 0 } else { self.variant.army_of(side) - self.target }
    }
}
