//! Games that leave the phone as text, and text that comes in.

mod news;
mod receiving;
mod replies;

use chrono::Datelike;

pub(super) use receiving::{import, keep_offered};

use super::{Context, Dialog, Effect, Go, Shareable, ShelfAction};
use crate::rules::{Record, Side};
use crate::sort;
use crate::store::{Post, SavedGame, Seat, THREAD_TAG, tells_a_name};

/// In a game by message, the tag that names the side which sent the record.
const SENDER_TAG: &str = "Sender";
/// The tag, with its value, of a message that offers a draw.
const DRAW_TAG: (&str, &str) = ("Draw", "offered");

/// The active player's that are not finished, those that wait for them first. Most players have none, and for them
/// no list is read.
pub(super) fn games_by_message(context: &mut Context) -> Vec<SavedGame> {
    let player = context.player();
    let Some(id) = player.plays_by_message.then_some(player.id) else { return Vec::new() };
    let Ok(mut games) = context.store.games_by_message(id) else { return Vec::new() };
    context.update_player(|player| player.plays_by_message = !games.is_empty());
    sort::by_key(&mut games, |saved| (!saved.owes_message(), saved.is_distant_turn()));
    games
}

/// Hands a game to the device, as `action` says. Returns whether it was a message that the other side waits for.
pub(super) fn export(action: ShelfAction, saved: &mut SavedGame, context: &mut Context) -> bool {
    context.store.update_settings(|settings| settings.may_share = true);
    let effect = if let ShelfAction::Copy(_) = action { Effect::Copy } else { Effect::Share };
    if let ShelfAction::Picture(_) = action {
        context.file_is_picture = true;
        context.effects.push(Effect::Picture(Box::new(saved.clone())));
        return false;
    } else if let Some(notes) = saved.study() {
        context.effects.push(effect(saved.tree().record(as_sent(notes.tags.clone(), saved, context))));
        return false;
    }
    let (tags, is_owed) = (tags_for(saved, context), saved.owes_message());
    let offers_draw =
        saved.message().is_some_and(|message| message.offers_draw) && saved.game.outcome().is_none();
    let offer = offers_draw.then(|| (DRAW_TAG.0.to_owned(), DRAW_TAG.1.to_owned()));
    let record =
        Record::new(saved.game.clone(), as_sent(tags.iter().cloned().chain(offer).collect(), saved, context));
    context.effects.push(effect(record.to_string()));
    if let Some(message) = saved.message_mut() {
        (message.tags, message.post) = (tags, if is_owed { Post::HandedOver } else { message.post });
        context.store.save_game(saved);
    }
    is_owed
}

/// Turns "With names" on for one action, or off again.
pub(super) fn tick_names(what: Option<Shareable>, context: &mut Context) -> Go {
    context.names_are_ticked = !context.sends_names;
    // The gate would otherwise come between the tick and the sharing.
    context.store.update_settings(|settings| settings.may_share = true);
    what.map_or(Go::Stay, |what| Go::Ask(Dialog::Sharing(what)))
}

/// With its people's names if a grown-up has chosen that, and otherwise with no name, not even one that it came with.
fn as_sent(mut tags: Vec<(String, String)>, saved: &SavedGame, context: &Context) -> Vec<(String, String)> {
    if !context.sends_names {
        tags.retain(|tag| !tells_a_name(tag));
        return tags;
    }
    for side in Side::ALL {
        let player = saved.player_of(side).and_then(|id| context.store.any_player(id));
        if let Some(name) = player.and_then(|player| player.name.as_ref()) {
            set_tag(&mut tags, &side.to_string(), Some(name.to_string()));
        }
    }
    tags
}

/// The tags that a game came with, and its date, its people's faces and its thread.
pub(super) fn tags_for(saved: &SavedGame, context: &Context) -> Vec<(String, String)> {
    let date = context.clock.local_date(saved.played_at).filter(|_| saved.tag("Date").is_none());
    let date = date.map(|day| format!("{:04}.{:02}.{:02}", day.year(), day.month(), day.day()));
    let person = |side: Side| match saved.seat(side) {
        Seat::Computer(level) => Some(format!("Computer, level {level}")),
        Seat::Player(id) => Some(context.store.any_player(id)?.avatar.record_name().to_owned()),
        Seat::Guest if saved.seats() != [Seat::Guest; 2] => Some("Guest".to_owned()),
        Seat::Guest | Seat::Distant => None,
    };
    let known = [
        ("Date", date),
        ("White", person(Side::White)),
        ("Black", person(Side::Black)),
        (THREAD_TAG, saved.tag(THREAD_TAG).is_none().then(|| saved.first_id().to_string())),
        (SENDER_TAG, saved.message().map(|message| message.side.to_string())),
    ];
    let mut tags = saved.tags().to_vec();
    for (name, value) in known.into_iter().filter_map(|(name, value)| Some((name, value?))) {
        set_tag(&mut tags, name, Some(value));
    }
    tags
}

fn set_tag(tags: &mut Vec<(String, String)>, name: &str, value: Option<String>) {
    tags.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
    tags.extend(value.map(|value| (name.to_owned(), value)));
}
