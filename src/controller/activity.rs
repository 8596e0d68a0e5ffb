use super::context::Context;
use super::{
    Aim, Annotations, Answer, Cue, Drill, Editor, Guidance, Performance, Play, Practice, Replay, Scenery,
    SmallGamePlay, Study, Table, TableAction, Visit,
};
use crate::store::Store;

/// What the board on screen is being used for.
pub enum Activity {
    Play(Box<Play>),
    Practice(Box<Practice>),
    SmallGame(Box<SmallGamePlay>),
    Replay(Box<Replay>),
    Editor(Box<Editor>),
    Study(Box<Study>),
    Drill(Box<Drill>),
}

/// What all the uses of the board have in common.
pub(super) trait BoardActivity {
    fn table(&self) -> &Table;
    fn table_mut(&mut self) -> &mut Table;
    fn guidance(&self) -> Guidance;
    fn act(&mut self, action: TableAction, context: &mut Context);

    /// Whether the side to move is to be moved by touch now.
    fn awaits_move(&self) -> bool {
        false
    }

    fn annotations(&self, _store: &Store) -> Annotations {
        Annotations::default()
    }

    fn scenery(&self) -> Scenery {
        Scenery::default()
    }

    fn aim(&self) -> Option<Aim> {
        None
    }

    /// What the hand is to show. A player is stuck who has been idle, or has had a tap refused.
    fn cue(&self, _is_stuck: bool, _store: &Store) -> Option<Cue> {
        None
    }

    fn performance(&self) -> Option<Performance> {
        None
    }

    fn visit(&self) -> Option<Visit> {
        None
    }

    fn visit_mut(&mut self) -> Option<&mut Visit> {
        None
    }

    fn receive(&mut self, _answer: Answer, _context: &mut Context) {}

    /// Does whatever is due without the player. It is called after every change while the app is on
    /// screen, and must ask again any question that a pause has cancelled.
    fn proceed(&mut self, _context: &mut Context) {}
}

impl Activity {
    pub fn table(&self) -> &Table {
        self.inner().table()
    }

    pub fn guidance(&self) -> Guidance {
        self.inner().guidance()
    }

    pub fn awaits_move(&self) -> bool {
        self.inner().awaits_move()
    }

    pub fn annotations(&self, store: &Store) -> Annotations {
        self.inner().annotations(store)
    }

    pub fn scenery(&self) -> Scenery {
        self.inner().scenery()
    }

    pub fn aim(&self) -> Option<Aim> {
        self.inner().aim()
    }

    pub fn performance(&self) -> Option<Performance> {
        self.inner().performance()
    }

    pub fn visit(&self) -> Option<Visit> {
        self.inner().visit()
    }

    pub(super) fn cue(&self, is_stuck: bool, store: &Store) -> Option<Cue> {
        self.inner().cue(is_stuck, store).filter(|_| self.awaits_move())
    }

    fn inner(&self) -> &dyn BoardActivity {
        match self {
            Activity::Play(play) => &**play,
            Activity::Practice(practice) => &**practice,
            Activity::SmallGame(game) => &**game,
            Activity::Replay(replay) => &**replay,
            Activity::Editor(editor) => &**editor,
            Activity::Study(study) => &**study,
            Activity::Drill(drill) => &**drill,
        }
    }

    pub(super) fn inner_mut(&mut self) -> &mut dyn BoardActivity {
        match self {
            Activity::Play(play) => &mut **play,
            Activity::Practice(practice) => &mut **practice,
            Activity::SmallGame(game) => &mut **game,
            Activity::Replay(replay) => &mut **replay,
            Activity::Editor(editor) => &mut **editor,
            Activity::Study(study) => &mut **study,
            Activity::Drill(drill) => &mut **drill,
        }
    }
}
