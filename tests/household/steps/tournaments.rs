//! Tournaments. Their games are games like any other, so the other steps go on with them, fork them and bin them.

use rand::Rng;
use sixteen_soldiers::ai::levels::Level;
use sixteen_soldiers::controller::{
    Action, Dialog, Page, PlanChange, SetupChange, TournamentAction, TournamentCommand as Command,
    tournament_animals,
};
use sixteen_soldiers::store::{self, GameId};
use sixteen_soldiers::tournament::{Format, Outcome};

use super::games;
use crate::adapter;
use crate::check::{Checked, require};
use crate::household::{BROWSER, Household};
use crate::ledger::{Cup, Person, Purpose, Seat, Subject, Verdict};
use crate::services::Peek;

fn begin(house: &mut Household) -> GameId {
    house.note("a tournament");
    let format = house.pick(&[Format::RoundRobin, Format::Knockout]).unwrap();
    let mut changes = vec![PlanChange::Format(format), PlanChange::TickAll(true)];
    changes.push(PlanChange::Handicap(house.chance(0.5)));
    let mut entrants = Vec::from_iter(house.ledger().people(false).into_iter().map(Seat::Person));
    let animals = house.random.random_range(1..=3);
    for (nth, seat) in tournament_animals().enumerate().take(3) {
        changes.push(PlanChange::Tick(seat, nth < animals));
        entrants.extend((nth < animals).then(|| adapter::seat(house.app().store(), seat)));
    }
    let target = SetupChange::CapturesToWin(house.random.random_range(1..=4));
    let game = games::any_game(house);
    house.act([Page::NewTournament.into(), game.into(), target.into()]);
    house.act(changes.into_iter().map(|change| TournamentAction::Plan(change).into()));
    house.act([TournamentAction::Begin.into()]);
    let id = house.app().store().tournaments()[0].id;
    let order = house.number();
    house.ledger().cups.insert(id, (order, Cup { entrants, ..Cup::default() }));
    id
}

/// Says yes if the app asks.
fn command(house: &mut Household, id: GameId, command: Command) {
    house.act([TournamentAction::In(id, command).into()]);
    if matches!(house.app().dialog(), Some(Dialog::ConfirmStep(_))) {
        house.act([TournamentAction::Confirm.into()]);
    }
}

fn cup(house: &mut Household, id: GameId) -> &mut Cup {
    &mut house.ledger().cups.get_mut(&id).unwrap().1
}

/// `known` is the tournament as the speaker last saw it.
fn say(house: &mut Household, id: GameId, known: &Cup, subject: Subject, verdict: Verdict) {
    house.diary.push(format!("    {subject:?}: {verdict:?}"));
    let (number, say) = (house.number(), house.ledger().say(known, subject, verdict));
    cup(house, id).says.insert(number, say);
}

/// Opens one of the phone's tournaments, or a new one.
fn open(house: &mut Household) -> Checked<GameId> {
    house.hand_to_anybody()?;
    // Ids are random, and a seed must always give the same story.
    let mut known = Vec::from_iter(house.ledger().cups.iter().map(|(&id, (order, _))| (*order, id)));
    known.sort();
    let Some((_, id)) = house.pick(&known).filter(|_| house.chance(0.85)) else { return Ok(begin(house)) };
    if house.app().store().tournament(id).is_none() {
        house.note("a tournament from the bin");
        let known = cup(house, id).clone();
        say(house, id, &known, Subject::Binned, Verdict::No);
        command(house, id, Command::Restore);
    }
    command(house, id, Command::Show);
    Ok(id)
}

/// Enters, changes or takes back the result of any game so far that has a person in it.
fn tap_a_result(house: &mut Household, id: GameId, known: &Cup) {
    let Some(schedule) = house.app().store().tournament(id).map(|saved| saved.play.schedule()) else {
        return;
    };
    let boards = schedule.rounds.iter().take(schedule.latest_round() + 1).flat_map(|round| &round.boards);
    let wants_open = house.chance(0.7);
    let boards =
        boards.filter(|it| it.is_open() == wants_open && it.fixture.pair.iter().any(|it| it.is_here()));
    let Some(board) = house.pick(&Vec::from_iter(boards.copied())) else { return };
    let [first, second] = board.fixture.pair.map(|seat| Some(Outcome::Won(seat)));
    let mut outcomes = vec![first, second, first, second, Some(Outcome::Drawn), None];
    outcomes.retain(|&outcome| outcome != board.outcome());
    let outcome = house.pick(&outcomes).unwrap();
    house.note(if board.outcome().is_some() { "correcting a result" } else { "a result by a tap" });
    let store = house.app().store();
    let (subject, verdict) = (adapter::subject(store, board.fixture), adapter::verdict(store, outcome));
    say(house, id, known, subject, verdict);
    command(house, id, Command::Enter(board.fixture, outcome));
}

