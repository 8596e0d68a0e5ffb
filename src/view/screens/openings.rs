//! The ways into the opening book, its list of traps, and its list of sound moves.

use super::custom_game::capture_icon;
use super::prelude::*;
use crate::ai::book::{Book, Trap};
use crate::controller::{BookLine, OpeningsAction, TrapId, TrapRole};
use crate::rules::{CaptureRule, Variant};
use crate::view::art::diagram;

/// The book that is nearest to the family's rule comes first.
pub fn ways_in(p: &Presenter) -> [Block; 3] {
    let own = Book::nearest_rule(p.store.family_capture());
    let [usual, other] = Book::CAPTURES;
    let captures = if own == usual { [usual, other] } else { [other, usual] };
    let [first, second] = captures.map(|capture| {
        let explore =
            p.offer(format!("explore-{capture}"), OpeningsAction::Explore(capture), tr!("Opening book"));
        let rules = [words::rules::variant(Variant::SholoGuti), words::rules::capture(capture)];
        button(explore.detail(listed(rules)).icon(Icon::Study))
    });
    [first, second, button(p.link(Page::Traps(own), tr!("Opening traps")).icon(Icon::Trap))]
}

pub fn traps(p: &Presenter, capture: CaptureRule) -> PageLayout {
    let book = Book::nearest(capture);
    let rules = Book::CAPTURES.map(|rule| {
        let choice = p.offer(format!("traps-{rule}"), Page::Traps(rule), words::rules::capture(rule));
        choice.icon(capture_icon(rule)).chosen(rule == book.rules().capture())
    });
    let about = tr!(
        "The computer found these traps in Sholo Guti, and tried every defence. They have no traditional names."
    );
    let list = TrapId::all(book).flat_map(|(id, trap)| trap_blocks(p, id, trap));
    let head = [tiles_with_note(String::new(), TileStyle::Wide, rules, about)];
    page(tr!("Opening traps"), head.into_iter().chain(list))
}

fn trap_blocks(p: &Presenter, id: TrapId, trap: &Trap) -> [Block; 2] {
    let names = p.materials.colours.map(words::people::colour);
    let (line, outcome) =
        (words::openings::numbered(&trap.entered(), 0), words::openings::outcome(trap, &names));
    let show = p
        .offer(format!("trap-{}", id.number), OpeningsAction::ShowTrap(id), words::openings::trap(id))
        .detail(format!("{line}?\n{outcome}"))
        .picture(diagram::position(trap.set().position(), trap.setter(), p.materials));
    let practices = TrapRole::ALL.map(|role| {
        let ((icon, text), score) =
            (words::openings::role(role), p.player.progress.drill_score(&role.drill_id(trap)));
        let choice =
            p.offer(format!("{}-{}", role.id(), id.number), OpeningsAction::Practise(id, role), text);
        match (score.done, score.perfect) {
            (0, _) => choice.icon(icon),
            (done, 0) => choice.icon(Icon::Check).detail(tr!("Finished: {}", digits(done))),
            (_, perfect) => choice.icon(Icon::StarFilled).detail(tr!("Perfect: {}", digits(perfect))),
        }
    });
    [big_button(show), tiles(String::new(), TileStyle::Wide, practices)]
}

pub fn sound_moves(p: &Presenter, lines: &[BookLine]) -> Card {
    let choices = lines.iter().filter_map(|line| {
        let (played, mover) = (line.game.moves().get(line.first)?, line.game.positions()[line.first].turn());
        let score = words::study::score_of_move(line.score, mover, false);
        let numbers = Vec::from_iter(line.leads_to.iter().map(|id| digits(id.number)));
        let traps = line
            .sets
            .map(|id| tr!("{0} sets trap {1}.", words::study::short_move(played), digits(id.number)));
        let ahead = (!numbers.is_empty()).then(|| tr!("Traps ahead: {}", numbers.join(", ")));
        let goes_on = line.game.moves().len() > line.first + 1;
        let main_line = goes_on.then(|| words::openings::numbered(&line.game, line.first + 1));
        let text = listed([words::study::short_move(played), score]);
        let choice = p.offer(format!("sound-{played}"), OpeningsAction::Play(played.clone()), text);
        let icon = if line.sets.is_some() {
            Icon::Trap
        } else if played.captures() > 0 {
            Icon::Leap
        } else {
            Icon::Step
        };
        Some(
            choice
                .icon(icon)
                .detail(Vec::from_iter([main_line, traps, ahead].into_iter().flatten()).join("\n")),
        )
    });
    let so_far = lines.first().map(|line| words::openings::numbered(&line.game.truncated(line.first), 0));
    Card { text: Vec::from_iter(so_far), ..menu(tr!("Sound moves"), choices) }
}
