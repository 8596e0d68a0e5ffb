//! What can be done from the parent's page, and the teacher's list of every player.

use std::cmp::Reverse;

use super::{Activity, Answer, Context, Go, Page, Question, Replay, Subject, task};
use crate::journey::{self, Place, StopKind, Stuck};
use crate::sort;
use crate::store::{PlayerId, Store};

/// Reading and adding up this many events of players' histories takes a small part of a frame.
const EVENTS_IN_A_FRAME: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressAction {
    /// Opens a player's page. Whoever has the phone keeps it.
    Show(PlayerId),
    WatchBestMove(PlayerId),
    /// Hands a player the phone, with a stop's lesson or puzzle. It is no visit, since a grown-up is helping.
    Practise(PlayerId, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pupil {
    pub id: PlayerId,
    pub place: Place,
    pub stuck: Option<Stuck>,
}

/// Every player's place. Long histories are read over several frames.
#[derive(Default)]
pub struct Class {
    pupils: Vec<Pupil>,
    is_read: bool,
}

impl Class {
    /// Those who have failed most come first, and then those who have gone furthest. `None` until all are read.
    pub fn pupils(&self) -> Option<&[Pupil]> {
        self.is_read.then_some(&self.pupils)
    }

    pub(super) fn reload(&mut self, store: &Store) {
        *self = Class::default();
        self.read_more(store);
    }

    /// Returns whether it has just read the last.
    pub(super) fn read_more(&mut self, store: &Store) -> bool {
        if self.is_read {
            return false;
        }
        let mut events = 0;
        for player in store.players().iter().skip(self.pupils.len()) {
            if events >= EVENTS_IN_A_FRAME {
                return false;
            }
            events += player.history.events_to_add_up();
            let traveller = player.traveller();
            self.pupils.push(Pupil {
                id: player.id,
                place: traveller.whereabouts(),
                stuck: traveller.stuck(),
            });
        }
        sort::by_key(&mut self.pupils, |pupil| {
            Reverse((pupil.stuck.map(|at| at.failures), pupil.place.distance()))
        });
        self.is_read = true;
        true
    }
}

pub(super) fn act(action: ProgressAction, context: &mut Context) -> Go {
    match action {
        ProgressAction::Show(id) => context.store.player(id).map(|_| Go::To(Page::Pupil(id))),
        ProgressAction::WatchBestMove(id) => watch_best_move(id, &context.store),
        ProgressAction::Practise(id, stop) => practise(id, stop, context),
    }
    .unwrap_or(Go::Stay)
}

fn watch_best_move(id: PlayerId, store: &Store) -> Option<Go> {
    let best = store.player(id)?.progress.best_move()?;
    Some(Go::Board(Activity::Replay(Box::new(Replay::of_highlight(best.moves.clone(), best.reason()?)))))
}

fn practise(id: PlayerId, stop: &str, context: &mut Context) -> Option<Go> {
    let (player, stop) = (context.store.player(id)?, journey::stop(stop)?);
    let subject = match stop.kind {
        StopKind::Lesson(lesson) => Subject::Lesson(lesson, 0),
        StopKind::Puzzle(choice) => {
            let own = player.progress.mistakes_due().find(|own| own.theme == choice.theme);
            Subject::Puzzle(
                own.or_else(|| player.traveller().puzzle(stop, context.store.family_capture()))?,
                Some(choice.theme),
            )
        }
        _ => return None,
    };
    context.store.make_active(id);
    Some(task::open_exercise(subject, None, context))
}

/// Has the engine try the missed chances that were saved with no proof. A search is too slow for a migration.
pub(super) fn prove_missed_chances(context: &mut Context) {
    let is_free = !context.is_paused && !context.engine.is_busy();
    if let Some(chance) = context.player().progress.unproved_chance().filter(|_| is_free) {
        context.engine.ask(Question::Proof(chance));
    }
}

pub(super) fn hear_proof(answer: Answer, context: &mut Context) {
    if let Answer::Proof { chance, proved } = answer {
        context.update_player(|player| player.progress.record_proof(&chance, proved.as_ref()));
    }
}
