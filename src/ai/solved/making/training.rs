//! Fitting the network to the full solution, by gradient descent. Only the four operations and square roots are
//! used, in a fixed order, so that every machine arrives at the same weights.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::super::Verdict;
use super::super::guess::{ACTIVE_ROWS, DRAWN_ODDS, Guesser, NARROW, ONE, PLIES, ROWS, WIDE, active_rows};
use super::FullSolution;
use crate::ai::tables::TableResult;

const BATCH: usize = 512;
const FIRST_RATE: f32 = 0.004;
/// How much an error in the length counts beside one in the result.
const LENGTH_WEIGHT: f32 = 0.1;
/// An ending is drawn from by its size, times this and the share of its positions that have an unusual result.
const LEAST_INTEREST: f64 = 0.01;
const LARGEST: f32 = 127.0 / ONE as f32;

struct Example {
    rows: [usize; ACTIVE_ROWS],
    result: TableResult,
}

/// The weights of [`Guesser`], or a number for each of them.
#[derive(Clone)]
#[repr(C, align(64))]
struct Weights {
    rows: [[f32; WIDE]; ROWS],
    narrow: [[f32; WIDE]; NARROW],
    last: [[f32; NARROW]; 3],
}

impl Weights {
    fn layers(&mut self) -> [&mut [f32]; 3] {
        [self.rows.as_flattened_mut(), self.narrow.as_flattened_mut(), self.last.as_flattened_mut()]
    }

    /// Adds an example's gradient to `slope`.
    fn observe(&self, example: &Example, slope: &mut Weights) {
        let mut wide = [0.0; WIDE];
        example.rows.iter().for_each(|&row| add(&mut wide, &self.rows[row], 1.0));
        let wide = wide.map(|sum| if sum > 0.0 { sum } else { 0.0 });
        let narrow: [f32; NARROW] =
            std::array::from_fn(|unit| (dot(&wide, &self.narrow[unit]) + self.last[0][unit]).max(0.0));
        let [result, length] = [1, 2].map(|output| dot(&narrow, &self.last[output]));

        let (verdict, drawn) = (Verdict::from(example.result), DRAWN_ODDS as f32);
        let result_error = chance(result - drawn) - f32::from(verdict == Verdict::Win)
            + chance(result + drawn)
            - f32::from(verdict != Verdict::Loss);
        let length_error = match example.result {
            TableResult::Win(distance) | TableResult::Loss(distance) => {
                LENGTH_WEIGHT * (length - f32::from(distance.to_end) / PLIES as f32).clamp(-0.5, 0.5)
            }
            TableResult::Draw => 0.0,
        };
        add(&mut slope.last[1], &narrow, result_error);
        add(&mut slope.last[2], &narrow, length_error);
        let mut wide_errors = [0.0; WIDE];
        for unit in (0..NARROW).filter(|&unit| narrow[unit] > 0.0) {
            let error = result_error * self.last[1][unit] + length_error * self.last[2][unit];
            slope.last[0][unit] += error;
            add(&mut slope.narrow[unit], &wide, error);
            add(&mut wide_errors, &self.narrow[unit], error);
        }
        let wide_errors = std::array::from_fn(|unit| if wide[unit] > 0.0 { wide_errors[unit] } else { 0.0 });
        example.rows.iter().for_each(|&row| add(&mut slope.rows[row], &wide_errors, 1.0));
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], values: &[f32; N], factor: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

/// Adds in sixteen lanes, since the compiler may not reorder a sum of floats.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + left[lane] * right[lane]);
    }
    let halves: [f32; 8] = std::array::from_fn(|lane| lanes[lane] + lanes[lane + 8]);
    let quarters: [f32; 4] = std::array::from_fn(|lane| halves[lane] + halves[lane + 4]);
    (quarters[0] + quarters[2]) + (quarters[1] + quarters[3])
}

/// The logistic curve, with a power in place of `exp`, whose last bit differs between machines.
fn chance(odds: f32) -> f32 {
    let power = (0..5).fold(1.0 + odds.abs().min(40.0) / 32.0, |power, _| power * power);
    if odds > 0.0 { power / (1.0 + power) } else { 1.0 / (1.0 + power) }
}

/// For each ending, the sum of its own interest and that of all before it.
fn interests(solution: &FullSolution) -> Vec<f64> {
    let interest = |(ending, results): (&super::endings::Ending, &Vec<TableResult>)| {
        let mut counts = [[0_u32; 3]; 2];
        for (&key, &result) in ending.keys.iter().zip(results) {
            let node = solution.endings.keys.node(key);
            counts[usize::from(node.own_count > node.foe_count)][Verdict::from(result) as usize] += 1;
        }
        let usual: u32 = counts.iter().filter_map(|counts| counts.iter().max()).sum();
        (1.0 + LEAST_INTEREST) * results.len() as f64 - f64::from(usual)
    };
    let each = solution.endings.all.iter().zip(&solution.results).map(interest);
    each.scan(0.0, |sum, interest| {
        *sum += interest;
        Some(*sum)
    })
    .collect()
}

pub(super) fn train(solution: &FullSolution, examples: usize) -> Guesser {
    let (mut random, interests) = (Pcg64Mcg::seed_from_u64(1), interests(solution));
    let zero = Weights { rows: [[0.0; WIDE]; ROWS], narrow: [[0.0; WIDE]; NARROW], last: [[0.0; NARROW]; 3] };
    let [mut weights, mut slope, mut pace, mut spread] = [(); 4].map(|()| Box::new(zero.clone()));
    weights.layers().into_iter().flatten().for_each(|weight| *weight = random.random_range(-0.15..0.15));
    let batches = examples / BATCH;
    for batch in 0..batches {
        // The positions are all fetched first, so that the waits for memory overlap.
        let mut place = |_| {
            let drawn = random.random_range(0.0..interests[interests.len() - 1]);
            let ending = interests.partition_point(|&sum| sum <= drawn);
            (ending, random.random_range(0..solution.results[ending].len()))
        };
        let drawn: [_; BATCH] = std::array::from_fn(&mut place).map(|(ending, number)| {
            (solution.endings.all[ending].keys[number], solution.results[ending][number])
        });
        for (key, result) in drawn {
            weights.observe(
                &Example { rows: active_rows(key, &solution.endings.keys.node(key)), result },
                &mut slope,
            );
        }
        // This is Adam, with a rate that rises briefly and then falls evenly to nothing.
        let rate = FIRST_RATE * (1.0 - batch as f32 / batches as f32).min(batch as f32 / 500.0);
        let layers = weights
            .layers()
            .into_iter()
            .zip(slope.layers())
            .zip(pace.layers().into_iter().zip(spread.layers()));
        for ((weights, slopes), (paces, spreads)) in layers {
            for ((weight, slope), (pace, spread)) in
                weights.iter_mut().zip(slopes).zip(paces.iter_mut().zip(spreads))
            {
                // The tiny terms keep these from sinking to numbers that processors are very slow with.
                *pace += 0.1 * (*slope - *pace) + 1e-20;
                *spread += 0.005 * (*slope * *slope - *spread) + 1e-10;
                *weight =
                    (*weight * (1.0 - 0.01 * rate) - rate * *pace / spread.sqrt()).clamp(-LARGEST, LARGEST);
                *slope = 0.0;
            }
        }
    }
    let rounded = |weight: &mut f32| (*weight * ONE as f32).round() as i8 as u8;
    let bytes: Vec<u8> = weights.layers().into_iter().flatten().map(rounded).collect();
    Guesser::from_bytes(&bytes).expect("the layers have the same sizes")
}
