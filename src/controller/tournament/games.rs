//! A tournament's games in the app. Two animals play theirs unseen, on the engine's thread.

use crate::ai::levels::{Level, handicapped};
use crate::controller::{Answer, Context, Go, Question, starting};
use crate::rules::Game;
use crate::store::{GameId, SavedTournament, Seat};
use crate::tournament::{Fixture, Outcome, Step};

fn first_position(saved: &SavedTournament, fixture: Fixture<Seat>) -> Game {
    let (stronger, stones) = saved.handicap(fixture.pair);
    Game::from_position(handicapped(saved.setup.rules, stronger, stones))
}

/// `None` if the game cannot be played here, or an earlier start of it cannot be read just now.
pub(super) fn play(saved: &SavedTournament, fixture: Fixture<Seat>, context: &mut Context) -> Option<Go> {
    let player = fixture.pair.into_iter().find_map(Seat::player)?;
    let mut earlier = saved.play.games_under_way(fixture).into_iter();
    let begun = earlier.find_map(|id| context.store.try_load_game(id).transpose()).transpose().ok()?;
    let holder = context.player().id;
    if !fixture.pair.contains(&Seat::Player(holder)) {
        let owner = context.settings().lent_by.unwrap_or(holder);
        context.store.make_active(player);
        context.store.update_settings(|settings| settings.lent_by = Some(owner));
    }
    if let Some(game) = begun {
        return Some(starting::open_game(game, context));
    }
    let game = context.new_game_between(first_position(saved, fixture), fixture.pair);
    context.store.update_tournament(saved.id, |play| play.take(Step::Plays { fixture, game: game.id }));
    Some(starting::open_new_game_as(game, saved.setup, context))
}

/// A game that cannot be read just now counts, and a deleted one does not.
pub(super) fn is_under_way(saved: &SavedTournament, fixture: Fixture<Seat>, context: &mut Context) -> bool {
    saved
        .play
        .games_under_way(fixture)
        .into_iter()
        .any(|id| !matches!(context.store.try_load_game(id), Ok(None)))
}

/// A pair has the phone only for their game.
pub(in crate::controller) fn hand_phone_back(context: &mut Context) {
    if let Some(owner) = context.settings().lent_by {
        context.store.make_active(owner);
        // They may have been deleted meanwhile.
        context.store.update_settings(|settings| settings.lent_by = None);
    }
}

fn game_of_animals(saved: &SavedTournament) -> Option<(Fixture<Seat>, [Level; 2])> {
    saved.play.schedule().open_boards().find_map(|board| match board.fixture.pair {
        [Seat::Computer(white), Seat::Computer(black)] => Some((board.fixture, [white, black])),
        _ => None,
    })
}

pub(in crate::controller) fn let_animals_play(id: GameId, context: &mut Context) {
    let saved = context.store.tournament(id).filter(|_| !context.is_paused && !context.engine.is_busy());
    if let Some((saved, (fixture, levels))) = saved.and_then(|saved| Some((saved, game_of_animals(saved)?))) {
        let seed = u64::from(saved.seed) << 32 | u64::from(fixture.replay);
        context.engine.ask(Question::Match { levels, game: first_position(saved, fixture), seed });
    }
}

pub(in crate::controller) fn hear_animals(id: GameId, answer: Answer, context: &mut Context) {
    if let Answer::Match { levels, winner } = answer
        && let Some((fixture, due)) = context.store.tournament(id).and_then(game_of_animals)
        && levels == due
    {
        let outcome = Some(winner.map_or(Outcome::Drawn, |side| Outcome::Won(fixture.pair[side.index()])));
        context.store.update_tournament(id, |play| play.take(Step::Result { fixture, outcome, game: None }));
    }
}
