//! Every calm position of a game, in which the mover has no capture, grouped into endings by numbers of stones.

use super::super::key::Keys;
use crate::rules::CaptureRule;
use crate::rules::layout::Layout;
use crate::rules::node::Node;
use crate::rules::successors::Successors;

/// The keys of the calm positions that have the same two numbers of stones, with either side to move.
#[derive(Default)]
pub(super) struct Ending {
    /// In rising order.
    pub keys: Vec<u32>,
    /// Where the keys start that have each value of the high bits.
    starts: Vec<u32>,
    shift: u32,
}

impl Ending {
    pub fn new(mut keys: Vec<u32>) -> Ending {
        keys.sort_unstable();
        keys.dedup();
        keys.shrink_to_fit();
        let last = keys.last().copied().unwrap_or(0);
        let shift = (last / (keys.len() as u32 + 1) + 1).ilog2();
        let mut starts = vec![0; (last >> shift) as usize + 2];
        keys.iter().for_each(|key| starts[(key >> shift) as usize + 1] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        Ending { keys, starts, shift }
    }

    #[inline]
    fn number(&self, key: u32) -> usize {
        let [first, end] = [0, 1].map(|next| self.starts[(key >> self.shift) as usize + next] as usize);
        first + self.keys[first..end].partition_point(|&other| other < key)
    }
}

/// A result for the mover that can be handed back through moves.
pub(super) trait Worth: Copy {
    /// For a side with no stones, or no move.
    const LOST: Self;

    /// The better of this and a move that leads to `next`, which is the opponent's.
    fn or_move_to(self, next: Self, captures: bool) -> Self;
}

pub(super) struct Endings {
    pub keys: Keys,
    /// Each comes after all those that a capture can turn it into.
    pub all: Vec<Ending>,
}

/// Where an ending is in [`Endings::all`].
#[inline]
pub(super) fn ending_of(own: u8, foe: u8) -> usize {
    let (more, fewer) = (usize::from(own.max(foe)), usize::from(own.min(foe)));
    more * (more - 1) / 2 + fewer - 1
}

/// Every set that can be chosen from these points.
pub(super) fn subsets(points: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(points), move |set| set.checked_sub(1).map(|less| less & points))
}

impl Endings {
    pub fn list<L: Layout>(keys: Keys, army: u8) -> Endings {
        let mut lists = vec![Vec::new(); ending_of(army, army) + 1];
        let is_army = |stones: &u64| (1..=army.into()).contains(&stones.count_ones());
        // One set of the mover's stones does for all its images.
        let mut owns = Vec::from_iter(subsets(L::GEOMETRY.points).filter(is_army));
        owns.sort_by_cached_key(|&own| keys.key(&Node::of_stones(own, 0)));
        owns.dedup_by_key(|own| keys.key(&Node::of_stones(*own, 0)));
        for own in owns {
            for foe in subsets(L::GEOMETRY.points & !own).filter(is_army) {
                let node = Node::of_stones(own, foe);
                if node.capturers::<L>() == 0 {
                    lists[ending_of(node.own_count, node.foe_count)].push(keys.key(&node));
                }
            }
        }
        Endings { keys, all: lists.into_iter().map(Ending::new).collect() }
    }

    /// The ending of a calm node, and its number there.
    #[inline]
    pub fn place(&self, node: &Node) -> (usize, usize) {
        let ending = ending_of(node.own_count, node.foe_count);
        (ending, self.all[ending].number(self.keys.key(node)))
    }

    /// The steps within an ending. A step that makes the opponent capture leaves the ending, and goes to `leave`
    /// with the number of its position.
    pub fn steps<L: Layout>(&self, ending: usize, mut leave: impl FnMut(usize, &Node)) -> Steps {
        let mut successors = Successors::every_route(CaptureRule::Compulsory);
        let mut steps = Steps { starts: vec![0], targets: Vec::new() };
        for (number, &key) in self.all[ending].keys.iter().enumerate() {
            let node = self.keys.node(key);
            successors.push_all::<L>(&node, 0);
            for next in successors.actions.drain(..).map(|step| node.after::<L>(&step)) {
                if next.capturers::<L>() == 0 {
                    steps.targets.push(self.place(&next).1 as u32);
                } else {
                    leave(number, &next);
                }
            }
            steps.starts.push(steps.targets.len() as u32);
        }
        steps
    }
}

/// Plays captures out. Crowded exchanges branch widely and meet again, so it remembers their worths by key.
pub(super) struct Settler<W> {
    successors: Successors,
    memory: Vec<(u32, W)>,
}

impl<W: Worth> Settler<W> {
    /// One for a single position.
    pub fn small() -> Self {
        Settler {
            successors: Successors::every_route(CaptureRule::Compulsory),
            memory: vec![(0, W::LOST); 1 << 8],
        }
    }

    /// One for whole endings.
    pub fn large() -> Self {
        Settler { memory: vec![(0, W::LOST); 1 << 24], ..Settler::small() }
    }

    /// The worth of any node. `calm` has the worths of the calm positions that its captures lead to, by ending and by
    /// number there.
    pub fn worth<L: Layout>(&mut self, node: &Node, endings: &Endings, calm: &[Vec<W>]) -> W {
        if node.own_count == 0 {
            return W::LOST;
        }
        let capturers = node.capturers::<L>();
        if capturers == 0 {
            let (ending, number) = endings.place(node);
            return calm[ending][number];
        }
        let key = endings.keys.key(node);
        // Keys that differ in their lowest digits are wanted together, so they stay side by side.
        let slot = (key >> 6).wrapping_mul(0x9e37_79b1).wrapping_shr(8).wrapping_add(key) as usize
            & (self.memory.len() - 1);
        if self.memory[slot].0 != key {
            let (first, mut best) = (self.successors.actions.len(), W::LOST);
            self.successors.push_captures::<L>(node, capturers);
            for index in first..self.successors.actions.len() {
                let next = node.after::<L>(&self.successors.actions[index]);
                best = best.or_move_to(self.worth::<L>(&next, endings, calm), true);
            }
            self.successors.actions.truncate(first);
            self.memory[slot] = (key, best);
        }
        self.memory[slot].1
    }
}

/// For each position of an ending, the numbers of those that are one step away.
pub(super) struct Steps {
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Steps {
    #[inline]
    pub fn from(&self, number: usize) -> impl ExactSizeIterator<Item = usize> {
        self.targets[self.starts[number] as usize..self.starts[number + 1] as usize]
            .iter()
            .map(|&to| to as usize)
    }

    /// The same steps, taken backwards.
    pub fn reversed(&self) -> Steps {
        let mut starts = vec![0; self.starts.len()];
        self.targets.iter().for_each(|&to| starts[to as usize] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut targets = vec![0; self.targets.len()];
        for from in 0..starts.len() - 1 {
            for to in self.from(from) {
                starts[to] -= 1;
                targets[starts[to] as usize] = from as u32;
            }
        }
        Steps { starts, targets }
    }
}
