//! The list of saved games.

use sixteen_soldiers_ui::{ScreenKind, ShelfRow, ShelfState};

use super::models::scrolled;
use super::prelude::*;
use crate::controller::{Ask, Shelf, ShelfAction};
use crate::store::{GameId, SavedGame, StudyNotes};
use crate::view::art::bundled;

pub fn show(p: &Presenter, shelf: &Shelf) -> ScreenKind {
    let (state, tab) = (p.window.global::<ShelfState>(), shelf.tab);
    state.set_title(tr!("Saved games").into());
    let half = |id, finished, text| {
        p.offer(id, ShelfAction::ShowFinished(finished), text).chosen(tab.finished == finished)
    };
    let mut tabs = vec![
        half("unfinished", false, tr!("Unfinished")).icon(Icon::Hourglass),
        half("finished", true, tr!("Finished")).icon(Icon::Trophy),
    ];
    let everyone = p.offer("everyone", ShelfAction::ShowEveryone(!tab.everyone), tr!("Everyone's"));
    tabs.extend((p.store.players().len() > 1).then(|| everyone.icon(Icon::TwoPlayers).chosen(tab.everyone)));
    state.set_tabs(updated(state.get_tabs(), tabs));
    state.set_count(shelf.games.len().try_into().unwrap_or(i32::MAX));
    let open = if tab.finished { ShelfAction::Replay } else { ShelfAction::Resume };
    let rows = shelf.rows().map(|(place, id, saved)| row(p, place, id, open(id), saved)).collect();
    state.set_rows(scrolled(state.get_rows(), rows, |row| row.index));
    let why_empty =
        if shelf.incomplete { words::notices::games_unreadable() } else { tr!("No games here yet.") };
    state.set_empty_note(why_empty.into());
    let tools = vec![
        paste_button(p),
        p.offer("editor", Action::OpenEditor, tr!("Set up a position")).icon(Icon::Edit),
        p.link(Page::Bin, tr!("Bin")).icon(Icon::Trash),
    ];
    state.set_tools(updated(state.get_tools(), tools));
    ScreenKind::Shelf
}

pub fn paste_button(p: &Presenter) -> Choice {
    p.offer("paste-game", ShelfAction::Paste, tr!("Paste a game")).icon(Icon::Paste)
}

fn row(p: &Presenter, place: usize, id: GameId, open: ShelfAction, saved: Option<&SavedGame>) -> ShelfRow {
    let (key, index) = (format!("game-{place}"), place.try_into().unwrap_or(i32::MAX));
    let menu = p.offer(format!("{key}-menu"), Ask::SavedGameMenu(id), tr!("More")).icon(Icon::Menu);
    let choice = match saved {
        Some(saved) => game_button(p, key, open, saved),
        None => p.offer(key, open, tr!("This game cannot be opened.")).picture(bundled::icon(Icon::Warning)),
    };
    let rules = saved.map(|saved| listed(words::rules::summary(saved.game.rules())));
    ShelfRow { index, choice, rules: rules.unwrap_or_default().into(), menu }
}

/// Who played a game, when, and how it stands.
pub fn game_button(p: &Presenter, id: String, action: impl Into<Action>, saved: &SavedGame) -> Choice {
    let state = match (words::guidance::turn_by_message(saved, &p.names(saved)), saved.game.outcome()) {
        (Some(turn), _) => turn,
        (_, Some(outcome)) => words::guidance::result(outcome, &p.names(saved)),
        (_, None) => trn!("{n} move" | "{n} moves" % saved.game.moves().len()),
    };
    let day = p.clock.local_date(saved.played_at).map(words::date::day);
    let choice =
        p.offer(id, action, words::people::brief_pairing(saved, p.store)).picture(p.thumbnail(saved));
    let variations = saved.study().map(StudyNotes::variation_count).filter(|&count| count > 0);
    let state = variations.map_or(state, |count| tr!("Variations: {}", digits(count)));
    choice.detail(listed(day.into_iter().chain([state])))
}
