//! The study board: moves for either side, kept as a tree, with the engine looking on.

mod opening;

pub(super) use opening::{from_the_shelf, new_study, of_the_board, open, reopen};

use super::{
    Action, Annotations, Answer, Ask, BoardAction, BoardActivity, Context, Dialog, Go, Guidance, LiveBoard,
    Offered, Pace, Panel, Question, ShelfAction, Tool,
};
use crate::ai::Score;
use crate::coach::Prospect;
use crate::rules::{Game, Move, Side};
use crate::store::{GameId, GameKind, SavedGame, Store};
use crate::study::{Assessment, Effort, MoveTree, NodeId};

#[derive(Clone, Debug, PartialEq)]
pub enum StudyAction {
    /// Studies what is on the board, or else the start of a game.
    Open,
    OpenGame(GameId),
    GoTo(NodeId),
    Play(Move),
    /// Makes the way to the position on the board the main line.
    Promote,
    /// Removes the last move on the board and all that follows it, once that has been asked about.
    Cut,
    ThinkLonger,
    Save,
}

/// What the study's menu can offer.
pub struct StudyMenu {
    pub id: GameId,
    pub is_saved: bool,
    pub node: NodeId,
    pub end_of_line: NodeId,
    pub is_on_main_line: bool,
    pub can_think: bool,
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
    /// The last move was refused, since the tree has no room.
    is_full: bool,
}

impl Study {
    fn new(saved: SavedGame, is_saved: bool, tree: MoveTree, node: NodeId, near: Side) -> Study {
        let game = tree.game_to(node);
        Study {
            saved,
            is_saved,
            is_from_the_shelf: is_saved,
            tree,
            node,
            furthest: node,
            board: LiveBoard::new(&game, near),
            assessment: Assessment::default(),
            effort: game.outcome().is_none().then_some(Effort::Usual),
            game,
            is_full: false,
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

    /// How the position stands for a side; `None` until the engine has said.
    pub fn score_for(&self, side: Side) -> Option<Score> {
        let (score, owner) = match self.game.outcome().map(|end| end.winner) {
            Some(Some(winner)) => (Score::win_in(0), winner),
            Some(None) => (Score::DRAW, side),
            None => (self.assessment.lines.first()?.score, self.game.position().turn()),
        };
        Some(if owner == side { score } else { -score })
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
        (self.node, self.game) = (node, self.tree.game_to(node));
        self.assessment = Assessment::default();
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
            (self.board, self.is_full) = (LiveBoard::new(&self.game, self.board.near()), true);
            return;
        };
        self.arrive(node, context);
        if self.tree.move_count() > known {
            self.save(context);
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
        self.is_full = false;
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
            _ => {}
        }
    }
}

impl BoardActivity for Study {
    fn awaits_move(&self) -> bool {
        self.game.outcome().is_none()
    }

    fn guidance(&self) -> Guidance {
        let (position, score) = (self.game.position(), self.score_for(Side::White).unwrap_or_default());
        let moves = score.moves_to_end();
        Guidance::for_entry(&self.board).unwrap_or(match (self.game.outcome(), Prospect::of(score)) {
            _ if self.is_full => Guidance::StudyIsFull,
            (Some(outcome), _) => Guidance::Over(outcome),
            (None, Prospect::Won) => Guidance::ForcedWin { winner: Side::White, moves },
            (None, Prospect::Lost) => Guidance::ForcedWin { winner: Side::Black, moves },
            (None, Prospect::Drawn) if !self.assessment.solved.is_empty() => Guidance::SolvedDraw,
            _ if !position.at_fault().is_empty() => Guidance::Huff,
            _ => Guidance::TurnOf(position.turn()),
        })
    }

    fn panel(&self) -> Panel<'_> {
        Panel::Analysis(self)
    }

    fn tools(&self, _store: &Store) -> Vec<Offered> {
        vec![
            Tool::Earlier.when(self.node != NodeId::START),
            Tool::Later.when(self.later().is_some()),
            Tool::Flip.always(),
            Tool::PlayPosition.when(self.awaits_move()),
            Tool::Menu(Ask::BoardMenu).always(),
        ]
    }

    fn command(&mut self, action: &Action, context: &mut Context) -> Option<Go> {
        let (node, solved) = (self.node, &self.assessment.solved);
        Some(match action {
            Action::Ask(Ask::BoardMenu) => Go::Ask(Dialog::StudyMenu(StudyMenu {
                id: self.id(),
                is_saved: self.is_saved,
                node,
                end_of_line: self.tree.end_of_line(node),
                is_on_main_line: self.tree.is_on_main_line(node),
                can_think: self.awaits_move() && solved.is_empty(),
                has_names: context.store.has_names_for(&self.saved),
            })),
            Action::Ask(Ask::SolvedMoves) if !solved.is_empty() => {
                Go::Ask(Dialog::SolvedMoves(solved.clone()))
            }
            Action::Ask(Ask::CutLine) => Go::Ask(Dialog::CutLine(self.tree.move_to(node)?.clone())),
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
        let Assessment { lines, solved, .. } = &self.assessment;
        // Where every move has its mark, one arrow is enough.
        let arrows = lines.iter().take(if solved.is_empty() { lines.len() } else { 1 });
        let is_in_hand = |played: &Move| self.board.selected().is_none_or(|point| point == played.origin());
        let certain = solved.iter().filter(|line| Prospect::of(line.score).is_certain());
        let results = certain.map(|line| (line.moves[0].clone(), line.score));
        Annotations {
            ranked_moves: arrows.map(|line| line.moves[0].clone()).collect(),
            results: results.filter(|(played, _)| is_in_hand(played) && !self.board.is_mid_chain()).collect(),
            ..Annotations::default()
        }
    }

    fn act(&mut self, action: BoardAction, context: &mut Context) {
        self.is_full = false;
        let played = match action {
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
            context.engine.ask(Question::Assess { game: self.game.clone(), effort });
        }
    }
}
