//! Games by message.

use rand::Rng;
use sixteen_soldiers::controller::{Action, Dialog, FamilyAction, Mode, SetupChange, ShelfAction};
use sixteen_soldiers::rules::{CaptureRule, EndReason, Game, Move, Side};
use sixteen_soldiers::store;

use super::games;
use super::letters::{self, Message};
use crate::check::{Checked, require};
use crate::household::{Household, PHONES};
use crate::ledger::{Content, Item, Look, Purpose, Seat};
use crate::services::Peek;

pub struct Conversation {
    /// The phones of White and Black. A backup may have taken either's game to others too.
    phones: [usize; 2],
    messages: Vec<Message>,
}

fn own_side(look: &Look) -> Side {
    if look.seats[0] == Seat::Distant { Side::Black } else { Side::White }
}

/// People often step back and forth, which makes an old reply legal again, and like a long leap.
fn choose_move(house: &mut Household, game: &Game) -> Move {
    let moves = game.legal_moves();
    let earlier = game.moves().iter().rev().nth(1);
    let back = moves.iter().find(|played| {
        earlier.is_some_and(|earlier| {
            (played.origin(), played.destination()) == (earlier.destination(), earlier.origin())
        })
    });
    let liked = moves.iter().find(|played| played.captures() > 1).or(back).filter(|_| house.chance(0.6));
    liked.cloned().unwrap_or_else(|| house.pick(&moves).unwrap())
}

/// Moves or gives up in the game on the board, if it is this side's turn, and sends it.
fn answer(house: &mut Household, number: usize, mut item: Item) -> Checked {
    let (game, sender) = (item.look.game().unwrap().clone(), own_side(&item.look));
    if game.outcome().is_none() && !game.moves().is_empty() && house.chance(0.04) {
        games::give_up(house, &mut item)?;
    } else if game.outcome().is_none() && game.position().turn() == sender {
        let played = choose_move(house, &game);
        games::make_move(house, &mut item, played)?;
        if games::is_open(&item) && house.chance(0.1) {
            games::undo(house, &mut item)?;
            let played = choose_move(house, &game);
            games::make_move(house, &mut item, played)?;
        }
    } else {
        return Ok(());
    }
    house.note("sending");
    let message = Message { sender, game: item.look.game().unwrap().clone(), record: house.share()? };
    house.conversations[number].messages.push(message);
    house.enter(item);
    house.check()
}

pub fn invite(house: &mut Household) -> Checked {
    let (person, number) = (house.hand_to_anybody()?, house.conversations.len());
    let phones = [house.at, (house.at + house.random.random_range(1..PHONES)) % PHONES];
    house.conversations.push(Conversation { phones, messages: Vec::new() });
    house.act([Action::Family(FamilyAction::Partner(store::Seat::Distant))]);
    let capture =
        SetupChange::Capture(house.pick(&[CaptureRule::Compulsory, CaptureRule::Optional]).unwrap());
    let rest =
        [SetupChange::CapturesToWin(4), SetupChange::Side(Side::White), SetupChange::First(Side::White)];
    let game = games::any_game(house);
    games::set_up(house, Mode::TwoPlayers, [game, capture].into_iter().chain(rest));
    house.act([Action::Start(Mode::TwoPlayers)]);
    let item = games::begun(house, Purpose::Message(number), &[person], &[])?;
    answer(house, number, item)?;

    house.take_phone(phones[1]);
    let seats = [Seat::Distant, Seat::Person(house.hand_to_anybody()?)];
    house.note("an invitation");
    let message = house.conversations[number].messages[0].clone();
    house
        .act([Action::Pasted(Some(letters::as_sent(&message).text)), Action::Shelf(ShelfAction::KeepPasted)]);
    let look = Look { seats, content: Content::Game { game: message.game, undone: Vec::new() } };
    house.expect_board(&look)?;
    let item = house.new_item(Purpose::Message(number), look);
    house.enter(item.clone());
    answer(house, number, item)
}

