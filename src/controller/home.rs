//! The games that Home offers to go on with, and the friends who come to its banyan.

use super::{Context, Scene, Story, sharing};
use crate::store::{PlayerId, SavedGame, Seat, ShelfFilter};

#[derive(Default)]
pub struct Home {
    /// What Continue opens.
    pub resumable: Option<SavedGame>,
    /// Those that are not finished. The ones that wait for the player come first.
    pub games_by_message: Vec<SavedGame>,
    pub story: Story,
    /// Whose story it is.
    player: PlayerId,
}

impl Home {
    /// A scene that is playing goes on, unless the phone has changed hands.
    pub(super) fn reload(&mut self, context: &mut Context) {
        self.resumable = find_resumable(context);
        self.games_by_message = sharing::games_by_message(context);
        if std::mem::replace(&mut self.player, context.player().id) != self.player {
            self.story = Story::default();
        }
    }

    /// A friend who was made off the journey, or on another phone, comes when the player is next at Home.
    pub(super) fn welcome_friends(&mut self, context: &mut Context) {
        if self.story.scene().is_none() {
            self.story = Story::of(Scene::welcome(context));
        }
        self.story.play(|_| false, context);
    }
}

/// The game that the active player had open last. If that has ended or gone, their latest unfinished one
/// takes its place for good, so that a launch need not list the shelf. A read that fails changes nothing.
pub(super) fn find_resumable(context: &mut Context) -> Option<SavedGame> {
    let (id, current, store) = (context.player().id, context.player().current_game?, &mut context.store);
    match store.try_load_game(current).ok()? {
        Some(saved) if saved.is_finished() => store.count_result(&saved),
        Some(saved) => return Some(saved),
        None => {}
    }
    let others = store.list_shelf(ShelfFilter { player: Some(id), finished: false });
    if !others.complete {
        return None;
    }
    let is_own = |saved: &SavedGame| saved.seats().contains(&Seat::Player(id));
    let mut games = others.games.into_iter().map(|game| store.try_load_game(game));
    let latest = games.find_map(|game| game.map(|saved| saved.filter(is_own)).transpose());
    let latest = latest.transpose().ok()?;
    store.update_player(id, |player| player.current_game = latest.as_ref().map(|saved| saved.id));
    latest
}
