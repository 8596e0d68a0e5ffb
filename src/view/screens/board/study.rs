//! The study board's pane: who stands better, the engine's lines, and the list of moves.

use sixteen_soldiers_ui::{MoveListState, ScreenKind, StudyState};

use crate::coach::Prospect;
use crate::controller::{Ask, Study, StudyAction};
use crate::rules::Side;
use crate::study::Item;
use crate::view::screens::prelude::*;

const COLUMNS: usize = 4;

pub fn show(p: &Presenter, study: &Study, near: Side) -> ScreenKind {
    let state = p.window.global::<StudyState>();
    let (assessment, score) = (study.assessment(), study.score_for(near));
    let is_solved = !assessment.solved.is_empty();
    // The bar keeps its place until the engine has spoken of a new position, so that it does not flicker.
    if let Some(score) = score {
        state.set_near_share((1.0 + score.expectation()) / 2.0);
    }
    state.set_near_colour(p.materials.colour(near));
    state.set_far_colour(p.materials.colour(!near));
    let name = words::people::colour(p.materials.colours[near.index()]);
    let standing = score.map(|score| format!("{name}: {}", words::study::score(score, is_solved)));
    state.set_standing(standing.unwrap_or(name).into());
    state.set_status(match assessment.depth {
        _ if is_solved && score.is_some_and(|score| Prospect::of(score).is_certain()) => tr!("Solved").into(),
        0 => Default::default(),
        depth if study.is_resting() => tr!("Depth {}", digits(depth)).into(),
        depth => format!("{}…", tr!("Depth {}", digits(depth))).into(),
    });
    let mut lines = Vec::from_iter((0..).zip(&assessment.lines).map(|(place, line)| {
        let score = words::study::score_of_move(line.score, study.game().position().turn(), is_solved);
        let choice = p.offer(format!("line-{place}"), StudyAction::Play(line.moves[0].clone()), score);
        choice.detail(words::study::line(&line.moves))
    }));
    if assessment.solved.len() > lines.len() {
        lines.pop();
        lines.push(
            p.offer("all-moves", Ask::SolvedMoves, tr!("All moves")).detail(digits(assessment.solved.len())),
        );
    }
    state.set_lines(updated(state.get_lines(), lines));
    show_move_list(p, study);
    ScreenKind::Study
}

/// A variation has rows of its own, set in under the move that it stands in for.
fn show_move_list(p: &Presenter, study: &Study) {
    let state = p.window.global::<MoveListState>();
    state.set_columns(COLUMNS as i32);
    let (mut moves, mut depths, mut depth) = (Vec::<Choice>::new(), Vec::new(), 0);
    let (mut openings, mut is_opening) = (Vec::new(), false);
    state.set_current_row(0);
    for item in study.tree().items() {
        let Item::Move(node, label) = item else {
            is_opening = item == Item::Open;
            depth += if is_opening { 1 } else { -1 };
            moves.resize_with(depths.len() * COLUMNS, Choice::default);
            continue;
        };
        if moves.len().is_multiple_of(COLUMNS) {
            depths.push(depth);
            openings.push(std::mem::take(&mut is_opening));
        }
        if node == study.node() {
            state.set_current_row(i32::try_from(depths.len() - 1).unwrap_or(0));
        }
        let played = study.tree().move_to(node).map(words::study::short_move).unwrap_or_default();
        let choice = p.offer(format!("move-{}", node.0), StudyAction::GoTo(node), format!("{label}{played}"));
        moves.push(choice.chosen(node == study.node()));
    }
    state.set_moves(updated(state.get_moves(), moves));
    state.set_openings(updated(state.get_openings(), openings));
    state.set_depths(updated(state.get_depths(), depths));
}
