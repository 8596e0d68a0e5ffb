//! Evaluates positions, with the game's network if it has one. The hidden layer is updated from an earlier
//! position's, since a move changes only a few pieces.

use super::network::{
    BIAS_ROW, HIDDEN_ONE, LARGEST_WEIGHT, Network, OUTPUT_ONE, PHASES, PIECE_ROWS, VIEWS, WIDTH,
    material_cell, output_rows, phase, piece_rows,
};
use super::rule_of_thumb;
use crate::rules::layout::{Layout, bits};
use crate::rules::node::Node;

pub(super) const STONE: i32 = 100;
/// The weight of the edge at which it counts as it was learned.
pub(super) const WHOLE_EDGE: i32 = 16;
/// Hidden units are cut to seven bits, so that two squares still fit in sixteen.
const CUT: u32 = 2;
const FULLY_ON: i32 = (HIDDEN_ONE as i32 >> CUT).pow(2);

/// The hidden layer's inputs for some pieces.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Sums {
    views: [[i16; WIDTH]; VIEWS],
    /// White's men, Black's men, White's kings, Black's kings.
    pieces: [u64; 4],
    /// Whose layer they are for.
    phase: usize,
}

impl Sums {
    pub const ZERO: Sums = Sums { views: [[0; WIDTH]; VIEWS], pieces: [0; 4], phase: 0 };
}

pub(super) struct Evaluator<'a> {
    /// `None` for a game that has no network.
    learned: Option<NetworkEvaluator<'a>>,
    /// How many positions on the way to the present one are kept for others to be worked out from.
    kept: usize,
}

struct NetworkEvaluator<'a> {
    network: &'a Network,
    /// The weight of the edge when Black is to move, and when White is.
    edge: [i32; 2],
    /// Balance and edge together: by the side to move, the phase, and the seat.
    outputs: [[[[i16; WIDTH]; 2]; PHASES]; 2],
    /// The empty board, and then positions on the way to the present one.
    stack: &'a mut [Sums],
    /// The last position with which each phase was entered, for when a capture crosses into it again.
    entered: [Sums; PHASES],
    /// Room for the rows of the pieces that differ between two positions.
    changes: [[u8; VIEWS]; 128],
}

impl<'a> Evaluator<'a> {
    /// `white_edge` is how much stronger White is taken to be, where [`WHOLE_EDGE`] is as in training.
    pub fn new(network: Option<&'a Network>, white_edge: i32, stack: &'a mut [Sums]) -> Self {
        Evaluator {
            learned: network.map(|network| NetworkEvaluator::new(network, white_edge, stack)),
            kept: 0,
        }
    }

    /// Makes the position just evaluated the one that others are worked out from, until [`Self::release`].
    #[inline(always)]
    pub fn keep(&mut self) {
        self.kept += 1;
    }

    #[inline(always)]
    pub fn release(&mut self) {
        self.kept -= 1;
    }

    /// What the position adds to the count of stones, in hundredths of one, for the mover.
    #[inline(always)]
    pub fn evaluate<L: Layout>(&mut self, node: &Node) -> i32 {
        match &mut self.learned {
            Some(learned) => learned.evaluate::<L>(node, self.kept),
            None => rule_of_thumb::evaluate::<L>(node),
        }
    }
}

