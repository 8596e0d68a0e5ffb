//! How the top animals play from the book.

use rand::seq::IndexedRandom;

use super::Book;
use crate::ai::levels::dice;
use crate::rules::{Game, Move, Position};

/// How much likelier than another sound move is one that sets a trap, and one on the way to the mover's own trap.
const SETS_A_TRAP: u32 = 5;
const LEADS_TO_A_TRAP: u32 = 2;
/// The book's searches knew nothing of a stall, so it is left well before one.
const MOST_QUIET_MOVES: u32 = 30;

/// A sound move that repeats no position, chosen by the seed, or the next move of a trap that has been walked into.
/// `None` where the book has ended, and under rules that it was not made for.
pub fn book_move(game: &Game, seed: u64) -> Option<Move> {
    let position = game.position();
    if game.outcome().is_some() || position.quiet_moves() > MOST_QUIET_MOVES {
        return None;
    }
    let book = Book::for_rules(game.rules())?;
    let mut sprung =
        book.traps().iter().filter(|trap| trap.plies_past(position).is_some_and(is_setters_turn));
    if let Some(winning) = sprung.find_map(|trap| trap.next_move(position)) {
        return Some(winning);
    }
    let choices = book.fresh_moves(game);
    let (played, _) =
        choices.choose_weighted(&mut dice(seed, game), |(_, after)| weight(book, after)).ok()?;
    Some(played.clone())
}

fn is_setters_turn(plies_past: isize) -> bool {
    plies_past > 0 && plies_past % 2 == 1
}

fn weight(book: &Book, after: &Position) -> u32 {
    let weights = book.traps().iter().map(|trap| match trap.plies_past(after) {
        Some(0) => SETS_A_TRAP,
        Some(plies) if plies < 0 && plies % 2 == 0 => LEADS_TO_A_TRAP,
        _ => 1,
    });
    weights.max().unwrap_or(1)
}
