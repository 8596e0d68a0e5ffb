//! A tree of variations in the order in which it is written, as a record's text, and back.

use std::fmt;

use super::{MoveTree, NodeId};
use crate::rules::{Game, Move, Record, Side};

/// The tag, with its value, of a record whose variations are to be kept.
const STUDY_TAG: (&str, &str) = ("Event", "Study");
/// Short enough that mail does not wrap it.
const LINE_WIDTH: usize = 72;

/// A part of a written tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Move(NodeId, Label),
    /// A variation begins, in place of the last move of the line that it leaves.
    Open,
    Close,
}

/// What is written before a move: nothing, `3.` for White's turn, or `3...` for Black's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label(Option<(usize, Side)>);

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some((number, Side::White)) => write!(f, "{number}. "),
            Some((number, Side::Black)) => write!(f, "{number}... "),
            None => Ok(()),
        }
    }
}

/// What has yet to be written.
enum Pending {
    /// A move, with the number of the turn before it, and whether its variations follow it.
    Move(NodeId, usize, bool),
    /// All that follows a move, with that move's number.
    After(NodeId, usize),
    Bracket(Item),
}

impl MoveTree {
    /// Each move, then its variations in brackets, and then the rest of its line.
    pub fn items(&self) -> Vec<Item> {
        let (mut items, mut pending) = (Vec::new(), vec![Pending::After(NodeId::START, 0)]);
        while let Some(next) = pending.pop() {
            match next {
                Pending::Bracket(bracket) => items.push(bracket),
                Pending::After(node, number) => {
                    pending
                        .extend(self.children(node).first().map(|&next| Pending::Move(next, number, true)));
                }
                Pending::Move(node, before, has_variations) => {
                    let parent = self.parent(node).unwrap_or_default();
                    let mover = self.position(parent).turn();
                    // A huff and the move after it are one turn.
                    let opens_turn =
                        mover == Side::White && !matches!(self.move_to(parent), Some(Move::Huff(_)));
                    let number = (before + usize::from(opens_turn)).max(1);
                    let is_labelled = opens_turn || !matches!(items.last(), Some(Item::Move(..)));
                    items.push(Item::Move(node, Label(is_labelled.then_some((number, mover)))));
                    pending.push(Pending::After(node, number));
                    for &other in self.children(parent)[1..].iter().rev().filter(|_| has_variations) {
                        let variation = Pending::Move(other, before, false);
                        pending.extend([
                            Pending::Bracket(Item::Close),
                            variation,
                            Pending::Bracket(Item::Open),
                        ]);
                    }
                }
            }
        }
        items
    }

    /// The start, and then every move in the written order, which is the same after saving and reading.
    pub fn nodes_as_written(&self) -> impl Iterator<Item = NodeId> {
        let moves = self
            .items()
            .into_iter()
            .filter_map(|item| if let Item::Move(node, _) = item { Some(node) } else { None });
        [NodeId::START].into_iter().chain(moves)
    }

    /// Brackets stand apart from the moves, since `8)` could be taken for a smiley.
    pub fn words(&self) -> Vec<String> {
        let word = |item| match item {
            Item::Move(node, label) => {
                self.move_to(node).map(|played| format!("{label}{played}")).unwrap_or_default()
            }
            Item::Open => "(".to_owned(),
            Item::Close => ")".to_owned(),
        };
        self.items().into_iter().map(word).collect()
    }

    /// A record that any release can read as its main line.
    pub fn record(&self, mut tags: Vec<(String, String)>) -> String {
        tags.retain(|(name, _)| !name.eq_ignore_ascii_case(STUDY_TAG.0));
        tags.push((STUDY_TAG.0.to_owned(), STUDY_TAG.1.to_owned()));
        let plain = Record::new(self.main_line(), tags).to_string();
        let (mut text, mut width) = (
            plain.split_inclusive('\n').take_while(|line| line.starts_with('[')).collect::<String>(),
            LINE_WIDTH,
        );
        let result = plain.split_whitespace().next_back().map(str::to_owned);
        for word in self.words().into_iter().chain(result) {
            let fits = width + 1 + word.len() <= LINE_WIDTH;
            width = if fits { width + 1 } else { 0 } + word.len();
            text.push(if fits { ' ' } else { '\n' });
            text += &word;
        }
        text + "\n"
    }

    /// The tree of a record that was written as a study. `text` is what `record` was read from.
    pub fn of_record(record: &Record, text: &str) -> Option<MoveTree> {
        let is_study = |(name, value): &(String, String)| {
            name.eq_ignore_ascii_case(STUDY_TAG.0) && value.eq_ignore_ascii_case(STUDY_TAG.1)
        };
        let moves = text.rsplit_once(']').map_or(text, |(_, moves)| moves);
        record.tags().iter().any(is_study).then(|| MoveTree::read(record.game(), moves))
    }

    /// `main_line` with the variations in `text`. A variation ends at its first move that is not legal, and words
    /// that are no moves are passed over.
    pub fn read(main_line: &Game, text: &str) -> MoveTree {
        let mut tree = MoveTree::of(main_line);
        let (mut game, mut node) = (main_line.truncated(0), NodeId::START);
        // For each open bracket, the node that its line stands in for.
        let mut replaced: Vec<NodeId> = Vec::new();
        // How many brackets, counting its own, are open since a line went wrong.
        let mut lost_depth = 0;
        let spaced = text.to_ascii_lowercase().replace('(', " ( ").replace(')', " ) ");
        for word in spaced.split(|c: char| c.is_whitespace() || c == '.') {
            match word {
                "(" if lost_depth > 0 => lost_depth += 1,
                // Before a line's first move there is nothing for a variation to stand in for.
                "(" if node == replaced.last().and_then(|&last| tree.parent(last)).unwrap_or_default() => {
                    lost_depth = 2
                }
                ")" if lost_depth > 1 => lost_depth -= 1,
                "(" => {
                    replaced.push(node);
                    game.undo();
                    node = tree.parent(node).unwrap_or_default();
                }
                ")" => {
                    let Some(resumed) = replaced.pop() else { continue };
                    tree.walk(&mut game, node, resumed);
                    (node, lost_depth) = (resumed, 0);
                }
                _ if lost_depth > 0 => {}
                _ => {
                    let Ok(played) = word.parse::<Move>() else { continue };
                    match game.outcome().is_none().then(|| tree.add(node, &played)).flatten() {
                        Some(next) if game.play(played).is_ok() => node = next,
                        _ => lost_depth = 1,
                    }
                }
            }
        }
        tree
    }

    /// Takes `game` from the end of a variation to the move that the variation stood in for.
    fn walk(&self, game: &mut Game, from: NodeId, to: NodeId) {
        let fork = self.parent(to).unwrap_or_default();
        self.ancestry(from).take_while(|&node| node != fork).for_each(|_| _ = game.undo());
        self.move_to(to).into_iter().for_each(|played| _ = game.play(played.clone()));
    }
}