impl<'a> NetworkEvaluator<'a> {
    fn new(network: &'a Network, white_edge: i32, stack: &'a mut [Sums]) -> Self {
        let entered: [Sums; PHASES] = std::array::from_fn(|phase| Sums {
            views: [network.hidden_layer(phase)[BIAS_ROW]; VIEWS],
            phase,
            ..Sums::ZERO
        });
        stack[0].clone_from(&entered[0]);
        let edge = [-white_edge, white_edge];
        let mut outputs = [[[[0; WIDTH]; 2]; PHASES]; 2];
        for (white, phases) in outputs.iter_mut().enumerate() {
            for (phase, seats) in phases.iter_mut().enumerate() {
                for (seat, weights) in seats.iter_mut().enumerate() {
                    let row = output_rows(phase) + usize::from(seat == white);
                    *weights = std::array::from_fn(|unit| {
                        let gain = network.0[row + 2][unit] * edge[white] as i16 / WHOLE_EDGE as i16;
                        (network.0[row][unit] + gain).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT)
                    });
                }
            }
        }
        NetworkEvaluator { network, edge, outputs, stack, entered, changes: [[0; VIEWS]; 128] }
    }

    /// It is quicker as a function of its own than inside its caller.
    #[inline(never)]
    fn evaluate<L: Layout>(&mut self, node: &Node, kept: usize) -> i32 {
        let [earlier, sums, ..] = &mut self.stack[kept..] else {
            unreachable!("the stack has room for every ply")
        };
        let (white, black) = if node.white { (node.own, node.foe) } else { (node.foe, node.own) };
        let kings = if L::KINGS { node.kings } else { 0 };
        sums.pieces = [white & !kings, black & !kings, white & kings, black & kings];
        sums.phase = phase(node.own_count + node.foe_count);
        let (is_entering, entered) = (sums.phase != earlier.phase, &mut self.entered[sums.phase]);
        let layer = self.network.hidden_layer(sums.phase);
        update::<L>(layer, if is_entering { entered } else { earlier }, sums, &mut self.changes);
        if is_entering {
            entered.clone_from(sums);
        }

        let weights = &self.outputs[usize::from(node.white)][sums.phase];
        let [white, white_mirrored, black, black_mirrored] = &sums.views;
        let hidden = output(white, white_mirrored, &weights[0]) + output(black, black_mirrored, &weights[1]);
        let (row, column) = material_cell(node.own_count, node.foe_count);
        let [balance, edge] = [column, column + 1].map(|column| i32::from(self.network.0[row][column]));
        let learned = hidden / FULLY_ON + balance + edge * self.edge[usize::from(node.white)] / WHOLE_EDGE;
        STONE * learned / i32::from(OUTPUT_ONE)
    }
}

/// Fills in `sums.views` by adding the rows of the pieces that came and subtracting those that went.
#[inline(always)]
fn update<L: Layout>(
    layer: &[[i16; WIDTH]; PIECE_ROWS],
    earlier: &Sums,
    sums: &mut Sums,
    changes: &mut [[u8; VIEWS]; 128],
) {
    let (mut came, mut went) = (0, 128);
    for kind in 0..if L::KINGS { 4 } else { 2 } {
        let (before, now) = (earlier.pieces[kind], sums.pieces[kind]);
        for bit in bits(now & !before) {
            changes[came % 128] = piece_rows(kind & 1 != 0, kind > 1, bit);
            came += 1;
        }
        for bit in bits(before & !now) {
            went -= 1;
            changes[went % 128] = piece_rows(kind & 1 != 0, kind > 1, bit);
        }
    }
    for view in 0..VIEWS {
        let mut units = earlier.views[view];
        for rows in &changes[..came] {
            let weights = &layer[usize::from(rows[view])];
            for unit in 0..WIDTH {
                units[unit] = units[unit].wrapping_add(weights[unit]);
            }
        }
        for rows in &changes[went..] {
            let weights = &layer[usize::from(rows[view])];
            for unit in 0..WIDTH {
                units[unit] = units[unit].wrapping_sub(weights[unit]);
            }
        }
        sums.views[view] = units;
    }
}

/// Written in sixteen-bit lanes, which every target's plain vector instructions have.
#[inline(always)]
fn output(plain: &[i16; WIDTH], mirrored: &[i16; WIDTH], weights: &[i16; WIDTH]) -> i32 {
    let active = |sum: i16| {
        let level = sum.clamp(0, HIDDEN_ONE - 1) >> CUT;
        level.wrapping_mul(level)
    };
    let both: [i16; WIDTH] =
        std::array::from_fn(|unit| active(plain[unit]).wrapping_add(active(mirrored[unit])));
    let mut totals = [0i32; 4];
    for (both, weights) in both.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
        for (pair, total) in totals.iter_mut().enumerate() {
            let product = |lane: usize| i32::from(both[lane]).wrapping_mul(weights[lane].into());
            *total = total.wrapping_add(product(2 * pair).wrapping_add(product(2 * pair + 1)));
        }
    }
    totals.into_iter().fold(0, i32::wrapping_add)
}
