//! The full solution of a game, worked backwards from its end.

use super::super::guess::MOST_STONES;
use super::super::key::Keys;
use super::super::{Digest, Verdict};
use super::endings::{Endings, Settler, Worth, subsets};
use crate::ai::tables::{InitialResult, TableResult, work_backwards};
use crate::rules::layout::{Layout, with_layout};
use crate::rules::node::Node;
use crate::rules::{Position, Variant};

/// The result of every position of a game, with compulsory captures and no Target.
pub struct FullSolution {
    pub(super) variant: Variant,
    pub(super) endings: Endings,
    /// By ending, and by number there.
    pub(super) results: Vec<Vec<TableResult>>,
}

impl Worth for TableResult {
    const LOST: TableResult = TableResult::LOST;

    #[inline]
    fn or_move_to(self, next: TableResult, captures: bool) -> TableResult {
        self.or(next.reversed().before_move(captures))
    }
}

impl FullSolution {
    /// Solves the game. `None` if it has kings, or too many points or stones, or a win that outlasts the quiet limit.
    pub fn of(variant: Variant) -> Option<FullSolution> {
        FullSolution::up_to(variant, variant.army())
    }

    /// Solves only the endings with at most this many stones a side, and must not be asked about others.
    pub fn up_to(variant: Variant, stones: u32) -> Option<FullSolution> {
        fn solve_if_small<L: Layout>(variant: Variant, stones: u8) -> Option<FullSolution> {
            if const { L::KINGS || !Digest::fits(L::GEOMETRY.points) } {
                None
            } else {
                solve::<L>(variant, Keys::of(variant.board())?, stones)
            }
        }
        let stones = (1..=MOST_STONES as u32).contains(&stones).then_some(stones as u8)?;
        with_layout!(variant, solve_if_small(variant, stones))
    }

    /// The result of perfect play for the mover, as if no quiet move had been played.
    pub fn result(&self, position: &Position) -> TableResult {
        fn result<L: Layout>(solution: &FullSolution, node: &Node) -> TableResult {
            solution.result_of::<L>(node, &mut Settler::small())
        }
        with_layout!(self.variant, result(self, &position.into()))
    }

    pub fn value(&self, position: &Position) -> Verdict {
        self.result(position).into()
    }

    pub(super) fn result_of<L: Layout>(
        &self,
        node: &Node,
        settler: &mut Settler<TableResult>,
    ) -> TableResult {
        if node.foe_count == 0 && node.own_count > 0 {
            return TableResult::LOST.reversed();
        }
        settler.worth::<L>(node, &self.endings, &self.results)
    }

    /// How many calm positions there are, counting a position and its images as one.
    pub fn calm_positions(&self) -> usize {
        self.results.iter().map(Vec::len).sum()
    }

    /// The most plies that a win needs to its next capture, and to the end.
    pub fn longest_wins(&self) -> (u8, u8) {
        self.results.iter().flatten().fold((0, 0), |(to_capture, to_end), result| match result {
            TableResult::Win(distance) => (to_capture.max(distance.to_progress), to_end.max(distance.to_end)),
            _ => (to_capture, to_end),
        })
    }

    /// The mover's wins, draws and losses, over every placement of these numbers of stones.
    pub fn count(&self, own: u32, foe: u32) -> [u64; 3] {
        fn count<L: Layout>(solution: &FullSolution, own_count: u32, foe_count: u32) -> [u64; 3] {
            let (mut settler, mut counts) = (Settler::large(), [0; 3]);
            for own in subsets(L::GEOMETRY.points).filter(|own| own.count_ones() == own_count) {
                for foe in subsets(L::GEOMETRY.points & !own).filter(|foe| foe.count_ones() == foe_count) {
                    let result = solution.result_of::<L>(&Node::of_stones(own, foe), &mut settler);
                    counts[Verdict::Win as usize - Verdict::from(result) as usize] += 1;
                }
            }
            counts
        }
        with_layout!(self.variant, count(self, own, foe))
    }
}

fn solve<L: Layout>(variant: Variant, keys: Keys, army: u8) -> Option<FullSolution> {
    let (endings, mut results) = (Endings::list::<L>(keys, army), Vec::new());
    let mut settler = Settler::large();
    for (number, ending) in endings.all.iter().enumerate() {
        let mut starts = vec![InitialResult { steps: 0, otherwise: TableResult::LOST }; ending.keys.len()];
        let steps = endings.steps::<L>(number, |from, next| {
            let result = settler.worth::<L>(next, &endings, &results);
            starts[from].otherwise = starts[from].otherwise.or_move_to(result, false);
        });
        starts.iter_mut().enumerate().for_each(|(from, start)| start.steps = steps.from(from).len() as u8);
        let backwards = steps.reversed();
        results.push(work_backwards(&starts, |to, visit| backwards.from(to).for_each(visit))?);
    }
    Some(FullSolution { variant, endings, results })
}
