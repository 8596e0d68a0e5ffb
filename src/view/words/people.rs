//! The players and the computer's characters.

use std::cell::Cell;
use std::collections::HashMap;

use crate::ai::levels::Level;
use crate::controller::Mode;
use crate::rules::Side;
use crate::store::{Avatar, Colour, Name, Player, SavedGame, Seat, Store, Tally};
use crate::view::fonts;
use crate::view::language::{digits, listed, tr};
pub use crate::view::names::brief;
use crate::view::names::{SOFT_BREAK, WIDEST_WORD, breakable, plain, shortened};

/// In ems.
const WIDEST_OF_TWO: f32 = 7.0;
/// A study with no players is known by this many of its first moves.
const NAMING_PLIES: usize = 2;

thread_local! {
    static SHOWS_NAMES: Cell<bool> = const { Cell::new(true) };
}

/// Unless `shows_names`, whatever `write` says calls everyone by their face.
pub fn naming_them<T>(shows_names: bool, write: impl FnOnce() -> T) -> T {
    let before = SHOWS_NAMES.replace(shows_names);
    let written = write();
    SHOWS_NAMES.set(before);
    written
}

pub fn mode(mode: Mode) -> String {
    match mode {
        Mode::Computer => tr!("Play the computer"),
        Mode::TwoPlayers => tr!("Two players"),
    }
}

/// The player's name, or else their face's.
pub fn called(player: &Player) -> String {
    given_name(player).map_or_else(|| avatar(player.avatar), typed)
}

/// As [`called`], with a number if an earlier player is called that too.
pub fn name(player: &Player, store: &Store) -> String {
    let shown = called(player);
    let called = plain(&shown).to_lowercase();
    let faces = Vec::from_iter(Avatar::all().filter(|&face| avatar(face).to_lowercase() == called));
    let is_namesake = |other: &Player| {
        let is_named_so = other.name.as_ref().is_some_and(|name| name.as_str().to_lowercase() == called);
        let has_that_face = faces.contains(&other.avatar);
        // The fonts are asked last, since this is done for every pair of players in a list.
        (is_named_so || has_that_face)
            && if given_name(other).is_some() { is_named_so } else { has_that_face }
    };
    match store.number_among(player.id, is_namesake) {
        Some(number) => with_number(&shown, number),
        None => shown,
    }
}

/// As [`name`], for players who are not this phone's, in their order.
pub fn names_among<'a>(players: impl Iterator<Item = &'a Player>) -> Vec<String> {
    let mut counts = HashMap::new();
    let numbered = |shown: String| match *counts
        .entry(plain(&shown).to_lowercase())
        .and_modify(|it| *it += 1)
        .or_insert(1)
    {
        1 => shown,
        number => with_number(&shown, number),
    };
    players.map(called).map(numbered).collect()
}

fn with_number(shown: &str, number: u32) -> String {
    format!("{shown}\u{a0}{}", digits(number))
}

/// `None` also for a name that cannot be drawn, which a backup or a record may bring.
fn given_name(player: &Player) -> Option<&Name> {
    player.name.as_ref().filter(|name| can_be_shown(name))
}

fn can_be_shown(name: &Name) -> bool {
    SHOWS_NAMES.get() && fonts::lacking(name.as_str()).next().is_none()
}

/// Someone who is called "You" is still spoken of in the third person.
fn typed(name: &Name) -> String {
    let mut shown = breakable(name.as_str(), WIDEST_WORD);
    shown.extend(is_you(&shown).then_some(SOFT_BREAK));
    shown
}

pub fn seat(seat: Seat, store: &Store) -> String {
    match (seat, seat.player().and_then(|id| store.any_player(id))) {
        (Seat::Computer(level), _) => opponent(level),
        (_, Some(player)) => name(player, store),
        (Seat::Distant, _) => tr!("Far away"),
        (_, None) => tr!("Guest"),
    }
}

/// What someone is called in a game against the computer, where "You" can mean only one person.
pub fn against_computer(taken: Seat, store: &Store) -> String {
    let is_you = taken == Seat::Player(store.active_player().id) && store.has_nameless_player();
    if is_you { tr!("You") } else { seat(taken, store) }
}

/// A sentence about this name must be in the second person.
pub fn is_you(name: &str) -> bool {
    name == tr!("You")
}

