//! The parent's page.

use super::prelude::*;
use super::{lessons, players, puzzles};
use crate::ai::levels::{GameReport, GameResult, Level};
use crate::coach::{self, Recommendation, Report, SlipCost};
use crate::controller::RecentGames;
use crate::store::{Player, Seat, Tally};
use crate::view::art::chart;

pub fn progress(p: &Presenter, recent: &RecentGames) -> PageLayout {
    let player = p.player;
    let report = player.progress.report();
    let mut advice = player.progress.advice(p.player.traveller().next_lesson());
    let mut blocks = vec![button(players::active_player_button(p))];
    blocks.extend([lessons_done(&report), puzzles_solved(&report), computer_games(player)]);
    blocks.extend(level_over_time(p, player));
    blocks.extend(two_player_games(p, player, recent));
    blocks.push(heading(tr!("What to practise next")));
    if let Some(cost) = recent.costliest_slip {
        let remedy = player.progress.remedy_for(cost.slip);
        advice.retain(|other| *other != remedy);
        advice.insert(0, remedy);
        blocks.push(costliest_slip(cost, recent.count));
    }
    blocks.extend(advice.into_iter().map(|next| practice_button(p, next)));
    blocks.extend((!p.can_speak()).then(|| missing_voice(p.host.browser_limit().is_none())));
    page(tr!("For parents"), blocks)
}

fn practice_button(p: &Presenter, recommendation: Recommendation) -> Block {
    button(match recommendation {
        Recommendation::Lesson(lesson) => lessons::lesson_button(p, lesson),
        Recommendation::Puzzles(theme) => puzzles::theme_button(p, theme),
    })
}

/// It shows whom the player met and beat, which are facts, and not an estimate of their strength.
fn level_over_time(p: &Presenter, player: &Player) -> Option<Block> {
    let games: Vec<GameReport> = player.standing().games().collect();
    if games.len() < 2 {
        return None;
    }
    let key = tr!("The opponents in the last {} games. A full dot is a win.", digits(games.len()));
    let best_win = |games: &[GameReport]| {
        games.iter().filter(|game| game.result == GameResult::Win).map(|game| game.level).max()
    };
    let (earlier, later) = games.split_at(games.len() / 2);
    let change = best_win(earlier).zip(best_win(later)).map(|(earlier, later)| {
        tr!("Best win: level {0} in the first half, level {1} in the second.", digits(earlier), digits(later))
    });
    let picture = chart::opponents(&games, &p.materials.palette());
    Some(fact_with_picture(Icon::Review, tr!("Level over time"), picture, lines([Some(key), change])))
}

fn two_player_games(p: &Presenter, player: &Player, recent: &RecentGames) -> Option<Block> {
    let store = p.store;
    let guests = match words::people::seat(Seat::Guest, store) {
        guest if recent.has_older => listed([guest, last_games(recent.count)]),
        guest => guest,
    };
    let rivals =
        player.against().iter().map(|(&id, &tally)| (words::people::seat(Seat::Player(id), store), tally));
    let scores =
        rivals.chain([(guests, recent.against_guests)]).filter(|(_, tally)| *tally != Tally::default());
    let text =
        lines(scores.map(|(name, tally)| Some(tr!("With {0}: {1}", name, words::people::tally(tally)))));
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

fn lessons_done(report: &Report) -> Block {
    let count = tr!("{0} of {1} done", digits(report.lessons_done.len()), digits(coach::lessons().len()));
    let titles = report.lessons_done.iter().map(|lesson| words::lessons::lesson_title(lesson.id));
    let titles = (titles.len() > 0).then(|| listed(titles));
    fact(Icon::Lesson, tr!("Lessons"), lines([Some(count), titles]))
}

fn puzzles_solved(report: &Report) -> Block {
    let count = trn!("{n} puzzle solved" | "{n} puzzles solved" % report.puzzles_solved);
    let helped: usize = report.themes.iter().map(|score| score.solved_with_help).sum();
    let helped = (helped > 0).then(|| tr!("Of those, after a hint or a wrong try: {}", digits(helped)));
    let themes = report.strengths.iter().map(|&theme| words::coach::theme(theme));
    let strengths = (themes.len() > 0).then(|| tr!("Good at: {}", listed(themes)));
    let missed = report.missed_chances;
    let waiting = (missed > 0)
        .then(|| trn!("{n} missed chance waits as a puzzle" | "{n} missed chances wait as puzzles" % missed));
    fact(Icon::Puzzle, tr!("Puzzles"), lines([Some(count), helped, strengths, waiting]))
}

fn computer_games(player: &Player) -> Block {
    let best = Level::all().rfind(|&level| player.standing().stars(level) > 0).map(|level| {
        tr!("Best win: {}", listed([words::people::opponent(level), words::people::level_number(level)]))
    });
    fact(Icon::Ladder, tr!("Against the computer"), lines([Some(words::people::tally(player.tally())), best]))
}

fn costliest_slip(cost: SlipCost, games: usize) -> Block {
    let stones = listed([trn!("{n} stone lost" | "{n} stones lost" % cost.stones), last_games(games)]);
    let text = lines([Some(words::coach::slip(cost.slip)), Some(stones)]);
    fact(Icon::Warning, tr!("What costs the most stones"), text)
}

fn last_games(count: usize) -> String {
    trn!("in the last {n} game" | "in the last {n} games" % count)
}

fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
