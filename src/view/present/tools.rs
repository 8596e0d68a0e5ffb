//! The buttons under the board.

use sixteen_soldiers_ui::Choice;

use super::Presenter;
use crate::controller::{
    Action, Activity, Dialog, Editor, Play, Practice, Replay, ShelfAction, Subject, Table, TableAction,
};
use crate::view::controls::Dress;
use crate::view::language::tr;

impl Presenter<'_> {
    pub(super) fn tools(&mut self, activity: &Activity) -> Vec<Choice> {
        match activity {
            Activity::Play(play) => self.play_tools(play, activity.table()),
            Activity::Practice(practice) => self.practice_tools(practice, activity.table()),
            Activity::Replay(replay) => self.replay_tools(replay),
            Activity::Editor(editor) => self.editor_tools(editor),
        }
    }

    fn tool(&mut self, key: &str, text: String, action: TableAction) -> Choice {
        self.offer(key, text, Action::Table(action)).icon(key)
    }

    /// Taking a leap back and stopping are all that a chain under way allows.
    fn chain_tools(&mut self, table: &Table) -> Vec<Choice> {
        let mut tools = vec![self.tool("undo", tr!("Take back"), TableAction::Undo)];
        tools.extend(
            table
                .can_stop()
                .then(|| self.tool("done", tr!("Done"), TableAction::Done).icon("check").primary(true)),
        );
        tools
    }

    fn play_tools(&mut self, play: &Play, table: &Table) -> Vec<Choice> {
        let settings = self.controller.settings();
        if table.is_mid_chain() {
            return self.chain_tools(table);
        }
        if play.is_questioned() {
            return vec![
                self.tool("undo", tr!("Take back"), TableAction::Undo).primary(true),
                self.tool("insist", tr!("Play it"), TableAction::Insist).icon("check"),
            ];
        }
        let mut tools = Vec::new();
        if play.game().outcome().is_some() {
            tools.push(self.offer("play-again", tr!("Play again"), Action::Rematch(None)).icon("rematch"));
            tools.push(
                self.offer("look-back", tr!("Review"), Action::Shelf(ShelfAction::Review(play.saved().id)))
                    .icon("review"),
            );
        } else {
            if settings.undo {
                tools
                    .push(self.tool("undo", tr!("Undo"), TableAction::Undo).enabled(play.can_undo(settings)));
                tools
                    .push(self.tool("redo", tr!("Redo"), TableAction::Redo).enabled(play.can_redo(settings)));
            }
            tools.extend(
                settings.hints.then(|| {
                    self.tool("hint", tr!("Hint"), TableAction::Hint).enabled(play.can_hint(settings))
                }),
            );
        }
        tools.push(self.offer("menu", tr!("More"), Action::Ask(Dialog::GameMenu)).icon("menu"));
        tools
    }

    fn practice_tools(&mut self, practice: &Practice, table: &Table) -> Vec<Choice> {
        let settings = self.controller.settings();
        if table.is_mid_chain() {
            return self.chain_tools(table);
        }
        if practice.is_solved() {
            return vec![self.offer("next", tr!("Next"), Action::NextExercise).icon("forward").primary(true)];
        }
        let mut tools = Vec::new();
        tools.extend(
            settings.hints.then(|| {
                self.tool("hint", tr!("Hint"), TableAction::Hint).enabled(practice.can_hint(settings))
            }),
        );
        if matches!(practice.subject(), Subject::Puzzle(..)) {
            tools.push(self.offer("skip", tr!("Skip"), Action::NextExercise).icon("last"));
        }
        tools
    }

    fn replay_tools(&mut self, replay: &Replay) -> Vec<Choice> {
        let back = self
            .tool("undo", tr!("Earlier"), TableAction::Undo)
            .icon("back")
            .enabled(replay.moves_shown() > 0);
        let forward = self
            .tool("redo", tr!("Later"), TableAction::Redo)
            .icon("forward")
            .enabled(replay.moves_shown() < replay.length());
        if replay.is_review() {
            let moment = self.tool("next-moment", tr!("Key moves"), TableAction::NextMoment).icon("sparkle");
            let again = self.offer("try-again", tr!("Try again from here"), Action::PlayOn).icon("rematch");
            let playable = replay.can_play_on(self.controller.settings());
            return vec![
                back,
                forward,
                moment.enabled(replay.moments().next().is_some()),
                again.enabled(playable),
            ];
        }
        let (text, icon) =
            if replay.is_autoplaying() { (tr!("Pause"), "pause") } else { (tr!("Watch"), "play") };
        let autoplay =
            self.tool("autoplay", text, TableAction::ToggleAutoplay).icon(icon).enabled(replay.length() > 0);
        let menu = self
            .offer("menu", tr!("More"), Action::Ask(Dialog::SavedGameMenu(replay.saved().id)))
            .icon("menu");
        vec![back, forward, autoplay, menu]
    }

    fn editor_tools(&mut self, editor: &Editor) -> Vec<Choice> {
        let (text, icon) =
            if editor.is_empty() { (tr!("Fill"), "rematch") } else { (tr!("Clear"), "eraser") };
        let mover = self.materials.bare_stone(editor.game().position().turn());
        let playable = editor.is_playable();
        vec![
            self.tool("board", tr!("Board"), TableAction::NextBoard),
            self.tool("clear", text, TableAction::ClearOrFill).icon(icon),
            self.tool("turn", tr!("Starts"), TableAction::SwitchTurn).picture(mover),
            self.offer("play-position", tr!("Play"), Action::Ask(Dialog::ChooseMode))
                .icon("play")
                .primary(playable)
                .enabled(playable),
        ]
    }
}
