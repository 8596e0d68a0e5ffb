//! The buttons beside the board.

use crate::ai::levels::Offer;
use crate::controller::{
    Ask, BoardAction, JourneyAction, Offered, OpeningsAction, Request, ShelfAction, StudyAction, Tool,
    TournamentAction, TournamentCommand,
};
use crate::view::screens::prelude::*;

/// `prefix` tells one end's buttons from the other's.
pub fn offer(p: &Presenter, prefix: &str, offered: Offered) -> Choice {
    let (id, action, icon, text): (_, Action, _, _) = match offered.tool {
        Tool::Undo => ("undo", BoardAction::Undo.into(), Icon::Undo, tr!("Undo")),
        Tool::TakeBack => ("undo", BoardAction::Undo.into(), Icon::Undo, tr!("Take back")),
        Tool::Earlier => ("undo", BoardAction::Undo.into(), Icon::Back, tr!("Earlier")),
        Tool::Redo => ("redo", BoardAction::Redo.into(), Icon::Redo, tr!("Redo")),
        Tool::Later => ("redo", BoardAction::Redo.into(), Icon::Forward, tr!("Later")),
        Tool::Hint => ("hint", BoardAction::Hint.into(), Icon::Hint, tr!("Hint")),
        Tool::Why => ("why", BoardAction::Why.into(), Icon::Why, tr!("Why?")),
        Tool::Done => ("done", BoardAction::Done.into(), Icon::Check, tr!("Done")),
        Tool::Insist => ("insist", BoardAction::Insist.into(), Icon::Check, tr!("Play it")),
        Tool::Request(undo @ Request::TakeBack(_)) => {
            ("undo", BoardAction::Request(undo).into(), Icon::Undo, tr!("Undo"))
        }
        Tool::Request(request) => {
            ("give-up", BoardAction::Request(request).into(), Icon::Flag, tr!("Give up"))
        }
        Tool::Yes => ("allow", BoardAction::Allow.into(), Icon::Check, tr!("Yes")),
        Tool::No => ("decline", BoardAction::Decline.into(), Icon::Close, tr!("No")),
        Tool::NotYet => ("decline", BoardAction::Decline.into(), Icon::Close, tr!("Not yet")),
        Tool::Resign(side) => {
            ("really-give-up", BoardAction::Resign(side).into(), Icon::Flag, tr!("Give up"))
        }
        Tool::KeepPlaying(side) => {
            ("decline", BoardAction::KeepPlaying(side).into(), Icon::Play, tr!("Keep playing"))
        }
        Tool::TakeDraw => ("take-draw", Ask::AgreeDraw.into(), Icon::Draw, tr!("A draw")),
        Tool::Accept(Offer::Resign) => ("allow", BoardAction::Allow.into(), Icon::Trophy, tr!("Win now")),
        Tool::Accept(Offer::Draw) => ("allow", BoardAction::Allow.into(), Icon::Draw, tr!("A draw")),
        Tool::TakeAll(_) => ("decline", BoardAction::Decline.into(), Icon::None, tr!("Take every stone")),
        Tool::PlayOn => ("decline", BoardAction::Decline.into(), Icon::Play, tr!("Keep playing")),
        Tool::BestChain(side) => {
            ("best-chain", BoardAction::BestChain(side).into(), Icon::Chain, tr!("Best chain"))
        }
        Tool::Send(id) => ("send", ShelfAction::Share(id).into(), Icon::Send, tr!("Send")),
        Tool::Paste => ("paste-reply", ShelfAction::Paste.into(), Icon::Paste, tr!("Paste")),
        Tool::Result => ("result", Ask::GameOver.into(), Icon::Trophy, tr!("Result")),
        Tool::PlayAgain => ("play-again", Action::Rematch(None), Icon::Rematch, tr!("Play again")),
        Tool::Tournament(id) => (
            "see-tournament",
            TournamentAction::In(id, TournamentCommand::Show).into(),
            Icon::Trophy,
            tr!("Tournament"),
        ),
        Tool::Review(id) => ("look-back", ShelfAction::Review(id).into(), Icon::Review, tr!("Review")),
        Tool::Back => ("back", Action::Back, Icon::Back, tr!("Back")),
        Tool::Menu(menu) => ("menu", menu.into(), Icon::Menu, tr!("More")),
        Tool::Next => ("next", Action::NextExercise, Icon::Play, tr!("Next")),
        Tool::Skip => ("skip", Action::NextExercise, Icon::Last, tr!("Skip")),
        Tool::Onward => ("onward", JourneyAction::Onward.into(), Icon::Play, tr!("Next")),
        Tool::Easier => ("easier", JourneyAction::GiveUp.into(), Icon::Last, tr!("Something easier")),
        Tool::NextDrill(kind) => ("next", Action::Drill(kind), Icon::Last, tr!("Next")),
        Tool::SoundMoves => ("sound-moves", Ask::SoundMoves.into(), Icon::Menu, tr!("Moves")),
        Tool::Practise(id, role) => {
            let (icon, text) = words::openings::role(role);
            (role.id(), OpeningsAction::Practise(id, role).into(), icon, text)
        }
        Tool::Study => ("study", StudyAction::Open.into(), Icon::Study, tr!("Study")),
        Tool::Watch => ("autoplay", BoardAction::ToggleAutoplay.into(), Icon::Play, tr!("Watch")),
        Tool::Pause => ("autoplay", BoardAction::ToggleAutoplay.into(), Icon::Pause, tr!("Pause")),
        Tool::NextMoment => ("next-moment", BoardAction::NextMoment.into(), Icon::Sparkle, tr!("Next")),
        Tool::TryAgain => ("try-again", Action::PlayOn, Icon::Rematch, tr!("Try again from here")),
        Tool::NextBoard => ("board", BoardAction::NextBoard.into(), Icon::Board, tr!("Board")),
        Tool::Fill => ("clear", BoardAction::ClearOrFill.into(), Icon::Rematch, tr!("Fill")),
        Tool::Clear => ("clear", BoardAction::ClearOrFill.into(), Icon::Eraser, tr!("Clear")),
        Tool::Starts(_) => ("turn", BoardAction::SwitchTurn.into(), Icon::None, tr!("Starts")),
        Tool::PlayPosition => ("play-position", Ask::ChooseMode.into(), Icon::Play, tr!("Play")),
        Tool::Mark => ("mark", StudyAction::StartMarking.into(), Icon::Edit, tr!("Mark")),
        Tool::RestoreMarks => ("restore-marks", StudyAction::RestoreMarks.into(), Icon::Undo, tr!("Undo")),
        Tool::ClearMarks => ("clear-marks", StudyAction::ClearMarks.into(), Icon::Eraser, tr!("Clear")),
    };
    let picture = if let Tool::Starts(side) | Tool::TakeAll(side) = offered.tool {
        p.materials.bare_stone(side)
    } else {
        Picture::default()
    };
    let choice = p.offer(format!("{prefix}{id}"), action, text).icon(icon).picture(picture);
    choice.enabled(offered.is_enabled).primary(offered.is_primary).pointed(offered.is_pointed)
}
