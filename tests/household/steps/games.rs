//! Games against the computer and between two people at one phone.

use rand::Rng;
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::controller::{Action, BoardAction, FamilyAction, Mode, Page, Request, SetupChange};
use sixteen_soldiers::internals::PositionInternals;
use sixteen_soldiers::rules::{Game, Move, Side, Variant};
use sixteen_soldiers::store::{self, Opponent};

use crate::check::{Checked, require};
use crate::engine::reply;
use crate::household::Household;
use crate::ledger::{Content, Item, Look, Person, Purpose, Seat};
use crate::services::Peek;

/// A person who means to finish a game leaves it after this many moves.
pub const LONG_SITTING: usize = 30;

pub fn is_open(item: &Item) -> bool {
    item.look.game().is_some_and(|game| game.outcome().is_none())
}

/// Whether it is a finished game with a move to look at.
pub fn is_played_out(item: &Item) -> bool {
    item.look.game().is_some_and(|game| game.outcome().is_some() && !game.moves().is_empty())
}

pub fn is_played_here(item: &Item) -> bool {
    is_open(item) && !item.look.seats.contains(&Seat::Distant)
}

fn is_computers_turn(look: &Look) -> bool {
    let is_computer = |game: &Game| matches!(look.seats[game.position().turn().index()], Seat::Computer(_));
    look.game().is_some_and(|game| game.outcome().is_none() && is_computer(game))
}

fn let_computer_move(look: &mut Look) {
    while is_computers_turn(look) {
        look.content.play(reply(look.game().unwrap()).unwrap());
    }
}

pub fn set_up(house: &mut Household, mode: Mode, changes: impl IntoIterator<Item = SetupChange>) {
    house.act([Action::Open(Page::NewGame(mode))]);
    house.act(changes.into_iter().map(Action::Setup));
    house.act([Action::Open(Page::Home)]);
}

/// The game that has just come onto the board. The app chooses its sides and its first position.
pub fn begun(house: &mut Household, purpose: Purpose, people: &[Person], moves: &[Move]) -> Checked<Item> {
    let (_, shown) = house.board()?;
    let is_theirs =
        shown.people().len() == people.len() && people.iter().all(|one| shown.people().contains(one));
    require(is_theirs && shown.game().is_some(), "a new game has the wrong people", || {
        format!("{people:?}: {shown:?}")
    })?;
    let game = Game::from_position(shown.game().unwrap().positions()[0]);
    let mut look = Look { content: Content::Game { game, undone: Vec::new() }, ..shown };
    moves.iter().for_each(|played| look.content.play(played.clone()));
    let_computer_move(&mut look);
    house.expect_board(&look)?;
    Ok(house.new_item(purpose, look))
}

/// Against the computer a person takes what they can, and avoids being taken. Two people play at random.
fn choose_move(house: &mut Household, look: &Look) -> Move {
    let game = look.game().unwrap();
    let mut moves = game.legal_moves();
    if look.seats.iter().any(|seat| matches!(seat, Seat::Computer(_))) && house.chance(0.8) {
        let theirs = game.position().pieces(!game.position().turn());
        let cost = |played: &Move| {
            let to = played.destination();
            let distance =
                theirs.iter().map(|at| at.file().abs_diff(to.file()) + at.rank().abs_diff(to.rank())).min();
            (game.position().play(played).unwrap().must_capture(), distance)
        };
        moves.sort_by_cached_key(cost);
        moves.truncate(3);
    }
    house.pick(&moves).unwrap()
}

pub fn make_move(house: &mut Household, item: &mut Item, played: Move) -> Checked {
    house.tap_out(&played);
    item.look.content.play(played);
    let_computer_move(&mut item.look);
    house.changed(item)
}

pub fn make_moves(house: &mut Household, item: &mut Item, most: usize) -> Checked {
    for _ in 0..most {
        if is_open(item) {
            let played = choose_move(house, &item.look);
            make_move(house, item, played)?;
        }
    }
    Ok(())
}

pub fn give_up(house: &mut Household, item: &mut Item) -> Checked {
    let sides = Side::ALL.into_iter().filter(|side| matches!(item.look.seats[side.index()], Seat::Person(_)));
    let side = house.pick(&sides.collect::<Vec<_>>()).unwrap();
    if let Content::Game { game, undone } = &mut item.look.content
        && game.resign(side).is_ok()
    {
        undone.clear();
        house.note("giving up");
        house.act([Action::Board(BoardAction::Resign(side))]);
    }
    house.changed(item)
}

