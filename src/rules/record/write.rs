//! Writes a record, with any variations, comments and marks.

use super::header::{Key, Tag};
use super::{Record, marks, tag};
use crate::rules::notes::MoveMark;
use crate::rules::tree::{MoveTree, NodeId};
use crate::rules::{Move, Position, Side};

/// The tag, with its value, that makes a record a study even if it has no variation.
pub(super) const STUDY_TAG: (&str, &str) = ("Event", "Study");
/// Short enough that mail does not wrap it.
const LINE_WIDTH: usize = 72;

/// A part of a written tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// With what is written before it: nothing, `3. ` for White's turn, or `3... ` for Black's.
    Move(NodeId, String),
    /// A variation begins, in place of the last move of the line that it leaves.
    Open,
    Close,
}

impl MoveTree {
    /// Each move, then its variations in brackets, and then the rest of its line.
    pub fn items(&self) -> Vec<Item> {
        let first_after = |node| self.children(node).first().map(|&next| Item::Move(next, String::new()));
        let (mut items, mut pending) = (Vec::new(), Vec::from_iter(first_after(NodeId::START)));
        // The number of each move's turn.
        let mut numbers = vec![0; self.move_count() + 1];
        while let Some(mut item) = pending.pop() {
            if let Item::Move(node, label) = &mut item {
                let is_huff = |node| matches!(self.move_to(node), Some(Move::Huff(_)));
                let parent = self.parent(*node).unwrap_or_default();
                let mover = self.position(parent).turn();
                // A huff and the move after it are one turn.
                let opens_turn = mover == Side::White && !is_huff(parent);
                numbers[node.0] = (numbers[parent.0] + usize::from(opens_turn)).max(1);
                // With no number, a huff that is cut after its star would look like the record's end.
                if opens_turn || is_huff(*node) || !matches!(items.last(), Some(Item::Move(..))) {
                    *label =
                        format!("{}{} ", numbers[node.0], if mover == Side::White { "." } else { "..." });
                }
                pending.extend(first_after(*node));
                for &other in self.children(parent).strip_prefix(&[*node]).unwrap_or_default().iter().rev() {
                    pending.extend([Item::Close, Item::Move(other, String::new()), Item::Open]);
                }
            }
            items.push(item);
        }
        items
    }

    /// The start, and then every move in the written order, which is the same after saving and reading.
    pub fn nodes_as_written(&self) -> impl Iterator<Item = NodeId> {
        let node = |item| if let Item::Move(node, _) = item { Some(node) } else { None };
        [NodeId::START].into_iter().chain(self.items().into_iter().filter_map(node))
    }

    /// Brackets stand apart from the moves, since `8)` could be taken for a smiley.
    pub fn words(&self) -> Vec<String> {
        let comment = |node| marks::braced(self.notes(node));
        let sign = |node| self.notes(node).move_mark().map_or("", MoveMark::sign);
        let words = |item| match item {
            Item::Move(node, label) => {
                [self.move_to(node).map(|it| format!("{label}{it}{}", sign(node))), comment(node)]
            }
            Item::Open => [Some("(".to_owned()), None],
            Item::Close => [Some(")".to_owned()), None],
        };
        comment(NodeId::START).into_iter().chain(self.items().into_iter().flat_map(words).flatten()).collect()
    }

    /// A record that any release can read as its main line.
    pub fn record(&self, mut tags: Vec<Tag>) -> String {
        tags.retain(|(name, _)| !name.eq_ignore_ascii_case(STUDY_TAG.0));
        tags.push((STUDY_TAG.0.to_owned(), STUDY_TAG.1.to_owned()));
        write(&Record::new(self.main_line(), tags), self)
    }
}

pub(super) fn write(Record { game, tags }: &Record, tree: &MoveTree) -> String {
    let usual_start = game.positions()[0] == Position::start(game.rules());
    let keys = Key::ALL.into_iter().filter(|&key| key != Key::Fen || !usual_start);
    let mut text: String = keys.map(|key| tag::line(key.name(), &key.value_in(game))).collect();
    text.extend(tags.iter().map(|(name, value)| tag::line(name, value)));

    let mut width = LINE_WIDTH;
    for word in tree.words().into_iter().chain([Key::Result.value_in(game)]) {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        width = if fits { width + 1 } else { 0 } + word.len();
        text.extend([if fits { " " } else { "\n" }, &word]);
    }
    text + "\n"
}
