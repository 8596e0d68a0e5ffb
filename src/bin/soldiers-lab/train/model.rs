//! The network in floating point, and the gradient descent that fits it.

use std::sync::Arc;

use rand::Rng;
use sixteen_soldiers::ai::network::{
    BIAS_ROW, HALF_WIN, HIDDEN_ONE, LARGEST_WEIGHT, MATERIAL_ROWS, Network, OUTPUT_ONE, PHASE_ROWS,
    PIECE_ROWS, ROWS, VIEWS, WIDTH, freshness, material_cell, output_rows, phase, rows_at, value_of,
};
use sixteen_soldiers::rules::{Position, Side};

type Row = [f32; WIDTH];

/// A position, and how it turned out.
#[derive(Clone, Copy)]
pub struct TrainingSample {
    pub position: Position,
    /// 1 if the mover was the stronger player, -1 if the weaker, 0 between equals.
    pub edge: f32,
    /// The stones that the search adds to whatever the network says.
    pub given: f32,
    /// From -1 for a loss to 1 for a win.
    pub value: f32,
}

fn is_piece_row(row: usize) -> bool {
    row < MATERIAL_ROWS && row % PHASE_ROWS < PIECE_ROWS
}

fn unit_of(row: usize) -> f32 {
    if is_piece_row(row) { HIDDEN_ONE } else { OUTPUT_ONE }.into()
}

fn add(sums: &mut Row, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
}

pub struct Model {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    /// Adam's running means of the gradient and of its square.
    momentum: Vec<Row>,
    variance: Vec<Row>,
    /// The rows that any sample has used.
    used: Vec<bool>,
    /// Each phase learns a hidden layer of its own. Otherwise all use the first phase's.
    pub is_split: bool,
}

impl Model {
    pub fn random(random: &mut impl Rng) -> Model {
        let mut model = Model::from_network(&Network::zero());
        for (number, row) in model.weights[..MATERIAL_ROWS].iter_mut().enumerate() {
            let (centre, spread) = match number % PHASE_ROWS {
                BIAS_ROW => (0.2, 0.1),
                ..PIECE_ROWS => (0.0, 0.1),
                _ => (0.0, 0.02),
            };
            row.fill_with(|| centre + random.random_range(-spread..spread));
        }
        model
    }

    pub fn from_network(network: &Network) -> Model {
        let weights =
            (0..ROWS).map(|row| network.0[row].map(|weight| f32::from(weight) / unit_of(row))).collect();
        let zeros = vec![[0.0; WIDTH]; ROWS];
        Model {
            weights,
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            variance: zeros,
            used: vec![false; ROWS],
            is_split: false,
        }
    }

    /// Rounded to whole numbers. Rows that were never trained are left out, as zeros.
    pub fn network(&self) -> Arc<Network> {
        let mut network = Network::zero();
        let is_untrained = !self.used.contains(&true);
        for row in 0..ROWS {
            let source = if is_piece_row(row) && !self.is_split { row % PHASE_ROWS } else { row };
            if self.used[source] || is_untrained {
                network.0[row] = self.weights[source].map(|weight| (weight * unit_of(row)).round() as i16);
            }
        }
        network.into()
    }

    /// Adds one sample's gradient to the batch, and returns its squared error.
    pub fn observe(&mut self, sample: &TrainingSample) -> f32 {
        let TrainingSample { position, edge, given, value } = sample;
        let mut pieces = [[BIAS_ROW as u8; VIEWS]; 50];
        let mut count = 1;
        for side in Side::ALL {
            for point in position.pieces(side) {
                pieces[count] = rows_at(side == Side::Black, position.kings().contains(point), point);
                count += 1;
            }
        }
        let [own, foe] = [position.turn(), !position.turn()].map(|side| position.pieces(side).len() as u8);
        let output_row =
            |view: usize| output_rows(phase(own + foe)) + usize::from(view / 2 != position.turn().index());
        let layer = if self.is_split { phase(own + foe) * PHASE_ROWS } else { 0 };
        let (material_row, column) = material_cell(own, foe);

        let (mut levels, mut outputs, mut terms) =
            ([[0.0; WIDTH]; VIEWS], [[0.0; WIDTH]; VIEWS], [0.0; WIDTH]);
        for view in 0..VIEWS {
            let mut sums = [0.0; WIDTH];
            pieces[..count]
                .iter()
                .for_each(|rows| add(&mut sums, &self.weights[layer + usize::from(rows[view])]));
            let (balance, gain) = (&self.weights[output_row(view)], &self.weights[output_row(view) + 2]);
            for unit in 0..WIDTH {
                levels[view][unit] = sums[unit].clamp(0.0, 1.0);
                outputs[view][unit] = balance[unit] + edge * gain[unit];
                terms[unit] += levels[view][unit] * levels[view][unit] * outputs[view][unit];
            }
        }
        let material = &self.weights[material_row];
        let counted = f32::from(own) - f32::from(foe) + material[column] + edge * material[column + 1];
        let fresh = freshness(position.quiet_moves() as u8) as f32 / 1024.0;
        let stones = fresh * (counted + given + terms.iter().sum::<f32>());
        let error = value_of(stones) - value;

        let slope = error * fresh * HALF_WIN / (stones.abs() + HALF_WIN).powi(2);
        self.gradient[material_row][column] += slope;
        self.gradient[material_row][column + 1] += slope * edge;
        for view in 0..VIEWS {
            let by_output = levels[view].map(|level| slope * level * level);
            add(&mut self.gradient[output_row(view)], &by_output);
            add(&mut self.gradient[output_row(view) + 2], &by_output.map(|slope| slope * edge));
            let by_sum: Row = std::array::from_fn(|unit| {
                let level = levels[view][unit];
                if level < 1.0 { 2.0 * slope * level * outputs[view][unit] } else { 0.0 }
            });
            pieces[..count]
                .iter()
                .for_each(|rows| add(&mut self.gradient[layer + usize::from(rows[view])], &by_sum));
        }
        error * error
    }

    /// Takes one step of Adam, and starts a new batch.
    pub fn step(&mut self, rate: f32) {
        // Keeps the running means out of the subnormal numbers, which are very slow.
        const FLOOR: f32 = 1e-12;
        for row in 0..ROWS {
            self.used[row] =
                self.used[row] || self.gradient[row].iter().fold(false, |any, &slope| any | (slope != 0.0));
            if !self.used[row] {
                continue;
            }
            let largest = f32::from(LARGEST_WEIGHT) / unit_of(row);
            let (weights, gradient) = (&mut self.weights[row], &mut self.gradient[row]);
            let (momentum, variance) = (&mut self.momentum[row], &mut self.variance[row]);
            for unit in 0..WIDTH {
                let slope = std::mem::take(&mut gradient[unit]);
                momentum[unit] = 0.9 * momentum[unit] + 0.1 * slope + FLOOR;
                variance[unit] = 0.995 * variance[unit] + 0.005 * slope * slope + FLOOR;
                let change = rate * momentum[unit] / (variance[unit].sqrt() + 1e-3);
                weights[unit] = (weights[unit] * (1.0 - rate * 0.01) - change).max(-largest).min(largest);
            }
        }
    }
}