/// The game that a message should leave, if it brings anything new.
fn news(here: &Game, message: &Message) -> Option<Game> {
    let there = &message.game;
    let has_given_up = there.outcome().is_some_and(|end| end.reason == EndReason::Resignation);
    if here.outcome().is_some() || here == there {
        None
    } else if there.moves().starts_with(here.moves()) {
        Some(there.clone())
    } else {
        let mut ended = here.clone();
        (has_given_up && here.moves().starts_with(there.moves()) && ended.resign(message.sender).is_ok())
            .then_some(ended)
    }
}

/// One side pastes one of the other's messages, and answers if it can.
fn receive(house: &mut Household, number: usize, side: Side, is_rough: bool) -> Checked {
    let at = if house.chance(0.9) { house.conversations[number].phones[side.index()] } else { house.at };
    house.take_phone(at);
    let is_ours = |item: &Item| item.purpose == Purpose::Message(number) && own_side(&item.look) == side;
    // With two copies of the game here, nobody could say which the message is for.
    if house.ledger().items.iter().filter(|item| is_ours(item)).count() != 1 {
        return Ok(());
    }
    let Some((mut item, id)) = house.pick_own(is_ours)? else { return Ok(()) };
    let messages = house.conversations[number].messages.clone();
    let theirs: Vec<usize> = (0..messages.len()).filter(|&at| messages[at].sender != side).collect();
    let Some(which) = (if house.chance(0.75) { theirs.last().copied() } else { house.pick(&theirs) }) else {
        return Ok(());
    };
    let (message, here) = (&messages[which], item.look.game().unwrap().clone());
    let (news, there) = (news(&here, message), &message.game);

    let is_next = news.is_some() && there.moves().len() == here.moves().len() + 1;
    let is_a_move = there.outcome().is_none_or(|end| end.reason != EndReason::Resignation);
    let may_be_bare = is_a_move && (is_next || here.moves().starts_with(there.moves()));
    let letter = letters::on_its_way(house, message, &messages[..which], may_be_bare, is_rough);
    if news.is_none() {
        house.note(if theirs.last() == Some(&which) { "a doubled message" } else { "a late message" });
    }
    house.note(letter.event);
    house.diary.push(format!("    {:?}, for {:?}", letter.text, item.look));
    if letter.is_bare || house.chance(0.5) {
        house.resume(&item, id)?;
    }
    house.act([Action::Pasted(Some(letter.text))]);
    if matches!(house.app().dialog(), Some(Dialog::ConfirmPaste(_))) {
        let is_wanted = news.is_some() && letter.is_whole;
        house.act([if is_wanted { Action::Shelf(ShelfAction::KeepPasted) } else { Action::Back }]);
    }

    house.go_home();
    house.act([Action::Shelf(ShelfAction::Resume(id))]);
    let shown = house.board()?.1;
    let after = shown.game().unwrap();
    let is_a_part =
        |news: &Game| news.moves().starts_with(after.moves()) && after.moves().starts_with(here.moves());
    let is_true = *after == here || news.as_ref().is_some_and(is_a_part);
    let detail = || format!("the game is now {shown:?}");
    require(is_true, "a message makes a move that its sender did not", detail)?;
    let is_rightly_ended = after.outcome() == here.outcome() || Some(after) == news.as_ref();
    require(is_rightly_ended, "a message ends a game that its sender did not", detail)?;
    let has_both =
        house.ledgers[at].items.iter().any(|other| other.purpose == item.purpose && !is_ours(other));
    let kind = if has_both {
        "a new message is not played where both sides' games are"
    } else {
        "a new message is not played"
    };
    require(!letter.is_whole || news.as_ref().is_none_or(|news| news == after), kind, detail)?;

    item.look.content = shown.content;
    house.changed(&mut item)?;
    house.enter(item.clone());
    house.check()?;
    answer(house, number, item)
}

pub fn correspond(house: &mut Household, is_rough: bool) -> Checked {
    let Some(number) = house.pick(&Vec::from_iter(0..house.conversations.len())) else {
        return invite(house);
    };
    for _ in 0..house.random.random_range(2..=6) {
        let last = house.conversations[number].messages.last().unwrap().sender;
        let side = if house.chance(0.9) { !last } else { last };
        receive(house, number, side, is_rough)?;
    }
    Ok(())
}
