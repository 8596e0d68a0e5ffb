//! The choices for a new game: a few presets, and the way to the rest.

use super::custom_game::count;
use super::prelude::*;
use crate::controller::{INCREMENTS, MINUTES, Mode, Preset, SetupChange};
use crate::rules::Rules;
use crate::store::{Opponent, Seat, Seating, Setup};
use crate::view::art::diagram;

pub fn new_game(p: &Presenter, mode: Mode) -> PageLayout {
    let (setup, other) = (mode.setup(p.store), mode.opponent(p.store));
    let mut blocks = Vec::from_iter((mode == Mode::Computer).then(|| opponent(p)));
    let is_custom = Preset::of(setup, p.store.family_capture()).is_none();
    let detail =
        if is_custom { what_is_unusual(p, mode) } else { tr!("Capture rule, board, who starts, handicap") };
    let custom = p.link(Page::Custom(mode), tr!("Custom")).picture(portrait::badge(Icon::Edit));
    blocks.extend(presets(p, setup, custom.detail(detail).chosen(is_custom)));
    if other.is_here() {
        blocks.push(seatings(p, setup.seating));
        blocks.extend(clock(p, setup, other));
    }
    PageLayout { footer: Some(start_footer(p, mode)), ..page(tr!("Game options"), blocks) }
}

pub fn options_button(p: &Presenter, mode: Mode) -> Choice {
    p.link(Page::NewGame(mode), tr!("Game options")).icon(Icon::Rules)
}

pub fn start_footer(p: &Presenter, mode: Mode) -> Choice {
    p.offer("start", Action::Start(mode), tr!("Start the game")).icon(Icon::Play).primary(true)
}

pub fn name(p: &Presenter, mode: Mode, seat: Seat) -> String {
    match mode {
        Mode::Computer => words::people::against_computer(seat, p.store),
        Mode::TwoPlayers => words::people::seat(seat, p.store),
    }
}

/// How the next game differs from the usual one; empty if it does not.
pub fn what_is_unusual(p: &Presenter, mode: Mode) -> String {
    let (setup, other) = (mode.setup(p.store), mode.opponent(p.store));
    let name = |side| name(p, mode, if side == setup.side { Seat::Player(p.player.id) } else { other });
    let (rules, usual) = (setup.rules, Rules::default());
    let (is_quick, fewer) = (rules == Preset::Quick.rules(rules.capture()), digits(setup.handicap));
    let parts = [
        (rules.variant() != usual.variant()).then(|| words::rules::variant(rules.variant())),
        (rules.capture() != p.store.family_capture()).then(|| words::rules::capture(rules.capture())),
        (rules.target() > 0).then(|| tr!("First to {}", digits(rules.target()))),
        (rules.stall() != usual.stall() && !is_quick).then(|| words::rules::stall(rules.stall())),
        (setup.first != setup.side).then(|| tr!("{} starts", name(setup.first))),
        (setup.handicap > 0).then(|| match name(setup.handicap_side) {
            name if words::people::is_you(&name) => tr!("You have {} fewer", fewer),
            name => tr!("{0} has {1} fewer", name, fewer),
        }),
        (setup.minutes.is_some() && other.is_here()).then(|| tr!("Clock")),
    ];
    listed(parts.into_iter().flatten())
}

/// The long games, the way to any other, and the quick games as one row of pictures.
pub fn presets(p: &Presenter, setup: Setup, custom: Choice) -> [Block; 4] {
    let chosen = Preset::of(setup, p.store.family_capture());
    let choice = |which| preset(p, which).chosen(chosen == Some(which));
    let note = Preset::quick().find(|&quick| chosen == Some(quick)).map(|quick| preset_note(p, quick));
    let long = |which| button(choice(which).detail(preset_note(p, which)));
    [
        long(Preset::Usual),
        long(Preset::Traditional),
        button(custom),
        tiles_with_note(
            tr!("Quick game"),
            TileStyle::Medium,
            Preset::quick().map(choice),
            note.unwrap_or_default(),
        ),
    ]
}

fn preset(p: &Presenter, preset: Preset) -> Choice {
    let rules = preset.rules(p.store.family_capture());
    let text = match preset {
        Preset::Usual => tr!("The usual game"),
        Preset::Quick => tr!("First to {}", digits(rules.target())),
        Preset::Small(variant) => words::rules::variant(variant),
        Preset::Traditional => tr!("Four triangles"),
    };
    let picture = match preset {
        Preset::Quick => portrait::badge(Icon::Bolt),
        _ => diagram::start(rules.variant(), p.materials),
    };
    p.offer(preset.id(), SetupChange::Preset(preset), text).picture(picture)
}

fn preset_note(p: &Presenter, preset: Preset) -> String {
    match preset {
        Preset::Usual => listed(words::rules::summary(preset.rules(p.store.family_capture()))),
        Preset::Quick => tr!("First to take 8, and stalls are counted"),
        // Another capture rule makes it another game, which is not solved.
        Preset::Small(variant) => {
            let capture = p.store.family_capture();
            let unusual = (capture != Rules::default().capture()).then(|| words::rules::capture(capture));
            listed(unusual.into_iter().chain([words::rules::variant_note(variant)]))
        }
        Preset::Traditional => tr!("The traditional rules, with huffing"),
    }
}

pub fn clock_switch(p: &Presenter, setup: Setup) -> Block {
    let clock = p.offer("clock", SetupChange::ToggleClock, tr!("Clock")).icon(Icon::Clock);
    switches(String::new(), [clock.chosen(setup.minutes.is_some())])
}

fn clock(p: &Presenter, setup: Setup, other: Seat) -> Vec<Block> {
    let mut blocks = vec![clock_switch(p, setup)];
    if let Some(minutes) = setup.minutes {
        for (seat, side) in [(Seat::Player(p.player.id), setup.side), (other, !setup.side)] {
            let (id, title) = (
                format!("minutes-{}", side_id(side)),
                tr!("Minutes: {}", words::people::seat(seat, p.store)),
            );
            let change = |to| SetupChange::Minutes(side, to);
            blocks.push(count(p, &id, change, title, minutes[side.index()], MINUTES));
        }
        let title = tr!("Seconds added for each move");
        blocks.push(count(p, "increment", SetupChange::Increment, title, setup.increment, INCREMENTS));
    }
    blocks
}

pub fn seatings(p: &Presenter, chosen: Seating) -> Block {
    let way = |id, way, text| p.offer(id, SetupChange::Seating(way), text).chosen(way == chosen);
    let facing = way("seating-facing", Seating::Facing, tr!("Face to face")).icon(Icon::TwoPlayers);
    let turning = way("seating-turning", Seating::Turning, tr!("Pass the phone")).icon(Icon::Rematch);
    let note = match chosen {
        Seating::Facing => tr!("Lay the phone flat. Each player has their own end."),
        Seating::Turning => tr!("The board turns for whoever is to move."),
    };
    tiles_with_note(tr!("How do you sit?"), TileStyle::Small, [facing, turning], note)
}

fn opponent(p: &Presenter) -> Block {
    let level = p.player.next_level();
    let how = match p.player.opponent {
        Opponent::JustRight => tr!("Just right"),
        Opponent::Level(_) => words::people::level_number(level),
    };
    let choice = p.offer("choose-opponent", Page::Opponents, listed([words::people::opponent(level), how]));
    button(choice.detail(tr!("Tap to change")).picture(portrait::opponent(level, Expression::Calm)))
}
