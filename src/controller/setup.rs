//! The choices for a new game.

use crate::ai::levels::max_handicap;
use crate::rules::{CaptureRule, Rules, Side, StallRule, Variant};
use crate::store::{PlayerId, Setup};

const QUICK_TARGET: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupChange {
    Variant(Variant),
    Capture(CaptureRule),
    Stall(StallRule),
    CapturesToWin(u32),
    ToggleQuickGame,
    Side(Side),
    First(Side),
    Handicap(u32),
    HandicapSide(Side),
    Partner(Option<PlayerId>),
}

pub fn is_quick_game(rules: Rules) -> bool {
    rules.target() == QUICK_TARGET && rules.stall() == StallRule::Count
}

/// A Target of the whole army or more is kept as "all", so that it stays so on a larger board.
fn first_to(rules: Rules, captures: u32) -> Rules {
    rules.with_target(if captures >= rules.variant().army() { 0 } else { captures }).unwrap_or(rules)
}

pub(super) fn change_setup(setup: &mut Setup, change: SetupChange) {
    let rules = setup.rules;
    match change {
        SetupChange::Variant(variant) => {
            let moved = Rules::new(variant).with_capture(rules.capture()).with_stall(rules.stall());
            setup.rules = first_to(moved, rules.target());
        }
        SetupChange::Capture(capture) => setup.rules = rules.with_capture(capture),
        SetupChange::Stall(stall) => setup.rules = rules.with_stall(stall),
        SetupChange::CapturesToWin(captures) => setup.rules = first_to(rules, captures.max(1)),
        SetupChange::ToggleQuickGame if is_quick_game(rules) => {
            setup.rules = first_to(rules, 0).with_stall(StallRule::Draw);
        }
        SetupChange::ToggleQuickGame => {
            setup.rules = first_to(rules, QUICK_TARGET).with_stall(StallRule::Count)
        }
        SetupChange::Side(side) => {
            // "Who starts" and "who is stronger" were answered about people, not colours.
            if side != setup.side {
                (setup.side, setup.first, setup.handicap_side) = (side, !setup.first, !setup.handicap_side);
            }
        }
        SetupChange::First(side) => setup.first = side,
        SetupChange::Handicap(stones) => setup.handicap = stones,
        SetupChange::HandicapSide(side) => setup.handicap_side = side,
        SetupChange::Partner(partner) => setup.partner = partner,
    }
    setup.handicap = setup.handicap.min(max_handicap(setup.rules));
}
