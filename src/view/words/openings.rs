//! The opening book and its traps. Nothing in it has a traditional name, so traps go by number.

use sixteen_soldiers_ui::{Icon, Tone};

use super::rules;
use super::study::short_move;
use crate::ai::book::Trap;
use crate::controller::{BookNote, TrapId, TrapPrompt, TrapRole};
use crate::rules::{Game, Move, Side};
use crate::view::language::{digits, listed, tr, trn};

/// The message names so many sound moves, and the list has the rest.
const NAMED_MOVES: usize = 3;
/// A longer row would be wrapped on a small phone, perhaps at the hyphen of a move.
const PLIES_TO_A_ROW: usize = 4;

pub fn trap(id: TrapId) -> String {
    tr!("Trap {}", digits(id.number))
}

pub fn role(role: TrapRole) -> (Icon, String) {
    match role {
        TrapRole::Spring => (Icon::Trap, tr!("Spring it")),
        TrapRole::Avoid => (Icon::Shield, tr!("Avoid it")),
    }
}

/// The moves of a game that White began, after the first `skipped`, with their numbers.
pub fn numbered(game: &Game, skipped: usize) -> String {
    let word = |(ply, played): (usize, &Move)| match (ply / 2 + 1, ply % 2) {
        (number, 0) => format!("{number}.\u{a0}{}", short_move(played)),
        (number, _) if ply == skipped => format!("{number}…\u{a0}{}", short_move(played)),
        _ => short_move(played),
    };
    let words = Vec::from_iter(game.moves().iter().enumerate().skip(skipped).map(word));
    Vec::from_iter(words.chunks(PLIES_TO_A_ROW).map(|row| row.join(" "))).join("\n")
}

/// The last move, and the rule that the book is for.
pub fn title(game: &Game) -> String {
    let last = game.moves().len().checked_sub(1).map_or_else(|| tr!("Openings"), |ply| numbered(game, ply));
    listed([last, rules::capture(game.rules().capture())])
}

/// What the setter does once the reply has been played. `names` are White's and Black's.
pub fn outcome(trap: &Trap, names: &[String; 2]) -> String {
    let lost = |side: Side| trap.game().position().lost(side) - trap.set().position().lost(side);
    let name = &names[trap.setter().index()];
    match (lost(trap.setter()), lost(!trap.setter())) {
        (0, taken) => tr!("{0} takes {1} and gives nothing.", name, digits(taken)),
        (given, taken) => tr!("{0} gives {1} and takes {2}.", name, digits(given), digits(taken)),
    }
}

pub fn note(note: &BookNote, names: &[String; 2]) -> (Tone, Icon, String) {
    match note {
        BookNote::Sound { moves, sets } => {
            let named = moves.iter().take(NAMED_MOVES).map(short_move);
            let rest = if moves.len() > NAMED_MOVES { "…" } else { "" };
            let list = tr!("Sound moves: {}", Vec::from_iter(named).join(", ") + rest);
            let sets = sets
                .iter()
                .map(|(played, id)| tr!("{0} sets trap {1}.", short_move(played), digits(id.number)));
            (Tone::Plain, Icon::None, Vec::from_iter([list].into_iter().chain(sets)).join("\n"))
        }
        BookNote::Trap { id, reply, stones } => {
            let loss = trn!(
                "It looks safe, but loses {n} stone." | "It looks safe, but loses {n} stones." % *stones
            );
            (Tone::Urgent, Icon::Trap, format!("{}: {}? {loss}", trap(*id), short_move(reply)))
        }
        BookNote::Sprung(id) => {
            let gain = id.trap().map(|trap| outcome(trap, names)).unwrap_or_default();
            (Tone::Good, Icon::Trap, format!("{}: {gain}", trap(*id)))
        }
        BookNote::Unsound(played) => {
            (Tone::Urgent, Icon::Warning, tr!("The book has better moves than {}.", short_move(played)))
        }
        BookNote::Ended => (Tone::Plain, Icon::Study, tr!("The book ends here. Tap Study to go on.")),
    }
}

pub fn prompt(prompt: &TrapPrompt) -> (Tone, Icon, String) {
    let again = |text: String| (Tone::Plain, Icon::Rematch, tr!("{} Try again.", text));
    match prompt {
        TrapPrompt::Set(played) => {
            (Tone::Plain, Icon::Trap, tr!("Set the trap: play {}.", short_move(played)))
        }
        TrapPrompt::Avoid => (Tone::Plain, Icon::Shield, tr!("A trap is set for you. Find a sound move.")),
        TrapPrompt::WalkedIn => again(tr!("That is the trap!")),
        TrapPrompt::NotInTheBook(played) => {
            again(tr!("The book has better moves than {}.", short_move(played)))
        }
        TrapPrompt::Avoided(reply) => (
            Tone::Good,
            Icon::StarFilled,
            format!("{} {}", tr!("Well done!"), tr!("The trap was {}.", short_move(reply))),
        ),
    }
}
