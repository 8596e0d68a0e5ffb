//! Hangs variations, comments and marks on a game's moves.

use super::notation::{self, Token, find_move};
use super::read::Aside;
use super::symbols::{Span, Symbols, fold, pattern};
use super::{marks, route};
use crate::rules::tree::{MoveTree, NodeId};
use crate::rules::{Game, excerpt};

/// The bytes of comment that a tree takes, which keeps its record far under a record's limit.
const COMMENT_ROOM: usize = 1 << 18;

/// A part of a text that is not kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LeftOut {
    /// A variation, from this move on. The move is as it was written.
    IllegalVariation(String),
    /// So many moves of variations found the tree full.
    MovesPastLimit(usize),
    /// The start of a comment.
    Text(String),
}

impl MoveTree {
    /// `main_line` with the variations, comments and marks that [`MoveTree::words`] wrote.
    pub fn read(main_line: &Game, saved_words: &str) -> MoveTree {
        let symbols = Symbols::new(saved_words);
        let mut variations = Variations::new(&symbols, main_line);
        variations.read(0..symbols.ascii.len());
        variations.add_comments();
        variations.tree
    }
}

pub(super) struct Variations<'a> {
    symbols: &'a Symbols<'a>,
    tree: MoveTree,
    /// Where the line stands, or `None` once it has lost a move.
    node: Option<NodeId>,
    /// The moves up to there, since only a game knows when it is over.
    game: Game,
    comments: Vec<(Option<NodeId>, Span)>,
    left_out: Vec<LeftOut>,
    past_limit: usize,
    work: usize,
}

