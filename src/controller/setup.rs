//! The choices for a new game.

use std::ops::RangeInclusive;

use super::{Context, Go};
use crate::ai::levels::max_handicap;
use crate::rules::{CaptureRule, Rules, Side, StallRule, Variant};
use crate::store::{Seat, Seating, Setup, Store};

const QUICK_TARGET: u32 = 8;
/// A game with no more stones a side than this is quick as it stands.
const SMALL_ARMY: u32 = 9;
const USUAL_MINUTES: u32 = 10;
pub const MINUTES: RangeInclusive<u32> = 1..=60;
pub const INCREMENTS: RangeInclusive<u32> = 0..=30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupChange {
    Preset(Preset),
    Variant(Variant),
    Capture(CaptureRule),
    Stall(StallRule),
    CapturesToWin(u32),
    Side(Side),
    First(Side),
    Handicap(u32),
    HandicapSide(Side),
    Seating(Seating),
    ToggleClock,
    Minutes(Side, u32),
    Increment(u32),
}

/// A whole game in one tap. The player starts, and nobody has a handicap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Usual,
    Quick,
    /// A game with few stones, played to its end.
    Small(Variant),
    /// Sixteen Soldiers on four triangles, with huffing.
    Traditional,
}

impl Preset {
    /// Those that are soon over.
    pub fn quick() -> impl Iterator<Item = Preset> {
        let small = Variant::ALL.iter().copied().filter(|variant| variant.army() <= SMALL_ARMY);
        [Preset::Quick].into_iter().chain(small.map(Preset::Small))
    }

    pub fn all() -> impl Iterator<Item = Preset> {
        [Preset::Usual, Preset::Traditional].into_iter().chain(Preset::quick())
    }

    pub fn id(self) -> String {
        match self {
            Preset::Usual => "usual".into(),
            Preset::Quick => "quick".into(),
            Preset::Small(variant) => format!("quick-{variant}"),
            Preset::Traditional => "traditional".into(),
        }
    }

    /// `None` for choices that only Custom can make.
    pub fn of(setup: Setup, family: CaptureRule) -> Option<Preset> {
        let is_even = setup.first == setup.side && setup.handicap == 0;
        Preset::all().find(|preset| is_even && preset.rules(family) == setup.rules)
    }

    pub(super) fn traditional_rules() -> Rules {
        Rules::new(Variant::SixteenSoldiers).with_capture(CaptureRule::Huff)
    }

    /// Only the traditional game has a capture rule other than the family's.
    pub fn rules(self, capture: CaptureRule) -> Rules {
        let usual = Rules::default().with_capture(capture);
        match self {
            Preset::Usual => usual,
            Preset::Quick => first_to(usual, QUICK_TARGET).with_stall(StallRule::Count),
            Preset::Small(variant) => Rules::new(variant).with_capture(capture),
            Preset::Traditional => Preset::traditional_rules(),
        }
    }
}

/// A Target of the whole army or more is kept as "all", so that it stays so on a larger board.
fn first_to(rules: Rules, captures: u32) -> Rules {
    rules.with_target(if captures >= rules.variant().army() { 0 } else { captures }).unwrap_or(rules)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Computer,
    TwoPlayers,
}

impl Mode {
    /// Whom the active player would face in a new game.
    pub fn opponent(self, store: &Store) -> Seat {
        let (player, choices) = (store.active_player(), store.choices());
        let partner = choices.setup.partner.filter(|&id| id != player.id && store.player(id).is_some());
        match self {
            Mode::Computer => Seat::Computer(player.next_level()),
            Mode::TwoPlayers if choices.by_message => Seat::Distant,
            Mode::TwoPlayers => partner.map_or(Seat::Guest, Seat::Player),
        }
    }

    /// The active player's own choices, or those that they share with their partner.
    pub fn setup(self, store: &Store) -> Setup {
        store.setup_with(self.opponent(store))
    }
}

pub(super) fn change(mode: Mode, change: SetupChange, context: &mut Context) -> Go {
    // Two people who have chosen a rule here need not be asked for their family's.
    let is_unasked = mode == Mode::TwoPlayers && context.settings().family_capture.is_none();
    let usual = (!is_unasked).then(|| context.store.family_capture());
    context.store.update_setup_with(mode.opponent(&context.store), |setup| apply(setup, change, usual));
    Go::Stay
}

pub(super) fn apply(setup: &mut Setup, change: SetupChange, usual_capture: Option<CaptureRule>) {
    let rules = setup.rules;
    match change {
        SetupChange::Preset(preset) => {
            setup.has_own_capture = preset == Preset::Traditional;
            (setup.rules, setup.first, setup.handicap) =
                (preset.rules(usual_capture.unwrap_or_default()), setup.side, 0);
        }
        SetupChange::Variant(variant) => {
            let moved = Rules::new(variant).with_capture(rules.capture()).with_stall(rules.stall());
            setup.rules = first_to(moved, rules.target());
        }
        SetupChange::Capture(capture) => {
            (setup.rules, setup.has_own_capture) =
                (rules.with_capture(capture), Some(capture) != usual_capture)
        }
        SetupChange::Stall(stall) => setup.rules = rules.with_stall(stall),
        SetupChange::CapturesToWin(captures) => setup.rules = first_to(rules, captures.max(1)),
        SetupChange::Side(side) => {
            // "Who starts" and "who is stronger" were answered about people, not colours.
            if side != setup.side {
                (setup.side, setup.first, setup.handicap_side) = (side, !setup.first, !setup.handicap_side);
                setup.minutes.iter_mut().for_each(|minutes| minutes.swap(0, 1));
            }
        }
        SetupChange::First(side) => setup.first = side,
        SetupChange::Handicap(stones) => setup.handicap = stones,
        SetupChange::HandicapSide(side) => setup.handicap_side = side,
        SetupChange::Seating(seating) => setup.seating = seating,
        SetupChange::ToggleClock => setup.minutes = setup.minutes.xor(Some([USUAL_MINUTES; 2])),
        SetupChange::Minutes(side, wanted) => {
            let wanted = wanted.clamp(*MINUTES.start(), *MINUTES.end());
            setup.minutes.iter_mut().for_each(|minutes| minutes[side.index()] = wanted);
        }
        SetupChange::Increment(seconds) => setup.increment = seconds.min(*INCREMENTS.end()),
    }
    setup.handicap = setup.handicap.min(max_handicap(setup.rules));
}
