//! The menus of games and studies.

use super::prelude::*;
use super::{players, settings, shelf};
use crate::coach::Prospect;
use crate::controller::{Ask, Mode, Shareable, ShelfAction, StudyAction, StudyMenu};
use crate::rules::Side;
use crate::store::{SavedGame, Switch};
use crate::study::{Assessment, Grade, NodeId};

pub fn game(p: &Presenter, saved: &SavedGame) -> Card {
    let new_game = if saved.computer().is_some() { Page::NewGame(Mode::Computer) } else { Page::Pair };
    let mut choices = Vec::new();
    if saved.game.outcome().is_none() {
        choices.extend(saved.message().map(|_| shelf::paste_button(p)));
        let draw = p.offer("offer-draw", Ask::AgreeDraw, tr!("Offer a draw")).icon(Icon::Draw);
        choices.push(draw.enabled(saved.message().is_none_or(|message| !message.offers_draw)));
        choices.push(p.offer("resign", Ask::Resign, tr!("Give up")).icon(Icon::Flag));
    }
    choices.push(p.offer("new-game", new_game, tr!("New game")).icon(Icon::Plus));
    choices.extend(sharing(p, saved));
    choices.extend(saved.may_be_studied(p.settings).then(|| study_button(p)));
    choices.push(p.offer("board-options", Ask::BoardMenu, tr!("Board options")).icon(Icon::Eye));
    let title = words::rules::variant(saved.game.rules().variant());
    Card { text: words::rules::in_full(&saved.game), ..menu(title, choices) }
}

/// `can_play_on` is known only over a replay.
pub fn saved_game(p: &Presenter, saved: &SavedGame, can_play_on: Option<bool>) -> Card {
    let (id, is_study, may_study) = (saved.id, saved.study().is_some(), saved.may_be_studied(p.settings));
    let mut choices = if is_study || saved.is_finished() { Vec::new() } else { ways_to_resume(p, saved) };
    if !is_study && !saved.is_against_the_clock() {
        // A tap on the row itself plays back any game but the player's own unfinished one.
        let resumes = !saved.is_finished() && saved.may_be_played_by(p.player);
        choices.extend(match can_play_on {
            Some(can) => Some(
                p.offer("play-on", Action::PlayOn, tr!("Play from here")).icon(Icon::Rematch).enabled(can),
            ),
            None => resumes.then(|| p.offer("replay", ShelfAction::Replay(id), tr!("Watch")).icon(Icon::Eye)),
        });
        choices.extend(
            may_study.then(|| p.offer("review", ShelfAction::Review(id), tr!("Review")).icon(Icon::Review)),
        );
    }
    let study = p.offer("open-study", StudyAction::OpenGame(id), tr!("Study")).icon(Icon::Study);
    // A replay has Study among its board's options.
    choices.extend((can_play_on.is_none() && (is_study || may_study)).then_some(study));
    choices.extend(sharing(p, saved));
    choices.push(p.offer("delete", ShelfAction::Delete(id), tr!("Delete")).icon(Icon::Trash));
    menu(words::people::pairing(saved, p.store), choices)
}

/// Someone else's game asks which of its players has the phone.
fn ways_to_resume(p: &Presenter, saved: &SavedGame) -> Vec<Choice> {
    if saved.may_be_played_by(p.player) {
        return vec![p.offer("resume", ShelfAction::Resume(saved.id), tr!("Continue")).icon(Icon::Play)];
    }
    Vec::from_iter(Side::ALL.into_iter().filter_map(|side| {
        let resume = ShelfAction::ResumeAs(saved.id, p.store.player(saved.seat(side).player()?)?.id);
        let text = tr!("I am {}: continue", p.names(saved)[side.index()]);
        let choice = p.offer(format!("resume-as-{}", side_id(side)), resume, text);
        Some(choice.picture(p.portrait(saved.seat(side), Expression::Calm)))
    }))
}

fn sharing(p: &Presenter, saved: &SavedGame) -> Option<Choice> {
    (!saved.is_against_the_clock()).then(|| {
        share_button(
            p,
            Shareable { id: saved.id, has_picture: true, has_names: p.store.has_names_for(saved) },
        )
    })
}