impl<'a> Variations<'a> {
    pub fn new(symbols: &'a Symbols<'a>, main_line: &Game) -> Variations<'a> {
        let (tree, node, game) = (MoveTree::of(main_line), Some(NodeId::START), main_line.truncated(0));
        let (comments, left_out, past_limit, work) = Default::default();
        Variations { symbols, tree, node, game, comments, left_out, past_limit, work }
    }

    /// The tree with what the reader set aside, whether it is a study, and what is not kept.
    pub fn keep(mut self, asides: &[Aside], mut is_study: bool) -> (MoveTree, bool, Vec<LeftOut>) {
        let main_line = self.tree.main_line();
        let link = pattern!(r"^\{[\s>]*(?:\S*://[^#]*|\S*)#[game2=\s>]{5}");
        for (span, moves, is_after_result) in asides.iter().cloned() {
            // The main line's nodes are numbered in their order.
            self.node = Some(NodeId(moves));
            let since = main_line.moves().get(self.game.moves().len()..moves).unwrap_or_default();
            since.iter().for_each(|played| _ = self.game.play(played.clone()));
            let text = &self.symbols.ascii[span.clone()];
            // Brackets hold a variation if they start with a move, and it is not the start of a sentence.
            let mut tokens = notation::tokens(self.symbols, span.clone()).map(|(token, _)| token);
            if moves > 0
                && text.starts_with('(')
                && tokens.next() == Some(Token::Move)
                && tokens.next() != Some(Token::Word)
            {
                self.read(span);
            } else if !link.is_match(text) {
                is_study |= text.starts_with('{') && !is_after_result;
                self.comments.push((self.node, span));
            }
        }
        is_study |= self.tree.move_count() > main_line.moves().len();
        // A game keeps no comments, and its marks and smileys are not worth a mention.
        self.comments.retain_mut(|(node, span)| {
            *node = node.filter(|_| is_study);
            is_study || self.symbols.ascii[span.clone()].contains(char::is_alphabetic)
        });
        self.add_comments();
        self.left_out.extend((self.past_limit > 0).then_some(LeftOut::MovesPastLimit(self.past_limit)));
        (self.tree, is_study, self.left_out)
    }

    fn read(&mut self, span: Span) {
        let (symbols, mut at) = (self.symbols, span.start);
        // For each open bracket, the move that its line stands in for, and how many moves led there.
        let mut forks = Vec::new();
        // A comment before a variation's first move belongs to that move. This is where such comments start.
        let mut opening = None;
        while at < span.end {
            let (first, (token, mut end)) = (symbols.get(at), notation::token(symbols, at));
            if first == Some(b'(') {
                forks.push((self.node, self.game.moves().len()));
                self.node = self.node.and_then(|node| self.tree.parent(node));
                self.node.inspect(|_| _ = self.game.undo());
                opening = Some(self.comments.len());
            } else if first == Some(b')') {
                forks.pop().into_iter().for_each(|fork| self.resume(fork));
                opening = None;
            } else if matches!(first, Some(b'{' | b';')) {
                end = if first == Some(b';') { symbols.skip_to(at, b"(){\n") } else { end };
                self.comments.push((self.node, at..end));
            } else if token == Token::Move {
                self.play(at..end, true);
                let waiting = opening.take().unwrap_or(self.comments.len());
                self.comments[waiting..].iter_mut().for_each(|(node, _)| *node = self.node);
            } else if token == Token::Word || matches!(first, Some(b'!' | b'?' | b'$')) {
                end = if token == Token::Word { symbols.skip_to(at, b" \n(){") } else { end };
                match find_move(&symbols.ascii[at..end]) {
                    Some(_) => self.play(at..end, false),
                    None => self.comments.push((self.node, at..end)),
                }
            } else if symbols.ascii[at..end].ends_with(')') {
                // The bracket closes a variation, and is no part of a move's number.
                end -= 1;
            }
            at = end;
        }
    }

    /// Goes back to the move that a variation stood in for.
    fn resume(&mut self, (node, moves): (Option<NodeId>, usize)) {
        self.node = node;
        if let Some(played) = node.and_then(|node| self.tree.move_to(node)) {
            while self.game.moves().len() >= moves && self.game.undo().is_some() {}
            _ = self.game.play(played.clone());
        }
    }

    fn play(&mut self, span: Span, is_well_formed: bool) {
        let Some(node) = self.node.take() else {
            return self.past_limit += usize::from(self.past_limit > 0);
        };
        let written = is_well_formed.then(|| &self.symbols.ascii[span.clone()]);
        let played = written.and_then(|it| route::meant(self.game.position(), it, &mut self.work).ok());
        match played.filter(|played| self.game.play(played.clone()).is_ok()) {
            Some(played) => {
                self.node = self.tree.add(node, &played);
                self.past_limit += usize::from(self.node.is_none());
            }
            None => self.left_out.push(LeftOut::IllegalVariation(excerpt(self.symbols.original(span)))),
        }
    }

    fn add_comments(&mut self) {
        let mut room = COMMENT_ROOM;
        for (node, span) in std::mem::take(&mut self.comments) {
            let bracket = usize::from(matches!(self.symbols.get(span.start), Some(b'(' | b'[')));
            let start = self.symbols.skip_any(span.start, b";%#/").min(span.end) + bracket;
            let text =
                pattern!(r"\n[>\s]*").replace_all(self.symbols.original(start..span.end - bracket), " ");
            let words = text
                .split(|it: char| it.is_control() || matches!(fold(it), Some(b' ' | b'\n' | b'{' | b'}')));
            let mut text = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
            if let Some(node) = node {
                let is_bare = matches!(self.symbols.get(span.start), Some(b'!' | b'?' | b'$'));
                let is_unmarked = node != NodeId::START && self.tree.notes(node).move_mark().is_none();
                if let Some(mark) = (is_bare && is_unmarked).then(|| marks::move_mark(&text)).flatten() {
                    self.tree.mark_move(node, Some(mark));
                    continue;
                }
                text = marks::take_board_marks(&text, self.game.rules().board(), self.tree.notes_mut(node));
            }
            match node {
                _ if text.is_empty() => {}
                Some(node) if text.len() < room => {
                    room -= text.len() + 1;
                    self.tree.add_comment(node, &text);
                }
                _ => self.left_out.push(LeftOut::Text(excerpt(&text))),
            }
        }
    }
}
