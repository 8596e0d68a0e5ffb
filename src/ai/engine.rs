use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use web_time::Instant;

use super::network::Network;
use super::press::{Press, Proposal};
use super::search::{Search, SearchTask, ThreadMemory};
use super::transposition::Transpositions;
use super::{Limits, Score, memory};
use crate::rules::layout::{Layout, with_layout};
use crate::rules::{Game, Move};

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: Move,
    /// From the mover's side.
    pub score: Score,
    /// The play that it expects, starting with `best`.
    pub line: Vec<Move>,
    /// The last depth that was searched to its end; 0 if the search was cut off before any.
    pub depth: u32,
    pub nodes: u64,
}

/// A searcher, and what it remembers from move to move.
///
/// On one thread and with no time limit, the same calls after [`Engine::new`] or [`Engine::clear`] give the
/// same results on every device.
pub struct Engine {
    transpositions: Transpositions,
    /// One for each thread.
    scratch: Vec<ThreadMemory>,
    seed: u64,
    in_training: Option<Arc<Network>>,
}

impl Engine {
    pub const MOST_THREADS: usize = 64;

    /// An engine with one thread, and this many megabytes for positions that it has searched.
    pub fn new(hash_mb: usize) -> Engine {
        Engine {
            transpositions: Transpositions::new(hash_mb),
            scratch: vec![ThreadMemory::new()],
            seed: 0,
            in_training: None,
        }
    }

    /// Forgets every earlier search. This is never needed for soundness, even when the rules change.
    pub fn clear(&mut self) {
        self.transpositions.clear();
        self.scratch.iter_mut().for_each(ThreadMemory::clear);
    }

    /// Takes fewer if memory is short.
    pub fn set_threads(&mut self, threads: usize) {
        let helpers = memory::room_for_threads(threads.clamp(1, Engine::MOST_THREADS) - 1);
        self.scratch.resize_with(1 + helpers, ThreadMemory::new);
    }

    /// Chooses among the openings of an ambitious search.
    pub fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// Judges by a network that is being trained. An ambitious search then takes the edge as it stands, with
    /// no contempt, so that its scores can be learned from.
    pub fn train_with(&mut self, network: Arc<Network>) {
        self.in_training = Some(network);
        self.clear();
    }

    /// Searches until a limit is reached or `stop` is set, and reports each depth as it is finished.
    /// Returns `None` only when the game is over or every move is excluded.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
        on_iteration: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        if game.outcome().is_some() {
            return None;
        }
        self.transpositions.begin_search();
        let (start, press) = (Instant::now(), Press::of(limits, game.position()));
        let mut proposal = None;
        if let Some(press) = press.filter(|_| self.in_training.is_none()) {
            let found = self.deepen(game, &press.proposing, start, None, stop, &mut |_| {})?;
            if stop.load(Relaxed) {
                on_iteration(&found);
                return Some(found);
            }
            proposal = Some(press.proposal(found));
        }
        self.deepen(game, limits, start, proposal, stop, on_iteration)
    }

    fn deepen(
        &mut self,
        game: &Game,
        limits: &Limits,
        start: Instant,
        proposal: Option<Proposal>,
        stop: &AtomicBool,
        on_iteration: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let task = SearchTask {
            game,
            limits,
            proposal,
            stop,
            deadline: limits.time.and_then(|time| start.checked_add(time)),
            seed: self.seed,
            in_training: self.in_training.as_deref(),
            transpositions: &self.transpositions,
            finished: AtomicBool::new(false),
            nodes: 0.into(),
        };
        with_layout!(game.rules().variant(), share_search(&task, &mut self.scratch, on_iteration))
    }
}

/// The helpers search the same position, and help by what they leave in the shared transpositions.
fn share_search<L: Layout>(
    task: &SearchTask,
    scratch: &mut [ThreadMemory],
    on_iteration: &mut dyn FnMut(&Analysis),
) -> Option<Analysis> {
    let (main, helpers) = scratch.split_first_mut()?;
    if helpers.is_empty() || task.limits.nodes.is_some() {
        return Search::<L>::new(task, main).deepen(0, on_iteration);
    }
    thread::scope(|scope| {
        for (index, helper) in helpers.iter_mut().enumerate() {
            let help = move || Search::<L>::new(task, helper).deepen(index + 1, &mut |_| {});
            if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        let analysis = Search::<L>::new(task, main).deepen(0, on_iteration);
        task.finished.store(true, Relaxed);
        analysis
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Rules};

    #[test]
    fn a_proposal_is_played_unless_it_gives_a_stone_away() {
        let position = Position::parse(Rules::default(), "bbb/bbb/5/2b2/5/2w2/5/www/www w 0 -").unwrap();
        let checked = |played: &str| {
            let proposal = Proposal { played: played.parse().unwrap(), leeway: 50, nodes: 0 };
            let (game, limits) = (Game::from_position(position), Limits::nodes(20_000).ambitious());
            let (start, stop) = (Instant::now(), AtomicBool::new(false));
            let found = Engine::new(1).deepen(&game, &limits, start, Some(proposal), &stop, &mut |_| {});
            found.unwrap().best.to_string()
        };
        for quiet in ["e4-d4", "e4-f4", "e4-e3"] {
            assert_eq!(checked(quiet), quiet);
        }
        assert_ne!(checked("e4-e5"), "e4-e5");
    }
}
