//! What is asked before a step that takes something away.

use super::{name, pairing};
use crate::controller::{StepInDoubt, TournamentAction};
use crate::tournament::{Outcome, Step};
use crate::view::screens::dialogs::cancel;
use crate::view::screens::prelude::*;

pub fn confirm(p: &Presenter, doubt: &StepInDoubt) -> Option<Card> {
    let &StepInDoubt { tournament, step, undoes, overrules_game } = doubt;
    let schedule = p.store.tournament(tournament)?.play.schedule();
    let (mut lines, mut picture) = (Vec::new(), Picture::default());
    let title = match step {
        Step::Result { fixture, outcome, .. } => {
            lines.push(pairing(p, fixture.pair));
            let new = match outcome {
                Some(Outcome::Won(winner)) => tr!("{} won", name(p, winner)),
                Some(Outcome::Drawn) => tr!("A draw"),
                None => tr!("Not played yet"),
            };
            lines.push(tr!("New result: {}", new));
            lines.extend(
                overrules_game.then(|| tr!("Their game on this device is not over. It will not count here.")),
            );
            if overrules_game { tr!("Enter this result?") } else { tr!("Change this result?") }
        }
        Step::Joins { who, .. } | Step::Leaves { who, .. } => {
            picture = p.portrait(who, Expression::Calm);
            lines.push(name(p, who));
            if schedule.is_here(who) { tr!("Leave the tournament?") } else { tr!("Come back?") }
        }
        Step::Ended(_) => {
            let is_half_played =
                schedule.current_round().is_some_and(|round| schedule.rounds[round].has_begun());
            let left = digits(schedule.open_boards().count());
            lines.extend(is_half_played.then(|| tr!("Games left in this round: {}", left)));
            tr!("End the tournament now?")
        }
        Step::Binned(_) | Step::Plays { .. } => tr!("Move this tournament to the bin?"),
    };
    lines.extend((undoes > 0).then(|| tr!("Later games that will no longer count: {}", digits(undoes))));
    let yes = p.offer("confirm", TournamentAction::Confirm, tr!("Yes")).icon(Icon::Check);
    Some(Card { text: vec![lines.join("\n")], picture, ..menu(title, [cancel(p).primary(true), yes]) })
}
