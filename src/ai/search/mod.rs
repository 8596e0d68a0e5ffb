//! Iterative alpha-beta search.

mod ordering;
mod path;
mod root;
mod tree;

use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use super::Limits;
use super::score::WON;
use super::transposition::{Transpositions, mix};
use crate::rules::layout::Layout;
use crate::rules::node::{Action, Node};
use crate::rules::successors::Successors;
use crate::rules::{CaptureRule, Game, Rules, Side, StallRule};
use ordering::History;
use path::Path;

const MOST_PLIES: usize = 120;
const INFINITE: i32 = WON + 1;
/// The clock and the stop flag are read after this much work, counted in nodes and generated moves.
const WORK_BETWEEN_POLLS: i32 = 1024;
/// What an ambitious search would give to avoid a draw.
const CONTEMPT: i32 = 20;

/// What all the threads of one search share.
pub(super) struct Task<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    pub stop: &'a AtomicBool,
    pub deadline: Option<Instant>,
    pub seed: u64,
    pub table: &'a Transpositions,
    /// Tells the helpers that the main thread is done.
    pub finished: AtomicBool,
    /// The helpers' nodes so far.
    pub nodes: AtomicUsize,
}

/// One thread's memory, kept between searches so that a search allocates nothing below its root.
pub(super) struct Scratch {
    successors: Successors,
    history: History,
    path: Path,
    /// The best line from each ply.
    lines: Vec<Vec<Action>>,
}

impl Scratch {
    pub fn new() -> Scratch {
        Scratch {
            successors: Successors::merging(CaptureRule::default()),
            history: History::new(),
            path: Path::new(),
            lines: (0..=MOST_PLIES).map(|ply| Vec::with_capacity(MOST_PLIES - ply)).collect(),
        }
    }

    pub fn clear(&mut self) {
        self.history.clear();
    }
}

/// One thread's search.
pub(super) struct Search<'a, L> {
    task: &'a Task<'a>,
    scratch: &'a mut Scratch,
    rules: Rules,
    /// A side with this many pieces, or fewer, has lost.
    beaten_at: u8,
    root_is_white: bool,
    salt: u64,
    nodes: u64,
    node_limit: u64,
    work_left: i32,
    halted: bool,
    layout: PhantomData<L>,
}

impl<'a, L: Layout> Search<'a, L> {
    pub fn new(task: &'a Task<'a>, scratch: &'a mut Scratch) -> Self {
        let rules = task.game.rules();
        let root_is_white = task.game.position().turn() == Side::White;
        let ambition = if task.limits.ambitious { 1 + u64::from(root_is_white) } else { 0 };
        let judged_by = [
            rules.variant() as u64,
            rules.capture() as u64,
            rules.stall() as u64,
            rules.captures_to_win().into(),
            ambition,
            task.limits.without_tables.into(),
        ];
        let salt = judged_by.into_iter().fold(1, |salt, part| mix(salt ^ part));
        scratch.successors.restart(rules.capture());
        scratch.path.restart(task.game, salt);
        Search {
            task,
            scratch,
            rules,
            beaten_at: (rules.variant().army() - rules.captures_to_win()) as u8,
            root_is_white,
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

    #[inline(always)]
    fn draw_score(&self, node: &Node) -> i32 {
        match (self.task.limits.ambitious, node.white == self.root_is_white) {
            (false, _) => 0,
            (true, true) => -CONTEMPT,
            (true, false) => CONTEMPT,
        }
    }

    /// The score of a stall, where a win by count is worth `win`.
    #[inline(always)]
    fn stall_score(&self, node: &Node, win: i32) -> i32 {
        if self.rules.stall() == StallRule::Count && node.own_count != node.foe_count {
            if node.own_count > node.foe_count { win } else { -win }
        } else {
            self.draw_score(node)
        }
    }
}
