//! The ways to get better at the game.

use super::prelude::*;
use super::{menus, openings};
use crate::rules::{Rules, Variant};
use crate::study::DrillKind;
use crate::view::art::{diagram, stop};

pub fn learn_button(p: &Presenter) -> Choice {
    p.link(Page::Learn, tr!("Learn")).picture(stop::lessons())
}

pub fn learn(p: &Presenter) -> PageLayout {
    let board = diagram::start(Variant::Alquerque, p.materials);
    let ways = [
        p.link(Page::Journey(p.player.traveller().place().home), tr!("The journey")).picture(stop::map()),
        p.link(Page::Lessons, tr!("Lessons")).picture(stop::lessons()),
        p.link(Page::Puzzles, tr!("Puzzles")).picture(stop::daily_puzzle()),
        p.link(Page::OpeningsAndEndings, tr!("Openings and endings")).picture(stop::endings()),
        menus::study_button(p).picture(board),
        p.link(Page::HowToPlay, tr!("How to play")).picture(portrait::badge(Icon::Help)),
    ];
    page(tr!("Learn"), [tiles(String::new(), TileStyle::Wide, ways)])
}

pub fn openings_and_endings(p: &Presenter) -> PageLayout {
    let drills = DrillKind::ALL.map(|kind| drill_button(p, kind));
    let endings = [heading(tr!("Endings against perfect play"))].into_iter().chain(drills);
    page(tr!("Openings and endings"), openings::ways_in(p).into_iter().chain(endings))
}

/// The drills are won by making the other side leap, so a family with another rule is told which they are played by.
pub fn drill_rule(p: &Presenter) -> Option<String> {
    let capture = Rules::default().capture();
    (p.store.family_capture() != capture).then(|| words::rules::capture(capture))
}

fn drill_button(p: &Presenter, kind: DrillKind) -> Block {
    let score = p.player.progress.drill_score(kind.id());
    let counts = [tr!("Finished: {}", digits(score.done)), tr!("Perfect: {}", digits(score.perfect))];
    let icon = if kind == DrillKind::HoldTheDraw { Icon::Shield } else { Icon::Target };
    let detail = listed(drill_rule(p).into_iter().chain(counts.into_iter().filter(|_| score.done > 0)));
    button(
        p.offer(format!("drill-{}", kind.id()), Action::Drill(kind), words::study::drill(kind))
            .detail(detail)
            .icon(icon),
    )
}
