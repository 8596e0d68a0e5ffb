//! A game with its variations, comments and marks.

use super::notes::{MoveMark, Notes};
use super::{Game, Move, Position};
use crate::sort;

/// A position in a [`MoveTree`]. It is void once a line has been cut from the tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(pub usize);

impl NodeId {
    pub const START: NodeId = NodeId(0);
}

#[derive(Clone, Debug)]
struct Node {
    /// The node before, and the move from it. The start has neither.
    reached_by: Option<(NodeId, Move)>,
    position: Position,
    /// The first goes on with the same line, and the others begin variations.
    children: Vec<NodeId>,
    notes: Notes,
}

impl Node {
    fn new(reached_by: Option<(NodeId, Move)>, position: Position) -> Node {
        Node { reached_by, position, children: Vec::new(), notes: Notes::default() }
    }
}

#[derive(Clone, Debug)]
pub struct MoveTree {
    nodes: Vec<Node>,
}

impl MoveTree {
    /// No variation is added past this many moves, which keeps a study's record far under a record's limit.
    pub const MOST_MOVES: usize = 5_000;

    /// The game's moves as the main line.
    pub fn of(game: &Game) -> MoveTree {
        let start = Node::new(None, game.positions()[0]);
        let mut tree = MoveTree { nodes: vec![start] };
        tree.add_line(game);
        tree
    }

    /// Adds a game from the same start, and returns the node at its end.
    pub fn add_line(&mut self, game: &Game) -> NodeId {
        let steps = game.moves().iter().zip(&game.positions()[1..]);
        steps.fold(NodeId::START, |node, (played, reached)| self.attach(node, played, *reached))
    }

    /// The node that a move leads to, which is added unless it is there. `None` if the move is not legal, or
    /// the tree is full.
    pub fn add(&mut self, node: NodeId, played: &Move) -> Option<NodeId> {
        let reached = self.position(node).play(played).ok()?;
        let has_room = self.move_count() < MoveTree::MOST_MOVES || self.child_by(node, played).is_some();
        has_room.then(|| self.attach(node, played, reached))
    }

    fn attach(&mut self, parent: NodeId, played: &Move, position: Position) -> NodeId {
        self.child_by(parent, played).unwrap_or_else(|| {
            let child = NodeId(self.nodes.len());
            self.nodes.push(Node::new(Some((parent, played.clone())), position));
            self.nodes[parent.0].children.push(child);
            child
        })
    }

    fn child_by(&self, node: NodeId, played: &Move) -> Option<NodeId> {
        self.children(node).iter().copied().find(|&child| self.move_to(child) == Some(played))
    }

    pub fn contains(&self, node: NodeId) -> bool {
        node.0 < self.nodes.len()
    }

    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn variation_count(&self) -> usize {
        self.nodes.iter().map(|node| node.children.len().saturating_sub(1)).sum()
    }

    /// What was said of the move that leads to a node. The start's comment stands before the first move.
    pub fn comment(&self, node: NodeId) -> Option<&str> {
        Some(self.notes(node).comment.as_str()).filter(|comment| !comment.is_empty())
    }

    pub fn comment_count(&self) -> usize {
        self.nodes.iter().filter(|node| !node.notes.comment.is_empty()).count()
    }

    /// The text must have no braces, since it is written between them.
    pub(super) fn add_comment(&mut self, node: NodeId, text: &str) {
        let comment = &mut self.notes_mut(node).comment;
        comment.extend([if comment.is_empty() { "" } else { " " }, text]);
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        &self.nodes[node.0].notes
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.nodes[node.0].notes
    }

    /// Marks the move that leads to a node. The start has none to mark.
    pub fn mark_move(&mut self, node: NodeId, mark: Option<MoveMark>) {
        self.notes_mut(node).move_mark = mark.filter(|_| node != NodeId::START);
    }

    pub fn position(&self, node: NodeId) -> &Position {
        &self.nodes[node.0].position
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.0].reached_by.as_ref().map(|(parent, _)| *parent)
    }

    pub fn move_to(&self, node: NodeId) -> Option<&Move> {
        self.nodes[node.0].reached_by.as_ref().map(|(_, played)| played)
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// The node and those before it, back to the start.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// Where the node's own line ends.
    pub fn end_of_line(&self, node: NodeId) -> NodeId {
        std::iter::successors(Some(node), |&node| self.children(node).first().copied()).last().unwrap_or(node)
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        self.ancestry(node)
            .all(|node| self.parent(node).is_none_or(|parent| self.children(parent)[0] == node))
    }

    /// The game that leads to a node.
    pub fn game_to(&self, node: NodeId) -> Game {
        let moves: Vec<&Move> = self.ancestry(node).filter_map(|node| self.move_to(node)).collect();
        let mut game = Game::from_position(*self.position(NodeId::START));
        moves.into_iter().rev().try_for_each(|played| game.play(played.clone())).ok();
        game
    }

    pub fn main_line(&self) -> Game {
        self.game_to(self.end_of_line(NodeId::START))
    }

    /// Makes the way to a node the main line.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            sort::by_key(&mut self.nodes[parent.0].children, |&child| child != node);
            node = parent;
        }
    }

    /// Removes a move and all that follows it. Returns the node before it.
    pub fn cut(&mut self, node: NodeId) -> NodeId {
        let Some(before) = self.parent(node) else { return node };
        let mut kept = MoveTree::of(&self.game_to(NodeId::START));
        let (mut waiting, mut place) = (vec![(NodeId::START, NodeId::START)], NodeId::START);
        while let Some((old, new)) = waiting.pop() {
            place = if old == before { new } else { place };
            kept.notes_mut(new).clone_from(self.notes(old));
            for &child in self.children(old).iter().filter(|&&child| child != node) {
                waiting.extend(
                    self.move_to(child)
                        .map(|played| (child, kept.attach(new, played, *self.position(child)))),
                );
            }
        }
        *self = kept;
        place
    }

    /// Whether every line, comment and mark of `other` is in this tree too.
    pub fn includes(&self, other: &MoveTree) -> bool {
        let mut waiting = vec![(NodeId::START, NodeId::START)];
        while let Some((own, theirs)) = waiting.pop() {
            if !self.notes(own).includes(other.notes(theirs)) {
                return false;
            }
            for &child in other.children(theirs) {
                match other.move_to(child).and_then(|played| self.child_by(own, played)) {
                    Some(same) => waiting.push((same, child)),
                    None => return false,
                }
            }
        }
        self.position(NodeId::START) == other.position(NodeId::START)
    }
}