/// White's and Black's. Someone who is known only from a record goes by its name for them, or by their stones.
pub fn names(saved: &SavedGame, store: &Store) -> [String; 2] {
    Side::ALL.map(|side| match saved.seat(side) {
        _ if saved.seats() == [Seat::Guest; 2] => {
            let studied = saved.player_of(side).and_then(|id| store.any_player(id));
            let known = studied.map(|player| name(player, store)).or_else(|| recorded_name(saved, side));
            known.unwrap_or_else(|| colour(store.settings().stone_colours[side.index()]))
        }
        // Every phone's first player is Cat.
        Seat::Distant => recorded_name(saved, side)
            .filter(|name| *name != seat(saved.seat(!side), store))
            .unwrap_or_else(|| seat(Seat::Distant, store)),
        taken if saved.computer().is_some() => against_computer(taken, store),
        taken => seat(taken, store),
    })
}

/// The avatar that a game's record names for a side that has no player here.
pub fn recorded_avatar(saved: &SavedGame, side: Side) -> Option<Avatar> {
    let name = saved.tag(&side.to_string())?;
    Avatar::all().find(|avatar| avatar.record_name() == name)
}

fn recorded_name(saved: &SavedGame, side: Side) -> Option<String> {
    let name = saved.tag(&side.to_string())?.trim();
    let level = name.strip_prefix("Computer, level ").and_then(|level| level.parse().ok());
    match (recorded_avatar(saved, side), level, name) {
        (Some(known), ..) => Some(avatar(known)),
        (_, Some(level), _) => Some(opponent(level)),
        (.., "" | "?") => None,
        (.., "Guest") => Some(tr!("Guest")),
        _ => Name::new(name).filter(can_be_shown).as_ref().map(typed),
    }
}

pub fn pairing(saved: &SavedGame, store: &Store) -> String {
    pairing_of(names(saved, store), saved, store)
}

/// For one line, which two long names must share.
pub fn brief_pairing(saved: &SavedGame, store: &Store) -> String {
    let cut = |name: String| if store.has_names_for(saved) { shortened(&name, WIDEST_OF_TWO) } else { name };
    pairing_of(names(saved, store).map(cut), saved, store)
}

fn pairing_of([white, black]: [String; 2], saved: &SavedGame, store: &Store) -> String {
    let [is_white, is_black] = saved.seats().map(|seat| is_you(&against_computer(seat, store)));
    let pairing = match (is_white, is_black) {
        (true, _) => tr!("Against {}", black),
        (_, true) => tr!("Against {}", white),
        _ => tr!("{0} against {1}", white, black),
    };
    match saved.study() {
        Some(_) if saved.tag("White").or(saved.tag("Black")).is_none() => {
            let first =
                Vec::from_iter(saved.game.moves().iter().take(NAMING_PLIES).map(super::study::short_move));
            listed([tr!("Study")].into_iter().chain((!first.is_empty()).then(|| first.join(" "))))
        }
        Some(_) => listed([tr!("Study"), pairing]),
        None => pairing,
    }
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
    let tally = player.against().get(&rival.id).copied().unwrap_or_default();
    let (own, theirs) = (digits(tally.wins), digits(tally.losses));
    let [one, other] = [player, rival].map(|player| name(player, store));
    // The score stays on one line, unless a name makes it too long for that.
    let is_named = player.name.is_some() || rival.name.is_some();
    let score = format!("{one} {} {other}", unbroken(&format!("{own} : {theirs}")));
    let draws = (tally.draws > 0).then(|| unbroken(&tr!("Drawn {}", digits(tally.draws))));
    listed([if is_named { score } else { unbroken(&score) }].into_iter().chain(draws))
}

pub fn level_number(level: Level) -> String {
    unbroken(&tr!("Level {}", digits(level)))
}

pub fn avatar(avatar: Avatar) -> String {
    match avatar {
        Avatar::Cat => tr!("Cat"),
        Avatar::Deer => tr!("Deer"),
        Avatar::Turtle => tr!("Turtle"),
        Avatar::Fish => tr!("Fish"),
        Avatar::Frog => tr!("Frog"),
        Avatar::Bear => tr!("Bear"),
        Avatar::Fox => tr!("Fox"),
        Avatar::Cow => tr!("Cow"),
        Avatar::Ma => tr!("Ma"),
        Avatar::Baba => tr!("Baba"),
        Avatar::Dadu => tr!("Dadu"),
        Avatar::Dadi => tr!("Dadi"),
        Avatar::Nana => tr!("Nana"),
        Avatar::Nani => tr!("Nani"),
        Avatar::Auntie => tr!("Auntie"),
        Avatar::Uncle => tr!("Uncle"),
        Avatar::Sister => tr!("Elder sister"),
        Avatar::Brother => tr!("Elder brother"),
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
    match level.plus() {
        0 => character(level).0,
        plus => format!("{} +{}", character(level).0, digits(plus)),
    }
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
