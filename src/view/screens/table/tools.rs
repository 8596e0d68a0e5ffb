//! The buttons under the board.

use sixteen_soldiers_ui::{Choice, Icon};

use crate::controller::{
    Action, Activity, Dialog, Editor, Play, Practice, Replay, ShelfAction, Subject, Table, TableAction,
};
use crate::rules::CaptureRule;
use crate::store::GameId;
use crate::view::control::{ChoiceBuilder, Control};
use crate::view::language::tr;
use crate::view::screens::Presenter;

pub(super) enum Tool {
    Undo,
    Redo,
    Hint,
    Done,
    /// The far player's own Done.
    SeatDone,
    Insist,
    Menu(Dialog),
    PlayAgain,
    LookBack(GameId),
    Next,
    Skip,
    Autoplay,
    NextMoment,
    TryAgain,
    NextBoard,
    ClearOrFill,
    SwitchTurn,
    PlayPosition,
}

impl Control for Tool {
    fn id_and_action(self) -> (String, Action) {
        let (id, action) = match self {
            Tool::Undo => ("undo", Action::Table(TableAction::Undo)),
            Tool::Redo => ("redo", Action::Table(TableAction::Redo)),
            Tool::Hint => ("hint", Action::Table(TableAction::Hint)),
            Tool::Done => ("done", Action::Table(TableAction::Done)),
            Tool::SeatDone => ("seat-done", Action::Table(TableAction::Done)),
            Tool::Insist => ("insist", Action::Table(TableAction::Insist)),
            Tool::Menu(dialog) => ("menu", Action::Ask(dialog)),
            Tool::PlayAgain => ("play-again", Action::Rematch(None)),
            Tool::LookBack(id) => ("look-back", Action::Shelf(ShelfAction::Review(id))),
            Tool::Next => ("next", Action::NextExercise),
            Tool::Skip => ("skip", Action::NextExercise),
            Tool::Autoplay => ("autoplay", Action::Table(TableAction::ToggleAutoplay)),
            Tool::NextMoment => ("next-moment", Action::Table(TableAction::NextMoment)),
            Tool::TryAgain => ("try-again", Action::PlayOn),
            Tool::NextBoard => ("board", Action::Table(TableAction::NextBoard)),
            Tool::ClearOrFill => ("clear", Action::Table(TableAction::ClearOrFill)),
            Tool::SwitchTurn => ("turn", Action::Table(TableAction::SwitchTurn)),
            Tool::PlayPosition => ("play-position", Action::Ask(Dialog::ChooseMode)),
        };
        (id.into(), action)
    }
}