/// Takes back the last move that a person made, and the computer's reply.
pub fn undo(house: &mut Household, item: &mut Item) -> Checked {
    let (seats, Content::Game { game, undone }) = (item.look.seats, &mut item.look.content) else {
        return Ok(());
    };
    let is_here = |seat: Seat| matches!(seat, Seat::Person(_) | Seat::Guest);
    let last = game.positions()[..game.moves().len()]
        .iter()
        .rposition(|before| is_here(seats[before.turn().index()]));
    let Some(kept) = last.filter(|_| game.outcome().is_none()) else { return Ok(()) };
    while game.moves().len() > kept {
        undone.extend(game.undo());
    }
    house.note("undo");
    if seats.into_iter().all(is_here) {
        house.act(
            [BoardAction::Request(Request::TakeBack(game.position().turn())), BoardAction::Allow]
                .map(Action::Board),
        );
    } else {
        house.act([Action::Board(BoardAction::Undo)]);
    }
    item.is_helped = Some(true);
    house.changed(item)
}

fn redo(house: &mut Household, item: &mut Item) -> Checked {
    let Content::Game { undone, .. } = &item.look.content else { return Ok(()) };
    let Some(next) = undone.last().cloned() else { return Ok(()) };
    house.note("redo");
    house.act([Action::Board(BoardAction::Redo)]);
    item.look.content.play(next);
    let_computer_move(&mut item.look);
    house.changed(item)
}

/// One sitting at the game on the board.
pub fn sit(house: &mut Household, item: &mut Item) -> Checked {
    if item.look.content.is_blank() {
        make_moves(house, item, 1)?;
    }
    for _ in 0..house.random.random_range(1..=3) {
        match house.random.random_range(0..12) {
            0..=4 => make_moves(house, item, 1)?,
            5 | 6 => make_moves(house, item, LONG_SITTING / 3)?,
            7 | 8 => undo(house, item)?,
            9 | 10 => redo(house, item)?,
            _ => give_up(house, item)?,
        }
    }
    Ok(())
}

pub fn any_game(house: &mut Household) -> SetupChange {
    SetupChange::Variant(house.pick(Variant::ALL).unwrap())
}

fn short_game(house: &mut Household) -> [SetupChange; 3] {
    [
        any_game(house),
        SetupChange::CapturesToWin(house.random.random_range(1..=4)),
        SetupChange::Side(house.pick(&Side::ALL).unwrap()),
    ]
}

pub fn challenge(house: &mut Household, person: Person) -> Checked<Item> {
    house.note("a game against the computer");
    let changes = short_game(house);
    set_up(house, Mode::Computer, changes);
    let level = Level::new(house.random.random_range(1..=5)).unwrap();
    house.act([Action::Challenge(Opponent::Level(level))]);
    begun(house, Purpose::Scored, &[person], &[])
}

pub fn start(house: &mut Household) -> Checked {
    let person = house.hand_to_anybody()?;
    let mut item = if house.chance(0.6) {
        challenge(house, person)?
    } else {
        house.note("a game between two people");
        let others: Vec<Person> =
            house.ledger().people(false).into_iter().filter(|&other| other != person).collect();
        let other = house.pick(&others);
        let seat =
            other.map_or(Ok(store::Seat::Guest), |other| house.id_of(other).map(store::Seat::Player))?;
        house.act([Action::Family(FamilyAction::Partner(seat))]);
        let changes = short_game(house);
        set_up(house, Mode::TwoPlayers, changes);
        house.act([Action::Start(Mode::TwoPlayers)]);
        begun(house, Purpose::Scored, &Vec::from_iter(other.into_iter().chain([person])), &[])?
    };
    sit(house, &mut item)?;
    house.enter(item.clone());
    if !is_open(&item) && house.chance(0.4) {
        house.note("a rematch");
        house.act([Action::Rematch(None)]);
        let mut item = begun(house, Purpose::Scored, &item.look.people(), &[])?;
        sit(house, &mut item)?;
        house.enter(item);
    }
    Ok(())
}

pub fn go_on(house: &mut Household) -> Checked {
    let Some((mut item, id)) = house.pick_own(is_played_here)? else { return start(house) };
    house.note("going on with a game");
    house.resume(&item, id)?;
    sit(house, &mut item)?;
    house.enter(item);
    Ok(())
}

/// Plays the computer from the position on the board, for no score.
pub fn play_from_here(house: &mut Household, person: Person, moves: &[Move]) -> Checked {
    house.act([Action::Start(Mode::Computer)]);
    let mut item = begun(house, Purpose::Unscored, &[person], moves)?;
    make_moves(house, &mut item, 2)?;
    if house.chance(0.6) {
        give_up(house, &mut item)?;
    }
    house.enter(item);
    Ok(())
}

pub fn from_a_position(house: &mut Household) -> Checked {
    let person = house.hand_to_anybody()?;
    house.note("a game from the editor");
    house.act([Action::OpenEditor]);
    if house
        .app()
        .activity()
        .is_some_and(|editor| editor.live_board().position().pieces(Side::White).is_empty())
    {
        house.act([Action::Board(BoardAction::ClearOrFill)]);
    }
    play_from_here(house, person, &[])
}
