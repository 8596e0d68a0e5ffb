//! The parent's page: what one child can do, what is hard, and the counts behind both.

use super::prelude::*;
use super::{lessons, players};
use crate::ai::levels::Level;
use crate::coach::{self, Chances};
use crate::controller::ProgressAction;
use crate::journey::{Grasp, IdeaReport, Stop};
use crate::store::{Player, Seat, Tally};
use crate::view::art::{abilities, bundled, diagram, stop};

/// The newest ideas get a sentence each, and the older ones only their names.
const MOST_SENTENCES: usize = 3;
/// More would leave a parent not knowing where to begin.
const MOST_HARD_THINGS: usize = 2;

/// The page of whoever has the phone.
pub fn progress(p: &Presenter) -> PageLayout {
    let everyone = p.link(Page::Class, tr!("Everyone")).icon(Icon::TwoPlayers);
    let mut blocks = vec![button(players::active_player_button(p))];
    blocks.extend(report(p, p.player));
    blocks.extend((!p.can_speak()).then(|| missing_voice(p.host.browser_limit().is_none())));
    PageLayout {
        footer: (p.store.players().len() > 1).then_some(everyone),
        ..page(tr!("For parents"), blocks)
    }
}

/// The same, as a teacher opens it.
pub fn pupil(p: &Presenter, player: &Player) -> PageLayout {
    page(words::people::name(player, p.store), report(p, player))
}

fn report(p: &Presenter, player: &Player) -> Vec<Block> {
    let (traveller, ideas) = (player.traveller(), player.traveller().ideas());
    let mut blocks = vec![can_do(p, &ideas)];
    blocks.extend(best_move(p, player));
    let hard = hard_things(p, player, &ideas);
    if !hard.is_empty() {
        blocks.push(heading(tr!("Hard just now")));
        blocks.extend((0..).zip(hard).map(|(place, thing)| button(thing.primary(place == 0))));
    } else if let Some(lesson) = traveller.next_lesson().filter(|_| player.id == p.player.id) {
        blocks.extend([heading(tr!("What to practise next")), button(lessons::lesson_button(p, lesson))]);
    }
    blocks.push(journey(player));
    blocks.extend(counts(&ideas, traveller.games_counted()));
    blocks.extend(puzzles_solved(player).into_iter().chain(computer_games(player)));
    blocks.extend(two_player_games(p, player));
    blocks
}

fn can_do(p: &Presenter, ideas: &[IdeaReport]) -> Block {
    let newest_first = ideas.iter().rev().filter(|idea| idea.grasp == Grasp::Able);
    let able = Vec::from_iter(newest_first.map(|idea| idea.skill));
    if able.is_empty() {
        let text = tr!("Too early to say. An idea shows here once it is used well, with no help.");
        return fact(Icon::Sparkle, tr!("Can now do"), text);
    }
    // A lone name would read as a sentence gone wrong.
    let (newest, older) =
        able.split_at(if able.len() > MOST_SENTENCES + 1 { MOST_SENTENCES } else { able.len() });
    let sentences = newest.iter().map(|&skill| words::skills::ability(skill, p.store.family_capture()));
    let names = (!older.is_empty()).then(|| listed(older.iter().map(|&skill| words::skills::name(skill))));
    let text = lines(sentences.chain(names).map(|line| Some(format!("• {line}"))));
    fact_with_picture(Icon::Sparkle, tr!("Can now do"), abilities::emblems(&able), text)
}

fn best_move(p: &Presenter, player: &Player) -> Option<Block> {
    let best = player.progress.best_move()?;
    let (start, gain) = (&best.moves.positions()[0], words::coach::translated(best.reason()?.sentence()));
    let source = best.source.map(|game| words::coach::source(game, p.clock));
    let watch = p.offer("best-move", ProgressAction::WatchBestMove(player.id), tr!("Watch the best move"));
    let board = diagram::position(start, start.turn(), p.materials);
    Some(big_button(watch.detail(lines([Some(gain), source])).picture(board)))
}

