//! The players and the computer's characters.

use crate::ai::levels::Level;
use crate::controller::Mode;
use crate::store::{Animal, Colour, Player, SavedGame, Seat, Store, Tally};
use crate::view::language::{digits, listed, tr};

pub fn mode(mode: Mode) -> String {
    match mode {
        Mode::Computer => tr!("Play the computer"),
        Mode::TwoPlayers => tr!("Two players"),
    }
}

/// The player's animal, with a number if an earlier player is that animal too.
pub fn name(player: &Player, store: &Store) -> String {
    match store.namesake_number(player.id) {
        Some(number) => unbroken(&format!("{} {}", animal(player.animal), digits(number))),
        None => animal(player.animal),
    }
}

pub fn seat(seat: Seat, store: &Store) -> String {
    match (seat, seat.player().and_then(|id| store.any_player(id))) {
        (Seat::Computer(level), _) => opponent(level),
        (_, Some(player)) => name(player, store),
        (_, None) => tr!("Guest"),
    }
}

/// White's and Black's. Two guests, as in a pasted game, go by their stones.
pub fn names(saved: &SavedGame, store: &Store) -> [String; 2] {
    if saved.seats == [Seat::Guest; 2] {
        store.settings().stone_colours.map(colour)
    } else {
        saved.seats.map(|taken| seat(taken, store))
    }
}

pub fn pairing(saved: &SavedGame, store: &Store) -> String {
    let [white, black] = names(saved, store);
    tr!("{0} against {1}", white, black)
}

pub fn tally(tally: Tally) -> String {
    let counts = [
        tr!("Won {}", digits(tally.wins)),
        tr!("Lost {}", digits(tally.losses)),
        tr!("Drawn {}", digits(tally.draws)),
    ];
    listed(counts.map(|count| unbroken(&count)))
}

pub fn running_score(player: &Player, rival: &Player, store: &Store) -> String {
    let tally = player.against.get(&rival.id).copied().unwrap_or_default();
    format!(
        "{} {} – {} {}",
        name(player, store),
        digits(tally.wins),
        digits(tally.losses),
        name(rival, store)
    )
}

pub fn level_number(level: Level) -> String {
    unbroken(&tr!("Level {}", digits(level)))
}

pub fn animal(animal: Animal) -> String {
    match animal {
        Animal::Cat => tr!("Cat"),
        Animal::Deer => tr!("Deer"),
        Animal::Turtle => tr!("Turtle"),
        Animal::Fish => tr!("Fish"),
        Animal::Frog => tr!("Frog"),
        Animal::Bear => tr!("Bear"),
        Animal::Fox => tr!("Fox"),
        Animal::Cow => tr!("Cow"),
    }
}

pub fn colour(colour: Colour) -> String {
    match colour {
        Colour::Ivory => tr!("White"),
        Colour::Charcoal => tr!("Brown"),
        Colour::Red => tr!("Red"),
        Colour::Blue => tr!("Blue"),
        Colour::Green => tr!("Green"),
        Colour::Gold => tr!("Yellow"),
    }
}

pub fn opponent(level: Level) -> String {
    character(level).0
}

/// One line on how a character plays.
pub fn manner(level: Level) -> String {
    character(level).1
}

fn character(level: Level) -> (String, String) {
    match level.number() {
        1 => (tr!("Chick"), tr!("Leaves stones for you. Take them!")),
        2 => (tr!("Rabbit"), tr!("Hops without looking. Keep your own stones safe!")),
        3 => (tr!("Goat"), tr!("Watches the front. Leap sideways or backwards!")),
        4 => (tr!("Squirrel"), tr!("Sometimes forgets to look. Look before every move!")),
        5 => (tr!("Monkey"), tr!("Misses double leaps. Can you find them?")),
        6 => (tr!("Parrot"), tr!("Grabs every stone. Give one to get two!")),
        7 => (tr!("Peacock"), tr!("Struts in the middle. Use the edges!")),
        8 => (tr!("Mongoose"), tr!("Quick, but never plans. Set a trap!")),
        9 => (tr!("Owl"), tr!("Defends patiently. Get ahead, then close in!")),
        10 => (tr!("Elephant"), tr!("Plans ahead. Use every trick you know!")),
        11 => (tr!("Tiger"), tr!("Sets deep traps. Beware of its gifts!")),
        _ => (tr!("Leopard"), tr!("Plays its very best. A draw is great!")),
    }
}

/// Keeps a number on the same line as its word.
fn unbroken(text: &str) -> String {
    text.replace(' ', "\u{a0}")
}
