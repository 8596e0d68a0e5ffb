//! The proof of a trap. The book only says what is claimed: the count knows nothing but the rules.

use sixteen_soldiers::ai::book::{Book, Trap};
use sixteen_soldiers::rules::{Game, Move, Position, Side};

use super::cell;
use crate::Fallible;
use crate::coach::judge::SearchQuestion;

pub fn report(book: &Book) -> Fallible {
    let capture = book.rules().capture();
    for (number, trap) in (1..).zip(book.traps()) {
        let set = trap.set();
        let escapes = Vec::from_iter(book.sound_moves(set.position()).into_iter().map(|sound| sound.played));
        let unlisted =
            set.positions().iter().zip(set.moves()).find(|(from, played)| !book.is_sound(from, played));
        let proof = match unlisted {
            Some((_, played)) => Err(format!("{played} is not a sound move of the book")),
            None => prove(trap, &escapes),
        };
        proof
            .map_err(|fault| format!("{capture} trap {number}, {}: {fault}", cell(trap.entered().moves())))?;
    }
    println!("{capture}: {} positions, {} traps proved", book.position_count(), book.traps().len());
    Ok(())
}

/// `escapes` are the replies that are said to keep out of it.
pub fn prove(trap: &Trap, escapes: &[Move]) -> Result<(), String> {
    let (set, side, stones) = (trap.set(), trap.setter(), trap.stones as i32);
    // The reply is the first of the turns that are counted.
    let leads = |game: &Game, played: &Move, lead: i32, turns: u32| {
        SearchQuestion { side, lead, may_finish: true }.after(game, played, turns)
    };
    let claim = |truth, wanted: bool, fault: String| match truth {
        Some(found) if found == wanted => Ok(()),
        Some(_) => Err(fault),
        None => Err(format!("the count is too long to rule out that {fault}")),
    };
    let (reply, turns) = (trap.reply(), trap.plies + 1);
    claim(Some(stones > 0 && lead(set.position(), side) == 0), true, "it wins no lead".to_owned())?;
    claim(leads(&set, reply, 1, 1), false, format!("{reply} loses to the captures on the board"))?;
    for turns in [turns, turns + 2] {
        claim(leads(&set, reply, stones, turns), true, format!("a defence holds for {} plies", turns - 1))?;
    }
    // The top animals play the line's moves, and a hint shows them, so each must keep the gain.
    for (made, played) in (0..).zip(trap.win()).step_by(2) {
        let before = trap.game().truncated(set.moves().len() + 1 + made as usize);
        let left = (trap.plies + 2).saturating_sub(made).max(1);
        claim(leads(&before, played, stones, left), true, format!("{played} lets the gain go"))?;
    }
    claim(
        Some(lead(trap.game().position(), side) >= stones),
        true,
        "its line ends short of the gain".to_owned(),
    )?;
    claim(Some(escapes.is_empty()), false, "the book has no way out of it".to_owned())?;
    escapes
        .iter()
        .try_for_each(|escape| claim(leads(&set, escape, 1, turns), false, format!("{escape} loses too")))
}

fn lead(position: &Position, side: Side) -> i32 {
    position.lost(!side) as i32 - position.lost(side) as i32
}