fn play_a_game(house: &mut Household, id: GameId) -> Checked {
    let (holder, store) = (adapter::active_person(house.app()), house.app().store());
    let play = &store.tournament(id).unwrap().play;
    let next = play.schedule().open_boards().map(|board| board.fixture).find(|&fixture| {
        fixture.pair.iter().any(|seat| seat.is_here()) && play.games_under_way(fixture).is_empty()
    });
    let Some(fixture) = next else { return Ok(()) };
    let subject = adapter::subject(store, fixture);
    let person =
        |seat| if let Seat::Person(person) = adapter::seat(store, seat) { Some(person) } else { None };
    let people: Vec<Person> = fixture.pair.into_iter().filter_map(person).collect();
    house.note("a game of a tournament");
    command(house, id, Command::Play(fixture));
    let mut item = games::begun(house, Purpose::Scored, &people, &[])?;
    cup(house, id).games.insert(item.origin, subject);
    games::sit(house, &mut item)?;
    house.enter(item);
    if house.chance(0.7) {
        house.phone().window().board = None;
        command(house, id, Command::Show);
        let now = adapter::active_person(house.app());
        require(now == holder, "the phone is not handed back", || format!("{now:?} has {holder:?}'s"))?;
    }
    Ok(())
}

fn come_or_go(house: &mut Household, id: GameId) -> Checked {
    let people = house.ledger().people(false);
    let seat = match house.pick(&people).filter(|_| house.chance(0.6)) {
        Some(person) => store::Seat::Player(house.id_of(person)?),
        None => store::Seat::Computer(Level::new(4).unwrap()),
    };
    let schedule = house.app().store().tournament(id).unwrap().play.schedule();
    if schedule.is_here(seat) {
        house.note("leaving a tournament");
        command(house, id, Command::Leave(seat));
    } else if schedule.may_join(seat) {
        house.note("a latecomer");
        command(house, id, Command::Join(seat));
        let entrants = vec![adapter::seat(house.app().store(), seat)];
        cup(house, id).unite(&Cup { entrants, ..Cup::default() });
    }
    Ok(())
}

pub fn run(house: &mut Household) -> Checked {
    let id = open(house)?;
    for _ in 0..house.random.random_range(1..=4) {
        let known = cup(house, id).clone();
        match house.random.random_range(0..12) {
            0..=5 => tap_a_result(house, id, &known),
            6 | 7 => come_or_go(house, id)?,
            8..=10 => return play_a_game(house, id),
            _ => return end_or_delete(house, id, &known),
        }
        house.check()?;
    }
    Ok(())
}

fn end_or_delete(house: &mut Household, id: GameId, known: &Cup) -> Checked {
    let schedule = house.app().store().tournament(id).unwrap().play.schedule();
    let (event, what, subject, verdict) = match (schedule.is_ended, schedule.is_over() || house.chance(0.4)) {
        (true, _) => ("ending a tournament, or going on", Command::GoOn, Subject::Ended, Verdict::No),
        (_, false) => ("ending a tournament, or going on", Command::End, Subject::Ended, Verdict::Yes),
        (_, true) => ("deleting a tournament", Command::Delete, Subject::Binned, Verdict::Yes),
    };
    house.note(event);
    say(house, id, known, subject, verdict);
    command(house, id, what);
    Ok(())
}

/// Each tab enters results, and the second has not heard of the first's.
pub fn in_two_tabs(house: &mut Household) -> Checked {
    house.take_phone(BROWSER);
    let id = open(house)?;
    house.phone().front ^= 1;
    house.take_phone(BROWSER);
    house.go_home();
    house.act([Action::Open(Page::Tournament(id))]);
    let known = cup(house, id).clone();
    tap_a_result(house, id, &known);
    house.phone().front ^= 1;
    house.phone().is_waiting = true;
    tap_a_result(house, id, &known);
    house.note("a tournament in two tabs");
    house.phone().is_waiting = false;
    house.phone().settle();
    house.phone().catch_up();
    Ok(())
}
