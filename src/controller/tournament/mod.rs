//! Running a tournament: its results, who comes and goes, and its end.

mod games;
mod planning;

pub(super) use games::{hand_phone_back, hear_animals, let_animals_play};
pub use planning::{PlanChange, tournament_animals};
pub(super) use planning::{begin, change_setup};

use super::{Context, Dialog, Effect, Go, Page, Sound};
use crate::store::{GameId, SavedTournament, Seat};
use crate::tournament::{Fixture, Outcome, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    Plan(PlanChange),
    Begin,
    /// For the tournament with this id.
    In(GameId, TournamentCommand),
    /// Yes to `Dialog::ConfirmStep`.
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentCommand {
    Show,
    /// Starts this game here, or goes on with it.
    Play(Fixture<Seat>),
    /// `None` takes a result back.
    Enter(Fixture<Seat>, Option<Outcome<Seat>>),
    Join(Seat),
    Leave(Seat),
    End,
    GoOn,
    Delete,
    Restore,
    SharePodium,
}

/// A step that waits for a yes.
pub struct StepInDoubt {
    pub tournament: GameId,
    pub step: Step<Seat, GameId>,
    /// How many later results it would set aside.
    pub undoes: usize,
    /// It gives a result to a game that is being played on this phone.
    pub overrules_game: bool,
}

pub(super) fn act(action: TournamentAction, context: &mut Context) -> Go {
    match action {
        TournamentAction::Plan(change) => planning::change(change, context),
        TournamentAction::Begin => begin(context),
        TournamentAction::In(id, TournamentCommand::Restore) => {
            context.store.update_tournament(id, |play| play.take(Step::Binned(false)));
            show(id, context)
        }
        TournamentAction::In(id, command) => match context.store.tournament(id).cloned() {
            Some(saved) => obey(command, &saved, context).unwrap_or(Go::Stay),
            None => Go::To(Page::Home),
        },
        TournamentAction::Confirm => Go::Stay,
    }
}

/// `None` if it makes no sense just now. Whatever takes something away is asked about first.
fn obey(command: TournamentCommand, saved: &SavedTournament, context: &mut Context) -> Option<Go> {
    let schedule = saved.play.schedule();
    let (step, asks) = match command {
        TournamentCommand::Show | TournamentCommand::Restore => return Some(show(saved.id, context)),
        TournamentCommand::Play(fixture) => {
            let board = schedule.board(fixture).filter(|board| board.is_open() && !schedule.is_ended)?;
            return games::play(saved, board.fixture, context);
        }
        TournamentCommand::SharePodium => {
            context.store.update_settings(|settings| settings.may_share = true);
            context.file_is_picture = true;
            return Some(context.request(Effect::Podium(saved.id)));
        }
        TournamentCommand::Enter(fixture, outcome) => {
            let board = schedule.board(fixture).filter(|board| board.outcome() != outcome)?;
            (Step::Result { fixture: board.fixture, outcome, game: None }, board.outcome().is_some())
        }
        TournamentCommand::Join(seat) => {
            (schedule.arrival(seat, planning::rating(seat, &context.store)?)?, false)
        }
        TournamentCommand::Leave(seat) => (schedule.departure(seat)?, true),
        TournamentCommand::End => ((!schedule.is_over()).then_some(Step::Ended(true))?, true),
        TournamentCommand::GoOn => (schedule.is_ended.then_some(Step::Ended(false))?, false),
        TournamentCommand::Delete => (Step::Binned(true), true),
    };
    let overrules_game =
        matches!(step, Step::Result { fixture, .. } if !asks && games::is_under_way(saved, fixture, context));
    let undoes = saved.play.results_undone_by(step);
    let doubt = StepInDoubt { tournament: saved.id, step, undoes, overrules_game };
    Some(if asks || overrules_game || undoes > 0 {
        Go::Ask(Dialog::ConfirmStep(doubt))
    } else {
        take(&doubt, context)
    })
}

pub(super) fn take(&StepInDoubt { tournament, step, .. }: &StepInDoubt, context: &mut Context) -> Go {
    context.store.update_tournament(tournament, |play| play.take(step));
    match step {
        Step::Binned(_) => Go::To(Page::Home),
        Step::Ended(_) => show(tournament, context),
        _ => Go::Stay,
    }
}

fn show(id: GameId, context: &mut Context) -> Go {
    if context.store.tournament(id).is_some_and(|saved| saved.play.schedule().is_over()) {
        context.play(Sound::Triumph);
    }
    Go::To(Page::Tournament(id))
}

/// Takes in what has happened away from a tournament's pages. A player who has been deleted has left.
pub(super) fn catch_up(id: GameId, context: &mut Context) -> Go {
    let Some(saved) = context.store.tournament(id).cloned() else { return Go::Back };
    let schedule = saved.play.schedule();
    // A kill may have come between a game's file and the tournament's.
    for game in schedule.open_boards().flat_map(|board| saved.play.games_under_way(board.fixture)) {
        context.store.load_game(game).into_iter().for_each(|game| context.store.count_result(&game));
    }
    for row in schedule.table.iter().filter(|row| row.is_here) {
        if !context.store.can_enter_tournaments(row.who) {
            context.store.update_tournament(id, |play| {
                let now = play.schedule();
                now.departure(row.who)
                    .filter(|_| !now.is_over())
                    .into_iter()
                    .for_each(|step| play.take(step));
            });
        }
    }
    Go::Stay
}
