//! The study board's pane: who stands better, the engine's lines, and the list of moves.

use sixteen_soldiers_ui::{Choice, Screen, StudyState};
use slint::ComponentHandle;

use crate::controller::{Action, Dialog, Study, StudyAction};
use crate::study::{Item, NodeId};
use crate::view::control::{ChoiceBuilder, Control};
use crate::view::language::{digits, tr};
use crate::view::screens::Presenter;
use crate::view::screens::models::updated;
use crate::view::screens::study_menus::NthLine;
use crate::view::words;

impl Control for NodeId {
    fn id_and_action(self) -> (String, Action) {
        (format!("move-{}", self.0), Action::Study(StudyAction::GoTo(self)))
    }
}

struct AllMoves;

impl Control for AllMoves {
    fn id_and_action(self) -> (String, Action) {
        ("all-moves".into(), Action::Ask(Dialog::SolvedMoves))
    }
}

impl Presenter<'_> {
    pub(super) fn show_study(&mut self, study: &Study) -> Screen {
        let (state, near) = (self.window.global::<StudyState>(), self.controller.side_in_front());
        let (assessment, score) = (study.assessment(), study.score_for(near));
        let is_solved = !assessment.solved.is_empty();
        // The bar keeps its place until the engine has spoken of a new position, so that it does not flicker.
        if let Some(score) = score {
            state.set_near_share((1.0 + score.expectation()) / 2.0);
        }
        state.set_near_colour(self.materials.colour(near));
        state.set_far_colour(self.materials.colour(!near));
        let name = words::people::colour(self.materials.colours[near.index()]);
        state.set_standing(
            score
                .map_or(name.clone(), |score| format!("{name}: {}", words::study::score(score, is_solved)))
                .into(),
        );
        state.set_status(
            match assessment.depth {
                _ if is_solved => tr!("Solved"),
                0 => String::new(),
                depth if study.is_resting() => tr!("Depth {}", digits(depth)),
                depth => format!("{}…", tr!("Depth {}", digits(depth))),
            }
            .into(),
        );
        let mut lines: Vec<Choice> = (0..)
            .zip(&assessment.lines)
            .map(|(place, line)| {
                let choice = self.offer(
                    NthLine("line", place, line.moves[0].clone()),
                    words::study::score_of_move(line.score, study.game().position().turn(), is_solved),
                );
                choice.detail(words::study::line(&line.moves))
            })
            .collect();
        if assessment.solved.len() > lines.len() {
            lines.pop();
            lines.push(self.offer(AllMoves, tr!("All moves")).detail(digits(assessment.solved.len())));
        }
        state.set_lines(updated(state.get_lines(), lines));
        self.show_move_list(study);
        Screen::Study
    }

    /// A variation has rows of its own, set in under the move that it stands in for.
    fn show_move_list(&mut self, study: &Study) {
        let state = self.window.global::<StudyState>();
        let columns = usize::try_from(state.get_columns()).unwrap_or(1);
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
            let played = study.tree().move_to(node).map(words::study::short_move).unwrap_or_default();
            moves.push(self.offer(node, format!("{label}{played}")).chosen(node == study.node()));
        }
        state.set_moves(updated(state.get_moves(), moves));
        state.set_openings(updated(state.get_openings(), openings));
        state.set_depths(updated(state.get_depths(), depths));
    }
}
