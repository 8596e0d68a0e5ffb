//! How many different openings the top animals play.

use std::collections::HashMap;

use sixteen_soldiers::ai::Engine;
use sixteen_soldiers::ai::book::{Book, PositionKey, book_move};
use sixteen_soldiers::ai::levels::{Level, choose_move, search_nodes};
use sixteen_soldiers::rules::{Game, Side};

use crate::coach::RUNNING;
use crate::{Fallible, markdown};

/// Counts the different positions, mirror images as one, that the top animals reach against themselves, and the
/// traps that they set for the mongoose
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The leopard's search once it has left the book, in place of its clock
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
}

const COUNTED_AFTER: [usize; 3] = [4, 6, 8];
/// Every trap has been set and answered by then.
const TRAP_PLIES: usize = 16;

pub fn run(args: &Args) -> Fallible {
    let plies = COUNTED_AFTER.map(|plies| format!("After {plies} plies"));
    let others = ["Commonest of the last", "Book moves", "Sets a trap", "Springs it"].map(str::to_owned);
    markdown::heading(&format!("Openings in {} games", args.games), "Level", plies.into_iter().chain(others));
    for book in Book::CAPTURES.map(Book::nearest) {
        for level in [Level::TIGER, Level::HARDEST] {
            markdown::row(
                format!("{}, {}", level.animal(), book.rules().capture()),
                figures(book, level, args)?,
            );
        }
    }
    Ok(())
}

fn figures(book: &Book, level: Level, args: &Args) -> Fallible<Vec<String>> {
    let mut reached = COUNTED_AFTER.map(|_| HashMap::new());
    let (mut from_book, mut set, mut sprung) = (0, 0, 0);
    for seed in 0..u64::from(args.games) {
        let game = opening(book, [level; 2], seed, COUNTED_AFTER[2], args.nodes)?;
        for (plies, counts) in COUNTED_AFTER.into_iter().zip(&mut reached) {
            *counts.entry(PositionKey::of(game.truncated(plies).position())).or_insert(0) += 1;
        }
        from_book +=
            (0..COUNTED_AFTER[2]).filter(|&ply| book_move(&game.truncated(ply), seed).is_some()).count();

        let side = Side::ALL[seed as usize % 2];
        let levels = Side::ALL.map(|mover| if mover == side { level } else { Level::MONGOOSE });
        let game = opening(book, levels, seed, TRAP_PLIES, args.nodes)?;
        let passes = |plies_past, turn| {
            let mut positions = game.positions().iter().filter(|position| position.turn() == turn);
            positions
                .any(|position| book.traps().iter().any(|trap| trap.plies_past(position) == Some(plies_past)))
        };
        set += usize::from(passes(0, !side));
        sprung += usize::from(passes(1, side));
    }
    let share = |count: usize, of: usize| format!("{}%", markdown::whole(100.0 * count as f64 / of as f64));
    let (games, commonest) = (args.games as usize, reached[2].values().copied().max().unwrap_or(0));
    let shares = [(commonest, games), (from_book, games * COUNTED_AFTER[2]), (set, games), (sprung, games)];
    let counts = reached.iter().map(|counts| counts.len().to_string());
    Ok(counts.chain(shares.map(|(count, of)| share(count, of))).collect())
}

fn opening(book: &Book, levels: [Level; 2], seed: u64, plies: usize, nodes: u64) -> Fallible<Game> {
    let (mut game, mut engine) = (Game::new(book.rules()), Engine::new(0));
    while game.moves().len() < plies {
        let played = match levels[game.position().turn().index()] {
            Level::HARDEST if book_move(&game, seed).is_none() => search_nodes(nodes, &game, seed, &RUNNING),
            level => choose_move(level, &game, seed, &mut engine, &RUNNING),
        };
        let Some(played) = played else { break };
        game.play(played)?;
    }
    Ok(game)
}
