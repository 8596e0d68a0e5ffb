//! The study board: moves for either side, kept as a tree, with the engine looking on.

mod opening;
mod pen;
mod showing;

pub(super) use opening::{from_the_shelf, new_study, of_the_board, open, reopen};
use pen::Pen;

use super::{
    Action, Annotations, Answer, Ask, BoardAction, BoardActivity, Context, Dialog, Go, Guidance, LiveBoard,
    Offered, Pace, Panel, Question, ShelfAction, Tool, Touch,
};
use crate::rules::{Game, Move, Side};
use crate::store::{GameId, GameKind, SavedGame, Store};
use crate::study::{Assessment, Effort, MoveMark, MoveTree, NodeId, Notes};

#[derive(Clone, Debug, PartialEq)]
pub enum StudyAction {
    /// Studies what is on the board, or else the start of a game.
    Open,
    OpenGame(GameId),
    /// Leaves this study for an empty one.
    New,
    GoTo(NodeId),
    Play(Move),
    /// Makes the way to the position on the board the main line.
    Promote,
    /// Removes the last move on the board and all that follows it, once that has been asked about.
    Cut,
    ThinkLonger,
    Save,
    /// From now until Done, touches draw on the board.
    StartMarking,
    /// Gives the last move on the board this mark, or takes it off.
    MarkMove(MoveMark),
    /// Removes the marks of that move and of the position on the board.
    ClearMarks,
    /// Brings back what was just cleared.
    RestoreMarks,
    /// Gives the list of moves more room than the engine's lines, or less.
    FavourTree(bool),
}

/// What the study's menu can offer.
pub struct StudyMenu {
    pub id: GameId,
    pub is_saved: bool,
    pub node: NodeId,
    pub end_of_line: NodeId,
    pub is_on_main_line: bool,
    pub has_names: bool,
}

pub struct Study {
    /// As it was last saved, or as it will first be.
    saved: SavedGame,
    is_saved: bool,
    /// It was saved already when it was opened.
    pub(super) is_from_the_shelf: bool,
    tree: MoveTree,
    node: NodeId,
    /// The moves to `node`.
    game: Game,
    /// Where Later leads, if that lies ahead: the furthest place that the player has come back from.
    furthest: NodeId,
    pub(super) board: LiveBoard,
    assessment: Assessment,
    /// `None` once the engine rests.
    effort: Option<Effort>,
    /// Why the last move or mark found no room.
    refusal: Option<Guidance>,
    pen: Option<Pen>,
    /// The notes that the position on the board had before its marks were cleared.
    cleared: Option<Notes>,
    favours_tree: bool,
}

impl Study {
    fn new(saved: SavedGame, is_saved: bool, tree: MoveTree, node: NodeId, near: Side) -> Study {
        let game = tree.game_to(node);
        Study {
            saved,
            is_saved,
            is_from_the_shelf: is_saved,
            favours_tree: tree.variation_count() + tree.comment_count() > 0,
            tree,
            node,
            furthest: node,
            board: LiveBoard::new(&game, near),
            assessment: Assessment::default(),
            effort: game.outcome().is_none().then_some(Effort::Usual),
            game,
            refusal: None,
            pen: None,
            cleared: None,
        }
    }

