//! Iterative alpha-beta search.

mod bias;
mod endings;
mod judging;
mod ordering;
mod path;
mod pruning;
mod root;
mod solution;
mod tree;

use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use web_time::Instant;

use super::evaluation::{Evaluator, Sums};
use super::network::Network;
use super::press::Proposal;
use super::score::WON;
use super::tables::Tables;
use super::transposition::{Transpositions, mix};
use super::{Limits, Temper};
use crate::rules::layout::Layout;
use crate::rules::node::{Node, SearchMove};
use crate::rules::successors::Successors;
use crate::rules::{CaptureRule, Game, Rules, Side};
use bias::SearchBias;
pub use bias::advance_worth;
use ordering::MoveHistory;
use path::Path;

const MOST_PLIES: usize = 120;
const INFINITE: i32 = WON + 1;
/// The clock and the stop flag are read after this much work, counted in nodes and generated moves.
const WORK_BETWEEN_POLLS: i32 = 1024;

/// What all the threads of one search share.
pub(super) struct SearchTask<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    pub proposal: Option<Proposal>,
    pub stop: &'a AtomicBool,
    pub deadline: Option<Instant>,
    pub seed: u64,
    pub in_training: Option<&'a Network>,
    pub transpositions: &'a Transpositions,
    /// Tells the helpers that the main thread is done.
    pub finished: AtomicBool,
    /// The helpers' nodes so far.
    pub nodes: AtomicUsize,
}

/// One thread's memory, kept between searches so that a search allocates nothing below its root.
pub(super) struct ThreadMemory {
    stacks: Stacks,
    sums: Vec<Sums>,
}

struct Stacks {
    successors: Successors,
    history: MoveHistory,
    path: Path,
    /// For each ply, the code of the last step that caused a cut-off.
    killers: [u16; MOST_PLIES + 2],
    /// The best line from each ply.
    lines: Vec<Vec<SearchMove>>,
}

impl ThreadMemory {
    pub fn new() -> ThreadMemory {
        let stacks = Stacks {
            successors: Successors::merging(CaptureRule::default()),
            history: MoveHistory::new(),
            path: Path::new(),
            killers: [0; MOST_PLIES + 2],
            lines: (0..=MOST_PLIES).map(|ply| Vec::with_capacity(MOST_PLIES - ply)).collect(),
        };
        ThreadMemory { stacks, sums: vec![Sums::ZERO; MOST_PLIES + 3] }
    }

    pub fn clear(&mut self) {
        self.stacks.history.clear();
    }
}

/// One thread's search.
pub(super) struct Search<'a, L> {
    task: &'a SearchTask<'a>,
    scratch: &'a mut Stacks,
    evaluator: Evaluator<'a>,
    tables: Option<&'static Tables>,
    rules: Rules,
    free_captures: bool,
    is_pressing: bool,
    /// White and Black have lost with this many pieces, or fewer.
    beaten_at: [u8; 2],
    bias: SearchBias,
    salt: u64,
    nodes: u64,
    node_limit: u64,
    work_left: i32,
    halted: bool,
    layout: PhantomData<L>,
}

impl<'a, L: Layout> Search<'a, L> {
    pub fn new(task: &'a SearchTask<'a>, scratch: &'a mut ThreadMemory) -> Self {
        let rules = task.game.rules();
        let (bias, is_pressing) = (SearchBias::of(task), task.limits.temper == Temper::Pressing);
        // A pressing network overlooks forks, so the search that checks its move has the usual one.
        let network = task.in_training.or_else(|| Network::for_rules(rules, is_pressing));
        let judged_by = [
            rules.variant() as u64,
            rules.capture() as u64,
            rules.stall() as u64,
            rules.captures_to_win().into(),
            bias.kind as u64,
            task.limits.without_tables.into(),
        ];
        let salt = judged_by.into_iter().fold(1, |salt, part| mix(salt ^ part));
        scratch.stacks.successors.restart(rules.capture());
        scratch.stacks.killers.fill(0);
        scratch.stacks.path.restart(task.game, salt);
        Search {
            task,
            scratch: &mut scratch.stacks,
            evaluator: Evaluator::new(network, bias.white_edge, &mut scratch.sums),
            tables: if task.limits.without_tables { None } else { Tables::for_rules(rules) },
            rules,
            free_captures: rules.capture().is_free(),
            is_pressing,
            beaten_at: Side::ALL.map(|side| rules.beaten_at(side) as u8),
            bias,
            salt,
            nodes: 0,
            node_limit: u64::MAX,
            work_left: 0,
            halted: false,
            layout: PhantomData,
        }
    }

    /// Counts a node, and says whether the search must end.
    #[inline(always)]
    fn enter_node(&mut self) -> bool {
        self.nodes += 1;
        self.work_left -= 1;
        if self.work_left < 0 || self.nodes >= self.node_limit {
            self.poll();
        }
        self.halted
    }

    #[cold]
    fn poll(&mut self) {
        self.work_left = WORK_BETWEEN_POLLS;
        self.halted |= self.nodes >= self.node_limit
            || self.task.stop.load(Relaxed)
            || self.task.finished.load(Relaxed)
            || self.task.deadline.is_some_and(|deadline| Instant::now() >= deadline);
    }

    /// A node's actions in a new vector. It allocates, so it is not for use below the root.
    fn actions_of(&mut self, node: &Node) -> Vec<SearchMove> {
        let first = self.scratch.successors.actions.len();
        self.scratch.successors.push_all::<L>(node, node.capturers::<L>());
        self.scratch.successors.actions.split_off(first)
    }
}
