//! The study board's pane: the odds, the comment, and the engine's lines or the marks for a move.

use sixteen_soldiers_ui::{EngineLine, Message, Odds, ScreenKind, SideOdds, StudyState};

use super::study_tree;
use crate::controller::{Ask, Guidance, Study, StudyAction};
use crate::rules::Side;
use crate::study::{Grade, MoveMark, NodeId};
use crate::view::names;
use crate::view::screens::prelude::*;

/// A longer comment is kept whole, but would take too long to lay out.
const LONGEST_COMMENT: usize = 2_000;
/// A word with more letters may not fit on a row.
const LONGEST_WORD: usize = 16;

pub fn show(p: &Presenter, study: &Study, near: Side) -> ScreenKind {
    let (state, is_marking) = (p.window.global::<StudyState>(), study.is_marking());
    state.set_odds(odds(p, study, near, state.get_odds()));
    state.set_place(i32::try_from(study.node().0).unwrap_or(0));
    let (comment, lines, more, marks) = match is_marking {
        true => (None, Vec::new(), Vec::new(), move_marks(p, study)),
        false => (study.tree().comment(study.node()), lines(p, study), more(p, study), Vec::new()),
    };
    state.set_comment(comment.map(fit_to_show).unwrap_or_default().into());
    state.set_lines(updated(state.get_lines(), lines));
    state.set_more(updated(state.get_more(), more));
    state.set_marks(updated(state.get_marks(), marks));
    let (icon, text) =
        if study.favours_tree() { (Icon::Computer, tr!("Analysis")) } else { (Icon::Story, tr!("Moves")) };
    let swap = p.offer("swap-lists", StudyAction::FavourTree(!study.favours_tree()), text);
    state.set_swap(swap.icon(icon).enabled(!is_marking));
    state.set_favours_tree(study.favours_tree());
    study_tree::show(p, study);
    ScreenKind::Study
}

/// Where the message says how the game stands, it also says how many moves hold.
pub fn with_count(message: Message, study: &Study, guidance: &Guidance) -> Message {
    let is_standing =
        matches!(guidance, Guidance::TurnOf(_) | Guidance::ForcedWin { .. } | Guidance::SolvedDraw);
    match study.assessment().holding().filter(|_| is_standing) {
        Some(count) => {
            Message { text: format!("{}\n{}", message.text, words::study::holding(count)).into(), ..message }
        }
        None => message,
    }
}

/// Without odds the bar shows the score. It keeps what it `showed` until the engine has spoken of a new position, so
/// that it does not flicker.
fn odds(p: &Presenter, study: &Study, near: Side, showed: Odds) -> Odds {
    let assessment = study.assessment();
    let name = |side: Side| words::people::colour(p.materials.colours[side.index()]);
    let side = |side: Side, showed: SideOdds| {
        let percent = assessment.odds.map(|odds| odds.wins[side.index()]);
        let by_score = study.score_for(side).map(|score| (1.0 + score.expectation()) / 2.0);
        SideOdds {
            share: percent.map(|percent| f32::from(percent) / 100.0).or(by_score).unwrap_or(showed.share),
            text: percent.map(words::study::percent).unwrap_or_default().into(),
            colour: p.materials.colour(side),
            stone: p.materials.bare_stone(side).into(),
        }
    };
    let score = study.score_for(near).map(|score| words::study::score(score, assessment.is_solved));
    let mut spoken = vec![score.map_or_else(|| name(near), |score| format!("{}: {score}", name(near)))];
    let (mut draw, mut caption) = (String::new(), spoken[0].clone());
    if let Some(odds) = assessment.odds {
        let wins = |side: Side| format!("{} {}", name(side), words::study::percent(odds.wins[side.index()]));
        draw = tr!("Draw {}", words::study::percent(odds.draw()));
        caption = tr!("Chances between players rated {}", digits(odds.rating));
        spoken.extend([caption.clone(), wins(near), draw.clone(), wins(!near)]);
    }
    let (draw, caption, spoken) = (draw.into(), caption.into(), spoken.join(", ").into());
    Odds { near: side(near, showed.near), far: side(!near, showed.far), draw, caption, spoken }
}

/// The best line, then the traps, and then the other lines.
fn lines(p: &Presenter, study: &Study) -> Vec<EngineLine> {
    let (assessment, mover) = (study.assessment(), study.game().position().turn());
    let (traps, count) = (assessment.traps(), assessment.lines().len());
    let places =
        (0..count.min(1)).chain(traps.clone()).chain((1..count).filter(|place| !traps.contains(place)));
    Vec::from_iter(places.map(|place| {
        let it = &assessment.moves[place];
        let score = words::study::score_of_move(it.line.score, mover, assessment.is_solved);
        let choice = p.offer(format!("line-{place}"), StudyAction::Play(it.played().clone()), score);
        EngineLine {
            choice: choice.detail(words::study::judgement(it, assessment)),
            fails: it.grade == Grade::Fails,
        }
    }))
}

fn more(p: &Presenter, study: &Study) -> Vec<Choice> {
    let assessment = study.assessment();
    let all = p.offer("all-moves", Ask::AllMoves, tr!("All moves")).icon(Icon::Menu);
    let depth = tr!("Depth {}", digits(assessment.depth)) + if study.is_resting() { "" } else { "…" };
    let think = p.offer("think-longer", StudyAction::ThinkLonger, tr!("Think longer")).icon(Icon::Hourglass);
    let has_others = assessment.moves.len() > assessment.lines().len();
    has_others.then_some(all).into_iter().chain((assessment.depth > 0).then(|| think.detail(depth))).collect()
}

fn move_marks(p: &Presenter, study: &Study) -> Vec<Choice> {
    let given = study.tree().notes(study.node()).move_mark();
    Vec::from_iter(MoveMark::ALL.map(|mark| {
        let id = format!("mark-{mark:?}").to_lowercase();
        let choice = p.offer(id, StudyAction::MarkMove(mark), words::study::move_mark(mark));
        choice
            .detail(mark.sign().to_owned())
            .chosen(given == Some(mark))
            .enabled(study.node() != NodeId::START)
    }))
}

fn fit_to_show(comment: &str) -> String {
    let cut = comment.char_indices().nth(LONGEST_COMMENT).map(|(end, _)| format!("{}…", &comment[..end]));
    let breakable = |word: &str| match word.chars().nth(LONGEST_WORD) {
        Some(_) => names::breakable(word, names::WIDEST_WORD),
        None => word.to_owned(),
    };
    Vec::from_iter(cut.as_deref().unwrap_or(comment).split(' ').map(breakable)).join(" ")
}
