//! The card that opens over a screen, and the short questions that it asks.

use sixteen_soldiers_ui::Sheet;

use super::prelude::*;
use super::{backup, bin, gate, menus, openings, pasted, players, results, tournament};
use crate::controller::{BoardAction, CaptureQuestion, Dialog, Mode, StudyAction};
use crate::rules::Side;
use crate::store::SavedGame;
use crate::view::narrator::Speech;

#[derive(Default)]
pub struct Card {
    pub title: String,
    pub text: Vec<String>,
    pub picture: Picture,
    pub shows_board: bool,
    /// A game's summary stands under its text.
    pub is_result: bool,
    pub festive: bool,
    pub triumphant: bool,
    /// An animal with its bubble.
    pub companion: Picture,
    /// The one big button.
    pub lead: Choice,
    pub choices: Vec<Choice>,
    pub tiles: Vec<Choice>,
    /// Small ways out, in a row at the foot.
    pub links: Vec<Choice>,
    pub is_spoken: bool,
}

/// Buttons, one under another.
pub fn menu(title: String, choices: impl IntoIterator<Item = Choice>) -> Card {
    Card { title, choices: Vec::from_iter(choices), ..Card::default() }
}

pub fn grid(title: String, tiles: impl IntoIterator<Item = Choice>) -> Card {
    Card { title, tiles: Vec::from_iter(tiles), ..Card::default() }
}

/// Returns what it has to say aloud.
pub fn show(p: &Presenter, dialog: Option<&Dialog>) -> Option<Speech> {
    let (sheet, card) = (p.window.global::<Sheet>(), dialog.and_then(|dialog| card(p, dialog)));
    sheet.set_open(card.is_some());
    sheet.set_is_menu(dialog.is_some_and(Dialog::is_menu));
    let card = card.unwrap_or_default();
    let text = [std::slice::from_ref(&card.title), &card.text].concat().join("\n");
    let speech = card.is_spoken.then_some(Speech { text, task: None });
    if sheet.get_open() {
        sheet.set_close(p.offer("close", Action::Back, tr!("Close")).icon(Icon::Close));
        sheet.set_say_again(p.say_again_button(speech.is_some()));
    }
    sheet.set_title(card.title.into());
    sheet.set_text(card.text.join(" ").into());
    sheet.set_picture(card.picture.into());
    sheet.set_shows_board(card.shows_board);
    sheet.set_is_result(card.is_result);
    sheet.set_festive(card.festive);
    sheet.set_triumphant(card.triumphant);
    sheet.set_companion(card.companion.into());
    sheet.set_lead(card.lead);
    sheet.set_tiles(updated(sheet.get_tiles(), card.tiles));
    sheet.set_choices(updated(sheet.get_choices(), card.choices));
    sheet.set_links(updated(sheet.get_links(), card.links));
    speech
}

fn card(p: &Presenter, dialog: &Dialog) -> Option<Card> {
    Some(match dialog {
        Dialog::GameMenu(saved) => menus::game(p, saved),
        Dialog::Resign(saved) => resign(p, saved),
        Dialog::AgreeDraw(saved) => agree_draw(p, saved),
        Dialog::GameOver(saved) => {
            tournament::lead_back(p, saved, results::result(p, saved, saved.game.outcome()?))
        }
        Dialog::SavedGameMenu(saved, can_play_on) => menus::saved_game(p, saved, *can_play_on),
        Dialog::ChooseMode => who_plays_on(p),
        Dialog::Sharing(what) => menus::ways_to_share(p, *what),
        Dialog::BoardOptions { may_study } => menus::board_options(p, *may_study),
        Dialog::StudyMenu(study) => menus::study(p, study),
        Dialog::AllMoves(assessment, mover) => menus::all_moves(p, assessment, *mover),
        Dialog::SoundMoves(lines) => openings::sound_moves(p, lines),
        Dialog::CutLine(played) => {
            let cut = p.offer("really-cut", StudyAction::Cut, tr!("Delete")).icon(Icon::Eraser);
            let question = menu(tr!("Delete this move and all after it?"), [cut, cancel(p).primary(true)]);
            Card { text: vec![words::study::short_move(played)], ..question }
        }

        Dialog::RestorePreview(_, summary) => backup::restore_preview(p, summary),
        Dialog::ConfirmPaste(offer) => pasted::offer(p, offer),
        Dialog::OtherRule(id) => {
            let choose = p.link(Page::Captures(CaptureQuestion::InGame(*id)), tr!("Choose our rule"));
            menu(tr!("Does your family capture another way?"), [keep_playing(p), choose.icon(Icon::Rules)])
        }
        Dialog::Erase(id) => bin::erase(p, *id),
        Dialog::ConfirmStep(step) => tournament::questions::confirm(p, step)?,
        Dialog::Gate(gate) => gate::gate(p, gate),
        Dialog::WhoIsPlaying(_) => Card { is_spoken: true, ..grid(tr!("Who is playing?"), players::all(p)) },
    })
}

fn resign(p: &Presenter, saved: &SavedGame) -> Card {
    let choices = Side::ALL.into_iter().filter(|&side| saved.seat(side).is_here()).map(|side| {
        let text =
            saved.seating().map_or(tr!("Give up"), |_| tr!("{} gives up", p.names(saved)[side.index()]));
        p.offer(format!("resign-{}", side_id(side)), BoardAction::Resign(side), text).icon(Icon::Flag)
    });
    // A slow second tap on the menu's Give up lands on the first choice.
    menu(tr!("Give up this game?"), [keep_playing(p)].into_iter().chain(choices))
}

fn agree_draw(p: &Presenter, saved: &SavedGame) -> Card {
    let question = match saved.message() {
        Some(message) if !message.is_offered_draw => tr!("Offer a draw in your next message?"),
        _ if saved.seating().is_some() => tr!("Do you both agree to a draw?"),
        _ => tr!("End this game as a draw?"),
    };
    menu(
        question,
        [p.offer("agree", BoardAction::OfferDraw, tr!("Yes, a draw")).icon(Icon::Draw), keep_playing(p)],
    )
}

fn who_plays_on(p: &Presenter) -> Card {
    let start = |id, mode| p.offer(id, Action::Start(mode), words::people::mode(mode));
    let (level, computer) = (p.player.next_level(), start("play-computer", Mode::Computer));
    let choices = [
        computer.detail(words::people::opponent(level)).picture(portrait::opponent(level, Expression::Happy)),
        p.offer("another-opponent", Page::Opponents, tr!("Another opponent")).icon(Icon::Ladder),
        start("play-together", Mode::TwoPlayers).picture(portrait::pair()),
    ];
    menu(tr!("Play from here"), choices)
}

fn keep_playing(p: &Presenter) -> Choice {
    p.offer("keep-playing", Action::Back, tr!("Keep playing")).icon(Icon::Play).primary(true)
}

pub fn cancel(p: &Presenter) -> Choice {
    p.offer("cancel", Action::Back, tr!("Not now")).icon(Icon::Close)
}