    pub fn id(&self) -> GameId {
        self.saved.id
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    pub fn tree(&self) -> &MoveTree {
        &self.tree
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn assessment(&self) -> &Assessment {
        &self.assessment
    }

    pub fn is_resting(&self) -> bool {
        self.effort.is_none()
    }

    /// Touches on the board draw on it, and move no stone.
    pub fn is_marking(&self) -> bool {
        self.pen.is_some()
    }

    /// A mark has its first point, so a second tap there is meant.
    pub(super) fn is_mid_mark(&self) -> bool {
        self.pen.is_some_and(|pen| pen.start.is_some())
    }

    /// The list of moves has more room than the engine's lines.
    pub fn favours_tree(&self) -> bool {
        self.favours_tree
    }

    /// What Clear took from the position on the board, until it is marked again.
    fn restorable(&self) -> Option<&Notes> {
        self.cleared.as_ref().filter(|_| !self.tree.notes(self.node).has_marks())
    }

    /// The move after this one.
    fn later(&self) -> Option<NodeId> {
        let retraced =
            self.tree.ancestry(self.furthest).find(|&node| self.tree.parent(node) == Some(self.node));
        retraced.or(self.tree.children(self.node).first().copied())
    }

    /// The board is the caller's to bring along.
    fn arrive(&mut self, node: NodeId, context: &mut Context) {
        context.engine.cancel();
        if self.tree.ancestry(self.furthest).all(|earlier| earlier != node) {
            self.furthest = node;
        }
        (self.node, self.game, self.cleared) = (node, self.tree.game_to(node), None);
        (self.assessment, self.pen) = (Assessment::default(), self.pen.map(|_| Pen::default()));
        self.effort = self.game.outcome().is_none().then_some(Effort::Usual);
    }

    /// A step to either side is seen to move, and any other is a jump.
    fn go_to(&mut self, node: NodeId, context: &mut Context) {
        let left = self.node;
        self.arrive(node, context);
        match (self.tree.move_to(node), self.tree.move_to(left)) {
            (Some(played), _) if self.tree.parent(node) == Some(left) => self.board.play(played, Pace::Brisk),
            (_, Some(undone)) if self.tree.parent(left) == Some(node) => {
                self.board.unplay(undone, &self.game)
            }
            _ => self.board = LiveBoard::new(&self.game, self.board.near()),
        }
    }

    /// Records a legal move that the board has played.
    fn add(&mut self, played: &Move, context: &mut Context) {
        let known = self.tree.move_count();
        let Some(node) = self.tree.add(self.node, played) else {
            self.board = LiveBoard::new(&self.game, self.board.near());
            self.refusal = Some(Guidance::StudyIsFull);
            return;
        };
        self.arrive(node, context);
        if self.tree.move_count() > known {
            self.save(context);
        }
    }

    fn draw(&mut self, touch: Touch, context: &mut Context) {
        let Some(mark) = self.pen.as_mut().and_then(|pen| pen.touch(touch)) else { return };
        if self.tree.notes_mut(self.node).toggle(mark) {
            self.save(context);
        } else {
            self.refusal = Some(Guidance::NoRoomForMark);
        }
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        let place = self.place();
        if let GameKind::Study(notes) = &mut self.saved.kind {
            (notes.moves, notes.place) = (self.tree.words().join(" "), place);
        }
        (self.saved.game, self.saved.played_at) = (self.tree.main_line(), context.clock.now());
        context.store.save_game(&self.saved);
        self.is_saved = true;
    }

    /// Looking through a saved study does not write it, so its place is kept as the app leaves the screen.
    pub(super) fn save_place(&mut self, context: &mut Context) {
        if self.is_saved && self.saved.study().is_some_and(|notes| notes.place != self.place()) {
            self.save(context);
        }
    }

    fn place(&self) -> usize {
        self.tree.nodes_as_written().position(|node| node == self.node).unwrap_or(0)
    }

    fn change(&mut self, action: &StudyAction, context: &mut Context) {
        self.board.hurry();
        self.refusal = None;
        match *action {
            StudyAction::GoTo(node) if self.tree.contains(node) && node != self.node => {
                self.go_to(node, context)
            }
            StudyAction::Play(ref played)
                if self.awaits_move() && self.game.position().play(played).is_ok() =>
            {
                self.board.play(played, Pace::Brisk);
                self.add(played, context);
            }
            StudyAction::Promote => {
                self.tree.promote(self.node);
                self.save(context);
            }
            StudyAction::Cut => {
                self.furthest = self.tree.cut(self.node);
                self.arrive(self.furthest, context);
                self.board = LiveBoard::new(&self.game, self.board.near());
                self.save(context);
            }
            StudyAction::ThinkLonger if self.awaits_move() => {
                context.engine.cancel();
                self.effort = Some(Effort::Longer);
            }
            StudyAction::Save => self.save(context),
            StudyAction::StartMarking => {
                (self.board, self.pen) =
                    (LiveBoard::new(&self.game, self.board.near()), Some(Pen::default()));
            }
            StudyAction::MarkMove(mark) if self.node != NodeId::START => {
                let had = self.tree.notes(self.node).move_mark();
                self.tree.mark_move(self.node, (had != Some(mark)).then_some(mark));
                self.save(context);
            }
            StudyAction::ClearMarks if self.tree.notes(self.node).has_marks() => {
                self.cleared = Some(self.tree.notes(self.node).clone());
                self.tree.notes_mut(self.node).clear_marks();
                self.save(context);
            }
            StudyAction::RestoreMarks => {
                if let Some(notes) = self.restorable().cloned() {
                    *self.tree.notes_mut(self.node) = notes;
                    self.save(context);
                }
            }
            StudyAction::FavourTree(favours_tree) => self.favours_tree = favours_tree,
            _ => {}
        }
    }
}

impl BoardActivity for Study {
    fn awaits_move(&self) -> bool {
        self.game.outcome().is_none() && !self.is_marking()
    }

    fn guidance(&self) -> Guidance {
        self.sentence()
    }

    fn panel(&self) -> Panel<'_> {
        Panel::Analysis(self)
    }

    fn tools(&self, _store: &Store) -> Vec<Offered> {
        let mut tools =
            vec![Tool::Earlier.when(self.node != NodeId::START), Tool::Later.when(self.later().is_some())];
        if self.is_marking() {
            let eraser = match self.restorable() {
                Some(_) => Tool::RestoreMarks.always(),
                None => Tool::ClearMarks.when(self.tree.notes(self.node).has_marks()),
            };
            tools.extend([eraser, Tool::Done.always().primary(true)]);
        } else {
            let play = Tool::PlayPosition.when(self.awaits_move());
            tools.extend([Tool::Mark.always(), play, Tool::Menu(Ask::BoardMenu).always()]);
        }
        tools
    }

    fn command(&mut self, action: &Action, context: &mut Context) -> Option<Go> {
        let node = self.node;
        Some(match action {
            Action::Ask(Ask::BoardMenu) => Go::Ask(Dialog::StudyMenu(StudyMenu {
                id: self.id(),
                is_saved: self.is_saved,
                node,
                end_of_line: self.tree.end_of_line(node),
                is_on_main_line: self.tree.is_on_main_line(node),
                has_names: context.store.has_names_for(&self.saved),
            })),
            Action::Ask(Ask::AllMoves) if self.assessment.is_complete => {
                Go::Ask(Dialog::AllMoves(self.assessment.clone(), self.game.position().turn()))
            }
            Action::Ask(Ask::CutLine) => Go::Ask(Dialog::CutLine(self.tree.move_to(node)?.clone())),
            Action::Study(StudyAction::New) => {
                Go::Back.then(Go::Over(opening::afresh(self.game.rules(), self.board.near(), context)))
            }
            Action::Study(action) => {
                self.change(action, context);
                Go::Stay
            }
            // It leaves the phone as it is saved.
            Action::Shelf(ShelfAction::Copy(id) | ShelfAction::Share(id)) if *id == self.id() => {
                self.save(context);
                return None;
            }
            _ => return None,
        })
    }

    fn saved(&self) -> Option<&SavedGame> {
        self.is_saved.then_some(&self.saved)
    }

    fn moves_to_study(&self) -> Option<(&Game, usize)> {
        None
    }

    fn moves_to_play_on(&self, _store: &Store) -> Option<&Game> {
        Some(&self.game)
    }

    fn annotations(&self, _store: &Store) -> Annotations {
        self.drawn_on_the_board()
    }

    fn act(&mut self, action: BoardAction, context: &mut Context) {
        self.refusal = None;
        let played = match action {
            BoardAction::Touch(touch) if self.is_marking() => return self.draw(touch, context),
            BoardAction::Done if self.is_marking() => return self.pen = None,
            BoardAction::Touch(touch) if self.awaits_move() => self.board.touch(touch),
            BoardAction::Done => self.board.stop_chain(),
            BoardAction::Undo | BoardAction::Redo => {
                self.board.hurry();
                let earlier = self.tree.parent(self.node).filter(|_| !self.board.is_mid_chain());
                match if action == BoardAction::Redo { self.later() } else { earlier } {
                    Some(node) => self.go_to(node, context),
                    None => _ = self.board.take_back_leap(),
                }
                None
            }
            _ => None,
        };
        played.iter().for_each(|played| self.add(played, context));
    }

    fn receive(&mut self, answer: Answer, _context: &mut Context) {
        let Answer::Assessment { found, is_last } = answer else { return };
        // A search that has begun again does not replace what is known until it has caught up.
        if found.depth >= self.assessment.depth {
            self.assessment = found;
        }
        self.effort.take_if(|_| is_last);
    }

    fn do_what_is_due(&mut self, _dialog: &mut Option<Dialog>, context: &mut Context) {
        if let Some(effort) = self.effort.filter(|_| !context.engine.is_busy()) {
            let rating = context.player().standing().rating();
            context.engine.ask(Question::Assess { game: self.game.clone(), effort, rating });
        }
    }
}
