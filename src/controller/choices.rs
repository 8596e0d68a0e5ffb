//! The choices for a new game, and the settings.

use super::{Preference, SetupChange};
use crate::ai::levels::max_handicap;
use crate::rules::{Rules, StallRule};
use crate::store::{Settings, Setup};

const QUICK_TARGET: u32 = 8;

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

pub(super) fn prefer(settings: &mut Settings, preference: Preference) {
    match preference {
        Preference::Look(theme) => settings.theme = theme,
        Preference::StoneColour(side, colour) => {
            // The sides never share a colour: taking the other's exchanges them.
            if settings.stone_colours[(!side).index()] == colour {
                settings.stone_colours.swap(0, 1);
            }
            settings.stone_colours[side.index()] = colour;
        }
        Preference::Language(code) => settings.language = code.map(str::to_owned),
        Preference::Sound(on) => settings.sound = on,
        Preference::Haptics(on) => settings.haptics = on,
        Preference::ReducedMotion(on) => settings.reduced_motion = on,
        Preference::Hints(on) => settings.hints = on,
        Preference::Undo(on) => settings.undo = on,
        Preference::DangerMarks(on) => settings.danger_marks = on,
        Preference::Warnings(on) => settings.warnings = on,
        Preference::Praise(on) => settings.praise = on,
    }
}
