//! A round's pairs, for a class that plays on real boards. A tap on a face enters a result.

use super::{command, name, plan, round_name, show_button, terms};
use crate::controller::{TournamentAction, TournamentCommand};
use crate::store::{GameId, SavedTournament, Seat};
use crate::tournament::{Board, BoardState, Format, Outcome};
use crate::view::art::podium;
use crate::view::screens::prelude::*;

pub fn round(p: &Presenter, id: GameId, wanted: usize) -> PageLayout {
    let Some(saved) = p.store.tournament(id) else { return plan::plan(p) };
    let schedule = saved.play.schedule();
    let (latest, number) = (schedule.latest_round(), wanted.min(schedule.latest_round()));
    let turn = |key, to, text| p.offer(key, Page::TournamentRound(id, to), text);
    let earlier = turn("earlier-round", number.saturating_sub(1), tr!("Earlier")).icon(Icon::Back);
    let later = turn("later-round", number + 1, tr!("Later")).icon(Icon::Forward);
    let mut blocks = vec![
        pager(round_name(&schedule, number), earlier.enabled(number > 0), later.enabled(number < latest)),
        note(tr!("The player on the left starts. Tap the winner.")),
    ];
    if let Some(round) = schedule.rounds.get(number) {
        // A replay takes the place of its draw, where the finger is, and the draw moves down.
        let boards = round.boards.chunk_by(|a, b| a.number == b.number).flat_map(|games| games.iter().rev());
        blocks.extend(boards.flat_map(|shown| board(p, saved, shown, !schedule.is_ended)));
        if !round.resting.is_empty() {
            let title = match schedule.format {
                Format::RoundRobin => tr!("No game this round"),
                Format::Knockout => tr!("Straight to the next round"),
            };
            blocks.push(heading(title));
            blocks.extend(round.resting.iter().map(|&seat| {
                let face = podium::place(None, p.portrait(seat, Expression::Calm), true);
                table_row(
                    face,
                    name(p, seat),
                    podium::stars(1, 1, p.materials.look),
                    trn!("{n} star" | "{n} stars" % 1_usize),
                )
            }));
        }
    }
    let footer = match schedule.current_round() {
        Some(current) if current > number => {
            turn("next-round", current, round_name(&schedule, current)).icon(Icon::Forward).primary(true)
        }
        current => show_button(p, "to-tournament", id).primary(current.is_none()),
    };
    PageLayout { footer: Some(footer), ..page(tr!("Pairs and results"), blocks) }
}

/// Its buttons keep their places whatever its state, so that a teacher can tap down the page.
fn board(p: &Presenter, saved: &SavedTournament, board: &Board<Seat>, goes_on: bool) -> [Block; 2] {
    let (fixture, key) = (board.fixture, format!("board-{}-{}", board.number, board.fixture.replay));
    let is_chosen = |outcome| board.outcome() == Some(outcome);
    let enter = |outcome| {
        TournamentAction::In(
            saved.id,
            TournamentCommand::Enter(fixture, (!is_chosen(outcome)).then_some(outcome)),
        )
    };
    let player = |suffix: &str, seat: Seat| {
        let tile = p.person(format!("{key}-{suffix}"), enter(Outcome::Won(seat)), seat);
        match is_chosen(Outcome::Won(seat)) {
            true => tile.picture(podium::crowned(p.portrait(seat, Expression::Happy))).chosen(true),
            false => tile,
        }
    };
    let draw = p.offer(format!("{key}-draw"), enter(Outcome::Drawn), tr!("A draw"));
    let draw = draw.picture(portrait::badge(Icon::Draw)).chosen(is_chosen(Outcome::Drawn));
    let mut lines = terms(p, saved, board);
    if let BoardState::Missed(remaining) = board.state {
        let gone = fixture.pair.into_iter().filter(|&seat| seat != remaining);
        lines.extend(gone.map(|seat| tr!("{} has left.", name(p, seat))));
    }
    let play =
        command(p, format!("{key}-play"), saved.id, TournamentCommand::Play(fixture), tr!("Play it here"));
    let can_start = goes_on && board.is_open() && fixture.pair.iter().any(|seat| seat.is_here());
    let answers = [player("first", fixture.pair[0]), draw, player("second", fixture.pair[1])];
    let again = (fixture.replay > 0).then(|| tr!("Play again"));
    let title = listed([tr!("Board {}", digits(board.number))].into_iter().chain(again));
    [
        tiles_with_note(title, TileStyle::Tiny, answers, lines.join("\n")),
        quiet_button(play.icon(Icon::Play).enabled(can_start)),
    ]
}
