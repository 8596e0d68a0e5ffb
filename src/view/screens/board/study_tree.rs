//! A study's list of moves, with its variations and marks.

use sixteen_soldiers_ui::{MoveListState, Theme};

use crate::controller::{Study, StudyAction};
use crate::rules::excerpt;
use crate::study::{Item, MoveMark, NodeId};
use crate::view::screens::prelude::*;

/// From this size of type on, a row has three moves and not four.
const LARGE_TYPE: f32 = 1.3;

/// A variation has rows of its own, set in under the move that it stands in for.
pub fn show(p: &Presenter, study: &Study) {
    let state = p.window.global::<MoveListState>();
    let columns = if p.window.global::<Theme>().get_font_scale() < LARGE_TYPE { 4 } else { 3 };
    state.set_columns(columns as i32);
    let (mut moves, mut depths, mut depth) = (Vec::<Choice>::new(), Vec::new(), 0);
    let (mut openings, mut is_opening) = (Vec::new(), false);
    state.set_current_row(0);
    for item in study.tree().items() {
        let Item::Move(node, label) = item else {
            is_opening = item == Item::Open;
            depth += if is_opening { 1 } else { -1 };
            moves.resize_with(depths.len() * columns, Choice::default);
            continue;
        };
        if moves.len().is_multiple_of(columns) {
            depths.push(depth);
            openings.push(std::mem::take(&mut is_opening));
        }
        if node == study.node() {
            state.set_current_row(i32::try_from(depths.len() - 1).unwrap_or(0));
        }
        moves.push(cell(p, study, node, &label));
    }
    state.set_moves(updated(state.get_moves(), moves));
    state.set_openings(updated(state.get_openings(), openings));
    state.set_depths(updated(state.get_depths(), depths));
}

/// A screen reader is given the mark in words, and the start of the comment.
fn cell(p: &Presenter, study: &Study, node: NodeId, label: &str) -> Choice {
    let (tree, notes) = (study.tree(), study.tree().notes(node));
    let played = tree.move_to(node).map(words::study::short_move).unwrap_or_default();
    let text = format!("{label}{played}{}", notes.move_mark().map_or("", MoveMark::sign));
    let drawn = (!notes.board_marks().is_empty()).then(|| tr!("marked"));
    let unseen = Vec::from_iter(drawn.into_iter().chain(tree.comment(node).map(excerpt)));
    let choice =
        p.offer(format!("move-{}", node.0), StudyAction::GoTo(node), text).chosen(node == study.node());
    let choice = choice.icon(if unseen.is_empty() { Icon::None } else { Icon::Info });
    choice.detail(listed(notes.move_mark().map(words::study::move_mark).into_iter().chain(unseen)))
}
