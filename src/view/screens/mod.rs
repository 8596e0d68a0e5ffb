//! Turns one screen's state into what it shows. Nothing here changes that state.
//!
//! Each screen has a file, with its controls and its words.

mod about;
mod backup;
mod bin;
mod blocks;
mod board;
mod calendar;
mod choice;
mod class;
mod custom_game;
mod dialogs;
mod edit_player;
mod front_door;
mod gate;
mod home;
mod how_to_play;
mod install;
mod journey;
mod learn;
mod lessons;
mod menus;
mod models;
mod new_game;
mod openings;
mod opponents;
mod pair;
mod pasted;
mod players;
mod prelude;
mod presenter;
mod progress;
mod puzzles;
mod results;
mod settings;
mod shelf;
mod summary;
mod tournament;
mod unreadable;

pub use board::{point_key, show_host, show_sprites};
use prelude::*;
pub use presenter::Presenter;
use sixteen_soldiers_ui::{PageContent, PageState, ScreenKind, ShelfState, Shell};
use slint::Model;
pub use tournament::podium_png;

use super::narrator::Speech;
use crate::controller::{Content, Notice, Screen};

/// Returns what the screen has to say aloud.
pub fn show(p: &Presenter, screen: &Screen, notice: Option<&Notice>) -> Option<Speech> {
    let (shell, mut speech) = (p.window.global::<Shell>(), None);
    let page = |layout| show_page(p, screen.page, layout);
    let layout = match (&screen.content, screen.page) {
        (Content::Board(board), _) => {
            board::show(p, board.describe(p.store), screen.dialog.is_some(), &mut speech)
        }
        (Content::Unreadable { retried }, _) => page(unreadable::unreadable(p, *retried)),
        (Content::Home(home), _) => home::show(p, home, &mut speech),
        (Content::Trip(trip), _) => journey::trip(p, trip, &mut speech),
        (Content::Shelf(shelf), _) => shelf::show(p, shelf),
        (Content::Bin(bin), _) => page(bin::bin(p, bin)),
        (Content::NewPlayer(Some(draft)), _) => page(edit_player::new_player(p, draft)),
        (Content::Captures(captures), _) => page(pair::captures(p, captures)),
        (Content::Class(class), _) => page(class::class(p, class)),
        (Content::Calendar(month), _) => page(calendar::calendar(p, *month)),
        (Content::Restoring { .. }, _) => page(backup::backup(p, false)),
        (_, Page::Backup) => page(backup::backup(p, true)),
        (_, Page::Journey(animal)) => journey::show(p, animal),
        (_, Page::NewGame(mode)) => page(new_game::new_game(p, mode)),
        (_, Page::Custom(mode)) => page(custom_game::custom_game(p, mode)),
        (_, Page::Pair) => page(pair::pair(p)),
        (_, Page::NewTournament) => page(tournament::plan::plan(p)),
        (_, Page::TournamentRules) => page(tournament::plan::rules(p)),
        (_, Page::Tournament(id)) => page(tournament::tournament(p, id, &mut speech)),
        (_, Page::TournamentRound(id, round)) => page(tournament::round::round(p, id, round)),
        (_, Page::Attendance(id)) => page(tournament::attendance::attendance(p, id)),
        (_, Page::Opponents) => page(opponents::opponents(p)),
        (_, Page::Players) => page(players::players(p)),
        (_, Page::EditPlayer(id)) => page(edit_player::edit_player(p, id)),
        (_, Page::ChangePlayers) => page(players::change_players(p)),
        (_, Page::Partners) => page(pair::partner_list(p)),
        (_, Page::Install) => page(install::install(p)),
        (_, Page::Learn) => page(learn::learn(p)),
        (_, Page::Lessons) => page(lessons::lessons(p)),
        (_, Page::Puzzles) => page(puzzles::puzzles(p)),
        (_, Page::Progress) => page(progress::progress(p)),
        (_, Page::Pupil(id)) => page(progress::pupil(p, p.store.player(id).unwrap_or(p.player))),
        (_, Page::OpeningsAndEndings) => page(learn::openings_and_endings(p)),
        (_, Page::Traps(capture)) => page(openings::traps(p, capture)),
        (_, Page::HowToPlay) => page(how_to_play::how_to_play(p)),
        (_, Page::Settings) => page(settings::settings(p)),
        (_, Page::SoundAndLook) => page(settings::sound_and_look(p)),
        (_, Page::RulesAndHelp) => page(settings::rules_and_help(p)),
        (_, Page::Language) => page(settings::languages(p)),
        (_, Page::Story) => page(about::story()),
        (_, Page::About) => page(about::about()),
        // These have content of their own, which is matched above.
        (
            _,
            Page::Home
            | Page::NewPlayer { .. }
            | Page::Shelf
            | Page::Bin
            | Page::Captures(_)
            | Page::Class
            | Page::Calendar,
        ) => shell.get_screen(),
    };
    shell.set_screen(layout);
    shell.set_app_name(tr!("Sixteen Soldiers").into());
    let back = p.offer("back", Action::Back, tr!("Back")).icon(Icon::Back);
    shell.set_back(if screen.is_last() { Choice::default() } else { back });
    if screen.page != Page::Shelf {
        p.window.global::<ShelfState>().set_offset(0.0);
    }
    if layout != ScreenKind::Page {
        p.window.global::<PageState>().set_open(Default::default());
    }
    show_notice(p, notice);
    dialogs::show(p, screen.dialog.as_ref()).or(speech.filter(|_| screen.dialog.is_none()))
}

/// A page that is open already is changed in place, so that it keeps its scrolling and any press.
fn show_page(p: &Presenter, page: Page, layout: PageLayout) -> ScreenKind {
    // One that begins with something else, as when a podium appears, opens afresh at its top.
    let id = format!("{page:?} {:?}", layout.blocks.first().map(|block| block.kind));
    let state = p.window.global::<PageState>();
    let shown = state.get_open().row_data(0).filter(|shown| shown.id == id);
    let open = if shown.is_some() { state.get_open() } else { Default::default() };
    let (shown, mut blocks) = (shown.unwrap_or_default().blocks, layout.blocks);
    for (block, old) in blocks.iter_mut().zip(shown.iter()) {
        block.group.choices = updated(old.group.choices, block.group.choices.iter().collect());
    }
    let (title, footer) = (layout.title.into(), layout.footer.unwrap_or_default());
    let page = PageContent { id: id.into(), title, blocks: updated(shown, blocks), footer };
    state.set_open(updated(open, vec![page]));
    ScreenKind::Page
}

fn show_notice(p: &Presenter, notice: Option<&Notice>) {
    let shell = p.window.global::<Shell>();
    shell.set_notice(notice.map(words::notices::notice).unwrap_or_default().into());
    shell
        .set_dismiss_notice(p.offer("dismiss-notice", Action::DismissNotice, tr!("Close")).icon(Icon::Close));
    shell.set_notice_action(match notice {
        Some(Notice::GameDeleted(_) | Notice::PlayerDeleted(_)) => {
            p.offer("undelete", Action::Undelete, tr!("Undo")).icon(Icon::Undo)
        }
        Some(notice) if notice.offers_retry() => unreadable::try_again(p),
        _ => Choice::default(),
    });
}