impl Presenter<'_> {
    pub(super) fn tools(&mut self, activity: &Activity) -> Vec<Choice> {
        match activity {
            _ if activity.table().is_mid_chain() => self.chain_tools(activity.table()),
            Activity::Play(play) => self.play_tools(play),
            Activity::Practice(practice) => self.practice_tools(practice),
            Activity::Replay(replay) => self.replay_tools(replay),
            Activity::Editor(editor) => self.editor_tools(editor),
        }
    }

    /// Taking a leap back and stopping are all that a chain under way allows.
    fn chain_tools(&mut self, table: &Table) -> Vec<Choice> {
        let mut tools = vec![self.offer(Tool::Undo, tr!("Take back")).icon(Icon::Undo)];
        if table.can_stop() {
            // With huffing, stopping early costs the stone.
            let is_free = table.position().rules().capture() != CaptureRule::Huff;
            tools.push(self.offer(Tool::Done, tr!("Done")).icon(Icon::Check).primary(is_free));
        }
        tools
    }

    fn play_tools(&mut self, play: &Play) -> Vec<Choice> {
        let settings = self.controller.settings();
        if play.is_questioned() {
            return vec![
                self.offer(Tool::Undo, tr!("Take back")).icon(Icon::Undo).primary(true),
                self.offer(Tool::Insist, tr!("Play it")).icon(Icon::Check),
            ];
        }
        let mut tools = Vec::new();
        if play.game().outcome().is_some() {
            tools.push(self.offer(Tool::PlayAgain, tr!("Play again")).icon(Icon::Rematch));
            tools.push(self.offer(Tool::LookBack(play.saved().id), tr!("Review")).icon(Icon::Review));
        } else {
            if settings.undo {
                tools.push(
                    self.offer(Tool::Undo, tr!("Undo")).icon(Icon::Undo).enabled(play.can_undo(settings)),
                );
                tools.push(
                    self.offer(Tool::Redo, tr!("Redo")).icon(Icon::Redo).enabled(play.can_redo(settings)),
                );
            }
            tools.extend(self.hint_tool(play.can_hint(settings)));
        }
        tools.push(self.menu_tool(Dialog::GameMenu));
        tools
    }

    fn practice_tools(&mut self, practice: &Practice) -> Vec<Choice> {
        if practice.is_solved() {
            return vec![self.offer(Tool::Next, tr!("Next")).icon(Icon::Forward).primary(true)];
        }
        let mut tools = Vec::from_iter(self.hint_tool(practice.can_hint(self.controller.settings())));
        if matches!(practice.subject(), Subject::Puzzle(..)) {
            tools.push(self.offer(Tool::Skip, tr!("Skip")).icon(Icon::Last));
        }
        tools
    }

    fn replay_tools(&mut self, replay: &Replay) -> Vec<Choice> {
        let (shown, length) = (replay.moves_shown(), replay.length());
        let back = self.offer(Tool::Undo, tr!("Earlier")).icon(Icon::Back).enabled(shown > 0);
        let forward = self.offer(Tool::Redo, tr!("Later")).icon(Icon::Forward).enabled(shown < length);
        if replay.is_review() {
            let moment = self.offer(Tool::NextMoment, tr!("Key moves")).icon(Icon::Sparkle);
            let again = self.offer(Tool::TryAgain, tr!("Try again from here")).icon(Icon::Rematch);
            let playable = replay.can_play_on(self.controller.settings());
            return vec![
                back,
                forward,
                moment.enabled(replay.moments().next().is_some()),
                again.enabled(playable),
            ];
        }
        let (text, icon) =
            if replay.is_autoplaying() { (tr!("Pause"), Icon::Pause) } else { (tr!("Watch"), Icon::Play) };
        let autoplay = self.offer(Tool::Autoplay, text).icon(icon).enabled(length > 0);
        vec![back, forward, autoplay, self.menu_tool(Dialog::SavedGameMenu(replay.saved().id))]
    }

    fn editor_tools(&mut self, editor: &Editor) -> Vec<Choice> {
        let (text, icon) =
            if editor.is_empty() { (tr!("Fill"), Icon::Rematch) } else { (tr!("Clear"), Icon::Eraser) };
        let mover = self.materials.bare_stone(editor.game().position().turn());
        let playable = editor.is_playable();
        vec![
            self.offer(Tool::Undo, tr!("Undo")).icon(Icon::Undo).enabled(editor.can_undo()),
            self.offer(Tool::NextBoard, tr!("Board")).icon(Icon::Board),
            self.offer(Tool::ClearOrFill, text).icon(icon),
            self.offer(Tool::SwitchTurn, tr!("Starts")).picture(mover),
            self.offer(Tool::PlayPosition, tr!("Play")).icon(Icon::Play).primary(playable).enabled(playable),
        ]
    }

    /// `None` while a teacher has turned hints off.
    fn hint_tool(&mut self, enabled: bool) -> Option<Choice> {
        let allowed = self.controller.settings().hints;
        allowed.then(|| self.offer(Tool::Hint, tr!("Hint")).icon(Icon::Hint).enabled(enabled))
    }

    fn menu_tool(&mut self, menu: Dialog) -> Choice {
        self.offer(Tool::Menu(menu), tr!("More")).icon(Icon::Menu)
    }
}