/// The stop that the child is stuck at, and then the earliest ideas, on which the later ones rest.
fn hard_things(p: &Presenter, player: &Player, ideas: &[IdeaReport]) -> Vec<Choice> {
    let traveller = player.traveller();
    let practise = |id: &str, stop: &Stop, name: String, why: String| {
        p.offer(format!("practise-{id}"), ProgressAction::Practise(player.id, stop.id), name)
            .detail(lines([Some(why), Some(tr!("Tap to practise together"))]))
    };
    let stuck = traveller.stuck().and_then(|stuck| Some((stuck, traveller.practice_at(stuck.stop)?)));
    let at_stop = stuck.map(|(stuck, practice)| {
        practise(
            "stop",
            practice,
            words::journey::title(stuck.stop, p.store.family_capture()),
            words::progress::failures(stuck),
        )
        .picture(stop::emblem(stuck.stop, p.store.family_capture()))
    });
    let told = stuck.and_then(|(stuck, _)| stuck.stop.practises());
    let hard = ideas.iter().filter(|idea| idea.grasp == Grasp::Hard && Some(idea.skill) != told);
    let of_ideas = hard.filter_map(|idea| {
        let (practice, name) = (traveller.practice_for(idea.skill)?, words::skills::name(idea.skill));
        Some(practise(idea.skill.id(), practice, name, evidence(idea)).picture(bundled::skill(idea.skill)))
    });
    at_stop.into_iter().chain(of_ideas).take(MOST_HARD_THINGS).collect()
}

fn journey(player: &Player) -> Block {
    let lessons = coach::lessons();
    let done = lessons.iter().filter(|lesson| player.progress.is_lesson_done(lesson.id)).count();
    let lessons = listed([tr!("Lessons"), tr!("{0} of {1} done", digits(done), digits(lessons.len()))]);
    let place = words::progress::place(player.traveller().whereabouts());
    fact(Icon::Map, tr!("The journey"), lines([Some(place), Some(lessons)]))
}

fn counts(ideas: &[IdeaReport], games: usize) -> Option<Block> {
    let mut parts = Vec::from_iter(
        ideas.iter().map(|idea| lines([Some(words::skills::name(idea.skill)), Some(evidence(idea))])),
    );
    parts.extend(ideas.iter().any(|idea| idea.in_games.all() > 0).then(|| {
        trn!(
            "From the last {n} game, without moves that had help."
                | "From the last {n} games, without moves that had help." % games
        )
    }));
    (!parts.is_empty()).then(|| fact(Icon::Review, tr!("Ideas"), parts.join("\n\n")))
}

fn evidence(idea: &IdeaReport) -> String {
    let known = |chances: Chances| (chances.all() > 0).then(|| (digits(chances.used), digits(chances.all())));
    lines([
        known(idea.at_stops).map(|(used, all)| tr!("Stops with no slip or help: {0} of {1}", used, all)),
        known(idea.in_games).map(|(used, all)| tr!("Chances taken in games: {0} of {1}", used, all)),
    ])
}

fn puzzles_solved(player: &Player) -> Option<Block> {
    let ((solved, helped), waiting) =
        (player.progress.puzzles_finished(), player.progress.mistakes_waiting());
    let text = lines([
        (solved > 0).then(|| trn!("{n} puzzle solved" | "{n} puzzles solved" % solved)),
        (helped > 0).then(|| tr!("Of those, after a hint or a wrong try: {}", digits(helped))),
        (waiting > 0).then(|| tr!("Own mistakes that wait as puzzles: {}", digits(waiting))),
    ]);
    (!text.is_empty()).then(|| fact(Icon::Puzzle, tr!("Puzzles"), text))
}

fn computer_games(player: &Player) -> Option<Block> {
    let best = Level::all().rfind(|&level| player.standing().stars(level) > 0);
    let best = best.map(|level| tr!("Best win: {}", words::people::opponent(level)));
    let helped = (player.helped_wins() > 0)
        .then(|| tr!("Wins with a hint, an undo or extra stones: {}", digits(player.helped_wins())));
    let text = lines([Some(words::people::tally(player.tally())), helped, best]);
    (player.tally() != Tally::default()).then(|| fact(Icon::Ladder, tr!("Against the computer"), text))
}

fn two_player_games(p: &Presenter, player: &Player) -> Option<Block> {
    let text = lines(player.against().iter().map(|(&id, &tally)| {
        Some(tr!(
            "With {0}: {1}",
            words::people::seat(Seat::Player(id), p.store),
            words::people::tally(tally)
        ))
    }));
    (!text.is_empty()).then(|| fact(Icon::TwoPlayers, tr!("Two players"), text))
}

/// Safari and web views are not given the voices that a device downloads.
fn missing_voice(can_be_added: bool) -> Block {
    let advice = tr!(
        "To add one, open the device's settings, search for “text to speech” or “spoken content”, and download a voice. The pictures show what to do without one."
    );
    let lack = tr!("This device has no offline voice for this language.");
    fact(Icon::Speak, tr!("Voice"), if can_be_added { format!("{lack} {advice}") } else { lack })
}

fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