/// Where there is only one way to share, it is offered at once.
fn share_button(p: &Presenter, what: Shareable) -> Choice {
    match <[Choice; 1]>::try_from(ways_to_share(p, what).choices) {
        Ok([only]) => only,
        Err(_) => p.offer("sharing", Ask::Sharing(what), tr!("Share")).icon(Icon::Share),
    }
}

pub fn ways_to_share(p: &Presenter, what @ Shareable { id, has_picture, has_names }: Shareable) -> Card {
    let share = p.offer("share", ShelfAction::Share(id), tr!("Share the game")).icon(Icon::Share);
    let copy = p.offer("copy", ShelfAction::Copy(id), tr!("Copy the game")).icon(Icon::Copy);
    let picture = p.offer("picture", ShelfAction::Picture(id), tr!("Share a picture")).icon(Icon::Picture);
    let picture = (has_picture && p.host.file_picker().is_some()).then_some(picture);
    let names = has_names.then(|| players::names_switch(p, Some(what)));
    menu(
        tr!("Share"),
        [p.host.can_share().then_some(share), Some(copy), picture, names].into_iter().flatten(),
    )
}

pub fn study_button(p: &Presenter) -> Choice {
    p.offer("open-study", StudyAction::Open, tr!("Study")).icon(Icon::Study)
}

pub fn board_options(p: &Presenter, may_study: bool) -> Card {
    let coordinates = settings::switch(p, Switch::Coordinates, Icon::Grid, tr!("Coordinates"));
    grid(tr!("Board options"), may_study.then(|| study_button(p)).into_iter().chain([flip(p), coordinates]))
}

fn flip(p: &Presenter) -> Choice {
    p.offer("flip-board", Action::FlipBoard, tr!("Flip")).icon(Icon::Swap)
}

pub fn study(p: &Presenter, study: &StudyMenu) -> Card {
    let go_to = |id, node, text| p.offer(id, StudyAction::GoTo(node), text).enabled(node != study.node);
    let tiles = vec![
        go_to("to-start", NodeId::START, tr!("To the start")).icon(Icon::First),
        go_to("to-end", study.end_of_line, tr!("To the end")).icon(Icon::Last),
        flip(p),
    ];
    let promote = p.offer("promote", StudyAction::Promote, tr!("Make this the main line")).icon(Icon::Crown);
    let cut = p.offer("cut", Ask::CutLine, tr!("Delete from this move")).icon(Icon::Eraser);
    let save = p.offer("save-study", StudyAction::Save, tr!("Save the study")).icon(Icon::Shelf);
    // A study is saved as soon as it has a second line.
    let keep = if study.is_saved { promote.enabled(!study.is_on_main_line) } else { save };
    let share = share_button(p, Shareable { id: study.id, has_picture: false, has_names: study.has_names });
    let new = p.offer("new-study", StudyAction::New, tr!("New study")).icon(Icon::Study);
    // At the start there is no move to delete from.
    let choices = [keep, if study.node == NodeId::START { new } else { cut }, share];
    let text = Vec::from_iter(study.is_saved.then(|| tr!("It is kept in Saved games.")));
    Card { text, tiles, ..menu(tr!("Study"), choices) }
}

pub fn all_moves(p: &Presenter, assessment: &Assessment, mover: Side) -> Card {
    let choices = (0..).zip(&assessment.moves).map(|(place, it)| {
        let icon = match it.grade {
            Grade::Holds if Prospect::of(it.line.score) == Prospect::Won => Icon::Trophy,
            Grade::Holds => Icon::Check,
            Grade::Doubtful => Icon::Help,
            Grade::Fails => Icon::Warning,
        };
        let score = words::study::score_of_move(it.line.score, mover, assessment.is_solved);
        let text = listed([words::study::short_move(it.played()), score]);
        let choice = p.offer(format!("all-{place}"), StudyAction::Play(it.played().clone()), text);
        let answer = (!it.answer().is_empty()).then(|| words::study::judgement(it, assessment));
        choice.detail(answer.unwrap_or_default()).icon(icon)
    });
    Card {
        text: Vec::from_iter(assessment.holding().map(words::study::holding)),
        ..menu(tr!("All moves"), choices)
    }
}
