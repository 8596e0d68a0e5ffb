//! The two ends of a phone that lies flat between its players.

use sixteen_soldiers_ui::{End, FacingState, Message, ScreenKind, Tone};
use slint::ModelRc;

use super::{seats, tools};
use crate::coach::Find;
use crate::controller::{BoardDescription, Guidance, Play};
use crate::rules::Side;
use crate::view::language::Language;
use crate::view::narrator::Speech;
use crate::view::screens::prelude::*;
use crate::view::screens::results;

pub fn show(p: &Presenter, play: &Play, shown: &BoardDescription, speech: &mut Option<Speech>) -> ScreenKind {
    let state = p.window.global::<FacingState>();
    state.set_style(format!("{:?} {}", p.materials, Language::current().code).into());
    // Each end speaks its own player's language, whichever way the board has been flipped.
    let end = |side, tools| {
        let player = play.saved().seat(side).player().and_then(|id| p.store.player(id));
        let language = player.map_or(Language::current(), |player| {
            player.choices.language.as_deref().map_or(p.system_language, Language::of_locale)
        });
        language.speaking(|| end(p, play, shown, side, tools))
    };
    state.set_near(end(shown.near, state.get_near().tools));
    state.set_far(end(!shown.near, state.get_far().tools));
    state.set_near_tools(state.get_near().tools);
    state.set_far_tools(state.get_far().tools);
    state.set_is_over(play.is_told());
    if let Some(outcome) = play.game().outcome().filter(|_| play.is_told()) {
        let text = words::guidance::result(outcome, &p.names(play.saved()));
        *speech = Some(Speech { text, task: Some(String::new()) });
    }
    ScreenKind::Facing
}

fn end(p: &Presenter, play: &Play, shown: &BoardDescription, side: Side, old_tools: ModelRc<Choice>) -> End {
    let (question, mover) = (play.question_for(side), play.game().position().turn());
    let say = |guidance: &Guidance| words::guidance::message(guidance, &p.names(play.saved()));
    let chain = play.long_chain().filter(|(by, _)| *by == side).map_or(0, |(_, taken)| taken.len());
    let outcome = play.game().outcome().filter(|_| play.is_told());
    let (heading, details) =
        outcome.map(|outcome| results::at_end(p, play.saved(), outcome, side)).unwrap_or_default();
    let message = match &question.map_or(shown.guidance.clone(), Guidance::Asked) {
        asked if question.is_some() => say(asked),
        &Guidance::Over(outcome) if play.is_told() => {
            let icon = outcome
                .winner
                .map_or(Icon::Draw, |winner| if winner == side { Icon::Trophy } else { Icon::Sparkle });
            Message { text: format!("{heading}\n{details}").into(), icon, tone: Tone::Good }
        }
        over @ Guidance::Over(_) => Message { icon: Icon::None, ..say(over) },
        _ if play.is_asking(side) => {
            Message { text: tr!("Wait for a yes or a no.").into(), icon: Icon::Hourglass, tone: Tone::Plain }
        }
        _ if chain > 0 => say(&Guidance::Praise(Find::Chain(chain as u32))),
        Guidance::TurnOf(turn) if *turn == side => say(&Guidance::YourTurn),
        guidance if side == mover => say(guidance),
        _ => say(&Guidance::TurnOf(!side)),
    };
    // One end is read out at a time, and a question comes first.
    let asked = [mover, !mover].into_iter().find(|&side| play.question_for(side).is_some());
    let addressed =
        asked.unwrap_or(if matches!(shown.guidance, Guidance::Over(_)) { shown.near } else { mover });
    let (offered, prefix) =
        (play.tools_at(side, side == shown.near, p.settings), if side == shown.near { "" } else { "far-" });
    let tools = Vec::from_iter(offered.into_iter().map(|offered| tools::offer(p, prefix, offered)));
    let tools_style = Vec::from_iter(tools.iter().map(|tool| (&tool.key, tool.disabled, tool.primary)));
    End {
        seat: seats::seat(p, play, shown, side),
        language: Language::current().code.into(),
        message,
        heading: heading.into(),
        details: details.into(),
        is_addressed: side == addressed,
        tools_style: format!("{tools_style:?}").into(),
        tools: updated(old_tools, tools),
    }
}
