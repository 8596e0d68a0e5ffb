//! The menus of the study board, and the options that every board has.

use sixteen_soldiers_ui::{Choice, Icon};

use super::Presenter;
use super::dialogs::DialogContents;
use crate::controller::{Action, Activity, Dialog, Mode, Preference, Study, StudyAction};
use crate::rules::Move;
use crate::store::{GameId, Switch};
use crate::study::NodeId;
use crate::view::control::{ChoiceBuilder, Control};
use crate::view::language::tr;
use crate::view::words;

/// A move in a list: the list's name, and its place there.
pub(super) struct NthLine(pub &'static str, pub usize, pub Move);

impl Control for NthLine {
    fn id_and_action(self) -> (String, Action) {
        (format!("{}-{}", self.0, self.1), Action::Study(StudyAction::Play(self.2)))
    }
}

pub(super) enum StudyControl {
    Board,
    Game(GameId),
    Flip,
    Start,
    End(NodeId),
    ThinkLonger,
    Promote,
    AskToCut,
    Cut,
    Save,
    ChooseOpponent,
}

impl Control for StudyControl {
    fn id_and_action(self) -> (String, Action) {
        let (id, action) = match self {
            Self::Board => ("open-study", Action::Study(StudyAction::Open)),
            Self::Game(id) => ("open-study", Action::Study(StudyAction::OpenGame(id))),
            Self::Flip => ("flip-board", Action::FlipBoard),
            Self::Start => ("to-start", Action::Study(StudyAction::GoTo(NodeId::START))),
            Self::End(node) => ("to-end", Action::Study(StudyAction::GoTo(node))),
            Self::ThinkLonger => ("think-longer", Action::Study(StudyAction::ThinkLonger)),
            Self::Promote => ("promote", Action::Study(StudyAction::Promote)),
            Self::AskToCut => ("cut", Action::Ask(Dialog::CutLine)),
            Self::Cut => ("really-cut", Action::Study(StudyAction::Cut)),
            Self::Save => ("save-study", Action::Study(StudyAction::Save)),
            Self::ChooseOpponent => ("another-opponent", Action::Ask(Dialog::ChooseOpponent)),
        };
        (id.into(), action)
    }
}

impl Presenter<'_> {
    pub(super) fn study_button(&mut self) -> Option<Choice> {
        self.controller
            .may_study_the_board()
            .then(|| self.offer(StudyControl::Board, tr!("Study")).icon(Icon::Study))
    }

    /// For a game's menu, and for the menu of any other board.
    pub(super) fn board_options(&mut self) -> Vec<Choice> {
        let study = self.study_button();
        let coordinates =
            self.offer(Preference::Toggle(Switch::Coordinates), tr!("Coordinates")).icon(Icon::Grid);
        let flip = self.offer(StudyControl::Flip, tr!("Flip")).icon(Icon::Swap);
        study.into_iter().chain([flip, coordinates.chosen(self.controller.choices().coordinates)]).collect()
    }

    pub(super) fn board_menu(&mut self, activity: &Activity) -> DialogContents {
        match activity {
            Activity::Study(study) => self.study_menu(study),
            _ => DialogContents {
                title: tr!("Board options"),
                tiles: self.board_options(),
                ..DialogContents::default()
            },
        }
    }

    fn study_menu(&mut self, study: &Study) -> DialogContents {
        let (tree, node) = (study.tree(), study.node());
        let (end, is_open) = (
            tree.end_of_line(node),
            study.game().outcome().is_none() && study.assessment().solved.is_empty(),
        );
        let tiles = vec![
            self.offer(StudyControl::Start, tr!("To the start"))
                .icon(Icon::First)
                .enabled(node != NodeId::START),
            self.offer(StudyControl::End(end), tr!("To the end")).icon(Icon::Last).enabled(node != end),
            self.offer(StudyControl::ThinkLonger, tr!("Think longer")).icon(Icon::Hourglass).enabled(is_open),
        ];
        let mut choices = vec![
            self.offer(StudyControl::Promote, tr!("Make this the main line"))
                .icon(Icon::Crown)
                .enabled(!tree.is_on_main_line(node)),
            self.offer(StudyControl::AskToCut, tr!("Delete from this move"))
                .icon(Icon::Eraser)
                .enabled(node != NodeId::START),
        ];
        choices.extend(
            (!study.is_saved())
                .then(|| self.offer(StudyControl::Save, tr!("Save the study")).icon(Icon::Shelf)),
        );
        choices.extend(self.record_sharing(study.id()));
        let text = study.is_saved().then(|| tr!("It is kept in Saved games.")).into_iter().collect();
        DialogContents { title: tr!("Study"), text, tiles, choices, ..DialogContents::default() }
    }

    pub(super) fn cut_question(&mut self, study: &Study) -> DialogContents {
        DialogContents {
            title: tr!("Delete this move and all after it?"),
            text: study.game().moves().last().map(words::study::short_move).into_iter().collect(),
            choices: vec![
                self.offer(StudyControl::Cut, tr!("Delete")).icon(Icon::Eraser),
                self.cancel().primary(true),
            ],
            ..DialogContents::default()
        }
    }

    pub(super) fn solved_moves(&mut self, study: &Study) -> DialogContents {
        let choices = (0..).zip(&study.assessment().solved).map(|(place, line)| {
            let icon = match line.score.expectation() {
                1.0.. => Icon::Trophy,
                0.0.. => Icon::Draw,
                _ => Icon::Warning,
            };
            let choice = self.offer(
                NthLine("solved", place, line.moves[0].clone()),
                words::study::score(line.score, true),
            );
            choice.detail(words::study::short_move(&line.moves[0])).icon(icon)
        });
        DialogContents { tiles: choices.collect(), title: tr!("All moves"), ..DialogContents::default() }
    }

    pub(super) fn who_plays_on(&mut self) -> DialogContents {
        let mut choices = Vec::from([Mode::Computer, Mode::TwoPlayers].map(|mode| self.start_button(mode)));
        choices[0].detail = words::people::opponent(self.controller.next_level()).into();
        choices
            .insert(1, self.offer(StudyControl::ChooseOpponent, tr!("Another opponent")).icon(Icon::Ladder));
        DialogContents { title: tr!("Play from here"), choices, ..DialogContents::default() }
    }
}
