//! A game's rules, one by one.

use std::ops::RangeInclusive;

use super::new_game;
use super::prelude::*;
use crate::ai::levels::max_handicap;
use crate::controller::{Mode, SetupChange};
use crate::rules::{CaptureRule, Rules, Side, StallRule, Variant};
use crate::store::Seat;
use crate::view::art::diagram;

pub fn custom_game(p: &Presenter, mode: Mode) -> PageLayout {
    let (setup, other) = (mode.setup(p.store), mode.opponent(p.store));
    let (rules, people) = (setup.rules, [(Seat::Player(p.player.id), setup.side), (other, !setup.side)]);
    let either = |question, id: &str, change: fn(Side) -> SetupChange, chosen| {
        let answer = |(seat, side)| {
            let choice =
                p.offer(format!("{id}-{}", side_id(side)), change(side), new_game::name(p, mode, seat));
            choice.picture(p.portrait(seat, Expression::Calm)).chosen(side == chosen)
        };
        tiles(question, TileStyle::Small, people.map(answer))
    };
    let blocks = [
        capture_rules(p, rules.capture()),
        boards(p, rules.variant()),
        own_stones(p, setup.side),
        either(tr!("Who starts?"), "first", SetupChange::First, setup.first),
        stall_rules(p, rules.stall()),
        target(p, rules),
        count(p, "handicap", SetupChange::Handicap, tr!("Handicap"), setup.handicap, 0..=max_handicap(rules)),
        match setup.handicap {
            0 => note(tr!("With a handicap, the stronger player starts without some stones.")),
            _ => either(
                tr!("Who starts with fewer stones?"),
                "handicap",
                SetupChange::HandicapSide,
                setup.handicap_side,
            ),
        },
    ];
    PageLayout { footer: Some(new_game::start_footer(p, mode)), ..page(tr!("Custom"), blocks) }
}

pub fn target(p: &Presenter, rules: Rules) -> Block {
    let (target, army) = (rules.captures_to_win(), rules.variant().army());
    count(p, "target", SetupChange::CapturesToWin, tr!("Captures to win"), target, 1..=army)
}

pub fn boards(p: &Presenter, chosen: Variant) -> Block {
    let choices = Variant::ALL.iter().map(|&variant| {
        let board = diagram::start(variant, p.materials);
        let choice = p.offer(variant.id(), SetupChange::Variant(variant), words::rules::variant(variant));
        choice.picture(board).chosen(variant == chosen)
    });
    tiles_with_note(tr!("Board"), TileStyle::Large, choices, words::rules::variant_note(chosen))
}

pub fn capture_icon(rule: CaptureRule) -> Icon {
    match rule {
        CaptureRule::Compulsory => Icon::Leap,
        CaptureRule::Huff => Icon::Huff,
        CaptureRule::Finish => Icon::Chain,
        CaptureRule::Optional => Icon::Hand,
    }
}

pub fn capture_rules(p: &Presenter, chosen: CaptureRule) -> Block {
    let choices = CaptureRule::ALL.iter().map(|&rule| {
        p.offer(rule.id(), SetupChange::Capture(rule), words::rules::capture(rule))
            .icon(capture_icon(rule))
            .chosen(rule == chosen)
    });
    tiles_with_note(tr!("Must you capture?"), TileStyle::Small, choices, words::rules::capture_note(chosen))
}

fn own_stones(p: &Presenter, chosen: Side) -> Block {
    let choices = Side::ALL.map(|side| {
        let (id, name) =
            (format!("side-{}", side_id(side)), words::people::colour(p.materials.colours[side.index()]));
        p.offer(id, SetupChange::Side(side), name)
            .picture(p.materials.bare_stone(side))
            .chosen(side == chosen)
    });
    tiles(tr!("Your stones"), TileStyle::Small, choices)
}

pub fn stall_rules(p: &Presenter, chosen: StallRule) -> Block {
    let choices = [(StallRule::Draw, Icon::Draw), (StallRule::Count, Icon::Scales)].map(|(rule, icon)| {
        let choice =
            p.offer(format!("stall-{}", rule.id()), SetupChange::Stall(rule), words::rules::stall(rule));
        choice.icon(icon).chosen(rule == chosen)
    });
    tiles_with_note(tr!("Stalled games"), TileStyle::Small, choices, words::rules::stall_note(chosen))
}

pub fn count(
    p: &Presenter,
    id: &str,
    change: impl Fn(u32) -> SetupChange,
    title: String,
    now: u32,
    range: RangeInclusive<u32>,
) -> Block {
    let step = |way, to, text| p.offer(format!("{id}-{way}"), change(to), text).detail(title.clone());
    let less =
        step("less", now.saturating_sub(1), tr!("Fewer")).icon(Icon::Minus).enabled(now > *range.start());
    let more = step("more", now.saturating_add(1), tr!("More")).icon(Icon::Plus).enabled(now < *range.end());
    stepper(title, now, less, more)
}
