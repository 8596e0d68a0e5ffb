//! The ways onto the study board.

use super::{Study, StudyAction};
use crate::controller::{Activity, Context, Go, Mode, Notice, sharing, shelf, starting};
use crate::rules::{Game, Rules, Side};
use crate::store::{GameId, GameKind, SavedGame, StudyNotes};
use crate::study::{MoveTree, NodeId};

/// From a page.
pub fn open(action: &StudyAction, context: &mut Context) -> Go {
    match *action {
        StudyAction::Open => {
            let game = Game::new(Mode::Computer.setup(&context.store).rules);
            study_of(&game, 0, None, Side::White, context).map_or(Go::Stay, Go::Over)
        }
        StudyAction::OpenGame(id) => shelf::with_game(id, context, |saved, context| match saved.study() {
            Some(_) => starting::open_replay(saved, false, context),
            None => {
                let (shown, near) = (saved.game.moves().len(), saved.near_side(context.player()));
                study_of(&saved.game, shown, Some(&saved), near, context).map_or(Go::Stay, Go::Over)
            }
        }),
        _ => Go::Stay,
    }
}

pub fn of_the_board(activity: &mut Activity, context: &mut Context) -> Go {
    if let Activity::Play(play) = activity {
        play.note_help(context);
    }
    activity.live_board_mut().freeze();
    let (source, near) = (activity.inner().saved(), activity.live_board().near());
    let Some((game, shown)) = activity.inner().moves_to_study() else { return Go::Stay };
    study_of(game, shown, source, near, context).map_or(Go::Stay, Go::Over)
}

/// Brings back the study on which the app was left, over the game that it was opened from.
pub fn reopen(id: GameId, near: Option<Side>, context: &mut Context) -> Go {
    let Some(saved) = context.store.load_game(id) else { return Go::Stay };
    let study = from_the_shelf(saved, near.unwrap_or(Side::White), context);
    study.filter(|study| study.inner().saved().is_some()).map_or(Go::Stay, Go::Over)
}

/// Someone else's study comes as a copy, which is not yet saved.
pub fn from_the_shelf(mut saved: SavedGame, near: Side, context: &mut Context) -> Option<Activity> {
    let (notes, owner) = (saved.study()?.clone(), Some(context.player().id));
    admit_study_of(notes.source, context)?;
    let is_own = notes.owner.is_none() || notes.owner == owner;
    if !is_own {
        saved = context.new_game(saved.game, GameKind::Study(StudyNotes { owner, ..notes.clone() }));
    }
    let tree = saved.tree();
    let node = tree.nodes_as_written().nth(notes.place).unwrap_or_default();
    Some(Activity::Study(Box::new(Study::new(saved, is_own, tree, node, near))))
}

/// `None` if a study of this game may not open. One of an unfinished game counts as help in it.
fn admit_study_of(source: Option<GameId>, context: &mut Context) -> Option<()> {
    let Some(mut saved) = source.map_or(Ok(None), |id| context.store.try_load_game(id)).ok()? else {
        return Some(());
    };
    if !saved.may_be_studied(context.settings()) {
        context.tell(Notice::StudyIsClosed);
        return None;
    }
    context.store.note_help(&mut saved);
    Some(())
}

/// The player's latest study of the same game or position, or else a new one, which is saved only once it is
/// changed. It opens after `shown` of the game's moves. `None` if the saves cannot be read.
fn study_of(
    game: &Game,
    shown: usize,
    source: Option<&SavedGame>,
    near: Side,
    context: &mut Context,
) -> Option<Activity> {
    admit_study_of(source.map(|saved| saved.id), context)?;
    let mut tags = source.map(|saved| sharing::tags_for(saved, context)).unwrap_or_default();
    tags.retain(|(name, _)| name == "White" || name == "Black");
    let new = new_study(&MoveTree::of(game), source.map(|saved| saved.id), tags, context);
    let earlier = context.store.games_about(new.subject()?).ok()?;
    let own = earlier.into_iter().filter(|(saved, is_deleted)| !is_deleted && saved.owners() == new.owners());
    let earlier = own.max_by_key(|(saved, _)| (saved.played_at, saved.id));
    let is_saved = earlier.is_some();
    let mut saved = earlier.map_or(new, |(saved, _)| saved);
    let mut tree = saved.tree();
    let GameKind::Study(notes) = &mut saved.kind else { return None };
    notes.players = Side::ALL.map(|side| source.and_then(|game| game.player_of(side)));
    let now = source.map(|_| GameId::of_game(&game.truncated(usize::MAX)));
    match (std::mem::replace(&mut notes.source_seen, now), now) {
        (Some(seen), Some(now)) if seen == now => {}
        // What has been played since the last look takes the main line from what was only tried.
        (Some(_), Some(_)) => {
            let (known, end) = (tree.move_count(), tree.add_line(game));
            if tree.move_count() > known {
                tree.promote(end);
            }
        }
        _ => _ = tree.add_line(game),
    }
    let mut node = NodeId::START;
    for played in &game.moves()[..shown] {
        let Some(&next) = tree.children(node).iter().find(|&&next| tree.move_to(next) == Some(played)) else {
            break;
        };
        node = next;
    }
    Some(Activity::Study(Box::new(Study::new(saved, is_saved, tree, node, near))))
}

/// An empty study of the start, whatever others there are.
pub fn afresh(rules: Rules, near: Side, context: &Context) -> Activity {
    let tree = MoveTree::of(&Game::new(rules));
    let saved = new_study(&tree, None, Vec::new(), context);
    Activity::Study(Box::new(Study::new(saved, false, tree, NodeId::START, near)))
}

/// A study of the active player's, not yet saved.
pub fn new_study(
    tree: &MoveTree,
    source: Option<GameId>,
    tags: Vec<(String, String)>,
    context: &Context,
) -> SavedGame {
    let (owner, moves) = (Some(context.player().id), tree.words().join(" "));
    let notes = StudyNotes { owner, moves, source, tags, ..StudyNotes::default() };
    context.new_game(tree.main_line(), GameKind::Study(notes))
}
