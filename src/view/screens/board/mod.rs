//! The board and what stands round it, from the one description that every activity gives.

mod coordinates;
mod facing;
mod guide;
mod host;
mod pane;
mod seats;
mod stones;
mod study;
mod study_tree;
mod tools;

pub use host::show as show_host;
use sixteen_soldiers_ui::{BoardScreenState, Message, ScreenKind, Tone};
pub use stones::{point_key, show_sprites, trails};

use crate::coach::Difficulty;
use crate::controller::{Ask, BoardDescription, Guidance, Panel, Replay, Subject, Title, Tool};
use crate::rules::{Outcome, Rules, Side};
use crate::store::{SavedGame, Seating};
use crate::view::narrator::Speech;
use crate::view::screens::learn;
use crate::view::screens::prelude::*;
use crate::view::screens::results;

/// `speech` is given what there is to say aloud.
pub fn show(
    p: &Presenter,
    shown: BoardDescription,
    is_covered: bool,
    speech: &mut Option<Speech>,
) -> ScreenKind {
    stones::show(p, &shown);
    let state = p.window.global::<BoardScreenState>();
    let names =
        shown.people.map_or_else(|| p.materials.colours.map(words::people::colour), |saved| p.names(saved));
    let last = shown
        .board
        .last_move()
        .map(|(before, played)| words::spoken::played(&names[before.turn().index()], played));
    state.set_announcement(last.unwrap_or_default().into());
    let mut message = closing_message(&shown, words::guidance::message(&shown.guidance, &names));
    *speech = Speech::of(&shown, &message.text);
    match shown.people.and_then(SavedGame::seating).zip(shown.panel.play()) {
        Some((Seating::Facing, play)) => return facing::show(p, play, &shown, speech),
        // Two people read one message, so an order names whom it is for.
        Some((_, play)) if matches!(shown.guidance, Guidance::MustCapture | Guidance::Huff) => {
            message.text =
                format!("{}: {}", names[play.game().position().turn().index()], message.text).into();
        }
        _ => {}
    }
    if let Panel::Analysis(study) = shown.panel {
        message = study::with_count(message, study, &shown.guidance);
    }
    state.set_message(message);
    state.set_say_again(p.say_again_button(speech.is_some() && !is_covered));
    state.set_why(if shown.can_explain {
        tools::offer(p, "", Tool::Why.always())
    } else {
        Choice::default()
    });
    let guide =
        if let Panel::Title(_, Some(aim)) = shown.panel { Some(guide::guide(p, &shown, aim)) } else { None };
    state.set_scenic(shown.stop.is_some());
    state.set_guided(guide.is_some());
    state.set_guide(guide.unwrap_or_default());
    let tools = shown.tools.iter().map(|&offered| tools::offer(p, "", offered));
    state.set_tools(updated(state.get_tools(), tools.collect()));
    state.set_menu(p.offer("board-menu", Ask::BoardMenu, tr!("Board options")).icon(Icon::Eye));
    state.set_seated(matches!(shown.panel, Panel::Seats(_)));
    state.set_has_timeline(matches!(shown.panel, Panel::Timeline(_)));
    state.set_has_graph(matches!(shown.panel, Panel::Timeline(replay) if replay.is_review()));

    match &shown.panel {
        Panel::Seats(play) => {
            state.set_near(seats::seat(p, play, &shown, shown.near));
            state.set_far(seats::seat(p, play, &shown, !shown.near));
            state.set_title(listed(words::rules::summary(play.game().rules())).into());
            pane::show(p, play.game(), None, shown.near);
        }
        Panel::Title(named, _) => state.set_title(title(p, named).into()),
        Panel::Timeline(replay) => {
            show_timeline(p, replay, shown.near);
            pane::show(p, &replay.saved().game, Some(replay.moves_shown()), shown.near);
        }
        Panel::Analysis(study) => return study::show(p, study, shown.near),
    }
    ScreenKind::Board
}

/// A stop or a lesson ends with what was done in it, and a lost game with what went well.
fn closing_message(shown: &BoardDescription, usual: Message) -> Message {
    let text = match (&shown.guidance, &shown.panel) {
        (Guidance::Solved, Panel::Title(Title::SmallGame(kind), _)) => words::journey::success(*kind),
        (Guidance::Solved, Panel::Title(Title::Exercise(Subject::Lesson(lesson, step)), _))
            if step + 1 == lesson.steps.len() =>
        {
            format!("{} {}", tr!("Well done!"), words::lessons::lesson_summary(lesson))
        }
        (Guidance::Over(Outcome { winner: Some(winner), .. }), Panel::Seats(play))
            if shown.stop.is_some() =>
        {
            if !play.saved().seat(*winner).is_here() {
                let words =
                    [tr!("Good try!")].into_iter().chain(results::stones_taken(play.saved(), !*winner));
                return Message {
                    text: Vec::from_iter(words).join(" ").into(),
                    icon: Icon::Rematch,
                    tone: Tone::Plain,
                };
            }
            tr!("You won!")
        }
        _ => return usual,
    };
    Message { text: text.into(), ..usual }
}

fn show_timeline(p: &Presenter, replay: &Replay, near: Side) {
    let (state, saved) = (p.window.global::<BoardScreenState>(), replay.saved());
    let accuracy = replay.review().and_then(|review| words::study::accuracy(review, &p.names(saved)));
    let title = accuracy.or_else(|| replay.is_highlight().then(|| tr!("Best move")));
    state.set_title(title.unwrap_or_else(|| words::people::pairing(saved, p.store)).into());
    let through = replay.moves_shown() as f32 / replay.length().max(1) as f32;
    state.set_timeline(replay.review_progress().unwrap_or(through));
    state.set_timeline_label(words::guidance::move_number(replay.moves_shown(), replay.length()).into());
    state.set_chart_style(format!("{:?}", (saved.id, replay.review().is_some(), p.materials, near)).into());
}

fn title(p: &Presenter, title: &Title) -> String {
    let own = Rules::default().with_capture(p.store.family_capture());
    match *title {
        Title::SmallGame(kind) => words::journey::small_game(kind),
        Title::Drill(kind) => listed([words::study::drill(kind)].into_iter().chain(learn::drill_rule(p))),
        Title::Opening(game) => words::openings::title(game),
        Title::Trap(id) => listed([words::openings::trap(id), words::rules::capture(id.capture)]),
        Title::Game(variant) => words::rules::variant(variant),
        Title::Exercise(Subject::Lesson(lesson, step)) => listed([
            words::lessons::lesson_title(lesson),
            digits(format!("{}/{}", step + 1, lesson.steps.len())),
        ]),
        Title::Exercise(Subject::Puzzle(puzzle, _)) if puzzle.position().rules() != own => {
            listed(words::rules::summary(puzzle.position().rules()))
        }
        Title::Exercise(Subject::Puzzle(puzzle, _)) => {
            // A player who has chosen a difficulty sees each puzzle's rating.
            let is_rated = p.player.progress.difficulty != Difficulty::Usual;
            let name = if is_rated { tr!("Rating {}", digits(puzzle.rating)) } else { tr!("Puzzle") };
            let source = words::coach::missed_chance(puzzle, p.player, p.clock);
            source.unwrap_or_else(|| listed([name, words::coach::theme(puzzle.theme)]))
        }
    }
}
