//! The choices for a new tournament, and the list of earlier ones.

use super::{attendance, entry, format_name};
use crate::controller::{
    INCREMENTS, MINUTES, PlanChange, Preset, SetupChange, TournamentAction, TournamentCommand,
};
use crate::rules::Side;
use crate::store::{Seat, TournamentPlan};
use crate::tournament::Format;
use crate::view::art::podium;
use crate::view::screens::prelude::*;
use crate::view::screens::{custom_game, new_game};

pub fn plan_button(p: &Presenter) -> Block {
    let choice = p.link(Page::NewTournament, tr!("Tournament")).detail(tr!("For a family or a class"));
    button(choice.picture(podium::cup()))
}

pub fn plan(p: &Presenter) -> PageLayout {
    let plan = p.store.tournament_plan();
    let change = |key: &str, change, text| p.offer(key, TournamentAction::Plan(change), text);
    let (mut blocks, mut finished) = (Vec::new(), Vec::new());
    for (place, saved) in p.store.tournaments().into_iter().filter(|it| !it.play.is_binned()).enumerate() {
        let list = if saved.play.schedule().is_over() { &mut finished } else { &mut blocks };
        list.push(entry(p, format!("tournament-{place}"), TournamentCommand::Show, saved));
    }

    let format = |key, format| {
        let choice = change(key, PlanChange::Format(format), format_name(format));
        choice.picture(podium::format(format)).chosen(plan.format == format)
    };
    let formats = [format("round-robin", Format::RoundRobin), format("knockout", Format::Knockout)];
    let rule = match plan.format {
        Format::RoundRobin => tr!("You can stop after any round."),
        Format::Knockout => tr!("Winners go on, until one is left."),
    };
    blocks.push(tiles_with_note(tr!("New tournament"), TileStyle::Medium, formats, rule));

    let has_all = p.store.players().iter().all(|player| plan.seats.contains(&Seat::Player(player.id)));
    let everyone = change("everyone", PlanChange::TickAll(!has_all), tr!("Everyone")).icon(Icon::TwoPlayers);
    blocks.push(switches(tr!("Who is here?"), [everyone.chosen(has_all)]));
    blocks.extend(attendance::lists(p, |key, seat| {
        let is_here = plan.seats.contains(&seat);
        attendance::tick(p, key, TournamentAction::Plan(PlanChange::Tick(seat, !is_here)), seat, is_here)
    }));

    let handicap = change("fair-handicap", PlanChange::Handicap(!plan.has_handicap), tr!("Handicap"));
    let handicap = handicap.detail(tr!("With a handicap, the stronger player starts without some stones."));
    blocks.push(switches(tr!("Game options"), [handicap.icon(Icon::Scales).chosen(plan.has_handicap)]));
    blocks.extend(options(p, &plan));
    blocks.extend((!finished.is_empty()).then(|| heading(tr!("Finished"))));
    blocks.append(&mut finished);
    PageLayout { footer: Some(begin_button(p, &plan)), ..page(tr!("Tournament"), blocks) }
}

fn options(p: &Presenter, &TournamentPlan { setup, .. }: &TournamentPlan) -> Vec<Block> {
    let is_custom = Preset::of(setup, p.store.family_capture()).is_none();
    let custom = p.link(Page::TournamentRules, tr!("Custom")).picture(portrait::badge(Icon::Edit));
    let detail = if is_custom { listed(words::rules::summary(setup.rules)) } else { String::new() };
    let mut blocks = Vec::from(new_game::presets(p, setup, custom.detail(detail).chosen(is_custom)));
    blocks.extend([new_game::seatings(p, setup.seating), new_game::clock_switch(p, setup)]);
    if let Some([minutes, _]) = setup.minutes {
        let (change, title) =
            (|to| SetupChange::Minutes(Side::White, to), tr!("Minutes: {}", tr!("Everyone")));
        blocks.push(custom_game::count(p, "minutes-white", change, title, minutes, MINUTES));
        let title = tr!("Seconds added for each move");
        blocks.push(custom_game::count(
            p,
            "increment",
            SetupChange::Increment,
            title,
            setup.increment,
            INCREMENTS,
        ));
    }
    blocks
}

/// The rules one by one. The draw decides who starts, and with which stones.
pub fn rules(p: &Presenter) -> PageLayout {
    let rules = p.store.tournament_plan().setup.rules;
    let blocks = [
        custom_game::capture_rules(p, rules.capture()),
        custom_game::boards(p, rules.variant()),
        custom_game::stall_rules(p, rules.stall()),
        custom_game::target(p, rules),
    ];
    let done = p.offer("close", Action::Back, tr!("Done")).icon(Icon::Check).primary(true);
    PageLayout { footer: Some(done), ..page(tr!("Custom"), blocks) }
}

fn begin_button(p: &Presenter, plan: &TournamentPlan) -> Choice {
    let (can_begin, count) = (plan.can_begin(), trn!("{n} player" | "{n} players" % plan.seats.len()));
    let begin = p.offer("begin-tournament", TournamentAction::Begin, tr!("Play")).icon(Icon::Play);
    begin
        .detail(if can_begin { count } else { tr!("Tick who is here.") })
        .primary(can_begin)
        .enabled(can_begin)
}
